//! What reaches an emulated machine from real devices, and what comes back.

use std::path::Path;
use std::process::Command;

use super::*;
use crate::cartridge::{Click, Point, Spot, Vibration};
use crate::config::Key;
use crate::config::PadControl::{L1, L2, L3, LeftStick, Mode, R1, R2, R3, RightStick};
use crate::controls::{Family, Hardware};
use crate::store::replay;

const LEFT: PadControl = DPad(Direction::Left);
const OWN_MENU_BUTTON: &str = "[hotkeys]\nmenu = 'Mode'";
const FULL: i16 = 127 << 8;

/// What the mock core reports with the habit `report`, in its order.
#[derive(Debug, Default, PartialEq)]
struct Seen {
    buttons: u16,
    sticks: [i16; 4],
    stylus: [i16; 3],
    frames: i16,
    presses: i16,
    devices: [i16; 2],
}

/// Plays a ROM for `system` in the mock core, with the first pad in its seat.
fn playing(system: &str, habits: &str, config: &str) -> TestConsole {
    playing_with(system, habits, config, &Options::default())
}

fn playing_with(system: &str, habits: &str, config: &str, options: &Options) -> TestConsole {
    let home = TempDir::new().unwrap();
    let path = |name: &str| home.path().join(name);
    let rom = format!("roms/{system}/game.mock");
    fs::create_dir_all(path(&rom).parent().unwrap()).unwrap();
    fs::create_dir(path("cores")).unwrap();
    fs::write(path(&rom), format!("1 report {habits}")).unwrap();
    let info = format!(
        "supported_extensions = \"mock\"\nsystemid = \"{system}\"\nsystemname = \"{system}\""
    );
    fs::write(path("cores/mock_libretro.info"), info).unwrap();
    fs::write(path("config.toml"), config).unwrap();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/machines/mock_core.c");
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o"]).arg(path("cores/mock_libretro.so")).arg(source);
    assert!(compiler.status().unwrap().success());
    let rom = path(&rom);
    let mut couch = TestConsole::at(home, crate::built_in());
    couch.tap(0, &[East]);
    let entry = couch.commands().find(rom.to_str().unwrap()).unwrap();
    couch.commands().start(&entry, options).unwrap();
    couch.wait(30);
    couch
}

fn seen(couch: &mut TestConsole) -> Seen {
    let game = couch.console.parts.runner_mut().deck_mut().game_mut().unwrap();
    let bytes = game.session_mut().battery().unwrap().clock;
    let numbers: Vec<i16> = bytes.as_chunks().0.iter().map(|&it| i16::from_ne_bytes(it)).collect();
    Seen {
        buttons: numbers[0].cast_unsigned(),
        sticks: numbers[1..5].try_into().unwrap(),
        stylus: numbers[5..8].try_into().unwrap(),
        frames: numbers[8],
        presses: numbers[9],
        devices: numbers[10..12].try_into().unwrap(),
    }
}

fn hold(couch: &mut TestConsole, controls: &[PadControl], amount: f32) {
    for &control in controls {
        couch.push(0, control, amount);
    }
}

/// What the core sees while the first pad holds `controls`.
fn seen_with(couch: &mut TestConsole, controls: &[PadControl]) -> Seen {
    hold(couch, controls, 1.0);
    let seen = seen(couch);
    hold(couch, controls, 0.0);
    seen
}

fn key(couch: &mut TestConsole, name: &str, down: bool) {
    couch.send(Event::Key { key: Key::named(name).unwrap(), down });
}

fn tap_key(couch: &mut TestConsole, name: &str) {
    key(couch, name, true);
    key(couch, name, false);
}

/// By how many frames the game moves on in ten ticks.
fn pace(couch: &mut TestConsole) -> i16 {
    let before = seen(couch).frames;
    couch.wait(10);
    seen(couch).frames - before
}

fn text(couch: &TestConsole) -> String {
    let transcript = couch.console.transcript();
    assert_eq!(transcript.flaws(), [""; 0]);
    transcript.strings().join("|")
}

