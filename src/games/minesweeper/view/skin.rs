//! What a look has to be able to paint. Everything else is laid out once, for both.

use crate::cartridge::{Color, Frame, Rect};
use crate::ui::Ramp;

/// The side of a cell decides which drawings it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Small,
    Medium,
    Large,
}

impl Scale {
    pub fn of(square: Rect) -> Self {
        match square.w {
            ..10 => Self::Small,
            10..14 => Self::Medium,
            _ => Self::Large,
        }
    }
}

/// A cell without the grid's lines, which run along its top and left.
pub fn inside(square: Rect) -> Rect {
    Rect::new(square.x + 1, square.y + 1, square.w - 1, square.h - 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Smile,
    Gasp,
    Cool,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Covered,
    Open,
    /// Under the mine that went off.
    Scorched,
    /// Under any other mine.
    Mined,
}

pub struct Colors {
    pub text: Color,
    pub faint: Color,
    /// Behind what is chosen, and the text on that.
    pub chosen: Color,
    pub chosen_text: Color,
    /// The cursor of someone who plays alone, and their flags.
    pub cursor: Color,
    pub flag: Ramp,
    /// Behind the numbers that prove a hint.
    pub proving: Color,
    pub digits: [Color; 8],
}

pub trait Skin {
    fn colors(&self) -> &'static Colors;
    /// A menu, or the body of a window.
    fn panel(&self, frame: &mut Frame, rect: Rect);
    /// The title of the window at `rect`.
    fn title(&self, frame: &mut Frame, rect: Rect, title: &str);
    /// The rim of a sunken area, just inside `rect`.
    fn well(&self, frame: &mut Frame, rect: Rect);
    /// A slip of paper, to be written on in the colour for text.
    fn slip(&self, frame: &mut Frame, rect: Rect);
    fn button(&self, frame: &mut Frame, rect: Rect, label: &str, chosen: bool);
    fn start_button(&self, frame: &mut Frame, rect: Rect, pressed: bool);
    /// A number from -99 to 999.
    fn counter(&self, frame: &mut Frame, rect: Rect, caption: &str, value: i32);
    fn face(&self, frame: &mut Frame, rect: Rect, mood: Mood);
    fn ground(&self, frame: &mut Frame, square: Rect, ground: Ground);
    /// The name of the sprite for a flag.
    fn flag(&self, scale: Scale) -> &'static str;
}
