//! What the command line and a script can tell the console to do.

use std::path::Path;

use super::Console;
use super::plan::Pace;
use super::recorder::Recorder;
use crate::cartridge::{CouchSeat, Fault, Options, Player, text};
use crate::catalog::{Entry, ShelfItem};
use crate::language::{msg, player_name};
use crate::party;
use crate::screens::{Action, Destination, Notice, PhoneAction, SavedGames, View};
use crate::session::{Playback, options};
use crate::store::{Owner, PlayersChange, Profile, Slot, replay};

/// Where an action of a screen fails, the player sees a notice. A command gives its fault back.
pub struct Commands<'a> {
    console: &'a mut Console,
}

impl<'a> Commands<'a> {
    pub fn to(console: &'a mut Console) -> Self {
        Self { console }
    }

    /// Makes `auto` the system's language. Otherwise it is English.
    pub fn follow_system_language(&mut self) {
        self.console.parts.household().languages().follow_system();
        self.console.settle();
    }

    /// Speaks that language until the player chooses one, and says whether there is such a one.
    pub fn force_language(&mut self, code: &str) -> bool {
        let is_known = self.console.parts.household().languages().force(code);
        self.console.settle();
        is_known
    }

    /// Lets phones join, without touching the config.
    pub fn invite_phones(&mut self) {
        self.console.carry_out(vec![Action::Phones(PhoneAction::Switch(true))]);
    }

    /// Makes a game that wishes to leave end the program.
    pub fn quit_on_leaving(&mut self) {
        self.console.leaving_quits = true;
    }

    /// The cartridge that a person means by an id or a path. It waits for the files to be found.
    pub fn find(&mut self, id_or_path: &str) -> Result<Entry, Fault> {
        // The cup draws on files too.
        if id_or_path == party::ID
            || !self.console.catalog().item(id_or_path).is_some_and(ShelfItem::is_built_in)
        {
            self.console.finish_scanning();
        }
        self.console.catalog().find(id_or_path)
    }

    /// The cartridge that was played last in this home.
    pub fn last_played(&mut self) -> Option<Entry> {
        self.console.finish_scanning();
        let item = self.console.catalog().item(self.view().store.last_played())?;
        Some(self.console.catalog().entry(item))
    }

    /// Signs in the players with those names, from the first seat on, and makes those who are new.
    pub fn sign_in(&mut self, names: &[String]) -> Result<(), Fault> {
        let players = players(names, &self.view())?;
        for (seat, profile) in CouchSeat::ALL.into_iter().zip(players) {
            let name = profile.name.clone();
            if !self.view().store.players().all().contains(&profile) {
                self.console.parts.change_players(PlayersChange::Keep(profile));
            }
            self.perform(Action::SignIn(seat, Some(name)))?;
        }
        Ok(())
    }

    /// Goes straight into a new game. A player who would miss the household's own save of a ROM is
    /// offered a copy first, or in a script told of it.
    pub fn start(&mut self, entry: &Entry, options: &Options) -> Result<(), Fault> {
        let view = self.view();
        let entry = to_start(entry, &view);
        let could_copy = entry.owner != Owner::Household
            && SavedGames::is_copy_due(&view, &entry.owner, &entry.key, entry.label.state_version);
        if could_copy && entry.label.keeps_battery() && self.console.parts.pace() == Pace::RealTime
        {
            return self.perform(Action::Open(Destination::WhoseGame(entry)));
        }
        self.perform(Action::Start { entry, options: options.clone(), seats: Vec::new() })?;
        if could_copy {
            self.console.carry_out(vec![Action::Notify(Notice::CopyOnOffer)]);
        }
        Ok(())
    }

    /// Continues the suspended game; without one, starts a new one with `wanted` over the
    /// remembered options.
    pub fn resume(&mut self, entry: &Entry, wanted: &Options) -> Result<(), Fault> {
        self.perform(Action::Continue(to_continue(entry, &self.view())))?;
        let view = self.view();
        let Some(session) = view.session else {
            let remembered = options::known(&entry.label, &view.store.options(&entry.key));
            return self.start(entry, &remembered.with_all(wanted));
        };
        if options::changes(session.options(), wanted) != Options::default() {
            self.console.carry_out(vec![Action::Notify(Notice::KeepsItsOptions)]);
        }
        Ok(())
    }

    pub fn restart(&mut self) -> Result<(), Fault> {
        self.perform(Action::Restart)?;
        self.perform(Action::CloseAll)
    }

