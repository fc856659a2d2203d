//! The floe: uneven plates that crack and sink, from the rim inwards.

use serde::{Deserialize, Serialize};

use super::vector::in_pixels;
use crate::cartridge::Point;
use crate::ui::scatter;

/// From one plate to the next, how far one may lie off that grid, and half the floe, in pixels.
const PITCH: Point = Point::new(26, 18);
const UNEVENNESS: Point = Point::new(5, 3);
const RADIUS: Point = Point::new(120, 62);
/// How much sooner or later than its neighbours a plate may sink, in percent of the radius.
const CHANCE: i32 = 7;
/// The ticks for which the floe stays whole, and for which a plate cracks before it sinks.
const WHOLE: i32 = 130;
pub const CRACKING: i32 = 70;
/// Plates that sink within so many ticks are heard as one.
const CREAK: u16 = 12;

/// A plate, or a place in the sea where none is, by its column and row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Plate(Point);

impl Plate {
    /// Those of the whole floe, from the back to the front.
    pub fn all() -> impl Iterator<Item = Self> {
        let grid = (-4..=4).flat_map(|row| (-5..=5).map(move |it| Self(Point::new(it, row))));
        grid.filter(|plate| plate.outwardness() <= 100)
    }

    /// The one whose middle is nearest to `pixel`, seen at a slant.
    pub fn at(pixel: Point) -> Self {
        let own = Point::new(pixel.x.div_euclid(PITCH.x), pixel.y.div_euclid(PITCH.y));
        let near = (0..=1).flat_map(|row| (-1..=1).map(move |column| Self(own + (column, row))));
        let distance = |plate: &Self| {
            let gap = plate.middle() - pixel;
            gap.x * gap.x + 2 * gap.y * gap.y
        };
        near.min_by_key(distance).unwrap_or(Self(own))
    }

    /// In pixels.
    pub fn middle(self) -> Point {
        let off = |salt, most| scatter(self.number() * 2 + salt, 2 * most + 1) - most;
        self.on_the_grid() + (off(0, UNEVENNESS.x), off(1, UNEVENNESS.y))
    }

    /// One that no other plate has.
    pub fn number(self) -> u32 {
        ((self.0.y + 64) * 128 + self.0.x + 64) as u32
    }

    fn on_the_grid(self) -> Point {
        Point::new(self.0.x * PITCH.x + (self.0.y & 1) * PITCH.x / 2, self.0.y * PITCH.y)
    }

    /// 0 in the middle of the floe, and 100 at its rim.
    fn outwardness(self) -> i32 {
        let at = self.on_the_grid();
        ((at.x * 100 / RADIUS.x).pow(2) + (at.y * 100 / RADIUS.y).pow(2)).isqrt()
    }
}

/// No contents can make it panic.
#[derive(Serialize, Deserialize)]
pub struct Ice {
    seed: u32,
    /// In ticks: how old it is, and how old it will be when the last plate sinks.
    age: u16,
    life: u16,
}

impl Ice {
    pub fn new(seed: u32, age: u16, life: u16) -> Self {
        Self { seed, age, life }
    }

    /// Lets a tick pass, and says whether a plate sank.
    pub fn melt(&mut self) -> bool {
        self.age = self.age.saturating_add(1);
        let has_just_sunk = |plate| (1 - i32::from(CREAK)..=0).contains(&self.time_left(plate));
        self.age.is_multiple_of(CREAK) && Plate::all().any(has_just_sunk)
    }

    /// The ticks until `plate` sinks; 0 or less if it has.
    pub fn time_left(&self, plate: Plate) -> i32 {
        let outwardness = plate.outwardness();
        if outwardness > 100 {
            return i32::MIN;
        }
        let luck = scatter(self.seed ^ plate.number(), 2 * CHANCE + 1) - CHANCE;
        let inwardness = (100 - outwardness + luck).clamp(0, 100);
        WHOLE + (i32::from(self.life) - WHOLE) * inwardness / 100 - i32::from(self.age)
    }

    pub fn bears(&self, at: Point) -> bool {
        self.will_bear(at, 0)
    }

    /// Whether there will be ice at `at` after that many ticks.
    pub fn will_bear(&self, at: Point, ticks: i32) -> bool {
        self.time_left(Plate::at(in_pixels(at))) > ticks
    }

    pub fn plates_left(&self) -> usize {
        Plate::all().filter(|&plate| self.time_left(plate) > 0).count()
    }
}
