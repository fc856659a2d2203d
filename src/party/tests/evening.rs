//! From the lobby to the podium.

use super::*;
use crate::cartridge::{Click, Setting, Skill};
use crate::party::label;

fn taps(rig: &mut Rig, buttons: &[Button]) {
    for &button in buttons {
        rig.tap(Seat::ONE, button);
    }
}

#[test]
fn every_label_with_a_round_is_an_option_and_files_are_off_and_limited() {
    let mut shelf = shelf();
    shelf.extend((0..40).map(|number| dash(&format!("maps/{number}.map"))));
    let cup = label(&shelf);
    let keys: Vec<&str> = cup.settings.iter().map(Setting::key).collect();
    assert_eq!(
        keys[..9],
        ["players", "bots", "skill", "rounds", "one", "two", "three", "four", "words.txt"]
    );
    assert_eq!(keys[8 + 24..], crate::party::STAR_KEYS);
    let options = Options::default().with("two", "off").with("words.txt", "on");
    let games = Rig::new(&cup, 0, &options).unwrap().status()["games"].clone();
    assert_eq!(games, json!(["one", "three", "four", "words.txt"]));
}

#[test]
fn a_cup_without_games_is_refused() {
    let fault =
        label(&[dash("one")]).boot(0, &Options::default().with("one", "off")).err().unwrap();
    assert!(fault.is_of_options() && fault.to_string().contains("at least one"));
}

#[test]
fn a_round_is_booted_with_the_defaults_of_its_label() {
    let round = PartyRound::new("", Vec::new(), |_, players, options| {
        let seed = options.number("size") as u64;
        Ok(Booted::new(Dash { seed, presses: vec![0; players], ..Dash::default() }))
    });
    let file =
        plain("big.map").setting(Setting::number("size", "Size", 0..=99, 77)).party_round(round);
    let mut rig = Rig::new(&label(&[file]), 0, &Options::default().with("big.map", "on")).unwrap();
    assert_eq!(begin_round(&mut rig)["game"]["seed"], 77);
}

#[test]
fn the_lobby_waits_for_people_and_sets_length_games_and_handicaps() {
    use Button::{A, Down, Left, Right, Up};
    let mut rig = lobby(&table(2, 5));
    rig.wait(2000);
    taps(&mut rig, &[Up, Left, A, Up, Left, Left, A, Up, Right, A, A, Down, Down, Down]);
    let status = rig.status();
    assert_eq!((&status["state"], &status["round"]), (&json!("lobby"), &json!(0)));
    assert_eq!(
        (&status["rounds"], &status["games"]),
        (&json!(3), &json!(["two", "three", "four"]))
    );
    begin_round(&mut rig);
    assert_eq!([Seat::ONE, Seat::TWO].map(|seat| seen_by_game(&rig, "handicaps", seat)), [0, 2]);
}

#[test]
fn the_lobby_scrolls_to_every_game_keeps_the_last_and_takes_clicks() {
    let shelf: Vec<Label> = (0..9).map(|number| dash(&format!("{number}.txt"))).collect();
    let mut rig = Rig::new(&label(&shelf), 0, &Options::default().with("0.txt", "on")).unwrap();
    rig.click((38, 120), Click::Left);
    assert_eq!(rig.status()["games"], json!(["0.txt"]));
    taps(&mut rig, &[Button::Right; 12]);
    taps(&mut rig, &[Button::A]);
    assert_eq!(rig.status()["games"], json!(["0.txt", "8.txt"]));
    assert_eq!(
        rig.click((50, 210), Click::Left).wishes.pop(),
        Some(Wish::EditOption("players".into()))
    );
}

#[test]
fn a_round_begins_only_when_every_person_is_ready() {
    let mut rig = lobby(&table(4, 3).with("bots", 1));
    rig.tap(Seat::TWO, Button::A);
    rig.wait(5000);
    for (seat, button) in [
        (Seat::ONE, Button::A),
        (Seat::TWO, Button::A),
        (Seat::ONE, Button::B),
        (Seat::THREE, Button::A),
    ] {
        rig.tap(seat, button);
        assert_eq!(rig.status()["state"], "briefing");
    }
    rig.tap(Seat::ONE, Button::A);
    assert_eq!((&rig.status()["state"], &rig.status()["round"]), (&json!("round"), &json!(1)));
}

