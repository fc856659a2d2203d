//! Every screen of Tic-tac-toe, in every language.
