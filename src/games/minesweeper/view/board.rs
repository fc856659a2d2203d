//! The cells, the cursors, a hint's marks and the magnified view.

use super::scene::Scene;
use super::skin::{Ground, Scale, inside};
use super::sprites::{CELLS, PATH, centered};
use crate::cartridge::{Color, Frame, Point, Rect, Seat, Ticks};
use crate::flow::{self, CellGrid};
use crate::games::minesweeper::layout::LARGEST_CELL;
use crate::games::minesweeper::rules::{Cell, Cells, Conclusion, Mode, Phase, distance};
use crate::ui::palette::{GREEN, INK, RED, WHITE};
use crate::ui::{self, Ramp, shapes};

/// How many cells a tick the wave of an opening travels, and how many ticks a cell glows after it.
const WAVE_SPEED: i32 = 2;
const GLOW_TICKS: i32 = 6;
/// How long a flag takes to drop into place.
const FLAG_DROP: Ticks = Ticks(6);
/// How long a hunter's find shows as a mine.
const FIND_SHOWN: Ticks = Ticks(20);
pub const DIGITS: [[&str; 8]; 3] = [
    ["s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8"],
    ["m1", "m2", "m3", "m4", "m5", "m6", "m7", "m8"],
    ["l1", "l2", "l3", "l4", "l5", "l6", "l7", "l8"],
];
const SMALL_EMBLEMS: [&str; 8] =
    ["round", "peak", "square", "diamond", "star", "heart", "moon", "crown"];
const MINES: [&str; 3] = ["smine", "mmine", "lmine"];

pub fn draw(frame: &mut Frame, scene: &Scene) {
    let layout = &scene.setup.layout;
    scene.skin.well(frame, layout.grid.bounds().inset(-2));
    scene.skin.well(frame, layout.grid.bounds().inset(-1));
    draw_cells(frame, scene, layout.grid, scene.setup.rules.field.cells());
}

/// The cells around the cursor, at full size.
pub fn lens(frame: &mut Frame, scene: &Scene, rect: Rect) {
    let field = scene.setup.rules.field;
    let side = rect.w / LARGEST_CELL;
    let middle = match scene.game.round.phase {
        Phase::Lost { blast } => blast,
        _ => scene.game.players[scene.game.in_focus(scene.setup).index()].cursor,
    };
    let first = Cell::new(
        (middle.x - side / 2).clamp(0, field.width - side),
        (middle.y - side / 2).clamp(0, field.height - side),
    );
    let shown = (0..side * side).map(|index| first + (index % side, index / side)).collect();
    let origin = rect.corner() - first * LARGEST_CELL;
    scene.skin.well(frame, rect.inset(-2));
    scene.skin.well(frame, rect.inset(-1));
    frame.clipped(rect.inset(-1), |frame| {
        draw_cells(
            frame,
            scene,
            CellGrid::new(
                Rect::new(origin.x, origin.y, LARGEST_CELL, LARGEST_CELL),
                field.width,
                field.height,
            ),
            shown,
        );
    });
}

fn draw_cells(frame: &mut Frame, scene: &Scene, grid: CellGrid, shown: Cells) {
    let round = &scene.game.round;
    let rules = &scene.setup.rules;
    let pressed = pressed_cells(scene);
    for cell in shown.iter() {
        draw_cell(frame, scene, grid.square(cell), cell, pressed.contains(cell));
    }
    if rules.mode == Mode::Daily && round.phase == Phase::Ready {
        let star = PATH.get("star");
        let at = centered(star, inside(grid.square(rules.field.middle())));
        star.draw_tinted(frame, at, Ramp::GOLD);
    }
    if let Some(proof) = scene.game.proof() {
        for number in proof.numbers() {
            draw_mark(frame, scene, grid.square(number), scene.skin.colors().proving);
            draw_number(frame, scene, grid.square(number), number);
        }
        let color = if proof.conclusion == Conclusion::Safe { GREEN } else { RED };
        draw_mark(frame, scene, grid.square(proof.cell), color);
    } else if let Some(lesson) = rules.lesson().filter(|it| it.board.open == round.board.open) {
        for number in lesson.pattern.iter() {
            draw_mark(frame, scene, grid.square(number), scene.skin.colors().proving);
            draw_number(frame, scene, grid.square(number), number);
        }
    }
    let focus = scene.game.in_focus(scene.setup);
    let others = rules.seats().filter(|&seat| seat != focus);
    for seat in others.chain([focus]).filter(|&seat| round.may_move(rules, seat)) {
        draw_cursor(frame, scene, grid.square(scene.game.players[seat.index()].cursor), seat);
    }
}

/// The cells that a held button pushes in, to show what a chord would open.
fn pressed_cells(scene: &Scene) -> Cells {
    let round = &scene.game.round;
    let fresh = &scene.game.motion.fresh;
    if round.is_over() || scene.setup.rules.is_hunt() {
        return Cells::NONE;
    }
    let held =
        scene.game.players.iter().filter(|player| player.pressing).map(|player| player.cursor);
    ((held.collect::<Cells>() & round.board.open) - *fresh).spread() & round.board.untouched()
}

