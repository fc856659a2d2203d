//! The rules of four in a row.
//!
//! A set of places is a bit for each, column after column from the bottom up. Each column has a
//! spare bit on top, so that no line runs on into the next column.

use serde::{Deserialize, Serialize};

use super::super::rules::{Ending, Side};

pub const COLUMNS: u8 = 7;
pub const ROWS: u8 = 6;
const STRIDE: u8 = ROWS + 1;

/// A set of places.
pub type Places = u64;

/// The bottom row, and the whole rack.
pub const BOTTOM: Places = ((1 << (COLUMNS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
pub const RACK: Places = BOTTOM * ((1 << ROWS) - 1);
/// The bits from one place to the next in a column, a row, and the two diagonals.
pub const WAYS: [u8; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

/// It is shown and stored as its digit, from 1 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Column(u8);

impl Column {
    pub const MIDDLE: Self = Self(COLUMNS / 2);
    pub const FROM_THE_MIDDLE: [Self; COLUMNS as usize] =
        [Self(3), Self(2), Self(4), Self(1), Self(5), Self(0), Self(6)];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..COLUMNS).map(Self)
    }

    /// The column that many from the left, round the ends.
    pub const fn at(x: i32) -> Self {
        Self(x.rem_euclid(COLUMNS as i32) as u8)
    }

    pub const fn x(self) -> i32 {
        self.0 as i32
    }

    pub const fn places(self) -> Places {
        ((1 << ROWS) - 1) << (self.0 * STRIDE)
    }

    /// Its place in `row`, from 0 at the bottom.
    pub const fn place(self, row: u8) -> Places {
        1 << (self.0 * STRIDE + row)
    }
}

impl TryFrom<u8> for Column {
    type Error = &'static str;

    fn try_from(digit: u8) -> Result<Self, Self::Error> {
        (1..=COLUMNS).contains(&digit).then(|| Self(digit - 1)).ok_or("no such column")
    }
}

impl From<Column> for u8 {
    fn from(column: Column) -> Self {
        column.0 + 1
    }
}

/// What stands in the rack. It is cheap to copy, for the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// By side.
    pieces: [Places; 2],
    turn: Side,
}

impl Position {
    pub const fn turn(&self) -> Side {
        self.turn
    }

    pub const fn pieces(&self, side: Side) -> Places {
        self.pieces[side.index()]
    }

    pub const fn taken(&self) -> Places {
        self.pieces[0] | self.pieces[1]
    }

    pub fn piece(&self, place: Places) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces(side) & place != 0)
    }

    /// How many pieces stand in `column`.
    pub const fn height(&self, column: Column) -> u8 {
        (self.taken() & column.places()).count_ones() as u8
    }

    /// The places into which a piece can fall.
    pub const fn landings(&self) -> Places {
        (self.taken() + BOTTOM) & RACK
    }

    /// The position after a piece is dropped into `column`, which has room.
    pub const fn after(mut self, column: Column) -> Self {
        self.pieces[self.turn.index()] |= self.landings() & column.places();
        self.turn = self.turn.other();
        self
    }

    /// The empty places that would give `side` four in a row, now or later.
    pub fn threats(&self, side: Side) -> Places {
        let own = self.pieces(side);
        let mut threats = 0;
        for way in WAYS {
            let before = (own << way) & (own << (2 * way));
            let beyond = (own >> way) & (own >> (2 * way));
            threats |= before & (own << (3 * way) | own >> way);
            threats |= beyond & (own >> (3 * way) | own << way);
        }
        threats & RACK & !self.taken()
    }

    /// The landings that win at once.
    pub fn wins(&self) -> Places {
        self.threats(self.turn) & self.landings()
    }

    /// The landings after which the other side cannot win at once.
    pub fn safe_landings(&self) -> Places {
        let threats = self.threats(self.turn.other());
        let forced = threats & self.landings();
        let landings = match forced.count_ones() {
            0 => self.landings(),
            1 => forced,
            _ => 0,
        };
        landings & !(threats >> 1)
    }

    /// The places of the side that moved last which lie in a line of four along `way`.
    pub const fn line(&self, way: u8) -> Places {
        let own = self.pieces(self.turn.other());
        let first = own & own >> way & own >> (2 * way) & own >> (3 * way);
        first | first << way | first << (2 * way) | first << (3 * way)
    }

    /// The same along any way.
    pub fn lines(&self) -> Places {
        WAYS.iter().fold(0, |lines, &way| lines | self.line(way))
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.lines() {
            0 => (self.landings() == 0).then_some(Ending::Drawn),
            _ => Some(Ending::Won(self.turn.other())),
        }
    }
}

/// One game. It is stored as its moves and played through again when read, so no save can break
/// a rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Column>", into = "Vec<Column>")]
pub struct Game {
    position: Position,
    moves: Vec<Column>,
}

impl Game {
    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves_made(&self) -> usize {
        self.moves.len()
    }

    pub fn last_move(&self) -> Option<Column> {
        self.moves.last().copied()
    }

    /// Drops a piece for the side on turn, and says whether the rules allowed that.
    #[must_use]
    pub fn drop_piece(&mut self, column: Column) -> bool {
        let is_allowed = self.position.ending().is_none() && self.position.height(column) < ROWS;
        if is_allowed {
            self.position = self.position.after(column);
            self.moves.push(column);
        }
        is_allowed
    }
}

impl From<Game> for Vec<Column> {
    fn from(game: Game) -> Self {
        game.moves
    }
}

impl TryFrom<Vec<Column>> for Game {
    type Error = &'static str;

    fn try_from(moves: Vec<Column>) -> Result<Self, Self::Error> {
        let mut game = Self::default();
        let is_possible = moves.into_iter().all(|column| game.drop_piece(column));
        is_possible.then_some(game).ok_or("impossible move")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Dice;

    /// Looks for four in a row place by place.
    fn has_four(position: &Position, side: Side) -> bool {
        let holds = |x: i32, y: i32| {
            (0..7).contains(&x)
                && (0..6).contains(&y)
                && position.piece(Column::at(x).place(y as u8)) == Some(side)
        };
        (0..42).any(|start| {
            [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|(dx, dy)| {
                (0..4).all(|step| holds(start % 7 + dx * step, start / 7 + dy * step))
            })
        })
    }

    #[test]
    fn wins_and_safe_moves_agree_with_a_look_at_every_place() {
        for seed in 0..200 {
            let (mut dice, mut position) = (Dice::new(seed), Position::default());
            let open = |it: Position| Column::all().filter(move |&column| it.height(column) < ROWS);
            let wins = |it: Position, column| has_four(&it.after(column), it.turn());
            while position.ending().is_none() {
                for column in open(position) {
                    let next = position.after(column);
                    let is_won = next.ending() == Some(Ending::Won(position.turn()));
                    assert_eq!(is_won, wins(position, column));
                    assert_eq!(is_won, position.wins() & column.places() != 0);
                    let is_safe = !open(next).any(|reply| wins(next, reply));
                    assert_eq!(is_safe, position.safe_landings() & column.places() != 0);
                }
                position = position.after(*dice.pick(&Vec::from_iter(open(position))).unwrap());
            }
        }
    }

    #[test]
    fn a_save_with_a_full_column_or_a_move_after_the_end_is_refused() {
        let read = |moves: &str| serde_json::from_str::<Game>(moves).is_ok();
        assert!(read("[1,1,1,1,1,1]") && read("[1,2,1,2,1,2,1]"));
        assert!(!read("[1,1,1,1,1,1,1]") && !read("[1,2,1,2,1,2,1,2]") && !read("[8]"));
    }
}
