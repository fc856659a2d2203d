//! The shelf, and the screens that open over it or over a game.

mod chooser;
mod demo;
mod guide;
mod list;
mod lost;
mod naming;
mod page;
mod pause;
mod reader;
mod records;
mod remap;
mod room;
mod seats;
mod settings;
mod setup;
mod shelf;
mod sign_in;
mod slots;
mod trial;

pub use guide::Guide;
pub use lost::Lost;
pub use pause::Pause;
pub use setup::Setup;
pub use shelf::Shelf;

use super::machine::Machine;
use crate::cartridge::{Frame, Hint};
use crate::controls::{Mode, Reading};

/// Where to go after a tick.
pub enum Step {
    Stay,
    Open(Box<dyn Screen>),
    /// Another screen in place of this one.
    Replace(Box<dyn Screen>),
    Back,
    /// Close every screen, back to the game or the shelf.
    Close,
    /// The same, and take the cartridge out.
    Eject,
    Screenshot,
}

impl Step {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

pub trait Screen {
    /// What the status calls it.
    fn name(&self) -> &'static str;

    fn tick(&mut self, machine: &mut Machine, reading: &Reading) -> Step;

    /// Paints over the game or the shelf, which is still there behind it.
    fn draw(&self, frame: &mut Frame, machine: &Machine);

    fn hints(&self, machine: &Machine) -> Vec<Hint>;

    /// What the menu button does.
    fn on_menu(&mut self, _machine: &mut Machine) -> Step {
        Step::Back
    }

    /// Undoes what it has left unfinished, when it is closed from a screen above it.
    fn abandon(&self, _machine: &mut Machine) {}

    /// What the cursor is on, for the status.
    fn cursor(&self, _machine: &Machine) -> Option<String> {
        None
    }

    /// What it asks of the player, for the status.
    fn prompt(&self, _machine: &Machine) -> Option<String> {
        None
    }

    /// The cartridge that it is about, for the status.
    fn cartridge(&self) -> Option<&str> {
        None
    }

    /// Whether it fills the stage, and so stays behind the screens that it opens.
    fn is_backdrop(&self) -> bool {
        false
    }

    /// Whether its picture changes even though nobody touches anything.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether it wants every key and control for itself, the menu button too.
    fn is_listening(&self) -> bool {
        false
    }

    fn mode(&self) -> Mode {
        Mode { menu: true, ..Mode::default() }
    }
}
