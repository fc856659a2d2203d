//! The classic look: bevelled grey windows on a teal desktop.

use super::scene::Scene;
use super::skin::{Colors, Ground, Mood, Scale, Skin, inside};
use super::sprites::{CELLS, PICTURES, centered};
use crate::cartridge::{Color, Frame, Rect};
use crate::games::minesweeper::desktop::ICONS;
use crate::games::minesweeper::layout::{TASK_BUTTON, TASKBAR, TASKBAR_START, TITLE_HEIGHT};
use crate::language::tr;
use crate::ui::{Ramp, Text, shapes};

pub const TEAL: Color = Color::hex(0x008080);
const DEEP_TEAL: Color = Color::hex(0x006C70);
const GREY: Color = Color::hex(0xC0C0C0);
const PALE: Color = Color::hex(0xDFDFDF);
const SHADE: Color = Color::hex(0x808080);
const WHITE: Color = Color::hex(0xFFFFFF);
const BLACK: Color = Color::hex(0x000000);
const NAVY: Color = Color::hex(0x000080);
const RED: Color = Color::hex(0xFF0000);
const MAROON: Color = Color::hex(0x800000);
const UNLIT: Color = Color::hex(0x1C0000);
const PAPER: Color = Color::hex(0xFFFFE1);
/// Small open cells are lighter than covered ones, since their bevels are too thin to tell.
const SMALL_OPEN: Color = Color::hex(0xDADADA);
const SMALL_COVERED: Color = Color::hex(0xB4B4B4);

/// What a title leaves free of its bar, for its indent and the button that minimises.
const TITLE_MARGINS: i32 = 18;

const COLORS: Colors = Colors {
    text: BLACK,
    faint: Color::hex(0x484848),
    chosen: NAVY,
    chosen_text: WHITE,
    cursor: Color::hex(0xFFE000),
    flag: Ramp::new(Color::hex(0xB00000), RED, Color::hex(0xFF5040)),
    proving: Color::hex(0xFFFF60),
    digits: [
        Color::hex(0x0000FF),
        Color::hex(0x008000),
        RED,
        NAVY,
        MAROON,
        TEAL,
        BLACK,
        Color::hex(0x707070),
    ],
};

/// The bars of a counter's digit: top, upper right, lower right, bottom, lower left, upper left
/// and middle. Bit 0 of a pattern lights the first.
const SEGMENTS: [Rect; 7] = [
    Rect::new(1, 0, 7, 2),
    Rect::new(7, 1, 2, 7),
    Rect::new(7, 10, 2, 6),
    Rect::new(1, 15, 7, 2),
    Rect::new(0, 10, 2, 6),
    Rect::new(0, 1, 2, 7),
    Rect::new(1, 8, 7, 2),
];
const DIGIT_PATTERNS: [u8; 10] = [0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F];
const MINUS_PATTERN: u8 = 0x40;

pub struct Classic;

