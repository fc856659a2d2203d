//! What is kept of a game's own save, and how an earlier one is had back.

use super::*;

fn open_earlier_saves(console: &mut Live) {
    console.play("menu");
    console.choose("Save and load");
    assert_eq!(console.choose("Earlier saves")["screen"], "earlier_saves");
}

fn count_is(home: &Home, count: u8) -> bool {
    eventually(|| latest(home)[0] == count)
}

#[test]
fn the_clock_and_a_file_written_on_unloading_are_there_at_the_next_start() {
    let home = mock_home("1 late clock");
    for count in 1..=3 {
        home.run(&["game.mock", "--resume"], &format!("{WAKE}tap 1 a"));
        assert_eq!(fs::read(folder(&home).join("core/{game}.card")).unwrap(), [count; 2]);
        assert_eq!(fs::read(folder(&home).join("clock.rtc")).unwrap()[0], count);
    }
    home.run(&["game.mock"], "tap 1 a\nrestart\ntap 1 a");
    assert_eq!(fs::read(folder(&home).join("core/{game}.card")).unwrap(), [5; 2]);
}

#[test]
fn a_file_written_on_unloading_outlives_a_console_that_is_killed() {
    let home = mock_home("1 late");
    let mut console = Live::start(&home, &["game.mock"]);
    console.play("tap 1 a\ntap 1 a");
    console.kill(&home);
    assert_eq!(fs::read(folder(&home).join("core/{game}.card")).unwrap(), [2; 2]);
}

#[test]
fn replays_gifs_and_checks_leave_the_game_s_folder_as_it_is() {
    let home = mock_home("1 late clock");
    home.run(&["game.mock", "--record", "a.replay"], SAVE);
    let all = || {
        (
            saved(&home, |name| name.contains('.')),
            fs::read(folder(&home).join("core/{game}.card")).unwrap(),
        )
    };
    let before = all();
    for arguments in [&["replay", "a.replay", "--headless"][..], &["check"]] {
        assert!(home.command(arguments).output().unwrap().status.success());
    }
    assert_eq!(all(), before);
    let mut console = Live::start(&home, &["game.mock"]);
    console.play("tap 1 a\nwait 30\nmenu");
    let message = console.choose("Last 10 seconds as a GIF")["message"].to_string();
    assert!(message.contains(".gif"), "{message}");
    console.quit();
    assert_eq!(all().1, [2; 2]);
}

#[test]
fn continue_and_a_plain_load_change_nothing_and_say_nothing_in_any_core() {
    let mock = mock_home("1 outside");
    for id in ["game.mock", "game.nes", "game.gb", "game.gba", "game.sfc", "game.pce"] {
        let own = Home::new();
        let home = if id == "game.mock" { &mock } else { &own };
        if id != "game.mock" {
            home.write(&format!("roms/{id}"), rom(&id[5..]));
        }
        home.run(&[id], "wait 20\npress 1 a\nwait 6\nrelease 1 a\nwait 130\nsave 1");
        let before = (latest(home), earlier(home));
        for script in ["wait 70", "load 1"] {
            assert!(home.run(&[id, "--resume"], script)["message"].is_null(), "{id}");
            assert!((latest(home), earlier(home)) == before, "{id}: {script}");
        }
    }
}

#[test]
fn after_a_power_cut_the_newer_save_wins_and_where_you_left_off_stays_within_reach() {
    let home = mock_home("1");
    home.run(&["game.mock"], SAVE);
    let suspended = fs::read(folder(&home).join("resume.save")).unwrap();
    home.run(&["game.mock", "--resume"], &format!("{WAKE}{SAVE}"));
    fs::write(folder(&home).join("resume.save"), suspended).unwrap();

    let mut console = Live::start(&home, &["game.mock", "--resume"]);
    assert!(console.play("wait 70")["message"].to_string().contains("newer"));
    assert_eq!(latest(&home)[0], 2);
    open_earlier_saves(&mut console);
    assert_eq!(console.play("tap 1 a")["screen"], "game");
    console.quit();
    assert_eq!((latest(&home)[0], earlier(&home)[0][0]), (1, 2));
}

#[test]
fn an_earlier_save_is_restored_from_the_couch_and_that_can_be_undone() {
    let home = mock_home("1 card");
    let mut console = Live::start(&home, &["game.mock"]);
    console.play(&"tap 1 a\nwait 250\n".repeat(3));
    open_earlier_saves(&mut console);
    console.choose("Save 2");
    assert!(count_is(&home, 1));
    assert_eq!(fs::read(folder(&home).join("core/{game}.card")).unwrap(), [1; 2]);
    console.play("menu");
    console.choose("Save and load");
    console.play("tap 1 y");
    assert!(count_is(&home, 3));
    console.play("tap 1 y");
    console.quit();
    assert_eq!(latest(&home)[0], 1);
    assert!(earlier(&home).iter().any(|version| version[0] == 3));
}

#[test]
fn a_hundred_rewinds_leave_twenty_versions_and_the_one_that_a_load_replaced() {
    let home = mock_home("1");
    let rewinds =
        (1..=100).map(|taps| format!("{}wait 70\nrewind 999\nwait 70\n", "tap 1 a\n".repeat(taps)));
    let script = format!(
        "save 1\n{}wait 70\nload 1\n{}",
        "tap 1 a\n".repeat(200),
        String::from_iter(rewinds)
    );
    home.run(&["game.mock"], &script);
    assert_eq!(earlier(&home).len(), 20);
    assert!(earlier(&home).iter().any(|version| version[0] == 200));
}

#[test]
fn an_emptied_save_gives_way_to_the_last_good_one_and_the_player_is_told() {
    let home = mock_home("1");
    home.run(&["game.mock"], &SAVE.repeat(3));
    fs::write(folder(&home).join("battery.srm"), "").unwrap();
    assert!(home.run(&["game.mock"], "tap 1 a")["message"].to_string().contains("last good"));
    assert_eq!(latest(&home)[0], 4);
}

#[test]
fn two_consoles_on_one_home_lose_neither_s_progress() {
    let home = mock_home("1");
    home.run(&["game.mock"], SAVE);
    let mut consoles = [(); 2].map(|()| Live::start(&home, &["game.mock"]));
    consoles[0].play("");
    consoles[1].play(&"tap 1 a\n".repeat(10));
    consoles[0].play(&"tap 1 a\n".repeat(20));
    for console in consoles {
        console.quit();
    }
    let counts = Vec::from_iter(earlier(&home).iter().chain([&latest(&home)]).map(|it| it[0]));
    assert!(counts.contains(&11) && counts.contains(&21), "{counts:?}");
}

#[test]
fn a_core_that_refuses_states_at_first_is_played_recorded_and_rewound() {
    let home = mock_home("1 shy");
    let script = "rewind 5\nsave 1\ntap 1 a\nwait 60\ntap 1 a\nwait 9\nrewind 12\nscreenshot a.png";
    assert_eq!(home.run(&["game.mock", "--record", "a.replay"], script)["screen"], "game");
    assert_eq!(battery(&home)[0], 1);
    let replay = home.command(&["replay", "a.replay", "--headless"]).output().unwrap();
    assert!(replay.status.success() && replay.stderr.is_empty());
}
