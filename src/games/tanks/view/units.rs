//! The pieces of a mission: its units, the flag, the truck's road, and where the enemy will fire.

use super::action::wounds;
use super::sprites::{FIELD, Figure, centered, facing};
use crate::cartridge::{Context, Frame, Point, Rect, Ticks};
use crate::games::tanks::layout::{self, TILE};
use crate::games::tanks::mission::{Mission, units};
use crate::games::tanks::rules::Battle;
use crate::games::tanks::rules::unit::{Kind, Unit};
use crate::games::tanks::show::Show;
use crate::ui::palette::{CREAM, DUSK, INK, LEMON, MAROON, RED, SLATE, STEEL, TAN};
use crate::ui::{Ramp, shapes, wave};

/// No player has this colour.
const ENEMY: Ramp = Ramp::new(DUSK, SLATE, STEEL);
/// From one stripe of a dangerous tile to the next, in pixels.
const STRIPES: i32 = 8;

pub fn road(frame: &mut Frame, battle: &Battle, mission: &Mission) {
    let road = units::road(battle, mission.flag);
    let middle = |at: &Point| layout::tile(&battle.field, *at).center();
    let stops: Vec<Point> =
        units::truck(battle).map(|truck| &truck.at).into_iter().chain(&road).map(middle).collect();
    for (width, color) in [(10, TAN), (6, CREAM.mix(TAN, 110))] {
        for pair in stops.windows(2) {
            for at in shapes::points_between(pair[0], pair[1]).step_by(2) {
                shapes::rounded(frame, Rect::around(at, width, width), 1, color);
            }
        }
    }
}

/// Red stripes, which leave the blue of the tank's reach to be seen between them.
pub fn danger(frame: &mut Frame, context: &Context, battle: &Battle, age: Ticks) {
    let drift = if context.calm() { 0 } else { age.phase(8, STRIPES as u32) as i32 };
    for at in units::danger(battle) {
        let tile = layout::tile(&battle.field, at);
        for (x, y) in (0..TILE).flat_map(|y| (0..TILE).map(move |x| (x, y))) {
            if (x + y + drift) % STRIPES < 3 {
                frame.set(tile.corner() + (x, y), RED);
            }
        }
    }
    for mark in units::enemies(battle).filter_map(|unit| unit.mark) {
        let center = layout::tile(&battle.field, mark).center();
        shapes::ring(frame, center, 12, 3, MAROON);
        shapes::ring(frame, center, 11, 1, RED);
    }
}

pub fn draw(frame: &mut Frame, context: &Context, battle: &Battle, mission: &Mission, show: &Show) {
    if let Some(flag) = mission.flag {
        let tile = layout::tile(&battle.field, flag);
        shapes::ring(frame, tile.center(), 9 + wave(show.age, 60, 1), 2, LEMON);
        let name = ["flag", "flag_waving"][show.age.phase(20, 2) as usize];
        FIELD.get(name).draw(frame, tile.corner() + (3, -3));
    }
    for unit in battle.units.iter().filter(|unit| unit.is_alive()) {
        let lag =
            show.unit_lag.filter(|&(at, _)| at == unit.at).map_or(Point::default(), |it| it.1);
        let center = layout::tile(&battle.field, unit.at).center() + lag;
        let flashes = !context.calm() && show.is_fresh_hit(unit.at);
        figure(frame, unit, center + (i32::from(flashes), 0), (lag.x + lag.y) / 4 % 2 != 0);
        if unit.health < unit.kind.health() {
            wounds(frame, unit.health, unit.kind.health(), center, show.age);
        }
    }
}

pub fn figure(frame: &mut Frame, unit: &Unit, center: Point, rolling: bool) {
    let turned = |name: &str| facing(name, unit.facing);
    if unit.kind.speed() > 0 {
        frame.blend(Rect::around(center + (1, 1), 14, 13), INK, 70);
    }
    let sprite = match unit.kind {
        Kind::Hunter => {
            let way = unit.facing;
            Figure { number: None, ramp: ENEMY, hull: way, gun: way, rolling }
                .draw(frame, center - (0, 1));
            return centered(frame, FIELD.get("skull"), center - (0, 1), ENEMY);
        }
        Kind::Target => FIELD.get("target").clone(),
        Kind::Mortar => FIELD.get("mortar").clone(),
        Kind::Barrel => FIELD.get("barrel_red").clone(),
        Kind::Gun => turned("gun"),
        Kind::Truck => turned("truck"),
        Kind::Boss => turned("boss"),
    };
    centered(frame, &sprite, center, ENEMY);
}
