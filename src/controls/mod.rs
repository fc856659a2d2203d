//! Device events to seats to buttons.

mod event;

pub use event::{Event, PadId};
