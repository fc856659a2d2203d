//! Each player has a battery save of their own.

use super::*;

/// The first byte of `file` in each game's folder of the player with that name.
fn counts(home: &Home, name: &str, file: &str) -> Vec<u8> {
    let inside = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_theirs =
        |folder: &PathBuf| folder.file_name().unwrap().to_str().unwrap().starts_with(name);
    let games = inside(home.path("saves/players")).filter(is_theirs).flat_map(inside);
    games.map(|game| fs::read(game.join(file)).unwrap()[0]).collect()
}

#[test]
fn two_players_and_the_guests_each_go_on_from_their_own_even_after_a_rename() {
    let home = mock_home("1");
    for (who, saves) in [(&["--player", "Ada"][..], 2), (&["--player", "Ben"], 4), (&[], 1)] {
        home.run(&[&["game.mock"], who].concat(), &SAVE.repeat(saves));
    }
    rename(&home, "game.mock", "other.mock");
    home.run(&["other.mock", "--player", "Ada"], SAVE);
    assert_eq!(["ada", "ben"].map(|name| counts(&home, name, "battery.srm")), [[3], [4]]);
    assert_eq!(latest(&home)[0], 1);
}

#[test]
fn a_copy_of_the_households_save_takes_the_cores_files_along_and_leaves_it_as_it_is() {
    let home = mock_home("1 late clock");
    home.run(&["game.mock"], &SAVE.repeat(2));
    let mut console = Live::start(&home, &["--player", "Ada"]);
    let mut status = console.play("");
    for _ in 0..4 {
        if status["cursor"] != "game.mock" {
            status = console.play("tap 1 down");
        }
    }
    let asked = console.play("tap 1 a");
    assert_eq!([&asked["screen"], &asked["cursor"]], ["whose_game", "Copy"]);
    console.play(&format!("tap 1 a\n{WAKE}{SAVE}"));
    console.quit();
    for file in ["battery.srm", "core/{game}.card"] {
        assert_eq!(counts(&home, "ada", file), [3], "{file}");
        assert_eq!(fs::read(folder(&home).join(file)).unwrap()[0], 2, "{file}");
    }
}
