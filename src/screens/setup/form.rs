//! The rows that the setup shows for a draft, and the help for each.

use super::draft::Draft;
use super::rows;
use crate::cartridge::{Color, Fault, Kind};
use crate::catalog::Entry;
use crate::language::{Message, msg, tr};
use crate::screens::cursor::Cursor;
use crate::screens::list::{Field, Row};
use crate::screens::saved_games::SavedGames;
use crate::screens::view::View;
use crate::store::{Owner, Profile};
use crate::ui::palette::{CLOUD, CORAL, MIST};

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Play,
    /// The setting at this place in the label.
    Setting(usize),
    Browse(usize),
    /// Whose saves a ROM is played with.
    Owner,
    SignIn,
    HowToPlay,
}

impl Item {
    /// Its permanent name for the status.
    pub fn cursor(self, draft: &Draft, view: &View) -> Cursor {
        match self {
            Self::Play => Cursor::Row(play_names(draft, view).0),
            Self::Setting(index) => Cursor::Named(draft.setting(index).title.english()),
            Self::Browse(_) => Cursor::Row("Load a file"),
            Self::Owner => Cursor::Row("Saves"),
            Self::SignIn => Cursor::Row("Sign in"),
            Self::HowToPlay => Cursor::Row("How to play"),
        }
    }
}

/// The default is that of a game which is being played.
#[derive(Default)]
pub struct Form {
    /// Who chose a ROM, if that is a named player.
    player: Option<Profile>,
    /// Whether a game in progress will give way.
    replaces_a_game: bool,
    is_child_mode: bool,
}

impl Form {
    pub fn of_shelf(view: &View, entry: &Entry) -> Self {
        let player = view.couch.player();
        let saved = SavedGames::of(view, player, &entry.key, entry.label.state_version);
        Self {
            player: player.filter(|_| entry.label.keeps_battery()).cloned(),
            replaces_a_game: saved.likeliest().is_some(),
            is_child_mode: view.couch.is_child_mode(),
        }
    }

    pub fn items(&self, draft: &Draft) -> Vec<Item> {
        let mut items = vec![Item::Play];
        for (index, setting) in draft.label().settings.iter().enumerate() {
            if (setting.shown)(draft.options()) {
                items.push(Item::Setting(index));
                if matches!(setting.kind, Kind::File { .. }) && !self.is_child_mode {
                    items.push(Item::Browse(index));
                }
            }
        }
        if !self.is_child_mode {
            items.extend(self.player.as_ref().map(|_| Item::Owner));
            items.push(Item::SignIn);
        }
        items.push(Item::HowToPlay);
        items
    }

    pub fn row(&self, item: Item, draft: &Draft, view: &View) -> Row {
        match item {
            Item::Play => Row::new(format!("▶ {}", play_names(draft, view).1.words())),
            Item::Setting(index) => rows::setting_row(draft.setting(index), &draft.as_played()),
            Item::Browse(_) => Row::new(format!("   {}", tr!("setup-load-file"))),
            Item::Owner => {
                let everyone = || tr!("whose-shared").to_string();
                let whose = self.owner(draft).map_or_else(everyone, |profile| profile.name.clone());
                Row::new(msg!("setup-owner")).with(Field::Choice(whose))
            }
            Item::SignIn => Row::new(msg!("setup-sign-in")),
            Item::HowToPlay => Row::new(msg!("setup-how-to-play")),
        }
    }

    /// `outcome` is what the last change led to: a note on a file, or why it was refused.
    pub fn help(
        &self,
        item: Item,
        draft: &Draft,
        outcome: &Result<Option<Message>, Fault>,
    ) -> (Color, Message) {
        match (outcome, item) {
            (Err(fault), _) => (CORAL, fault.message().clone()),
            (Ok(Some(note)), Item::Setting(index) | Item::Browse(index))
                if matches!(draft.setting(index).kind, Kind::File { .. }) =>
            {
                (CLOUD, note.clone())
            }
            (_, Item::Setting(index) | Item::Browse(index)) => {
                (MIST, draft.setting(index).help.clone())
            }
            (_, Item::Owner) => (MIST, msg!("setup-owner-help")),
            (_, Item::Play) if self.replaces_a_game => (CLOUD, msg!("setup-replaces")),
            (_, Item::SignIn) => (MIST, msg!("setup-sign-in-help")),
            (_, Item::Play | Item::HowToPlay) => (MIST, draft.label().pitch.clone()),
        }
    }

    /// The household if the saves are the player's, and the other way round.
    pub fn other_owner(&self, draft: &Draft) -> Owner {
        let player = self.player.as_ref().filter(|_| self.owner(draft).is_none());
        player.map_or(Owner::Household, Profile::owner)
    }

    /// The player whose saves a ROM is played with, unless they are the household's.
    fn owner(&self, draft: &Draft) -> Option<&Profile> {
        self.player.as_ref().filter(|_| draft.entry().owner != Owner::Household)
    }
}

/// The first row's permanent name for the status, and what it is called on screen.
fn play_names(draft: &Draft, view: &View) -> (&'static str, Message) {
    match view.session {
        None => ("Play", msg!("console-hint-play")),
        Some(game) if game.survives(draft.options(), draft.seats()) => {
            ("Back to the game", msg!("setup-back-to-game"))
        }
        Some(_) => ("Start a new game", msg!("setup-new-game")),
    }
}
