//! The loaded game in the child process: its frames and states, and keeping track of its saves.

use std::time::{Duration, Instant};

use super::super::binding::{Core, MemoryKind, os};
use super::super::bytes::Bytes;
use super::super::frame_input::FrameInput;
use super::super::message::{Launch, Loaded, Notice, PackedBattery, Ran, Refusal, Tray, Unloading};
use super::changer::Changer;
use super::file_watch::{FileWatch, Moment};
use super::notices::Notices;
use super::report::Report;
use super::save_memory::SaveMemory;
use crate::cartridge::Tuning;
use crate::cartridge::io_error::exact_cause;

/// How many frames lie between two looks at the battery. A file that the core keeps open is taken
/// after two looks, and must still reach the console within two of its fetches.
const LOOK_PERIOD: u64 = 20;
/// How long a core that must first set itself up is run for, before it gets a state.
const SET_UP_PATIENCE: Duration = Duration::from_secs(7);

/// A moment that a game can go back to, with what its core may leave out of a state.
pub struct Checkpoint {
    state: Vec<u8>,
    memories: [Vec<u8>; 2],
    tray: Option<Tray>,
    picture: u32,
}

impl Checkpoint {
    /// The checksum of that moment's picture.
    pub fn picture(&self) -> u32 {
        self.picture
    }
}

pub struct Game<'a> {
    core: Core,
    memory: SaveMemory,
    clock: SaveMemory,
    files: FileWatch,
    report: &'a Report,
    notices: Notices,
    changer: Changer,
    frames: u64,
}

impl<'a> Game<'a> {
    /// Loads the game with the battery that `report` holds.
    pub fn load(launch: &Launch, report: &'a Report) -> Result<Self, Refusal> {
        report
            .read(|battery| launch.save_folder.fill(&battery.files))
            .map_err(|cause| Refusal::UnwritableSaves { cause: exact_cause(&cause) })?;
        let mut game = Self {
            core: Core::load(launch)?,
            memory: report.read(|battery| SaveMemory::new(&battery.memory)),
            clock: report.read(|battery| SaveMemory::new(&battery.clock)),
            files: FileWatch::new(launch.save_folder.clone()),
            report,
            notices: Notices::default(),
            changer: Changer::default(),
            frames: 0,
        };
        // This comes first: mGBA reads its memory as soon as it is asked for the size of a state.
        game.place_memories();
        Ok(game)
    }

    pub fn introduce(&mut self) -> Loaded {
        let identity = self.core.identity();
        self.read_battery();
        let news = self.report.fetch(PackedBattery::of);
        let battery = news.unwrap_or_else(|| self.report.read(PackedBattery::of));
        Loaded {
            identity,
            options: self.core.options(),
            usage: self.core.usage(),
            battery,
            tray: self.tray(),
        }
    }

    pub fn run(&mut self, input: FrameInput) -> Result<Ran, Refusal> {
        let mut ran = self.core.run(input).ok_or(Refusal::OutOfTurn)?;
        self.place_memories();
        self.frames += 1;
        if self.frames.is_multiple_of(LOOK_PERIOD) {
            self.read_battery();
        }
        for message in self.core.take_messages() {
            self.notices.offer(Notice::FromCore(message), self.frames);
        }
        ran.notice = self.files.take_overflow().then_some(Notice::TooMuchSaved);
        ran.notice = ran.notice.or_else(|| self.notices.next(self.frames));
        if let Some(drive) = self.core.drive() {
            self.changer.end_frame(&drive);
        }
        ran.tray = self.tray();
        Ok(ran)
    }

    /// Says whether the core took the disc.
    pub fn change_disc(&mut self, disc: u32) -> Result<bool, Refusal> {
        Ok(self.core.drive().is_some_and(|drive| self.changer.change(&drive, disc)))
    }

    pub fn tune(&mut self, tuning: Tuning) -> Result<(), Refusal> {
        self.core.tune(tuning);
        Ok(())
    }

    pub fn picture(&self) -> Result<Bytes, Refusal> {
        Ok(Bytes(self.core.picture().to_bytes()))
    }

    pub fn save(&mut self) -> Result<Bytes, Refusal> {
        match self.core.serialize() {
            Some(state) => Ok(Bytes(state)),
            None if self.core.state_size() == 0 && !self.core.must_set_up() => {
                Err(Refusal::NoStates)
            }
            None => Err(Refusal::NoStateNow),
        }
    }

