//! One player: walking, dashing, and what they carry.

use serde::{Deserialize, Serialize};

use super::crop::Kind;
use super::ground::{Side, YARD, distance, kept_in, scaled};
use crate::{Point, Rect};

/// Positions and speeds are in such parts of a pixel.
const FINE: i32 = 16;
/// Speeds for a tick: with empty hands, less for each apple, more for each step of handicap.
const WALK: i32 = 24;
const RED_BURDEN: i32 = 2;
const GOLDEN_BURDEN: i32 = 6;
const WINGS: i32 = 3;
const DASH: i32 = 60;
const KNOCK: i32 = 44;
/// Ticks of each part of a dash. In all it is no quicker than walking.
pub const WIND_UP: u8 = 5;
const DASHING: u8 = 12;
pub const SKID: u8 = 14;
/// Ticks that a bump stuns for, and for how many of them it pushes.
pub const STUNNED: u8 = 40;
const KNOCKED: u8 = 12;
/// Apples that can be carried without a handicap.
const ARMFUL: usize = 3;
/// Pixels from the middle of a basket within which nobody can stand, and it can be reached.
const BASKET_RADIUS: i32 = 19;
const BASKET_REACH: i32 = 27;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Standing,
    Walking,
    WindingUp,
    Dashing,
    Skidding,
    Stunned,
}

/// What one player does on a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Order {
    pub heading: Point,
    pub dash: bool,
    pub handicap: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picker {
    pub side: Side,
    position: Point,
    /// The way that they last went, or are being knocked: -1, 0 or 1 on each axis.
    pub facing: Point,
    pub stance: Stance,
    /// Ticks in that stance.
    pub age: u8,
    pub load: Vec<Kind>,
    pub handicap: u8,
    /// Ticks for which nobody can bump them.
    pub shield: u8,
    /// Ticks that they have been reaching into the rivals' basket.
    pub pinching: u8,
    /// The apples that they have brought home, and taken from the rivals' basket.
    pub brought: u8,
    pub stolen: u8,
}

impl Picker {
    pub fn new(side: Side, feet: Point) -> Self {
        Self {
            side,
            position: feet * FINE,
            facing: Point::new(if side == Side::Straw { 1 } else { -1 }, 0),
            stance: Stance::Standing,
            age: 0,
            load: Vec::new(),
            handicap: 0,
            shield: 0,
            pinching: 0,
            brought: 0,
            stolen: 0,
        }
    }

    pub fn feet(&self) -> Point {
        Point::new((self.position.x + FINE / 2) / FINE, (self.position.y + FINE / 2) / FINE)
    }

    /// Whether they can reach the basket of `side`.
    pub fn is_at(&self, side: Side) -> bool {
        distance(self.feet(), side.basket()) <= BASKET_REACH
    }

    pub fn has_room(&self) -> bool {
        self.load.len() < ARMFUL + usize::from(self.handicap)
    }

    /// How many apples their load counts as.
    pub fn load_worth(&self) -> u8 {
        self.load.iter().fold(0, |sum, kind| sum.saturating_add(kind.worth()))
    }

    pub fn can_be_bumped(&self) -> bool {
        self.shield == 0
    }

    pub fn is_possible(&self) -> bool {
        fine_yard().contains(self.position)
            && Rect::new(-1, -1, 3, 3).contains(self.facing)
            && self.handicap <= 3
            && self.load.len() <= ARMFUL + 3
    }

    pub fn take(&mut self, stance: Stance) {
        if self.stance != stance {
            self.stance = stance;
            self.age = 0;
        }
    }

    pub fn step(&mut self, order: Order) {
        self.age = self.age.saturating_add(1);
        self.shield = self.shield.saturating_sub(1);
        self.handicap = order.handicap;
        let is_steered = order.heading != Point::default();
        let is_free = matches!(self.stance, Stance::Standing | Stance::Walking);
        if is_steered && (is_free || self.stance == Stance::WindingUp) {
            self.facing = order.heading;
        }
        self.take(match self.stance {
            _ if is_free && order.dash => Stance::WindingUp,
            _ if is_free && is_steered => Stance::Walking,
            _ if is_free => Stance::Standing,
            Stance::WindingUp if self.age >= WIND_UP => Stance::Dashing,
            Stance::Dashing if self.age >= DASHING => Stance::Skidding,
            Stance::Skidding if self.age >= SKID => Stance::Standing,
            Stance::Stunned if self.age >= STUNNED => Stance::Standing,
            stance => stance,
        });
        let speed = match self.stance {
            Stance::Walking => WALK + WINGS * i32::from(self.handicap) - self.burden(),
            Stance::Dashing => DASH - 3 * self.burden(),
            Stance::Stunned => {
                KNOCK * i32::from(KNOCKED.saturating_sub(self.age)) / i32::from(KNOCKED)
            }
            Stance::Standing | Stance::WindingUp | Stance::Skidding => 0,
        };
        self.shift(scaled(self.facing, speed));
    }

    /// Steps a little away from somebody who stands at `other`.
    pub fn give_way(&mut self, other: Point) {
        self.shift(scaled(self.feet() - other, FINE / 2));
    }

    fn burden(&self) -> i32 {
        let weight = |kind: &Kind| if *kind == Kind::Golden { GOLDEN_BURDEN } else { RED_BURDEN };
        self.load.iter().map(weight).sum::<i32>().min(WALK / 2)
    }

    fn shift(&mut self, offset: Point) {
        self.position = self.position + offset;
        for basket in Side::BOTH.map(Side::basket) {
            if distance(basket, self.feet()) < BASKET_RADIUS {
                let away = scaled(self.position - basket * FINE, BASKET_RADIUS * FINE);
                self.position = basket * FINE + away;
            }
        }
        self.position = kept_in(fine_yard(), self.position);
    }
}

fn fine_yard() -> Rect {
    Rect::new(YARD.x * FINE, YARD.y * FINE, (YARD.w - 1) * FINE + 1, (YARD.h - 1) * FINE + 1)
}
