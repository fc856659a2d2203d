//! Consoles that are killed at random moments.

use std::time::Duration;

use couchcade::Dice;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

/// How often a console is killed in each core, with the other tests and in the long run.
const KILLS: usize = 25;
const MANY_KILLS: usize = 200;
/// Each test ROM saves the buttons that pad 1 held last at this byte.
const SAVED_BYTE: usize = 16;
const CHORDS: [&[&str]; 5] = [&["a"], &["start"], &["a", "start"], &["select"], &["a", "select"]];
/// Keeps the console busy with states and the disk, without going back behind the last save.
const BUSY: &str = "save 1\nwait 7\nload 1\nwait 9\nrewind 5\nmenu\nmenu\n";

/// A script that has the game save something that it has not saved in the two rounds before.
fn saving(round: usize) -> String {
    let lines = |verb: &str| {
        String::from_iter(CHORDS[round % 5].iter().map(|it| format!("{verb} 1 {it}\n")))
    };
    format!("{}wait 6\n{}wait 2\n", lines("press"), lines("release"))
}

/// `value` reads the game's last save from the disk. `may_go_back` is for a save that states hold.
fn survives_kills(
    home: &Home,
    id: &str,
    saving: fn(usize) -> String,
    value: fn(&Home) -> Option<u8>,
    may_go_back: bool,
    kills: usize,
) {
    let mut dice = Dice::new(1);
    home.run(&[id], &format!("wait 20\n{}wait 70", saving(4)));
    for kill in 0..kills {
        let before = value(home);
        let mut console = Live::start(home, &[id, "--resume"]);
        if dice.below(8) == 0 {
            std::thread::sleep(Duration::from_micros(dice.below(60_000) as u64));
            console.cut_power(home);
            assert_eq!(value(home), before, "kill {kill}, during Continue");
            continue;
        }
        let message = console.play("")["message"].to_string();
        assert!(message == "null" || message.contains("which is newer"), "kill {kill}: {message}");
        console.play(&format!("{WAKE}wait 20\nsave 2"));
        let mut rounds = dice.below(5)..;
        // The first may be what it had saved already.
        console.play(&format!("{}wait 70", saving(rounds.next().unwrap())));
        let older = settled_value(&mut console, home, value);
        console.play(&format!("{}wait 120", saving(rounds.next().unwrap())));
        assert!(
            eventually(|| value(home) != older),
            "kill {kill}: the save never reached the disk"
        );
        let last = value(home);

        let (upset, may_change) = match dice.below(if may_go_back { 4 } else { 2 }) {
            0 => (String::new(), false),
            1 => (format!("wait 70\n{}", saving(rounds.next().unwrap())), true),
            2 => ("load 2\n".into(), true),
            _ => ("rewind 200\nwait 1\n".into(), true),
        };
        console.send(&format!("{upset}{}", BUSY.repeat(200)));
        std::thread::sleep(Duration::from_micros(dice.below(40_000) as u64));
        if dice.below(2) == 0 {
            console.kill(home);
        } else {
            console.cut_power(home);
        }
        let now = value(home);
        let is_kept = || {
            !may_go_back
                || earlier(home).iter().take(2).any(|it| it.get(SAVED_BYTE).copied() == last)
        };
        assert!(
            now == last || (may_change && now.is_some() && is_kept()),
            "kill {kill}: {last:?}, then {upset:?} and {now:?}"
        );
        home.run(&[id, "--resume"], "wait 0");
        assert_eq!(value(home), now, "kill {kill}: Continue went back");
    }
}

/// What is on disk once all that the console has been asked to save is.
fn settled_value(console: &mut Live, home: &Home, value: fn(&Home) -> Option<u8>) -> Option<u8> {
    let slot = folder(home).join("slot4.save");
    fs::remove_file(&slot).ok();
    console.play("save 4");
    assert!(eventually(|| slot.exists()));
    value(home)
}

fn kill_core(ending: &str, kills: usize) {
    let home = Home::new();
    let id = format!("game.{ending}");
    home.write(&format!("roms/{id}"), rom(ending));
    survives_kills(&home, &id, saving, |home| latest(home).get(SAVED_BYTE).copied(), true, kills);
}

#[test]
fn nestopia_keeps_its_last_save_through_kills() {
    kill_core("nes", KILLS);
}

#[test]
fn gambatte_keeps_its_last_save_through_kills() {
    kill_core("gb", KILLS);
}

#[test]
fn mgba_keeps_its_last_save_through_kills() {
    kill_core("gba", KILLS);
}

#[test]
fn bsnes_keeps_its_last_save_through_kills() {
    kill_core("sfc", KILLS);
}

#[test]
fn beetle_pce_keeps_its_last_save_through_kills() {
    kill_core("pce", KILLS);
}

