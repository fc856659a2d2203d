//! The ladder of the arcade: a computer rival in each arena, with a habit that can be learnt.

use super::arena::Arena;
use super::bot::{Habit, Style};
use crate::cartridge::{Player, Progress, Seat, Skill};

/// A match to fewer points gives one star at most, and no medal for its score.
pub const PROPER_MATCH: u8 = 5;
/// The octopus's paddle is as long as with this handicap.
const LONG_ARMS: u8 = 3;
/// The bull sets fire to one return in this many.
const BULL_TEMPER: u16 = 2;
/// From this many returns on, the robot overheats.
const OVERHEATING: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Snail,
    Rabbit,
    Penguin,
    Octopus,
    Bull,
    Robot,
}

impl Rival {
    /// Where a rival plays.
    pub const SEAT: Seat = Seat::TWO;
    /// From the foot of the ladder to its top.
    pub const ALL: [Self; Arena::ALL.len()] =
        [Self::Snail, Self::Rabbit, Self::Penguin, Self::Octopus, Self::Bull, Self::Robot];

    /// Who is at home in `arena`.
    pub const fn of(arena: Arena) -> Self {
        Self::ALL[arena as usize]
    }

    /// The rival in a match of `players` in `arena`, if `opponent` is the computer in its own right.
    pub fn met(arena: Arena, players: usize, opponent: &Player) -> Option<Self> {
        (players == 2 && opponent.skill().is_some() && !opponent.stand_in).then(|| Self::of(arena))
    }

    /// The arena of the lowest rival who has not been beaten, or else of the highest.
    pub fn next_for(progress: &Progress) -> Arena {
        let is_unbeaten = |&arena: &Arena| progress.stars(Self::of(arena).id()) == 0;
        Arena::ALL.into_iter().find(is_unbeaten).unwrap_or(Arena::Space)
    }

    /// The permanent name of its level.
    pub const fn id(self) -> &'static str {
        ["snail", "rabbit", "penguin", "octopus", "bull", "robot"][self as usize]
    }

    /// How it plays at `skill`, after that many returns.
    pub fn style(self, skill: Skill, rally: u16) -> Style {
        let (reaction, sloppiness, vigour, flair, habit) = match self {
            Self::Snail => (26, 19, 50, 0, Habit::Naps),
            Self::Rabbit => (20, 13, 70, 10, Habit::Fidgets),
            Self::Penguin => (14, 10, 80, 0, Habit::Chases),
            Self::Octopus => (18, 16, 45, 0, Habit::None),
            Self::Bull => (11, 6, 95, 80, Habit::None),
            Self::Robot if self.is_overheated(rally) => (11, 7, 90, 0, Habit::None),
            Self::Robot => (3, 1, 100, 50, Habit::None),
        };
        let percent = match skill {
            Skill::Easy => 150,
            Skill::Normal => 100,
            Skill::Hard => 60,
        };
        let reaction = (reaction * percent / 100) as u8;
        Style { reaction, sloppiness: sloppiness * percent / 100, vigour, flair, habit }
    }

    /// The handicap that it takes for itself.
    pub fn handicap(self) -> u8 {
        if self == Self::Octopus { LONG_ARMS } else { 0 }
    }

    /// Whether it sets fire to the return that brings a rally to that length.
    pub fn ignites(self, rally: u16) -> bool {
        self == Self::Bull && (rally / 2) % BULL_TEMPER == 1
    }

    pub fn is_overheated(self, rally: u16) -> bool {
        self == Self::Robot && rally >= OVERHEATING
    }
}

/// The stars for beating a rival by `won` to `lost`: two if it had half as many points at most,
/// and three for a fifth.
pub fn stars(won: u8, lost: u8) -> u8 {
    let is_within = |part: u8| u8::from(won >= PROPER_MATCH && lost <= won / part);
    1 + is_within(2) + is_within(5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clearer_win_gives_more_stars_unless_the_match_was_very_short() {
        assert_eq!([9, 6, 5, 3, 2, 0].map(|lost| stars(10, lost)), [1, 1, 2, 2, 3, 3]);
        assert_eq!([4, 5].map(|won| stars(won, 0)), [1, 3]);
    }
}
