//! Every screen of Minesweeper, in every language.

use couchcade::Button::{A, B, Down, R, Right, Start, Up, X, Y};
use couchcade::language::Language;
use couchcade::testing::Rig;
use couchcade::{Button, Context, DailyResult, Date, Frame, Pilot, Player, Seat, Skill, Ticks};
use serde_json::{Value, json};

use crate::walk::{NAMES, Walk, boot, label, places, walk};

const LOOKS: [&str; 2] = ["look=classic", "look=modern"];

fn game(options: &str) -> Rig {
    boot(&label("minesweeper"), 3, options)
}

fn tap_and_look(walk: &mut Walk, rig: &mut Rig, buttons: &[Button]) {
    for &button in buttons {
        rig.tap(Seat::ONE, button);
        walk.watch(rig, 12, 12);
    }
}

/// Changes the saved state, to reach what play seldom comes to.
fn edit(rig: &mut Rig, change: impl FnOnce(&mut Value)) {
    let mut state = serde_json::from_slice(&rig.cartridge().save().unwrap()).unwrap();
    change(&mut state);
    rig.cartridge().restore(state.to_string().as_bytes()).unwrap();
}

fn look_with_best_times(walk: &mut Walk, rig: &mut Rig, time: u32) {
    let best = |category, name| json!({"category": category, "name": name, "time": time});
    let bests =
        [best("Easy", NAMES[0]), best("Hard", "Player 1"), best("30x30/891 together", NAMES[1])];
    let context: Context = serde_json::from_value(json!({"best_times": bests})).unwrap();
    walk.check(&Frame::transcribe(|frame| rig.cartridge().draw(frame, &context)));
}

#[test]
fn menus_and_dialogs_read_whole() {
    let expected = ["16x16", "are mines", "Nine cells", "Nobody yet", "891 together", "Jump back"];
    // START is printed on the pad.
    walk(&["START"], &[&expected[..], &["Take turns", "with guessing"]].concat(), |walk| {
        for look in LOOKS {
            for options in [
                "level=custom width=5 height=5 mines=16",
                "level=hard no_guess=off",
                "level=custom width=9 no_guess=off",
                "mode=hunt",
            ] {
                let mut rig = game(&format!("{look} {options}"));
                tap_and_look(walk, &mut rig, &[Start, Down, Right, B, Down, A, B]);
                tap_and_look(walk, &mut rig, &[Start, Up, Up, A, B, Start, Up, Up, Up, A]);
                look_with_best_times(walk, &mut rig, 999 * 60);
                tap_and_look(walk, &mut rig, &[B, Y, Down, Down, B]);
                look_with_best_times(walk, &mut rig, 999 * 60);
            }
        }
    });
}

#[test]
fn the_search_for_a_board_reads_whole() {
    walk(&[], &["Looking for", "No board found"], |walk| {
        for look in LOOKS {
            let mut rig = game(&format!("{look} level=custom width=30 height=30 mines=550"));
            rig.press(Seat::ONE, A);
            walk.watch(&mut rig, 1, 1);
            edit(&mut rig, |state| {
                let dealing = &mut state["round"]["phase"]["dealing"];
                dealing["spent"] = json!(119);
                dealing["search"]["moves"] = json!(900);
            });
            walk.watch(&mut rig, 12, 12);
        }
    });
}

#[test]
fn every_note_reads_whole() {
    let expected = ["Open any", "have to guess", "Every mine", "other 0: wrong", "red cell is a"];
    walk(&[], &expected, |walk| {
        for options in ["level=easy", "level=hard", "level=hard mode=together players=2"] {
            let mut rig = game(options);
            tap_and_look(walk, &mut rig, &[X, B, A]);
            let flagged = rig.status()["cursor"].take();
            let flagged = json!({"x": flagged[0], "y": flagged[1]});
            let corner = json!({"x": 0, "y": 0});
            let mut notes = ["nothing_certain", "match_the_flags", "hunt_has_no_flags"]
                .map(Value::from)
                .to_vec();
            for reason in [
                json!("counter"),
                json!({"number": corner}),
                json!({"pair": {"more": corner, "fewer": corner}}),
            ] {
                for (cell, verdict) in [(&corner, "safe"), (&flagged, "safe"), (&corner, "mine")] {
                    notes.push(
                        json!({"step": {"cell": cell, "verdict": verdict, "reason": reason}}),
                    );
                }
            }
            for note in notes {
                edit(&mut rig, |state| state["advice"] = note);
                walk.look(&mut rig);
            }
        }
    });
}

