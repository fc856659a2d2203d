//! How a file's cartridge looks: its colour, a picture from a PNG file, or a crack.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::cartridge::shrink::box_filter;
use crate::cartridge::{Color, Frame, Label, Rect};
use crate::store::files;
use crate::ui::{Sheet, Text, font, palette, shapes};

/// The largest PNG file, in bytes.
const PICTURE_BYTES: usize = 16 << 20;
/// The longest side of a picture, in pixels.
const PICTURE_SIDE: u32 = 4096;
/// The round sticker that tells cartridges made from one game apart.
const STICKER: Rect = Rect::new(2, 2, 13, 13);

pub const BROKEN_SHELL: Color = palette::SLATE;

/// The first [`LIVELY`] are handed out to cartridges that choose none.
const COLORS: [(&str, Color); 16] = [
    ("red", palette::RED),
    ("orange", palette::ORANGE),
    ("gold", palette::GOLD),
    ("green", palette::GREEN),
    ("teal", palette::TEAL),
    ("blue", palette::BLUE),
    ("violet", palette::VIOLET),
    ("pink", palette::PINK),
    ("yellow", palette::LEMON),
    ("purple", palette::PLUM),
    ("navy", palette::NAVY),
    ("brown", palette::WOOD),
    ("white", palette::CLOUD),
    ("grey", palette::STEEL),
    ("gray", palette::STEEL),
    ("black", palette::DUSK),
];
const LIVELY: usize = 8;

static SPRITES: Sheet = Sheet::new(include_str!("../../assets/catalog/broken.sprites"));

/// The colour of that name, or written `#rrggbb`.
pub fn color(written: &str) -> Option<Color> {
    let written = written.trim();
    let digits = written.strip_prefix('#').unwrap_or(written);
    if digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return u32::from_str_radix(digits, 16).ok().map(Color::hex);
    }
    COLORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(written)).map(|&(_, color)| color)
}

pub fn color_names() -> impl Iterator<Item = &'static str> + Clone {
    COLORS.iter().map(|&(name, _)| name)
}

/// `label` in a colour that follows from its title, with its initial on a sticker.
pub fn initialled(label: Label) -> Label {
    let title = label.title.english();
    let (_, shell) = COLORS[crc32fast::hash(title.as_bytes()) as usize % LIVELY];
    let initial: String =
        font::composed(&title).chars().flat_map(char::to_uppercase).take(1).collect();
    let below = label.art.clone();
    label.art(shell, move |frame| {
        below(frame);
        shapes::rounded(frame, STICKER.inset(-1), 4, palette::INK);
        shapes::rounded(frame, STICKER, 3, palette::CREAM);
        Text::new(palette::INK).centered().draw_in(frame, STICKER, &initial);
    })
}

/// `label` with a PNG file for its picture. The file is read when the picture is first drawn, and
/// the old picture stays if it cannot be.
pub fn pictured(label: Label, path: PathBuf) -> Label {
    let shell = label.shell;
    let old = label.art.clone();
    let picture = LazyLock::new(move || Picture::read(&path).map(|picture| picture.fitted()));
    label.art(shell, move |frame| match &*picture {
        Ok(pixels) => frame.stamp((0, 0), Label::ART.w as usize, pixels, Some),
        Err(_) => old(frame),
    })
}

/// Says why a file is no picture, as far as its header tells.
pub fn check_picture(path: &Path) -> Result<(), String> {
    open(path).map(drop)
}

/// Paints a dead screen with a crack across it.
pub fn cracked(frame: &mut Frame) {
    shapes::gradient(frame, Label::ART, &[palette::DUSK, palette::NIGHT]);
    for y in (0..Label::ART.h).step_by(3) {
        frame.blend(Rect::new(0, y, Label::ART.w, 1), palette::INK, 90);
    }
    SPRITES.get("face").enlarged(2).draw(frame, (8, 9));
    let crack = [(50, 0), (46, 9), (52, 17), (44, 27), (49, 35), (43, 47)];
    let branches = [[(52, 17), (63, 22)], [(49, 35), (58, 41)], [(46, 9), (39, 5)]];
    for ends in crack.windows(2).chain(branches.iter().map(|ends| &ends[..])) {
        frame.shifted((1, 0), |frame| shapes::line(frame, ends[0], ends[1], palette::INK));
        shapes::line(frame, ends[0], ends[1], palette::CLOUD);
    }
}

fn open(path: &Path) -> Result<png::Reader<Cursor<Vec<u8>>>, String> {
    let file = files::read(path, PICTURE_BYTES).map_err(|cause| files::cause(&cause).english())?;
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let reader = decoder.read_info().map_err(|_| "this is not a PNG picture")?;
    if reader.info().width.max(reader.info().height) > PICTURE_SIDE {
        return Err(format!("the picture is over {PICTURE_SIDE} pixels wide or high"));
    }
    Ok(reader)
}

struct Picture {
    width: usize,
    height: usize,
    channels: usize,
    bytes: Vec<u8>,
}

impl Picture {
    fn read(path: &Path) -> Result<Self, String> {
        let mut reader = open(path)?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let info = reader.next_frame(&mut bytes).map_err(|cause| cause.to_string())?;
        Ok(Self {
            width: info.width as usize,
            height: info.height as usize,
            channels: info.color_type.samples(),
            bytes,
        })
    }

    /// The pixels of [`Label::ART`]: the largest middle part of that shape, scaled to fit.
    fn fitted(&self) -> Vec<Color> {
        let columns = Label::ART.w as usize;
        let rows = Label::ART.h as usize;
        let width = self.width.min(self.height * columns / rows).max(1);
        let height = self.height.min(self.width * rows / columns).max(1);
        let left = self.width.saturating_sub(width) / 2;
        let top = self.height.saturating_sub(height) / 2;
        let pixel = |x, y| self.pixel(left + x, top + y).channels();
        let means = box_filter([width, height], [columns, rows], pixel);
        means.into_iter().map(|[red, green, blue]| Color::rgb(red, green, blue)).collect()
    }

    /// What is see-through shows the paper of the label.
    fn pixel(&self, x: usize, y: usize) -> Color {
        let start = (y * self.width + x) * self.channels;
        match self.bytes.get(start..start + self.channels) {
            Some(&[grey]) => Color::rgb(grey, grey, grey),
            Some(&[grey, alpha]) => palette::CREAM.mix(Color::rgb(grey, grey, grey), alpha),
            Some(&[red, green, blue]) => Color::rgb(red, green, blue),
            Some(&[red, green, blue, alpha]) => {
                palette::CREAM.mix(Color::rgb(red, green, blue), alpha)
            }
            _ => palette::CREAM,
        }
    }
}
