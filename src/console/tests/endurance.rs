//! Seeded random input through the whole console.

use std::collections::BTreeSet;

use super::*;
use crate::cartridge::{Click, Dice, Point};
use crate::config::Key;

/// Random acts between two attempts to get back to the shelf.
const SPELL: usize = 400;

fn act(couch: &mut TestConsole, dice: &mut Dice) {
    let controls: Vec<PadControl> = PadControl::all().collect();
    let (pad, control) = (dice.below(3), *dice.pick(&controls).unwrap());
    match dice.below(100) {
        0..22 => couch.tap(pad, &[South]),
        22..52 => couch.tap(pad, &[DPad(Direction::ALL[dice.below(4)])]),
        52..70 => couch.tap(pad, &[control]),
        70..74 => {
            couch.push(pad, control, 1.0);
            couch.wait(dice.below(40) as u32);
            couch.push(pad, control, 0.0);
        }
        74..80 => {
            let key = Key(dice.between(4, 82) as u16);
            [true, false].into_iter().for_each(|down| couch.send(Event::Key { key, down }));
        }
        80..85 => couch.send(Event::Text(*dice.pick(&['e', 'N', '5', 'ß', ' ', '猫']).unwrap())),
        85..90 => {
            couch.send(Event::PointerMoved(Some(Point::new(
                dice.between(0, 319),
                dice.between(0, 239),
            ))));
            [Event::PointerDown(Click::Left), Event::PointerUp]
                .into_iter()
                .for_each(|event| couch.send(event));
        }
        90 => {
            couch.send(Event::PadDisconnected(PadId(pad)));
            couch.plug(pad, "Pad", true);
        }
        91..94 => _ = couch.console.draw(),
        _ => couch.wait(dice.below(90) as u32),
    }
    assert!(!couch.message().contains("has stopped"), "{}", couch.status());
}

/// Leaves whatever is open by one pad alone, however the monkey has bound it.
fn return_to_the_shelf(couch: &mut TestConsole) {
    couch.wait(660);
    (0..3).for_each(|pad| couch.tap(pad, &[PadControl::L3]));
    couch.push(0, PadControl::Mode, 1.0);
    couch.wait(200);
    couch.push(0, PadControl::Mode, 0.0);
    for _ in 0..24 {
        match (couch.screen().as_str(), couch.status()["cursor"].is_null()) {
            ("shelf", _) => return,
            ("pause", false) => couch.tap(0, &[West]),
            ("pause", true) => couch.tap(0, &[South]),
            ("who", _) => {
                couch.wait(60);
                couch.tap(0, &[PadControl::Mode]);
            }
            _ => couch.tap(0, &[PadControl::Mode]),
        }
    }
    panic!("a pad cannot leave {}", couch.status());
}

/// The screens that no run may leave out.
const WANTED: [&str; 8] =
    ["shelf", "setup", "game", "pause", "controls", "slots", "seats", "settings"];

/// Returns the screens that it came through. Until it has met those [`WANTED`], it goes on for up to
/// five times as long.
fn endure(ticks: u64, mut between_spells: impl FnMut(u64)) -> BTreeSet<String> {
    let (mut couch, mut dice, mut seen) = (TestConsole::new(), Dice::new(1), BTreeSet::new());
    let has_met_all = |seen: &BTreeSet<String>| WANTED.iter().all(|&screen| seen.contains(screen));
    while couch.console.ticks < if has_met_all(&seen) { ticks } else { 5 * ticks } {
        for _ in 0..SPELL {
            act(&mut couch, &mut dice);
            seen.insert(couch.screen());
        }
        return_to_the_shelf(&mut couch);
        couch.console.requests();
        fs::remove_dir_all(couch.home.path().join("screenshots")).ok();
        fs::write(couch.home.path().join("config.toml"), "").unwrap();
        (0..dice.below(7)).for_each(|_| couch.tap(0, &[RIGHT]));
        between_spells(couch.console.ticks);
    }
    seen
}

#[test]
fn random_input_never_crashes_a_game_or_traps_a_pad() {
    let seen = endure(80_000, |_| ());
    for screen in WANTED {
        assert!(seen.contains(screen), "it never came to {screen}, only to {seen:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes minutes; run it alone, as it measures the memory of the whole process"]
fn ten_million_ticks_of_random_input_leave_memory_flat() {
    let resident_pages = || {
        fs::read_to_string("/proc/self/statm")
            .unwrap()
            .split(' ')
            .nth(1)
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    let mut peaks = [0; 10];
    let seen = endure(10_000_000, |ticks| {
        let peak = &mut peaks[(ticks as usize / 1_000_000).min(9)];
        *peak = resident_pages().max(*peak);
    });
    println!("peak resident pages in each million ticks: {peaks:?}; screens: {seen:?}");
    assert!(peaks[9] < peaks[1] * 3 / 2);
}
