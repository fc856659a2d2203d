//! The rules of a match: turns, action points, damage, the fire and the verdict.

pub mod field;
pub mod gunnery;
mod setup;
#[cfg(test)]
mod tests;
mod verdict;

use serde::{Deserialize, Serialize};

use crate::cartridge::{Dice, Direction, Point, Seat, Ticks};
use field::{Field, Tile};
use gunnery::{Aim, Weapon};
pub use setup::{Map, Terms};
pub use verdict::Ending;

pub const TURN_POINTS: u8 = 5;
/// Fewer points for the very first turn make up for going first.
const OPENING_POINTS: u8 = 3;
pub const MOVE_COST: u8 = 1;
pub const SHOT_COST: u8 = 3;
pub const RELOAD_COST: u8 = 3;
const STARTING_SHELLS: u8 = 3;
pub const MOST_SHELLS: u8 = 4;
/// What reloading gives, and what a building leaves.
pub const RESUPPLY: u8 = 2;
pub const FIRE_DAMAGE: u8 = 2;
/// The rounds between one ring catching fire and the next.
const FIRE_PERIOD: u32 = 2;
/// What each turn may take once time has run out, so that nobody can hold up the last round.
const LAST_TURN: Ticks = Ticks::from_seconds(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tank {
    pub seat: Seat,
    pub at: Point,
    pub facing: Direction,
    pub health: u8,
    pub full_health: u8,
    /// Action points; none unless it is on turn.
    pub points: u8,
    pub shells: u8,
    /// The damage that it has done to enemies.
    pub dealt: u8,
}

impl Tank {
    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// Whether it has the points and the shells for a shot.
    pub fn can_shoot(&self, weapon: Weapon) -> Result<(), Refusal> {
        check(self.points >= SHOT_COST, Refusal::Points)?;
        check(self.shells >= weapon.shells(), Refusal::Shells)
    }

    pub fn can_reload(&self) -> Result<(), Refusal> {
        check(self.points >= RELOAD_COST, Refusal::Points)?;
        check(self.shells < MOST_SHELLS, Refusal::Full)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Move(Direction),
    Aim(Aim),
    /// Cancels the aim, or else takes back a move.
    StepBack,
    Fire,
    Reload,
    EndTurn,
}

/// Why an action is refused. A refused action costs nothing and changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NotOnTurn,
    Blocked,
    Points,
    Shells,
    Full,
    OutOfReach,
    NoTarget,
    NothingToUndo,
}

/// Something that has happened, for sound and motion to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Moved { seat: Seat, by: Point },
    Aimed,
    Cancelled,
    Fired(Aim),
    Missed(Point),
    Struck(Point),
    Damaged { at: Point, damage: u8, tank: Option<Seat> },
    Razed(Point),
    Destroyed { seat: Seat, at: Point },
    Supplied { at: Point, shells: u8 },
    TurnBegan(Seat),
    FireSpread,
    Ended,
}

/// One match, from the first turn to the verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    pub terms: Terms,
    pub field: Field,
    /// One for each seat, also after it is destroyed.
    pub tanks: Vec<Tank>,
    pub order: Vec<Seat>,
    pub turn: Seat,
    pub round: u32,
    pub time_left: Ticks,
    pub turn_time_left: Option<Ticks>,
    pub aim: Option<Aim>,
    pub ending: Option<Ending>,
    /// Where the tank on turn stood, and how, before each move that it can take back.
    trail: Vec<(Point, Direction)>,
    /// The destroyed, from first to last.
    fallen: Vec<Seat>,
    dice: Dice,
}

impl Battle {
    pub fn on_turn(&self) -> &Tank {
        &self.tanks[self.turn.index()]
    }

    pub fn survivors(&self) -> impl Iterator<Item = &Tank> {
        self.tanks.iter().filter(|tank| tank.is_alive())
    }

    pub fn tank_at(&self, at: Point) -> Option<&Tank> {
        self.survivors().find(|tank| tank.at == at)
    }

    /// Whether a tank could move there.
    pub fn is_vacant(&self, at: Point) -> bool {
        self.field.is_free(at) && self.tank_at(at).is_none()
    }

