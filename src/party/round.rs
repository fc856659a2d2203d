//! A game that runs inside the cup, with its seats in the round's own order.

use serde::{Deserialize, Serialize};

use super::programme::Act;
use crate::cartridge::{Cartridge, Context, Fault, Frame, Hint, Input, Output, Seat, Status, Wish};

/// All that a round is booted from, apart from its label's options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Billing {
    pub id: String,
    pub is_tie_break: bool,
    pub seed: u64,
    /// The cup's seats, in the order of the game's.
    pub seats: Vec<Seat>,
}

pub struct Round {
    pub billing: Billing,
    state_version: u32,
    cartridge: Box<dyn Cartridge>,
}

/// A round's own state, within the cup's.
#[derive(Serialize, Deserialize)]
pub struct SavedRound {
    state_version: u32,
    state: Blob,
}

/// Most states are text, which JSON holds in a third of the room that it needs for bytes.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Blob {
    Text(String),
    Bytes(Vec<u8>),
}

impl Round {
    pub fn boot(act: &Act, billing: Billing) -> Result<Self, Fault> {
        let booted = (act.round.boot)(billing.seed, billing.seats.len(), &act.label.defaults())?;
        Ok(Self { billing, state_version: act.label.state_version, cartridge: booted.cartridge })
    }

    /// Plays one tick, and gives the places, in the order of the game's seats, if it ended the round.
    /// The result itself stays inside: only the cup goes into the records.
    pub fn tick(&mut self, input: &Input, output: &mut Output) -> Result<Option<Vec<u8>>, Fault> {
        let mut inner = Output::default();
        self.cartridge.tick(&input.reseated(&self.billing.seats), &mut inner)?;
        output.sounds.append(&mut inner.sounds);
        output.samples.append(&mut inner.samples);
        let rumbles = inner.rumbles.into_iter();
        output
            .rumbles
            .extend(rumbles.filter_map(|(seat, rumble)| Some((self.outer(seat)?, rumble))));
        output.wishes.extend(inner.wishes.into_iter().filter(|wish| *wish == Wish::TextEntry));
        Ok(inner.outcome.map(|outcome| outcome.places))
    }

    pub fn draw(&self, frame: &mut Frame, context: &Context) {
        self.cartridge.draw(frame, &context.reseated(&self.billing.seats));
    }

    pub fn hints(&self) -> Vec<Hint> {
        let reseat =
            |hint: Hint| Hint { seat: hint.seat.and_then(|seat| self.outer(seat)), ..hint };
        self.cartridge.hints().into_iter().map(reseat).collect()
    }

    pub fn status(&self) -> Status {
        self.cartridge.status()
    }

    pub fn save(&mut self) -> Result<SavedRound, Fault> {
        let text = String::from_utf8(self.cartridge.save()?);
        let state = text.map_or_else(|not_text| Blob::Bytes(not_text.into_bytes()), Blob::Text);
        Ok(SavedRound { state_version: self.state_version, state })
    }

    pub fn restore(&mut self, saved: &SavedRound) -> Result<(), Fault> {
        if saved.state_version > self.state_version {
            return Err(Fault::new(
                "this round was saved by a newer release; upgrade to go on with it",
            ));
        }
        self.cartridge.restore(match &saved.state {
            Blob::Text(text) => text.as_bytes(),
            Blob::Bytes(bytes) => bytes,
        })
    }

    fn outer(&self, inner: Seat) -> Option<Seat> {
        self.billing.seats.get(inner.index()).copied()
    }
}
