use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use tempfile::TempDir;

use super::earlier::{MOST_VERSIONS, thin};
use super::*;
use crate::store::Store;

struct Saves(TempDir);

impl Saves {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn open(&self) -> Store {
        Store::open(Some(self.0.path().into()))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("game").join(name)
    }

    fn holding(battery: Battery) -> Self {
        let saves = Self::new();
        put(&saves.open(), battery);
        saves
    }
}

fn battery(memory: &[u8]) -> Battery {
    Battery { memory: memory.into(), ..Battery::default() }
}

fn whole() -> Battery {
    let files = [("cards/{game}.mcr".to_owned(), b"memory card".to_vec())].into();
    Battery { clock: b"noon".into(), files, ..battery(b"progress") }
}

fn put(store: &Store, battery: Battery) {
    let mut kept = store.batteries().read("game").unwrap();
    kept.advance(battery);
    store.batteries().write("game", kept);
}

fn memories(store: &Store) -> Vec<Vec<u8>> {
    store.batteries().earlier("game").into_iter().map(|version| version.battery.memory).collect()
}

#[test]
fn memory_clock_and_files_come_back_and_lie_there_as_plain_files() {
    let saves = Saves::holding(whole());
    assert_eq!(*saves.open().batteries().read("game").unwrap().battery(), whole());
    assert_eq!(fs::read(saves.path("battery.srm")).unwrap(), b"progress");
    assert_eq!(fs::read(saves.path("core/cards/{game}.mcr")).unwrap(), b"memory card");
}

#[test]
fn each_part_that_is_emptied_cut_wiped_or_missing_gives_way_to_the_last_good_one() {
    let harms: [(&str, Option<&[u8]>); 8] = [
        ("battery.srm", Some(b"")),
        ("battery.srm", Some(b"prog")),
        ("battery.srm", Some(b"junk")),
        ("battery.srm", Some(&[0; 8])),
        ("battery.srm", None),
        ("clock.rtc", Some(b"no")),
        ("core/cards/{game}.mcr", Some(b"memory")),
        ("core/cards/{game}.mcr", None),
    ];
    for (name, left) in harms {
        let saves = Saves::holding(whole());
        match left {
            Some(left) => fs::write(saves.path(name), left).unwrap(),
            None => fs::remove_file(saves.path(name)).unwrap(),
        }
        let mut store = saves.open();
        assert_eq!(*store.batteries().read("game").unwrap().battery(), whole(), "{name}");
        assert!(
            matches!(store.notice(), Some(StoreNotice::BatteryMended { file }) if Path::new(&file).ends_with(name))
        );
        let aside = saves.path(&format!("{}.damaged", name.rsplit('/').next().unwrap()));
        assert_eq!(fs::read(aside).ok().as_deref(), left);
        drop(store);
        let mut store = saves.open();
        store.batteries().read("game").unwrap();
        assert_eq!(store.notice(), None, "{name} was not mended on disk");
    }
}

#[test]
fn a_whole_file_that_someone_put_in_its_place_wins_and_overtakes_every_state() {
    let saves = Saves::holding(battery(b"progress"));
    let then = saves.open().batteries().read("game").unwrap().mark();
    fs::write(saves.path("battery.srm"), "imported").unwrap();
    let now = saves.open().batteries().read("game").unwrap();
    assert_eq!(now.battery().memory, b"imported");
    assert!(now.mark().overtakes(then) && !then.overtakes(now.mark()));
}

#[test]
fn a_file_of_format_1_that_is_cut_gives_way_to_its_previous_one_and_its_copies_stay() {
    let saves = Saves::new();
    fs::create_dir(saves.path("")).unwrap();
    fs::write(saves.path("battery.srm"), "newe").unwrap();
    fs::write(saves.path("battery.srm.previous"), "older one").unwrap();
    fs::write(saves.path("battery-0123abcd.srm"), "a copy").unwrap();
    let store = saves.open();
    let mut kept = store.batteries().read("game").unwrap();
    assert_eq!(kept.battery().memory, b"older one");
    for number in 0..60 {
        let old = kept.clone();
        kept.advance(battery(&[number, 200]));
        store.batteries().replace("game", &old, Reason::Saved, kept.clone());
        store.flush();
    }
    assert_eq!(memories(&store).len(), MOST_VERSIONS + 1);
    assert_eq!(fs::read(saves.path("battery-0123abcd.srm")).unwrap(), b"a copy");
}

