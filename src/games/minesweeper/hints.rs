//! What the buttons do at each moment of a game.

use super::game::Game;
use super::popup::Popup;
use super::setup::Setup;
use crate::cartridge::{Button, Control, Hint};
use crate::language::{Message, msg};

const START_MENU: (Button, Message) = (Button::Start, msg!("minesweeper-start-menu"));

pub fn of(game: &Game, setup: &Setup) -> Vec<Hint> {
    use Button::{A, B, R, X, Y};
    let round = &game.round;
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
        None if round.is_over() && round.day.is_some() => {
            vec![(A, msg!("minesweeper-hint-again")), START_MENU]
        }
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
