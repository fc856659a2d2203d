//! The words beside the board: who plays, what a hint means, and the result.

use super::{PICTURES, Scene};
use crate::cartridge::{Frame, Hue, Outcome, Rect, Seat, Ticks};
use crate::games::minesweeper::game::{Advice, RESULT_DELAY};
use crate::games::minesweeper::layout::TITLE_HEIGHT;
use crate::games::minesweeper::rules::{MOVE_LIMIT, Mode, Phase, Proof, Reason, Verdict};
use crate::ui::{self, Align, Ramp, Text, shapes};

/// From one line of a note to the next.
const NOTE_LINE: i32 = 9;
const CARD_UNROLL: Ticks = Ticks(10);
const PROGRESS_BLOCKS: i32 = 16;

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

    fn seconds(&self) -> String {
        format!("{} s", self.game.round.clock.seconds())
    }

    /// `clicks` a second, counting a round as one second at least.
    fn pace(&self, clicks: i32) -> String {
        let ticks = self.game.round.clock.max(Ticks::SECOND).0;
        let hundredths = clicks as u32 * 100 * Ticks::SECOND.0 / ticks;
        format!("{}.{:02}", hundredths / 100, hundredths % 100)
    }

    /// The players, in a window of their own or else beside a maximised board.
    pub(super) fn roster(&self, frame: &mut Frame) {
        let (rules, layout) = (&self.setup.rules, &self.setup.layout);
        let (mut rows, mut pitch) = (layout.roster, 18);
        if !layout.is_maximised() {
            let (title, goal) = match rules.is_hunt() {
                true => ("Hunt", "Find a mine to score and dig again. Most mines wins."),
                false => ("Together", "Open every safe cell. One mine ends it for all."),
            };
            self.window(frame, layout.roster, title);
            (rows, pitch) = (layout.roster.inset(3).moved((0, TITLE_HEIGHT - 2)), 24);
            let below =
                Rect::new(rows.x + 3, rows.y + pitch * rules.players as i32 + 3, rows.w - 4, 44);
            Text::new(self.skin.colors().faint).paragraph(frame, below, goal);
        }
        for (row, seat) in (0..).zip(rules.seats()) {
            self.player(frame, Rect { h: pitch - 1, ..rows }.moved((0, row * pitch)), seat);
        }
    }

    fn player(&self, frame: &mut Frame, rect: Rect, seat: Seat) {
        let (round, rules) = (&self.game.round, &self.setup.rules);
        let player = self.context.player(seat);
        let (ramp, has_turn) =
            (Ramp::of(player.hue), rules.is_hunt() && round.may_move(rules, seat));
        let text = Text::new(if has_turn { ramp.ink() } else { self.skin.colors().text });
        if has_turn {
            frame.fill(rect, ramp.mid);
        }
        self.skin.well(frame, rect);
        if has_turn && rules.mode == Mode::Party {
            let left = MOVE_LIMIT.0.saturating_sub(round.thinking.0) as i32;
            let width = (rect.w - 2) * left / MOVE_LIMIT.0 as i32;
            frame.fill(Rect::new(rect.x + 1, rect.bottom() - 2, width, 2), ramp.ink());
        }
        let is_tall = rect.h > 20;
        ui::emblem(frame, rect.corner() + (2, 2), player);
        // A cup rotates the seats, so there a number would not be the one that its player knows.
        let is_numbered = rules.mode != Mode::Party;
        if is_numbered {
            text.draw(frame, rect.corner() + (13, 3), &seat.to_string());
        }
        let indent = if is_numbered { 22 } else { 14 };
        text.at_most(rect.w - indent - if is_tall { 2 } else { 21 }).draw(
            frame,
            rect.corner() + (indent, 3),
            &player.name,
        );
        let score = round.board.flags_of(seat).len();
        let (score, y) = match (is_tall, rules.is_hunt()) {
            (true, true) => (format!("{score} found"), 12),
            (true, false) => (format!("{score} flagged"), 12),
            (false, _) => (score.to_string(), 3),
        };
        text.aligned(Align::Right).draw(frame, (rect.right() - 3, rect.y + y), &score);
        for spare in 0..i32::from(round.spares(seat, player.handicap).min(3)) {
            let at = rect.corner() + (3 + spare * 5, 12);
            shapes::rounded(frame, Rect::new(at.x, at.y, 4, 4), 1, Ramp::of(Hue::Pink).mid);
        }
    }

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
}