    pub fn are_enemies(&self, one: Seat, other: Seat) -> bool {
        self.terms.side(one) != self.terms.side(other)
    }

    pub fn can_undo(&self) -> bool {
        !self.trail.is_empty()
    }

    /// Whether the short first turn of the match is on, with none of its points spent.
    pub fn is_opening(&self) -> bool {
        self.round == 1 && self.turn == self.order[0] && self.on_turn().points == OPENING_POINTS
    }

    /// The round in which a tile catches fire, if it ever does.
    pub fn ignition(&self, at: Point) -> Option<u32> {
        Some(self.terms.first_fire?.saturating_add(self.field.ring(at)? * FIRE_PERIOD))
    }

    pub fn is_burning(&self, at: Point) -> bool {
        self.ignition(at).is_some_and(|round| round <= self.round)
    }

    /// Whether a tile catches fire in the next round.
    pub fn is_smouldering(&self, at: Point) -> bool {
        self.ignition(at) == self.round.checked_add(1)
    }

    /// A shortest way from `from` to each vacant tile within `points`, nearest first. The first is
    /// the way that stays put.
    pub fn routes(&self, from: Point, points: u8) -> Vec<(Point, Vec<Direction>)> {
        let mut routes = vec![(from, Vec::new())];
        let mut next = 0;
        while let Some((at, way)) = routes.get(next).cloned() {
            if way.len() >= usize::from(points / MOVE_COST) {
                break;
            }
            for direction in Direction::ALL {
                let to = at + direction.offset();
                if self.is_vacant(to) && routes.iter().all(|(known, _)| *known != to) {
                    routes.push((to, [&way[..], &[direction]].concat()));
                }
            }
            next += 1;
        }
        routes
    }

    /// Carries out an action of `seat`, and says what came of it.
    pub fn act(&mut self, seat: Seat, action: Action) -> Result<Vec<Event>, Refusal> {
        check(seat == self.turn && self.ending.is_none(), Refusal::NotOnTurn)?;
        let mut events = match action {
            Action::Move(direction) => self.drive(direction)?,
            Action::Aim(aim) => self.take_aim(aim)?,
            Action::StepBack => self.step_back()?,
            Action::Fire => self.fire()?,
            Action::Reload => self.reload()?,
            Action::EndTurn => Vec::new(),
        };
        if self.is_decided() {
            self.end(Ending::Destruction, &mut events);
        } else if action == Action::EndTurn || self.on_turn().points == 0 {
            self.pass_turn(&mut events);
        }
        Ok(events)
    }

