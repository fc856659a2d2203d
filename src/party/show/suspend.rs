//! Saving a cup together with its round, and resuming it on a shelf that may have changed.

use serde::{Deserialize, Serialize};

use super::{Party, State};
use crate::cartridge::state::{decode, encode, require};
use crate::cartridge::{Fault, Ticks};
use crate::party::lobby::Lobby;
use crate::party::programme::is_file;
use crate::party::round::{Round, SavedRound};
use crate::party::rules::{Fixture, Sequel};
use crate::party::stage::{Bout, Briefing, OFFERS, Stage};

#[derive(Serialize, Deserialize)]
struct Saved<S> {
    party: S,
    round: Option<SavedRound>,
}

impl Party {
    pub(super) fn suspend(&mut self) -> Result<Vec<u8>, Fault> {
        let round = self.round.as_mut().map(Round::save).transpose()?;
        encode(&Saved { party: &self.state, round })
    }

    pub(super) fn resume(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let Saved::<State> { party: mut state, round } = decode(bytes)?;
        state.check(self.state.cup.players())?;
        state.cup.plan.games.retain(|id| self.programme.find(id).is_some());
        require(!state.cup.plan.games.is_empty(), "cup: none of its games is on the shelf")?;
        let menu = state.menu(&self.programme);
        match (state.stage.clone(), round) {
            (Stage::Round(bout), Some(saved)) => self.resume_round(&mut state, &bout, &saved)?,
            (Stage::Round(_), None) | (_, Some(_)) => require(false, "round")?,
            (Stage::Lobby(lobby), None) if !lobby.fits(menu) => {
                state.stage = Stage::Lobby(Lobby::default())
            }
            _ => {}
        }
        if !matches!(state.stage, Stage::Round(_)) {
            self.round = None;
        }
        self.state = state;
        Ok(())
    }

    fn resume_round(
        &mut self,
        state: &mut State,
        bout: &Bout,
        saved: &SavedRound,
    ) -> Result<(), Fault> {
        let billing =
            State::act(&self.programme, &bout.fixture).map(|act| state.billing(act, bout));
        // A rewind restores on every tick, which must not read a long word list each time.
        if let Some(live) =
            self.round.as_mut().filter(|live| Some(&live.billing) == billing.as_ref())
        {
            return live.restore(saved);
        }
        let resumed =
            self.boot(state, bout).and_then(|mut round| round.restore(saved).map(|()| round));
        match (resumed, &bout.fixture) {
            (Ok(round), _) => self.round = Some(round),
            // An edit to a file in `roms/` costs its round, not the whole cup.
            (Err(_), Fixture::Game(id)) if is_file(id) => {
                let notice = format!("{id} has changed, so this round starts again");
                state.enter(Stage::Briefing(Briefing::new(bout.fixture.clone(), Some(notice))));
            }
            (Err(cause), _) => return Err(cause),
        }
        Ok(())
    }
}

impl State {
    /// Refuses a restored state that a cup of `players` could not have come to.
    fn check(&self, players: usize) -> Result<(), Fault> {
        self.cup.check(players)?;
        let mut upcoming = self.stage.fixture();
        match &self.stage {
            Stage::Scores(board) => {
                let was_gained = |(gain, points): (&u8, &u8)| gain <= points;
                require(board.gains.len() == players, "number of gains")?;
                require(board.gains.iter().zip(&self.cup.points).all(was_gained), "gain")?;
                require(board.cursor < OFFERS.len(), "cursor")?;
                require(board.tally <= Ticks::from_seconds(60), "count")?;
                match &board.sequel {
                    Sequel::Pick { picker, .. } => require(picker.index() < players, "picker")?,
                    Sequel::Play(fixture) => upcoming = Some(fixture),
                    Sequel::Podium => require(self.cup.leaders().len() == 1, "champion")?,
                }
            }
            Stage::Over => require(self.cup.leaders().len() == 1, "champion")?,
            Stage::Lobby(_) => require(self.cup.round == 0, "round")?,
            Stage::Briefing(_) | Stage::Round(_) => {}
        }
        let is_tied = self.cup.is_final() && self.cup.leaders().len() > 1;
        require(is_tied || upcoming != Some(&Fixture::SuddenDeath), "sudden death")
    }
}
