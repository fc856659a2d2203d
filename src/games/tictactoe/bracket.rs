//! The course of a knockout of Vanish against the clock, on two boards at once.
//!
//! Two players have one long final. Four play semi-finals, then the final beside the match for
//! third place. Three are joined by a computer, so that nobody has to watch. Where people share pads,
//! the boards take turns, a move each.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::pairing::Pairing;
use super::rules::Mode;
use crate::cartridge::{Dice, Fault, Input, Outcome, Output, Player, Seat, Skill, Ticks, state};
use crate::flow::BestOf;
use crate::ui::sounds;

/// With this much time left the music hurries, and the rule for a tie is shown.
const LAST_STRETCH: Ticks = Ticks::from_seconds(10);
/// In the short form, what is left to a pairing at most once the other is decided, whose players
/// have to watch.
const LAST_CALL: Ticks = Ticks::from_seconds(5);
/// How long the semi-finals, or the finals, stay on show once they are decided.
const DECIDED_PAUSE: Ticks = Ticks(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Semifinals,
    Finals,
    Over,
}

/// How long a knockout is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Long,
    /// About a minute.
    Short,
}

impl Form {
    /// How long it takes four people.
    pub const fn length(self) -> Ticks {
        Ticks(2 * (self.pairing(Seat::COUNT).1.0 + DECIDED_PAUSE.0))
    }

    /// The games of a pairing, and the time that it may take.
    const fn pairing(self, players: usize) -> (BestOf, Ticks) {
        let (games, seconds) = match (self, players > 2) {
            (Self::Long, true) => (5, 65),
            (Self::Long, false) => (9, 130),
            (Self::Short, true) => (3, 32),
            (Self::Short, false) => (5, 60),
        };
        (BestOf(games), Ticks::from_seconds(seconds))
    }
}

