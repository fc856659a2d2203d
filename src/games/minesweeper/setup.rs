//! The options: how they are declared, and the game that they ask for.

use super::layout::Layout;
use super::level::{Category, LEVELS, Level};
use super::rules::{Field, Mode, Rules};
use crate::cartridge::{Fault, Lineup, Options, Setting};
use crate::language::msg;

/// Dense enough that zeros, which hand the next hunter a run of finds, are rare.
const PARTY_FIELD: Field = Field::new(13, 10, 35);
const RUSH_FIELD: Field = Field::new(15, 11, 50);
const CUSTOM_FIELD: Field = Field::new(12, 10, 16);
const LARGEST: Field = Field::new(*Field::SIDES.end(), *Field::SIDES.end(), 0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Classic,
    Modern,
}

/// Everything that follows from the options. None of it is saved with the state.
pub struct Setup {
    pub rules: Rules,
    pub look: Look,
    pub layout: Layout,
}

impl Setup {
    pub fn of(options: &Options) -> Self {
        let field = field(options);
        let no_guess = options.choice("no_guess") == "on";
        let rules = Rules { field, mode: mode(options), players: places(options), no_guess };
        Self::new(rules, options)
    }

    /// For a round of a cup, whose `mode` is the party hunt or the rush.
    pub fn party(mode: Mode, players: usize, options: &Options) -> Self {
        let field = if mode == Mode::Rush { RUSH_FIELD } else { PARTY_FIELD };
        Self::new(Rules { field, mode, players: players.clamp(2, 4), no_guess: false }, options)
    }

    fn new(rules: Rules, options: &Options) -> Self {
        let look = if options.choice("look") == "modern" { Look::Modern } else { Look::Classic };
        Self { rules, look, layout: Layout::of(&rules) }
    }

    pub fn level(&self) -> Option<&'static Level> {
        Level::of(self.rules.field)
    }

    pub fn category(&self) -> Category {
        Category { field: self.rules.field, together: self.rules.mode == Mode::Together }
    }

    /// A cup keeps Start for itself, and decides when a round begins and ends.
    pub fn has_menu(&self) -> bool {
        self.rules.time_limit().is_none()
    }

    pub fn has_desktop(&self) -> bool {
        self.has_menu() && self.look == Look::Classic
    }
}

fn field(options: &Options) -> Field {
    match LEVELS.iter().find(|level| level.value == options.choice("level")) {
        Some(level) => level.field,
        None => {
            Field::new(options.number("width"), options.number("height"), options.number("mines"))
        }
    }
}

pub fn room_for_the_mines(options: &Options) -> Result<(), Fault> {
    let field = field(options);
    if field == field.playable() {
        return Ok(());
    }
    let Field { width, height, mines } = field;
    Err(Fault::of_options(msg!(
        "minesweeper-too-many-mines",
        mines,
        width,
        height,
        most = field.most_mines()
    )))
}

fn mode(options: &Options) -> Mode {
    match options.choice("mode") {
        "together" => Mode::Together,
        "hunt" => Mode::Hunt,
        _ => Mode::Solo,
    }
}

fn places(options: &Options) -> usize {
    if mode(options) == Mode::Solo { 1 } else { options.number("players").max(2) as usize }
}

/// A lone hunter gets the computer for a rival.
pub fn lineup(options: &Options) -> Lineup {
    let bots = match mode(options) {
        Mode::Solo => 0,
        Mode::Hunt if options.number("players") == 1 => options.number("bots").max(1),
        _ => options.number("bots"),
    };
    Lineup::standard(places(options), &options.clone().with("bots", bots))
}

pub fn settings() -> Vec<Setting> {
    let custom = |options: &Options| options.choice("level") == "custom";
    let company = |options: &Options| mode(options) != Mode::Solo;
    let levels = LEVELS.iter().map(|level| (level.value, level.title.clone()));
    let levels: Vec<_> = levels.chain([("custom", msg!("minesweeper-custom"))]).collect();
    let modes = [
        ("solo", msg!("minesweeper-solo")),
        ("together", msg!("minesweeper-together")),
        ("hunt", msg!("minesweeper-hunt")),
    ];
    vec![
        Setting::worded_choice("level", msg!("minesweeper-level"), levels)
            .help(msg!("minesweeper-level-help")),
        Setting::number("width", msg!("minesweeper-width"), Field::SIDES, CUSTOM_FIELD.width)
            .help(msg!("minesweeper-width-help"))
            .shown_when(custom),
        Setting::number("height", msg!("minesweeper-height"), Field::SIDES, CUSTOM_FIELD.height)
            .help(msg!("minesweeper-height-help"))
            .shown_when(custom),
        Setting::number(
            "mines",
            msg!("minesweeper-mines"),
            1..=LARGEST.most_mines(),
            CUSTOM_FIELD.mines,
        )
        .help(msg!("minesweeper-mines-help"))
        .shown_when(custom),
        Setting::worded_choice("mode", msg!("games-mode"), modes)
            .help(msg!("minesweeper-mode-help")),
        Setting::number("players", msg!("games-players"), 1..=4, 1)
            .help(msg!("minesweeper-players-help"))
            .shown_when(company),
        Setting::number("bots", msg!("minesweeper-bots"), 0..=4, 0)
            .help(msg!("minesweeper-bots-help"))
            .shown_when(company),
        Setting::skill()
            .help(msg!("minesweeper-skill-help"))
            .shown_when(|options| lineup(options).people() < places(options)),
        Setting::worded_choice(
            "no_guess",
            msg!("minesweeper-no-guess"),
            [("on", msg!("minesweeper-on")), ("off", msg!("minesweeper-off"))],
        )
        .help(msg!("minesweeper-no-guess-help")),
        Setting::worded_choice(
            "look",
            msg!("minesweeper-look"),
            [("classic", msg!("minesweeper-classic")), ("modern", msg!("minesweeper-modern"))],
        )
        .help(msg!("minesweeper-look-help"))
        .live(),
    ]
}
