//! What stands on the table in each variant, and what a move does to it.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Cells, Ending, Grid, Side};

/// The pieces that both sides together keep in Vanish.
const VANISH_PIECES: usize = 6;

/// The variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    /// A side's fourth piece removes its oldest.
    Vanish,
    /// Nine boards, where the cell played picks the opponent's board.
    Ultimate,
}

/// A cell of a board. Classic and Vanish have only the centre board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Spot {
    pub board: Cell,
    pub cell: Cell,
}

impl Spot {
    /// That cell of the centre board.
    pub const fn single(cell: Cell) -> Self {
        Self { board: Cell::CENTER, cell }
    }
}

/// Two digits: the board, then the cell.
impl TryFrom<u8> for Spot {
    type Error = &'static str;

    fn try_from(digits: u8) -> Result<Self, Self::Error> {
        Ok(Self { board: (digits / 10).try_into()?, cell: (digits % 10).try_into()? })
    }
}

impl From<Spot> for u8 {
    fn from(spot: Spot) -> Self {
        spot.board.digit() * 10 + spot.cell.digit()
    }
}

/// Everything that decides which moves can follow. It is cheap to copy, for the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    mode: Mode,
    turn: Side,
    boards: [Grid; 9],
    /// Who has won which board.
    won: Grid,
    /// The boards that are neither won nor full.
    open: Cells,
    /// The cells last played, the newest at the end.
    recent: [Option<Cell>; VANISH_PIECES],
}

impl Position {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            turn: Side::A,
            boards: Default::default(),
            won: Grid::default(),
            open: if mode == Mode::Ultimate { Cells::ALL } else { Cells::only(Cell::CENTER) },
            recent: [None; VANISH_PIECES],
        }
    }

    pub const fn mode(&self) -> Mode {
        self.mode
    }

    pub const fn turn(&self) -> Side {
        self.turn
    }

    pub const fn board(&self, board: Cell) -> Grid {
        self.boards[board.index()]
    }

    pub const fn open_boards(&self) -> Cells {
        self.open
    }

    /// The grid on which a line wins the game. In Ultimate its cells are whole boards.
    pub fn deciding_grid(&self) -> Grid {
        if self.mode == Mode::Ultimate { self.won } else { self.board(Cell::CENTER) }
    }

    /// The piece that the side on turn will lose by moving.
    pub fn fading(&self) -> Option<Cell> {
        self.recent[0].filter(|_| self.mode == Mode::Vanish)
    }

    /// The boards that the side on turn may choose from: the one it was sent to, unless closed.
    pub fn playable_boards(&self) -> Cells {
        let sent_to = self.recent[VANISH_PIECES - 1].filter(|&board| self.open.has(board));
        sent_to.map_or(self.open, Cells::only)
    }

    pub fn moves(&self) -> impl Iterator<Item = Spot> {
        let spots = |board| self.board(board).vacant().iter().map(move |cell| Spot { board, cell });
        self.playable_boards().iter().flat_map(spots)
    }

    /// The position after one of its [`moves`](Self::moves).
    pub fn after(mut self, Spot { board, cell }: Spot) -> Self {
        let side = self.turn;
        let fading = self.fading();
        let grid = &mut self.boards[board.index()];
        grid.put(cell, side);
        if let Some(oldest) = fading {
            grid.take(oldest, side);
        }
        let wins_board = grid.line(side).is_some();
        if wins_board {
            self.won.put(board, side);
        }
        if wins_board || grid.vacant().is_empty() {
            self.open = self.open.without(board);
        }
        self.recent.copy_within(1.., 0);
        self.recent[VANISH_PIECES - 1] = Some(cell);
        self.turn = side.other();
        self
    }

    pub fn ending(&self) -> Option<Ending> {
        let mover = self.turn.other();
        match self.deciding_grid().line(mover) {
            Some(_) => Some(Ending::Won(mover)),
            None => self.open.is_empty().then_some(Ending::Drawn),
        }
    }
}