#[test]
fn places_earn_points_equals_share_and_the_final_counts_double() {
    let mut rig = lobby(&table(4, 3));
    for (presses, points) in
        [([3, 2, 1, 0], [4, 3, 2, 1]), ([0, 2, 2, 1], [5, 7, 6, 3]), ([1, 0, 3, 2], [9, 9, 14, 9])]
    {
        begin_round(&mut rig);
        assert_eq!(play_round(&mut rig, &presses)["points"], json!(points));
    }
    assert!(rig.outcomes().is_empty() && rig.status()["winner"].is_null());
    assert_eq!(wait_for(&mut rig, "over")["winner"], 3);
    rig.wait(1000);
    let cup_points = vec![9, 9, 14, 9];
    assert_eq!(rig.outcomes(), [Outcome { cup_points, ..Outcome::ranked(1, &[0, 0, 1, 0]) }]);
}

#[test]
fn only_the_player_in_last_place_picks_the_next_game_from_two() {
    let mut rig = lobby(&table(3, 3));
    begin_round(&mut rig);
    let scores = play_round(&mut rig, &[2, 0, 1]);
    assert_eq!(scores["picker"], 2);
    assert_ne!(scores["choices"][0], scores["choices"][1]);
    rig.wait(100);
    taps(&mut rig, &[Button::A]);
    rig.tap(Seat::TWO, Button::Right);
    taps(&mut rig, &[Button::Left]);
    rig.tap(Seat::TWO, Button::A);
    assert_eq!(rig.status()["playing"], scores["choices"][1]);
}

#[test]
fn no_game_repeats_until_all_are_played_and_who_goes_first_rotates() {
    for seed in 0..10 {
        let mut rig = Rig::new(&label(&shelf()), seed, &table(3, 12)).unwrap();
        let mut games = Vec::new();
        let mut firsts = Vec::new();
        for _ in 0..12 {
            let status = begin_round(&mut rig);
            games.push(status["playing"].as_str().unwrap().to_owned());
            firsts.push(status["order"][0].as_u64().unwrap());
            play_round(&mut rig, &[]);
        }
        assert!(firsts.windows(2).all(|pair| pair[1] == pair[0] % 3 + 1));
        assert!(games.windows(2).all(|pair| pair[0] != pair[1]));
        for cycle in games.chunks_mut(4) {
            cycle.sort();
            assert_eq!(cycle, ["four", "one", "three", "two"]);
        }
    }
}

#[test]
fn rumble_hints_and_colours_follow_a_player_through_the_rotation() {
    let mut rig = lobby(&table(3, 3));
    for _ in 0..3 {
        let first: Seat =
            serde_json::from_value(begin_round(&mut rig)["order"][0].clone()).unwrap();
        let output = rig.tap(Seat::TWO, Button::X);
        assert_eq!(output.rumbles, [(Seat::TWO, Rumble::Hit)]);
        assert_eq!(output.wishes, [Wish::TextEntry]);
        assert_eq!(rig.cartridge().hints()[0].seat, Some(first));
        assert_eq!(rig.frame().get((0, 0)).unwrap().channels()[0], rig.player(first).emblem);
        play_round(&mut rig, &[]);
    }
}

#[test]
fn a_tie_goes_to_sudden_death_between_the_leaders_alone() {
    let mut rig = lobby(&table(3, 1));
    begin_round(&mut rig);
    assert_eq!(play_round(&mut rig, &[1, 0, 1])["points"], json!([6, 2, 6]));
    let status = begin_round(&mut rig);
    assert_eq!((&status["playing"], &status["sudden_death"]), (&json!("decider"), &json!(true)));
    assert_eq!(status["game"]["presses"], json!([0, 0]));
    play_round(&mut rig, &[1, 5, 2]);
    let over = wait_for(&mut rig, "over");
    assert_eq!((&over["winner"], &over["points"]), (&json!(3), &json!([6, 2, 7])));
}

