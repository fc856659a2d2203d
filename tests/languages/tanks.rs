//! Every screen of Tanks, in every language.

use couchcade::testing::Rig;
use couchcade::{Button, Feat, Pilot, Seat, Skill};

use crate::walk::{boot, label, places, walk};

#[test]
fn the_lobby_and_a_turn_read_whole() {
    walk(&[], &["A duel", "Two against two", "Waiting for", "Cannon", "% to"], |walk| {
        for options in ["players=2", "players=4 teams=on"] {
            let mut rig = boot(&label("tanks"), 1, options);
            for seat in Seat::ALL {
                walk.watch(&mut rig, 30, 30);
                rig.tap(seat, Button::A);
            }
            walk.monkey(&mut rig, 1, 100);
        }
    });
}

#[test]
fn the_lesson_reads_whole() {
    walk(&[], &["Training ground", "Drive right"], |walk| {
        let mut rig = boot(&label("tanks"), 2, "");
        rig.tap(Seat::ONE, Button::Y);
        walk.watch(&mut rig, 60, 60);
        walk.monkey(&mut rig, 2, 60);
    });
}

#[test]
fn a_cup_round_reads_whole_to_its_result() {
    walk(&[], &["The computer's turn", "Damage"], |walk| {
        let mut rig = Rig::party_round(&label("tanks"), 3, &places(0, 4)).unwrap();
        for _ in 0..300 {
            if rig.outcomes().is_empty() {
                walk.watch(&mut rig, 60, 60);
            }
        }
        walk.watch(&mut rig, 120, 60);
    });
}

#[test]
fn a_volley_reads_whole_to_its_result() {
    walk(&[], &["Drive, then fire!", "The last shot!", "Points"], |walk| {
        let mut rig = Rig::short_round(&label("tanks"), 3, &places(1, 3)).unwrap();
        while rig.outcomes().is_empty() {
            walk.watch(&mut rig, 120, 120);
        }
        walk.watch(&mut rig, 120, 120);
    });
}

#[test]
fn a_skirmish_reads_whole() {
    walk(&[], &["+2 health", "Go again!"], |walk| {
        let mut rig = boot(&label("tanks"), 1, "mode=skirmish players=4 bots=4");
        while rig.outcomes().is_empty() {
            walk.look(&mut rig);
            rig.wait(30);
        }
        walk.watch(&mut rig, 120, 120);
    });
}

#[test]
fn every_mission_reads_whole_on_the_map_in_its_briefing_and_in_play() {
    let expected = ["Roll Out", "Iron Giant", "The enemy's turn", "Danger!", "This hits"];
    walk(&[], &expected, |walk| {
        let mut passed = None;
        for _ in 0..12 {
            let mut rig = boot(&label("tanks"), 1, "mode=campaign");
            if let Some(level) = passed {
                rig.player(Seat::ONE).progress.add(&Feat::Level(level, 2));
            }
            for button in [Button::X, Button::A, Button::A, Button::X, Button::Y, Button::Y] {
                rig.tap(Seat::ONE, button);
                walk.watch(&mut rig, 12, 12);
            }
            passed = rig.status()["level"].as_str().map(String::from);
        }
    });
}

#[test]
fn the_results_of_missions_read_whole() {
    let expected = ["Well done!", "The island is free!", "The last round", "The truck was"];
    walk(&[], &expected, |walk| {
        let computer = Pilot::Computer(Skill::Hard);
        for (passed, pilot) in [
            ("roll_out", computer),
            ("lightning", computer),
            ("hold_out", Pilot::Human),
            ("rockfall", Pilot::Human),
        ] {
            let mut rig = boot(&label("tanks"), 1, "mode=campaign");
            rig.player(Seat::ONE).progress.add(&Feat::Level(passed.into(), 1));
            rig.tap(Seat::ONE, Button::A);
            rig.tap(Seat::ONE, Button::A);
            rig.player(Seat::ONE).pilot = pilot;
            // Out of the hunter's way, so that it gets to the truck.
            rig.tap(Seat::ONE, Button::Down);
            for _ in 0..600 {
                if rig.outcomes().is_empty() {
                    rig.tap(Seat::ONE, Button::Y);
                    rig.wait(20);
                }
            }
            walk.watch(&mut rig, 150, 150);
        }
    });
}
