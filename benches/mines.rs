//! Times the dealing of boards that need no guess, beside Simon Tatham's Mines (`sgt-mines`, in
//! Debian's `sgt-puzzles`), and then the dearest ticks and frames. All times are processor time.

use std::error::Error;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use couchcade::testing::Rig;
use couchcade::{Button, Dice, Frame, Label, Options, Pilot, Seat, Skill};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Width, height, mines, and how many times as fast we mean to be.
const FIELDS: [(i32, i32, i32, u32); 3] = [(16, 16, 40, 50), (30, 30, 160, 50), (16, 16, 99, 20)];
const OUR_BOARDS: u32 = 5000;
const THEIR_BOARDS: u32 = 300;
/// Games are set up this many at a time, and then timed together.
const BATCH: u32 = 50;

fn main() -> Result<()> {
    let mut labels = couchcade::built_in().into_iter();
    let label = labels.find(|label| label.id() == "minesweeper").ok_or("no Minesweeper")?;
    println!("field         ours   sgt-mines   ratio   goal");
    for (width, height, mines, goal) in FIELDS {
        let ours = our_mean(&label, (width, height, mines))?;
        let theirs = their_mean(&format!("{width}x{height}n{mines}"))?;
        let (field, ratio) = (format!("{width}x{height}/{mines}"), theirs.div_duration_f64(ours));
        println!("{field:9} {ours:>7.1?} {theirs:>11.2?} {ratio:7.0} {goal:6}");
    }
    println!("slowest deal on hard: {:.2?}", slowest_tick(&label, (30, 30, 160), OUR_BOARDS)?);
    println!("slowest tick at 30x30/550: {:.2?}", slowest_tick(&label, (30, 30, 550), 200)?);
    println!("tick and draw, four computers on hard: {:.2?}", busiest_frame(&label)?);
    Ok(())
}

fn custom((width, height, mines): (i32, i32, i32)) -> Options {
    let sized = Options::default().with("width", width).with("height", height);
    sized.with("level", "custom").with("mines", mines)
}

/// The processor time that `work` takes, as Linux counts it.
fn cost(work: impl FnOnce()) -> Result<Duration> {
    let used = || -> Result<Duration> {
        // The count is brought up to date when the scheduler runs.
        thread::yield_now();
        let counts = fs::read_to_string("/proc/thread-self/schedstat")?;
        Ok(Duration::from_nanos(counts.split(' ').next().unwrap_or_default().parse()?))
    };
    let before = used()?;
    work();
    Ok(used()? - before)
}

/// A new game with the cursor on a random cell, which is where `sgt-mines` starts too.
fn about_to_open(label: &Label, seed: u32, field: (i32, i32, i32)) -> Result<Rig> {
    let mut rig = Rig::new(label, seed.into(), &custom(field))?;
    let mut dice = Dice::new(!u64::from(seed));
    for (side, back, on) in
        [(field.0, Button::Left, Button::Right), (field.1, Button::Up, Button::Down)]
    {
        let steps = dice.between(0, side - 1) - side / 2;
        for _ in 0..steps.abs() {
            rig.tap(Seat::ONE, if steps < 0 { back } else { on });
        }
    }
    rig.press(Seat::ONE, Button::A);
    Ok(rig)
}

/// The game answers the first reveal with a sound, which is cheaper to ask for than its status.
fn is_dealt_by_next_tick(rig: &mut Rig) -> bool {
    !rig.wait(1).sounds.is_empty()
}

fn our_mean(label: &Label, field: (i32, i32, i32)) -> Result<Duration> {
    let mut total = Duration::ZERO;
    for first in (0..OUR_BOARDS).step_by(BATCH as usize) {
        let rigs = (first..first + BATCH).map(|seed| about_to_open(label, seed, field));
        let mut rigs = rigs.collect::<Result<Vec<_>>>()?;
        total += cost(|| rigs.iter_mut().for_each(|rig| while !is_dealt_by_next_tick(rig) {}))?;
        if rigs.iter().any(|rig| rig.status()["state"] == "ready") {
            return Err("a search found no board".into());
        }
    }
    Ok(total / OUR_BOARDS)
}

fn their_mean(field: &str) -> Result<Duration> {
    let home = tempfile::tempdir()?;
    let run = Command::new("sgt-mines")
        .env("PATH", format!("{}:/usr/games", env::var("PATH")?))
        .env("HOME", home.path())
        .args(["--generate", &THEIR_BOARDS.to_string(), "--time-generation", &format!("{field}#1")])
        .output()
        .map_err(|cause| {
            format!("sgt-mines, of the package sgt-puzzles, cannot be run: {cause}")
        })?;
    let report = String::from_utf8(run.stdout)?;
    let seconds: Vec<f64> =
        report.lines().filter_map(|line| line.rsplit(' ').next()?.parse().ok()).collect();
    if seconds.len() != THEIR_BOARDS as usize {
        return Err(format!("sgt-mines timed {} boards of {THEIR_BOARDS}", seconds.len()).into());
    }
    Ok(Duration::from_secs_f64(seconds.iter().sum()) / THEIR_BOARDS)
}

/// The dearest single tick in the dealing of that many boards.
fn slowest_tick(label: &Label, field: (i32, i32, i32), boards: u32) -> Result<Duration> {
    let mut slowest = Duration::ZERO;
    for seed in 0..boards {
        let (mut rig, mut dealt) = (about_to_open(label, seed, field)?, false);
        while !dealt {
            slowest = slowest.max(cost(|| dealt = is_dealt_by_next_tick(&mut rig))?);
        }
    }
    Ok(slowest)
}

fn busiest_frame(label: &Label) -> Result<Duration> {
    const TICKS: u32 = 2000;
    let options = custom((30, 30, 160)).with("mode", "together").with("players", 4);
    let (mut rig, mut frame) = (Rig::new(label, 0, &options)?, Frame::new());
    for seat in Seat::ALL {
        rig.player(seat).pilot = Pilot::Computer(Skill::Hard);
    }
    let total = cost(|| {
        for _ in 0..TICKS {
            rig.wait(1);
            rig.draw(&mut frame);
        }
    })?;
    Ok(total / TICKS)
}
