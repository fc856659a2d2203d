//! The party round: a knockout of Vanish against the clock, on two boards at once.
//!
//! Two players have one long final. Four play semi-finals, then the final beside the match for
//! third place. Three are joined by the house, so that nobody has to watch.

use serde::{Deserialize, Serialize};

use super::duel::spelt;
use super::rules::{Mode, Side, Spot};
use super::table::Table;
use super::view::{self, Layout};
use crate::cartridge::{
    Button, Cartridge, Context, Control, Dice, Fault, Frame, Hint, Input, Outcome, Output, Player,
    Seat, Skill, Status, Ticks, state,
};
use crate::ui::sounds;

/// The time for one move, and what each step of handicap adds. Then a piece falls anywhere.
const TURN_SECONDS: u32 = 4;
const HANDICAP_SECONDS: u32 = 1;
/// The wins that decide a tie and the time that it may take: for more players, and for two.
const SHORT_TIE: (u8, Ticks) = (3, Ticks::from_seconds(65));
const LONG_TIE: (u8, Ticks) = (5, Ticks::from_seconds(130));
/// How long a finished game, and a finished stage, stay on show.
const GAME_PAUSE: Ticks = Ticks(100);
const STAGE_PAUSE: Ticks = Ticks(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Semifinals,
    Finals,
    Over,
}

/// One of the two players of a tie.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Entrant {
    pub seat: Seat,
    pub wins: u8,
    /// The quicker player goes through when time runs out with the wins level.
    thinking: Ticks,
}

/// The games between two players.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tie {
    pub table: Table,
    pub entrants: [Entrant; 2],
    /// The side of the first entrant. It changes after each game, because A begins.
    first_plays: Side,
}

impl Tie {
    fn new(mut seats: [Seat; 2], dice: &mut Dice) -> Self {
        dice.shuffle(&mut seats);
        let entrants = seats.map(|seat| Entrant { seat, wins: 0, thinking: Ticks::ZERO });
        Self { table: Table::new(Mode::Vanish), entrants, first_plays: Side::A }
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
        entrants.sort_by_key(|entrant| (std::cmp::Reverse(entrant.wins), entrant.thinking));
        entrants.map(|entrant| entrant.seat)
    }

    fn take_turn(&mut self, hands: &Hands, layout: Layout, dice: &mut Dice, output: &mut Output) {
        let entrant = self.entrant_of(self.table.turn());
        let (entrant, table) = (&mut self.entrants[entrant], &mut self.table);
        let player = hands.player(entrant.seat);
        entrant.thinking.count_up();
        let chosen = match player.skill() {
            Some(skill) => table.computer_move(skill, dice),
            None if table.since_move >= turn_time(&player) => {
                dice.pick(&table.game.position().moves().collect::<Vec<Spot>>()).copied()
            }
            // Two boards are played at once, so a pad cannot be passed around.
            None => table
                .mouse_move(hands.input, layout)
                .or_else(|| table.pad_move(hands.input.pad(entrant.seat), output)),
        };
        if let Some(spot) = chosen {
            table.play(spot, entrant.seat, layout, output);
        }
        if table.game.winner().is_some() {
            entrant.wins = entrant.wins.saturating_add(1);
        }
    }
}

/// How long `player` has for a move.
pub fn turn_time(player: &Player) -> Ticks {
    Ticks::from_seconds(TURN_SECONDS + HANDICAP_SECONDS * u32::from(player.handicap))
}

/// The player who makes up the numbers.
pub fn house() -> Player {
    Player::computer(Seat::FOUR, Skill::Normal)
}

/// The input, with the house in the seat that nobody has.
struct Hands<'a> {
    input: &'a Input,
    players: usize,
}

