//! What the Players screen offers about devices: to ignore a seat's pad, or to use ignored ones again.

use super::action::Action;
use super::notice::Notice;
use super::view::View;
use crate::cartridge::{Button, CouchSeat, Hint};
use crate::config::Edit;
use crate::language::msg;
use crate::ui::sounds;

pub enum Ignoring {
    /// The pad in that seat, by the name that the config is to have for it.
    Begin(CouchSeat, String),
    /// For the pads that go by these names.
    End(Vec<String>),
}

impl Ignoring {
    pub const BUTTON: Button = Button::L;

    pub fn offered(view: &View, seat: CouchSeat) -> Option<Self> {
        let controls = view.couch.controls;
        if view.couch.is_child_mode() {
            None
        } else if controls.seats().get(seat).is_some_and(|seated| seated.connected) {
            controls.name_to_ignore(seat).map(|name| Self::Begin(seat, name))
        } else {
            Some(controls.ignored_names()).filter(|names| !names.is_empty()).map(Self::End)
        }
    }

    pub fn hint(&self) -> Hint {
        let verb = match self {
            Self::Begin(..) => msg!("seats-ignore"),
            Self::End(_) => msg!("seats-use-ignored"),
        };
        Hint::new(Self::BUTTON, verb)
    }

    /// `can_leave` says whether the computer can take the seat's place in the game.
    pub fn actions(self, view: &View, can_leave: bool) -> Vec<Action> {
        let ignored = view.couch.config.bindings.ignored();
        let mut actions = vec![Action::Play(sounds::CONFIRM)];
        let (entries, notice) = match self {
            Self::Begin(seat, name) => {
                actions.extend(can_leave.then_some(Action::StandIn(seat)));
                actions.push(Action::Vacate(seat));
                (ignored.with(name), msg!("seats-ignored"))
            }
            Self::End(names) => (ignored.without(&names), msg!("seats-used-again")),
        };
        actions.push(Action::EditConfig(vec![Edit::set("gamepad", "ignore", entries)]));
        actions.push(Action::Notify(Notice::Pads(notice)));
        actions
    }
}