    /// Changes save memory by nothing but what an accepted state holds.
    pub fn restore(&mut self, state: &[u8], tray: Option<Tray>) -> Result<Option<Tray>, Refusal> {
        // That is what the first release saved for a core without states.
        if state.is_empty() {
            return Err(Refusal::NoStates);
        }
        let before = self.core.serialize();
        if self.frames == 0 || before.is_none() && self.core.must_set_up() {
            self.set_up();
        }
        let memories = self.copy_memories();
        self.core.stop_motors();
        let tray_before = self.tray();
        let refusal = match self.set_tray(tray) {
            Ok(()) if self.core.unserialize(state) => return Ok(self.tray()),
            Ok(()) => Refusal::State,
            Err(refusal) => refusal,
        };
        self.set_tray(tray_before).ok();
        // A core may have taken half of a state by the time that it refuses the rest.
        if let Some(before) = before {
            self.core.unserialize(&before);
        }
        self.put_back(&memories);
        Err(refusal)
    }

    pub fn picture_checksum(&self) -> u32 {
        self.core.picture_checksum()
    }

    pub fn has_portable_states(&self) -> bool {
        self.core.has_portable_states()
    }

    /// The present, whose picture has that checksum.
    pub fn checkpoint(&mut self, picture: u32) -> Option<Checkpoint> {
        let state = self.core.serialize()?;
        Some(self.checkpoint_of(state, picture))
    }

    /// The same, where the core's state is at hand.
    pub fn checkpoint_of(&mut self, state: Vec<u8>, picture: u32) -> Checkpoint {
        Checkpoint { state, memories: self.copy_memories(), tray: self.tray(), picture }
    }

    /// Says whether that worked. If not, the game may be in any state.
    pub fn go_back_to(&mut self, checkpoint: &Checkpoint) -> bool {
        if self.frames == 0 {
            self.set_up();
        }
        let is_back =
            self.set_tray(checkpoint.tray).is_ok() && self.core.unserialize(&checkpoint.state);
        self.put_back(&checkpoint.memories);
        is_back
    }

    pub fn read_battery(&mut self) {
        if self.core.has_game() {
            self.place_memories();
            let memory = self.memory.read(self.core.memory(MemoryKind::Save));
            let clock = self.clock.read(self.core.memory(MemoryKind::Clock));
            self.report.update(|battery| {
                replace(&mut battery.memory, memory) | replace(&mut battery.clock, clock)
            });
            self.read_files(Moment::Frame(self.frames));
        }
    }

    /// A step that was already taken is not taken again.
    pub fn unload(&mut self, step: Unloading) {
        self.read_battery();
        self.core.unload(step);
        os::flush_files();
        self.read_files(Moment::Unloaded);
    }

    fn tray(&self) -> Option<Tray> {
        self.changer.tray(&self.core.drive()?)
    }

    /// A state that tells of no tray was taken with the first disc in, as it could not be changed.
    fn set_tray(&mut self, tray: Option<Tray>) -> Result<(), Refusal> {
        let Some(tray) = tray.or(self.tray().map(|now| Tray { disc: 0, closes_in: 0, ..now }))
        else {
            return Ok(());
        };
        let is_set = match self.core.drive() {
            Some(drive) => self.changer.go_to(&drive, tray),
            None => tray.disc == 0,
        };
        if is_set { Ok(()) } else { Err(Refusal::Disc(tray.disc)) }
    }

    fn read_files(&mut self, moment: Moment) {
        self.report.update(|battery| self.files.look(&mut battery.files, moment));
    }

    fn place_memories(&mut self) {
        for (memory, kind) in
            [(&mut self.memory, MemoryKind::Save), (&mut self.clock, MemoryKind::Clock)]
        {
            if !memory.is_placed() {
                memory.place(self.core.memory(kind));
            }
        }
    }

    /// Runs a core unseen until it can take a state. Beetle PCE finishes setting up in its first
    /// frame, and crashes on some states before it. What the game saves meanwhile is undone.
    fn set_up(&mut self) {
        let memories = self.copy_memories();
        let start = Instant::now();
        loop {
            self.core.run(Default::default());
            self.frames += 1;
            let is_ready = !self.core.must_set_up() || self.core.serialize().is_some();
            if is_ready || start.elapsed() > SET_UP_PATIENCE {
                break;
            }
        }
        self.put_back(&memories);
        self.place_memories();
    }

    fn copy_memories(&mut self) -> [Vec<u8>; 2] {
        MemoryKind::ALL.map(|kind| self.core.memory(kind).bytes.to_vec())
    }

    fn put_back(&mut self, copies: &[Vec<u8>; 2]) {
        for (kind, copy) in MemoryKind::ALL.into_iter().zip(copies) {
            let bytes = self.core.memory(kind).bytes;
            let length = bytes.len().min(copy.len());
            bytes[..length].copy_from_slice(&copy[..length]);
        }
    }
}

/// Says whether that was a change.
fn replace(kept: &mut Vec<u8>, now: &[u8]) -> bool {
    let differs = kept != now;
    if differs {
        now.clone_into(kept);
    }
    differs
}
