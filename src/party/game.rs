//! The cup as a cartridge: its state together with the game of the round that is on.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::game_list::{GameList, is_file};
use super::lobby::Item;
use super::notice::Notice;
use super::phase::{Phase, Playing, Scoreboard};
use super::round::{Failure, Round, RoundSpec, SavedRound};
use super::rules::{Next, RoundKind};
use super::state::State;
use super::view::{self, Scene};
use crate::cartridge::state::{decode, encode, require};
use crate::cartridge::{
    Button, Cartridge, Context, Control, Fault, Frame, Hint, Input, Output, Status,
};
use crate::language::{Message, msg};

pub struct Party {
    game_list: Arc<GameList>,
    state: State,
    /// There is one during [`Phase::Round`].
    round: Option<Round>,
}

#[derive(Serialize, Deserialize)]
struct Saved<S> {
    party: S,
    round: Option<SavedRound>,
}

impl Party {
    pub fn new(game_list: Arc<GameList>, state: State) -> Self {
        Self { game_list, state, round: None }
    }

    fn spec(&self, state: &State, playing: &Playing) -> Option<RoundSpec> {
        Some(RoundSpec {
            id: self.game_list.for_round(&playing.kind)?.label.id.clone(),
            is_tie_break: playing.kind == RoundKind::SuddenDeath,
            seed: playing.seed,
            seats: state.cup().seat_order(&playing.kind),
        })
    }

    fn boot(&self, state: &State, playing: &Playing) -> Result<Round, Failure> {
        match self.game_list.for_round(&playing.kind).zip(self.spec(state, playing)) {
            Some((game, spec)) => Round::boot(game, spec),
            None => Err(Failure::Refused(Fault::new(msg!("party-unshelved")))),
        }
    }

    fn advance(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let Some(round) = &mut self.round else {
            self.state.tick_screen(&self.game_list, input, output);
            return self.begin_round();
        };
        let played = if self.state.playing().is_some_and(|playing| playing.places.is_some()) {
            // With hands off, so that nobody starts a rematch.
            let players = input.players.clone();
            round.tick(&Input { players, time: input.time, ..Input::default() }, output)
        } else {
            round.tick(input, output)
        };
        match played {
            Ok(places) => self.state.after_round_tick(places),
            Err(cause) => self.state.skip_round(&cause),
        }
    }

    /// Boots the game, if the state has just come to a round.
    fn begin_round(&mut self) -> Result<(), Fault> {
        let Some(playing) = self.state.playing() else { return Ok(()) };
        match self.boot(&self.state, playing) {
            Ok(round) => self.round = Some(round),
            Err(Failure::Refused(cause) | Failure::Crashed(cause)) => {
                self.state.skip_round(&cause)?
            }
        }
        Ok(())
    }

    fn drop_ended_round(&mut self) {
        if self.state.playing().is_none() {
            self.round = None;
        }
    }

    /// Brings back the round of a restored `state`, or else moves that state on.
    fn restore_round(&mut self, state: &mut State, saved: &SavedRound) -> Result<(), Fault> {
        let Some(playing) = state.playing().cloned() else { return Ok(()) };
        let spec = self.spec(state, &playing);
        // A rewind restores on every tick, which must not read a long word list each time.
        if let Some((live, spec)) = self.round.as_mut().zip(spec)
            && live.can_stand_for(&spec)
        {
            return match live.restore(saved) {
                Ok(()) => Ok(()),
                Err(Failure::Refused(cause)) => Err(cause),
                Err(Failure::Crashed(cause)) => state.skip_round(&cause),
            };
        }
        let booted = self.boot(state, &playing);
        match (booted.and_then(|mut round| round.restore(saved).map(|()| round)), &playing.kind) {
            (Ok(round), _) => self.round = Some(round),
            (Err(Failure::Crashed(cause)), _) => state.skip_round(&cause)?,
            // An edit to a file in `roms/` costs its round, not the whole cup.
            (Err(Failure::Refused(_)), RoundKind::Game(id)) if is_file(id) => {
                let notice = Notice::Changed { game: id.clone() };
                state.brief(playing.kind.clone(), Some(notice));
            }
            (Err(Failure::Refused(cause)), _) => return Err(cause),
        }
        Ok(())
    }
}