    pub fn save(&mut self, slot: u8) -> Result<(), Fault> {
        self.perform(Action::Save(Slot::Numbered(slot)))
    }

    pub fn load(&mut self, slot: u8) -> Result<(), Fault> {
        self.perform(Action::Load(Slot::Numbered(slot)))
    }

    pub fn rewind(&mut self, ticks: usize) -> Result<(), Fault> {
        let rewound = self.console.parts.runner_mut().deck_mut().rewind(ticks);
        rewound.or_else(|fault| self.excuse_refused_state(fault))
    }

    /// Records everything from here on into that file.
    pub fn record(&mut self, path: &Path) -> Result<(), Fault> {
        let recorder = Recorder::new(path, &self.view().store.presence())?;
        self.console.parts.runner_mut().deck_mut().slot_mut().start_recording(recorder);
        Ok(())
    }

    /// Shows a recording in place of the shelf.
    pub fn watch(&mut self, path: &Path) -> Result<(), Fault> {
        let name = path.display().to_string();
        let stretches = replay::read(path)?;
        self.console.finish_scanning();
        self.console.playback =
            Some(Playback::open(name, stretches, self.console.catalog().clone())?);
        Ok(())
    }

    /// Plays the recording to its end.
    pub fn finish_watching(&mut self) -> Result<(), Fault> {
        while let Some(playback) =
            self.console.playback.as_mut().filter(|playback| !playback.is_over())
        {
            self.console.ticks += 1;
            self.console.parts.play_back(playback)?;
        }
        Ok(())
    }

    fn view(&self) -> View<'_> {
        self.console.parts.view()
    }

    /// A script cannot answer a question, so it is asked none.
    fn perform(&mut self, action: Action) -> Result<(), Fault> {
        if self.view().couch.is_child_mode() && !action.is_for_children() {
            self.console.carry_out(vec![Action::Notify(Notice::NotInChildMode)]);
            return Ok(());
        }
        let is_save = matches!(action, Action::Save(_));
        match self.console.perform(action, self.console.parts.pace() == Pace::RealTime) {
            Err(fault) if is_save => self.excuse_refused_state(fault),
            done => done,
        }
    }

    fn excuse_refused_state(&mut self, fault: Fault) -> Result<(), Fault> {
        let notice = self.console.parts.runner().excuse_refused_state(fault)?;
        self.console.parts.notices_mut().add(notice);
        Ok(())
    }
}

/// The players with those names, for the seats in turn.
fn players(names: &[String], view: &View) -> Result<Vec<Profile>, Fault> {
    let mut household = view.store.players().clone();
    let mut players: Vec<Profile> = Vec::new();
    for written in names {
        let name = written.trim();
        let seat =
            CouchSeat::at(players.len()).ok_or(Fault::of_options(msg!("fault-player-seats")))?;
        let is_fit = (1..=Player::NAME_LIMIT).contains(&name.chars().count())
            && text::printable(name) == name
            && player_name(name) == name.into();
        if !is_fit {
            return Err(Fault::of_options(msg!("fault-player-name", name = text::printable(name))));
        }
        if players.iter().any(|other| other.is_called(name)) {
            return Err(Fault::of_options(msg!("fault-player-twice", name)));
        }
        let profile = household.holder_of(name).cloned().unwrap_or(household.newcomer(name, seat));
        household.change(&PlayersChange::Keep(profile.clone()));
        players.push(profile);
    }
    Ok(players)
}

/// `entry` for a new game: a player's own if they alone are signed in.
fn to_start(entry: &Entry, view: &View) -> Entry {
    match signed_in(view)[..] {
        [only] => entry.clone().owned_by(only.owner()),
        _ => entry.clone(),
    }
}

/// `entry` with the owner whose suspended game those who are signed in would mean.
fn to_continue(entry: &Entry, view: &View) -> Entry {
    let signed_in = signed_in(view);
    let Some(first) = signed_in.first() else { return entry.clone() };
    let saved = SavedGames::of(view, Some(first), &entry.key, entry.label.state_version);
    let is_shared = match signed_in.len() {
        1 => saved.own.is_none() && saved.is_shared_with_player,
        _ => saved.shared.is_some() || entry.label.keeps_battery(),
    };
    entry.clone().owned_by(if is_shared { Owner::Household } else { first.owner() })
}

fn signed_in<'a>(view: &View<'a>) -> Vec<&'a Profile> {
    CouchSeat::ALL.into_iter().filter_map(|seat| view.couch.sign_ins.at(seat)).collect()
}
