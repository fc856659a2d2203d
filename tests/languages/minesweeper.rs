//! Every screen of Minesweeper, in every language.
