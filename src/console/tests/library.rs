//! The shelves of a collection, worked by pad.

use std::path::Path;

use super::*;
use crate::catalog::ShelfId;

const LEFT: PadControl = DPad(Direction::Left);

/// NES games with two releases of one, a Game Boy game, two whose system is in doubt, and cores.
pub fn write_collection(home: &Path) {
    let write = |name: &str, contents: &[u8]| {
        fs::create_dir_all(home.join(name).parent().unwrap()).unwrap();
        fs::write(home.join(name), contents).unwrap();
    };
    let numbered = (1..=30).map(|number| format!("Toy {number:02}"));
    for name in numbered.chain(["Quest (USA)", "Quest (Germany)", "W"].map(String::from)) {
        write(
            &format!("roms/nes/{name}.nes"),
            &[&b"NES\x1a"[..], &[0; 12], name.as_bytes()].concat(),
        );
    }
    let list = "<game><path>./Quest (USA).nes</path><players>1-4</players></game>
                <game><path>./Toy 30.nes</path><hidden>true</hidden></game>";
    write("roms/nes/gamelist.xml", list.as_bytes());
    write("roms/Toy.bin", &[1; 4096]);
    write("roms/Toy 2.bin", &[2; 4096]);
    for (core, ending, system) in [
        ("toy", "nes", "Nintendo - Nintendo Entertainment System"),
        ("toy2", "nes", "Nintendo - Nintendo Entertainment System"),
        ("toy3", "bin", "Atari - 2600"),
        ("toy4", "bin", "Sega - Mega Drive - Genesis"),
    ] {
        let info = format!(
            "corename = \"Toy\"\nsupported_extensions = \"{ending}\"\ndatabase = \"{system}\""
        );
        write(&format!("cores/{core}_libretro.info"), info.as_bytes());
        write(&format!("cores/{core}_libretro.{}", std::env::consts::DLL_EXTENSION), b"");
    }
}

impl TestConsole {
    fn collecting() -> Self {
        let home = tempfile::tempdir().unwrap();
        write_collection(home.path());
        let mut couch = Self::at(home, crate::built_in());
        couch.tap(0, &[PadControl::L3]);
        couch
    }

    /// The same home after switching off and on.
    fn shelves(&self) -> Vec<String> {
        self.view().shelves.rows().iter().map(|row| row.name.english()).collect()
    }

    fn cursor(&self) -> String {
        self.status()["cursor"].as_str().unwrap().into()
    }

    fn show(&mut self, id: &str) {
        let key = Some(self.console.catalog().find(id).unwrap().key);
        let spot = crate::screens::ShelfSpot { shelf: ShelfId::Own, key };
        self.console.carry_out(vec![Action::ShowOnShelf(spot)]);
    }
}

#[test]
fn a_home_with_only_our_games_has_one_shelf_and_its_buttons_as_ever() {
    let mut couch = TestConsole::pong_for_two();
    couch.console.carry_out(vec![Action::Eject]);
    couch.tap(0, &[DOWN, East]);
    assert_eq!(
        (couch.shelves().len(), couch.screen(), couch.cursor()),
        (1, "shelf".into(), "pong".into())
    );
    couch.tap(0, &[North]);
    assert_eq!(couch.screen(), "records");
}

#[test]
fn shelves_come_and_go_with_what_stands_on_them() {
    let mut couch = TestConsole::collecting();
    assert_eq!(couch.shelves(), ["Couchcade games", "NES", "Not sorted yet"]);
    couch.tap(0, &[DOWN, North]);
    couch.tap(1, &[PadControl::L3]);
    couch.tap(2, &[PadControl::L3]);
    assert_eq!(couch.shelves()[..3], ["Favourites", "For the 3 of us", "Couchcade games"]);
    couch.tap(0, &[UP, LEFT]);
    assert!(couch.console.transcript().strings().contains(&"1 to 4 players"));
    assert_eq!(couch.cursor(), "nes/Quest (USA).nes");
    let mut couch = couch.restarted(crate::built_in());
    couch.tap(0, &[UP]);
    assert_eq!(couch.cursor(), "nes/Quest (USA).nes");
    couch.tap(0, &[North]);
    assert_eq!(couch.shelves(), ["Couchcade games", "NES", "Not sorted yet"]);
    assert_eq!(couch.cursor(), "nes/Quest (USA).nes");
}

#[test]
fn a_game_from_the_shelf_for_all_of_us_has_a_place_for_each() {
    let mut couch = TestConsole::collecting();
    couch.tap(1, &[PadControl::L3]);
    couch.tap(2, &[PadControl::L3]);
    couch.tap(0, &[UP, RIGHT, South, South]);
    assert_eq!(couch.status()["cartridge"], "tanks");
    assert_eq!(couch.view().session.unwrap().seating().seats(), [1, 2, 3].map(seat));
}

#[test]
fn the_top_of_a_stack_follows_the_language_at_once_and_the_others_can_be_had() {
    let mut couch = TestConsole::collecting();
    couch.tap(0, &[DOWN]);
    couch.commands().force_language("de");
    assert_eq!(couch.cursor(), "nes/Quest (Germany).nes");
    couch.tap(0, &[West]);
    couch.choose("Versions");
    couch.choose("nes/Quest (USA).nes");
    assert_eq!(couch.status()["cartridge"], "nes/Quest (USA).nes");
}

