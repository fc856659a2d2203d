//! Everything that Tanks draws.

mod action;
mod board;
mod camp;
mod panels;
mod sights;
mod sprites;

use super::guide::Lesson;
use super::layout::{self, ARENA};
use super::play::Play;
use super::rules::{Battle, Ending, Tank};
use crate::cartridge::{Button, Context, Control, Frame, Outcome, Rect, Seat, Ticks};
use crate::ui::palette::{CLOUD, GOLD, STEEL};
use crate::ui::{self, Align, Ramp, Text};
pub use camp::{label_art, lobby};

/// How long the last explosion has the screen to itself.
const RESULT_DELAY: Ticks = Ticks(18);

pub fn play(frame: &mut Frame, context: &Context, play: &Play) {
    let (battle, show) = (play.show.seen(&play.battle), &play.show);
    frame.clipped(ARENA, |frame| {
        board::surroundings(frame, battle);
        frame.shifted(show.effects.tremor(context), |frame| {
            board::ground(frame, battle);
            sights::reach(frame, battle, play);
            board::scenery(frame, context, battle, show.age);
            action::tanks(frame, context, battle, show);
            sights::marks(frame, context, battle, play);
            action::gunfire(frame, context, battle, show);
        });
    });
    panels::draw(frame, context, battle, play);
    match (battle.ending, play.lesson) {
        (Some(ending), _) => result(frame, context, play, ending),
        (None, Some(now)) => lesson(frame, context, now, battle),
        (None, None) => {}
    }
}

/// The number that the tank of `seat` wears. A cup rotates the seats, so there a number would not
/// be the one that its player knows.
fn number(battle: &Battle, seat: Seat) -> Option<Seat> {
    (!battle.terms.is_brawl()).then_some(seat)
}

fn lesson(frame: &mut Frame, context: &Context, lesson: Lesson, battle: &Battle) {
    let inside = layout::LESSON.inset(6);
    ui::panel(frame, layout::LESSON);
    let glyph = context.glyph(battle.turn, lesson.control());
    let indent = ui::glyph(frame, (inside.x, inside.y + 3), glyph) + 6;
    let column = Rect { x: inside.x + indent, w: inside.w - indent, ..inside };
    Text::new(CLOUD).paragraph(frame, column, lesson.advice());
    Text::new(GOLD).outlined().draw(frame, ARENA.corner() + (8, 9), "Training ground");
    if battle.aim.is_none() {
        offer(frame, context, layout::LEAVE_LESSON, Button::L.into(), "Leave");
    }
}

/// A button for the mouse that also shows the control which presses it.
fn offer(frame: &mut Frame, context: &Context, rect: Rect, control: Control, text: &str) {
    let (glyph, style) = (context.glyph(Seat::ONE, control), Text::new(CLOUD));
    let width = ui::glyph_width(glyph) + 5 + style.width(text);
    let corner = Rect::around(rect.center(), width, 13).corner();
    ui::plate(frame, rect, Ramp::DARK);
    let indent = ui::glyph(frame, corner, glyph) + 5;
    style.draw(frame, corner + (indent, 2), text);
}

fn result(frame: &mut Frame, context: &Context, play: &Play, ending: Ending) {
    let Some(age) = play.show.turn_age.0.checked_sub(RESULT_DELAY.0).map(Ticks) else { return };
    let battle = &play.battle;
    let name = |seat: Seat| &context.player(seat).name;
    let title = match battle.winners()[..] {
        _ if play.lesson.is_some() => "Training complete!".into(),
        [] => "A draw".into(),
        [seat] => format!("{} wins!", name(seat)),
        [seat, ..] => format!("Team {} wins!", team_letter(battle.terms.side(seat))),
    };
    let detail = match (&battle.winners()[..], ending) {
        ([one, other], Ending::Destruction) => format!("{} and {}", name(*one), name(*other)),
        (_, Ending::Destruction) => format!("The last tank standing, in round {}", battle.round),
        ([], Ending::Time) => "Time is up, with health and damage level".into(),
        (_, Ending::Time) if battle.is_won_on_health() => "Time is up: the most health wins".into(),
        (_, Ending::Time) => "Time is up: the most damage dealt wins".into(),
    };
    let ramp = battle.winner().map_or(Ramp::PALE, |seat| Ramp::of(context.player(seat).hue));
    // Matches end near the middle, which stays in view between the ribbon and the table.
    ui::banner(frame, 52, &title, &detail, ramp, age);
    if play.lesson.is_none() {
        standings(frame, context, battle, age);
    }
    if battle.winner().is_some() {
        ui::confetti(frame, context, age);
    }
}

/// The table of places, which rises from the bottom edge.
fn standings(frame: &mut Frame, context: &Context, battle: &Battle, age: Ticks) {
    let places = Outcome::ranked(0, &battle.standings()).places;
    let mut ranking: Vec<(u8, &Tank)> = places.into_iter().zip(&battle.tanks).collect();
    ranking.sort_by_key(|&(place, _)| place);
    let height = 21 + Text::LINE * ranking.len() as i32;
    let top = ui::ease_out(ARENA.bottom(), ARENA.bottom() - height - 3, age, Ticks(14));
    let figure = Text::new(CLOUD).aligned(Align::Right);
    ui::panel(frame, Rect::new(70, top, 180, height));
    for (x, heading) in [(194, "Health"), (242, "Damage")] {
        Text::new(STEEL).aligned(Align::Right).draw(frame, (x, top + 6), heading);
    }
    for (row, (place, tank)) in (1..).zip(ranking) {
        let y = top + 6 + Text::LINE * row;
        figure.draw(frame, (86, y), &format!("{place}."));
        ui::name_tag(frame, (91, y - 1), context.player(tank.seat));
        figure.draw(frame, (194, y), &tank.health.to_string());
        figure.draw(frame, (242, y), &tank.dealt.to_string());
    }
}

fn team_letter(side: usize) -> char {
    if side == 0 { 'A' } else { 'B' }
}
