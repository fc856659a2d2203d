//! What the arcade adds to the rules: power-ups, an arena's tricks, and the gentle serve.

use serde::{Deserialize, Serialize};

use super::arena::{Arena, Fixture, WHIRLPOOL_RADIUS};
use super::ball::Ball;
use super::court::{Court, PIXEL, length};
use super::paddle::{FULL_PUSH, GROWTH};
use crate::cartridge::state::require;
use crate::cartridge::{Dice, Direction, Fault, Point, Seat, Ticks};

/// The play between one power-up's appearing and the next's, and how long each lies there.
const PICKUP_PERIOD: Ticks = Ticks::from_seconds(4);
pub const PICKUP_LIFE: Ticks = Ticks::from_seconds(14);
/// How long one takes to land, before which no ball can collect it.
pub const PICKUP_LANDING: Ticks = Ticks(15);
const MOST_PICKUPS: usize = 3;
/// How near the ball must come to one.
const PICKUP_REACH: i32 = 15 * PIXEL;
/// The room that one keeps to anything else, and to the rails, and how far from the centre spot
/// it lies at most otherwise.
const PICKUP_ROOM: i32 = 14 * PIXEL;
const PICKUP_RANGE: i32 = 54 * PIXEL;
/// How long a paddle stays longer or shorter, and what a shorter one loses at either end.
const RESIZED: Ticks = Ticks::from_seconds(9);
const SHRINKAGE: i32 = 6 * PIXEL;
/// The speed of a ball that catches fire, of one that is put out, and of a twin, in percent.
const FIRE_SPEED: i32 = 150;
const QUENCHED_SPEED: i32 = 70;
const TWIN_SPEED: i32 = 70;
/// The ticks that a paddle on ice takes to follow a change of mind, roughly.
const ICE_LAG: i32 = 7;
/// How far the whirlpool turns the ball for each pixel that it flies, in thousandths of a radian.
const WHIRL: i32 = 7;
/// With only this many barrels left, all come back for the next serve.
const FEWEST_BARRELS: usize = 2;
/// After this many misses in a row, the serve is gentle.
const RUN_OF_MISSES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Power {
    /// One's own paddle is longer.
    Grow,
    /// All others are shorter.
    Shrink,
    /// One's goal turns a ball away, once.
    Shield,
    /// The ball is faster until it is returned.
    Fire,
    /// A second ball.
    Twin,
}

impl Power {
    pub const ALL: [Self; 5] = [Self::Grow, Self::Shrink, Self::Shield, Self::Fire, Self::Twin];
}

/// A power-up that lies on the court.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pickup {
    pub power: Power,
    pub at: Point,
    pub age: Ticks,
}

/// What a ball is like until a paddle next touches it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Charm {
    #[default]
    Plain,
    /// A gentle serve, which floats over everything.
    Bubble,
    Fire,
}

/// The way of a ball from one paddle to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flight {
    /// Who gets what it collects: whoever hit it last, or was served.
    pub owner: Option<Seat>,
    pub charm: Charm,
    /// A wormhole takes it only once, or it might never arrive.
    pub has_warped: bool,
}

/// What the arcade has done for one seat, and to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Perks {
    pub grown: Ticks,
    pub shrunk: Ticks,
    pub has_shield: bool,
    /// The power-ups collected in this match.
    pub collected: u8,
    /// The push that its paddle follows on ice.
    glide: i8,
}

/// Something that happened in the arcade, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Incident {
    Appeared(Point),
    Collected(Seat, Power, Point),
    Bumped(Point),
    Smashed(Point),
    /// A ball came out of this wormhole.
    Warped(Point),
    /// That seat's shield turned a ball away.
    Saved(Seat, Point),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arcade {
    pub arena: Arena,
    pub pickups: Vec<Pickup>,
    /// That of the match's ball.
    pub flight: Flight,
    pub twin: Option<(Ball, Flight)>,
    pub perks: [Perks; Seat::COUNT],
    /// A bit for each barrel that is gone.
    broken: u8,
    /// Who missed last, and how often in a row.
    missed: Option<(Seat, u8)>,
    next_pickup: Ticks,
    dice: Dice,
}

impl Arcade {
    pub fn new(arena: Arena, seed: u64) -> Self {
        Self {
            arena,
            pickups: Vec::new(),
            flight: Flight::default(),
            twin: None,
            perks: Default::default(),
            broken: 0,
            missed: None,
            next_pickup: Ticks::SECOND,
            dice: Dice::new(seed),
        }
    }

