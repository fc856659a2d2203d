//! The cartridge for two: one table, and a tally over rematches.

use serde::{Deserialize, Serialize};

use super::layout::{Layout, REMATCH_BUTTON};
use super::rules::{Cell, Mode, Side};
use super::table::Table;
use super::view;
use crate::cartridge::{
    Button, Cartridge, Context, Control, Dice, Fault, Frame, Hint, Input, Outcome, Output, Seat,
    Status, Ticks, Tune, Wish, state,
};
use crate::flow::{self, Rematch, Tally};
use crate::language::msg;
use crate::ui::{sounds, tunes};

const PLAYERS: usize = Side::BOTH.len();

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Duel {
    table: Table,
    #[serde(flatten)]
    tally: Tally,
    age: Ticks,
    dice: Dice,
}

impl Duel {
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self {
            table: Table::new(mode),
            tally: Tally::new(PLAYERS),
            age: Ticks::ZERO,
            dice: Dice::new(seed),
        }
    }

    fn mode(&self) -> Mode {
        self.table.game.position().mode()
    }

    fn take_turn(&mut self, input: &Input, output: &mut Output) {
        let seat = self.table.turn().seat();
        let table = &mut self.table;
        let chosen = match input.player(seat).skill() {
            Some(skill) => table.computer_move(skill, &mut self.dice),
            None => table
                .typed_move(input, output)
                .or_else(|| table.mouse_move(input, Layout::DUEL))
                .or_else(|| table.pad_move(input.turn_pad(seat), Layout::DUEL, output)),
        };
        if let Some(spot) = chosen {
            let left_on = table.cursor.cell;
            table.play(spot, seat, Layout::DUEL, output);
            // A person expects to find the cursor where they left it.
            if input.player(seat).skill().is_some() {
                table.cursor.cell = left_on;
            }
        }
        if table.is_over() {
            self.finish(input, output);
        }
    }

    fn finish(&mut self, input: &Input, output: &mut Output) {
        let winner = self.table.game.winner();
        self.tally.record(winner.map(Side::seat));
        let has_won = Side::BOTH.map(|side| winner == Some(side));
        flow::finish(Outcome::ranked(self.tally.played(), &has_won), input, output);
    }

    fn await_rematch(&mut self, input: &Input, output: &mut Output) {
        let click = input.pointer.left_click();
        if Rematch::STANDARD.starts(self.table.since_move, PLAYERS, input)
            || click.is_some_and(|at| REMATCH_BUTTON.contains(at))
        {
            self.table = Table::new(self.mode());
            output.play(sounds::CONFIRM);
        } else if click.is_some() || matches!(input.typed, Some('1'..='9')) {
            self.table.refuse(output);
        }
    }
}

impl Cartridge for Duel {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.age.count_up();
        self.table.animate();
        if input.typed == Some('0') {
            output.wish(Wish::Leave);
        } else if self.table.is_over() {
            self.await_rematch(input, output);
        } else {
            self.take_turn(input, output);
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        view::duel(frame, context, &self.table, &self.tally, self.age);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(self)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        let saved: Self = state::decode(state)?;
        saved.table.check(self.mode())?;
        state::require(saved.tally.players() == PLAYERS, "tally")?;
        *self = saved;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        let leave = Hint::new(Control::Digits(0, 0), msg!("tictactoe-hint-leave"));
        if self.table.is_over() {
            return vec![Rematch::hint(), leave];
        }
        let hints = [
            Hint::new(Control::Dpad, msg!("tictactoe-hint-move")),
            Hint::new(Button::A, msg!("tictactoe-hint-place")),
            Hint::new(Control::Digits(1, 9), msg!("tictactoe-hint-cell")),
            leave,
        ];
        hints.map(|hint| hint.for_seat(self.table.turn().seat())).into()
    }

    fn is_between_rounds(&self) -> bool {
        self.table.is_over()
    }

    fn turn(&self) -> Option<Seat> {
        (!self.table.is_over()).then(|| self.table.turn().seat())
    }

    fn tune(&self) -> Option<Tune> {
        if self.table.is_over() {
            return Rematch::tune(tunes::TICTACTOE, self.table.since_move);
        }
        Some(tunes::TICTACTOE)
    }

    fn status(&self) -> Status {
        let game = &self.table.game;
        let position = self.table.game.position();
        let is_ultimate = self.mode() == Mode::Ultimate;
        let boards = Cell::all().filter(|&board| is_ultimate || board == Cell::CENTER);
        Status::of(serde_json::json!({
            "state": if self.table.is_over() { "over" } else { "playing" },
            "mode": self.mode(),
            "board": boards.map(|board| position.board(board).to_string()).collect::<String>(),
            "turn": position.turn(),
            "winner": game.winner(),
            "line": Vec::from_iter(game.winning_line().unwrap_or_default().iter()),
            "cursor": self.table.cursor.cell,
            "fading": position.fading(),
            "boards": is_ultimate.then(|| position.deciding_grid().to_string()),
            "playable": is_ultimate.then(|| Vec::from_iter(position.playable_boards().iter())),
            "tally": {
                "A": self.tally.wins(Seat::ONE),
                "B": self.tally.wins(Seat::TWO),
                "draws": self.tally.draws(),
            },
        }))
    }
}
