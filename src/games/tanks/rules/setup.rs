//! How a match comes about: dealt out from its terms and a map, or read from a save.

use serde::{Deserialize, Serialize};

use super::field::{Field, bearing};
use super::{Battle, MOST_SHELLS, OPENING_POINTS, STARTING_SHELLS, TURN_POINTS, Tank};
use crate::cartridge::state::require;
use crate::cartridge::{Dice, Fault, Player, Point, Seat, Ticks};

const HEALTH: u8 = 12;
const HEALTH_WITH_FOUR: u8 = 8;
const FIRST_FIRE_ROUND: u32 = 4;
/// The health that each level of a handicap adds.
const HANDICAP_HEALTH: u8 = 2;
const MOST_HEALTH: u8 = HEALTH + HANDICAP_HEALTH * Player::HANDICAP_LIMIT;

const BRAWL_HEALTH: u8 = 4;
const BRAWL_DUEL_HEALTH: u8 = 6;
const BRAWL_TIME: Ticks = Ticks::from_seconds(120);
/// With the last round of up to three turns, this keeps a loser waiting for a minute at most.
const BRAWL_TIME_AFTER_A_LOSS: Ticks = Ticks::from_seconds(30);
const BRAWL_TURN_TIME: Ticks = Ticks::from_seconds(10);
const BRAWL_FIRST_FIRE_ROUND: u32 = 3;

/// What is agreed before a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub players: usize,
    /// Seats 1 and 2 against seats 3 and 4.
    pub teams: bool,
    pub health: u8,
    pub time: Ticks,
    pub turn_time: Option<Ticks>,
    /// What the time is cut to once a tank is destroyed.
    pub time_after_a_loss: Ticks,
    /// The round in which the outer ring catches fire.
    pub first_fire: Option<u32>,
}

impl Terms {
    /// A full match, all against all, with no turn clock.
    pub fn full(players: usize, time: Ticks) -> Self {
        let health = if players == Seat::COUNT { HEALTH_WITH_FOUR } else { HEALTH };
        let first_fire = Some(FIRST_FIRE_ROUND);
        Self {
            players,
            teams: false,
            health,
            time,
            turn_time: None,
            time_after_a_loss: time,
            first_fire,
        }
    }

    /// The quick match of a cup.
    pub fn brawl(players: usize) -> Self {
        Self {
            health: if players == 2 { BRAWL_DUEL_HEALTH } else { BRAWL_HEALTH },
            turn_time: Some(BRAWL_TURN_TIME),
            time_after_a_loss: BRAWL_TIME_AFTER_A_LOSS,
            first_fire: Some(BRAWL_FIRST_FIRE_ROUND),
            ..Self::full(players, BRAWL_TIME)
        }
    }

    pub fn is_brawl(&self) -> bool {
        *self == Self::brawl(self.players)
    }

    /// A number that a seat shares with its ally alone.
    pub fn side(&self, seat: Seat) -> usize {
        if self.teams { seat.index() / 2 } else { seat.index() }
    }
}

/// A field with a starting place for each tank. A team takes every second place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub field: Field,
    pub places: Vec<Point>,
}

impl Battle {
    /// Deals out the starting places and the turn order by lot.
    pub fn deal(terms: Terms, map: Map, mut dice: Dice) -> Self {
        let (placing, order) = (draw_lots(terms, &mut dice), draw_lots(terms, &mut dice));
        let mut dealt: Vec<(Seat, Point)> = placing.into_iter().zip(map.places).collect();
        dealt.sort_by_key(|&(seat, _)| seat);
        let places = dealt.into_iter().map(|(_, at)| at).collect();
        Self::arranged(terms, Map { places, ..map }, order, dice)
    }

    /// Deals out the starting places by lot, and lets the seats play one by one from the first.
    pub fn deal_in_seat_order(terms: Terms, mut map: Map, mut dice: Dice) -> Self {
        dice.shuffle(&mut map.places);
        Self::arranged(terms, map, Seat::first(terms.players).collect(), dice)
    }

    /// A match in which the seats take the map's places one by one, and play in `order`.
    pub fn arranged(terms: Terms, map: Map, order: Vec<Seat>, dice: Dice) -> Self {
        let turn = order.first().copied().unwrap_or_default();
        let tank = |(seat, at): (Seat, Point)| Tank {
            seat,
            at,
            facing: bearing(at, map.field.middle()),
            health: terms.health,
            full_health: terms.health,
            points: if seat == turn { OPENING_POINTS } else { 0 },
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
            trail: Vec::new(),
            fallen: Vec::new(),
            dice,
        }
    }

    /// Gives each tank the extra health of its player's handicap.
    pub fn grant_handicaps(&mut self, handicap: impl Fn(Seat) -> u8) {
        for tank in &mut self.tanks {
            let extra = HANDICAP_HEALTH * handicap(tank.seat).min(Player::HANDICAP_LIMIT);
            tank.full_health = self.terms.health.min(HEALTH) + extra;
            tank.health = tank.full_health;
        }
    }

    /// Refuses a saved match that the rules could not have led to, as far as they rely on that.
    pub fn validate(&self) -> Result<(), Fault> {
        let seats = || Seat::first(self.terms.players);
        let mut order = self.order.clone();
        order.sort();
        require((2..=Seat::COUNT).contains(&self.terms.players), "number of players")?;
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
        let in_reach = self.aim.is_none_or(|aim| self.reach(tank.at, aim.weapon).contains(&aim.at));
        require(in_reach, "target")?;
        require(self.ending.is_some() || (tank.is_alive() && !self.is_decided()), "turn")
    }
}

/// The seats in a random order, in which teams alternate.
fn draw_lots(terms: Terms, dice: &mut Dice) -> Vec<Seat> {
    let mut seats: Vec<Seat> = Seat::first(terms.players).collect();
    loop {
        dice.shuffle(&mut seats);
        if seats.windows(2).all(|pair| terms.side(pair[0]) != terms.side(pair[1])) {
            return seats;
        }
    }
}
