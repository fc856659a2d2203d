//! What the players hear, see and feel of each event, and the medals that it earns.

use super::rules::Event;
use super::series::Series;
use super::view::on_screen;
use crate::cartridge::Wave::{Noise, Pulse, Square, Triangle};
use crate::cartridge::{Hue, Point, Rumble, Seat, Sound, Voice};
use crate::flow::quick::Tick;
use crate::ui::sounds;

const CRACK: Sound = Sound::new(&[Voice::sweep(Noise, 2600, 500, 90).volume(16)]);
const WIND_UP: Sound = Sound::new(&[Voice::sweep(Triangle, 180, 520, 190).volume(45)]);
const WHOOSH: Sound = Sound::new(&[Voice::sweep(Noise, 9000, 2500, 170).volume(30)]);
const BUMP: Sound = Sound::new(&[Voice::sweep(Triangle, 330, 170, 70).volume(60)]);
const WOBBLE: Sound = Sound::new(&[Voice::melody(Pulse, 40, "E5 G5 E5 G5 E5").volume(25)]);
const HIT: Sound = Sound::new(&[
    Voice::sweep(Triangle, 300, 50, 190).volume(100),
    Voice::sweep(Noise, 7000, 900, 90).volume(70),
]);
const CLASH: Sound = Sound::new(&[
    Voice::melody(Square, 45, "B5 E6:3").volume(40),
    Voice::sweep(Triangle, 240, 60, 160).volume(90),
]);
const SPLAT: Sound = Sound::new(&[Voice::sweep(Noise, 3500, 700, 110).volume(55)]);
const SPLASH: Sound = Sound::new(&[
    Voice::sweep(Triangle, 700, 110, 200).volume(70),
    Voice::sweep(Noise, 8000, 1200, 520).volume(65).after(90),
]);
pub const NEW_FLOE: Sound =
    Sound::new(&[Voice::melody(Triangle, 110, "C5 E5 G5 . . C6:2").volume(60)]);

/// From a player's feet to their chest.
const CHEST: Point = Point::new(0, -8);

pub fn present(event: Event, series: &Series, tick: &mut Tick) {
    let chest = |seat: Seat| on_screen(series.bout().skater(seat).at) + CHEST;
    match event {
        Event::PlateSank => tick.play(CRACK),
        Event::WoundUp => tick.play(WIND_UP),
        Event::Charged => tick.play(WHOOSH),
        Event::Threw => tick.play(WHOOSH.pitched(5)),
        Event::Bumped => tick.play(BUMP),
        Event::Teetered(seat) => {
            tick.play(WOBBLE);
            tick.rumble(seat, Rumble::Tap);
        }
        Event::Hit { by, victim } => {
            tick.play(HIT);
            tick.freeze(5);
            tick.shake(10);
            tick.burst(chest(victim), tick.hue(by), 16);
            tick.rumble(by, Rumble::Tap);
            tick.rumble(victim, Rumble::Hit);
        }
        Event::Clashed(one, other) => {
            tick.play(CLASH);
            tick.freeze(8);
            tick.shake(13);
            for seat in [one, other] {
                tick.burst(chest(seat), Hue::Gold, 18);
                tick.rumble(seat, Rumble::Hit);
                tick.award(seat, "clash");
            }
        }
        Event::Snowballed(victim) => {
            tick.play(SPLAT);
            tick.freeze(2);
            tick.burst(chest(victim), Hue::Teal, 10);
            tick.rumble(victim, Rumble::Tap);
        }
        Event::Fell { victim, pusher } => {
            tick.play(SPLASH);
            tick.play(sounds::SCORE);
            tick.shake(14);
            tick.rumble(victim, Rumble::Blast);
            award_for_fall(pusher, series, tick);
        }
    }
}

fn award_for_fall(pusher: Option<Seat>, series: &Series, tick: &mut Tick) {
    if let Some(pusher) = pusher {
        let is_on_ice = series.bout().skater(pusher).is_on_ice();
        tick.award(pusher, if is_on_ice { "splash" } else { "snowball" });
        if series.record(pusher).pushes_in_bout >= 3 {
            tick.award(pusher, "sweep");
        }
    }
    if let [(last, _)] = series.bout().on_ice().collect::<Vec<_>>()[..]
        && series.record(last).has_teetered_in_bout
    {
        tick.award(last, "brink");
    }
}
