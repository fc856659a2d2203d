//! The cells, the cursors, a hint's marks and the magnified view.

use super::skin::{Ground, Scale};
use super::{CELLS, Scene, centered};
use crate::cartridge::{Color, Frame, Point, Rect, Seat, Ticks};
use crate::games::minesweeper::layout::LARGEST_CELL;
use crate::games::minesweeper::rules::{Cell, Cells, Phase, Verdict, distance};
use crate::ui::palette::{GOLD, GREEN, INK, RED, WHITE};
use crate::ui::{self, Ramp, Text, shapes};

/// How many cells a tick the wave of an opening travels, and how many ticks a cell glows after it.
const WAVE_SPEED: i32 = 2;
const GLOW_TICKS: i32 = 6;
/// How a flag drops into place.
const FLAG_DROP: Ticks = Ticks(6);
const DIGITS: [[&str; 8]; 3] = [
    ["s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8"],
    ["m1", "m2", "m3", "m4", "m5", "m6", "m7", "m8"],
    ["l1", "l2", "l3", "l4", "l5", "l6", "l7", "l8"],
];
const MINES: [&str; 3] = ["smine", "mmine", "lmine"];

/// Where a board is painted: the square of its first cell.
#[derive(Clone, Copy)]
struct Grid(Rect);

impl Grid {
    fn square(self, cell: Cell) -> Rect {
        self.0.moved(cell * self.0.w)
    }
}

