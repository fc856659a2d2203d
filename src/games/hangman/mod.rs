//! Hangman, with any list of words.

mod bot;
mod cartridge;
mod deck;
mod entry;
mod game;
mod keyboard;
mod layout;
mod letters;
mod medals;
mod noises;
mod race;
mod race_cartridge;
mod rules;
mod settings;
mod setup;
mod standing;
mod state;
mod steering;
mod theme;
mod view;
mod words;

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use crate::cartridge::{
    Booted, Cartridge, Control, Fault, Hint, Label, Lineup, Options, PartyRound, Seat, Value,
};
use crate::flow::BestOf;
use crate::language::msg;
use crate::ui::palette;
use cartridge::Hangman;
use race::RACE_END;
use race_cartridge::RaceCartridge;
use settings::{is_daily, mode, players};
use setup::{Mode, PARTY_TIME, Setup};
use theme::Theme;
use words::built_in::BuiltIn;
use words::{WordList, pictures};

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
        msg!("hangman-how-solve"),
        msg!("hangman-how-lists"),
    ])
    .players(1..=Seat::COUNT)
    .lineup(|options| Lineup::standard(players(options), options))
    .art(palette::ORANGE, view::label_art)
    .party_round(party_round);
    medals::all().into_iter().fold(settings::all().fold(label, Label::setting), Label::medal)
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
        let list = match mode {
            Mode::Pictures => Arc::new(pictures::list(options.choice("words"))?),
            _ => self.list(options)?,
        };
        let is_party = mode == Mode::Party;
        let is_daily = !is_party && is_daily(options);
        let best_of = BestOf::chosen(options).filter(|_| !is_party && !is_daily);
        let has_lengths = !is_daily && mode != Mode::Pictures;
        let (note, details) = (list.summary(), list.details());
        let setup = Setup {
            fitting: if has_lengths { fitting(&list, options)? } else { 0..list.len() },
            list,
            mode,
            players,
            max_misses: options.number("misses") as u8,
            theme: Theme::named(options.choice("theme")),
            is_gentle: options.choice("theme") == "gentle" || mode == Mode::Pictures,
            can_solve: is_daily
                || best_of.is_some()
                || (!is_party && options.choice("mode") == "solve"),
            is_daily,
            best_of,
        };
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

/// The words of `list` that have the lengths asked for, unless there are none.
fn fitting(list: &WordList, options: &Options) -> Result<Range<usize>, Fault> {
    let shortest = options.number("min_length");
    let longest = options.number("max_length");
    let fitting = list.with_lengths(shortest as usize..=longest as usize);
    if fitting.is_empty() {
        let (name, lengths) = (list.name(), list.lengths());
        return Err(Fault::of_options(msg!(
            "hangman-fault-lengths",
            shortest,
            longest,
            name,
            lengths
        )));
    }
    Ok(fitting)
}