#[test]
fn triggers_and_sticks_reach_a_game_that_needs_them_and_no_hotkey_takes_them() {
    let mut couch = playing("psx", "", "");
    assert_eq!(seen_with(&mut couch, &[L2, R2, L3, R3]).buttons, 0xF000);
    couch.push(0, RightStick(Direction::Up), 0.625);
    let leaning = seen_with(&mut couch, &[LeftStick(Direction::Right)]);
    assert_eq!((leaning.buttons, leaning.sticks), (0, [FULL, 0, 0, -64 << 8]));
    hold(&mut couch, &[L2, R2, Select], 1.0);
    assert_eq!((pace(&mut couch), seen(&mut couch).buttons), (10, 0x3004));
    let hints = text(&couch);
    assert!(hints.contains("SELECT|L1|Rewind") && !hints.contains("Fast-forward"), "{hints}");
}

#[test]
fn the_keyboard_has_them_too_and_the_config_moves_them() {
    let config = "[gamepad]\nr2 = 'L3'\nright_stick_left = 'East'\n[keyboard.player1]\nl3 = 'T'";
    let mut couch = playing("psx", "", config);
    assert_eq!(couch.message(), "");
    let moved = seen_with(&mut couch, &[L3, East]);
    assert_eq!((moved.buttons, moved.sticks), (1 << 13, [0, 0, -FULL, 0]));
    for name in ["1", "T", "H"] {
        key(&mut couch, name, true);
    }
    let typed = seen(&mut couch);
    assert_eq!((typed.buttons, typed.sticks), (1 << 12 | 1 << 14, [0, 0, 0, FULL]));
}

#[test]
fn where_the_real_pad_has_no_extras_the_hotkeys_and_the_second_dpad_stay() {
    for (system, habits) in [("nes", ""), ("toy", "described")] {
        let mut couch = playing(system, habits, "");
        assert_eq!(
            seen_with(&mut couch, &[L3, LeftStick(Direction::Up)]).buttons,
            1 << 14 | 1 << 4
        );
        couch.push(0, L2, 1.0);
        assert!(pace(&mut couch) < 0, "{system}");
    }
    let mut couch = playing("nes", "", "[gamepad]\nl2 = 'L2'");
    assert_eq!(seen_with(&mut couch, &[L2]).buttons, 1 << 12);
}

#[test]
fn a_trigger_that_a_config_has_given_to_a_button_neither_hastens_nor_saves() {
    for (binding, held) in [("R2", &[Select, R2][..]), ("R2+South", &[Select, R2, South])] {
        let mut couch = playing("nes", "", &format!("[gamepad]\ny = '{binding}'"));
        hold(&mut couch, held, 1.0);
        assert_eq!((pace(&mut couch), couch.message().as_str()), (10, ""));
        assert_eq!(seen(&mut couch).buttons & 0xFFF, 1 << 2 | 1 << 9, "{binding}");
    }
}

#[test]
fn a_playstation_has_a_dualshock_unless_the_player_wants_the_plain_pad() {
    let mut couch = playing("psx", "sony", "");
    assert_eq!((seen(&mut couch).devices, couch.message().as_str()), ([517; 2], ""));
    let mut couch = playing_with("psx", "sony", "", &Options::default().with("sticks", "off"));
    let steered = seen_with(&mut couch, &[LeftStick(Direction::Up)]);
    assert_eq!((steered.devices, steered.buttons), ([1; 2], 1 << 4));
}

#[test]
fn a_mega_drive_takes_either_adapter() {
    for (adapter, devices) in [("off", [1, 1]), ("on", [1537, 1]), ("ea", [1025, 1025])] {
        let options = Options::default().with("adapter", adapter);
        assert_eq!(seen(&mut playing_with("megadrive", "sega", "", &options)).devices, devices);
    }
}

#[test]
fn opposite_directions_cancel_also_from_two_devices() {
    let mut couch = playing("gb", "", "");
    assert_eq!(seen_with(&mut couch, &[LEFT, RIGHT, UP]).buttons, 1 << 4);
    key(&mut couch, "Down", true);
    assert_eq!(seen_with(&mut couch, &[UP, LEFT]).buttons, 1 << 6);
}

