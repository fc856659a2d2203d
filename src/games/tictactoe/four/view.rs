//! The rack and its pieces.

use super::super::rules::Side;
use super::super::table::hue;
use super::super::view::strike;
use super::rules::{COLUMNS, Column, Places, Position, ROWS, WAYS};
use crate::cartridge::{Frame, Point, Rect, Ticks};
use crate::flow::CellGrid;
use crate::ui::palette::{BARK, BLUE, GOLD, ICE, INK, NAVY, SKY, TAN, WHITE, WOOD};
use crate::ui::{self, Ramp, Sheet, Text, ease_out, shapes, wave};

pub static SPRITES: Sheet = Sheet::new(include_str!("../../../../assets/tictactoe/four.sprites"));

const PITCH: i32 = 24;
const GRID: CellGrid = CellGrid::new(Rect::new(76, 63, PITCH, PITCH), COLUMNS as i32, ROWS as i32);
const RIM: i32 = 5;
/// The strip beneath the pieces, with the digits of the columns.
const PLINTH: i32 = 11;
/// The middle of the piece that waits above the rack.
const HAND: i32 = 46;
/// The gain in speed of a falling piece, in quarters of a pixel a tick.
const GRAVITY: i32 = 5;
/// The ticks for which a piece bounces.
const BOUNCE: u32 = 6;
/// How long the pieces of the last game take to fall out.
pub const SPILL: Ticks = Ticks(18);
const PAINT: Ramp = Ramp::new(NAVY, BLUE, SKY);

/// The middle of the place in `column` and `row`.
pub fn center(column: Column, row: u8) -> Point {
    GRID.square(Point::new(column.x(), i32::from(ROWS - 1) - i32::from(row))).center()
}

/// The column at `pixel`, in the rack or above it.
pub fn column_at(pixel: Point) -> Option<Column> {
    let cell = GRID.cell_at(Point::new(pixel.x, GRID.bounds().y))?;
    (pixel.y >= HAND - PITCH / 2).then(|| Column::at(cell.x))
}

fn fallen(age: Ticks) -> i32 {
    GRAVITY * (age.0.min(60) as i32).pow(2) / 8
}

/// How long a piece takes to fall to `row`.
pub fn fall_time(row: u8) -> Ticks {
    let way = center(Column::MIDDLE, row).y - HAND;
    Ticks((0..60).find(|&age| fallen(Ticks(age)) >= way).unwrap_or(0))
}

/// A rack as the players see it now.
pub struct RackView<'a> {
    pub position: &'a Position,
    pub last_move: Option<Column>,
    pub since_move: Ticks,
    /// The position that is falling out.
    pub spilled: Option<&'a Position>,
    /// The column that a piece waits above, and how far aside that has been shaken.
    pub hand: (Column, i32),
    /// The handicap of the player on turn, or nothing when no person is.
    pub person: Option<u8>,
}

impl RackView<'_> {
    pub fn draw(&self, frame: &mut Frame) {
        let grid = GRID.bounds();
        let is_playing = self.position.ending().is_none();
        let (column, shaken) = self.hand;
        stand(frame);
        shapes::gradient(frame, grid, &[NAVY, NAVY.mix(INK, 50), NAVY.mix(INK, 100)]);
        if is_playing && self.person.is_some() {
            self.aim(frame, column);
        }
        if let Some(spilled) = self.spilled {
            let offset = (0, fallen(self.since_move));
            frame.clipped(grid, |frame| frame.shifted(offset, |frame| pieces(frame, spilled, 0)));
        }
        let newest = self.newest();
        pieces(frame, self.position, newest.map_or(0, |(column, row)| column.place(row)));
        if let Some((column, row)) = newest {
            piece(frame, self.position.turn().other(), self.falling(column, row));
        }
        front(frame);
        let landed = newest.and_then(|(_, row)| self.since_move.0.checked_sub(fall_time(row).0));
        if is_playing {
            let from = if newest.is_some() { PITCH } else { 0 };
            let lift = ease_out(from, 0, self.since_move, Ticks(10)) + wave(self.since_move, 70, 1);
            let at = Point::new(center(column, 0).x + shaken, HAND - lift);
            piece(frame, self.position.turn(), at);
            self.tips(frame);
        } else if let Some(landed) = landed {
            self.strike(frame, Ticks(landed));
        }
        if let Some((column, row)) = newest.filter(|_| is_playing && landed > Some(BOUNCE)) {
            shapes::ring(frame, center(column, row), 12, 1, GOLD);
        }
    }

    /// The column and row of the last piece.
    fn newest(&self) -> Option<(Column, u8)> {
        self.last_move.map(|column| (column, self.position.height(column).saturating_sub(1)))
    }

    fn falling(&self, column: Column, row: u8) -> Point {
        let rest = center(column, row);
        match self.since_move.0.checked_sub(fall_time(row).0) {
            None => Point::new(rest.x, HAND + fallen(self.since_move)),
            Some(landed) => rest - (0, wave(Ticks(landed.min(BOUNCE)), 2 * BOUNCE, 5)),
        }
    }

    /// Lights `column`, and shows where a piece would land.
    fn aim(&self, frame: &mut Frame, column: Column) {
        let row = self.position.height(column);
        let shaft = Rect { x: center(column, 0).x - PITCH / 2, w: PITCH, ..GRID.bounds() };
        frame.blend(shaft, SKY, 110);
        if row < ROWS {
            let ramp = Ramp::of(hue(self.position.turn()));
            let radius = 5 + self.since_move.phase(20, 2) as i32;
            shapes::ring(frame, center(column, row), radius, 2, ramp.light);
        }
    }

    /// Marks the columns that would win, and for a greater handicap those that would lose.
    fn tips(&self, frame: &mut Frame) {
        let handicap = self.person.unwrap_or(0);
        let position = self.position;
        // Beside a win, warnings would only distract.
        let safe = if position.wins() == 0 { position.safe_landings() } else { Places::MAX };
        for column in Column::all().filter(|&column| position.height(column) < ROWS) {
            let place = Rect::around(center(column, position.height(column)), PITCH, PITCH);
            if handicap > 0 && position.wins() & column.places() != 0 {
                Text::new(GOLD).outlined().draw_in(frame, place, "★");
            } else if handicap > 1 && safe & column.places() == 0 {
                SPRITES.get("warning").draw(frame, place.center() - (5, 6));
            }
        }
    }

    fn strike(&self, frame: &mut Frame, age: Ticks) {
        for way in WAYS {
            let line = self.position.line(way);
            let centers = Vec::from_iter(places(line).map(|(column, row)| center(column, row)));
            if let (Some(&from), Some(&to)) = (centers.first(), centers.last()) {
                strike(frame, from + (0, 2), to + (0, 2), age);
            }
        }
    }
}

