//! One game of four in a row being played: the cursor, the computer's thinking, and the answer
//! to each move.

use serde::{Deserialize, Serialize};

use super::super::board::Board;
use super::super::medals;
use super::super::rules::{Ending, Side};
use super::super::table::{EXPLANATION, REFUSAL, SHORTEST_THOUGHT, hue};
use super::bot::{LONGEST_THOUGHT, Search};
use super::rules::{COLUMNS, Column, Game, ROWS, WAYS};
use super::view::{self, RackView, SPILL};
use crate::cartridge::Wave::{Noise, Triangle};
use crate::cartridge::{
    Button, Context, Control, Dice, Fault, Frame, Hint, Input, Output, Rumble, Seat, Skill, Sound,
    Ticks, Tune, Voice, state,
};
use crate::language::{Message, msg};
use crate::ui::{Effects, sounds, tunes, wave};

/// The computer's piece moves a column towards its choice this often.
const HAND_PACE: u32 = 8;
/// A piece is let go, and all of them rattle out.
const RELEASE: Sound = Sound::new(&[Voice::sweep(Triangle, 900, 380, 130).volume(45)]);
const RATTLE: Sound = Sound::new(&[Voice::melody(Noise, 35, "C7 . A6 C7 . F6 A6 . D6").volume(40)]);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rack {
    game: Game,
    /// Where the piece of each side waits.
    hands: [Column; 2],
    since_move: Ticks,
    refusal: Ticks,
    /// For how much longer it says that a column is full.
    explanation: Ticks,
    effects: Effects,
    thought: Option<(Search, Ticks)>,
    /// The game before, while its pieces fall out.
    spilled: Option<Game>,
}

impl Rack {
    pub fn new() -> Self {
        Self {
            game: Game::default(),
            hands: [Column::MIDDLE; 2],
            since_move: Ticks::ZERO,
            refusal: Ticks::ZERO,
            explanation: Ticks::ZERO,
            effects: Effects::default(),
            thought: None,
            spilled: None,
        }
    }

    /// Lets the computer think for a tick, and gives its move once it is ready.
    fn computer_move(&mut self, skill: Skill, dice: &mut Dice) -> Option<Column> {
        let position = self.game.position();
        let start = || (Search::new(position, skill, dice), Ticks::ZERO);
        let (search, spent) = self.thought.get_or_insert_with(start);
        search.think(position);
        spent.count_up();
        let choice = search.choice()?;
        let hand = &mut self.hands[position.turn().index()];
        if spent.0.is_multiple_of(HAND_PACE) {
            *hand = Column::at(hand.x() + (choice.x() - hand.x()).signum());
        }
        let is_ready = search.is_finished() && *spent >= SHORTEST_THOUGHT && *hand == choice;
        (is_ready || *spent >= LONGEST_THOUGHT).then_some(choice)
    }

    /// Follows the digits, the mouse and the pad of `seat`, and gives the move that they ask for.
    fn own_move(&mut self, seat: Seat, input: &Input, output: &mut Output) -> Option<Column> {
        let hand = &mut self.hands[self.game.position().turn().index()];
        let pad = input.turn_pad(seat);
        if let Some(digit) = input.typed.and_then(|typed| typed.to_digit(10)) {
            return Column::try_from(digit as u8).ok();
        }
        if let Some(pointed) = input.pointer.pointing().and_then(view::column_at) {
            *hand = pointed;
            return input.pointer.left_click().map(|_| pointed);
        }
        if pad.step().x != 0 {
            *hand = Column::at(hand.x() + pad.step().x);
            output.play(sounds::MOVE);
        }
        pad.pressed(Button::A).then_some(*hand)
    }

    /// Answers the last piece as it lands.
    fn land(&mut self, column: Column, row: u8, output: &mut Output) {
        output.play(sounds::THUD.pitched(2 * row as i8));
        let side = self.on_turn().other();
        self.effects.burst(view::center(column, row) + (0, 9), hue(side), 10);
        if self.ending() == Some(Ending::Won(side)) {
            self.effects.shake(10);
            self.effects.burst(view::center(column, row), hue(side), 44);
        }
    }
}

impl Board for Rack {
    const TUNE: Tune = tunes::FOUR;

