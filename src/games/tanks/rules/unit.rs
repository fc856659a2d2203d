//! What stands on the field of a mission besides the players' tanks.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Direction, Point};

/// The most units in a mission.
pub const MOST_UNITS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// An enemy that does nothing.
    Target,
    /// It fires the way that it faces, and never turns.
    Gun,
    /// It drives into line with its prey, and fires a round later.
    Hunter,
    /// It marks where a tank stands, and shells that place a round later.
    Mortar,
    /// A slow hunter with a mortar.
    Boss,
    /// It blows up all around it.
    Barrel,
    /// A friend, who drives to the flag if there is one.
    Truck,
}

impl Kind {
    pub const fn health(self) -> u8 {
        match self {
            Self::Barrel => 1,
            Self::Target | Self::Mortar => 2,
            Self::Gun | Self::Hunter => 3,
            Self::Truck => 4,
            Self::Boss => 10,
        }
    }

    /// The tiles that it drives in a round.
    pub const fn speed(self) -> usize {
        match self {
            Self::Hunter | Self::Truck => 2,
            Self::Boss => 1,
            Self::Target | Self::Gun | Self::Mortar | Self::Barrel => 0,
        }
    }

    pub const fn is_enemy(self) -> bool {
        !matches!(self, Self::Barrel | Self::Truck)
    }

    /// Whether it has a cannon, and so a weak back.
    pub const fn has_cannon(self) -> bool {
        matches!(self, Self::Gun | Self::Hunter | Self::Boss)
    }

    pub const fn has_mortar(self) -> bool {
        matches!(self, Self::Mortar | Self::Boss)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub kind: Kind,
    pub at: Point,
    pub facing: Direction,
    pub health: u8,
    /// Where its mortar will strike.
    pub mark: Option<Point>,
}

impl Unit {
    pub const fn new(kind: Kind, at: Point, facing: Direction) -> Self {
        Self { kind, at, facing, health: kind.health(), mark: None }
    }

    pub const fn is_alive(&self) -> bool {
        self.health > 0
    }
}
