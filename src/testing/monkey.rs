//! Seeded random play.

use super::Rig;
use crate::cartridge::{Button, Click, Dice, Frame, Pilot, Player, Seat, Skill, Stick, TimeOfDay};

const TYPED: [char; 16] =
    ['a', 'E', 'r', 's', 'T', 'n', 'i', 'ß', 'Ж', '猫', ' ', '-', '0', '1', '5', '9'];

/// Does one random thing that a couch full of people might do, and lets a few ticks pass.
pub fn act(rig: &mut Rig, dice: &mut Dice) {
    let seat = Seat::ALL[dice.below(Seat::COUNT)];
    let button = Button::ALL[dice.below(Button::ALL.len())];
    match dice.below(40) {
        0..10 => drop(rig.tap(seat, button)),
        10..18 => drop(rig.tap(seat, Button::A)),
        18..22 => rig.press(seat, button),
        22..26 => {
            for button in Button::ALL {
                rig.release(seat, button);
            }
        }
        26..31 => {
            let at = (dice.between(0, Frame::WIDTH - 1), dice.between(0, Frame::HEIGHT - 1));
            rig.click(
                at,
                [Click::Left, Click::Left, Click::Shift, Click::Right, Click::Middle]
                    [dice.below(5)],
            );
        }
        31..35 => rig.type_text(&TYPED[dice.below(TYPED.len())].to_string()),
        35 => rig.lean(seat, Stick { x: dice.word() as i8, y: dice.word() as i8 }),
        36 => rig.set_time(TimeOfDay::new(dice.below(24) as u8, 30).unwrap_or_default()),
        37 if rig.player(seat).pilot != Pilot::Nobody => {
            let bot = Pilot::Computer([Skill::Easy, Skill::Normal, Skill::Hard][dice.below(3)]);
            let player = rig.player(seat);
            player.pilot = if dice.chance(50) { Pilot::Human } else { bot };
            player.handicap = dice.between(0, Player::HANDICAP_LIMIT.into()) as u8;
        }
        _ => drop(rig.wait(20)),
    }
    rig.wait(dice.below(4) as u32);
}