#[test]
fn a_save_that_cannot_be_read_stops_the_game_from_starting_blank() {
    let saves = Saves::new();
    fs::create_dir_all(saves.path("battery.srm")).unwrap();
    let fault = saves.open().batteries().read("game").unwrap_err();
    assert!(fault.to_string().contains("battery.srm cannot be read"), "{fault}");
}

#[test]
fn two_consoles_lose_neither_s_progress() {
    let saves = Saves::holding(battery(b"start"));
    let mut consoles = [saves.open(), saves.open()];
    let kept = consoles.each_ref().map(|store| store.batteries().read("game").unwrap());
    for ((store, mut kept), memory) in consoles.iter().zip(kept).zip([b"first", b"other"]) {
        kept.advance(battery(memory));
        store.batteries().write("game", kept);
        store.flush();
    }
    assert_eq!(fs::read(saves.path("battery.srm")).unwrap(), b"other");
    assert_eq!(memories(&consoles[0]), [b"first"]);
    assert_eq!(consoles.each_mut().map(Store::notice), [None, Some(StoreNotice::BatteryShared)]);
}

#[test]
fn a_console_whose_clock_alone_has_moved_leaves_the_other_s_progress_as_the_latest() {
    let saves = Saves::holding(battery(b"start"));
    let idle = saves.open();
    let mut kept = idle.batteries().read("game").unwrap();
    put(&saves.open(), battery(b"progress"));
    kept.advance(Battery { clock: b"later".into(), ..battery(b"start") });
    idle.batteries().write("game", kept);
    idle.flush();
    assert_eq!(fs::read(saves.path("battery.srm")).unwrap(), b"progress");
}

#[test]
fn a_file_of_format_1_is_not_cut_for_being_shorter_than_one_that_was_brought_along() {
    let saves = Saves::new();
    let brought = b"save+its clock";
    fs::create_dir(saves.path("")).unwrap();
    fs::write(saves.path("battery.srm"), "SAVE").unwrap();
    fs::write(saves.path("battery.srm.previous"), brought).unwrap();
    fs::write(saves.path(&format!("battery-{:08x}.srm", crc32fast::hash(brought))), brought)
        .unwrap();
    let mut store = saves.open();
    assert_eq!(store.batteries().read("game").unwrap().battery().memory, b"SAVE");
    assert_eq!(store.notice(), None);
}

#[test]
fn an_earlier_version_comes_back_whole_also_without_a_disk() {
    let saves = Saves::new();
    for store in [saves.open(), Store::open(None)] {
        let mut kept = KeptBattery::default();
        kept.advance(whole());
        store.batteries().replace("game", &kept, Reason::Loaded, KeptBattery::default());
        store.batteries().replace("game", &kept, Reason::Saved, KeptBattery::default());
        store.flush();
        let earlier = store.batteries().earlier("game");
        assert_eq!(Vec::from_iter(earlier.iter().map(|version| &version.battery)), [&whole()]);
    }
}

#[test]
fn thinning_keeps_the_newest_reaches_far_back_and_lets_no_rewind_crowd_out_a_replaced_save() {
    let at = |minute: i64| Timestamp::from_second(minute * 60).unwrap();
    let mut versions = Vec::new();
    for minute in 0..10_000 {
        versions.push((at(minute), if minute == 4_321 { Reason::Loaded } else { Reason::Rewound }));
        thin(&mut versions, |version| *version);
    }
    let minutes: Vec<i64> = versions.iter().map(|(time, _)| time.as_second() / 60).collect();
    assert_eq!(minutes.len(), MOST_VERSIONS);
    assert!(minutes.ends_with(&[9_997, 9_998, 9_999]) && minutes.contains(&4_321), "{minutes:?}");
    for age in [10, 100, 1_000] {
        assert!(
            minutes.iter().any(|minute| (age..age * 5).contains(&(9_999 - minute))),
            "{minutes:?}"
        );
    }
}

#[test]
fn a_cores_files_get_names_that_fat_takes_and_come_back_under_their_own() {
    let files = ["dh0:/why?.sav", "ends./here "].map(|name| (name.to_owned(), b"card".to_vec()));
    let odd = Battery { files: files.into(), ..battery(b"progress") };
    let saves = Saves::holding(odd.clone());
    assert!(saves.path("core/dh0\u{f03a}/why\u{f03f}.sav").exists());
    assert!(saves.path("core/ends\u{f02e}/here\u{f020}").exists());
    assert_eq!(plain::PlainFiles::latest(&saves.path("")).read().unwrap(), odd);
}
