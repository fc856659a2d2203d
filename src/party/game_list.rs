//! The games that a cup can draw on.

use std::collections::BTreeSet;

use super::rules::{Plan, RoundKind};
use crate::cartridge::{Label, Options, PartyRound, Setting};
use crate::language::msg;

/// The most files from `roms/` that are offered. Each adds a line to the setup screen.
const FILE_LIMIT: usize = 24;

/// One label's round.
#[derive(Clone)]
pub struct CupGame {
    pub label: Label,
    pub round: PartyRound,
    /// What the round is booted with.
    pub options: Options,
}

pub struct GameList {
    games: Vec<CupGame>,
    /// What settles a tie, even when its game is left out.
    tie_break: Option<CupGame>,
}

/// Whether `id` is the path of a file, which may change or vanish while a cup is suspended.
pub fn is_file(id: &str) -> bool {
    id.contains('.')
}

impl GameList {
    pub fn of(shelf: &[Label]) -> Self {
        let game = |label: &Label, round: &Option<PartyRound>| {
            round.clone().map(|round| CupGame {
                label: label.clone(),
                round,
                options: label.defaults(),
            })
        };
        let games = |files: bool| {
            let labels = shelf.iter().filter(move |label| is_file(&label.id) == files);
            labels.filter_map(|label| game(label, &label.party_round))
        };
        Self {
            games: games(false).chain(games(true).take(FILE_LIMIT)).collect(),
            tie_break: shelf.iter().find_map(|label| game(label, &label.tie_break)),
        }
    }

    /// The same games, with their defaults in the language with that code.
    pub fn in_language(&self, code: &str) -> Self {
        let game =
            |game: &CupGame| CupGame { options: game.label.defaults_in(code), ..game.clone() };
        Self {
            games: self.games.iter().map(game).collect(),
            tie_break: self.tie_break.as_ref().map(game),
        }
    }

    /// The codes of the languages in which any of the games has other defaults.
    pub fn languages(&self) -> BTreeSet<&str> {
        let games = self.games.iter().chain(&self.tie_break);
        let settings = games.flat_map(|game| &game.label.settings);
        settings.flat_map(|it| &it.language_defaults).map(|(code, _)| code.as_str()).collect()
    }

    pub fn games(&self) -> &[CupGame] {
        &self.games
    }

    /// The game that a round of that kind plays.
    pub fn for_round(&self, kind: &RoundKind) -> Option<&CupGame> {
        match kind {
            RoundKind::Game(id) => self.find(id),
            RoundKind::SuddenDeath => self.tie_break.as_ref(),
        }
    }

    pub fn find(&self, id: &str) -> Option<&CupGame> {
        self.games.iter().find(|game| game.label.id == id)
    }

    /// An option for each game, which leaves it in or out.
    pub fn switches(&self) -> impl Iterator<Item = Setting> {
        self.games.iter().map(|CupGame { label, .. }| {
            Setting::worded_choice(
                &label.id,
                &label.title,
                [("on", msg!("party-in")), ("off", msg!("party-out"))],
            )
            .default(if is_file(&label.id) { "off" } else { "on" })
            .help(msg!("party-switch-help"))
        })
    }

    /// The options that boot a cup with that plan.
    pub fn options_for(&self, plan: &Plan) -> Options {
        let ids = self.games.iter().map(|game| &game.label.id);
        let switch = |id| if plan.games.contains(id) { "on" } else { "off" };
        let rounds = Options::default().with("rounds", i32::from(plan.rounds));
        ids.fold(rounds, |options, id| options.with(id, switch(id)))
    }

    /// The ids of the games that `options` leave in.
    pub fn switched_on(&self, options: &Options) -> Vec<String> {
        let ids = self.games.iter().map(|game| game.label.id.clone());
        ids.filter(|id| options.choice(id) == "on").collect()
    }
}
