//! The console's sprites as SVG symbols, so that the page is drawn in the same pixels.

use std::collections::BTreeMap;

use crate::cartridge::{Color, Frame, Rect};
use crate::ui::palette::INK;
use crate::ui::{self, EMBLEMS, MASCOTS, Ramp, Sheet, Sprite, shapes};

static SPRITES: Sheet = Sheet::new(include_str!("../../assets/phones/page.sprites"));
static ROOM: Sheet = Sheet::new(include_str!("../../assets/console/room.sprites"));

/// Colours that no sprite has. They stand for nothing, and for the shades that the page chooses.
const CLEAR: Color = Color::hex(0);
const TINT: Ramp = Ramp::new(Color::hex(1), Color::hex(2), Color::hex(3));
/// The radius of a round button, and the length and width of the d-pad's arms.
const RADIUS: i32 = 13;
const ARM: i32 = 17;

pub fn symbols() -> String {
    let emblems = (0..EMBLEMS).map(|number| format!("emblem{number}"));
    let icons = emblems.chain(["pad", "folder"].map(String::from));
    let mut symbols: String = icons.map(|name| of_sprite(&name, ui::icon(&name))).collect();
    for (sheet, names) in [
        (&SPRITES, &["arrow", "buttons", "corners", "cartridge"][..]),
        (&MASCOTS, &["stand", "cheer", "glum"]),
        (&ROOM, &["couch"]),
    ] {
        symbols.extend(names.iter().map(|name| of_sprite(name, sheet.get(name))));
    }
    let disc = Rect::new(0, 0, 2 * RADIUS + 1, 2 * RADIUS + 3);
    symbols += &symbol("round", disc, |frame| round_button(frame, 0));
    symbols += &symbol("round-down", disc, |frame| round_button(frame, 2));
    symbols + &symbol("cross", Rect::new(0, 0, 3 * ARM, 3 * ARM), cross)
}

fn round_button(frame: &mut Frame, sunk: i32) {
    for y in sunk..=2 {
        shapes::disc(frame, (RADIUS, RADIUS + y), RADIUS, INK);
    }
    shapes::disc(frame, (RADIUS, RADIUS + 2), RADIUS - 1, TINT.dark);
    shapes::disc(frame, (RADIUS, RADIUS + sunk), RADIUS - 1, TINT.light);
    shapes::disc(frame, (RADIUS, RADIUS + sunk + 1), RADIUS - 2, TINT.mid);
    frame.clipped(Rect::new(0, RADIUS + sunk, Frame::WIDTH, Frame::HEIGHT), |frame| {
        shapes::disc(frame, (RADIUS, RADIUS + sunk), RADIUS - 1, TINT.mid);
    });
}

fn cross(frame: &mut Frame) {
    let bars = [Rect::new(0, ARM - 1, 3 * ARM, ARM + 3), Rect::new(ARM - 1, 0, ARM + 2, 3 * ARM)];
    // Each layer is so far inside the outline, and leaves so many rows free above and below.
    for (color, inset, above, below) in
        [(INK, 0, 0, 0), (TINT.dark, 1, 0, 0), (TINT.light, 1, 0, 2), (TINT.mid, 1, 1, 2)]
    {
        for bar in bars.map(|bar| bar.inset(inset)) {
            let layer = Rect { y: bar.y + above, h: bar.h - above - below, ..bar };
            shapes::rounded(frame, layer, 2 - inset, color);
        }
    }
    shapes::disc(frame, (3 * ARM / 2, 3 * ARM / 2), 4, TINT.light);
    shapes::disc(frame, (3 * ARM / 2, 3 * ARM / 2 - 1), 4, TINT.dark);
}

fn of_sprite(name: &str, sprite: &Sprite) -> String {
    symbol(name, sprite.bounds(), |frame| sprite.draw_tinted(frame, (0, 0), TINT))
}

fn symbol(name: &str, bounds: Rect, draw: impl FnOnce(&mut Frame)) -> String {
    let mut frame = Frame::new();
    draw(&mut frame);
    let mut paths: BTreeMap<String, String> = BTreeMap::new();
    for (run, color) in runs(&frame, bounds) {
        let Rect { x, y, w, .. } = run;
        *paths.entry(fill(color)).or_default() += &format!("M{x} {y}h{w}v1h-{w}z");
    }
    let paths = paths.iter().map(|(fill, path)| format!(r#"<path {fill} d="{path}"/>"#));
    let Rect { w, h, .. } = bounds;
    format!(r#"<symbol id="{name}" viewBox="0 0 {w} {h}">{}</symbol>"#, String::from_iter(paths))
}

/// Each stretch of one colour in each row of `area`, but for what is black.
pub fn runs(frame: &Frame, area: Rect) -> Vec<(Rect, Color)> {
    let mut runs: Vec<(Rect, Color)> = Vec::new();
    for (x, y) in (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| (x, y)))
    {
        let Some(color) = frame.get((x, y)).filter(|&color| color != CLEAR) else { continue };
        match runs.last_mut() {
            Some((run, same)) if (run.right(), run.y, *same) == (x, y, color) => run.w += 1,
            _ => runs.push((Rect::new(x, y, 1, 1), color)),
        }
    }
    runs
}

fn fill(color: Color) -> String {
    let shades = [(TINT.dark, "dark"), (TINT.mid, "mid"), (TINT.light, "light")];
    let [red, green, blue] = color.channels();
    match shades.into_iter().find(|(shade, _)| *shade == color) {
        Some((_, name)) => format!(r#"fill="var(--{name})""#),
        None => format!(r##"fill="#{red:02x}{green:02x}{blue:02x}""##),
    }
}