impl Cartridge for Party {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let input = self.state.begin_tick(input);
        self.advance(&input, output)?;
        self.drop_ended_round();
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let context = &self.state.overrides().context(context, self.state.cup().players());
        if let Some(round) = &self.round {
            if round.draw(frame, context).is_ok() {
                return;
            }
            *frame = Frame::new();
        }
        view::draw(&Scene { game_list: &self.game_list, state: &self.state, context }, frame);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        let round = match self.round.as_mut().map(Round::save).transpose() {
            Ok(round) => round,
            Err(cause) => {
                self.state.skip_round(&cause)?;
                self.drop_ended_round();
                None
            }
        };
        encode(&Saved { party: &self.state, round })
    }

    fn restore(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let Saved::<State> { party: mut state, round } = decode(bytes)?;
        state.fit_to(&self.game_list, self.state.cup().players())?;
        require(state.playing().is_some() == round.is_some(), "round")?;
        if let Some(saved) = &round {
            self.restore_round(&mut state, saved)?;
        }
        self.state = state;
        self.drop_ended_round();
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        let a = |verb: Message| Hint::new(Button::A, verb);
        match self.state.phase() {
            Phase::Lobby(lobby) => {
                let verb = match lobby.cursor {
                    Item::Handicap(_) => msg!("party-change-help"),
                    Item::Game(_) => msg!("party-in-or-out"),
                    Item::Length(_) | Item::Players => msg!("games-choose"),
                    Item::Start => msg!("games-start"),
                };
                vec![a(verb), Hint::new(Control::Dpad, msg!("games-move"))]
            }
            Phase::Briefing(_) => {
                vec![a(msg!("flow-hint-ready")), Hint::new(Button::B, msg!("party-not-yet"))]
            }
            Phase::Round(Playing { places: Some(_), .. }) => Vec::new(),
            Phase::Round(_) => self.round.iter().flat_map(Round::hints).collect(),
            Phase::Scores(board) if board.is_counting() => vec![a(msg!("party-skip"))],
            Phase::Scores(Scoreboard { next: Next::Pick { picker, .. }, .. }) => {
                let hints =
                    [Hint::new(Control::LeftRight, msg!("games-choose")), a(msg!("party-pick"))];
                hints.map(|hint| hint.for_seat(*picker)).into()
            }
            Phase::Scores(_) => vec![a(msg!("party-continue"))],
            Phase::Over if !self.state.podium_takes_buttons() => Vec::new(),
            Phase::Over => vec![
                Hint::new(Button::Y, msg!("party-again")),
                Hint::new(Button::B, msg!("games-leave")),
            ],
        }
    }

    fn is_between_rounds(&self) -> bool {
        self.state.is_between_cups()
    }

    fn status(&self) -> Status {
        let cup = self.state.cup();
        let phase = self.state.phase();
        let game = phase.kind().and_then(|kind| self.game_list.for_round(kind));
        let mut status = json!({
            "state": phase.name(),
            "round": cup.round(),
            "rounds": cup.plan().rounds,
            "games": cup.plan().games,
            "playing": game.map(|game| &game.label.id),
            "order": phase.kind().map(|kind| cup.seat_order(kind)),
            "sudden_death": phase.kind() == Some(&RoundKind::SuddenDeath),
            "points": cup.points(),
            "winner": cup.leaders().first().filter(|_| *phase == Phase::Over),
            "away": cup.seats().filter(|&seat| self.state.overrides().is_away(seat)).collect::<Vec<_>>(),
            "game": self.round.as_ref().map(Round::status),
        });
        match phase {
            Phase::Briefing(briefing) => status["ready"] = json!(briefing.ready.answers()),
            Phase::Scores(Scoreboard { next: Next::Pick { picker, games }, .. }) => {
                status["picker"] = json!(picker);
                status["choices"] = json!(games);
            }
            _ => {}
        }
        Status::of(status)
    }
}
