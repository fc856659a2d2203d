//! The rules of a volley. In each turn every tank drives a few steps and fires once, all at the
//! same time. Guns aim themselves, hits score points, and nobody is destroyed.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::cartridge::state::require;
use crate::cartridge::{Dice, Direction, Fault, Player, Point, Seat};
use crate::games::tanks::rules::field::{Tile, steps};
use crate::games::tanks::rules::weapon::{Aim, DAMAGE, Weapon};
use crate::games::tanks::rules::{Battle, Map, Tank, Terms};

pub const TURNS: u32 = 8;
pub const STEPS: u8 = 3;
/// A mortar nearly always has a target, so it scores less than the cannon's damage.
const MORTAR_POINTS: u8 = 1;
/// The head start for each level of a handicap.
const HANDICAP_POINTS: u8 = 2;

/// The chance in percent that a tank starts with its back to the middle. Tanks that have driven
/// mostly show someone their backs, so without it the first to fire would score less.
const TURNED_AWAY: u8 = 70;

/// A shot, and what it scores on each tank that it hits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub from: Point,
    pub aim: Aim,
    pub hits: Vec<(Seat, u8)>,
}

impl Shot {
    pub fn points(&self) -> u8 {
        self.hits.iter().fold(0, |sum, &(_, points)| sum.saturating_add(points))
    }
}

/// A tank's points are its steps here, its one shell is its shot, and what it has dealt is its
/// score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    battle: Battle,
}

impl Contest {
    pub fn deal(map: Map, mut dice: Dice) -> Self {
        let terms = Terms::volley(map.places.len());
        let mut battle = Battle::deal_in_seat_order(terms, map, Dice::new(dice.word()));
        for tank in battle.tanks.iter_mut().filter(|_| dice.chance(TURNED_AWAY)) {
            tank.facing = tank.facing.opposite();
        }
        let mut contest = Self { battle };
        contest.rearm();
        contest
    }

    pub fn grant_handicaps(&mut self, handicap: impl Fn(Seat) -> u8) {
        for tank in &mut self.battle.tanks {
            tank.dealt = HANDICAP_POINTS * handicap(tank.seat).min(Player::HANDICAP_LIMIT);
        }
    }

    pub fn validate(&self, players: usize) -> Result<(), Fault> {
        self.battle.validate()?;
        require(self.battle.terms == Terms::volley(players), "terms")?;
        require(self.battle.tanks.iter().all(Tank::is_alive), "health")?;
        require((1..=TURNS).contains(&self.turn()), "turn")
    }

    /// The field and the tanks.
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::first(self.battle.terms.players)
    }

    pub fn tank(&self, seat: Seat) -> &Tank {
        &self.battle.tanks[seat.index()]
    }

    /// Which turn it is, from 1.
    pub fn turn(&self) -> u32 {
        self.battle.round
    }

    /// Whether `seat` has yet to fire in this turn.
    pub fn is_loaded(&self, seat: Seat) -> bool {
        self.battle.tanks.get(seat.index()).is_some_and(|tank| tank.shells > 0)
    }

    pub fn scores(&self) -> Vec<u8> {
        self.battle.tanks.iter().map(|tank| tank.dealt).collect()
    }

    /// Drives a step, and says whether it could.
    pub fn drive(&mut self, seat: Seat, direction: Direction) -> bool {
        let tank = *self.tank(seat);
        let at = tank.at + direction.offset();
        let can = tank.points > 0 && self.battle.is_vacant(at);
        if can {
            let points = tank.points - 1;
            self.battle.tanks[seat.index()] = Tank { at, facing: direction, points, ..tank };
        }
        can
    }

    /// The shot that scores most from where `seat` stands.
    pub fn best_shot(&self, seat: Seat) -> Shot {
        let tank = self.tank(seat);
        let battlefield = self.battle.battlefield();
        let ahead = battlefield.line_of_fire(tank.at, tank.facing).last().unwrap_or(tank.at);
        let aims = Weapon::ALL.into_iter().flat_map(|weapon| {
            battlefield.reach(tank.at, weapon).into_iter().map(move |at| Aim { weapon, at })
        });
        let appeal = |shot: &Shot| (shot.points(), Reverse(steps(shot.from, shot.aim.at)));
        aims.filter(|aim| !battlefield.is_vacant(aim.at))
            .map(|aim| self.shot(tank.at, aim))
            .filter(|shot| shot.points() > 0)
            .max_by_key(appeal)
            .unwrap_or_else(|| self.shot(tank.at, Aim { weapon: Weapon::Cannon, at: ahead }))
    }

    /// Fires the best shot, which ends the tank's turn.
    pub fn fire(&mut self, seat: Seat) -> Shot {
        let shot = self.best_shot(seat);
        let tank = &mut self.battle.tanks[seat.index()];
        tank.dealt = tank.dealt.saturating_add(shot.points());
        self.forfeit(seat);
        if let Some(tile) = self.battle.field.get(shot.aim.at).filter(|tile| !tile.is_free()) {
            let left = Some(tile.damaged(DAMAGE)).filter(|left| !left.is_free());
            self.battle.field.set(shot.aim.at, left.unwrap_or(Tile::Rubble));
        }
        shot
    }

    /// Ends the tank's turn with no shot.
    pub fn forfeit(&mut self, seat: Seat) {
        let tank = &mut self.battle.tanks[seat.index()];
        tank.points = 0;
        tank.shells = 0;
    }

    pub fn begin_next_turn(&mut self) {
        self.battle.round += 1;
        self.rearm();
    }

    fn rearm(&mut self) {
        for tank in &mut self.battle.tanks {
            tank.points = STEPS;
            tank.shells = 1;
        }
    }

    fn shot(&self, from: Point, aim: Aim) -> Shot {
        let hit = |(at, damage): (Point, u8)| {
            let victim = self.battle.tank_at(at).filter(|_| at != from)?;
            match aim.weapon {
                Weapon::Cannon => Some((victim.seat, damage)),
                Weapon::Mortar => (at == aim.at).then_some((victim.seat, MORTAR_POINTS)),
            }
        };
        let harms = self.battle.battlefield().forecast(from, aim).harms;
        Shot { from, aim, hits: harms.into_iter().filter_map(hit).collect() }
    }
}
