//! ROMs in real cores, and a mock core that misbehaves, through the real binary.

#[path = "support/home.rs"]
mod home;
#[path = "support/machines.rs"]
mod machines;

use std::env::consts::DLL_EXTENSION;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::MAIN_SEPARATOR_STR;
use std::process::Child;
use std::time::Duration;

use home::Home;
use machines::{Shot, battery, install_mock, rom, saved, zipped};

const YELLOW: [u8; 3] = [255, 255, 0];
const BLACK: [u8; 3] = [0; 3];
/// A continued game waits for a press.
const WAKE: &str = "tap 1 up";
/// A screenshot has the picture in its middle. This is the corner of the mock core's usual one.
const CORNER: (usize, usize) = (128, 96);
const MIDDLE: (usize, usize) = (160, 120);

fn home_with(ending: &str) -> (Home, String) {
    let home = Home::new();
    let id = format!("game.{ending}");
    home.write(&format!("roms/{id}"), rom(ending));
    (home, id)
}

fn mock_home(rom: &str) -> Home {
    let home = Home::new();
    install_mock(&home, &[]);
    home.write("roms/game.mock", rom);
    home
}

/// How many presses the mock core shows.
fn presses(shot: &Shot) -> usize {
    (CORNER.0..).take_while(|&x| shot.at((x, CORNER.1)) == BLACK).count()
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn every_system_keeps_its_rate_and_shows_a_and_b_and_goes_back_to_a_slot() {
    for (ending, rate) in
        [("nes", 60.0), ("gb", 59.73), ("gba", 59.73), ("sfc", 60.1), ("pce", 59.82)]
    {
        let (home, id) = home_with(ending);
        let script = "wait 20\nscreenshot idle.png\npress 1 a\nwait 4\nscreenshot a.png\nsave 1\n\
                      release 1 a\npress 1 b\nwait 4\nscreenshot b.png\nload 1\nscreenshot back.png";
        let status = home.run(&[&id], script);
        assert!((status["game"]["rate"].as_f64().unwrap() - rate).abs() < 0.01, "{status}");
        let [idle, a, b, back] =
            ["idle", "a", "b", "back"].map(|it| Shot::read(&home, &format!("{it}.png")).at(MIDDLE));
        assert!(idle != a && idle != b && a != b && back == a, "{ending}: {idle:?} {a:?} {b:?}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn a_battery_save_that_was_brought_along_is_used_and_kept() {
    for (ending, size) in [("nes", 8192), ("gb", 8192), ("gba", 32768), ("sfc", 2048)] {
        let (home, id) = home_with(ending);
        home.write("roms/game.srm", vec![40; size]);
        for boots in [41, 42] {
            home.run(&[&id], "wait 20");
            assert_eq!((battery(&home)[0], battery(&home).len()), (boots, size), "{ending}");
        }
        home.run(&[&id, "--resume"], &format!("{WAKE}\nwait 20"));
        assert_eq!(battery(&home)[0], 42, "{ending} booted instead of resuming");
    }
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn every_system_saves_the_last_button_and_continuing_changes_no_byte() {
    for (ending, saved) in [("nes", 0x40), ("gb", 2), ("gba", 2), ("sfc", 0x80), ("pce", 2)] {
        let (home, id) = home_with(ending);
        home.run(&[&id], "wait 20\npress 1 a\nwait 4\nrelease 1 a\nwait 20");
        let before = battery(&home);
        assert_eq!(before[16], saved, "{ending}");
        let status = home.run(&[&id, "--resume"], "wait 1");
        assert!(battery(&home) == before, "{ending}");
        assert!(!status["message"].to_string().contains("battery"), "{ending}: {status}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn four_pads_and_start_and_select_reach_a_nes_game() {
    let (home, id) = home_with("nes");
    home.run(&[&id], "press 1 start\npress 2 select\npress 3 up\npress 4 b\nwait 20");
    assert_eq!(battery(&home)[1..5], [0x10, 0x20, 0x08, 0x80]);
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn two_pads_reach_a_snes_game_by_position() {
    let (home, id) = home_with("sfc");
    home.run(&[&id], "press 1 a\npress 2 x\nwait 20");
    assert_eq!(battery(&home)[1..3], [0x80, 0x40]);
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn a_core_that_ignores_pads_three_and_four_says_so_or_gives_way_to_another() {
    let (home, id) = home_with("sfc");
    let start = |adapter| home::last_status(&home.attempt(&[&id, "--option", adapter], "wait 1"));
    assert!(start("adapter=on")["message"].to_string().contains("ignores pads 3 and 4"));
    install_mock(&home, &[]);
    home.write("cores/mock_libretro.info", "supported_extensions = \"sfc\"");
    fs::create_dir_all(home.path(".config/retroarch")).unwrap();
    fs::rename(home.path("cores"), home.path(".config/retroarch/cores")).unwrap();
    assert_eq!(start("adapter=off")["game"]["core"], "bsnes-mercury");
    assert_eq!(start("adapter=on")["game"]["core"], "Mock");
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn the_reset_button_boots_a_real_machine_again() {
    for ending in ["nes", "gb", "gba", "sfc"] {
        let (home, id) = home_with(ending);
        home.run(&[&id], "wait 30");
        let boots = battery(&home)[0];
        let mut rows = (0..8).map(|row| format!("menu\n{}", "tap 1 down\n".repeat(row)));
        let to_restart = rows.find(|way| home.run(&[&id, "--resume"], way)["cursor"] == "Restart");
        home.run(&[&id, "--resume"], &format!("{}tap 1 a\nwait 30", to_restart.unwrap()));
        assert_eq!(battery(&home)[0], boots.wrapping_add(1), "{ending}");
    }
}

#[test]
fn the_adapter_is_the_core_s_multitap() {
    for (adapter, plugged_in) in [("adapter=off", 0), ("adapter=on", 1)] {
        let home = mock_home("1");
        home.write("roms/game.sfc", "1");
        home.write("config.toml", "[cores]\nsfc = 'mock'");
        home.run(&["game.sfc", "--option", adapter], "tap 1 a");
        assert_eq!(battery(&home)[1], plugged_in);
    }
}

#[test]
fn a_core_without_states_plays_on_from_its_battery_save() {
    let home = mock_home("1");
    install_mock(&home, &["-DSTATE_SIZE=0"]);
    home.run(&["game.mock"], "tap 1 a\nwait 20");
    let rewound = "tap 1 a\nwait 20\npress 1 select\nwait 1\npress 1 l\nwait 20";
    let status = home::last_status(&home.attempt(&["game.mock", "--resume"], rewound));
    assert_eq!((battery(&home)[0], &status["screen"]), (2, &"game".into()));
    assert!(status["message"].to_string().contains("cannot save or rewind"), "{status}");
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn zipped_renamed_and_headed_roms_play_like_plain_ones() {
    let home = Home::new();
    let packed =
        [("doc/readme.txt", &b"hello"[..]), ("__MACOSX/._a.pce", b"x"), ("A.PCE", &rom("pce"))];
    home.write("roms/packed.ZIP", zipped(&packed));
    home.write("roms/Color.GBC", rom("gb"));
    home.write("roms/headed.smc", [vec![0; 512], rom("sfc")].concat());
    for id in ["packed.ZIP", "Color.GBC", "headed.smc"] {
        assert_ne!(Shot::after(&home, &[id], "wait 20").at(MIDDLE), BLACK, "{id}");
    }
}

/// A zip of one file, whose list of contents gives that file another length.
fn claiming(mut zip: Vec<u8>, length: u32) -> Vec<u8> {
    let entry = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    zip[entry + 24..][..4].copy_from_slice(&length.to_le_bytes());
    zip
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn a_bad_rom_is_refused_with_its_cause() {
    let home = Home::new();
    let nes = rom("nes");
    for (name, contents, cause) in [
        ("empty.sfc", vec![], "empty"),
        ("cut.nes", nes[..9000].to_vec(), "truncated"),
        ("cut.gb", rom("gb")[..9000].to_vec(), "truncated"),
        ("cut.pce", vec![1; 9000], "truncated"),
        ("zeros.sfc", vec![0; 1 << 16], "not a SNES ROM"),
        ("zeros.gba", vec![0; 1 << 16], "refused"),
        ("none.zip", zipped(&[("readme.txt", b"hello")]), "no ROM"),
        ("two.zip", zipped(&[("a.nes", &nes), ("b.nes", &nes)]), "several"),
        ("cut.zip", zipped(&[("a.nes", &nes)])[..60].to_vec(), "damaged"),
        ("cut-inside.zip", zipped(&[("a.nes", &nes[..9000])]), "truncated"),
        ("bomb.zip", claiming(zipped(&[("a.gba", b"small")]), 513 << 20), "512 MiB"),
    ] {
        home.write(&format!("roms/{name}"), contents);
        let said = home.refusal(name);
        assert!(said.contains(name) && said.contains(cause), "{said}");
    }
    fs::File::create(home.path("roms/huge.gba")).unwrap().set_len(1 << 30).unwrap();
    assert!(home.refusal("huge.gba").contains("512 MiB"));
}

#[test]
fn without_a_core_its_package_or_its_file_is_named() {
    let (home, id) = home_with("gba");
    let output = home.command(&["run", &id]).env("COUCHCADE_CORE_PATH", "").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains(&format!("put mgba_libretro.{DLL_EXTENSION} into cores/")), "{said}");
    assert_eq!(said.contains("install the package libretro-mgba"), cfg!(target_os = "linux"));
}

#[test]
fn the_config_chooses_the_core_and_its_options() {
    let home = mock_home("1");
    home.write("roms/game.nes", "1");
    home.write("config.toml", "[cores]\nnes = 'mock'\n[core_options]\nmock_paper = 'white'");
    assert_eq!(Shot::after(&home, &["game.nes"], "wait 1").at(MIDDLE), [255; 3]);
    home.write("config.toml", "[cores]\nnes = 'mocl'");
    assert!(home.refusal("game.nes").contains("did you mean \"mock\""));
}

#[test]
fn a_core_that_needs_opengl_or_a_bios_or_is_no_core_is_refused_with_that_reason() {
    let home = mock_home("gpu");
    assert!(home.refusal("game.mock").contains("OpenGL"));
    home.write("roms/game.mock", "1");
    home.write(
        "cores/mock_libretro.info",
        "supported_extensions = \"mock\"\nfirmware0_path = \"toy.bin\"",
    );
    assert!(home.refusal("game.mock").contains("BIOS file toy.bin"));
    home.write("system/toy.bin", "");
    assert_eq!(home.run(&["game.mock"], "wait 1")["screen"], "game");
    home.write("config.toml", "[cores]\nmock = 'system/toy.bin'");
    assert!(home.refusal("game.mock").contains("cannot be loaded"));
}

#[test]
fn one_of_several_bios_files_is_enough_and_without_any_all_are_named() {
    let home = mock_home("1");
    home.write(
        "cores/mock_libretro.info",
        "supported_extensions = \"mock\"\nfirmware0_path = \"jp.bin\"\nfirmware1_path = \"eu.bin\"",
    );
    let said = home.refusal("game.mock");
    assert!(
        said.contains("jp.bin or eu.bin in ")
            && said.contains(&"/system/".replace('/', MAIN_SEPARATOR_STR)),
        "{said}"
    );
    home.write("system/eu.bin", "");
    assert_eq!(home.run(&["game.mock"], "wait 1")["screen"], "game");
    home.write("roms/game.mock", "1 refuse");
    assert!(home.refusal("game.mock").contains("may need the BIOS file jp.bin in "));
    home.write("roms/game.mock", "gpu");
    assert!(!home.refusal("game.mock").contains("BIOS"));
}

#[test]
fn a_core_may_log_and_its_last_error_says_why_it_refused_a_rom() {
    assert_eq!(mock_home("1 log").run(&["game.mock"], "wait 1")["screen"], "game");
    let said = mock_home("1 refuse").refusal("game.mock");
    assert!(said.trim_end().ends_with("refused this ROM: Mapper 99 is unknown"), "{said}");
}

#[test]
fn a_core_s_message_is_shown_and_a_game_that_ends_itself_returns_to_the_shelf() {
    assert_eq!(mock_home("1 talk").run(&["game.mock"], "wait 2")["message"], "No disk");
    assert_eq!(mock_home("1 quit").run(&["game.mock"], "tap 1 a\nwait 2")["screen"], "shelf");
}

#[test]
fn an_option_value_that_the_core_never_offered_is_named_and_not_passed_on() {
    let home = mock_home("1");
    home.write("config.toml", "[core_options]\nmock_paper = 'whiet'\nmgba_frameskip = '1'");
    let said = "no value \"whiet\", did you mean \"white\"?";
    let status = home.run(&["game.mock"], "wait 1\nscreenshot shot.png");
    assert!(status["message"].as_str().unwrap().ends_with(said), "{status}");
    assert_eq!(Shot::read(&home, "shot.png").at(MIDDLE), YELLOW);
    let checked = home.command(&["check", "roms/game.mock"]).output().unwrap().stdout;
    let checked = String::from_utf8_lossy(&checked);
    assert!(checked.contains(said) && !checked.contains("mgba"), "{checked}");
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn a_good_core_wins_over_an_earlier_folder_but_a_suspended_game_goes_on_in_its_own() {
    let home = mock_home("1");
    home.write("roms/game.nes", rom("nes"));
    home.write("cores/mock_libretro.info", "supported_extensions = \"nes\"");
    let core = |arguments: &[&str]| home.run(arguments, "wait 5")["game"]["core"].clone();
    assert_eq!(core(&["game.nes"]), "Mock");
    fs::create_dir_all(home.path(".config/retroarch")).unwrap();
    fs::rename(home.path("cores"), home.path(".config/retroarch/cores")).unwrap();
    assert_eq!(core(&["game.nes", "--resume"]), "Mock");
    assert_eq!(core(&["game.nes"]), "Nestopia");
}

#[test]
fn every_pixel_format_and_a_changing_size_and_a_repeated_frame_are_shown() {
    let home = mock_home("");
    for format in ["0", "1", "2"] {
        home.write("roms/game.mock", format);
        let script = "tap 1 a\nscreenshot small.png\npress 1 l\nwait 1\npress 1 r\nwait 1";
        let large = Shot::after(&home, &["game.mock"], script);
        let small = Shot::read(&home, "small.png");
        assert_eq!(
            (presses(&small), small.at((191, 143)), small.at((192, 144))),
            (1, YELLOW, BLACK)
        );
        assert_eq!([(0, 0), (1, 0), (639, 300)].map(|at| large.at(at)), [BLACK, YELLOW, YELLOW]);
    }
}

#[test]
fn sound_lasts_as_long_as_the_frames_at_the_core_s_own_rate() {
    let home = mock_home("1");
    home.run(&["game.mock", "--wav", "out.wav"], "wait 500");
    let wav = fs::read(home.path("out.wav")).unwrap();
    let samples = wav[44..].as_chunks::<4>().0;
    assert_eq!(samples.len(), 10 * couchcade::SAMPLE_RATE as usize);
    let steady = &samples[samples.len() / 2..];
    assert!(steady[0] != [0; 4] && steady.iter().all(|sample| *sample == steady[0]));
}

#[test]
fn rewind_and_resume_come_to_the_same_picture() {
    let home = mock_home("2");
    let script = "tap 1 a\ntap 1 a\nwait 9\ntap 1 a\nwait 9\nrewind 13";
    assert_eq!(presses(&Shot::after(&home, &["game.mock"], script)), 2);
    assert_eq!(presses(&Shot::after(&home, &["game.mock", "--resume"], WAKE)), 2);
}

#[test]
fn a_replay_plays_to_its_end_and_writes_no_battery_save() {
    let home = mock_home("2");
    let status = home.run(&["game.mock", "--record", "a.replay"], "tap 1 a\nwait 200");
    fs::remove_dir_all(home.path("saves")).unwrap();
    let output = home.command(&["replay", "a.replay", "--headless"]).output().unwrap();
    assert_eq!(home::last_status(&output)["game"], status["game"]);
    assert!(saved(&home, |name| name.ends_with(".srm")).is_empty());
}

#[test]
fn a_renamed_rom_keeps_its_saves_and_its_replays() {
    let home = mock_home("2");
    let status = home.run(&["game.mock", "--record", "a.replay"], "tap 1 a\ntap 1 a\nwait 5");
    fs::rename(home.path("roms/game.mock"), home.path("roms/Tidy.mock")).unwrap();
    assert_eq!(presses(&Shot::after(&home, &["Tidy.mock", "--resume"], WAKE)), 2);
    let output = home.command(&["replay", "a.replay", "--headless"]).output().unwrap();
    assert_eq!(home::last_status(&output)["game"], status["game"]);
}

#[test]
fn loading_an_older_state_keeps_a_copy_of_the_newer_battery_save() {
    let home = mock_home("2");
    home.run(&["game.mock"], "tap 1 a\nsave 1\ntap 1 a\nload 1\nwait 200");
    assert_eq!(battery(&home)[0], 1);
    assert!(saved(&home, |name| name.ends_with(".srm")).iter().any(|copy| copy[0] == 2));
}

#[test]
fn after_a_core_update_the_game_resumes_or_else_boots_from_its_battery_and_says_so() {
    for (update, resumes) in [("-DSAME", true), ("-DSPARE_STATE=9", false), ("-DCHOKES", false)] {
        let home = mock_home("2");
        home.run(&["game.mock"], "tap 1 a\nwait 5");
        install_mock(&home, &["-DVERSION=\"2\"", update]);
        let output = home.attempt(&["game.mock", "--resume"], "status");
        let message = home::last_status(&output)["message"].to_string();
        assert_eq!(message.contains("battery"), !resumes, "{update}: {message}");
        let shot = Shot::after(&home, &["game.mock", "--resume"], &format!("{WAKE}\ntap 1 a"));
        assert_eq!((presses(&shot), battery(&home)[0]), (1 + usize::from(resumes), 2), "{update}");
    }
}

#[test]
fn a_crash_or_a_hang_returns_to_the_shelf_and_spares_the_last_save() {
    for (button, word) in [("x", "crashed"), ("y", "hung")] {
        let home = mock_home("2");
        home.run(&["game.mock"], "tap 1 a\nwait 5");
        let output =
            home.attempt(&["game.mock", "--resume"], &format!("{WAKE}\ntap 1 {button}\nstatus"));
        let status = home::last_status(&output);
        assert_eq!(status["screen"], "shelf");
        assert!(status["message"].to_string().contains(word), "{status}");
        assert_eq!(presses(&Shot::after(&home, &["game.mock", "--resume"], WAKE)), 1);
    }
}

fn has_temporary_folder(home: &Home) -> bool {
    let mut entries = fs::read_dir(home.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    entries.any(|name| name.to_string_lossy().starts_with("couchcade-"))
}

#[test]
fn a_core_is_unloaded_with_a_time_limit_and_no_way_out_leaves_a_temporary_folder() {
    for (rom, script) in [("1 stuck", "wait 1"), ("1 card", "tap 1 x"), ("1 refuse", "wait 1")] {
        let home = mock_home(rom);
        home.attempt(&["game.mock"], script);
        assert_eq!(home.path("hanging").exists(), rom == "1 stuck");
        assert!(!has_temporary_folder(&home), "{rom}");
    }
}

/// Starts the mock game, and returns once `script` has been played. The console stays on.
fn left_running(home: &Home, script: &str) -> Child {
    let mut console = home.command(&["run", "game.mock", "--script", "-"]).spawn().unwrap();
    writeln!(console.stdin.as_ref().unwrap(), "{script}\nstatus").unwrap();
    BufReader::new(console.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    console
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..1000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        holds()
    })
}

#[test]
fn a_battery_save_is_on_disk_two_seconds_of_play_after_it_changed() {
    let home = mock_home("2");
    let mut console = left_running(&home, "wait 7\ntap 1 a\nwait 98");
    let written = eventually(|| saved(&home, |name| name == "battery.srm") == [[1, 0, 0, 0]]);
    console.kill().and_then(|()| console.wait()).unwrap();
    assert!(written);
}

#[cfg(target_os = "linux")]
#[test]
fn a_hung_core_does_not_outlive_a_console_that_is_killed() {
    let home = mock_home("2");
    let mut console = left_running(&home, "wait 1");
    let is_child = |stat: &String| stat.contains(&format!(") S {} ", console.id()));
    let find_child = || {
        let processes = fs::read_dir("/proc").unwrap().flatten().map(|it| it.path().join("stat"));
        processes.into_iter().find(|stat| fs::read_to_string(stat).is_ok_and(|it| is_child(&it)))
    };
    assert!(eventually(|| find_child().is_some()));
    let stat = find_child().unwrap();
    writeln!(console.stdin.as_ref().unwrap(), "tap 1 y").unwrap();
    assert!(eventually(|| home.path("hanging").exists()) && has_temporary_folder(&home));
    console.kill().and_then(|()| console.wait()).unwrap();
    assert!(eventually(|| !fs::read_to_string(&stat).is_ok_and(|it| !it.contains(") Z "))));
    assert!(!has_temporary_folder(&home));
}
