//! Files that are wrong in ways that nobody thought of, and recordings that no longer fit.

use std::cell::{Cell, RefCell};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use super::*;
use crate::catalog::STARTERS;
use crate::fuzzing::{Fuzzer, container};
use crate::store::replay::{self, Stretch};
use crate::testing::{seeded, stored};

const PIECES: [&str; 16] = [
    "\n",
    "\r",
    "\"",
    "\"\"\"",
    "[",
    "]",
    "=",
    "|",
    ",",
    "#",
    " ",
    "1",
    "-99999999999",
    "ß",
    "\u{301}",
    "\u{202e}",
];

/// Where it strikes, how many bytes it takes, and what it leaves: a piece, or those bytes that often.
type Damage = (Index, usize, Result<Vec<u8>, usize>);

fn damages() -> impl Strategy<Value = Vec<Damage>> {
    let piece = prop_oneof![
        any::<u8>().prop_map(|byte| Ok(vec![byte])),
        (0..40_usize).prop_map(Err),
        select(&PIECES[..]).prop_map(|piece| Ok(piece.into())),
    ];
    prop::collection::vec((any::<Index>(), 0..12_usize, piece), 1..=4)
}

fn mangled(file: &[u8], damages: Vec<Damage>) -> Vec<u8> {
    let mut file = file.to_vec();
    for (at, length, piece) in damages {
        let from = at.index(file.len());
        let to = file.len().min(from + length);
        let piece = piece.unwrap_or_else(|times| file[from..to].repeat(times));
        file.splice(from..to, piece);
    }
    file
}

#[test]
fn a_mangled_cartridge_file_map_or_word_list_plays_or_says_what_is_wrong() {
    let couch = TestConsole::new();
    let refused = Cell::new(0);
    let check = |((name, file), damages): ((&str, &[u8]), _)| {
        let path = couch.home.path().join(name);
        fs::write(&path, mangled(file, damages)).unwrap();
        match couch.console.catalog().open(&path).label.boot(0, &Options::default()) {
            Ok(booted) => booted.cartridge.draw(&mut Frame::new(), &crate::Context::default()),
            Err(fault) => {
                prop_assert!(fault.to_string().contains(name), "{fault}");
                refused.update(|count| count + 1);
            }
        }
        Ok(())
    };
    TestRunner::new(seeded(300)).run(&(select(STARTERS), damages()), check).unwrap();
    assert!((30..270).contains(&refused.get()), "{refused:?} were refused");
}

#[test]
fn a_recording_with_a_valid_checksum_and_a_mangled_state_plays_or_is_refused_without_a_crash() {
    let couch = RefCell::new(TestConsole::new());
    let path = couch.borrow().home.path().join("it.replay");
    let refused = Cell::new(0);
    let check = |(game, damages): (&str, _)| {
        let file = fs::read(format!("{}/tests/stored/1/{game}.replay", env!("CARGO_MANIFEST_DIR")));
        let first = replay::open(&file.unwrap()).unwrap().remove(0);
        let state = mangled(&first.state().unwrap(), damages);
        let steps = first.steps().unwrap();
        fs::write(&path, replay::seal(&[Stretch::new(first.start, first.options, &state, &steps)]))
            .unwrap();
        let console = &mut couch.borrow_mut().console;
        let mut commands = Commands::to(console);
        if let Err(fault) = commands.watch(&path).and_then(|()| commands.finish_watching()) {
            prop_assert!(fault.to_string().contains("damaged"), "{fault}");
            refused.update(|count| count + 1);
        }
        Ok(())
    };
    let games = select(&["pong", "tanks", "tictactoe", "hangman", "minesweeper", "party"][..]);
    TestRunner::new(seeded(180)).run(&(games, damages()), check).unwrap();
    assert!((1..180).contains(&refused.get()), "{refused:?} were refused");
}

