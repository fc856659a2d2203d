//! The note that explains a hint or a refusal.

use super::Scene;
use crate::cartridge::{Frame, Rect};
use crate::games::minesweeper::game::Advice;
use crate::games::minesweeper::rules::{Phase, Proof, Reason, Verdict};
use crate::ui::Text;

/// From one line of a note to the next.
const NOTE_LINE: i32 = 9;

impl Scene<'_> {
    pub(super) fn note(&self, frame: &mut Frame) {
        let Some(words) = self.words() else { return };
        let (room, text) = (self.setup.layout.note, Text::new(self.skin.colors().text));
        let lines = text.wrap(&words, room.w - 8);
        let height = (lines.len() as i32 * NOTE_LINE + 7).min(room.h);
        let slip = Rect { y: room.bottom() - height, h: height, ..room };
        let top = slip.y + (height - lines.len() as i32 * NOTE_LINE + 1) / 2;
        self.skin.slip(frame, slip);
        for (row, line) in (0..).zip(&lines) {
            text.draw(frame, (slip.x + 4, top + row * NOTE_LINE), line);
        }
    }

    pub(super) fn words(&self) -> Option<String> {
        let round = &self.game.round;
        Some(match (&round.phase, self.game.advice) {
            _ if self.game.desktop.popup.is_some() => return None,
            (Phase::Dealing { spent, .. }, _) => {
                let dots = ".".repeat(1 + spent.phase(10, 3) as usize);
                format!("Looking for a board that needs no guess{dots}")
            }
            (Phase::Lost { .. }, _) => {
                let (all, made) = round.board.three_bv();
                let (time, pace) = (self.seconds(), self.pace(made));
                format!(
                    "Boom! A mine, after {time}. You made {made} of the {all} clicks needed \
                     (3BV), at {pace} a second."
                )
            }
            (_, Some(Advice::Step(proof))) => self.explanation(proof),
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

    fn explanation(&self, proof: Proof) -> String {
        let board = &self.game.round.board;
        let why = match (proof.reason, proof.verdict) {
            (Reason::Counter, _) => "Every mine has its flag".into(),
            (Reason::Number(at), Verdict::Safe) => {
                format!("The marked {} already has all its mines", board.number(at))
            }
            (Reason::Number(at), Verdict::Mine) => {
                format!("The marked {} needs every covered cell it touches", board.number(at))
            }
            (Reason::Pair { more, fewer }, verdict) => {
                let (more, fewer) = (board.number(more), board.number(fewer));
                let other = if more == fewer { "other " } else { "" };
                match verdict {
                    Verdict::Safe => format!(
                        "The {fewer} gets its last mines from cells shared with the {other}{more}"
                    ),
                    Verdict::Mine => format!(
                        "The {more} gets too few mines from cells shared with the {other}{fewer}"
                    ),
                }
            }
        };
        match proof.verdict {
            Verdict::Safe if board.flags().contains(proof.cell) => format!("{why}: wrong flag!"),
            Verdict::Safe => format!("{why}, so the green cell is safe."),
            Verdict::Mine => format!("{why}, so the red cell is a mine."),
        }
    }
}
