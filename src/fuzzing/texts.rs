//! What people write by hand: the config, languages, tunes, word lists, maps and missions.

use std::fs;

use super::Fuzzer;
use crate::cartridge::{Dice, Label, OptionFile, Options, music, text};
use crate::catalog::{Catalog, STARTERS};
use crate::config::{Config, DEFAULT_FILE, Edit};
use crate::language::{Language, file, msg};
use crate::testing::{Rig, act_at_random, stored};

const LANGUAGE: &str = "language-name = Toy\n-brand = Couch\n\
    name-guest = { $number ->\n    [one] { -brand } one\n    [2] Two\n   *[other] No. { $number }\n}\n\
    file-fault = { $name }: { $cause } { \"\\u00e9\" } { disk-full }\n\
    # A comment\ndisk-full = Full,\n    and more\n    .title = None\n\
    delivery-done = { NUMBER($count, type: \"ordinal\") ->\n    [few] Few\n   *[other] Many\n}\n";
const LISTS: [(&str, &str); 6] = [
    ("a.txt", "# title: Pets\ncat: Purrs\nice cream\n1. Bär | brummt\nдом\n"),
    ("a.csv", "sep=;\nNr.;Hinweis;Wort\n1;\"Purrs,\nand hunts\";cat\n2;Wades & fishes;heron\n"),
    ("a.tsv", "Animal\tLevel\tHint\ncat\teasy\tPurrs\nheron\thard\tWades\n"),
    ("a.txt", "| Word | Hint |\n|---|---|\n| cat | Purrs |\n| heron | Wades |\n"),
    (
        "a.txt",
        "#separator:tab\n#html:true\n#deck column:1\nZoo\t<b>c</b>at[sound:a]\tPurrs&nbsp;\n",
    ),
    ("a.dic", "3\ncat/SM\nheron/S po:noun\nStraße/N\n"),
];

/// The files in that folder of the project.
fn files_in(folder: &str) -> Vec<(String, Vec<u8>)> {
    stored::files(&format!("../../{folder}"), "")
}

/// Whether it boots. If so, it is played and drawn for a moment.
fn plays(label: &Label, options: &Options) -> bool {
    let Ok(mut rig) = Rig::new(label, 0, options) else { return false };
    let mut dice = Dice::new(1);
    for _ in 0..8 {
        act_at_random(&mut rig, &mut dice);
    }
    rig.frame();
    true
}

#[test]
fn configs() {
    let stored = fs::read(stored::path("2/home/config.toml")).unwrap();
    let tables = "[gamepad.device.\"Pad\"]\na = ['North', 'L1+R1']\n[cartridge.pong.keyboard.player1]\n\
        up = 'T'\n[cores]\nnes = 'toy'\n[core_options]\ntoy_tint = 'deep'\n";
    let seeds = [DEFAULT_FILE.into(), stored, tables.into()].map(|file| ("config.toml", file));
    let words = b"\"\"\"|[[|]]|{a=1}|.player.|8 pm|0x10|inf|1979-05-27|Button99|Axis3+|\xff\xfe";
    Fuzzer::new("config", 100, seeds).words(words).effort(2).run(|_, file| {
        let edits = [Edit::set("audio", "music", 5), Edit::limit("Ada", "minutes", None)];
        edits[file.len() % 2].apply(file);
        Config::read(file).1.is_empty()
    });
}

#[test]
fn language_files() {
    let words =
        b"{ |{ $|->|*[|NUMBER(|\\u|\\U|, minimumFractionDigits: |{ name-guest }|{ -brand(a: 1) }";
    Fuzzer::new("languages", 3, [("fr", LANGUAGE)]).words(words).run(|code, bytes| {
        let Ok(text) = text::decode(bytes) else { return false };
        let language = Language::from_file(code, &text);
        language.name();
        language.during(|| {
            msg!("name-guest", number = 2).words();
            msg!("file-fault", name = "a", cause = msg!("delivery-done", count = 3)).words();
        });
        // A review reads all of English, which is slow.
        !text.len().is_multiple_of(8) || file::review(code, &text).mistakes.is_empty()
    });
}

#[test]
fn tunes() {
    Fuzzer::new("tunes", 100, files_in("assets/music")).effort(2).run(|_, bytes| {
        let Ok(song) = music::read(&String::from_utf8_lossy(bytes)) else { return false };
        let mut performance = music::Performance::new(song);
        for _ in 0..8 {
            performance.mix_into(&mut [[0.0; 2]; music::BLOCK], bytes.len().is_multiple_of(2));
        }
        true
    });
}

#[test]
fn word_lists() {
    let hangman = Catalog::of(&crate::built_in()).find("hangman").unwrap().label;
    let mut seeds = files_in("tests/samples/words");
    seeds.retain(|(name, _)| name.ends_with(".txt") && name != "no-words.txt");
    seeds.extend(LISTS.map(|(name, list)| (name.into(), list.into())));
    let words = b"#columns:|#tags column:|#separator:|<br>|&#x|{{c1::|}}|word|clue|\xff\xfe|\xe4";
    Fuzzer::new("word-lists", 30, seeds).words(words).effort(2).run(move |name, list| {
        plays(&hangman, &Options::default().with("words", OptionFile::new(name, list)))
    });
}

#[test]
fn cartridge_files_maps_and_missions() {
    let catalog = Catalog::of(&crate::built_in());
    let folder = tempfile::tempdir().unwrap();
    let starters = STARTERS.iter().map(|&(name, file)| (name.into(), file.into()));
    let seeds = starters.chain(files_in("assets/tanks/missions"));
    let seeds = seeds.filter(|(name, _): &(String, Vec<u8>)| name.ends_with(".toml"));
    let words =
        b"goal: |rounds: |tip: |title.de = |label = |bots = 2\n|1|2|T|N|H|M|B|O|L|F|*|+|!|^|#";
    Fuzzer::new("cartridges", 30, seeds).words(words).effort(2).run(move |_, file| {
        let path = folder.path().join("it.toml");
        fs::write(&path, file).unwrap();
        plays(&catalog.open(&path).label, &Options::default())
    });
}
