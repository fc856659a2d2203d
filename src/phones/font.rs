//! The console's text font as a TrueType file, so that the page writes in the same letters and
//! its text is still text. Each stretch of pixels is one rectangle.

use super::pictures::runs;
use crate::cartridge::{Color, Frame, Rect};
use crate::ui::palette::WHITE;
use crate::ui::{Text, font};

/// In pixels: from the top of an accent to the baseline, and from there to the end of a tail.
const ASCENT: i32 = 10;
const DESCENT: i32 = 2;
/// Room for any letter.
const CELL: Rect = Rect::new(0, 0, 16, ASCENT + DESCENT);
/// Font units a pixel.
const UNIT: i32 = 100;
const EM: i32 = CELL.h * UNIT;
/// The alphabets, punctuation and arrows lie below this. A browser has its own for the rest.
const LAST: char = '\u{25ff}';

struct Letter {
    character: char,
    advance: i32,
    runs: Vec<Rect>,
}

pub fn true_type() -> Vec<u8> {
    let mut frame = Frame::new();
    // Glyph 0 is the one for a missing character.
    let shown = (' '..=LAST).filter(|&it| it == ' ' || font::can_show(it));
    let letters: Vec<Letter> =
        std::iter::once('?').chain(shown).map(|it| trace(it, &mut frame)).collect();
    let count = letters.len() as i32;
    let most_runs = letters.iter().map(|letter| letter.runs.len() as i32).max().unwrap_or(0);
    let [top, bottom, widest] = [ASCENT, -DESCENT, CELL.w].map(|pixels| pixels * UNIT);
    let mut outlines = Vec::new();
    let mut offsets = vec![0; 4];
    let mut metrics = Vec::new();
    for letter in &letters {
        outlines.extend(outline(letter));
        offsets.extend((outlines.len() as u32).to_be_bytes());
        let left = letter.runs.iter().map(|run| run.x).min().unwrap_or(0);
        metrics.extend(words(&[&[letter.advance * UNIT, left * UNIT]]));
    }
    let head: [&[i32]; 3] = [
        &[1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, EM],
        &[0; 8],
        &[0, bottom, widest, top, 0, 8, 2, 1, 0],
    ];
    let system: [&[i32]; 4] = [
        &[1, 5 * UNIT, 400, 5],
        &[0; 27],
        &[0x40, 0x20, LAST as i32, top, bottom, 0, top, -bottom],
        &[0, 1, 0, 0],
    ];
    assemble(&[
        (b"OS/2", words(&system)),
        (b"cmap", character_map(&letters)),
        (b"glyf", outlines),
        (b"head", words(&head)),
        (b"hhea", words(&[&[1, 0, top, bottom, 0, widest, 0, 0, widest, 1], &[0; 7], &[count]])),
        (b"hmtx", metrics),
        (b"loca", offsets),
        (b"maxp", words(&[&[1, 0, count, 4 * most_runs, most_runs, 0, 0, 1], &[0; 8]])),
        (b"name", names()),
        (b"post", words(&[&[3], &[0; 15]])),
    ])
}

fn trace(character: char, frame: &mut Frame) -> Letter {
    let text = Text::new(WHITE);
    frame.fill(CELL, Color::hex(0));
    text.draw(frame, (0, ASCENT - text.height()), &character.to_string());
    let advance = text.width(&format!("|{character}|")) - text.width("||");
    Letter { character, advance, runs: runs(frame, CELL).into_iter().map(|(run, _)| run).collect() }
}

fn outline(letter: &Letter) -> Vec<u8> {
    let corners = |run: &Rect| {
        let (top, bottom) = (ASCENT - run.y, ASCENT - run.bottom());
        [[run.x, bottom], [run.x, top], [run.right(), top], [run.right(), bottom]]
    };
    let points: Vec<[i32; 2]> = letter.runs.iter().flat_map(corners).collect();
    if points.is_empty() {
        return Vec::new();
    }
    let along = |axis: usize| points.iter().map(move |point| point[axis] * UNIT);
    let bounds = [along(0).min(), along(1).min(), along(0).max(), along(1).max()];
    let ends: Vec<i32> = (3..points.len() as i32).step_by(4).collect();
    let mut bytes =
        words(&[&[ends.len() as i32], &bounds.map(Option::unwrap_or_default), &ends, &[0]]);
    // Every point is on the curve, and is given as a long step from the last.
    bytes.extend(vec![1; points.len()]);
    for axis in 0..2 {
        let steps = along(axis).scan(0, |last, it| Some(it - std::mem::replace(last, it)));
        bytes.extend(words(&[&Vec::from_iter(steps)]));
    }
    bytes
}

/// In format 12, with a group for each character.
fn character_map(letters: &[Letter]) -> Vec<u8> {
    let groups = letters.len() as i32 - 1;
    let mut bytes = words(&[&[0, 1, 3, 10, 0, 12], &[12, 0, 0, 16 + 12 * groups, 0, 0, 0, groups]]);
    for (glyph, letter) in (0..).zip(letters).skip(1) {
        let code = letter.character as i32;
        bytes.extend(words(&[&[0, code, 0, code, 0, glyph]]));
    }
    bytes
}

/// The family, the full name and the PostScript name, which are all the same.
fn names() -> Vec<u8> {
    let name: Vec<i32> = "Couchcade".bytes().map(i32::from).collect();
    let records = [1, 4, 6].map(|id| [3, 1, 0x409, id, 2 * name.len() as i32, 0]);
    words(&[&[0, 3, 6 + 3 * 12], records.as_flattened(), &name])
}

/// `tables` are in the order of their tags, and there are eight to fifteen.
fn assemble(tables: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    let count = tables.len() as i32;
    let mut directory = words(&[&[1, 0, count, 128, 3, 16 * count - 128]]);
    let start = directory.len() + 16 * tables.len();
    let mut contents = Vec::new();
    for (tag, table) in tables {
        let offset = contents.len();
        contents.extend(table);
        contents.resize(contents.len().next_multiple_of(4), 0);
        let longs = contents[offset..].as_chunks().0.iter().map(|&it| u32::from_be_bytes(it));
        let checksum = longs.fold(0, u32::wrapping_add);
        directory.extend(*tag);
        directory.extend(
            [checksum, (start + offset) as u32, table.len() as u32]
                .map(u32::to_be_bytes)
                .as_flattened(),
        );
    }
    [directory, contents].concat()
}

/// Each number in 16 bits, the high byte first.
fn words(parts: &[&[i32]]) -> Vec<u8> {
    parts.concat().into_iter().flat_map(|number| (number as u16).to_be_bytes()).collect()
}
