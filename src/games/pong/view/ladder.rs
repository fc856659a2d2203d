//! The screen on which a rival or an arena is chosen.

use super::super::arcade::{Charm, Power};
use super::super::arena::Arena;
use super::super::court::Court;
use super::super::rival::Rival;
use super::arenas::{self, SPRITES};
use super::faces::{Mood, face};
use super::{powers, scenery, words};
use crate::cartridge::{Frame, Hue, Label, Player, Point, Progress, Rect, Ticks};
use crate::language::msg;
use crate::ui::palette::{CLOUD, GOLD, INK, MIST, NIGHT, WHITE};
use crate::ui::{self, Pose, Ramp, Text, shapes, wave};

const BACKDROP: Rect = Rect::new(0, 20, Frame::WIDTH, 208);
const CARD: Rect = Rect::new(6, 25, 308, 80);
const LEGEND: Rect = Rect::new(0, 203, Frame::WIDTH, 25);
/// The size of the lowest step, and how much higher each next one is.
const STEP: Rect = Rect::new(16, LEGEND.y - 21, 48, 22);
const RISE: i32 = 7;

/// Three stars around `center`, of which `earned` are lit.
fn stars(frame: &mut Frame, center: Point, earned: u8) {
    for star in 0..Progress::MOST_STARS {
        let sprite = SPRITES.get("rating");
        let at = center + ((i32::from(star) - 1) * (sprite.bounds().w + 1), 0);
        let ramp = if star < earned { Ramp::GOLD } else { Ramp::DARK };
        sprite.draw_tinted(frame, at - sprite.bounds().center(), ramp);
    }
}

/// The arena whose step is at `pixel`.
pub fn arena_at(pixel: Point) -> Option<Arena> {
    let column = |arena| Rect { y: CARD.bottom(), h: LEGEND.y - CARD.bottom(), ..step(arena) };
    Arena::ALL.into_iter().find(|&arena| column(arena).contains(pixel))
}

fn step(arena: Arena) -> Rect {
    let rung = arena as i32;
    Rect { h: STEP.h + RISE * rung, ..STEP }.moved((STEP.w * rung, -RISE * rung))
}

pub struct Ladder<'a> {
    pub chosen: Arena,
    pub court: Court,
    /// Who climbs it. Without one, people play each other and choose only an arena.
    pub climber: Option<&'a Player>,
    /// The time since the choice was made.
    pub age: Ticks,
}

