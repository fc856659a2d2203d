//! The modern look: flat tiles on a dark ground, and nothing that is not needed.

use super::skin::{Colors, Ground, Mood, Scale, Skin, inside};
use super::sprites::{PICTURES, centered};
use crate::cartridge::{Color, Frame, Point, Rect};
use crate::language::tr;
use crate::ui::palette::{
    BLUSH, CLOUD, CORAL, DUSK, GOLD, ICE, INK, LIME, MIST, NIGHT, ORANGE, PINK, RED, SKY, SLATE,
    STEEL, VIOLET, WHITE,
};
use crate::ui::{Ramp, Text, shapes};

pub const GROUND: Color = INK;

const COLORS: Colors = Colors {
    text: CLOUD,
    faint: STEEL,
    chosen: SKY,
    chosen_text: INK,
    cursor: WHITE,
    flag: Ramp::GOLD,
    proving: VIOLET.mix(INK, 60),
    digits: [SKY, LIME, CORAL, PINK, ORANGE, ICE, BLUSH, MIST],
};

pub struct Modern;

impl Skin for Modern {
    fn colors(&self) -> &'static Colors {
        &COLORS
    }

    fn panel(&self, frame: &mut Frame, rect: Rect) {
        shapes::rounded(frame, rect, 2, SLATE);
        shapes::rounded(frame, rect.inset(1), 2, NIGHT);
        frame.note_panel(rect.inset(1));
    }

    fn title(&self, frame: &mut Frame, rect: Rect, title: &str) {
        Text::new(MIST).fitted(rect.w - 12, title).draw(frame, rect.corner() + (6, 5), title);
    }

    fn well(&self, _: &mut Frame, _: Rect) {}

    fn slip(&self, frame: &mut Frame, rect: Rect) {
        shapes::rounded(frame, rect, 1, DUSK);
        frame.note_panel(rect);
    }

    fn button(&self, frame: &mut Frame, rect: Rect, label: &str, chosen: bool) {
        shapes::rounded(frame, rect, 2, if chosen { SKY } else { DUSK });
        Text::new(if chosen { INK } else { CLOUD })
            .fitted(rect.w - 4, label)
            .draw_in(frame, rect, label);
    }

    fn start_button(&self, frame: &mut Frame, rect: Rect, pressed: bool) {
        self.button(frame, Rect { h: rect.h - 1, ..rect }, &tr!("minesweeper-start"), pressed);
    }

    fn counter(&self, frame: &mut Frame, rect: Rect, caption: &str, value: i32) {
        let top = Point::new(rect.center().x, rect.y - 2);
        Text::new(CLOUD).large().centered().draw(frame, top, &value.to_string());
        Text::new(STEEL).fitted(rect.w, caption).centered().draw(frame, top + (0, 16), caption);
    }

    fn face(&self, frame: &mut Frame, rect: Rect, mood: Mood) {
        shapes::disc(frame, rect.center(), 9, [GOLD, GOLD, LIME, CORAL][mood as usize]);
        let name = ["flat-smile", "flat-gasp", "flat-cool", "flat-dead"][mood as usize];
        let features = PICTURES.get(name);
        features.draw_silhouette(frame, centered(features, rect.moved((1, 1))), INK);
    }

    fn ground(&self, frame: &mut Frame, square: Rect, ground: Ground) {
        let color = match ground {
            Ground::Covered => SLATE,
            Ground::Open => NIGHT,
            Ground::Scorched => RED,
            Ground::Mined => MIST,
        };
        shapes::rounded(frame, inside(square), i32::from(Scale::of(square) != Scale::Small), color);
    }

    fn flag(&self, scale: Scale) -> &'static str {
        ["spennant", "mpennant", "lpennant"][scale as usize]
    }
}
