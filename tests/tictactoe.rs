//! Tic-tac-toe as players meet it.

#[path = "support/golden.rs"]
mod golden;
#[path = "support/one_way.rs"]
mod one_way;

use couchcade::testing::Rig;
use couchcade::{Button, Click, Feat, Label, Options, Place, Seat, Skill, Wish};
use serde_json::json;

fn label() -> Label {
    couchcade::built_in().into_iter().find(|label| label.id() == "tictactoe").unwrap()
}

fn game(mode: &str, opponent: &str) -> Rig {
    Rig::new(&label(), 1, &Options::default().with("mode", mode).with("opponent", opponent))
        .unwrap()
}

/// Lets a party round run, and gives the seconds that it took.
fn play_out(rig: &mut Rig) -> u32 {
    (1..=180).find(|_| rig.wait(60).outcome.is_some() || !rig.outcomes().is_empty()).unwrap()
}

#[test]
fn digits_play_for_whoever_is_on_turn_and_the_line_is_shown() {
    let mut rig = game("classic", "human");
    rig.type_text("77152");
    assert_eq!((&rig.status()["board"], &rig.status()["turn"]), (&json!("BB..A.A.."), &json!("A")));
    rig.type_text("39");
    let status = rig.status();
    assert_eq!((&status["state"], &status["winner"]), (&json!("over"), &json!("A")));
    assert_eq!((&status["board"], &status["line"]), (&json!("BBA.A.A.."), &json!([3, 5, 7])));
    rig.wait(40);
    golden::assert_looks_like(&rig.frame(), "tictactoe-won");
}

#[test]
fn one_pad_can_be_passed_around_and_the_mouse_plays_too() {
    let mut rig = game("classic", "human");
    for button in [Button::A, Button::Up, Button::A] {
        rig.tap(Seat::ONE, button);
    }
    rig.click((220, 190), Click::Left);
    assert_eq!(rig.status()["board"], ".B..A...A");
}

#[test]
fn zero_leaves() {
    let mut input = couchcade::Input::default();
    let mut output = couchcade::Output::default();
    input.typed = Some('0');
    game("classic", "human").cartridge().tick(&input, &mut output).unwrap();
    assert_eq!(output.wishes, [Wish::Leave]);
}

#[test]
fn the_tally_runs_over_rematches_and_each_round_is_reported_once() {
    let mut rig = game("classic", "human");
    for moves in ["14253", "123546879", "142596"] {
        rig.type_text(moves);
        rig.wait(60);
        rig.tap(Seat::TWO, Button::A);
    }
    assert_eq!(rig.status()["tally"], json!({ "A": 1, "B": 1, "draws": 1 }));
    let rounds = rig.outcomes().iter().map(|outcome| (outcome.round, outcome.winners.clone()));
    assert_eq!(Vec::from_iter(rounds), [(1, vec![Seat::ONE]), (2, vec![]), (3, vec![Seat::TWO])]);
}

#[test]
fn the_computer_answers_within_90_ticks_in_every_mode() {
    for mode in ["classic", "vanish", "ultimate", "four"] {
        for opponent in ["easy", "normal", "hard"] {
            let mut rig = game(mode, opponent);
            rig.type_text("55");
            assert_eq!(rig.status()["turn"], "B");
            rig.wait(88);
            assert_eq!(rig.status()["turn"], "A", "{mode}, {opponent}");
        }
    }
}

#[test]
fn the_computer_leaves_the_cursor_where_it_was() {
    let mut rig = game("classic", "hard");
    rig.tap(Seat::ONE, Button::A);
    rig.wait(90);
    assert_eq!((&rig.status()["turn"], &rig.status()["cursor"]), (&json!("A"), &json!(5)));
}

#[test]
fn a_refused_move_is_explained() {
    let mut rig = game("vanish", "human");
    rig.type_text("1425971");
    rig.wait(30);
    assert_eq!(rig.status()["turn"], "A");
    golden::assert_looks_like(&rig.frame(), "tictactoe-refused");
}

#[test]
fn the_piece_that_will_vanish_is_shown_fading() {
    let mut rig = game("vanish", "human");
    rig.type_text("142597");
    rig.wait(30);
    assert_eq!(rig.status()["fading"], 1);
    golden::assert_looks_like(&rig.frame(), "tictactoe-vanish");
}

#[test]
fn a_free_choice_in_ultimate_takes_two_digits() {
    let mut rig = game("ultimate", "human");
    rig.type_text("5152535");
    assert_eq!(rig.status()["boards"], "....A....");
    rig.type_text("97");
    assert_eq!(rig.status()["playable"], json!([7]));
    rig.wait(30);
    golden::assert_looks_like(&rig.frame(), "tictactoe-ultimate");
}

