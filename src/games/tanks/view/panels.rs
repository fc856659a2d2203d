//! Around the field: whose turn it is, the tanks' cards, the clock and the four commands.

use super::labels::{number, team_letter};
use super::sprites::FIELD;
use crate::cartridge::{Color, Context, Frame, Point, Rect, Ticks};
use crate::flow;
use crate::games::tanks::layout::{self, CLOCK, TOP_BAR};
use crate::games::tanks::mission::units;
use crate::games::tanks::orders::Command;
use crate::games::tanks::play::{Commander, Play};
use crate::games::tanks::rules::field::Tile;
use crate::games::tanks::rules::unit::Kind;
use crate::games::tanks::rules::weapon::{Aim, DAMAGE_FROM_BEHIND};
use crate::games::tanks::rules::{
    Battle, FIRE_DAMAGE, MOST_SHELLS, RELOAD_COST, RESUPPLY, Refusal, SHOT_COST, TURN_POINTS, Tank,
};
use crate::language::{Message, msg, player_name, tr};
use crate::ui::palette::{
    BLUE, CLOUD, CORAL, DUSK, GOLD, ICE, INK, LEMON, LIME, MAROON, MIST, NIGHT, RED, SKY, SLATE,
    STEEL, WHITE,
};
use crate::ui::{self, Align, Ramp, Text, shapes};

/// The colours of an action point.
pub const POINTS: Ramp = Ramp::new(BLUE, SKY, ICE);
pub const SPENT: Ramp = Ramp::new(DUSK, DUSK, SLATE);
const AIMED: Ramp = Ramp::new(INK, MAROON, RED);
/// With this little time left, the clock turns red.
const HURRY: Ticks = Ticks::from_seconds(30);

pub fn draw(frame: &mut Frame, context: &Context, battle: &Battle, play: &Play) {
    frame.fill(TOP_BAR, INK);
    for side in [layout::card(0), layout::button(0)] {
        let column = Rect { y: TOP_BAR.h, h: layout::ARENA.h, ..side };
        frame.fill(column, INK);
        shapes::dither(frame, column.inset(2), NIGHT);
    }
    top_bar(frame, context, battle, play);
    if !battle.terms.is_mission() {
        clock(frame, battle, play);
    }
    for (row, seat) in (0..).zip(&battle.order) {
        let tank = &battle.tanks[seat.index()];
        frame.within(layout::card(row), |frame| card(frame, context, battle, tank));
    }
    let is_live = play.commander == Commander::Person && battle.awaits_orders();
    for (row, command) in (0..).zip(Command::ALL) {
        frame.within(layout::button(row), |frame| button(frame, context, battle, command, is_live));
    }
}

fn top_bar(frame: &mut Frame, context: &Context, battle: &Battle, play: &Play) {
    let seat = battle.winner().unwrap_or(battle.turn);
    let player = context.player(seat);
    let bar = Rect { w: CLOCK.x, ..TOP_BAR };
    ui::plate(frame, bar, Ramp::DARK);
    frame.fill(Rect::new(2, 17, bar.w - 4, 2), Ramp::of(player.hue).mid);
    ui::name_tag_within(frame, Point::new(3, 5), player, 62);
    if battle.ending.is_some() {
        return;
    }
    let points = battle.on_turn().points;
    let kept = points.saturating_sub(if battle.aim.is_some() { SHOT_COST } else { 0 });
    for point in 0..TURN_POINTS {
        let ramp = match point {
            _ if point < kept => POINTS,
            _ if point < points => Ramp::new(MAROON, RED, CORAL),
            _ => SPENT,
        };
        let at = Point::new(66 + 10 * i32::from(point), 4);
        pip(frame, "big_point", at, ramp);
    }
    let (color, text) = message(context, battle, play);
    Text::new(color).shadowed().aligned(Align::Right).fitted(156, &text.words()).draw(
        frame,
        (276, 6),
        &text.words(),
    );
}

pub fn pip(frame: &mut Frame, name: &str, at: Point, ramp: Ramp) {
    if ramp == SPENT {
        FIELD.get(name).draw_silhouette(frame, at, INK);
    } else {
        FIELD.get(name).draw_tinted(frame, at, ramp);
    }
}

/// The most pressing thing to say.
fn message(context: &Context, battle: &Battle, play: &Play) -> (Color, Message) {
    let tank = battle.on_turn();
    if let Some((refusal, _)) = play.show.refusal {
        (CORAL, reason(refusal))
    } else if battle.units_turn.is_some() {
        (CORAL, msg!("tanks-enemys-turn"))
    } else if let Some(aim) = battle.aim.filter(|_| battle.terms.is_mission()) {
        (WHITE, sure_prospect(battle, aim))
    } else if battle.terms.is_mission() && units::danger(battle).contains(&tank.at) {
        (CORAL, msg!("tanks-in-danger"))
    } else if let Some(aim) = battle.aim {
        (WHITE, prospect(context, battle, aim))
    } else if battle.time_left == Ticks::ZERO {
        (CORAL, msg!("tanks-last-round"))
    } else if battle.is_burning(tank.at) {
        (CORAL, msg!("tanks-burning", fire_damage = FIRE_DAMAGE))
    } else if battle.field.iter().any(|(at, _)| battle.is_smouldering(at)) {
        (GOLD, msg!("tanks-spreading"))
    } else {
        (MIST, prompt(battle, play))
    }
}