fn draw_cell(frame: &mut Frame, scene: &Scene, square: Rect, cell: Cell, pressed: bool) {
    let round = &scene.game.round;
    let motion = &scene.game.motion;
    let board = &round.board;
    // Ticks since the last move's wave came by.
    let passed = motion.age.0.min(999) as i32 - distance(motion.origin, cell) / WAVE_SPEED;
    let is_fresh = motion.fresh.contains(cell);
    let blast = if let Phase::Lost { blast } = round.phase { Some(blast) } else { None };
    let planter = scene.setup.rules.seats().find(|&seat| board.flags_of(seat).contains(cell));
    if blast.is_some() && passed >= 0 && board.mines.contains(cell) != planter.is_some() {
        let ground = if blast == Some(cell) { Ground::Scorched } else { Ground::Mined };
        scene.skin.ground(frame, square, ground);
        mine(frame, square);
        if planter.is_some() {
            cross(frame, inside(square));
        }
    } else if board.open.contains(cell) && (passed >= 0 || !is_fresh) {
        scene.skin.ground(frame, square, Ground::Open);
        if is_fresh && passed < GLOW_TICKS && !scene.context.calm() {
            frame.blend(inside(square), WHITE, (24 * (GLOW_TICKS - passed)) as u8);
        }
        draw_number(frame, scene, square, cell);
    } else {
        scene.skin.ground(frame, square, if pressed { Ground::Open } else { Ground::Covered });
        let age = if cell == motion.origin { motion.age } else { Ticks::SECOND };
        match planter {
            Some(seat) if scene.setup.rules.is_hunt() => draw_find(frame, scene, square, seat, age),
            Some(seat) => draw_flag(frame, scene, square, seat, age),
            None => {}
        }
    }
}

fn draw_number(frame: &mut Frame, scene: &Scene, square: Rect, cell: Cell) {
    if let Some(index @ ..8) = (scene.game.round.board.number(cell) as usize).checked_sub(1) {
        let digit = CELLS.get(DIGITS[Scale::of(square) as usize][index]);
        let color = scene.skin.colors().digits[index];
        digit.draw_silhouette(frame, centered(digit, inside(square)), color);
    }
}

fn draw_flag(frame: &mut Frame, scene: &Scene, square: Rect, seat: Seat, age: Ticks) {
    let flag = CELLS.get(scene.skin.flag(Scale::of(square)));
    let lift = ui::ease_out(square.h / 2, 0, age, FLAG_DROP);
    flag.draw_tinted(frame, centered(flag, inside(square)) - (0, lift), ramp_of(scene, seat));
}

/// A mine that a hunter has found: first itself, then the finder's emblem.
fn draw_find(frame: &mut Frame, scene: &Scene, square: Rect, seat: Seat, age: Ticks) {
    let tile = inside(square);
    let ramp = ramp_of(scene, seat);
    let player = scene.context.player(seat);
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

fn ramp_of(scene: &Scene, seat: Seat) -> Ramp {
    let is_alone = scene.setup.rules.players == 1;
    if is_alone { scene.skin.colors().flag } else { Ramp::of(scene.context.player(seat).hue) }
}

fn draw_mark(frame: &mut Frame, scene: &Scene, square: Rect, color: Color) {
    let pulse = if scene.context.calm() { 0 } else { ui::wave(scene.game.motion.age, 50, 40) };
    frame.blend(inside(square), color, (190 + pulse) as u8);
    shapes::outline(frame, inside(square).inset(-1), color);
}

fn draw_cursor(frame: &mut Frame, scene: &Scene, square: Rect, seat: Seat) {
    let rim = inside(square).inset(-1);
    let ramp = ramp_of(scene, seat);
    let mode = scene.setup.rules.mode;
    let own = scene.skin.colors().cursor;
    if mode == Mode::Rush {
        return flow::racing_cursor(frame, rim, scene.context, seat, scene.game.round.rest(seat));
    }
    let rings =
        if scene.setup.rules.players == 1 { [own, own, INK] } else { [ramp.light, ramp.mid, INK] };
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

fn mine(frame: &mut Frame, square: Rect) {
    let mine = CELLS.get(MINES[Scale::of(square) as usize]);
    mine.draw(frame, centered(mine, inside(square)));
}

/// Strikes out a flag that was wrong.
fn cross(frame: &mut Frame, rect: Rect) {
    let rect = rect.inset(i32::from(rect.w > 8));
    for shift in 0..=i32::from(rect.w > 6) {
        let left = rect.x + shift;
        let right = rect.right() - 2 + shift;
        shapes::line(frame, (left, rect.y), (right, rect.bottom() - 1), RED);
        shapes::line(frame, (right, rect.y), (left, rect.bottom() - 1), RED);
    }
}
