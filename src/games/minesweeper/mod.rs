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
use self::level::Category;
use self::popup::Popup;
use self::rules::{Mode, PARTY_LIMIT, RUSH_LIMIT};
use self::setup::Setup;
use crate::cartridge::{
    Booted, Button, Cartridge, Context, Control, Fault, Frame, Hint, Input, Label, Output,
    PartyRound, Seat, Status, Tune, state,
};
use crate::flow;
use crate::language::{Message, msg};
use crate::ui::{palette, tunes};

const HOW_TO_PLAY: [Message; 5] = [
    msg!("minesweeper-how-open"),
    msg!("minesweeper-how-flag"),
    msg!("minesweeper-how-hint"),
    msg!("minesweeper-how-together"),
    msg!("minesweeper-how-hunt"),
];

const START_MENU: (Button, Message) = (Button::Start, msg!("minesweeper-start-menu"));

pub fn label() -> Label {
    let label = Label::new("minesweeper", msg!("minesweeper-title"), |seed, options| {
        Ok(boot(Setup::of(options), seed))
    });
    (setup::settings().into_iter().fold(label, Label::setting))
        .pitch(msg!("minesweeper-pitch"))
        .worded_how_to_play(HOW_TO_PLAY)
        .categories(Category::title_of)
        .players(1..=4)
        .art(palette::TEAL, view::label_art)
        .lineup(setup::lineup)
        .requires(setup::room_for_the_mines)
        .uses_start()
        .party_round(party_round())
}

fn party_round() -> PartyRound {
    let round = |mode, goal: Message| {
        let controls = vec![
            Hint::new(Control::Dpad, msg!("minesweeper-hint-move")),
            Hint::new(Button::A, msg!("minesweeper-hint-dig")),
        ];
        PartyRound::new(goal, controls, move |seed, players, options| {
            Ok(boot(Setup::party(mode, players, options), seed))
        })
    };
    let rush = round(Mode::Rush, msg!("minesweeper-rush-goal")).all_at_once().lasts(RUSH_LIMIT);
    round(Mode::Party, msg!("minesweeper-round-goal")).lasts(PARTY_LIMIT).short_form(rush)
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
        let hint = |(button, verb): (Button, Message)| Hint::new(button, verb);
        let hints = match game.desktop.popup {
            Some(Popup::Custom(_)) => {
                return vec![
                    Hint::new(Control::Dpad, msg!("minesweeper-hint-change")),
                    hint((A, msg!("minesweeper-ok"))),
                    hint((B, msg!("minesweeper-hint-back"))),
                ];
            }
            Some(Popup::Help | Popup::BestTimes) => vec![(A, msg!("minesweeper-ok"))],
            Some(_) => {
                vec![(A, msg!("minesweeper-hint-choose")), (B, msg!("minesweeper-hint-back"))]
            }
            None if game.desktop.icon.is_some() => vec![
                (A, msg!("minesweeper-hint-open-icon")),
                (B, msg!("minesweeper-hint-back")),
                START_MENU,
            ],
            None if round.is_over() && !setup.has_menu() => Vec::new(),
            None if round.is_over() => vec![(A, msg!("minesweeper-new-game")), START_MENU],
            None if setup.rules.is_hunt() => {
                let own = [(A, msg!("minesweeper-hint-dig")), (R, msg!("minesweeper-hint-jump"))]
                    .map(|it| hint(it).for_seat(game.in_focus(setup)));
                return own.into_iter().chain(setup.has_menu().then(|| hint(START_MENU))).collect();
            }
            None if round.board.open.is_empty() => {
                let desktop = setup.has_desktop().then_some((Y, msg!("minesweeper-hint-desktop")));
                [(A, msg!("minesweeper-hint-open")), (B, msg!("minesweeper-hint-flag")), START_MENU]
                    .into_iter()
                    .chain(desktop)
                    .collect()
            }
            None => {
                let cursor = game.players[game.active.index()].cursor;
                let here = match &round.board {
                    board if board.open.contains(cursor) => {
                        vec![(A, msg!("minesweeper-hint-open-around"))]
                    }
                    board if board.flags().contains(cursor) => {
                        vec![(B, msg!("minesweeper-hint-remove-flag"))]
                    }
                    _ => {
                        vec![(A, msg!("minesweeper-hint-open")), (B, msg!("minesweeper-hint-flag"))]
                    }
                };
                [here, vec![(X, msg!("minesweeper-hint-hint")), (R, msg!("minesweeper-hint-jump"))]]
                    .concat()
            }
        };
        hints.into_iter().map(hint).collect()
    }

    fn is_between_rounds(&self) -> bool {
        self.game.round.is_over()
    }

    fn turn(&self) -> Option<Seat> {
        let round = &self.game.round;
        (self.setup.rules.takes_turns() && !round.is_over()).then_some(round.turn.seat())
    }

    fn tune(&self) -> Option<Tune> {
        let round = &self.game.round;
        let is_late = |limit| flow::is_nearly_up(round.clock, limit) && !round.is_over();
        let hurries = self.setup.rules.time_limit().is_some_and(is_late);
        Some(if hurries { tunes::MINESWEEPER.hurried() } else { tunes::MINESWEEPER })
    }

    fn status(&self) -> Status {
        status::of(&self.game, &self.setup)
    }
}
