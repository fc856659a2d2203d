//! The ways to play a game, as a row of pictures.

use super::picture::PANEL;
use crate::cartridge::{Frame, Kind, Label, Options, Point, Rect, Setting, Value};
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
        self.cards().find(|(card, _)| card.contains(at)).map(|(_, value)| value)
    }

    pub fn draw(&self, frame: &mut Frame) {
        let Some(paint) = self.setting.pictures else { return };
        for (card, value) in self.cards() {
            let is_chosen = self.is_chosen(&value);
            ui::plate(frame, card, if is_chosen { Ramp::GOLD } else { Ramp::GREY });
            let art = Label::ART.moved(card.corner() + (2, 2));
            frame.within(art, |frame| paint(frame, &value.to_string()));
            if is_chosen {
                ui::icon("tick").draw(frame, art.corner() + (2, 2));
            } else {
                frame.blend(art, NIGHT, 70);
            }
        }
    }

    fn is_chosen(&self, value: &Value) -> bool {
        self.options.get(self.setting.key()) == Some(value)
    }

    /// The chosen one and those beside it, each with its value.
    fn cards(&self) -> impl Iterator<Item = (Rect, Value)> {
        let choices: Vec<Value> = match self.setting.kind() {
            Kind::Number(range) => range.clone().map(Value::from).collect(),
            _ => self.setting.choices().iter().map(|it| it.value.as_str().into()).collect(),
        };
        let chosen = choices.iter().position(|value| self.is_chosen(value)).unwrap_or(0);
        let count = choices.len().min(MOST_SHOWN);
        let first = chosen.saturating_sub(1).min(choices.len() - count);
        let left = PANEL.center().x - count as i32 * (CARD.w + 1) / 2;
        let top = PANEL.bottom() - 5 - CARD.h;
        let shown = (0..).zip(choices.into_iter().skip(first).take(count));
        shown.map(move |(at, it)| (CARD.moved((left + at * (CARD.w + 1), top)), it))
    }
}