#[test]
fn a_knockout_ends_by_itself_with_a_place_for_everyone_even_if_nobody_moves() {
    for players in 2..=4 {
        let mut rig = Rig::party_round(&label(), 3, &vec![Place::Human; players]).unwrap();
        rig.wait(1300);
        if players == 3 {
            golden::assert_looks_like(&rig.frame(), "tictactoe-knockout");
        }
        assert!(play_out(&mut rig) < 150);
        rig.wait(600);
        let [outcome] = rig.outcomes() else { panic!("not one outcome") };
        let mut places = outcome.places.clone();
        places.sort_unstable();
        assert_eq!(places, Vec::from_iter(1..=players as u8));
    }
}

#[test]
fn a_knockout_favours_no_seat() {
    for (boot, players) in [Rig::party_round, Rig::short_round]
        .into_iter()
        .flat_map(|boot| [2, 3, 4].map(|players| (boot, players)))
    {
        let mut titles = vec![0; players];
        let places = vec![Place::Computer(Skill::Normal); players];
        for seed in 0..40 * players as u64 {
            let mut rig = boot(&label(), seed, &places).unwrap();
            play_out(&mut rig);
            titles[rig.outcomes()[0].winners[0].index()] += 1;
        }
        assert!(titles.iter().all(|won| (25..=55).contains(won)), "{titles:?}");
    }
}

/// The most seconds from one move of a player to their next, in a short knockout of four people
/// with `pads` pads, who take two seconds over a move.
fn longest_wait(seed: u64, pads: usize) -> u32 {
    let mut rig = Rig::short_round(&label(), seed, &[Place::Human; 4]).unwrap();
    for seat in Seat::first(pads) {
        rig.tap(seat, Button::B);
    }
    let mut dice = couchcade::Dice::new(seed);
    let mut moved_at = [0; Seat::COUNT];
    let (mut now, mut longest) = (0, 0);
    while rig.outcomes().is_empty() {
        rig.wait(110);
        now += 110;
        let ties = rig.status()["ties"].clone();
        let turn = rig.cartridge().turn();
        for (index, tie) in ties.as_array().unwrap().iter().enumerate() {
            let seat = Seat::ALL[tie["turn"].as_u64().unwrap() as usize - 1];
            let pad = Seat::ALL[seat.index() % pads];
            for _ in (0..12).filter(|_| turn.map_or(pads == 4, |turn| turn == seat)) {
                rig.tap(pad, *dice.pick(&[Button::Up, Button::Left]).unwrap());
                rig.tap(pad, Button::A);
                now += 4;
                if rig.status()["ties"][index]["board"] != tie["board"] {
                    longest =
                        longest.max(now - std::mem::replace(&mut moved_at[seat.index()], now));
                    break;
                }
            }
        }
    }
    moved_at.iter().map(|at| now - at).fold(longest, u32::max) / 60
}

#[test]
fn nobody_waits_long_in_a_knockout_however_few_the_pads() {
    for pads in [4, 2, 1] {
        let waits = Vec::from_iter((0..6).map(|seed| longest_wait(seed, pads)));
        println!("{pads} pads: {waits:?}");
        assert!(waits.iter().all(|&seconds| seconds <= 20), "{pads} pads: {waits:?}");
    }
}

#[test]
fn the_short_knockout_takes_about_a_minute() {
    for players in 2..=4 {
        let mut rig = Rig::short_round(&label(), 3, &vec![Place::Human; players]).unwrap();
        assert!((50..=70).contains(&play_out(&mut rig)));
    }
}

#[test]
fn a_level_knockout_says_what_decides_it_before_the_end_and_on_its_result() {
    let mut rig = Rig::short_round(&label(), 3, &[Place::Human; 2]).unwrap();
    let says = |rig: &Rig| rig.transcript().strings().iter().any(|it| it.starts_with("Tied?"));
    assert!(!says(&rig));
    rig.wait(55 * 60);
    assert_eq!(rig.status()["ties"][0]["wins"], json!([0, 0]));
    assert!(says(&rig));
    rig.wait(15 * 60);
    assert!(rig.status()["state"] == "over" && says(&rig));
}

fn best_of(games: i32, mode: &str) -> Rig {
    Rig::new(&label(), 1, &Options::default().with("mode", mode).with("best_of", games)).unwrap()
}

fn next_game(rig: &mut Rig) {
    rig.wait(30);
    rig.tap(Seat::ONE, Button::A);
}

fn medals(rig: &Rig) -> Vec<(u8, &str)> {
    let medals = rig.awards().iter().filter_map(|award| match &award.feat {
        Feat::Medal(id) => Some((award.seat.number(), id.as_str())),
        _ => None,
    });
    medals.collect()
}

#[test]
fn pieces_fall_to_the_lowest_place_and_four_in_a_line_win() {
    let mut rig = game("four", "human");
    for button in [Button::Left, Button::Left, Button::Left, Button::A] {
        rig.tap(Seat::ONE, button);
    }
    rig.click((112, 46), Click::Left);
    rig.type_text("23343447");
    rig.player(Seat::ONE).handicap = 2;
    rig.wait(9);
    golden::assert_looks_like(&rig.frame(), "tictactoe-four");
    rig.type_text("4");
    let status = rig.status();
    let rows = [".......", ".......", "...A...", "..AA...", ".AAB...", "ABBB..B"];
    assert_eq!(
        (&status["board"], &status["line"]),
        (&json!(rows.concat()), &json!([18, 24, 30, 36]))
    );
    assert_eq!((&rig.outcomes()[0].winners, medals(&rig)), (&vec![Seat::ONE], vec![(1, "slant")]));
}

