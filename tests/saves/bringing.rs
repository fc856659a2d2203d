//! Saves from other emulators, and saves that follow their game. A Game Boy test ROM adds one to the
//! first byte of its save at each start.

use std::io::Write;

use super::*;

fn save_of(first: u8) -> Vec<u8> {
    [vec![first], vec![0; 8191]].concat()
}

fn gb_home(name: &str) -> Home {
    let home = Home::new();
    home.write(&format!("roms/{name}"), rom("gb"));
    home
}

/// Plays it, and gives the first byte of its save and the message.
fn boot(home: &Home, id: &str) -> (u8, String) {
    let message = home.run(&[id], "wait 20")["message"].to_string();
    (latest(home)[0], message)
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut file =
        [&b"#RZIPv\x01#"[..], &5000_u32.to_le_bytes(), &(bytes.len() as u64).to_le_bytes()]
            .concat();
    for chunk in bytes.chunks(5000) {
        let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
        encoder.write_all(chunk).unwrap();
        let packed = encoder.finish().unwrap();
        file.extend((packed.len() as u32).to_le_bytes());
        file.extend(packed);
    }
    file
}

#[test]
fn a_save_is_taken_once_from_wherever_other_emulators_leave_it() {
    let with_clock = [save_of(40), vec![1; 48]].concat();
    for (path, file) in [
        ("roms/Game.sav", save_of(40)),
        ("roms/GAME.SRM", compressed(&save_of(40))),
        ("roms/Game.gb.sav", with_clock),
        ("roms/Game.0123456789abcdef0123456789abcdef.sav", save_of(40)),
        ("saves/Game.srm", save_of(40)),
        ("saves/Gambatte/Game.srm", save_of(40)),
        ("saves/gb/Game.srm", save_of(40)),
        ("saves/Nintendo - Game Boy/Game.srm", save_of(40)),
        (".config/retroarch/saves/roms/Gambatte/Game.srm", save_of(40)),
        ("elsewhere/Game.srm", save_of(40)),
    ] {
        let home = gb_home("Game.gb");
        home.write(".config/retroarch/retroarch.cfg", "savefile_directory = \"~/elsewhere\"\n");
        home.write(path, &file);
        let (first, message) = boot(&home, "Game.gb");
        assert!(first == 41 && message.contains("brought along"), "{path}: {first}, {message}");
        assert_eq!(boot(&home, "Game.gb"), (42, "null".into()), "{path}");
        assert_eq!(fs::read(home.path(path)).unwrap(), file);
    }
}

#[test]
fn a_clock_file_comes_along() {
    let home = mock_home("1 clock");
    home.run(&["game.mock"], SAVE);
    let mut clock = fs::read(folder(&home).join("clock.rtc")).unwrap();
    clock[0] = 70;
    home.write("roms/game.RTC", compressed(&clock));
    home.write("roms/game.srm", [50, 0, 0, 0]);
    home.run(&["game.mock", "--resume"], SAVE);
    assert_eq!((latest(&home)[0], fs::read(folder(&home).join("clock.rtc")).unwrap()[0]), (51, 71));
    assert!(earlier(&home).iter().any(|version| version[0] == 1));
}

#[test]
fn a_doubtful_file_replaces_nothing_and_is_named() {
    let state = [&b"RASTATE"[..], &[7; 8185]].concat();
    for (path, file) in [
        ("roms/Game.srm", save_of(40)[..2048].to_vec()),
        ("roms/Game.srm", state),
        ("roms/Game.srm", compressed(&save_of(40))[..40].to_vec()),
        ("saves/Game.srm", save_of(40)),
        ("saves/Snes9x/Game.srm", save_of(40)),
        (".config/retroarch/saves/gb/Game.srm", save_of(40)),
    ] {
        let home = gb_home("Game.gb");
        home.write("roms/nes/Game.nes", rom("nes"));
        let (before, _) = boot(&home, "Game.gb");
        home.write(path, file);
        let (first, message) = boot(&home, "Game.gb");
        assert!(
            first == before.wrapping_add(1) && message.contains("may belong"),
            "{path}: {first}, {message}"
        );
    }
}

#[test]
fn a_file_that_has_lain_there_since_before_the_game_was_played_replaces_nothing() {
    let home = gb_home("Game.gb");
    let (before, _) = boot(&home, "Game.gb");
    home.write("roms/Game.sav", save_of(40));
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_400_000_000);
    fs::File::open(home.path("roms/Game.sav")).unwrap().set_modified(long_ago).unwrap();
    let (first, message) = boot(&home, "Game.gb");
    assert!(
        first == before.wrapping_add(1) && message.contains("may belong"),
        "{first}, {message}"
    );
}

