//! What the frame paints over a game: the lesson, the countdown and the result.

use super::Command;
use super::scene::{FIELD, Scene, free_place};
use super::strip::SPRITES;
use crate::cartridge::{
    Button, Control, Direction, Frame, Hint, Hue, Outcome, Point, Rect, Seat, Ticks,
};
use crate::flow::ResultCard;
use crate::language::{Message, tr};
use crate::ui::palette::{CLOUD, DUSK, INK, NIGHT, WHITE};
use crate::ui::{self, Ramp, Text, ease_out, shapes, wave};

/// How far the demonstration's picture moves up, to keep its middle clear of the bar.
pub const LIFT: i32 = 16;
const BAR: Rect = Rect::new(0, FIELD.bottom() - 34, Frame::WIDTH, 34);
const PAD: Point = Point::new(5, BAR.y - 6);
/// The middles of the pad's cross and button, from its corner.
const CROSS: Point = Point::new(20, 18);
const BUTTON: Point = Point::new(56, 18);
const CAPTION: Rect = Rect::new(88, BAR.y + 4, 228, 28);
/// Where the numbers of the countdown stand.
const COUNT_AT: Point = Point::new(Frame::WIDTH / 2, FIELD.y + 20);

/// A large pad that does what the first seat does, and the same in a bubble over its `head`.
pub fn lesson(
    frame: &mut Frame,
    scene: &Scene,
    controls: &[Hint],
    command: Command,
    head: Option<Point>,
) {
    let ramp = Ramp::of(scene.player(Seat::ONE).hue);
    let has_button = controls.iter().any(|hint| hint.control == Control::Button(Button::A));
    let has_cross = controls.iter().any(|hint| !matches!(hint.control, Control::Button(_)));
    let is_acting = command != Command::default();
    if let Some(head) = head.filter(|&head| is_acting && Frame::STAGE.contains(head)) {
        bubble(frame, head - (0, LIFT), command, ramp);
    }
    frame.fill(BAR, NIGHT);
    frame.fill(Rect { h: 1, ..BAR }, INK);
    frame.fill(Rect { h: 1, ..BAR }.moved((0, 1)), ramp.mid);
    frame.fill(Rect { h: 1, ..BAR }.moved((0, 2)), DUSK);
    frame.note_panel(BAR);
    SPRITES.get("pad").draw_tinted(frame, PAD, ramp);
    if has_cross {
        SPRITES.get("cross").draw(frame, PAD + CROSS - (12, 12));
        for direction in Direction::ALL.into_iter().filter(|&it| command.steers(it)) {
            arrow(frame, "lit", PAD + CROSS + direction.offset() * 8, direction);
        }
    }
    if has_button {
        let name = if command.held { "button_down" } else { "button_up" };
        let at = PAD + if has_cross { BUTTON } else { Point::new(38, BUTTON.y) };
        if command.held {
            shapes::ring(frame, at, 13, 2, WHITE);
        }
        SPRITES.get(name).draw(frame, at - (9, 9));
    }
}

/// The game's title and its goal, for those who read.
pub fn caption(frame: &mut Frame, title: &Message, goal: &Message) {
    let title = title.words();
    Text::new(Ramp::GOLD.mid).fitted(CAPTION.w, &title).draw(frame, CAPTION.corner(), &title);
    let goal = goal.words();
    let plain = Text::new(CLOUD);
    let style = if plain.wrap(&goal, CAPTION.w).len() > 2 { plain.narrow() } else { plain };
    for (row, line) in (1..).zip(style.wrap(&goal, CAPTION.w)) {
        style.draw(frame, CAPTION.corner() + (0, 10 * row), &line);
    }
}

fn bubble(frame: &mut Frame, head: Point, command: Command, ramp: Ramp) {
    let sprite = SPRITES.get("bubble");
    let corner = head - (sprite.bounds().w / 2, sprite.bounds().h + 1);
    let middle = corner + (8, 7);
    frame.clipped(FIELD, |frame| {
        sprite.draw_tinted(frame, corner, ramp);
        if command.held {
            SPRITES.get("button_small").draw(frame, middle - (4, 4));
        } else if let Some(way) = Direction::ALL.into_iter().find(|&way| command.steers(way)) {
            arrow(frame, "arrow", middle, way);
        }
    });
}

/// A sprite that points up, turned to `direction`.
fn arrow(frame: &mut Frame, name: &str, middle: Point, direction: Direction) {
    let turns = match direction {
        Direction::Up => 0,
        Direction::Right => 1,
        Direction::Down => 2,
        Direction::Left => 3,
    };
    let sprite = (0..turns).fold(SPRITES.get(name).clone(), |sprite, _| sprite.turned());
    sprite.draw(frame, middle - sprite.bounds().center());
}