/// The computer that makes up the numbers.
pub fn extra_player() -> Player {
    Player::computer(Seat::FOUR, Skill::Normal)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bracket {
    players: usize,
    #[serde(skip)]
    form: Form,
    #[serde(rename = "stage")]
    phase: Phase,
    /// In the finals, the first is for the title.
    #[serde(rename = "ties")]
    pairings: Vec<Pairing>,
    time_left: Ticks,
    /// For how long every pairing has been decided.
    settled: Ticks,
    age: Ticks,
    dice: Dice,
    /// While people share pads, the board whose player has the next move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    served: Option<usize>,
    /// Those who have moved while pads were shared, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    movers: Vec<Seat>,
}

impl Bracket {
    pub fn new(seed: u64, players: usize, form: Form) -> Self {
        let mut dice = Dice::new(seed);
        let mut seats = Seat::ALL;
        let (phase, pairs) = if players > 2 {
            dice.shuffle(&mut seats);
            (Phase::Semifinals, 2)
        } else {
            (Phase::Finals, 1)
        };
        let pairs = seats.as_chunks().0.iter().take(pairs);
        let pairings = pairs.map(|&pair| Pairing::drawn(pair, &mut dice)).collect();
        Self {
            players,
            phase,
            pairings,
            form,
            time_left: form.pairing(players).1,
            settled: Ticks::ZERO,
            age: Ticks::ZERO,
            dice,
            served: None,
            movers: Vec::new(),
        }
    }

    /// Becomes `saved`, unless that is no moment of this knockout.
    pub fn restore(&mut self, saved: Self) -> Result<(), Fault> {
        saved.check(self)?;
        *self = Self { form: self.form, ..saved };
        Ok(())
    }

    fn check(&self, booted: &Self) -> Result<(), Fault> {
        let mut seats: Vec<Seat> = self.pairings.iter().flat_map(Pairing::standing).collect();
        seats.sort();
        let is_same_field = seats.into_iter().eq(Seat::first(2 * booted.pairings.len()));
        state::require(self.players == booted.players && is_same_field, "players")?;
        state::require(self.served.is_none_or(|index| index < self.pairings.len()), "board")?;
        for pairing in &self.pairings {
            pairing.table().check(Mode::Vanish)?;
        }
        Ok(())
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    pub const fn time_left(&self) -> Ticks {
        self.time_left
    }

    pub fn is_nearly_up(&self) -> bool {
        self.time_left <= LAST_STRETCH
    }

    pub const fn settled(&self) -> Ticks {
        self.settled
    }

    pub const fn age(&self) -> Ticks {
        self.age
    }

    /// Whether `seat` is that of the [`extra_player`].
    pub const fn is_extra(&self, seat: Seat) -> bool {
        seat.index() >= self.players
    }

    pub const fn best_of(&self) -> BestOf {
        self.form.pairing(self.players).0
    }

    pub fn is_decided(&self, pairing: &Pairing) -> bool {
        self.time_left == Ticks::ZERO
            || pairing.entrants().iter().any(|entrant| self.best_of().is_won_with(entrant.wins))
    }

    /// Whether the board at `index` waits for a pad that is in use at the other.
    pub fn is_waiting(&self, index: usize) -> bool {
        self.served.is_some_and(|served| served != index)
    }

    /// Who moves while all others watch, which is nobody while two boards are played at once.
    pub fn turn(&self) -> Option<Seat> {
        let index = self.served.or((self.pairings.len() == 1).then_some(0))?;
        let pairing = self.pairings.get(index).filter(|pairing| self.is_in_play(pairing))?;
        Some(pairing.on_turn()).filter(|&seat| !self.is_extra(seat))
    }

    fn is_in_play(&self, pairing: &Pairing) -> bool {
        !self.is_decided(pairing) && !pairing.table().is_over()
    }

    /// The places of the real players as they stand.
    pub fn outcome(&self) -> Outcome {
        let ranking = || self.pairings.iter().flat_map(Pairing::standing);
        let beaten = |seat| ranking().rev().position(|ranked| ranked == seat);
        Outcome::ranked(1, &Vec::from_iter(Seat::first(self.players).map(beaten)))
    }

    pub fn tick(&mut self, input: &Input, output: &mut Output) {
        self.age.count_up();
        for pairing in &mut self.pairings {
            pairing.animate();
        }
        if !self.pairings.iter().all(|pairing| self.is_decided(pairing)) {
            return self.play_on(input, output);
        }
        self.settled.count_up();
        if self.phase != Phase::Over && self.settled >= DECIDED_PAUSE {
            self.next_phase(output);
        }
    }

    fn play_on(&mut self, input: &Input, output: &mut Output) {
        self.served = self.shares_pads(input).then(|| self.next_served(input));
        let mut is_handing_over = false;
        for index in 0..self.pairings.len() {
            if self.is_decided(&self.pairings[index]) {
                continue;
            }
            if self.served.is_none() || !self.needs_pad(index, input) {
                self.play_board(index, input, output);
            } else if self.is_waiting(index) {
                self.pairings[index].hold();
            } else if self.pairings[index].await_pad(input) {
                is_handing_over = true;
            } else {
                self.play_board(index, input, output);
            }
        }
        // The board that has just moved gives way to the other.
        let has_moved = |&index: &usize| self.pairings[index].table().since_move == Ticks::ZERO;
        if let Some(index) = self.served.filter(has_moved) {
            self.served = Some((index + 1) % self.pairings.len());
        }
        if self.form == Form::Short && self.pairings.iter().any(|it| self.is_decided(it)) {
            self.time_left = self.time_left.min(LAST_CALL);
        } else if is_handing_over {
            return;
        }
        self.time_left.count_down();
    }

    fn play_board(&mut self, index: usize, input: &Input, output: &mut Output) {
        let layout = Layout::knockout(index, self.pairings.len());
        let seat = self.pairings[index].on_turn();
        let player = if self.is_extra(seat) { &extra_player() } else { input.player(seat) };
        let pad = if self.served.is_some() { input.turn_pad(seat) } else { input.pad(seat) };
        self.pairings[index].play((player, pad), layout, &mut self.dice, input, output);
        if self.served.is_some() && self.pairings[index].on_turn() != seat {
            self.movers.retain(|&mover| mover != seat);
            self.movers.push(seat);
        }
    }

    /// Whether there is a pad to pass, and a person who has none.
    fn shares_pads(&self, input: &Input) -> bool {
        let has_pad = |seat: Seat| input.present[seat.index()];
        Seat::first(self.players).any(has_pad)
            && Seat::first(self.players).any(|seat| input.is_person(seat) && !has_pad(seat))
    }

    /// Whether a person is to move on the board at `index`.
    fn needs_pad(&self, index: usize, input: &Input) -> bool {
        let pairing = &self.pairings[index];
        let seat = pairing.on_turn();
        self.is_in_play(pairing) && !self.is_extra(seat) && input.is_person(seat)
    }

    /// The board that is served already, unless only the other needs a pad.
    fn next_served(&self, input: &Input) -> usize {
        let served = self.served.unwrap_or(0);
        let mut boards = (served..self.pairings.len()).chain(0..served);
        boards.find(|&index| self.needs_pad(index, input)).unwrap_or(served)
    }

    /// Where pads are shared, whoever has waited longest moves first.
    fn begin_finals(&mut self, mut pairs: [[Seat; 2]; 2]) {
        if self.served.is_none() {
            self.pairings = pairs.map(|pair| Pairing::drawn(pair, &mut self.dice)).into();
            return;
        }
        let last_moved = |seat: &Seat| self.movers.iter().position(|mover| mover == seat);
        for pair in &mut pairs {
            pair.sort_by_key(last_moved);
        }
        self.served = (0..pairs.len()).min_by_key(|&board| last_moved(&pairs[board][0]));
        self.pairings = pairs.map(Pairing::new).into();
    }

    fn next_phase(&mut self, output: &mut Output) {
        self.settled = Ticks::ZERO;
        if let (Phase::Semifinals, [left, right]) = (self.phase, &self.pairings[..]) {
            let [left, right] = [left.standing(), right.standing()];
            self.begin_finals([0, 1].map(|place| [left[place], right[place]]));
            self.phase = Phase::Finals;
            self.time_left = self.form.pairing(self.players).1;
            output.play(sounds::CONFIRM);
        } else {
            self.phase = Phase::Over;
            output.finish(self.outcome());
            output.play(sounds::FANFARE);
        }
    }
}
