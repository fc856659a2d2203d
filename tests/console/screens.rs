//! The console's own screens, as pictures.

use super::*;

#[test]
fn each_screen_looks_as_it_should() {
    let down = |rows: usize| "tap 1 down; ".repeat(rows);
    let more = format!("menu; {}tap 1 a; ", down(6));
    let screens = [
        ("shelf", "", "tap 1 right; wait 30".into()),
        ("setup", "", "tap 1 a; wait 30".into()),
        ("pause", "pong", "menu".into()),
        ("how-to-play", "pong", format!("menu; {}tap 1 a", down(3))),
        ("slots", "pong", format!("save 2; menu; {}tap 1 a", down(4))),
        ("players", "pong", format!("{more}tap 1 a")),
        ("name", "pong", format!("{more}tap 1 a; tap 1 a; tap 1 down; tap 1 a; type WWWWWWWWW")),
        ("controls", "pong", "menu; tap 1 y".into()),
        ("settings", "pong", format!("{more}{}tap 1 a", down(2))),
        ("trophies", "--player Ada --player Ben", "menu; tap 1 down; tap 1 a".into()),
        ("medals", "--player Ada", "menu; tap 1 down; tap 1 a; tap 1 a".into()),
        ("parents", "", format!("menu; {}tap 1 a", down(4))),
        (
            "time-up",
            "hangman --option players=2 --home . --player Ada --player Ben",
            "clock 21:00; wait 7400".into(),
        ),
    ];
    let place = Place::new();
    place.write("config.toml", "family.bedtime = '20:00'");
    for (name, cartridge, script) in screens {
        place.run(&format!("{cartridge} --screenshot it.png"), &script);
        golden::assert_looks_like(&place.read("it.png"), &format!("console-{name}"));
    }
}

#[test]
fn the_players_row_counts_from_those_that_a_mode_needs() {
    let (place, game) = (Place::new(), "hangman --option mode=secret");
    let to_options = place.down_to(game, "menu", "Game options");
    let to_players = place.down_to(game, &format!("{to_options}; tap 1 a"), "Players");
    let status = place.last(game, &format!("{to_players}; tap 1 right; tap 1 start"));
    assert_eq!(status["game"]["scores"].as_array().unwrap().len(), 3);
}

#[test]
fn the_file_chooser_shows_folders_and_lists_only_and_a_bad_list_keeps_the_old_one() {
    let place = Place::new();
    place.write("school/empty.txt", "");
    place.write("school/photo.png", "");
    place.write("school/week.txt", "apple\npear");
    let to_options = place.down_to("hangman", "menu", "Game options");
    let browse = place.down_to("hangman", &format!("{to_options}; tap 1 a"), "Load a file");
    let statuses = place.run(
        "hangman",
        &format!(
            "{browse}; tap 1 a; status; tap 1 a; tap 1 a; status; tap 1 down; status; tap 1 a; tap 1 start"
        ),
    );
    assert_eq!([0, 1, 2].map(|at| &statuses[at]["cursor"]), ["school", "empty.txt", "week.txt"]);
    assert!(
        statuses[1]["message"].as_str().unwrap().contains("empty.txt")
            && statuses[1]["game"]["words"].as_u64() > Some(2)
    );
    assert_eq!(statuses[3]["game"]["words"], 2);
}

#[test]
fn the_shoulders_jump_by_initial_on_a_long_shelf() {
    let place = Place::new();
    (0..2000).for_each(|number| {
        place.write(&format!("roms/{}{number}.txt", ["a", "b", "c", "d"][number / 500]), "word")
    });
    let statuses =
        place.run("--home .", "tap 1 r; tap 1 r; tap 1 r; status; tap 1 right; tap 1 l; tap 1 l");
    assert_eq!([&statuses[0]["cursor"], &statuses[1]["cursor"]], ["c1000.txt", "b500.txt"]);
}
