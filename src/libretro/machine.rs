//! One core with its game loaded, as the console sees it, from switching on to switching off.

use tempfile::TempDir;

use super::bytes::Bytes;
use super::core_options::Offered;
use super::frame_input::FrameInput;
use super::message::{
    Identity, Launch, Loaded, PackedBattery, Ran, Refusal, Request, Tray, Unloading,
};
use super::picture::Picture;
use super::process::Process;
use super::save_folder::SaveFolder;
use crate::cartridge::{Battery, Fault, RunAheadPlan, Tuning, Usage};

/// Why a machine did not start.
pub enum StartFailure {
    /// The core never got as far as the game.
    Core(Fault),
    /// It refused the game, or died over it.
    Game(Fault),
}

/// The picture that runs ahead of the true one.
enum Ahead {
    Missing,
    Unfetched,
    Fetched(Picture),
}

/// Dropping it unloads the core and removes its temporary folder.
pub struct Machine {
    process: Process,
    identity: Identity,
    options: Offered,
    usage: Usage,
    tray: Option<Tray>,
    /// A picture costs more to fetch than the rest of a frame, so it is fetched only when wanted.
    picture: Picture,
    picture_is_stale: bool,
    ahead: Ahead,
    /// The plan that the process was last given.
    plan: RunAheadPlan,
    lag: Option<u8>,
    /// As it was last fetched.
    battery: Battery,
    /// There until the machine is switched off.
    folders: Option<(SaveFolder, TempDir)>,
}

impl Machine {
    /// `scratch` is the folder that `launch` names.
    pub fn start(core_name: &str, launch: Launch, scratch: TempDir) -> Result<Self, StartFailure> {
        let mut process = Process::start(core_name).map_err(StartFailure::Core)?;
        let reply = process.ask_patiently(&launch).map_err(StartFailure::Game)?;
        let Loaded { identity, options, usage, battery, tray } =
            reply.map_err(|refusal| match refusal {
                Refusal::Rom { .. } => StartFailure::Game(refusal.fault(core_name)),
                _ => StartFailure::Core(refusal.fault(core_name)),
            })?;
        Ok(Self {
            process,
            identity,
            options,
            usage,
            tray,
            picture: Picture::default(),
            picture_is_stale: false,
            ahead: Ahead::Missing,
            plan: RunAheadPlan::default(),
            lag: None,
            battery: battery.unpack(),
            folders: Some((launch.save_folder, scratch)),
        })
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    pub fn options(&self) -> &Offered {
        &self.options
    }

    pub fn usage(&self) -> Usage {
        self.usage
    }

    /// Nothing, unless the game has several discs.
    pub fn tray(&self) -> Option<Tray> {
        self.tray
    }

    /// Says whether the core took the disc.
    pub fn change_disc(&mut self, disc: u32) -> Result<bool, Fault> {
        let reply = self.process.ask_patiently(&Request::ChangeDisc(disc))?;
        reply.map_err(|refusal| refusal.fault(self.process.name()))
    }

    pub fn tune(&mut self, tuning: Tuning) -> Result<(), Fault> {
        self.process.ask(&Request::Tune(tuning))
    }

    pub fn run(&mut self, input: FrameInput) -> Result<Ran, Fault> {
        let mut ran: Ran = self.process.ask(&Request::Run(input))?;
        ran.timing = ran.timing.sensible();
        self.identity.timing = ran.timing;
        self.tray = ran.tray;
        self.usage = ran.usage;
        self.picture_is_stale |= ran.drew;
        self.ahead = if ran.is_ahead { Ahead::Unfetched } else { Ahead::Missing };
        self.lag = ran.lag;
        Ok(ran)
    }

    /// After a crash this is the last picture that was seen, and the next frame reports the crash.
    pub fn picture(&mut self) -> &Picture {
        if std::mem::take(&mut self.picture_is_stale)
            && let Ok(Bytes(bytes)) = self.process.ask(&Request::Picture)
            && let Some(picture) = Picture::from_bytes(&bytes)
        {
            self.picture = picture;
        }
        &self.picture
    }

    /// The picture that runs ahead, or else the true one.
    pub fn picture_ahead(&mut self) -> &Picture {
        if let Ahead::Unfetched = self.ahead {
            let bytes = self.process.ask(&Request::PictureAhead).ok().flatten();
            let picture = bytes.and_then(|Bytes(bytes)| Picture::from_bytes(&bytes));
            self.ahead = picture.map_or(Ahead::Missing, Ahead::Fetched);
        }
        match self.ahead {
            Ahead::Fetched(ref picture) => picture,
            Ahead::Missing | Ahead::Unfetched => self.picture(),
        }
    }

    /// If the process has died, the next frame reports that.
    pub fn plan_run_ahead(&mut self, plan: RunAheadPlan) {
        if std::mem::replace(&mut self.plan, plan) != plan {
            self.process.ask::<()>(&Request::PlanRunAhead(plan)).ok();
        }
    }

    /// The least lag that the game is known to have, in frames.
    pub fn lag(&self) -> Option<u8> {
        self.lag
    }

    pub fn save(&mut self) -> Result<Vec<u8>, Fault> {
        self.process.ask(&Request::Save).map(|Bytes(state)| state)
    }

    /// `tray` and `picture` are those of the state's moment.
    pub fn restore(
        &mut self,
        state: &[u8],
        tray: Option<Tray>,
        picture: Picture,
    ) -> Result<(), Fault> {
        let reply = self.process.ask_patiently(&Request::Restore(Bytes(state.to_vec()), tray))?;
        self.tray = reply.map_err(|refusal| refusal.fault(self.process.name()))?;
        self.picture = picture;
        self.picture_is_stale = false;
        self.ahead = Ahead::Missing;
        Ok(())
    }

    pub fn battery(&mut self) -> Result<&Battery, Fault> {
        self.fetch_battery(&Request::Battery)?;
        Ok(&self.battery)
    }

    /// Unloads the core, and gives all that can be had of its battery.
    pub fn switch_off(&mut self) -> &Battery {
        let Some((save_folder, scratch)) = self.folders.take() else { return &self.battery };
        if self.fetch_battery(&Request::Battery).is_ok() {
            // A step that fails may leave files half written, so the one before it counts.
            for step in Unloading::IN_ORDER {
                if self.fetch_battery(&Request::Unload(step)).is_err() {
                    break;
                }
            }
        } else {
            save_folder.salvage(&mut self.battery.files);
        }
        self.process.stop();
        drop(scratch);
        &self.battery
    }

    fn fetch_battery(&mut self, request: &Request) -> Result<(), Fault> {
        if let Some(changed) = self.process.ask::<Option<PackedBattery>>(request)? {
            self.battery = changed.unpack();
        }
        Ok(())
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        self.switch_off();
    }
}