    /// Runs the clocks for a tick.
    pub fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.ending.is_none() {
            if self.time_left.count_down() {
                self.turn_time_left = Some(self.turn_time_left.unwrap_or(LAST_TURN).min(LAST_TURN));
            }
            if self.turn_time_left.as_mut().is_some_and(Ticks::count_down) {
                self.pass_turn(&mut events);
            }
        }
        events
    }

    fn on_turn_mut(&mut self) -> &mut Tank {
        &mut self.tanks[self.turn.index()]
    }

    fn drive(&mut self, direction: Direction) -> Result<Vec<Event>, Refusal> {
        let tank = *self.on_turn();
        let at = tank.at + direction.offset();
        check(self.is_vacant(at), Refusal::Blocked)?;
        let points = tank.points.checked_sub(MOVE_COST).ok_or(Refusal::Points)?;
        *self.on_turn_mut() = Tank { at, facing: direction, points, ..tank };
        self.aim = None;
        self.trail.push((tank.at, tank.facing));
        let mut events = vec![Event::Moved { seat: tank.seat, by: direction.offset() }];
        if self.field.get(at) == Some(Tile::Shells) && tank.shells < MOST_SHELLS {
            self.field.set(at, Tile::Rubble);
            events.push(self.resupply());
        }
        Ok(events)
    }

    fn take_aim(&mut self, aim: Aim) -> Result<Vec<Event>, Refusal> {
        self.on_turn().can_shoot(aim.weapon)?;
        check(self.reach(self.on_turn().at, aim.weapon).contains(&aim.at), Refusal::OutOfReach)?;
        self.aim = Some(aim);
        Ok(vec![Event::Aimed])
    }

    fn step_back(&mut self) -> Result<Vec<Event>, Refusal> {
        if self.aim.take().is_some() {
            return Ok(vec![Event::Cancelled]);
        }
        let (at, facing) = self.trail.pop().ok_or(Refusal::NothingToUndo)?;
        let tank = *self.on_turn();
        *self.on_turn_mut() = Tank { at, facing, points: tank.points + MOVE_COST, ..tank };
        Ok(vec![Event::Moved { seat: tank.seat, by: at - tank.at }])
    }

    fn fire(&mut self) -> Result<Vec<Event>, Refusal> {
        let aim = self.aim.ok_or(Refusal::NoTarget)?;
        self.on_turn().can_shoot(aim.weapon)?;
        self.aim = None;
        self.trail.clear();
        let gunner = self.on_turn_mut();
        gunner.points -= SHOT_COST;
        gunner.shells -= aim.weapon.shells();
        let from = gunner.at;
        let forecast = self.forecast(from, aim);
        let mut events = vec![Event::Fired(aim)];
        if self.dice.chance(forecast.chance) {
            events.push(Event::Struck(aim.at));
            for (at, damage) in forecast.harms {
                self.harm(at, damage, &mut events);
            }
        } else {
            events.push(Event::Missed(aim.at));
        }
        Ok(events)
    }

    fn reload(&mut self) -> Result<Vec<Event>, Refusal> {
        self.on_turn().can_reload()?;
        self.aim = None;
        self.on_turn_mut().points -= RELOAD_COST;
        Ok(vec![self.resupply()])
    }

    fn resupply(&mut self) -> Event {
        self.trail.clear();
        let tank = self.on_turn_mut();
        let shells = RESUPPLY.min(MOST_SHELLS - tank.shells);
        tank.shells += shells;
        Event::Supplied { at: tank.at, shells }
    }

    fn harm(&mut self, at: Point, damage: u8, events: &mut Vec<Event>) {
        let victim = self.tank_at(at).copied();
        events.push(Event::Damaged { at, damage, tank: victim.map(|tank| tank.seat) });
        if let Some(Tank { seat, health, .. }) = victim {
            let lost = damage.min(health);
            self.tanks[seat.index()].health -= lost;
            if self.are_enemies(self.turn, seat) {
                self.on_turn_mut().dealt = self.on_turn().dealt.saturating_add(lost);
            }
            if lost == health {
                self.fallen.push(seat);
                self.field.set(at, Tile::Rubble);
                self.time_left = self.time_left.min(self.terms.time_after_a_loss);
                events.push(Event::Destroyed { seat, at });
            }
        } else if let Some(left) = self.field.get(at).map(|tile| tile.damaged(damage)) {
            self.field.set(at, left);
            events.extend(left.is_free().then_some(Event::Razed(at)));
        }
    }

    /// Hands the turn on, past the destroyed and those whom the fire destroys now.
    fn pass_turn(&mut self, events: &mut Vec<Event>) {
        self.on_turn_mut().points = 0;
        self.aim = None;
        self.trail.clear();
        loop {
            let next = self.order.iter().skip_while(|&&seat| seat != self.turn).nth(1).copied();
            match next {
                None if self.time_left == Ticks::ZERO => return self.end(Ending::Time, events),
                None => self.begin_round(events),
                Some(seat) => self.turn = seat,
            }
            let tank = *self.on_turn();
            if tank.is_alive() && self.is_burning(tank.at) {
                self.harm(tank.at, FIRE_DAMAGE, events);
            }
            if self.is_decided() {
                return self.end(Ending::Destruction, events);
            }
            if self.on_turn().is_alive() {
                self.on_turn_mut().points = TURN_POINTS;
                self.turn_time_left = self.terms.turn_time;
                return events.push(Event::TurnBegan(self.turn));
            }
        }
    }

    fn begin_round(&mut self, events: &mut Vec<Event>) {
        if self.field.iter().any(|(at, _)| self.is_smouldering(at)) {
            events.push(Event::FireSpread);
        }
        self.round = self.round.saturating_add(1);
        self.turn = self.order[0];
    }

    fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.ending = Some(ending);
        self.turn_time_left = None;
        events.push(Event::Ended);
    }
}

fn check(allowed: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(otherwise) }
}
