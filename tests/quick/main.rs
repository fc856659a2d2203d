//! The frame of the quick games, and each of them, as players meet them.

#[path = "../support/golden.rs"]
mod golden;
#[expect(dead_code, reason = "the older games use the rest")]
#[path = "../languages/walk.rs"]
mod walk;

mod child;
mod floe;
mod frame;
mod orchard;
mod play;
mod quickdraw;
mod rope;
mod trails;
