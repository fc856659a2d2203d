//! One match: the deal, the turns, action points, damage, the fire and the end.

use serde::{Deserialize, Serialize};

use super::action::{Action, Event, Refusal, check};
use super::battlefield::Battlefield;
use super::crates::{self, Gift, MOST_CRATES};
use super::field::{Field, Tile, bearing, steps};
use super::standing::{Ending, Standing};
use super::tank::{
    MOST_SHELLS, MOVE_COST, OPENING_POINTS, RELOAD_COST, RESUPPLY, SHOT_COST, STARTING_SHELLS,
    TURN_POINTS, Tank,
};
use super::terms::{MOST_HEALTH, Map, Terms, Variant};
use super::unit::{MOST_UNITS, Unit};
use super::weapon::{Aim, DAMAGE};
use crate::cartridge::state::require;
use crate::cartridge::{Dice, Direction, Fault, Point, Seat, Ticks};

pub const FIRE_DAMAGE: u8 = 2;
/// The rounds between one ring catching fire and the next.
const FIRE_PERIOD: u32 = 2;
/// What each turn may take once time has run out, so that nobody can hold up the last round.
const LAST_TURN: Ticks = Ticks::from_seconds(10);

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
    /// Those of a mission, also after they are destroyed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub units: Vec<Unit>,
    /// While it is the units' turn, how many of their moves are behind them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub units_turn: Option<usize>,
    /// Where the tank on turn stood, and how, before each move that it can take back.
    trail: Vec<(Point, Direction)>,
    /// The destroyed, from first to last.
    fallen: Vec<Seat>,
    dice: Dice,
}

impl Battle {
    /// Deals out the starting places and the turn order by lot.
    pub fn deal(terms: Terms, map: Map, mut dice: Dice) -> Self {
        let placing = terms.draw_lots(&mut dice);
        let order = terms.draw_lots(&mut dice);
        let mut dealt: Vec<(Seat, Point)> = placing.into_iter().zip(map.places).collect();
        dealt.sort_by_key(|&(seat, _)| seat);
        let places = dealt.into_iter().map(|(_, at)| at).collect();
        let mut battle = Self::arranged(terms, Map { places, ..map }, order, dice);
        battle.drop_crate();
        battle
    }

    /// Deals out the starting places by lot, and lets the seats play one by one from the first.
    pub fn deal_in_seat_order(terms: Terms, mut map: Map, mut dice: Dice) -> Self {
        dice.shuffle(&mut map.places);
        Self::arranged(terms, map, Seat::first(terms.players).collect(), dice)
    }

    /// A match in which the seats take the map's places one by one, and play in `order`.
    pub fn arranged(terms: Terms, map: Map, order: Vec<Seat>, dice: Dice) -> Self {
        let turn = order.first().copied().unwrap_or_default();
        let opening_points = if terms.is_mission() { TURN_POINTS } else { OPENING_POINTS };
        let tank = |(seat, at): (Seat, Point)| Tank {
            seat,
            at,
            facing: bearing(at, map.field.middle()),
            health: terms.health,
            full_health: terms.health,
            points: if seat == turn { opening_points } else { 0 },
            shells: STARTING_SHELLS,
            dealt: 0,
        };
        Self {
            terms,
            tanks: Seat::first(terms.players).zip(map.places).map(tank).collect(),
            field: map.field,
            order,
            turn,
            round: 1,
            time_left: terms.time,
            turn_time_left: terms.turn_time,
            aim: None,
            ending: None,
            units: Vec::new(),
            units_turn: None,
            trail: Vec::new(),
            fallen: Vec::new(),
            dice,
        }
    }

    /// Gives each tank the extra health of its player's handicap.
    pub fn grant_handicaps(&mut self, handicap: impl Fn(Seat) -> u8) {
        for tank in &mut self.tanks {
            tank.full_health = self.terms.health_with(handicap(tank.seat));
            tank.health = tank.full_health;
        }
    }

