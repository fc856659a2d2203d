//! A wooden board with its pieces, cursor and winning line.

use super::super::layout::{Layout, RIM};
use super::super::rules::{Cell, Ending, Mode, Position, Side, Spot};
use super::super::table::{Table, hue};
use crate::cartridge::{Color, Frame, Point, Rect, Ticks};
use crate::ui::palette::{BARK, CREAM, GOLD, INK, LEMON, TAN, UMBER, WHITE, WOOD};
use crate::ui::{self, Ramp, Sheet, Sprite, Text, ease_out, scatter, shapes, wave};

static PIECES: Sheet = Sheet::new(include_str!("../../../../assets/tictactoe/pieces.sprites"));

/// How long a piece takes to land, and the winning line to be drawn.
const LANDING: Ticks = Ticks(7);
const STRIKE: Ticks = Ticks(16);
const TILE: Ramp = Ramp::new(TAN, CREAM, WHITE);
const LIT_TILE: Ramp = Ramp::new(GOLD, LEMON, WHITE);

/// The largest piece of `side` that fits into a square of `room` pixels.
pub fn piece(side: Side, room: i32) -> &'static Sprite {
    let names = match room {
        48.. => ["ring_large", "cross_large"],
        36.. => ["ring_medium", "cross_medium"],
        _ => ["ring_small", "cross_small"],
    };
    PIECES.get(names[side.index()])
}

/// A table as the players see it now.
pub struct BoardView<'a> {
    pub table: &'a Table,
    pub layout: Layout,
    /// The colours of each side's pieces.
    pub ramps: [Ramp; 2],
    /// The handicap of the player on turn, or nothing when no person is.
    pub person: Option<u8>,
}

impl BoardView<'_> {
    pub fn classic_ramps() -> [Ramp; 2] {
        Side::BOTH.map(|side| Ramp::of(hue(side)))
    }

    pub fn draw(&self, frame: &mut Frame) {
        wood(frame, self.layout.bounds());
        if self.position().mode() == Mode::Ultimate {
            for board in Cell::all() {
                self.small_board(frame, board);
            }
        } else {
            for cell in Cell::all() {
                self.square(frame, cell);
            }
        }
        match (self.table.game.ending(), self.person) {
            (Some(Ending::Won(_)), _) => self.strike(frame),
            (None, Some(handicap)) => {
                self.destination(frame);
                self.tips(frame, handicap);
                self.cursor(frame);
            }
            _ => {}
        }
        self.table.effects.draw(frame);
    }

    fn position(&self) -> &Position {
        self.table.game.position()
    }

    fn is_winning(&self, cell: Cell) -> bool {
        self.table.game.winning_line().is_some_and(|line| line.has(cell))
    }

    fn square(&self, frame: &mut Frame, cell: Cell) {
        let rect = self.layout.square(cell);
        let spot = Spot::single(cell);
        ui::plate(frame, rect.inset(1), if self.is_winning(cell) { LIT_TILE } else { TILE });
        // Only the duel takes digits.
        if self.layout == Layout::DUEL && self.position().board(spot.board).vacant().has(cell) {
            Text::new(TAN).large().draw_in(frame, rect, &cell.digit().to_string());
        }
        self.piece_on(frame, spot);
        let age = self.table.since_move;
        let vanished = self.table.game.last_move().and_then(|(_, before)| before.fading());
        if vanished == Some(cell) && age < STRIKE {
            let radius = ease_out(4, rect.w / 2 - 4, age, STRIKE);
            shapes::ring(frame, rect.center(), radius, ease_out(8, 1, age, STRIKE), WHITE);
        }
    }

    fn small_board(&self, frame: &mut Frame, board: Cell) {
        let rect = self.layout.square(board);
        let position = self.position();
        let is_playable = !self.table.is_over()
            && position.playable_boards().has(board)
            && self.table.picked.is_none_or(|picked| picked == board);
        let inside = Rect { w: rect.w - 1, h: rect.h - 1, ..rect };
        if is_playable {
            shapes::rounded(frame, inside, 1, self.ramps[position.turn().index()].light);
        }
        frame.fill(inside.inset(2), BARK);
        for spot in Cell::all().map(|cell| Spot { board, cell }) {
            let tile = self.layout.spot(Mode::Ultimate, spot);
            let tile = Rect { w: tile.w - 1, h: tile.h - 1, ..tile };
            let ramp = if is_playable { TILE } else { Ramp::new(WOOD, TAN, CREAM.mix(TAN, 150)) };
            let is_last = self.table.game.last_move().is_some_and(|(last, _)| *last == spot);
            let ramp = if is_last { LIT_TILE } else { ramp };
            frame.fill(tile, ramp.mid);
            shapes::bevel(frame, tile, ramp.light, ramp.dark);
            self.piece_on(frame, spot);
        }
        if let Some(side) = position.deciding_grid().piece(board) {
            frame.blend(inside.inset(2), if self.is_winning(board) { LEMON } else { CREAM }, 205);
            self.stand(frame, side, rect, 0);
        } else if !position.open_boards().has(board) {
            frame.blend(inside.inset(2), UMBER, 130);
        }
    }

    fn piece_on(&self, frame: &mut Frame, spot: Spot) {
        let position = self.position();
        let Some(side) = position.board(spot.board).piece(spot.cell) else { return };
        let rect = self.layout.spot(position.mode(), spot);
        let age = self.table.since_move;
        let is_new = self.table.game.last_move().is_some_and(|(last, _)| *last == spot);
        if position.fading() == Some(spot.cell) && !self.table.is_over() {
            self.stand(frame, side, rect, 0);
            frame.blend(rect.inset(4), CREAM, (165 + wave(age, 60, 35)) as u8);
            return;
        }
        let lift = if is_new { ease_out(rect.h / 4, 0, age, LANDING) } else { 0 };
        self.stand(frame, side, rect, lift);
    }

    /// A piece and its shadow in the middle of `rect`, `lift` pixels above the board.
    fn stand(&self, frame: &mut Frame, side: Side, rect: Rect, lift: i32) {
        let sprite = piece(side, rect.w);
        let at = rect.center() - sprite.bounds().center() - (0, i32::from(rect.w > 20) * 2);
        sprite.draw_silhouette(frame, at + Point::new(1, 2) * i32::from(rect.w > 20), TAN);
        sprite.draw_tinted(frame, at - (0, lift), self.ramps[side.index()]);
    }

    /// In Ultimate, frames the boards that the move under the cursor would send the opponent to.
    fn destination(&self, frame: &mut Frame) {
        let Table { game, cursor, .. } = self.table;
        if self.position().mode() != Mode::Ultimate || !game.can_move(*cursor) {
            return;
        }
        let next = self.position().after(*cursor);
        for board in next.playable_boards().iter().filter(|_| next.ending().is_none()) {
            let rect = self.layout.square(board);
            let ramp = self.ramps[next.turn().index()];
            let rect = Rect { w: rect.w - 1, h: rect.h - 1, ..rect };
            shapes::outline(frame, rect.inset(-1), ramp.mid);
            shapes::outline(frame, rect, ramp.light);
        }
    }

    /// Marks the cells that would win, and for a greater handicap those that would lose.
    fn tips(&self, frame: &mut Frame, handicap: u8) {
        let position = self.position();
        let wins =
            |from: &Position, spot| matches!(from.after(spot).ending(), Some(Ending::Won(_)));
        for spot in position.moves().filter(|_| handicap > 0) {
            let next = position.after(spot);
            let loses = || next.ending().is_none() && next.moves().any(|reply| wins(&next, reply));
            let rect = self.layout.spot(position.mode(), spot);
            if wins(position, spot) {
                Text::new(GOLD).outlined().draw_in(frame, rect, "★");
            } else if handicap > 1 && loses() {
                Text::new(WOOD).draw_in(frame, rect, "!");
            }
        }
    }

    fn cursor(&self, frame: &mut Frame) {
        let Table { cursor, refusal, since_move, .. } = *self.table;
        let rect = self.layout.spot(self.position().mode(), cursor).moved((wave(refusal, 7, 2), 0));
        let rect = rect.inset(-(since_move.phase(20, 2) as i32));
        let arm = rect.w / 4 + 1;
        let width = if rect.w > 24 { 4 } else { 2 };
        let ramp = self.ramps[self.table.turn().index()];
        // Thin pale brackets would be lost on a small pale tile.
        let color = if rect.w > 24 { ramp.light } else { ramp.mid };
        for (margin, color) in [(-1, INK), (0, color)] {
            for (w, h) in [(arm, width), (width, arm)] {
                for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                    let bar = Rect::new(x * (rect.w - w), y * (rect.h - h), w, h);
                    frame.fill(bar.moved(rect.corner()).inset(margin), color);
                }
            }
        }
    }

    fn strike(&self, frame: &mut Frame) {
        let line = self.table.game.winning_line().unwrap_or_default();
        let centers: Vec<Point> =
            line.iter().map(|cell| self.layout.square(cell).center()).collect();
        let [from, _, to] = centers[..] else { return };
        strike(frame, from, to, self.table.since_move);
    }
}

