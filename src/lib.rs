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
mod games;
mod headless;
pub mod language;
mod libretro;
mod party;
mod screens;
mod session;
mod store;
pub mod testing;
pub mod ui;

pub use cartridge::{
    BestTime, Booted, Brand, Button, Buttons, Cartridge, Click, Color, Context, Control, Dice,
    Direction, Fault, Frame, Glyph, Hint, Hue, Input, Label, Lineup, OptionFile, Options, Outcome,
    Output, Pad, PartyRound, Pilot, Place, Player, Point, Pointer, Rect, Rumble, SAMPLE_RATE, Seat,
    Setting, Skill, Sound, Status, Stick, Ticks, TimeOfDay, Value, Viewport, Voice, Wave, Wish,
    state,
};
pub use cli::main;
pub use games::built_in;
