//! The cup's sprites.

use crate::ui::Sheet;

pub static SPRITES: Sheet = Sheet::new(include_str!("../../assets/party/party.sprites"));
