//! The rule book: carry apples to your basket, steal from the other, and bump those who carry.

use serde::{Deserialize, Serialize};

use super::crop::{Apple, Crop, Kind};
use super::ground::{Side, TREES, distance};
use super::picker::{Order, Picker, STUNNED, Stance};
use crate::{Dice, Point, Seat, Ticks};

pub const LENGTH: Ticks = Ticks::from_seconds(45);
/// Pixels within which a player reaches an apple, a rival, a trunk, and needs room.
const APPLE_REACH: i32 = 11;
const BUMP_REACH: i32 = 15;
const TRUNK_REACH: i32 = 14;
const ELBOW_ROOM: i32 = 11;
/// Ticks that it takes to steal a point from a basket.
const PINCH: u8 = 22;
/// Ticks after a stun in which a player is safe. Alone, they have as many for each rival.
const SHIELD: u8 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Landed(Apple),
    Dashed,
    Picked(Seat),
    /// With what their load counted as.
    Delivered {
        seat: Seat,
        points: u8,
        apples: u8,
        has_golden: bool,
    },
    Stole(Seat),
    Bumped {
        by: Seat,
        victim: Seat,
        spilt: u8,
    },
    Shook {
        seat: Seat,
        tree: usize,
        apples: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harvest {
    pickers: Vec<Picker>,
    crop: Crop,
    /// The apples in each side's basket.
    baskets: [u8; 2],
    clock: Ticks,
}

impl Harvest {
    /// One against one, or the first two against the others. Of three, one is alone by lot.
    pub fn new(players: usize, dice: &mut Dice) -> Self {
        let crop = Crop::new(dice);
        let mut harvest = Self { pickers: Vec::new(), crop, baskets: [0; 2], clock: Ticks::ZERO };
        let alone = dice.below(players);
        harvest.divide(players, |index| match players {
            4 => index < 2,
            _ => (index == alone) == (alone == 0),
        });
        harvest
    }

    /// Lines the players up anew, with those in straw hats whose index `wears_straw`.
    pub fn divide(&mut self, players: usize, wears_straw: impl Fn(usize) -> bool) {
        let side = |index| if wears_straw(index) { Side::Straw } else { Side::Mushroom };
        let picker = |index: usize| {
            let mates = |end: usize| (0..end).filter(|&it| side(it) == side(index)).count() as i32;
            let row = 2 * mates(index) + 1 - mates(players);
            Picker::new(side(index), side(index).spot(92, 20 * row))
        };
        self.pickers = (0..players).map(picker).collect();
    }

    /// Puts a rival of the first seat at its basket, for the demonstration, and says who that is.
    pub fn stage_a_theft(&mut self) -> Seat {
        for (row, picker) in (0..).zip(&mut self.pickers) {
            *picker = Picker::new(picker.side, Side::Mushroom.spot(10 + 20 * row, 24 * row - 50));
        }
        let is_rival = |seat: &Seat| self.pickers[seat.index()].side == Side::Mushroom;
        let thief = Seat::first(self.pickers.len()).rfind(is_rival).unwrap_or(Seat::TWO);
        self.pickers[thief.index()] = Picker::new(Side::Mushroom, Side::Straw.spot(108, 0));
        self.pickers[0] = Picker::new(Side::Straw, Side::Straw.spot(-46, 0));
        self.crop.clear_the_lawn();
        self.baskets = [7; 2];
        thief
    }

    pub fn pickers(&self) -> &[Picker] {
        &self.pickers
    }

    pub fn apples(&self) -> &[Apple] {
        self.crop.apples()
    }

    pub fn basket(&self, side: Side) -> u8 {
        self.baskets[side as usize]
    }

    /// What an apple counts in that basket: for somebody alone, as much as they have rivals.
    pub fn factor(&self, side: Side) -> u8 {
        let size = |side| self.pickers.iter().filter(|picker| picker.side == side).count();
        (size(side.other()) / size(side).max(1)).max(1) as u8
    }

    pub fn points(&self, side: Side) -> i32 {
        i32::from(self.basket(side)) * i32::from(self.factor(side))
    }

    /// The ticks that it takes to steal an apple from `side`.
    pub fn pinch(&self, side: Side) -> u8 {
        PINCH * self.factor(side)
    }

    pub fn time_left(&self) -> Ticks {
        Ticks(LENGTH.0.saturating_sub(self.clock.0))
    }

    pub fn is_possible(&self, players: usize) -> bool {
        self.pickers.len() == players
            && self.pickers.iter().all(Picker::is_possible)
            && self.crop.is_possible()
    }

    /// Lets a tick pass, with an order for each player.
    pub fn step(&mut self, orders: &[Order], clock: Ticks, dice: &mut Dice) -> Vec<Event> {
        self.clock = clock;
        let landed = self.crop.grow(self.pickers.len(), clock, dice);
        let mut events: Vec<Event> = landed.into_iter().map(Event::Landed).collect();
        for (picker, &order) in self.pickers.iter_mut().zip(orders) {
            picker.step(order);
            if picker.stance == Stance::WindingUp && picker.age == 0 {
                events.push(Event::Dashed);
            }
        }
        // Who gets an apple that two reach at once is left to chance, not to their seats.
        let mut seats: Vec<Seat> = Seat::first(self.pickers.len()).collect();
        dice.shuffle(&mut seats);
        let bumps: Vec<_> = seats.iter().filter_map(|&by| Some((by, self.victim(by)?))).collect();
        for (by, (victim, way)) in bumps {
            events.extend(self.bump(by, victim, way, dice));
        }
        self.make_room();
        for seat in seats {
            if self.pickers[seat.index()].stance != Stance::Stunned {
                events.extend(self.shake(seat));
                events.extend(self.pick(seat));
                events.extend(self.deliver(seat));
                events.extend(self.steal(seat));
            }
        }
        events
    }

    /// Whom the dash of `seat` hits, and which way it throws them.
    fn victim(&self, seat: Seat) -> Option<(Seat, Point)> {
        let me = &self.pickers[seat.index()];
        let gap = |other: &Picker| distance(me.feet(), other.feet());
        let rivals = Seat::ALL.into_iter().zip(&self.pickers).filter(|(_, other)| {
            me.stance == Stance::Dashing && other.side != me.side && other.can_be_bumped()
        });
        let (victim, nearest) = rivals.min_by_key(|(_, other)| gap(other))?;
        (gap(nearest) <= BUMP_REACH).then_some((victim, me.facing))
    }

    fn bump(&mut self, by: Seat, victim: Seat, way: Point, dice: &mut Dice) -> Option<Event> {
        let dasher = &mut self.pickers[by.index()];
        if dasher.stance == Stance::Dashing {
            dasher.take(Stance::Skidding);
        }
        let shield = STUNNED + SHIELD * self.factor(self.pickers[victim.index()].side);
        let picker = Some(&mut self.pickers[victim.index()]).filter(|it| it.can_be_bumped())?;
        picker.take(Stance::Stunned);
        picker.facing = way;
        picker.shield = shield;
        picker.pinching = 0;
        let load = std::mem::take(&mut picker.load);
        for &kind in &load {
            self.crop.spill(kind, picker.feet(), dice);
        }
        Some(Event::Bumped { by, victim, spilt: load.len() as u8 })
    }

    fn make_room(&mut self) {
        let everyone: Vec<Point> = self.pickers.iter().map(Picker::feet).collect();
        for (picker, &feet) in self.pickers.iter_mut().zip(&everyone) {
            for &other in everyone.iter().filter(|&&other| distance(feet, other) < ELBOW_ROOM) {
                if other != feet {
                    picker.give_way(other);
                }
            }
        }
    }

    fn shake(&mut self, seat: Seat) -> Option<Event> {
        let picker = &mut self.pickers[seat.index()];
        let is_charging = picker.stance == Stance::Dashing && picker.facing.y < 0;
        let is_hit = |&tree: &Point| is_charging && distance(tree, picker.feet()) <= TRUNK_REACH;
        let tree = TREES.iter().position(is_hit)?;
        picker.take(Stance::Skidding);
        Some(Event::Shook { seat, tree, apples: self.crop.shake(TREES[tree]) })
    }

    fn pick(&mut self, seat: Seat) -> Option<Event> {
        let picker = Some(&mut self.pickers[seat.index()]).filter(|it| it.has_room())?;
        picker.load.push(self.crop.take(picker.feet(), APPLE_REACH)?);
        Some(Event::Picked(seat))
    }

    fn deliver(&mut self, seat: Seat) -> Option<Event> {
        let factor = self.factor(self.pickers[seat.index()].side);
        let picker = &mut self.pickers[seat.index()];
        if picker.load.is_empty() || !picker.is_at(picker.side) {
            return None;
        }
        let worth = picker.load_worth();
        let basket = &mut self.baskets[picker.side as usize];
        *basket = basket.saturating_add(worth);
        picker.brought = picker.brought.saturating_add(worth);
        let load = std::mem::take(&mut picker.load);
        let has_golden = load.contains(&Kind::Golden);
        Some(Event::Delivered {
            seat,
            points: worth * factor,
            apples: load.len() as u8,
            has_golden,
        })
    }

    fn steal(&mut self, seat: Seat) -> Option<Event> {
        let rivals = self.pickers[seat.index()].side.other();
        let pinch = self.pinch(rivals);
        let picker = &mut self.pickers[seat.index()];
        let basket = &mut self.baskets[rivals as usize];
        let can_steal = picker.is_at(rivals) && picker.has_room() && *basket > 0;
        picker.pinching = if can_steal { picker.pinching.saturating_add(1) } else { 0 };
        if picker.pinching < pinch {
            return None;
        }
        *basket -= 1;
        picker.pinching = 0;
        picker.load.push(Kind::Red);
        picker.stolen = picker.stolen.saturating_add(1);
        Some(Event::Stole(seat))
    }
}
