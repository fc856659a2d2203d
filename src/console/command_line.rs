//! What the command line's wishes amount to: who is signed in, and whose saves a game has.

use crate::cartridge::{CouchSeat, Fault, Player, text};
use crate::catalog::Entry;
use crate::language::{msg, player_name};
use crate::screens::{SavedGames, View};
use crate::store::{Owner, PlayersChange, Profile};

/// The players with those names, for the seats in turn.
pub fn players(names: &[String], view: &View) -> Result<Vec<Profile>, Fault> {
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
pub fn to_start(entry: &Entry, view: &View) -> Entry {
    match signed_in(view)[..] {
        [only] => entry.clone().owned_by(only.owner()),
        _ => entry.clone(),
    }
}

/// `entry` with the owner whose suspended game those who are signed in would mean.
pub fn to_continue(entry: &Entry, view: &View) -> Entry {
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
