//! The picture of a match.

use super::plates;
use super::rules::Snowball;
use super::scenery::{self, SPRITES};
use super::series::{ARRIVAL, Series, Stage};
use super::skater::{Doing, SPLASH, Skater, WIND_UP};
use super::vector::{PIXEL, in_pixels, length, sized};
use crate::cartridge::{Direction, Frame, Point, Rect, Seat, Ticks};
use crate::flow::quick::{Moment, Scene};
use crate::ui::palette::{INK, NAVY, SKY, WHITE};
use crate::ui::{Action, Figure, Ramp, shapes, wave};

const MIDDLE: Point = Point::new(Frame::WIDTH / 2, 140);
/// How much of a swimmer is under water, and how high a snowball flies, in pixels.
const DRAUGHT: i32 = 6;
const SNOWBALL_HEIGHT: i32 = 9;
/// The ticks of a fall before the splash.
const TUMBLE: i32 = 9;
/// Above this speed they walk, and above this one they reel from a fresh blow.
const WALKING: i32 = PIXEL / 4;
const STRUCK: i32 = 2 * PIXEL + PIXEL / 5;

pub fn on_screen(at: Point) -> Point {
    MIDDLE + in_pixels(at)
}

pub fn draw(frame: &mut Frame, scene: &Scene, series: &Series) {
    let bout = series.bout();
    let is_splashing = bout.skaters().any(|(_, it)| matches!(it.doing, Doing::Sinking(_)));
    scenery::draw(frame, scene.age(), is_splashing);
    let arriving = if let Stage::Arriving(left) = series.stage() { left.min(ARRIVAL) } else { 0 };
    let submerged = arriving.saturating_sub(ARRIVAL / 2).saturating_mul(14);
    plates::draw(frame, MIDDLE, bout.ice(), submerged, scene.age());
    if scene.moment() == Moment::Result {
        return;
    }
    let mut skaters: Vec<_> = bout.skaters().collect();
    skaters.sort_by_key(|(_, skater)| skater.at.y);
    for (seat, skater) in skaters {
        let figure = Figure::of(scene.player(seat)).facing(facing(skater.aim));
        let feet = on_screen(skater.at);
        match (skater.doing, series.stage()) {
            (Doing::Sinking(left), _) => sinking(frame, scene, figure, feet, left),
            (Doing::Swimming(reload), _) => swimmer(frame, scene, seat, skater, reload == 0),
            (_, Stage::Arriving(_)) => {
                landing(figure, arriving.into()).draw(frame, feet, scene.age())
            }
            (_, Stage::Pushing) => {
                tracks(frame, skater, Ramp::of(scene.player(seat).hue));
                posed(figure, skater, scene).draw(frame, feet, scene.age());
                alarm(frame, skater, scene.age());
            }
            (_, Stage::Decided(_) | Stage::Over) => {
                figure.facing(Direction::Down).doing(Action::Cheering).draw(
                    frame,
                    feet,
                    scene.age(),
                );
                SPRITES.get("crown").draw(frame, feet - (5, 30 + wave(scene.age(), 36, 3).abs()));
            }
        }
    }
    for ball in bout.snowballs() {
        snowball(frame, ball, Ramp::of(scene.player(ball.thrower).hue));
    }
}

fn facing(aim: Point) -> Direction {
    match (2 * aim.x.abs() > aim.y.abs(), aim.x < 0, aim.y < 0) {
        (true, true, _) => Direction::Left,
        (true, false, _) => Direction::Right,
        (false, _, true) => Direction::Up,
        (false, _, false) => Direction::Down,
    }
}

/// It drops from the sky, and gives at the knees for the last ticks.
fn landing(figure: Figure, ticks_left: i32) -> Figure {
    match ticks_left - 8 {
        falling @ 1.. => figure.doing(Action::Jumping).squashed(-3).lifted(falling * 5),
        _ => figure.squashed(ticks_left * 3 / 4),
    }
}

fn posed<'a>(figure: Figure<'a>, skater: &Skater, scene: &Scene) -> Figure<'a> {
    let speed = length(skater.speed);
    match skater.doing {
        Doing::WindingUp(left) => figure
            .doing(Action::Straining)
            .squashed(2 + i32::from(WIND_UP.saturating_sub(left)) / 3),
        Doing::Charging(_) => figure.doing(Action::Straining).squashed(-3).lifted(2),
        Doing::Recovering(left) => figure.squashed(i32::from(left) / 8),
        Doing::Reeling(_) => figure
            .facing(Direction::Down)
            .doing(Action::Stunned)
            .squashed(speed * 2 / PIXEL)
            .flashing(speed > STRUCK && !scene.calm()),
        _ if skater.teetering > 0 => {
            let flap = if scene.age().phase(4, 2) == 0 { Action::Jumping } else { Action::Holding };
            figure.doing(flap).squashed(-2)
        }
        _ if speed > WALKING => figure.doing(Action::Walking),
        _ => figure,
    }
}