/// The column and row of each of `set`.
fn places(set: Places) -> impl Iterator<Item = (Column, u8)> {
    let all = Column::all().flat_map(|column| (0..ROWS).map(move |row| (column, row)));
    all.filter(move |(column, row)| column.place(*row) & set != 0)
}

fn pieces(frame: &mut Frame, position: &Position, except: Places) {
    for side in Side::BOTH {
        for (column, row) in places(position.pieces(side) & !except) {
            piece(frame, side, center(column, row));
        }
    }
}

fn piece(frame: &mut Frame, side: Side, center: Point) {
    let sprite = SPRITES.get(["disc_ring", "disc_cross"][side.index()]);
    sprite.draw_tinted(frame, center - sprite.bounds().center(), Ramp::of(hue(side)));
}

fn bounds() -> Rect {
    let rimmed = GRID.bounds().inset(-RIM);
    Rect { h: rimmed.h + PLINTH - RIM + 2, ..rimmed }
}

/// The rack's shadow and feet.
fn stand(frame: &mut Frame) {
    let rack = bounds();
    frame.blend(Rect::new(rack.x - 6, rack.bottom() - 3, rack.w + 18, 9), BARK, 100);
    for x in [rack.x - 4, rack.right() - 18] {
        ui::plate(frame, Rect::new(x, rack.bottom() - 4, 22, 9), Ramp::new(BARK, WOOD, TAN));
    }
}

/// All of the rack that lies before the pieces.
fn front(frame: &mut Frame) {
    let (rack, grid) = (bounds(), GRID.bounds());
    let rims = [
        Rect { h: RIM, ..rack },
        Rect { w: RIM, ..rack },
        Rect { x: grid.right(), w: RIM, ..rack },
        Rect { y: grid.bottom(), h: rack.bottom() - grid.bottom(), ..rack },
    ];
    for rim in rims {
        frame.clipped(rim, |frame| ui::plate(frame, rack, PAINT));
    }
    for (column, row) in places(Places::MAX) {
        SPRITES.get("window").draw(frame, center(column, row) - (PITCH / 2, PITCH / 2));
    }
    for column in Column::all() {
        let at = (center(column, 0).x, grid.bottom() + 1);
        Text::new(ICE).centered().draw(frame, at, &u8::from(column).to_string());
    }
}

/// A small rack, over the beach of a picture.
pub fn picture(frame: &mut Frame) {
    const SMALL: i32 = 10;
    let rack = Rect::new(5, 12, 54, 35);
    ui::plate(frame, rack, PAINT);
    for (index, mark) in (0..).zip("..A...ABB.ABBAB".chars()) {
        let at = rack.corner() + (2 + index % 5 * SMALL, 2 + index / 5 * SMALL);
        match Side::BOTH.into_iter().find(|side| side.letter() == mark) {
            Some(side) => SPRITES.get("chip").draw_tinted(frame, at, Ramp::of(hue(side))),
            None => SPRITES.get("chip").draw_silhouette(frame, at, NAVY.mix(INK, 90)),
        }
    }
    SPRITES.get("chip").draw_tinted(frame, (rack.x + 32, 2), Ramp::of(hue(Side::A)));
    for x in [30, 42] {
        frame.fill(Rect::new(rack.x + x, 1, 1, 5), WHITE);
    }
}
