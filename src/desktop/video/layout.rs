//! Where in the window the picture goes.

use crate::cartridge::{Frame, Image, Point, Rect, Viewport};
use crate::config::{Filter, Scaling, Video};
use crate::console::Picture;
use crate::screens::Bezel;

/// A picture with this many rows is interlaced, or is two screens. Either has half as many lines.
const LEAST_DOUBLED_ROWS: i32 = 384;

/// The size of an image, and the window's pixels that it is stretched over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub from: Rect,
    pub to: Rect,
}

/// All that decides how pictures become the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The window, in pixels.
    pub window: Rect,
    pub picture: Placement,
    /// The console's own layer, when it lies over a ROM.
    pub overlay: Placement,
    pub filter: Filter,
    bezel: Option<Bezel>,
}

impl Layout {
    /// The layout for a window of that size.
    pub fn new((width, height): (u32, u32), picture: &Picture, video: &Video) -> Self {
        let window = Rect::new(0, 0, width as i32, height as i32);
        Self {
            window,
            picture: place(window, picture.image.bounds(), picture.aspect, video),
            overlay: place(window, Frame::AREA, Viewport::default().aspect, video),
            filter: picture.filter,
            bezel: picture.bezel,
        }
    }

    /// How many lines a TV shows of the picture at a time.
    pub fn lines(&self) -> i32 {
        lines(self.picture.from)
    }

    /// The pixel of the console's own frame that is at `at` in the window, if any.
    pub fn frame_point(&self, at: Point) -> Option<Point> {
        let to = self.overlay.to;
        let inside = at - to.corner();
        to.contains(at)
            .then(|| Point::new(inside.x * Frame::WIDTH / to.w, inside.y * Frame::HEIGHT / to.h))
    }

    /// The bezel, with pixels about as large as the menus'. They line up with the picture's top
    /// left corner, so it reaches a little beyond the window.
    pub fn draw_bezel(&self) -> Option<(Image, Placement)> {
        let game = self.picture.to;
        let bezel = self.bezel.filter(|_| game != self.window)?;
        let scale = (self.window.h / Frame::HEIGHT).min(self.window.w / Frame::WIDTH).max(1);
        let covering = |length: i32| (length + scale - 1) / scale;
        let hole = Rect::new(covering(game.x), covering(game.y), game.w / scale, game.h / scale);
        let x = game.x - hole.x * scale;
        let y = game.y - hole.y * scale;
        let from = Rect::new(0, 0, covering(self.window.w - x), covering(self.window.h - y));
        let to = Rect::new(x, y, from.w * scale, from.h * scale);
        Some((bezel.draw(from, hole), Placement { from, to }))
    }
}

fn lines(image: Rect) -> i32 {
    if image.h >= LEAST_DOUBLED_ROWS { image.h / 2 } else { image.h }
}

/// Whole scaling goes by lines, so that a game keeps its size when it switches to interlace.
fn place(window: Rect, image: Rect, aspect: f32, video: &Video) -> Placement {
    let room = |length: i32| (length - length * i32::from(video.inset) / 100).max(1);
    let room_w = room(window.w);
    let room_h = room(window.h);
    let tallest = room_h.min((room_w as f32 / aspect).round() as i32).max(1);
    let whole = tallest - tallest % lines(image);
    // Where that would drop rows or columns, keeping them comes first.
    let keeps_all = whole >= image.h && (whole as f32 * aspect).round() as i32 >= image.w;
    let is_small = image.overlap(Frame::AREA) == image;
    let h = match video.scaling {
        Scaling::Integer if keeps_all || (is_small && whole > 0) => whole,
        _ => tallest,
    };
    let w = ((h as f32 * aspect).round() as i32).clamp(1, room_w);
    Placement { from: image, to: Rect::new((window.w - w) / 2, (window.h - h) / 2, w, h) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture([w, h]: [i32; 2], aspect: f32) -> Picture {
        Picture { image: Image::black(w, h).into(), aspect, ..Picture::of(&Frame::new()) }
    }

    fn placed(size: (u32, u32), scaling: Scaling, inset: u8) -> Rect {
        let video = Video { scaling, inset, ..Video::default() };
        Layout::new(size, &Picture::of(&Frame::new()), &video).picture.to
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
        let handheld = picture([160, 144], 160.0 / 144.0);
        let layout = Layout::new((1920, 1080), &handheld, &Video::default());
        assert_eq!(layout.picture.to, Rect::new(400, 36, 1120, 1008));
        assert_eq!(layout.overlay.to, Rect::new(320, 60, 1280, 960));
    }

    #[test]
    fn a_game_keeps_its_place_when_it_switches_to_high_resolution() {
        for window in [(1280, 720), (1920, 1080), (3840, 2160)] {
            let [low, wide, high] = [[256, 224], [512, 224], [512, 448]].map(|size| {
                let picture = picture(size, 4.0 / 3.0);
                Layout::new(window, &picture, &Video::default()).picture.to
            });
            assert!(low == wide && low == high, "{window:?}");
        }
    }

    #[test]
    fn whole_scaling_drops_no_pixel_that_the_window_has_room_for() {
        let wide = picture([512, 224], 4.0 / 3.0);
        let layout = Layout::new((560, 420), &wide, &Video::default());
        assert_eq!(layout.picture.to, Rect::new(0, 0, 560, 420));
    }

    #[test]
    fn two_screens_above_each_other_are_scaled_by_the_rows_of_one() {
        let two_screens = picture([256, 384], 256.0 / 384.0);
        let layout = Layout::new((1920, 1080), &two_screens, &Video::default());
        assert_eq!(layout.picture.to, Rect::new(640, 60, 640, 960));
    }

    #[test]
    fn the_mouse_points_at_a_pixel_of_the_menus_and_at_none_in_the_borders() {
        for picture in [picture([320, 240], 4.0 / 3.0), picture([256, 384], 2.0 / 3.0)] {
            let layout = Layout::new((1920, 1080), &picture, &Video::default());
            assert_eq!(layout.frame_point(Point::new(1599, 64)), Some(Point::new(319, 1)));
            assert_eq!(layout.frame_point(Point::new(319, 64)), None);
        }
    }
}
