//! The options, and when the setup screen shows each. It never shows more than eight.

use super::setup::Mode;
use super::view;
use super::words::LETTER_LIMIT;
use super::words::built_in::BuiltIn;
use crate::cartridge::{Options, Seat, Setting};
use crate::flow::{BestOf, daily};
use crate::language::msg;

/// An option shows or hides those after it, so that no row moves from under the cursor.
pub fn all() -> impl Iterator<Item = Setting> {
    table().into_iter().chain(words()).chain([theme()])
}

pub fn mode(options: &Options) -> Mode {
    match options.choice("mode") {
        "secret" => Mode::Secret,
        "pictures" => Mode::Pictures,
        _ => Mode::List,
    }
}

/// A secret word needs someone to set it and someone to guess it.
pub fn players(options: &Options) -> usize {
    let fewest = if mode(options) == Mode::Secret { 2 } else { 1 };
    options.number("players").max(fewest) as usize
}

pub fn is_daily(options: &Options) -> bool {
    daily::is_on(options) && mode(options) != Mode::Secret
}

fn table() -> [Setting; 6] {
    let modes = [
        ("list", msg!("hangman-mode-list")),
        ("secret", msg!("hangman-mode-secret")),
        ("solve", msg!("hangman-mode-solve")),
        ("pictures", msg!("hangman-mode-pictures")),
    ];
    [
        Setting::worded_choice("mode", msg!("games-mode"), modes)
            .help(msg!("hangman-mode-help"))
            .pictured(view::mode_art),
        Setting::number("players", msg!("hangman-players"), 1..=Seat::COUNT as i32, 1)
            .help(msg!("hangman-players-help")),
        daily::setting(msg!("hangman-daily"))
            .help(msg!("hangman-daily-help"))
            .pictured(view::daily_art)
            .shown_when(|options| is_daily(options) || is_alone(options)),
        BestOf::setting().help(msg!("hangman-best-of-help")).shown_when(offers_match),
        Setting::number("bots", msg!("hangman-bots"), 0..=Seat::COUNT as i32, 0)
            .help(msg!("hangman-bots-help"))
            .shown_when(|options| players(options) > 1 || options.number("bots") > 0),
        Setting::skill().help(msg!("hangman-skill-help")),
    ]
}

fn words() -> [Setting; 4] {
    let lists = BuiltIn::all();
    let lists = lists.iter().map(|list| (&*list.value, list.title.clone()));
    let longest = LETTER_LIMIT as i32;
    [
        Setting::worded_file("words", msg!("hangman-words"), &["txt", "csv", "tsv", "dic"], lists)
            .default_in("de", "german")
            .help(msg!("hangman-words-help")),
        Setting::number("min_length", msg!("hangman-shortest"), 1..=longest, 1)
            .help(msg!("hangman-shortest-help"))
            .shown_when(|options| offers_lengths(options) && !offers_match(options)),
        Setting::number("max_length", msg!("hangman-longest"), 1..=longest, longest)
            .help(msg!("hangman-longest-help"))
            .shown_when(offers_lengths),
        Setting::number("misses", msg!("hangman-misses"), 3..=12, 8)
            .help(msg!("hangman-misses-help")),
    ]
}

fn theme() -> Setting {
    let themes = [
        ("auto", msg!("hangman-theme-auto")),
        ("dawn", msg!("hangman-theme-dawn")),
        ("day", msg!("hangman-theme-day")),
        ("dusk", msg!("hangman-theme-dusk")),
        ("night", msg!("hangman-theme-night")),
        ("gentle", msg!("hangman-theme-gentle")),
    ];
    Setting::worded_choice("theme", msg!("hangman-theme"), themes)
        .help(msg!("hangman-theme-help"))
        .for_children("gentle")
        .pictured(view::theme_art)
        .live()
}

fn is_alone(options: &Options) -> bool {
    players(options) == 1 && options.number("bots") == 0
}

/// The classic game for one has no room for it.
fn offers_match(options: &Options) -> bool {
    let is_classic_solo = options.choice("mode") == "list" && players(options) == 1;
    !is_daily(options) && (!is_classic_solo || BestOf::chosen(options).is_some())
}

/// Whether the lengths matter, and the computer's rows leave room for them.
fn offers_lengths(options: &Options) -> bool {
    !is_daily(options) && mode(options) != Mode::Pictures && options.number("bots") == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_player_is_offered_a_match_and_the_word_of_the_day() {
        let defaults: Options = all().map(|it| (it.key, it.default)).collect();
        for mode in ["solve", "pictures"] {
            let options = defaults.clone().with("mode", mode);
            let shown = Vec::from_iter(all().filter(|it| (it.shown)(&options)).map(|it| it.key));
            assert_eq!(shown[..4], ["mode", "players", "daily", "best_of"]);
        }
    }

    #[test]
    fn no_more_than_eight_options_are_shown() {
        let settings: Vec<_> = all().collect();
        let defaults: Options = all().map(|it| (it.key, it.default)).collect();
        for mode in ["list", "secret", "solve", "pictures"] {
            for bits in 0..16 {
                let options = (defaults.clone().with("mode", mode))
                    .with("players", 1 + bits % 2)
                    .with("bots", bits / 2 % 2)
                    .with("best_of", 1 + bits / 4 % 2)
                    .with("daily", if bits < 8 { "off" } else { "on" });
                assert!(
                    settings.iter().filter(|it| (it.shown)(&options)).count() <= 8,
                    "{options:?}"
                );
            }
        }
    }
}
