//! The strip above the scene.

use super::super::game::Game;
use super::super::state::CROW;
use super::gallows;
use crate::cartridge::{Context, Frame, Rect, Seat};
use crate::language::{player_name, tr};
use crate::ui::palette::{DUSK, GOLD, INK, MIST, SLATE, WHITE};
use crate::ui::{self, Align, Ramp, Text, shapes};

const TOP_BAR: Rect = Rect::new(0, 0, Frame::WIDTH, 13);
/// What the stars of a match take from the scene.
pub const STARS_HEIGHT: i32 = 9;

/// Everyone's points, or for one player the list and the words solved.
pub fn draw(frame: &mut Frame, game: &Game, context: &Context) {
    let state = game.state();
    if game.setup().players > 1 {
        let on_turn = (!game.has_ended()).then(|| state.contest.turn());
        // In a match, only the points for this word decide anything.
        let is_match = state.tally.is_some();
        let points =
            if is_match { state.contest.points_for_the_word() } else { state.contest.totals() };
        return scores(frame, context, &points, on_turn);
    }
    let list = &game.setup().list;
    let right = |color| Text::new(color).aligned(Align::Right);
    frame.blend(TOP_BAR, INK, 200);
    let solved = match state.finished {
        0 => tr!("hangman-first-word"),
        finished => tr!("hangman-solved-count", solved = state.solved, finished),
    };
    let used = right(GOLD).draw(frame, (TOP_BAR.w - 4, 3), &solved);
    let used = used + right(MIST).draw(frame, (TOP_BAR.w - used - 14, 3), &list.summary().words());
    let name = if state.day.is_some() { tr!("hangman-daily") } else { list.name().words() };
    Text::new(WHITE).at_most(TOP_BAR.w - used - 26).draw(frame, (4, 3), &name);
}

/// In a match, a tab below the bar for each side, with a star for each word that it has won.
pub fn stars(frame: &mut Frame, game: &Game, context: &Context) {
    let (Some(best_of), Some(tally)) = (game.setup().best_of, &game.state().tally) else { return };
    for side in Seat::first(tally.players()) {
        let tag = tag_of(side, tally.players());
        let width = best_of.stars_width() + 3;
        let tab = Rect::new(tag.x + 2, tag.bottom() - 1, width, STARS_HEIGHT + 2);
        shapes::rounded(frame, tab, 1, INK);
        best_of.draw_stars(frame, tab.corner() + (2, 2), tally.wins(side));
        match (game.setup().players, side) {
            (1, CROW) => gallows::crow(frame, (tab.right() + 1, tab.y + 1), game.state().age),
            (1, _) => ui::emblem(frame, (tab.right() + 1, tab.y + 2), context.player(side)),
            _ => {}
        }
    }
}

/// A tag for each player, with their `points`.
pub fn scores(frame: &mut Frame, context: &Context, points: &[u16], on_turn: Option<Seat>) {
    for (seat, total) in Seat::ALL.into_iter().zip(points) {
        let tag = tag_of(seat, points.len());
        let player = context.player(seat);
        let is_on_turn = on_turn == Some(seat);
        frame.fill(tag, if is_on_turn { DUSK } else { INK });
        shapes::outline(frame, tag, if is_on_turn { WHITE } else { SLATE });
        let figures = Text::new(WHITE).aligned(Align::Right);
        let used = figures.draw(frame, (tag.right() - 2, 3), &total.to_string());
        ui::emblem(frame, (tag.x + 2, 2), player);
        let name = player_name(&player.name).words();
        let style = Text::new(Ramp::of(player.hue).light).fitted(tag.w - used - 15, &name);
        style.draw(frame, (tag.x + 12, 3), &name);
    }
}

fn tag_of(seat: Seat, players: usize) -> Rect {
    let width = (TOP_BAR.w / players as i32).min(TOP_BAR.w / 3);
    let left = (TOP_BAR.w - width * players as i32) / 2;
    Rect { x: left + width * seat.index() as i32, w: width - 1, ..TOP_BAR }
}
