//! The path as a cartridge.

use super::path::Path;
use super::rules::Phase;
use super::setup::Look;
use super::{hints, status, view};
use crate::cartridge::{
    Button, Cartridge, Context, Control, Fault, Frame, Hint, Input, Output, Status, Tune, state,
};
use crate::language::msg;
use crate::ui::tunes;

pub struct PathCartridge {
    look: Look,
    path: Path,
}

impl PathCartridge {
    pub fn new(look: Look, seed: u64) -> Self {
        Self { look, path: Path::new(seed) }
    }
}

impl Cartridge for PathCartridge {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.path.tick(self.look, input, output);
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        match &self.path.game {
            Some(game) => view::draw(frame, game, &self.path.setup(self.look), context),
            None => view::draw_map(frame, &self.path, context),
        }
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.path)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        self.path = Path::restored(self.look, state)?;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        let Some(game) = &self.path.game else {
            return vec![
                Hint::new(Control::Dpad, msg!("minesweeper-hint-choose")),
                Hint::new(Button::A, msg!("minesweeper-play")),
            ];
        };
        let mut hints = match game.round.phase {
            Phase::Won => return vec![Hint::new(Button::A, msg!("minesweeper-hint-onwards"))],
            Phase::Lost { .. } => vec![Hint::new(Button::A, msg!("minesweeper-hint-again"))],
            _ => hints::of(game, &self.path.setup(self.look)),
        };
        // So small a board needs no jumping, and the bar has room for only four.
        hints.retain(|hint| hint.control != Button::R.into());
        // A puzzle begins on a number, where a newcomer has to be told to move to a covered cell.
        let (board, cursor) = (&game.round.board, game.players[0].cursor);
        if !game.round.is_over() && board.open.contains(cursor) {
            // Nothing opens around it before its mines have flags.
            if board.reach(cursor).is_empty() {
                hints.retain(|hint| hint.control != Button::A.into());
                hints.insert(0, Hint::new(Button::B, msg!("minesweeper-hint-flag")));
            }
            hints.insert(0, Hint::new(Control::Dpad, msg!("minesweeper-hint-move")));
        }
        hints.push(Hint::new(Button::Y, msg!("minesweeper-hint-map")));
        hints
    }

    fn is_between_rounds(&self) -> bool {
        self.path.game.as_ref().is_none_or(|game| game.round.is_over())
    }

    fn tune(&self) -> Option<Tune> {
        Some(tunes::MINESWEEPER_PATH)
    }

    fn status(&self) -> Status {
        match &self.path.game {
            Some(game) => status::of(game, &self.path.setup(self.look)),
            None => {
                Status::of(serde_json::json!({"state": "map", "lesson": self.path.lesson().id}))
            }
        }
    }
}