#[test]
fn a_tie_that_nothing_breaks_is_settled_by_lot() {
    let champions: Vec<Json> = (0..12)
        .map(|seed| {
            let mut rig =
                Rig::new(&label(&[dash("one")]), seed, &table(2, 2).with("bots", 2)).unwrap();
            wait_for(&mut rig, "over")["winner"].clone()
        })
        .collect();
    assert!(champions.contains(&json!(1)) && champions.contains(&json!(2)));
}

#[test]
fn the_computer_stands_in_for_someone_who_is_never_ready_until_they_return() {
    let mut rig = lobby(&table(2, 3));
    taps(&mut rig, &[Button::A, Button::A]);
    assert_eq!(wait_for(&mut rig, "round")["away"], json!([2]));
    rig.wait(1);
    assert_eq!(seen_by_game(&rig, "computers", Seat::TWO), true);
    rig.tap(Seat::TWO, Button::Up);
    assert_eq!(seen_by_game(&rig, "computers", Seat::TWO), false);
}

#[test]
fn a_cup_runs_to_its_end_when_everyone_leaves_in_the_middle() {
    let mut rig = lobby(&table(2, 3));
    begin_round(&mut rig);
    for seat in [Seat::ONE, Seat::TWO] {
        rig.player(seat).pilot = Pilot::Computer(Skill::Easy);
    }
    assert!(wait_for(&mut rig, "over")["winner"].is_u64());
}

#[test]
fn a_game_that_fails_is_skipped_and_only_the_last_ends_the_cup() {
    let round = PartyRound::new("", Vec::new(), |_, _, _| Err(Fault::new("no words")));
    let broken = plain("broken").party_round(round);
    let options = table(2, 4).with("bots", 2);
    let mut rig = Rig::new(&label(&[broken.clone(), dash("one")]), 0, &options).unwrap();
    let over = wait_for(&mut rig, "over");
    assert_eq!((&over["games"], &over["round"]), (&json!(["one"]), &json!(4)));

    let mut alone = label(&[broken]).boot(0, &options).unwrap().cartridge;
    let mut input = Input::default();
    for player in &mut input.players {
        player.pilot = Pilot::Computer(Skill::Easy);
    }
    let fault = (0..1000).find_map(|_| alone.tick(&input, &mut Output::default()).err());
    assert_eq!(fault, Some(Fault::new("no words")));
}

#[test]
fn a_round_that_never_ends_is_skipped() {
    let round = PartyRound::new("", Vec::new(), |_, _, _| {
        Ok(Booted::new(Dash { ticks: DASH_TICKS, ..Dash::default() }))
    });
    let shelf = [plain("endless").party_round(round), dash("one")];
    let mut rig = Rig::new(&label(&shelf), 0, &table(2, 2).with("bots", 2)).unwrap();
    rig.wait(40_000);
    assert_eq!((&rig.status()["state"], &rig.status()["games"]), (&json!("over"), &json!(["one"])));
}

#[test]
fn another_cup_starts_afresh_and_is_reported_as_the_second() {
    let mut rig = lobby(&table(2, 1).with("bots", 2));
    wait_for(&mut rig, "over");
    rig.wait(200);
    taps(&mut rig, &[Button::Y]);
    assert_eq!(
        (&rig.status()["state"], &rig.status()["points"]),
        (&json!("lobby"), &json!([0, 0]))
    );
    wait_for(&mut rig, "over");
    assert_eq!(rig.outcomes().iter().map(|outcome| outcome.round).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn the_stars_go_into_the_options_and_so_reach_a_cup_of_another_length_and_table() {
    let mut rig = lobby(&table(2, 5));
    rig.click((200, 50), Click::Left);
    let wishes = rig.click((200, 50), Click::Left).wishes;
    let [Wish::SetOptions(stars)] = &wishes[..] else { panic!("{wishes:?}") };
    let mut next = lobby(&table(3, 2).with_all(stars));
    begin_round(&mut next);
    let seats = [Seat::ONE, Seat::TWO, Seat::THREE];
    assert_eq!(seats.map(|seat| seen_by_game(&next, "handicaps", seat)), [0, 2, 0]);
}
