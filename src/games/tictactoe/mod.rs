//! Tic-tac-toe, with the variants Vanish and Ultimate.

mod bot;
mod bracket;
mod duel;
mod knockout;
mod layout;
mod pairing;
mod rules;
mod table;
mod view;

use crate::cartridge::{Booted, Label, Options, Setting};
use crate::language::msg;
use crate::ui::palette;
use bracket::Form;
use duel::Duel;
use rules::Mode;

pub fn label() -> Label {
    let modes = [
        ("classic", msg!("tictactoe-classic")),
        ("vanish", msg!("tictactoe-vanish")),
        ("ultimate", msg!("tictactoe-ultimate")),
    ];
    let opponents = [
        ("human", msg!("tictactoe-opponent-human")),
        ("easy", msg!("games-opponent-easy")),
        ("normal", msg!("games-opponent-normal")),
        ("hard", msg!("games-opponent-hard")),
    ];
    Label::new("tictactoe", msg!("tictactoe-title"), |seed, options| {
        Ok(Booted::new(Duel::new(mode(options), seed)))
    })
    .pitch(msg!("tictactoe-pitch"))
    .worded_how_to_play([
        msg!("tictactoe-how-classic"),
        msg!("tictactoe-how-vanish"),
        msg!("tictactoe-how-ultimate"),
    ])
    .players(1..=2)
    .art(palette::PINK, view::label_art)
    .setting(
        Setting::worded_choice("opponent", msg!("games-opponent"), opponents)
            .help(msg!("tictactoe-opponent-help")),
    )
    .setting(
        Setting::worded_choice("mode", msg!("games-mode"), modes).help(msg!("tictactoe-mode-help")),
    )
    .party_round(knockout::round(Form::Long).short_form(knockout::round(Form::Short)))
}

fn mode(options: &Options) -> Mode {
    match options.choice("mode") {
        "vanish" => Mode::Vanish,
        "ultimate" => Mode::Ultimate,
        _ => Mode::Classic,
    }
}
