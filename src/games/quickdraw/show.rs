//! What the players hear and feel of each event, and the medals.

use super::layout;
use super::rules::{Event, FINE, Mishap, Showdown, Stance};
use super::scenery::SPRITES;
use super::script::BANDITS;
use crate::Wave::{Noise, Pulse, Square, Triangle};
use crate::flow::quick::Tick;
use crate::language::msg;
use crate::ui::sounds;
use crate::{Hue, Medal, Rumble, Seat, Sound, Voice};

/// What the medals ask for: ticks to the shot, bandits hit without a slip, and firsts in a row.
const LIGHTNING: u16 = 24;
const COOL_HITS: u8 = 5;
const STREAK: u8 = 3;

const RATTLE: Sound = Sound::new(&[Voice::melody(Noise, 35, "C6 . G5 . C6 . G5").volume(30)]);
const BANG: Sound = Sound::new(&[
    Voice::sweep(Noise, 7000, 900, 90).volume(70),
    Voice::melody(Pulse, 50, "E6:2").volume(50),
]);
const SQUIRT: Sound = Sound::new(&[Voice::sweep(Noise, 3000, 9000, 160).volume(45)]);
const CLICK: Sound = Sound::new(&[Voice::sweep(Square, 300, 200, 25).volume(25)]);
const SPLASH: Sound = Sound::new(&[
    Voice::sweep(Noise, 8000, 700, 280).volume(75),
    Voice::sweep(Triangle, 300, 60, 150).volume(95),
]);
const COIN: Sound = Sound::new(&[Voice::melody(Pulse, 50, "B5 E6:3").volume(40)]);
const SOGGY: Sound = Sound::new(&[
    Voice::sweep(Triangle, 400, 900, 200).volume(70),
    Voice::sweep(Noise, 5000, 500, 220).volume(55).after(260),
]);
const SQUAWK: Sound = Sound::new(&[Voice::melody(Square, 45, "A5 D#5 A5 D#5 C5:2").volume(45)]);
const SNIGGER: Sound = Sound::new(&[Voice::melody(Pulse, 60, "G4 . F4 . E4 . C4:2").volume(45)]);

pub fn medals() -> [Medal; 6] {
    [
        Medal::new("chief", msg!("quickdraw-medal-chief"), msg!("quickdraw-medal-chief-how"))
            .picture(|frame| SPRITES.get("medal_chief").draw(frame, (0, 0))),
        Medal::new("streak", msg!("quickdraw-medal-streak"), msg!("quickdraw-medal-streak-how"))
            .picture(|frame| SPRITES.get("medal_streak").draw(frame, (0, 0))),
        Medal::new("cool", msg!("quickdraw-medal-cool"), msg!("quickdraw-medal-cool-how"))
            .picture(|frame| SPRITES.get("medal_cool").draw(frame, (0, 0))),
        Medal::new("twins", msg!("quickdraw-medal-twins"), msg!("quickdraw-medal-twins-how"))
            .picture(|frame| SPRITES.get("medal_twins").draw(frame, (0, 0))),
        Medal::new("flash", msg!("quickdraw-medal-flash"), msg!("quickdraw-medal-flash-how"))
            .picture(|frame| SPRITES.get("medal_lightning").draw(frame, (0, 0))),
        Medal::new("sheriff", msg!("quickdraw-medal-sheriff"), msg!("quickdraw-medal-sheriff-how"))
            .picture(|frame| SPRITES.get("medal_sheriff").draw(frame, (0, 0))),
    ]
}

pub fn present(event: Event, game: &Showdown, tick: &mut Tick) {
    let above = |seat| layout::feet(seat, game.gunners().len()) - (0, 26);
    match event {
        Event::Rattled => tick.play(RATTLE),
        Event::Opened => tick.play(BANG),
        Event::Escaped => tick.play(SNIGGER),
        Event::Aimed(seat) => {
            tick.play(sounds::MOVE.pitched(2 * game.gunners()[seat.index()].aim as i8 - 8));
        }
        Event::Clicked => tick.play(CLICK),
        Event::Fired(seat) => {
            tick.play(SQUIRT);
            tick.rumble(seat, Rumble::Tap);
        }
        Event::Hit { seat, coins, first } => {
            tick.show_points(seat, above(seat), coins as i8);
            tick.play(if first { sounds::SCORE } else { COIN });
            if first {
                let window = layout::window(game.gunners()[seat.index()].target);
                tick.burst(window.center(), tick.hue(seat), 34);
                tick.play(SPLASH);
                tick.rumble(seat, Rumble::Hit);
                tick.freeze(5);
                tick.shake(9);
            }
            award_hit(seat, first, game, tick);
        }
        Event::Failed(seat, mishap) => {
            tick.rumble(seat, Rumble::Hit);
            match mishap {
                Mishap::TooSoon => tick.play(SOGGY),
                Mishap::Missed => tick.play(sounds::THUD),
                Mishap::Fined => {
                    tick.play(SQUAWK);
                    tick.show_points(seat, above(seat), -(FINE as i8));
                    tick.burst(above(seat), Hue::Gold, 10);
                    tick.shake(5);
                }
            }
        }
    }
}

/// The medals that go by the whole match.
pub fn award_match(game: &Showdown, tick: &mut Tick) {
    for (seat, gunner) in tick.seats().zip(game.gunners()) {
        if gunner.hits >= COOL_HITS && gunner.mishaps == 0 {
            tick.award(seat, "cool");
        }
        if usize::from(gunner.hits) >= BANDITS {
            tick.award(seat, "sheriff");
        }
    }
}

fn award_hit(seat: Seat, first: bool, game: &Showdown, tick: &mut Tick) {
    let gunner = &game.gunners()[seat.index()];
    let is_first = |stance| matches!(stance, Stance::Paid { first: true, .. });
    let firsts = game.gunners().iter().filter(|it| is_first(it.stance)).count();
    for (medal, is_earned) in [
        ("flash", gunner.reaction <= LIGHTNING),
        ("streak", first && gunner.streak >= STREAK),
        ("twins", first && firsts > 1),
        ("chief", first && game.showing().is_some_and(|visit| visit.has_chief())),
    ] {
        if is_earned {
            tick.award(seat, medal);
        }
    }
}
