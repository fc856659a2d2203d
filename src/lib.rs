//! Couchcade is a retro console for the living room.
//!
//! This library is what a game needs to plug into it: describe the game with a [`Label`], implement
//! [`Cartridge`], draw with [`ui`], speak through [`language`],
//! take what every match has from [`flow`], check it with
//! [`testing`], and hand the label to [`main`]. `examples/snake.rs` is a whole game made that way.

mod cartridge;
mod catalog;
mod cli;
mod config;
mod console;
mod controls;
mod desktop;
pub mod flow;
#[cfg(test)]
mod fuzzing;
mod games;
mod headless;
pub mod language;
mod libretro;
mod party;
mod phones;
mod screens;
mod session;
mod store;
pub mod testing;
pub mod ui;

pub use cartridge::{
    Award, BestTime, Booted, Brand, Button, Buttons, Cartridge, Click, Color, Context, Control,
    DailyResult, Date, Dice, Direction, Fault, Feat, Frame, Glyph, Hint, Hue, Input, Label, Lineup,
    Medal, OptionFile, Options, Outcome, Output, Pad, PartyRound, Pilot, Place, Player, Point,
    Pointer, Progress, Rect, Rumble, SAMPLE_RATE, Seat, Setting, Skill, Sound, Status, Stick,
    Ticks, TimeOfDay, Tune, Value, Viewport, Voice, Wave, Wish, state,
};
pub use cli::main;
pub use games::built_in;
