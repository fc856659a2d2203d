//! The note that explains a hint or a refusal.

use super::scene::Scene;
use crate::cartridge::{Frame, Rect};
use crate::games::minesweeper::game::Advice;
use crate::games::minesweeper::rules::{Conclusion, Phase, Proof, Reason};
use crate::language::{Message, msg};
use crate::ui::Text;

/// From one line of a note to the next.
const NOTE_LINE: i32 = 9;

pub fn draw(frame: &mut Frame, scene: &Scene) {
    let Some(words) = message(scene).map(|it| it.words()) else { return };
    let room = scene.setup.layout.note;
    let mut text = Text::new(scene.skin.colors().text);
    if text.wrap(&words, room.w - 8).len() as i32 > room.h / NOTE_LINE {
        text = text.narrow();
    }
    let lines = text.wrap(&words, room.w - 8);
    let height = (lines.len() as i32 * NOTE_LINE + 7).min(room.h);
    let slip = Rect { y: room.bottom() - height, h: height, ..room };
    let top = slip.y + (height - lines.len() as i32 * NOTE_LINE + 1) / 2;
    scene.skin.slip(frame, slip);
    for (row, line) in (0..).zip(&lines) {
        text.draw(frame, (slip.x + 4, top + row * NOTE_LINE), line);
    }
}

pub fn message(scene: &Scene) -> Option<Message> {
    let round = &scene.game.round;
    Some(match (&round.phase, scene.game.advice) {
        _ if scene.game.desktop.popup.is_some() => return None,
        (Phase::Dealing { spent, .. }, _) => {
            let dots = ".".repeat(1 + spent.phase(10, 3) as usize);
            msg!("minesweeper-dealing", dots)
        }
        // Where the result card has no room for the figures, they stand here.
        (Phase::Won | Phase::Lost { .. }, _) if !scene.setup.layout.has_result_column() => {
            let (all, made) = round.board.three_bv();
            let seconds = round.clock.seconds();
            let pace = scene.pace(made);
            msg!("minesweeper-figures", seconds, made, all, pace)
        }
        (_, Some(Advice::Step(proof))) => explanation(scene, proof),
        (_, Some(Advice::OpenAnywhere)) => msg!("minesweeper-open-anywhere"),
        (_, Some(Advice::NothingCertain)) => {
            msg!("minesweeper-nothing-certain")
        }
        (_, Some(Advice::RemoveTheFlag)) => msg!("minesweeper-remove-the-flag"),
        (_, Some(Advice::MatchTheFlags)) => {
            msg!("minesweeper-match-the-flags")
        }
        (_, Some(Advice::HuntHasNoFlags)) => msg!("minesweeper-hunt-has-no-flags"),
        _ => return None,
    })
}

fn explanation(scene: &Scene, proof: Proof) -> Message {
    let board = &scene.game.round.board;
    let finding = match proof.conclusion {
        Conclusion::Safe if board.flags().contains(proof.cell) => Finding::WrongFlag,
        Conclusion::Safe => Finding::Safe,
        Conclusion::Mine => Finding::Mine,
    };
    match proof.reason {
        Reason::Counter if finding == Finding::WrongFlag => {
            msg!("minesweeper-counter-wrong-flag")
        }
        Reason::Counter => msg!("minesweeper-counter-safe"),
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

fn by_one_number(number: i32, finding: Finding) -> Message {
    match finding {
        Finding::Safe => {
            msg!("minesweeper-number-safe", number)
        }
        Finding::WrongFlag => msg!("minesweeper-number-wrong-flag", number),
        Finding::Mine => msg!("minesweeper-number-mine", number),
    }
}

fn by_two_numbers(more: i32, fewer: i32, finding: Finding) -> Message {
    match finding {
        Finding::Safe if more == fewer => msg!("minesweeper-twins-safe", fewer, more),
        Finding::Safe => msg!("minesweeper-pair-safe", fewer, more),
        Finding::WrongFlag if more == fewer => msg!("minesweeper-twins-wrong-flag", fewer, more),
        Finding::WrongFlag => msg!("minesweeper-pair-wrong-flag", fewer, more),
        Finding::Mine if more == fewer => msg!("minesweeper-twins-mine", more, fewer),
        Finding::Mine => msg!("minesweeper-pair-mine", more, fewer),
    }
}
