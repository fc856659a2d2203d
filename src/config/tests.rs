use super::*;
use crate::cartridge::{Button, Dice, Seat};

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/samples/configs/{name}.toml", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn mistakes(file: &[u8]) -> Vec<String> {
    Config::read(file).1.iter().map(Mistake::to_string).collect()
}

fn names(mapping: &Mapping, seat: Seat, button: Button) -> Vec<String> {
    mapping[&(seat, button)].iter().map(Chord::to_string).collect()
}

#[test]
fn the_default_file_is_clean_and_binds_all_twelve_buttons_for_two_on_a_keyboard() {
    assert_eq!(Config::read(DEFAULT_FILE.as_bytes()), (Config::built_in().clone(), vec![]));
    let keys = Config::built_in().bindings.keyboard(None);
    assert_eq!(keys.values().filter(|chords| !chords.is_empty()).count(), 24);
}

#[test]
fn encodings_and_letter_case_make_no_difference() {
    let (clean, _) = Config::read(&sample("clean"));
    assert_eq!(names(&clean.bindings.keyboard(None), Seat::ONE, Button::Up), ["T"]);
    assert_eq!(names(&clean.bindings.pad(None, "any", Seat::ONE), Seat::ONE, Button::B), ["South"]);
    for name in ["clean", "bom-crlf", "utf16le", "other-case"] {
        assert_eq!(Config::read(&sample(name)), (clean.clone(), vec![]), "{name}");
    }
}

