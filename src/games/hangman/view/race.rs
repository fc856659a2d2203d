//! The screen of the race.

use super::super::layout::PARTY_RESULT_ROOM;
use super::super::race::{RACE_END, RACE_MISSES, RACE_TIME, Race};
use super::super::setup::Setup;
use super::super::theme::Theme;
use super::figure::Figure;
use super::notes::{self, NOTES};
use super::{desk, result, scene, tiles, top_bar};
use crate::cartridge::{Context, Frame, Hue, Point, Rect, Seat, Ticks};
use crate::flow;
use crate::ui::{self, Pose, Ramp, Text};

const CLOCK: Rect = Rect::new(260, 186, 56, 38);
/// Where the first player stands in the meadow, and how far it is to the next.
const FIRST_FEET: Point = Point::new(168, 123);
const MASCOT_PITCH: i32 = 40;

pub fn draw(frame: &mut Frame, race: &Race, setup: &Setup, context: &Context) {
    let puzzle = &race.puzzle;
    scene::draw(frame, setup.theme.unwrap_or(Theme::at(race.time)), race.clock);
    Figure { puzzle, max_misses: RACE_MISSES, since_miss: race.since_miss, age: race.clock }
        .draw(frame, setup, context);
    top_bar::scores(frame, context, &race.points(), None);
    notes::on_the_word(frame, NOTES, puzzle, RACE_MISSES, 0);
    tiles::board(frame);
    tiles::word(frame, puzzle, race.since_move);
    let keyboard = race.keyboard(setup);
    desk::letters(frame, &keyboard, Some(puzzle), None);
    clock(frame, race.clock);
    frame.clipped(Frame::STAGE, |frame| {
        for (seat, racer) in Seat::ALL.into_iter().zip(&race.racers) {
            let pose = match (racer.rest, racer.cheer) {
                (Ticks::ZERO, Ticks::ZERO) => Pose::Waiting,
                (Ticks::ZERO, _) => Pose::Cheering,
                _ => Pose::Glum,
            };
            let feet = FIRST_FEET + (MASCOT_PITCH * seat.index() as i32, 0);
            ui::mascot(frame, feet, context.player(seat), pose, race.clock);
            flow::handicap_stars(frame, feet + (-9, 1), context.player(seat));
            if let Some(&key) = keyboard.grid.keys().get(racer.cursor) {
                flow::racing_cursor(frame, key, context, seat, racer.rest);
            }
        }
        race.effects.draw(frame);
    });
    if race.is_over() {
        let age = Ticks(race.clock.0 - RACE_END.0);
        result::of_party(&race.points(), context).draw(frame, context, PARTY_RESULT_ROOM, age);
    }
}

fn clock(frame: &mut Frame, clock: Ticks) {
    let left = Ticks((RACE_TIME.0 + Ticks::SECOND.0 - 1).saturating_sub(clock.0));
    let ramp = if flow::is_nearly_up(clock, RACE_TIME) { Ramp::of(Hue::Red) } else { Ramp::PALE };
    Text::title(ramp).draw_in(frame, CLOCK, &left.to_string());
}
