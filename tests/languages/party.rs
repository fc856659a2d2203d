//! Every screen of the Party Cup, in every language.
