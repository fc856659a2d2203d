//! The console's hold on a core's process: starting it, asking it, and ending it.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::HOST_ARGUMENT;
#[cfg(target_os = "linux")]
use super::processor::Sharing;
use super::wire::{Identity, Launch, Tag, Wire, socket};
use crate::cartridge::{Fault, state, text};

/// How long a core may take to load a game.
const LOAD_PATIENCE: Duration = Duration::from_secs(10);
/// How long it may take over anything else before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(3);

/// A child process with a game loaded. Dropping it ends the process.
pub struct Process {
    child: Child,
    wire: Wire,
    #[cfg(target_os = "linux")]
    sharing: Sharing,
    /// What messages call the core.
    name: String,
    /// Why it is gone, once it is.
    death: Option<Fault>,
}

impl Process {
    pub fn start(name: &str, launch: &Launch) -> Result<(Self, Identity), Fault> {
        let unstarted = |cause| Fault::new(format!("the core {name} cannot be started: {cause}"));
        let mut process = Self::spawn(name).map_err(unstarted)?;
        process.wire.wait_at_most(LOAD_PATIENCE).map_err(unstarted)?;
        let reply = process.ask(Tag::Load, &state::encode(launch)?)?;
        process.wire.wait_at_most(PATIENCE).map_err(unstarted)?;
        let identity = state::decode(&reply).map_err(|_| process.garbled())?;
        Ok((process, identity))
    }

    /// Sends a request and waits for its reply. After a crash or a hang, every request fails alike.
    pub fn ask(&mut self, request: Tag, body: &[u8]) -> Result<Vec<u8>, Fault> {
        if let Some(death) = &self.death {
            return Err(death.clone());
        }
        let mut exchange = || self.wire.send(request, body).and_then(|()| self.wire.receive());
        #[cfg(target_os = "linux")]
        let mut exchange = || self.sharing.during(&mut exchange);
        match exchange() {
            Ok((Tag::Done, reply)) => Ok(reply),
            Ok((_, cause)) => {
                let cause = text::printable(&String::from_utf8_lossy(&cause));
                Err(Fault::new(format!("the core {} {cause}", self.name)))
            }
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
                Err(self.give_up("hung and was stopped"))
            }
            Err(_) => Err(self.give_up("crashed")),
        }
    }

    /// Ends a process whose reply made no sense.
    pub fn garbled(&mut self) -> Fault {
        self.give_up("crashed")
    }

    fn spawn(name: &str) -> io::Result<Self> {
        let mut command = Command::new(own_binary()?);
        command.arg(HOST_ARGUMENT).arg(std::process::id().to_string());
        command.stderr(Stdio::null());
        let wire = Wire::new(socket::to_child(&mut command)?);
        let child = command.spawn()?;
        Ok(Self {
            #[cfg(target_os = "linux")]
            sharing: Sharing::with(&child),
            child,
            wire,
            name: name.into(),
            death: None,
        })
    }

    fn give_up(&mut self, what_happened: &str) -> Fault {
        self.end();
        self.death.insert(Fault::new(format!("the core {} {what_happened}", self.name))).clone()
    }

    /// The child keeps nothing that matters, so it needs no chance to tidy up.
    fn end(&mut self) {
        if self.child.kill().is_ok() {
            self.child.wait().ok();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

fn own_binary() -> io::Result<PathBuf> {
    let binary = std::env::current_exe()?;
    // An upgrade may have replaced the file since the console started. Linux still has it.
    Ok(if binary.exists() { binary } else { "/proc/self/exe".into() })
}
