//! Whether phones may join, and what the front end has told of them.

use super::front::Front;
use super::household::Household;
use super::plan::{Pace, Request};
use crate::controls::PadId;
use crate::language::{Message, msg};
use crate::screens::{
    Action, Delivery, Destination, Invitation, Notice, PhoneAction, PhoneLink, PhoneState,
    ScreenId, View,
};
use crate::ui::sounds;

/// What a front end tells of its phones, beside their buttons.
pub enum PhoneNews {
    Open(Invitation),
    /// Why it listens nowhere.
    Failed(Message),
    Arrived,
    Asks(Delivery),
    /// The files wait for an answer no longer.
    Withdrawn,
    /// So many files are now in the library.
    Received(usize),
}

/// What a front end is to allow its phones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PhoneWishes {
    pub takes_files: bool,
    /// Whether the short code is on the TV.
    pub shows_code: bool,
}

impl PhoneWishes {
    pub(super) fn of(view: &View, front: &Front) -> Option<Self> {
        view.phones.is_on().then(|| Self {
            takes_files: !view.couch.is_child_mode(),
            shows_code: front.shows(ScreenId::Phones),
        })
    }
}

pub struct PhoneSwitch {
    state: PhoneState,
    /// What the config said last. Only a change there overrules the TV and the command line.
    configured: bool,
    pace: Pace,
}

impl PhoneSwitch {
    pub fn new(pace: Pace) -> Self {
        Self { state: PhoneState::default(), configured: false, pace }
    }

    pub fn state(&self) -> &PhoneState {
        &self.state
    }

    pub fn follow_config(&mut self, household: &mut Household) {
        let enabled = household.config().phones;
        if std::mem::replace(&mut self.configured, enabled) != enabled {
            self.switch(enabled, household);
        }
    }

    /// Gives what the front end has to do for it.
    pub fn perform(&mut self, action: PhoneAction, household: &mut Household) -> Option<Request> {
        match action {
            PhoneAction::Switch(on) => self.switch(on, household),
            PhoneAction::ShowAddress(index) => self.state.shown = index,
            PhoneAction::SendAway(pad) => {
                household.dismiss(|other| other == pad);
                return Some(Request::SendAway(pad));
            }
            PhoneAction::Answer(accepts) => {
                return self.state.delivery.take().map(|_| Request::AnswerDelivery(accepts));
            }
        }
        None
    }

    /// Gives what the console does about it.
    pub fn hear(&mut self, news: PhoneNews) -> Vec<Action> {
        let state = &mut self.state;
        let chime = Action::Play(sounds::SCORE);
        match news {
            _ if !state.is_on() => {}
            PhoneNews::Open(invitation) => state.link = PhoneLink::Open(invitation),
            PhoneNews::Failed(cause) => state.link = PhoneLink::Failed(cause),
            PhoneNews::Arrived => state.arrivals += 1,
            PhoneNews::Withdrawn => state.delivery = None,
            PhoneNews::Asks(delivery) => {
                state.delivery = Some(delivery);
                return vec![Action::Open(Destination::Delivery), chime];
            }
            PhoneNews::Received(count) => {
                return vec![Action::Notify(Notice::Phones(msg!("delivery-done", count))), chime];
            }
        }
        Vec::new()
    }

    fn switch(&mut self, on: bool, household: &mut Household) {
        if on == self.state.is_on() {
            return;
        }
        let link = match self.pace {
            _ if !on => PhoneLink::Off,
            Pace::RealTime => PhoneLink::Starting,
            Pace::FullSpeed => PhoneLink::Failed(msg!("phones-need-window")),
        };
        self.state = PhoneState { link, ..PhoneState::default() };
        if !on {
            household.dismiss(PadId::is_phone);
        }
    }
}
