//! The rule book: one round, from the first reveal to its end, in each mode.

mod board;
mod dealer;
mod grid;
mod proof;
#[cfg(test)]
mod second_solver;
mod solver;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::board::{Board, Sight};
use self::dealer::Search;
pub use self::grid::{Cell, Cells, Field, distance};
pub use self::proof::{Conclusion, Proof, Reason, Reasoner, next_steps};
use crate::cartridge::{Dice, Seat, Ticks};
use crate::flow::{self, Turn};

/// How long the dealer may look for a dense board that needs no guess.
const SEARCH_LIMIT: Ticks = Ticks::from_seconds(2);
/// A wide opening hands the second hunter most of the mines, so a hunt takes the narrowest of
/// this many deals.
const HUNT_DEALS: usize = 24;
/// In a party hunt, how long a player may take over one move, and how long the hunt may last.
pub const MOVE_LIMIT: Ticks = Ticks::from_seconds(8);
pub const PARTY_LIMIT: Ticks = Ticks::from_seconds(150);
/// How long a rush may last, and how long a hunter must rest in it after a miss.
pub const RUSH_LIMIT: Ticks = Ticks::from_seconds(55);
pub const REST: Ticks = Ticks(150);
/// The numbers that are open when a rush begins, so that there is something to reason from.
const RUSH_CLUES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Solo,
    Together,
    Hunt,
    /// A hunt against the clock. It has no safe opening, which would be a gift to whoever is second.
    Party,
    /// A hunt against the clock in which all dig at once.
    Rush,
}

/// What holds for every round of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub field: Field,
    pub mode: Mode,
    pub players: usize,
    pub no_guess: bool,
}

impl Rules {
    pub fn is_hunt(&self) -> bool {
        matches!(self.mode, Mode::Hunt | Mode::Party | Mode::Rush)
    }

    pub fn takes_turns(&self) -> bool {
        matches!(self.mode, Mode::Hunt | Mode::Party)
    }

    /// How long a round may last. Only those of a cup have a limit.
    pub fn time_limit(&self) -> Option<Ticks> {
        match self.mode {
            Mode::Party => Some(PARTY_LIMIT),
            Mode::Rush => Some(RUSH_LIMIT),
            _ => None,
        }
    }

    /// Where the cursor of `seat` begins: in the middle, but in a rush each in a quarter.
    pub fn start(&self, seat: Seat) -> Cell {
        let middle = self.field.middle();
        let (x, y) = [(-1, -1), (1, 1), (1, -1), (-1, 1)][seat.index()];
        if self.mode == Mode::Rush { middle + (x * middle.x / 2, y * middle.y / 2) } else { middle }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::first(self.players)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Ready,
    Dealing { search: Box<Search>, spent: Ticks },
    Playing,
    Won,
    Lost { blast: Cell },
}

/// What came of a move, or of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Refused,
    Opened(Cell),
    Flagged(Cell),
    Unflagged,
    /// A hunter found a mine.
    Found(Cell),
    /// A handicap made up for a mistake.
    Spared(Cell),
    Blast(Cell),
    /// A hunter took too long.
    TimedOut,
    /// The search for a board that needs no guess was given up.
    NoBoard,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Counting from 1.
    pub number: u32,
    pub board: Board,
    pub phase: Phase,
    pub clock: Ticks,
    /// Whether a hint, a handicap or the computer has helped.
    pub assisted: bool,
    /// Who moves next in a hunt, and for how long they have been thinking.
    pub turn: Turn,
    pub thinking: Ticks,
    /// How many mistakes each seat's handicap has made up for.
    spared: [u8; Seat::COUNT],
    /// How long each seat must still rest in a rush.
    #[serde(default)]
    rests: [Ticks; Seat::COUNT],
}

