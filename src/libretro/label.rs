//! A ROM's label: its tidy title, its options, and booting it in the right core.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::art;
use super::cores::{Cores, Installed};
use super::emulator::{Emulator, Game};
use super::rom::Rom;
use super::system::{self, Pads, System};
use super::wire::Launch;
use crate::cartridge::{Booted, Fault, Label, OptionFile, Options, Seat, Setting, text};

const PAL_TAGS: [&str; 3] = ["(Europe)", "(E)", "(PAL)"];
const HOW_TO_PLAY: [&str; 3] = [
    "The buttons lie where they do on the game's own pad: the lower face button is its B, and \
     the right one its A.",
    "Start and Select go to the game. Press both together, or the menu button, for the console's \
     menu.",
    "What the game saves by itself is kept, and so is the very moment at which you leave.",
];

/// The label of `rom`, with an id that follows from its contents.
pub fn label(rom: Rom, cores: &Arc<Cores>) -> Label {
    let (system, core) = (System::of(&rom.ending), cores.core_for(&rom.ending));
    let name = system_name(&rom, core.as_ref().ok());
    let (title, tags) = tidy(&rom.path.file_stem().unwrap_or_default().to_string_lossy());
    let pitch = match system {
        Some(system) if core.is_err() && cores.chosen(&rom.ending).is_none() => {
            format!("Install {} to play", system.package)
        }
        _ => text::printable(format!("{name} {tags}").trim()),
    };
    let pads = system.map_or(Pads::Four, |system| system.pads);
    let (id, cores) = (format!("rom-{:08x}", rom.fingerprint), Arc::clone(cores));
    let boot = move |_, options: &Options| boot(&rom, &cores, options).map(Booted::new);
    let battery = Setting::file("battery", "Battery save", &["srm"], &[("none", "None")]);
    let mut label = art::dressed(Label::new(&id, &title, boot), system)
        .pitch(&pitch)
        .how_to_play(&HOW_TO_PLAY)
        .players(1..=if pads == Pads::One { 1 } else { Seat::COUNT })
        .setting(battery.shown_when(|_| false))
        .uses_start();
    if let Pads::Adapter { plugged_in } = pads {
        let adapter =
            Setting::choice("adapter", "Four-pad adapter", &[("off", "Off"), ("on", "On")])
                .help("Lets pads 3 and 4 play. A few games do not work with it.");
        label = label.setting(adapter.default(if plugged_in { "on" } else { "off" }));
    }
    label.emulated = true;
    label
}

fn boot(rom: &Rom, cores: &Cores, options: &Options) -> Result<Emulator, Fault> {
    let whole = rom.read()?;
    let bytes = system::without_copier_header(&rom.ending, &whole);
    let core = cores.core_for(&rom.ending).map_err(|advice| rom.fault(advice))?;
    let system_folder = system_folder(&core, cores);
    let missing = |optional| missing_bios(&core, system_folder.as_deref(), optional);
    if let Some(bios) = missing(false) {
        return Err(rom.fault(format!("the core {} needs {bios}", core.name)));
    }
    let unprepared =
        |cause: io::Error| rom.fault(format!("no temporary file can be made: {cause}"));
    let scratch = tempfile::Builder::new().prefix("couchcade-").tempdir().map_err(unprepared)?;
    // Some cores insist on a real file.
    let mut file = rom.path.clone();
    if rom.packed.is_some() || bytes.len() < whole.len() {
        file = scratch.path().join("game").with_extension(&rom.ending);
        fs::write(&file, bytes).map_err(unprepared)?;
    }
    let launch = Launch {
        core: core.path.clone().into(),
        rom: file.into(),
        system_folder: system_folder.as_deref().unwrap_or(scratch.path()).into(),
        scratch: scratch.path().into(),
        options: core_options(rom, cores),
        adapter: options.choice("adapter") == "on",
    };
    let game = Game {
        system: system_name(rom, Some(&core)),
        core_name: core.name.clone(),
        rom: (bytes.len(), crc32fast::hash(bytes)),
        launch,
        _scratch: scratch,
    };
    Emulator::boot(game, options.file("battery").map(OptionFile::bytes)).map_err(|fault| {
        // Disks need a BIOS that their cores call optional, because cartridges do without.
        match missing(true).filter(|_| System::of(&rom.ending).is_none()) {
            Some(bios) => rom.fault(format!("{fault}; it may need {bios}")),
            None => rom.fault(fault),
        }
    })
}

/// Most NES ROMs tell their region by their name alone, and a European one runs too fast at 60 Hz.
fn core_options(rom: &Rom, cores: &Cores) -> BTreeMap<String, String> {
    let mut options = cores.choices.options.clone();
    let name = rom.path.file_name().unwrap_or_default().to_string_lossy();
    if PAL_TAGS.iter().any(|tag| name.contains(tag)) {
        options.entry("nestopia_favored_system".into()).or_insert("pal".into());
    }
    options
}

fn system_name(rom: &Rom, core: Option<&Installed>) -> String {
    let known = System::of(&rom.ending).map(|system| system.name.into());
    known.or_else(|| core?.info.system.clone()).unwrap_or_else(|| rom.ending.to_uppercase())
}

/// The first of the folders that hold the most of this core's BIOS files.
fn system_folder(core: &Installed, cores: &Cores) -> Option<PathBuf> {
    let lacking = |folder: &PathBuf| {
        core.info.firmware.iter().filter(|bios| !folder.join(&bios.path).exists()).count()
    };
    cores.system_folders().filter(|folder| folder.is_dir()).min_by_key(lacking)
}

/// The first BIOS file that is not in `folder`, and where to put it.
fn missing_bios(core: &Installed, folder: Option<&Path>, optional: bool) -> Option<String> {
    let mut wanted = core.info.firmware.iter().filter(|bios| bios.optional == optional);
    let bios =
        wanted.find(|bios| !folder.is_some_and(|folder| folder.join(&bios.path).exists()))?;
    Some(format!("the BIOS file {} in system/ in the home", bios.path))
}

/// Parts a collector's file name into a title and its tags: `Quest, The (Europe) [!]` gives
/// `The Quest` and `(Europe) [!]`.
fn tidy(stem: &str) -> (String, String) {
    let stem = stem.replace('_', " ").split_whitespace().collect::<Vec<_>>().join(" ");
    let tags_start = stem.find(['(', '[']).filter(|&at| at > 0).unwrap_or(stem.len());
    let (title, tags) = stem.split_at(tags_start);
    let (main, subtitle) = title.split_at(title.find(" - ").unwrap_or(title.len()));
    let title = match main.trim().rsplit_once(", ") {
        Some((name, article @ ("The" | "A" | "An"))) => format!("{article} {name}{subtitle}"),
        _ => title.into(),
    };
    (title.trim().into(), tags.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_loses_its_tags_and_gets_its_article_back() {
        for (stem, title) in [
            ("Quest, The - Part 2 (Europe) (Rev 1) [!]", "The Quest - Part 2"),
            ("Space_Race_(USA)", "Space Race"),
            ("Run, Jump", "Run, Jump"),
            ("[demo]", "[demo]"),
        ] {
            assert_eq!(tidy(stem).0, title);
        }
    }
}
