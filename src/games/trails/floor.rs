//! The rink's cells, and whose light lies on each.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Direction, Point, Rect, Seat};

pub const GRID: Rect = Rect::new(0, 0, 29, 15);
pub const CELLS: usize = (GRID.w * GRID.h) as usize;
/// The side of a cell, in pixels.
pub const SIDE: i32 = 10;

/// Any number stands for some cell.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell(u16);

impl Cell {
    pub fn numbered(index: usize) -> Self {
        Self((index % CELLS) as u16)
    }

    /// The one in that column and row, or the nearest.
    pub fn at(place: Point) -> Self {
        Self((place.y.clamp(0, GRID.h - 1) * GRID.w + place.x.clamp(0, GRID.w - 1)) as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub fn place(self) -> Point {
        Point::new(self.index() as i32 % GRID.w, self.index() as i32 / GRID.w)
    }

    /// In pixels from the corner of the rink.
    pub fn middle(self) -> Point {
        self.place() * SIDE + (SIDE / 2, SIDE / 2)
    }

    /// The cell so many `steps` away, unless the rail comes first.
    pub fn beyond(self, way: Direction, steps: i32) -> Option<Self> {
        let place = self.place() + way.offset() * steps;
        GRID.contains(place).then(|| Self::at(place))
    }

    pub fn steps_to(self, other: Self) -> i32 {
        let gap = other.place() - self.place();
        gap.x.abs() + gap.y.abs()
    }
}

/// To the left and to the right of `way`.
pub fn sides(way: Direction) -> [Direction; 2] {
    match way {
        Direction::Up => [Direction::Left, Direction::Right],
        Direction::Down => [Direction::Right, Direction::Left],
        Direction::Left => [Direction::Down, Direction::Up],
        Direction::Right => [Direction::Up, Direction::Down],
    }
}

pub struct Floor([Option<Seat>; CELLS]);

impl Floor {
    pub fn of<'a>(trails: impl Iterator<Item = (Seat, &'a [Cell])>) -> Self {
        let mut owners = [None; CELLS];
        for (seat, trail) in trails {
            for cell in trail {
                owners[cell.index()] = Some(seat);
            }
        }
        Self(owners)
    }

    pub fn owner(&self, cell: Cell) -> Option<Seat> {
        self.0[cell.index()]
    }

    /// The cell so many `steps` away, if one can ride there.
    pub fn free(&self, from: Cell, way: Direction, steps: i32) -> Option<Cell> {
        from.beyond(way, steps).filter(|&cell| self.owner(cell).is_none())
    }

    /// How many cells one can ride straight on.
    pub fn run(&self, from: Cell, way: Direction) -> usize {
        (1..).map_while(|steps| self.free(from, way, steps)).count()
    }

    /// How many cells one can reach from `start`, counting to about `enough`.
    pub fn room(&self, start: Cell, enough: usize) -> usize {
        let mut is_seen = [false; CELLS];
        is_seen[start.index()] = true;
        let mut reached = vec![start];
        let mut done = 0;
        while let Some(&cell) = reached.get(done).filter(|_| reached.len() < enough) {
            done += 1;
            for next in Direction::ALL.into_iter().filter_map(|way| self.free(cell, way, 1)) {
                if !std::mem::replace(&mut is_seen[next.index()], true) {
                    reached.push(next);
                }
            }
        }
        reached.len().min(enough)
    }
}