/// What the tank on turn can do with the points that it has.
fn prompt(battle: &Battle, play: &Play) -> Message {
    let Tank { points, shells, .. } = *battle.on_turn();
    if play.commander != Commander::Person {
        msg!("tanks-computers-turn")
    } else if battle.is_opening() {
        msg!("tanks-going-first", points)
    } else if points < SHOT_COST {
        msg!("tanks-few-points", points)
    } else if shells == 0 {
        msg!("tanks-no-shells")
    } else if points == SHOT_COST {
        msg!("tanks-one-shot", points)
    } else {
        msg!("tanks-points-left", points)
    }
}

fn reason(refusal: Refusal) -> Message {
    match refusal {
        Refusal::NotOnTurn => msg!("tanks-not-your-turn"),
        Refusal::Blocked => msg!("tanks-blocked"),
        Refusal::Points => msg!("tanks-takes-three"),
        Refusal::Shells => msg!("tanks-few-shells"),
        Refusal::Full => msg!("tanks-full"),
        Refusal::OutOfReach => msg!("tanks-out-of-reach"),
        Refusal::NoTarget => msg!("tanks-no-target"),
        Refusal::NothingToUndo => msg!("tanks-nothing-to-undo"),
    }
}

/// What a hit would do, in words.
fn prospect(context: &Context, battle: &Battle, aim: Aim) -> Message {
    let forecast = battle.battlefield().forecast(battle.on_turn().at, aim);
    let damage = forecast.harms.first().map_or(0, |&(_, damage)| damage);
    let buries = forecast.harms.iter().any(|&(at, _)| battle.tank_at(at).is_some());
    let name = |tank: &Tank| match number(battle, tank.seat) {
        Some(number) => msg!("tanks-tank", number),
        None => player_name(&context.player(tank.seat).name),
    };
    let chance = forecast.chance;
    match (battle.tank_at(aim.at), battle.field.get(aim.at)) {
        (Some(tank), _) if !battle.are_enemies(tank.seat, battle.turn) => {
            msg!("tanks-chance-ally", chance)
        }
        (Some(tank), _) if damage >= tank.health => {
            msg!("tanks-chance-destroy", chance, name = name(tank))
        }
        (Some(_), _) if damage == DAMAGE_FROM_BEHIND => {
            msg!("tanks-chance-behind", chance, damage)
        }
        (Some(tank), _) => msg!("tanks-chance-hit", chance, name = name(tank), damage),
        (None, Some(Tile::Mountain(_))) if buries => msg!("tanks-chance-rocks", chance),
        (None, Some(Tile::Mountain(health))) if health > damage => {
            msg!("tanks-chance-crack", chance)
        }
        (None, Some(Tile::Mountain(_))) => msg!("tanks-chance-level", chance),
        (None, Some(Tile::Building(_))) => msg!("tanks-chance-shells", chance, resupply = RESUPPLY),
        (None, _) => msg!("tanks-chance-ground", chance),
    }
}

/// The same in a mission, where every shot hits.
fn sure_prospect(battle: &Battle, aim: Aim) -> Message {
    let battlefield = battle.battlefield();
    let from = battle.on_turn().at;
    let harms = battlefield.forecast(from, aim).harms;
    let unit = |at: Point| battlefield.unit_at(at);
    let is_own =
        |at| battle.tank_at(at).is_some() || unit(at).is_some_and(|it| it.kind == Kind::Truck);
    let enemy =
        |&(at, damage): &(Point, u8)| Some((unit(at).filter(|it| it.kind.is_enemy())?, damage));
    let count = harms.iter().filter_map(enemy).filter(|(it, damage)| it.health <= *damage).count();
    match harms.iter().find_map(enemy) {
        _ if harms.iter().any(|&(at, _)| is_own(at)) => msg!("tanks-sure-own"),
        Some(_) if count > 0 => msg!("tanks-sure-destroy", count),
        Some((unit, damage)) => msg!("tanks-sure-hit", damage, health = unit.health),
        None if harms.is_empty() => msg!("tanks-sure-nothing"),
        None => msg!("tanks-sure-obstacle"),
    }
}

