//! One player: how they slide, charge, teeter and swim.

use serde::{Deserialize, Serialize};

use super::ice::{CRACKING, Ice};
use super::vector::{PIXEL, is_within, length, percent, sized};
use crate::cartridge::{Point, Seat};

/// In parts of a pixel a tick: what steering adds, a charge, a swimmer, and the most of all.
const STRIDE: i32 = 20;
const CHARGE_SPEED: i32 = 900;
const SWIM_SPEED: i32 = 300;
pub const TOP_SPEED: i32 = 1500;
/// Whoever reaches the rim no faster than this teeters there. Each star of handicap adds to it.
const GRIP: i32 = 520;
const GRIP_A_STAR: i32 = 130;
/// How much of a blow each star takes away, in percent.
const WEIGHT_A_STAR: i32 = 15;
/// How hard each star draws them off cracking ice, in parts of a pixel a tick.
const CAUTION_A_STAR: i32 = 12;
/// The percentage of their speed that is left after a tick, when gliding and when braking.
const GLIDE: i32 = 95;
const BRAKE: i32 = 86;
/// In ticks.
pub const WIND_UP: u8 = 12;
const CHARGE: u8 = 11;
const RECOVERY: u8 = 26;
pub const SPLASH: u8 = 44;
pub const RELOAD: u8 = 90;
const TEETER: u8 = 40;
const TEETER_A_STAR: u8 = 25;
/// For how long a fall is the work of whoever touched them last.
const BLAME: u8 = 80;
/// How far a swimmer can go from the middle.
const SEA: Point = Point::new(148 * PIXEL, 82 * PIXEL);
const FAR_SHORE: i32 = -76 * PIXEL;
/// The pixels around a swimmer that are kept free of ice.
const BERTH: [(i32, i32); 5] = [(0, 0), (-9, -4), (9, -4), (0, 4), (0, -15)];

/// What a player is doing, with the ticks that are left of it.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doing {
    Skating,
    WindingUp(u8),
    Charging(u8),
    Recovering(u8),
    Reeling(u8),
    Sinking(u8),
    /// With the ticks until the next snowball is ready.
    Swimming(u8),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Skater {
    pub at: Point,
    pub speed: Point,
    /// Where they look, and where a charge goes.
    pub aim: Point,
    pub doing: Doing,
    /// For how long they have hung over the rim.
    pub teetering: u8,
    /// Who touched them last, and for how much longer that counts.
    blame: Option<(Seat, u8)>,
}

impl Skater {
    /// Looking at the middle.
    pub fn new(at: Point) -> Self {
        let aim = sized(at, -PIXEL);
        Self { at, speed: Point::default(), aim, doing: Doing::Skating, teetering: 0, blame: None }
    }

    pub fn is_on_ice(&self) -> bool {
        !matches!(self.doing, Doing::Sinking(_) | Doing::Swimming(_))
    }

    pub fn is_charging(&self) -> bool {
        matches!(self.doing, Doing::Charging(_))
    }

    pub fn pusher(&self) -> Option<Seat> {
        self.blame.map(|(seat, _)| seat)
    }

    pub fn is_possible(&self) -> bool {
        is_within(self.at, 2 * SEA.x)
            && is_within(self.speed, TOP_SPEED)
            && is_within(self.aim, PIXEL)
    }

    /// Goes on with what they are doing, and steers as far as that lets them.
    pub fn steer(&mut self, heading: Point) {
        self.blame = self.blame.and_then(|(seat, left)| Some((seat, left.checked_sub(1)?)));
        self.doing = self.doing.next();
        let way = sized(heading * PIXEL, PIXEL);
        if matches!(self.doing, Doing::Skating | Doing::Swimming(_)) && way != Point::default() {
            self.aim = way;
        }
        self.speed = match self.doing {
            Doing::Skating => percent(self.speed, GLIDE) + sized(way, STRIDE),
            Doing::Reeling(_) => percent(self.speed, GLIDE),
            Doing::Charging(_) => sized(self.aim, CHARGE_SPEED),
            Doing::Recovering(_) => percent(self.speed, BRAKE) + sized(way, STRIDE),
            Doing::WindingUp(_) | Doing::Sinking(_) => percent(self.speed, BRAKE),
            Doing::Swimming(_) => sized(way, SWIM_SPEED),
        };
    }

