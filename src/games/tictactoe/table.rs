//! One game being played: the cursor, the computer's thinking, and the answer to each move.

use serde::{Deserialize, Serialize};

use super::bot::Search;
use super::layout::Layout;
use super::rules::{Cell, Game, Mode, Side, Spot};
use crate::cartridge::{
    Button, Dice, Fault, Hue, Input, Output, Pad, Point, Rumble, Seat, Skill, Ticks, state,
};
use crate::ui::{Effects, sounds};

/// The computer waits this long even when it knows, so that people can follow.
pub const SHORTEST_THOUGHT: Ticks = Ticks(40);
/// Then it plays the best move that it has found.
pub const LONGEST_THOUGHT: Ticks = Ticks(65);
/// How long the cursor shakes after a refused move.
pub const REFUSAL: Ticks = Ticks(14);
/// How long the reason for a refusal stays on the screen.
pub const EXPLANATION: Ticks = Ticks::from_seconds(2);

/// A is green and B is red, whoever plays them.
pub const fn hue(side: Side) -> Hue {
    [Hue::Green, Hue::Red][side.index()]
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    TakenCell,
    /// The fading piece holds its cell until the move is made.
    FadingCell,
    WrongBoard,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub game: Game,
    pub cursor: Spot,
    /// In Ultimate, the board that a first digit has picked out of several.
    pub picked: Option<Cell>,
    pub since_move: Ticks,
    pub refusal: Ticks,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<(Mistake, Ticks)>,
    pub effects: Effects,
    thought: Option<(Search, Ticks)>,
}

impl Table {
    pub fn new(mode: Mode) -> Self {
        Self {
            game: Game::new(mode),
            cursor: Spot::single(Cell::CENTER),
            picked: None,
            since_move: Ticks::ZERO,
            refusal: Ticks::ZERO,
            mistake: None,
            effects: Effects::default(),
            thought: None,
        }
    }

    /// Refuses a restored table that is not one of `mode`.
    pub fn check(&self, mode: Mode) -> Result<(), Fault> {
        let position = self.game.position();
        state::require(position.mode() == mode, "variant")?;
        state::require(self.thought.iter().all(|(search, _)| search.suits(position)), "search")
    }

    pub const fn mode(&self) -> Mode {
        self.game.position().mode()
    }

    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    pub fn is_over(&self) -> bool {
        self.game.ending().is_some()
    }

    pub fn animate(&mut self) {
        self.since_move.count_up();
        self.refusal.count_down();
        self.mistake.take_if(|(_, left)| left.count_down());
        self.effects.tick();
    }

    /// Lets the computer think for a tick, and gives its move once it is ready.
    pub fn computer_move(&mut self, skill: Skill, dice: &mut Dice) -> Option<Spot> {
        let position = self.game.position();
        let start = || (Search::new(position, skill, dice), Ticks::ZERO);
        let (search, spent) = self.thought.get_or_insert_with(start);
        search.think(position);
        spent.count_up();
        let due = if search.is_finished() { SHORTEST_THOUGHT } else { LONGEST_THOUGHT };
        search.choice().filter(|_| *spent >= due)
    }

    /// Follows a pad, and gives the move that it asks for. The cursor keeps to the board that must
    /// be played.
    pub fn pad_move(&mut self, pad: &Pad, layout: Layout, output: &mut Output) -> Option<Spot> {
        if pad.step() != Point::default() {
            self.cursor = layout.step(self.cursor, pad.step());
            self.cursor.board = self.only_board().unwrap_or(self.cursor.board);
            self.picked = None;
            output.play(sounds::MOVE);
        }
        pad.pressed(Button::A).then_some(self.cursor)
    }

    /// Follows the mouse, and gives the move that it asks for.
    pub fn mouse_move(&mut self, input: &Input, layout: Layout) -> Option<Spot> {
        self.cursor = layout.spot_at(self.mode(), input.pointer.pointing()?)?;
        input.pointer.left_click().map(|_| self.cursor)
    }

    /// The move that a typed digit asks for. With a choice of boards it takes two digits.
    pub fn typed_move(&mut self, input: &Input, output: &mut Output) -> Option<Spot> {
        let cell = Cell::try_from(input.typed?.to_digit(10)? as u8).ok()?;
        if let Some(board) = self.picked.take().or(self.only_board()) {
            return Some(Spot { board, cell });
        }
        if self.game.position().playable_boards().has(cell) {
            self.picked = Some(cell);
            self.cursor.board = cell;
            output.play(sounds::MOVE);
        } else {
            self.explain(Mistake::WrongBoard, output);
        }
        None
    }

    /// Makes the move of the player in `seat`, if the rules allow it.
    pub fn play(&mut self, spot: Spot, seat: Seat, layout: Layout, output: &mut Output) {
        let side = self.turn();
        let mode = self.mode();
        self.cursor = spot;
        if self.game.play(spot).is_err() {
            return self.explain(self.mistake_of(spot), output);
        }
        self.mistake = None;
        self.since_move = Ticks::ZERO;
        self.picked = None;
        self.thought = None;
        self.cursor.board = self.only_board().unwrap_or(spot.board);
        output.play(sounds::THUD.pitched([3, 0][side.index()]));
        let place = layout.spot(mode, spot);
        self.effects.burst(place.center(), hue(side), (place.w / 2) as u8);
        if self.game.position().board(spot.board).winner().is_some() {
            self.effects.shake(8);
            output.play(sounds::SCORE);
            output.rumble(seat, Rumble::Hit);
        } else {
            output.rumble(seat, Rumble::Tap);
        }
    }

    pub fn refuse(&mut self, output: &mut Output) {
        self.refusal = REFUSAL;
        output.play(sounds::REFUSE);
    }

    fn explain(&mut self, mistake: Mistake, output: &mut Output) {
        self.mistake = Some((mistake, EXPLANATION));
        self.refuse(output);
    }

    fn mistake_of(&self, refused: Spot) -> Mistake {
        let position = self.game.position();
        if !position.playable_boards().has(refused.board) {
            Mistake::WrongBoard
        } else if position.fading() == Some(refused.cell) {
            Mistake::FadingCell
        } else {
            Mistake::TakenCell
        }
    }

    /// The board that the next piece must go on, unless there is a choice.
    pub fn only_board(&self) -> Option<Cell> {
        let mut boards = self.game.position().playable_boards().iter();
        boards.next().filter(|_| boards.next().is_none())
    }
}
