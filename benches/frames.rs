//! What a frame costs in each game, with the computer in every seat: `cargo bench --bench frames`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use couchcade::testing::Rig;
use couchcade::{Button, Frame, Label, Options, Pilot, Seat, Skill};
use criterion::Criterion;

/// How many ticks of each game are looked through for its busiest.
const TICKS: usize = 3600;
/// How often they are played. The quickest time of each tick is the one that nothing disturbed.
const PASSES: usize = 5;
/// The console takes a state this often, for rewinding.
const STATE_EVERY: usize = 6;

/// The options under which a game has the most to think about and to draw.
fn heaviest(id: &str) -> Options {
    let options = Options::default();
    match id {
        "pong" => options.with("players", 4),
        "tanks" => options.with("players", 4).with("bots", 4),
        "tictactoe" => options.with("mode", "ultimate"),
        "hangman" => options.with("players", 4),
        "minesweeper" => options.with("level", "hard"),
        _ => options,
    }
}

fn start(label: &Label) -> Rig {
    let mut rig = Rig::new(label, 1, &heaviest(label.id())).expect("these options boot");
    for seat in Seat::ALL {
        if rig.player(seat).pilot != Pilot::Nobody {
            rig.player(seat).pilot = Pilot::Computer(Skill::Hard);
        }
    }
    rig.tap(Seat::ONE, Button::Start);
    rig
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

/// For each tick, how long it takes to play, with its state for rewinding, and how long to draw.
fn survey(label: &Label, frame: &mut Frame) -> Vec<(Duration, Duration)> {
    let mut times = vec![(Duration::MAX, Duration::MAX); TICKS];
    for _ in 0..PASSES {
        let mut rig = start(label);
        for (tick, (play, draw)) in times.iter_mut().enumerate() {
            *play = (*play).min(timed(|| {
                rig.wait(1);
                if tick % STATE_EVERY == 0 {
                    black_box(lz4_flex::compress(&rig.cartridge().save().expect("it saves")));
                }
            }));
            *draw = (*draw).min(timed(|| rig.draw(frame)));
        }
    }
    times
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let mut frame = Frame::new();
    for label in couchcade::built_in() {
        let times = survey(&label, &mut frame);
        let worst = times.iter().map(|(play, draw)| *play + *draw).max().unwrap_or_default();
        println!("{}: the worst tick, with its state and picture, takes {worst:.2?}", label.id());

        let busiest = (0..TICKS).max_by_key(|&tick| times[tick].1).unwrap_or(0);
        let mut rig = start(&label);
        rig.wait(busiest as u32);
        let state = rig.cartridge().save().expect("it saves");
        criterion.bench_function(
            &format!("{}: tick and draw of the busiest screen", label.id()),
            |bencher| {
                bencher.iter_custom(|runs| {
                    let run = |_| {
                        rig.cartridge().restore(&state).expect("it is its own state");
                        timed(|| {
                            rig.wait(1);
                            rig.draw(&mut frame);
                        })
                    };
                    (0..runs).map(run).sum()
                });
            },
        );
    }
    criterion.final_summary();
}
