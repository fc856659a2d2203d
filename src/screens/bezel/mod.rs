//! What is drawn around a ROM's picture in place of black borders. It fits itself to any window,
//! and leaves out what it has no room for.

mod handheld;
mod sprites;
mod television;

use crate::cartridge::{Color, Frame, Image, Point, Rect};
use crate::libretro::{System, SystemId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bezel {
    /// An old TV in the living room.
    Television,
    /// A handheld, with the colours of its plastic.
    Handheld { shell: Color, buttons: Color },
}

impl Bezel {
    pub fn of(system: &SystemId) -> Self {
        if !System::with_id(system).is_some_and(|system| system.handheld) {
            return Self::Television;
        }
        let [shell, buttons] = match system.as_str() {
            "gb" => [0x9C988F, 0x9A2455],
            "gbc" => [0x177C80, 0x3A3850],
            "gba" => [0x4A3F94, 0xB4B6CC],
            "nds" => [0x7F879E, 0x4D5068],
            "virtualboy" => [0x8F2233, 0x3A3850],
            "gamegear" | "lynx" | "psp" => [0x3A3A48, 0x3F6FC4],
            _ => [0x3C5C94, 0xD9A53C],
        };
        Self::Handheld { shell: Color::hex(shell), buttons: Color::hex(buttons) }
    }

    /// A picture of the size of `all`, with room for the game in `hole`.
    pub fn draw(self, all: Rect, hole: Rect) -> Image {
        let mut image = Image::black(all.w, all.h);
        let mut frame = Frame::new();
        // All that draws works on frames, and a window may be larger than one.
        for y in (0..all.h).step_by(Frame::HEIGHT as usize) {
            for x in (0..all.w).step_by(Frame::WIDTH as usize) {
                frame.shifted((-x, -y), |frame| match self {
                    Self::Television => television::draw(frame, all, hole),
                    Self::Handheld { shell, buttons } => {
                        handheld::draw(frame, all, hole, shell, buttons);
                    }
                });
                image.paste(Point::new(x, y), &frame.shown());
            }
        }
        image
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bezel_fits_any_window_and_is_black_behind_the_game() {
        for system in ["nes", "gb", "gba"] {
            for [w, h] in [[1, 1], [320, 240], [427, 241], [481, 271], [861, 360], [360, 640]] {
                let all = Rect::new(0, 0, w, h);
                let hole = Rect::around(all.center(), w.min(300), h.min(224));
                let image = Bezel::of(&system.into()).draw(all, hole);
                assert_eq!(image.bounds(), all);
                for y in hole.y..hole.bottom() {
                    let row = &image.row(y as usize)[hole.x as usize..hole.right() as usize];
                    assert!(row.iter().all(|&pixel| pixel == 0xFF00_0000), "{system} in {w}x{h}");
                }
            }
        }
    }
}
