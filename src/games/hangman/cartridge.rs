//! The cartridge: joins the game to its picture, and tells the console about it.

use super::game::Game;
use super::keyboard::Key;
use super::rules::Puzzle;
use super::setup::{Mode, Setup};
use super::state::Phase;
use super::{standing, view};
use crate::cartridge::{
    Button, Cartridge, Context, Control, Fault, Frame, Hint, Input, Output, Seat, Status, Tune,
    state,
};
use crate::language::{Message, msg};

pub struct Hangman(Game);

impl Hangman {
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self(Game::new(setup, seed))
    }
}

impl Cartridge for Hangman {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.0.tick(input, output);
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        view::draw(frame, &self.0, context);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(self.0.state())
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        self.0.restore(state::decode(state)?)
    }

    fn hints(&self) -> Vec<Hint> {
        let game = &self.0;
        let third =
            if game.setup().can_solve { msg!("hangman-solve") } else { msg!("hangman-new-word") };
        let hints: &[(Control, Message)] = match (&game.state().phase, game.setup().mode) {
            (Phase::Entering(_), _) => &[
                (Button::A.into(), msg!("hangman-press-key")),
                (Button::B.into(), msg!("hangman-erase")),
                (Button::X.into(), msg!("hangman-done")),
                (Control::Typing, msg!("hangman-type")),
            ],
            (_, Mode::Party) if game.has_ended() => &[],
            (_, Mode::Party) => &[
                (Control::Dpad, msg!("hangman-choose")),
                (Button::A.into(), msg!("hangman-guess")),
                (Control::Typing, msg!("hangman-type")),
            ],
            _ if game.state().attempt.is_some() => &[
                (Button::A.into(), msg!("hangman-press-key")),
                (Button::B.into(), msg!("hangman-back")),
                (Button::X.into(), msg!("hangman-done")),
                (Control::Typing, msg!("hangman-type")),
            ],
            _ if game.champion().is_some() => &[
                (Button::A.into(), msg!("flow-hint-rematch")),
                (Button::Y.into(), msg!("hangman-load-list")),
            ],
            _ if game.has_ended() => &[
                (Button::A.into(), msg!("hangman-new-word")),
                (Button::Y.into(), msg!("hangman-load-list")),
            ],
            _ => &[
                (Control::Dpad, msg!("hangman-choose")),
                (Button::A.into(), msg!("hangman-guess")),
                (Button::X.into(), third),
                (Control::Typing, msg!("hangman-type")),
            ],
        };
        let turn = game.state().contest.turn();
        let has_lists = game.keyboard().find(Key::LoadList).is_some();
        hints
            .iter()
            .filter(|(control, _)| has_lists || *control != Button::Y.into())
            .map(|(control, verb)| Hint::new(*control, verb.clone()).for_seat(turn))
            .collect()
    }

    fn is_between_rounds(&self) -> bool {
        self.0.is_between_rounds()
    }

    fn turn(&self) -> Option<Seat> {
        let game = &self.0;
        (game.setup().players > 1 && !game.has_ended()).then(|| game.state().contest.turn())
    }

    fn tune(&self) -> Option<Tune> {
        Some(self.0.setup().tune())
    }

    fn status(&self) -> Status {
        let game = &self.0;
        let puzzle = game.puzzle();
        let contest = &game.state().contest;
        let (state, pattern) = match &game.state().phase {
            Phase::Entering(secret) => {
                ("entering".into(), Puzzle::new(secret, "", game.spelling()).pattern())
            }
            Phase::Guessing(puzzle) => match puzzle.ending() {
                Some(ending) => (serde_json::json!(ending), puzzle.pattern()),
                None => ("playing".into(), puzzle.pattern()),
            },
        };
        let cursor = match game.keyboard().keys.get(game.state().cursor) {
            Some(&Key::Character(character)) => game.spelling().key(character),
            _ => None,
        };
        Status::of(serde_json::json!({
            "state": state,
            "pattern": pattern,
            "guesses": puzzle.map_or(&[][..], Puzzle::guesses),
            "misses": puzzle.map_or(0, Puzzle::misses),
            "max_misses": game.setup().max_misses,
            "word": puzzle.filter(|_| game.has_ended()).map(Puzzle::word),
            "clue": puzzle.map(Puzzle::clue).filter(|clue| !clue.is_empty()),
            "words": game.setup().list.len(),
            "fitting": game.setup().fitting.len(),
            "theme": game.theme(),
            "turn": contest.turn(),
            "scores": contest.totals(),
            "cursor": cursor,
            "attempt": game.state().attempt,
            "wins": standing::wins(game.state()),
            "winner": game.champion(),
            "day": game.state().day,
            "gentle": game.setup().is_gentle,
        }))
    }
}
