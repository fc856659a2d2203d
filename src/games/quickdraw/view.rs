//! Paints the windows, the players and their water.

use super::layout;
use super::rules::{DRIPPING, Gunner, Mishap, Phase, Showdown, Stance};
use super::scenery::{self, SPRITES};
use super::script::{BANDITS, Figure, Window};
use crate::flow::quick::{Moment, Scene};
use crate::language::{decimal, tr};
use crate::ui::palette::{BLUE, CREAM, GOLD, ICE, INK, LEMON, ORANGE, SKY, UMBER, WHITE};
use crate::ui::{self, Action, Ramp, Text, arc, ease_out, scatter, shapes, wave};
use crate::{Direction, Frame, Player, Point, Rect, Seat, Ticks};

/// Ticks that shutters take to move, and that a figure takes to duck.
const SHUTTERS_MOVE: u16 = 4;
const DUCKING: u16 = 12;
/// Ticks until water that was fired too soon comes down again.
const FOUNTAIN: u8 = 16;
const COIN_FLIGHT: u8 = 22;
/// The left end of the row of bandits who are still to come.
const MARKS: Point = Point::new(160 - 5 * BANDITS as i32, 63);

pub fn draw(frame: &mut Frame, scene: &Scene, game: &Showdown) {
    scenery::draw(frame, scene.age());
    for index in 0..game.bandits_left().min(BANDITS) {
        SPRITES.get("mark").draw(frame, MARKS + (10 * index as i32, 0));
    }
    for window in Window::ALL {
        draw_window(frame, game, window);
    }
    if scene.moment() == Moment::Result {
        return;
    }
    let players = game.gunners().len();
    for (seat, gunner) in scene.seats().zip(game.gunners()) {
        let feet = layout::feet(seat, players);
        sight(frame, scene.player(seat), gunner, feet, layout::sight(seat, players, gunner));
        player(frame, scene, seat, gunner, feet);
    }
    for (seat, gunner) in scene.seats().zip(game.gunners()) {
        water(frame, gunner, layout::feet(seat, players));
    }
}

fn draw_window(frame: &mut Frame, game: &Showdown, window: Window) {
    let rect = layout::window(window);
    scenery::beam(frame, rect.inset(-3));
    frame.fill(rect.inset(-1), INK);
    let figure = game.showing().and_then(|visit| visit.figure(window));
    let opened = match figure {
        Some(_) => game.closing_in().unwrap_or(game.age().saturating_add(2)).min(SHUTTERS_MOVE),
        None => 0,
    };
    if let Some(figure) = figure {
        shapes::gradient(frame, rect, &[ORANGE, GOLD, LEMON]);
        frame.clipped(rect, |frame| visitor(frame, game, figure, window));
    }
    let rattle = match game.phase() {
        Phase::Rattling => wave(Ticks(u32::from(game.age()) + 3 * window as u32), 8, 1),
        _ => 0,
    };
    shutters(frame, rect, opened, rattle);
    scenery::beam(frame, Rect::new(rect.x - 6, rect.bottom() + 1, rect.w + 12, 4));
    let Some(soaked) = game.soaked(window) else { return };
    let hat = match figure {
        Some(Figure::Bandit) => "bandit_hat",
        Some(Figure::Chief) => "chief_hat",
        _ => return,
    };
    let flown = i32::from(soaked);
    SPRITES.get(hat).draw(frame, rect.corner() + (4 + flown, -flown * 3));
}