    /// Is touched by `rival`, which adds to their speed.
    pub fn nudge(&mut self, rival: Seat, push: Point) {
        self.speed = limited(self.speed + push);
        self.blame = Some((rival, BLAME));
    }

    /// Is sent sliding by `rival`, and can do nothing for `ticks`.
    pub fn knock(&mut self, rival: Seat, blow: Point, ticks: u8, handicap: u8) {
        let felt = 100 - WEIGHT_A_STAR * i32::from(handicap);
        self.speed = Point::default();
        self.nudge(rival, percent(blow, felt));
        self.doing = Doing::Reeling(ticks);
    }

    /// Ends a charge that has found its mark.
    pub fn rebound(&mut self) {
        self.speed = percent(self.speed, -20);
        self.doing = Doing::Recovering(RECOVERY);
    }

    /// Moves on the ice, and says whether that ends in the water.
    pub fn slide(&mut self, ice: &Ice, handicap: u8) -> bool {
        if handicap > 0 && !ice.will_bear(self.at, CRACKING) {
            self.speed = limited(self.speed - sized(self.at, CAUTION_A_STAR * i32::from(handicap)));
        }
        let next = self.at + self.speed;
        if ice.bears(next) {
            self.at = next;
            self.teetering = self.teetering.saturating_sub(1);
            return false;
        }
        let has_grip = !matches!(self.doing, Doing::Reeling(_))
            && length(self.speed) <= GRIP + GRIP_A_STAR * i32::from(handicap)
            && self.teetering < TEETER + TEETER_A_STAR * handicap;
        if has_grip && ice.bears(self.at) {
            self.speed = percent(self.speed, 50);
            self.teetering += 1;
            return false;
        }
        self.at = next;
        self.speed = Point::default();
        self.teetering = 0;
        self.doing = Doing::Sinking(SPLASH);
        true
    }

    /// Moves in the water, which washes them away from the rim.
    pub fn swim(&mut self, ice: &Ice) {
        let is_clear = |at: Point| !BERTH.iter().any(|&it| ice.bears(at + Point::from(it) * PIXEL));
        if !is_clear(self.at) {
            self.at = self.at + sized(self.at, SWIM_SPEED);
        }
        for step in [Point::new(self.speed.x, 0), Point::new(0, self.speed.y)] {
            if is_clear(self.at + step) {
                self.at = self.at + step;
            }
        }
        self.at = Point::new(self.at.x.clamp(-SEA.x, SEA.x), self.at.y.clamp(FAR_SHORE, SEA.y));
    }
}

fn limited(speed: Point) -> Point {
    if length(speed) > TOP_SPEED { sized(speed, TOP_SPEED) } else { speed }
}

impl Doing {
    fn next(self) -> Self {
        match self {
            Self::Skating | Self::Recovering(0) | Self::Reeling(0) => Self::Skating,
            Self::WindingUp(0) => Self::Charging(CHARGE),
            Self::Charging(0) => Self::Recovering(RECOVERY),
            Self::Sinking(0) => Self::Swimming(0),
            Self::WindingUp(left) => Self::WindingUp(left - 1),
            Self::Charging(left) => Self::Charging(left - 1),
            Self::Recovering(left) => Self::Recovering(left - 1),
            Self::Reeling(left) => Self::Reeling(left - 1),
            Self::Sinking(left) => Self::Sinking(left - 1),
            Self::Swimming(left) => Self::Swimming(left.saturating_sub(1)),
        }
    }
}
