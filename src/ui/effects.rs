//! Sparks, shake, confetti and the curves that animations follow.

use serde::{Deserialize, Serialize};

use super::palette::Ramp;
use crate::cartridge::{Context, Frame, Hue, Point, Rect, Ticks};

const SPARK_LIFE: u8 = 22;
const BURST_LIMIT: usize = 24;
const CONFETTI_PIECES: u32 = 70;
const CONFETTI_LIFE: Ticks = Ticks::from_seconds(5);

/// Bursts of sparks and a shaking screen. Keep it in the game's state, so that a restored game
/// looks the same; it stays small, and no contents can make it panic.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Effects {
    bursts: Vec<Burst>,
    shake: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Burst {
    at: Point,
    hue: Hue,
    size: u8,
    age: u8,
}

impl Effects {
    /// Throws `size` sparks from `at`, which fly about as many pixels far.
    pub fn burst(&mut self, at: impl Into<Point>, hue: Hue, size: u8) {
        if self.bursts.len() < BURST_LIMIT {
            self.bursts.push(Burst { at: at.into(), hue, size, age: 0 });
        }
    }

    /// Shakes the screen for that many ticks, harder for more.
    pub fn shake(&mut self, ticks: u8) {
        self.shake = self.shake.max(ticks);
    }

    /// Lets a tick pass.
    pub fn tick(&mut self) {
        self.shake = self.shake.saturating_sub(1);
        self.bursts.retain_mut(|burst| {
            burst.age = burst.age.saturating_add(1);
            burst.age < SPARK_LIFE
        });
    }

    /// How far to shift the picture now, which is not at all for players who asked for calm.
    pub fn tremor(&self, context: &Context) -> Point {
        let reach = if context.calm() { 0 } else { self.shake.div_ceil(5).min(3) };
        let sway = |salt: u32| scatter(u32::from(self.shake) * 2 + salt, 3) - 1;
        Point::new(sway(0), sway(1)) * i32::from(reach)
    }

    /// Paints the sparks.
    pub fn draw(&self, frame: &mut Frame) {
        for Burst { at, hue, size, age } in &self.bursts {
            let ramp = Ramp::of(*hue);
            let color = [ramp.light, ramp.mid, ramp.dark][usize::from(age / 9).min(2)];
            for spark in 0..u32::from(*size) {
                let seed = (at.x as u32).wrapping_mul(97)
                    ^ (at.y as u32).wrapping_mul(4099)
                    ^ (spark << 20);
                let life = SPARK_LIFE / 2 + scatter(seed ^ 1, i32::from(SPARK_LIFE / 2)) as u8;
                let range = i32::from(*size) * (40 + scatter(seed ^ 2, 120)) / 100;
                let flown = ease_out(2, range, Ticks((*age).into()), Ticks(life.into()));
                let angle = scatter(seed, 64) as u32;
                let offset = (wave(Ticks(angle + 16), 64, flown), wave(Ticks(angle), 64, flown));
                if *age < life {
                    let side = if *age < life / 2 { 2 } else { 1 };
                    frame.fill(
                        Rect::around(*at + offset + (0, i32::from(*age) / 6), side, side),
                        color,
                    );
                }
            }
        }
    }
}

/// Confetti that falls over the stage during the first seconds of `age`, except for players who
/// asked for calm.
pub fn confetti(frame: &mut Frame, context: &Context, age: Ticks) {
    if age >= CONFETTI_LIFE || context.calm() {
        return;
    }
    for piece in 0..CONFETTI_PIECES {
        let own = |salt: u32, bound: i32| scatter(piece * 8 + salt, bound);
        let flutter = Ticks(age.0 + own(0, 64) as u32);
        let x = own(1, Frame::WIDTH) + wave(flutter, 50, 5);
        let y = age.0 as i32 * (12 + own(2, 10)) / 10 - own(3, 120) - 3;
        let (w, h) = if flutter.phase(7, 2) == 0 { (3, 2) } else { (2, 3) };
        let ramp = Ramp::of(Hue::ALL[piece as usize % Hue::ALL.len()]);
        frame.fill(
            Rect::new(x, y, w, h).overlap(Frame::STAGE),
            if w > h { ramp.light } else { ramp.mid },
        );
    }
}

/// A value on its way from `from` to `to`: quick at first, and there once `age` is `duration`.
pub fn ease_out(from: i32, to: i32, age: Ticks, duration: Ticks) -> i32 {
    let left = i128::from(duration.0.saturating_sub(age.0));
    let remaining =
        (i128::from(to) - i128::from(from)) * left.pow(2) / i128::from(duration.0.max(1)).pow(2);
    (i128::from(to) - remaining) as i32
}

/// Close to a sine: swings between `-height` and `height` once every `period` ticks.
pub fn wave(age: Ticks, period: u32, height: i32) -> i32 {
    let period = i64::from(period.max(1));
    let turn = i64::from(age.0) % period * 512 / period;
    let arch = i64::from(height) * (turn % 256) * (256 - turn % 256);
    ((arch + 8192) >> 14) as i32 * if turn < 256 { 1 } else { -1 }
}

/// Where something is that was thrown `age` ago from `from`, and lands at `to` after `duration`.
/// Half way it is `height` above the straight line.
pub fn arc(from: Point, to: Point, height: i32, age: Ticks, duration: Ticks) -> Point {
    let whole = duration.0.max(1);
    let flown = age.0.min(whole);
    let along = |span: i32| (i64::from(span) * i64::from(flown) / i64::from(whole)) as i32;
    let span = to - from;
    from + (along(span.x), along(span.y)) - (0, wave(Ticks(flown), whole.saturating_mul(2), height))
}

/// A number below `bound` that looks random but depends on `seed` alone, for stars and grass.
pub fn scatter(seed: u32, bound: i32) -> i32 {
    let mix = |value: u32| (value ^ value >> 15).wrapping_mul(0x2C1B_3C6D);
    ((i64::from(mix(mix(mix(seed.wrapping_add(0x9E37))))) * i64::from(bound)) >> 32) as i32
}
