//! A ROM's label: its tidy title and its options.

use std::path::Path;
use std::sync::Arc;

use super::art;
use super::cores::Cores;
use super::emulator::Emulator;
use super::launch::Launcher;
use super::rom::Rom;
use super::system::{Pads, System};
use crate::cartridge::{Battery, Label, Options, Seat, Setting, Traits, text};
use crate::language::{Message, msg};

const HOW_TO_PLAY: [Message; 3] =
    [msg!("rom-how-buttons"), msg!("rom-how-menu"), msg!("rom-how-saves")];

const TRAITS: Traits = Traits {
    owns_select: true,
    fills_screen: true,
    unknown_players: true,
    heavy: true,
    may_refuse_states: true,
    inexact_states: true,
    needs_its_file: true,
};

/// The label of `rom`, with an id that follows from its contents.
pub fn label(rom: Rom, cores: &Arc<Cores>) -> Label {
    let system = System::of(rom.ending());
    let core = cores.core_for(rom.ending());
    let name = rom.system_name(core.as_ref().ok());
    let (title, tags) = tidy(&text::of_file_name(rom.path().file_stem().unwrap_or_default()));
    let pitch = match system {
        Some(system) if core.is_err() && cores.chosen(rom.ending()).is_none() => {
            msg!("rom-install", package = system.package)
        }
        _ => text::printable(format!("{name} {tags}").trim()).into(),
    };
    let pads = system.map_or(Pads::Four, |system| system.pads);
    let id = format!("rom-{:08x}", rom.fingerprint());
    let cores = Arc::clone(cores);
    let with_battery = move |options: &Options, battery: &Battery| {
        let adapter = options.choice("adapter") == "on";
        let launcher = Launcher::new(rom.clone(), Arc::clone(&cores), adapter);
        match options.file("battery").filter(|_| battery.memory.is_empty()) {
            Some(file) => Emulator::boot(
                launcher,
                &Battery { memory: file.bytes().into(), ..battery.clone() },
            ),
            None => Emulator::boot(launcher, battery),
        }
    };
    let blank = with_battery.clone();
    let boot = move |_, options: &Options| blank(options, &Battery::default());
    let battery = Setting::file("battery", "Battery save", &["srm"], &[("none", "None")]);
    let mut label = art::dressed(Label::new(&id, &title, boot), system)
        .pitch(pitch)
        .worded_how_to_play(HOW_TO_PLAY)
        .players(1..=if pads == Pads::One { 1 } else { Seat::COUNT })
        .setting(battery.shown_when(|_| false))
        .battery(with_battery)
        .uses_start();
    if let Pads::Adapter { plugged_in } = pads {
        let adapter = Setting::worded_choice(
            "adapter",
            msg!("rom-adapter"),
            [("off", msg!("settings-off")), ("on", msg!("settings-on"))],
        )
        .help(msg!("rom-adapter-help"));
        label = label.setting(adapter.default(if plugged_in { "on" } else { "off" }));
    }
    label.traits = TRAITS;
    label
}

/// The title of the ROM at `path`.
pub fn title_of(path: &Path) -> String {
    tidy(&text::of_file_name(path.file_stem().unwrap_or_default())).0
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
