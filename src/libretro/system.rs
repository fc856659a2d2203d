//! The systems that Couchcade knows, from `assets/libretro/systems.toml`.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

/// What may stand before a system's name, in the form of [`plain`].
const MAKERS: [&str; 19] = [
    "amstrad",
    "atari",
    "bandai",
    "coleco",
    "commodore",
    "fairchild",
    "gce",
    "magnavox",
    "mattel",
    "microsoft",
    "nec",
    "nintendo",
    "philips",
    "sega",
    "sharp",
    "sinclair",
    "snk",
    "sony",
    "watara",
];

const SOURCE: &str = include_str!("../../assets/libretro/systems.toml");

static TABLE: LazyLock<Table> = LazyLock::new(Table::read);

/// A system's permanent name. For one of ours it is that of Batocera's folder.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SystemId(Arc<str>);

impl SystemId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for SystemId {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

/// How many pads a system takes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pads {
    One,
    /// As many as the console has, for all that we know.
    #[default]
    Four,
    /// Two, or four through an adapter.
    Adapter,
    /// The same, but the adapter is not plugged in until somebody asks for it.
    OptionalAdapter,
    /// The same, with a choice between Sega's adapter and that of Electronic Arts.
    TwoAdapters,
}

/// One entry of the table, whose head explains the fields.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct System {
    #[serde(skip)]
    pub id: SystemId,
    pub name: String,
    endings: String,
    shared: String,
    names: Vec<String>,
    pub cores: Vec<String>,
    package: Option<String>,
    pub discs: Option<SystemId>,
    machine: Option<SystemId>,
    pub pads: Pads,
    pub plain_pad: bool,
    pub optional_sticks: bool,
    pub handheld: bool,
    pub sets: bool,
}

impl System {
    pub fn all() -> &'static [Self] {
        &TABLE.systems
    }

    /// The Debian package that has its core. Other systems have no such packages.
    pub fn package(&self) -> Option<&str> {
        self.package.as_deref().filter(|_| cfg!(target_os = "linux"))
    }

    /// Changes with the table.
    pub fn digest() -> u32 {
        crc32fast::hash(SOURCE.as_bytes())
    }

    pub fn with_id(id: &SystemId) -> Option<&'static Self> {
        let place = TABLE.systems.binary_search_by(|system| system.id.cmp(id));
        place.ok().map(|place| &TABLE.systems[place])
    }

    /// The one system whose games have that ending, in lower case.
    pub fn of_ending(ending: &str) -> Option<&'static Self> {
        TABLE.by_ending.get(ending).map(|&place| &TABLE.systems[place])
    }

    /// The system that some program calls so.
    pub fn called(name: &str) -> Option<&'static Self> {
        let name = plain(name);
        let without_maker = MAKERS.iter().filter_map(|maker| name.strip_prefix(maker));
        let mut spellings = std::iter::once(name.as_str()).chain(without_maker);
        spellings.find_map(|name| TABLE.by_name.get(name)).map(|&place| &TABLE.systems[place])
    }

    /// The endings that tell it from all others.
    pub fn own_endings(&self) -> impl Iterator<Item = &str> {
        self.endings.split_whitespace()
    }

    /// Every ending that its games may have, apart from those of archives.
    pub fn endings(&self) -> impl Iterator<Item = &str> {
        self.own_endings().chain(self.shared.split_whitespace())
    }

    pub fn takes(&self, ending: &str) -> bool {
        self.endings().any(|own| own == ending)
    }

    /// The same for all systems that can use each other's saves.
    pub fn machine(&self) -> &SystemId {
        self.machine.as_ref().unwrap_or(&self.id)
    }
}

struct Table {
    /// In the order of their ids.
    systems: Vec<System>,
    by_ending: HashMap<String, usize>,
    by_name: HashMap<String, usize>,
}

impl Table {
    fn read() -> Self {
        let entries: BTreeMap<SystemId, System> =
            toml::from_str(SOURCE).expect("the table of systems is part of the program");
        let systems: Vec<_> = entries.into_iter().map(|(id, it)| System { id, ..it }).collect();
        let mut by_ending = HashMap::new();
        let mut by_name = HashMap::new();
        for (place, system) in systems.iter().enumerate() {
            by_ending.extend(system.own_endings().map(|it| (it.into(), place)));
            by_name.extend(system.names.iter().map(|name| (plain(name), place)));
            by_name.insert(plain(&system.name), place);
            by_name.insert(plain(system.id.as_str()), place);
        }
        Self { systems, by_ending, by_name }
    }
}

/// A name in lower case, with nothing but its letters and digits.
pub fn plain(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The system whose games a folder of that name holds, as Batocera, RetroPie, ES-DE, EmuDeck, MinUI
/// and RetroArch spell it.
pub fn system_of_folder(name: &str) -> Option<SystemId> {
    // MinUI sorts by a number in front, and goes by the tag at the end: `01) Sega Genesis (MD)`.
    let numbered = name.split_once(')').filter(|(number, _)| number.parse::<u16>().is_ok());
    let name = numbered.map_or(name, |(_, rest)| rest);
    let tag = name.strip_suffix(')').and_then(|name| name.rsplit_once('(')).map(|(_, tag)| tag);
    let untagged = name.split_once('(').map(|(untagged, _)| untagged);
    let spellings = [Some(name), untagged, tag];
    spellings.into_iter().flatten().find_map(System::called).map(|system| system.id.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_known_as_each_program_spells_it() {
        for (folder, id) in [
            ("megadrive", "megadrive"),
            ("genesis", "megadrive"),
            ("01) Sega Genesis (MD)", "megadrive"),
            ("Sega - Mega Drive - Genesis", "megadrive"),
            ("Game Boy (GB)", "gb"),
            ("Taschenspiele (GBA)", "gba"),
            ("Sony PlayStation (PS)", "psx"),
            ("Nintendo - Nintendo Entertainment System (Headered)", "nes"),
            ("Nintendo - Nintendo DS", "nds"),
            ("NEC - PC Engine CD - TurboGrafx-CD", "pcenginecd"),
            ("Sega - Mega-CD - Sega CD", "segacd"),
            ("Atari - 2600", "atari2600"),
            ("atarilynx", "lynx"),
            ("wonderswancolor", "wswanc"),
            ("MAME 2003-Plus", "arcade"),
            ("Commodore - 64", "c64"),
            ("amiga1200", "amiga"),
        ] {
            assert_eq!(system_of_folder(folder), Some(id.into()), "{folder}");
        }
        for folder in ["", "()", "Animals", "Sega", "Quest (USA)", "2024", "media"] {
            assert_eq!(system_of_folder(folder), None, "{folder}");
        }
    }

    #[test]
    fn no_two_systems_have_one_name_or_ending_and_each_names_only_systems_that_exist() {
        for system in System::all() {
            let id = system.id.as_str();
            for name in system.names.iter().map(String::as_str).chain([id, &system.name]) {
                assert_eq!(System::called(name).map(|it| it.id.as_str()), Some(id), "{name}");
            }
            for ending in system.endings() {
                assert!(System::of_ending(ending).is_none_or(|it| it.id == system.id), "{ending}");
            }
            for other in system.discs.iter().chain(&system.machine) {
                assert!(System::with_id(other).is_some(), "{id}");
            }
        }
    }
}
