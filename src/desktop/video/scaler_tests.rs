//! What the scaler paints, read back from a window in memory.

use super::*;
use crate::cartridge::{Color, Frame};
use crate::config::{Filter, Scaling, Video};
use crate::screens::Bezel;

const WHITE: Color = Color::hex(0xFFFFFF);

struct Window {
    size: (u32, u32),
    scaler: Option<Scaler>,
    bytes: Vec<u8>,
    shown: Option<Picture>,
}

impl Window {
    fn new(size: (u32, u32)) -> Self {
        Self { size, scaler: None, bytes: vec![7; (size.0 * size.1 * 4) as usize], shown: None }
    }

    fn full_hd() -> Self {
        Self::new((1920, 1080))
    }

    /// The first picture decides the layout.
    fn paint(&mut self, picture: Picture) -> Rect {
        let video = Video { scaling: Scaling::Fill, ..Video::default() };
        let layout = Layout::new(self.size, &picture, &video);
        let scaler = self.scaler.get_or_insert_with(|| Scaler::new(layout));
        let pitch = self.size.0 as usize * 4;
        let painted = scaler.paint(&picture, self.shown.as_ref(), &mut self.bytes, pitch);
        self.shown = Some(picture);
        painted
    }

    fn green(&self, x: usize, y: usize) -> u32 {
        u32::from_ne_bytes(self.bytes.as_chunks().0[y * self.size.0 as usize + x]) >> 8 & 0xFF
    }
}

fn with_white(rect: Rect) -> Picture {
    let mut frame = Frame::new();
    frame.fill(rect, WHITE);
    Picture::of(&frame)
}

/// A white picture of 160x144, shown square.
fn handheld() -> Picture {
    Picture {
        image: Image::new(160, vec![!0; 160 * 144]).into(),
        aspect: 1.0,
        ..with_white(Frame::AREA)
    }
}

fn overlay(draw: impl FnOnce(&mut Frame)) -> Option<Image> {
    let mut frame = Frame::new();
    frame.erase();
    draw(&mut frame);
    Some(frame.part(Frame::AREA))
}

#[test]
fn at_four_and_a_half_times_every_pixel_is_equally_large_and_sharp() {
    let mut window = Window::full_hd();
    for at in [0, 1, 2, 3, 238, 239] {
        window.paint(with_white(Rect::new(at, at, 1, 1)));
        let middle = at as usize * 9 / 2 + 2;
        let across: Vec<u32> = (0..1920).map(|x| window.green(x, middle)).collect();
        let down: Vec<u32> = (0..1080).map(|y| window.green(240 + middle, y)).collect();
        for mut line in [across, down] {
            line.retain(|&green| green > 0);
            line.sort_unstable();
            assert_eq!(line, [127, 255, 255, 255, 255], "pixel {at}");
        }
    }
}

#[test]
fn any_window_is_painted_all_over_with_the_picture_in_its_middle() {
    for (w, h) in [(1, 1), (100, 300), (319, 239), (1280, 720), (3840, 2160)] {
        let mut window = Window::new((w, h));
        assert_eq!(window.paint(with_white(Frame::AREA)), Rect::new(0, 0, w as i32, h as i32));
        assert_eq!(window.green(w as usize / 2, h as usize / 2), 255);
        assert!(!window.bytes.contains(&7), "{w}x{h}");
    }
}

#[test]
fn only_rows_that_changed_are_painted_again() {
    let mut window = Window::full_hd();
    let dot = with_white(Rect::new(9, 100, 1, 1));
    window.paint(Picture::of(&Frame::new()));
    assert_eq!(window.paint(dot.clone()), Rect::new(240, 450, 1440, 5));
    assert!(window.paint(dot).is_empty());
}

#[test]
fn the_crt_look_is_subtle_and_equally_bright_on_every_row_of_the_picture() {
    let mut window = Window::full_hd();
    window.paint(Picture { filter: Filter::Scanlines, ..with_white(Frame::AREA) });
    let column: Vec<u32> = (0..1080).map(|y| window.green(960, y)).collect();
    assert!((190..210).contains(column.iter().min().unwrap()));
    assert!(column.chunks(9).all(|two_rows| two_rows == &column[..9]));
    assert!(column.iter().sum::<u32>() / 1080 > 220);
}

