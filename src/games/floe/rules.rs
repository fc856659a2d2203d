//! One bout on one floe: charges, bumps, snowballs and falls, until one is left.

use serde::{Deserialize, Serialize};

use super::ice::Ice;
use super::skater::{Doing, RELOAD, Skater, TOP_SPEED, WIND_UP};
use super::vector::{PIXEL, dot, is_within, length, sized};
use crate::cartridge::{Dice, Point, Seat};
use crate::flow::quick::{Move, Moves};

/// Two touch at this distance, and a snowball hits at this one.
const TOUCH: i32 = 15 * PIXEL;
const SNOWBALL_REACH: i32 = 9 * PIXEL;
/// A charge aims by itself at a rival who is this near, and ahead.
const AIM_REACH: i32 = 70 * PIXEL;
/// What sets two apart who only touch, in parts of a pixel a tick.
const BOUNCE: i32 = 50;
const SNOWBALL_SPEED: i32 = 620;
const SNOWBALL_FLIGHT: u8 = 70;

/// The speed that a hit gives, and the ticks for which its victim reels.
struct Blow(i32, u8);
const CHARGE: Blow = Blow(600, 22);
const CLASH: Blow = Blow(420, 16);
const SNOWBALL: Blow = Blow(330, 12);

/// Where two, three and four begin, in pixels.
const STARTS: [&[(i32, i32)]; 3] = [
    &[(-56, 0), (56, 0)],
    &[(-58, 16), (58, 16), (0, -30)],
    &[(-52, -24), (52, -24), (-52, 24), (52, 24)],
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    PlateSank,
    WoundUp,
    Charged,
    Threw,
    Bumped,
    Teetered(Seat),
    Hit { by: Seat, victim: Seat },
    Clashed(Seat, Seat),
    Snowballed(Seat),
    Fell { victim: Seat, pusher: Option<Seat> },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Snowball {
    pub thrower: Seat,
    pub at: Point,
    pub speed: Point,
    ticks_left: u8,
}

#[derive(Serialize, Deserialize)]
pub struct Bout {
    ice: Ice,
    skaters: Vec<Skater>,
    snowballs: Vec<Snowball>,
}

impl Bout {
    /// The places are drawn by lot.
    pub fn new(players: usize, ice: Ice, dice: &mut Dice) -> Self {
        let mut starts = STARTS[players.clamp(2, 4) - 2].to_vec();
        dice.shuffle(&mut starts);
        let mut off = || dice.between(-2 * PIXEL, 2 * PIXEL);
        let skaters =
            starts.iter().map(|&at| Skater::new(Point::from(at) * PIXEL + (off(), off())));
        Self { ice, skaters: skaters.collect(), snowballs: Vec::new() }
    }

    pub fn ice(&self) -> &Ice {
        &self.ice
    }

    pub fn snowballs(&self) -> &[Snowball] {
        &self.snowballs
    }

    pub fn skater(&self, seat: Seat) -> &Skater {
        &self.skaters[seat.index()]
    }

    pub fn skaters(&self) -> impl Iterator<Item = (Seat, &Skater)> {
        Seat::ALL.into_iter().zip(&self.skaters)
    }

    pub fn on_ice(&self) -> impl Iterator<Item = (Seat, &Skater)> {
        self.skaters().filter(|(_, skater)| skater.is_on_ice())
    }

    /// The way from `seat` to each rival on the ice.
    pub fn ways_to_rivals(&self, seat: Seat) -> impl Iterator<Item = Point> {
        let from = self.skater(seat).at;
        self.on_ice().filter(move |(other, _)| *other != seat).map(move |(_, it)| it.at - from)
    }

    pub fn is_possible(&self, players: usize) -> bool {
        let flies = |ball: &Snowball| {
            ball.thrower.index() < players
                && is_within(ball.at, 1000 * PIXEL)
                && is_within(ball.speed, TOP_SPEED)
        };
        let stands = |skater: &Skater| {
            skater.is_possible() && skater.pusher().is_none_or(|seat| seat.index() < players)
        };
        self.skaters.len() == players
            && self.skaters.iter().all(stands)
            && self.snowballs.iter().all(flies)
    }

    pub fn play(&mut self, moves: &Moves) -> Vec<Event> {
        let mut events = Vec::new();
        if self.ice.melt() {
            events.push(Event::PlateSank);
        }
        for (seat, Move { command, .. }) in Seat::first(self.skaters.len()).zip(moves) {
            let skater = &mut self.skaters[seat.index()];
            if skater.doing == Doing::WindingUp(0) {
                events.push(Event::Charged);
            }
            skater.steer(command.heading);
            if command.pressed {
                events.extend(self.press(seat, command.heading));
            }
        }
        self.collide(moves, &mut events);
        self.fly(moves, &mut events);
        for ((seat, skater), own) in Seat::ALL.into_iter().zip(&mut self.skaters).zip(moves) {
            let was_steady = skater.teetering == 0;
            if !skater.is_on_ice() {
                skater.swim(&self.ice);
            } else if skater.slide(&self.ice, own.handicap) {
                events.push(Event::Fell { victim: seat, pusher: skater.pusher() });
            } else if was_steady && skater.teetering > 0 {
                events.push(Event::Teetered(seat));
            }
        }
        events
    }

    /// Once it is decided, the ice holds and only the swimmers move.
    pub fn linger(&mut self, moves: &Moves) {
        self.snowballs.clear();
        for (skater, own) in self.skaters.iter_mut().zip(moves).filter(|(it, _)| !it.is_on_ice()) {
            skater.steer(own.command.heading);
            skater.swim(&self.ice);
        }
    }

    fn press(&mut self, seat: Seat, heading: Point) -> Option<Event> {
        let Skater { at, aim, doing, .. } = *self.skater(seat);
        let is_ahead = |way: &Point| dot(*way, heading) * 2 >= i64::from(length(*way));
        let is_in_reach = |way: &Point| {
            length(*way) <= AIM_REACH && (heading == Point::default() || is_ahead(way))
        };
        let ways = self.ways_to_rivals(seat);
        let (way, doing, event) = match doing {
            Doing::Skating => {
                let way = ways.filter(is_in_reach).min_by_key(|&way| length(way));
                (way.unwrap_or(aim), Doing::WindingUp(WIND_UP), Event::WoundUp)
            }
            Doing::Swimming(0) => {
                let way = ways.min_by_key(|&way| length(way))?;
                let speed = sized(way, SNOWBALL_SPEED);
                self.snowballs.push(Snowball {
                    thrower: seat,
                    at,
                    speed,
                    ticks_left: SNOWBALL_FLIGHT,
                });
                (way, Doing::Swimming(RELOAD), Event::Threw)
            }
            _ => return None,
        };
        let skater = &mut self.skaters[seat.index()];
        skater.aim = sized(way, PIXEL);
        skater.doing = doing;
        Some(event)
    }

    /// Everyone meets the others as they were before, so that the order of seats decides nothing.
    fn collide(&mut self, moves: &Moves, events: &mut Vec<Event>) {
        let before: Vec<(Seat, Skater)> = self.on_ice().map(|(seat, it)| (seat, *it)).collect();
        for &(seat, own) in &before {
            let touches =
                |(other, it): &&(Seat, Skater)| *other != seat && length(own.at - it.at) < TOUCH;
            let rams = |from: &Skater, to: &Skater| {
                from.is_charging() && dot(from.aim, to.at - from.at) > 0
            };
            // A blow counts before a mere touch, and the nearest of equals.
            let weight = |(_, it): &&(Seat, Skater)| {
                (!rams(it, &own), !rams(&own, it), length(own.at - it.at))
            };
            let Some(&(rival, other)) = before.iter().filter(touches).min_by_key(weight) else {
                continue;
            };
            let away = own.at - other.at;
            let skater = &mut self.skaters[seat.index()];
            let mut knock = |Blow(speed, ticks), way| {
                skater.knock(rival, sized(way, speed), ticks, moves[seat.index()].handicap);
            };
            match (rams(&own, &other), rams(&other, &own)) {
                (true, true) => {
                    knock(CLASH, away);
                    events.extend((seat < rival).then_some(Event::Clashed(seat, rival)));
                }
                (false, true) => {
                    knock(CHARGE, sized(away, PIXEL) + other.aim * 2);
                    events.push(Event::Hit { by: rival, victim: seat });
                }
                (true, false) => skater.rebound(),
                (false, false) => {
                    let closing =
                        dot(other.speed - own.speed, sized(away, PIXEL)) / i64::from(PIXEL);
                    skater.nudge(rival, sized(away, closing.max(0) as i32 * 3 / 4 + BOUNCE));
                    events.extend((closing > i64::from(2 * BOUNCE)).then_some(Event::Bumped));
                }
            }
        }
    }

    fn fly(&mut self, moves: &Moves, events: &mut Vec<Event>) {
        self.snowballs.retain_mut(|ball| {
            ball.at = ball.at + ball.speed;
            ball.ticks_left = ball.ticks_left.saturating_sub(1);
            let skaters = Seat::ALL.into_iter().zip(&mut self.skaters);
            let hit = skaters
                .filter(|(_, it)| it.is_on_ice() && length(it.at - ball.at) < SNOWBALL_REACH)
                .min_by_key(|(_, it)| length(it.at - ball.at));
            let Some((victim, skater)) = hit else { return ball.ticks_left > 0 };
            let Blow(speed, ticks) = SNOWBALL;
            skater.knock(
                ball.thrower,
                sized(ball.speed, speed),
                ticks,
                moves[victim.index()].handicap,
            );
            events.push(Event::Snowballed(victim));
            false
        });
    }
}
