//! Pong as a player meets it.

#[path = "../support/golden.rs"]
mod golden;
#[path = "../support/one_way.rs"]
mod one_way;

mod arcade;

use couchcade::Feat;
use couchcade::language::Language;
use couchcade::testing::Rig;
use couchcade::ui::tunes;
use couchcade::{Button, Click, Label, Options, Outcome, Pilot, Place, Rumble, Seat, Skill, Stick};
use serde_json::json;

const ON_THE_BUTTON: (i32, i32) = (160, 10);

fn label() -> Label {
    couchcade::built_in().into_iter().find(|label| label.id() == "pong").unwrap()
}

fn people(players: i32, points: i32) -> Rig {
    let options = Options::default().with("opponent", "human");
    Rig::new(&label(), 1, &options.with("players", players).with("points", points)).unwrap()
}

fn started() -> Rig {
    let mut rig = people(2, 10);
    rig.tap(Seat::ONE, Button::Start);
    rig
}

fn paddle(rig: &Rig, seat: Seat, field: &str) -> f64 {
    rig.status()["paddles"][seat.index()][field].as_f64().unwrap()
}

/// Plays until a result is reported, and gives it with the seconds that took.
fn finish(rig: &mut Rig) -> (Outcome, u32) {
    let before = rig.outcomes().len();
    let ends = |_: &u32| {
        rig.wait(60);
        rig.outcomes().len() > before
    };
    let seconds = (1..1800).find(ends).expect("the match ends");
    (rig.outcomes()[before].clone(), seconds)
}

#[test]
fn a_new_game_stands_still_until_it_is_started() {
    for mut rig in [people(2, 10), Rig::new(&label(), 0, &Options::default()).unwrap()] {
        let before = rig.status();
        rig.press(Seat::ONE, Button::Down);
        rig.wait(600);
        assert_eq!(rig.status(), before);
        assert_eq!((&before["state"], &before["score"]), (&json!("stopped"), &json!([0, 0])));
    }
}

#[test]
fn either_start_button_or_a_click_toggles_the_match() {
    let mut rig = people(2, 10);
    for seat in [Seat::ONE, Seat::TWO] {
        rig.tap(seat, Button::Start);
        assert_eq!(rig.status()["state"], "running");
        rig.click((160, 120), Click::Left);
        rig.click(ON_THE_BUTTON, Click::Left);
        assert_eq!(rig.status()["state"], "stopped");
        rig.click(ON_THE_BUTTON, Click::Left);
        assert_eq!(rig.status()["state"], "running");
        rig.tap(seat, Button::Start);
        assert_eq!(rig.status()["state"], "stopped");
    }
}

#[test]
fn a_starts_and_serves_but_never_stops() {
    let mut rig = people(2, 10);
    for _ in 0..2 {
        rig.tap(Seat::TWO, Button::A);
        assert_eq!(rig.status()["state"], "running");
        assert_ne!(rig.status()["ball"]["vx"], 0.0);
    }
}

#[test]
fn stopping_keeps_the_score_and_starting_resets_it() {
    let mut rig = started();
    rig.wait(600);
    rig.tap(Seat::ONE, Button::Start);
    let stopped = rig.status();
    rig.wait(100);
    assert_ne!(stopped["score"], json!([0, 0]));
    assert_eq!(rig.status(), stopped);
    assert!(stopped["winner"].is_null() && rig.outcomes().is_empty());
    rig.tap(Seat::ONE, Button::Start);
    assert_eq!(rig.status()["score"], json!([0, 0]));
}

#[test]
fn y_carries_on_with_a_stopped_match_as_if_nothing_had_happened() {
    let mut interrupted = started();
    let mut whole = started();
    interrupted.wait(600);
    interrupted.tap(Seat::ONE, Button::Start);
    interrupted.tap(Seat::TWO, Button::Y);
    interrupted.wait(99);
    whole.wait(700);
    assert_eq!(interrupted.status(), whole.status());
}

#[test]
fn player_one_is_left_and_each_moves_only_their_own_paddle() {
    let mut rig = started();
    rig.tap(Seat::TWO, Button::Up);
    assert!(paddle(&rig, Seat::ONE, "x") < 20.0 && paddle(&rig, Seat::TWO, "x") > 300.0);
    assert!(paddle(&rig, Seat::ONE, "y") == 120.0 && paddle(&rig, Seat::TWO, "y") < 120.0);
}

#[test]
fn a_held_paddle_keeps_getting_faster_and_stops_on_release() {
    let mut rig = started();
    rig.press(Seat::ONE, Button::Down);
    let mut speed = 0.0;
    for _ in 0..20 {
        rig.wait(1);
        assert!(paddle(&rig, Seat::ONE, "vy") > speed);
        speed = paddle(&rig, Seat::ONE, "vy");
    }
    let y = paddle(&rig, Seat::ONE, "y");
    rig.release(Seat::ONE, Button::Down);
    rig.wait(1);
    assert_eq!((paddle(&rig, Seat::ONE, "y"), paddle(&rig, Seat::ONE, "vy")), (y, 0.0));
}

