//! The Party Cup: a cartridge that boots its rounds from the labels that it is handed.
//!
//! A label joins the cup by declaring a party round. A *mixed* cup has quick and thoughtful games
//! by turns, in their short forms, with pairs and twists. A *plain* one has none of that: it is
//! the cup that saves and options from before the quick games ask for.

mod demo;
mod game;
mod game_list;
mod heats;
mod honours;
mod ledger;
mod lobby;
mod medals;
mod mix;
mod music;
mod notice;
mod overrides;
mod phase;
mod podium;
mod results;
mod round;
mod rules;
mod sprites;
mod state;
#[cfg(test)]
mod tests;
mod twist;
mod view;

use std::sync::Arc;

use self::game::Party;
use self::game_list::GameList;
use self::overrides::Overrides;
pub use self::overrides::STAR_KEYS;
use self::rules::{Cup, MOST_ROUNDS, NORMAL_ROUNDS, Plan};
use self::state::State;
use crate::cartridge::{Booted, Fault, Label, Lineup, Options, Setting};
use crate::language::msg;
use crate::ui::palette;

pub const ID: &str = "party";
/// The option that keeps the language whose defaults the rounds of a cup are played with.
pub const LANGUAGE_KEY: &str = "round_language";

/// The cup over those labels of `shelf` that have a party round.
pub fn label(shelf: &[Label]) -> Label {
    let game_list = Arc::new(GameList::of(shelf));
    let switches: Vec<Setting> = game_list.switches().collect();
    let language = language_setting(&game_list);
    let offered = Arc::clone(&game_list);
    let label =
        Label::new(ID, msg!("party-title"), move |seed, options| boot(&game_list, seed, options))
            .requires(move |options| at_least_one_game(&offered, options))
            .pitch(msg!("party-pitch"))
            .worded_how_to_play([
                msg!("party-how-rounds"),
                msg!("party-how-card"),
                msg!("party-how-twist"),
                msg!("party-how-win"),
                msg!("party-how-stars"),
                msg!("party-how-pads"),
            ])
            .players(2..=4)
            .state_version(2)
            .art(palette::GOLD, view::cover)
            .lineup(|options| Lineup::standard(table_size(options), options))
            .setting(
                Setting::number("players", msg!("games-players"), 2..=4, 2)
                    .help(msg!("party-players-help")),
            )
            .setting(
                Setting::number("bots", msg!("games-computers"), 0..=4, 0)
                    .help(msg!("party-bots-help")),
            )
            .setting(Setting::skill())
            .setting(
                Setting::number(
                    "rounds",
                    msg!("party-rounds"),
                    1..=MOST_ROUNDS.into(),
                    NORMAL_ROUNDS.into(),
                )
                .help(msg!("party-rounds-help")),
            );
    let label = medals::all().into_iter().fold(label, Label::medal);
    switches
        .into_iter()
        .chain(overrides::star_settings())
        .chain(language)
        .fold(label, Label::setting)
}

/// Nothing, unless a game has a default that follows the language. The setup screen does not show it.
fn language_setting(game_list: &GameList) -> Option<Setting> {
    let codes = game_list.languages();
    let choices: Vec<(&str, &str)> =
        ["en"].iter().chain(&codes).map(|&code| (code, code)).collect();
    let mut setting = Setting::choice(LANGUAGE_KEY, "Language", &choices).shown_when(|_| false);
    for &code in &codes {
        setting = setting.default_in(code, code);
    }
    (!codes.is_empty()).then_some(setting)
}

/// How many play. Asking for more computers than players makes room for them.
fn table_size(options: &Options) -> usize {
    options.number("players").max(options.number("bots")).clamp(2, 4) as usize
}

fn at_least_one_game(game_list: &GameList, options: &Options) -> Result<(), Fault> {
    if game_list.switched_on(options).is_empty() {
        return Err(Fault::of_options(msg!("party-no-game")));
    }
    Ok(())
}

fn boot(game_list: &GameList, seed: u64, options: &Options) -> Result<Booted, Fault> {
    let games = game_list.switched_on(options);
    let rounds = options.number("rounds").clamp(1, MOST_ROUNDS.into()) as u8;
    let mut cup = Cup::new(Plan { games, rounds }, table_size(options), seed);
    if game_list.is_mixed(options) {
        cup.mix_in(game_list.quick());
    }
    let game_list = game_list.in_language(options.choice(LANGUAGE_KEY));
    let state = State::new(cup, Overrides::from_options(options));
    Ok(Booted::new(Party::new(Arc::new(game_list), state)))
}
