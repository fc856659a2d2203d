//! The land: grass, obstacles, rubble and fire.

use super::sprites::{FIELD, centered};
use crate::cartridge::{Color, Context, Frame, Point, Rect, Ticks};
use crate::games::tanks::layout::{self, ARENA, TILE};
use crate::games::tanks::rules::field::{BUILDING_HEALTH, MOUNTAIN_HEALTH, Tile};
use crate::games::tanks::rules::{Battle, Gift};
use crate::games::tanks::show::{MARK_LIFE, Show};
use crate::ui::palette::{BARK, BLUE, GOLD, INK, NAVY, ORANGE, SKY, UMBER, WOOD};
use crate::ui::{Ramp, ease_out, scatter, shapes};

pub const GRASS: [Color; 2] = [Color::hex(0x94C261), Color::hex(0x8AB95B)];
pub const ASH: [Color; 2] = [Color::hex(0x5A3129), Color::hex(0x4E2A28)];
const WAVES: u32 = 70;
/// Crates fall from this many pixels up.
const FALL_HEIGHT: i32 = 44;

/// A field smaller than the arena is an island.
pub fn surroundings(frame: &mut Frame, battle: &Battle) {
    let board = layout::board(&battle.field);
    if board == ARENA {
        return frame.fill(ARENA, UMBER);
    }
    sea(frame, ARENA);
    let cliff = Rect { h: board.h + 6, ..board };
    shapes::rounded(frame, cliff.inset(-5), 4, BLUE);
    shapes::rounded(frame, cliff.inset(-2), 2, SKY);
    shapes::rounded(frame, cliff.inset(-1), 1, UMBER);
    frame.fill(cliff, BARK);
    for x in (board.x..board.right()).step_by(4) {
        frame.fill(Rect::new(x, board.bottom(), 3, 2 + scatter(x as u32, 4)), WOOD);
    }
}

pub fn sea(frame: &mut Frame, rect: Rect) {
    frame.fill(rect, NAVY);
    for wave in 0..WAVES {
        let at = rect.corner() + (scatter(wave * 2, rect.w), scatter(wave * 2 + 1, rect.h));
        frame.fill(Rect::new(at.x, at.y, 4, 1), BLUE);
        frame.fill(Rect::new(at.x + 4, at.y + 1, 3, 1), BLUE);
    }
}

pub fn ground(frame: &mut Frame, battle: &Battle) {
    for (at, tile) in battle.field.iter() {
        let rect = layout::tile(&battle.field, at);
        let shade = (at.x + at.y) as usize % 2;
        if battle.is_burning(at) {
            frame.fill(rect, ASH[shade]);
            continue;
        }
        frame.fill(rect, GRASS[shade]);
        match (tile, own(at, 0, 9)) {
            (Tile::Rubble, _) => FIELD.get("rubble").draw(frame, rect.corner()),
            (Tile::Ground, kind @ 0..4) => {
                let spot = rect.corner() + (1 + own(at, 1, 10), 1 + own(at, 2, 11));
                FIELD.get(&format!("grass{kind}")).draw(frame, spot);
            }
            _ => {}
        }
        if battle.is_smouldering(at) {
            frame.blend(rect, ORANGE, 130);
        }
    }
}

/// What stands on the ground, and what burns there.
pub fn scenery(frame: &mut Frame, context: &Context, battle: &Battle, show: &Show) {
    for (at, tile) in battle.field.iter() {
        let rect = layout::tile(&battle.field, at);
        let name = match tile {
            Tile::Mountain(MOUNTAIN_HEALTH) => Some("mountain"),
            Tile::Mountain(_) => Some("mountain_broken"),
            Tile::Building(BUILDING_HEALTH) => Some("building"),
            Tile::Building(_) => Some("building_cracked"),
            Tile::Shells => Some("shells"),
            Tile::Crate(gift) => {
                supply_crate(frame, gift, rect, show.falling_for(at));
                continue;
            }
            Tile::Ground | Tile::Rubble => None,
        };
        match name {
            Some(name) => FIELD.get(name).draw(frame, rect.corner()),
            None if battle.is_burning(at) => {
                let beat = show.age.phase(if context.calm() { 24 } else { 8 }, 3) as i32;
                let flame = FIELD.get(&format!("flame{}", (beat + own(at, 3, 3)) % 3));
                flame.draw(frame, rect.corner() + (1 + own(at, 4, 5), 1 + own(at, 5, 4)));
                frame.set(rect.corner() + (own(at, 6, TILE), 12 - beat * 4), GOLD);
            }
            None if battle.is_smouldering(at) => {
                centered(frame, FIELD.get("warning"), rect.center(), Ramp::GOLD);
            }
            None => {}
        }
    }
}

/// A crate on its tile, or on its way there if it has been falling for `age`.
fn supply_crate(frame: &mut Frame, gift: Gift, tile: Rect, age: Option<Ticks>) {
    let height = age.map_or(0, |age| ease_out(FALL_HEIGHT, 0, age, MARK_LIFE));
    let corner = tile.corner() - (0, height);
    if age.is_some() {
        frame.blend(tile.inset(3).moved((0, 3)), INK, 70);
        FIELD.get("parachute").draw(frame, corner - (0, 13));
    }
    FIELD.get(if gift == Gift::Repair { "repair" } else { "boost" }).draw(frame, corner);
}

/// A number below `bound` that belongs to one tile.
fn own(at: Point, salt: u32, bound: i32) -> i32 {
    scatter((at.y * 64 + at.x) as u32 * 8 + salt, bound)
}
