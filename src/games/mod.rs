//! The built-in games. None imports another, and none touches a clock, a file or a thread.

mod floe;
mod hangman;
mod minesweeper;
mod orchard;
mod pong;
mod quickdraw;
mod rope;
mod tanks;
mod tictactoe;
mod trails;

use crate::cartridge::Label;

/// The labels of the built-in games, in the order of the shelf.
pub fn built_in() -> Vec<Label> {
    vec![
        pong::label(),
        tanks::label(),
        tictactoe::label(),
        hangman::label(),
        minesweeper::label(),
        floe::label(),
        trails::label(),
        quickdraw::label(),
        rope::label(),
        orchard::label(),
    ]
}
