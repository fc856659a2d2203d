//! Three in a row as the board of a duel.

use super::board::Board;
use super::layout::Layout;
use super::medals;
use super::rules::{Cell, Ending, Mode, Side};
use super::table::{Mistake, Table};
use super::view::BoardView;
use crate::cartridge::{
    Button, Context, Control, Dice, Fault, Frame, Hint, Input, Output, Seat, Ticks, Tune,
};
use crate::language::{Message, msg};
use crate::ui::tunes;

impl Board for Table {
    const TUNE: Tune = tunes::TICTACTOE;

    fn cleared(&self) -> Self {
        Self::new(self.mode())
    }

    fn suits(&self, booted: &Self) -> Result<(), Fault> {
        self.check(booted.mode())
    }

    fn moves_made(&self) -> usize {
        self.game.moves_made()
    }

    fn on_turn(&self) -> Side {
        self.turn()
    }

    fn ending(&self) -> Option<Ending> {
        self.game.ending()
    }

    fn since_move(&self) -> Ticks {
        self.since_move
    }

    fn tick(&mut self, _: &mut Output) {
        self.animate();
    }

    fn take_turn(&mut self, seat: Seat, input: &Input, dice: &mut Dice, output: &mut Output) {
        let chosen = match input.player(seat).skill() {
            Some(skill) => self.computer_move(skill, dice),
            None => self
                .typed_move(input, output)
                .or_else(|| self.mouse_move(input, Layout::DUEL))
                .or_else(|| self.pad_move(input.turn_pad(seat), Layout::DUEL, output)),
        };
        if let Some(spot) = chosen {
            let left_on = self.cursor.cell;
            self.play(spot, seat, Layout::DUEL, output);
            // A person expects to find the cursor where they left it.
            if input.player(seat).skill().is_some() {
                self.cursor.cell = left_on;
            }
        }
    }

    fn refuse_late_move(&mut self, output: &mut Output) {
        self.refuse(output);
    }

    fn medal(&self) -> Option<&'static str> {
        match (self.mode(), self.game.ending()?) {
            (Mode::Classic, Ending::Drawn) => Some(medals::STALEMATE),
            (Mode::Vanish, Ending::Won(_)) => Some(medals::GHOST),
            (Mode::Ultimate, Ending::Won(_)) => Some(medals::GIANT),
            _ => None,
        }
    }

    fn hints(&self) -> [Hint; 3] {
        [
            Hint::new(Control::Dpad, msg!("tictactoe-hint-move")),
            Hint::new(Button::A, msg!("tictactoe-hint-place")),
            Hint::new(Control::Digits(1, 9), msg!("tictactoe-hint-cell")),
        ]
    }

    fn status(&self) -> serde_json::Value {
        let position = self.game.position();
        let is_ultimate = self.mode() == Mode::Ultimate;
        let boards = Cell::all().filter(|&board| is_ultimate || board == Cell::CENTER);
        serde_json::json!({
            "mode": self.mode(),
            "board": boards.map(|board| position.board(board).to_string()).collect::<String>(),
            "line": Vec::from_iter(self.game.winning_line().unwrap_or_default().iter()),
            "cursor": self.cursor.cell,
            "fading": position.fading(),
            "boards": is_ultimate.then(|| position.deciding_grid().to_string()),
            "playable": is_ultimate.then(|| Vec::from_iter(position.playable_boards().iter())),
        })
    }

    fn draw(&self, frame: &mut Frame, context: &Context, person: Option<u8>) {
        let ramps = BoardView::classic_ramps();
        let board = BoardView { table: self, layout: Layout::DUEL, ramps, person };
        frame.shifted(self.effects.tremor(context), |frame| board.draw(frame));
    }

    fn complaint(&self) -> Option<Message> {
        Some(match self.mistake?.0 {
            Mistake::TakenCell => msg!("tictactoe-cell-taken"),
            Mistake::FadingCell => msg!("tictactoe-cell-fading"),
            Mistake::WrongBoard => msg!("tictactoe-wrong-board"),
        })
    }

    fn caption(&self) -> Message {
        match (self.game.ending(), self.mode()) {
            (Some(Ending::Won(_)), Mode::Ultimate) => msg!("tictactoe-won-boards"),
            (Some(Ending::Won(_)), _) => msg!("tictactoe-won"),
            (Some(Ending::Drawn), Mode::Vanish) => msg!("tictactoe-repeated"),
            (Some(Ending::Drawn), _) => msg!("tictactoe-full"),
            (None, _) => advice(self),
        }
    }
}

fn advice(table: &Table) -> Message {
    let is_first_move = table.game.last_move().is_none();
    match table.mode() {
        Mode::Vanish if is_first_move => msg!("tictactoe-advice"),
        Mode::Classic => msg!("tictactoe-advice"),
        Mode::Vanish if table.game.position().fading().is_some() => {
            msg!("tictactoe-advice-fading")
        }
        Mode::Vanish => msg!("tictactoe-advice-vanish"),
        Mode::Ultimate if is_first_move => msg!("tictactoe-advice-ultimate"),
        Mode::Ultimate if table.only_board().is_some() => msg!("tictactoe-advice-next-board"),
        Mode::Ultimate => msg!("tictactoe-advice-any-board"),
    }
}
