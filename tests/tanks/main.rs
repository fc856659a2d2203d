//! Tanks as people play it: the lobby, pads and mouse, and the guided match.

#[path = "../support/golden.rs"]
mod golden;

mod campaign;
mod cup;
mod medals;
mod skirmish;

use couchcade::Button::{A, B, Down, L, Left, R, Right, Up, X, Y};
use couchcade::testing::Rig;
use couchcade::{
    Button, Click, Feat, Frame, Label, Lineup, OptionFile, Options, Pilot, Place, Seat, Skill,
    Ticks, Wish,
};
use serde_json::{Value as Json, json};

/// Whichever place it starts in, a tank has the other three tiles away, and a house below it.
const RANGE: &str = "......\n......\n.1..2.\n.#..#.\n......";

fn label() -> Label {
    couchcade::built_in().into_iter().find(|label| label.id() == "tanks").unwrap()
}

fn options(players: i32, bots: i32) -> Options {
    Options::default().with("players", players).with("bots", bots)
}

fn lobby(options: &Options) -> Rig {
    Rig::new(&label(), 1, options).unwrap()
}

fn taps(rig: &mut Rig, seat: Seat, buttons: &[Button]) {
    for &button in buttons.iter() {
        rig.tap(seat, button);
    }
}

/// A match of two people who share the first pad.
fn duel(options: &Options) -> Rig {
    let mut rig = lobby(options);
    taps(&mut rig, Seat::ONE, &[A, A]);
    rig
}

fn on_the_range() -> Rig {
    duel(&Options::default().with("map", OptionFile::new("range.map", RANGE.as_bytes())))
}

fn turn(rig: &Rig) -> Seat {
    serde_json::from_value(rig.status()["turn"].clone()).unwrap()
}

fn tank(rig: &Rig, seat: Seat) -> Json {
    rig.status()["tanks"][seat.index()].clone()
}

/// Presses buttons on the pad of whoever is on turn.
fn play(rig: &mut Rig, buttons: &[Button]) {
    for &button in buttons.iter() {
        rig.tap(turn(rig), button);
    }
}

fn wait_until(rig: &mut Rig, limit: Ticks, done: impl Fn(&Json) -> bool) -> Ticks {
    let waited = (0..limit.0).step_by(6).find(|_| {
        done(&rig.status()) || {
            rig.wait(6);
            false
        }
    });
    Ticks(waited.unwrap_or_else(|| panic!("still waiting after {limit}: {}", rig.status())))
}

fn wait_for_the_end(rig: &mut Rig, seconds: u32) -> Ticks {
    wait_until(rig, Ticks::from_seconds(seconds), |status| status["state"] == "over")
}

/// Runs the conformance suite with `options` and two places.
fn assert_conforms(options: Options) {
    let fixed = Label::new("fixed", "Fixed", move |seed, _| label().boot(seed, &options));
    couchcade::testing::conform(&fixed.lineup(|_| Lineup::new([Place::Human; 2]))).unwrap();
}

/// Aims with `weapon`, steps the sight through the targets to the tile `at`, and fires.
fn shoot(rig: &mut Rig, weapon: Button, at: [i64; 2]) {
    play(rig, &[weapon]);
    for _ in 0..50 {
        let target = &rig.status()["target"];
        if target["x"] == at[0] && target["y"] == at[1] {
            return play(rig, &[A]);
        }
        play(rig, &[L]);
    }
    panic!("{at:?} is out of reach: {}", rig.status());
}

/// The middle of a tile of [`RANGE`] on the screen.
fn pixel(x: i64, y: i64) -> (i32, i32) {
    (120 + 16 * x as i32, 92 + 16 * y as i32)
}

#[test]
fn the_match_begins_once_every_person_is_ready() {
    let mut rig = lobby(&options(3, 1));
    taps(&mut rig, Seat::TWO, &[A, B]);
    taps(&mut rig, Seat::ONE, &[A, A]);
    assert_eq!((&rig.status()["state"], &rig.status()["ready"]), (&json!("lobby"), &json!([1])));
    rig.tap(Seat::TWO, A);
    let status = rig.status();
    assert_eq!((&status["state"], &status["round"]), (&json!("playing"), &json!(1)));
    assert_eq!(status["tanks"].as_array().unwrap().len(), 3);
    assert_eq!(status["map"].as_array().unwrap().len(), 13);
}

#[test]
fn one_pad_readies_everyone_and_is_passed_around() {
    let mut rig = lobby(&options(4, 0));
    taps(&mut rig, Seat::ONE, &[A, A, A, A]);
    taps(&mut rig, Seat::ONE, &[Y, Y, Y, Y]);
    assert_eq!(rig.status()["round"], 2);
}

#[test]
fn the_lobby_offers_a_computer_opponent() {
    let wishes = lobby(&options(2, 0)).tap(Seat::ONE, X).wishes;
    assert_eq!(wishes, [Wish::SetOptions(Options::default().with("bots", 1))]);
}

