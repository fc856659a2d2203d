//! Saves from elsewhere that a ROM could start from, and how sure it is that each is its own.

use std::cell::LazyCell;
use std::path::Path;

use jiff::Timestamp;

use super::entry::Entry;
use super::inventory::Catalog;
use super::keys;
use super::names::without_version;
use crate::cartridge::Battery;
use crate::libretro::{self, Rom};
use crate::store::battery::KeptBattery;
use crate::store::battery::brought::{self, Brought};
use crate::store::{Fingerprint, KnownFile, Owner, Store, files};

/// A GBA core reports the largest save chip until the game has shown which one it has.
const GBA_CHIPS: [usize; 5] = [512, 8 << 10, 32 << 10, 64 << 10, 128 << 10];
/// How many bytes of clock some emulators add to the end of a save.
const CLOCK_FOOTERS: [usize; 3] = [16, 44, 48];

#[derive(Clone)]
pub struct Offer {
    /// All that the game would have if it were taken.
    pub battery: Battery,
    pub origin: Origin,
    pub saved: Timestamp,
    /// Why the player must be asked first.
    pub doubt: Option<Doubt>,
    /// By which it is remembered once it has been taken or turned down.
    pub digest: u32,
    /// Whether that has not happened yet.
    pub is_new: bool,
}

#[derive(Clone)]
pub enum Origin {
    /// The name of another emulator's file.
    File(String),
    /// The name of another ROM that was played here.
    Game(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    Kind,
    Size,
    /// Another file fits just as well, and holds something else.
    Several,
    /// The ROM of this name could own it too.
    Rival(String),
    /// It lies in a folder of this name, which is not one for this system.
    Folder(String),
    /// Nobody put it there for Couchcade, and the game has been played here.
    FromRetroArch,
    /// The game has been played here since.
    Older,
    OtherVersion,
    /// A player is asking, and it may be anybody's.
    Whose,
}

/// A ROM that looks for saves.
pub struct SaveFinder<'a> {
    pub entry: &'a Entry,
    pub catalog: &'a Catalog,
    pub store: &'a Store,
    pub own: &'a KeptBattery,
    /// What its core showed as it was switched on.
    pub booted: &'a Battery,
}

/// Where a file was found.
#[derive(Clone, Copy)]
enum Whereabouts<'a> {
    BesideRom,
    Saves { is_retroarchs: bool, subfolder: Option<&'a str> },
}