#[test]
fn the_mouse_is_the_stylus_of_a_game_that_has_one() {
    let mut couch = playing("nds", "", "");
    couch.send(Event::PointerMoved(Some(Point::new(160, 239))));
    assert_eq!(seen(&mut couch).stylus, [102, 32630, 0]);
    couch.send(Event::PointerInPicture(Some(Spot { x: -5, y: 9000 })));
    couch.send(Event::PointerDown(Click::Left));
    assert_eq!(seen(&mut couch).stylus, [-5, 9000, 1]);
    couch.send(Event::PointerMoved(None));
    assert_eq!(seen(&mut couch).stylus, [0; 3]);
}

#[test]
fn a_motor_runs_while_the_core_says_so_and_never_in_a_pause() {
    let shake = |strong| [Request::Vibrate(PadId(0), Vibration { strong, weak: 0 })];
    let mut couch = playing("psx", "", "");
    couch.push(0, South, 1.0);
    couch.wait(5);
    assert_eq!(couch.console.requests(), shake(40_000));
    couch.tap(0, &[Mode]);
    assert_eq!(couch.console.requests(), shake(0));
    let mut couch = playing("psx", "", "[gamepad]\nrumble = false");
    couch.push(0, South, 1.0);
    assert_eq!(couch.console.requests(), []);
}

#[test]
fn once_the_menu_has_a_button_the_games_chords_get_through_until_three_seconds() {
    let mut couch = playing("nes", "", OWN_MENU_BUTTON);
    assert!(text(&couch).contains("HOME|Menu"));
    hold(&mut couch, &[Select, L1, R1, Start, South, East], 1.0);
    couch.wait(170);
    assert_eq!((couch.screen().as_str(), seen(&mut couch).buttons), ("game", 0xD0D));
    couch.wait(10);
    assert_eq!(couch.screen(), "pause");
    couch.wait(180);
    assert!(couch.message().starts_with("The default controls are on"));
}

#[test]
fn select_with_start_stays_ours_by_default_and_on_a_pad_that_lacks_the_menus_button() {
    for (config, has_home) in [("", true), (OWN_MENU_BUTTON, false)] {
        let mut couch = playing("nes", "", config);
        let controls = PadControl::all().filter(|&control| has_home || control != Mode);
        let hardware = Hardware::new(Family::Other, controls.collect());
        couch.send(Event::PadConnected {
            pad: PadId(0),
            model: "Pad".into(),
            known: true,
            hardware,
        });
        hold(&mut couch, &[Select, Start], 1.0);
        assert_eq!(couch.screen(), "pause");
    }
}

#[test]
fn the_menus_own_button_takes_the_place_of_select_in_the_other_hotkeys() {
    let mut couch = playing("psx", "", OWN_MENU_BUTTON);
    hold(&mut couch, &[Mode, L1], 1.0);
    assert!(pace(&mut couch) < 0);
    couch.wait(200);
    assert_eq!((couch.screen().as_str(), couch.message().as_str()), ("game", ""));
    hold(&mut couch, &[Mode, L1], 0.0);
    seen_with(&mut couch, &[Mode, R2]);
    assert_eq!((couch.screen().as_str(), couch.message().as_str()), ("game", "Saved in slot 1"));
}

#[test]
fn fast_forward_is_held_or_toggled_and_sounds_as_long_as_a_tick() {
    let mut couch = playing("nes", "", "");
    couch.push(0, R2, 1.0);
    assert_eq!((pace(&mut couch), couch.console.samples().len()), (40, 960));
    couch.push(0, R2, 0.0);
    assert_eq!(pace(&mut couch), 10);
    tap_key(&mut couch, "F4");
    assert_eq!(pace(&mut couch), 40);
    assert!(text(&couch).contains("▶▶ F4"));
    couch.console.afford(2);
    assert_eq!(pace(&mut couch), 20);
    tap_key(&mut couch, "F4");
    assert_eq!(pace(&mut couch), 10);
}

