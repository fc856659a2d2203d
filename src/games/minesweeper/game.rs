//! The game in progress: turns pads, the mouse and bots into moves.

use serde::{Deserialize, Serialize};

use super::bot::{Action, Bot, Situation, Task};
use super::desktop::{Desktop, Response};
use super::medals;
use super::motion::{self, Motion};
use super::popup::Popup;
use super::rules::{Cell, Cells, Conclusion, Event, Mode, Phase, Proof, Round, next_steps};
use super::setup::Setup;
use crate::cartridge::{
    Button, Click, Dice, Fault, Input, Outcome, Output, Pad, Pilot, Rect, Seat, Ticks, TimeOfDay,
    state,
};
use crate::flow::{self, Edge, Rematch};
use crate::ui::sounds;

pub const REMATCH: Rematch =
    Rematch::STANDARD.delay(Ticks(40)).demo_pause(Some(Ticks::from_seconds(4)));

/// One player's place on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerState {
    pub cursor: Cell,
    /// Whether the button that opens is down.
    pub pressing: bool,
    bot: Bot,
}

/// The answer to a call for help, or the reason why a move did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Advice {
    OpenAnywhere,
    Step(Proof),
    NothingCertain,
    RemoveTheFlag,
    MatchTheFlags,
    HuntHasNoFlags,
}

/// All that is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    dice: Dice,
    pub round: Round,
    #[serde(rename = "hands")]
    pub players: Vec<PlayerState>,
    /// Whose cursor moved last.
    pub active: Seat,
    pub advice: Option<Advice>,
    pub desktop: Desktop,
    pub motion: Motion,
    pub time: TimeOfDay,
}

