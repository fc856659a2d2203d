//! The household's named players, and whose each pad was last.

use serde::{Deserialize, Serialize};

use super::envelope::Contents;
use super::owner::Owner;
use crate::cartridge::{CouchSeat, Hue, Player};

/// How many pads' owners are remembered.
const PADS_REMEMBERED: usize = 16;

/// A named player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub hue: Hue,
    pub emblem: u8,
    #[serde(default)]
    pub handicap: u8,
    /// The oldest first. Saves and the config may still use them.
    #[serde(default)]
    former_names: Vec<String>,
    /// How many players had the same first name before.
    #[serde(default)]
    namesakes: u32,
}

impl Profile {
    pub fn new(name: &str, hue: Hue, emblem: u8) -> Self {
        Self { name: name.into(), hue, emblem, handicap: 0, former_names: Vec::new(), namesakes: 0 }
    }

    /// Their name, and then the ones before it.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.name).chain(self.former_names.iter().rev())
    }

    /// The same name is the same player, however it is spelt today.
    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }

    /// Their folder keeps its name when they change theirs, and is safe on any file system.
    pub fn owner(&self) -> Owner {
        let name = self.first_name();
        let letters: String = name.chars().filter(char::is_ascii_alphanumeric).take(12).collect();
        let checksum = crc32fast::hash(name.as_bytes()).wrapping_add(self.namesakes);
        let letters = if letters.is_empty() { "player".into() } else { letters.to_lowercase() };
        Owner::Player(format!("{letters}-{checksum:08x}"))
    }

    fn first_name(&self) -> &str {
        self.former_names.first().unwrap_or(&self.name)
    }
}

/// A pad as far as it can be told from others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownPad {
    pub model: String,
    /// Its serial number or its port, where the system tells.
    #[serde(default)]
    pub unit: Option<String>,
    /// For a pad with neither, in which order it came.
    pub number: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayersChange {
    /// Adds a player, brings back a removed one of that name, or changes their look and handicap.
    Keep(Profile),
    Rename {
        from: String,
        to: String,
    },
    Remove(String),
    /// The pad is in the hands of the player of that name, or of a guest.
    PadHeld(KnownPad, Option<String>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Players {
    profiles: Vec<Profile>,
    /// All that is theirs is kept, so they can come back.
    removed: Vec<Profile>,
    /// The latest first.
    pads: Vec<(KnownPad, Option<String>)>,
}

impl Players {
    pub fn all(&self) -> &[Profile] {
        &self.profiles
    }

    pub fn removed(&self) -> &[Profile] {
        &self.removed
    }

    /// A new player, who looks like the guest of `seat` unless somebody else has that colour.
    pub fn newcomer(&self, name: &str, seat: CouchSeat) -> Profile {
        let guest = Player::guest(seat.usual_place());
        let usual = (guest.emblem, guest.hue);
        let mut looks = [usual].into_iter().chain((0..).zip(Hue::ALL.iter().copied()));
        let free = looks.find(|(_, hue)| self.profiles.iter().all(|other| other.hue != *hue));
        let (emblem, hue) = free.unwrap_or(usual);
        Profile::new(name, hue, emblem)
    }

    /// The player who has that name, also a removed one.
    pub fn holder_of(&self, name: &str) -> Option<&Profile> {
        self.profiles.iter().chain(&self.removed).find(|known| known.is_called(name))
    }

    /// The player who has that name, or else had it.
    pub fn known_as(&self, name: &str) -> Option<&Profile> {
        let had_it = |known: &&Profile| known.names().any(|former| former == name);
        let has_it = self.profiles.iter().find(|known| known.name == name);
        has_it.or_else(|| self.profiles.iter().find(had_it))
    }

    /// Who has held `pad`, the likeliest first: its own last owner, then those of pads like it.
    /// Nothing stands for a guest.
    pub fn owners_of(&self, pad: &KnownPad) -> Vec<Option<&Profile>> {
        let mut alike = Vec::from_iter(self.pads.iter().filter(|(it, _)| it.model == pad.model));
        alike.sort_by_key(|(it, _)| it != pad);
        alike.into_iter().map(|(_, name)| self.known_as(name.as_deref()?)).collect()
    }

    pub fn change(&mut self, change: &PlayersChange) {
        match change {
            PlayersChange::Keep(profile) => self.keep(profile),
            PlayersChange::Rename { from, to } => {
                for known in self.profiles.iter_mut().filter(|known| known.name == *from) {
                    known.former_names.push(std::mem::replace(&mut known.name, to.clone()));
                }
            }
            PlayersChange::Remove(name) => {
                self.removed.extend(self.profiles.extract_if(.., |known| known.name == *name));
            }
            PlayersChange::PadHeld(pad, name) => {
                self.pads.retain(|(other, _)| other != pad);
                self.pads.insert(0, (pad.clone(), name.clone()));
                self.pads.truncate(PADS_REMEMBERED);
            }
        }
    }

    fn keep(&mut self, profile: &Profile) {
        self.profiles.extend(self.removed.extract_if(.., |known| known.name == profile.name));
        if let Some(known) = self.profiles.iter_mut().find(|known| known.name == profile.name) {
            known.hue = profile.hue;
            known.emblem = profile.emblem;
            known.handicap = profile.handicap;
            return;
        }
        let everyone = self.profiles.iter().chain(&self.removed);
        let namesakes = everyone.filter(|known| known.first_name() == profile.name).count() as u32;
        self.profiles.push(Profile { namesakes, former_names: Vec::new(), ..profile.clone() });
    }
}

impl Contents for Players {
    const KIND: &[u8; 4] = b"PLRS";
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keep(name: &str) -> PlayersChange {
        PlayersChange::Keep(Profile::new(name, Hue::Red, 0))
    }

    #[test]
    fn a_folder_stays_with_its_player_and_not_with_the_name() {
        let mut players = Players::default();
        players.change(&keep("Ada"));
        let hers = players.all()[0].owner();
        players.change(&PlayersChange::Rename { from: "Ada".into(), to: "Adele".into() });
        assert_eq!(players.known_as("Ada").unwrap().name, "Adele");
        for change in [PlayersChange::Remove("Adele".into()), keep("Ada"), keep("Adele")] {
            players.change(&change);
        }
        assert_eq!(players.holder_of("ADELE").unwrap().owner(), hers);
        assert_ne!(players.holder_of("Ada").unwrap().owner(), hers);
        assert_eq!(players.removed(), []);
    }

    #[test]
    fn players_who_are_made_in_one_seat_differ_in_colour_and_shape() {
        let mut players = Players::default();
        for name in ["Ada", "Ben", "Cleo"] {
            players.change(&PlayersChange::Keep(players.newcomer(name, CouchSeat::ONE)));
        }
        let looks = Vec::from_iter(players.all().iter().map(|it| (it.hue, it.emblem)));
        assert_eq!(looks, [(Hue::Blue, 0), (Hue::Red, 1), (Hue::Green, 2)]);
    }

    #[test]
    fn no_name_leaves_the_players_folder() {
        for name in ["../..", "C:\\", "ねこ", "NUL", "a/b"] {
            let Owner::Player(folder) = Profile::new(name, Hue::Red, 0).owner() else { panic!() };
            assert!(folder.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'), "{folder}");
        }
    }
}
