//! What every screen can do.

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::view::View;
use crate::cartridge::{Frame, Hint};
use crate::controls::{Mode, Reading};
use crate::language::Message;

pub trait Screen {
    fn id(&self) -> ScreenId;

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action>;

    /// Paints over the game or the shelf, which is still there behind it.
    fn draw(&self, frame: &mut Frame, view: &View);

    fn hints(&self, view: &View) -> Vec<Hint>;

    /// What the menu button does.
    fn on_menu(&mut self) -> Vec<Action> {
        vec![Action::Back]
    }

    /// What undoes its unfinished work, when it is closed from a screen above it.
    fn abandon(&self) -> Vec<Action> {
        Vec::new()
    }

    /// Looks again at what it keeps from the store, after a save has changed.
    fn refresh(&mut self, _view: &View) {}

    /// What the cursor is on, for the status.
    fn cursor(&self, _view: &View) -> Option<Cursor> {
        None
    }

    /// What it asks of the player, for the status.
    fn prompt(&self, _view: &View) -> Option<Message> {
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