#[test]
fn a_game_is_hidden_with_all_its_releases_and_shown_again() {
    let mut couch = TestConsole::collecting();
    couch.tap(0, &[DOWN, West]);
    couch.choose("Hide");
    assert_eq!(couch.cursor(), "nes/Toy 01.nes");
    let mut couch = couch.restarted(crate::built_in());
    assert!(couch.console.catalog().search("quest", "en").is_empty());
    couch.tap(0, &[East]);
    couch.choose("Hidden games");
    couch.tap(0, &[South, South]);
    assert_eq!(couch.screen(), "find");
    assert_eq!(couch.console.catalog().search("quest", "en").len(), 1);
    assert_eq!(couch.console.catalog().search("toy 30", "en").len(), 1);
}

#[test]
fn the_shoulders_the_alphabet_and_the_wall_move_along_a_long_shelf() {
    let mut couch = TestConsole::collecting();
    couch.tap(0, &[DOWN, PadControl::R1, PadControl::R1]);
    assert_eq!(couch.cursor(), "nes/W.nes");
    couch.tap(0, &[LEFT, PadControl::L1]);
    assert_eq!(couch.cursor(), "nes/Toy 01.nes");
    couch.tap(0, &[East]);
    couch.choose("Wall");
    couch.tap(0, &[DOWN, RIGHT, East]);
    assert_eq!((couch.screen(), couch.cursor()), ("shelf".into(), "nes/Toy 06.nes".into()));
    couch.tap(0, &[East]);
    couch.choose("Letter");
    couch.tap(0, &[RIGHT, South, RIGHT, RIGHT, South]);
    assert_eq!(couch.cursor(), "nes/W.nes");
}

#[test]
fn a_surprise_is_another_game_from_time_to_time() {
    let mut couch = TestConsole::collecting();
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..12 {
        couch.tap(0, &[East]);
        couch.choose("Surprise me");
        seen.insert(couch.cursor());
    }
    assert!(seen.len() > 6 && !seen.contains("nes/Toy 30.nes"), "{seen:?}");
}

#[test]
fn a_doubtful_system_is_asked_once_for_the_whole_folder() {
    let mut couch = TestConsole::collecting();
    couch.show("Toy.bin");
    couch.tap(0, &[South]);
    assert_eq!(couch.screen(), "system");
    couch.choose("megadrive");
    couch.choose("All");
    assert_eq!(couch.screen(), "setup");
    let mut couch = couch.restarted(crate::built_in());
    assert_eq!(couch.shelves(), ["Couchcade games", "Mega Drive", "NES"]);
    couch.show("Toy 2.bin");
    couch.tap(0, &[South]);
    assert_eq!(couch.screen(), "setup");
    let entry = couch.console.catalog().find("Toy 2.bin").unwrap();
    assert_eq!(entry.rom().unwrap().system().as_str(), "megadrive");
}

#[test]
fn a_core_is_chosen_for_a_system_in_the_config_and_for_a_game_over_that() {
    let mut couch = TestConsole::collecting();
    for (id, core, reach) in [("nes/W.nes", "toy", "This game"), ("nes/Toy 01.nes", "toy2", "All")]
    {
        couch.show(id);
        couch.tap(0, &[West]);
        for row in ["Core", core, reach] {
            couch.choose(row);
        }
    }
    let cores = |couch: &TestConsole| {
        let catalog = couch.console.catalog();
        let core = |id| catalog.cores().core_of(catalog.find(id).unwrap().rom().unwrap()).unwrap();
        ["nes/W.nes", "nes/Toy 02.nes"].map(core)
    };
    assert_eq!(cores(&couch), ["toy", "toy2"]);
    assert!(couch.config().contains("nes = \"toy2\""));
    assert_eq!(cores(&couch.restarted(crate::built_in())), ["toy", "toy2"]);
}

#[test]
fn a_missing_drive_hides_its_games_and_forgets_nothing() {
    let mut couch = TestConsole::collecting();
    couch.tap(0, &[DOWN, North]);
    let (here, away) = (couch.home.path().join("roms/nes"), couch.home.path().join("away"));
    fs::rename(&here, &away).unwrap();
    couch.wait(61);
    let mut couch = couch.restarted(crate::built_in());
    assert_eq!(couch.shelves(), ["Couchcade games", "Not sorted yet"]);
    couch.tap(0, &[North, North]);
    fs::rename(&away, &here).unwrap();
    couch.wait(61);
    couch.tap(0, &[UP]);
    assert_eq!(
        (&*couch.shelves()[0], couch.cursor()),
        ("Favourites", "nes/Quest (USA).nes".into())
    );
}

#[test]
fn a_change_is_heard_of_long_before_the_slow_look() {
    let home = tempfile::tempdir().unwrap();
    let plan = Plan {
        home: Some(Home::at(home.path())),
        games: crate::built_in(),
        seed: 0,
        pace: Pace::RealTime,
    };
    let mut console = Console::new(plan);
    console.finish_scanning();
    for name in ["new/Birds.txt", "new/deeper/Fish.txt", "new/deeper/Cats.txt"] {
        let path = home.path().join("roms").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "wren").unwrap();
        let is_shelved =
            |console: &Console| console.catalog().items().iter().any(|it| it.id() == name);
        while !is_shelved(&console) {
            assert!(console.ticks < 3000, "{name} was not heard of");
            std::thread::sleep(std::time::Duration::from_millis(2));
            console.tick();
            console.finish_scanning();
        }
    }
}
