//! `config.toml`: what it can say, reading it with a clear word on each mistake, and editing it.

mod bindable;
mod binding_lines;
mod bindings;
mod document;
mod edit;
mod family;
mod ignored;
mod key;
mod look;
mod mistake;
mod names;
mod pad_control;
mod settings;
#[cfg(test)]
mod tests;
mod value;

pub use bindable::Bindable;
pub use bindings::{Bindings, Chord, Devices, Hotkey, Mapping, Model, Scope, Source};
pub use edit::Edit;
pub use family::{Bedtime, Family, Limits, ParentCode};
pub use key::Key;
pub use look::{Filter, Palette};
pub use pad_control::PadControl;
pub use settings::{Config, DEFAULT_FILE, INSET_LIMIT, Rewind, SIZE_LIMIT, Scaling, Video};