fn clock(frame: &mut Frame, battle: &Battle, play: &Play) {
    let line = |row: i32| Rect { y: 4 + 11 * row, h: 7, ..CLOCK };
    ui::plate(frame, CLOCK, Ramp::DARK);
    let (color, time) = match battle.time_left {
        _ if play.lesson.is_some() => (MIST, "–:––".into()),
        left if left < HURRY => (CORAL, left.to_string()),
        left => (WHITE, left.to_string()),
    };
    Text::new(color).draw_in(frame, line(0), &time);
    let round = tr!("tanks-round", round = battle.round);
    Text::new(MIST).fitted(line(1).inset(1).w, &round).draw_in(frame, line(1), &round);
    if let Some(left) = battle.turn_time_left {
        let seconds = left.0.div_ceil(Ticks::SECOND.0);
        let ramp = if seconds <= 3 { Ramp::new(MAROON, RED, CORAL) } else { Ramp::PALE };
        // Above the field if there is room, and otherwise in place of the round.
        let has_room = layout::board(&battle.field).y >= TOP_BAR.bottom() + 14;
        let center = if has_room { (Frame::WIDTH / 2, TOP_BAR.h + 6) } else { (300, 20) };
        let rect = Rect::around(center, 38, 14);
        ui::plate(frame, rect, ramp);
        Text::new(ramp.ink()).draw_in(
            frame,
            Rect { h: 13, ..rect },
            &tr!("games-seconds", seconds),
        );
    }
}

fn card(frame: &mut Frame, context: &Context, battle: &Battle, tank: &Tank) {
    let player = context.player(tank.seat);
    let rect = Rect::new(0, 0, 40, 52);
    let ramp = Ramp::of(player.hue);
    ui::plate(frame, rect, Ramp::DARK);
    shapes::rounded(frame, Rect::new(1, 1, 38, 14), 1, ramp.dark);
    ui::emblem(frame, (4, 4), player);
    if let Some(number) = number(battle, tank.seat) {
        Text::new(WHITE).shadowed().draw(frame, (16, 5), &number.to_string());
    }
    if battle.terms.teams {
        let letter = team_letter(battle.terms.side(tank.seat)).to_string();
        Text::new(LEMON).shadowed().draw(frame, (30, 5), &letter);
    } else if player.skill().is_some() {
        ui::icon("robot").draw(frame, (27, 3));
    }
    if !tank.is_alive() {
        frame.blend(rect, INK, 130);
        return Text::new(STEEL).draw_in(frame, Rect::new(0, 16, 40, 32), &tr!("tanks-out"));
    }
    ui::icon("heart").draw(frame, (5, 18));
    Text::new(WHITE).shadowed().aligned(Align::Right).draw(
        frame,
        (34, 19),
        &tank.health.to_string(),
    );
    let bar = Rect::new(4, 29, 32, 5);
    let left = 30 * i32::from(tank.health) / i32::from(tank.full_health);
    frame.fill(bar, INK);
    frame.fill(Rect { w: left, ..bar.inset(1) }, if left > 15 { LIME } else { CORAL });
    for shell in 0..MOST_SHELLS {
        let ramp = if shell < tank.shells { Ramp::GOLD } else { SPENT };
        pip(frame, "big_shell", Point::new(4 + 8 * i32::from(shell), 35), ramp);
    }
    flow::handicap_stars(frame, (20, 11), player);
    if tank.seat == battle.turn && battle.awaits_orders() {
        shapes::outline(frame, rect.inset(1), ramp.light);
    }
}

fn button(frame: &mut Frame, context: &Context, battle: &Battle, command: Command, is_live: bool) {
    let tank = battle.on_turn();
    let rect = Rect::new(0, 0, 40, 50);
    let is_aimed = battle.aim.is_some_and(|aim| command == Command::Shoot(aim.weapon));
    let (name, allowed) = match command {
        Command::Shoot(_) if is_aimed => (msg!("tanks-fire-now"), Ok(())),
        Command::Shoot(weapon) => (command.name(), tank.can_shoot(weapon)),
        Command::Reload => (command.name(), tank.can_reload()),
        Command::EndTurn => (command.name(), Ok(())),
    };
    ui::plate(frame, rect, if is_aimed { AIMED } else { Ramp::DARK });
    let glyph = context.glyph(battle.turn, command.button(battle));
    ui::glyph_in(frame, Rect { y: 3, h: 11, ..rect }, glyph);
    let style = Text::new(WHITE).shadowed().centered();
    let name = name.words();
    // Without a price there is room for a second line.
    let lines = name.splitn(if command == Command::EndTurn { 2 } else { 1 }, ' ');
    for (row, line) in (0..).zip(lines) {
        style.fitted(rect.w - 2, line).draw(frame, (20, 16 + 11 * row), line);
    }
    match command {
        Command::Shoot(weapon) => price(frame, SHOT_COST, weapon.shells(), "-"),
        Command::Reload => price(frame, RELOAD_COST, RESUPPLY, "+"),
        Command::EndTurn => {}
    }
    if !is_live || allowed.is_err() {
        frame.blend(rect, INK, 140);
    }
}

/// A row of points, and below it the shells that are spent or gained.
fn price(frame: &mut Frame, points: u8, shells: u8, sign: &str) {
    let points = i32::from(points);
    let shells = i32::from(shells);
    for point in 0..points {
        pip(frame, "middling_point", Point::new(20 - 5 * points + 10 * point, 26), POINTS);
    }
    let left = 17 - 7 * shells / 2;
    Text::new(CLOUD).draw(frame, (left, 38), sign);
    for shell in 0..shells {
        pip(frame, "middling_shell", Point::new(left + 6 + 7 * shell, 36), Ramp::GOLD);
    }
}
