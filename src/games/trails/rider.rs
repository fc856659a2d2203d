//! A player in a car: how it turns, hops and strains against what is in its way.

use serde::{Deserialize, Serialize};

use super::floor::{Cell, Floor, sides};
use crate::cartridge::{Direction, Point};
use crate::flow::quick::Command;

/// In ticks: how long a car can strain before it crashes, and what each star of handicap adds.
const PATIENCE: u8 = 16;
const PATIENCE_A_STAR: u8 = 12;
/// In ticks: from one hop to the next, and what each star takes off.
const RECHARGE: u16 = 300;
const RECHARGE_A_STAR: u16 = 60;
/// For how many ticks a press waits for the chance to hop, and a new car stands.
const CROUCH: u8 = 14;
pub const LANDING: u8 = 26;
/// How many cells a hop covers: the first of these at which the floor is free.
const HOPS: [i32; 2] = [2, 3];
/// So many turns are remembered, which is enough for a U.
const MOST_TURNS: usize = 2;

/// Where a car goes from the middle of a cell.
#[derive(Clone, Copy)]
pub struct Step {
    pub way: Direction,
    pub to: Cell,
}

/// No contents can make it panic.
#[derive(Serialize, Deserialize)]
pub struct Rider {
    /// It glides `from` one cell to `cell`, which is its own already and ends its trail.
    from: Cell,
    cell: Cell,
    facing: Direction,
    trail: Vec<Cell>,
    /// In ticks: the whole glide, and what is left of it.
    stride: u8,
    glide: u8,
    strain: u8,
    crouch: u8,
    recharge: u16,
    turns: Vec<Direction>,
    held: Command,
}

impl Rider {
    pub fn new(cell: Cell, facing: Direction, standing: u8) -> Self {
        Self {
            from: cell,
            cell,
            facing,
            trail: vec![cell],
            stride: standing,
            glide: standing,
            strain: 0,
            crouch: 0,
            recharge: 0,
            turns: Vec::new(),
            held: Command::default(),
        }
    }

    pub fn cell(&self) -> Cell {
        self.cell
    }

    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// The way that it is about to go.
    pub fn looking(&self) -> Direction {
        self.turns.first().copied().unwrap_or(self.facing)
    }

    pub fn trail(&self) -> &[Cell] {
        &self.trail
    }

    /// For how many ticks something has been in its way.
    pub fn strain(&self) -> u8 {
        self.strain
    }

    pub fn can_hop(&self) -> bool {
        self.recharge == 0
    }

    pub fn is_crouching(&self) -> bool {
        self.crouch > 0
    }

    /// How many cells its present glide covers: none while it lands, and several in a hop.
    pub fn span(&self) -> i32 {
        self.from.steps_to(self.cell)
    }

    /// How much of that glide is left, in percent.
    pub fn glide_left(&self) -> i32 {
        (100 * i32::from(self.glide) / i32::from(self.stride.max(1))).min(100)
    }

    /// Whether it chooses its next cell on the coming tick.
    pub fn is_due(&self) -> bool {
        self.glide <= 1
    }

    /// In pixels from the corner of the rink.
    pub fn position(&self) -> Point {
        let back = (self.from.middle() - self.cell.middle()) * self.glide_left();
        self.cell.middle() + (back.x / 100, back.y / 100)
    }

    /// Glides on and notes what is asked of it. Says whether it is in the middle of its cell.
    pub fn glide(&mut self, command: Command) -> bool {
        let held = || Direction::ALL.into_iter().filter(|&way| command.steers(way));
        // Of a diagonal only the new half counts, or the car would zigzag.
        let is_new = |way| !self.held.steers(way) && way != self.facing;
        for way in held().filter(|&way| held().count() == 1 || is_new(way)) {
            if way != *self.turns.last().unwrap_or(&self.facing) && self.turns.len() < MOST_TURNS {
                self.turns.push(way);
            }
        }
        self.held = command;
        self.recharge = self.recharge.saturating_sub(1);
        self.crouch =
            if command.pressed && self.can_hop() { CROUCH } else { self.crouch.saturating_sub(1) };
        self.glide = self.glide.saturating_sub(1);
        self.glide == 0
    }

    /// A turn into a wall is passed over, so only what lies ahead can stop it.
    pub fn plan(&self, floor: &Floor) -> Option<Step> {
        let step = |way, cells| Some(Step { way, to: floor.free(self.cell, way, cells)? });
        let sides = sides(self.facing);
        let wish = match self.looking() {
            back if back == self.facing.opposite() => {
                sides.into_iter().max_by_key(|&side| floor.run(self.cell, side))?
            }
            way => way,
        };
        let hop =
            HOPS.into_iter().filter(|_| self.is_crouching()).find_map(|cells| step(wish, cells));
        let mut swerves = sides.into_iter().filter(|&side| self.held.steers(side));
        hop.or(step(wish, 1))
            .or(step(self.facing, 1))
            .or_else(|| swerves.find_map(|side| step(side, 1)))
    }

    /// Sets off, taking `pace` ticks for a cell.
    pub fn go(&mut self, Step { way, to }: Step, pace: u8, handicap: u8) {
        // Turning back takes two turns, so that wish stays for the second.
        if !self.turns.is_empty() && self.looking() != self.facing.opposite() {
            self.turns.remove(0);
        }
        self.from = self.cell;
        self.cell = to;
        self.facing = way;
        self.trail.push(to);
        self.strain = 0;
        self.stride = pace;
        if self.span() > 1 {
            self.stride = 2 * pace + pace / 2;
            self.crouch = 0;
            self.recharge = RECHARGE - RECHARGE_A_STAR * u16::from(handicap);
        }
        self.glide = self.stride;
    }

    /// Pushes against what is in its way, and says whether it crashes.
    pub fn push(&mut self, handicap: u8) -> bool {
        self.turns.clear();
        self.strain = self.strain.saturating_add(1);
        self.strain > PATIENCE + PATIENCE_A_STAR * handicap
    }

    /// Takes `cell` out of its trail, unless the car is on it. Says whether it did.
    pub fn lose(&mut self, cell: Cell) -> bool {
        let before = self.trail.len();
        if cell != self.cell {
            self.trail.retain(|&own| own != cell);
        }
        self.trail.len() < before
    }
}
