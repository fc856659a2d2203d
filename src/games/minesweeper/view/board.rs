//! The cells, the cursors, a hint's marks and the magnified view.

use super::skin::{Ground, Scale, inside};
use super::{CELLS, Scene, centered};
use crate::cartridge::{Color, Frame, Point, Rect, Seat, Ticks};
use crate::games::minesweeper::layout::LARGEST_CELL;
use crate::games::minesweeper::rules::{Cell, Cells, Mode, Phase, Verdict, distance};
use crate::ui::palette::{GREEN, INK, RED, WHITE};
use crate::ui::{self, Ramp, shapes};

/// How many cells a tick the wave of an opening travels, and how many ticks a cell glows after it.
const WAVE_SPEED: i32 = 2;
const GLOW_TICKS: i32 = 6;
/// How long a flag takes to drop into place.
const FLAG_DROP: Ticks = Ticks(6);
/// How long a hunter's find shows as a mine.
const FIND_SHOWN: Ticks = Ticks(20);
const DIGITS: [[&str; 8]; 3] = [
    ["s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8"],
    ["m1", "m2", "m3", "m4", "m5", "m6", "m7", "m8"],
    ["l1", "l2", "l3", "l4", "l5", "l6", "l7", "l8"],
];
const SMALL_EMBLEMS: [&str; 8] =
    ["round", "peak", "square", "diamond", "star", "heart", "moon", "crown"];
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
        let (round, rules) = (&self.game.round, &self.setup.rules);
        let pressed = self.pressed_cells();
        for cell in shown.iter() {
            self.cell(frame, grid.square(cell), cell, pressed.contains(cell));
        }
        if let Some(proof) = self.game.proof() {
            for number in proof.numbers() {
                self.mark(frame, grid.square(number), self.skin.colors().proving);
                self.number(frame, grid.square(number), number);
            }
            let color = if proof.verdict == Verdict::Safe { GREEN } else { RED };
            self.mark(frame, grid.square(proof.cell), color);
        }
        let focus = self.game.in_focus(self.setup);
        let others = rules.seats().filter(|&seat| seat != focus);
        for seat in others.chain([focus]).filter(|&seat| round.may_move(rules, seat)) {
            self.cursor(frame, grid.square(self.game.hands[seat.index()].cursor), seat);
        }
    }

    /// The cells that a held button pushes in, to show what a chord would open.
    fn pressed_cells(&self) -> Cells {
        let (round, fresh) = (&self.game.round, &self.game.motion.fresh);
        if round.is_over() || self.setup.rules.is_hunt() {
            return Cells::NONE;
        }
        let held = self.game.hands.iter().filter(|hand| hand.pressing).map(|hand| hand.cursor);
        ((held.collect::<Cells>() & round.board.open) - *fresh).spread() & round.board.untouched()
    }

    fn cell(&self, frame: &mut Frame, square: Rect, cell: Cell, pressed: bool) {
        let (round, motion) = (&self.game.round, &self.game.motion);
        let board = &round.board;
        // Ticks since the last move's wave came by.
        let passed = motion.age.0.min(999) as i32 - distance(motion.origin, cell) / WAVE_SPEED;
        let is_fresh = motion.fresh.contains(cell);
        let blast = if let Phase::Lost { blast } = round.phase { Some(blast) } else { None };
        let planter = self.setup.rules.seats().find(|&seat| board.flags_of(seat).contains(cell));
        if blast.is_some() && passed >= 0 && board.mines.contains(cell) != planter.is_some() {
            let ground = if blast == Some(cell) { Ground::Scorched } else { Ground::Mined };
            self.skin.ground(frame, square, ground);
            mine(frame, square);
            if planter.is_some() {
                cross(frame, inside(square));
            }
        } else if board.open.contains(cell) && (passed >= 0 || !is_fresh) {
            self.skin.ground(frame, square, Ground::Open);
            if is_fresh && passed < GLOW_TICKS && !self.context.calm() {
                frame.blend(inside(square), WHITE, (24 * (GLOW_TICKS - passed)) as u8);
            }
            self.number(frame, square, cell);
        } else {
            self.skin.ground(frame, square, if pressed { Ground::Open } else { Ground::Covered });
            let age = if cell == motion.origin { motion.age } else { Ticks::SECOND };
            match planter {
                Some(seat) if self.setup.rules.is_hunt() => self.find(frame, square, seat, age),
                Some(seat) => self.flag(frame, square, seat, age),
                None => {}
            }
        }
    }

    fn number(&self, frame: &mut Frame, square: Rect, cell: Cell) {
        if let Some(index @ ..8) = (self.game.round.board.number(cell) as usize).checked_sub(1) {
            let digit = CELLS.get(DIGITS[Scale::of(square) as usize][index]);
            let color = self.skin.colors().digits[index];
            digit.draw_silhouette(frame, centered(digit, inside(square)), color);
        }
    }

    fn flag(&self, frame: &mut Frame, square: Rect, seat: Seat, age: Ticks) {
        let flag = CELLS.get(self.skin.flag(Scale::of(square)));
        let lift = ui::ease_out(square.h / 2, 0, age, FLAG_DROP);
        flag.draw_tinted(frame, centered(flag, inside(square)) - (0, lift), self.ramp(seat));
    }

    /// A mine that a hunter has found: first itself, then the finder's emblem.
    fn find(&self, frame: &mut Frame, square: Rect, seat: Seat, age: Ticks) {
        let (tile, ramp, player) = (inside(square), self.ramp(seat), self.context.player(seat));
        frame.fill(tile, ramp.mid);
        if Scale::of(square) != Scale::Small {
            frame.fill(tile.inset(1), ramp.light);
        }
        if age < FIND_SHOWN {
            mine(frame, square);
        } else if Scale::of(square) == Scale::Small {
            let emblem = CELLS.get(SMALL_EMBLEMS[usize::from(player.emblem) % SMALL_EMBLEMS.len()]);
            emblem.draw_silhouette(frame, centered(emblem, tile), ramp.dark);
        } else {
            ui::emblem(frame, tile.center() - (4, 4), player);
        }
    }

    fn ramp(&self, seat: Seat) -> Ramp {
        let is_alone = self.setup.rules.players == 1;
        if is_alone { self.skin.colors().flag } else { Ramp::of(self.context.player(seat).hue) }
    }

    fn mark(&self, frame: &mut Frame, square: Rect, color: Color) {
        let pulse = if self.context.calm() { 0 } else { ui::wave(self.game.motion.age, 50, 40) };
        frame.blend(inside(square), color, (190 + pulse) as u8);
        shapes::outline(frame, inside(square).inset(-1), color);
    }

    fn cursor(&self, frame: &mut Frame, square: Rect, seat: Seat) {
        let (rim, ramp, mode) = (inside(square).inset(-1), self.ramp(seat), self.setup.rules.mode);
        let own = self.skin.colors().cursor;
        let rings = if mode == Mode::Solo { [own, own, INK] } else { [ramp.light, ramp.mid, INK] };
        // Around a small cell, more rings would hide the numbers beside it.
        let skipped = usize::from(Scale::of(square) == Scale::Small);
        for (ring, &color) in (0..).zip(&rings[skipped..]) {
            shapes::outline(frame, rim.inset(-ring), color);
        }
        if mode == Mode::Together {
            // Each seat has its own corner, so that cursors on one cell can all be seen.
            let corner = Point::new(seat.index() as i32 % 2, seat.index() as i32 / 2);
            let tag = Rect::around(rim.corner() - (1, 2) + corner * (rim.w + 2), 6, 7);
            let digit = CELLS.get(DIGITS[Scale::Small as usize][seat.index()]);
            frame.fill(tag, ramp.mid);
            digit.draw_silhouette(frame, centered(digit, tag), ramp.ink());
        }
    }
}

fn mine(frame: &mut Frame, square: Rect) {
    let mine = CELLS.get(MINES[Scale::of(square) as usize]);
    mine.draw(frame, centered(mine, inside(square)));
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
