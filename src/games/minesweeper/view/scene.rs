//! Everything that a picture is made from.

use super::skin::Skin;
use crate::cartridge::{BestTime, Context, Frame, Rect, Ticks};
use crate::games::minesweeper::game::Game;
use crate::games::minesweeper::setup::Setup;
use crate::language::{Message, decimal};

pub struct Scene<'a> {
    pub game: &'a Game,
    pub setup: &'a Setup,
    pub context: &'a Context,
    pub skin: &'a dyn Skin,
}

impl Scene<'_> {
    pub fn window(&self, frame: &mut Frame, rect: Rect, title: &Message) {
        self.skin.panel(frame, rect);
        self.skin.title(frame, rect, &title.words());
    }

    pub fn best_time(&self, id: &str) -> Option<&BestTime> {
        self.context.best_times().iter().find(|best| best.category == id)
    }

    /// `clicks` a second, counting a round as one second at least.
    pub fn pace(&self, clicks: i32) -> Message {
        let ticks = self.game.round.clock.max(Ticks::SECOND).0;
        let hundredths = clicks as u32 * 100 * Ticks::SECOND.0 / ticks;
        decimal(f64::from(hundredths) / 100.0, 2)
    }
}
