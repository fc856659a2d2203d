//! The cartridge: a ROM in a core's process, driven one frame at a time.

use std::cell::RefCell;
use std::path::PathBuf;

use serde_json::json;

use super::companions;
use super::frame_input::FrameInput;
use super::installed::Installed;
use super::launch::Launcher;
use super::machine::Machine;
use super::message::{Notice, Tray};
use super::resample::Resampler;
use super::save_folder::MOST_BYTES;
use super::snapshot::{Header, Snapshot};
use crate::cartridge::{
    Battery, Booted, Cartridge, Context, CoreOption, Discs, Emulated, Fault, Frame, Input, Output,
    RunAheadPlan, Status, Tuning, Usage, Wish, text,
};
use crate::language::{Message, msg};

/// How many other cores are started to find the one that made a state.
const MOST_OTHER_CORES: usize = 4;

pub struct Emulator {
    launcher: Launcher,
    core: Installed,
    /// The length and CRC-32 of the ROM.
    rom: (usize, u32),
    machine: RefCell<Machine>,
    resampler: Resampler,
    tuning: Tuning,
    rescue_to: Option<PathBuf>,
}

impl Emulator {
    /// Switches the machine on, with `battery` in it.
    pub fn boot(launcher: Launcher, battery: &Battery) -> Result<Booted, Fault> {
        let mut emulator = Self::start(launcher, battery)?;
        let warnings = emulator.launcher.warnings(&emulator.core, emulator.machine.get_mut());
        let booted = Booted::new(emulator);
        Ok(match warnings.first() {
            Some(first) => {
                booted.worded_note(first.clone(), warnings.iter().map(Message::english).collect())
            }
            None => booted,
        })
    }

    fn start(launcher: Launcher, battery: &Battery) -> Result<Self, Fault> {
        let image = companions::patched(launcher.rom())?;
        let core = launcher.core()?;
        Ok(Self {
            machine: launcher.start(&core, &image, battery)?.into(),
            tuning: launcher.tuning(),
            launcher,
            core,
            rom: image.checksum(),
            resampler: Resampler::default(),
            rescue_to: battery.rescue_to.clone(),
        })
    }

    /// Goes to a state under the options that this machine was started with.
    fn restore_here(&mut self, snapshot: Snapshot) -> Result<(), Fault> {
        let Snapshot { header, machine: state, picture } = snapshot;
        let ours = self.machine.get_mut().identity().clone();
        if header.rom == self.rom
            && header.core.name != ours.name
            && let Some((core, mut machine)) = self.start_core_called(&header.core.name)
        {
            header.check(self.rom, machine.identity())?;
            machine.restore(state, header.tray, picture)?;
            self.core = core;
            self.tuning = self.launcher.tuning();
            self.machine = machine.into();
        } else {
            header.check(self.rom, &ours)?;
            if header.core.version != ours.version {
                // Another version's state may crash the core, so a spare process tries it first.
                self.start_another(&self.core.clone(), None)?.restore(
                    state,
                    header.tray,
                    picture.clone(),
                )?;
            }
            self.machine.get_mut().restore(state, header.tray, picture)?;
        }
        self.resampler = header.resampler;
        self.tune(&header.tuning)
    }

    fn tune(&mut self, tuning: &Tuning) -> Result<(), Fault> {
        if self.tuning != *tuning {
            self.machine.get_mut().tune(self.launcher.in_full(tuning.clone()))?;
            self.tuning = tuning.clone();
        }
        Ok(())
    }

    /// A second machine with a copy of this one's battery.
    fn start_another(
        &mut self,
        core: &Installed,
        rescue_to: Option<PathBuf>,
    ) -> Result<Machine, Fault> {
        let battery = Battery { rescue_to, ..self.machine.get_mut().battery()?.clone() };
        self.launcher.start(core, &companions::patched(self.launcher.rom())?, &battery)
    }

    /// The installed core called `name`, switched on. A game that was suspended before a better
    /// core was installed or preferred goes on in the core that it began in.
    fn start_core_called(&mut self, name: &str) -> Option<(Installed, Machine)> {
        let mut others = self.launcher.possible_cores();
        others.retain(|core| *core != self.core);
        others.into_iter().take(MOST_OTHER_CORES).find_map(|core| {
            let machine = self.start_another(&core, self.rescue_to.clone()).ok()?;
            (machine.identity().name == name).then_some((core, machine))
        })
    }
}

