//! How a file's cartridge looks: its colour, a picture from a file, or a crack.

use std::path::PathBuf;

use super::art_cache::{Art, ArtCache};
use crate::cartridge::{Color, Fault, Frame, Label, Rect};
use crate::language::{Message, msg};
use crate::ui::{Sheet, Text, font, palette, shapes};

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
    let title = label.title.clone();
    let (_, shell) = COLORS[crc32fast::hash(title.english().as_bytes()) as usize % LIVELY];
    let below = label.art.clone();
    label.art(shell, move |frame| {
        let words = title.words();
        let initial: String =
            font::composed(&words).chars().flat_map(char::to_uppercase).take(1).collect();
        below(frame);
        shapes::rounded(frame, STICKER.inset(-1), 4, palette::INK);
        shapes::rounded(frame, STICKER, 3, palette::CREAM);
        Text::new(palette::INK).centered().draw_in(frame, STICKER, &initial);
    })
}

/// `label` with a picture from a file. The old one stays if that cannot be read.
pub fn pictured(label: Label, path: PathBuf, art_cache: ArtCache) -> Label {
    let shell = label.shell;
    let old = label.art.clone();
    label.art(shell, move |frame| match art_cache.get(&path) {
        Art::Ready(picture) => picture.draw_label(frame),
        Art::Coming => frame.fill(Label::ART, palette::NIGHT),
        Art::Missing => old(frame),
    })
}

/// The label of a file that does not work, which boots to that `cause`.
pub fn broken(title: &str, cause: Message) -> Label {
    let fault = Fault::new(cause.clone());
    Label::new("broken", title, move |_, _| Err(fault.clone()))
        .pitch(msg!("file-broken"))
        .worded_how_to_play([cause])
        .art(BROKEN_SHELL, cracked)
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
