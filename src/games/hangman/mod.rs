//! Hangman, with any list of words.

mod bot;
mod cartridge;
mod deck;
mod game;
mod keyboard;
mod layout;
mod letters;
mod noises;
mod race;
mod race_cartridge;
mod rules;
mod setup;
mod state;
mod theme;
mod view;
mod words;

use std::sync::{Arc, Mutex, PoisonError};

use crate::cartridge::{
    Booted, Cartridge, Control, Fault, Hint, Label, Lineup, Options, PartyRound, Seat, Setting,
    Value,
};
use crate::language::msg;
use crate::ui::palette;
use cartridge::Hangman;
use race::RACE_END;
use race_cartridge::RaceCartridge;
use setup::{Mode, PARTY_TIME, Setup};
use theme::Theme;
use words::built_in::BuiltIn;
use words::{LETTER_LIMIT, WordList};

pub fn label() -> Label {
    let library = Arc::new(Library::default());
    let party_round = party_round(&library);
    let label = Label::new("hangman", msg!("hangman-title"), move |seed, options| {
        library.boot(mode(options), players(options), options, |setup| Hangman::new(setup, seed))
    })
    .pitch(msg!("hangman-pitch"))
    .worded_how_to_play([
        msg!("hangman-how-guess"),
        msg!("hangman-how-miss"),
        msg!("hangman-how-friends"),
        msg!("hangman-how-secret"),
        msg!("hangman-how-lists"),
    ])
    .players(1..=Seat::COUNT)
    .lineup(|options| Lineup::standard(players(options), options))
    .art(palette::ORANGE, view::label_art)
    .party_round(party_round);
    word_settings().into_iter().chain(table_settings()).fold(label, Label::setting)
}

fn party_round(library: &Arc<Library>) -> PartyRound {
    let [for_turns, for_race] = [library, library].map(Arc::clone);
    let race = PartyRound::new(
        msg!("hangman-race-rule"),
        RaceCartridge::controls(),
        move |seed, players, options| {
            for_race.boot(Mode::Party, players, options, |setup| RaceCartridge::new(setup, seed))
        },
    );
    let mut controls = RaceCartridge::controls();
    controls.push(Hint::new(Control::Typing, msg!("hangman-type-letter")));
    PartyRound::new(msg!("hangman-party-rule"), controls, move |seed, players, options| {
        for_turns.boot(Mode::Party, players, options, |setup| Hangman::new(setup, seed))
    })
    .lasts(PARTY_TIME)
    .short_form(race.all_at_once().lasts(RACE_END))
}

fn word_settings() -> [Setting; 4] {
    let lists = BuiltIn::all();
    let lists = lists.iter().map(|list| (&*list.value, list.title.clone()));
    let longest = LETTER_LIMIT as i32;
    [
        Setting::worded_file("words", msg!("hangman-words"), &["txt", "csv", "tsv", "dic"], lists)
            .default_in("de", "german")
            .help(msg!("hangman-words-help")),
        Setting::number("min_length", msg!("hangman-shortest"), 1..=longest, 1)
            .help(msg!("hangman-shortest-help")),
        Setting::number("max_length", msg!("hangman-longest"), 1..=longest, longest)
            .help(msg!("hangman-longest-help")),
        Setting::number("misses", msg!("hangman-misses"), 3..=12, 8)
            .help(msg!("hangman-misses-help")),
    ]
}

fn table_settings() -> [Setting; 5] {
    let modes = [("list", msg!("hangman-mode-list")), ("secret", msg!("hangman-mode-secret"))];
    let themes = [
        ("auto", msg!("hangman-theme-auto")),
        ("dawn", msg!("hangman-theme-dawn")),
        ("day", msg!("hangman-theme-day")),
        ("dusk", msg!("hangman-theme-dusk")),
        ("night", msg!("hangman-theme-night")),
    ];
    [
        Setting::number("players", msg!("hangman-players"), 1..=Seat::COUNT as i32, 1)
            .help(msg!("hangman-players-help")),
        Setting::worded_choice("mode", msg!("hangman-mode"), modes).help(msg!("hangman-mode-help")),
        Setting::number("bots", msg!("hangman-bots"), 0..=Seat::COUNT as i32, 0)
            .help(msg!("hangman-bots-help"))
            .shown_when(|options| players(options) > 1 || options.number("bots") > 0),
        Setting::skill().help(msg!("hangman-skill-help")),
        Setting::worded_choice("theme", msg!("hangman-theme"), themes)
            .help(msg!("hangman-theme-help"))
            .live(),
    ]
}

fn mode(options: &Options) -> Mode {
    if options.choice("mode") == "secret" { Mode::Secret } else { Mode::List }
}

/// A secret word needs someone to set it and someone to guess it.
fn players(options: &Options) -> usize {
    let fewest = if mode(options) == Mode::Secret { 2 } else { 1 };
    options.number("players").max(fewest) as usize
}

/// Remembers the last list that was read, because every step of a slider boots the game anew.
#[derive(Default)]
struct Library(Mutex<Option<(Option<Value>, Arc<WordList>)>>);

impl Library {
    fn boot<C: Cartridge + 'static>(
        &self,
        mode: Mode,
        players: usize,
        options: &Options,
        cartridge: impl FnOnce(Setup) -> C,
    ) -> Result<Booted, Fault> {
        let list = self.list(options)?;
        let shortest = options.number("min_length");
        let longest = options.number("max_length");
        let fitting = list.with_lengths(shortest as usize..=longest as usize);
        if fitting.is_empty() {
            return Err(Fault::of_options(msg!(
                "hangman-fault-lengths",
                shortest,
                longest,
                name = list.name(),
                lengths = list.lengths()
            )));
        }
        let note = list.summary();
        let details = list.details();
        let max_misses = options.number("misses") as u8;
        let theme = Theme::named(options.choice("theme"));
        let setup = Setup { list, fitting, mode, players, max_misses, theme };
        Ok(Booted::new(cartridge(setup)).worded_note(note, details))
    }

    fn list(&self, options: &Options) -> Result<Arc<WordList>, Fault> {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let source = options.get("words").cloned();
        if let Some((_, list)) = last.as_ref().filter(|(known, _)| *known == source) {
            return Ok(Arc::clone(list));
        }
        let list = Arc::new(match options.file("words") {
            Some(file) => WordList::read(file)?,
            None => BuiltIn::named(options.choice("words"))?.read()?,
        });
        *last = Some((source, Arc::clone(&list)));
        Ok(list)
    }
}