impl Cartridge for Emulator {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        if let Some(tuning) = &input.tuning {
            self.tune(tuning)?;
        }
        if let Some(disc) = input.disc {
            let number = u64::from(disc) + 1;
            output.messages.push(if self.machine.get_mut().change_disc(disc)? {
                msg!("core-disc-inserted", number)
            } else {
                msg!("core-disc-refused", number)
            });
        }
        let ran = self.machine.get_mut().run(FrameInput::of(input))?;
        output.vibrations = ran.vibrations;
        let pairs = ran.samples.0.as_chunks().0.as_chunks().0;
        let samples = pairs
            .iter()
            .map(|&[left, right]| [i16::from_ne_bytes(left), i16::from_ne_bytes(right)]);
        self.resampler.feed(samples, ran.timing.samples_a_second, &mut output.samples);
        if let Some(notice) = ran.notice {
            output.messages.push(words(notice));
        }
        if ran.quit {
            output.wish(Wish::Leave);
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        self.machine.borrow_mut().picture().draw(frame);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        let machine = self.machine.get_mut();
        let picture = machine.picture().clone();
        let core = machine.identity().clone();
        let tray = machine.tray();
        let header = Header {
            rom: self.rom,
            core,
            resampler: self.resampler.clone(),
            tuning: self.tuning.clone(),
            started_under: self.launcher.tuning().options,
            tray,
        };
        Snapshot { header, machine: &machine.save()?, picture }.encode()
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        let snapshot = Snapshot::decode(state)?;
        let Header { rom, started_under, .. } = &snapshot.header;
        if *rom != self.rom || *started_under == self.launcher.tuning().options {
            return self.restore_here(snapshot);
        }
        // Some options are heeded only at the start, and shape the states. So this one goes on in a
        // machine that is started as its own was, once a spare one has taken it.
        let launcher = self.launcher.under(started_under.clone());
        let battery = self.machine.get_mut().battery()?.clone();
        Self::start(launcher.clone(), &battery)?.restore_here(snapshot)?;
        let battery = self.machine.get_mut().switch_off().clone();
        *self = Self::start(launcher, &Battery { rescue_to: self.rescue_to.clone(), ..battery })?;
        self.restore_here(Snapshot::decode(state)?)
    }

    fn status(&self) -> Status {
        let system = self.launcher.system_name();
        let core = self.machine.borrow().identity().name.clone();
        let mut status = json!({"system": system, "core": core, "rate": self.rate()});
        if let Some(Discs { count, inserted }) = self.discs() {
            status["discs"] = count.into();
            status["disc"] = inserted.map(|disc| disc + 1).into();
        }
        Status::of(status)
    }

    fn battery(&mut self) -> Option<Vec<u8>> {
        let memory = &self.machine.get_mut().battery().ok()?.memory;
        (!memory.is_empty()).then(|| memory.clone())
    }

    fn as_emulated(&self) -> Option<&dyn Emulated> {
        Some(self)
    }

    fn as_emulated_mut(&mut self) -> Option<&mut dyn Emulated> {
        Some(self)
    }

    fn rate(&self) -> f64 {
        self.machine.borrow().identity().timing.frames_a_second
    }
}

impl Emulated for Emulator {
    fn whole_battery(&mut self) -> Option<Battery> {
        self.machine.get_mut().battery().ok().cloned()
    }

    fn switch_off(&mut self) -> Option<Battery> {
        Some(self.machine.get_mut().switch_off().clone())
    }

    fn discs(&self) -> Option<Discs> {
        let Tray { count, disc, .. } = self.machine.borrow().tray()?;
        Some(Discs { count, inserted: (disc < count).then_some(disc) })
    }

    fn usage(&self) -> Usage {
        self.launcher.plugs().usage(self.machine.borrow().usage())
    }

    fn core_options(&self) -> Vec<CoreOption> {
        self.machine.borrow().options().under(&self.launcher.in_full(Tuning::default()).options)
    }

    fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    fn plan_run_ahead(&mut self, plan: RunAheadPlan) {
        self.machine.get_mut().plan_run_ahead(plan);
    }

    fn lag(&self) -> Option<u8> {
        self.machine.borrow().lag()
    }

    fn draw_ahead(&self, frame: &mut Frame) {
        self.machine.borrow_mut().picture_ahead().draw(frame);
    }
}

fn words(notice: Notice) -> Message {
    match notice {
        Notice::FromCore(message) => text::printable(&message).into(),
        Notice::TooMuchSaved => msg!("core-too-much-saved", limit = MOST_BYTES >> 20),
    }
}
