//! The ways to play a game, as a row of pictures.

use super::picture::PANEL;
use crate::cartridge::{Frame, Kind, Label, Options, Point, Rect, Setting, Value};
use crate::ui::palette::NIGHT;
use crate::ui::{self, Ramp};

const CARD: Rect = Rect::new(0, 0, Label::ART.w + 4, Label::ART.h + 5);
/// How many fit side by side at their full width, and how many when they are cut down.
const MOST_WHOLE: usize = 3;
const MOST_CUT: usize = 6;
const ROOM: i32 = MOST_WHOLE as i32 * (CARD.w + 1);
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
        let mut whole = Frame::new();
        for (card, value) in self.cards() {
            let is_chosen = self.is_chosen(&value);
            ui::plate(frame, card, if is_chosen { Ramp::GOLD } else { Ramp::GREY });
            let art = Rect { w: card.w - 4, ..Label::ART }.moved(card.corner() + (2, 2));
            whole.within(Label::ART, |frame| paint(frame, &value.to_string()));
            let cut = (Label::ART.w - art.w) / 2;
            for (x, y) in (0..art.h).flat_map(|y| (0..art.w).map(move |x| (x, y))) {
                frame.set(art.corner() + (x, y), whole.get((cut + x, y)).unwrap_or(NIGHT));
            }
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

    /// The chosen one and those beside it, each with its value. Where there are many, only the
    /// chosen one has its full width.
    fn cards(&self) -> impl Iterator<Item = (Rect, Value)> {
        let choices: Vec<Value> = match self.setting.kind() {
            Kind::Number(range) => range.clone().map(Value::from).collect(),
            _ => self.setting.choices().iter().map(|it| it.value.as_str().into()).collect(),
        };
        let chosen = choices.iter().position(|value| self.is_chosen(value)).unwrap_or(0);
        let is_number = matches!(self.setting.kind(), Kind::Number(_));
        let count = choices.len().min(if is_number { MOST_WHOLE } else { MOST_CUT });
        let first = chosen.saturating_sub(1).min(choices.len() - count);
        let others = (count as i32 - 1).max(1);
        let narrow = ((ROOM - CARD.w - 1) / others - 1).min(CARD.w);
        let mut left = PANEL.center().x - (CARD.w + 1 + (count as i32 - 1) * (narrow + 1)) / 2;
        let top = PANEL.bottom() - 5 - CARD.h;
        choices.into_iter().enumerate().skip(first).take(count).map(move |(index, value)| {
            let card = Rect::new(left, top, if index == chosen { CARD.w } else { narrow }, CARD.h);
            left += card.w + 1;
            (card, value)
        })
    }
}
