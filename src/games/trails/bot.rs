//! The computer. At each cell it weighs the three ways, unless it is not paying attention.

use super::floor::{Cell, Floor, GRID, SIDE, sides};
use super::ghost::{Ghost, LANDS};
use super::rider::Rider;
use super::rules::{Body, Rink};
use crate::cartridge::{Dice, Direction, Point, Seat, Skill};
use crate::flow::quick::Command;

/// It cuts across the path of a rival, this many cells ahead of them.
const LEAD: i32 = 3;
/// For its last ticks, a ghost looks for room to land.
const HOMING: u8 = 70;

struct Habits {
    /// The percentage of cells at which it looks, and of ticks at which it notices a wall that it
    /// has run into.
    attention: u8,
    alarm: u8,
    /// How many cells of room it makes sure of.
    foresight: usize,
    /// In percent: it thinks of hopping when it is walled in.
    wit: u8,
    hunts: bool,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self { attention: 22, alarm: 3, foresight: 1, wit: 30, hunts: false },
            Skill::Normal => Self { attention: 32, alarm: 5, foresight: 4, wit: 50, hunts: false },
            Skill::Hard => Self { attention: 80, alarm: 16, foresight: 50, wit: 100, hunts: true },
        }
    }
}

pub fn command(rink: &Rink, seat: Seat, skill: Skill, dice: &mut Dice) -> Command {
    match rink.body(seat) {
        Body::Rider(rider) => ride(rink, seat, rider, &Habits::of(skill), dice),
        Body::Ghost(ghost) => haunt(rink, ghost),
    }
}

fn ride(rink: &Rink, seat: Seat, rider: &Rider, habits: &Habits, dice: &mut Dice) -> Command {
    let straight_on = Command::steering(rider.facing().offset());
    let chance = if rider.strain() > 0 { habits.alarm } else { habits.attention };
    if !rider.is_due() || !dice.chance(chance) {
        return straight_on;
    }
    let floor = rink.floor();
    let goal = goal(rink, seat, rider.cell(), habits);
    let may_hop = rider.can_hop() && dice.chance(habits.wit);
    let [left, right] = sides(rider.facing());
    let mut ways = [left, right, rider.facing()];
    dice.shuffle(&mut ways[..2]);
    let steps = ways.into_iter().flat_map(|way| [(way, 1), (way, 2)]);
    let options = steps.filter(|&(_, cells)| cells == 1 || may_hop).filter_map(|(way, cells)| {
        let to = floor.free(rider.cell(), way, cells)?;
        Some((way, cells > 1, (floor.room(to, habits.foresight), cells == 1, -to.steps_to(goal))))
    });
    match options.max_by_key(|&(.., worth)| worth) {
        Some((way, hops, _)) => Command::steering(way.offset()).pressing(hops),
        None => straight_on,
    }
}

/// The nearest star, or for a hunter the path of a rival if that is nearer.
fn goal(rink: &Rink, seat: Seat, from: Cell, habits: &Habits) -> Cell {
    let rivals = rink.riders().filter(|&(other, _)| habits.hunts && other != seat);
    let paths = rivals.filter_map(|(_, rival)| rival.cell().beyond(rival.facing(), LEAD));
    let goals = rink.stars().iter().map(|star| star.cell).chain(paths);
    goals.min_by_key(|&goal| (from.steps_to(goal), goal.index())).unwrap_or(from)
}

/// It eats the nearest light, and then makes for open floor near a star.
fn haunt(rink: &Rink, ghost: &Ghost) -> Command {
    let from = ghost.cell();
    let nearest = |cell: &Cell| (from.steps_to(*cell), cell.index());
    let goal = if ghost.age() < LANDS - HOMING {
        rink.riders().flat_map(|(_, rider)| rider.trail()).copied().min_by_key(nearest)
    } else {
        let floor = rink.floor();
        rink.stars().iter().filter_map(|star| run_up(&floor, star.cell)).min_by_key(nearest)
    };
    let way = goal.map_or(GRID.center() * SIDE, Cell::middle) - ghost.position();
    Command::steering(Point::new(way.x / 2, way.y / 2))
}

fn run_up(floor: &Floor, star: Cell) -> Option<Cell> {
    let way = Direction::ALL.into_iter().max_by_key(|&way| floor.run(star, way))?;
    floor.free(star, way, LEAD)
}
