//! How far a board has come, and the card at its end.

use std::sync::Arc;

use super::scene::Scene;
use crate::cartridge::{Frame, Outcome, Rect};
use crate::flow::{ResultCard, Verdict};
use crate::language::tr;
use crate::ui::{Align, Text};

const PROGRESS_BLOCKS: i32 = 16;

/// How much of a large board is done, in blocks.
pub fn progress(frame: &mut Frame, scene: &Scene, rect: Rect) {
    let board = &scene.game.round.board;
    let colors = scene.skin.colors();
    let percent = 100 * board.open.len() / (board.field.area() - board.field.mines);
    let text = Text::new(colors.text);
    let bar = Rect::new(rect.x + 8, rect.y + 15, 83, 11);
    text.draw(frame, bar.corner() - (0, 11), &tr!("minesweeper-progress"));
    text.aligned(Align::Right).draw(
        frame,
        (bar.right(), bar.y - 11),
        &tr!("minesweeper-percent", percent),
    );
    scene.skin.slip(frame, bar);
    for block in 0..PROGRESS_BLOCKS * percent / 100 {
        frame.fill(Rect::new(bar.x + 2 + block * 5, bar.y + 2, 4, 7), colors.chosen);
    }
    if let Some(best) = scene.best_time(&scene.setup.category_id()) {
        text.draw(frame, bar.corner() + (0, 17), &tr!("minesweeper-best"));
        let seconds = tr!("minesweeper-seconds", seconds = best.time.seconds());
        text.aligned(Align::Right).draw(frame, (bar.right(), bar.y + 17), &seconds);
    }
}

/// The card for a round that is over.
pub fn draw(frame: &mut Frame, scene: &Scene) {
    let rules = &scene.setup.rules;
    let card = if rules.is_hunt() {
        let outcome = Outcome::ranked(1, &scene.game.round.scores(rules));
        ResultCard::of(Verdict::of(&outcome.winners, scene.context))
    } else if rules.lesson().is_some() {
        lesson_result(scene)
    } else {
        clearing_result(scene)
    };
    let room = scene.setup.layout.result_room(rules, &scene.game.round.phase);
    card.draw(frame, scene.context, room, scene.game.motion.ending);
}

fn lesson_result(scene: &Scene) -> ResultCard<'static> {
    let round = &scene.game.round;
    let Some(stars) = round.stars(&scene.setup.rules) else {
        return ResultCard::lost(&tr!("minesweeper-lost"));
    };
    let remark = match (round.guessed, round.assisted) {
        (true, _) => tr!("minesweeper-lesson-lucky"),
        (false, true) => tr!("minesweeper-lesson-helped"),
        (false, false) => tr!("minesweeper-lesson-perfect"),
    };
    ResultCard::won(&tr!("minesweeper-won")).detail(&remark).stars(stars)
}

fn clearing_result(scene: &Scene) -> ResultCard<'static> {
    let round = &scene.game.round;
    let has_column = scene.setup.layout.has_result_column();
    let seconds = |seconds: u32| tr!("minesweeper-seconds", seconds);
    let stars = round.stars(&scene.setup.rules);
    let card = match stars {
        None => ResultCard::lost(&tr!("minesweeper-lost")),
        Some(stars) if has_column => {
            ResultCard::won(&tr!("minesweeper-won")).detail(&on_the_time(scene)).stars(stars)
        }
        Some(stars) => ResultCard::won(&tr!("minesweeper-won")).detail(&format!(
            "{} {}",
            "★".repeat(stars.into()),
            on_the_time(scene)
        )),
    };
    if !has_column {
        return card;
    }
    let mut card = card.figure(&tr!("minesweeper-time"), &seconds(round.clock.seconds()));
    if stars.is_some() && round.clock.seconds() > round.par() {
        card = card.figure(&tr!("minesweeper-par"), &seconds(round.par()));
    }
    let (all, made) = round.board.three_bv();
    let clicks = if made < all { format!("{made}/{all}") } else { all.to_string() };
    let card = card
        .figure(&tr!("minesweeper-clicks"), &clicks)
        .figure(&tr!("minesweeper-pace"), &scene.pace(made).words());
    // Below the household's times there is no room to spare.
    if round.day.is_some() { card } else { card.footnote(&tr!("minesweeper-clicks-note")) }
}

/// How the time of a cleared board compares with the best.
fn on_the_time(scene: &Scene) -> Arc<str> {
    let round = &scene.game.round;
    match scene.best_time(&scene.setup.category_id()) {
        _ if round.assisted => tr!("minesweeper-assisted"),
        Some(best) if best.time < round.clock => {
            tr!("minesweeper-best-was", seconds = best.time.seconds())
        }
        _ => tr!("minesweeper-new-best"),
    }
}
