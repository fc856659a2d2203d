//! Four in a row: pieces fall into a rack of seven columns and six rows.

mod bot;
mod rack;
mod rules;
mod view;

pub use rack::Rack;
pub use view::{SPRITES, picture};