#[test]
fn a_blank_file_is_no_save_and_two_that_fit_need_a_question() {
    for (other, is_taken) in [(vec![0; 8192], true), (save_of(70), false)] {
        let home = gb_home("Game.gb");
        home.write("roms/Game.srm", save_of(40));
        home.write("roms/Game.sav", other);
        let (first, message) = boot(&home, "Game.gb");
        assert_eq!((first == 41, message.contains("may belong")), (is_taken, !is_taken));
    }
}

#[test]
fn what_retroarch_wrote_for_a_game_that_never_saved_does_not_take_the_place_of_continue() {
    let home = Home::new();
    home.write("roms/Game.pce", rom("pce"));
    home.run(&["Game.pce"], "wait 20");
    let fresh = [&b"HUBM\x00\x88\x10\x80"[..], &[0; 2040]].concat();
    home.write(".config/retroarch/saves/Game.srm", fresh);
    assert!(home.run(&["Game.pce", "--resume"], "wait 1")["message"].is_null());
}

#[test]
fn from_the_shelf_it_asks_once_and_what_was_turned_down_stays_within_reach() {
    for is_taken in [true, false] {
        let home = gb_home("Game.gb");
        home.write("roms/nes/Game.nes", rom("nes"));
        let (before, _) = boot(&home, "Game.gb");
        home.write("saves/Game.srm", save_of(40));
        let mut console = Live::start(&home, &[]);
        assert_eq!(console.play("tap 1 a")["screen"], "offer");
        assert_eq!(console.choose(if is_taken { "Save 1" } else { "Keep" })["screen"], "game");
        console.play("wait 20");
        console.quit();
        assert_eq!(latest(&home)[0], if is_taken { 41 } else { before });

        let mut console = Live::start(&home, &[]);
        assert_eq!(console.play("tap 1 a")["screen"], "game");
        console.play("menu");
        console.choose("Save and load");
        console.choose("Earlier saves");
        console.play("tap 1 up\ntap 1 a\nwait 20");
        console.quit();
        assert!(is_taken || latest(&home)[0] == 41);
    }
}

#[test]
fn saves_follow_a_game_into_an_archive_and_out_again() {
    let home = mock_home("1 card");
    home.run(&["game.mock"], &format!("{SAVE}save 1"));
    for (count, from, to, file) in [
        (2, "game.mock", "Other.zip", zipped(&[("inner.mock", b"1 card")])),
        (3, "Other.zip", "Third.mock", b"1 card".to_vec()),
    ] {
        fs::remove_file(home.path(&format!("roms/{from}"))).unwrap();
        home.write(&format!("roms/{to}"), file);
        assert!(home.run(&[to, "--resume"], &format!("{WAKE}{SAVE}"))["message"].is_null());
        assert_eq!(fs::read(folder(&home).join("core/{game}.card")).unwrap(), [count; 2]);
    }
    assert_eq!(home.run(&["Third.mock"], "load 1")["screen"], "game");
}

#[test]
fn a_patched_game_under_the_same_name_goes_on_with_a_copy_of_the_save() {
    let home = mock_home("1");
    home.run(&["game.mock"], &SAVE.repeat(2));
    home.write("roms/game.mock", "1, patched");
    assert!(
        home.run(&["game.mock"], "tap 1 a")["message"]
            .to_string()
            .contains("your save of game.mock")
    );
    assert_eq!(latest(&home)[0], 3);
    home.write("roms/game.mock", "1");
    assert!(home.run(&["game.mock"], "wait 1")["message"].to_string().contains("may belong"));
}

#[test]
fn another_version_never_starts_blank_in_silence() {
    for (played, newer) in [
        ("roms/game.mock", "roms/game (Rev 1).mock"),
        ("roms/game v1.0.mock", "roms/game v1.1.mock"),
        ("outside/game.mock", "outside/game.mock"),
    ] {
        let home = mock_home("1");
        home.write(played, "1");
        home.run(&[&home.path(played).to_string_lossy()], SAVE);
        home.write(newer, "1, newer");
        let status = home.run(&[&home.path(newer).to_string_lossy()], "wait 1");
        assert!(status["message"].to_string().contains("may belong"), "{played}: {status}");
    }
}