    /// Refuses a saved match that the rules could not have led to, as far as they rely on that.
    pub fn validate(&self) -> Result<(), Fault> {
        let seats = || Seat::first(self.terms.players);
        let mut order = self.order.clone();
        order.sort();
        require((1..=Seat::COUNT).contains(&self.terms.players), "number of players")?;
        require(self.tanks.iter().map(|tank| tank.seat).eq(seats()), "tanks")?;
        require(order.iter().copied().eq(seats()) && order.contains(&self.turn), "turn order")?;
        for tank in &self.tanks {
            require(self.field.is_free(tank.at), "place of a tank")?;
            require((tank.health.max(1)..=MOST_HEALTH).contains(&tank.full_health), "health")?;
            require(tank.points <= TURN_POINTS && tank.shells <= MOST_SHELLS, "supplies")?;
        }
        require(self.survivors().all(|tank| self.tank_at(tank.at) == Some(tank)), "pile-up")?;
        let tank = self.on_turn();
        let refund = usize::from(TURN_POINTS - tank.points);
        let on_free_ground = self.trail.iter().all(|&(at, _)| self.field.is_free(at));
        require(self.trail.len() <= refund && on_free_ground, "moves")?;
        let in_reach = self
            .aim
            .is_none_or(|aim| self.battlefield().reach(tank.at, aim.weapon).contains(&aim.at));
        require(in_reach, "target")?;
        let is_sound = |unit: &Unit| {
            let mut tiles = [unit.at].into_iter().chain(unit.mark);
            unit.health <= unit.kind.health() && tiles.all(|at| self.field.is_free(at))
        };
        require(self.units.len() <= MOST_UNITS && self.units.iter().all(is_sound), "units")?;
        require(self.units_turn.is_none() || self.terms.is_mission(), "units")?;
        require(!self.awaits_orders() || (tank.is_alive() && !self.is_decided()), "turn")
    }