/// Dots that show where a charge will go, its streak, and the scratches of a slide.
fn tracks(frame: &mut Frame, skater: &Skater, ramp: Ramp) {
    let along = |pixels: i32| on_screen(skater.at + sized(skater.aim, pixels * PIXEL));
    match skater.doing {
        Doing::WindingUp(left) => {
            for dot in 0..=i32::from(WIND_UP.saturating_sub(left)) / 3 {
                shapes::disc(frame, along(13 + 7 * dot) - (0, 2), 2, ramp.dark);
                shapes::disc(frame, along(13 + 7 * dot) - (0, 2), 1, ramp.mid);
            }
        }
        Doing::Charging(_) => {
            for (back, radius, color) in
                [(19, 2, ramp.light), (14, 4, ramp.light), (7, 6, ramp.mid)]
            {
                shapes::disc(frame, along(-back) - (0, 9), radius, color);
            }
        }
        _ => {
            let feet = on_screen(skater.at);
            let tail = on_screen(skater.at - skater.speed * 9);
            for foot in [(-3, -1), (3, -2)] {
                shapes::line(frame, feet + foot, tail + foot, SKY);
            }
        }
    }
}

/// The mark of a blow, or the sweat of somebody on the brink.
fn alarm(frame: &mut Frame, skater: &Skater, age: Ticks) {
    let feet = on_screen(skater.at);
    if matches!(skater.doing, Doing::Reeling(_)) && length(skater.speed) > STRUCK {
        SPRITES.get("impact").draw(frame, feet - sized(skater.speed, 9) - (6, 15));
    } else if skater.teetering > 0 {
        SPRITES.get("sweat").draw(frame, feet - (12, 25 + age.phase(5, 2) as i32));
    }
}

fn sinking(frame: &mut Frame, scene: &Scene, figure: Figure, feet: Point, left: u8) {
    let age = i32::from(SPLASH.saturating_sub(left));
    let figure = figure.facing(Direction::Down).doing(Action::Stunned).without_shadow();
    let height = if age < TUMBLE { age * (TUMBLE - age) / 2 } else { 3 * (TUMBLE - age) };
    above_water(frame, feet, |frame| figure.lifted(height).draw(frame, feet, scene.age()));
    if age >= TUMBLE {
        let name = ["splash0", "splash1", "splash1", "splash2", "splash3", "wake"];
        let splash = SPRITES.get(name[((age - TUMBLE) as usize / 6).min(name.len() - 1)]);
        splash.draw(frame, feet - (splash.bounds().w / 2, splash.bounds().h - 4));
    }
}

fn swimmer(frame: &mut Frame, scene: &Scene, seat: Seat, skater: &Skater, has_snowball: bool) {
    let player = scene.player(seat);
    let waterline =
        on_screen(skater.at) + (0, wave(Ticks(scene.age().0 + 20 * seat.index() as u32), 70, 1));
    let action = if has_snowball { Action::Holding } else { Action::Jumping };
    let figure = Figure::of(player).facing(facing(skater.aim)).doing(action).without_shadow();
    SPRITES.get("wake").draw(frame, waterline - (11, -1));
    above_water(frame, waterline, |frame| {
        figure.draw(frame, waterline + (0, DRAUGHT - 2), scene.age())
    });
    SPRITES.get("ring").draw_tinted(frame, waterline - (10, 5), Ramp::of(player.hue));
    if has_snowball {
        SPRITES.get("snowball").draw(frame, waterline - (3, Figure::HEIGHT + 2));
    }
}

fn above_water(frame: &mut Frame, waterline: Point, draw: impl FnOnce(&mut Frame)) {
    frame.clipped(Rect::new(waterline.x - 20, waterline.y - 50, 40, 50), draw);
}

fn snowball(frame: &mut Frame, ball: &Snowball, ramp: Ramp) {
    let ground = on_screen(ball.at);
    frame.blend(Rect::around(ground, 5, 2), INK.mix(NAVY, 128), 80);
    for (back, color) in [(4, ramp.mid), (3, ramp.light), (2, WHITE)] {
        let at = on_screen(ball.at - ball.speed * back) - (0, SNOWBALL_HEIGHT);
        frame.fill(Rect::around(at, 6 - back, 6 - back), color);
    }
    SPRITES.get("snowball").draw(frame, ground - (3, SNOWBALL_HEIGHT + 3));
}
