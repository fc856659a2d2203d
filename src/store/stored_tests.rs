//! The homes in `tests/stored/2/` open whole, with the values that they were left with.

use std::fs;
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use tempfile::TempDir;

use super::battery::Reason;
use super::*;
use crate::cartridge::{Cheat, Hue};
use crate::config::{Bedtime, Config};
use crate::testing::stored::{self, still_says};

const ROM: &str = "game-mock-d81f9d96";

/// The JSON of a file of `T`'s kind, whatever stands in it.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
struct AnyJson<T>(Json, #[serde(skip)] PhantomData<T>);

impl<T: Contents> Contents for AnyJson<T> {
    const KIND: &[u8; 4] = T::KIND;
}

fn home() -> (TempDir, Store) {
    open("2/home")
}

fn open(folder: &str) -> (TempDir, Store) {
    let home = stored::copy_of(folder);
    let store = Store::open(Some(home.path().join("saves")));
    (home, store)
}

fn ada(store: &Store) -> Owner {
    store.players().holder_of("Ada").unwrap().owner()
}

fn assert_nothing_is_dropped<T: Contents>(name: &str, file: &[u8]) {
    let then = Envelope::<AnyJson<T>>::open(file, u32::MAX).unwrap().contents.0;
    let now = serde_json::to_value(Envelope::<T>::open(file, u32::MAX).unwrap().contents).unwrap();
    assert!(still_says(&now, &then), "{name}: {now} was {then}");
}

#[test]
fn no_field_of_any_document_or_save_is_dropped_by_reading_it() {
    let read = |name| fs::read(stored::path("2/home/saves").join(name)).unwrap();
    assert_nothing_is_dropped::<Players>(PLAYERS, &read(PLAYERS));
    assert_nothing_is_dropped::<Records>(RECORDS, &read(RECORDS));
    assert_nothing_is_dropped::<PlayTime>(PLAY_TIME, &read(PLAY_TIME));
    assert_nothing_is_dropped::<LibraryMemory>(LIBRARY, &read(LIBRARY));
    assert_nothing_is_dropped::<ShelfMemory>(SHELF, &read(SHELF));
    let saves = stored::files("2", ".save");
    assert!(saves.len() > 30);
    for (name, file) in saves {
        assert_nothing_is_dropped::<SaveContents>(&name, &file);
    }
}

#[test]
fn the_players_have_their_looks_former_names_and_play_time() {
    let (_home, store) = home();
    let players = store.players();
    let looks = players.all().iter().map(|it| (it.name.as_str(), it.hue, it.handicap));
    let expected = [("Ada", Hue::Blue, 0), ("Ben", Hue::Red, 0), ("Jona", Hue::Green, 1)];
    assert_eq!(Vec::from_iter(looks), expected);
    assert_eq!(players.known_as("Jo").unwrap().name, "Jona");
    assert_eq!(players.removed()[0].name, "Dan");
    let day = "2026-03-14".parse().unwrap();
    assert_eq!(store.play_time().played(day, &ada(&store)), 117);
    assert_eq!(store.play_time().extra(day), 15 * 60);
}

#[test]
fn the_records_have_their_rivalries_medals_stars_cups_and_days() {
    let (_home, store) = home();
    let rivalry = Rivalry { leader: "Ada", lead: 1, other: "Ben", trail: 0 };
    assert_eq!(store.records().rivalries("tictactoe"), [rivalry]);
    let honours = store.records().honours();
    let progress = |game| serde_json::to_value(honours.progress(Some("Ada"), game)).unwrap();
    assert_eq!(progress("party")["medals"][0], "champion");
    assert_eq!(progress("tanks")["stars"]["roll_out"], 3);
    let [cup] = honours.cups() else { panic!("{:?}", honours.cups()) };
    let entrants = cup.entrants.iter().map(|it| (it.name.as_str(), it.points, it.has_won));
    assert_eq!(Vec::from_iter(entrants), [("Ada", 4, true), ("Ben", 2, false)]);
    let days = honours.daily_results("hangman", cup.date);
    assert_eq!(Vec::from_iter(days.iter().map(|it| (&*it.name, it.won))), [("Ben", false)]);
}

#[test]
fn the_library_has_its_marks_and_each_game_its_options() {
    let (_home, store) = home();
    let library = store.library();
    assert_eq!(library.favourite(&Owner::Household, ROM), Some(true));
    assert_eq!(library.favourite(&ada(&store), "other-mock-2123ee13"), Some(true));
    assert_eq!(library.game("spare-mock-1ca7ab70").unwrap().hidden, Some(true));
    assert_eq!(library.game("tanks").unwrap().for_children, Some(false));
    assert_eq!(library.recent(&ada(&store))[..2], ["tictactoe", "other-mock-2123ee13"]);
    let tuning = library.tuning(ROM, "toy");
    assert_eq!(tuning.options["mock_paper"], "white");
    assert_eq!(Vec::from_iter(tuning.cheats), [Cheat::Code("AB12".into())]);
    assert_eq!(store.options("tictactoe"), Options::default().with("mode", "four"));
    assert_eq!(store.known_files()[ROM].id, "game.mock");
}

#[test]
fn each_pad_has_its_owner_and_a_rom_its_chosen_system_or_core() {
    let read = |name| fs::read(stored::path("2/choices/saves").join(name)).unwrap();
    assert_nothing_is_dropped::<Players>(PLAYERS, &read(PLAYERS));
    assert_nothing_is_dropped::<LibraryMemory>(LIBRARY, &read(LIBRARY));
    let (_home, store) = open("2/choices");
    let owner = |model: &str, unit: Option<&str>, number| {
        let pad = KnownPad { model: model.into(), unit: unit.map(String::from), number };
        store.players().owners_of(&pad)[0].map(|player| player.name.as_str())
    };
    assert_eq!(owner("PS4 Controller", Some("red"), 0), Some("Ada"));
    assert_eq!(owner("PS4 Controller", Some("blue"), 0), None);
    assert_eq!(owner("Xbox 360 Controller", None, 0), Some("Ben"));
    assert_eq!(owner("Xbox 360 Controller", None, 1), None);
    let game = |key| store.library().game(key).unwrap();
    assert_eq!(game("riddle-bin-ff668fb8").system.as_deref(), Some("megadrive"));
    assert_eq!(game("pond-gb-37f5439b").core.as_deref(), Some("mgba"));
}

#[test]
fn a_rom_has_its_battery_its_earlier_versions_and_its_states() {
    let (home, mut store) = home();
    let parts = |battery: &crate::cartridge::Battery| {
        [battery.memory[0], battery.clock[0], battery.files["{game}.card"][0]]
    };
    assert_eq!(parts(store.batteries().read(ROM).unwrap().battery()), [23, 25, 25]);
    let earlier = store.batteries().earlier(ROM);
    let earlier = Vec::from_iter(earlier.iter().map(|it| (it.reason, parts(&it.battery))));
    let expected = [
        (Reason::Saved, [21, 23, 23]),
        (Reason::Loaded, [20, 22, 22]),
        (Reason::Loaded, [22, 22, 22]),
        (Reason::Saved, [21, 21, 21]),
        (Reason::Saved, [20, 20, 20]),
    ];
    assert_eq!(earlier, expected);
    for slot in [Slot::Resume, Slot::Numbered(1), Slot::Overtaken, Slot::Replaced(1)] {
        assert!(store.load(ROM, slot, u32::MAX).unwrap().about.battery.is_some(), "{slot:?}");
    }
    let own = store.replaced(&ada(&store).folder_of("tictactoe"), u32::MAX);
    assert_eq!(own[0].1.options.choice("opponent"), "easy");
    assert!(store.notice().is_none());
    fs::write(home.path().join("saves").join(ROM).join("battery.srm"), "").unwrap();
    let store = Store::open(Some(home.path().join("saves")));
    assert_eq!(parts(store.batteries().read(ROM).unwrap().battery()), [23, 25, 25], "by its copy");
}

#[test]
fn the_config_has_no_mistake_and_its_values() {
    let (config, mistakes) = Config::read(&fs::read(stored::path("2/home/config.toml")).unwrap());
    assert_eq!(mistakes.len(), 0);
    assert_eq!((config.language.as_deref(), config.music), (Some("en"), 35));
    assert_eq!(config.family.code.unwrap().to_string(), "up up x down y up");
    let limits = config.family.own_limits([&"Ada".into()].into_iter()).or(config.family.for_all);
    assert_eq!(limits.minutes, Some(45));
    assert!(matches!(limits.bedtime, Some(Bedtime::At(time)) if time.to_string() == "20:30"));
    assert_eq!(config.look(&"gb".into()).bezel, Some(false));
}
