//! Files that are wrong in ways that nobody thought of, and recordings that no longer fit.

use super::*;
use crate::cartridge::Dice;
use crate::catalog::STARTERS;
use crate::store::replay::{self, Stretch};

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

fn mangled(file: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut file = file.to_vec();
    for _ in 0..=dice.below(4) {
        let from = dice.below(file.len());
        let to = file.len().min(from + dice.below(12));
        let piece = match dice.below(4) {
            0 => vec![dice.word() as u8],
            1 => file[from..to].repeat(dice.below(40)),
            _ => dice.pick(&PIECES).unwrap().as_bytes().to_vec(),
        };
        file.splice(from..to, piece);
    }
    file
}

#[test]
fn a_mangled_cartridge_file_map_or_word_list_plays_or_says_what_is_wrong() {
    let (mut couch, mut dice) = (TestConsole::new(), Dice::new(0));
    let mut refused = 0;
    for (name, file) in STARTERS.iter().cycle().take(300) {
        let path = couch.home.path().join(name);
        fs::write(&path, mangled(file, &mut dice)).unwrap();
        let entry = couch.console.catalog().open(&path);
        match entry.label.boot(0, &Options::default()) {
            Ok(booted) => {
                booted.cartridge.draw(&mut crate::Frame::new(), &crate::Context::default())
            }
            Err(fault) => {
                assert!(fault.to_string().contains(name), "{fault}");
                refused += 1;
            }
        }
        couch.console.tick();
    }
    assert!((30..270).contains(&refused), "{refused} were refused");
}

#[test]
fn a_recording_with_a_valid_checksum_and_a_mangled_state_plays_or_is_refused_without_a_crash() {
    let (mut couch, mut dice) = (TestConsole::new(), Dice::new(0));
    let (path, mut refused) = (couch.home.path().join("it.replay"), 0);
    for game in ["pong", "tanks", "tictactoe", "hangman", "minesweeper", "party"] {
        let file = fs::read(format!("{}/tests/stored/1/{game}.replay", env!("CARGO_MANIFEST_DIR")));
        let first = replay::open(&file.unwrap()).unwrap().remove(0);
        for _ in 0..30 {
            let state = mangled(&first.state().unwrap(), &mut dice);
            let (start, options) = (first.start.clone(), first.options.clone());
            let stretch = Stretch::new(start, options, &state, &first.steps().unwrap());
            fs::write(&path, replay::seal(&[stretch])).unwrap();
            if let Err(fault) =
                couch.console.watch(&path).and_then(|()| couch.console.finish_watching())
            {
                assert!(fault.to_string().contains("damaged"), "{game}: {fault}");
                refused += 1;
            }
        }
    }
    assert!((1..180).contains(&refused), "{refused} were refused");
}

/// A recording of Pong as `change` leaves it, and the last status of the game that was recorded.
fn recording(change: impl Fn(&Stretch) -> Stretch) -> (TestConsole, Json) {
    let mut couch = TestConsole::with(crate::built_in(), "[gamepad]\nup = \"North\"");
    let path = couch.home.path().join("it.replay");
    couch.console.record(&path).unwrap();
    couch.tap(0, &[South, South, South]);
    couch.push(0, North, 1.0);
    couch.wait(700);
    let last = couch.status()["game"].clone();
    couch.console.shut_down().unwrap();
    let stretches: Vec<Stretch> =
        replay::open(&fs::read(&path).unwrap()).unwrap().iter().map(change).collect();
    let mut viewer = TestConsole::new();
    fs::write(&path, replay::seal(&stretches)).unwrap();
    viewer.console.watch(&path).unwrap();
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
    viewer.console.finish_watching().unwrap();
    assert_eq!(viewer.status()["game"], last);
    assert!(viewer.message().contains("recorded under other rules"));
}
