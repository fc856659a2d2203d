//! What a player sees before committing: where the tank can go, and what a shot will do.

use super::action::trajectory;
use super::sprites::{FIELD, centered};
use crate::cartridge::{Color, Context, Frame, Point, Rect, Ticks};
use crate::games::tanks::layout::{self, ARENA};
use crate::games::tanks::orders;
use crate::games::tanks::play::{Commander, Play};
use crate::games::tanks::rules::field::{Field, steps};
use crate::games::tanks::rules::unit::Kind;
use crate::games::tanks::rules::weapon::{Aim, Weapon};
use crate::games::tanks::rules::{Battle, SHOT_COST};
use crate::ui::palette::{BLUE, CORAL, ICE, INK, LEMON, RED, SKY, WHITE};
use crate::ui::{Ramp, Text, ease_out, shapes, wave};

const SIGHT: Ramp = Ramp::new(RED, RED, WHITE);

fn is_idle(battle: &Battle, play: &Play) -> bool {
    !battle.awaits_orders() || play.show.flight.is_some()
}

/// Tints the tiles in reach: of the weapon, or else of the tracks. Those from which the tank could
/// still shoot are the brighter.
pub fn reach(frame: &mut Frame, battle: &Battle, play: &Play) {
    if is_idle(battle, play) {
        return;
    }
    let tank = battle.on_turn();
    let mut tint = |at: Point, fill: Color, opacity: u8, rim: Color| {
        let rect = Rect { w: 15, h: 15, ..layout::tile(&battle.field, at) };
        frame.blend(rect, fill, opacity);
        shapes::bevel(frame, rect, rim, fill);
    };
    if let Some(aim) = battle.aim {
        for at in battle.battlefield().reach(tank.at, aim.weapon) {
            tint(at, CORAL, 150, LEMON.mix(CORAL, 120));
        }
    } else if play.commander == Commander::Person {
        for (at, way) in battle.battlefield().routes(tank.at, tank.points) {
            if way.len() + usize::from(SHOT_COST) <= usize::from(tank.points) {
                tint(at, ICE, 165, WHITE);
            } else {
                tint(at, SKY, 105, ICE.mix(SKY, 120));
            }
        }
    }
}

/// The sight with its forecast, or else the pointer over the tank on turn and the mouse's route.
pub fn marks(frame: &mut Frame, context: &Context, battle: &Battle, play: &Play) {
    if is_idle(battle, play) {
        return;
    }
    let age = play.show.turn_age;
    if let Some(aim) = battle.aim {
        line_of_fire(frame, battle, aim, age);
        return forecast(frame, battle, aim);
    }
    let ramp = Ramp::of(context.player(battle.turn).hue);
    let center = middle(battle, battle.on_turn().at) + play.show.lag[battle.turn.index()];
    if age < Ticks(18) {
        shapes::ring(frame, center, ease_out(34, 11, age, Ticks(18)), 2, ramp.light);
    }
    centered(frame, FIELD.get("marker"), center + (0, wave(age, 40, 1) - 12), Ramp::GOLD);
    if let Some(at) = play.hover.filter(|_| play.commander == Commander::Person) {
        route(frame, battle, at);
    }
}

fn middle(battle: &Battle, at: Point) -> Point {
    layout::tile(&battle.field, at).center()
}

fn route(frame: &mut Frame, battle: &Battle, to: Point) {
    let Some(way) = orders::route_to(battle, to).filter(|way| !way.is_empty()) else { return };
    let mut at = battle.on_turn().at;
    for direction in &way {
        at = at + direction.offset();
        shapes::disc(frame, middle(battle, at), 3, BLUE);
        shapes::disc(frame, middle(battle, at), 2, WHITE);
    }
    let cost = format!("-{}", way.len());
    let corner = middle(battle, to) - (8, 3);
    let width = Text::new(WHITE).outlined().draw(frame, corner, &cost);
    FIELD.get("point").draw_tinted(frame, corner + (width + 1, 0), super::panels::POINTS);
}

fn line_of_fire(frame: &mut Frame, battle: &Battle, aim: Aim, age: Ticks) {
    dotted_line(frame, &battle.field, battle.on_turn().at, aim, age, WHITE);
    centered(frame, FIELD.get("sight"), middle(battle, aim.at), SIGHT);
}

/// The way that a shell would take.
pub fn dotted_line(
    frame: &mut Frame,
    field: &Field,
    gunner: Point,
    aim: Aim,
    age: Ticks,
    color: Color,
) {
    let [from, to] = [gunner, aim.at].map(|at| layout::tile(field, at).center() - (0, 1));
    let dots =
        steps(gunner, aim.at).unsigned_abs() * 2 + if aim.weapon == Weapon::Mortar { 4 } else { 0 };
    for dot in 1..dots.saturating_sub(1) {
        let at = trajectory(from, to, aim.weapon, dot * 4 + age.phase(4, 4), dots * 4);
        shapes::rounded(frame, Rect::around(at, 4, 4), 1, INK);
        frame.fill(Rect::around(at, 2, 2), color);
    }
}

/// The damage on each tile that will suffer, and the chance beside the target, unless every shot hits.
fn forecast(frame: &mut Frame, battle: &Battle, aim: Aim) {
    let forecast = battle.battlefield().forecast(battle.on_turn().at, aim);
    let is_barrel = |at| battle.battlefield().unit_at(at).is_some_and(|it| it.kind == Kind::Barrel);
    for &(at, damage) in &forecast.harms {
        if is_barrel(at) {
            shapes::ring(frame, middle(battle, at), 10, 2, LEMON);
            continue;
        }
        tag(frame, middle(battle, at) + (5, 6), &format!("-{damage}"), RED);
    }
    if battle.terms.is_mission() {
        return;
    }
    let above = aim.at - (0, 1);
    let is_taken = above.y < 0 || battle.tank_at(above).is_some();
    let offset = if is_taken { (0, 19) } else { (0, -16) };
    tag(frame, middle(battle, aim.at) + offset, &format!("{}%", forecast.chance), INK);
}

fn tag(frame: &mut Frame, center: Point, text: &str, color: Color) {
    let style = Text::new(WHITE);
    let mut rect = Rect::around(center, style.width(text) + 4, 11);
    rect.x = rect.x.clamp(ARENA.x, ARENA.right() - rect.w);
    rect.y = rect.y.clamp(ARENA.y, ARENA.bottom() - rect.h);
    shapes::rounded(frame, rect, 1, INK);
    frame.fill(rect.inset(1), color);
    style.draw_in(frame, rect, text);
}
