//! What the cup knows about its players beyond the console: who gets help, and who has wandered off.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Context, Input, Pilot, Player, Seat, Skill};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guests([Guest; Seat::COUNT]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Guest {
    /// Chosen in the lobby. Until then the player's own holds.
    handicap: Option<u8>,
    /// The computer stands in until they press something.
    away: bool,
}

impl Guests {
    /// Gives `seat` one more level of help, or none after the most.
    pub fn cycle_handicap(&mut self, seat: Seat, input: &Input) {
        let raised = input.player(seat).handicap.saturating_add(1);
        self.0[seat.index()].handicap = Some(raised % (Player::HANDICAP_LIMIT + 1));
    }

    pub fn mark_away(&mut self, seat: Seat) {
        self.0[seat.index()].away = true;
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.0[seat.index()].away
    }

    /// Hands their place back to anyone who presses a button.
    pub fn welcome_back(&mut self, input: &Input) {
        for (guest, pad) in self.0.iter_mut().zip(&input.pads) {
            guest.away &= pad.pressed.is_empty();
        }
    }

    /// `input` as the cup and its rounds see it, at a table of `players`.
    pub fn input(&self, input: &Input, players: usize) -> Input {
        let mut input = input.clone();
        self.apply(&mut input.players[..players]);
        input
    }

    /// The same for `context`.
    pub fn context(&self, context: &Context, players: usize) -> Context {
        let mut context = context.clone();
        self.apply(&mut context.players[..players]);
        context
    }

    fn apply(&self, players: &mut [Player]) {
        for (player, guest) in players.iter_mut().zip(self.0) {
            player.handicap = guest.handicap.unwrap_or(player.handicap).min(Player::HANDICAP_LIMIT);
            if player.pilot == Pilot::Nobody || (guest.away && player.pilot == Pilot::Human) {
                player.pilot = Pilot::Computer(Skill::Normal);
            }
        }
    }
}
