//! The cartridge: a ROM in a core's process, driven one frame at a time.

use std::cell::RefCell;

use serde_json::json;
use tempfile::TempDir;

use super::picture::Picture;
use super::process::Process;
use super::resample::Resampler;
use super::snapshot::{Header, Snapshot};
use super::wire::{Identity, Joypad, Launch, Tag, Timing, take};
use crate::cartridge::{Button, Cartridge, Context, Fault, Frame, Input, Output, Pad, Status};

/// The console's buttons in the order of libretro's numbers. Both go by position, but a RetroPad
/// has Nintendo's names: its B is South and its A is East.
const RETROPAD: [Button; 12] = {
    use Button::{A, B, Down, L, Left, R, Right, Select, Start, Up, X, Y};
    [A, X, Select, Start, Up, Down, Left, Right, B, Y, L, R]
};

/// What is being run, and with what.
pub struct Game {
    pub system: String,
    pub core_name: String,
    /// The length and CRC-32 of the ROM.
    pub rom: (usize, u32),
    pub launch: Launch,
    /// The folder that `launch` names, which goes when the game does.
    pub _scratch: TempDir,
}

/// The process and its picture. A picture costs more to fetch than the rest of a frame, so it is
/// fetched only when it is wanted.
struct Machine {
    process: Process,
    picture: Picture,
    picture_is_stale: bool,
}

impl Machine {
    /// After a crash this is the last picture that was seen, and the next tick reports the crash.
    fn picture(&mut self) -> &Picture {
        if std::mem::take(&mut self.picture_is_stale)
            && let Ok(bytes) = self.process.ask(Tag::Picture, &[])
            && let Some(picture) = Picture::from_bytes(&bytes)
        {
            self.picture = picture;
        }
        &self.picture
    }
}

pub struct Emulator {
    machine: RefCell<Machine>,
    core: Identity,
    resampler: Resampler,
    game: Game,
}

impl Emulator {
    /// Switches the machine on, with `battery` in its save memory.
    pub fn boot(game: Game, battery: Option<&[u8]>) -> Result<Self, Fault> {
        let (mut process, core) = Process::start(&game.core_name, &game.launch)?;
        if let Some(battery) = battery {
            process.ask(Tag::WriteBattery, battery)?;
        }
        let machine = Machine { process, picture: Picture::default(), picture_is_stale: false };
        Ok(Self { machine: machine.into(), core, resampler: Resampler::default(), game })
    }
}

impl Cartridge for Emulator {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let machine = self.machine.get_mut();
        let reply = machine.process.ask(Tag::Run, &Joypad::write_all(input.pads.map(joypad)))?;
        let mut reply = &reply[..];
        let (Some(timing), Some([drew])) = (Timing::read(&mut reply), take(&mut reply)) else {
            return Err(machine.process.garbled());
        };
        machine.picture_is_stale |= drew != 0;
        self.core.timing = timing;
        let pairs = reply.as_chunks().0.as_chunks().0;
        let samples = pairs
            .iter()
            .map(|&[left, right]| [i16::from_le_bytes(left), i16::from_le_bytes(right)]);
        self.resampler.feed(samples, timing.samples_a_second, &mut output.samples);
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        self.machine.borrow_mut().picture().draw(frame);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        let machine = self.machine.get_mut();
        let picture = machine.picture().clone();
        let (core, resampler) = (self.core.clone(), self.resampler.clone());
        let header = Header { rom: self.game.rom, core, resampler };
        Snapshot { header, machine: &machine.process.ask(Tag::Save, &[])?, picture }.encode()
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        let Snapshot { header, machine: state, picture } = Snapshot::decode(state)?;
        header.check(self.game.rom, &self.core)?;
        let machine = self.machine.get_mut();
        if header.core.version != self.core.version {
            // Another version's state may crash the core, so a spare process tastes it first.
            Process::start(&self.game.core_name, &self.game.launch)?.0.ask(Tag::Restore, state)?;
        }
        machine.process.ask(Tag::Restore, state)?;
        (machine.picture, machine.picture_is_stale) = (picture, false);
        self.resampler = header.resampler;
        Ok(())
    }

    fn status(&self) -> Status {
        Status::of(json!({"system": self.game.system, "core": self.core.name, "rate": self.rate()}))
    }

    fn battery(&mut self) -> Option<Vec<u8>> {
        let memory = self.machine.get_mut().process.ask(Tag::ReadBattery, &[]).ok();
        memory.filter(|memory| !memory.is_empty())
    }

    fn rate(&self) -> f64 {
        self.core.timing.frames_a_second
    }
}

fn joypad(pad: Pad) -> Joypad {
    let bits = (0..).zip(RETROPAD).map(|(id, button)| u16::from(pad.holds(button)) << id);
    Joypad { buttons: bits.sum(), stick: [pad.stick.x, pad.stick.y] }
}
