//! How far a board has come, and the card at its end.

use super::{PICTURES, Scene};
use crate::cartridge::{Frame, Outcome, Rect, Seat, Ticks};
use crate::games::minesweeper::game::RESULT_DELAY;
use crate::ui::{self, Align, Text};

const CARD_UNROLL: Ticks = Ticks(10);
const PROGRESS_BLOCKS: i32 = 16;

impl Scene<'_> {
    /// How much of a large board is done, in blocks.
    pub(super) fn progress(&self, frame: &mut Frame, rect: Rect) {
        let (board, colors) = (&self.game.round.board, self.skin.colors());
        let percent = 100 * board.open.len() / (board.field.area() - board.field.mines);
        let (text, bar) = (Text::new(colors.text), Rect::new(rect.x + 8, rect.y + 15, 83, 11));
        text.draw(frame, bar.corner() - (0, 11), "Cleared");
        text.aligned(Align::Right).draw(frame, (bar.right(), bar.y - 11), &format!("{percent}%"));
        self.skin.slip(frame, bar);
        for block in 0..PROGRESS_BLOCKS * percent / 100 {
            frame.fill(Rect::new(bar.x + 2 + block * 5, bar.y + 2, 4, 7), colors.chosen);
        }
        if let Some(best) = self.best_time() {
            text.draw(frame, bar.corner() + (0, 17), "Best");
            let seconds = format!("{} s", best.seconds());
            text.aligned(Align::Right).draw(frame, (bar.right(), bar.y + 17), &seconds);
        }
    }

    fn best_time(&self) -> Option<Ticks> {
        let category = self.setup.category();
        self.context
            .best_times()
            .iter()
            .find(|best| best.category == category)
            .map(|best| best.time)
    }

    /// The card for a cleared board or a finished hunt.
    pub(super) fn result(&self, frame: &mut Frame) {
        let (card, ending) = (self.setup.layout.card(), self.game.motion.ending);
        let height =
            ui::ease_out(0, card.h, Ticks(ending.0.saturating_sub(RESULT_DELAY.0)), CARD_UNROLL);
        let (title, verdict, rows) =
            if self.setup.rules.is_hunt() { self.standings() } else { self.figures() };
        frame.clipped(Rect { h: height, ..card }, |frame| {
            self.window(frame, card, title);
            let text = Text::new(self.skin.colors().text);
            text.draw_in(frame, Rect::new(card.x + 3, card.y + 17, card.w - 6, 11), &verdict);
            let middle = if self.setup.rules.is_hunt() { 54 } else { 50 };
            PICTURES.get("cup").draw(frame, card.corner() + (6, middle - 16));
            let top = card.y + middle - rows.len() as i32 * Text::LINE / 2;
            for (row, (name, value)) in (0..).zip(&rows) {
                let y = top + row * Text::LINE;
                text.at_most(60).draw(frame, (card.x + 35, y), name);
                text.aligned(Align::Right).draw(frame, (card.right() - 8, y), value);
            }
            if !self.setup.rules.is_hunt() {
                let line = Rect::new(card.x, card.y + 69, card.w, 11);
                Text::new(self.skin.colors().faint).draw_in(frame, line, "3BV: the clicks needed");
            }
            if self.setup.has_menu() {
                self.skin.button(frame, self.setup.layout.card_button(), "New game", true);
            }
        });
    }

    fn figures(&self) -> (&'static str, String, Vec<(String, String)>) {
        let round = &self.game.round;
        let verdict = match self.best_time() {
            _ if round.assisted => "Assisted: sets no record".into(),
            Some(best) if best < round.clock => format!("Best: {} s", best.seconds()),
            _ => "A new best time!".into(),
        };
        let clicks = round.board.three_bv().0;
        let rows =
            [("Time", self.seconds()), ("3BV", clicks.to_string()), ("3BV/s", self.pace(clicks))];
        ("Cleared!", verdict, rows.map(|(name, value)| (name.into(), value)).into())
    }

    fn standings(&self) -> (&'static str, String, Vec<(String, String)>) {
        let scores = self.game.round.scores(&self.setup.rules);
        let name = |seat: Seat| self.context.player(seat).name.to_string();
        let verdict = match Outcome::ranked(1, &scores).winners[..] {
            [] => "A draw".into(),
            [winner] => format!("{} wins!", name(winner)),
            _ => "A shared win!".into(),
        };
        let mut seats: Vec<_> = self.setup.rules.seats().collect();
        seats.sort_by_key(|seat| -scores[seat.index()]);
        let row = |seat: Seat| (name(seat), scores[seat.index()].to_string());
        ("The hunt is over", verdict, seats.into_iter().map(row).collect())
    }

    pub(super) fn seconds(&self) -> String {
        format!("{} s", self.game.round.clock.seconds())
    }

    /// `clicks` a second, counting a round as one second at least.
    pub(super) fn pace(&self, clicks: i32) -> String {
        let ticks = self.game.round.clock.max(Ticks::SECOND).0;
        let hundredths = clicks as u32 * 100 * Ticks::SECOND.0 / ticks;
        format!("{}.{:02}", hundredths / 100, hundredths % 100)
    }
}
