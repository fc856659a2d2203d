//! The rules of all three variants. They know nothing of pictures or buttons.

mod grid;
mod position;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use grid::{Cell, Cells, Ending, Side};
pub use position::{Mode, Position, Spot};

/// How often the same position must come up to draw the game.
const REPETITIONS: usize = 3;

/// One game, from the empty board on.
///
/// It is stored as its moves and played through again when read, so no save can break a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct Game {
    position: Position,
    /// Each move, and the position in which it was made.
    history: Vec<(Spot, Position)>,
    ending: Option<Ending>,
}

/// A move that the rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

impl Game {
    pub fn new(mode: Mode) -> Self {
        Self { position: Position::new(mode), history: Vec::new(), ending: None }
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves_made(&self) -> usize {
        self.history.len()
    }

    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn winner(&self) -> Option<Side> {
        self.position.deciding_grid().winner()
    }

    /// The three cells that won, or in Ultimate the three boards.
    pub fn winning_line(&self) -> Option<Cells> {
        self.position.deciding_grid().line(self.winner()?)
    }

    /// The last move, and the position before it.
    pub fn last_move(&self) -> Option<&(Spot, Position)> {
        self.history.last()
    }

    pub fn can_move(&self, spot: Spot) -> bool {
        self.ending.is_none() && self.position.moves().any(|legal| legal == spot)
    }

    /// Places a piece for the side on turn. A refused move changes nothing.
    pub fn play(&mut self, spot: Spot) -> Result<(), Refused> {
        if !self.can_move(spot) {
            return Err(Refused);
        }
        self.history.push((spot, self.position));
        self.position = self.position.after(spot);
        let seen = 1 + self.history.iter().filter(|(_, before)| *before == self.position).count();
        self.ending = self.position.ending().or((seen >= REPETITIONS).then_some(Ending::Drawn));
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    mode: Mode,
    moves: Vec<Spot>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        let moves = game.history.iter().map(|&(spot, _)| spot).collect();
        Self { mode: game.position.mode(), moves }
    }
}

impl TryFrom<Record> for Game {
    type Error = &'static str;

    fn try_from(record: Record) -> Result<Self, Self::Error> {
        let mut game = Self::new(record.mode);
        for spot in record.moves {
            game.play(spot).map_err(|Refused| "impossible move")?;
        }
        Ok(game)
    }
}