#[test]
fn the_overlay_reaches_beyond_a_narrow_picture_and_leaves_nothing_behind() {
    let mut window = Window::new((960, 720));
    let bar = overlay(|frame| frame.fill(Rect::new(0, 0, 320, 10), Color::hex(0x008000)));
    window.paint(Picture { overlay: bar, ..handheld() });
    assert_eq!([(0, 0), (480, 0), (480, 30)].map(|(x, y)| window.green(x, y)), [128, 128, 255]);
    window.paint(handheld());
    assert_eq!([window.green(0, 0), window.green(480, 0)], [0, 255]);
}

#[test]
fn a_large_picture_keeps_every_pixel_and_a_menu_over_it_is_sharp() {
    let chequer = (0..640 * 480).map(|at| if (at + at / 640) % 2 == 0 { BLACK } else { !0 });
    let picture = Picture {
        image: Image::new(640, chequer.collect()).into(),
        overlay: overlay(|frame| frame.set((1, 0), Color::hex(0x008000))),
        ..with_white(Frame::AREA)
    };
    let mut window = Window::new((1280, 960));
    window.paint(picture);
    let row = |y| Vec::from_iter((0..10).map(|x| window.green(x, y)));
    assert_eq!(row(0), [0, 0, 255, 255, 128, 128, 128, 128, 0, 0]);
    assert_eq!(row(959), [255, 255, 0, 0, 255, 255, 0, 0, 255, 255]);
}

#[test]
fn the_lcd_grid_lies_on_the_game_and_under_the_menus() {
    let mut window = Window::new((960, 720));
    let menu = overlay(|frame| frame.fill(Rect::new(0, 100, 320, 10), WHITE));
    window.paint(Picture { filter: Filter::Lcd, overlay: menu, ..handheld() });
    let corner_of_cell = [(127, 3), (128, 3), (127, 4), (128, 4)];
    assert_eq!(corner_of_cell.map(|(x, y)| window.green(x, y)), [255, 203, 203, 161]);
    assert!((0..960).all(|x| window.green(x, 304) == 255));
}

#[test]
fn painting_only_what_changed_gives_the_same_window_as_painting_afresh() {
    let game = |dot: usize| {
        let mut image = Image::clone(&handheld().image);
        image.pixels_mut()[dot] = BLACK;
        let bezel = Some(Bezel::Television);
        Picture { image: image.into(), filter: Filter::Lcd, bezel, ..handheld() }
    };
    let menu = |y| {
        overlay(|frame| {
            frame.blend(Frame::AREA, Color::hex(0x14101F), 150);
            frame.fill(Rect::new(0, y, 320, 9), WHITE);
        })
    };
    let bar = overlay(|frame| frame.fill(Rect::new(0, 228, 320, 12), WHITE));
    let overlays = [None, None, bar.clone(), bar.clone(), menu(20), menu(90), menu(90), bar, None];
    for size in [(701, 395), (330, 590)] {
        let mut window = Window::new(size);
        for (step, overlay) in overlays.clone().into_iter().enumerate() {
            let picture = Picture { overlay, ..game(step * 2777) };
            let mut fresh = Window::new(size);
            fresh.paint(picture.clone());
            window.paint(picture);
            assert!(window.bytes == fresh.bytes, "step {step} in {size:?}");
        }
    }
}

#[test]
fn a_bezel_fills_the_borders_and_a_menu_dims_all_of_it() {
    let mut window = Window::new((1280, 720));
    let picture = Picture { bezel: Some(Bezel::of(&"gb".into())), ..handheld() };
    window.paint(picture.clone());
    assert_eq!([30, 640, 1250].map(|x| window.green(x, 200)), [0x98, 255, 0x98]);
    let dimmed = overlay(|frame| frame.blend(Frame::AREA, Color::hex(0), 128));
    window.paint(Picture { overlay: dimmed, ..picture });
    assert_eq!([30, 640, 1250].map(|x| window.green(x, 200)), [0x4B, 126, 0x4B]);
}
