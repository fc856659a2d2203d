//! The game's pixel art, and a tank put together from its parts.

use crate::cartridge::{Direction, Frame, Point, Rect, Seat};
use crate::ui::{Ramp, Sheet, Sprite};

pub static FIELD: Sheet = Sheet::new(include_str!("../../../../assets/tanks/field.sprites"));
pub static CAMPAIGN: Sheet = Sheet::new(include_str!("../../../../assets/tanks/campaign.sprites"));
pub static PORTRAITS: Sheet =
    Sheet::new(include_str!("../../../../assets/tanks/portraits.sprites"));

/// A tank as it is seen from above.
#[derive(Clone, Copy)]
pub struct Figure {
    /// What is painted on its turret.
    pub number: Option<Seat>,
    pub ramp: Ramp,
    pub hull: Direction,
    pub gun: Direction,
    /// Which of the two pictures of its tracks.
    pub rolling: bool,
}

impl Figure {
    pub fn draw(self, frame: &mut Frame, center: Point) {
        let hull = facing(if self.rolling { "hull_rolling" } else { "hull" }, self.hull);
        for part in [&hull, FIELD.get("turret"), &facing("barrel", self.gun)] {
            centered(frame, part, center, self.ramp);
        }
        if let Some(number) = self.number {
            FIELD.get(&number.to_string()).draw_silhouette(frame, center - (1, 2), self.ramp.ink());
        }
    }
}

/// Draws `sprite` with its middle at `center`.
pub fn centered(frame: &mut Frame, sprite: &Sprite, center: Point, ramp: Ramp) {
    let Rect { w, h, .. } = sprite.bounds();
    sprite.draw_tinted(frame, Rect::around(center, w, h).corner(), ramp);
}

pub fn facing(name: &str, direction: Direction) -> Sprite {
    let quarters = match direction {
        Direction::Up => 0,
        Direction::Right => 1,
        Direction::Down => 2,
        Direction::Left => 3,
    };
    (0..quarters).fold(FIELD.get(name).clone(), |sprite, _| sprite.turned())
}
