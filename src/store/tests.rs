use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::cartridge::{Frame, OptionFile, Outcome, Seat, Ticks};

fn save(state: &str) -> Save {
    Save {
        state_version: 1,
        options: Options::default()
            .with("words", OptionFile::new("mine.txt", &b"apple"[..]))
            .with("misses", 5),
        state: state.into(),
        picture: Thumbnail::of(&Frame::new()),
        about: About::default(),
    }
}

fn store_with(saves: &Path, states: &[&str]) -> Store {
    let mut store = Store::open(Some(saves.into()));
    for state in states {
        store.save("game", Slot::Resume, save(state));
        // One that still waits for the disk would be outdated by the next.
        store.flush();
    }
    store
}

fn round(game: u64, outcome: Outcome) -> Round {
    Round {
        cartridge: "game".into(),
        game,
        outcome,
        players: ["Ann", "Bo", "", ""]
            .map(|name| crate::Player { name: name.into(), ..crate::Player::guest(Seat::ONE) }),
        people: vec![Seat::ONE, Seat::TWO],
        date: Default::default(),
    }
}

#[test]
fn a_save_comes_back_whole_with_its_option_file() {
    let saves = tempfile::tempdir().unwrap();
    drop(store_with(saves.path(), &["one"]));
    assert_eq!(store_with(saves.path(), &[]).load("game", Slot::Resume, 1), Some(save("one")));
}

#[test]
fn a_damaged_save_is_set_aside_and_the_previous_one_is_used() {
    let saves = tempfile::tempdir().unwrap();
    let mut store = store_with(saves.path(), &["one", "two"]);
    fs::write(saves.path().join("game/resume.save"), "junk").unwrap();
    assert_eq!(store.load("game", Slot::Resume, 1), Some(save("one")));
    assert!(
        matches!(store.notice(), Some(StoreNotice::SetAside { file, has_fallback: true }) if file.ends_with("resume.save"))
    );
    assert_eq!(fs::read(saves.path().join("game/resume.save.damaged")).unwrap(), b"junk");
}

#[test]
fn a_save_from_a_newer_release_is_left_untouched() {
    let saves = tempfile::tempdir().unwrap();
    let mut store = store_with(saves.path(), &[]);
    store.save("game", Slot::Resume, Save { state_version: 2, ..save("future") });
    store.flush();
    assert_eq!(store.load("game", Slot::Resume, 1), None);
    assert!(matches!(store.notice(), Some(StoreNotice::Unopened { why: Unreadable::Newer, .. })));
    drop(store_with(saves.path(), &["one", "two"]));
    assert_eq!(store.load("game", Slot::Resume, 2).unwrap().state, b"future");
}

#[test]
fn a_home_that_takes_no_writes_gives_a_notice_and_keeps_the_save_in_memory() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = store_with(&file.path().join("saves"), &["one"]);
    assert!(
        std::iter::from_fn(|| store.notice())
            .any(|notice| matches!(notice, StoreNotice::NotSaved(_)))
    );
    assert_eq!(store.load("game", Slot::Resume, 1), Some(save("one")));
}

#[test]
fn writes_that_failed_are_told_when_asked_for_and_land_once_the_disk_takes_them() {
    let home = tempfile::tempdir().unwrap();
    let saves = home.path().join("saves");
    let mut store = store_with(&saves, &[]);
    fs::write(&saves, "in the way").unwrap();
    for state in ["one", "two"] {
        store.save("game", Slot::Numbered(1), save(state));
        store.flush();
        assert!(matches!(store.notice(), Some(StoreNotice::NotSaved(_))));
    }
    store.count(round(1, Outcome::ranked(1, &[1, 0])));
    fs::remove_file(&saves).unwrap();
    drop(store);
    let store = store_with(&saves, &[]);
    assert_eq!(store.load("game", Slot::Numbered(1), 1), Some(save("two")));
    assert_eq!(store.records().standings("game").len(), 2);
}

#[test]
fn a_save_whose_option_file_is_missing_is_named_and_left_where_it_is() {
    let saves = tempfile::tempdir().unwrap();
    let mut store = store_with(saves.path(), &["one"]);
    fs::rename(saves.path().join("files"), saves.path().join("away")).unwrap();
    assert_eq!(store.load("game", Slot::Resume, 1), None);
    assert!(matches!(
        store.notice(),
        Some(StoreNotice::Unopened { why: Unreadable::Incomplete, .. })
    ));
    fs::rename(saves.path().join("away"), saves.path().join("files")).unwrap();
    assert_eq!(store.load("game", Slot::Resume, 1), Some(save("one")));
}

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]

    #[test]
    fn no_change_to_a_byte_and_no_cut_goes_unnoticed(at: Index, bit in 0..8) {
        let mut file = save("one").seal("game");
        let at = at.index(file.len());
        prop_assert!(Envelope::<SaveContents>::open(&file[..at], 1).is_err());
        file[at] ^= 1_u8 << bit;
        let why = Envelope::<SaveContents>::open(&file, 1).err();
        prop_assert!(matches!(why, Some(Unreadable::Damaged | Unreadable::Foreign)));
    }
}

#[test]
fn a_blob_that_claims_more_than_it_can_hold_is_refused_under_a_valid_checksum() {
    let mut file = save("one").seal("game");
    // The header of a save with this key is 36 bytes, of which the last four are the checksum.
    file[40..44].copy_from_slice(&(60_u32 << 20).to_le_bytes());
    let checksum = crc32fast::hash(&[&file[..32], &file[36..]].concat());
    file[32..36].copy_from_slice(&checksum.to_le_bytes());
    assert_eq!(Envelope::<SaveContents>::open(&file, 0).err(), Some(Unreadable::Newer));
    assert_eq!(Envelope::<SaveContents>::open(&file, 1).err(), Some(Unreadable::Damaged));
}

#[test]
fn two_consoles_on_one_home_keep_each_others_records() {
    let saves = tempfile::tempdir().unwrap();
    let mut stores = [store_with(saves.path(), &[]), store_with(saves.path(), &[])];
    (0..40).for_each(|game| {
        stores[game as usize % 2].count(round(game, Outcome::ranked(1, &[game % 4, 0])))
    });
    drop(stores);
    let store = store_with(saves.path(), &[]);
    assert_eq!(store.records().standings("game")[0].1.played, 40);
    assert_eq!(
        store.records().rivalries("game"),
        [Rivalry { leader: "Ann", lead: 30, other: "Bo", trail: 0 }]
    );
}

#[test]
fn only_a_rounds_first_result_counts_and_help_sets_no_best_time() {
    let mut records = Records::default();
    records.count(&round(7, Outcome::shared(1, 1, false)));
    records.count(&round(7, Outcome::shared(1, 1, true).timed("Easy", Ticks(1), false)));
    records.count(&round(7, Outcome::shared(2, 1, true).timed("Easy", Ticks(2), true)));
    records.count(&round(7, Outcome::shared(3, 1, true).timed("Easy", Ticks(9), false)));
    let ann = records.standings("game")[0].1;
    assert_eq!((ann.played, ann.won, ann.best_streak), (3, 2, 2));
    assert_eq!(records.best_times("game")[0].time, Ticks(9));
}