#[test]
fn a_paddle_stops_dead_at_a_wall_and_can_only_move_away() {
    let mut rig = started();
    rig.press(Seat::ONE, Button::Up);
    rig.wait(60);
    assert_eq!((paddle(&rig, Seat::ONE, "y"), paddle(&rig, Seat::ONE, "vy")), (40.0, 0.0));
    rig.release(Seat::ONE, Button::Up);
    rig.press(Seat::ONE, Button::Down);
    rig.wait(1);
    assert_eq!(paddle(&rig, Seat::ONE, "vy"), 1.5);
}

#[test]
fn a_stick_moves_a_paddle_in_proportion_to_its_lean() {
    let speed = |lean: f32| {
        let mut rig = started();
        rig.lean(Seat::ONE, Stick::leaning(0.0, lean));
        rig.wait(1);
        paddle(&rig, Seat::ONE, "vy")
    };
    for lean in [-1.0, -0.25, 0.5, 0.75] {
        assert!((speed(lean) / speed(1.0) - f64::from(lean)).abs() < 0.02);
    }
}

#[test]
fn ten_points_win_and_stop_the_game_once() {
    let mut rig = Rig::new(&label(), 2, &Options::default().with("opponent", "hard")).unwrap();
    for round in 1..=2 {
        rig.tap(Seat::ONE, Button::A);
        let (outcome, _) = finish(&mut rig);
        rig.tap(Seat::ONE, Button::Y);
        let status = rig.status();
        assert_eq!((&status["state"], &status["winner"]), (&json!("stopped"), &json!(2)));
        assert_eq!((&status["score"][1], outcome.round), (&json!(10), round));
        assert_eq!((outcome.winners, rig.outcomes().len()), (vec![Seat::TWO], round as usize));
    }
}

#[test]
fn three_or_four_defend_a_wall_each_until_one_has_lives_left() {
    for players in [3, 4] {
        let mut rig = people(players, 2);
        rig.tap(Seat::THREE, Button::A);
        assert_eq!(rig.status()["score"], json!(vec![2; players as usize]));
        rig.tap(Seat::THREE, Button::Left);
        assert!(paddle(&rig, Seat::THREE, "x") < 160.0 && paddle(&rig, Seat::THREE, "y") < 40.0);
        let (outcome, _) = finish(&mut rig);
        for seat in Seat::first(players as usize) {
            assert_eq!(rig.status()["score"][seat.index()] != 0, outcome.winners == [seat]);
        }
    }
}

#[test]
fn a_return_sounds_and_shakes_the_pad_and_rallies_speed_up() {
    let mut rig = Rig::party_round(&label(), 1, &[Place::Computer(Skill::Hard); 2]).unwrap();
    let mut speeds = Vec::new();
    for _ in 0..1200 {
        let output = rig.wait(1).clone();
        if matches!(output.rumbles[..], [(_, Rumble::Tap)]) {
            assert!(!output.sounds.is_empty());
            let part = |name: &str| rig.status()["ball"][name].as_f64().unwrap();
            speeds.push(part("vx").hypot(part("vy")));
        }
    }
    assert!(speeds[7] > 1.2 * speeds[0], "{speeds:?}");
}

#[test]
fn each_computer_level_beats_the_one_below_and_still_misses() {
    for (stronger, weaker) in [(Skill::Normal, Skill::Easy), (Skill::Hard, Skill::Normal)] {
        let mut rig = people(2, 50);
        rig.player(Seat::ONE).pilot = Pilot::Computer(weaker);
        rig.player(Seat::TWO).pilot = Pilot::Computer(stronger);
        rig.tap(Seat::ONE, Button::A);
        assert_eq!(finish(&mut rig).0.winners, [Seat::TWO]);
        assert!((1..30).contains(&rig.status()["score"][0].as_u64().unwrap()));
    }
}

#[test]
fn a_handicap_lengthens_the_paddle() {
    let mut rig = people(2, 10);
    rig.player(Seat::TWO).handicap = 2;
    rig.wait(1);
    assert_eq!([Seat::ONE, Seat::TWO].map(|seat| paddle(&rig, seat, "length")), [32.0, 48.0]);
}

#[test]
fn the_party_round_starts_and_ends_by_itself_whatever_is_pressed() {
    for players in 2..=4 {
        let mut rig = Rig::party_round(&label(), 4, &vec![Place::Human; players]).unwrap();
        rig.tap(Seat::ONE, Button::Start);
        let (outcome, seconds) = finish(&mut rig);
        rig.tap(Seat::ONE, Button::A);
        rig.wait(6000);
        assert!((60..=180).contains(&seconds));
        assert_eq!((outcome.places.len(), rig.outcomes().len()), (players, 1));
    }
}

