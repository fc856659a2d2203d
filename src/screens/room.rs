//! The living room: wallpaper, the shelf, cartridges, the console and the TV.

use super::shell;
use crate::cartridge::{Frame, Label, Point, Rect, Shape, Sound, Voice, Wave};
use crate::controls::PadId;
use crate::language::tr;
use crate::store::Thumbnail;
use crate::ui::palette::{
    BARK, CLOUD, CORAL, DUSK, GOLD, INK, LIME, MAROON, MIST, NAVY, NIGHT, ORANGE, PLUM, RED, SLATE,
    STEEL, TAN, TEAL, UMBER, WHITE, WOOD,
};
use crate::ui::{self, Ramp, Sheet, Sprite, shapes};

pub static SPRITES: Sheet = Sheet::new(include_str!("../../assets/console/room.sprites"));
pub static FAMILY: Sheet = Sheet::new(include_str!("../../assets/console/family.sprites"));
pub static PHONES: Sheet = Sheet::new(include_str!("../../assets/console/phones.sprites"));

/// The picture of a pad or a phone.
pub fn pad(pad: PadId) -> &'static Sprite {
    if pad.is_phone() { &PHONES } else { &SPRITES }.get("pad")
}

/// A cartridge goes into the slot.
pub const CLICK: Sound = Sound::new(&[
    Voice::sweep(Wave::Noise, 2500, 7000, 170).volume(22),
    Voice::sweep(Wave::Noise, 9000, 2000, 30).after(190),
    Voice::sweep(Wave::Triangle, 220, 60, 110).volume(100).after(190),
]);

pub const CARTRIDGE: Rect = shell::BOUNDS;
/// The top of the shelf's board, and of the cabinet below.
pub const BOARD: i32 = 112;
pub const CABINET: i32 = 218;
pub const CONSOLE: Rect = Rect::new(112, 196, 96, 23);
const TV: Rect = Rect::new(223, 140, 92, 79);
pub const WOODEN: Ramp = Ramp::new(BARK, WOOD, TAN);
const PLASTIC: Ramp = Ramp::new(STEEL, MIST, CLOUD);

pub fn wallpaper(frame: &mut Frame) {
    let pattern = NIGHT.mix(DUSK, 150);
    frame.fill(Frame::STAGE, NIGHT);
    for column in 0..10 {
        frame.fill(Rect::new(column * 32 + 6, 0, 20, Frame::STAGE.h), NIGHT.mix(DUSK, 60));
        for row in 0..10 {
            SPRITES.get("motif").draw_silhouette(
                frame,
                (column * 32 + 14, row * 24 + column % 2 * 12),
                pattern,
            );
        }
    }
}

/// The pool of light on the wall behind the chosen cartridge.
pub fn lamplight(frame: &mut Frame) {
    for (radius, strength) in [(84, 10), (68, 12), (54, 16)] {
        for y in (66 - radius).max(17)..BOARD {
            let reach = (radius * radius - (y - 66) * (y - 66)).max(0).isqrt();
            frame.blend(Rect::new(Frame::WIDTH / 2 - reach, y, 2 * reach, 1), ORANGE, strength);
        }
    }
}

pub fn plank(frame: &mut Frame, y: i32, height: i32) {
    let plank = Rect::new(0, y, Frame::WIDTH, height);
    frame.blend(Rect { y: plank.bottom(), h: 4, ..plank }.overlap(Frame::STAGE), INK, 130);
    frame.fill(plank, WOODEN.mid);
    frame.fill(Rect { h: 2, ..plank }, WOODEN.light);
    frame.fill(Rect { y: plank.bottom() - 2, h: 1, ..plank }, WOODEN.dark);
    frame.fill(Rect { y: plank.bottom() - 1, h: 1, ..plank }, UMBER);
    for grain in 0..16 {
        let at = |salt: u32, bound: i32| ui::scatter(grain * 3 + salt + y as u32, bound);
        frame.fill(
            Rect::new(
                grain as i32 * 20 + at(0, 8),
                y + 3 + at(1, (height - 6).max(1)),
                6 + at(2, 10),
                1,
            ),
            WOOD.mix(BARK, 130),
        );
    }
}

pub fn cartridge(frame: &mut Frame, at: Point, label: &Label) {
    shell::draw(frame, at, label.shape, label.shell, &label.title.words(), |frame| {
        (label.art)(frame)
    });
}

/// A cartridge that stands on a little shelf of its own, to show what a page is about.
pub fn cartridge_on_ledge(frame: &mut Frame, at: Point, label: &Label) {
    ledge(frame, at);
    cartridge(frame, at, label);
}

/// That little shelf, for a cartridge at `at`.
pub fn ledge(frame: &mut Frame, at: Point) {
    let ledge = Rect::new(at.x - 3, at.y + CARTRIDGE.h - 1, CARTRIDGE.w + 7, 13);
    frame.clipped(ledge, |frame| plank(frame, ledge.y, 9));
}

