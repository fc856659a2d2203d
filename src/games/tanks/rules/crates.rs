//! Crates: what they give, and where they fall.

use serde::{Deserialize, Serialize};

use crate::cartridge::Point;

/// The health in a repair crate.
pub const REPAIR: u8 = 2;
/// No more fall while so many lie about.
pub const MOST_CRATES: usize = 3;
/// If it can, a crate falls at least so many steps from every tank.
const CLEARANCE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gift {
    /// Health, even beyond that of the start.
    Repair,
    /// All the points of a turn, and so another shot.
    Boost,
}

/// Those of `tiles` that are clear of the tanks, or failing any, the clearest. `room` gives the
/// steps from a tile to the nearest tank.
pub fn landing_places(mut tiles: Vec<Point>, room: impl Fn(Point) -> i32) -> Vec<Point> {
    let enough = tiles.iter().map(|&at| room(at)).max().unwrap_or(0).min(CLEARANCE);
    tiles.retain(|&at| room(at) >= enough);
    tiles
}
