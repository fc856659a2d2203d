//! What the arcade's things are called.

use super::super::arcade::Power;
use super::super::arena::Arena;
use super::super::rival::Rival;
use crate::language::{Message, msg};

/// Its name, and what it does.
pub fn arena(arena: Arena) -> (Message, Message) {
    match arena {
        Arena::Garden => (msg!("pong-garden"), msg!("pong-garden-trick")),
        Arena::Funfair => (msg!("pong-funfair"), msg!("pong-funfair-trick")),
        Arena::Rink => (msg!("pong-rink"), msg!("pong-rink-trick")),
        Arena::Lagoon => (msg!("pong-lagoon"), msg!("pong-lagoon-trick")),
        Arena::Barn => (msg!("pong-barn"), msg!("pong-barn-trick")),
        Arena::Space => (msg!("pong-space"), msg!("pong-space-trick")),
    }
}

/// Its name, and its habit.
pub fn rival(rival: Rival) -> (Message, Message) {
    match rival {
        Rival::Snail => (msg!("pong-snail"), msg!("pong-snail-habit")),
        Rival::Rabbit => (msg!("pong-rabbit"), msg!("pong-rabbit-habit")),
        Rival::Penguin => (msg!("pong-penguin"), msg!("pong-penguin-habit")),
        Rival::Octopus => (msg!("pong-octopus"), msg!("pong-octopus-habit")),
        Rival::Bull => (msg!("pong-bull"), msg!("pong-bull-habit")),
        Rival::Robot => (msg!("pong-robot"), msg!("pong-robot-habit")),
    }
}

pub fn power(power: Power) -> Message {
    match power {
        Power::Grow => msg!("pong-power-grow"),
        Power::Shrink => msg!("pong-power-shrink"),
        Power::Shield => msg!("pong-power-shield"),
        Power::Fire => msg!("pong-power-fire"),
        Power::Twin => msg!("pong-power-twin"),
    }
}
