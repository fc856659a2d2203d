//! `--lang`, the config's language, a home's language files, and the script line `text`.

use super::*;

const SETTINGS: &str = "menu; tap 1 up; tap 1 up; tap 1 a; tap 1 down; tap 1 down; tap 1 a";

fn strings(place: &Place, arguments: &str, script: &str) -> Vec<String> {
    let mut printed = place.run(arguments, &format!("{script}; text"));
    printed.pop();
    serde_json::from_value(printed.pop().unwrap()).unwrap()
}

fn shows(place: &Place, arguments: &str, text: &str) -> bool {
    strings(place, &format!("pong {arguments}"), SETTINGS).contains(&text.into())
}

#[test]
fn run_is_in_english_unless_the_flag_or_the_config_names_a_language() {
    let place = Place::new();
    place.write("script", format!("{SETTINGS}; text").replace("; ", "\n"));
    let mut in_germany = place.command("run pong --home . --script script");
    let printed = in_germany.env("LANG", "de_DE.UTF-8").output().unwrap().stdout;
    assert!(String::from_utf8(printed).unwrap().contains("\"Volume\""));
    assert!(shows(&place, "--lang de", "Lautstärke"));
    place.write("config.toml", "[console]\nlanguage = \"de\"");
    assert!(shows(&place, "--home .", "Lautstärke"));
    assert!(shows(&place, "--home . --lang en", "Volume"));
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    let place = Place::new();
    let ran = place.exec("--lang fr run", "");
    assert_eq!(ran.code, Some(2));
    assert!(ran.err.contains("no language \"fr\"; choose from en or de"), "{}", ran.err);
    for (code, complaint) in [("fr", "no language \"fr\""), ("german", "line 2: language takes")] {
        place.write("config.toml", format!("[console]\nlanguage = \"{code}\""));
        assert!(place.exec("check --home .", "").err.contains(complaint));
        assert!(shows(&place, "--home .", "Volume"));
    }
}

#[test]
fn a_file_in_the_home_adds_a_language_and_check_names_its_mistakes() {
    let place = Place::new();
    let file = "\u{feff}language-name = Français\r\nsettings-title = Réglages\r\nsettings-volume = { $loud }\r\nsettings-on = {\r\n";
    place.write("languages/fr.ftl", Vec::from_iter(file.encode_utf16().flat_map(u16::to_le_bytes)));
    place.write("languages/es.ftl", [0; 64]);
    place.write("languages/french.ftl", "");
    for text in ["Réglages", "Français", "Volume", "On"] {
        assert!(shows(&place, "--home . --lang fr", text), "{text}");
    }
    let ran = place.exec("check --home .", "");
    assert_eq!(ran.code, Some(1));
    for complaint in [
        "fr.ftl, line 3: \"settings-volume\" has no variable $loud",
        "fr.ftl, line 4: Expected",
        "es.ftl: it is not a text file",
        "french.ftl: name it by its language's code",
    ] {
        assert!(ran.err.contains(complaint), "{}", ran.err);
    }
}

#[test]
fn what_is_stored_and_printed_is_the_same_in_both_languages() {
    let place = Place::new();
    let in_each = |game: &str, code: &str| {
        let mut status = place.last(&format!("{game} --lang {code} --record play"), PLAY);
        status["message"].take();
        (status, place.read("play"))
    };
    for game in ["pong", "tanks", "tictactoe", "hangman --option words=english", "minesweeper"] {
        assert!(in_each(game, "en") == in_each(game, "de"), "{game}");
    }
    assert_eq!(place.exec("list --json --lang de", "").out, place.exec("list --json", "").out);
}

#[test]
fn a_cup_keeps_the_word_list_of_the_language_that_it_was_begun_in() {
    let place = Place::new();
    let others = ["pong", "tanks", "tictactoe", "minesweeper"];
    let cup = others.map(|game| format!("--option {game}=off ")).concat() + "--option bots=2 party";
    let round = |arguments: &str, script| place.last(arguments, script)["game"]["game"].clone();
    let german = round(&format!("{cup} --lang de"), "wait 900");
    assert!(german.is_object());
    assert_ne!(german, round(&cup, "wait 900"));
    round(&format!("{cup} --lang de --home . --record cup"), "wait 900");
    assert_eq!(round("party --resume --home . --lang en", ""), german);
    assert_eq!(place.exec("replay cup --headless", "").statuses()[0]["game"]["game"], german);
}

#[test]
fn the_starter_list_is_german_in_german_until_its_owner_edits_it() {
    let place = Place::new();
    let english = include_str!("../../roms/Space.txt");
    let german = include_str!("../../assets/hangman/weltraum.txt");
    place.write("roms/Space.txt", english);
    let clue = |arguments: &str| {
        let status = place.last(&format!("Space.txt --home . {arguments}"), "wait 5");
        status["game"]["clue"].as_str().unwrap().to_owned()
    };
    let begun_in_english = clue("--lang en");
    assert!(english.contains(&begun_in_english));
    assert_eq!(clue("--lang de --resume"), begun_in_english);
    let begun_in_german = clue("--lang de");
    assert!(german.contains(&begun_in_german));
    assert_eq!(clue("--lang en --resume"), begun_in_german);
    assert!(
        strings(&place, "--home . --lang de", "tap 1 left; tap 1 left; wait 30")
            .contains(&"Weltraum".into())
    );
    place.write("roms/Space.txt", format!("{english}quasar | Very bright"));
    assert!(!german.contains(&clue("--lang de")));
}

#[test]
#[cfg(target_os = "linux")]
fn a_list_that_an_older_system_named_can_be_chosen_and_keeps_its_name() {
    use std::os::unix::ffi::OsStrExt;

    let place = Place::new();
    let name = std::ffi::OsStr::from_bytes(b"W\xf6rter f\xfcr die Schule.txt");
    std::fs::write(place.path("").join(name), "apfel").unwrap();
    let shown = strings(&place, "hangman", "wait 30; tap 1 y; wait 30; tap 1 a; wait 30");
    assert!(shown.iter().any(|text| text.starts_with("Wörter für")), "{shown:?}");
    assert!(shown.iter().any(|text| text.contains("1 word")), "{shown:?}");
}

#[test]
fn the_causes_of_bad_files_are_german_on_the_screen_and_english_on_standard_error() {
    let place = Place::new();
    place.write("config.toml", "[audio]\nvolume = 900");
    let ran = place.exec("run --home . --lang de", "");
    assert_eq!(
        ran.statuses()[0]["message"],
        "config.toml, Zeile 2: volume braucht eine Zahl von 0 bis 100, nicht „900“"
    );
    assert!(ran.err.contains("config.toml, line 2: volume takes a number"), "{}", ran.err);
}
