//! The console with real devices' events, which a script cannot send.

mod devices;
mod disk;
mod endurance;
mod family;
mod faults;
mod fuzzing;
mod identity;
mod idling;
mod languages;
mod legibility;
mod library;
mod loading;
#[cfg(target_os = "linux")]
mod machines;
mod phones;
mod players;
mod progress;
mod remapping;
mod walk;

use std::fs;

use serde_json::Value as Json;
use tempfile::TempDir;

use super::commands::Commands;
use super::*;
use crate::cartridge::{Button, CouchSeat, Direction, Label, Options};
use crate::config::PadControl::{self, DPad, East, North, Select, South, Start, West};
use crate::config::{Edit, Hotkey};
use crate::controls::PadId;
use crate::screens::View;
use crate::store::{Owner, PlayersChange, Slot};

const UP: PadControl = DPad(Direction::Up);
const DOWN: PadControl = DPad(Direction::Down);
const LEFT: PadControl = DPad(Direction::Left);
const RIGHT: PadControl = DPad(Direction::Right);

fn seat(number: u8) -> CouchSeat {
    number.try_into().unwrap()
}

/// A console with a home and four pads, none of which has joined.
struct TestConsole {
    console: Console,
    home: TempDir,
    presses: usize,
}

impl TestConsole {
    fn with(games: Vec<Label>, config: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("config.toml"), config).unwrap();
        Self::at(home, games)
    }

    fn at(home: TempDir, games: Vec<Label>) -> Self {
        let plan =
            Plan { home: Some(Home::at(home.path())), games, seed: 0, pace: Pace::FullSpeed };
        let mut couch = Self { console: Console::new(plan), home, presses: 0 };
        (0..4).for_each(|pad| couch.plug(pad, "Pad", true));
        couch
    }

    fn new() -> Self {
        Self::with(crate::built_in(), "")
    }

    /// In a game that the first `pads` have joined.
    fn playing(id: &str, options: Options, pads: usize) -> Self {
        let mut couch = Self::new();
        (0..pads).for_each(|pad| couch.tap(pad, &[East]));
        let entry = couch.console.catalog().find(id).unwrap();
        couch.commands().start(&entry, &options).unwrap();
        couch.presses = 0;
        couch
    }

    fn pong_for_two() -> Self {
        let mut couch = Self::playing("pong", Options::default().with("opponent", "human"), 2);
        couch.tap(0, &[South]);
        couch.presses = 0;
        couch
    }

    fn commands(&mut self) -> Commands<'_> {
        Commands::to(&mut self.console)
    }

    fn plug(&mut self, pad: usize, model: &str, known: bool) {
        let hardware = crate::controls::Hardware::default();
        self.send(Event::PadConnected { pad: PadId(pad), model: model.into(), known, hardware });
    }

    fn send(&mut self, event: Event) {
        self.console.handle(event);
        self.console.tick();
    }

    fn push(&mut self, pad: usize, control: PadControl, amount: f32) {
        self.send(Event::PadMoved { pad: PadId(pad), control, amount });
    }

    fn tap(&mut self, pad: usize, controls: &[PadControl]) {
        for &control in controls {
            self.push(pad, control, 1.0);
            self.push(pad, control, 0.0);
            self.presses += 1;
        }
    }

    /// Moves down the open list to the row of that name, which may lie behind More, and chooses it.
    fn choose(&mut self, row: &str) {
        for _ in 0..20 {
            if self.status()["cursor"] == row {
                return self.tap(0, &[South]);
            }
            self.tap(0, &[DOWN]);
        }
        assert!(row != "More", "no such row in {}", self.status());
        self.choose("More");
        self.choose(row);
    }

    /// Has `pad` say that the player of that name holds it.
    fn answer_who(&mut self, pad: usize, name: &str) {
        for _ in 0..8 {
            assert_eq!(self.screen(), "who");
            if self.status()["cursor"] == name {
                return self.tap(pad, &[South]);
            }
            self.tap(pad, &[RIGHT]);
        }
        panic!("{name} is not offered");
    }

    /// Does as the trial of new controls says, on a pad whose A is now `a`.
    fn confirm_controls(&mut self, pad: usize, a: PadControl) {
        self.tap(pad, &[LEFT, RIGHT, DOWN]);
        self.push(pad, a, 1.0);
        self.wait(60);
        self.push(pad, a, 0.0);
        self.presses += 1;
    }

    /// The same home after a night with the power off.
    fn restarted(self, games: Vec<Label>) -> Self {
        let Self { console, home, .. } = self;
        drop(console);
        Self::at(home, games)
    }

    fn start(&mut self, id: &str) {
        let entry = self.console.catalog().find(id).unwrap();
        self.commands().start(&entry, &Options::default()).unwrap();
    }

    fn shows(&self, words: &str) -> bool {
        self.console.transcript().strings().iter().any(|text| text.contains(words))
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.console.tick());
    }

    fn status(&self) -> Json {
        serde_json::to_value(self.console.status()).unwrap()
    }

    fn view(&self) -> View<'_> {
        self.console.parts.view()
    }

    fn screen(&self) -> String {
        self.status()["screen"].as_str().unwrap().into()
    }

    fn message(&self) -> String {
        self.console.status().message.unwrap_or_default()
    }

    fn config(&mut self) -> String {
        self.console.parts.flush();
        fs::read_to_string(self.home.path().join("config.toml")).unwrap()
    }

    /// What seat 1 holds while its pad holds `control`.
    fn held_by(&mut self, control: PadControl) -> Json {
        self.push(0, control, 1.0);
        let held = self.status()["seats"][0]["held"].clone();
        self.push(0, control, 0.0);
        held
    }
}
