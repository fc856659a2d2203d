//! What the console does about things that no screen has asked for: what happens to the devices, and
//! what a game wishes.

use super::front::Front;
use crate::cartridge::Wish;
use crate::config::{Edit, Hotkey};
use crate::controls::Happening;
use crate::screens::{Action, Destination, Notice, ScreenId, View, quick_save, who};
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
    let is_child_mode = view.couch.is_child_mode();
    match happening {
        Happening::Joined(seat) => {
            // So that the pad is remembered as that of a player who was there before it.
            let sign_ins = view.couch.sign_ins;
            let waiting = sign_ins.at(seat).filter(|_| sign_ins.has_answered(seat));
            let sign_in = waiting.map(|profile| Action::SignIn(seat, Some(profile.name.clone())));
            [Action::Play(sounds::SCORE)].into_iter().chain(sign_in).collect()
        }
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
        Happening::Unknown(_) if is_child_mode => vec![Action::Notify(Notice::NotInChildMode)],
        Happening::Unknown(seat) if !is_listening && !has_opened => {
            vec![Action::Open(Destination::Guide(seat))]
        }
        Happening::FocusLost if is_playing => vec![Action::Open(Destination::Menu)],
        Happening::Summoned => vec![Action::Raise],
        Happening::Stuck => vec![
            Action::TryBindings(vec![Edit::ResetBindings { keep_models: Vec::new() }]),
            Action::Notify(Notice::DefaultControls),
        ],
        Happening::Hotkey(_) if is_child_mode => Vec::new(),
        Happening::Hotkey(Hotkey::Screenshot) if !is_listening => vec![Action::Screenshot],
        Happening::MenuOverridden if front.shows(ScreenId::Pause) => vec![Action::CloseAll],
        Happening::Hotkey(hotkey) if is_playing => quick_save::actions(hotkey, view),
        _ => Vec::new(),
    }
}

/// Asks who holds the pads that have not said, unless there is nobody that it could be.
pub fn to_new_pads(view: &View, front: &Front) -> Vec<Action> {
    let is_busy = front.is_listening()
        || [ScreenId::Who, ScreenId::Guide, ScreenId::Confirm].iter().any(|&id| front.shows(id));
    let unasked = Vec::from_iter(who::unasked(view));
    if unasked.is_empty() || is_busy {
        Vec::new()
    } else if who::has_a_choice(view) {
        vec![Action::Open(Destination::Who)]
    } else {
        unasked.into_iter().map(|seat| Action::Identify(seat, None)).collect()
    }
}

pub fn to_wish(wish: Wish, view: &View, leaving_quits: bool) -> Option<Action> {
    let session = view.session?;
    let is_child_mode = view.couch.is_child_mode();
    Some(match wish {
        Wish::TextEntry => return None,
        Wish::EditOption(_) if is_child_mode => return None,
        Wish::EditOption(key) => Action::Open(Destination::GameOptions(Some(key))),
        Wish::SetOptions(options) => Action::Start {
            entry: session.entry().clone(),
            options,
            seats: session.seating().seats(),
        },
        Wish::Leave if leaving_quits && !is_child_mode => Action::Quit,
        Wish::Leave => Action::Eject,
    })
}