impl SaveFinder<'_> {
    /// Those that need no question first, those that hardly fit last, and else the newest first.
    pub fn offers(&self) -> Vec<Offer> {
        let (Some(rom), Some(saves)) = (&self.entry.rom, self.store.root()) else {
            return Vec::new();
        };
        let mut offers = self.of_relatives(rom, saves);
        if let Some(folder) = rom.path().parent() {
            offers.extend(self.in_folder(rom, folder, Whereabouts::BesideRom));
        }
        let retroarchs = libretro::retroarch_folders().flat_map(|it| brought::retroarch_saves(&it));
        for root in std::iter::once(saves.to_owned()).chain(retroarchs) {
            let is_retroarchs = root != saves;
            offers.extend(self.in_folder(
                rom,
                &root,
                Whereabouts::Saves { is_retroarchs, subfolder: None },
            ));
            for folder in brought::subfolders(&root, |name| is_retroarchs || !keys::is_key(name)) {
                let name = files::name(&folder);
                let whereabouts = Whereabouts::Saves { is_retroarchs, subfolder: Some(&name) };
                // RetroArch can sort by the ROM's folder, and within that by core.
                let inner = brought::subfolders(&folder, |name| rom.belongs_in(name));
                for folder in inner.iter().chain([&folder]) {
                    offers.extend(self.in_folder(rom, folder, whereabouts));
                }
            }
        }
        offers.sort_by_key(|offer| {
            let is_unfit = matches!(offer.doubt, Some(Doubt::Kind | Doubt::Size));
            (offer.doubt.is_some(), is_unfit, std::cmp::Reverse(offer.saved))
        });
        let mut digests = std::collections::BTreeSet::new();
        offers.retain(|offer| digests.insert(offer.digest));
        let is_sure = |offer: &Offer| {
            offer.is_new
                && offer.doubt.is_none()
                && !offer.battery.holds_the_same(self.own.battery())
        };
        if offers.iter().filter(|offer| is_sure(offer)).count() > 1 {
            for offer in offers.iter_mut().filter(|offer| is_sure(offer)) {
                offer.doubt = Some(Doubt::Several);
            }
        }
        offers
    }

    fn in_folder(&self, rom: &Rom, folder: &Path, whereabouts: Whereabouts) -> Vec<Offer> {
        let is_a_players = self.entry.owner != Owner::Household;
        let household = LazyCell::new(|| self.store.batteries().peek(&self.entry.key));
        let offer = |brought: Brought| {
            let (battery, fits) = self.fitted(&brought);
            let digest = crc32fast::hash(&brought.memory);
            let was_taken = self.store.batteries().was_taken_before(&self.entry.key, &brought.file);
            let is_the_households = is_a_players
                && household.as_ref().is_some_and(|household| household.has_settled(digest));
            Offer {
                doubt: self
                    .doubt(rom, &brought, fits, whereabouts)
                    .or(is_a_players.then_some(Doubt::Whose)),
                battery,
                origin: Origin::File(files::name(&brought.path)),
                saved: files::modified(&brought.path),
                digest,
                is_new: !was_taken && !is_the_households && !self.own.has_settled(digest),
            }
        };
        // Emulators write a file for every game that is started, whether it has saved or not.
        let is_unused = |brought: &Brought| {
            let is_fresh = self.own.battery().is_blank() && brought.memory == self.booted.memory;
            is_fresh || Battery::is_unwritten(&brought.memory)
        };
        let found = brought::in_folder(folder, &rom.save_names()).into_iter();
        found.filter(|brought| !is_unused(brought)).map(offer).collect()
    }

    /// The game's battery with `brought` in its place, and whether it fits there.
    fn fitted(&self, brought: &Brought) -> (Battery, bool) {
        let mut battery = self.own.battery().clone();
        let length = brought.memory.len();
        if self.booted.memory.is_empty() {
            // Such a core keeps the save in a file of its own.
            let name = libretro::file_of_game(&brought.ending);
            let old = battery.files.insert(name, brought.memory.clone());
            return (battery, old.map_or(brought.ending == "dsv", |old| old.len() == length));
        }
        let footer =
            CLOCK_FOOTERS.into_iter().find(|&footer| length > footer && self.fits(length - footer));
        battery.memory = brought.memory[..length - footer.unwrap_or(0)].to_vec();
        battery.clock.clone_from(&brought.clock);
        let fits = self.fits(battery.memory.len());
        (battery, fits)
    }

    fn fits(&self, length: usize) -> bool {
        let own = self.own.battery();
        let chip_is_unknown = GBA_CHIPS.last() == Some(&self.booted.memory.len()) && own.is_blank();
        length == self.booted.memory.len()
            || length == own.memory.len()
            || (chip_is_unknown && GBA_CHIPS.contains(&length))
    }

    fn doubt(
        &self,
        rom: &Rom,
        brought: &Brought,
        fits: bool,
        whereabouts: Whereabouts,
    ) -> Option<Doubt> {
        if brought.is_other_kind() {
            return Some(Doubt::Kind);
        }
        if !fits {
            return Some(Doubt::Size);
        }
        if let Some(rival) = self.rival(rom, brought, whereabouts) {
            return Some(Doubt::Rival(rival.label.id));
        }
        match whereabouts {
            Whereabouts::Saves { subfolder: Some(name), .. } if !rom.belongs_in(name) => {
                Some(Doubt::Folder(name.into()))
            }
            Whereabouts::Saves { is_retroarchs: true, .. } => {
                self.last_played().map(|_| Doubt::FromRetroArch)
            }
            // This is the way to bring a save along on purpose, and there its date does not count.
            Whereabouts::BesideRom | Whereabouts::Saves { subfolder: None, .. }
                if brought.path.extension().is_some_and(|ending| ending == "srm") =>
            {
                None
            }
            _ => self
                .last_played()
                .filter(|played| *played > files::modified(&brought.path))
                .map(|_| Doubt::Older),
        }
    }

    /// When the game last saved or was suspended, if it ever did either.
    fn last_played(&self) -> Option<Timestamp> {
        let saved = (!self.own.battery().is_blank()).then(|| self.own.saved());
        saved.max(self.store.suspended_at(&self.entry.saves()))
    }

    /// Another game that would look for a save of that name in that place.
    fn rival(&self, rom: &Rom, brought: &Brought, whereabouts: Whereabouts) -> Option<Entry> {
        let looks_there = |other: &Rom| match whereabouts {
            Whereabouts::BesideRom => other.path().parent() == rom.path().parent(),
            Whereabouts::Saves { subfolder, .. } => {
                subfolder.is_none_or(|name| other.belongs_in(name))
            }
        };
        let others = self.catalog.items().iter().filter(|other| other.key() != self.entry.key);
        let namesakes = others.filter(|other| brought.bears_name(&other.save_names()));
        namesakes
            .map(|other| self.catalog.entry(other))
            .find(|it| it.rom().is_some_and(looks_there))
    }

    /// The saves of other ROMs of the same name: an older version, or the same one in another form.
    fn of_relatives(&self, rom: &Rom, saves: &Path) -> Vec<Offer> {
        let known = self.store.known_files();
        let title = without_version(&self.entry.label.title.english());
        let contents = LazyCell::new(|| Fingerprint::of_rom(rom));
        let is_relative = |file: &KnownFile| match file.system() {
            Some(system) if !rom.is_for(&system, Path::new(&file.id)) => false,
            _ if without_version(&libretro::title_of(Path::new(&file.id))) == title => true,
            Some(_) => false,
            None => contents.is_some_and(|contents| keys::is_same_rom(file, contents)),
        };
        let mut relatives: Vec<(String, Option<&KnownFile>)> = Vec::new();
        for (key, file) in known.iter().filter(|(_, file)| is_relative(file)) {
            relatives.push((key.clone(), Some(file)));
        }
        // A ROM that was played from outside `roms/` has left nothing but its folder.
        let is_stray =
            |key: &str| keys::have_one_name(key, &self.entry.key) && !known.contains_key(key);
        for folder in brought::subfolders(&saves.join(self.entry.owner.folder_of("")), is_stray) {
            relatives.push((files::name(&folder), None));
        }
        relatives.retain(|(key, _)| *key != self.entry.key);
        relatives
            .into_iter()
            .filter_map(|(key, file)| self.of_relative(rom, &key, file, &contents))
            .collect()
    }

    fn of_relative(
        &self,
        rom: &Rom,
        key: &str,
        file: Option<&KnownFile>,
        contents: &Option<Fingerprint>,
    ) -> Option<Offer> {
        let kept = self.store.batteries().peek(&self.entry.owner.folder_of(key));
        let kept = kept.filter(|kept| !kept.battery().is_blank())?;
        let has_own = !self.own.battery().is_blank();
        let is_on_shelf = self.catalog.item(key).is_some();
        let is_successor = |file: &KnownFile| {
            let stem = Path::new(&file.id).with_extension("");
            !is_on_shelf
                && file.system().is_some()
                && stem == Path::new(&self.entry.label.id).with_extension("")
        };
        let is_sure = !has_own
            && self.fits(kept.battery().memory.len())
            && file.is_some_and(|file| {
                is_successor(file) || contents.is_some_and(|it| keys::is_same_rom(file, it))
            });
        let digest = kept.battery().digest();
        Some(Offer {
            battery: kept.battery().clone(),
            origin: Origin::Game(files::name(file.map_or(rom.path(), |file| Path::new(&file.id)))),
            saved: kept.saved(),
            doubt: (!is_sure).then_some(Doubt::OtherVersion),
            digest,
            // Two versions that are both played go their own ways.
            is_new: !(self.own.has_settled(digest) || has_own && is_on_shelf),
        })
    }
}