impl Ladder<'_> {
    pub fn draw(&self, frame: &mut Frame) {
        arenas::floor(frame, self.chosen, BACKDROP, self.age);
        self.card(frame);
        for arena in Arena::ALL {
            match self.climber {
                Some(climber) => self.rival_step(frame, arena, &climber.progress),
                None => self.arena_tile(frame, arena),
            }
        }
        legend(frame);
    }

    fn card(&self, frame: &mut Frame) {
        ui::panel(frame, CARD);
        let (place, trick) = words::arena(self.chosen);
        let window = Rect::new(CARD.x + 6, CARD.y + 6, 108, 68);
        shapes::outline(frame, window.inset(-1), INK);
        arenas::miniature(frame, self.chosen, self.court, window, self.age);
        let column = Rect::new(window.right() + 8, CARD.y + 6, 180, 18);
        let lines = |y: i32| Rect { y: CARD.y + y, h: 2 * Text::LINE, ..column };
        let (title, first, second) = if let Some(climber) = self.climber {
            ui::mascot(frame, window.corner() + (20, 64), climber, Pose::Waiting, self.age);
            let rival = Rival::of(self.chosen);
            let at = window.corner() + (50, 13 + wave(self.age, 90, 1));
            frame.clipped(window, |frame| face(rival, Mood::Calm).enlarged(2).draw(frame, at));
            let (name, habit) = words::rival(rival);
            (name, habit, trick)
        } else {
            (place, trick, msg!("pong-powers-how"))
        };
        let title = title.words();
        Text::title(Ramp::GOLD).fitted(column.w, &title).draw(
            frame,
            column.corner() + (0, 2),
            &title,
        );
        for (color, y, words) in [(WHITE, 28, first.words()), (MIST, 53, second.words())] {
            Text::new(color).fitted_into(lines(y), &words).paragraph(frame, lines(y), &words);
        }
    }

    fn rival_step(&self, frame: &mut Frame, arena: Arena, progress: &Progress) {
        let rival = Rival::of(arena);
        let is_chosen = arena == self.chosen;
        let earned = progress.stars(rival.id());
        let step = step(arena);
        let top = Point::new(step.center().x, step.y);
        masonry(frame, step, if is_chosen { Ramp::of(Hue::Orange) } else { Ramp::GREY });
        stars(frame, top + (0, 10), earned);
        let (mood, hop) = match (is_chosen, earned) {
            (true, _) => (Mood::Glad, wave(self.age, 44, 4).abs()),
            (false, 0) => (Mood::Calm, 0),
            (false, _) => (Mood::Sad, 0),
        };
        face(rival, mood).draw(frame, top - (14, 27 + hop));
        if is_chosen {
            arrows(frame, Rect::around(top - (0, 13), 30, 7));
        }
    }

    fn arena_tile(&self, frame: &mut Frame, arena: Arena) {
        let is_chosen = arena == self.chosen;
        let hop = if is_chosen { ui::ease_out(0, 8, self.age, Ticks(8)) } else { 0 };
        let tile = Rect { y: 136 - hop, h: 48, ..step(arena) }.inset(1);
        ui::plate(frame, tile, if is_chosen { Ramp::GOLD } else { Ramp::GREY });
        let window = Rect { h: tile.h - 7, ..tile.inset(3) };
        frame.clipped(window, |frame| {
            arenas::miniature(frame, arena, self.court, window, Ticks::ZERO)
        });
        if is_chosen {
            arrows(frame, Rect::around((tile.center().x, tile.y - 8), 8, 7));
        }
    }
}

/// A step of bricks, with a smooth slab on top.
fn masonry(frame: &mut Frame, step: Rect, ramp: Ramp) {
    ui::plate(frame, step, ramp);
    frame.clipped(step.inset(1), |frame| {
        for (course, y) in (0..).zip((step.y + STEP.h - 2..step.bottom()).step_by(RISE as usize)) {
            for x in (step.x - course % 2 * 8..step.right()).step_by(16) {
                let brick = Rect::new(x, y, 16, RISE);
                frame.fill(brick, ramp.mid.mix(ramp.dark, 70));
                shapes::bevel(frame, brick, ramp.mid, ramp.dark);
            }
        }
    });
}

/// An arrow on either side of `between`.
fn arrows(frame: &mut Frame, between: Rect) {
    let style = Text::new(GOLD).outlined();
    style.draw(frame, between.corner() - (7, 0), "◀");
    style.draw(frame, (between.right() + 2, between.y), "▶");
}

fn legend(frame: &mut Frame) {
    frame.fill(LEGEND, NIGHT);
    frame.fill(Rect { h: 1, ..LEGEND }, INK);
    let room = LEGEND.w / Power::ALL.len() as i32;
    for (index, power) in (0..).zip(Power::ALL) {
        let at = Point::new(LEGEND.x + room * index, LEGEND.center().y);
        powers::tile(frame, power, at + (12, 0));
        let word = words::power(power).words();
        Text::new(CLOUD).fitted(room - 24, &word).draw(frame, at + (24, -3), &word);
    }
}

/// The picture of the mode.
pub fn cover(frame: &mut Frame) {
    arenas::floor(frame, Arena::Funfair, Label::ART, Ticks::ZERO);
    scenery::paddle(frame, Point::new(6, 26), 26, true, Ramp::of(Hue::Blue));
    face(Rival::Bull, Mood::Calm).draw(frame, (35, 18));
    powers::tile(frame, Power::Grow, Point::new(23, 11));
    let flight = |step: i32| Point::new(12 + step * 2, 42 - step);
    let trail = Vec::from_iter((0..9).map(flight));
    powers::ball(frame, flight(8), &trail, Charm::Fire, Ramp::GOLD, Ticks::ZERO);
}
