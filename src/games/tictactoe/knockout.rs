//! The cartridge for a party round: a knockout.

use super::bracket::{Bracket, Form, Phase};
use super::pairing::Pairing;
use super::view;
use crate::cartridge::{
    Booted, Button, Cartridge, Context, Control, Fault, Frame, Hint, Input, Output, PartyRound,
    Seat, Status, Tune, state,
};
use crate::language::msg;
use crate::ui::tunes;

struct Knockout(Bracket);

pub fn round(form: Form) -> PartyRound {
    PartyRound::new(msg!("tictactoe-round-goal"), controls(), move |seed, players, _| {
        Ok(Booted::new(Knockout(Bracket::new(seed, players, form))))
    })
    .lasts(form.length())
}

fn controls() -> Vec<Hint> {
    vec![
        Hint::new(Control::Dpad, msg!("tictactoe-hint-move")),
        Hint::new(Button::A, msg!("tictactoe-hint-place")),
    ]
}

impl Cartridge for Knockout {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.0.tick(input, output);
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        view::knockout(frame, context, &self.0);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.0)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        self.0.restore(state::decode(state)?)
    }

    fn hints(&self) -> Vec<Hint> {
        if self.0.phase() == Phase::Over { Vec::new() } else { controls() }
    }

    fn is_between_rounds(&self) -> bool {
        self.0.phase() == Phase::Over
    }

    fn turn(&self) -> Option<Seat> {
        self.0.turn()
    }

    fn tune(&self) -> Option<Tune> {
        let tune = tunes::TICTACTOE;
        let tune = if self.0.is_nearly_up() { tune.hurried() } else { tune };
        (self.0.phase() != Phase::Over).then_some(tune)
    }

    fn status(&self) -> Status {
        let status_of = |pairing: &Pairing| {
            serde_json::json!({
                "seats": pairing.entrants().map(|entrant| entrant.seat),
                "wins": pairing.entrants().map(|entrant| entrant.wins),
                "board": pairing.table().game.position().deciding_grid().to_string(),
                "turn": pairing.on_turn(),
            })
        };
        let pairings = Vec::from_iter(self.0.pairings().iter().map(status_of));
        Status::of(serde_json::json!({ "state": self.0.phase(), "ties": pairings }))
    }
}
