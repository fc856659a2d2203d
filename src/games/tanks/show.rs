//! The motion and sound that follow a match. The rules never wait for them: a shot is settled at
//! once, and only the picture keeps the earlier moment until the shell has landed.

use serde::{Deserialize, Serialize};

use super::layout::{self, TILE};
use super::rules::field::steps;
use super::rules::weapon::{Aim, Weapon};
use super::rules::{Battle, Ending, Event, Gift, Refusal};
use super::sounds;
use crate::cartridge::state::require;
use crate::cartridge::{Fault, Hue, Input, Output, Point, Rumble, Seat, Ticks};
use crate::ui::{self, Effects};

const MORTAR_FLIGHT: Ticks = Ticks(20);
const CANNON_TICKS_PER_TILE: u32 = 2;
/// The least that a tank's picture catches up in a tick, in pixels.
const DRIVE_SPEED: i32 = 2;
pub const MARK_LIFE: Ticks = Ticks(50);
const HIT_FLASH: Ticks = Ticks(8);
const REFUSAL_LIFE: Ticks = Ticks(100);

/// A shell in the air.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Flight {
    /// The match as it stood before the shot.
    pub before: Battle,
    pub aim: Aim,
    /// Where the unit stands that fired it, unless the tank on turn did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unit: Option<Point>,
    pub age: Ticks,
    /// What is shown when it lands.
    aftermath: Vec<Event>,
}

impl Flight {
    pub fn gunner(&self) -> Point {
        self.unit.unwrap_or(self.before.on_turn().at)
    }

    pub fn duration(&self) -> Ticks {
        flight_time(self.gunner(), self.aim)
    }
}

pub fn flight_time(from: Point, aim: Aim) -> Ticks {
    match aim.weapon {
        Weapon::Cannon => Ticks(2 + steps(from, aim.at).unsigned_abs() * CANNON_TICKS_PER_TILE),
        Weapon::Mortar => MORTAR_FLIGHT,
    }
}

/// Something that appears on a tile for a moment.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mark {
    pub kind: MarkKind,
    pub at: Point,
    pub age: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkKind {
    Blast,
    Miss,
    Damage(u8),
    Supply(u8),
    Wreck(Seat),
    UnitWreck,
    Parachute,
    Gift(Gift),
    /// What a seat has scored in a volley.
    Points(Seat, u8),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Show {
    /// How many pixels each tank's picture is from its tile.
    pub lag: [Point; Seat::COUNT],
    /// The same for the one unit that is driving, by its tile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unit_lag: Option<(Point, Point)>,
    pub flight: Option<Flight>,
    pub marks: Vec<Mark>,
    /// Why the last action was refused, and for how much longer that is said.
    pub refusal: Option<(Refusal, Ticks)>,
    /// How long the match has been on the screen.
    pub age: Ticks,
    /// How long the present turn, or the result, has been.
    pub turn_age: Ticks,
    pub effects: Effects,
}

/// One tick's input and output, which everything that reacts to an event needs.
pub struct TickIo<'a> {
    pub input: &'a Input,
    pub output: &'a mut Output,
}

impl Show {
    /// The match as the picture has it.
    pub fn seen<'a>(&'a self, battle: &'a Battle) -> &'a Battle {
        self.flight.as_ref().map_or(battle, |flight| &flight.before)
    }

    pub fn tick(&mut self, battle: &Battle, io: &mut TickIo) {
        if self.age == Ticks::ZERO {
            io.output.play(sounds::BUGLE);
        }
        self.age.count_up();
        self.turn_age.count_up();
        self.effects.tick();
        self.refusal.take_if(|(_, left)| left.count_down());
        for mark in &mut self.marks {
            mark.age.count_up();
        }
        self.marks.retain(|mark| mark.age < MARK_LIFE);
        let closer = |lag: i32| lag - lag.clamp(-DRIVE_SPEED, DRIVE_SPEED) - lag / (TILE + 1);
        let caught_up = |lag: Point| Point::new(closer(lag.x), closer(lag.y));
        self.lag = self.lag.map(caught_up);
        let unit_lag = self.unit_lag.map(|(at, lag)| (at, caught_up(lag)));
        self.unit_lag = unit_lag.filter(|&(_, lag)| lag != Point::default());
        if let Some(flight) = &mut self.flight {
            flight.age.count_up();
            if flight.age >= flight.duration() {
                self.land(battle, io);
            }
        }
    }

    /// Shows what led from `before` to `battle`. A shell that is still in the air lands at once.
    pub fn follow(&mut self, before: Battle, events: &[Event], battle: &Battle, io: &mut TickIo) {
        self.land(&before, io);
        self.refusal = None;
        let (now, later) = match events {
            [Event::Fired(_) | Event::UnitFired { .. }, ..] => events.split_at(1),
            _ => (events, &[][..]),
        };
        for &event in now.iter() {
            self.react(event, battle, io);
        }
        let (aim, unit) = match *now {
            [Event::Fired(aim)] => (aim, None),
            [Event::UnitFired { from, aim }] => (aim, Some(from)),
            _ => return,
        };
        if unit.is_none() {
            io.output.rumble(before.turn, Rumble::Tap);
        }
        let aftermath = later.to_vec();
        self.flight = Some(Flight { before, aim, unit, age: Ticks::ZERO, aftermath });
    }

    /// Whether what stands at `at` has just been hit.
    pub fn is_fresh_hit(&self, at: Point) -> bool {
        let is_hit = |mark: &Mark| matches!(mark.kind, MarkKind::Damage(_) | MarkKind::Points(..));
        self.marks.iter().any(|mark| is_hit(mark) && mark.at == at && mark.age < HIT_FLASH)
    }

