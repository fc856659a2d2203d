//! Every screen of Pong, in every language.