impl Game {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        Self::at_round(setup, 1, Dice::new(seed), TimeOfDay::default())
    }

    pub fn at_round(setup: &Setup, number: u32, mut dice: Dice, time: TimeOfDay) -> Self {
        let player = |seat| PlayerState {
            cursor: setup.rules.start(seat),
            pressing: false,
            bot: Bot::default(),
        };
        Self {
            round: Round::new(&setup.rules, number, &mut dice),
            dice,
            players: setup.rules.seats().map(player).collect(),
            active: Seat::ONE,
            advice: None,
            desktop: Desktop::default(),
            motion: Motion::default(),
            time,
        }
    }

    /// A `game` from a save, if it is one that `setup` could have led to.
    pub fn restored(setup: &Setup, mut game: Self) -> Result<Self, Fault> {
        let field = setup.rules.field;
        let players = setup.rules.players;
        state::require(game.round.is_possible(&setup.rules), "board")?;
        state::require(game.players.len() == players && game.active.index() < players, "players")?;
        state::require(game.players.iter().all(|player| field.contains(player.cursor)), "cursor")?;
        state::require(game.desktop.is_possible(setup), "menu")?;
        let marked =
            game.proof().into_iter().flat_map(|it| it.numbers().into_iter().chain([it.cell]));
        state::require(marked.into_iter().all(|cell| field.contains(cell)), "hint")?;
        // The look may have changed since, to one without a desktop.
        game.desktop.icon = game.desktop.icon.filter(|_| setup.has_desktop());
        Ok(game)
    }

    pub fn proof(&self) -> Option<Proof> {
        if let Some(Advice::Step(proof)) = self.advice { Some(proof) } else { None }
    }

    /// The player whose cursor matters most now.
    pub fn in_focus(&self, setup: &Setup) -> Seat {
        if setup.rules.takes_turns() { self.round.turn.seat() } else { self.active }
    }

    pub fn tick(&mut self, setup: &Setup, input: &Input, output: &mut Output) {
        let was_over = self.round.is_over();
        self.time = input.time;
        if setup.rules.mode == Mode::Daily {
            self.round.follow_the_calendar(input.date);
        }
        for player in &mut self.players {
            player.pressing = false;
        }
        self.motion.tick(was_over);
        self.settle(self.in_focus(setup), setup, input, output, |round, dice| {
            round.tick(&setup.rules, dice)
        });
        match self.desktop.tick(setup, input, output) {
            Response::Taken => {}
            Response::NewGame => self.restart(setup),
            Response::Passed if self.is_asked_to_restart(setup, input) => {
                output.play(sounds::CONFIRM);
                self.restart(setup);
            }
            Response::Passed if setup.rules.takes_turns() => {
                self.play(self.round.turn.seat(), setup, input, output);
            }
            Response::Passed => {
                let mut seats: Vec<_> = setup.rules.seats().collect();
                // Chance decides between hunters who dig up one mine on the same tick.
                if setup.rules.is_hunt() {
                    self.dice.shuffle(&mut seats);
                }
                for seat in seats {
                    self.play(seat, setup, input, output);
                }
            }
        }
        if self.round.is_over() && !was_over {
            self.finish(setup, input, output);
        }
    }

    fn restart(&mut self, setup: &Setup) {
        let number = self.round.number.saturating_add(1);
        let mut next = Self::at_round(setup, number, self.dice.clone(), self.time);
        next.round.retry(&self.round);
        *self = next;
    }

    fn is_asked_to_restart(&self, setup: &Setup, input: &Input) -> bool {
        let clicked = |rect: Rect| input.pointer.left_click().is_some_and(|at| rect.contains(at));
        let waited = self.motion.ending;
        let on_the_board = self.round.phase == Phase::Won && clicked(setup.layout.restart_area());
        let goes_on = REMATCH.starts(waited, setup.rules.players, input)
            || (on_the_board && REMATCH.is_offered(waited));
        setup.has_menu() && (clicked(setup.layout.face()) || (self.round.is_over() && goes_on))
    }

    fn play(&mut self, seat: Seat, setup: &Setup, input: &Input, output: &mut Output) {
        if !self.round.may_move(&setup.rules, seat) {
            return;
        }
        let action = match input.player(seat).pilot {
            Pilot::Human => self.read_person(seat, setup, input, output),
            _ => self.ask_the_bot(seat, setup, input),
        };
        let cell = self.players[seat.index()].cursor;
        let rules = &setup.rules;
        let objection = action.and_then(|action| self.objection(action, cell, setup));
        self.settle(seat, setup, input, output, |round, dice| match action? {
            Action::Open => round.open(rules, (seat, input.player(seat).handicap), cell, dice),
            Action::Flag => Some(round.flag(rules, seat, cell)),
        });
        self.advice = self.advice.or(objection);
    }

    /// Why `action` will do nothing on `cell`, where a newcomer might not see it.
    fn objection(&self, action: Action, cell: Cell, setup: &Setup) -> Option<Advice> {
        let board = &self.round.board;
        let is_stuck = board.open.contains(cell)
            && board.reach(cell).is_empty()
            && !(Cells::around(cell) & board.untouched()).is_empty();
        match (action, setup.rules.is_hunt()) {
            (Action::Flag, true) => Some(Advice::HuntHasNoFlags),
            (Action::Open, false) if board.flags().contains(cell) => Some(Advice::RemoveTheFlag),
            (Action::Open, false) if is_stuck => Some(Advice::MatchTheFlags),
            _ => None,
        }
    }

    fn read_person(
        &mut self,
        seat: Seat,
        setup: &Setup,
        input: &Input,
        output: &mut Output,
    ) -> Option<Action> {
        let takes_turns = setup.rules.takes_turns();
        let pad = if takes_turns { input.turn_pad(seat) } else { input.pad(seat) };
        let has_mouse = takes_turns || first_human(setup, input) == Some(seat);
        let mouse = if has_mouse { input.pointer } else { Default::default() };
        let pointed = mouse.pointing().and_then(|at| setup.layout.grid.cell_at(at));
        let before = self.players[seat.index()].cursor;
        let mut cursor = pointed.unwrap_or_else(|| self.steered(before, pad, setup));
        if pad.pressed(Button::X) && !setup.rules.is_hunt() {
            output.play(motion::HINT);
            cursor = self.advise(cursor);
        } else if cursor != before && pointed.is_none() {
            output.play(motion::STEP);
        }
        if cursor != before || !pad.pressed.is_empty() {
            self.active = seat;
        }
        let player = &mut self.players[seat.index()];
        let mouse_is_down = matches!(mouse.held, Some(Click::Left | Click::Middle));
        player.cursor = cursor;
        player.pressing = pad.holds(Button::A) || mouse_is_down;
        match pointed.and(mouse.clicked) {
            Some(Click::Left) => Some(Action::Open),
            Some(Click::Middle) => self.round.board.open.contains(cursor).then_some(Action::Open),
            Some(Click::Shift | Click::Right) => Some(Action::Flag),
            None if pad.pressed(Button::A) => Some(Action::Open),
            None => pad.pressed(Button::B).then_some(Action::Flag),
        }
    }

    /// Where `pad` takes a cursor: a step, or along the edge of the open area in reading order.
    fn steered(&self, cursor: Cell, pad: &Pad, setup: &Setup) -> Cell {
        let board = &self.round.board;
        if !pad.pressed(Button::R) && !pad.pressed(Button::L) {
            return setup.layout.grid.step(cursor, pad.step(), Edge::Stop);
        }
        let edge = Some(board.edge()).filter(|edge| !edge.is_empty() || board.open.is_empty());
        let stops = edge.unwrap_or_else(|| board.untouched()) - Cells::only(cursor);
        let ahead = |cell: &Cell| {
            let apart = *cell - cursor;
            (apart.y * board.field.width + apart.x).rem_euclid(board.field.area())
        };
        let stop = match pad.pressed(Button::R) {
            true => stops.iter().min_by_key(ahead),
            false => stops.iter().max_by_key(ahead),
        };
        stop.unwrap_or(cursor)
    }

    /// Gives a hint, and returns the cell for the cursor to go to.
    fn advise(&mut self, cursor: Cell) -> Cell {
        if self.round.phase == Phase::Ready {
            self.advice = Some(Advice::OpenAnywhere);
            return cursor;
        }
        let proof = next_steps(&self.round.board.sight(), cursor).first().copied();
        self.advice = Some(proof.map_or(Advice::NothingCertain, Advice::Step));
        self.round.assisted = true;
        proof.map_or(cursor, |proof| proof.cell)
    }

    fn ask_the_bot(&mut self, seat: Seat, setup: &Setup, input: &Input) -> Option<Action> {
        if self.round.rest(seat) > Ticks::ZERO || !self.players[seat.index()].bot.is_due() {
            return None;
        }
        let person = first_human(setup, input);
        let task = match person {
            _ if setup.rules.is_hunt() => Task::Hunt,
            Some(_) => Task::Assist,
            None => Task::Clear,
        };
        let is_busy = |other: &Seat| *other != seat && !input.is_person(*other);
        let others = setup.rules.seats().filter(is_busy);
        let situation = Situation {
            sight: self.round.board.sight(),
            task,
            skill: input.player(seat).skill().unwrap_or_default(),
            claimed: others.filter_map(|other| self.players[other.index()].bot.target()).collect(),
        };
        let PlayerState { cursor, bot, .. } = &mut self.players[seat.index()];
        let action = bot.play(&situation, cursor, &mut self.dice);
        self.round.assisted |= action.is_some();
        action
    }

    /// Makes a change to the round for `seat`, and answers whatever comes of it.
    fn settle(
        &mut self,
        seat: Seat,
        setup: &Setup,
        input: &Input,
        output: &mut Output,
        change: impl FnOnce(&mut Round, &mut Dice) -> Option<Event>,
    ) {
        let before = self.round.board.open;
        let Some(event) = change(&mut self.round, &mut self.dice) else { return };
        let board = &self.round.board;
        let player = (seat, input.player(seat).hue);
        self.motion.answer((event, board.open - before), player, &setup.layout, output);
        if let Event::Found(_) = event {
            medals::for_a_find(&self.round, seat, output);
        }
        if event == Event::NoBoard {
            self.desktop.show(Popup::NoBoard);
        }
        let is_pending = |proof: Proof| match proof.conclusion {
            Conclusion::Safe => !board.open.contains(proof.cell),
            Conclusion::Mine => !board.flags().contains(proof.cell),
        };
        if self.round.is_over() || !self.proof().is_some_and(is_pending) {
            self.advice = None;
        }
    }

    fn finish(&self, setup: &Setup, input: &Input, output: &mut Output) {
        let Round { number, clock, assisted, day, .. } = self.round;
        let rules = &setup.rules;
        if rules.is_hunt() {
            return flow::finish(Outcome::ranked(number, &self.round.scores(rules)), input, output);
        }
        let is_won = self.round.phase == Phase::Won;
        let mut outcome = Outcome::shared(number, rules.players, is_won);
        outcome.day = day;
        if !is_won {
            return output.finish(outcome);
        }
        if rules.lesson().is_none() {
            outcome = outcome.timed(&setup.category_id(), clock, assisted);
        }
        medals::for_a_clearing(&self.round, rules, input, output);
        flow::finish(outcome, input, output);
    }
}

fn first_human(setup: &Setup, input: &Input) -> Option<Seat> {
    setup.rules.seats().find(|&seat| input.is_person(seat))
}
