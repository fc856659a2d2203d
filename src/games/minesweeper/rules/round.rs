//! One round, from the first reveal to its end, in each mode.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::certainty::could_be_a_mine;
use super::dealer::{self, Search};
use super::grid::{Cell, Cells};
use super::mode::{MOVE_LIMIT, Mode, REST, Rules};
use crate::cartridge::{Date, Dice, Seat, Ticks};
use crate::flow::{self, Turn, daily};

/// How long the dealer may look for a dense board that needs no guess.
const SEARCH_LIMIT: Ticks = Ticks::from_seconds(2);
/// A wide opening hands the second hunter most of the mines, so a hunt takes the narrowest of
/// this many deals.
const HUNT_DEALS: usize = 24;
/// The numbers that are open when a rush begins, so that there is something to reason from.
const RUSH_CLUES: usize = 24;
/// The time that earns a star: this much for each click that the board needs, and this much more.
const PAR_PER_CLICK: Ticks = Ticks(120);
const PAR_MARGIN: Ticks = Ticks::from_seconds(10);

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
    /// A mine went off, and there is another life.
    Survived(Cell),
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
    #[serde(default)]
    lives_lost: u8,
    /// The day whose board it is.
    #[serde(default)]
    pub day: Option<Date>,
    /// Whether anyone has planted a flag.
    #[serde(default)]
    pub flagged: bool,
    /// Whether, in a lesson, a cell was opened that might have been a mine.
    #[serde(default)]
    pub guessed: bool,
    /// How many mines each hunter has found since their last miss.
    #[serde(default)]
    pub runs: [u8; Seat::COUNT],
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
            lives_lost: 0,
            day: None,
            flagged: false,
            guessed: false,
            runs: [0; Seat::COUNT],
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
        if let Some(lesson) = rules.lesson() {
            round.board = lesson.board.clone();
            round.phase = Phase::Playing;
        }
        round
    }

    /// Makes it the board of `date`, unless it has begun.
    pub fn follow_the_calendar(&mut self, date: Date) {
        if self.phase == Phase::Ready && self.day != Some(date) {
            self.day = Some(date);
            self.assisted = false;
        }
    }

    /// Makes it another try at the day's board of `earlier`. Having seen that is a help.
    pub fn retry(&mut self, earlier: &Self) {
        self.day = earlier.day;
        self.assisted =
            earlier.day.is_some() && (earlier.assisted || earlier.phase != Phase::Ready);
    }

    pub fn lives(&self, rules: &Rules) -> u8 {
        rules.lives.saturating_sub(self.lives_lost)
    }

    /// The most whole seconds that earn the star for speed.
    pub fn par(&self) -> u32 {
        Ticks(PAR_MARGIN.0 + PAR_PER_CLICK.0 * self.board.three_bv().0 as u32).seconds()
    }

    /// For a cleared board: one, one more without help, and one more for speed or, in a lesson,
    /// for needing no luck.
    pub fn stars(&self, rules: &Rules) -> Option<u8> {
        (self.phase == Phase::Won && !rules.is_hunt()).then(|| {
            let is_neat = match rules.mode {
                Mode::Lesson(_) => !self.guessed,
                _ => self.clock.seconds() <= self.par(),
            };
            1 + u8::from(!self.assisted) + u8::from(is_neat)
        })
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
            Some(self.dig(rules, (seat, handicap), cell, reach))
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
            self.flagged = true;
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
        let is_the_lesson = rules.lesson().is_none_or(|lesson| lesson.can_lead_to(board));
        board.is_possible(field)
            && fits_the_phase
            && is_the_lesson
            && self.turn.is_among(rules.players)
    }

    fn deal(&mut self, rules: &Rules, start: Cell, dice: &mut Dice) -> Option<Event> {
        let field = rules.field;
        if rules.mode == Mode::Daily {
            // Wherever the first move is made, everyone gets the same opening.
            let mut dice = daily::dice(self.day.unwrap_or_default());
            let mines = dealer::deal_until_solvable(field, field.middle(), &mut dice);
            self.board = Board::new(field);
            return Some(self.begin(rules, mines, field.middle()));
        }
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
            self.dig(rules, (Seat::ONE, 0), start, Cells::only(start))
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

    fn dig(
        &mut self,
        rules: &Rules,
        (seat, handicap): (Seat, u8),
        cell: Cell,
        reach: Cells,
    ) -> Event {
        if rules.lesson().is_some() {
            let sight = self.board.sight();
            self.guessed |= reach.iter().any(|cell| could_be_a_mine(&sight, cell));
        }
        let struck = reach & self.board.mines;
        self.board.uncover(reach);
        let event = match struck.iter().next() {
            None => Event::Opened(cell),
            Some(mine) if self.spend_a_spare(seat, handicap) => {
                self.board.plant(seat, struck);
                Event::Spared(mine)
            }
            Some(mine) if self.lives(rules) > 1 => {
                self.lives_lost += 1;
                self.assisted = true;
                self.board.plant(seat, struck);
                Event::Survived(mine)
            }
            Some(blast) => {
                self.lives_lost = rules.lives;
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
        let is_mine = self.board.mines.contains(cell);
        let run = &mut self.runs[seat.index()];
        *run = if is_mine { run.saturating_add(1) } else { 0 };
        if is_mine {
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