#[test]
fn the_screens_look_as_they_should() {
    golden::assert_looks_like(&people(2, 10).frame(), "pong-stopped");
    let mut abandoned = started();
    abandoned.wait(300);
    abandoned.tap(Seat::ONE, Button::Start);
    golden::assert_looks_like(&abandoned.frame(), "pong-abandoned");
    let mut four = Rig::party_round(&label(), 1, &[Place::Computer(Skill::Easy); 4]).unwrap();
    four.wait(2000);
    golden::assert_looks_like(&four.frame(), "pong-four");
    let mut won = started();
    won.player(Seat::ONE).name = "WWWWWWWWWWWW".into();
    finish(&mut won);
    won.wait(40);
    golden::assert_looks_like(&won.frame(), "pong-won");
}

#[test]
fn the_short_round_takes_under_a_minute_and_favours_no_seat() {
    for players in 2..=4 {
        let mut points = vec![0; players];
        for seed in 0..30 {
            let places = vec![Place::Computer(Skill::Easy); players];
            let mut rig = Rig::short_round(&label(), seed, &places).unwrap();
            assert_eq!(finish(&mut rig).1, 53);
            for (seat, points) in points.iter_mut().enumerate() {
                *points += rig.status()["score"][seat].as_u64().unwrap();
            }
        }
        println!("{points:?}");
        let mean = points.iter().sum::<u64>() / players as u64;
        assert!(points.iter().all(|points| points.abs_diff(mean) < mean / 6), "{points:?}");
    }
}

#[test]
fn y_brings_back_the_match_that_a_start_has_wiped_until_the_first_point() {
    for (mode, players) in [("classic", 2), ("classic", 4), ("arcade", 2), ("arcade", 3)] {
        let options = Options::default().with("opponent", "human").with("mode", mode);
        let mut rig = Rig::new(&label(), 1, &options.with("players", players)).unwrap();
        let fresh = rig.status()["score"].clone();
        rig.tap(Seat::ONE, Button::Start);
        until(&mut rig, |status| status["score"] != fresh);
        rig.wait(50);
        rig.tap(Seat::ONE, Button::Start);
        let old = rig.status();
        // Pausing a second time loses nothing either.
        for _ in 0..3 {
            rig.tap(Seat::ONE, Button::Start);
        }
        assert_eq!((&rig.status()["score"], &rig.status()["old_score"]), (&fresh, &old["score"]));
        assert!(rig.transcript().strings().iter().any(|text| text.starts_with("Back to ")));
        rig.tap(Seat::TWO, Button::Y);
        let back = rig.status();
        assert_eq!((&back["score"], &back["ball"]["x"]), (&old["score"], &old["ball"]["x"]));
        assert_eq!((&back["state"], &back["old_score"]), (&json!("running"), &json!(null)));

        rig.tap(Seat::ONE, Button::Start);
        rig.tap(Seat::ONE, Button::Start);
        until(&mut rig, |status| status["score"] != fresh);
        let first_point = rig.status()["score"].clone();
        rig.tap(Seat::ONE, Button::Y);
        assert_eq!(
            (&rig.status()["score"], &rig.status()["old_score"]),
            (&first_point, &json!(null))
        );
        assert!(!rig.transcript().strings().iter().any(|text| text.starts_with("Back to ")));
    }
}

#[test]
fn the_music_hurries_at_match_point_and_a_won_match_is_finished() {
    let mut rig = people(2, 2);
    rig.tap(Seat::ONE, Button::A);
    assert_eq!(rig.cartridge().tune(), Some(tunes::PONG));
    until(&mut rig, |status| status["score"] != json!([0, 0]));
    assert_eq!(rig.cartridge().tune(), Some(tunes::PONG.hurried()));
    assert!(!rig.cartridge().is_finished());
    finish(&mut rig);
    assert!(rig.cartridge().is_finished());
    assert_eq!(arcade(2, "auto", 0, 1).cartridge().tune(), Some(tunes::PONG_ARCADE));
}

/// The arcade's ladder, with the cursor on that rung.
fn arcade(players: i32, opponent: &str, rung: usize, seed: u64) -> Rig {
    let options = Options::default().with("mode", "arcade").with("opponent", opponent);
    let mut rig = Rig::new(&label(), seed, &options.with("players", players)).unwrap();
    for _ in 0..rung {
        rig.tap(Seat::ONE, Button::Right);
    }
    rig
}

/// Plays until the status says so.
fn until(rig: &mut Rig, is_reached: impl Fn(&serde_json::Value) -> bool) {
    let reached = (0..30_000).any(|_| {
        rig.wait(1);
        is_reached(&rig.status())
    });
    assert!(reached, "{}", rig.status());
}
