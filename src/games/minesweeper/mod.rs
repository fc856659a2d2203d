//! Minesweeper: boards that never need a guess, alone, together or as a hunt.

mod bot;
mod desktop;
mod game;
mod layout;
mod level;
mod motion;
mod popup;
mod rules;
mod setup;
mod status;
mod view;

use self::game::Game;
use self::popup::Popup;
use self::setup::Setup;
use crate::cartridge::{
    Booted, Button, Cartridge, Context, Control, Fault, Frame, Hint, Input, Label, Output,
    PartyRound, Status, state,
};
use crate::ui::palette;

const HOW_TO_PLAY: [&str; 5] = [
    "Open every cell that hides no mine. A number counts the mines in the eight cells around it. \
     The first cell is always safe.",
    "Flag the mines that you are sure of. Opening a number that has all its flags opens the rest \
     of its neighbours.",
    "With No guessing on, logic always finds a way. A hint shows the next step and the numbers \
     that prove it, but that game sets no record.",
    "Together, all clear one board with a cursor each.",
    "In a hunt you want the mines. Take turns: a find scores and plays again, and most mines wins.",
];

const START_MENU: (Button, &str) = (Button::Start, "Start menu");

pub fn label() -> Label {
    let hunt = PartyRound::new(
        "Find the most mines. A number counts the mines around it, and a find plays again.",
        vec![Hint::new(Control::Dpad, "Move"), Hint::new(Button::A, "Dig")],
        |seed, players, options| Ok(boot(Setup::party(players, options), seed)),
    );
    let label = Label::new("minesweeper", "Minesweeper", |seed, options| {
        Ok(boot(Setup::of(options), seed))
    });
    (setup::settings().into_iter().fold(label, Label::setting))
        .pitch("Clear the field by pure logic. Never a guess.")
        .how_to_play(&HOW_TO_PLAY)
        .players(1..=4)
        .art(palette::TEAL, view::label_art)
        .lineup(setup::lineup)
        .requires(setup::room_for_the_mines)
        .uses_start()
        .party_round(hunt)
}

fn boot(setup: Setup, seed: u64) -> Booted {
    Booted::new(Minesweeper { game: Game::new(&setup, seed), setup })
}

struct Minesweeper {
    setup: Setup,
    game: Game,
}

impl Cartridge for Minesweeper {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.game.tick(&self.setup, input, output);
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        view::draw(frame, &self.game, &self.setup, context);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.game)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        self.game = Game::restored(&self.setup, state)?;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        use Button::{A, B, R, X, Y};
        let Self { setup, game } = self;
        let round = &self.game.round;
        let hint = |(button, verb): (Button, &'static str)| Hint::new(button, verb);
        let hints = match game.desktop.popup {
            Some(Popup::Custom(_)) => {
                return vec![
                    Hint::new(Control::Dpad, "Change"),
                    hint((A, "OK")),
                    hint((B, "Back")),
                ];
            }
            Some(Popup::Help | Popup::BestTimes) => vec![(A, "OK")],
            Some(_) => vec![(A, "Choose"), (B, "Back")],
            None if game.desktop.icon.is_some() => vec![(A, "Open"), (B, "Back"), START_MENU],
            None if round.is_over() && !setup.has_menu() => Vec::new(),
            None if round.is_over() => vec![(A, "New game"), START_MENU],
            None if setup.rules.is_hunt() => {
                let own = [(A, "Dig"), (R, "Jump")].map(|it| hint(it).for_seat(round.turn.seat()));
                return own.into_iter().chain(setup.has_menu().then(|| hint(START_MENU))).collect();
            }
            None if round.board.open.is_empty() => {
                let desktop = setup.has_desktop().then_some((Y, "Desktop"));
                [(A, "Open"), (B, "Flag"), START_MENU].into_iter().chain(desktop).collect()
            }
            None => {
                let cursor = game.players[game.active.index()].cursor;
                let here: &[_] = match &round.board {
                    board if board.open.contains(cursor) => &[(A, "Open around")],
                    board if board.flags().contains(cursor) => &[(B, "Remove flag")],
                    _ => &[(A, "Open"), (B, "Flag")],
                };
                [here, &[(X, "Hint"), (R, "Jump")]].concat()
            }
        };
        hints.into_iter().map(hint).collect()
    }

    fn is_between_rounds(&self) -> bool {
        self.game.round.is_over()
    }

    fn status(&self) -> Status {
        status::of(&self.game, &self.setup)
    }
}
