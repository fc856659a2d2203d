//! What a match sounds and feels like: blips, rumble, sparks and the ball's trail.

use serde::{Deserialize, Serialize};

use super::arcade::{Incident, Power};
use super::ball::Touch;
use super::court::pixel;
use super::format::{Format, Goal};
use super::rules::{Event, Match};
use crate::cartridge::Wave::{Noise, Pulse, Square, Triangle};
use crate::cartridge::{
    Fault, Frame, Hue, Input, Output, Point, Rumble, Seat, Sound, Ticks, Voice, state,
};
use crate::ui::{Effects, sounds};

/// How many of the ball's last positions make its trail.
pub const TRAIL: usize = 10;
/// How long a paddle recoils from a hit, and a goal glows after a miss.
const RECOIL: Ticks = Ticks(8);
const GLOW: Ticks = Ticks(40);
/// How long a fixture answers a ball, and a power-up is announced.
const STIR: Ticks = Ticks(12);
const NEWS: Ticks = Ticks(50);
/// How long play stands still after a knock, and while a ball is in a wormhole.
const KNOCK: Ticks = Ticks(4);
const WARPING: Ticks = Ticks(8);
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
const POP: Sound = Sound::new(&[Voice::sweep(Triangle, 500, 1100, 70).volume(55)]);
const POWER: Sound = Sound::new(&[Voice::melody(Pulse, 40, "C5 E5 G5 C6:3").volume(45)]);
const BELL: Sound = Sound::new(&[Voice::melody(Triangle, 35, "E6 B6:3").volume(70)]);
const WARP: Sound = Sound::new(&[Voice::sweep(Pulse, 1400, 200, 180).volume(40)]);
pub const FLARE: Sound = Sound::new(&[Voice::sweep(Noise, 900, 6000, 260).volume(50)]);

/// A power-up that has just been collected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub seat: Seat,
    pub power: Power,
    /// The pixel at which it lay.
    pub at: Point,
    pub age: Ticks,
}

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
    /// The pixel of the fixture that a ball has just met, and for how much longer that shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stirred: Option<(Point, Ticks)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub news: Option<News>,
    /// For how much longer play stands still: after a hard knock, or to let players find the ball.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub freeze: Option<Ticks>,
}

impl Show {
    /// Refuses a restored one that could not be drawn.
    pub fn check(&self) -> Result<(), Fault> {
        let is_near = |&at: &Point| Frame::AREA.inset(-Frame::WIDTH).contains(at);
        state::require(self.trail.len() <= TRAIL && self.trail.iter().all(is_near), "trail")?;
        state::require(self.news.is_none_or(|news| is_near(&news.at)), "power-up")?;
        state::require(self.freeze.is_none_or(|left| left <= Ticks::SECOND), "freeze")
    }

    pub fn tick(&mut self) {
        self.effects.tick();
        self.age.count_up();
        if let Some((_, recoil)) = &mut self.hitter {
            recoil.count_down();
        }
        self.misser.take_if(|(_, glow)| glow.count_down());
        self.stirred.take_if(|(_, left)| left.count_down());
        self.freeze.take_if(|left| left.count_down());
        self.news.take_if(|news| {
            news.age.count_up();
            news.age >= NEWS
        });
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
            Event::Arcade(incident) => self.react_in_arcade(incident, input, output),
            Event::Decided => {
                self.age = Ticks::ZERO;
                self.trail.clear();
            }
        }
    }

    fn react_in_arcade(&mut self, incident: Incident, input: &Input, output: &mut Output) {
        match incident {
            Incident::Appeared(_) => output.play(POP),
            Incident::Collected(seat, power, at) => {
                output.play(if power == Power::Fire { FLARE } else { POWER.pitched(power as i8) });
                output.rumble(seat, Rumble::Tap);
                self.effects.burst(pixel(at), input.player(seat).hue, 26);
                self.news = Some(News { seat, power, at: pixel(at), age: Ticks::ZERO });
                self.freeze = Some(KNOCK);
            }
            Incident::Bumped(at) => {
                output.play(BELL);
                self.stirred = Some((pixel(at), STIR));
            }
            Incident::Smashed(at) => {
                output.play(sounds::THUD);
                self.effects.burst(pixel(at), Hue::Orange, 30);
                self.effects.shake(6);
                self.freeze = Some(KNOCK);
            }
            Incident::Warped(at) => {
                output.play(WARP);
                self.effects.burst(pixel(at * -1), Hue::Violet, 16);
                self.stirred = Some((pixel(at), STIR));
                self.trail.clear();
                self.freeze = Some(WARPING);
            }
            Incident::Saved(seat, at) => {
                output.play(BELL.pitched(-12));
                output.rumble(seat, Rumble::Hit);
                self.effects.burst(pixel(at), Hue::Teal, 44);
                self.effects.shake(8);
                self.freeze = Some(KNOCK);
            }
        }
    }
}
