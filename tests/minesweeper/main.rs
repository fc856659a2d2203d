//! Minesweeper, played through its pads and its mouse.

#[path = "../support/golden.rs"]
mod golden;
#[path = "../support/one_way.rs"]
mod one_way;

mod party;
mod progress;

use couchcade::Button::{A, B, Down, L, Left, R, Right, Start, Up, X, Y};
use couchcade::testing::Rig;
use couchcade::{
    Button, Click, DailyResult, Date, Fault, Feat, Label, Options, Output, Pilot, Place, Player,
    Point, Seat, Skill, Ticks, TimeOfDay, Wish,
};
use serde_json::{Value as Json, json};

const ONE: Seat = Seat::ONE;
/// On the easy level: the middle cell, the face, the Start button and the icon for help.
const MIDDLE_CELL: Point = Point::new(160, 126);
const FACE: Point = Point::new(160, 37);
const START_BUTTON: Point = Point::new(20, 221);
const HELP_ICON: Point = Point::new(29, 62);

fn label() -> Label {
    couchcade::built_in().into_iter().find(|label| label.id() == "minesweeper").unwrap()
}

fn level(name: &str) -> Options {
    Options::default().with("level", name)
}

fn custom(width: i32, height: i32, mines: i32) -> Options {
    level("custom").with("width", width).with("height", height).with("mines", mines)
}

fn boot(options: &Options) -> Rig {
    Rig::new(&label(), 3, options).unwrap()
}

/// A game just after its first reveal.
fn started(options: &Options) -> Rig {
    let mut rig = boot(options);
    rig.tap(ONE, A);
    rig
}

/// Taps each button, and returns the output of the last.
fn taps(rig: &mut Rig, buttons: &[Button]) -> Output {
    buttons.iter().fold(Output::default(), |_, &button| rig.tap(ONE, button))
}

fn point(pair: &Json) -> Point {
    Point::new(pair[0].as_i64().unwrap() as i32, pair[1].as_i64().unwrap() as i32)
}

/// The cells that show as `letter`.
fn showing(rig: &Rig, letter: char) -> Vec<Point> {
    let rows: Vec<String> = serde_json::from_value(rig.status()["rows"].take()).unwrap();
    let cells = (0..).zip(&rows).flat_map(|(y, row)| {
        (0..).zip(row.chars()).map(move |(x, shown)| (Point::new(x, y), shown))
    });
    cells.filter(|&(_, shown)| shown == letter).map(|(cell, _)| cell).collect()
}

fn saved(rig: &mut Rig) -> Json {
    serde_json::from_slice(&rig.cartridge().save().unwrap()).unwrap()
}

/// The covered mines and the covered safe cells, from a look into the save.
fn peek(rig: &mut Rig) -> (Vec<Point>, Vec<Point>) {
    let state = saved(rig);
    let rows = &state.get("game").unwrap_or(&state)["round"]["board"]["mines"];
    let is_mine = |cell: &Point| rows[cell.y as usize].as_u64().unwrap() >> cell.x & 1 == 1;
    showing(rig, '#').into_iter().partition(is_mine)
}

/// Walks a seat's cursor to `cell`, and taps `button` there.
fn tap_at(rig: &mut Rig, seat: Seat, cell: Point, button: Button) {
    let way = cell - point(&rig.status()["cursors"][seat.index()]);
    for (steps, back, on) in [(way.x, Left, Right), (way.y, Up, Down)] {
        for _ in 0..steps.abs() {
            rig.tap(seat, if steps < 0 { back } else { on });
        }
    }
    rig.tap(seat, button);
}

fn clear_the_board(rig: &mut Rig) {
    while let Some(&cell) = peek(rig).1.first() {
        tap_at(rig, ONE, cell, A);
    }
}

fn let_computers_play(rig: &mut Rig, players: usize, ticks: u32) {
    for seat in Seat::first(players) {
        rig.player(seat).pilot = Pilot::Computer(Skill::Hard);
    }
    rig.wait(ticks);
    for seat in Seat::first(players) {
        rig.player(seat).pilot = Pilot::Human;
    }
}

/// Plays until a round ends, and returns the seconds that it took.
fn play_out(rig: &mut Rig) -> u32 {
    let has_ended = |_: &u32| {
        rig.wait(60);
        !rig.outcomes().is_empty()
    };
    (1..=600).find(has_ended).expect("the round ends")
}