    fn cleared(&self) -> Self {
        Self { spilled: Some(self.game.clone()), ..Self::new() }
    }

    fn suits(&self, _: &Self) -> Result<(), Fault> {
        let position = self.game.position();
        state::require(self.thought.iter().all(|(search, _)| search.suits(position)), "search")
    }

    fn moves_made(&self) -> usize {
        self.game.moves_made()
    }

    fn on_turn(&self) -> Side {
        self.game.position().turn()
    }

    fn ending(&self) -> Option<Ending> {
        self.game.position().ending()
    }

    fn since_move(&self) -> Ticks {
        self.since_move
    }

    fn tick(&mut self, output: &mut Output) {
        if self.spilled.is_some() && self.since_move == Ticks::ZERO {
            output.play(RATTLE);
        }
        self.since_move.count_up();
        self.refusal.count_down();
        self.explanation.count_down();
        self.effects.tick();
        self.spilled.take_if(|_| self.since_move >= SPILL);
        if let Some(column) = self.game.last_move() {
            let row = self.game.position().height(column) - 1;
            if self.since_move == view::fall_time(row) {
                self.land(column, row, output);
            }
        }
    }

    fn take_turn(&mut self, seat: Seat, input: &Input, dice: &mut Dice, output: &mut Output) {
        let chosen = match input.player(seat).skill() {
            Some(skill) => self.computer_move(skill, dice),
            None => self.own_move(seat, input, output),
        };
        let Some(column) = chosen else { return };
        self.hands[self.on_turn().index()] = column;
        if !self.game.drop_piece(column) {
            self.explanation = EXPLANATION;
            return self.refuse_late_move(output);
        }
        self.since_move = Ticks::ZERO;
        self.explanation = Ticks::ZERO;
        self.thought = None;
        self.spilled = None;
        output.play(RELEASE);
        output.rumble(seat, if self.ending().is_some() { Rumble::Hit } else { Rumble::Tap });
    }

    fn refuse_late_move(&mut self, output: &mut Output) {
        self.refusal = REFUSAL;
        output.play(sounds::REFUSE);
    }

    fn medal(&self) -> Option<&'static str> {
        let [_, _, diagonals @ ..] = WAYS;
        diagonals.iter().any(|&way| self.game.position().line(way) != 0).then_some(medals::SLANT)
    }

    fn hints(&self) -> [Hint; 3] {
        [
            Hint::new(Control::LeftRight, msg!("tictactoe-hint-move")),
            Hint::new(Button::A, msg!("tictactoe-hint-drop")),
            Hint::new(Control::Digits(1, COLUMNS), msg!("tictactoe-hint-column")),
        ]
    }

    fn status(&self) -> serde_json::Value {
        let position = self.game.position();
        let places = || (0..ROWS).rev().flat_map(|row| Column::all().map(move |it| it.place(row)));
        let letters = places().map(|place| position.piece(place).map_or('.', Side::letter));
        let line = (1..).zip(places()).filter(|(_, place)| place & position.lines() != 0);
        serde_json::json!({
            "mode": "four",
            "board": String::from_iter(letters),
            "line": Vec::<u8>::from_iter(line.map(|(number, _)| number)),
            "cursor": self.hands[self.on_turn().index()],
            "fading": null,
            "boards": null,
            "playable": null,
        })
    }

    fn draw(&self, frame: &mut Frame, context: &Context, person: Option<u8>) {
        let rack = RackView {
            position: self.game.position(),
            last_move: self.game.last_move(),
            since_move: self.since_move,
            spilled: self.spilled.as_ref().map(Game::position),
            hand: (self.hands[self.on_turn().index()], wave(self.refusal, 7, 2)),
            person,
        };
        frame.shifted(self.effects.tremor(context), |frame| rack.draw(frame));
        self.effects.draw(frame);
    }

    fn complaint(&self) -> Option<Message> {
        (self.explanation > Ticks::ZERO).then(|| msg!("tictactoe-column-full"))
    }

    fn caption(&self) -> Message {
        match self.ending() {
            None => msg!("tictactoe-advice-four"),
            Some(Ending::Won(_)) => msg!("tictactoe-won-four"),
            Some(Ending::Drawn) => msg!("tictactoe-full"),
        }
    }
}
