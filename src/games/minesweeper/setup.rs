//! The game that the options ask for.

use super::layout::Layout;
use super::level::{Category, DAILY_ID, LEVELS, Level};
use super::rules::{Field, Lesson, Mode, Rules};
use crate::cartridge::{Fault, Lineup, Options};
use crate::flow::daily;
use crate::language::{Message, msg};

/// Dense enough that zeros, which hand the next hunter a run of finds, are rare.
const PARTY_FIELD: Field = Field::new(13, 10, 35);
const RUSH_FIELD: Field = Field::new(15, 11, 50);
const DAILY_FIELD: Field = Field::new(12, 12, 22);
const SHARED_LIVES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Classic,
    Modern,
}

impl Look {
    pub fn of(options: &Options) -> Self {
        if options.choice("look") == "modern" { Self::Modern } else { Self::Classic }
    }
}

/// Everything that follows from the options. None of it is saved with the state.
pub struct Setup {
    pub rules: Rules,
    pub look: Look,
    pub layout: Layout,
}

impl Setup {
    pub fn of(options: &Options) -> Self {
        let mode = mode(options);
        let rules = if mode == Mode::Daily {
            Rules::new(DAILY_FIELD, mode, 1)
        } else {
            let shares_lives = mode == Mode::Together && options.choice("lives") == "on";
            Rules {
                no_guess: options.choice("no_guess") == "on",
                lives: if shares_lives { SHARED_LIVES } else { 1 },
                ..Rules::new(field(options), mode, places(options))
            }
        };
        Self::new(rules, Look::of(options))
    }

    pub fn for_lesson(lesson: &'static Lesson, look: Look) -> Self {
        Self::new(Rules::new(lesson.board.field, Mode::Lesson(lesson), 1), look)
    }

    /// For a round of a cup, whose `mode` is the party hunt or the rush.
    pub fn party(mode: Mode, players: usize, options: &Options) -> Self {
        let field = if mode == Mode::Rush { RUSH_FIELD } else { PARTY_FIELD };
        let rules = Rules { no_guess: false, ..Rules::new(field, mode, players.clamp(2, 4)) };
        Self::new(rules, Look::of(options))
    }

    fn new(rules: Rules, look: Look) -> Self {
        Self { rules, look, layout: Layout::of(&rules) }
    }

    /// What the board is called.
    pub fn title(&self) -> Message {
        match (self.rules.mode, Level::of(self.rules.field)) {
            (Mode::Daily, _) => msg!("minesweeper-daily"),
            (_, Some(level)) => level.title.clone(),
            (_, None) => msg!("minesweeper-custom"),
        }
    }

    /// What its times are stored under.
    pub fn category_id(&self) -> String {
        if self.rules.mode == Mode::Daily { DAILY_ID.into() } else { self.category().id() }
    }

    pub fn category(&self) -> Category {
        Category { field: self.rules.field, together: self.rules.mode == Mode::Together }
    }

    /// A cup keeps Start for itself, and decides when a round begins and ends. So does the path.
    pub fn has_menu(&self) -> bool {
        self.rules.time_limit().is_none() && self.rules.lesson().is_none()
    }

    pub fn has_desktop(&self) -> bool {
        self.has_menu() && self.layout.side.is_none() && self.look == Look::Classic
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
    if field == field.playable() || !has_own_board(options) {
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

/// Whether the players choose the board, as they do not on the path or for the day.
pub fn has_own_board(options: &Options) -> bool {
    !is_path(options) && mode(options) != Mode::Daily
}

pub fn is_path(options: &Options) -> bool {
    options.choice("mode") == "path"
}

pub fn has_company(options: &Options) -> bool {
    matches!(mode(options), Mode::Together | Mode::Hunt)
}

pub fn mode(options: &Options) -> Mode {
    match options.choice("mode") {
        "together" => Mode::Together,
        "hunt" => Mode::Hunt,
        "solo" if daily::is_on(options) => Mode::Daily,
        _ => Mode::Solo,
    }
}

pub fn places(options: &Options) -> usize {
    if has_company(options) { options.number("players").max(2) as usize } else { 1 }
}

/// A lone hunter gets the computer for a rival.
pub fn lineup(options: &Options) -> Lineup {
    let bots = match mode(options) {
        Mode::Solo | Mode::Daily => 0,
        Mode::Hunt if options.number("players") == 1 => options.number("bots").max(1),
        _ => options.number("bots"),
    };
    Lineup::standard(places(options), &options.clone().with("bots", bots))
}
