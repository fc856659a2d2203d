//! The ways to play a game, as a row of pictures.

use super::picture::PANEL;
use crate::cartridge::{Frame, Label, Options, Point, Rect, Setting, Value};
use crate::ui::palette::NIGHT;
use crate::ui::{self, Ramp};

const CARD: Rect = Rect::new(0, 0, Label::ART.w + 4, Label::ART.h + 5);
const MOST_SHOWN: usize = 3;
/// What it takes from the foot of the panel.
pub const HEIGHT: i32 = CARD.h + 2;

pub struct Gallery<'a> {
    pub setting: &'a Setting,
    pub options: &'a Options,
}

impl Gallery<'_> {
    pub fn value_at(&self, at: Point) -> Option<Value> {
        self.cards().find(|(card, _)| card.contains(at)).map(|(_, value)| value.into())
    }

    pub fn draw(&self, frame: &mut Frame) {
        let Some(paint) = self.setting.pictures else { return };
        for (card, value) in self.cards() {
            let is_chosen = value == self.chosen();
            ui::plate(frame, card, if is_chosen { Ramp::GOLD } else { Ramp::GREY });
            let art = Label::ART.moved(card.corner() + (2, 2));
            frame.within(art, |frame| paint(frame, value));
            if is_chosen {
                ui::icon("tick").draw(frame, art.corner() + (2, 2));
            } else {
                frame.blend(art, NIGHT, 70);
            }
        }
    }

    fn chosen(&self) -> &str {
        self.options.choice(self.setting.key())
    }

    /// The chosen one and those beside it, each with its value.
    fn cards(&self) -> impl Iterator<Item = (Rect, &str)> {
        let choices = self.setting.choices();
        let chosen = choices.iter().position(|choice| choice.value == self.chosen()).unwrap_or(0);
        let count = choices.len().min(MOST_SHOWN);
        let first = chosen.saturating_sub(1).min(choices.len() - count);
        let left = PANEL.center().x - count as i32 * (CARD.w + 1) / 2;
        let top = PANEL.bottom() - 5 - CARD.h;
        let shown = (0..).zip(&choices[first..first + count]);
        shown.map(move |(at, it)| (CARD.moved((left + at * (CARD.w + 1), top)), it.value.as_str()))
    }
}
