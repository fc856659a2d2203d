//! Where in the window the picture goes.

use crate::cartridge::{Frame, Point, Rect, Viewport};
use crate::config::{Scaling, Video};

/// How much the dark line between two rows takes away, out of 255.
const SCANLINE_DEPTH: f32 = 56.0;

/// A part of a frame, and the window's pixels that it is stretched over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub from: Rect,
    pub to: Rect,
}

/// All that decides how frames become the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The window, in pixels.
    pub window: Rect,
    pub picture: Placement,
    /// The console's own layer, when it lies over a ROM.
    pub overlay: Placement,
    crt: bool,
}

impl Layout {
    /// The layout for a window of that size.
    pub fn new((width, height): (u32, u32), viewport: Viewport, video: &Video) -> Self {
        let window = Rect::new(0, 0, width as i32, height as i32);
        Self {
            window,
            picture: place(window, viewport, video),
            overlay: place(window, Viewport::default(), video),
            crt: video.crt,
        }
    }

    /// Whether there are scanlines. They need two rows of the window to each of the picture.
    pub fn has_scanlines(&self) -> bool {
        self.crt && self.picture.to.h >= 2 * self.picture.from.h
    }

    /// How bright row `y` of the window is, out of 255. The scanlines are a smooth wave, which
    /// makes no moiré when a row of the picture is not a whole number of rows high.
    pub fn brightness(&self, y: i32) -> u8 {
        if !self.has_scanlines() {
            return u8::MAX;
        }
        let Placement { from, to } = self.picture;
        let phase = ((y - to.y + 1) * from.h).rem_euclid(to.h) as f32 / to.h as f32;
        u8::MAX - (SCANLINE_DEPTH * (phase * std::f32::consts::PI).cos().powi(2)) as u8
    }

    /// The pixel of the console's own frame that is at `at` in the window, if any.
    pub fn frame_point(&self, at: Point) -> Option<Point> {
        let to = self.overlay.to;
        let inside = at - to.corner();
        to.contains(at)
            .then(|| Point::new(inside.x * Frame::WIDTH / to.w, inside.y * Frame::HEIGHT / to.h))
    }
}

fn place(window: Rect, Viewport { area, aspect }: Viewport, video: &Video) -> Placement {
    let room = |length: i32| (length - length * i32::from(video.inset) / 100).max(1);
    let room_w = room(window.w);
    let room_h = room(window.h);
    let tallest = room_h.min((room_w as f32 / aspect).round() as i32).max(1);
    let h = match video.scaling {
        Scaling::Integer if tallest >= area.h => tallest - tallest % area.h,
        _ => tallest,
    };
    let w = ((h as f32 * aspect).round() as i32).clamp(1, room_w);
    Placement { from: area, to: Rect::new((window.w - w) / 2, (window.h - h) / 2, w, h) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placed(size: (u32, u32), scaling: Scaling, inset: u8) -> Rect {
        let video = Video { scaling, inset, ..Video::default() };
        Layout::new(size, Viewport::default(), &video).picture.to
    }

    #[test]
    fn integer_scaling_centres_the_largest_whole_multiple() {
        assert_eq!(placed((1280, 720), Scaling::Integer, 0), Rect::new(160, 0, 960, 720));
        assert_eq!(placed((1920, 1080), Scaling::Integer, 0), Rect::new(320, 60, 1280, 960));
        assert_eq!(placed((3840, 2160), Scaling::Integer, 0), Rect::new(480, 0, 2880, 2160));
        assert_eq!(placed((1080, 1920), Scaling::Integer, 0), Rect::new(60, 600, 960, 720));
    }

    #[test]
    fn fill_is_as_large_as_fits_within_the_inset() {
        assert_eq!(placed((1920, 1080), Scaling::Fill, 0), Rect::new(240, 0, 1440, 1080));
        assert_eq!(placed((1920, 1080), Scaling::Fill, 10), Rect::new(312, 54, 1296, 972));
    }

    #[test]
    fn a_window_smaller_than_the_frame_shows_all_of_it() {
        assert_eq!(placed((200, 200), Scaling::Integer, 0), Rect::new(0, 25, 200, 150));
        assert_eq!(placed((1, 1), Scaling::Integer, 10), Rect::new(0, 0, 1, 1));
    }

    #[test]
    fn a_handheld_is_scaled_by_its_own_size_and_the_overlay_stays_four_by_three() {
        let viewport = Viewport { area: Rect::new(0, 0, 160, 144), aspect: 160.0 / 144.0 };
        let layout = Layout::new((1920, 1080), viewport, &Video::default());
        assert_eq!(layout.picture.to, Rect::new(400, 36, 1120, 1008));
        assert_eq!(layout.overlay.to, Rect::new(320, 60, 1280, 960));
    }

    #[test]
    fn the_mouse_points_at_a_pixel_of_the_frame_and_at_none_in_the_borders() {
        let layout = Layout::new((1920, 1080), Viewport::default(), &Video::default());
        assert_eq!(layout.frame_point(Point::new(1599, 64)), Some(Point::new(319, 1)));
        assert_eq!(layout.frame_point(Point::new(319, 64)), None);
    }
}
