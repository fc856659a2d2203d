//! A paddle and how it moves.

use serde::{Deserialize, Serialize};

use super::court::{Court, PIXEL, on_court};
use crate::cartridge::{Direction, Player, Point, Stick};

/// Half its thickness, which is also the radius of its round ends.
pub const RADIUS: i32 = 3 * PIXEL;
/// How hard a held button pushes. A stick pushes anything up to that.
pub const FULL_PUSH: i32 = Stick::FULL as i32;

/// What a power-up adds to either end.
pub const GROWTH: i32 = 10 * PIXEL;

const HALF_LENGTH: i32 = 16 * PIXEL;
const SHORTEST_HALF_LENGTH: i32 = 5 * PIXEL;
/// What each level of handicap adds to either end.
const HANDICAP_LENGTH: i32 = 4 * PIXEL;
const FIRST_SPEED: i32 = 3 * PIXEL / 2;
/// The gain in speed on each tick. There is no top speed: the wall comes first.
const ACCELERATION: i32 = PIXEL / 7;
/// Bounds that no paddle reaches between two walls.
const RUN_UP_LIMIT: i32 = 200 * FULL_PUSH;
const SPEED_LIMIT: i32 = 32 * PIXEL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paddle {
    /// The goal that it defends.
    pub side: Direction,
    /// How far its middle is below, or to the right of, the middle of the goal.
    pub along: i32,
    pub speed: i32,
    pub half_length: i32,
    /// All the pushes since it last stood or turned, with their sign.
    run_up: i32,
}

impl Paddle {
    pub fn new(side: Direction) -> Self {
        Self { side, along: 0, speed: 0, half_length: HALF_LENGTH, run_up: 0 }
    }

    pub fn position(&self, court: Court) -> Point {
        on_court(self.side, Point::new(court.paddle_depth(), self.along))
    }

    pub fn velocity(&self) -> Point {
        on_court(self.side, Point::new(0, self.speed))
    }

    /// Makes it as long as `handicap` allows, with `extra` more at either end.
    pub fn resize(&mut self, handicap: u8, extra: i32, court: Court) {
        let help = i32::from(handicap.min(Player::HANDICAP_LIMIT)) * HANDICAP_LENGTH;
        self.half_length = (HALF_LENGTH + help + extra).max(SHORTEST_HALF_LENGTH);
        self.along = self.along.clamp(-self.travel(court), self.travel(court));
    }

    /// Moves it for one tick. Half a push gives half the speed at every point of the way.
    pub fn push(&mut self, push: i32, court: Court) {
        let push = push.clamp(-FULL_PUSH, FULL_PUSH);
        if push.signum() != self.run_up.signum() {
            self.halt();
        }
        let full_speed = FIRST_SPEED + ACCELERATION * self.run_up.abs() / FULL_PUSH;
        self.speed = full_speed * push / FULL_PUSH;
        self.run_up = (self.run_up + push).clamp(-RUN_UP_LIMIT, RUN_UP_LIMIT);
        self.along += self.speed;
        if self.along.abs() >= self.travel(court) {
            self.along = self.along.signum() * self.travel(court);
            self.halt();
        }
    }

    pub fn halt(&mut self) {
        self.speed = 0;
        self.run_up = 0;
    }

    pub fn is_possible(&self, court: Court) -> bool {
        let longest = HALF_LENGTH + GROWTH + i32::from(Player::HANDICAP_LIMIT) * HANDICAP_LENGTH;
        (SHORTEST_HALF_LENGTH..=longest).contains(&self.half_length)
            && (-self.travel(court)..=self.travel(court)).contains(&self.along)
            && (-SPEED_LIMIT..=SPEED_LIMIT).contains(&self.speed)
            && (-RUN_UP_LIMIT..=RUN_UP_LIMIT).contains(&self.run_up)
    }

    /// How far it can go from the middle of its goal.
    fn travel(&self, court: Court) -> i32 {
        court.half_goal() - self.half_length
    }
}
