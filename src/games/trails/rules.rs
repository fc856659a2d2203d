//! The rink: cars leave walls of light, crash into them and come back, and gather stars.

use serde::{Deserialize, Serialize};

use super::floor::{CELLS, Cell, Floor};
use super::ghost::{Ghost, LANDS};
use super::rider::{LANDING, Rider, Step};
use crate::cartridge::{Dice, Direction, Point, Seat, Ticks};
use crate::flow::quick::Moves;

/// The ticks for a cell at first. It is one less after each `QUICKENING`.
const PACE: u8 = 10;
const QUICKENING: Ticks = Ticks::from_seconds(16);
/// What a crash gives to each of the others, and what in all to the one whose light it was.
const FOR_A_CRASH: u8 = 1;
const FOR_A_CATCH: u8 = 3;
/// From how many cells away a car takes a star, by its handicap.
const STAR_REACH: [i32; 4] = [1, 1, 2, 3];
/// No star appears nearer to a car than so many cells.
const STAR_CLEARANCE: i32 = 5;
/// After so many ticks a star that nobody could reach goes elsewhere.
const STAR_LIFE: u16 = 480;

/// Where two, three and four begin, each as a column, a row and a way.
const STARTS: [&[(i32, i32, Direction)]; 3] = {
    use Direction::{Down, Left, Right, Up};
    [
        &[(3, 5, Right), (25, 9, Left)],
        &[(3, 4, Right), (25, 6, Left), (8, 11, Right)],
        &[(4, 3, Right), (24, 2, Down), (24, 11, Left), (4, 12, Up)],
    ]
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Turned(Seat),
    Hopped { seat: Seat, over_a_rival: bool },
    Strained(Seat),
    Crashed { seat: Seat, catcher: Option<Seat> },
    Ate { seat: Seat, so_far: u8 },
    Landed(Seat),
    TookStar { seat: Seat, from: Cell },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Body {
    Rider(Rider),
    Ghost(Ghost),
}

impl Body {
    pub fn rider(&self) -> Option<&Rider> {
        if let Self::Rider(rider) = self { Some(rider) } else { None }
    }

    /// In pixels from the corner of the rink.
    pub fn position(&self) -> Point {
        match self {
            Self::Rider(rider) => rider.position(),
            Self::Ghost(ghost) => ghost.position(),
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Star {
    pub cell: Cell,
    pub age: u16,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Record {
    pub points: u8,
    pub stars: u8,
    pub crashes: u8,
}

#[derive(Serialize, Deserialize)]
pub struct Rink {
    bodies: Vec<Body>,
    stars: [Star; 2],
    records: [Record; Seat::COUNT],
}

impl Rink {
    /// The places are drawn by lot.
    pub fn new(players: usize, dice: &mut Dice) -> Self {
        let mut starts = STARTS[players.clamp(2, 4) - 2].to_vec();
        dice.shuffle(&mut starts);
        let car = |&(x, y, way)| Body::Rider(Rider::new(Cell::at(Point::new(x, y)), way, 0));
        let stars = [11, 17].map(|x| Star { cell: Cell::at(Point::new(x, 7)), age: 60 });
        Self { bodies: starts.iter().map(car).collect(), stars, records: Default::default() }
    }

    pub fn body(&self, seat: Seat) -> &Body {
        &self.bodies[seat.index()]
    }

    pub fn bodies(&self) -> impl Iterator<Item = (Seat, &Body)> {
        Seat::ALL.into_iter().zip(&self.bodies)
    }

    pub fn riders(&self) -> impl Iterator<Item = (Seat, &Rider)> {
        self.bodies().filter_map(|(seat, body)| Some((seat, body.rider()?)))
    }

    pub fn stars(&self) -> &[Star] {
        &self.stars
    }

    pub fn record(&self, seat: Seat) -> Record {
        self.records[seat.index()]
    }

    pub fn forget_records(&mut self) {
        self.records = Default::default();
    }

    pub fn floor(&self) -> Floor {
        Floor::of(self.riders().map(|(seat, rider)| (seat, rider.trail())))
    }

    pub fn is_possible(&self, players: usize) -> bool {
        self.bodies.len() == players
    }

    pub fn play(&mut self, moves: &Moves, clock: Ticks, dice: &mut Dice) -> Vec<Event> {
        let mut events = Vec::new();
        self.ride(moves, PACE - (clock.0 / QUICKENING.0).min(2) as u8, &mut events);
        // Two ghosts may want the same cell, so chance says who is asked first.
        let mut seats: Vec<Seat> = Seat::first(self.bodies.len()).collect();
        dice.shuffle(&mut seats);
        for seat in seats {
            self.haunt(seat, moves[seat.index()].command.heading, &mut events);
        }
        self.gather(moves, dice, &mut events);
        for &event in &events {
            self.note(event);
        }
        events
    }

    /// All plan on the same floor, and two who want one cell stop each other.
    fn ride(&mut self, moves: &Moves, pace: u8, events: &mut Vec<Event>) {
        let floor = self.floor();
        let mut plans: Vec<(Seat, Option<Step>)> = Vec::new();
        for (seat, body) in Seat::ALL.into_iter().zip(&mut self.bodies) {
            if let Body::Rider(rider) = body
                && rider.glide(moves[seat.index()].command)
            {
                plans.push((seat, rider.plan(&floor)));
            }
        }
        let claims =
            |cell| plans.iter().filter(|(_, plan)| plan.is_some_and(|it| it.to == cell)).count();
        for &(seat, plan) in &plans {
            let body = &mut self.bodies[seat.index()];
            let Body::Rider(rider) = body else { continue };
            let handicap = moves[seat.index()].handicap;
            let from = rider.cell();
            let rival_at = |way| floor.owner(from.beyond(way, 1)?).filter(|&owner| owner != seat);
            if let Some(step) = plan.filter(|step| claims(step.to) == 1) {
                events.extend((step.way != rider.facing()).then_some(Event::Turned(seat)));
                rider.go(step, pace, handicap);
                if rider.span() > 1 {
                    events.push(Event::Hopped { seat, over_a_rival: rival_at(step.way).is_some() });
                }
            } else if rider.push(handicap) {
                events.push(Event::Crashed { seat, catcher: rival_at(rider.facing()) });
                *body = Body::Ghost(Ghost::new(from, rider.trail()));
            } else if rider.strain() == 1 {
                events.push(Event::Strained(seat));
            }
        }
    }

    /// A ghost eats the light beneath it, and in the end lands facing the longest way.
    fn haunt(&mut self, seat: Seat, heading: Point, events: &mut Vec<Event>) {
        let Body::Ghost(ghost) = &mut self.bodies[seat.index()] else { return };
        if !ghost.fly(heading) {
            return;
        }
        let (cell, is_due) = (ghost.cell(), ghost.age() >= LANDS);
        let has_eaten = self.bodies.iter_mut().any(|body| match body {
            Body::Rider(rider) => rider.lose(cell),
            Body::Ghost(_) => false,
        });
        if has_eaten && let Body::Ghost(ghost) = &mut self.bodies[seat.index()] {
            events.push(Event::Ate { seat, so_far: ghost.eat() });
        }
        if is_due && self.riders().all(|(_, rider)| rider.cell() != cell) {
            let floor = self.floor();
            let way = Direction::ALL.into_iter().max_by_key(|&way| floor.run(cell, way));
            let rider = Rider::new(cell, way.unwrap_or(Direction::Up), LANDING);
            self.bodies[seat.index()] = Body::Rider(rider);
            events.push(Event::Landed(seat));
        }
    }

    fn gather(&mut self, moves: &Moves, dice: &mut Dice, events: &mut Vec<Event>) {
        for index in 0..self.stars.len() {
            let Star { cell, age } = self.stars[index];
            let before = events.len();
            let reach = |seat: Seat| STAR_REACH[usize::from(moves[seat.index()].handicap)];
            let takers = self
                .riders()
                .filter(|&(seat, it)| it.is_due() && it.cell().steps_to(cell) <= reach(seat));
            events.extend(takers.map(|(seat, _)| Event::TookStar { seat, from: cell }));
            self.stars[index] = if events.len() > before || age >= STAR_LIFE {
                Star { cell: self.place_for_a_star(dice), age: 0 }
            } else {
                Star { cell, age: age + 1 }
            };
        }
    }

    /// A cell with free cells on all sides, away from the cars and the other star.
    fn place_for_a_star(&self, dice: &mut Dice) -> Cell {
        let floor = self.floor();
        let cars = self.riders().map(|(_, rider)| rider.cell());
        let taken: Vec<Cell> = cars.chain(self.stars.map(|star| star.cell)).collect();
        let is_open = |&cell: &Cell| {
            floor.owner(cell).is_none()
                && Direction::ALL.into_iter().all(|way| floor.free(cell, way, 1).is_some())
                && taken.iter().all(|other| other.steps_to(cell) >= STAR_CLEARANCE)
        };
        let open: Vec<Cell> = (0..CELLS).map(Cell::numbered).filter(is_open).collect();
        dice.pick(&open).copied().unwrap_or_else(|| Cell::numbered(dice.below(CELLS)))
    }

    fn note(&mut self, event: Event) {
        let add = |count: &mut u8, more: u8| *count = count.saturating_add(more);
        match event {
            Event::TookStar { seat, .. } => {
                add(&mut self.records[seat.index()].stars, 1);
                add(&mut self.records[seat.index()].points, 1);
            }
            Event::Crashed { seat, catcher } => {
                add(&mut self.records[seat.index()].crashes, 1);
                for other in Seat::first(self.bodies.len()).filter(|&other| other != seat) {
                    let points = if catcher == Some(other) { FOR_A_CATCH } else { FOR_A_CRASH };
                    add(&mut self.records[other.index()].points, points);
                }
            }
            _ => {}
        }
    }
}
