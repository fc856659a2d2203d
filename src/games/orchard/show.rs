//! What the players hear and feel of each event, and the medals.

use super::crop::Kind;
use super::ground::TREES;
use super::motion::{LIFTING, Motion, SHAKING, TOSSING};
use super::rules::{Event, Harvest};
use super::scenery::SPRITES;
use crate::Wave::{Noise, Pulse, Square, Triangle};
use crate::flow::quick::Tick;
use crate::language::msg;
use crate::ui::sounds;
use crate::{Hue, Medal, Rumble, Seat, Sound, Voice};

/// The apples that the medals ask for: brought home, stolen, spilt at once and shaken down at once.
const HARVEST: u8 = 25;
const THIEF: u8 = 6;
const SPILT: u8 = 3;
const SHAKEN: u8 = 2;

const PLOP: Sound = Sound::new(&[Voice::sweep(Triangle, 220, 110, 50).volume(40)]);
const CHIME: Sound = Sound::new(&[Voice::melody(Pulse, 60, "C6 E6 G6 C7:3").volume(40)]);
const PICK: Sound = Sound::new(&[Voice::melody(Pulse, 30, "C5 G5").volume(32)]);
const WHOOSH: Sound = Sound::new(&[
    Voice::sweep(Triangle, 120, 260, 80).volume(50),
    Voice::sweep(Noise, 2000, 7000, 170).volume(35).after(80),
]);
const SNEAK: Sound = Sound::new(&[Voice::melody(Square, 45, "E4 . Bb4").volume(38)]);
const BUMP: Sound = Sound::new(&[
    Voice::sweep(Triangle, 320, 50, 170).volume(100),
    Voice::sweep(Noise, 5000, 600, 110).volume(70),
]);
const RUSTLE: Sound = Sound::new(&[Voice::sweep(Noise, 9000, 4000, 380).volume(40)]);

pub fn medals() -> [Medal; 6] {
    [
        Medal::new("golden", msg!("orchard-medal-golden"), msg!("orchard-medal-golden-how"))
            .picture(|frame| SPRITES.get("medal_golden").draw(frame, (0, 0))),
        Medal::new("bump", msg!("orchard-medal-bump"), msg!("orchard-medal-bump-how"))
            .picture(|frame| SPRITES.get("medal_bump").draw(frame, (0, 0))),
        Medal::new("tree", msg!("orchard-medal-tree"), msg!("orchard-medal-tree-how"))
            .picture(|frame| SPRITES.get("medal_tree").draw(frame, (0, 0))),
        Medal::new("thief", msg!("orchard-medal-thief"), msg!("orchard-medal-thief-how"))
            .picture(|frame| SPRITES.get("medal_thief").draw(frame, (0, 0))),
        Medal::new("harvest", msg!("orchard-medal-harvest"), msg!("orchard-medal-harvest-how"))
            .picture(|frame| SPRITES.get("medal_harvest").draw(frame, (0, 0))),
        Medal::new("alone", msg!("orchard-medal-alone"), msg!("orchard-medal-alone-how"))
            .picture(|frame| SPRITES.get("medal_alone").draw(frame, (0, 0))),
    ]
}

pub fn present(event: Event, game: &Harvest, motion: &mut Motion, tick: &mut Tick) {
    let picker = |seat: Seat| &game.pickers()[seat.index()];
    match event {
        Event::Landed(apple) if apple.kind == Kind::Golden => {
            tick.play(CHIME);
            tick.burst(apple.to, Hue::Gold, 16);
        }
        Event::Landed(_) => tick.play(PLOP),
        Event::Dashed => tick.play(WHOOSH),
        Event::Picked(seat) => {
            motion.hands[seat.index()].lifting = LIFTING;
            tick.play(PICK.pitched(2 * picker(seat).load.len() as i8));
        }
        Event::Delivered { seat, points, apples, has_golden } => {
            motion.hands[seat.index()].tossing = TOSSING;
            motion.hands[seat.index()].tossed = apples;
            tick.play(if has_golden { CHIME } else { sounds::SCORE });
            tick.show_points(seat, picker(seat).side.spot(110, -30), points as i8);
            tick.rumble(seat, Rumble::Tap);
            if has_golden {
                tick.burst(picker(seat).side.basket(), Hue::Gold, 30);
            }
        }
        Event::Stole(seat) => {
            tick.play(SNEAK);
            for robbed in tick.seats().filter(|&other| picker(other).side != picker(seat).side) {
                tick.rumble(robbed, Rumble::Tap);
            }
        }
        Event::Bumped { by, victim, spilt } => {
            tick.play(BUMP);
            tick.burst(picker(victim).feet() - (0, 9), tick.hue(victim), 14 + 3 * spilt);
            tick.rumble(by, Rumble::Tap);
            tick.rumble(victim, Rumble::Hit);
            tick.freeze(3 + spilt);
            tick.shake(4 + 2 * spilt);
        }
        Event::Shook { seat, tree, .. } => {
            motion.trees[tree] = SHAKING;
            tick.play(sounds::THUD);
            tick.play(RUSTLE);
            tick.burst(TREES[tree] - (0, 30), Hue::Green, 30);
            tick.rumble(seat, Rumble::Hit);
            tick.shake(4);
        }
    }
    award(event, tick);
}

/// The medals that go by the whole match.
pub fn award_match(game: &Harvest, winners: &[Seat], tick: &mut Tick) {
    for (seat, picker) in tick.seats().zip(game.pickers()) {
        for (medal, is_earned) in [
            ("harvest", picker.brought >= HARVEST),
            ("thief", picker.stolen >= THIEF),
            ("alone", game.factor(picker.side) > 1 && winners.contains(&seat)),
        ] {
            if is_earned {
                tick.award(seat, medal);
            }
        }
    }
}

fn award(event: Event, tick: &mut Tick) {
    match event {
        Event::Delivered { seat, has_golden: true, .. } => tick.award(seat, "golden"),
        Event::Bumped { by, spilt: SPILT.., .. } => tick.award(by, "bump"),
        Event::Shook { seat, apples: SHAKEN.., .. } => tick.award(seat, "tree"),
        _ => {}
    }
}
