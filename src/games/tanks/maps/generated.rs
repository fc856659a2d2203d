//! Maps made from the seed: symmetric, connected, and about a fifth obstacles.

use crate::cartridge::{Dice, Point};
use crate::games::tanks::rules::Map;
use crate::games::tanks::rules::field::{Field, Tile, neighbours, steps};

/// The tiles across and down in a cup.
pub const BRAWL_SIZE: Point = Point::new(11, 11);
/// The same where tanks start near each other.
const CLOSE_SIZE: Point = Point::new(11, 9);
/// Where four tanks start on such a map.
const CLOSE_CORNERS: [(i32, i32); 4] = [(3, 2), (7, 6), (3, 6), (7, 2)];
const OBSTACLE_PERCENT: i32 = 20;
/// The chance in percent that a ridge or a street grows by another tile.
const GROWTH_PERCENT: u8 = 55;
/// Far more tries than a map takes; the limit only makes sure that generating ends.
const TRIES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landscape {
    Mixed,
    Highlands,
    Town,
}

impl Landscape {
    pub fn named(name: &str) -> Self {
        match name {
            "highlands" => Self::Highlands,
            "town" => Self::Town,
            _ => Self::Mixed,
        }
    }

    const fn mountain_percent(self) -> usize {
        match self {
            Self::Mixed => 55,
            Self::Highlands => 85,
            Self::Town => 15,
        }
    }

    /// A new map. Both sides of `size` are odd.
    pub fn generate(self, size: Point, players: usize, dice: &mut Dice) -> Map {
        self.around(places(size, players), size, dice)
    }

    /// A new small map, on which the first shots fall in the first round. Its places were settled
    /// by self-play.
    pub fn generate_close(self, players: usize, dice: &mut Dice) -> Map {
        let places = match players {
            2 => vec![(4, 3), (6, 5)],
            3 => vec![(3, 1), (3, 7), (8, 4)],
            _ => CLOSE_CORNERS.into(),
        };
        self.around(places.into_iter().map(Point::from).collect(), CLOSE_SIZE, dice)
    }

    /// A new small map on which every tank can be hit in the very first turn, so that going first
    /// costs no shot.
    pub fn generate_in_range(self, players: usize, dice: &mut Dice) -> Map {
        let places = match players {
            2 => vec![(3, 4), (7, 4)],
            3 => vec![(3, 2), (3, 6), (7, 4)],
            _ => CLOSE_CORNERS.into(),
        };
        self.around(places.into_iter().map(Point::from).collect(), CLOSE_SIZE, dice)
    }

    fn around(self, places: Vec<Point>, size: Point, dice: &mut Dice) -> Map {
        let mut map = Map { field: Field::filled(size, Tile::Ground), places };
        let wanted = (size.x * size.y * OBSTACLE_PERCENT / 100) as usize;
        let mut at = Point::default();
        let mut obstacle = None;
        for _ in 0..TRIES {
            let count = |kind: Tile| map.field.iter().filter(|&(_, tile)| tile == kind).count();
            let mountains = count(Tile::MOUNTAIN);
            let buildings = count(Tile::BUILDING);
            if mountains + buildings >= wanted {
                break;
            }
            let tile = match obstacle.filter(|_| dice.chance(GROWTH_PERCENT)) {
                Some(same) => {
                    at = neighbours(at)[dice.below(4)];
                    same
                }
                None => {
                    at = Point::new(dice.between(0, size.x - 1), dice.between(0, size.y - 1));
                    let is_mountain =
                        mountains * 100 <= (mountains + buildings) * self.mountain_percent();
                    if is_mountain { Tile::MOUNTAIN } else { Tile::BUILDING }
                }
            };
            obstacle = build(&mut map, at, tile).then_some(tile);
        }
        map
    }
}

/// Puts `tile` at `at` and its mirror images, unless that would crowd a tank or cut ground off.
fn build(map: &mut Map, at: Point, tile: Tile) -> bool {
    let far = map.field.size() - (1, 1) - at;
    let images = match map.places.len() {
        2 => vec![at, far],
        _ => vec![at, far, Point::new(far.x, at.y), Point::new(at.x, far.y)],
    };
    let is_open = |&spot: &Point| {
        map.field.is_free(spot) && map.places.iter().all(|&place| steps(place, spot) > 1)
    };
    if !images.iter().all(is_open) {
        return false;
    }
    let mut field = map.field.clone();
    for spot in images {
        field.set(spot, tile);
    }
    let connected = field.cut_off_from(map.places[0]).is_empty();
    if connected {
        map.field = field;
    }
    connected
}

/// Two and four tanks start in the corners. Of three in corners, one would have a side to itself
/// and one would be caught between the others. So three start in a triangle, whose shape was
/// settled by self-play: a tile either way tips the balance.
fn places(size: Point, players: usize) -> Vec<Point> {
    let right = size.x - 2;
    let bottom = size.y - 2;
    let places = match players {
        3 => vec![(size.x / 2 - 1, 1), (size.x / 2 - 1, bottom), (size.x - 1, size.y / 2)],
        _ => vec![(1, 1), (right, bottom), (1, bottom), (right, 1)],
    };
    places.into_iter().take(players).map(Point::from).collect()
}