impl Hands<'_> {
    fn player(&self, seat: Seat) -> Player {
        if seat.index() < self.players { self.input.player(seat).clone() } else { house() }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Knockout {
    pub players: usize,
    pub stage: Stage,
    /// In the finals, the first is for the title.
    pub ties: Vec<Tie>,
    pub time_left: Ticks,
    /// For how long every tie of the stage has been decided.
    pub settled: Ticks,
    pub age: Ticks,
    dice: Dice,
}

impl Knockout {
    pub fn new(seed: u64, players: usize) -> Self {
        let (mut dice, mut seats) = (Dice::new(seed), Seat::ALL);
        let (stage, pairs, (_, time_left)) = if players > 2 {
            dice.shuffle(&mut seats);
            (Stage::Semifinals, 2, SHORT_TIE)
        } else {
            (Stage::Finals, 1, LONG_TIE)
        };
        let pairs = seats.as_chunks().0.iter().take(pairs);
        let ties = pairs.map(|&pair| Tie::new(pair, &mut dice)).collect();
        Self { players, stage, ties, time_left, settled: Ticks::ZERO, age: Ticks::ZERO, dice }
    }

    pub fn wins_needed(&self) -> u8 {
        if self.players > 2 { SHORT_TIE.0 } else { LONG_TIE.0 }
    }

    pub fn is_decided(&self, tie: &Tie) -> bool {
        self.time_left == Ticks::ZERO
            || tie.entrants.iter().any(|entrant| entrant.wins >= self.wins_needed())
    }

    /// The real players, from the best down.
    pub fn ranking(&self) -> Vec<Seat> {
        let all = self.ties.iter().flat_map(Tie::standing);
        all.filter(|seat| seat.index() < self.players).collect()
    }

    fn play_on(&mut self, input: &Input, output: &mut Output) {
        let hands = Hands { input, players: self.players };
        for index in 0..self.ties.len() {
            if self.is_decided(&self.ties[index]) {
                continue;
            }
            let layout = Layout::knockout(index, self.ties.len());
            let tie = &mut self.ties[index];
            if !tie.table.is_over() {
                tie.take_turn(&hands, layout, &mut self.dice, output);
            } else if tie.table.since_move >= GAME_PAUSE {
                (tie.table, tie.first_plays) = (Table::new(Mode::Vanish), tie.first_plays.other());
            }
        }
        self.time_left.count_down();
    }

    fn next_stage(&mut self, output: &mut Output) {
        if let (Stage::Semifinals, [left, right]) = (self.stage, &self.ties[..]) {
            let pairs = left.standing().into_iter().zip(right.standing());
            self.ties = pairs.map(|pair| Tie::new(pair.into(), &mut self.dice)).collect();
            (self.stage, self.time_left, self.settled) = (Stage::Finals, SHORT_TIE.1, Ticks::ZERO);
            return output.play(sounds::CONFIRM);
        }
        let ranking = self.ranking();
        let beaten = |seat| ranking.iter().rev().position(|&ranked| ranked == seat);
        output.finish(Outcome::ranked(1, &Vec::from_iter(Seat::first(self.players).map(beaten))));
        output.play(sounds::FANFARE);
        (self.stage, self.settled) = (Stage::Over, Ticks::ZERO);
    }
}

pub fn controls() -> Vec<Hint> {
    vec![Hint::new(Control::Dpad, "Move"), Hint::new(Button::A, "Place")]
}

impl Cartridge for Knockout {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.age.count_up();
        self.ties.iter_mut().for_each(|tie| tie.table.animate());
        if !self.ties.iter().all(|tie| self.is_decided(tie)) {
            self.play_on(input, output);
            return Ok(());
        }
        self.settled.count_up();
        if self.stage != Stage::Over && self.settled >= STAGE_PAUSE {
            self.next_stage(output);
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        view::knockout(frame, self, context);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(self)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        let saved: Self = state::decode(state)?;
        let mut seats: Vec<Seat> = saved.ties.iter().flat_map(Tie::standing).collect();
        seats.sort();
        let is_same_field = seats.into_iter().eq(Seat::first(2 * self.ties.len()));
        state::require(saved.players == self.players && is_same_field, "players")?;
        saved.ties.iter().try_for_each(|tie| tie.table.check(Mode::Vanish)).map(|()| *self = saved)
    }

    fn hints(&self) -> Vec<Hint> {
        if self.stage == Stage::Over { Vec::new() } else { controls() }
    }

    fn status(&self) -> Status {
        let tie = |tie: &Tie| {
            serde_json::json!({
                "seats": tie.entrants.map(|entrant| entrant.seat),
                "wins": tie.entrants.map(|entrant| entrant.wins),
                "board": spelt(tie.table.game.position().deciding_grid()),
                "turn": tie.on_turn(),
            })
        };
        let ties = Vec::from_iter(self.ties.iter().map(tie));
        Status::of(serde_json::json!({ "state": self.stage, "ties": ties }))
    }
}
