//! What the scaler paints, read back from a window in memory.

use super::*;
use crate::cartridge::{Color, Rect, Viewport};
use crate::config::{Scaling, Video};

const WHITE: Color = Color::hex(0xFFFFFF);

struct Window {
    scaler: Scaler,
    bytes: Vec<u8>,
    width: usize,
    shown: Option<Scene>,
}

impl Window {
    fn new(size: (u32, u32), viewport: Viewport, crt: bool) -> Self {
        let video = Video { scaling: Scaling::Fill, crt, ..Video::default() };
        let scaler = Scaler::new(Layout::new(size, viewport, &video));
        let bytes = vec![7; (size.0 * size.1 * 4) as usize];
        Self { scaler, bytes, width: size.0 as usize, shown: None }
    }

    fn full_hd(crt: bool) -> Self {
        Self::new((1920, 1080), Viewport::default(), crt)
    }

    fn paint(&mut self, frame: &Frame, overlay: Option<&Frame>) -> Range<i32> {
        let scene = Scene { frame: frame.clone(), overlay: overlay.cloned() };
        let rows = self.scaler.paint(&scene, self.shown.as_ref(), &mut self.bytes, self.width * 4);
        self.shown = Some(scene);
        rows
    }

    fn green(&self, x: usize, y: usize) -> u32 {
        u32::from_ne_bytes(self.bytes.as_chunks().0[y * self.width + x]) >> 8 & 0xFF
    }
}

fn with_white(rect: Rect) -> Frame {
    let mut frame = Frame::new();
    frame.fill(rect, WHITE);
    frame
}

#[test]
fn at_four_and_a_half_times_every_pixel_is_equally_large_and_sharp() {
    let mut window = Window::full_hd(false);
    for at in [0, 1, 2, 3, 238, 239] {
        window.paint(&with_white(Rect::new(at, at, 1, 1)), None);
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
        let mut window = Window::new((w, h), Viewport::default(), false);
        assert_eq!(window.paint(&with_white(Frame::AREA), None), 0..h as i32);
        assert_eq!(window.green(w as usize / 2, h as usize / 2), 255);
        assert!(!window.bytes.contains(&7), "{w}x{h}");
    }
}

#[test]
fn only_rows_that_changed_are_painted_again() {
    let mut window = Window::full_hd(false);
    let dot = with_white(Rect::new(9, 100, 1, 1));
    window.paint(&Frame::new(), None);
    assert_eq!(window.paint(&dot, None), 450..455);
    assert!(window.paint(&dot, None).is_empty());
}

#[test]
fn the_crt_look_is_subtle_and_equally_bright_on_every_row_of_the_picture() {
    let mut window = Window::full_hd(true);
    window.paint(&with_white(Frame::AREA), None);
    let column: Vec<u32> = (0..1080).map(|y| window.green(960, y)).collect();
    assert!((190..210).contains(column.iter().min().unwrap()));
    assert!(column.chunks(9).all(|two_rows| two_rows == &column[..9]));
    assert!(column.iter().sum::<u32>() / 1080 > 220);
}

#[test]
fn the_overlay_reaches_beyond_a_narrow_picture_and_leaves_nothing_behind() {
    let viewport = Viewport { area: Rect::new(0, 0, 160, 144), aspect: 1.0 };
    let mut window = Window::new((960, 720), viewport, false);
    let frame = with_white(Frame::AREA);
    let mut overlay = Frame::new();
    overlay.erase();
    overlay.fill(Rect::new(0, 0, 320, 10), Color::hex(0x008000));
    window.paint(&frame, Some(&overlay));
    assert_eq!([(0, 0), (480, 0), (480, 30)].map(|(x, y)| window.green(x, y)), [128, 128, 255]);
    window.paint(&frame, None);
    assert_eq!([window.green(0, 0), window.green(480, 0)], [0, 255]);
}
