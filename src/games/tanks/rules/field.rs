//! The ground that a match is fought on: its tiles, and the ways across them.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::crates::Gift;
use crate::cartridge::{Direction, Point, Rect};

/// The most tiles across and down that fit on the screen.
pub const LARGEST: Point = Point::new(15, 13);
/// The fewest tiles across and down.
pub const SMALLEST: Point = Point::new(5, 5);
pub const MOUNTAIN_HEALTH: u8 = 3;
pub const BUILDING_HEALTH: u8 = 2;
/// The tiles across and down, in the middle, that never burn.
const REFUGE: Point = Point::new(5, 3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Ground,
    /// Free ground where an obstacle stood.
    Rubble,
    /// Free ground with shells to pick up.
    Shells,
    /// Free ground with a crate on it.
    Crate(Gift),
    Mountain(u8),
    Building(u8),
}

impl Tile {
    pub const MOUNTAIN: Self = Self::Mountain(MOUNTAIN_HEALTH);
    pub const BUILDING: Self = Self::Building(BUILDING_HEALTH);

    /// How a save writes each tile that the rules can lead to.
    const SIGNS: [(char, Self); 9] = [
        ('.', Self::Ground),
        (',', Self::Rubble),
        ('*', Self::Shells),
        ('r', Self::Crate(Gift::Repair)),
        ('!', Self::Crate(Gift::Boost)),
        ('^', Self::MOUNTAIN),
        ('n', Self::Mountain(1)),
        ('#', Self::BUILDING),
        ('+', Self::Building(1)),
    ];

    /// The health of an obstacle.
    pub fn health(self) -> Option<u8> {
        match self {
            Self::Mountain(health) | Self::Building(health) => Some(health),
            Self::Ground | Self::Rubble | Self::Shells | Self::Crate(_) => None,
        }
    }

    pub fn is_free(self) -> bool {
        self.health().is_none()
    }

    /// What is left after `damage`.
    pub fn damaged(self, damage: u8) -> Self {
        match self {
            Self::Mountain(health) if health > damage => Self::Mountain(health - damage),
            Self::Building(health) if health > damage => Self::Building(health - damage),
            Self::Mountain(_) => Self::Rubble,
            Self::Building(_) => Self::Shells,
            free => free,
        }
    }
}

/// One value for each tile of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Point,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Point, value: T) -> Self {
        Self { size, cells: vec![value; (size.x * size.y) as usize] }
    }

    pub fn size(&self) -> Point {
        self.size
    }

    pub fn get(&self, at: Point) -> Option<T> {
        self.index(at).map(|index| self.cells[index])
    }

    /// Does nothing beyond the edge.
    pub fn set(&mut self, at: Point, value: T) {
        if let Some(index) = self.index(at) {
            self.cells[index] = value;
        }
    }

    /// Every position with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Point, T)> {
        let width = self.size.x;
        (0..).map(move |n| Point::new(n % width, n / width)).zip(self.cells.iter().copied())
    }

    /// One string for each row.
    pub fn rows(&self, sign: impl Fn(T) -> char) -> Vec<String> {
        let row = |cells: &[T]| cells.iter().map(|&cell| sign(cell)).collect();
        self.cells.chunks(self.size.x as usize).map(row).collect()
    }

    fn index(&self, at: Point) -> Option<usize> {
        let inside = Rect::new(0, 0, self.size.x, self.size.y).contains(at);
        inside.then(|| (at.y * self.size.x + at.x) as usize)
    }
}

pub type Field = Grid<Tile>;

impl Field {
    pub fn is_free(&self, at: Point) -> bool {
        self.get(at).is_some_and(Tile::is_free)
    }

    pub fn middle(&self) -> Point {
        Point::new(self.size.x / 2, self.size.y / 2)
    }

    /// Which ring of the fire a tile is in, from 0 at the edge. The refuge is in none.
    pub fn ring(&self, at: Point) -> Option<u32> {
        let inward = Point::new(at.x.min(self.size.x - 1 - at.x), at.y.min(self.size.y - 1 - at.y));
        let margin = self.size - REFUGE;
        let sheltered = inward.x >= margin.x / 2 && inward.y >= margin.y / 2;
        u32::try_from(inward.x.min(inward.y)).ok().filter(|_| !sheltered)
    }

    /// How many moves each tile is from the nearest of `origins`, if there is a way.
    pub fn distances(&self, origins: impl IntoIterator<Item = Point>) -> Grid<Option<u8>> {
        let mut distances = Grid::filled(self.size, None);
        let mut queue: VecDeque<(Point, u8)> = origins.into_iter().map(|at| (at, 0)).collect();
        for &(at, _) in queue.iter() {
            distances.set(at, Some(0));
        }
        while let Some((at, moves)) = queue.pop_front() {
            for next in neighbours(at) {
                if self.is_free(next) && distances.get(next) == Some(None) {
                    distances.set(next, Some(moves + 1));
                    queue.push_back((next, moves + 1));
                }
            }
        }
        distances
    }

    /// The free tiles that cannot be reached from `origin`.
    pub fn cut_off_from(&self, origin: Point) -> Vec<Point> {
        let distances = self.distances([origin]);
        let unreached = distances.iter().filter(|(_, moves)| moves.is_none());
        unreached.map(|(at, _)| at).filter(|&at| self.is_free(at)).collect()
    }
}

impl Serialize for Field {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sign = |tile| Tile::SIGNS.iter().find(|sign| sign.1 == tile).map_or('.', |sign| sign.0);
        self.rows(sign).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<String>::deserialize(deserializer)?;
        let width = rows.first().map_or(0, String::len);
        let tile = |written| Tile::SIGNS.iter().find(|sign| sign.0 == written).map(|sign| sign.1);
        let cells: Option<Vec<Tile>> = rows.iter().flat_map(|row| row.chars()).map(tile).collect();
        let fits = (SMALLEST.x as usize..=LARGEST.x as usize).contains(&width)
            && (SMALLEST.y as usize..=LARGEST.y as usize).contains(&rows.len())
            && rows.iter().all(|row| row.len() == width);
        let cells = cells.filter(|_| fits).ok_or(serde::de::Error::custom("impossible map"))?;
        Ok(Self { size: Point::new(width as i32, rows.len() as i32), cells })
    }
}

/// The four tiles that share a side with `at`.
pub fn neighbours(at: Point) -> [Point; 4] {
    Direction::ALL.map(|direction| at + direction.offset())
}

/// The steps across plus the steps down between two tiles.
pub fn steps(from: Point, to: Point) -> i32 {
    let span = to - from;
    span.x.saturating_abs().saturating_add(span.y.saturating_abs())
}

/// The direction that leads most directly from one tile to another.
pub fn bearing(from: Point, to: Point) -> Direction {
    let span = to - from;
    match (span.x.unsigned_abs() >= span.y.unsigned_abs(), span.x < 0, span.y < 0) {
        (true, true, _) => Direction::Left,
        (true, false, _) => Direction::Right,
        (false, _, true) => Direction::Up,
        (false, _, false) => Direction::Down,
    }
}
