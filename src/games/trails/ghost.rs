//! A player who has crashed: a ghost that flies where it likes, until it gets a new car.

use serde::{Deserialize, Serialize};

use super::floor::{Cell, GRID, SIDE};
use crate::cartridge::Point;

/// In ticks from the crash: when the ghost rises, and when it may land.
pub const RISES: u8 = 34;
pub const LANDS: u8 = 190;

/// No contents can make it panic.
#[derive(Serialize, Deserialize)]
pub struct Ghost {
    /// In pixels from the corner of the rink.
    at: Point,
    age: u8,
    /// The trail that it had, which fades and stops nobody.
    wreck: Vec<Cell>,
    eaten: u8,
}

impl Ghost {
    pub fn new(cell: Cell, wreck: &[Cell]) -> Self {
        Self { at: cell.middle(), age: 0, wreck: wreck.to_vec(), eaten: 0 }
    }

    pub fn position(&self) -> Point {
        let within = |value: i32, cells: i32| value.clamp(SIDE / 2, cells * SIDE - SIDE / 2);
        Point::new(within(self.at.x, GRID.w), within(self.at.y, GRID.h))
    }

    pub fn cell(&self) -> Cell {
        Cell::at(Point::new(self.position().x / SIDE, self.position().y / SIDE))
    }

    pub fn age(&self) -> u8 {
        self.age
    }

    pub fn wreck(&self) -> &[Cell] {
        &self.wreck
    }

    /// Flies a pixel and a half a tick, and says whether it has risen.
    pub fn fly(&mut self, heading: Point) -> bool {
        self.age = self.age.saturating_add(1);
        if self.age >= RISES {
            self.wreck.clear();
            self.at = self.position() + heading * (1 + i32::from(self.age % 2));
        }
        self.age >= RISES
    }

    /// Counts a cell of light, and gives the count.
    pub fn eat(&mut self) -> u8 {
        self.eaten = self.eaten.saturating_add(1);
        self.eaten
    }
}
