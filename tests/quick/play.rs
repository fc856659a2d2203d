//! Ways to play any quick game, and the promises that all of them make.

use std::ops::Range;

use couchcade::testing::Rig;
use couchcade::{Button, Feat, Label, Outcome, Place, Point, Seat, Skill, Ticks};
use serde_json::Value as Json;

use crate::walk::{boot, walk};

/// The countdown before a match.
pub const COUNTDOWN: u32 = 120;

/// A party round at the end of its countdown.
pub fn started(label: &Label, seed: u64, places: &[Place]) -> Rig {
    let mut rig = Rig::party_round(label, seed, places).unwrap();
    rig.wait(COUNTDOWN);
    rig
}

/// Holds just the directions of `heading`, and the button if `button`.
pub fn hold(rig: &mut Rig, seat: Seat, heading: Point, button: bool) {
    for (which, is_held) in [
        (Button::Left, heading.x < 0),
        (Button::Right, heading.x > 0),
        (Button::Up, heading.y < 0),
        (Button::Down, heading.y > 0),
        (Button::A, button),
    ] {
        if is_held { rig.press(seat, which) } else { rig.release(seat, which) }
    }
}

pub fn has_medal(rig: &Rig, seat: Seat, id: &str) -> bool {
    rig.awards().iter().any(|it| it.seat == seat && it.feat == Feat::Medal(id.into()))
}

/// Changes the game's own part of the state, to set a scene.
pub fn edit(rig: &mut Rig, change: impl FnOnce(&mut Json)) {
    edit_contest(rig, |contest| change(&mut contest["game"]));
}

/// Sets the match's clock.
pub fn skip_to(rig: &mut Rig, clock: Ticks) {
    edit_contest(rig, |contest| contest["clock"] = clock.0.into());
}

fn edit_contest(rig: &mut Rig, change: impl FnOnce(&mut Json)) {
    let mut state: Json = serde_json::from_slice(&rig.cartridge().save().unwrap()).unwrap();
    change(&mut state["contest"]);
    rig.cartridge().restore(state.to_string().as_bytes()).unwrap();
}

/// Plays until the next result, and gives it with the time that took.
pub fn play_out(rig: &mut Rig) -> (Outcome, Ticks) {
    let before = rig.outcomes().len();
    let ticks = (1..=70 * 60).find(|_| rig.wait(1).outcome.is_some()).expect("the match ends");
    (rig.outcomes()[before].clone(), Ticks(ticks))
}

/// The percentage of matches between computers that each seat wins, a shared win counting in part.
pub fn win_shares(label: &Label, skills: &[Skill], seeds: Range<u64>) -> Vec<f64> {
    let places: Vec<Place> = skills.iter().map(|&skill| Place::Computer(skill)).collect();
    let each = 100.0 / seeds.clone().count() as f64;
    let mut shares = vec![0.0; skills.len()];
    for seed in seeds {
        let (outcome, _) = play_out(&mut started(label, seed, &places));
        for seat in &outcome.winners {
            shares[seat.index()] += each / outcome.winners.len() as f64;
        }
    }
    shares
}

/// It takes 30 to 60 seconds at every table, and its text fits in every language.
/// The catalog's tests check that it conforms.
pub fn assert_keeps_the_promises(label: &Label) {
    for (players, skill) in [(2, Skill::Easy), (3, Skill::Hard), (4, Skill::Normal)] {
        let mut rig = started(label, 5, &vec![Place::Computer(skill); players]);
        let (outcome, length) = play_out(&mut rig);
        assert_eq!(outcome.places.len(), players);
        assert!((30..=60).contains(&length.seconds()), "{players} play for {length}");
    }
    walk(&[], &["Join", "P1", "Go!", "Rematch"], |walk| {
        let mut rig = boot(label, 1, "");
        walk.watch(&mut rig, 120, 60);
        rig.tap(Seat::ONE, Button::A);
        walk.watch(&mut rig, COUNTDOWN + 10, 65);
        walk.watch(&mut rig, 62 * 60, 310);
    });
}