#[test]
fn hotkeys_save_and_load_the_slot_last_used_and_either_can_be_undone() {
    let mut couch = playing("nes", "", "");
    let presses_after = |couch: &mut TestConsole, hotkey| {
        tap_key(couch, hotkey);
        seen(couch).presses
    };
    tap_key(&mut couch, "F9");
    assert_eq!(couch.message(), "There is no save to load yet");
    couch.commands().save(3).unwrap();
    tap_key(&mut couch, "F9");
    assert_eq!(couch.message(), "Slot 3 loaded. F8 undoes this");
    couch.tap(0, &[South]);
    assert_eq!(presses_after(&mut couch, "F9"), 0);
    assert_eq!(presses_after(&mut couch, "F8"), 1);
    couch.push(0, East, 1.0);
    seen_with(&mut couch, &[Select, R2]);
    assert_eq!(couch.message(), "Saved in slot 3. SELECT+L3 undoes this");
    assert_eq!(seen(&mut couch).buttons, 1 << 8, "a held button stays held");
    tap_key(&mut couch, "F8");
    assert_eq!(presses_after(&mut couch, "F9"), 0);
}

#[test]
fn reset_is_the_machines_own_and_can_be_rewound_undone_and_replayed() {
    let mut couch = playing("nes", "", "");
    let recording = couch.home.path().join("a.replay");
    couch.commands().record(&recording).unwrap();
    couch.commands().restart().unwrap();
    couch.tap(0, &[South, South]);
    let reset = |couch: &mut TestConsole| {
        couch.tap(0, &[Mode]);
        couch.choose("Restart");
        couch.wait(3);
        seen(couch)
    };
    let after = reset(&mut couch);
    assert!(after.presses == 0 && after.frames > 5, "{after:?}");
    couch.commands().rewind(5).unwrap();
    couch.wait(1);
    assert_eq!(seen(&mut couch).presses, 2);
    reset(&mut couch);
    tap_key(&mut couch, "F8");
    assert_eq!(seen(&mut couch).presses, 2);
    reset(&mut couch);
    couch.tap(0, &[South]);
    couch.console.shut_down().unwrap();
    let steps = replay::open(&fs::read(&recording).unwrap()).unwrap().into_iter();
    let steps: Vec<_> = steps.flat_map(|stretch| stretch.steps().unwrap()).collect();
    assert_eq!(steps.iter().filter(|step| step.input.reset).count(), 3);
}

#[test]
fn controls_offers_the_extras_only_where_they_apply_and_swaps_them() {
    let mut couch = playing("psx", "", "");
    couch.tap(0, &[Mode, North, UP, RIGHT]);
    assert!(text(&couch).contains("Triggers and sticks…"));
    couch.tap(0, &[South, South, R2]);
    assert_eq!(couch.message(), "R2 is already R2. Swap it with L2?");
    couch.tap(0, &[South]);
    couch.confirm_controls(0, South);
    couch.tap(0, &[East, East, East]);
    assert_eq!(couch.config(), "[gamepad.device.Pad]\nl2 = \"R2\"\nr2 = \"L2\"\n");
    assert_eq!(seen_with(&mut couch, &[R2]).buttons, 1 << 12);
    let mut couch = TestConsole::pong_for_two();
    couch.tap(0, &[Mode, North]);
    assert!(!text(&couch).contains("Triggers"));
}

#[test]
fn the_hotkeys_are_listed_and_changed_from_the_couch() {
    let mut couch = playing("psx", "", "");
    couch.tap(0, &[Mode, North, UP, South]);
    assert!(text(&couch).contains("none|Fast-forward|SELECT+R3|Fast-forward on/off"));
    couch.tap(0, &[South, R2]);
    assert_eq!(couch.message(), "The game needs R2. Choose another, or two together");
    couch.tap(0, &[South, Mode]);
    couch.confirm_controls(0, South);
    couch.tap(0, &[DOWN, DOWN, South]);
    seen_with(&mut couch, &[L3, R3]);
    couch.confirm_controls(0, South);
    let config = "[hotkeys]\nmenu = [\"Escape\", \"Mode\"]\nfast_forward = [\"F3\", \"L3+R3\"]\n";
    assert_eq!(couch.config(), config);
    assert!(text(&couch).contains("HOME+L1|Rewind|L3+R3|Fast-forward"));
}
