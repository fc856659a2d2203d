//! The cartridge for two: one table, and a tally over rematches.

use serde::{Deserialize, Serialize};

use super::rules::{Cell, Grid, Mode, Side};
use super::table::Table;
use super::view::{self, Layout};
use crate::cartridge::{
    Button, Cartridge, Context, Control, Dice, Fault, Frame, Hint, Input, Outcome, Output, Seat,
    Status, Ticks, Wish, state,
};
use crate::ui::sounds;

/// A press this soon after the end was meant as a move, not as a call for a rematch.
const REMATCH_GUARD: Ticks = Ticks(20);
/// How long computers look at the result before they play again.
const DEMO_PAUSE: Ticks = Ticks::from_seconds(3);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Duel {
    pub table: Table,
    pub wins: [u16; 2],
    pub draws: u16,
    pub age: Ticks,
    dice: Dice,
}

/// Where a side sits.
pub const fn seat(side: Side) -> Seat {
    Seat::ALL[side.index()]
}

impl Duel {
    pub fn new(mode: Mode, seed: u64) -> Self {
        let (table, dice) = (Table::new(mode), Dice::new(seed));
        Self { table, wins: [0; 2], draws: 0, age: Ticks::ZERO, dice }
    }

    pub fn mode(&self) -> Mode {
        self.table.game.position().mode()
    }

    fn take_turn(&mut self, input: &Input, output: &mut Output) {
        let (seat, table) = (seat(self.table.turn()), &mut self.table);
        let chosen = match input.player(seat).skill() {
            Some(skill) => table.computer_move(skill, &mut self.dice),
            None => table
                .typed_move(input, output)
                .or_else(|| table.mouse_move(input, Layout::DUEL))
                .or_else(|| table.pad_move(input.turn_pad(seat), output)),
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
        let count = winner.map_or(&mut self.draws, |side| &mut self.wins[side.index()]);
        *count = count.saturating_add(1);
        let round = self.wins.into_iter().chain([self.draws]).map(u32::from).sum();
        output.finish(Outcome::ranked(round, &Side::BOTH.map(|side| winner == Some(side))));
        output.play(sounds::verdict(winner.map(seat).as_slice(), Side::BOTH.len(), input));
    }

    fn await_rematch(&mut self, input: &Input, output: &mut Output) {
        let (waited, click) = (self.table.since_move, input.pointer.left_click());
        let is_demo = Side::BOTH.into_iter().all(|side| is_computer(input, side));
        if (input.anyone.pressed(Button::A) && waited >= REMATCH_GUARD)
            || click.is_some_and(|at| view::REMATCH.contains(at))
            || (is_demo && waited >= DEMO_PAUSE)
        {
            self.table = Table::new(self.mode());
            output.play(sounds::CONFIRM);
        } else if click.is_some() || matches!(input.typed, Some('1'..='9')) {
            self.table.refuse(output);
        }
    }
}

fn is_computer(input: &Input, side: Side) -> bool {
    input.player(seat(side)).skill().is_some()
}

/// A grid as nine characters of `A`, `B` and `.`.
pub fn spelt(grid: Grid) -> String {
    Cell::all().map(|cell| grid.piece(cell).map_or('.', Side::letter)).collect()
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
        view::duel(frame, self, context);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(self)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        let saved: Self = state::decode(state)?;
        saved.table.check(self.mode()).map(|()| *self = saved)
    }

    fn hints(&self) -> Vec<Hint> {
        let leave = Hint::new(Control::Digits(0, 0), "Leave");
        if self.table.is_over() {
            return vec![Hint::new(Button::A, "Rematch"), leave];
        }
        let hints = [
            Hint::new(Control::Dpad, "Move"),
            Hint::new(Button::A, "Place"),
            Hint::new(Control::Digits(1, 9), "Cell"),
            leave,
        ];
        hints.map(|hint| hint.for_seat(seat(self.table.turn()))).into()
    }

    fn status(&self) -> Status {
        let (game, position) = (&self.table.game, self.table.game.position());
        let is_ultimate = self.mode() == Mode::Ultimate;
        let boards = Cell::all().filter(|&board| is_ultimate || board == Cell::CENTER);
        Status::of(serde_json::json!({
            "state": if self.table.is_over() { "over" } else { "playing" },
            "mode": self.mode(),
            "board": boards.map(|board| spelt(position.board(board))).collect::<String>(),
            "turn": position.turn(),
            "winner": game.winner(),
            "line": Vec::from_iter(game.winning_line().unwrap_or_default().iter()),
            "cursor": self.table.cursor.cell,
            "fading": position.fading(),
            "boards": is_ultimate.then(|| spelt(position.deciding_grid())),
            "playable": is_ultimate.then(|| Vec::from_iter(position.playable_boards().iter())),
            "tally": { "A": self.wins[0], "B": self.wins[1], "draws": self.draws },
        }))
    }
}