    /// Refuses a restored one that these rules could not have led to.
    pub fn check(&self, court: Court) -> Result<(), Fault> {
        let lies_on_court = |it: &Pickup| Ball { at: it.at, ..Ball::default() }.is_possible(court);
        require(self.pickups.len() <= MOST_PICKUPS, "number of power-ups")?;
        require(self.pickups.iter().all(lies_on_court), "power-up")?;
        require(self.twin.is_none_or(|(twin, _)| twin.is_possible(court)), "second ball")
    }

    /// The fixtures that still stand, each with its number.
    pub fn fixtures(&self, court: Court) -> impl Iterator<Item = (u8, Fixture)> + use<> {
        let broken = self.broken;
        (0..).zip(self.arena.fixtures(court)).filter(move |(number, _)| broken >> number & 1 == 0)
    }

    /// What the paddle of `seat` gains at either end, or loses.
    pub fn growth(&self, seat: Seat) -> i32 {
        let Perks { grown, shrunk, .. } = self.perks[seat.index()];
        GROWTH * i32::from(grown > Ticks::ZERO) - SHRINKAGE * i32::from(shrunk > Ticks::ZERO)
    }

    /// What this floor makes of a `push`.
    pub fn grip(&mut self, seat: Seat, push: i32) -> i32 {
        if self.arena != Arena::Rink {
            return push;
        }
        let glide = &mut self.perks[seat.index()].glide;
        let push = push.clamp(-FULL_PUSH, FULL_PUSH);
        *glide = ((i32::from(*glide) * (ICE_LAG - 1) + push) / ICE_LAG) as i8;
        i32::from(*glide)
    }

    /// Who is owed a gentle serve.
    pub fn struggler(&self) -> Option<Seat> {
        self.missed.filter(|&(_, run)| run >= RUN_OF_MISSES).map(|(seat, _)| seat)
    }

    pub fn note_serve(&mut self, receiver: Seat, charm: Charm, court: Court) {
        self.flight = Flight { owner: Some(receiver), charm, has_warped: false };
        if self.arena == Arena::Barn && self.fixtures(court).count() <= FEWEST_BARRELS {
            self.broken = 0;
            self.pickups.clear();
        }
    }

    pub fn note_touch(&mut self, seat: Seat, ball: &mut Ball, court: Court) {
        if self.flight.charm == Charm::Fire {
            ball.hasten(QUENCHED_SPEED, court);
        }
        self.flight = Flight { owner: Some(seat), ..Flight::default() };
    }

    /// Counts a miss, and gives the ball that is still in play, if there were two.
    pub fn note_miss(&mut self, seat: Seat) -> Option<Ball> {
        let run = self.missed.filter(|&(last, _)| last == seat).map_or(0, |(_, run)| run);
        self.missed = Some((seat, run.saturating_add(1)));
        let twin = self.twin.take();
        self.flight = twin.map(|(_, flight)| flight).unwrap_or_default();
        twin.map(|(ball, _)| ball)
    }

    /// Exchanges `ball` with its twin, and says whether it has one.
    pub fn swap(&mut self, ball: &mut Ball) -> bool {
        let Some((twin, flight)) = &mut self.twin else { return false };
        std::mem::swap(twin, ball);
        std::mem::swap(flight, &mut self.flight);
        true
    }

    pub fn ignite(&mut self, ball: &mut Ball, court: Court) {
        if self.flight.charm != Charm::Fire {
            self.flight.charm = Charm::Fire;
            ball.hasten(FIRE_SPEED, court);
        }
    }

    /// Lets a tick of play pass, in which a power-up may appear.
    pub fn tick(&mut self, court: Court) -> Option<Incident> {
        for perks in &mut self.perks {
            perks.grown.count_down();
            perks.shrunk.count_down();
        }
        self.pickups.retain_mut(|pickup| {
            pickup.age.count_up();
            pickup.age < PICKUP_LIFE
        });
        if !self.next_pickup.count_down() {
            return None;
        }
        let at = self.free_place(court)?;
        self.next_pickup = PICKUP_PERIOD;
        self.drop_pickup(at).then_some(Incident::Appeared(at))
    }

