//! The contract between a game and the console.
//!
//! A [`Label`] describes a game and boots it. The [`Cartridge`] that it boots is driven by
//! [`Input`] alone, speaks through [`Output`] alone, and paints into a [`Frame`].

mod arguments;
mod battery;
mod booted;
mod context;
mod couch_seat;
mod date;
mod dice;
mod discs;
pub(crate) mod encoding;
mod extra;
mod fault;
mod frame;
mod game;
mod geometry;
mod hint;
mod image;
mod input;
pub(crate) mod io_error;
mod label;
mod lineup;
pub(crate) mod music;
mod options;
mod output;
mod pad;
mod party_round;
pub(crate) mod picture;
mod progress;
mod run_ahead;
mod seat;
mod shape;
pub(crate) mod shrink;
mod sound;
mod speaker;
pub mod state;
mod stick;
pub(crate) mod stretch;
mod synth;
pub(crate) mod text;
mod text_log;
mod time;
mod traits;
mod transcript;
mod tune;
mod tuning;

pub use battery::Battery;
pub use booted::Booted;
pub use context::{BestTime, Brand, Context, DailyResult, Glyph};
pub(crate) use couch_seat::CouchSeat;
pub use date::Date;
pub use dice::Dice;
#[doc(hidden)]
pub use discs::Discs;
#[doc(hidden)]
pub use extra::Usage;
pub(crate) use extra::{Extra, ExtraPad, Extras, Spot, Stylus, Vibration};
pub use fault::Fault;
pub(crate) use fault::caught;
pub(crate) use frame::over;
pub use frame::{Color, Frame, Viewport};
pub use game::Cartridge;
pub use geometry::{Direction, Point, Rect};
pub use hint::{Control, Hint};
pub(crate) use image::Image;
pub use input::{Click, Hue, Input, Pilot, Player, Pointer, Skill};
pub use label::Label;
pub use lineup::{Lineup, Place};
pub use music::Cue;
pub(crate) use options::Kind;
pub use options::{OptionFile, Options, Setting, Value};
pub(crate) use output::CupRound;
pub use output::{Outcome, Output, Rumble, Wish};
pub use pad::{Button, Buttons, Pad};
pub use party_round::PartyRound;
pub(crate) use progress::Levels;
pub use progress::{Award, Feat, Medal, Progress};
pub use run_ahead::{RunAhead, RunAheadPlan};
pub use seat::Seat;
pub(crate) use shape::Shape;
pub use sound::{SAMPLE_RATE, Sound, Voice, Wave};
pub use speaker::Speaker;
pub use state::Status;
pub use stick::Stick;
pub(crate) use text_log::Lettering;
pub use time::{Ticks, TimeOfDay};
pub(crate) use traits::Traits;
pub use transcript::{DrawnText, Flaw, Transcript};
pub use tune::Tune;
#[doc(hidden)]
pub use tuning::{Cheat, CoreOption, Tuning};
