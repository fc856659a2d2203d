//! How many frames of a game fit into a tick, so that fast-forward never makes the loop fall behind.

/// The part of a tick that the frames may take. Drawing needs the rest.
const SHARE: f64 = 0.75;
/// The weight of one measurement. A frame that also takes a state costs more than the others.
const SMOOTHING: f64 = 0.125;

#[derive(Default)]
pub struct Throttle {
    /// The seconds that a frame takes, smoothed.
    cost: f64,
}

impl Throttle {
    /// Learns from `frames` that took `seconds`, and says how many fit into a tick at `rate`.
    pub fn follow(&mut self, frames: u32, seconds: f64, rate: f64) -> u32 {
        // A load is no measure of the frames after it.
        let cost = (seconds / f64::from(frames.max(1))).min(1.0 / rate);
        self.cost += (cost - self.cost) * SMOOTHING;
        (SHARE / rate / self.cost) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_settles_on_as_many_frames_as_leave_time_to_draw() {
        for (cost, fit) in [(0.001, 12), (0.005, 2), (0.011, 1)] {
            let mut throttle = Throttle::default();
            let mut frames = 4;
            for _ in 0..60 {
                frames = throttle.follow(frames, cost * f64::from(frames), 60.0);
            }
            assert_eq!(frames, fit);
        }
    }
}
