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

use crate::cartridge::{Booted, Label, Options, PartyRound, Setting};
use crate::ui::palette;
use duel::Duel;
use knockout::Knockout;
use rules::Mode;

pub fn label() -> Label {
    let modes = [("classic", "Classic"), ("vanish", "Vanish"), ("ultimate", "Ultimate")];
    let opponents = [
        ("human", "A friend"),
        ("easy", "Easy computer"),
        ("normal", "Normal computer"),
        ("hard", "Hard computer"),
    ];
    Label::new("tictactoe", "Tic-tac-toe", |seed, options| {
        Ok(Booted::new(Duel::new(mode(options), seed)))
    })
    .pitch("Three in a row, with two twists for grown-ups.")
    .how_to_play(&[
        "Take turns to place a piece. Green begins. Three in a row, column or diagonal win.",
        "Vanish: you keep only three pieces. Your fourth removes your oldest, which fades to \
         warn you. The same position three times is a draw.",
        "Ultimate: nine boards in one. The cell that you play sends your opponent to the board \
         in the same place. If that is won or full, they may play anywhere. Win three boards \
         in a row.",
    ])
    .players(1..=2)
    .art(palette::PINK, view::label_art)
    .setting(
        Setting::choice("opponent", "Opponent", &opponents)
            .help("Who plays red. The hard computer never loses a classic game."),
    )
    .setting(
        Setting::choice("mode", "Mode", &modes)
            .help("In Vanish you keep only three pieces. Ultimate has nine boards."),
    )
    .party_round(PartyRound::new(
        "Get three in a row, quickly. Your fourth piece removes your oldest.",
        knockout::controls(),
        |seed, players, _| Ok(Booted::new(Knockout::new(seed, players))),
    ))
}

fn mode(options: &Options) -> Mode {
    match options.choice("mode") {
        "vanish" => Mode::Vanish,
        "ultimate" => Mode::Ultimate,
        _ => Mode::Classic,
    }
}
