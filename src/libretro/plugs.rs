//! What is plugged into a machine, and how each core is told so.

use serde::{Deserialize, Serialize};

use super::system::{Pads, System};
use crate::cartridge::{Extras, Options, Setting, Usage};
use crate::language::msg;

/// A core option, and the value that it gets unless the config gives it another.
type CoreOption = (&'static str, &'static str);

/// These cores take their adapter as an option, not as a device.
const ADAPTER_OPTIONS: &[CoreOption] = &[
    ("beetle_psx_enable_multitap_port1", "enabled"),
    ("beetle_saturn_multitap_port2", "enabled"),
    ("pcsx_rearmed_multitap", "port 1"),
];
/// As a real DualShock does, it starts as the plain pad that early games insist on.
const ANALOG_OPTIONS: &[CoreOption] = &[("beetle_psx_analog_toggle", "enabled")];
/// Left to themselves, these cores want a captured mouse, and leave a pad without a stylus.
const STYLUS_OPTIONS: &[CoreOption] = &[
    ("desmume_pointer_type", "touch"),
    ("desmume_pointer_device", "r-stick"),
    ("melonds_touch_mode", "Touch"),
];
/// These answer for pads 3 to 5 of a multitap by themselves, always with no button.
const CORES_WITH_A_DEAF_MULTITAP: &str = "bsnes_mercury";

/// The adapter for four pads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Adapter {
    #[default]
    None,
    /// That of the machine's maker.
    Usual,
    /// That of Electronic Arts, for its games on the Mega Drive.
    FourWayPlay,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plugs {
    adapter: Adapter,
    /// Whether the player wants the pad without sticks, where there are two kinds.
    digital: bool,
    /// Whether the system's pad has none of the extras.
    plain: bool,
}

impl Plugs {
    /// The options of a game that say what is plugged in.
    pub fn settings(system: &System) -> Vec<Setting> {
        let switch = [("off", msg!("settings-off")), ("on", msg!("settings-on"))];
        let adapter = |choices: Vec<_>, default| {
            Setting::worded_choice("adapter", msg!("rom-adapter"), choices)
                .help(msg!("rom-adapter-help"))
                .default(default)
        };
        let mut settings = match system.pads {
            Pads::One | Pads::Four => Vec::new(),
            Pads::Adapter => vec![adapter(switch.to_vec(), "on")],
            Pads::OptionalAdapter => vec![adapter(switch.to_vec(), "off")],
            Pads::TwoAdapters => {
                let choices = vec![
                    ("off", msg!("settings-off")),
                    ("on", msg!("rom-adapter-sega")),
                    ("ea", msg!("rom-adapter-ea")),
                ];
                vec![adapter(choices, "off")]
            }
        };
        if system.optional_sticks {
            let sticks = Setting::worded_choice("sticks", msg!("rom-sticks"), switch);
            settings.push(sticks.help(msg!("rom-sticks-help")).default("on"));
        }
        settings
    }

    /// What those options say.
    pub fn of(options: &Options, system: Option<&System>) -> Self {
        let adapter = match options.choice("adapter") {
            "on" => Adapter::Usual,
            "ea" => Adapter::FourWayPlay,
            _ => Adapter::None,
        };
        let plain = system.is_some_and(|system| system.plain_pad);
        Self { adapter, digital: options.choice("sticks") == "off", plain }
    }

    /// Whether the core of that name can serve all the pads.
    pub fn work_in(self, core: &str) -> bool {
        self.adapter == Adapter::None || !core.starts_with(CORES_WITH_A_DEAF_MULTITAP)
    }

    /// Whether to plug the device that a core calls `name`, in lower case, into `port`, counting from 0.
    pub fn wants(self, port: usize, name: &str) -> bool {
        let is_adapter = match self.adapter {
            Adapter::None => false,
            // A NES gets its adapter by having a pad named for each port.
            Adapter::Usual => {
                name == "gamepad"
                    || port == 1 && name.contains("multitap")
                    || port == 0 && name.contains("teamplayer")
            }
            Adapter::FourWayPlay => name.contains("4-wayplay"),
        };
        is_adapter || !self.digital && name.contains("dualshock")
    }

    pub fn core_options(self) -> impl Iterator<Item = CoreOption> {
        let adapter = if self.adapter == Adapter::None { &[] } else { ADAPTER_OPTIONS };
        let analog = if self.digital { &[] } else { ANALOG_OPTIONS };
        [adapter, analog, STYLUS_OPTIONS].into_iter().flatten().copied()
    }

    /// What the game uses, of all that its core asks for. On a plain pad the extras are the core's
    /// own conveniences, and the left stick stays a second d-pad.
    pub fn usage(self, of_core: Usage) -> Usage {
        let sticks = Extras::LEFT_STICK | Extras::RIGHT_STICK;
        let missing = if self.digital { sticks } else { Extras::NONE };
        let needed = if self.plain { Extras::NONE } else { of_core.needed - missing };
        let used = (of_core.used - missing - Extras::LEFT_STICK) | needed;
        Usage { used, needed, ..of_core }
    }
}