impl Skin for Classic {
    fn colors(&self) -> &'static Colors {
        &COLORS
    }

    fn panel(&self, frame: &mut Frame, rect: Rect) {
        frame.fill(rect, GREY);
        shapes::bevel(frame, rect, PALE, BLACK);
        shapes::bevel(frame, rect.inset(1), WHITE, SHADE);
        frame.note_panel(rect.inset(2));
    }

    fn title(&self, frame: &mut Frame, rect: Rect, title: &str) {
        let bar = Rect { h: TITLE_HEIGHT - 2, ..rect.inset(2) };
        frame.fill(bar, NAVY);
        Text::new(WHITE).fitted(bar.w - TITLE_MARGINS, title).draw(
            frame,
            bar.corner() + (3, 2),
            title,
        );
    }

    fn well(&self, frame: &mut Frame, rect: Rect) {
        shapes::bevel(frame, rect, SHADE, WHITE);
    }

    fn slip(&self, frame: &mut Frame, rect: Rect) {
        frame.fill(rect, PAPER);
        shapes::outline(frame, rect, BLACK);
        frame.note_panel(rect.inset(1));
    }

    fn button(&self, frame: &mut Frame, rect: Rect, label: &str, chosen: bool) {
        raised(frame, rect);
        if chosen {
            shapes::outline(frame, rect.inset(-1), BLACK);
            frame.fill(rect.inset(2), NAVY);
        }
        Text::new(if chosen { WHITE } else { BLACK })
            .fitted(rect.w - 4, label)
            .draw_in(frame, rect, label);
    }

    fn start_button(&self, frame: &mut Frame, rect: Rect, pressed: bool) {
        if pressed {
            sunken(frame, rect)
        } else {
            raised(frame, rect)
        }
        let corner = rect.corner() + (i32::from(pressed), 0);
        PICTURES.get("couch").draw(frame, corner + (2, 2));
        let label = tr!("minesweeper-start");
        Text::new(BLACK).fitted(rect.w - 16, &label).draw(frame, corner + (15, 3), &label);
    }

    fn counter(&self, frame: &mut Frame, rect: Rect, _caption: &str, value: i32) {
        frame.fill(rect, BLACK);
        self.well(frame, rect);
        for (place, sign) in (0..).zip(format!("{value:03}").chars()) {
            let lit = sign.to_digit(10).map_or(MINUS_PATTERN, |it| DIGIT_PATTERNS[it as usize]);
            let corner = rect.corner() + (2 + place * 11, 2);
            for (color, pattern) in [(UNLIT, !lit), (RED, lit)] {
                let bars = (0..).zip(SEGMENTS).filter(|(bit, _)| pattern >> bit & 1 == 1);
                for (_, bar) in bars {
                    frame.fill(bar.moved(corner), color);
                }
            }
        }
    }

    fn face(&self, frame: &mut Frame, rect: Rect, mood: Mood) {
        shapes::outline(frame, rect, SHADE);
        self.ground(frame, rect.inset(1), Ground::Covered);
        let face = PICTURES.get(["smile", "gasp", "cool", "dead"][mood as usize]);
        face.draw(frame, centered(face, rect));
    }

    fn ground(&self, frame: &mut Frame, square: Rect, ground: Ground) {
        let scale = Scale::of(square);
        if ground == Ground::Covered {
            frame.fill(square, if scale == Scale::Small { SMALL_COVERED } else { GREY });
            shapes::bevel(frame, square, WHITE, SHADE);
            if scale == Scale::Large {
                shapes::bevel(frame, square.inset(1), WHITE, SHADE);
            }
            return;
        }
        let (line, floor) = match scale {
            Scale::Small => (GREY, SMALL_OPEN),
            Scale::Medium => (Color::hex(0x989898), Color::hex(0xCCCCCC)),
            Scale::Large => (SHADE, GREY),
        };
        frame.fill(square, line);
        frame.fill(inside(square), if ground == Ground::Scorched { RED } else { floor });
    }

    fn flag(&self, scale: Scale) -> &'static str {
        ["sflag", "mflag", "lflag"][scale as usize]
    }
}

fn raised(frame: &mut Frame, rect: Rect) {
    frame.fill(rect, GREY);
    shapes::bevel(frame, rect, WHITE, BLACK);
    shapes::bevel(frame, rect.inset(1), GREY, SHADE);
}

fn sunken(frame: &mut Frame, rect: Rect) {
    frame.fill(rect, PALE);
    shapes::bevel(frame, rect, BLACK, WHITE);
    shapes::bevel(frame, rect.inset(1), SHADE, PALE);
}

pub fn minimise_button(frame: &mut Frame, rect: Rect) {
    raised(frame, rect);
    frame.fill(Rect::new(3, 5, 5, 2).moved(rect.corner()), BLACK);
}

/// The ground and its icons.
pub fn desktop(frame: &mut Frame, scene: &Scene) {
    frame.fill(Frame::STAGE, TEAL);
    if !scene.setup.has_desktop() {
        return;
    }
    for (index, (icon, picture)) in ICONS.iter().zip(["mine", "book", "cup"]).enumerate() {
        let picture = PICTURES.get(picture);
        let corner = centered(picture, Rect { h: 24, ..icon.rect });
        picture.draw_silhouette(frame, corner + (2, 2), DEEP_TEAL);
        picture.draw(frame, corner);
        let title = icon.title.words();
        let text = Text::new(WHITE).centered().fitted(icon.rect.w - 4, &title);
        let at = icon.rect.center() + (0, 8);
        if scene.game.desktop.icon == Some(index) {
            let label = Rect::around(at + (0, 4), text.width(&title) + 6, 13);
            frame.fill(label, NAVY);
            shapes::outline(frame, label, COLORS.cursor);
        }
        text.draw(frame, at, &title);
    }
}

pub fn taskbar(frame: &mut Frame, scene: &Scene) {
    frame.fill(TASKBAR, GREY);
    frame.fill(Rect { h: 1, ..TASKBAR }, WHITE);
    let task = if scene.setup.has_menu() {
        TASK_BUTTON
    } else {
        Rect { x: TASKBAR_START.x, ..TASK_BUTTON }
    };
    if scene.game.desktop.icon.is_some() {
        raised(frame, task)
    } else {
        sunken(frame, task)
    }
    CELLS.get("mmine").draw(frame, task.corner() + (4, 3));
    let title = tr!("minesweeper-title");
    Text::new(BLACK).fitted(task.w - 16, &title).draw(frame, task.corner() + (14, 3), &title);
    clock(frame, scene, Rect::new(284, TASK_BUTTON.y, 34, TASK_BUTTON.h - 1));
}

pub fn clock(frame: &mut Frame, scene: &Scene, rect: Rect) {
    Classic.well(frame, rect);
    Text::new(BLACK).draw_in(frame, rect.moved((0, 1)), &scene.game.time.to_string());
}
