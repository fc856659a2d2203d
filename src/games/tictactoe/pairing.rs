//! The games between two players of a knockout.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::rules::{Mode, Side, Spot};
use super::table::Table;
use crate::cartridge::{Dice, Input, Output, Player, Seat, Ticks};

/// The time for one move, and what each step of handicap adds. Then a piece falls anywhere.
const TURN_SECONDS: u32 = 4;
const HANDICAP_SECONDS: u32 = 1;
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
}

impl Pairing {
    pub fn new(mut seats: [Seat; 2], dice: &mut Dice) -> Self {
        dice.shuffle(&mut seats);
        let entrants = seats.map(|seat| Entrant { seat, wins: 0, thinking: Ticks::ZERO });
        Self { table: Table::new(Mode::Vanish), entrants, first_plays: Side::A }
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

    pub fn animate(&mut self) {
        self.table.animate();
    }

    /// Plays a tick, in which `player` is on turn.
    pub fn play(
        &mut self,
        player: &Player,
        layout: Layout,
        dice: &mut Dice,
        input: &Input,
        output: &mut Output,
    ) {
        if self.table.is_over() {
            if self.table.since_move >= GAME_PAUSE {
                self.table = Table::new(Mode::Vanish);
                self.first_plays = self.first_plays.other();
            }
            return;
        }
        let entrant = &mut self.entrants[self.entrant_of(self.table.turn())];
        let table = &mut self.table;
        entrant.thinking.count_up();
        let chosen = match player.skill() {
            Some(skill) => table.computer_move(skill, dice),
            None if table.since_move >= turn_time(player) => {
                dice.pick(&table.game.position().moves().collect::<Vec<Spot>>()).copied()
            }
            // Two boards are played at once, so a pad cannot be passed around.
            None => table
                .mouse_move(input, layout)
                .or_else(|| table.pad_move(input.pad(entrant.seat), layout, output)),
        };
        if let Some(spot) = chosen {
            table.play(spot, entrant.seat, layout, output);
        }
        if table.game.winner().is_some() {
            entrant.wins = entrant.wins.saturating_add(1);
        }
    }
}