#[test]
fn each_level_starts_covered_with_the_cursor_in_the_middle() {
    let levels = [(level("easy"), 9, 9, 10), (level("medium"), 16, 16, 40)];
    let more = [(level("hard"), 30, 30, 160), (custom(30, 5, 20), 30, 5, 20)];
    for (options, width, height, mines) in levels.into_iter().chain(more) {
        let status = boot(&options).status();
        assert_eq!((&status["state"], &status["mines"]), (&json!("ready"), &json!(mines)));
        assert_eq!(status["cursor"], json!([width / 2, height / 2]));
        assert_eq!(status["rows"], json!(vec!["#".repeat(width); height]));
    }
}

#[test]
fn too_many_mines_are_refused_with_the_reason() {
    let fault = Rig::new(&label(), 0, &custom(5, 5, 17)).err().unwrap();
    assert!(fault.is_of_options() && fault.to_string().contains("at most 16"), "{fault}");
    assert_eq!(started(&custom(5, 5, 16)).status()["state"], "won");
}

#[test]
fn the_first_reveal_opens_an_area_on_its_own_tick_and_starts_the_timer() {
    for options in [level("easy"), level("hard"), level("medium").with("no_guess", "off")] {
        let mut rig = boot(&options);
        rig.wait(100);
        rig.press(ONE, A);
        rig.wait(1);
        assert!(showing(&rig, '0').contains(&point(&rig.status()["cursor"])));
        rig.wait(59);
        assert_eq!(rig.status()["seconds"], 0);
        rig.wait(1);
        assert_eq!(rig.status()["seconds"], 1);
    }
}

#[test]
fn a_flagged_cell_cannot_be_opened_by_pad_or_mouse() {
    let mut rig = boot(&level("easy"));
    taps(&mut rig, &[B, A]);
    rig.click(MIDDLE_CELL, Click::Left);
    assert_eq!(showing(&rig, 'F'), [Point::new(4, 4)]);
    for (click, flags) in [(Click::Right, 0), (Click::Shift, 1), (Click::Shift, 0)] {
        rig.click(MIDDLE_CELL, click);
        assert_eq!(rig.status()["flags"], flags);
    }
    assert_eq!(rig.status()["state"], "ready");
    rig.click(MIDDLE_CELL, Click::Left);
    assert_eq!(rig.status()["state"], "playing");
}

#[test]
fn a_move_that_does_nothing_is_explained_until_the_next_move() {
    let mut rig = started(&level("easy"));
    let mine = peek(&mut rig).0[0];
    let number = showing(&rig, '2')[0];
    let moves = [
        (number, A, json!("match_the_flags")),
        (mine, B, Json::Null),
        (mine, A, json!("remove_the_flag")),
    ];
    for (cell, button, advice) in moves {
        tap_at(&mut rig, ONE, cell, button);
        assert_eq!(saved(&mut rig)["advice"], advice);
    }
    let mut hunt = boot(&level("easy").with("mode", "hunt"));
    hunt.tap(ONE, B);
    assert_eq!(saved(&mut hunt)["advice"], "hunt_has_no_flags");
}

#[test]
fn a_mine_loses_and_shows_all_mines_until_the_face_restarts() {
    let mut rig = started(&level("easy"));
    let (mines, safe) = peek(&mut rig);
    tap_at(&mut rig, ONE, safe[0], B);
    tap_at(&mut rig, ONE, mines[1], B);
    tap_at(&mut rig, ONE, mines[0], A);
    rig.tap(ONE, A);
    rig.wait(60);
    assert_eq!((showing(&rig, '*'), showing(&rig, 'F')), (mines, vec![safe[0]]));
    assert_eq!((rig.outcomes().len(), rig.outcomes()[0].winners.len()), (1, 0));
    golden::assert_looks_like(&rig.frame(), "minesweeper-lost");
    rig.click(FACE, Click::Left);
    assert_eq!(showing(&rig, '#').len(), 81);
}

#[test]
fn a_click_in_the_middle_of_a_cleared_board_starts_the_next_after_a_moment() {
    let mut rig = started(&level("easy"));
    clear_the_board(&mut rig);
    rig.click((160, 165), Click::Left);
    assert_eq!(rig.status()["state"], "won");
    rig.wait(40);
    rig.click((160, 165), Click::Left);
    assert_eq!(rig.status()["state"], "ready");
}

