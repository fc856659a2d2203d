//! The three standard boards, and the categories in which times are compared.

use super::rules::Field;
use crate::language::{Message, msg};

/// How the id of a category for several players ends.
const TOGETHER_ID: &str = " together";

/// What times on the boards of the day are stored under.
pub const DAILY_ID: &str = "Daily";

pub struct Level {
    pub value: &'static str,
    /// What its best times are stored under.
    record_id: &'static str,
    pub title: Message,
    pub field: Field,
}

pub static LEVELS: [Level; 3] = [
    Level { value: "easy", record_id: "Easy", title: msg!("minesweeper-easy"), field: Field::EASY },
    Level {
        value: "medium",
        record_id: "Medium",
        title: msg!("minesweeper-medium"),
        field: Field::MEDIUM,
    },
    Level { value: "hard", record_id: "Hard", title: msg!("minesweeper-hard"), field: Field::HARD },
];

impl Level {
    pub fn of(field: Field) -> Option<&'static Self> {
        LEVELS.iter().find(|level| level.field == field)
    }
}

/// The games whose times compete with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub field: Field,
    pub together: bool,
}

impl Category {
    /// What its times are stored under. It looks like English, but is the same in every language.
    pub fn id(self) -> String {
        let Field { width, height, mines } = self.field;
        let board = match Level::of(self.field) {
            Some(level) => level.record_id.into(),
            None => format!("{width}x{height}/{mines}"),
        };
        if self.together { board + TOGETHER_ID } else { board }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let board = id.strip_suffix(TOGETHER_ID).unwrap_or(id);
        let field = match LEVELS.iter().find(|level| level.record_id == board) {
            Some(level) => level.field,
            None => {
                let (width, rest) = board.split_once('x')?;
                let (height, mines) = rest.split_once('/')?;
                Field::new(width.parse().ok()?, height.parse().ok()?, mines.parse().ok()?)
            }
        };
        Some(Self { field, together: board != id })
    }

    /// What players read.
    pub fn title(self) -> Message {
        let Field { width, height, mines } = self.field;
        let board = match Level::of(self.field) {
            Some(level) => level.title.clone(),
            None => format!("{width}x{height}/{mines}").into(),
        };
        if self.together { msg!("minesweeper-category-together", board) } else { board }
    }

    /// The same for a stored id. One that is not known is shown as it is.
    pub fn title_of(id: &str) -> Message {
        if id == DAILY_ID {
            return msg!("minesweeper-daily");
        }
        Self::from_id(id).map_or_else(|| id.into(), Self::title)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn categories_keep_the_ids_that_records_are_stored_under() {
        for (id, field, together) in [
            ("Easy", Field::EASY, false),
            ("Medium", Field::MEDIUM, false),
            ("Hard together", Field::HARD, true),
            ("12x10/16", Field::new(12, 10, 16), false),
            ("5x30/1 together", Field::new(5, 30, 1), true),
        ] {
            let category = Category { field, together };
            assert_eq!(category.id(), id);
            assert_eq!(Category::from_id(id), Some(category));
        }
        assert_eq!(Category::from_id("12xten/16"), None);
    }
}
