//! The screens of each game, walked in English, in German and in a longer, made-up language.

mod hangman;
mod minesweeper;
mod pong;
mod tanks;
mod tictactoe;
mod walk;