#[test]
fn opening_every_safe_cell_wins_and_stops_the_timer() {
    let mut rig = started(&level("easy"));
    clear_the_board(&mut rig);
    rig.wait(400);
    let [outcome] = rig.outcomes() else { panic!("one round was played") };
    assert_eq!((&outcome.category[..], outcome.assisted), ("Easy", false));
    assert_eq!(rig.status()["seconds"], outcome.time.unwrap().seconds());
    assert_eq!((&rig.status()["state"], &outcome.winners[..]), (&json!("won"), &[ONE][..]));
    golden::assert_looks_like(&rig.frame(), "minesweeper-won");
    rig.tap(ONE, A);
    assert_eq!(rig.status()["state"], "ready");
}

#[test]
fn the_shoulder_buttons_walk_the_edge_of_the_open_area() {
    let mut rig = started(&level("medium"));
    let covered = showing(&rig, '#');
    let numbers = ('1'..='8').flat_map(|it| showing(&rig, it));
    let numbers: Vec<_> = numbers.collect();
    let touches = |apart: Point| apart.x.abs() <= 1 && apart.y.abs() <= 1;
    let mut edge = covered;
    edge.retain(|&cell| numbers.iter().any(|&number| touches(number - cell)));
    let mut visit = |button| {
        rig.tap(ONE, button);
        point(&rig.status()["cursor"])
    };
    let mut visited: Vec<_> = edge.iter().map(|_| visit(R)).collect();
    assert_eq!(visit(L), visited[visited.len() - 2]);
    visited.sort_by_key(|cell| (cell.y, cell.x));
    assert_eq!(visited, edge);
}

#[test]
fn a_hint_marks_a_cell_and_makes_the_game_assisted() {
    let mut rig = started(&level("easy"));
    rig.tap(ONE, X);
    let hint = rig.status()["hint"].take();
    assert_eq!(hint["is"] == "mine", peek(&mut rig).0.contains(&point(&hint["cell"])));
    rig.tap(ONE, if hint["is"] == "mine" { B } else { A });
    assert_eq!(rig.status()["hint"], Json::Null);
    clear_the_board(&mut rig);
    assert!(rig.outcomes()[0].assisted);
}

#[test]
fn a_handicap_flags_a_mine_instead_of_losing_until_it_is_used_up() {
    let mut rig = started(&level("easy"));
    rig.player(ONE).handicap = 1;
    let mines = peek(&mut rig).0;
    tap_at(&mut rig, ONE, mines[0], A);
    assert_eq!((showing(&rig, 'F'), &rig.status()["assisted"]), (vec![mines[0]], &json!(true)));
    tap_at(&mut rig, ONE, mines[1], A);
    assert_eq!(rig.status()["state"], "lost");
}

#[test]
fn a_search_that_runs_out_of_time_says_so_and_offers_two_ways_on() {
    let mut rig = boot(&custom(30, 30, 550));
    rig.press(ONE, A);
    rig.wait(1);
    rig.release(ONE, A);
    let mut late = saved(&mut rig);
    let dealing = &mut late["round"]["phase"]["dealing"];
    // As if two seconds had gone by, and the moves so far had led in a circle.
    dealing["spent"] = json!(119);
    dealing["search"]["moves"] = json!(900);
    let late = late.to_string();
    let choices: [(&[Button], _); 2] =
        [(&[A], custom(30, 30, 300)), (&[Right, A], Options::default().with("no_guess", "off"))];
    for (buttons, options) in choices {
        rig.cartridge().restore(late.as_bytes()).unwrap();
        rig.wait(10);
        assert_eq!((&rig.status()["popup"], showing(&rig, '#').len()), (&json!("no_board"), 900));
        golden::assert_looks_like(&rig.frame(), "minesweeper-no-board");
        assert_eq!(taps(&mut rig, buttons).wishes, [Wish::SetOptions(options)]);
    }
}

