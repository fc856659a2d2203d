//! The one way to say who wins.

use crate::cartridge::{Context, Input, Outcome, Output, Player, Seat};
use crate::language::{Message, msg, player_name};
use crate::ui::{Ramp, sounds};

/// Reports a finished round to the console, with the tune that suits the people who played it.
pub fn finish(outcome: Outcome, input: &Input, output: &mut Output) {
    output.play(sounds::verdict(&outcome.winners, outcome.places.len(), input));
    output.finish(outcome);
}

/// Who has won a contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict<'a> {
    /// One player.
    Winner(&'a Player),
    /// The team with that letter.
    Team(char),
    /// Several rivals, level at the top.
    Shared,
    /// Nobody.
    Draw,
}

impl<'a> Verdict<'a> {
    /// The verdict for `winners`, such as those of an [`Outcome`].
    pub fn of(winners: &[Seat], context: &'a Context) -> Self {
        match winners {
            [] => Self::Draw,
            [seat] => Self::Winner(context.player(*seat)),
            _ => Self::Shared,
        }
    }

    /// It, in a sentence of the present language.
    pub(crate) fn headline(self) -> String {
        self.message().words().to_string()
    }

    /// That sentence as a message.
    pub fn message(self) -> Message {
        match self {
            Self::Winner(player) if player.stand_in => msg!("flow-stand-in-wins"),
            Self::Winner(player) => msg!("flow-wins", name = player_name(&player.name)),
            Self::Team(letter) => msg!("flow-team-wins", letter),
            Self::Shared => msg!("flow-shared-win"),
            Self::Draw => msg!("flow-draw"),
        }
    }

    /// Its colours: the winner's own, gold for several, and pale for none.
    pub fn ramp(self) -> Ramp {
        match self {
            Self::Winner(player) => Ramp::of(player.hue),
            Self::Team(_) | Self::Shared => Ramp::GOLD,
            Self::Draw => Ramp::PALE,
        }
    }
}