    /// Turns a ball that flies through the whirlpool, once a tick.
    pub fn whirl(&self, ball: &mut Ball, court: Court) {
        let is_caught = self.arena == Arena::Lagoon && length(ball.at) < WHIRLPOOL_RADIUS;
        if is_caught && self.flight.charm != Charm::Bubble {
            ball.turn(WHIRL * length(ball.velocity) / PIXEL, court);
        }
    }

    /// Lets the shield of `seat`, who defends `side`, turn `ball` away.
    pub fn meet_shield(
        &mut self,
        (seat, side): (Seat, Direction),
        ball: &mut Ball,
        court: Court,
    ) -> Option<Incident> {
        let has_shield = &mut self.perks[seat.index()].has_shield;
        if !(*has_shield && ball.meet_wall(side, court)) {
            return None;
        }
        *has_shield = false;
        self.note_touch(seat, ball, court);
        Some(Incident::Saved(seat, ball.at))
    }

    /// Lets `ball` meet what stands or lies on the floor.
    pub fn meet_floor(&mut self, ball: &mut Ball, court: Court) -> Option<Incident> {
        if self.flight.charm == Charm::Bubble {
            return None;
        }
        let met = self.fixtures(court).find_map(|fixture| self.meet_fixture(fixture, ball, court));
        met.or_else(|| self.collect(ball, court))
    }

    fn meet_fixture(
        &mut self,
        (number, Fixture { at, radius }): (u8, Fixture),
        ball: &mut Ball,
        court: Court,
    ) -> Option<Incident> {
        if self.arena == Arena::Space {
            if self.flight.has_warped || length(ball.at - at) > radius {
                return None;
            }
            self.flight.has_warped = true;
            ball.at = at * -1;
            return Some(Incident::Warped(ball.at));
        }
        if !ball.meet_post(at, radius) {
            return None;
        }
        ball.flatten(court);
        if self.arena != Arena::Barn {
            return Some(Incident::Bumped(at));
        }
        self.broken |= 1 << number;
        self.drop_pickup(at);
        Some(Incident::Smashed(at))
    }

    fn collect(&mut self, ball: &mut Ball, court: Court) -> Option<Incident> {
        let seat = self.flight.owner?;
        let is_met =
            |it: &Pickup| it.age >= PICKUP_LANDING && length(ball.at - it.at) < PICKUP_REACH;
        let Pickup { power, at, .. } = self.pickups.remove(self.pickups.iter().position(is_met)?);
        let perks = &mut self.perks[seat.index()];
        perks.collected = perks.collected.saturating_add(1);
        match power {
            Power::Grow => perks.grown = RESIZED,
            Power::Shield => perks.has_shield = true,
            Power::Fire => self.ignite(ball, court),
            Power::Shrink => {
                for other in Seat::ALL.into_iter().filter(|&other| other != seat) {
                    self.perks[other.index()].shrunk = RESIZED;
                }
            }
            Power::Twin => {
                let flight = Flight { charm: Charm::Plain, ..self.flight };
                self.twin.get_or_insert((ball.twin(TWIN_SPEED, court), flight));
            }
        }
        Some(Incident::Collected(seat, power, at))
    }

    /// A place chosen by lot, unless something is there.
    fn free_place(&mut self, court: Court) -> Option<Point> {
        let height = match court {
            Court::Wide => court.half_goal() - PICKUP_ROOM,
            Court::Square => PICKUP_RANGE,
        };
        let x = self.dice.between(-PICKUP_RANGE, PICKUP_RANGE);
        let at = Point::new(x, self.dice.between(-height, height));
        let fixtures = self.fixtures(court).map(|(_, fixture)| (fixture.at, fixture.radius));
        let others = self.pickups.iter().map(|pickup| pickup.at).chain([Point::default()]);
        let mut taken = fixtures.chain(others.map(|other| (other, PICKUP_ROOM)));
        taken.all(|(other, radius)| length(at - other) > radius + PICKUP_ROOM).then_some(at)
    }

    /// Puts down a power-up unlike those that lie there, if there is room for one more.
    fn drop_pickup(&mut self, at: Point) -> bool {
        let is_new = |power: &Power| self.pickups.iter().all(|pickup| pickup.power != *power);
        let powers = Vec::from_iter(Power::ALL.into_iter().filter(is_new));
        let power = self.dice.pick(&powers).filter(|_| self.pickups.len() < MOST_PICKUPS);
        self.pickups.extend(power.map(|&power| Pickup { power, at, age: Ticks::ZERO }));
        power.is_some()
    }
}
