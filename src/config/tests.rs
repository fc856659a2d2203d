//! Configs as people write them, read and edited.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::mistake::Mistake;
use super::*;
use crate::cartridge::{Button, CouchSeat};
use crate::language::Language;
use crate::testing::seeded;

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/samples/configs/{name}.toml", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// What follows the file's name.
fn english(mistake: &Mistake) -> String {
    mistake.message("config.toml").english().strip_prefix("config.toml, ").unwrap().into()
}

fn mistakes(file: &[u8]) -> Vec<String> {
    Config::read(file).1.iter().map(english).collect()
}

fn names(mapping: &Mapping, seat: CouchSeat, button: Button) -> Vec<String> {
    mapping[&(seat, button.into())].iter().map(Chord::to_string).collect()
}

#[test]
fn the_default_file_is_clean_and_binds_all_twelve_buttons_for_two_on_a_keyboard() {
    assert_eq!(Config::read(DEFAULT_FILE.as_bytes()), (Config::built_in().clone(), vec![]));
    let keys = Config::built_in().bindings.keyboard(None);
    assert_eq!(keys.values().filter(|chords| !chords.is_empty()).count(), 24);
}

#[test]
fn a_look_is_kept_under_its_system_s_id_by_whatever_name_it_was_written() {
    let file = b"[video]\ncrt = true\n[looks.GameBoy]\nfilter = 'lcd'\n";
    let file = Edit::look(&"gb".into(), "palette", "green").apply(file);
    let file = Edit::look(&"toy".into(), "filter", "plain").apply(&file);
    let written = "filter = 'lcd'\npalette = \"green\"\n\n[looks.toy]\nfilter = \"plain\"\n";
    assert!(String::from_utf8_lossy(&file).ends_with(written));
    let (config, mistakes) = Config::read(&file);
    assert!(mistakes.is_empty() && config.look(&"gb".into()).palette == Palette::Green);
    let filters = ["gb", "toy", "nes"].map(|system| config.filter(Some(&system.into())));
    assert_eq!(filters, [Filter::Lcd, Filter::Plain, Filter::Scanlines]);
}

