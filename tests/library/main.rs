//! A collection through the real binary: what is listed and checked, and how few presses find a game.

#[path = "../support/home.rs"]
mod home;
#[expect(dead_code, reason = "other suites use the rest")]
#[path = "../support/live.rs"]
mod live;
#[expect(dead_code, reason = "other suites use the rest")]
#[path = "../support/machines.rs"]
mod machines;
mod presses;
mod tuning;

use serde_json::{Value, json};

use home::Home;
use machines::install_mock;

fn printed(home: &Home, arguments: &[&str]) -> String {
    let output = home.command(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn listed(home: &Home, id: &str) -> Value {
    let rows: Vec<Value> = serde_json::from_str(&printed(home, &["list", "--json"])).unwrap();
    rows.into_iter().find(|row| row["id"] == id).unwrap()
}

#[test]
fn the_list_claims_only_what_is_known() {
    let home = Home::new();
    install_mock(&home, &[]);
    home.write("roms/game.mock", "1");
    home.write("roms/cut.nes", "NES");
    let facts = |id| {
        let row = listed(&home, id);
        json!([row["system"], row["players"], row["art"], row["broken"].is_string()])
    };
    assert_eq!(facts("pong"), json!([null, [1, 4], null, false]));
    assert_eq!(facts("game.mock"), json!(["Toy", null, null, false]));
    assert_eq!(facts("cut.nes")[3], true);
}

#[test]
fn a_game_with_no_art_gets_a_picture_of_itself_unless_its_screen_is_empty() {
    let home = Home::new();
    install_mock(&home, &[]);
    home.write("roms/game.mock", "1");
    home.run(&["game.mock"], "wait 130");
    assert_eq!(listed(&home, "game.mock")["art"], Value::Null);
    home.run(&["game.mock"], &"tap 1 a\n".repeat(20));
    let art = listed(&home, "game.mock")["art"].as_str().unwrap().to_owned();
    assert_eq!(machines::Shot::read(&home, &art).at((40, 30))[2], 0, "the mock's screen is yellow");
    assert_eq!(std::fs::read_dir(home.path("roms")).unwrap().count(), 1);
}

#[test]
fn check_sums_up_a_large_collection_in_a_screenful() {
    let home = Home::new();
    install_mock(&home, &[]);
    for number in 0..200 {
        home.write(&format!("roms/toys/Game {number}.mock"), format!("1 {number}"));
        home.write(&format!("roms/toys/Game {number}.txt"), "It was made in a weekend.");
        home.write(&format!("roms/nes/Other {number}.x{number}y"), "?");
    }
    let said = printed(&home, &["check"]);
    assert!(said.lines().count() <= 24, "{said}");
    for part in ["Toy: 200", "200 notes", "nes/Other 0.x0y: no installed core", "192 more"] {
        assert!(said.contains(part), "{part} is not in {said}");
    }
}