/// The golden line through winning pieces, as far as it is drawn at `age`.
pub fn strike(frame: &mut Frame, from: Point, to: Point, age: Ticks) {
    let along = |from, to| ease_out(from, to, age, STRIKE);
    let tip = Point::new(along(from.x, to.x), along(from.y, to.y));
    let strokes: [(i32, i32, Color); 3] = [(4, 0, INK), (3, 0, GOLD), (1, 1, WHITE)];
    for (radius, lift, color) in strokes {
        for point in shapes::points_between(from, tip) {
            shapes::disc(frame, point - (0, 2 + lift), radius, color);
        }
    }
}

/// A board 46 pixels square at `at`, with a letter of `marks` on each cell.
pub fn small_board(frame: &mut Frame, at: Point, marks: &str) {
    shapes::rounded(frame, Rect::new(0, 0, 46, 46).moved(at), 1, BARK);
    for (index, mark) in (0..).zip(marks.chars()) {
        let tile = Rect::new(1 + index % 3 * 15, 1 + index / 3 * 15, 14, 14).moved(at);
        frame.fill(tile, CREAM);
        if let Some(side) = Side::BOTH.into_iter().find(|side| side.letter() == mark) {
            piece(side, tile.w).draw_tinted(frame, tile.corner(), Ramp::of(hue(side)));
        }
    }
}

fn wood(frame: &mut Frame, rect: Rect) {
    frame.blend(rect.inset(1).moved((4, 5)), BARK, 110);
    ui::plate(frame, rect, Ramp::new(BARK, WOOD, TAN));
    for grain in 0..48 {
        let at = (2 + scatter(grain, rect.w - 18), 3 + scatter(grain + 99, rect.h - 7));
        frame.fill(Rect::new(at.0, at.1, 6 + grain as i32 % 9, 1).moved(rect.corner()), BARK);
    }
    shapes::rounded(frame, rect.inset(RIM - 1), 2, UMBER);
    for (x, y) in [(3, 3), (rect.w - 5, 3), (3, rect.h - 6), (rect.w - 5, rect.h - 6)] {
        shapes::bevel(frame, Rect::new(x, y, 2, 2).moved(rect.corner()), GOLD, LEMON);
    }
}
