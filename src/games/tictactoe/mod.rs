//! Tic-tac-toe, with the variants Vanish and Ultimate, and four in a row.

mod board;
mod bot;
mod bracket;
mod duel;
mod four;
mod knockout;
mod layout;
mod medals;
mod pairing;
mod pictures;
mod rules;
mod series;
mod table;
mod three;
mod view;

use crate::cartridge::{Booted, Fault, Label, Options, Setting};
use crate::flow::BestOf;
use crate::language::msg;
use crate::ui::palette;
use bracket::Form;
use duel::Duel;
use four::Rack;
use rules::Mode;
use table::Table;

pub fn label() -> Label {
    let modes = [
        ("classic", msg!("tictactoe-classic")),
        ("vanish", msg!("tictactoe-vanish")),
        ("ultimate", msg!("tictactoe-ultimate")),
        ("four", msg!("tictactoe-four")),
    ];
    let opponents = [
        ("human", msg!("tictactoe-opponent-human")),
        ("easy", msg!("games-opponent-easy")),
        ("normal", msg!("games-opponent-normal")),
        ("hard", msg!("games-opponent-hard")),
    ];
    let label = Label::new("tictactoe", msg!("tictactoe-title"), boot)
        .pitch(msg!("tictactoe-pitch"))
        .worded_how_to_play([
            msg!("tictactoe-how-classic"),
            msg!("tictactoe-how-vanish"),
            msg!("tictactoe-how-ultimate"),
            msg!("tictactoe-how-four"),
        ])
        .players(1..=2)
        .art(palette::PINK, view::label_art)
        .setting(
            Setting::worded_choice("opponent", msg!("games-opponent"), opponents)
                .help(msg!("tictactoe-opponent-help")),
        )
        .setting(
            Setting::worded_choice("mode", msg!("games-mode"), modes)
                .help(msg!("tictactoe-mode-help"))
                .pictured(pictures::mode),
        )
        .setting(BestOf::setting())
        .party_round(knockout::round(Form::Long).short_form(knockout::round(Form::Short)));
    medals::all().into_iter().fold(label, Label::medal)
}

fn boot(seed: u64, options: &Options) -> Result<Booted, Fault> {
    let best_of = BestOf::chosen(options);
    let mode = match options.choice("mode") {
        "four" => return Ok(Duel::boot(Rack::new(), best_of, seed)),
        "vanish" => Mode::Vanish,
        "ultimate" => Mode::Ultimate,
        _ => Mode::Classic,
    };
    Ok(Duel::boot(Table::new(mode), best_of, seed))
}
