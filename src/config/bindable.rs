//! What a table of bindings can bind.

use super::names::is_named;
use crate::cartridge::{Button, Direction, Extra};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bindable {
    Button(Button),
    Extra(Extra),
}

impl Bindable {
    /// Its key in the config.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Button(button) => button.name(),
            Self::Extra(extra) => extra.name(),
        }
    }

    pub(super) fn named(written: &str) -> Option<Self> {
        let extra = || Extra::all().find(|extra| is_named(written, extra.name()));
        Button::named(written).map(Self::Button).or_else(|| extra().map(Self::Extra))
    }

    /// Whether it is a direction of the d-pad or of a stick.
    pub fn steers(self) -> bool {
        match self {
            Self::Button(button) => Direction::ALL.map(Button::from).contains(&button),
            Self::Extra(extra) => !Extra::BUTTONS.contains(&extra),
        }
    }
}

impl From<Button> for Bindable {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}

impl From<Extra> for Bindable {
    fn from(extra: Extra) -> Self {
        Self::Extra(extra)
    }
}
