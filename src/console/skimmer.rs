//! The sound of a game that runs fast: stretches of it at their own pitch, with the rest left out.

use std::collections::VecDeque;

/// Over how many samples one stretch fades into the next: 5 ms.
const FADE: usize = 240;

#[derive(Default)]
pub struct Skimmer {
    /// What is left of the stretch that is playing.
    queue: VecDeque<[i16; 2]>,
    /// How that stretch went on, once something after it has been left out.
    sequel: Vec<[i16; 2]>,
}

impl Skimmer {
    /// Replaces the sound of several frames with `length` samples at half the volume.
    pub fn skim(&mut self, samples: &mut Vec<[i16; 2]>, length: usize) {
        if self.queue.len() < length {
            fade_in(samples, &std::mem::take(&mut self.sequel));
            self.queue.extend(samples.iter());
        } else if self.sequel.is_empty() {
            self.sequel.extend(samples.iter().take(FADE));
        }
        samples.clear();
        let heard = self.queue.drain(..length.min(self.queue.len()));
        samples.extend(heard.map(|sample| sample.map(|level| level / 2)));
    }

    /// Leads from the last stretch over to `samples`, which are at the game's own pace again.
    pub fn finish(&mut self, samples: &mut [[i16; 2]]) {
        let rest = self.queue.drain(..).chain(self.sequel.drain(..)).take(FADE);
        fade_in(samples, &Vec::from_iter(rest.map(|sample| sample.map(|level| level / 2))));
    }
}

/// Blends from `before` into the start of `samples`.
fn fade_in(samples: &mut [[i16; 2]], before: &[[i16; 2]]) {
    let length = before.len() as i32;
    for ((sample, old), step) in samples.iter_mut().zip(before).zip(0..) {
        for (level, old) in sample.iter_mut().zip(old) {
            *level =
                ((i32::from(*level) * step + i32::from(*old) * (length - step)) / length) as i16;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_keeps_its_pitch_and_has_no_clicks_at_four_times_the_speed() {
        let wave = |at: i32| [((f64::from(at) * 0.0576).sin() * 16_000.0) as i16; 2];
        let mut tone = (0..).map(wave);
        let mut skimmer = Skimmer::default();
        let mut heard = Vec::new();
        for _ in 0..60 {
            let mut samples: Vec<_> = tone.by_ref().take(4 * 801).collect();
            skimmer.skim(&mut samples, 800);
            heard.extend(samples.iter().map(|sample| i32::from(sample[0])));
        }
        assert_eq!(heard.len(), 48_000);
        let cycles = heard.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
        assert!((425..=455).contains(&cycles), "{cycles} Hz for 440");
        let steepest = heard.windows(2).map(|pair| (pair[1] - pair[0]).abs()).max().unwrap();
        assert!(steepest < 540, "{steepest}, where the tone itself has 461");
    }
}
