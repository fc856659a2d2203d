//! What the players hear and feel of each event, and the medals.

use super::layout;
use super::program::{ACTS, Pace};
use super::rules::{Event, Pass, Performance};
use super::scenery::SPRITES;
use crate::Wave::{Noise, Pulse, Square, Triangle};
use crate::flow::quick::Tick;
use crate::language::msg;
use crate::{Medal, Rumble, Seat, Sound, Voice};

/// What the medals ask for: jumps in a row that are spot on, plates lost at once before a win,
/// and plates at the end.
const STREAK: u8 = 4;
const COMEBACK: u8 = 5;
const RINGMASTER: u8 = 30;
/// Only a stack of so many stops the show when it falls, since a freeze shifts everyone's beat.
const TALL_STACK: u8 = 4;
/// The semitones by which each plate of a stack rings higher.
const SCALE: [i8; 12] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

const HOP: Sound = Sound::new(&[Voice::sweep(Triangle, 280, 620, 90).volume(55)]);
const SLAP: Sound = Sound::new(&[
    Voice::sweep(Noise, 7000, 1800, 50).volume(55),
    Voice::sweep(Triangle, 170, 70, 60).volume(70),
]);
const CLINK: Sound = Sound::new(&[Voice::melody(Pulse, 40, "C5:2").volume(28)]);
const TWINKLE: Sound = Sound::new(&[Voice::melody(Pulse, 35, "G6 C7").volume(22).after(60)]);
const POP: Sound = Sound::new(&[Voice::sweep(Noise, 12000, 2500, 70).volume(80)]);
const STUMBLE: Sound = Sound::new(&[Voice::sweep(Square, 330, 80, 180).volume(45)]);
const CRASH: Sound = Sound::new(&[
    Voice::sweep(Noise, 14000, 3000, 320).volume(70).after(330),
    Voice::melody(Pulse, 30, "B6 F6 A6 D#6").volume(30).after(330),
]);
const BELL: Sound = Sound::new(&[
    Voice::melody(Triangle, 110, "G6 G6 G6:4").volume(70),
    Voice::sweep(Noise, 5000, 3500, 1100).volume(28).after(150),
]);
const TRUMPET: Sound = Sound::new(&[Voice::sweep(Square, 440, 880, 160).volume(35)]);
const YAWN: Sound = Sound::new(&[Voice::sweep(Triangle, 390, 160, 380).volume(70)]);
const DRUM_ROLL: Sound =
    Sound::new(&[Voice::melody(Noise, 35, "C6 C6 C6 C6 C6 C6 C6 C6").volume(35)]);

pub fn medals() -> [Medal; 6] {
    [
        Medal::new("tower", msg!("rope-medal-tower"), msg!("rope-medal-tower-how"))
            .picture(|frame| SPRITES.get("medal_tower").draw(frame, (0, 0))),
        Medal::new("solo", msg!("rope-medal-solo"), msg!("rope-medal-solo-how"))
            .picture(|frame| SPRITES.get("medal_solo").draw(frame, (0, 0))),
        Medal::new("spot_on", msg!("rope-medal-spot-on"), msg!("rope-medal-spot-on-how"))
            .picture(|frame| SPRITES.get("medal_spot_on").draw(frame, (0, 0))),
        Medal::new("comeback", msg!("rope-medal-comeback"), msg!("rope-medal-comeback-how"))
            .picture(|frame| SPRITES.get("medal_comeback").draw(frame, (0, 0))),
        Medal::new("ringmaster", msg!("rope-medal-ringmaster"), msg!("rope-medal-ringmaster-how"))
            .picture(|frame| SPRITES.get("medal_ringmaster").draw(frame, (0, 0))),
        Medal::new("flawless", msg!("rope-medal-flawless"), msg!("rope-medal-flawless-how"))
            .picture(|frame| SPRITES.get("medal_flawless").draw(frame, (0, 0))),
    ]
}

pub fn present(event: Event, game: &Performance, tick: &mut Tick) {
    match event {
        Event::Changed(Pace::Quick) => tick.play(TRUMPET),
        Event::Changed(Pace::Slow) => tick.play(YAWN),
        Event::Changed(Pace::Teasing) => tick.play(DRUM_ROLL),
        Event::Changed(Pace::Steady | Pace::Brisk) => {}
        Event::Slapped => tick.play(SLAP),
        Event::Jumped(seat) => tick.play(HOP.pitched(2 * seat.index() as i8)),
        Event::Met(seat, pass) => meet(seat, pass, game, tick),
        Event::Banked(seat) => tick.play(clink(game.jumpers()[seat.index()].stack)),
        Event::Bell => {
            tick.play(BELL);
            for (seat, jumper) in tick.seats().zip(game.jumpers()) {
                if ACTS.get(game.act()) == Some(&jumper.stack.into()) {
                    let top = layout::top(layout::feet(seat, game.jumpers().len()), jumper);
                    tick.burst(top, tick.hue(seat), 26);
                    tick.award(seat, "tower");
                }
            }
        }
    }
}

/// The medals that go by the whole match.
pub fn award_match(game: &Performance, winners: &[Seat], tick: &mut Tick) {
    for (seat, jumper) in tick.seats().zip(game.jumpers()) {
        for (medal, is_earned) in [
            ("flawless", jumper.trips == 0),
            ("ringmaster", jumper.plates() >= RINGMASTER),
            ("comeback", jumper.worst_loss >= COMEBACK && winners.contains(&seat)),
        ] {
            if is_earned {
                tick.award(seat, medal);
            }
        }
    }
}

fn clink(plate: u8) -> Sound {
    CLINK.pitched(SCALE[usize::from(plate).min(SCALE.len() - 1)])
}

fn meet(seat: Seat, pass: Pass, game: &Performance, tick: &mut Tick) {
    let jumper = &game.jumpers()[seat.index()];
    let feet = layout::feet(seat, game.jumpers().len());
    match pass {
        Pass::Cleared | Pass::SpotOn => {
            tick.play(clink(jumper.stack.saturating_sub(1)));
            if pass == Pass::SpotOn {
                tick.play(TWINKLE);
            }
            if jumper.streak >= STREAK {
                tick.award(seat, "spot_on");
            }
            let clean = game.jumpers().iter().filter(|it| it.last_pass.is_some_and(Pass::is_clean));
            if clean.count() == 1 && game.jumpers().len() > 2 {
                tick.award(seat, "solo");
            }
        }
        Pass::Popped => {
            tick.play(POP);
            tick.rumble(seat, Rumble::Tap);
        }
        Pass::Tripped(plates) => {
            tick.play(STUMBLE);
            tick.rumble(seat, Rumble::Hit);
            tick.burst(feet, tick.hue(seat), 10);
            if plates > 0 {
                tick.play(CRASH);
                tick.show_points(seat, feet - (0, 34), -(plates.min(99) as i8));
            }
            if plates >= TALL_STACK {
                tick.freeze(3);
                tick.shake(plates.min(12));
            }
        }
    }
}
