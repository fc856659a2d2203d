//! The games that a cup can draw on.

use std::collections::BTreeSet;

use super::rules::{Cup, RoundKind};
use crate::cartridge::{Label, Options, PartyRound, Setting, Ticks};
use crate::language::msg;

/// The most files from `roms/` that are offered.
const FILE_LIMIT: usize = 24;
/// The one quick game that plain cups have always had.
const PLAIN_QUICK_GAME: &str = "pong";
/// What people take over a card, a result and a scoreboard.
const BETWEEN_ROUNDS: Ticks = Ticks::from_seconds(20);

/// One label's round.
#[derive(Clone)]
pub struct CupGame {
    pub label: Label,
    pub round: PartyRound,
    /// What the round is booted with.
    pub options: Options,
}

impl CupGame {
    /// The round as a mixed cup plays it, or a plain one.
    pub fn form(&self, is_mixed: bool) -> &PartyRound {
        self.round.short_form.as_deref().filter(|_| is_mixed).unwrap_or(&self.round)
    }

    /// Whether it makes a cup a mixed one.
    pub fn mixes(&self) -> bool {
        self.round.is_quick && self.label.id != PLAIN_QUICK_GAME && !is_file(&self.label.id)
    }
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

    /// The ids of the quick games.
    pub fn quick(&self) -> Vec<String> {
        let quick = self.games.iter().filter(|game| game.round.is_quick);
        quick.map(|game| game.label.id.clone()).collect()
    }

    /// An option for each game, which leaves it in or out. The lobby sets them.
    pub fn switches(&self) -> impl Iterator<Item = Setting> {
        self.games.iter().map(|game| {
            let mut choices = vec![("on", msg!("party-in")), ("off", msg!("party-out"))];
            let default = if is_file(&game.label.id) {
                "off"
            } else if game.mixes() {
                choices.push(("auto", msg!("party-in-unless-one")));
                "auto"
            } else {
                "on"
            };
            Setting::worded_choice(&game.label.id, &game.label.title, choices)
                .default(default)
                .live()
                .shown_when(|_| false)
        })
    }

    /// The switches that boot a cup with the games of `cup`.
    pub fn switches_for(&self, cup: &Cup) -> Options {
        let games = &cup.plan().games;
        let stays_plain = !cup.is_mixed() && games.len() == 1;
        self.games.iter().fold(Options::default(), |options, game| {
            let switch = if games.contains(&game.label.id) { "on" } else { "off" };
            options.with(&game.label.id, if stays_plain && game.mixes() { "auto" } else { switch })
        })
    }

    /// Whether `options` ask for a mixed cup. Those that name none of its games, and leave just one
    /// other in, mean a plain cup of that game alone.
    pub fn is_mixed(&self, options: &Options) -> bool {
        let switches = || self.games.iter().map(|game| (game, options.choice(&game.label.id)));
        let is_named = switches().any(|(game, switch)| game.mixes() && switch != "auto");
        let is_narrowed = switches().filter(|(_, switch)| *switch == "on").count() == 1;
        is_named || (switches().any(|(_, switch)| switch == "auto") && !is_narrowed)
    }

    /// The ids of the games that `options` leave in.
    pub fn switched_on(&self, options: &Options) -> Vec<String> {
        let is_mixed = self.is_mixed(options);
        let is_in = |switch: &str| switch == "on" || (switch == "auto" && is_mixed);
        let ids = self.games.iter().map(|game| game.label.id.clone());
        ids.filter(|id| is_in(options.choice(id))).collect()
    }

    /// About how many minutes people take over that many `rounds` of the games of `cup`.
    pub fn minutes(&self, cup: &Cup, rounds: u8) -> u32 {
        let mean_seconds = |counts: &dyn Fn(&CupGame) -> bool| {
            let games = cup.plan().games.iter().filter_map(|id| self.find(id));
            let lengths =
                games.filter(|game| counts(game)).map(|it| it.form(cup.is_mixed()).length);
            let seconds: Vec<u32> = lengths.map(Ticks::seconds).collect();
            seconds.iter().sum::<u32>().checked_div(seconds.len() as u32)
        };
        let round = |index: u8| {
            let is_due = |game: &CupGame| game.round.is_quick == index.is_multiple_of(2);
            let by_turns = mean_seconds(&is_due).filter(|_| cup.is_mixed());
            by_turns.or_else(|| mean_seconds(&|_| true)).unwrap_or(0) + BETWEEN_ROUNDS.seconds()
        };
        (((0..rounds).map(round).sum::<u32>() + 30) / 60).max(1)
    }
}
