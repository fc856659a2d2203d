//! The race as a cartridge, for a round of a cup.

use super::race::{RACE_TIME, Race};
use super::setup::Setup;
use super::view;
use crate::cartridge::{
    Button, Cartridge, Context, Control, Fault, Frame, Hint, Input, Output, Status, Tune, state,
};
use crate::flow;
use crate::language::msg;

pub struct RaceCartridge {
    setup: Setup,
    race: Race,
}

impl RaceCartridge {
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self { race: Race::new(&setup, seed), setup }
    }

    pub fn controls() -> Vec<Hint> {
        vec![
            Hint::new(Control::Dpad, msg!("hangman-choose")),
            Hint::new(Button::A, msg!("hangman-guess")),
        ]
    }
}

impl Cartridge for RaceCartridge {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.race.tick(&self.setup, input, output);
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        view::draw_race(frame, &self.race, &self.setup, context);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.race)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        self.race = Race::restored(&self.setup, state)?;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        if self.race.is_over() { Vec::new() } else { Self::controls() }
    }

    fn is_between_rounds(&self) -> bool {
        self.race.is_over()
    }

    fn tune(&self) -> Option<Tune> {
        let tune = self.setup.tune();
        let hurries = flow::is_nearly_up(self.race.clock, RACE_TIME) && !self.race.is_over();
        Some(if hurries { tune.hurried() } else { tune })
    }

    fn status(&self) -> Status {
        let Race { puzzle, racers, .. } = &self.race;
        let keyboard = self.race.keyboard(&self.setup);
        let cursors: Vec<_> = racers.iter().map(|racer| keyboard.character(racer.cursor)).collect();
        let resting: Vec<_> = racers.iter().map(|racer| racer.rest.0 > 0).collect();
        Status::of(serde_json::json!({
            "state": puzzle.ending().map_or("playing".into(), |ending| serde_json::json!(ending)),
            "pattern": puzzle.pattern(),
            "guesses": puzzle.guesses(),
            "misses": puzzle.misses(),
            "word": puzzle.ending().map(|_| puzzle.word()),
            "scores": self.race.points(),
            "cursors": cursors,
            "resting": resting,
        }))
    }
}