fn visitor(frame: &mut Frame, game: &Showdown, figure: Figure, window: Window) {
    let soaked = game.soaked(window);
    let name = match (figure, soaked) {
        (Figure::Bandit | Figure::Chief, Some(_)) => "bandit_wet",
        (Figure::Bandit, None) if game.phase() == Phase::Closing => "bandit_laughing",
        (Figure::Chief, None) if game.phase() == Phase::Closing => "chief_laughing",
        (Figure::Bandit, None) => "bandit",
        (Figure::Chief, None) => "chief",
        (Figure::Hen, None) => "hen",
        (Figure::Pig, None) => "pig",
        (Figure::Sheep, None) => "sheep",
        (Figure::Hen, Some(_)) => "hen_wet",
        (Figure::Pig, Some(_)) => "pig_wet",
        (Figure::Sheep, Some(_)) => "sheep_wet",
    };
    let squash = soaked.map_or(0, |age| ease_out(10, 0, Ticks(age.into()), Ticks(14)));
    let sunk = match game.closing_in() {
        Some(left) => 3 * i32::from(DUCKING.saturating_sub(left)),
        None => ease_out(10, 0, Ticks(game.age().into()), Ticks(5)),
    };
    let sprite = SPRITES.get(name);
    let Rect { w, h, .. } = sprite.bounds();
    let rect = layout::window(window);
    let corner = (rect.center().x - (w + squash) / 2, rect.bottom() - h + squash + sunk);
    sprite.resized(w + squash, h - squash).draw(frame, corner);
}

/// Both halves, `opened` ticks into their swing. Light shows through those that `rattle`.
fn shutters(frame: &mut Frame, rect: Rect, opened: u16, rattle: i32) {
    let half = rect.w / 2;
    let is_open = opened == SHUTTERS_MOVE;
    let width = if is_open { 7 } else { half - half * i32::from(opened / 2) / 2 - rattle.abs() };
    let inward = if is_open { -width - 1 } else { 0 };
    if rattle != 0 {
        frame.fill(Rect::around(rect.center(), 2, rect.h), LEMON);
    }
    let left = SPRITES.get("shutter").resized(width, rect.h);
    left.draw(frame, (rect.x + inward, rect.y + rattle));
    left.mirrored().draw(frame, (rect.right() - width - inward, rect.y - rattle));
}

fn muzzle(feet: Point) -> Point {
    feet + (10, -22)
}

/// A player's sight and the dots that lead to it, while they can fire.
fn sight(frame: &mut Frame, player: &Player, gunner: &Gunner, feet: Point, at: Point) {
    let ramp = Ramp::of(player.hue);
    if gunner.stance == Stance::Ready {
        for dot in shapes::points_between(muzzle(feet), at).step_by(7).skip(1) {
            frame.fill(Rect::around(dot + (0, 1), 2, 2), ramp.dark);
            frame.fill(Rect::around(dot, 2, 2), ramp.light);
        }
        SPRITES.get("sight").draw_tinted(frame, at - (8, 13), ramp);
    }
    ui::emblem(frame, at - (4, 4), player);
}

fn player(frame: &mut Frame, scene: &Scene, seat: Seat, gunner: &Gunner, feet: Point) {
    let player = scene.player(seat);
    let age = Ticks(gunner.age.into());
    let (facing, action, squash) = match gunner.stance {
        _ if scene.moment() == Moment::Countdown => (Direction::Down, Action::Standing, 0),
        Stance::Ready => (Direction::Up, Action::Standing, 0),
        Stance::Squirting { .. } => {
            (Direction::Up, Action::Straining, ease_out(5, 0, age, Ticks(10)))
        }
        Stance::Paid { .. } => (Direction::Down, Action::Holding, 0),
        Stance::Dripping(Mishap::TooSoon) if gunner.age < FOUNTAIN => {
            (Direction::Down, Action::Jumping, -2)
        }
        Stance::Dripping(_) => (Direction::Down, Action::Glum, ease_out(8, 1, age, Ticks(40))),
    };
    let is_first = matches!(gunner.stance, Stance::Paid { first: true, .. });
    let lift = if is_first { wave(age, 36, 7).abs() } else { 0 };
    let figure = ui::Figure::of(player).facing(facing).doing(action).squashed(squash);
    figure.lifted(lift).draw(frame, feet, scene.age());
    SPRITES.get("hat").draw(frame, feet - (10, ui::Figure::HEIGHT + 8 + lift - squash));
    let pistol = SPRITES.get(if player.handicap > 0 { "big_pistol" } else { "pistol" });
    let ramp = Ramp::of(player.hue);
    match gunner.stance {
        Stance::Dripping(_) => {
            pistol.turned().draw_tinted(frame, feet + (9, -8), ramp);
            refill(frame, feet + (0, 5), gunner.age);
        }
        _ => pistol.draw_tinted(frame, muzzle(feet) + (-3, squash - lift), ramp),
    }
    if matches!(gunner.stance, Stance::Paid { .. }) && scene.moment() == Moment::Play {
        let seconds = decimal(f64::from(gunner.reaction) / f64::from(Ticks::SECOND.0), 2);
        let style = Text::new(if is_first { LEMON } else { CREAM }).outlined().centered();
        style.draw(frame, feet + (0, 6), &tr!("games-seconds", seconds));
    }
}

