//! What the console and a core's process say to each other.
//!
//! The console sends a [`Launch`], and then [`Request`]s. Each gets exactly one reply: a `Result`
//! of the type that its comment names, or of a [`Refusal`].

use std::collections::BTreeMap;
use std::ffi::OsString;

use serde::{Deserialize, Serialize};

use super::bytes::Bytes;
use super::core_options::Offered;
use super::frame_input::FrameInput;
use super::plugs::Plugs;
use super::save_folder::SaveFolder;
use crate::cartridge::{Battery, Fault, RunAheadPlan, Seat, Tuning, Usage, Vibration, text};
use crate::language::{Message, msg};

/// The largest ROM that is unpacked, or handed to a core in memory.
pub const MOST_ROM_BYTES: u64 = 512 << 20;

/// Everything that it takes to start a game; the reply is [`Loaded`]. Paths are `OsString`s, which
/// need not be UTF-8.
#[derive(Clone, Serialize, Deserialize)]
pub struct Launch {
    pub core: OsString,
    pub rom: OsString,
    /// The discs to hand to the core once it has loaded the first.
    pub more_discs: Vec<OsString>,
    pub system_folder: OsString,
    pub save_folder: SaveFolder,
    /// The temporary folder that the child removes if the console dies.
    pub scratch: OsString,
    pub options: BTreeMap<String, String>,
    /// The code of the language in which the core is to label its options.
    pub language: String,
    pub plugs: Plugs,
    pub battery: PackedBattery,
    pub rescue_to: Option<OsString>,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// One frame: [`Ran`].
    Run(FrameInput),
    /// The latest picture: [`Bytes`].
    Picture,
    /// Run ahead like this from the next frame on: `()`.
    PlanRunAhead(RunAheadPlan),
    /// The picture that runs ahead of the latest, if there is one: `Option<Bytes>`.
    PictureAhead,
    /// The core's state: [`Bytes`].
    Save,
    /// Go back to this state, with the drive as it stood then: `Option<Tray>`.
    Restore(Bytes, Option<Tray>),
    /// Put this disc in: whether the core took it.
    ChangeDisc(u32),
    /// Go on under these options, which include the config's, and with these cheats: `()`.
    Tune(Tuning),
    /// The battery, if it has changed since it was last given: `Option<PackedBattery>`.
    Battery,
    /// Take this step, and then the same as for `Battery`. Only further steps may follow.
    Unload(Unloading),
}

/// The steps of ending a core. It may write its files in any of them, or crash.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Unloading {
    Game,
    Core,
    /// Runs the destructors of its globals.
    Library,
}

impl Unloading {
    pub const IN_ORDER: [Self; 3] = [Self::Game, Self::Core, Self::Library];
}

#[derive(Serialize, Deserialize)]
pub struct Loaded {
    pub identity: Identity,
    pub options: Offered,
    pub usage: Usage,
    pub battery: PackedBattery,
    pub tray: Option<Tray>,
}

/// How the drive of a game with several discs stands. Saved states hold it as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tray {
    pub count: u32,
    /// Counting from 0. Any from `count` on is none.
    pub disc: u32,
    /// In how many frames it closes, or 0 if it is closed.
    pub closes_in: u32,
}

/// What one frame gave, apart from its picture.
#[derive(Serialize, Deserialize)]
pub struct Ran {
    pub timing: Timing,
    /// Whether there is a new picture.
    pub drew: bool,
    /// Whether a picture that runs ahead is worth asking for.
    pub is_ahead: bool,
    /// The least lag that the game is known to have, in frames.
    pub lag: Option<u8>,
    /// Left and right in turn, each an `i16` in this machine's byte order.
    pub samples: Bytes,
    pub notice: Option<Notice>,
    pub usage: Usage,
    pub vibrations: [Vibration; Seat::COUNT],
    pub tray: Option<Tray>,
    /// Whether the game has ended itself.
    pub quit: bool,
}

/// Something for the player to read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    FromCore(String),
    /// The core's own files are over the limit, so some are not kept.
    TooMuchSaved,
}

/// Why a request was not carried out. The process lives on.
#[derive(Debug, Serialize, Deserialize)]
pub enum Refusal {
    Unloadable {
        cause: String,
    },
    NotACore,
    OtherApi {
        version: u32,
    },
    UnreadableRom {
        cause: Message,
    },
    RomTooLarge,
    UnwritableSaves {
        cause: Message,
    },
    NeedsGpu,
    Rom {
        last_error: Option<String>,
    },
    NoStates,
    NoStateNow,
    State,
    /// A state needs this disc, counting from 0.
    Disc(u32),
    OutOfTurn,
}

impl Refusal {
    pub fn fault(self, core: &str) -> Fault {
        let message = match self {
            Self::Unloadable { cause } => msg!("core-unloadable", core, cause),
            Self::NotACore => msg!("core-is-none", core),
            Self::OtherApi { version } => msg!("core-other-api", core, version),
            Self::UnreadableRom { cause } => msg!("core-cannot-read", core, cause),
            Self::RomTooLarge => msg!("core-rom-too-large", limit = MOST_ROM_BYTES >> 20),
            Self::UnwritableSaves { cause } => msg!("core-unwritable-saves", cause),
            Self::NeedsGpu => msg!("core-needs-gpu", core),
            Self::Rom { last_error: None } => msg!("core-refused-rom", core),
            Self::Rom { last_error: Some(error) } => msg!("core-refused-rom-saying", core, error),
            Self::NoStates => msg!("core-no-states", core),
            Self::NoStateNow => msg!("core-no-state-now", core),
            Self::State => msg!("core-refused-state", core),
            Self::Disc(disc) => msg!("core-state-needs-disc", core, number = u64::from(disc) + 1),
            Self::OutOfTurn => msg!("core-out-of-turn", core),
        };
        Fault::new(message.cleaned(text::printable))
    }
}

/// What a core says of itself once its game is loaded. Saved states hold it as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub name: String,
    pub version: String,
    /// The size of a state before the first frame. If that changes, so has their layout.
    pub state_size: usize,
    pub timing: Timing,
    /// A number for this process, if its states work in no other.
    #[serde(default)]
    pub session: Option<u64>,
    /// The kind of machine, if its states work on no other.
    #[serde(default)]
    pub platform: Option<String>,
}

/// A core's pace. It is laid out as `retro_system_timing`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C)]
pub struct Timing {
    pub frames_a_second: f64,
    pub samples_a_second: f64,
}

impl Timing {
    /// The same, with ordinary values in place of any that no machine has.
    pub fn sensible(self) -> Self {
        let within = |value, low, high, usual| {
            if (low..=high).contains(&value) { value } else { usual }
        };
        Self {
            frames_a_second: within(self.frames_a_second, 1.0, 1000.0, 60.0),
            samples_a_second: within(self.samples_a_second, 1000.0, 4e6, 48_000.0),
        }
    }
}

/// A [`Battery`] on its way between the processes.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PackedBattery {
    memory: Bytes,
    clock: Bytes,
    files: Vec<(String, Bytes)>,
}

impl PackedBattery {
    pub fn of(battery: &Battery) -> Self {
        let files = battery.files.iter().map(|(name, file)| (name.clone(), Bytes(file.clone())));
        Self {
            memory: Bytes(battery.memory.clone()),
            clock: Bytes(battery.clock.clone()),
            files: files.collect(),
        }
    }

    pub fn unpack(self) -> Battery {
        let files = self.files.into_iter().map(|(name, file)| (name, file.0)).collect();
        Battery { memory: self.memory.0, clock: self.clock.0, files, ..Battery::default() }
    }
}
