//! A ROM's label: its tidy title and its options.

use std::sync::Arc;

use super::art;
use super::cores::Cores;
use super::emulator::Emulator;
use super::launch::Launcher;
use super::names::title_and_tags;
use super::plugs::Plugs;
use super::rom::Rom;
use super::system::{Pads, System};
use crate::cartridge::{Battery, Label, Options, Seat, Setting, Traits, Tuning, text};
use crate::language::{Message, msg};

const HOW_TO_PLAY: [Message; 4] =
    [msg!("rom-how-buttons"), msg!("rom-how-menu"), msg!("rom-how-hotkeys"), msg!("rom-how-saves")];

const TRAITS: Traits = Traits {
    owns_select: true,
    fills_screen: true,
    unknown_players: true,
    heavy: true,
    may_refuse_states: true,
    inexact_states: true,
    needs_its_file: true,
    rocking_dpad: true,
    resets: true,
    fast_forwards: true,
    joins_with_a: false,
};

/// The label of `rom`, with an id that follows from its contents.
pub fn label(rom: Rom, cores: &Arc<Cores>) -> Label {
    let system = rom.system().clone();
    let stem = text::of_file_name(rom.path().file_stem().unwrap_or_default());
    let (title, tags) = title_and_tags(&stem);
    let facts = cores.about(&system);
    let pitch = match facts.advice {
        Some(advice) if cores.core_for(rom.as_ref()).is_err() && !cores.is_chosen(rom.as_ref()) => {
            advice
        }
        _ => text::printable(format!("{} {tags}", facts.name).trim()).into(),
    };
    let known_system = System::with_id(&system);
    let pads = known_system.map_or(Pads::Four, |system| system.pads);
    let id = format!("rom-{:08x}", rom.fingerprint());
    let cores = Arc::clone(cores);
    let with_battery = move |options: &Options, battery: &Battery, tuning: &Tuning| {
        let plugs = Plugs::of(options, known_system);
        let launcher = Launcher::new(rom.clone(), Arc::clone(&cores), plugs, tuning);
        match options.file("battery").filter(|_| battery.memory.is_empty()) {
            Some(file) => Emulator::boot(
                launcher,
                &Battery { memory: file.bytes().into(), ..battery.clone() },
            ),
            None => Emulator::boot(launcher, battery),
        }
    };
    let blank = with_battery.clone();
    let boot = move |_, options: &Options| blank(options, &Battery::default(), &Tuning::default());
    let battery = Setting::worded_file(
        "battery",
        msg!("rom-battery"),
        &["srm"],
        [("none", msg!("rom-battery-none"))],
    );
    let system_id = system.as_str().to_owned();
    let painted_title = text::printable(&title);
    let mut label = Label::new(&id, &title, boot)
        .art(facts.shell, move |frame| art::paint_label(frame, &system, &painted_title))
        .pitch(pitch)
        .worded_how_to_play(HOW_TO_PLAY)
        .players(1..=if pads == Pads::One { 1 } else { Seat::COUNT })
        .setting(battery.shown_when(|_| false))
        .battery(with_battery)
        .uses_start();
    for setting in known_system.into_iter().flat_map(Plugs::settings) {
        label = label.setting(setting);
    }
    label.shape = facts.shape;
    label.traits = TRAITS;
    label.system = Some(system_id);
    label
}