#[test]
fn a_mistake_in_a_look_is_named_with_a_fix() {
    for (file, said) in [
        ("looks.snez.bezel = true", r#"no system "snez", did you mean "snes"?"#),
        ("looks.gb.pallete = 'green'", r#"no setting "pallete", did you mean "palette"?"#),
        ("looks.gb.filter = 'grid'", r#"filter takes plain, scanlines or lcd, not "grid""#),
        ("looks.bezel = true", "a look goes under its system's table, such as [looks.gb]"),
    ] {
        assert_eq!(mistakes(file.as_bytes()), [format!("line 1: {said}")]);
    }
}

#[test]
fn a_bedtime_is_read_as_people_write_it() {
    for written in ["'20:30'", "'20.30'", "'8:30 pm'", "'8:30PM'", "20:30:00", "20:30", "' 20:30 '"]
    {
        let (config, mistakes) = Config::read(format!("family.bedtime = {written}").as_bytes());
        assert_eq!(mistakes, [], "{written}");
        assert_eq!(config.family.for_all.bedtime.unwrap().to_string(), "20:30", "{written}");
    }
}

#[test]
fn a_players_limits_win_however_their_name_is_spelt() {
    let file = "[family]\nminutes = 60\nbedtime = '20:00'\n[family.player.\"ZOË B.\"]\nminutes = 0";
    let family = Config::read(file.as_bytes()).0.family;
    let limits = family.own_limits(["Zoë B.".to_owned()].iter()).or(family.for_all);
    assert_eq!((limits.minutes, limits.bedtime), (Some(0), family.for_all.bedtime));
}

#[test]
fn a_mistake_in_the_family_is_named() {
    for (file, said) in [
        ("family.bedtime = '25:00'", "bedtime must be a time"),
        ("family.minutes = -5", "minutes"),
        ("family.code = 'a a a a a a'", "at least three different"),
        ("family.minuets = 5", r#"did you mean "minutes"?"#),
        ("family.Ada.minutes = 5", "[family.player."),
        ("family.player.Ada.child_mode = true", "limits are minutes and bedtime"),
    ] {
        let found = mistakes(file.as_bytes());
        assert!(found.len() == 1 && found[0].contains(said), "{file}: {found:?}");
    }
}

#[test]
fn encodings_and_letter_case_make_no_difference() {
    let (clean, _) = Config::read(&sample("clean"));
    assert_eq!(names(&clean.bindings.keyboard(None), CouchSeat::ONE, Button::Up), ["T"]);
    assert_eq!(
        names(&clean.bindings.pad(None, "any", CouchSeat::ONE), CouchSeat::ONE, Button::B),
        ["South"]
    );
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
fn a_mistake_is_told_in_german_with_the_files_own_spelling() {
    let file =
        b"[gamepad]\ndeadzone = [1]\nrumble\n[keyboard.player1]\nup = 'Spcae'\na = 'T'\nb = 'T'";
    let words = |mistake: &Mistake| mistake.message("c.toml").words().to_string();
    assert_eq!(
        Language::german().during(|| Vec::from_iter(Config::read(file).1.iter().map(words))),
        [
            "c.toml, Zeile 2: deadzone braucht eine Zahl von 0 bis 0.9, nicht „Liste“",
            "c.toml, Zeile 3: Eine Einstellung sieht so aus: volume = 80. Eine Notiz beginnt mit #",
            "c.toml, Zeile 5: Die Taste „Spcae“ gibt es nicht. Meinst du „Space“?",
            "c.toml, Zeilen 6 und 7: T ist doppelt belegt. Ändere eine davon",
        ]
    );
}

#[test]
fn a_misspelt_cartridge_is_a_mistake_but_an_absent_one_is_not() {
    let table = |id: &str| format!("[cartridge.{id}.gamepad]\na = \"East\"\n");
    let file = ["pnog", "Pong", "snake", "'pong.toml'"].map(table).concat();
    let (_, found) = Config::read_for(file.as_bytes(), &["pong".into()]);
    let found: Vec<String> = found.iter().map(english).collect();
    assert_eq!(found, [r#"line 2: no cartridge "pnog", did you mean "pong"?"#]);
}

#[test]
fn what_is_valid_applies_around_a_mistake() {
    let (config, found) = Config::read(
        b"[keyboard.player1]\nup = T\ndown = [\n \"G\",\n]\na = \"Spcae\"\n[audio\nleft = \"H\"",
    );
    let keys = config.bindings.keyboard(None);
    let bound = [Button::Up, Button::Down, Button::A, Button::Left]
        .map(|button| names(&keys, CouchSeat::ONE, button).join(" "));
    assert_eq!((bound, found.len()), (["W", "G", "Space F", "A"].map(String::from), 3));
}

#[test]
fn the_narrower_table_wins_and_takes_the_control_from_the_wider() {
    let file = "[gamepad.player2]\na = \"East\"\n[gamepad.device.\"Odd\"]\nx = \"Axis 3++Button 290\"\n\
        [cartridge.pong.keyboard.player1]\nup = \"Up\"";
    let (Config { bindings, .. }, found) = Config::read(file.as_bytes());
    assert_eq!(found, []);
    let pad = bindings.pad(None, "Odd", CouchSeat::TWO);
    assert_eq!(
        [Button::A, Button::B, Button::X].map(|b| names(&pad, CouchSeat::TWO, b).join(" ")),
        ["East", "", "Axis 3++Button 290"]
    );
    assert!(names(&bindings.keyboard(Some("pong")), CouchSeat::TWO, Button::Up).is_empty());
    assert_eq!(names(&bindings.keyboard(Some("tanks")), CouchSeat::TWO, Button::Up), ["Up"]);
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
fn a_reset_restores_the_defaults_and_any_encoding_is_written_back_as_utf_8() {
    let file = Edit::bind(&Scope::new(Some("pong"), Devices::Pads), Button::A, &[])
        .apply(&sample("utf16le"));
    let reset = Edit::ResetBindings { keep_models: Vec::new() }.apply(&file);
    assert!(reset.starts_with(b"[keyboard"));
    assert_eq!(&Config::read(&reset).0, Config::built_in());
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
    assert!(english(mistakes.last().unwrap()).starts_with("line 7002: only the first 2000"));
}

#[test]
fn strings_and_inline_tables_may_take_several_lines() {
    let file = "audio = {\n volume = 7, # low\n}\n[video]\nscaling = \"\"\"\nfill\"\"\"\n\
        [core_options]\nnote = '''\n[video]\ncrt = true\n'''";
    let (config, found) = Config::read(file.as_bytes());
    assert_eq!(found, []);
    assert_eq!((config.volume, config.video.scaling, config.video.crt), (7, Scaling::Fill, false));
    assert_eq!(config.core_options["note"], "[video]\ncrt = true");
}

#[test]
fn a_key_set_twice_is_named_however_it_is_spelt_and_the_later_holds() {
    for (file, lines) in [
        ("[audio]\nvolume = 10\nvolume = 90", "2 and 3"),
        ("[audio]\nvolume = 10\n[Audio]\nVOLUME = 90", "2 and 4"),
        ("audio.volume = 10\n[audio]\nvolume = 90", "1 and 3"),
        ("audio = { volume = 10 }\naudio.volume = 90", "1 and 2"),
    ] {
        let file = file.as_bytes();
        assert_eq!(mistakes(file), [format!("lines {lines} both set volume; remove one")]);
        assert_eq!(Config::read(file).0.volume, 90);
        assert_eq!(Config::read(&Edit::set("audio", "volume", 5).apply(file)).0.volume, 5);
    }
}

#[test]
fn a_table_may_be_given_twice_and_odd_spaces_pass() {
    let file = "video.crt = true\n[video]\ncalm = true\u{a0}\n\u{a0}\n\u{a0}# note\n\
        \u{a0}[video]\ninset = 3";
    let (Config { video, .. }, found) = Config::read(file.as_bytes());
    assert_eq!((video.crt, video.calm, video.inset, found), (true, true, 3, vec![]));
}

#[test]
fn each_kind_of_bad_line_is_one_mistake_and_spoils_no_other() {
    for bad in
        ["crt", "crt: true", "crt =", "= 3", "a = [", "a = {", "a = '''", "a = \"x", "a b = 1"]
    {
        let file = format!("[video]\ninset = 3\n{bad}\ncalm = true\n[audio]\nvolume = 5\n");
        let (config, found) = Config::read(file.as_bytes());
        assert_eq!((config.video.inset, config.video.calm, config.volume), (3, true, 5), "{bad}");
        assert!(matches!(&found[..], [one] if english(one).starts_with("line 3:")), "{found:?}");
        let edited = Edit::set("video", "calm", false).apply(file.as_bytes());
        assert_eq!(edited, file.replace("calm = true", "calm = false").as_bytes());
    }
    assert_eq!(
        mistakes(b"[[video]]\ncrt = true"),
        ["line 1: a table's name is written like [keyboard.player1]"]
    );
}

#[test]
fn a_setting_is_added_in_the_style_of_its_table() {
    for (file, expected) in [
        ("", "[video]\ncalm = true\n"),
        ("[video] # tv", "[video] # tv\ncalm = true\n"),
        ("[video]\rcrt = true\r", "[video]\rcrt = true\rcalm = true\r"),
        (
            "video.crt = true\naudio.volume = 1\n# tv\nvideo.inset = 2 # old\n[cores]\n",
            "video.crt = true\naudio.volume = 1\n# tv\nvideo.inset = 2 # old\n\
             video.calm = true\n[cores]\n",
        ),
        ("video = {}\n", "video = { calm = true }\n"),
        ("video = {crt = true} # tv\n", "video = {crt = true, calm = true } # tv\n"),
    ] {
        let edited = Edit::set("video", "calm", true).apply(file.as_bytes());
        assert_eq!(String::from_utf8(edited).unwrap(), expected);
    }
}

#[test]
fn a_misspelt_key_is_not_taken_for_the_one_that_is_set() {
    let edited = Edit::set("video", "fullscreen", false).apply(b"[video]\nfull_screen = true\n");
    assert_eq!(edited, b"[video]\nfull_screen = true\nfullscreen = false\n");
}

/// Ways to write a table. Some choices of them give a table twice, which TOML forbids.
const STYLES: [&str; 12] = [
    "video.crt = true # one\n",
    "gamepad.rumble = false # two\n",
    "video = { inset = 2 } # three\n",
    "gamepad = { player2 = { b = 'L3' } } # four\n",
    "gamepad.player2 = {}\n",
    "cartridge = { pong.gamepad.x = 'R3' }\n",
    "cartridge.pong.keyboard.player1.up = 'T'\n",
    "# five\n[gamepad.device.Other]\na = [\n  'L3', # six\n]\n",
    "[gamepad]\nplayer2.x = 'R3'\n",
    "[cartridge.pong]\ngamepad.y = 'L3'\n",
    "[Video]\n",
    "[gamepad.player2]\n",
];
const MARKS: &[u8] = b"[]{}\"'=.,+#\r\n \xc3\xffa1";

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn edits_keep_valid_toml_valid_and_take_effect(parts in subsequence(&STYLES, 0..5)) {
        let is_toml = |text: &str| toml::de::DeTable::parse(text).is_ok();
        let written = parts.concat();
        let mut file = Edit::set("video", "calm", true).apply(written.as_bytes());
        let seat = Devices::PadInSeat(CouchSeat::TWO);
        let model = Devices::PadModel("Odd \"pad\" 2.0".into());
        let scopes = [(None, seat.clone()), (None, model), (Some("pong"), seat)];
        let scopes = scopes.map(|(cartridge, devices)| Scope::new(cartridge, devices));
        let chords = [Chord::from(Source::Pad(PadControl::Button(290)))];
        for scope in &scopes {
            file = Edit::bind(scope, Button::A, &chords).apply(&file);
        }
        let (config, found) = Config::read(&file);
        prop_assert_eq!(found, []);
        prop_assert!(config.video.calm);
        for scope in &scopes {
            prop_assert_eq!(&config.bindings.tables[scope][&Button::A.into()], &chords);
        }
        let reset = Edit::ResetBindings { keep_models: Vec::new() }.apply(&file);
        prop_assert_eq!(&Config::read(&reset).0.bindings, &Config::built_in().bindings);
        let edited = String::from_utf8(file).unwrap();
        prop_assert_eq!(edited.matches('#').count(), written.matches('#').count());
        if is_toml(&written) {
            prop_assert!(is_toml(&edited), "{}", edited);
            prop_assert!(is_toml(str::from_utf8(&reset).unwrap()));
        }
    }

    #[test]
    fn a_scrambled_file_can_still_be_read_and_edited(
        slips in prop::collection::vec((any::<Index>(), select(MARKS)), 30)
    ) {
        let mut file = DEFAULT_FILE.as_bytes().to_vec();
        for (place, byte) in slips {
            *place.get_mut(&mut file) = byte;
        }
        let edited = Edit::set("console", "autostart", true).apply(&file);
        let reset = Edit::ResetBindings { keep_models: Vec::new() }.apply(&edited);
        prop_assert!(Config::read(&reset).0.autostart);
    }
}
