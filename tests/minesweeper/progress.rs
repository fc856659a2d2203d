//! Stars, medals, the board of the day and the path of puzzles.

use super::*;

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
