//! What the cup knows about its players beyond the console: who gets help, and who has wandered off.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Context, Input, Options, Pilot, Player, Seat, Setting, Skill};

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
    /// Chosen in the lobby. Until then the player's own holds.
    handicap: Option<u8>,
    /// The computer stands in until they press something.
    away: bool,
}

impl Overrides {
    pub fn from_options(options: &Options) -> Self {
        Self(STAR_KEYS.map(|key| {
            let handicap = u8::try_from(options.number(key)).ok().filter(|&stars| stars > 0);
            SeatOverride { handicap, away: false }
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
        for (seat, pad) in self.0.iter_mut().zip(&input.pads) {
            seat.away &= pad.pressed.is_empty();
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
        for (player, seat) in players.iter_mut().zip(self.0) {
            player.handicap = seat.handicap.unwrap_or(player.handicap).min(Player::HANDICAP_LIMIT);
            if player.pilot == Pilot::Nobody || (seat.away && player.pilot == Pilot::Human) {
                player.pilot = Pilot::Computer(Skill::Normal);
            }
        }
    }
}
