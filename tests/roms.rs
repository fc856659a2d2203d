//! Cartridges made by dropping a file into `roms/`, through the real binary.

#[path = "support/home.rs"]
mod home;

use std::fs;
use std::path::Path;

use home::Home;
use serde_json::Value;

fn listed(home: &Home) -> Vec<Value> {
    serde_json::from_slice(&home.command(&["list", "--json"]).output().unwrap().stdout).unwrap()
}

#[test]
fn a_word_list_is_a_hangman_cartridge() {
    let home = Home::new();
    home.write("roms/animals/Big_Cats.txt", "lion\n");
    let status = home.run(&["animals/Big_Cats.txt"], "type lion");
    assert_eq!(status["cartridge"], "animals/Big_Cats.txt");
    assert_eq!(status["game"]["state"], "won");
    assert_eq!(listed(&home).last().unwrap()["title"], "Big Cats");
}

#[test]
fn a_cartridge_file_sets_defaults_that_the_command_line_can_change() {
    let home = Home::new();
    home.write("elsewhere/lists/two.txt", "wren\nheron\n");
    home.write(
        "elsewhere/a.toml",
        "game = 'hangman'\n[options]\nwords = 'lists/two.txt'\nmisses = 4",
    );
    let game = &home.run(&["elsewhere/a.toml"], "")["game"];
    assert_eq!([&game["words"], &game["max_misses"]], [2, 4]);
    assert_eq!(
        home.run(&["elsewhere/a.toml", "--option", "misses=9"], "")["game"]["max_misses"],
        9
    );
}

#[test]
fn a_broken_file_is_listed_fails_the_check_and_hides_no_other() {
    let home = Home::new();
    home.write("roms/bad.toml", "game = 'pong'\n[options]\npoint = 3");
    home.write("roms/good.toml", "game = 'pong'");
    let ids: Vec<Value> = listed(&home).iter().map(|entry| entry["id"].clone()).collect();
    assert_eq!(ids[ids.len() - 2..], ["bad.toml", "good.toml"]);
    assert!(home.refusal("bad.toml").contains("bad.toml, line 3"));
    assert_eq!(home.command(&["check"]).output().unwrap().status.code(), Some(1));
    assert_eq!(home.run(&["good.toml"], "wait 5")["screen"], "game");
}

#[test]
fn a_saved_game_follows_its_file_into_a_subfolder_and_outlasts_an_edit() {
    let home = Home::new();
    home.write("roms/Zoo.txt", "lion\n");
    home.run(&["Zoo.txt"], "type o");
    fs::remove_file(home.path("roms/Zoo.txt")).unwrap();
    home.write("roms/sub/Zoo.txt", "elephant\n");
    assert_eq!(home.run(&["sub/Zoo.txt", "--resume"], "")["game"]["pattern"], "__O_");
}

#[test]
fn every_shipped_cartridge_plays() {
    let home = Home::new();
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("roms")).unwrap();
    let paths = files.map(|file| file.unwrap().path().to_string_lossy().into_owned());
    let shipped: Vec<_> =
        paths.filter(|it| it.ends_with(".toml") || it.ends_with(".txt")).collect();
    assert!(shipped.len() >= 3);
    for path in shipped {
        assert_eq!(home.run(&[&path], "wait 60")["screen"], "game", "{path}");
    }
}