#[test]
fn each_mistake_is_named_with_its_line_and_a_fix() {
    assert_eq!(
        mistakes(&sample("misspelt-key-name")),
        [r#"line 3: no key "Spcae", did you mean "Space"?"#]
    );
    assert_eq!(
        mistakes(&sample("misspelt-setting")),
        [r#"line 2: no setting "fulscreen", did you mean "fullscreen"?"#]
    );
    assert_eq!(mistakes(&sample("no-quotes")), [r#"line 2: the name needs quotes: up = "T""#]);
    assert_eq!(mistakes(&sample("one-key-twice")), ["lines 2 and 5 both bind T; change one"]);
    assert_eq!(
        mistakes(b"volume = 5\n[vidoe]\ncrt = true\n[audio]\nvolume = 900\n[video]\ncrt = True"),
        [
            r#"line 1: "volume" belongs under [audio]"#,
            r#"line 3: no table "vidoe", did you mean "video"?"#,
            r#"line 5: volume takes a number from 0 to 100, not "900""#,
            "line 7: write crt = true",
        ]
    );
}

#[test]
fn a_misspelt_cartridge_is_a_mistake_but_an_absent_one_is_not() {
    let table = |id: &str| format!("[cartridge.{id}.gamepad]\na = \"East\"\n");
    let file = ["pnog", "Pong", "snake", "'pong.toml'"].map(table).concat();
    let (_, found) = Config::read_for(file.as_bytes(), &["pong".into()]);
    assert_eq!(found, [Mistake::at(2, r#"no cartridge "pnog", did you mean "pong"?"#)]);
}

#[test]
fn what_is_valid_applies_around_a_mistake() {
    let (config, found) = Config::read(
        b"[keyboard.player1]\nup = T\ndown = [\n \"G\",\n]\na = \"Spcae\"\n[audio\nleft = \"H\"",
    );
    let keys = config.bindings.keyboard(None);
    let bound = [Button::Up, Button::Down, Button::A, Button::Left]
        .map(|button| names(&keys, Seat::ONE, button).join(" "));
    assert_eq!((bound, found.len()), (["W", "G", "Space F", "A"].map(String::from), 3));
}

#[test]
fn the_narrower_table_wins_and_takes_the_control_from_the_wider() {
    let file = "[gamepad.player2]\na = \"East\"\n[gamepad.device.\"Odd\"]\nx = \"Axis 3++Button 290\"\n\
        [cartridge.pong.keyboard.player1]\nup = \"Up\"";
    let (Config { bindings, .. }, found) = Config::read(file.as_bytes());
    assert_eq!(found, []);
    let pad = bindings.pad(None, "Odd", Seat::TWO);
    assert_eq!(
        [Button::A, Button::B, Button::X].map(|b| names(&pad, Seat::TWO, b).join(" ")),
        ["East", "", "Axis 3++Button 290"]
    );
    assert!(names(&bindings.keyboard(Some("pong")), Seat::TWO, Button::Up).is_empty());
    assert_eq!(names(&bindings.keyboard(Some("tanks")), Seat::TWO, Button::Up), ["Up"]);
}

#[test]
fn an_edit_changes_only_the_lines_concerned() {
    let file = "\u{feff}# mine\r\n[Audio]\r\nVolume   = 5 # quiet\r\n\r\n[video]\r\ncrt = true\r\n\r\n# end";
    let scope = Scope::new(None, Devices::PadModel("Odd pad".into()));
    let edits = [
        Edit::set("audio", "volume", 70),
        Edit::set("video", "scaling", "fill"),
        Edit::bind(&scope, Button::A, &[Source::Pad(PadControl::Button(290)).into()]),
    ];
    let edited = edits.iter().fold(file.as_bytes().to_vec(), |file, edit| edit.apply(&file));
    let expected = "\u{feff}# mine\r\n[Audio]\r\nVolume   = 70 # quiet\r\n\r\n[video]\r\ncrt = true\r\nscaling = \"fill\"\r\n\r\n\
        # end\r\n\r\n[gamepad.device.\"Odd pad\"]\r\na = \"Button 290\"\r\n";
    assert_eq!(String::from_utf8(edited).unwrap(), expected);
}

#[test]
fn a_reset_restores_the_defaults_in_the_encoding_of_the_file() {
    let file = Edit::bind(&Scope::new(Some("pong"), Devices::Pads), Button::A, &[])
        .apply(&sample("utf16le"));
    let reset = Edit::ResetBindings { keep_models: Vec::new() }.apply(&file);
    assert!(reset.starts_with(b"\xff\xfe[\0"));
    assert_eq!(&Config::read(&reset).0, Config::built_in());
}

#[test]
fn a_scrambled_file_can_still_be_read_and_edited() {
    let mut dice = Dice::new(1);
    for _ in 0..150 {
        let mut file = DEFAULT_FILE.as_bytes().to_vec();
        for _ in 0..30 {
            let at = dice.below(file.len());
            file[at] = *dice.pick(b"[]{}\"'=.,+#\r\n \xc3\xffa1").unwrap();
        }
        let edited = Edit::set("console", "autostart", true).apply(&file);
        Edit::ResetBindings { keep_models: Vec::new() }.apply(&file);
        assert!(Config::read(&edited).0.autostart);
    }
}

#[test]
fn a_pad_model_is_found_in_any_case_and_a_core_option_keeps_its_own() {
    let file =
        "[gamepad.device.'generic usb  gamepad']\na = 'Button 290'\n[core_options]\nMy_Option = 2";
    let (config, mistakes) = Config::read(file.as_bytes());
    assert_eq!(mistakes, []);
    assert!(
        config.bindings.has(&Scope::new(None, Devices::PadModel("Generic USB Gamepad".into())))
    );
    assert_eq!(config.core_options["My_Option"], "2");
}

#[test]
fn inline_tables_and_dotted_keys_are_reset_in_place() {
    let file = b"keyboard.player1 = { up = 'T', a = 'G' }\ncartridge.pong.gamepad.a = 'East'\n";
    let reset = Edit::ResetBindings { keep_models: Vec::new() }.apply(file);
    let expected = "keyboard.player1 = { up = \"W\", a = [\"Space\", \"F\"] }\n";
    assert_eq!(String::from_utf8(reset).unwrap(), expected);
}

#[test]
fn endless_open_lists_and_bindings_are_mistakes_and_what_follows_still_applies() {
    let file =
        ["[gamepad]\n", &"a = [\n".repeat(5000), &"a = 'L3'\n".repeat(2001), "rumble = false"];
    let (config, mistakes) = Config::read(file.concat().as_bytes());
    assert!(!config.rumble);
    assert!(mistakes.last().unwrap().to_string().starts_with("line 7002: only the first 2000"));
}