impl Round {
    pub fn new(rules: &Rules, number: u32, dice: &mut Dice) -> Self {
        let mut round = Self {
            number,
            board: Board::new(rules.field),
            phase: Phase::Ready,
            clock: Ticks::ZERO,
            assisted: false,
            turn: Turn::opening(number, rules.players),
            thinking: Ticks::ZERO,
            spared: [0; Seat::COUNT],
            rests: Default::default(),
        };
        if rules.time_limit().is_some() {
            round.board.mines = dealer::scatter(rules.field, Cells::NONE, dice);
            round.phase = Phase::Playing;
        }
        if rules.mode == Mode::Rush {
            let board = &mut round.board;
            let numbers = (board.mines.spread() - board.mines) & rules.field.cells();
            board.open = (0..RUSH_CLUES).filter_map(|_| numbers.pick(dice)).collect();
        }
        round
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost { .. })
    }

    pub fn may_move(&self, rules: &Rules, seat: Seat) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Playing)
            && (!rules.takes_turns() || seat == self.turn.seat())
    }

    /// How long it is until `seat` may dig again.
    pub fn rest(&self, seat: Seat) -> Ticks {
        self.rests[seat.index()].min(REST)
    }

    /// How many more mistakes a player with that handicap gets away with.
    pub fn spares(&self, seat: Seat, handicap: u8) -> u8 {
        handicap.saturating_sub(self.spared[seat.index()])
    }

    /// How many flags each player has planted, which in a hunt is their score.
    pub fn scores(&self, rules: &Rules) -> Vec<i32> {
        rules.seats().map(|seat| self.board.flags_of(seat).len()).collect()
    }

    pub fn tick(&mut self, rules: &Rules, dice: &mut Dice) -> Option<Event> {
        match self.phase {
            Phase::Dealing { .. } => self.search(rules, dice),
            Phase::Playing => self.run_the_clock(rules),
            Phase::Ready | Phase::Won | Phase::Lost { .. } => None,
        }
    }

    /// Opens a covered cell, or chords on a number.
    pub fn open(
        &mut self,
        rules: &Rules,
        (seat, handicap): (Seat, u8),
        cell: Cell,
        dice: &mut Dice,
    ) -> Option<Event> {
        let reach = self.board.reach(cell);
        let is_resting = self.rest(seat) > Ticks::ZERO;
        if reach.is_empty() || is_resting || (rules.is_hunt() && !reach.contains(cell)) {
            Some(Event::Refused)
        } else if self.phase == Phase::Ready {
            self.deal(rules, cell, dice)
        } else if rules.is_hunt() {
            Some(self.hunt(rules, (seat, handicap), cell))
        } else {
            Some(self.dig(seat, handicap, cell, reach))
        }
    }

    /// Plants a flag or takes one away. In a hunt flags are only ever earned.
    pub fn flag(&mut self, rules: &Rules, seat: Seat, cell: Cell) -> Event {
        if rules.is_hunt() || self.board.open.contains(cell) {
            Event::Refused
        } else if self.board.flags().contains(cell) {
            self.board.unflag(cell);
            Event::Unflagged
        } else {
            self.board.plant(seat, Cells::only(cell));
            Event::Flagged(cell)
        }
    }

    pub fn is_possible(&self, rules: &Rules) -> bool {
        let field = rules.field;
        let board = &self.board;
        let laid = board.mines.len() == field.mines;
        let fits_the_phase = match &self.phase {
            Phase::Ready => (board.mines | board.open).is_empty(),
            Phase::Dealing { search, .. } => board.open.is_empty() && search.is_possible(field),
            Phase::Playing | Phase::Won => laid,
            Phase::Lost { blast } => laid && board.mines.contains(*blast),
        };
        board.is_possible(field) && fits_the_phase && self.turn.is_among(rules.players)
    }

    fn deal(&mut self, rules: &Rules, start: Cell, dice: &mut Dice) -> Option<Event> {
        let field = rules.field;
        if rules.no_guess && !dealer::is_sparse(field) {
            let search = Box::new(Search::new(field, start, dice));
            self.phase = Phase::Dealing { search, spent: Ticks::ZERO };
            return self.search(rules, dice);
        }
        let deals =
            (0..if rules.is_hunt() { HUNT_DEALS } else { 1 }).map(|_| match rules.no_guess {
                true => dealer::deal_until_solvable(field, start, dice),
                false => dealer::scatter(field, Cells::around(start), dice),
            });
        let mines = deals.min_by_key(|&mines| Board::opening(field, mines, start).len())?;
        Some(self.begin(rules, mines, start))
    }

    fn search(&mut self, rules: &Rules, dice: &mut Dice) -> Option<Event> {
        let Phase::Dealing { search, spent } = &mut self.phase else { return None };
        spent.count_up();
        if let Some(mines) = search.advance(rules.field, dice) {
            let start = search.start;
            Some(self.begin(rules, mines, start))
        } else if *spent >= SEARCH_LIMIT {
            self.phase = Phase::Ready;
            Some(Event::NoBoard)
        } else {
            None
        }
    }

    fn begin(&mut self, rules: &Rules, mines: Cells, start: Cell) -> Event {
        self.board.mines = mines;
        self.phase = Phase::Playing;
        if rules.is_hunt() {
            self.hunt(rules, (self.turn.seat(), 0), start)
        } else {
            self.dig(Seat::ONE, 0, start, Cells::only(start))
        }
    }

    fn run_the_clock(&mut self, rules: &Rules) -> Option<Event> {
        self.clock.count_up();
        for rest in &mut self.rests {
            rest.count_down();
        }
        let limit = rules.time_limit()?;
        if rules.takes_turns() {
            self.thinking.count_up();
        }
        if self.clock >= limit {
            self.phase = Phase::Won;
        } else if self.thinking >= MOVE_LIMIT {
            self.turn.pass(rules.players);
            self.thinking = Ticks::ZERO;
            return Some(Event::TimedOut);
        }
        None
    }

    fn dig(&mut self, seat: Seat, handicap: u8, cell: Cell, reach: Cells) -> Event {
        let struck = reach & self.board.mines;
        self.board.uncover(reach);
        let event = match struck.iter().next() {
            None => Event::Opened(cell),
            Some(mine) if self.spend_a_spare(seat, handicap) => {
                self.board.plant(seat, struck);
                Event::Spared(mine)
            }
            Some(blast) => {
                self.phase = Phase::Lost { blast };
                return Event::Blast(blast);
            }
        };
        if self.board.is_cleared() {
            self.board.plant(seat, self.board.mines);
            self.phase = Phase::Won;
        }
        event
    }

    fn hunt(&mut self, rules: &Rules, (seat, handicap): (Seat, u8), cell: Cell) -> Event {
        self.thinking = Ticks::ZERO;
        if self.board.mines.contains(cell) {
            self.board.plant(seat, Cells::only(cell));
            if self.board.mines.is_within(self.board.flags()) {
                self.phase = Phase::Won;
            }
            return Event::Found(cell);
        }
        self.board.uncover(Cells::only(cell));
        if rules.mode == Mode::Rush {
            self.rests[seat.index()] = flow::eased(REST, handicap);
        } else if self.spend_a_spare(seat, handicap) {
            return Event::Spared(cell);
        } else {
            self.turn.pass(rules.players);
        }
        Event::Opened(cell)
    }

    fn spend_a_spare(&mut self, seat: Seat, handicap: u8) -> bool {
        let has_one = self.spares(seat, handicap) > 0;
        self.spared[seat.index()] += u8::from(has_one);
        self.assisted |= has_one;
        has_one
    }
}
