//! The child process: it loads one core and answers the console until the console is gone.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs, thread};

use super::binding::{self, Core};
use super::wire::{Joypad, Launch, Tag, Timing, Wire, socket};

/// How often it looks whether the console is still there.
const WATCH_PERIOD: Duration = Duration::from_millis(200);

/// The whole life of the child process. Its second argument is the console's process id.
pub fn host() -> ExitCode {
    let console = env::args_os().nth(2).and_then(|id| id.to_str()?.parse().ok());
    let (Some(console), Ok(sockets)) = (console, socket::to_parent()) else {
        eprintln!("couchcade: {} is for the console's own use", super::HOST_ARGUMENT);
        return ExitCode::from(2);
    };
    binding::ignore_requests_to_quit();
    binding::divert_standard_output();
    let mut wire = Wire::new(sockets);
    let launch = wire.receive().ok().and_then(|(_, body)| serde_json::from_slice(&body).ok());
    let Some(launch): Option<Launch> = launch else { return ExitCode::FAILURE };
    let scratch = PathBuf::from(&launch.scratch);
    // A core that hangs never gets to notice that the socket has closed.
    thread::spawn({
        let scratch = scratch.clone();
        move || {
            while is_child_of(console) {
                thread::sleep(WATCH_PERIOD);
            }
            leave(scratch)
        }
    });
    serve(&mut wire, &launch).ok();
    leave(scratch)
}

/// A console that is still there kills its child, so this one has left its folder behind.
fn leave(scratch: PathBuf) -> ! {
    fs::remove_dir_all(scratch).ok();
    binding::exit_at_once()
}

#[cfg(unix)]
fn is_child_of(process: u32) -> bool {
    std::os::unix::process::parent_id() == process
}

#[cfg(not(unix))]
fn is_child_of(_: u32) -> bool {
    false
}

fn serve(wire: &mut Wire, launch: &Launch) -> std::io::Result<()> {
    let mut core = Core::load(launch);
    let mut reply = match &core {
        Ok(core) => Ok(serde_json::to_vec(&core.identity())?),
        Err(cause) => Err(cause.clone()),
    };
    loop {
        match reply {
            Ok(body) => wire.send(Tag::Done, &body)?,
            Err(cause) => wire.send(Tag::Refused, cause.as_bytes())?,
        }
        let (request, body) = wire.receive()?;
        reply = match &mut core {
            Ok(core) => answer(core, request, &body),
            Err(cause) => Err(cause.clone()),
        };
    }
}

/// An error goes after the words "the core".
fn answer(core: &mut Core, request: Tag, body: &[u8]) -> Result<Vec<u8>, String> {
    let mut reply = Vec::new();
    match request {
        Tag::Run => {
            let ran = core.run(Joypad::read_all(body));
            reply.reserve(size_of::<Timing>() + 1 + size_of_val(&ran.samples[..]));
            ran.timing.write(&mut reply);
            reply.push(ran.drew.into());
            reply.extend(ran.samples.iter().flat_map(|sample| sample.to_le_bytes()));
        }
        Tag::Picture => reply = core.picture().to_bytes(),
        // A core that has no states still plays, and keeps its battery save.
        Tag::Save if core.state_size() == 0 => {}
        Tag::Restore if body.is_empty() => return Err("cannot save or rewind a game".into()),
        Tag::Save => reply = core.serialize().ok_or("cannot save this game")?,
        Tag::Restore => {
            // A core may have taken half of a state by the time that it refuses the rest.
            let before = core.serialize();
            if !core.unserialize(body) {
                before.map(|before| core.unserialize(&before));
                return Err("cannot use this save".into());
            }
        }
        Tag::ReadBattery => reply = core.battery().to_vec(),
        Tag::WriteBattery => {
            core.battery().iter_mut().zip(body).for_each(|(cell, &saved)| *cell = saved);
        }
        Tag::Load | Tag::Done | Tag::Refused => return Err("was asked out of turn".into()),
    }
    Ok(reply)
}
