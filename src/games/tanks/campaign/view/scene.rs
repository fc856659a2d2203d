//! What the pictures of a campaign are drawn from, and the words and signs that they share.

use crate::cartridge::{Frame, Point};
use crate::games::tanks::campaign::chapters::Chapter;
use crate::games::tanks::campaign::state::State;
use crate::games::tanks::mission::{Goal, Mission};
use crate::games::tanks::view::sprites::{CAMPAIGN, centered};
use crate::language::{Message, msg};
use crate::ui::Ramp;
use crate::ui::palette::{DUSK, NIGHT, SLATE};

const UNEARNED: Ramp = Ramp::new(NIGHT, DUSK, SLATE);

pub struct Scene<'a> {
    pub state: &'a State,
    pub mission: &'a Mission,
    /// Nothing for a mission from a file.
    pub chapter: Option<&'a Chapter>,
}

impl Scene<'_> {
    pub fn title(&self) -> Message {
        self.chapter.map_or_else(|| self.mission.title.as_str().into(), |it| it.title.clone())
    }

    pub fn tip(&self) -> Message {
        self.chapter.map_or_else(|| self.mission.tip.as_str().into(), |it| it.tip.clone())
    }

    pub fn goal(&self) -> Message {
        let goal = match self.mission.goal {
            Goal::Clear => msg!("tanks-goal-clear"),
            Goal::Reach => msg!("tanks-goal-reach"),
            Goal::Escort => msg!("tanks-goal-escort"),
            Goal::Hold => msg!("tanks-goal-hold"),
        };
        match self.mission.rounds {
            Some(rounds) => msg!("tanks-goal-rounds", goal, rounds),
            None => goal,
        }
    }
}

/// The sprite that stands for a goal.
pub const fn goal_picture(goal: Goal) -> &'static str {
    match goal {
        Goal::Clear => "target",
        Goal::Reach => "flag",
        Goal::Escort => "truck_side",
        Goal::Hold => "mortar",
    }
}

/// The sprite of that name, which is gold if the star `is_earned`.
pub fn star(frame: &mut Frame, name: &str, center: Point, is_earned: bool) {
    centered(frame, CAMPAIGN.get(name), center, if is_earned { Ramp::GOLD } else { UNEARNED });
}
