//! The end of a cup: the podium and the awards by turns, until somebody leaves or wants another.

use super::music;
use crate::cartridge::{Button, Pad, Ticks};
use crate::flow::Rematch;

/// The podium ignores buttons at first, so that nobody skips it by hurrying the scoreboard.
const REMATCH: Rematch = Rematch::STANDARD.delay(Ticks::from_seconds(2));
/// How long the podium and the awards are shown, by turns.
const PAGE_TIME: Ticks = music::ANTHEM_LENGTH;

#[derive(Clone, Copy)]
pub struct Podium {
    pub age: Ticks,
    pub has_awards: bool,
}

pub enum PodiumStep {
    Leave,
    Rematch,
    /// The next page comes, which begins at this age.
    TurnPage(Ticks),
}

impl Podium {
    pub fn takes_buttons(self) -> bool {
        REMATCH.is_offered(self.age)
    }

    /// For how long the awards have been shown, while they are.
    pub fn awards_age(self) -> Option<Ticks> {
        let is_shown = self.has_awards && self.age.phase(PAGE_TIME.0, 2) == 1;
        is_shown.then_some(Ticks(self.age.0 % PAGE_TIME.0))
    }

    pub fn step(self, pad: &Pad) -> Option<PodiumStep> {
        if !self.takes_buttons() {
            None
        } else if pad.pressed(Button::B) {
            Some(PodiumStep::Leave)
        } else if pad.pressed(Button::Y) {
            Some(PodiumStep::Rematch)
        } else if !self.has_awards {
            None
        } else if pad.pressed(Button::A) {
            let next_page = self.age.0 / PAGE_TIME.0 + 1;
            Some(PodiumStep::TurnPage(Ticks(next_page.saturating_mul(PAGE_TIME.0))))
        } else {
            (self.age == PAGE_TIME).then_some(PodiumStep::TurnPage(PAGE_TIME))
        }
    }
}
