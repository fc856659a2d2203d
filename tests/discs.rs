//! Discs and arcade sets in the mock core, through the real binary.

#[path = "support/home.rs"]
mod home;
#[expect(dead_code, reason = "no real core runs here")]
#[path = "support/machines.rs"]
mod machines;

use std::fs;

use home::Home;
use machines::{Shot, install_mock, zipped};

const FIRST_DRIVE: &str = "-DDRIVE=13";
const SECOND_DRIVE: &str = "-DDRIVE=58";
/// Takes the disc that the list offers first.
const NEXT_DISC: &str = "menu\ntap 1 down\ntap 1 a\ntap 1 a";
/// Long enough for the drive to close and the notice to go.
const SETTLE: &str = "wait 400";
const SAGA: &str = "psx/Saga (Disc 1).chd";

fn home_with_core(defines: &[&str], endings: &str, system: &str) -> Home {
    let home = Home::new();
    install_mock(&home, &[&["-DBY_PATH=1"], defines].concat());
    let info = format!("supported_extensions = \"{endings}\"\nsystemid = \"{system}\"");
    home.write("cores/mock_libretro.info", info);
    home
}

fn saga(defines: &[&str], endings: &str) -> Home {
    let home = home_with_core(defines, endings, "playstation");
    for disc in ["1", "2", "3"] {
        home.write(&format!("roms/psx/Saga (Disc {disc}).chd"), disc);
    }
    home
}

/// The disc that the mock core reads, or 0 while its drive is open.
fn disc_in(shot: &Shot) -> usize {
    (128..).take_while(|&x| shot.at((x, 98)) == [0; 3]).count()
}

fn loaded(home: &Home) -> String {
    fs::read_to_string(home.path("loaded")).unwrap().replace(std::path::MAIN_SEPARATOR, "/")
}

#[test]
fn the_pause_menu_changes_discs_in_either_interface_with_a_list_or_without() {
    for (drive, endings, id, given) in [
        (FIRST_DRIVE, "chd|m3u", "psx/Saga.m3u", "/roms/psx/Saga.m3u"),
        (SECOND_DRIVE, "chd", "psx/Saga.m3u", "/roms/psx/Saga (Disc 1).chd"),
        (SECOND_DRIVE, "chd|m3u", SAGA, "/Saga (Disc 1).m3u"),
        (FIRST_DRIVE, "chd", SAGA, "/roms/psx/Saga (Disc 1).chd"),
    ] {
        let home = saga(&[drive], endings);
        if id != SAGA {
            let list = "Saga (Disc 1).chd\r\nSaga (Disc 2).chd\r\nSaga (Disc 3).chd\r\n";
            home.write("roms/psx/Saga.m3u", list);
        }
        let script = format!(
            "wait 5\nscreenshot 0.png\n{NEXT_DISC}\nwait 30\nscreenshot 1.png\n{SETTLE}\nscreenshot 2.png"
        );
        let game = &home.run(&[id], &script)["game"];
        let seen = ["0.png", "1.png", "2.png"].map(|name| disc_in(&Shot::read(&home, name)));
        assert_eq!(seen, [1, 0, 2], "{endings} {id}");
        assert_eq!([&game["disc"], &game["discs"]], [2, 3]);
        assert!(loaded(&home).ends_with(given), "{}", loaded(&home));
    }
}

#[test]
fn a_list_from_windows_and_zipped_discs_play_too() {
    let home = saga(&[FIRST_DRIVE], "chd|m3u");
    home.write(
        "roms/Saga.m3u",
        "\u{feff}#EXTM3U\r\npsx\\saga (disc 1).CHD\r\npsx\\Saga (Disc 3).chd",
    );
    home.write("roms/psx/Tale CD1.zip", zipped(&[("tale.chd", b"4")]));
    home.write("roms/psx/Tale CD2.zip", zipped(&[("tale.chd", b"5")]));
    for (id, second) in [("Saga.m3u", 3), ("psx/Tale CD1.zip", 5)] {
        assert_eq!(disc_in(&Shot::after(&home, &[id], &format!("{NEXT_DISC}\n{SETTLE}"))), second);
    }
}

#[test]
fn a_game_of_one_disc_has_no_row_for_discs() {
    let home = saga(&[FIRST_DRIVE], "chd|m3u");
    home.write("roms/psx/Solo.chd", "1");
    let second_row = |id| home.run(&[id], "menu\ntap 1 down")["cursor"].clone();
    assert_eq!([second_row("psx/Solo.chd"), second_row(SAGA)], ["Swap cartridge", "Change disc"]);
}

