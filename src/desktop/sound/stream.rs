//! The queue between the game's clock and the sound card's. The two never quite agree, so the
//! sound is played a trifle faster or slower to keep the queue short but never empty.

use std::collections::VecDeque;

/// Samples that the device takes at a time: 11 ms.
pub const BLOCK: usize = 512;
/// Samples that should be waiting when the device asks: 30 ms.
const TARGET: usize = 1450;
/// With more samples waiting than this the device has stalled, and the oldest are dropped.
const LIMIT: usize = 4000;
/// How much faster the sound plays for each sample too many.
const GAIN: f32 = 0.01 / 400.0;
/// The most that the speed is changed by: a sixth of a semitone.
const MOST_CHANGE: f32 = 0.01;
/// The weight of one reading of the queue's length, which swings with every tick.
const SMOOTHING: f32 = 1.0 / 64.0;
/// What is left of the last sample after each silent one. A sudden stop would click.
const FADE: f32 = 0.99;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// Silent until enough is waiting.
    #[default]
    Filling,
    Playing,
}

/// Sound on its way to the device.
#[derive(Default)]
pub struct Stream {
    queue: VecDeque<[i16; 2]>,
    state: State,
    /// By how many samples the queue is too long, smoothed.
    excess: f32,
    /// How far playing has got from the first waiting sample to the second.
    position: f32,
    last: [f32; 2],
}

impl Stream {
    /// Adds a tick's sound. It never waits.
    pub fn push(&mut self, samples: &[[i16; 2]]) {
        self.queue.extend(samples);
        if self.queue.len() > LIMIT {
            self.queue.drain(..self.queue.len() - TARGET);
        }
    }

    /// Fills one block for the device.
    pub fn pull(&mut self, block: &mut [[i16; 2]]) {
        if self.state == State::Filling && self.queue.len() >= TARGET {
            self.state = State::Playing;
        }
        if self.state == State::Filling && self.last == [0.0; 2] {
            return block.fill([0; 2]);
        }
        if self.state == State::Playing {
            self.excess += (self.queue.len() as f32 - TARGET as f32 - self.excess) * SMOOTHING;
        }
        let speed = 1.0 + (self.excess * GAIN).clamp(-MOST_CHANGE, MOST_CHANGE);
        for sample in block {
            self.last = self.advance(speed).unwrap_or_else(|| self.last.map(faded));
            *sample = self.last.map(|level| level as i16);
        }
    }

    fn advance(&mut self, speed: f32) -> Option<[f32; 2]> {
        if self.state == State::Filling || self.queue.len() < 2 {
            self.state = State::Filling;
            return None;
        }
        let from = self.queue[0].map(f32::from);
        let to = self.queue[1].map(f32::from);
        let sample = [0, 1].map(|side| from[side] + (to[side] - from[side]) * self.position);
        self.position += speed;
        while self.position >= 1.0 {
            self.position -= 1.0;
            self.queue.pop_front();
        }
        Some(sample)
    }
}

fn faded(level: f32) -> f32 {
    (level * FADE).trunc()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::SAMPLE_RATE;

    const LEVEL: [i16; 2] = [9000, -9000];
    const TICK: [[i16; 2]; 800] = [LEVEL; 800];

    /// Plays a steady level on a device whose clock runs at `speed`, with ticks up to 4 ms late.
    /// Gives the longest delay in seconds and the number of blocks with a gap.
    fn simulate(speed: f64, seconds: u32) -> (f64, usize) {
        let rate = f64::from(SAMPLE_RATE) * speed;
        let (mut stream, mut block) = (Stream::default(), [[0; 2]; BLOCK]);
        let mut asks_at = 0.0;
        let mut longest = 0f64;
        let mut gaps = 0;
        for tick in 0..seconds * 60 {
            let jitter = f64::from(tick.wrapping_mul(0x9E37_79B9) >> 20) / 1e6;
            let now = f64::from(tick) / 60.0 + jitter;
            while asks_at < now {
                stream.pull(&mut block);
                gaps += usize::from(asks_at > 0.1 && block != [LEVEL; BLOCK]);
                asks_at += BLOCK as f64 / rate;
            }
            stream.push(&TICK);
            // The newest sample waits for the device to ask, and then for all before it.
            longest = longest.max(asks_at - now + stream.queue.len() as f64 / rate);
        }
        (longest, gaps)
    }

    fn assert_keeps_up(seconds: u32) {
        for speed in [0.995, 1.0, 1.005] {
            let (delay, gaps) = simulate(speed, seconds);
            assert!(delay < 0.060 && gaps == 0, "at {speed}: {delay} s of delay, {gaps} gaps");
        }
    }

    #[test]
    fn a_minute_with_the_sound_clock_half_a_percent_off_has_no_gap_and_little_delay() {
        assert_keeps_up(60);
    }

    #[test]
    #[ignore = "simulates three hours of sound"]
    fn an_hour_with_the_sound_clock_half_a_percent_off_has_no_gap_and_little_delay() {
        assert_keeps_up(3600);
    }

    #[test]
    fn a_device_that_stops_asking_does_not_pile_sound_up() {
        let mut stream = Stream::default();
        for _ in 0..600 {
            stream.push(&TICK);
        }
        assert!(stream.queue.len() <= LIMIT);
    }

    #[test]
    fn when_the_game_stalls_the_sound_fades_out_and_later_comes_back() {
        let mut stream = Stream::default();
        let mut heard = [[0; 2]; 4000];
        for _ in 0..2 {
            stream.push(&TICK);
        }
        stream.pull(&mut heard);
        assert_eq!((heard[0], heard[3999]), (LEVEL, [0, 0]));
        assert!(heard.windows(2).all(|pair| pair[0][0] - pair[1][0] < 100));
        for _ in 0..2 {
            stream.push(&TICK);
        }
        stream.pull(&mut heard);
        assert_eq!(heard[0], LEVEL);
    }
}
