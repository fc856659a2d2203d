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
    ];
    let place = Place::new();
    for (name, cartridge, script) in screens {
        place.run(&format!("{cartridge} --screenshot it.png"), &script);
        golden::assert_looks_like(&place.read("it.png"), &format!("console-{name}"));
    }
}

#[test]
fn the_players_row_counts_from_those_that_a_mode_needs() {
    let to_players =
        format!("menu; {}tap 1 a; {}", "tap 1 down; ".repeat(5), "tap 1 down; ".repeat(2));
    let script = format!("{to_players}status; tap 1 right; tap 1 start");
    let statuses = Place::new().run("hangman --option mode=secret", &script);
    assert_eq!(statuses[0]["cursor"], "Players");
    assert_eq!(statuses[1]["game"]["scores"].as_array().unwrap().len(), 3);
}

#[test]
fn the_file_chooser_shows_folders_and_lists_only_and_a_bad_list_keeps_the_old_one() {
    let place = Place::new();
    place.write("school/empty.txt", "");
    place.write("school/photo.png", "");
    place.write("school/week.txt", "apple\npear");
    let browse = format!("menu; {down}tap 1 a; {down}tap 1 a", down = "tap 1 down; ".repeat(5));
    let statuses = place.run(
        "hangman",
        &format!(
            "{browse}; status; tap 1 a; tap 1 a; status; tap 1 down; status; tap 1 a; tap 1 start"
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
