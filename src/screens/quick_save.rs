//! What the hotkeys for saving, loading and undoing ask for.

use super::action::Action;
use super::notice::Notice;
use super::view::View;
use crate::config::Hotkey;
use crate::store::{Save, Slot};
use crate::ui::sounds;

/// The slot that the hotkeys use: the one that was used last, or else the newest.
pub fn slot(view: &View) -> u8 {
    let newest = || {
        let dates =
            (1..=Slot::COUNT).filter_map(|slot| Some((saved(view, slot)?.about.date, slot)));
        dates.max().map_or(1, |(_, slot)| slot)
    };
    view.last_slot.unwrap_or_else(newest)
}

pub fn saved(view: &View, slot: u8) -> Option<Save> {
    let entry = view.session?.entry();
    view.store.load(&entry.saves(), Slot::Numbered(slot), entry.label.state_version)
}

/// Nothing, for any other hotkey.
pub fn actions(hotkey: Hotkey, view: &View) -> Vec<Action> {
    let undo = || view.couch.hotkey_name(Hotkey::Undo);
    let confirm = Action::Play(sounds::CONFIRM);
    let refuse = |notice| vec![Action::Notify(notice), Action::Play(sounds::REFUSE)];
    match hotkey {
        Hotkey::Save => {
            let number = slot(view);
            let notice = match undo().filter(|_| saved(view, number).is_some()) {
                Some(undo) => Notice::QuickSaved { number, undo },
                None => Notice::SavedInSlot(number),
            };
            vec![Action::Save(Slot::Numbered(number)), Action::Notify(notice), confirm]
        }
        Hotkey::Load => {
            let number = slot(view);
            if saved(view, number).is_none() {
                return refuse(Notice::NothingToLoad);
            }
            let notice = match undo() {
                Some(undo) => Notice::QuickLoaded { number, undo },
                None => Notice::SlotLoaded(number),
            };
            vec![Action::Notify(notice), Action::Load(Slot::Numbered(number)), confirm]
        }
        Hotkey::Undo => match view.undo {
            Some(kind) => vec![Action::Undo, Action::Notify(Notice::Undone(kind)), confirm],
            None => refuse(Notice::NothingToUndo),
        },
        _ => Vec::new(),
    }
}
