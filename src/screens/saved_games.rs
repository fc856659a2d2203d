//! The games in progress that a person could mean when they choose a cartridge.

use super::view::View;
use crate::cartridge::CouchSeat;
use crate::store::{Owner, Profile, Save, Slot};

/// A game that was over when it was suspended is not among them.
pub struct SavedGames {
    pub own: Option<Save>,
    /// The household's.
    pub shared: Option<Save>,
    /// Whether that is one that they play with others.
    pub is_shared_with_player: bool,
}

impl SavedGames {
    /// For `player`, or with none for a guest. `version` is the latest state that can be read.
    pub fn of(view: &View, player: Option<&Profile>, key: &str, version: u32) -> Self {
        let in_progress = |owner: Owner| {
            let suspended = view.store.load(&owner.folder_of(key), Slot::Resume, version);
            suspended.filter(|save| !save.about.is_finished)
        };
        let shared = in_progress(Owner::Household);
        let has_a_place = |save: &Save| {
            let mut names = save.about.names.iter().flatten();
            names.any(|name| view.store.players().known_as(name) == player)
        };
        Self {
            own: player.and_then(|profile| in_progress(profile.owner())),
            is_shared_with_player: player.is_none()
                || shared.as_ref().is_some_and(|save| is_together(save) && has_a_place(save)),
            shared,
        }
    }

    /// The one that the shelf shows.
    pub fn likeliest(self) -> Option<Save> {
        self.own.or(self.shared.filter(|_| self.is_shared_with_player))
    }

    /// Whether the household has saved anything of a game, and `player` nothing.
    pub fn is_copy_due(view: &View, player: &Owner, key: &str, version: u32) -> bool {
        let own = player.folder_of(key);
        Self::has_progress(view, key, version)
            && !Self::has_progress(view, &own, version)
            && view.store.load(&own, Slot::Resume, version).is_none()
    }

    /// Whether `folder` has anything to go on from.
    pub fn has_progress(view: &View, folder: &str, version: u32) -> bool {
        let load = |slot| view.store.load(folder, slot, version);
        load(Slot::Resume).is_some_and(|save| !save.about.is_finished)
            || (1..=Slot::COUNT).any(|number| load(Slot::Numbered(number)).is_some())
            || view.store.batteries().peek(folder).is_some_and(|kept| !kept.battery().is_blank())
    }
}

/// Whether more than one person has played it.
pub fn is_together(save: &Save) -> bool {
    let about = &save.about;
    let has_played = |seat: &&CouchSeat| {
        let is_present = about.present.as_ref().is_some_and(|present| present.contains(seat));
        is_present || about.names[seat.index()].is_some()
    };
    about.seats.iter().filter(has_played).count() > 1
}
