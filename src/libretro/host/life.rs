//! The life of the child process, from its first message to what it does when the console dies.

use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, fs, io, mem, thread};

use super::super::binding::os;
use super::super::message::{Launch, Refusal, Request, Unloading};
use super::super::wire::{HOST_ARGUMENT, Wire};
use super::ahead::Leader;
use super::game::Game;
use super::report::Report;
use crate::cartridge::{Battery, caught};

/// How often it looks whether the console is still there.
const WATCH_PERIOD: Duration = Duration::from_millis(200);
/// How long a core has to unload once the console is gone.
const UNLOAD_PATIENCE: Duration = Duration::from_secs(5);
/// How long the process outlives the console at most, whatever happens.
const LAST_DEADLINE: Duration = Duration::from_secs(60);

/// The whole life of the child process. Its second argument is the console's process id.
///
/// If the console dies, the core is unloaded. If the battery has then changed since the console
/// last fetched it, `rescue` gets it, with the path that it was booted with as `rescue_to`.
pub fn host(rescue: impl FnOnce(&Path, Battery) + Send) -> ExitCode {
    let console = env::args_os().nth(2).and_then(|id| id.to_str()?.parse().ok());
    let connected = console.and_then(|console| Some((console, Wire::to_parent().ok()?)));
    let Some((console, mut wire)) = connected else {
        eprintln!("couchcade: {HOST_ARGUMENT} is for the console's own use");
        return ExitCode::from(2);
    };
    os::prepare();
    let Ok(mut launch) = wire.receive::<Launch>() else { return ExitCode::FAILURE };
    let report = Report::new(mem::take(&mut launch.battery).unpack());
    let (closed, closing) = mpsc::channel();
    let launch = &launch;
    let report = &report;
    thread::scope(|scope| {
        // A core that hangs never gives its thread back, so another one ends the process.
        scope.spawn(move || {
            wait_for_the_end(console, &closing);
            if let Some(path) = &launch.rescue_to
                && let Some(battery) = report.fetch(Battery::clone)
            {
                caught(|| rescue(Path::new(path), battery)).ok();
            }
            fs::remove_dir_all(&launch.scratch).ok();
            os::exit_at_once()
        });
        let mut game = load(&mut wire, launch, report);
        if let Some(game) = &mut game {
            serve(&mut wire, game, &mut Leader::new(launch, report), report).ok();
        }
        os::hang_instead_of_crashing();
        closed.send(()).ok();
        if let Some(game) = &mut game {
            for step in Unloading::IN_ORDER {
                game.unload(step);
            }
        }
        drop(closed);
    });
    ExitCode::SUCCESS
}

/// Returns once the console is gone, and the core is unloaded or has had its time. A console that
/// is still there kills its child instead. `closing` gets a message when unloading starts, and is
/// closed when it is done.
fn wait_for_the_end(console: u32, closing: &Receiver<()>) {
    let mut heard = closing.recv_timeout(WATCH_PERIOD);
    while heard == Err(RecvTimeoutError::Timeout) && os::is_child_of(console) {
        heard = closing.recv_timeout(WATCH_PERIOD);
    }
    os::hang_instead_of_crashing();
    os::die_after(LAST_DEADLINE);
    while closing.recv_timeout(UNLOAD_PATIENCE).is_ok() {}
}

fn load<'a>(wire: &mut Wire, launch: &Launch, report: &'a Report) -> Option<Game<'a>> {
    match Game::load(launch, report) {
        Ok(mut game) => {
            wire.send(&Ok::<_, Refusal>(game.introduce())).ok();
            Some(game)
        }
        Err(refusal) => {
            wire.send(&Err::<(), _>(refusal)).ok();
            None
        }
    }
}

/// Answers until the connection breaks. All that changes the core goes through the `leader`.
fn serve(wire: &mut Wire, game: &mut Game, leader: &mut Leader, report: &Report) -> io::Result<()> {
    loop {
        match wire.receive()? {
            Request::Run(input) => wire.send(&leader.run(game, input))?,
            Request::Picture => wire.send(&game.picture())?,
            Request::PlanRunAhead(plan) => wire.send(&leader.set_plan(plan))?,
            Request::PictureAhead => wire.send(&leader.picture())?,
            Request::Save => wire.send(&leader.save(game))?,
            Request::Restore(state, tray) => wire.send(&leader.restore(game, &state.0, tray))?,
            Request::ChangeDisc(disc) => {
                wire.send(&leader.change(game, move |game| game.change_disc(disc)))?
            }
            Request::Tune(tuning) => {
                wire.send(&leader.change(game, move |game| game.tune(tuning.clone())))?
            }
            Request::Battery => {
                game.read_battery();
                report.send(wire)?;
            }
            Request::Unload(step) => {
                game.unload(step);
                report.send(wire)?;
            }
        }
    }
}