    /// How long the crate at `at` has been falling, unless it has landed.
    pub fn falling_for(&self, at: Point) -> Option<Ticks> {
        let mark = self.marks.iter().find(|mark| mark.kind == MarkKind::Parachute && mark.at == at);
        mark.map(|mark| mark.age)
    }

    pub fn refuse(&mut self, refusal: Refusal, output: &mut Output) {
        self.refusal = Some((refusal, REFUSAL_LIFE));
        output.play(ui::sounds::REFUSE);
    }

    /// Refuses a saved show that could not be drawn.
    pub fn validate(&self) -> Result<(), Fault> {
        let is_near = |at: Point| steps(Point::default(), at) < layout::ARENA.w * 4;
        require(self.lag.into_iter().all(is_near), "motion")?;
        require(self.unit_lag.is_none_or(|(_, lag)| is_near(lag)), "motion")?;
        require(self.marks.iter().all(|mark| mark.age < MARK_LIFE), "mark")?;
        self.flight.as_ref().map_or(Ok(()), |flight| {
            flight.before.validate()?;
            let is_on_field = |at: Point| flight.before.field.get(at).is_some();
            let is_possible = match flight.unit {
                Some(from) => is_on_field(from) && is_on_field(flight.aim.at),
                None => flight.before.aim == Some(flight.aim),
            };
            require(is_possible && flight.age < flight.duration(), "shot")
        })
    }

    fn land(&mut self, battle: &Battle, io: &mut TickIo) {
        for event in self.flight.take().into_iter().flat_map(|flight| flight.aftermath) {
            self.react(event, battle, io);
        }
    }

    /// Shows one event at once.
    pub fn react(&mut self, event: Event, battle: &Battle, io: &mut TickIo) {
        let pixel = |at: Point| layout::tile(&battle.field, at).center();
        let sound = match event {
            Event::Moved { seat, by } => {
                self.lag[seat.index()] = self.lag[seat.index()] - by * TILE;
                sounds::TRACKS
            }
            Event::Aimed => ui::sounds::MOVE,
            Event::Cancelled => ui::sounds::BACK,
            Event::Fired(aim) | Event::UnitFired { aim, .. } => match aim.weapon {
                Weapon::Cannon => sounds::CANNON,
                Weapon::Mortar => sounds::MORTAR,
            },
            Event::UnitMoved { to, by } => {
                self.unit_lag = Some((to, by * -TILE));
                sounds::TRACKS.pitched(-3)
            }
            Event::UnitDestroyed(at) => {
                self.mark(MarkKind::UnitWreck, at);
                self.effects.shake(14);
                ui::sounds::EXPLOSION
            }
            Event::CrateFell(at) => {
                self.mark(MarkKind::Parachute, at);
                sounds::PARACHUTE
            }
            Event::CrateOpened { at, gift } => {
                self.mark(MarkKind::Gift(gift), at);
                self.effects.burst(pixel(at), Hue::Teal, 18);
                ui::sounds::SCORE
            }
            Event::Missed(at) => {
                self.mark(MarkKind::Miss, at);
                sounds::MISS
            }
            Event::Struck(at) => {
                self.mark(MarkKind::Blast, at);
                self.effects.burst(pixel(at), Hue::Gold, 16);
                self.effects.shake(7);
                sounds::HIT
            }
            Event::Damaged { at, damage, tank } => {
                self.mark(MarkKind::Damage(damage), at);
                self.effects.burst(pixel(at), Hue::Orange, 10);
                if let Some(seat) = tank {
                    io.output.rumble(seat, Rumble::Hit);
                }
                ui::sounds::THUD
            }
            Event::Razed(at) => {
                self.effects.burst(pixel(at), Hue::Orange, 22);
                sounds::COLLAPSE
            }
            Event::Destroyed { seat, at } => {
                self.mark(MarkKind::Wreck(seat), at);
                self.effects.burst(pixel(at), io.input.player(seat).hue, 36);
                self.effects.shake(18);
                io.output.rumble(seat, Rumble::Blast);
                ui::sounds::EXPLOSION
            }
            Event::Supplied { at, shells } => {
                self.mark(MarkKind::Supply(shells), at);
                sounds::RELOAD
            }
            Event::TurnBegan(seat) => {
                self.turn_age = Ticks::ZERO;
                io.output.rumble(seat, Rumble::Tap);
                sounds::TURN.pitched(2 * seat.index() as i8)
            }
            Event::FireSpread => sounds::FIRE,
            Event::Ended => {
                self.turn_age = Ticks::ZERO;
                match battle.ending {
                    Some(Ending::Success) => ui::sounds::FANFARE,
                    Some(Ending::Failure) => ui::sounds::DEFEAT,
                    _ => ui::sounds::verdict(&battle.winners(), battle.terms.players, io.input),
                }
            }
        };
        if !io.output.sounds.contains(&sound) {
            io.output.play(sound);
        }
    }

    pub fn mark(&mut self, kind: MarkKind, at: Point) {
        // Points are wider than a tile, so new ones take the place of those that they would cover.
        let is_points = |kind| matches!(kind, MarkKind::Points(..));
        self.marks
            .retain(|old| !(is_points(kind) && is_points(old.kind) && steps(old.at, at) <= 1));
        self.marks.push(Mark { kind, at, age: Ticks::ZERO });
    }
}