fn kill_core_with_a_file(kills: usize) {
    let card = |home: &Home| match fs::read(folder(home).join("core/{game}.card")).ok()?[..] {
        [count, again] if count == again => Some(count),
        _ => None,
    };
    survives_kills(&mock_home("1 card"), "game.mock", |_| "tap 1 a\n".into(), card, false, kills);
}

#[test]
fn a_core_that_writes_its_own_file_keeps_it_through_kills() {
    kill_core_with_a_file(KILLS);
}

#[test]
#[ignore = "it takes a quarter of an hour"]
fn every_core_keeps_its_last_save_through_200_kills() {
    for ending in ["nes", "gb", "gba", "sfc", "pce"] {
        kill_core(ending, MANY_KILLS);
    }
    kill_core_with_a_file(MANY_KILLS);
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Play,
    SaveSlot,
    Load,
    Rewind,
    Import,
    Rename,
    Zip,
    Quit,
    Kill,
    CutPower,
}

/// A household that does things to one game, and knows what its save must be.
struct Evening {
    home: Home,
    id: String,
    console: Option<Live>,
    /// The count of the last save that reached the disk, and whether anything may have replaced it.
    last: u8,
    is_latest: bool,
    has_slot: bool,
}

impl Evening {
    fn console(&mut self) -> &mut Live {
        self.console.get_or_insert_with(|| {
            let mut console = Live::start(&self.home, &[&self.id, "--resume"]);
            console.play(WAKE);
            console
        })
    }

    fn stop(&mut self, stop: impl FnOnce(Live, &Home)) {
        if let Some(console) = self.console.take() {
            stop(console, &self.home);
        }
    }

    fn take(&mut self, number: u8, step: Step) {
        if let Step::Import | Step::Rename | Step::Zip | Step::Quit = step {
            self.stop(|console, _| console.quit());
        }
        let stem = self.id.split('.').next().unwrap().to_owned();
        match step {
            Step::Play => {
                self.console();
                let before = settled_value(self.console.as_mut().unwrap(), &self.home, |home| {
                    latest(home).first().copied()
                });
                self.console().play(SAVE);
                self.last = before.unwrap().wrapping_add(1);
                self.is_latest = true;
                assert!(eventually(|| latest(&self.home)[0] == self.last));
            }
            Step::SaveSlot => {
                self.console().play("save 1");
                self.has_slot = eventually(|| folder(&self.home).join("slot1.save").exists());
            }
            Step::Load if !self.has_slot => {}
            Step::Load | Step::Rewind => {
                self.console().play(if let Step::Load = step {
                    "load 1"
                } else {
                    "rewind 200\nwait 70"
                });
                self.is_latest = false;
            }
            Step::Import => {
                self.home.write(&format!("roms/{stem}.srm"), [100 + number * 5, 0, 0, 0]);
                self.home.run(&[&self.id, "--resume"], "wait 1");
                assert_eq!(latest(&self.home)[0], 100 + number * 5);
                self.is_latest = false;
            }
            Step::Rename => {
                let new = self.id.replace(&stem, &format!("game{number}"));
                rename(&self.home, &self.id, &new);
                self.id = new;
            }
            Step::Zip => {
                fs::remove_file(self.home.path(&format!("roms/{}", self.id))).unwrap();
                let bare = format!("{stem}.mock");
                let (id, file) = if self.id == bare {
                    (format!("{stem}.zip"), zipped(&[(&bare, b"1 card")]))
                } else {
                    (bare, b"1 card".into())
                };
                self.home.write(&format!("roms/{id}"), file);
                self.id = id;
            }
            Step::Quit => {}
            Step::Kill => self.stop(Live::kill),
            Step::CutPower => self.stop(Live::cut_power),
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 40,
        max_shrink_iters: 30,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn the_last_save_is_there_after_any_order_of_things(
        steps in prop::collection::vec(prop::sample::select(&[
            Step::Play, Step::Play, Step::SaveSlot, Step::Load, Step::Rewind, Step::Import,
            Step::Rename, Step::Zip, Step::Quit, Step::Kill, Step::CutPower,
        ][..]), 1..16),
    ) {
        let home = mock_home("1 card");
        home.run(&["game.mock"], SAVE);
        let mut evening = Evening { home, id: "game.mock".into(), console: None, last: 1, is_latest: true, has_slot: false };
        for (number, step) in (0..).zip(steps) {
            evening.take(number, step);
        }
        evening.stop(Live::cut_power);
        let Evening { home, id, last, is_latest, .. } = evening;
        home.run(&[&id, "--resume"], "wait 1");
        prop_assert_eq!(saved(&home, |name| name == "battery.srm").len(), 1);
        prop_assert!(latest(&home)[0] == last || (!is_latest && earlier(&home).iter().any(|it| it[0] == last)));
    }
}