#[test]
fn a_full_column_keeps_the_turn_and_a_full_rack_is_a_draw() {
    let mut rig = game("four", "human");
    rig.type_text("11111118");
    assert_eq!(rig.status()["turn"], "A");
    assert!(rig.transcript().strings().contains(&"That column is full"));
    rig.type_text("222222333333544444455555666666777777");
    assert_eq!(
        (&rig.status()["state"], &rig.status()["tally"]["draws"]),
        (&json!("over"), &json!(1))
    );
}

#[test]
fn in_a_match_the_players_take_turns_to_be_a_and_without_one_they_do_not() {
    for (mode, win_of_a) in [("classic", "14253"), ("four", "1213141")] {
        for (games, openers) in [(1, [1, 1, 1, 1]), (3, [1, 2, 1, 2])] {
            let mut rig = best_of(games, mode);
            for (round, opener) in (1..).zip(openers) {
                let opener = Seat::ALL[opener - 1];
                assert_eq!(rig.cartridge().turn(), Some(opener));
                let is_announced = rig.transcript().strings().contains(&"the crab");
                assert_eq!(is_announced, games > 1 && round > 1);
                rig.type_text(win_of_a);
                let outcome = rig.outcomes().last().unwrap();
                assert_eq!((outcome.round, &outcome.winners), (round, &vec![opener]));
                assert_eq!(rig.cartridge().is_finished(), games == 1 || round == 3);
                next_game(&mut rig);
            }
        }
    }
}

#[test]
fn a_match_ends_when_the_leader_cannot_be_caught_and_draws_use_up_games() {
    let (a_wins, b_wins, drawn) = ("14253", "142596", "123546879");
    for (games, winner, earned) in [
        (vec![a_wins, b_wins], json!(1), vec![(1, "sweep")]),
        (vec![drawn, a_wins, drawn], json!(2), vec![]),
        (vec![drawn, drawn, drawn], json!(null), vec![]),
    ] {
        let mut rig = best_of(3, "classic");
        for (index, moves) in games.into_iter().enumerate() {
            assert_eq!(rig.status()["match"]["over"], false);
            if index > 0 {
                next_game(&mut rig);
            }
            rig.type_text(moves);
        }
        assert_eq!(rig.status()["match"], json!({ "best_of": 3, "over": true, "winner": winner }));
        assert_eq!(medals(&rig), earned);
    }
}

#[test]
fn one_pad_plays_both_sides_of_a_match_and_the_turn_says_whom_to_pass_it_to() {
    let mut rig = best_of(3, "four");
    for (opener, other) in [(Seat::ONE, Seat::TWO), (Seat::TWO, Seat::ONE)] {
        for seat in [opener, other].into_iter().cycle().take(7) {
            assert_eq!(rig.cartridge().turn(), Some(seat));
            if seat == other {
                rig.tap(Seat::ONE, Button::Right);
            }
            rig.tap(Seat::ONE, Button::A);
            rig.wait(30);
        }
        assert_eq!(rig.outcomes().last().unwrap().winners, [opener]);
        next_game(&mut rig);
    }
}

#[test]
fn the_computer_opens_when_it_is_a() {
    let options = Options::default().with("opponent", "hard").with("best_of", 3);
    let mut rig = Rig::new(&label(), 1, &options).unwrap();
    rig.player(Seat::ONE).pilot = couchcade::Pilot::Computer(Skill::Hard);
    play_out(&mut rig);
    assert!(medals(&rig).contains(&(1, "stalemate")));
    rig.player(Seat::ONE).pilot = couchcade::Pilot::Human;
    next_game(&mut rig);
    rig.wait(200);
    assert_eq!(rig.status()["board"].as_str().unwrap().replace('.', ""), "A");
    assert_eq!(rig.cartridge().turn(), Some(Seat::ONE));
    golden::assert_looks_like(&rig.frame(), "tictactoe-match");
}

#[test]
fn a_search_that_is_saved_half_way_goes_on_to_the_same_move() {
    let (mut whole, mut resumed) = (game("four", "hard"), game("four", "hard"));
    whole.type_text("3");
    whole.wait(30);
    resumed.cartridge().restore(&whole.cartridge().save().unwrap()).unwrap();
    for rig in [&mut whole, &mut resumed] {
        rig.wait(60);
        assert_eq!(rig.status()["turn"], "A");
    }
    assert_eq!(whole.cartridge().save(), resumed.cartridge().save());
}

#[test]
fn a_match_of_four_in_a_row_conforms() {
    let options = Options::default().with("mode", "four").with("best_of", 3);
    assert_eq!(one_way::conform_with(label(), &options.with("opponent", "normal")), Ok(()));
}
