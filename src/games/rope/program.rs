//! The pace of the rope: the turns of each act.

use serde::{Deserialize, Serialize};

use crate::Dice;

/// How many turns each act has.
pub const ACTS: [usize; 4] = [8, 9, 10, 12];
/// Ticks for a turn at each pace, in the first act.
const SLOW: u8 = 84;
const STEADY: u8 = 58;
const BRISK: u8 = 48;
const QUICK: u8 = 42;
/// By how many ticks each act's turns are shorter than those of the one before.
const HASTE: u8 = 2;
/// The least and the most ticks for which a teasing rope hangs overhead.
const TEASE: (i32, i32) = (18, 45);
/// Ticks for which the rope hangs overhead before an act.
const WIND_UP: u8 = 24;
/// Every act begins with so many steady turns.
const OPENING: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Slow,
    Steady,
    Brisk,
    Quick,
    /// It stops overhead, and then comes down quickly.
    Teasing,
}

/// The runs of turns that an act is made of. Each act may use two more than the one before.
const PHRASES: [&[Pace]; 9] = {
    use Pace::{Brisk, Quick, Slow, Steady, Teasing};
    [
        &[Brisk, Brisk, Slow],
        &[Slow, Steady, Brisk],
        &[Brisk, Quick],
        &[Teasing, Steady],
        &[Quick, Quick, Slow],
        &[Slow, Quick],
        &[Brisk, Teasing, Quick],
        &[Quick, Quick, Quick],
        &[Quick, Slow, Teasing],
    ]
};

/// Once round, from overhead to overhead. The rope is under the feet half way through its swing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub pace: Pace,
    /// Ticks overhead before it swings.
    hang: u8,
    swing: u8,
}

impl Turn {
    /// The angle of a whole turn.
    pub const ROUND: u32 = 256;

    fn new(pace: Pace, act: usize, dice: &mut Dice) -> Self {
        let (hang, swing) = match pace {
            Pace::Slow => (0, SLOW),
            Pace::Steady => (0, STEADY),
            Pace::Brisk => (0, BRISK),
            Pace::Quick => (0, QUICK),
            Pace::Teasing => (dice.between(TEASE.0, TEASE.1) as u8, BRISK),
        };
        Self { pace, hang, swing: swing - HASTE * act as u8 }
    }

    /// Whether the rope still hangs overhead on that tick.
    pub fn hangs(self, tick: u16) -> bool {
        tick < self.hang.into()
    }

    pub fn length(self) -> u16 {
        u16::from(self.hang) + u16::from(self.swing)
    }

    /// The tick on which the rope is under the feet.
    pub fn pass(self) -> u16 {
        u16::from(self.hang) + u16::from(self.swing / 2)
    }

    /// The ticks that it takes to come down, once it moves.
    pub fn descent(self) -> u8 {
        self.swing / 2
    }

    /// How far round the rope is on that tick, from 0 overhead.
    pub fn angle(self, tick: u16) -> u32 {
        let swung = u32::from(tick.saturating_sub(self.hang.into()));
        swung * Self::ROUND / u32::from(self.swing.max(1)) % Self::ROUND
    }
}

/// The turns of that act, counting from 0.
pub fn write(act: usize, dice: &mut Dice) -> Vec<Turn> {
    let act = act.min(ACTS.len() - 1);
    let mut phrases = PHRASES[..3 + 2 * act].to_vec();
    dice.shuffle(&mut phrases);
    let paces = [Pace::Steady; OPENING].into_iter().chain(phrases.concat());
    let mut turns: Vec<_> = paces.take(ACTS[act]).map(|pace| Turn::new(pace, act, dice)).collect();
    turns[0].hang = WIND_UP;
    turns
}
