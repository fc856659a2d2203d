//! Minesweeper, played through its pads and its mouse.

#[path = "support/golden.rs"]
mod golden;
#[path = "support/one_way.rs"]
mod one_way;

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
fn in_a_hunt_a_find_plays_again_a_miss_passes_the_turn_and_most_mines_wins() {
    let mut rig = started(&level("easy").with("mode", "hunt").with("players", 2));
    let (mines, safe) = peek(&mut rig);
    tap_at(&mut rig, Seat::TWO, mines[0], A);
    rig.tap(ONE, Left);
    assert_eq!(point(&rig.status()["cursor"]), mines[0], "it is not the first player's turn");
    tap_at(&mut rig, Seat::TWO, safe[0], A);
    assert_eq!((&rig.status()["turn"], &rig.status()["scores"]), (&json!(1), &json!([0, 1])));
    for &mine in mines[1..].iter() {
        tap_at(&mut rig, ONE, mine, A);
    }
    assert_eq!(rig.outcomes()[0].places, [1, 2]);
}

#[test]
fn a_lone_hunter_meets_the_computer_and_solo_is_for_one() {
    let places = |options: Options| label().lineup_for(&options).places().to_vec();
    let rival = Place::Computer(Skill::Normal);
    assert_eq!(places(level("easy").with("mode", "hunt")), [Place::Human, rival]);
    assert_eq!(places(level("easy").with("mode", "together")), [Place::Human; 2]);
    assert_eq!(places(level("easy").with("players", 3).with("bots", 1)), [Place::Human]);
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
fn a_party_hunt_ends_by_itself_when_everyone_idles() {
    let mut rig = Rig::party_round(&label(), 0, &[Place::Human; 3]).unwrap();
    assert_eq!(play_out(&mut rig), 150);
    assert_eq!(rig.outcomes()[0].places, [1, 1, 1]);
}

#[test]
fn a_party_hunt_shows_every_player() {
    let mut rig = Rig::party_round(&label(), 2, &[Place::Computer(Skill::Normal); 4]).unwrap();
    rig.player(Seat::TWO).name = "WWWWWWWWWWWW".into();
    rig.wait(2500);
    golden::assert_looks_like(&rig.frame(), "minesweeper-party");
}

type BootRound = fn(&Label, u64, &[Place]) -> Result<Rig, Fault>;

/// Each seat's share of the wins in `hunts` party hunts or rushes, in percent.
fn shares_of_wins(round: BootRound, skills: &[Skill], hunts: u64) -> Vec<usize> {
    let places: Vec<_> = skills.iter().copied().map(Place::Computer).collect();
    let mut wins = vec![0; skills.len()];
    let mut seconds = Vec::new();
    for seed in 0..hunts {
        let mut rig = round(&label(), seed, &places).unwrap();
        seconds.push(play_out(&mut rig));
        for seat in rig.outcomes()[0].winners.iter() {
            wins[seat.index()] += 1;
        }
    }
    seconds.sort();
    println!("{skills:?}: wins {wins:?}, {} to {} s", seconds[0], seconds[seconds.len() - 1]);
    wins.iter().map(|won| 100 * won / wins.iter().sum::<usize>()).collect()
}

#[test]
fn the_hard_hunter_beats_the_easy_one() {
    for round in [Rig::party_round, Rig::short_round] {
        assert!(shares_of_wins(round, &[Skill::Easy, Skill::Hard], 60)[1] > 65);
    }
}

#[test]
fn no_seat_is_much_favoured_in_a_party_hunt() {
    let shares = shares_of_wins(Rig::party_round, &[Skill::Normal; 4], 200);
    assert!(shares.iter().all(|share| share.abs_diff(25) <= 10), "{shares:?}");
}

#[test]
#[ignore = "plays 6000 hunts"]
fn no_seat_is_favoured_in_a_party_hunt() {
    for players in 2..=4 {
        let shares = shares_of_wins(Rig::party_round, &vec![Skill::Normal; players], 2000);
        assert!(shares.iter().all(|share| share.abs_diff(100 / players) <= 4), "{shares:?}");
    }
}

#[test]
#[ignore = "plays 3000 rushes"]
fn no_seat_is_favoured_in_a_rush() {
    for players in 2..=4 {
        let shares = shares_of_wins(Rig::short_round, &vec![Skill::Normal; players], 1000);
        assert!(shares.iter().all(|share| share.abs_diff(100 / players) <= 4), "{shares:?}");
    }
}

#[test]
fn in_a_rush_all_dig_at_once_and_a_miss_costs_a_rest_that_a_handicap_shortens() {
    let mut rig = Rig::short_round(&label(), 2, &[Place::Human; 4]).unwrap();
    rig.player(Seat::FOUR).handicap = 3;
    let (mines, _) = peek(&mut rig);
    tap_at(&mut rig, Seat::TWO, mines[0], A);
    tap_at(&mut rig, ONE, mines[20], A);
    for (seat, mine) in [(Seat::THREE, mines[10]), (Seat::FOUR, mines[30])] {
        let safe = peek(&mut rig).1[40];
        tap_at(&mut rig, seat, safe, A);
        rig.wait(40);
        tap_at(&mut rig, seat, mine, A);
        if seat == Seat::THREE {
            golden::assert_looks_like(&rig.frame(), "minesweeper-rush");
        }
    }
    assert_eq!((&rig.status()["scores"], rig.cartridge().turn()), (&json!([1, 1, 0, 1]), None));
    assert!(play_out(&mut rig) <= 55);
    assert_eq!(rig.outcomes()[0].places, [1, 1, 4, 1]);
}

#[test]
fn a_hunt_names_whoever_it_waits_for_and_a_passed_pad_digs_for_them() {
    let mut rig = started(&level("medium").with("mode", "hunt").with("players", 4));
    for seat in [Seat::TWO, Seat::THREE, Seat::FOUR, ONE] {
        assert_eq!(rig.cartridge().turn(), Some(seat));
        let pad = Seat::ALL[seat.index() % 2];
        while !peek(&mut rig).1.contains(&point(&rig.status()["cursor"])) {
            rig.tap(pad, R);
        }
        rig.tap(pad, A);
    }
}

fn feats(rig: &Rig) -> Vec<String> {
    let written = |feat: &Feat| match feat {
        Feat::Level(id, stars) => format!("{id} {stars}"),
        Feat::Medal(id) => id.clone(),
        _ => unreachable!(),
    };
    rig.awards().iter().map(|award| written(&award.feat)).collect()
}

#[test]
fn stars_and_medals_are_for_clearing_a_board_without_help_and_in_good_time() {
    let cases: [(_, _, _, &[&str]); 4] = [
        ("easy", None, 0, &["swift", "no_flags"]),
        ("medium", None, 300, &["no_flags", "deep"]),
        ("easy", Some(X), 0, &[]),
        ("easy", Some(X), 300, &[]),
    ];
    for ((board, button, seconds, medals), stars) in cases.into_iter().zip([3, 2, 2, 1]) {
        let mut rig = started(&level(board));
        taps(&mut rig, button.as_slice());
        rig.wait(seconds * 60);
        clear_the_board(&mut rig);
        assert_eq!(rig.status()["stars"], stars);
        assert_eq!(feats(&rig), medals);
    }
}

#[test]
fn five_finds_in_a_row_earn_a_medal() {
    let mut rig = started(&level("easy").with("mode", "hunt").with("players", 2));
    for mine in peek(&mut rig).0.into_iter().take(5) {
        assert_eq!(rig.awards(), []);
        tap_at(&mut rig, Seat::TWO, mine, A);
    }
    assert_eq!((rig.awards()[0].seat, feats(&rig)), (Seat::TWO, vec!["nose".into()]));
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

#[test]
fn the_board_of_the_day_depends_on_the_date_alone_and_only_a_first_try_is_timed() {
    let day = Date::new(2026, 3, 14).unwrap();
    let begun = |seed, date, buttons: &[Button]| {
        let mut rig = Rig::new(&label(), seed, &level("hard").with("daily", "on")).unwrap();
        rig.wait(5);
        rig.set_date(date);
        taps(&mut rig, buttons);
        rig
    };
    let mut rig = begun(1, day, &[A]);
    let board = peek(&mut rig);
    assert_eq!(peek(&mut begun(2, day, &[B, Left, Up, A])), board);
    assert_ne!(peek(&mut begun(1, day.plus(1), &[A])), board);
    let result = |seat, seconds: Option<u32>, streak| {
        let time = seconds.map(Ticks::from_seconds);
        DailyResult::new(day, &Player::guest(seat), time.is_some(), time, streak)
    };
    let is_practice = |rig: &Rig| rig.transcript().strings().join(" ").contains("does not count");
    assert!(!is_practice(&rig));
    rig.set_daily_results(vec![result(ONE, None, 0)]);
    assert!(is_practice(&rig));
    rig.set_daily_results(vec![
        result(Seat::TWO, Some(74), 12),
        result(Seat::THREE, Some(131), 1),
        result(Seat::FOUR, None, 0),
    ]);
    for (is_retry, date) in [(false, day), (true, day), (false, day.plus(1))] {
        clear_the_board(&mut rig);
        rig.wait(50);
        let outcome = rig.outcomes().last().unwrap();
        assert_eq!((outcome.day, outcome.assisted), (Some(date), is_retry));
        if outcome.round == 1 {
            golden::assert_looks_like(&rig.frame(), "minesweeper-daily");
        }
        rig.set_date(day.plus(is_retry.into()));
        taps(&mut rig, &[A, A]);
    }
    assert!(feats(&rig).contains(&"daily".into()));
    let wishes = taps(&mut rig, &[Start, Down, Right, A]).wishes;
    assert_eq!(wishes, [Wish::SetOptions(level("easy").with("daily", "off"))]);
}

fn path() -> Options {
    Options::default().with("mode", "path")
}

/// Solves the puzzle by the hints of a twin, so that it has had none itself.
fn reason_it_out(rig: &mut Rig) {
    while rig.status()["state"] == "playing" {
        let mut twin = boot(&path());
        twin.cartridge().restore(&rig.cartridge().save().unwrap()).unwrap();
        twin.tap(ONE, X);
        let hint = twin.status()["hint"].take();
        tap_at(rig, ONE, point(&hint["cell"]), if hint["is"] == "mine" { B } else { A });
    }
}

#[test]
fn logic_alone_earns_every_star_of_the_path_which_resumes_at_the_first_puzzle_without_any() {
    let mut rig = boot(&path());
    for number in 1..=12 {
        if number == 7 {
            let progress = rig.player(ONE).progress.clone();
            rig = boot(&path());
            rig.player(ONE).progress = progress;
            rig.wait(30);
            golden::assert_looks_like(&rig.frame(), "minesweeper-path");
        }
        rig.tap(ONE, A);
        if number == 7 {
            golden::assert_looks_like(&rig.frame(), "minesweeper-lesson");
        }
        reason_it_out(&mut rig);
        assert_eq!(feats(&rig).contains(&"scholar".into()), number == 12);
        let lesson = rig.status()["lesson"].take();
        assert_eq!(rig.player(ONE).progress.stars(lesson.as_str().unwrap()), 3);
        rig.wait(40);
        rig.tap(ONE, A);
    }
}

#[test]
fn the_first_puzzle_shows_the_button_for_a_flag_from_the_start() {
    let mut rig = boot(&path());
    rig.tap(ONE, A);
    assert!(rig.cartridge().hints().iter().any(|hint| hint.control == B.into()));
}

#[test]
fn in_a_puzzle_a_guess_and_a_hint_each_cost_a_star_and_a_mine_only_another_try() {
    let mut rig = boot(&path());
    taps(&mut rig, &[Down, Right, Up, Right, Right, Right, A]);
    assert_eq!(rig.status()["lesson"], "one-one");
    let (mines, safe) = peek(&mut rig);
    tap_at(&mut rig, ONE, mines[0], A);
    rig.wait(40);
    rig.tap(ONE, A);
    tap_at(&mut rig, ONE, safe[0], A);
    reason_it_out(&mut rig);
    taps(&mut rig, &[Y, A, X]);
    reason_it_out(&mut rig);
    assert_eq!(feats(&rig), ["one-one 2", "one-two 2"]);
    assert_eq!(Vec::from_iter(rig.outcomes().iter().map(|end| end.round)), [1, 2, 3]);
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
