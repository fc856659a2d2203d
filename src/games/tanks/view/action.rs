//! What moves on the field: tanks, shells, explosions and the numbers that rise from them.

use super::labels::number;
use super::sprites::{FIELD, Figure, PORTRAITS, centered};
use crate::cartridge::{Context, Direction, Frame, Point, Rect, Ticks};
use crate::games::tanks::layout::{self, ARENA};
use crate::games::tanks::rules::field::{Field, bearing};
use crate::games::tanks::rules::weapon::{Aim, Weapon};
use crate::games::tanks::rules::{Battle, Gift, REPAIR, Tank};
use crate::games::tanks::show::{Mark, MarkKind, Show, flight_time};
use crate::language::msg;
use crate::ui::palette::{
    CLOUD, CORAL, GOLD, ICE, INK, LEMON, LIME, MIST, ORANGE, RED, SLATE, WHITE,
};
use crate::ui::{Ramp, Text, ease_out, emblem, scatter, shapes, wave};

/// Tanks drop onto the field from this many pixels up.
const DROP_HEIGHT: i32 = 40;
const DROP_TIME: Ticks = Ticks(16);
const MORTAR_ARC: i32 = 30;
const BLAST_TIME: u32 = 20;

pub fn tanks(frame: &mut Frame, context: &Context, battle: &Battle, show: &Show) {
    for survivor in battle.survivors() {
        let aim = battle.aim.filter(|_| survivor.seat == battle.turn);
        let gun = aim.map_or(survivor.facing, |aim| bearing(survivor.at, aim.at));
        tank(frame, context, battle, show, survivor, gun);
    }
}

pub fn tank(
    frame: &mut Frame,
    context: &Context,
    battle: &Battle,
    show: &Show,
    tank: &Tank,
    gun: Direction,
) {
    let lag = show.lag[tank.seat.index()];
    let spot = layout::tile(&battle.field, tank.at).center() + lag - (0, 1);
    let flashes = !context.calm() && show.is_fresh_hit(tank.at);
    let figure = Figure {
        number: number(battle, tank.seat),
        ramp: if flashes { Ramp::PALE } else { Ramp::of(context.player(tank.seat).hue) },
        hull: tank.facing,
        gun,
        rolling: (lag.x + lag.y) / 4 % 2 != 0,
    };
    frame.blend(Rect::around(spot + (1, 2), 14, 13), INK, 70);
    let center = spot - (0, ease_out(DROP_HEIGHT, 0, show.age, DROP_TIME));
    figure.draw(frame, center);
    if figure.number.is_none() {
        emblem(frame, center - (4, 4), context.player(tank.seat));
    }
    if tank.health < tank.full_health {
        wounds(frame, tank.health, tank.full_health, spot, show.age);
    }
}

/// A damaged tank wears its health, and smokes once half is gone.
pub fn wounds(frame: &mut Frame, health: u8, full_health: u8, spot: Point, age: Ticks) {
    let is_grave = health * 2 <= full_health;
    let bar = Rect::around(spot + (0, 7), 14, 3);
    let left = (12 * i32::from(health) / i32::from(full_health)).max(1);
    frame.fill(bar, INK);
    frame.fill(Rect { w: left, ..bar.inset(1) }, if is_grave { CORAL } else { LIME });
    for puff in (0..3).filter(|_| is_grave) {
        let risen = ((age.phase(4, 15) + puff * 5) % 15) as i32;
        let at = spot + (4 + risen / 3, -3 - risen);
        shapes::disc(
            frame,
            at,
            1 + i32::from((4..11).contains(&risen)),
            [SLATE, MIST][risen as usize / 8],
        );
    }
}

pub fn gunfire(frame: &mut Frame, context: &Context, battle: &Battle, show: &Show) {
    if let Some(flight) = &show.flight {
        shell(frame, &battle.field, flight.gunner(), flight.aim, flight.age);
    }
    for mark in &show.marks {
        let center = layout::tile(&battle.field, mark.at).center();
        match mark.kind {
            MarkKind::Blast => blast(frame, context, center, 9, mark.age),
            MarkKind::Wreck(seat) => {
                let hull = battle.tanks.get(seat.index()).map(|tank| tank.facing);
                if let Some(hull) = hull {
                    let wreck = Figure {
                        number: number(battle, seat),
                        ramp: Ramp::DARK,
                        hull,
                        gun: hull,
                        rolling: false,
                    };
                    wreck.draw(frame, center - (0, 1));
                }
                blast(frame, context, center, 17, Ticks(mark.age.0 * 2 / 5));
            }
            MarkKind::UnitWreck => blast(frame, context, center, 17, Ticks(mark.age.0 * 3 / 5)),
            MarkKind::Miss => {
                let dust = ease_out(1, 6, mark.age, Ticks(14));
                shapes::ring(frame, center + (9, 6), dust, 4 - mark.age.0 as i32 / 5, CLOUD);
            }
            _ => {}
        }
    }
    show.effects.draw(frame);
    for mark in show.marks.iter() {
        // The forecast of the next shot stands in the same place.
        if battle.aim.is_none() {
            caption(frame, context, battle, mark);
        }
    }
}

