//! What a match sounds and feels like: blips, rumble, sparks and the ball's trail.

use serde::{Deserialize, Serialize};

use super::ball::Touch;
use super::court::pixel;
use super::rules::{Event, Format, Goal, Match};
use crate::cartridge::Wave::{Noise, Square, Triangle};
use crate::cartridge::{Hue, Input, Output, Point, Rumble, Seat, Sound, Ticks, Voice};
use crate::ui::{Effects, sounds};

/// How many of the ball's last positions make its trail.
pub const TRAIL: usize = 10;
/// How long a paddle recoils from a hit, and a goal glows after a miss.
const RECOIL: Ticks = Ticks(8);
const GLOW: Ticks = Ticks(40);
/// The blips climb a semitone with every other return, up to this many.
const HIGHEST_BLIP: u16 = 12;
/// The last seconds of the clock are counted aloud.
pub const LAST_SECONDS: u32 = 5;

const PADDLE: Sound = Sound::new(&[Voice::sweep(Square, 459, 459, 70).volume(50)]);
const WALL: Sound = Sound::new(&[Voice::sweep(Square, 226, 226, 55).volume(45)]);
const SERVE: Sound = Sound::new(&[Voice::sweep(Triangle, 330, 880, 110).volume(80)]);
const PIP: Sound = Sound::new(&[Voice::sweep(Square, 660, 660, 80).volume(35)]);
const MISS: Sound = Sound::new(&[
    Voice::sweep(Square, 490, 245, 260).volume(45),
    Voice::sweep(Noise, 3500, 1800, 520).volume(30),
]);

/// Everything in the picture that the rules do not need.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Show {
    pub effects: Effects,
    /// Pixels, the oldest first.
    pub trail: Vec<Point>,
    /// Who touched the ball last, and how much of their paddle's recoil is left.
    pub hitter: Option<(Seat, Ticks)>,
    /// Who has just missed, and for how much longer that shows.
    pub misser: Option<(Seat, Ticks)>,
    /// The time since the match last started, stopped or ended.
    pub age: Ticks,
}

impl Show {
    pub fn tick(&mut self) {
        self.effects.tick();
        self.age.count_up();
        if let Some((_, recoil)) = &mut self.hitter {
            recoil.count_down();
        }
        self.misser.take_if(|(_, glow)| glow.count_down());
    }

    /// Follows one tick of a running match.
    pub fn follow(&mut self, game: &Match, format: Format, output: &mut Output) {
        self.trail.push(pixel(game.ball.at));
        self.trail.drain(..self.trail.len().saturating_sub(TRAIL));
        let is_pip = |left: Ticks| {
            (1..=LAST_SECONDS).contains(&left.seconds()) && left.0.is_multiple_of(Ticks::SECOND.0)
        };
        let is_ending = matches!(format.goal, Goal::Clock(limit) if is_pip(game.time_left(limit)));
        if is_pip(game.serve_in) || is_ending {
            output.play(PIP);
        }
    }

    pub fn react(&mut self, event: Event, game: &Match, input: &Input, output: &mut Output) {
        let mut play_once = |sound: Sound| {
            if !output.sounds.contains(&sound) {
                output.play(sound);
            }
        };
        match event {
            Event::Serve => play_once(SERVE),
            Event::Bounce(at) => {
                play_once(WALL);
                self.effects.burst(pixel(at), Hue::Teal, 5);
            }
            Event::Touch(_, Touch::Graze, _) => play_once(WALL.pitched(5)),
            Event::Touch(seat, Touch::Return, at) => {
                let heat = (game.rally / 2).min(HIGHEST_BLIP) as u8;
                play_once(PADDLE.pitched(heat as i8));
                output.rumble(seat, Rumble::Tap);
                self.effects.burst(pixel(at), input.player(seat).hue, 9 + heat);
                self.hitter = Some((seat, RECOIL));
            }
            Event::Miss(seat, at) => {
                let is_out = game.out.contains(&seat);
                play_once(if is_out { sounds::EXPLOSION } else { MISS });
                output.rumble(seat, if is_out { Rumble::Blast } else { Rumble::Hit });
                self.effects.burst(pixel(at), input.player(seat).hue, 48);
                self.effects.burst(pixel(at) + (0, 1), Hue::Gold, 26);
                self.effects.shake(if is_out { 18 } else { 10 });
                self.hitter = None;
                self.misser = Some((seat, GLOW));
                self.trail.clear();
            }
            Event::Decided => {
                self.age = Ticks::ZERO;
                self.trail.clear();
            }
        }
    }
}
