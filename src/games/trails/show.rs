//! What the players hear, see and feel of each event, and the medals that it earns.

use super::rules::{Event, Rink};
use super::scenery::on_screen;
use crate::cartridge::Wave::{Noise, Pulse, Square, Triangle};
use crate::cartridge::{Hue, Rumble, Seat, Sound, Voice};
use crate::flow::quick::Tick;
use crate::ui::sounds;

const TURN: Sound = Sound::new(&[Voice::sweep(Pulse, 520, 660, 30).volume(14)]);
const HOP: Sound = Sound::new(&[Voice::sweep(Square, 260, 900, 170).volume(35)]);
const SCRAPE: Sound = Sound::new(&[
    Voice::sweep(Noise, 9000, 5000, 220).volume(30),
    Voice::sweep(Triangle, 200, 110, 60).volume(70),
]);
const CRASH: Sound = Sound::new(&[
    Voice::sweep(Noise, 7000, 400, 380).volume(80),
    Voice::sweep(Triangle, 220, 40, 260).volume(100),
    Voice::sweep(Pulse, 1300, 160, 450).volume(25).after(120),
]);
const BITE: Sound = Sound::new(&[Voice::sweep(Triangle, 520, 300, 55).volume(40)]);

/// What the medals ask for: cells of one trail, stars in a match, and bites as one ghost.
const LONG_TRAIL: usize = 100;
const MANY_STARS: u8 = 8;
const FEAST: u8 = 15;

pub fn present(event: Event, rink: &Rink, tick: &mut Tick) {
    let place = |seat: Seat| on_screen(rink.body(seat).position());
    match event {
        Event::Turned(seat) => tick.play(TURN.pitched(2 * seat.index() as i8)),
        Event::Hopped { seat, over_a_rival } => {
            tick.play(HOP);
            if over_a_rival {
                tick.award(seat, "leap");
            }
        }
        Event::Strained(seat) => {
            tick.play(SCRAPE);
            tick.rumble(seat, Rumble::Tap);
        }
        Event::Crashed { seat, catcher } => {
            tick.play(CRASH);
            tick.freeze(5);
            tick.shake(14);
            tick.burst(place(seat), tick.hue(seat), 26);
            tick.rumble(seat, Rumble::Blast);
            if let Some(catcher) = catcher {
                tick.rumble(catcher, Rumble::Tap);
                tick.award(catcher, "catch");
            }
        }
        Event::Ate { seat, so_far } => {
            tick.play(BITE.pitched(so_far.min(12) as i8));
            if so_far >= FEAST {
                tick.award(seat, "feast");
            }
        }
        Event::Landed(seat) => {
            tick.play(sounds::THUD);
            tick.burst(place(seat), tick.hue(seat), 12);
            tick.rumble(seat, Rumble::Tap);
        }
        Event::TookStar { seat, from } => {
            tick.play(sounds::SCORE);
            tick.burst(on_screen(from.middle()), Hue::Gold, 14);
            if rink.record(seat).stars >= MANY_STARS {
                tick.award(seat, "stars");
            }
        }
    }
}

/// A trail grows by a cell at a time, so it is exactly that long for a moment.
pub fn award_long_trails(rink: &Rink, tick: &mut Tick) {
    for (seat, _) in rink.riders().filter(|(_, it)| it.trail().len() == LONG_TRAIL && it.is_due()) {
        tick.award(seat, "long");
    }
}