#[test]
fn the_pad_of_a_player_who_is_not_on_turn_does_nothing() {
    let mut rig = lobby(&options(2, 0));
    rig.tap(Seat::ONE, A);
    rig.tap(Seat::TWO, A);
    let before = rig.status();
    let waiting = turn(&rig).next(2);
    taps(&mut rig, waiting, &[Up, Left, A, A, R, Y]);
    assert_eq!(rig.status(), before);
}

#[test]
fn a_direction_moves_one_tile_however_long_it_is_held_and_b_takes_it_back() {
    let mut rig = on_the_range();
    let seat = turn(&rig);
    rig.press(seat, Up);
    rig.wait(60);
    assert_eq!((&tank(&rig, seat)["y"], &tank(&rig, seat)["points"]), (&json!(1), &json!(2)));
    rig.tap(seat, B);
    assert_eq!((&tank(&rig, seat)["y"], &tank(&rig, seat)["points"]), (&json!(2), &json!(3)));
}

#[test]
fn aiming_starts_on_the_enemy_follows_the_pad_and_cancels_for_free() {
    let mut rig = on_the_range();
    let before = rig.status()["tanks"].clone();
    let enemy = tank(&rig, turn(&rig).next(2));
    play(&mut rig, &[A]);
    let expected = json!({"x": enemy["x"], "y": 2, "weapon": "cannon", "chance": 100, "damage": 2});
    assert_eq!(rig.status()["target"], expected);
    for (button, y) in [(Up, 0), (Down, 1), (Down, 3), (Up, 0), (L, 3)] {
        play(&mut rig, &[button]);
        assert_eq!(rig.status()["target"]["y"], y);
    }
    play(&mut rig, &[X]);
    assert_eq!(rig.status()["target"]["weapon"], "mortar");
    play(&mut rig, &[B]);
    assert_eq!((&rig.status()["target"], &rig.status()["tanks"]), (&Json::Null, &before));
}

#[test]
fn the_mouse_drives_aims_fires_and_ends_the_turn() {
    let mut rig = on_the_range();
    rig.click((300, 200), Click::Left);
    let seat = turn(&rig);
    let x = tank(&rig, seat)["x"].as_i64().unwrap();
    rig.click(pixel(x, 0), Click::Left);
    assert_eq!((&tank(&rig, seat)["y"], &tank(&rig, seat)["points"]), (&json!(0), &json!(3)));
    rig.click(pixel(x, 3), Click::Left);
    rig.click(pixel(x, 3), Click::Right);
    assert_eq!(rig.status()["target"], Json::Null);
    for _ in 0..2 {
        rig.click(pixel(x, 3), Click::Left);
    }
    assert_eq!(rig.status()["pickups"], json!([{"x": x, "y": 3}]));
}

#[test]
fn a_duel_is_reported_once_and_a_rematch_is_one_press_away() {
    let mut rig = on_the_range();
    play(&mut rig, &[Y]);
    let gunner = turn(&rig);
    while rig.status()["state"] == "playing" {
        let is_empty = tank(&rig, gunner)["shells"] == 0;
        match turn(&rig) {
            seat if seat != gunner => play(&mut rig, &[Y]),
            _ if tank(&rig, gunner)["points"] != 5 => play(&mut rig, &[Y]),
            _ => play(&mut rig, if is_empty { &[R] } else { &[A, A] }),
        }
    }
    // Presses that were still meant as shots leave the result standing.
    for _ in 0..6 {
        rig.tap(Seat::ONE, A);
    }
    rig.wait(200);
    let status = rig.status();
    assert_eq!((&status["winner"], &status["ended_by"]), (&json!(gunner), &json!("destruction")));
    assert_eq!(status["tanks"].as_array().unwrap().len(), 1);
    assert_eq!(rig.outcomes().iter().map(|end| &end.winners[..]).collect::<Vec<_>>(), [[gunner]]);
    rig.tap(Seat::ONE, A);
    assert_eq!((&rig.status()["state"], &rig.status()["winner"]), (&json!("playing"), &Json::Null));
}

#[test]
fn people_who_do_nothing_run_out_of_time_and_draw() {
    let mut rig = duel(&Options::default().with("minutes", 1));
    assert!(wait_for_the_end(&mut rig, 81) > Ticks::from_seconds(60));
    assert_eq!((&rig.status()["ended_by"], &rig.status()["winner"]), (&json!("time"), &Json::Null));
}

#[test]
fn the_turn_clock_ends_a_turn() {
    let mut rig = duel(&Options::default().with("turn_clock", "10"));
    let first = turn(&rig);
    rig.wait(590);
    assert_eq!(turn(&rig), first);
    rig.wait(20);
    assert_ne!(turn(&rig), first);
}

