//! The console with no window, driven by a script at full speed.

#[cfg(test)]
mod fuzzing;
mod script;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use self::script::Command;
use crate::cartridge::{SAMPLE_RATE, text};
use crate::console::commands::Commands;
use crate::console::{Console, Request};
use crate::controls::Event;
use crate::store::files;

/// The largest script file, and the longest line from a pipe.
const SCRIPT_LIMIT: usize = 64 << 20;
const LINE_LIMIT: u64 = 64 << 10;
const LINES_AHEAD: usize = 256;
/// How long a wait for the next line may keep a signal waiting.
const SIGNAL_PATIENCE: Duration = Duration::from_millis(50);

/// What to do with the console.
#[derive(Default)]
pub struct Run {
    /// A file, or `-` for standard input.
    pub script: Option<PathBuf>,
    pub ticks: u64,
    pub screenshot: Option<PathBuf>,
    pub wav: Option<PathBuf>,
}

type Wav = hound::WavWriter<io::BufWriter<File>>;

struct Runner<'a> {
    console: &'a mut Console,
    wav: Option<Wav>,
    /// Somebody chose Quit or sent a signal, so the rest of the script is skipped.
    quit: Arc<AtomicBool>,
}

/// Plays the script and the ticks after it, then prints the status. Raising `quit` cuts that short.
pub fn run(console: &mut Console, run: &Run, quit: Arc<AtomicBool>) -> Result<(), String> {
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let create = |path: &PathBuf| {
        let file = files::open_output(path, false)
            .map_err(|error| files::unwritable(path, &error).to_string())?;
        Wav::new(io::BufWriter::new(file), spec).map_err(wav_failure)
    };
    let mut runner = Runner { console, wav: run.wav.as_ref().map(create).transpose()?, quit };
    if let Some(script) = &run.script {
        runner.play(script)?;
    }
    runner.wait(run.ticks)?;
    if let Some(path) = &run.screenshot {
        runner.screenshot(path)?;
    }
    runner.wav.take().map(Wav::finalize).transpose().map_err(wav_failure)?;
    runner.print_status()
}

fn wav_failure(error: hound::Error) -> String {
    format!("the WAV file cannot be written: {error}")
}

impl Runner<'_> {
    fn play(&mut self, script: &Path) -> Result<(), String> {
        let name =
            if script == "-" { "standard input".into() } else { script.display().to_string() };
        let lines = open(script).map_err(|cause| format!("{name}: {cause}"))?;
        let mut number = 0_u64;
        while !self.has_quit() {
            let line = match lines.recv_timeout(SIGNAL_PATIENCE) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => break,
            };
            number += 1;
            let command = line.and_then(|line| script::parse(&line));
            let carried_out =
                command.and_then(|command| command.map_or(Ok(()), |command| self.obey(command)));
            carried_out.map_err(|cause| format!("{name}, line {number}: {cause}"))?;
        }
        Ok(())
    }

    fn has_quit(&self) -> bool {
        self.quit.load(Ordering::Relaxed)
    }

    fn obey(&mut self, command: Command) -> Result<(), String> {
        let console = &mut *self.console;
        match command {
            Command::Wait(ticks) => self.wait(ticks)?,
            Command::Hold(seat, button, down) => {
                console.handle(Event::ScriptButton { seat, button, down })
            }
            Command::Stick(seat, x, y) => console.handle(Event::ScriptStick { seat, x, y }),
            Command::Tap(seat, button) => self
                .tick_after([true, false].map(|down| Event::ScriptButton { seat, button, down }))?,
            Command::Type(text) => self.tick_after(text.chars().map(Event::Text))?,
            Command::Click(at, click) => {
                console.handle(Event::PointerMoved(Some(at)));
                self.tick_after([Event::PointerDown(click), Event::PointerUp])?;
            }
            Command::Clock(time) => console.handle(Event::Clock(time)),
            Command::Date(date) => console.handle(Event::Day(date)),
            Command::Menu => console.menu(),
            Command::Restart => {
                Commands::to(console).restart().map_err(|fault| fault.to_string())?
            }
            Command::Save(slot) => {
                Commands::to(console).save(slot).map_err(|fault| fault.to_string())?
            }
            Command::Load(slot) => {
                Commands::to(console).load(slot).map_err(|fault| fault.to_string())?
            }
            Command::Rewind(ticks) => {
                Commands::to(console).rewind(ticks).map_err(|fault| fault.to_string())?
            }
            Command::Screenshot(path) => self.screenshot(&path)?,
            Command::Status => self.print_status()?,
            Command::Text => print_json(&console.transcript().strings())?,
        }
        Ok(())
    }

    /// One tick after each event.
    fn tick_after(&mut self, events: impl IntoIterator<Item = Event>) -> Result<(), String> {
        for event in events {
            self.console.handle(event);
            self.wait(1)?;
        }
        Ok(())
    }

    fn wait(&mut self, ticks: u64) -> Result<(), String> {
        for _ in 0..ticks {
            if self.has_quit() {
                break;
            }
            self.console.tick();
            self.quit.fetch_or(self.console.requests().contains(&Request::Quit), Ordering::Relaxed);
            if let Some(wav) = &mut self.wav {
                for &sample in self.console.samples().as_flattened() {
                    wav.write_sample(sample).map_err(wav_failure)?;
                }
            }
        }
        Ok(())
    }

    fn screenshot(&mut self, path: &Path) -> Result<(), String> {
        let png = self.console.draw().flattened().to_png();
        let written = files::open_output(path, false).and_then(|mut file| file.write_all(&png));
        written.map_err(|error| files::unwritable(path, &error).to_string())
    }

    fn print_status(&self) -> Result<(), String> {
        print_json(&self.console.status())
    }
}

fn print_json(value: &impl serde::Serialize) -> Result<(), String> {
    writeln!(io::stdout(), "{}", text::json_line(value))
        .map_err(|error| format!("standard output: {}", files::cause(&error).english()))
}

/// The lines of a script. Standard input is followed as it comes, on a thread, so that waiting
/// for it does not keep the console from a signal. A file may be in any common encoding.
fn open(script: &Path) -> Result<Receiver<Result<String, String>>, String> {
    let mut source: Box<dyn BufRead + Send> = if script == "-" || script == "/dev/stdin" {
        Box::new(BufReader::new(io::stdin()))
    } else {
        let file = files::read_text(script, SCRIPT_LIMIT)
            .map_err(|error| files::cause(&error).english())?;
        Box::new(Cursor::new(text::decode(&file).map_err(|not_text| not_text.cause().english())?))
    };
    let (sender, lines) = mpsc::sync_channel(LINES_AHEAD);
    let read_line = move || {
        let mut line = Vec::new();
        match source.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(length) if length as u64 == LINE_LIMIT => {
                Some(Err("the line is longer than 64 KiB".into()))
            }
            Ok(_) => Some(Ok(String::from_utf8_lossy(&line).into_owned())),
            Err(error) => Some(Err(files::cause(&error).english())),
        }
    };
    std::thread::spawn(move || {
        std::iter::from_fn(read_line).map_while(|line| sender.send(line).ok()).count()
    });
    Ok(lines)
}