#[test]
fn the_start_menu_asks_for_levels_looks_and_the_way_out() {
    let set = Wish::SetOptions;
    let paths: [(&[Button], Wish); 4] = [
        (&[Start, Down, Right, Up, A], set(level("hard"))),
        (&[Start, Down, Down, A, Right, Down, Down, R, A], set(custom(10, 9, 20))),
        (&[Start, Down, Down, Down, A], set(Options::default().with("look", "modern"))),
        (&[Start, Up, A], Wish::Leave),
    ];
    for (buttons, wish) in paths {
        let mut rig = boot(&level("easy"));
        assert_eq!(taps(&mut rig, buttons).wishes, [wish]);
        assert_eq!(rig.status()["state"], "ready", "a press fell through to the board");
    }
}

#[test]
fn the_desktop_works_by_mouse_and_by_pad() {
    let mut rig = started(&level("easy"));
    rig.click(HELP_ICON, Click::Left);
    assert_eq!(rig.status()["popup"], "help");
    taps(&mut rig, &[B, Y, Up, A]);
    assert_eq!(rig.status()["popup"], "best_times");
    taps(&mut rig, &[A, Down]);
    assert_eq!(rig.status()["minimised"], true);
    rig.tap(ONE, A);
    assert_eq!(rig.status()["minimised"], false);

    rig.set_time(TimeOfDay::new(22, 30).unwrap());
    rig.click(START_BUTTON, Click::Left);
    rig.click((60, 134), Click::Left);
    rig.wait(30);
    golden::assert_looks_like(&rig.frame(), "minesweeper-start-menu");
    rig.click((60, 120), Click::Left);
    assert_eq!(rig.status()["state"], "ready");
}

#[test]
fn the_largest_board_fits_and_goes_on_in_the_other_look() {
    let mut classic = boot(&level("hard"));
    let_computers_play(&mut classic, 1, 4000);
    classic.tap(ONE, X);
    let mut modern = boot(&level("hard").with("look", "modern"));
    modern.cartridge().restore(&classic.cartridge().save().unwrap()).unwrap();
    assert_eq!(modern.status()["rows"], classic.status()["rows"]);
    golden::assert_looks_like(&classic.frame(), "minesweeper-hard");
    golden::assert_looks_like(&modern.frame(), "minesweeper-hard-modern");
    for (at, cell) in [((4, 16), [0, 0]), ((213, 225), [29, 29])] {
        modern.click(at, Click::Right);
        assert_eq!(modern.status()["cursor"], json!(cell));
    }
}

#[test]
fn together_each_has_a_cursor_and_all_win() {
    let mut rig = started(&level("easy").with("mode", "together").with("players", 3));
    rig.tap(Seat::TWO, Left);
    rig.tap(Seat::THREE, Up);
    assert_eq!(rig.status()["cursors"], json!([[4, 4], [3, 4], [4, 3]]));
    clear_the_board(&mut rig);
    assert_eq!(rig.outcomes()[0].winners.len(), 3);
}

#[test]
fn computers_clear_a_board_by_themselves_and_then_play_again() {
    let mut rig =
        boot(&level("medium").with("mode", "together").with("players", 3).with("bots", 3));
    play_out(&mut rig);
    assert_eq!((&rig.status()["state"], rig.outcomes()[0].assisted), (&json!("won"), true));
    rig.wait(300);
    assert_ne!(rig.status()["state"], "won");
}

#[test]
fn three_lives_are_shared_and_only_when_asked_for() {
    let together = level("easy").with("mode", "together").with("players", 3);
    for (options, lives) in [(together.clone().with("lives", "on"), 3), (together, 1)] {
        let mut rig = started(&options);
        for (seat, mine) in Seat::first(lives).zip(peek(&mut rig).0) {
            assert_eq!(rig.status()["lives"], lives - seat.index());
            if seat == Seat::TWO {
                rig.wait(60);
                golden::assert_looks_like(&rig.frame(), "minesweeper-lives");
            }
            tap_at(&mut rig, seat, mine, A);
        }
        assert_eq!((&rig.status()["state"], rig.outcomes().len()), (&json!("lost"), 1));
    }
}

fn path() -> Options {
    Options::default().with("mode", "path")
}

#[test]
fn every_new_way_to_play_conforms_and_is_won_by_the_computer() {
    let together = level("easy").with("mode", "together").with("lives", "on");
    for options in [path(), level("easy").with("daily", "on"), together] {
        assert_eq!(one_way::conform_with(label(), &options), Ok(()));
        let mut rig = boot(&options);
        let_computers_play(&mut rig, 2, 4000);
        assert_eq!(rig.outcomes()[0].winners[0], ONE);
    }
}
