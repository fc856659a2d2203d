//! The rows of places or figures on a result card.

use crate::cartridge::{Frame, Player, Point, Rect};
use crate::language::player_name;
use crate::ui::palette::{CLOUD, DUSK, GOLD, MIST, STEEL, WHITE};
use crate::ui::{self, Align, Ramp, Text};

const ROW_HEIGHT: i32 = 11;
/// At either end of a row, and between two columns.
const MARGIN: i32 = 3;
const GAP: i32 = 8;
/// From the start of a row to a player's emblem, and to their name.
const EMBLEM_INDENT: i32 = 10;
const NAME_INDENT: i32 = 22;
const PLAIN: Text = Text::new(CLOUD);

/// What a row begins with.
#[derive(Clone, Debug)]
pub enum Subject<'a> {
    /// Nothing, for the row's values name the columns.
    Headings,
    Figure(String),
    Player {
        place: u8,
        player: &'a Player,
    },
}

impl Subject<'_> {
    fn width(&self) -> i32 {
        match self {
            Self::Headings => 0,
            Self::Figure(name) => PLAIN.width(name),
            Self::Player { player, .. } => {
                NAME_INDENT + PLAIN.width(&player_name(&player.name).words())
            }
        }
    }

    /// Draws it from `at` on, cut short to `width`.
    fn draw(&self, frame: &mut Frame, at: Point, width: i32) {
        match self {
            Self::Headings => {}
            Self::Figure(name) => {
                Text::new(MIST).at_most(width).draw(frame, at, name);
            }
            Self::Player { place, player } => {
                let digit = Text::new(if *place == 1 { GOLD } else { MIST }).centered();
                digit.draw(frame, at + (3, 0), &place.to_string());
                ui::emblem(frame, at + (EMBLEM_INDENT, -1), player);
                let name = player_name(&player.name).words();
                let style =
                    Text::new(Ramp::of(player.hue).light).fitted(width - NAME_INDENT, &name);
                style.draw(frame, at + (NAME_INDENT, 0), &name);
            }
        }
    }
}

/// Rows of a subject and its values, whose columns are as wide as their contents.
#[derive(Clone, Debug, Default)]
pub struct Table<'a> {
    rows: Vec<(Subject<'a>, Vec<String>)>,
}

impl<'a> Table<'a> {
    pub fn push(&mut self, subject: Subject<'a>, values: Vec<String>) {
        self.rows.push((subject, values));
    }

    pub fn height(&self) -> i32 {
        ROW_HEIGHT * self.rows.len() as i32
    }

    /// The width in which nothing is cut short.
    pub fn width(&self) -> i32 {
        let subjects = self.rows.iter().map(|(subject, _)| subject.width()).max().unwrap_or(0);
        2 * MARGIN + subjects + self.columns().iter().sum::<i32>()
    }

    /// Draws it across the top of `rect`.
    pub fn draw(&self, frame: &mut Frame, rect: Rect) {
        let columns = self.columns();
        let subject_width = rect.w - 2 * MARGIN - columns.iter().sum::<i32>();
        for (index, (subject, values)) in (0..).zip(&self.rows) {
            let row = Rect { y: rect.y + index * ROW_HEIGHT, h: ROW_HEIGHT, ..rect };
            let color = match subject {
                Subject::Headings => STEEL,
                Subject::Player { place: 2.., .. } => CLOUD,
                Subject::Player { .. } | Subject::Figure(_) => WHITE,
            };
            if matches!(subject, Subject::Player { place: 1, .. }) {
                frame.fill(row, DUSK);
            }
            let start = row.corner() + (MARGIN, 2);
            subject.draw(frame, start, subject_width);
            let mut right = subject_width;
            for (value, width) in values.iter().zip(&columns) {
                right += width;
                Text::new(color).aligned(Align::Right).draw(frame, start + (right, 0), value);
            }
        }
    }

    /// The width of each column of values, with the gap before it.
    fn columns(&self) -> Vec<i32> {
        let widest = |column: usize| {
            let values = self.rows.iter().filter_map(|(_, values)| values.get(column));
            values.map(|value| GAP + PLAIN.width(value)).max()
        };
        (0..).map_while(widest).collect()
    }
}