#[test]
fn slots_rewinding_and_continuing_keep_the_right_disc() {
    let home = saga(&[SECOND_DRIVE], "chd|m3u");
    let after = |arguments: &[&str], script: &str| {
        disc_in(&Shot::after(&home, arguments, &format!("{script}\n{SETTLE}")))
    };
    assert_eq!(after(&[SAGA], &format!("wait 9\nsave 1\n{NEXT_DISC}\n{SETTLE}\nload 1")), 1);
    assert_eq!(after(&[SAGA], &format!("wait 60\n{NEXT_DISC}\nwait 100\nrewind 130")), 1);
    assert_eq!(after(&[SAGA], &format!("wait 60\n{NEXT_DISC}\nwait 100\nrewind 50")), 2);
    // This one is suspended while the drive is still open.
    home.run(&[SAGA], &format!("{NEXT_DISC}\n{NEXT_DISC}"));
    assert_eq!(after(&[SAGA, "--resume"], "tap 1 up"), 3);
    assert_eq!(after(&[SAGA, "--resume"], "load 1"), 1);
}

#[test]
fn a_replay_changes_discs_where_the_player_did() {
    let home = saga(&[FIRST_DRIVE], "chd");
    home.run(&[SAGA, "--record", "a.replay"], &format!("wait 20\n{NEXT_DISC}\nwait 100"));
    let output = home.command(&["replay", "a.replay", "--headless"]).output().unwrap();
    assert_eq!(home::last_status(&output)["game"]["disc"], 2);
}

#[test]
fn a_save_whose_disc_is_gone_is_refused_by_that_disc_s_number() {
    let home = saga(&[FIRST_DRIVE], "chd");
    home.run(&[SAGA], &format!("{NEXT_DISC}\n{NEXT_DISC}\n{SETTLE}\nsave 1"));
    fs::remove_file(home.path("roms/psx/Saga (Disc 3).chd")).unwrap();
    let output = home.attempt(&[SAGA], "wait 5\nload 1\nstatus");
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(said.contains("needs disc 3"), "{said}");
}

#[test]
fn a_core_without_a_drive_plays_the_first_disc_and_says_so() {
    let status = saga(&[], "chd").run(&[SAGA, "--lang", "de"], "wait 1");
    assert!(status["message"].to_string().contains("nicht zu den anderen CDs"), "{status}");
}

#[test]
fn a_disc_of_700_mib_starts_and_continues_under_another_name() {
    let home = home_with_core(&[], "chd", "playstation");
    home.write("roms/psx/Big.chd", "MComprHD");
    let disc = fs::File::options().write(true).open(home.path("roms/psx/Big.chd")).unwrap();
    disc.set_len(700 << 20).unwrap();
    home.run(&["psx/Big.chd"], "tap 1 a\nwait 5");
    fs::rename(home.path("roms/psx/Big.chd"), home.path("roms/psx/Large.chd")).unwrap();
    let shot = Shot::after(&home, &["psx/Large.chd", "--resume"], "tap 1 up");
    assert_eq!(shot.at((128, 96)), [0; 3], "the press before is still there");
}

#[test]
fn a_disc_without_its_track_names_that_track() {
    let home = home_with_core(&[], "cue", "playstation");
    home.write("roms/psx/Saga.cue", "FILE \"Saga (Track 1).bin\" BINARY");
    assert!(home.refusal("psx/Saga.cue").contains("needs the file Saga (Track 1).bin"));
}

#[test]
fn an_arcade_set_reaches_its_core_unopened_and_under_its_own_name() {
    let home = home_with_core(&[], "zip|7z", "fb_alpha");
    home.write("roms/mame/blocks.zip", zipped(&[("blk.1a", &[0; 2048]), ("blk.bin", &[0; 2048])]));
    assert_eq!(home.run(&["mame/blocks.zip"], "wait 1")["game"]["system"], "Arcade");
    assert!(loaded(&home).ends_with("/roms/mame/blocks.zip"));
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn run_ahead_follows_a_change_of_discs() {
    let frames: String = (0..8).map(|n| format!("screenshot {n}.png\nwait 1\n")).collect();
    let [off, on] = ["'off'", "2"].map(|setting| {
        let home = saga(&[FIRST_DRIVE], "chd|m3u");
        home.write("config.toml", format!("[emulation]\nrun_ahead = {setting}"));
        home.run(&[SAGA], &format!("wait 20\n{NEXT_DISC}\nwait 85\n{frames}"));
        (0..8).position(|n| disc_in(&Shot::read(&home, &format!("{n}.png"))) == 2).unwrap()
    });
    assert_eq!(on + 2, off);
}
