//! The note that explains a hint or a refusal.

use super::scene::Scene;
use crate::cartridge::{Frame, Rect};
use crate::games::minesweeper::game::Advice;
use crate::games::minesweeper::rules::{Conclusion, Phase, Proof, Reason};
use crate::ui::Text;

/// From one line of a note to the next.
const NOTE_LINE: i32 = 9;

pub fn draw(frame: &mut Frame, scene: &Scene) {
    let Some(words) = words(scene) else { return };
    let room = scene.setup.layout.note;
    let text = Text::new(scene.skin.colors().text);
    let lines = text.wrap(&words, room.w - 8);
    let height = (lines.len() as i32 * NOTE_LINE + 7).min(room.h);
    let slip = Rect { y: room.bottom() - height, h: height, ..room };
    let top = slip.y + (height - lines.len() as i32 * NOTE_LINE + 1) / 2;
    scene.skin.slip(frame, slip);
    for (row, line) in (0..).zip(&lines) {
        text.draw(frame, (slip.x + 4, top + row * NOTE_LINE), line);
    }
}

pub fn words(scene: &Scene) -> Option<String> {
    let round = &scene.game.round;
    Some(match (&round.phase, scene.game.advice) {
        _ if scene.game.desktop.popup.is_some() => return None,
        (Phase::Dealing { spent, .. }, _) => {
            let dots = ".".repeat(1 + spent.phase(10, 3) as usize);
            format!("Looking for a board that needs no guess{dots}")
        }
        // Where the result card has no room for the figures, they stand here.
        (Phase::Won | Phase::Lost { .. }, _) if !scene.setup.layout.has_result_column() => {
            let (all, made) = round.board.three_bv();
            let seconds = round.clock.seconds();
            let pace = scene.pace(made);
            format!(
                "In {seconds} s you made {made} of the {all} clicks needed (3BV), at {pace} a \
                 second."
            )
        }
        (_, Some(Advice::Step(proof))) => explanation(scene, proof),
        (_, Some(Advice::OpenAnywhere)) => "Open any cell. The first is always safe.".into(),
        (_, Some(Advice::NothingCertain)) => {
            "No number or pair of numbers settles a cell. You may have to guess.".into()
        }
        (_, Some(Advice::RemoveTheFlag)) => "Remove the flag to open this cell.".into(),
        (_, Some(Advice::MatchTheFlags)) => {
            "A number opens its neighbours once it has just that many flags around it.".into()
        }
        (_, Some(Advice::HuntHasNoFlags)) => "No flags in a hunt: dig up the mines!".into(),
        _ => return None,
    })
}

fn explanation(scene: &Scene, proof: Proof) -> String {
    let board = &scene.game.round.board;
    let finding = match proof.conclusion {
        Conclusion::Safe if board.flags().contains(proof.cell) => Finding::WrongFlag,
        Conclusion::Safe => Finding::Safe,
        Conclusion::Mine => Finding::Mine,
    };
    match proof.reason {
        Reason::Counter if finding == Finding::WrongFlag => {
            "Every mine has its flag: wrong flag!".into()
        }
        Reason::Counter => "Every mine has its flag, so the green cell is safe.".into(),
        Reason::Number(at) => by_one_number(board.number(at), finding),
        Reason::Pair { more, fewer } => {
            by_two_numbers(board.number(more), board.number(fewer), finding)
        }
    }
}

/// What a hint says of its cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Finding {
    Safe,
    WrongFlag,
    Mine,
}

fn by_one_number(number: i32, finding: Finding) -> String {
    match finding {
        Finding::Safe => {
            format!("The marked {number} already has all its mines, so the green cell is safe.")
        }
        Finding::WrongFlag => format!("The marked {number} already has all its mines: wrong flag!"),
        Finding::Mine => format!(
            "The marked {number} needs every covered cell it touches, so the red cell is a mine."
        ),
    }
}

fn by_two_numbers(more: i32, fewer: i32, finding: Finding) -> String {
    match finding {
        Finding::Safe if more == fewer => format!(
            "The {fewer} gets its last mines from cells shared with the other {more}, so the green \
             cell is safe."
        ),
        Finding::Safe => format!(
            "The {fewer} gets its last mines from cells shared with the {more}, so the green cell \
             is safe."
        ),
        Finding::WrongFlag if more == fewer => format!(
            "The {fewer} gets its last mines from cells shared with the other {more}: wrong flag!"
        ),
        Finding::WrongFlag => format!(
            "The {fewer} gets its last mines from cells shared with the {more}: wrong flag!"
        ),
        Finding::Mine if more == fewer => format!(
            "The {more} gets too few mines from cells shared with the other {fewer}, so the red \
             cell is a mine."
        ),
        Finding::Mine => format!(
            "The {more} gets too few mines from cells shared with the {fewer}, so the red cell is \
             a mine."
        ),
    }
}
