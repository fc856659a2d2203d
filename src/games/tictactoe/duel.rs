//! The cartridge for two: one board, and a series of games on it.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::board::Board;
use super::layout::REMATCH_BUTTON;
use super::rules::Side;
use super::series::{PLAYERS, Series};
use super::{medals, view};
use crate::cartridge::{
    Booted, Button, Cartridge, Context, Control, Dice, Fault, Frame, Hint, Input, Outcome, Output,
    Pilot, Seat, Skill, Status, Ticks, Tune, Wish, state,
};
use crate::flow::{BestOf, Rematch};
use crate::language::{Message, msg};
use crate::ui::sounds;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Duel<B> {
    #[serde(rename = "table")]
    board: B,
    #[serde(flatten)]
    series: Series,
    age: Ticks,
    dice: Dice,
}

impl<B: Board + 'static> Duel<B> {
    pub fn boot(board: B, best_of: Option<BestOf>, seed: u64) -> Booted {
        let series = Series::new(best_of);
        Booted::new(Self { board, series, age: Ticks::ZERO, dice: Dice::new(seed) })
    }

    fn winner(&self) -> Option<Side> {
        self.board.ending()?.winner()
    }

    /// Whether a match is under way, so that more games follow this one.
    fn goes_on(&self) -> bool {
        self.series.best_of().is_some() && !self.series.is_over()
    }

    /// What the button after a game is called.
    fn next_verb(&self) -> Message {
        if self.goes_on() { msg!("flow-hint-next-game") } else { msg!("flow-hint-rematch") }
    }

    fn finish(&mut self, input: &Input, output: &mut Output) {
        let round = self.series.record(self.winner());
        let winner = self.winner().map(|side| self.series.seat(side));
        let cheered = if self.series.is_over() { self.series.winner() } else { winner };
        output.play(sounds::verdict(cheered.as_slice(), PLAYERS, input));
        let has_won = [Seat::ONE, Seat::TWO].map(|seat| winner == Some(seat));
        output.finish(Outcome::ranked(round, &has_won));
        for seat in Seat::first(PLAYERS) {
            self.award(seat, winner, input, output);
        }
    }

    fn award(&self, seat: Seat, winner: Option<Seat>, input: &Input, output: &mut Output) {
        let met_hard = input.player(seat.next(PLAYERS)).pilot == Pilot::Computer(Skill::Hard);
        let has_won = winner == Some(seat);
        let tally = self.series.tally();
        let has_swept = self.series.is_over() && u32::from(tally.wins(seat)) == tally.played();
        let medals = [
            self.board.medal().filter(|_| has_won || (winner.is_none() && met_hard)),
            (has_won && met_hard).then_some(medals::OUTWIT),
            has_swept.then_some(medals::SWEEP),
        ];
        for medal in medals.into_iter().flatten() {
            output.award(seat, medal);
        }
    }

    fn await_rematch(&mut self, input: &Input, output: &mut Output) {
        let click = input.pointer.left_click();
        if Rematch::STANDARD.starts(self.board.since_move(), PLAYERS, input)
            || click.is_some_and(|at| REMATCH_BUTTON.contains(at))
        {
            self.board = self.board.cleared();
            self.series.advance();
            output.play(sounds::CONFIRM);
        } else if click.is_some() || matches!(input.typed, Some('1'..='9')) {
            self.board.refuse_late_move(output);
        }
    }
}

impl<B: Board + 'static> Cartridge for Duel<B> {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.age.count_up();
        self.board.tick(output);
        if input.typed == Some('0') {
            output.wish(Wish::Leave);
        } else if let Some(seat) = self.turn() {
            self.board.take_turn(seat, input, &mut self.dice, output);
            if self.is_between_rounds() {
                self.finish(input, output);
            }
        } else {
            self.await_rematch(input, output);
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        view::duel(frame, context, &self.board, &self.series, &self.next_verb(), self.age);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(self)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        let saved: Self = state::decode(state)?;
        saved.board.suits(&self.board)?;
        state::require(saved.series.tally().players() == PLAYERS, "tally")?;
        *self = Self { series: saved.series.under(self.series.best_of()), ..saved };
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        let leave = Hint::new(Control::Digits(0, 0), msg!("tictactoe-hint-leave"));
        let Some(seat) = self.turn() else {
            return vec![Hint::new(Button::A, self.next_verb()), leave];
        };
        self.board.hints().into_iter().chain([leave]).map(|hint| hint.for_seat(seat)).collect()
    }

    fn is_between_rounds(&self) -> bool {
        self.board.ending().is_some()
    }

    fn is_finished(&self) -> bool {
        self.is_between_rounds() && !self.goes_on()
    }

    fn turn(&self) -> Option<Seat> {
        (!self.is_between_rounds()).then(|| self.series.seat(self.board.on_turn()))
    }

    fn tune(&self) -> Option<Tune> {
        if self.is_between_rounds() {
            return Rematch::tune(B::TUNE, self.board.since_move());
        }
        Some(B::TUNE)
    }

    fn status(&self) -> Status {
        let series = &self.series;
        let [a, b] = Side::BOTH.map(|side| series.seat(side));
        let tally = series.tally();
        let mut status = self.board.status();
        status["state"] = json!(if self.is_between_rounds() { "over" } else { "playing" });
        status["turn"] = json!(self.board.on_turn());
        status["winner"] = json!(self.winner());
        status["seats"] = json!({ "A": a, "B": b });
        status["tally"] = json!({ "A": tally.wins(a), "B": tally.wins(b), "draws": tally.draws() });
        status["match"] = json!(series.best_of().map(|BestOf(games)| {
            json!({ "best_of": games, "over": series.is_over(), "winner": series.winner() })
        }));
        Status::of(status)
    }
}
