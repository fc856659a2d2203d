//! A PNG or JPEG file, made small enough for a label, a box and the TV.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, GenericImageView, ImageReader, Limits};

use crate::cartridge::shrink::box_filter;
use crate::cartridge::{Color, Frame, Label, Point, Rect};
use crate::language::{Message, msg};
use crate::store::{Thumbnail, files};
use crate::ui::palette::{CREAM, INK};

/// The largest file, in bytes.
const MOST_BYTES: usize = 16 << 20;
/// The longest side of a picture, in pixels.
const LONGEST_SIDE: u32 = 4096;
/// The room for the front of a box on the shelf.
const BOX: Rect = Rect::new(0, 0, 66, 82);

/// Rows of pixels.
pub struct Pixels {
    width: i32,
    colors: Box<[Color]>,
}

impl Pixels {
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.colors.len() as i32 / self.width)
    }

    pub fn draw(&self, frame: &mut Frame, at: Point) {
        frame.stamp(at, self.width as usize, &self.colors, Some);
    }

    /// Paints it in the middle of `area`, and the rest in a dark shade of its own colour.
    fn draw_centered(&self, frame: &mut Frame, area: Rect) {
        let Rect { w, h, .. } = self.bounds();
        frame.fill(area, self.mean().mix(INK, 170));
        self.draw(frame, area.corner() + ((area.w - w) / 2, (area.h - h) / 2));
    }

    pub fn mean(&self) -> Color {
        let color = |x: usize, _| self.colors[x].channels();
        let [red, green, blue] = box_filter([self.colors.len(), 1], [1, 1], color)[0];
        Color::rgb(red, green, blue)
    }

    /// The part `from` of `image` at that size. What is see-through shows the paper of the label.
    fn scaled(image: &DynamicImage, from: Rect, width: i32, height: i32) -> Self {
        let pixel = |x: usize, y: usize| {
            let [red, green, blue, alpha] =
                image.get_pixel(from.x as u32 + x as u32, from.y as u32 + y as u32).0;
            CREAM.mix(Color::rgb(red, green, blue), alpha).channels()
        };
        let size = |w: i32, h: i32| [w as usize, h as usize];
        let means = box_filter(size(from.w, from.h), size(width, height), pixel);
        let colors = means.into_iter().map(|[red, green, blue]| Color::rgb(red, green, blue));
        Self { width, colors: colors.collect() }
    }

    /// All of `image`, as large as fits into `room`.
    fn whole(image: &DynamicImage, room: Rect) -> Self {
        let all = bounds(image);
        let size = fitted(all, room);
        Self::scaled(image, all, size.w, size.h)
    }
}

pub struct Picture {
    label: Pixels,
    screen: Pixels,
    /// Only of a picture that is higher than wide.
    box_front: Option<Pixels>,
}

impl Picture {
    pub fn read(path: &Path) -> Option<Self> {
        Some(Self::of(&reader(path).ok()?.decode().ok()?))
    }

    /// Says why a file is no picture, as far as its header tells.
    pub fn check(path: &Path) -> Result<(), Message> {
        let mut reader = reader(path)?;
        reader.no_limits();
        match reader.into_dimensions() {
            Ok((width, height)) if width.max(height) <= LONGEST_SIDE => Ok(()),
            Ok(_) => Err(msg!("file-picture-too-large", pixels = LONGEST_SIDE.to_string())),
            Err(_) => Err(msg!("file-no-picture")),
        }
    }

    pub fn of(image: &DynamicImage) -> Self {
        // Scans are huge, and three passes over a rough copy are much quicker.
        let rough = (image.width().min(image.height()) > 4 * BOX.h as u32)
            .then(|| image.thumbnail(4 * BOX.h as u32, 4 * BOX.h as u32));
        let image = rough.as_ref().unwrap_or(image);
        let all = bounds(image);
        let is_portrait = all.h > all.w;
        let middle = fitted(Label::ART, all);
        let middle = middle.moved(((all.w - middle.w) / 2, (all.h - middle.h) / 2));
        Self {
            label: if is_portrait {
                Pixels::whole(image, Label::ART)
            } else {
                Pixels::scaled(image, middle, Label::ART.w, Label::ART.h)
            },
            screen: Pixels::whole(image, Thumbnail::SIZE),
            box_front: is_portrait.then(|| Pixels::whole(image, BOX)),
        }
    }

    /// Paints [`Label::ART`]. A wide picture fills it, and a portrait is shown whole.
    pub fn draw_label(&self, frame: &mut Frame) {
        self.label.draw_centered(frame, Label::ART);
    }

    /// Paints all of it into [`Thumbnail::SIZE`].
    pub fn draw_screen(&self, frame: &mut Frame) {
        self.screen.draw_centered(frame, Thumbnail::SIZE);
    }

    pub fn box_front(&self) -> Option<&Pixels> {
        self.box_front.as_ref()
    }
}

fn reader(path: &Path) -> Result<ImageReader<Cursor<Vec<u8>>>, Message> {
    let file = files::read(path, MOST_BYTES).map_err(|error| files::cause(&error))?;
    // Scrapers often give a JPEG the ending of a PNG.
    let reader = ImageReader::new(Cursor::new(file)).with_guessed_format();
    let mut reader = reader.map_err(|error| files::cause(&error))?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(LONGEST_SIDE);
    limits.max_image_height = Some(LONGEST_SIDE);
    reader.limits(limits);
    Ok(reader)
}

fn bounds(image: &DynamicImage) -> Rect {
    Rect::new(0, 0, image.width() as i32, image.height() as i32)
}

/// The largest rectangle with the proportions of `shape` that fits into `room`.
fn fitted(shape: Rect, room: Rect) -> Rect {
    let width = room.w.min(room.h * shape.w / shape.h.max(1));
    let height = room.h.min(room.w * shape.h / shape.w.max(1));
    Rect::new(0, 0, width.max(1), height.max(1))
}
