//! What each tune costs to start and to play: `cargo bench --bench music`.

use std::hint::black_box;
use std::time::{Duration, Instant};
use std::{fs, io};

use couchcade::testing::{Cue, Speaker};
use couchcade::{SAMPLE_RATE, Tune};

/// How often a tune is played. The quickest time of each tick is the one that nothing disturbed.
const PASSES: usize = 5;
/// Longer than a round of any tune.
const SECONDS: usize = 100;

/// How long each tick takes. The first one reads the tune.
fn survey(tune: Tune) -> Vec<Duration> {
    let mut times = vec![Duration::MAX; SECONDS * 60];
    for _ in 0..PASSES {
        let mut speaker = Speaker::default();
        speaker.cue(Cue::of(tune));
        for time in &mut times {
            let mut samples = [[0; 2]; SAMPLE_RATE as usize / 60];
            let began = Instant::now();
            speaker.mix_into(black_box(&mut samples));
            *time = began.elapsed().min(*time);
        }
    }
    times
}

fn main() -> io::Result<()> {
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/music"))? {
        let file = file?;
        // In a hurry, the most notes overlap.
        let tune = Tune::new(fs::read_to_string(file.path())?.leak()).hurried();
        let times = survey(tune);
        println!(
            "{}: {:.2}% of a core; its first tick takes {:.0?}, and the worst after it {:.0?}",
            file.file_name().display(),
            100.0 * times.iter().sum::<Duration>().as_secs_f32() / SECONDS as f32,
            times[0],
            times[1..].iter().max().unwrap_or(&Duration::ZERO),
        );
    }
    Ok(())
}
