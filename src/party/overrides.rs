//! What the cup knows about its players beyond the console: who gets help, who has wandered off,
//! and who has no pad.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Input, Options, Pilot, Player, Seat, Setting, Skill};

/// The options that carry each seat's stars into the next boot, as for another length or table.
pub const STAR_KEYS: [&str; Seat::COUNT] = ["stars1", "stars2", "stars3", "stars4"];

/// Their settings. The lobby sets them, so the setup screen does not show them.
pub fn star_settings() -> [Setting; Seat::COUNT] {
    STAR_KEYS.map(|key| {
        Setting::number(key, "Stars", 0..=Player::HANDICAP_LIMIT.into(), 0)
            .live()
            .shown_when(|_| false)
    })
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overrides([SeatOverride; Seat::COUNT]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct SeatOverride {
    /// Chosen in the lobby. The player's own holds where that is higher.
    handicap: Option<u8>,
    /// The computer stands in until they press something.
    away: bool,
    /// They got ready with the pad of another.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shares_pad: bool,
}

impl Overrides {
    pub fn from_options(options: &Options) -> Self {
        Self(STAR_KEYS.map(|key| {
            let handicap = u8::try_from(options.number(key)).ok().filter(|&stars| stars > 0);
            SeatOverride { handicap, ..SeatOverride::default() }
        }))
    }

    /// The options that boot a cup with these stars.
    pub fn to_options(&self) -> Options {
        let mut options = Options::default();
        for (key, seat) in STAR_KEYS.into_iter().zip(self.0) {
            let stars = seat.handicap.unwrap_or(0).min(Player::HANDICAP_LIMIT);
            options = options.with(key, i32::from(stars));
        }
        options
    }

    /// Gives `seat` one more level of help, or after the most none but their own.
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

    /// Hands everyone their place back, and says whether anyone was away.
    pub fn call_back(&mut self) -> bool {
        let was_anyone_away = self.0.iter().any(|seat| seat.away);
        for seat in &mut self.0 {
            seat.away = false;
        }
        was_anyone_away
    }

    /// Hands their place back to anyone who presses a button.
    pub fn welcome_back(&mut self, input: &Input) {
        for (seat, pad) in self.0.iter_mut().zip(&input.pads) {
            seat.away &= pad.pressed.is_empty();
        }
    }

    pub fn mark_sharing(&mut self, seat: Seat) {
        self.0[seat.index()].shares_pad = true;
    }

    pub fn shares_pad(&self, seat: Seat) -> bool {
        self.0[seat.index()].shares_pad
    }

    /// Notes who has picked up a pad of their own.
    pub fn notice_pads(&mut self, input: &Input) {
        for (seat, has_pad) in self.0.iter_mut().zip(input.present) {
            seat.shares_pad &= !has_pad;
        }
    }

    /// Makes the `players` at the table what the cup and its rounds see.
    pub fn apply(&self, players: &mut [Player]) {
        for (player, seat) in players.iter_mut().zip(self.0) {
            let stars = seat.handicap.unwrap_or(0).max(player.handicap);
            player.handicap = stars.min(Player::HANDICAP_LIMIT);
            let is_away = seat.away && player.pilot == Pilot::Human;
            player.stand_in |= is_away;
            if is_away || player.pilot == Pilot::Nobody {
                player.pilot = Pilot::Computer(Skill::Normal);
            }
        }
    }
}
