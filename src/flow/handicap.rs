//! The sign that a player is being helped.

use crate::cartridge::{Frame, Player, Point};
use crate::ui::Sheet;

static SIGNS: Sheet = Sheet::new(include_str!("../../assets/flow/handicap.sprites"));

/// From one star to the next, in pixels.
const PITCH: i32 = 6;

/// A small star for each step of a player's handicap, 7 pixels high, from `at` rightwards.
/// Returns their width, which is 19 at most.
pub fn handicap_stars(frame: &mut Frame, at: impl Into<Point>, player: &Player) -> i32 {
    let at = at.into();
    let count = i32::from(player.handicap.min(Player::HANDICAP_LIMIT));
    for star in 0..count {
        SIGNS.get("star").draw(frame, at + (PITCH * star, 0));
    }
    PITCH * count + count.signum()
}