/// The bar that shows when a dripping player can fire again.
fn refill(frame: &mut Frame, middle: Point, age: u8) {
    let track = Rect::around(middle, 22, 3);
    shapes::rounded(frame, track.inset(-1), 1, INK);
    frame.fill(track, UMBER);
    frame.fill(Rect { w: track.w * i32::from(age) / i32::from(DRIPPING), ..track }, SKY);
}

fn water(frame: &mut Frame, gunner: &Gunner, feet: Point) {
    let target = layout::window(gunner.target).center();
    let head = feet - (0, ui::Figure::HEIGHT + 4);
    match gunner.stance {
        Stance::Ready => {}
        Stance::Squirting { flight } => {
            jet(frame, muzzle(feet), layout::window(gunner.aim).center(), 10, gunner.age, flight);
        }
        Stance::Dripping(Mishap::TooSoon) if gunner.age < FOUNTAIN => {
            jet(frame, muzzle(feet), head, 34, gunner.age, FOUNTAIN);
        }
        Stance::Dripping(Mishap::TooSoon) => {
            splash(frame, head, gunner.age - FOUNTAIN);
            for drop in 0..5 {
                let fallen = (i32::from(gunner.age) + scatter(drop, 20)) % 20;
                let at = head + (5 * drop as i32 - 10, fallen + 2);
                frame.fill(Rect::around(at, 1, 3), if drop % 2 == 0 { BLUE } else { ICE });
            }
        }
        Stance::Dripping(_) => splash(frame, target, gunner.age),
        Stance::Paid { coins, .. } => {
            splash(frame, target, gunner.age);
            let ages = (0..coins).filter_map(|coin| gunner.age.checked_sub(coin.saturating_mul(4)));
            for age in ages.filter(|&age| age < COIN_FLIGHT) {
                let at = arc(target, head, 36, Ticks(age.into()), Ticks(COIN_FLIGHT.into()));
                SPRITES.get("coin").draw(frame, at - (4, 4));
            }
        }
    }
}

/// A string of drops, whose first is `age` ticks into its `flight`.
fn jet(frame: &mut Frame, from: Point, to: Point, height: i32, age: u8, flight: u8) {
    const DROPS_A_TICK: u32 = 3;
    let front = DROPS_A_TICK * (u32::from(age) + 1);
    let whole = Ticks(DROPS_A_TICK * u32::from(flight));
    for (color, grow) in [(BLUE, 1), (ICE, 0), (WHITE, -2)] {
        for behind in 0..front.min(18) {
            let at = arc(from, to, height, Ticks(front - behind), whole);
            shapes::disc(frame, at, 3 - behind as i32 / 5 + grow, color);
        }
    }
}

fn splash(frame: &mut Frame, middle: Point, age: u8) {
    if let Some(name) = ["splash0", "splash1", "splash2"].get(usize::from(age / 4)) {
        SPRITES.get(name).draw(frame, middle - (16, 16));
    }
}
