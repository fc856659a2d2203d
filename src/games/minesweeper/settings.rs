//! The options, and when the setup screen shows each. It never shows more than eight.

use super::level::LEVELS;
use super::rules::{Field, Mode};
use super::setup::{has_company, has_own_board, lineup, mode, places};
use super::view;
use crate::cartridge::{Options, Setting};
use crate::flow::daily;
use crate::language::{Message, msg};

const CUSTOM_FIELD: Field = Field::new(12, 10, 16);
const LARGEST: Field = Field::new(*Field::SIDES.end(), *Field::SIDES.end(), 0);
const ON: (&str, Message) = ("on", msg!("minesweeper-on"));
const OFF: (&str, Message) = ("off", msg!("minesweeper-off"));

/// An option only ever shows or hides those after it, so no row moves from under the cursor.
pub fn all() -> impl Iterator<Item = Setting> {
    ways_to_play().into_iter().chain(board()).chain(table()).chain(details())
}

fn ways_to_play() -> [Setting; 3] {
    let modes = [
        ("solo", msg!("minesweeper-solo")),
        ("together", msg!("minesweeper-together")),
        ("hunt", msg!("minesweeper-hunt")),
        ("path", msg!("minesweeper-path")),
    ];
    [
        Setting::worded_choice("mode", msg!("games-mode"), modes)
            .help(msg!("minesweeper-mode-help"))
            .pictured(view::mode_art),
        daily::setting(msg!("minesweeper-daily"))
            .help(msg!("minesweeper-daily-help"))
            .pictured(view::daily_art)
            .shown_when(|options| options.choice("mode") == "solo"),
        Setting::worded_choice("lives", msg!("minesweeper-lives"), [OFF, ON])
            .help(msg!("minesweeper-lives-help"))
            .pictured(view::lives_art)
            .shown_when(|options| mode(options) == Mode::Together),
    ]
}

fn board() -> [Setting; 4] {
    let levels = LEVELS.iter().map(|level| (level.value, level.title.clone()));
    let levels = levels.chain([("custom", msg!("minesweeper-custom"))]);
    let Field { width, height, mines } = CUSTOM_FIELD;
    [
        Setting::worded_choice("level", msg!("minesweeper-level"), levels)
            .help(msg!("minesweeper-level-help"))
            .shown_when(has_own_board),
        Setting::number("width", msg!("minesweeper-width"), Field::SIDES, width)
            .help(msg!("minesweeper-width-help"))
            .shown_when(is_custom),
        Setting::number("height", msg!("minesweeper-height"), Field::SIDES, height)
            .help(msg!("minesweeper-height-help"))
            .shown_when(is_custom),
        Setting::number("mines", msg!("minesweeper-mines"), 1..=LARGEST.most_mines(), mines)
            .help(msg!("minesweeper-mines-help"))
            .shown_when(is_custom),
    ]
}

fn table() -> [Setting; 3] {
    [
        Setting::number("players", msg!("games-players"), 1..=4, 1)
            .help(msg!("minesweeper-players-help"))
            .shown_when(has_company),
        Setting::number("bots", msg!("minesweeper-bots"), 0..=4, 0)
            .help(msg!("minesweeper-bots-help"))
            .shown_when(has_company),
        Setting::skill().help(msg!("minesweeper-skill-help")).shown_when(|options| {
            let has_room = !is_crowded(options) || mode(options) == Mode::Hunt;
            has_room && lineup(options).people() < places(options)
        }),
    ]
}

fn details() -> [Setting; 2] {
    let looks = [("classic", msg!("minesweeper-classic")), ("modern", msg!("minesweeper-modern"))];
    [
        Setting::worded_choice("no_guess", msg!("minesweeper-no-guess"), [ON, OFF])
            .help(msg!("minesweeper-no-guess-help"))
            .shown_when(|options| has_own_board(options) && !is_crowded(options)),
        Setting::worded_choice("look", msg!("minesweeper-look"), looks)
            .help(msg!("minesweeper-look-help"))
            .shown_when(|options| !is_crowded(options))
            .live(),
    ]
}

fn is_custom(options: &Options) -> bool {
    has_own_board(options) && options.choice("level") == "custom"
}

/// Whether a custom board and company leave no room for the details.
fn is_crowded(options: &Options) -> bool {
    is_custom(options) && has_company(options)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_more_than_eight_options_are_shown() {
        let defaults: Options = all().map(|it| (it.key, it.default)).collect();
        for mode in ["solo", "together", "hunt", "path"] {
            for (level, daily) in [("easy", "off"), ("custom", "off"), ("custom", "on")] {
                let options = defaults.clone().with("mode", mode).with("bots", 1);
                let options = options.with("level", level).with("daily", daily);
                assert!(all().filter(|it| (it.shown)(&options)).count() <= 8, "{options:?}");
            }
        }
    }
}