/// Where a shell is, `part` of `whole` along its way.
pub fn trajectory(from: Point, to: Point, weapon: Weapon, part: u32, whole: u32) -> Point {
    let along = |span: i32| span * part as i32 / whole as i32;
    let height =
        if weapon == Weapon::Mortar { wave(Ticks(part), 2 * whole, MORTAR_ARC) } else { 0 };
    from + (along(to.x - from.x), along(to.y - from.y) - height)
}

pub fn shell(frame: &mut Frame, field: &Field, gunner: Point, aim: Aim, age: Ticks) {
    let [from, to] = [gunner, aim.at].map(|at| layout::tile(field, at).center() - (0, 1));
    let place = |part: u32| trajectory(from, to, aim.weapon, part, 2 * flight_time(gunner, aim).0);
    let now = 2 * age.0 + 1;
    for (behind, color) in [(3, MIST), (2, CLOUD), (1, ORANGE)] {
        shapes::disc(frame, place(now.saturating_sub(behind)), 1, color);
    }
    shapes::disc(frame, place(now), 3, INK);
    shapes::disc(frame, place(now), 2, GOLD);
    frame.set(place(now) - (1, 1), WHITE);
    if age.0 < 4 {
        let muzzle = from + bearing(gunner, aim.at).offset() * 11;
        centered(frame, PORTRAITS.get("flash"), muzzle, Ramp::GOLD);
    }
}

/// Balls of fire that swell, cool and thin out into smoke.
fn blast(frame: &mut Frame, context: &Context, center: Point, size: i32, age: Ticks) {
    let Some(left) = BLAST_TIME.checked_sub(age.0).filter(|&left| left > 0) else { return };
    let spread = ease_out(size / 3, size, age, Ticks(BLAST_TIME));
    let radius = (size * 2 / 3).min(size * left as i32 / 14);
    let core = if context.calm() { GOLD } else { WHITE };
    let layers = match age.0 {
        0..5 => [ORANGE, LEMON, core],
        5..12 => [RED, ORANGE, GOLD],
        _ => [INK, SLATE, MIST],
    };
    for (layer, color) in (0..).zip(layers) {
        for ball in 0..6 {
            let offset = |salt: u32| (scatter(ball * 2 + salt, 17) - 8) * spread / 10;
            let at = center + (offset(0), offset(1) - age.0 as i32 / 4 - layer / 2);
            shapes::disc(frame, at, radius - layer * (1 + size / 9), color);
        }
    }
}

fn caption(frame: &mut Frame, context: &Context, battle: &Battle, mark: &Mark) {
    let (color, text) = match mark.kind {
        MarkKind::Miss => (CLOUD, msg!("tanks-miss")),
        MarkKind::Damage(damage) => (WHITE, format!("-{damage}").into()),
        MarkKind::Supply(shells) => (LEMON, format!("+{shells}").into()),
        MarkKind::Points(seat, points) => {
            (Ramp::of(context.player(seat).hue).light, format!("+{points}").into())
        }
        MarkKind::Gift(Gift::Repair) => (LIME, msg!("tanks-repaired", health = REPAIR)),
        MarkKind::Gift(Gift::Boost) => (ICE, msg!("tanks-boosted")),
        MarkKind::Blast | MarkKind::Wreck(_) | MarkKind::UnitWreck | MarkKind::Parachute => return,
    };
    let top =
        layout::tile(&battle.field, mark.at).center() - (0, ease_out(6, 18, mark.age, Ticks(20)));
    // A house is hit and gives up its shells at the same moment.
    let top = if matches!(mark.kind, MarkKind::Supply(_)) { top + (0, 10) } else { top };
    let style = Text::new(color).outlined().centered();
    let style = if matches!(mark.kind, MarkKind::Points(..)) { style.large() } else { style };
    let text = text.words();
    let margin = (style.width(&text) / 2 + 2).max(12);
    let x = top.x.clamp(ARENA.x + margin, ARENA.right() - margin.max(16));
    let at = Point::new(x, top.y.max(ARENA.y + 2));
    let width = style.draw(frame, at, &text);
    if let MarkKind::Supply(_) = mark.kind {
        FIELD.get("shell").draw_tinted(frame, at + (width / 2 + 3, 0), Ramp::GOLD);
    }
}
