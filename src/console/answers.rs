//! What the console does about things that no screen has asked for: what happens to the devices, and
//! what a game wishes.

use super::front::Front;
use crate::cartridge::Wish;
use crate::config::{Edit, Hotkey};
use crate::controls::Happening;
use crate::screens::{Action, Destination, Notice, ScreenId, View, quick_save};
use crate::session::Session;
use crate::ui::sounds;

/// `has_opened` says whether an earlier happening of this tick has opened a screen.
pub fn to_happening(
    happening: Happening,
    view: &View,
    front: &Front,
    has_opened: bool,
) -> Vec<Action> {
    let is_playing = view.session.is_some() && front.screens().is_empty();
    let is_listening = front.is_listening();
    match happening {
        Happening::Joined(_) => vec![Action::Play(sounds::SCORE)],
        Happening::NoSeat => vec![Action::Notify(Notice::NoSeat)],
        Happening::LowBattery(seat) => {
            let name = view.couch.sign_ins.person(seat).name.to_string();
            vec![Action::Notify(Notice::LowBattery { name })]
        }
        Happening::Lost(seat)
            if view.session.is_some_and(|game| game.seating().is_playing(seat)) =>
        {
            vec![Action::Open(Destination::Lost(seat))]
        }
        Happening::Unknown(seat) if !is_listening && !has_opened => {
            vec![Action::Open(Destination::Guide(seat))]
        }
        Happening::FocusLost if is_playing => vec![Action::Open(Destination::Menu)],
        Happening::Summoned => vec![Action::Raise],
        Happening::Stuck => vec![
            Action::TryBindings(vec![Edit::ResetBindings { keep_models: Vec::new() }]),
            Action::Notify(Notice::DefaultControls),
        ],
        Happening::Hotkey(Hotkey::Screenshot) if !is_listening => vec![Action::Screenshot],
        Happening::MenuOverridden if front.shows(ScreenId::Pause) => vec![Action::CloseAll],
        Happening::Hotkey(hotkey) if is_playing => quick_save::actions(hotkey, view),
        _ => Vec::new(),
    }
}

pub fn to_wish(wish: Wish, session: &Session, leaving_quits: bool) -> Option<Action> {
    Some(match wish {
        Wish::TextEntry => return None,
        Wish::EditOption(key) => Action::Open(Destination::GameOptions(Some(key))),
        Wish::SetOptions(options) => Action::Start {
            entry: session.entry().clone(),
            options,
            seats: session.seating().seats(),
        },
        Wish::Leave if leaving_quits => Action::Quit,
        Wish::Leave => Action::Eject,
    })
}
