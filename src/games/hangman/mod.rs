//! Hangman, with any list of words.

mod bot;
mod cartridge;
mod deck;
mod game;
mod keyboard;
mod layout;
mod letters;
mod rules;
mod setup;
mod state;
mod theme;
mod view;
mod words;

use std::sync::{Arc, Mutex, PoisonError};

use crate::cartridge::{
    Booted, Button, Control, Fault, Hint, Label, Lineup, Options, PartyRound, Seat, Setting, Value,
};
use crate::ui::palette;
use cartridge::Hangman;
use setup::{Mode, Setup};
use theme::Theme;
use words::built_in::BuiltIn;
use words::{LETTER_LIMIT, WordList};

pub fn label() -> Label {
    let library = Arc::new(Library::default());
    let party_library = Arc::clone(&library);
    let label = Label::new("hangman", "Hangman", move |seed, options| {
        library.boot(seed, mode(options), players(options), options)
    })
    .pitch("Guess the word and save the scarecrow.")
    .how_to_play(&[
        "Guess the word one letter at a time. A plain letter also finds its accented forms.",
        "Each miss adds to the gallows, and the word is lost when the picture is complete. A \
         letter that was tried before costs nothing.",
        "With friends, you keep the turn while you are right. Each letter found scores a point, \
         and finishing the word scores three more.",
        "With a secret word, one of you enters it while the others look away, and scores for \
         their misses.",
        "Any text file with one word a line can be loaded as a list.",
    ])
    .players(1..=Seat::COUNT)
    .lineup(|options| Lineup::standard(players(options), options))
    .art(palette::ORANGE, view::label_art)
    .party_round(PartyRound::new(
        "Find the most letters. You keep the turn while you are right.",
        vec![
            Hint::new(Control::Dpad, "Choose"),
            Hint::new(Button::A, "Guess"),
            Hint::new(Control::Typing, "Type a letter"),
        ],
        move |seed, players, options| party_library.boot(seed, Mode::Party, players, options),
    ));
    word_settings().into_iter().chain(table_settings()).fold(label, Label::setting)
}

fn word_settings() -> [Setting; 4] {
    let lists = BuiltIn::all();
    let lists: Vec<(&str, &str)> = lists.iter().map(|list| (&*list.value, &*list.title)).collect();
    let longest = LETTER_LIMIT as i32;
    [
        Setting::file("words", "Words", &["txt", "csv", "tsv", "dic"], &lists)
            .default_in("de", "german")
            .help("A built-in list, or a text file with one word a line."),
        Setting::number("min_length", "Shortest word", 1..=longest, 1)
            .help("The fewest letters in a word. Short words are often the hardest."),
        Setting::number("max_length", "Longest word", 1..=longest, longest)
            .help("The most letters in a word."),
        Setting::number("misses", "Misses allowed", 3..=12, 8)
            .help("The miss that completes the picture and loses the word."),
    ]
}

fn table_settings() -> [Setting; 5] {
    let modes = [("list", "From the list"), ("secret", "Set by a player")];
    let themes = [
        ("auto", "Time of day"),
        ("dawn", "Dawn"),
        ("day", "Day"),
        ("dusk", "Dusk"),
        ("night", "Night"),
    ];
    [
        Setting::number("players", "Players", 1..=Seat::COUNT as i32, 1)
            .help("Take turns and score for letters. One pad can be passed around."),
        Setting::choice("mode", "Secret word", &modes)
            .help("Two or more players can take turns to set a word for the others."),
        Setting::number("bots", "Computers", 0..=Seat::COUNT as i32, 0)
            .help("How many of the players are the computer.")
            .shown_when(|options| players(options) > 1 || options.number("bots") > 0),
        Setting::skill().help("The hard computer knows the words of the list."),
        Setting::choice("theme", "Scene", &themes)
            .help("The scene follows the clock, unless you fix it.")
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
    fn boot(
        &self,
        seed: u64,
        mode: Mode,
        players: usize,
        options: &Options,
    ) -> Result<Booted, Fault> {
        let list = self.list(options)?;
        let shortest = options.number("min_length");
        let longest = options.number("max_length");
        let fitting = list.with_lengths(shortest as usize..=longest as usize);
        if fitting.is_empty() {
            return Err(Fault::of_options(format!(
                "no word has {shortest} to {longest} letters; the lengths in {} are {}",
                list.name(),
                list.lengths()
            )));
        }
        let note = list.summary();
        let details = list.details();
        let max_misses = options.number("misses") as u8;
        let theme = Theme::named(options.choice("theme"));
        let setup = Setup { list, fitting, mode, players, max_misses, theme };
        Ok(Booted::new(Hangman::new(setup, seed)).noting(note, details))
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