/// What a sign shows. A cup shuffles the seats, so their numbers mean nothing to its players.
#[derive(Clone, Copy)]
pub enum Mark {
    Number,
    Emblem,
}

/// A sign over each person's mascot, so that they find themselves.
pub fn signs(
    frame: &mut Frame,
    scene: &Scene,
    mark: Mark,
    heads: impl Iterator<Item = (Seat, Point)>,
) {
    let mut taken = vec![Rect::around(COUNT_AT, 110, 40)];
    for (seat, head) in heads.filter(|(seat, _)| scene.player(*seat).skill().is_none()) {
        let ramp = Ramp::of(scene.player(seat).hue);
        let text = tr!("games-seat", seat = seat.number());
        let style = Text::new(ramp.ink());
        let foot = head - (0, 7 + wave(scene.age(), 30, 2));
        if let Some(place) = free_place(foot, style, &text, &taken) {
            let sign = place.inset(-1);
            SPRITES.get("pointer").draw_tinted(frame, (sign.center().x - 4, sign.bottom()), ramp);
            ui::plate(frame, Rect { h: sign.h + 1, ..sign }, ramp);
            match mark {
                Mark::Number => {
                    style.draw(frame, place.corner() + (2, 2), &text);
                }
                Mark::Emblem => {
                    shapes::rounded(frame, sign.inset(1), 1, INK);
                    ui::emblem(frame, sign.center() - (4, 4), scene.player(seat));
                }
            }
            taken.push(sign);
        }
    }
}

/// One number of the countdown, `age` after it came.
pub fn count(frame: &mut Frame, number: u32, age: Ticks) {
    let ramp = Ramp::of([Hue::Green, Hue::Gold, Hue::Red][(number as usize + 2) % 3]);
    let radius = ease_out(20, 15, age, Ticks(10));
    shapes::disc(frame, COUNT_AT, radius + 1, INK);
    shapes::disc(frame, COUNT_AT, radius, ramp.light);
    shapes::disc(frame, COUNT_AT + (0, 1), radius - 1, ramp.dark);
    shapes::disc(frame, COUNT_AT, radius - 2, ramp.mid);
    Text::title(Ramp::PALE).draw_in(frame, Rect::around(COUNT_AT, 30, 30), &number.to_string());
}

pub fn go(frame: &mut Frame, age: Ticks) {
    let text = tr!("quick-go");
    let style = Text::title(Ramp::PALE);
    let swell = ease_out(10, 0, age, Ticks(10));
    let sign = Rect::around(COUNT_AT, style.width(&text) + 20 + 2 * swell, 26 + swell);
    ui::plate(frame, sign, Ramp::of(Hue::Green));
    style.draw_in(frame, Rect { h: sign.h - 2, ..sign }, &text);
}

/// The result card, over the players on their podium.
pub fn result(
    frame: &mut Frame,
    scene: &Scene,
    card: ResultCard,
    outcome: &Outcome,
    scores: &[i32],
    age: Ticks,
) {
    let context = scene.context();
    frame.blend(FIELD, INK, ease_out(0, 110, age, Ticks(12)) as u8);
    let left = Frame::WIDTH / 2 - 20 * scores.len() as i32;
    for (seat, &place) in scene.seats().zip(&outcome.places) {
        let height = ease_out(0, 50 - 8 * i32::from(place), age, Ticks(20));
        let x = left + 40 * seat.index() as i32;
        let step = Rect::new(x, FIELD.bottom() - height, 40, height + 3);
        podium_step(frame, step, place, scene.has_won(seat));
        let pose = if scene.has_won(seat) { ui::Pose::Cheering } else { ui::Pose::Waiting };
        ui::mascot(frame, Point::new(x + 20, step.y + 1), scene.player(seat), pose, scene.age());
    }
    card.standings(context, &outcome.places, |seat| vec![scores[seat.index()].to_string()]).draw(
        frame,
        context,
        Rect::new(8, FIELD.y + 2, Frame::WIDTH - 16, 112),
        age,
    );
}

/// A block that shows its place once it has risen.
fn podium_step(frame: &mut Frame, step: Rect, place: u8, has_won: bool) {
    let ramp = if has_won { Ramp::GOLD } else { Ramp::GREY };
    ui::plate(frame, step, ramp);
    frame.fill(Rect::new(step.x + 2, step.y + 1, step.w - 4, 3), ramp.light);
    frame.fill(Rect::new(step.x + 1, step.y + 4, step.w - 2, 1), ramp.dark);
    frame.fill(Rect::new(step.right() - 4, step.y + 5, 3, step.h), ramp.dark);
    if step.h > 20 {
        let face = Rect::new(step.x, step.y + 5, step.w, 13);
        let style = if has_won { Text::title(Ramp::PALE) } else { Text::new(CLOUD).shadowed() };
        style.draw_in(frame, face.moved((0, 3 * i32::from(has_won))), &place.to_string());
    }
}