    pub fn battlefield(&self) -> Battlefield<'_> {
        Battlefield::new(&self.field, &self.tanks, self.terms.is_mission().then_some(&self.units))
    }

    /// Whether it is the turn of a tank.
    pub fn awaits_orders(&self) -> bool {
        self.ending.is_none() && self.units_turn.is_none()
    }

    pub fn on_turn(&self) -> &Tank {
        &self.tanks[self.turn.index()]
    }

    pub fn survivors(&self) -> impl Iterator<Item = &Tank> {
        self.tanks.iter().filter(|tank| tank.is_alive())
    }

    pub fn tank_at(&self, at: Point) -> Option<&Tank> {
        self.battlefield().tank_at(at)
    }

    /// Whether a tank could move there.
    pub fn is_vacant(&self, at: Point) -> bool {
        self.battlefield().is_vacant(at)
    }

    pub fn are_enemies(&self, one: Seat, other: Seat) -> bool {
        self.terms.side(one) != self.terms.side(other)
    }

    pub fn can_undo(&self) -> bool {
        !self.trail.is_empty()
    }

    /// Whether the short first turn of the match is on, with none of its points spent.
    pub fn is_opening(&self) -> bool {
        self.round == 1
            && self.turn == self.order[0]
            && self.on_turn().points == OPENING_POINTS
            && !self.terms.is_mission()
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

    /// Whether the time is up, or one more hit would destroy a tank.
    pub fn is_tense(&self) -> bool {
        self.ending.is_none()
            && (self.time_left == Ticks::ZERO || self.survivors().any(|tank| tank.health <= DAMAGE))
    }

    /// Whether only one side is left. A mission is decided by its goal.
    fn is_decided(&self) -> bool {
        let first = self.survivors().next();
        !self.terms.is_mission()
            && first.is_none_or(|first| {
                !self.survivors().any(|tank| self.are_enemies(first.seat, tank.seat))
            })
    }

    /// The standing of each seat's side.
    pub fn standings(&self) -> Vec<Standing> {
        self.tanks.iter().map(|tank| self.standing(tank.seat)).collect()
    }

    /// The seats of the side that has won; none before the end, and none after a draw.
    pub fn winners(&self) -> Vec<Seat> {
        let is_won = self.ending.is_some_and(|ending| ending != Ending::Failure);
        let best = self.standings().into_iter().max().filter(|_| is_won);
        let seats = self.tanks.iter().map(|tank| tank.seat);
        let leaders: Vec<Seat> = seats.filter(|&seat| Some(self.standing(seat)) == best).collect();
        let contested = leaders.windows(2).any(|pair| self.are_enemies(pair[0], pair[1]));
        if contested { Vec::new() } else { leaders }
    }

    /// The winner; of a team, its first survivor.
    pub fn winner(&self) -> Option<Seat> {
        self.winners().into_iter().find(|seat| self.tanks[seat.index()].is_alive())
    }

    fn standing(&self, seat: Seat) -> Standing {
        Standing::of(|other| !self.are_enemies(seat, other), &self.tanks, &self.fallen)
    }

    /// Carries out an action of `seat`, and says what came of it.
    pub fn act(&mut self, seat: Seat, action: Action) -> Result<Vec<Event>, Refusal> {
        check(seat == self.turn && self.awaits_orders(), Refusal::NotOnTurn)?;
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
        match self.field.get(at) {
            Some(Tile::Shells) if tank.shells < MOST_SHELLS => {
                self.field.set(at, Tile::Rubble);
                events.push(self.resupply());
            }
            Some(Tile::Crate(gift)) => {
                self.field.set(at, Tile::Ground);
                self.trail.clear();
                self.on_turn_mut().receive(gift);
                events.push(Event::CrateOpened { at, gift });
            }
            _ => {}
        }
        Ok(events)
    }

    fn take_aim(&mut self, aim: Aim) -> Result<Vec<Event>, Refusal> {
        self.on_turn().can_shoot(aim.weapon)?;
        check(
            self.battlefield().reach(self.on_turn().at, aim.weapon).contains(&aim.at),
            Refusal::OutOfReach,
        )?;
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
        let forecast = self.battlefield().forecast(from, aim);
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

    /// Damages whatever is at `at`.
    pub fn harm(&mut self, at: Point, damage: u8, events: &mut Vec<Event>) {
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
        } else if let Some(unit) = self.units.iter_mut().find(|it| it.is_alive() && it.at == at) {
            unit.health = unit.health.saturating_sub(damage);
            if !unit.is_alive() {
                events.push(Event::UnitDestroyed(at));
                if self.field.get(at) == Some(Tile::Ground) {
                    self.field.set(at, Tile::Rubble);
                }
            }
        } else if let Some(left) = self.field.get(at).map(|tile| tile.damaged(damage)) {
            self.field.set(at, left);
            events.extend(left.is_free().then_some(Event::Razed(at)));
        }
    }

    /// Hands the turn on, past the destroyed and those whom the fire destroys now. In a mission it
    /// goes from the last tank to the units, and from them to the first.
    pub fn pass_turn(&mut self, events: &mut Vec<Event>) {
        self.on_turn_mut().points = 0;
        self.aim = None;
        self.trail.clear();
        loop {
            let next = self.order.iter().skip_while(|&&seat| seat != self.turn).nth(1).copied();
            match next {
                None if self.terms.is_mission() && self.units_turn.take().is_none() => {
                    self.units_turn = Some(0);
                    return;
                }
                None if self.time_left == Ticks::ZERO => return self.end(Ending::Time, events),
                None => self.begin_round(events),
                Some(seat) => self.turn = seat,
            }
            // Each round's crate falls before another tank's turn, so that each is first to some.
            if self.turn == self.order[self.round.saturating_sub(1) as usize % self.order.len()] {
                events.extend(self.drop_crate());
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

    /// In a skirmish, lets a crate fall where there is neither a tank nor fire, now or soon.
    fn drop_crate(&mut self) -> Option<Event> {
        let crates = self.field.iter().filter(|(_, tile)| matches!(tile, Tile::Crate(_)));
        let crates = crates.filter(|&(at, _)| !self.is_burning(at)).count();
        if self.terms.variant != Variant::Skirmish || crates >= MOST_CRATES {
            return None;
        }
        let is_open = |&(at, tile): &(Point, Tile)| {
            let is_safe = !self.is_burning(at) && !self.is_smouldering(at);
            matches!(tile, Tile::Ground | Tile::Rubble) && is_safe && self.is_vacant(at)
        };
        let open = self.field.iter().filter(is_open).map(|(at, _)| at);
        let open = open.filter(|&at| self.field.ring(at) != Some(0)).collect();
        let room = |at| self.survivors().map(|tank| steps(tank.at, at)).min().unwrap_or(0);
        let places = crates::landing_places(open, room);
        let at = *self.dice.pick(&places)?;
        let gift = *self.dice.pick(&[Gift::Boost, Gift::Repair])?;
        self.field.set(at, Tile::Crate(gift));
        Some(Event::CrateFell(at))
    }

    pub fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.ending = Some(ending);
        self.turn_time_left = None;
        events.push(Event::Ended);
    }
}