#[test]
fn a_handicap_adds_health_in_a_brawl_and_in_a_match() {
    let mut rig = Rig::party_round(&label(), 0, &[Place::Human; 3]).unwrap();
    rig.player(Seat::TWO).handicap = 1;
    rig.wait(1);
    assert_eq!(tank(&rig, Seat::TWO)["health"], 6);

    let mut rig = lobby(&options(2, 1));
    rig.player(Seat::ONE).handicap = 3;
    rig.tap(Seat::ONE, A);
    assert_eq!(
        Seat::first(2).map(|seat| tank(&rig, seat)["health"].clone()).collect::<Vec<_>>(),
        [18, 12]
    );
}

#[test]
fn the_computer_takes_over_in_the_middle_of_a_turn() {
    let mut rig = on_the_range();
    play(&mut rig, &[X]);
    for seat in Seat::first(2) {
        rig.player(seat).pilot = Pilot::Computer(Skill::Hard);
    }
    wait_for_the_end(&mut rig, 200);
    assert_eq!(rig.status()["ended_by"], "destruction");
}

#[test]
fn options_that_do_not_go_together_are_refused() {
    let too_few = options(3, 0).with("map", OptionFile::new("range.map", RANGE.as_bytes()));
    for options in [options(2, 3), options(3, 0).with("teams", "on"), too_few] {
        assert!(label().boot(0, &options).is_err_and(|fault| fault.is_of_options()));
    }
}

#[test]
fn bots_start_by_themselves_and_finish_a_match_on_each_shipped_map() {
    for file in
        [include_str!("../../roms/Old Town.toml"), include_str!("../../roms/Rockfall Pass.toml")]
    {
        let map = OptionFile::new("a.toml", file.split(r#"""""#).nth(1).unwrap().as_bytes());
        for players in 2..=4 {
            let mut rig = lobby(&options(players, players).with("map", map.clone()));
            wait_for_the_end(&mut rig, 480);
            assert_eq!(rig.status()["ended_by"], "destruction");
        }
    }
}

#[test]
fn the_guided_match_teaches_each_lesson_in_turn_and_counts_for_nothing() {
    let mut rig = lobby(&options(2, 0));
    let course: [(&[Button], &str); 8] = [
        (&[Y], "drive"),
        (&[Right, Right, Right], "aim"),
        (&[A], "fire"),
        (&[A], "end_turn"),
        (&[Y], "reload"),
        (&[Right, Right], "mortar"),
        (&[X, Up, A], "rockfall"),
        (&[Right, Right, A, A], "finish"),
    ];
    for (buttons, lesson) in course {
        taps(&mut rig, Seat::ONE, buttons);
        rig.wait(60);
        assert_eq!(rig.status()["lesson"], lesson);
        if lesson == "fire" {
            golden::assert_looks_like(&rig.frame(), "tanks-lesson");
        }
    }
    for buttons in [[A, A, Y], [R, Y, B], [A, A, Y]] {
        if rig.status()["state"] == "playing" {
            taps(&mut rig, Seat::ONE, &buttons);
            rig.wait(60);
        }
    }
    assert_eq!(rig.status()["state"], "over");
    rig.tap(Seat::ONE, A);
    assert_eq!((&rig.status()["state"], rig.outcomes()), (&json!("lobby"), &[][..]));
}

#[test]
fn leaving_the_guided_match_leads_to_the_match_that_would_have_been() {
    let mut rig = lobby(&options(2, 0));
    taps(&mut rig, Seat::ONE, &[Y, Right, L, A, A]);
    assert_eq!(rig.status(), duel(&options(2, 0)).status());
}

#[test]
fn four_people_with_two_pads_are_named_one_by_one_through_the_lobby_and_a_match() {
    let mut rig = lobby(&options(4, 0));
    rig.wait(1);
    for (seat, pad) in Seat::ALL.into_iter().zip([Seat::ONE, Seat::TWO, Seat::ONE, Seat::TWO]) {
        assert_eq!(rig.cartridge().turn(), Some(seat));
        rig.tap(pad, A);
    }
    while let Some(seat) = rig.cartridge().turn() {
        assert!(seat == turn(&rig) && !rig.cartridge().is_finished());
        rig.tap(Seat::ALL[seat.index() % 2], Y);
    }
    assert!(rig.cartridge().is_finished());
    assert_eq!(rig.outcomes().len(), 1);
}

#[test]
fn tanks_conforms() {
    couchcade::testing::conform(&label()).unwrap();
}

#[test]
fn the_screens_look_as_they_should() {
    let look =
        |frame: Frame, name: &str| golden::assert_looks_like(&frame, &format!("tanks-{name}"));
    let mut rig = lobby(&options(4, 1).with("teams", "on"));
    rig.player(Seat::TWO).name = "WWWWWWWWWWWW".into();
    rig.tap(Seat::ONE, A);
    look(rig.frame(), "lobby");

    let mut rig = lobby(&options(4, 4));
    let is_aiming = |status: &Json| status["fire"] == 1 && !status["target"].is_null();
    wait_until(&mut rig, Ticks::from_seconds(120), is_aiming);
    look(rig.frame(), "aiming");
    wait_for_the_end(&mut rig, 480);
    rig.wait(90);
    look(rig.frame(), "result");
}