/// A pot plant with the middle of its foot at that point.
pub fn plant(frame: &mut Frame, foot: Point) {
    let plant = SPRITES.get("plant").enlarged(2);
    plant.draw(frame, foot + (-plant.bounds().w / 2, 1 - plant.bounds().h));
}

/// The slot at the end of the shelf.
pub fn blank_cartridge(frame: &mut Frame, at: Point) {
    shell::draw(frame, at, Shape::default(), SLATE, &tr!("shelf-add-games"), plus);
}

pub fn plus(frame: &mut Frame) {
    shapes::gradient(frame, Label::ART, &[NIGHT, DUSK]);
    SPRITES.get("plus").enlarged(2).draw(frame, (16, 8));
}

/// The console from the front. Its slot is along its top edge.
pub fn console(frame: &mut Frame) {
    frame.shifted(CONSOLE.corner(), |frame| {
        let body = Rect::new(0, 2, CONSOLE.w, CONSOLE.h - 3);
        for x in [8, CONSOLE.w - 18] {
            frame.fill(Rect::new(x, CONSOLE.h - 2, 10, 2), INK);
        }
        shapes::rounded(frame, Rect::new(6, 0, CONSOLE.w - 12, 6), 1, INK);
        frame.fill(Rect::new(7, 1, CONSOLE.w - 14, 2), SLATE);
        ui::plate(frame, body, PLASTIC);
        frame.fill(Rect::new(10, 1, CARTRIDGE.w, 1), INK);
        for (row, color) in (0..).zip([RED, ORANGE, GOLD]) {
            frame.fill(Rect::new(1, 6 + row, CONSOLE.w - 2, 1), color);
        }
        frame.fill(Rect::new(6, 12, 5, 4), INK);
        frame.fill(Rect::new(7, 13, 3, 2), LIME);
        shapes::bevel(frame, Rect::new(15, 11, 13, 6), WHITE, SLATE);
        for port in 0..4 {
            shapes::rounded(frame, Rect::new(39 + port * 13, 11, 11, 6), 1, DUSK);
            for pin in 0..3 {
                frame.set((42 + port * 13 + pin * 2, 13), GOLD);
            }
        }
    });
}

/// The TV, with whatever `picture` paints on its screen.
pub fn tv(frame: &mut Frame, picture: impl FnOnce(&mut Frame)) {
    shapes::line(frame, (TV.center().x, TV.y), (TV.center().x - 13, TV.y - 12), STEEL);
    shapes::line(frame, (TV.center().x, TV.y), (TV.center().x + 17, TV.y - 10), STEEL);
    shapes::rounded(frame, Rect::around((TV.center().x, TV.y), 11, 6), 2, SLATE);
    for x in [10, TV.w - 18] {
        frame.fill(Rect::new(TV.x + x, TV.bottom() - 2, 8, 2), INK);
    }
    ui::plate(frame, Rect { h: TV.h - 1, ..TV }, Ramp::GREY);
    let glass = Thumbnail::SIZE.moved(TV.corner() + (6, 5));
    shapes::rounded(frame, glass.inset(-2), 2, INK);
    frame.within(glass, picture);
    frame.blend(Rect::new(glass.x + 2, glass.y + 2, 9, 1), WHITE, 90);
    frame.blend(Rect::new(glass.x + 2, glass.y + 3, 1, 4), WHITE, 90);
    for slit in 0..8 {
        frame.fill(Rect::new(TV.x + 8 + slit * 3, TV.y + 69, 1, 4), NIGHT);
    }
    for (x, color) in [(66, MIST), (74, MIST), (82, CORAL)] {
        shapes::disc(frame, TV.corner() + (x, 71), 2, INK);
        frame.fill(Rect::new(TV.x + x - 1, TV.y + 70, 3, 2), color);
    }
}

pub fn thumbnail(frame: &mut Frame, at: impl Into<Point>, picture: &Thumbnail) {
    frame.stamp(at, Thumbnail::SIZE.w as usize, &picture.0, Some);
}

pub fn framed_thumbnail(frame: &mut Frame, at: Point, picture: &Thumbnail) {
    shapes::rounded(frame, Thumbnail::SIZE.moved(at).inset(-2), 1, INK);
    shapes::outline(frame, Thumbnail::SIZE.moved(at).inset(-1), STEEL);
    thumbnail(frame, at, picture);
}

/// What stands on the shelf before the first cartridge, which is at `end`.
pub fn ornaments(frame: &mut Frame, end: i32) {
    SPRITES.get("plant").enlarged(2).draw(frame, (end - 46, BOARD - 39));
    let mut x = end - 114;
    for (width, height, color) in
        [(10, 46, MAROON), (8, 52, TEAL), (12, 42, WOOD), (7, 48, PLUM), (10, 38, NAVY)]
    {
        let book = Rect::new(x, BOARD + 1 - height, width + 1, height);
        ui::plate(frame, book, Ramp::around(color));
        for y in [6, 9, height - 9] {
            frame.fill(Rect::new(x + 2, book.y + y, width - 3, 1), TAN);
        }
        x += width;
    }
    ui::icon("trophy").draw(frame, (x + 3, BOARD - 10));
}
