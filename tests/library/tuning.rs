//! A core's options, cheats and patches, from the couch.

use super::home::{Home, last_status};
use super::live::Live;
use super::machines::{Shot, install_core, install_mock, zipped};

const CHEATS: &str = "cheat0_desc = \"Letter\"\r\ncheat0_code = \"A\"\r\ncheat0_enable = true\r\n\
    cheat1_desc = Frozen\r\ncheat1_handler = 1\r\ncheat1_address = 1\r\ncheat1_value = 200\r\n\
    cheat2_desc = Beyond\r\ncheat2_handler = 1\r\ncheat2_address = 2\r\ncheat2_value = 1\r\n";

fn home() -> Home {
    let home = Home::new();
    install_core(&home, "tuned_core.c", &[]);
    home.write("roms/a.mock", "a");
    home.write("roms/b.mock", "b");
    home.write("roms/a.cht", CHEATS);
    home
}

/// The option's value, the sum of the codes, and the byte of memory.
fn shown(shot: &Shot) -> [u8; 3] {
    [159, 160, 161].map(|x| shot.at((x, 120))[2])
}

fn after_start(home: &Home, arguments: &[&str]) -> [u8; 3] {
    shown(&Shot::after(home, arguments, "tap 1 up\nwait 8"))
}

fn now(home: &Home, console: &mut Live) -> [u8; 3] {
    while console.play("")["screen"] != "game" {
        console.send("menu");
    }
    console.play("wait 2\nscreenshot now.png");
    shown(&Shot::read(home, "now.png"))
}

fn open(console: &mut Live, row: &str) {
    console.play("wait 3\nmenu");
    console.choose(row);
}

#[test]
fn an_option_holds_at_once_for_the_game_or_its_system_and_can_be_taken_back() {
    let home = home();
    let mut console = Live::start(&home, &["a.mock"]);
    open(&mut console, "Emulator options");
    console.choose("tuned_tint");
    assert!(console.text().iter().any(|text| text == "Deep"));
    assert_eq!(now(&home, &mut console)[0], 3);
    console.quit();
    assert_eq!(["a.mock", "b.mock"].map(|id| after_start(&home, &[id])[0]), [3, 2]);

    let mut console = Live::start(&home, &["b.mock"]);
    open(&mut console, "Emulator options");
    console.play("tap 1 right\ntap 1 down\ntap 1 down\ntap 1 left");
    console.quit();
    assert_eq!(["a.mock", "b.mock"].map(|id| after_start(&home, &[id])[0]), [3, 1]);

    let mut console = Live::start(&home, &["a.mock", "--resume"]);
    open(&mut console, "Emulator options");
    console.play("tap 1 up\ntap 1 x\nmenu\nmenu\nmenu\ntap 1 up");
    assert_eq!(now(&home, &mut console)[0], 1);
}

#[test]
fn a_suspended_game_outlasts_an_option_that_shapes_its_states() {
    let home = home();
    let mut console = Live::start(&home, &["a.mock"]);
    console.play("wait 50");
    open(&mut console, "Emulator options");
    console.play("tap 1 down\ntap 1 right");
    console.choose("tuned_hum");
    let played = now(&home, &mut console)[2];
    console.quit();
    let continued = [(); 2].map(|()| after_start(&home, &["a.mock", "--resume"])[2]);
    assert!(played < continued[0] && continued[0] < continued[1], "{played} {continued:?}");
}

#[test]
fn options_bear_the_cores_own_labels_in_the_players_language() {
    let home = home();
    let mut console = Live::start(&home, &["a.mock", "--lang", "de"]);
    open(&mut console, "Emulator options");
    let first = console.text();
    console.play("tap 1 down\ntap 1 right");
    let texts = [first, console.text()].concat();
    for label in ["Video", "Ton", "Schlicht", "Allgemein", "Hum", "Aus"] {
        assert!(texts.iter().any(|text| text == label), "{label} is not in {texts:?}");
    }
}

#[test]
fn cheats_are_off_until_switched_outlast_a_load_and_are_part_of_a_recording() {
    let home = home();
    let mut console = Live::start(&home, &["a.mock", "--record", "a.replay"]);
    assert_eq!(now(&home, &mut console), [2, 0, 1]);
    console.play("save 1");
    open(&mut console, "Cheats");
    for cheat in ["Letter", "Frozen", "Beyond"] {
        console.choose(cheat);
    }
    assert_eq!(now(&home, &mut console), [2, b'A', 200]);
    console.play("load 1");
    assert_eq!(now(&home, &mut console), [2, b'A', 200]);
    console.quit();
    assert_eq!(after_start(&home, &["a.mock"]), [2, b'A', 200]);

    std::fs::remove_file(home.path("roms/a.cht")).unwrap();
    let mut console = Live::start(&home, &["a.mock"]);
    open(&mut console, "Cheats");
    console.play("tap 1 x");
    assert_eq!(now(&home, &mut console)[1], 0);
    console.quit();
    let replay = ["replay", "a.replay", "--headless", "--screenshot", "replay.png"];
    assert_eq!(last_status(&home.command(&replay).output().unwrap())["cartridge"], "a.mock");
    assert_eq!(shown(&Shot::read(&home, "replay.png")), [2, b'A', 200]);
}

#[test]
fn the_shelf_can_take_back_what_keeps_a_game_from_starting() {
    let home = home();
    let mut console = Live::start(&home, &["a.mock"]);
    open(&mut console, "Cheats");
    console.play("tap 1 a\nmenu\ntap 1 x\ntap 1 x");
    console.choose("Untune");
    console.quit();
    assert_eq!(after_start(&home, &["a.mock"])[1], 0);
}

#[test]
fn no_page_of_the_pause_menu_has_over_eight_rows_and_cheats_show_only_with_a_file() {
    let home = home();
    for (id, has_cheats) in [("a.mock", true), ("b.mock", false), ("pong", false)] {
        let mut console = Live::start(&home, &[id]);
        console.play("menu");
        let first = console.rows();
        console.choose("More");
        let rest = console.rows();
        assert!(first.len() <= 8 && rest.len() <= 8, "{first:?} {rest:?}");
        assert_eq!(first.contains(&"Cheats".into()), has_cheats);
    }
}

#[test]
fn a_patch_is_applied_in_memory_also_to_an_archive_and_a_wrong_one_is_refused() {
    let home = Home::new();
    install_mock(&home, &[]);
    // It adds the word that makes the core end itself on a press.
    let patch = b"PATCH\0\0\x02\0\x04quitEOF";
    home.write("roms/bare.mock", "1 ");
    home.write("roms/bare.IPS", patch);
    home.write("roms/packed.zip", zipped(&[("inner.mock", b"1 ")]));
    home.write("roms/packed.ips", patch);
    for id in ["bare.mock", "packed.zip"] {
        assert!(home.run(&[id], "wait 1")["message"].as_str().unwrap().starts_with("Patched with"));
        assert_eq!(home.run(&[id], "tap 1 a")["screen"], "shelf");
    }
    assert_eq!(std::fs::read(home.path("roms/bare.mock")).unwrap(), b"1 ");

    let body = b"BPS1\x82\x82\x80\x84\x78\x56\x34\x12\0\0\0\0";
    home.write("roms/bare.bps", [&body[..], &crc32fast::hash(body).to_le_bytes()].concat());
    let said = home.refusal("bare.mock");
    assert!(
        said.contains("bare.bps: the patch is for another version") && said.contains("12345678")
    );
}
