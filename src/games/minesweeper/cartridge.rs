//! The cartridge for board after board: joins the game to its picture.

use super::game::Game;
use super::setup::Setup;
use super::{hints, status, view};
use crate::cartridge::{
    Cartridge, Context, Fault, Frame, Hint, Input, Output, Seat, Status, Tune, state,
};
use crate::flow;
use crate::ui::tunes;

pub struct Minesweeper {
    setup: Setup,
    game: Game,
}

impl Minesweeper {
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self { game: Game::new(&setup, seed), setup }
    }
}

impl Cartridge for Minesweeper {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.game.tick(&self.setup, input, output);
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        view::draw(frame, &self.game, &self.setup, context);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.game)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        self.game = Game::restored(&self.setup, state::decode(state)?)?;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        hints::of(&self.game, &self.setup)
    }

    fn is_between_rounds(&self) -> bool {
        self.game.round.is_over()
    }

    fn turn(&self) -> Option<Seat> {
        let round = &self.game.round;
        (self.setup.rules.takes_turns() && !round.is_over()).then_some(round.turn.seat())
    }

    fn tune(&self) -> Option<Tune> {
        let round = &self.game.round;
        let is_late = |limit| flow::is_nearly_up(round.clock, limit) && !round.is_over();
        let hurries = self.setup.rules.time_limit().is_some_and(is_late);
        Some(if hurries { tunes::MINESWEEPER.hurried() } else { tunes::MINESWEEPER })
    }

    fn status(&self) -> Status {
        status::of(&self.game, &self.setup)
    }
}
