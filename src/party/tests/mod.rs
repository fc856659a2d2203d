//! The cup, played with small games that do as they are told, and with the real ones.

mod crashes;
mod evening;
mod fairness;
mod languages;
mod suspension;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::cartridge::{
    Booted, Button, Cartridge, Color, Context, Fault, Frame, Hint, Input, Label, Options, Outcome,
    Output, PartyRound, Pilot, Rumble, Seat, Status, Wish, state,
};
use crate::testing::Rig;

/// How long a [`Dash`] lasts, in ticks.
const DASH_TICKS: u32 = 60;

/// A game that is won by pressing X most often. Its status tells what it was given.
#[derive(Default, Serialize, Deserialize)]
struct Dash {
    seed: u64,
    ticks: u32,
    presses: Vec<u8>,
    handicaps: Vec<u8>,
    computers: Vec<bool>,
}

impl Cartridge for Dash {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let players = || Seat::first(self.presses.len()).map(|seat| input.player(seat));
        self.handicaps = players().map(|player| player.handicap).collect();
        self.computers = players().map(|player| player.pilot != Pilot::Human).collect();
        for (seat, presses) in Seat::ALL.into_iter().zip(&mut self.presses) {
            if input.pad(seat).pressed(Button::X) {
                *presses = presses.saturating_add(1);
                output.rumble(seat, Rumble::Hit);
            }
        }
        output.wishes.extend([Wish::TextEntry, Wish::Leave]);
        self.ticks = self.ticks.saturating_add(1);
        if self.ticks == DASH_TICKS {
            output.finish(Outcome::ranked(1, &self.presses));
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        frame.clear(Color::rgb(context.player(Seat::ONE).emblem, self.ticks as u8, 0));
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(self)
    }

    fn restore(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        *self = state::decode(bytes)?;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        vec![Hint::new(Button::X, "Dash").for_seat(Seat::ONE)]
    }

    fn status(&self) -> Status {
        Status::of(self)
    }
}

fn dash_round() -> PartyRound {
    PartyRound::new("Press most.", vec![Hint::new(Button::X, "Dash")], |seed, players, _| {
        Ok(Booted::new(Dash { seed, presses: vec![0; players], ..Dash::default() }))
    })
}

/// A label that has no party round.
fn plain(id: &str) -> Label {
    Label::new(id, id, |_, _| Ok(Booted::new(Dash::default())))
}

fn dash(id: &str) -> Label {
    plain(id).party_round(dash_round())
}

/// Four games, a word list, and a game that only breaks ties.
fn shelf() -> Vec<Label> {
    let mut shelf = ["one", "two", "three", "four", "words.txt"].map(dash).to_vec();
    shelf.push(plain("decider").tie_break(dash_round()));
    shelf
}

fn table(players: i32, rounds: i32) -> Options {
    Options::default().with("players", players).with("rounds", rounds)
}

fn lobby(options: &Options) -> Rig {
    Rig::new(&super::label(&shelf()), 1, options).unwrap()
}

fn wait_for(rig: &mut Rig, state: &str) -> Json {
    let arrives = (0..50_000).any(|_| {
        rig.status()["state"] == state || {
            rig.wait(1);
            false
        }
    });
    assert!(arrives, "waiting for {state} at {}", rig.status());
    rig.status()
}

/// Presses A on every pad until the next round is on.
fn begin_round(rig: &mut Rig) -> Json {
    let begins = Seat::ALL.into_iter().cycle().take(40).any(|seat| {
        rig.tap(seat, Button::A);
        rig.status()["state"] == "round"
    });
    assert!(begins, "stuck at {}", rig.status());
    rig.status()
}

/// Plays the round that is on, with that many presses by each seat, up to the scoreboard.
fn play_round(rig: &mut Rig, presses: &[u8]) -> Json {
    for (seat, &count) in Seat::ALL.into_iter().zip(presses) {
        for _ in 0..count {
            rig.tap(seat, Button::X);
        }
    }
    wait_for(rig, "scores")
}

/// What the round's game sees of the cup's `seat`, in its list `field`.
fn seen_by_game(rig: &Rig, field: &str, seat: Seat) -> Json {
    let status = rig.status();
    let index = status["order"].as_array().unwrap().iter().position(|entry| *entry == json!(seat));
    status["game"][field][index.unwrap()].clone()
}
