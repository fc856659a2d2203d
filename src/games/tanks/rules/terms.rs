//! What is agreed before a match: its terms and its map.

use serde::{Deserialize, Serialize};

use super::field::Field;
use crate::cartridge::{Dice, Player, Point, Seat, Ticks};

const HEALTH: u8 = 12;
const HEALTH_WITH_FOUR: u8 = 8;
const FIRST_FIRE_ROUND: u32 = 4;
/// The health that each level of a handicap adds.
const HANDICAP_HEALTH: u8 = 2;
pub const MOST_HEALTH: u8 = HEALTH + HANDICAP_HEALTH * Player::HANDICAP_LIMIT;

const BRAWL_HEALTH: u8 = 4;
const BRAWL_DUEL_HEALTH: u8 = 6;
const BRAWL_TIME: Ticks = Ticks::from_seconds(120);
/// With the last round of up to three turns, this keeps a loser waiting for a minute at most.
const BRAWL_TIME_AFTER_A_LOSS: Ticks = Ticks::from_seconds(30);
const BRAWL_TURN_TIME: Ticks = Ticks::from_seconds(10);
const BRAWL_FIRST_FIRE_ROUND: u32 = 3;

const SKIRMISH_HEALTH: u8 = 6;
const MISSION_HEALTH: u8 = 6;

/// What a match has besides the rules of the classic one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Variant {
    #[default]
    Classic,
    /// Crates fall.
    Skirmish,
    /// All tanks are allies, every shot hits, and the units have a turn after theirs.
    Mission,
}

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
    #[serde(default)]
    pub variant: Variant,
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
            variant: Variant::Classic,
        }
    }

    /// A short match with crates.
    pub fn skirmish(players: usize, time: Ticks) -> Self {
        Self { health: SKIRMISH_HEALTH, variant: Variant::Skirmish, ..Self::full(players, time) }
    }

    /// A mission, whose clock never runs.
    pub fn mission(players: usize) -> Self {
        let full = Self::full(players, Ticks::SECOND);
        Self { health: MISSION_HEALTH, first_fire: None, variant: Variant::Mission, ..full }
    }

    pub fn is_mission(&self) -> bool {
        self.variant == Variant::Mission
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

    /// The short round of a cup, which has no fire.
    pub fn volley(players: usize) -> Self {
        Self { first_fire: None, ..Self::brawl(players) }
    }

    /// Whether they are those of a round in a cup.
    pub fn is_brawl(&self) -> bool {
        [Self::brawl(self.players), Self::volley(self.players)].contains(self)
    }

    /// The health that a player with `handicap` starts with.
    pub fn health_with(&self, handicap: u8) -> u8 {
        self.health.min(HEALTH) + HANDICAP_HEALTH * handicap.min(Player::HANDICAP_LIMIT)
    }

    /// The seats in a random order, in which teams alternate.
    pub fn draw_lots(&self, dice: &mut Dice) -> Vec<Seat> {
        let mut seats: Vec<Seat> = Seat::first(self.players).collect();
        loop {
            dice.shuffle(&mut seats);
            if seats.windows(2).all(|pair| self.side(pair[0]) != self.side(pair[1])) {
                return seats;
            }
        }
    }

    /// A number that a seat shares with its ally alone.
    pub fn side(&self, seat: Seat) -> usize {
        match self.variant {
            Variant::Mission => 0,
            _ if self.teams => seat.index() / 2,
            _ => seat.index(),
        }
    }
}

/// A field with a starting place for each tank. A team takes every second place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub field: Field,
    pub places: Vec<Point>,
}
