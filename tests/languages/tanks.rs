//! Every screen of Tanks, in every language.
