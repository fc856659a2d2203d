//! The volley: the short round of a cup, in which all drive and fire at once.

mod bot;
mod round;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use serde_json::json;

use super::maps::Landscape;
use super::rules::Map;
use super::show::TickIo;
use crate::cartridge::{
    Button, Cartridge, Context, Control, Dice, Fault, Frame, Hint, Input, Output, Seat, Status,
    Tune, state,
};
use crate::language::msg;
use crate::ui::tunes;
use round::{Round, Wave};
use rules::TURNS;

pub struct Volley {
    players: usize,
    round: Round,
}

impl Volley {
    pub fn new(seed: u64, players: usize, drawn: Option<Map>, landscape: Landscape) -> Self {
        let mut dice = Dice::new(seed);
        let map = drawn.unwrap_or_else(|| landscape.generate_in_range(players, &mut dice));
        Self { players, round: Round::new(map, dice) }
    }

    pub fn controls() -> Vec<Hint> {
        vec![Hint::new(Control::Dpad, msg!("games-move")), Hint::new(Button::A, msg!("tanks-fire"))]
    }
}

impl Cartridge for Volley {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.round.tick(&mut TickIo { input, output });
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        frame.clipped(Frame::STAGE, |frame| view::draw(frame, context, &self.round));
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.round)
    }

    fn restore(&mut self, saved: &[u8]) -> Result<(), Fault> {
        let restored: Round = state::decode(saved)?;
        restored.validate(self.players)?;
        self.round = restored;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        if self.is_between_rounds() { Vec::new() } else { Self::controls() }
    }

    fn status(&self) -> Status {
        let contest = &self.round.contest;
        let tank = |seat: Seat| {
            let tank = contest.tank(seat);
            json!({
                "seat": seat, "x": tank.at.x, "y": tank.at.y, "facing": tank.facing,
                "points": tank.points, "shells": tank.shells, "score": tank.dealt,
                "shot": contest.best_shot(seat).points(),
            })
        };
        let is_over = self.is_between_rounds();
        Status::of(json!({
            "state": if is_over { "over" } else { "playing" },
            "round": contest.turn(),
            "turn": self.turn(),
            "seconds_left": self.round.time_left.seconds(),
            "tanks": contest.seats().map(tank).collect::<Vec<_>>(),
            "map": super::status::rows(&contest.battle().field),
            "winners": if is_over { self.round.outcome().winners } else { Vec::new() },
        }))
    }

    fn is_between_rounds(&self) -> bool {
        self.round.wave == Wave::Over
    }

    fn turn(&self) -> Option<Seat> {
        if let Wave::Passed(seat) = self.round.wave { Some(seat) } else { None }
    }

    fn tune(&self) -> Option<Tune> {
        let is_last = self.round.contest.turn() == TURNS && !self.is_between_rounds();
        Some(if is_last { tunes::TANKS.hurried() } else { tunes::TANKS })
    }
}
