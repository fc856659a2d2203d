//! A game of the catalog to look at: its cartridge or its box, its sticker, and its picture on the TV.

use super::room::CARTRIDGE;
use super::shell;
use crate::cartridge::{Color, Frame, Label, Point, Rect, Shape};
use crate::catalog::{self, Art, Catalog, Pixels, ShelfItem};
use crate::libretro;
use crate::store::Thumbnail;
use crate::ui::palette::{CREAM, INK, NIGHT, UMBER, WHITE};
use crate::ui::{self, Ramp, Text, shapes};

/// A picture with the title below it.
pub const STICKER: Rect = Rect::new(0, 0, Label::ART.w, Label::ART.h + 11);
/// How deep a box is drawn.
const SPINE: i32 = 6;
/// How far each further release stands out behind the first.
const STACK_STEP: i32 = 3;

pub struct Cover<'a> {
    catalog: &'a Catalog,
    item: &'a ShelfItem,
    art: Art,
    shape: Shape,
    color: Color,
}

impl<'a> Cover<'a> {
    pub fn of(catalog: &'a Catalog, item: &'a ShelfItem) -> Self {
        let facts = catalog.system(item).and_then(|system| catalog.facts(system));
        let (shape, color) = match (item.label(), facts) {
            (Some(label), _) => (label.shape, label.shell),
            (None, Some(facts)) if item.broken().is_none() => (facts.shape, facts.shell),
            (None, _) => (Shape::default(), catalog::BROKEN_SHELL),
        };
        let art = if item.broken().is_some() { Art::Missing } else { catalog.art(item) };
        Self { catalog, item, art, shape, color }
    }

    /// Draws it within [`CARTRIDGE`], with one more behind it for each of up to two `others`.
    pub fn draw(&self, frame: &mut Frame, at: Point, others: usize) {
        for depth in (1..=others.min(2) as i32).rev() {
            let behind = at + (depth * STACK_STEP, -depth * STACK_STEP + 1);
            let color = self.color.mix(INK, 60 * depth as u8);
            match self.box_front() {
                Some(front) => draw_box(frame, behind, front, color),
                None => shell::draw(frame, behind, self.shape, color, "", |_| ()),
            }
        }
        let mut corner = at + (CARTRIDGE.w, 0);
        match self.box_front() {
            Some(front) => {
                draw_box(frame, at, front, self.color);
                let place = box_place(at, front);
                corner = Point::new(place.right(), place.y);
            }
            None => {
                let title = self.item.title().words();
                shell::draw(frame, at, self.shape, self.color, &title, |it| self.paint_label(it));
            }
        }
        if self.catalog.is_favourite(self.item) {
            ui::icon("heart").enlarged(2).draw(frame, corner + (-15, -3));
        }
    }

    /// Draws [`STICKER`] at `at`. Where the picture is only its system's, the title takes its room.
    pub fn draw_sticker(&self, frame: &mut Frame, at: Point) {
        let title = self.item.title().words();
        let sticker = STICKER.moved(at);
        let is_plain = matches!(self.art, Art::Missing) && self.item.is_rom();
        frame.fill(sticker.inset(-1), INK);
        frame.within(Label::ART.moved(at), |frame| self.paint_label(frame));
        let mut strip = Rect { y: sticker.bottom() - 11, h: 11, ..sticker };
        let text = Text::new(UMBER);
        if is_plain && text.width(&title) > strip.w {
            let text = text.narrow().centered();
            let lines = text.wrap(&title, strip.w - 2).len().min(3) as i32;
            strip.h = lines * Text::LINE + 1;
            strip.y = sticker.bottom() - strip.h;
            frame.fill(strip, CREAM);
            text.paragraph(
                frame,
                Rect::new(strip.x + 1, strip.y + 2, strip.w - 2, strip.h),
                &title,
            );
        } else {
            frame.fill(strip, CREAM);
            text.fitted(strip.w, &title).draw_in(frame, Rect { h: 12, ..strip }, &title);
        }
        if self.catalog.is_favourite(self.item) {
            ui::icon("heart").draw(frame, at + (STICKER.w - 7, -2));
        }
    }

    /// Paints [`Thumbnail::SIZE`].
    pub fn draw_screen(&self, frame: &mut Frame) {
        match &self.art {
            Art::Ready(picture) => picture.draw_screen(frame),
            _ => draw_on_screen(frame, self.color.mix(INK, 190), |frame| self.paint_label(frame)),
        }
    }

    fn box_front(&self) -> Option<&Pixels> {
        match &self.art {
            Art::Ready(picture) if self.item.is_rom() => picture.box_front(),
            _ => None,
        }
    }

    fn paint_label(&self, frame: &mut Frame) {
        match (self.item.label(), &self.art) {
            (Some(label), _) => (label.art)(frame),
            (None, Art::Ready(picture)) => picture.draw_label(frame),
            (None, Art::Coming) => frame.fill(Label::ART, NIGHT),
            (None, Art::Missing) if self.item.broken().is_some() => catalog::cracked(frame),
            (None, Art::Missing) => {
                let unknown = libretro::SystemId::from("");
                let system = self.catalog.system(self.item).unwrap_or(&unknown);
                libretro::paint_label(frame, system, &self.item.title().english());
            }
        }
    }
}

/// Shows a label's picture in the middle of the TV's screen.
pub fn draw_on_screen(frame: &mut Frame, ground: Color, label: impl FnOnce(&mut Frame)) {
    frame.clear(ground);
    frame.within(Rect::around(Thumbnail::SIZE.center(), Label::ART.w, Label::ART.h), label);
}

/// Where a box stands, with its outline, in the room of a cartridge at `at`.
fn box_place(at: Point, front: &Pixels) -> Rect {
    let w = front.bounds().w + SPINE + 2;
    let h = front.bounds().h + 2;
    Rect::new(at.x + (CARTRIDGE.w - w) / 2, at.y + CARTRIDGE.h - h, w, h)
}

/// A box seen a little from the left, with a spine of that colour.
fn draw_box(frame: &mut Frame, at: Point, front: &Pixels, color: Color) {
    let place = box_place(at, front);
    let ramp = Ramp::around(color);
    frame.blend(Rect::new(place.right(), place.y + 4, 3, place.h - 4), INK, 110);
    for column in 0..=SPINE {
        let drop = (SPINE - column + 1) / 2;
        let edge = Rect::new(place.x + column, place.y + drop, 1, place.h - drop);
        frame.fill(edge, INK);
        let shade = match column {
            0 => INK,
            1 | 2 => ramp.dark,
            _ => ramp.mid,
        };
        frame.fill(Rect { y: edge.y + 1, h: edge.h - 2, ..edge }, shade);
    }
    frame.fill(Rect::new(place.x + 3, place.y + 10, 2, place.h / 3), ramp.light);
    let face = Rect::new(place.x + SPINE, place.y, place.w - SPINE, place.h);
    shapes::outline(frame, face, INK);
    front.draw(frame, face.corner() + (1, 1));
    frame.blend(Rect::new(face.x + 1, face.y + 1, face.w - 2, 1), WHITE, 70);
    frame.blend(Rect::new(face.x + 1, face.y + 2, 1, face.h - 3), WHITE, 70);
}
