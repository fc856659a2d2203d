//! The arenas of the arcade, and what stands in each.
//!
//! Every layout looks the same from every goal.

use serde::{Deserialize, Serialize};

use super::court::{Court, PIXEL};
use crate::cartridge::Point;

/// How far the whirlpool reaches from the centre spot.
pub const WHIRLPOOL_RADIUS: i32 = 52 * PIXEL;

/// A fixture's offset from the centre spot and its radius, in pixels.
type Place = (i32, i32, i32);

/// Each of these stands a second time, on the opposite side of the centre spot.
const WIDE_BUMPERS: &[Place] = &[(0, 54, 14), (42, 0, 9)];
const SQUARE_BUMPERS: &[Place] = &[(32, 32, 9), (32, -32, 9)];
const WIDE_BARRELS: &[Place] = &[(0, 40, 10), (0, 76, 10), (36, 22, 10), (36, -22, 10)];
const SQUARE_BARRELS: &[Place] = &[(0, 36, 10), (36, 0, 10), (36, 36, 10), (36, -36, 10)];
const WIDE_WORMHOLES: &[Place] = &[(28, 44, 10), (28, -44, 10)];
const SQUARE_WORMHOLES: &[Place] = &[(0, 34, 10), (34, 0, 10)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Arena {
    /// Nothing is in the way.
    Garden,
    /// Bumpers throw the ball back.
    Funfair,
    /// Paddles slide.
    Rink,
    /// A whirlpool bends the ball's course.
    Lagoon,
    /// Barrels break, and leave a power-up.
    Barn,
    /// A ball that enters a wormhole leaves the opposite one.
    Space,
}

/// A bumper, a barrel or a wormhole, as the arena has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub at: Point,
    pub radius: i32,
}

impl Arena {
    /// In the order of the ladder.
    pub const ALL: [Self; 6] =
        [Self::Garden, Self::Funfair, Self::Rink, Self::Lagoon, Self::Barn, Self::Space];

    /// The arena that many `steps` further on, round the ends.
    pub fn stepped(self, steps: i32) -> Self {
        Self::ALL[(self as i32 + steps).rem_euclid(Self::ALL.len() as i32) as usize]
    }

    /// Its fixtures, eight at most, in opposite pairs.
    pub fn fixtures(self, court: Court) -> impl Iterator<Item = Fixture> {
        let places = match (self, court) {
            (Self::Funfair, Court::Wide) => WIDE_BUMPERS,
            (Self::Funfair, Court::Square) => SQUARE_BUMPERS,
            (Self::Barn, Court::Wide) => WIDE_BARRELS,
            (Self::Barn, Court::Square) => SQUARE_BARRELS,
            (Self::Space, Court::Wide) => WIDE_WORMHOLES,
            (Self::Space, Court::Square) => SQUARE_WORMHOLES,
            (Self::Garden | Self::Rink | Self::Lagoon, _) => &[],
        };
        places.iter().flat_map(|&(x, y, radius)| {
            [PIXEL, -PIXEL]
                .map(|way| Fixture { at: Point::new(x, y) * way, radius: radius * PIXEL })
        })
    }
}
