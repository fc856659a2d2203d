//! The console's hold on a core's process: starting it, asking it, and ending it.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::errand;
use super::message::Refusal;
#[cfg(target_os = "linux")]
use super::processor::Sharing;
use super::wire::{HOST_ARGUMENT, Wire};
use crate::cartridge::Fault;
use crate::cartridge::io_error::exact_cause;
use crate::language::{Message, msg};

/// How long a core may take to load a game or a state.
const LOAD_PATIENCE: Duration = Duration::from_secs(10);
/// How long it may take over anything else before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(3);

/// The outer error is the death of the process.
type Reply<T> = Result<Result<T, Refusal>, Fault>;

/// A child process for a core. Dropping it kills the process.
pub struct Process {
    child: Child,
    wire: Wire,
    #[cfg(target_os = "linux")]
    sharing: Sharing,
    name: String,
    /// Why it is gone, once it is.
    death: Option<Fault>,
}

impl Process {
    pub fn start(name: &str) -> Result<Self, Fault> {
        Self::spawn(name).map_err(|cause| {
            Fault::new(msg!("core-not-started", core = name, cause = exact_cause(&cause)))
        })
    }

    /// Sends a request and waits for its reply. After a crash or a hang, every request fails alike.
    pub fn ask<T: DeserializeOwned>(&mut self, request: &impl Serialize) -> Result<T, Fault> {
        self.exchange(request)?.map_err(|refusal| refusal.fault(&self.name))
    }

    /// The same, for a request that may take long, and with a refusal told apart from a death.
    pub fn ask_patiently<T: DeserializeOwned>(&mut self, request: &impl Serialize) -> Reply<T> {
        self.wire.wait_at_most(LOAD_PATIENCE);
        let reply = self.exchange(request);
        self.wire.wait_at_most(PATIENCE);
        reply
    }

    /// What messages call the core.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Kills the process, if it still lives.
    pub fn stop(&mut self) {
        if self.death.is_none() {
            self.end(msg!("core-switched-off", core = self.name));
        }
    }

    fn spawn(name: &str) -> io::Result<Self> {
        let mut command = Command::new(own_binary()?);
        command.arg(HOST_ARGUMENT).arg(std::process::id().to_string());
        command.stderr(Stdio::null());
        let (child, mut wire) = Wire::to_child(command)?;
        wire.wait_at_most(PATIENCE);
        Ok(Self {
            #[cfg(target_os = "linux")]
            sharing: Sharing::with(&child),
            child,
            wire,
            name: name.into(),
            death: None,
        })
    }

    fn exchange<T: DeserializeOwned>(&mut self, request: &impl Serialize) -> Reply<T> {
        if let Some(death) = &self.death {
            return Err(death.clone());
        }
        let mut exchange = || {
            self.wire.send(request)?;
            errand::run();
            self.wire.receive()
        };
        #[cfg(target_os = "linux")]
        let mut exchange = || self.sharing.during(&mut exchange);
        exchange().map_err(|error| match error.kind() {
            ErrorKind::WouldBlock | ErrorKind::TimedOut => {
                self.end(msg!("core-hung", core = self.name))
            }
            _ => self.end(msg!("core-crashed", core = self.name)),
        })
    }

    fn end(&mut self, cause: Message) -> Fault {
        if self.child.kill().is_ok() {
            self.child.wait().ok();
        }
        self.death.insert(Fault::new(cause)).clone()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

fn own_binary() -> io::Result<PathBuf> {
    let binary = std::env::current_exe()?;
    // An upgrade may have replaced the file since the console started. Linux still has it.
    Ok(if binary.exists() { binary } else { "/proc/self/exe".into() })
}
