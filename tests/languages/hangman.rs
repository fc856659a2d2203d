//! Every screen of Hangman, in every language.
