//! The palette, fonts, sprites, sounds and widgets that games and menus share.

mod effects;
mod figure;
pub(crate) mod font;
mod glyph;
mod keyboard;
mod mascot;
pub mod palette;
pub mod shapes;
pub mod sounds;
mod sprite;
mod text;
pub mod tunes;
mod widgets;

pub use effects::{Effects, arc, confetti, ease_out, scatter, wave};
pub use figure::{Action, Figure};
pub(crate) use glyph::glyph_in;
pub use glyph::{glyph, glyph_width};
pub use keyboard::KeyGrid;
pub(crate) use mascot::{MASCOTS, Pose, mascot};
pub use palette::Ramp;
pub use sprite::{Sheet, Sprite};
pub use text::{Align, Text};
pub(crate) use widgets::{EMBLEMS, name_tag_within};
pub use widgets::{banner, button, emblem, icon, name_tag, panel, plate, slider};
