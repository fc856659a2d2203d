//! The cup, played with small games that do as they are told, and with the real ones.

mod crashes;
mod evening;
mod fairness;
mod languages;
mod mixed;
mod pace;
mod pads;
mod suspension;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::cartridge::{
    Booted, Button, Cartridge, Color, Context, CupRound, Fault, Frame, Hint, Input, Label, Options,
    Outcome, Output, PartyRound, Pilot, Rumble, Seat, Status, Tune, Wish, state,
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
    stand_ins: Vec<bool>,
    /// How often A was pressed.
    actions: u32,
    is_short: bool,
    computers_win: bool,
}

impl Cartridge for Dash {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let players = || Seat::first(self.presses.len()).map(|seat| input.player(seat));
        self.handicaps = players().map(|player| player.handicap).collect();
        self.computers = players().map(|player| player.pilot != Pilot::Human).collect();
        self.stand_ins = players().map(|player| player.stand_in).collect();
        for (seat, presses) in Seat::ALL.into_iter().zip(&mut self.presses) {
            self.actions = self.actions.saturating_add(input.pad(seat).pressed(Button::A).into());
            if input.pad(seat).pressed(Button::X) || (self.computers_win && !input.is_person(seat))
            {
                output.award(seat, "dash");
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

    fn turn(&self) -> Option<Seat> {
        Some(Seat::ONE)
    }

    fn tune(&self) -> Option<Tune> {
        Some(crate::ui::tunes::PONG)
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

/// Two thoughtful games with short forms, and four quick ones, of which the last is for pairs.
fn mixed_shelf() -> Vec<Label> {
    let short = PartyRound::new("", Vec::new(), |_, players, _| {
        Ok(Booted::new(Dash { is_short: true, presses: vec![0; players], ..Dash::default() }))
    });
    let thoughtful =
        ["t1", "t2"].map(|id| plain(id).party_round(dash_round().short_form(short.clone())));
    let quick = ["q1", "q2", "q3"].map(|id| plain(id).party_round(dash_round().quick()));
    let pairs = plain("q4").party_round(dash_round().quick().in_pairs());
    [&thoughtful[..], &quick, &[pairs]].concat()
}

fn mixed(seed: u64, options: &Options) -> Rig {
    Rig::new(&super::label(&mixed_shelf()), seed, options).unwrap()
}

/// Waits for the round that is on to be reported.
fn next_report(rig: &mut Rig) -> CupRound {
    (0..DASH_TICKS).find_map(|_| rig.wait(1).cup_round.clone()).unwrap()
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