/// A recording of Pong as `change` leaves it, and the last status of the game that was recorded.
fn recording(change: impl Fn(&Stretch) -> Stretch) -> (TestConsole, Json) {
    let mut couch = TestConsole::with(crate::built_in(), "[gamepad]\nup = \"North\"");
    let path = couch.home.path().join("it.replay");
    couch.commands().record(&path).unwrap();
    couch.tap(0, &[South, South, South]);
    couch.push(0, North, 1.0);
    couch.wait(700);
    let last = couch.status()["game"].clone();
    couch.console.shut_down().unwrap();
    let stretches: Vec<Stretch> =
        replay::open(&fs::read(&path).unwrap()).unwrap().iter().map(change).collect();
    let mut viewer = TestConsole::new();
    fs::write(&path, replay::seal(&stretches)).unwrap();
    viewer.commands().watch(&path).unwrap();
    (viewer, last)
}

fn copy(stretch: &Stretch, steps: impl Fn(&mut Vec<replay::Step>)) -> Stretch {
    let mut changed = stretch.steps().unwrap();
    steps(&mut changed);
    Stretch::new(
        stretch.start.clone(),
        stretch.options.clone(),
        &stretch.state().unwrap(),
        &changed,
    )
}

#[test]
fn a_recording_plays_alike_under_other_bindings_and_can_be_skipped_through() {
    let (mut viewer, last) = recording(|stretch| copy(stretch, |_| ()));
    viewer.tap(0, &[RIGHT, RIGHT]);
    assert_ne!(viewer.status()["game"], last);
    viewer.wait(110);
    assert_eq!((&viewer.status()["game"], viewer.message().as_str()), (&last, ""));
}

#[test]
fn a_recording_whose_game_goes_another_way_plays_to_its_end_with_a_notice() {
    // To a replay, input that has another effect looks just like a rule that has changed.
    let idle = |steps: &mut Vec<replay::Step>| {
        steps.iter_mut().for_each(|step| step.input = Default::default())
    };
    let (mut viewer, last) = recording(|stretch| copy(stretch, idle));
    viewer.commands().finish_watching().unwrap();
    assert_eq!(viewer.status()["game"], last);
    assert!(viewer.message().contains("recorded under other rules"));
}

/// A home's documents, and what a save holds beside its state, through the screens that show them.
#[test]
fn documents_and_saves_in_a_home() {
    let documents =
        ["players", "records", "library", "shelf", "time"].map(|it| format!("{it}.dat"));
    let saves = ["tictactoe", "party"].map(|game| format!("{game}/resume.save"));
    let paths = documents.into_iter().chain(saves).map(|name| format!("2/home/saves/{name}"));
    let seeds = paths.map(|path| container::seed(&path, 0));
    Fuzzer::new("homes", 3, seeds).effort(4).run(|name, json| {
        let (path, file) = container::filled(name, json);
        let home = stored::copy_of("2/home");
        fs::write(home.path().join(path.strip_prefix("2/home/").unwrap()), file).unwrap();
        let mut couch = TestConsole::at(home, crate::built_in());
        if !couch.message().is_empty() {
            return false;
        }
        couch.send(Event::Day("2026-03-14".parse().unwrap()));
        let mut dice = crate::Dice::new(crc32fast::hash(json).into());
        let mut look_around = |couch: &mut TestConsole| {
            for _ in 0..2 {
                couch.tap(0, &[*dice.pick(&[South, South, UP, DOWN, LEFT, RIGHT]).unwrap()]);
                couch.console.draw();
            }
            couch.console.carry_out(vec![Action::CloseAll]);
        };
        look_around(&mut couch);
        for screen in [
            Destination::Trophies,
            Destination::PastCups,
            Destination::PlayerPage("Ada".into()),
            Destination::Records("tictactoe".into()),
            Destination::SignIn(CouchSeat::ONE),
        ] {
            couch.console.carry_out(vec![Action::Open(screen)]);
            look_around(&mut couch);
        }
        let game =
            couch.commands().find(if path.contains("party") { "party" } else { "tictactoe" });
        let is_resumed = couch.commands().resume(&game.unwrap(), &Options::default()).is_ok();
        look_around(&mut couch);
        is_resumed
    });
}
