//! What each tune costs to start and to play: `cargo bench --bench music`.

use std::hint::black_box;
use std::time::{Duration, Instant};
use std::{fs, io};

use couchcade::testing::{Cue, Speaker, WrittenTune};
use couchcade::{SAMPLE_RATE, Tune};

/// How often a tune is played. The quickest time of each tick is the one that nothing disturbed.
const PASSES: usize = 5;

/// How long each tick of one round takes. The first one reads the tune.
fn survey(tune: Tune, seconds: f32) -> Vec<Duration> {
    let mut times = vec![Duration::MAX; (seconds * 60.0) as usize];
    for _ in 0..PASSES {
        let mut speaker = Speaker::default();
        speaker.cue(Cue { tune: Some(tune), ..Cue::default() });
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
        let seconds = WrittenTune::of(tune).map_err(io::Error::other)?.seconds();
        let times = survey(tune, seconds);
        println!(
            "{}: {:.2}% of a core; its first tick takes {:.0?}, and the worst after it {:.0?}",
            file.file_name().display(),
            100.0 * times.iter().sum::<Duration>().as_secs_f32() / seconds,
            times[0],
            times[1..].iter().max().unwrap_or(&Duration::ZERO),
        );
    }
    Ok(())
}