impl Scene<'_> {
    pub(super) fn board(&self, frame: &mut Frame) {
        let layout = &self.setup.layout;
        self.skin.well(frame, layout.board.inset(-2));
        self.skin.well(frame, layout.board.inset(-1));
        self.cells(frame, Grid(layout.square(Cell::default())), self.setup.rules.field.cells());
    }

    /// The cells around the cursor, at full size.
    pub(super) fn lens(&self, frame: &mut Frame, rect: Rect) {
        let (field, side) = (self.setup.rules.field, rect.w / LARGEST_CELL);
        let middle = match self.game.round.phase {
            Phase::Lost { blast } => blast,
            _ => self.game.hands[self.game.in_focus(self.setup).index()].cursor,
        };
        let first = Cell::new(
            (middle.x - side / 2).clamp(0, field.width - side),
            (middle.y - side / 2).clamp(0, field.height - side),
        );
        let shown = (0..side * side).map(|index| first + (index % side, index / side)).collect();
        let origin = rect.corner() - first * LARGEST_CELL;
        self.skin.well(frame, rect.inset(-2));
        self.skin.well(frame, rect.inset(-1));
        frame.clipped(rect.inset(-1), |frame| {
            self.cells(
                frame,
                Grid(Rect::new(origin.x, origin.y, LARGEST_CELL, LARGEST_CELL)),
                shown,
            );
        });
    }

    fn cells(&self, frame: &mut Frame, grid: Grid, shown: Cells) {
        let pressed = self.pressed_cells();
        for cell in shown.iter() {
            self.cell(frame, grid.square(cell), cell, pressed.contains(cell));
        }
        if let Some(proof) = self.game.proof() {
            for number in proof.numbers() {
                self.mark(frame, grid.square(number), GOLD);
            }
            let color = if proof.verdict == Verdict::Safe { GREEN } else { RED };
            self.mark(frame, grid.square(proof.cell), color);
        }
        let (round, rules) = (&self.game.round, &self.setup.rules);
        let focus = self.game.in_focus(self.setup);
        let others = rules.seats().filter(|&seat| seat != focus);
        for seat in others.chain([focus]).filter(|&seat| round.may_move(rules, seat)) {
            self.cursor(frame, grid.square(self.game.hands[seat.index()].cursor), seat);
        }
    }

    /// The cells that a held button pushes in, to show what a chord would open.
    fn pressed_cells(&self) -> Cells {
        let (board, is_over) = (&self.game.round.board, self.game.round.is_over());
        let chording = self.game.hands.iter().filter(|hand| {
            let just_opened = self.game.motion.fresh.contains(hand.cursor);
            hand.pressing && board.open.contains(hand.cursor) && !just_opened && !is_over
        });
        chording.map(|hand| hand.cursor).collect::<Cells>().spread() & board.untouched()
    }

    fn cell(&self, frame: &mut Frame, square: Rect, cell: Cell, pressed: bool) {
        let (round, motion) = (&self.game.round, &self.game.motion);
        let (board, scale) = (&round.board, Scale::of(square));
        let inside = Rect::new(square.x + 1, square.y + 1, square.w - 1, square.h - 1);
        // Ticks since the last move's wave came by.
        let passed = motion.age.0.min(999) as i32 - distance(motion.origin, cell) / WAVE_SPEED;
        let blast = if let Phase::Lost { blast } = round.phase { Some(blast) } else { None };
        let planter = self.setup.rules.seats().find(|&seat| board.flags_of(seat).contains(cell));
        let is_exposed = blast.is_some() && passed >= 0;
        if is_exposed && board.mines.contains(cell) != planter.is_some() {
            let ground = if blast == Some(cell) { Ground::Scorched } else { Ground::Mined };
            let mine = CELLS.get(MINES[scale as usize]);
            self.skin.ground(frame, square, ground);
            mine.draw(frame, centered(mine, inside));
            if planter.is_some() {
                cross(frame, inside);
            }
        } else if board.open.contains(cell) && (passed >= 0 || !motion.fresh.contains(cell)) {
            self.skin.ground(frame, square, Ground::Open);
            if motion.fresh.contains(cell) && passed < GLOW_TICKS && !self.context.calm() {
                frame.blend(inside, WHITE, (24 * (GLOW_TICKS - passed)) as u8);
            }
            if let Some(index) = (board.number(cell) as usize).checked_sub(1) {
                let digit = CELLS.get(DIGITS[scale as usize][index]);
                let at = centered(digit, inside);
                digit.draw_silhouette(frame, at, self.skin.colors().digits[index]);
            }
        } else {
            self.skin.ground(frame, square, if pressed { Ground::Open } else { Ground::Covered });
            if let Some(seat) = planter {
                let is_new = cell == motion.origin;
                let lift = ui::ease_out(square.h / 2, 0, motion.age, FLAG_DROP) * i32::from(is_new);
                self.flag(frame, square, seat, lift);
            }
        }
    }

    fn flag(&self, frame: &mut Frame, square: Rect, seat: Seat, lift: i32) {
        let (scale, player) = (Scale::of(square), self.context.player(seat));
        let ramp = self.ramp(seat);
        let inside = Rect::new(square.x + 1, square.y + 1, square.w - 1, square.h - 1);
        if self.setup.rules.is_hunt() {
            frame.fill(inside, ramp.mid);
            if scale == Scale::Small {
                let digit = CELLS.get(DIGITS[0][seat.index()]);
                return digit.draw_silhouette(frame, centered(digit, inside), ramp.ink());
            }
            frame.fill(inside.inset(i32::from(scale == Scale::Large)), ramp.light);
            return ui::emblem(frame, inside.center() - (4, 4 + lift), player);
        }
        let flag = CELLS.get(self.skin.flag(scale));
        flag.draw_tinted(frame, centered(flag, inside) - (0, lift), ramp);
    }

    fn ramp(&self, seat: Seat) -> Ramp {
        let is_alone = self.setup.rules.players == 1;
        if is_alone { self.skin.colors().flag } else { Ramp::of(self.context.player(seat).hue) }
    }

    fn mark(&self, frame: &mut Frame, square: Rect, color: Color) {
        let pulse = if self.context.calm() { 0 } else { ui::wave(self.game.motion.age, 50, 30) };
        frame.blend(square, color, (110 + pulse) as u8);
        shapes::outline(frame, Rect { w: square.w + 1, h: square.h + 1, ..square }, color);
    }

    fn cursor(&self, frame: &mut Frame, square: Rect, seat: Seat) {
        let is_alone = self.setup.rules.players == 1;
        let ramp = self.ramp(seat);
        let rim = Rect { w: square.w + 1, h: square.h + 1, ..square };
        shapes::outline(frame, rim.inset(-2), INK);
        for ring in [0, -1] {
            let own = if ring == 0 { ramp.light } else { ramp.mid };
            shapes::outline(
                frame,
                rim.inset(ring),
                if is_alone { self.skin.colors().cursor } else { own },
            );
        }
        if !is_alone && Scale::of(square) != Scale::Small {
            // Each seat has its own corner, so that cursors on one cell can all be seen.
            let side = Point::new(seat.index() as i32 % 2, seat.index() as i32 / 2);
            let tag = Rect::around(rim.corner() - (3, 3) + side * (rim.w + 5), 9, 11);
            shapes::rounded(frame, tag, 1, INK);
            frame.fill(tag.inset(1), ramp.mid);
            Text::new(ramp.ink()).draw_in(frame, tag, &seat.to_string());
        } else if !is_alone {
            let side = Point::new(seat.index() as i32 % 2, seat.index() as i32 / 2);
            let tag = Rect::around(rim.corner() - (3, 3) + side * (rim.w + 6), 6, 7);
            let digit = CELLS.get(DIGITS[0][seat.index()]);
            frame.fill(tag, ramp.mid);
            digit.draw_silhouette(frame, centered(digit, tag), ramp.ink());
        }
    }
}

/// Strikes out a flag that was wrong.
fn cross(frame: &mut Frame, rect: Rect) {
    let rect = rect.inset(i32::from(rect.w > 8));
    for shift in 0..=i32::from(rect.w > 6) {
        let (left, right) = (rect.x + shift, rect.right() - 2 + shift);
        shapes::line(frame, (left, rect.y), (right, rect.bottom() - 1), RED);
        shapes::line(frame, (right, rect.y), (left, rect.bottom() - 1), RED);
    }
}
