//! The games between two players of a knockout.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::rules::{Mode, Side, Spot};
use super::table::Table;
use crate::cartridge::{Dice, Input, Output, Pad, Player, Seat, Ticks};

/// The time for one move, and what each step of handicap adds. Then a piece falls anywhere.
const TURN_SECONDS: u32 = 4;
const HANDICAP_SECONDS: u32 = 1;
/// The time for a pad to change hands, before the clock of a move runs.
const HANDOVER: Ticks = Ticks::from_seconds(3);
/// How long a finished game stays on show.
const GAME_PAUSE: Ticks = Ticks(100);

/// How long `player` has for a move.
pub fn turn_time(player: &Player) -> Ticks {
    Ticks::from_seconds(TURN_SECONDS + HANDICAP_SECONDS * u32::from(player.handicap))
}

/// One of the two players.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Entrant {
    pub seat: Seat,
    pub wins: u16,
    /// The quicker player goes through when time runs out with the wins level.
    thinking: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pairing {
    table: Table,
    entrants: [Entrant; 2],
    /// The side of the first entrant. It changes after each game, because A begins.
    first_plays: Side,
    /// The time that the clock of this move has stood still, as it does while pads are passed.
    #[serde(default, skip_serializing_if = "is_zero")]
    held: Ticks,
    /// How much of the time for passing a pad to the player on turn is gone.
    #[serde(default, skip_serializing_if = "is_zero")]
    handover: Ticks,
}

fn is_zero(ticks: &Ticks) -> bool {
    *ticks == Ticks::ZERO
}

impl Pairing {
    /// Lots decide who begins.
    pub fn drawn(mut seats: [Seat; 2], dice: &mut Dice) -> Self {
        dice.shuffle(&mut seats);
        Self::new(seats)
    }

    /// The first of `seats` begins.
    pub fn new(seats: [Seat; 2]) -> Self {
        let entrants = seats.map(|seat| Entrant { seat, wins: 0, thinking: Ticks::ZERO });
        let table = Table::new(Mode::Vanish);
        Self { table, entrants, first_plays: Side::A, held: Ticks::ZERO, handover: Ticks::ZERO }
    }

    pub const fn table(&self) -> &Table {
        &self.table
    }

    pub const fn entrants(&self) -> [Entrant; 2] {
        self.entrants
    }

    /// Which of the entrants plays `side` in this game.
    pub fn entrant_of(&self, side: Side) -> usize {
        usize::from(side != self.first_plays)
    }

    pub fn on_turn(&self) -> Seat {
        self.entrants[self.entrant_of(self.table.turn())].seat
    }

    /// The leader, then the other.
    pub fn standing(&self) -> [Seat; 2] {
        let mut entrants = self.entrants;
        entrants.sort_by_key(|entrant| (Reverse(entrant.wins), entrant.thinking));
        entrants.map(|entrant| entrant.seat)
    }

    pub const fn is_level(&self) -> bool {
        self.entrants[0].wins == self.entrants[1].wins
    }

    pub fn animate(&mut self) {
        self.table.animate();
    }

    /// How long the clock of this move has run.
    pub const fn spent(&self) -> Ticks {
        Ticks(self.table.since_move.0.saturating_sub(self.held.0))
    }

    /// Stops the clock of this move for a tick.
    pub const fn hold(&mut self) {
        self.held.count_up();
    }

    /// Waits a tick for a pad to reach the player on turn, and says whether it is still on its way.
    pub fn await_pad(&mut self, input: &Input) -> bool {
        if !input.turn_pad(self.on_turn()).held.is_empty() || input.pointer.pointing().is_some() {
            self.handover = HANDOVER;
        }
        if self.handover >= HANDOVER {
            return false;
        }
        self.handover.count_up();
        self.hold();
        true
    }

    /// Plays a tick, in which `player` is on turn and steers with `pad`.
    pub fn play(
        &mut self,
        (player, pad): (&Player, &Pad),
        layout: Layout,
        dice: &mut Dice,
        input: &Input,
        output: &mut Output,
    ) {
        if self.table.is_over() {
            if self.table.since_move >= GAME_PAUSE {
                self.table = Table::new(Mode::Vanish);
                self.first_plays = self.first_plays.other();
                self.held = Ticks::ZERO;
            }
            return;
        }
        let is_late = self.spent() >= turn_time(player);
        let side = self.table.turn();
        let entrant = &mut self.entrants[self.entrant_of(side)];
        let table = &mut self.table;
        entrant.thinking.count_up();
        let chosen = match player.skill() {
            Some(skill) => table.computer_move(skill, dice),
            None if is_late => {
                dice.pick(&table.game.position().moves().collect::<Vec<Spot>>()).copied()
            }
            None => table.mouse_move(input, layout).or_else(|| table.pad_move(pad, layout, output)),
        };
        if let Some(spot) = chosen {
            table.play(spot, entrant.seat, layout, output);
        }
        if table.game.winner().is_some() {
            entrant.wins = entrant.wins.saturating_add(1);
        }
        if table.turn() != side {
            self.held = Ticks::ZERO;
            self.handover = Ticks::ZERO;
        }
    }
}
