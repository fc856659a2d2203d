//! Who plays, and how each is doing.

use super::scene::Scene;
use super::sprites::PATH;
use crate::cartridge::{Frame, Hue, Point, Rect, Seat, Ticks};
use crate::flow;
use crate::games::minesweeper::layout::{ROSTER_ROW, TITLE_HEIGHT};
use crate::games::minesweeper::rules::{MOVE_LIMIT, Mode};
use crate::language::{msg, player_name};
use crate::ui::{self, Align, Ramp, Text, shapes};

/// The players, in a window of their own or else beside a maximised board.
pub fn draw(frame: &mut Frame, scene: &Scene) {
    let rules = &scene.setup.rules;
    let layout = &scene.setup.layout;
    let mut rows = layout.roster;
    let mut pitch = 18;
    if !layout.is_maximised() {
        let (title, goal) = match rules.mode {
            Mode::Rush => (msg!("minesweeper-rush"), msg!("minesweeper-rush-aim")),
            _ if rules.is_hunt() => (msg!("minesweeper-hunt"), msg!("minesweeper-hunt-goal")),
            _ if rules.lives > 1 => (msg!("minesweeper-together"), msg!("minesweeper-lives-goal")),
            _ => (msg!("minesweeper-together"), msg!("minesweeper-together-goal")),
        };
        rows = layout.roster.inset(3).moved((0, TITLE_HEIGHT - 2));
        pitch = ROSTER_ROW;
        if scene.game.round.is_over() {
            scene.window(frame, layout.roster_without_goal(rules), &title);
        } else {
            let mut below =
                Rect::new(rows.x + 3, rows.y + pitch * rules.players as i32 + 3, rows.w - 4, 44);
            scene.window(frame, layout.roster, &title);
            if rules.lives > 1 {
                lives(frame, scene, below.corner() + (17, 0));
                below = Rect { y: below.y + 13, h: below.h - 11, ..below };
            }
            let goal = goal.words();
            let style = Text::new(scene.skin.colors().faint).fitted_into(below, &goal);
            style.paragraph(frame, below, &goal);
        }
    } else if rules.lives > 1 {
        lives(frame, scene, layout.window.corner() + (258, 3));
    }
    for (row, seat) in (0..).zip(rules.seats()) {
        draw_player(frame, scene, Rect { h: pitch - 1, ..rows }.moved((0, row * pitch)), seat);
    }
}

/// A heart for each shared life, from `at` rightwards.
fn lives(frame: &mut Frame, scene: &Scene, at: Point) {
    let rules = &scene.setup.rules;
    for life in 0..rules.lives {
        let ramp =
            if life < scene.game.round.lives(rules) { Ramp::of(Hue::Red) } else { Ramp::GREY };
        PATH.get("heart").draw_tinted(frame, at + (14 * i32::from(life), 0), ramp);
    }
}

fn draw_player(frame: &mut Frame, scene: &Scene, rect: Rect, seat: Seat) {
    let round = &scene.game.round;
    let rules = &scene.setup.rules;
    let player = scene.context.player(seat);
    let ramp = Ramp::of(player.hue);
    let has_turn =
        rules.is_hunt() && round.may_move(rules, seat) && round.rest(seat) == Ticks::ZERO;
    let text = Text::new(if has_turn { ramp.ink() } else { scene.skin.colors().text });
    if has_turn {
        frame.fill(rect, ramp.mid);
    }
    scene.skin.well(frame, rect);
    if has_turn && rules.mode == Mode::Party {
        let left = MOVE_LIMIT.0.saturating_sub(round.thinking.0) as i32;
        let width = (rect.w - 2) * left / MOVE_LIMIT.0 as i32;
        frame.fill(Rect::new(rect.x + 1, rect.bottom() - 2, width, 2), ramp.ink());
    }
    let is_tall = rect.h > 20;
    ui::emblem(frame, rect.corner() + (2, 2), player);
    // A cup rotates the seats, so there a number would not be the one that its player knows.
    let is_numbered = rules.time_limit().is_none();
    if is_numbered {
        text.draw(frame, rect.corner() + (13, 3), &seat.to_string());
    }
    let name = player_name(&player.name).words();
    let indent = if is_numbered { 22 } else { 14 };
    text.fitted(rect.w - indent - if is_tall { 2 } else { 21 }, &name).draw(
        frame,
        rect.corner() + (indent, 3),
        &name,
    );
    let score = round.board.flags_of(seat).len();
    let (score, y) = match (is_tall, rules.is_hunt()) {
        (true, true) => (msg!("minesweeper-found", score), 12),
        (true, false) => (msg!("minesweeper-flagged", score), 12),
        (false, _) => (score.to_string().into(), 3),
    };
    text.aligned(Align::Right).draw(frame, (rect.right() - 3, rect.y + y), &score.words());
    if rules.mode == Mode::Rush {
        flow::handicap_stars(frame, rect.corner() + (2, 13), player);
        return;
    }
    for spare in 0..i32::from(round.spares(seat, player.handicap).min(3)) {
        let at = rect.corner() + (3 + spare * 5, 12);
        shapes::rounded(frame, Rect::new(at.x, at.y, 4, 4), 1, Ramp::of(Hue::Pink).mid);
    }
}