#[test]
fn rounds_and_their_results_read_whole() {
    let expected = ["Boom!", "Cleared!", "Assisted", "3BV/s", "a second", "wins!", "flagged"];
    walk(&[], &expected, |walk| {
        let wide = "level=custom width=24 height=8 mines=12";
        let large = "level=custom width=30 height=30 mines=21";
        for (board, look) in [
            ("level=easy", LOOKS[0]),
            ("level=easy", LOOKS[1]),
            (wide, LOOKS[0]),
            (large, LOOKS[0]),
        ] {
            for mode in ["mode=solo", "mode=together players=4", "mode=hunt players=4"] {
                let options = format!("{board} {look} {mode}");
                let mut rig = game(&options);
                tap_and_look(walk, &mut rig, &[A, X]);
                for seat in Seat::ALL {
                    rig.player(seat).pilot = Pilot::Computer(Skill::Hard);
                }
                play_out(walk, &mut rig, |rig| _ = rig.wait(30));
                play_out(walk, &mut game(&options), dig_blindly);
            }
        }
        play_out(walk, &mut game("level=hard"), dig_blindly);
    });
}

fn dig_blindly(rig: &mut Rig) {
    rig.tap(Seat::ONE, A);
    rig.tap(Seat::ONE, R);
    rig.wait(26);
}

fn play_out(walk: &mut Walk, rig: &mut Rig, step: impl Fn(&mut Rig)) {
    for count in 0..3000 {
        if !rig.outcomes().is_empty() {
            return walk.watch(rig, 30, 30);
        }
        if count % 20 == 0 {
            walk.look(rig);
        }
        step(rig);
    }
    panic!("the round does not end");
}

#[test]
fn best_times_on_the_result_read_whole() {
    walk(&[], &["A new best time!", "Best: 0 s"], |walk| {
        let mut rig = game("level=easy");
        rig.player(Seat::ONE).pilot = Pilot::Computer(Skill::Hard);
        play_out(walk, &mut rig, |rig| _ = rig.wait(30));
        edit(&mut rig, |state| state["round"]["assisted"] = json!(false));
        walk.look(&mut rig);
        look_with_best_times(walk, &mut rig, 1);
    });
}

#[test]
fn party_rounds_read_whole() {
    walk(&[], &["Hunt", "found", "wins!"], |walk| {
        for places in [places(1, 1), places(4, 0)] {
            let mut rig = Rig::party_round(&label("minesweeper"), 1, &places).unwrap();
            play_out(walk, &mut rig, dig_blindly);
        }
    });
}

#[test]
fn stored_categories_are_shown_in_german() {
    let label = label("minesweeper");
    for (stored, shown) in [("Medium", "Mittel"), ("9x8/7 together", "9x8/7 im Team"), ("?", "?")] {
        assert_eq!(&*Language::german().during(|| label.category(stored).words()), shown);
    }
}

#[test]
fn the_path_reads_whole() {
    walk(&[], &["lonely 1", "Count the mines", "a little help", "pure logic"], |walk| {
        let mut rig = game("mode=path");
        for lesson in 0..12 {
            tap_and_look(walk, &mut rig, &[A, Y]);
            rig.tap(
                Seat::ONE,
                match lesson {
                    ..6 => Right,
                    _ => Button::Left,
                },
            );
        }
        rig.player(Seat::ONE).pilot = Pilot::Computer(Skill::Hard);
        play_out(walk, &mut rig, |rig| _ = rig.wait(30));
        for guessed in [false, true] {
            edit(&mut rig, |state| {
                state["game"]["round"]["assisted"] = json!(false);
                state["game"]["round"]["guessed"] = json!(guessed);
            });
            walk.look(&mut rig);
        }
    });
}

#[test]
fn the_day_the_lives_and_the_rush_read_whole() {
    walk(&[], &["first try", "With a hint", "9:59", "For ★", "A mine costs", "Rush"], |walk| {
        for look in LOOKS {
            let mut rig = game(&format!("daily=on {look}"));
            walk.look(&mut rig);
            let results = NAMES.map(|name| {
                let mut player = Player::guest(Seat::ONE);
                player.name = name.into();
                DailyResult::new(
                    Date::default(),
                    &player,
                    true,
                    Some(Ticks::from_seconds(599)),
                    365,
                )
            });
            rig.set_daily_results([results.clone(), results].concat());
            tap_and_look(walk, &mut rig, &[A]);
            rig.wait(200 * 60);
            rig.player(Seat::ONE).pilot = Pilot::Computer(Skill::Hard);
            play_out(walk, &mut rig, |rig| _ = rig.wait(30));
            walk.look(&mut game(&format!("mode=together lives=on players=4 {look}")));
        }
        let mut rig = Rig::short_round(&label("minesweeper"), 1, &places(0, 4)).unwrap();
        play_out(walk, &mut rig, |rig| _ = rig.wait(60));
    });
}
