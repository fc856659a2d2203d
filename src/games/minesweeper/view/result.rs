//! How far a board has come, and the card at its end.

use super::scene::Scene;
use crate::cartridge::{Frame, Outcome, Rect};
use crate::flow::{ResultCard, Verdict};
use crate::games::minesweeper::rules::Phase;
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
    if let Some(best) = scene.best_time(scene.setup.category()) {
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
    } else {
        clearing_result(scene)
    };
    let room = scene.setup.layout.result_room(rules, &scene.game.round.phase);
    card.draw(frame, scene.context, room, scene.game.motion.ending);
}

fn clearing_result(scene: &Scene) -> ResultCard<'static> {
    let round = &scene.game.round;
    let (all, made) = round.board.three_bv();
    let won = ResultCard::won(&tr!("minesweeper-won"));
    let card = match scene.best_time(scene.setup.category()) {
        _ if round.phase != Phase::Won => ResultCard::lost(&tr!("minesweeper-lost")),
        _ if round.assisted => won.detail(&tr!("minesweeper-assisted")),
        Some(best) if best.time < round.clock => {
            won.detail(&tr!("minesweeper-best-was", seconds = best.time.seconds()))
        }
        _ => won.detail(&tr!("minesweeper-new-best")),
    };
    if !scene.setup.layout.has_result_column() {
        return card;
    }
    let clicks = if made < all { format!("{made}/{all}") } else { all.to_string() };
    card.figure(
        &tr!("minesweeper-time"),
        &tr!("minesweeper-seconds", seconds = round.clock.seconds()),
    )
    .figure(&tr!("minesweeper-clicks"), &clicks)
    .figure(&tr!("minesweeper-pace"), &scene.pace(made).words())
    .footnote(&tr!("minesweeper-clicks-note"))
}
