//! A game that runs inside the cup, with its seats in the round's own order.
//! No panic of the game gets out of here.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::game_list::CupGame;
use crate::cartridge::{
    Award, Cartridge, Context, Fault, Frame, Hint, Input, Output, Seat, Status, Tune, Wish, caught,
};
use crate::language::msg;

/// All that a round is booted from, apart from its label's options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundSpec {
    pub id: String,
    pub is_tie_break: bool,
    /// Whether it is played in its short form, if it has one.
    pub is_short: bool,
    pub seed: u64,
    /// The cup's seats, in the order of the game's.
    pub seats: Vec<Seat>,
}

pub struct Round {
    spec: RoundSpec,
    state_version: u32,
    cartridge: Box<dyn Cartridge>,
    /// Its first panic. From then on the game is left alone, and every tick or save fails.
    crash: OnceCell<Fault>,
}

/// Why a round cannot be booted or restored.
pub enum Failure {
    Refused(Fault),
    Crashed(Fault),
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
    pub fn boot(game: &CupGame, spec: RoundSpec) -> Result<Self, Failure> {
        let boot = || (game.form(spec.is_short).boot)(spec.seed, spec.seats.len(), &game.options);
        let booted = caught(boot).map_err(Failure::Crashed)?.map_err(Failure::Refused)?;
        let state_version = game.label.state_version;
        Ok(Self { spec, state_version, cartridge: booted.cartridge, crash: OnceCell::new() })
    }

    /// Whether it is as good as a new boot from `spec`, for restoring into.
    pub fn can_stand_for(&self, spec: &RoundSpec) -> bool {
        self.spec == *spec && self.crash.get().is_none()
    }

    /// Plays one tick, and gives the places, in the order of the game's seats, if it ended the round.
    pub fn tick(&mut self, input: &Input, output: &mut Output) -> Result<Option<Vec<u8>>, Fault> {
        let mut inner = Output::default();
        let input = input.reseated(&self.spec.seats);
        guarded(&self.crash, || self.cartridge.tick(&input, &mut inner))??;
        output.sounds.append(&mut inner.sounds);
        output.samples.append(&mut inner.samples);
        let rumbles = inner.rumbles.into_iter();
        output
            .rumbles
            .extend(rumbles.filter_map(|(seat, rumble)| Some((self.outer(seat)?, rumble))));
        output.wishes.extend(inner.wishes.into_iter().filter(|wish| *wish == Wish::TextEntry));
        for award in inner.awards {
            let cartridge = Some(self.spec.id.clone());
            let person = self.outer(award.seat).filter(|_| input.is_person(award.seat));
            output.awards.extend(person.map(|seat| Award { seat, cartridge, ..award }));
        }
        Ok(inner.outcome.map(|outcome| outcome.places))
    }

    /// A fault leaves `frame` in any state.
    pub fn draw(&self, frame: &mut Frame, context: &Context) -> Result<(), Fault> {
        guarded(&self.crash, || self.cartridge.draw(frame, &context.reseated(&self.spec.seats)))
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.reseated(|| self.cartridge.hints())
    }

    pub fn more_hints(&self) -> Vec<Hint> {
        self.reseated(|| self.cartridge.more_hints())
    }

    fn reseated(&self, ask: impl FnOnce() -> Vec<Hint>) -> Vec<Hint> {
        let mut hints = guarded(&self.crash, ask).unwrap_or_default();
        for hint in &mut hints {
            hint.seat = hint.seat.and_then(|seat| self.outer(seat));
        }
        hints
    }

    pub fn turn(&self) -> Option<Seat> {
        self.outer(guarded(&self.crash, || self.cartridge.turn()).ok()??)
    }

    pub fn tune(&self) -> Option<Tune> {
        guarded(&self.crash, || self.cartridge.tune()).ok()?
    }

    pub fn status(&self) -> Status {
        guarded(&self.crash, || self.cartridge.status()).unwrap_or_default()
    }

    pub fn save(&mut self) -> Result<SavedRound, Fault> {
        let text = String::from_utf8(guarded(&self.crash, || self.cartridge.save())??);
        let state = text.map_or_else(|not_text| Blob::Bytes(not_text.into_bytes()), Blob::Text);
        Ok(SavedRound { state_version: self.state_version, state })
    }

    pub fn restore(&mut self, saved: &SavedRound) -> Result<(), Failure> {
        if saved.state_version > self.state_version {
            let cause = msg!("party-newer");
            return Err(Failure::Refused(Fault::new(cause)));
        }
        let state = match &saved.state {
            Blob::Text(text) => text.as_bytes(),
            Blob::Bytes(bytes) => bytes,
        };
        let restored = guarded(&self.crash, || self.cartridge.restore(state));
        restored.map_err(Failure::Crashed)?.map_err(Failure::Refused)
    }

    fn outer(&self, inner: Seat) -> Option<Seat> {
        self.spec.seats.get(inner.index()).copied()
    }
}

/// Makes `call` unless there has been a `crash`, and notes one.
fn guarded<T>(crash: &OnceCell<Fault>, call: impl FnOnce() -> T) -> Result<T, Fault> {
    match crash.get() {
        Some(fault) => Err(fault.clone()),
        None => caught(call).map_err(|fault| crash.get_or_init(|| fault).clone()),
    }
}
