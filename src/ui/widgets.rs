//! Panels, buttons, sliders, name tags and the banner that ends a round.

use super::effects::ease_out;
use super::palette::{CLOUD, INK, NIGHT, Ramp};
use super::shapes;
use super::sprite::{Sheet, Sprite};
use super::text::Text;
use crate::cartridge::{Frame, Player, Point, Rect, Ticks};
use crate::language::player_name;

static ICONS: Sheet = Sheet::new(include_str!("../../assets/ui/icons.sprites"));

/// How many emblems there are to choose from.
pub(crate) const EMBLEMS: u8 = 8;
/// From the start of a name tag to its name.
const NAME_INDENT: i32 = 12;

/// One of the shared icons: `trophy`, `heart`, `person`, `robot`, `pad`, `keys`, `folder`, `page`,
/// `battery` or `pointer`. Panics for any other name.
pub fn icon(name: &str) -> &'static Sprite {
    ICONS.get(name)
}

/// A player's shape in their colour, 9 pixels square.
pub fn emblem(frame: &mut Frame, at: impl Into<Point>, player: &Player) {
    icon(&format!("emblem{}", player.emblem % EMBLEMS)).draw_tinted(
        frame,
        at,
        Ramp::of(player.hue),
    );
}

/// A player's emblem and name, 9 pixels high and at most 60 wide. Returns its width.
pub fn name_tag(frame: &mut Frame, at: impl Into<Point>, player: &Player) -> i32 {
    name_tag_within(frame, at.into(), player, 60)
}

/// The same where there is room for `width`.
pub(crate) fn name_tag_within(frame: &mut Frame, at: Point, player: &Player, width: i32) -> i32 {
    emblem(frame, at, player);
    let text = Text::new(Ramp::of(player.hue).light).shadowed();
    let name = player_name(&player.name).words();
    NAME_INDENT + text.fitted(width - NAME_INDENT, &name).draw(frame, at + (NAME_INDENT, 1), &name)
}

/// A raised, outlined slab in the shades of `ramp`.
pub fn plate(frame: &mut Frame, rect: Rect, ramp: Ramp) {
    shapes::rounded(frame, rect, 2, INK);
    let face = rect.inset(1);
    shapes::rounded(frame, face, 1, ramp.dark);
    shapes::rounded(frame, Rect { h: face.h - 2, ..face }, 1, ramp.light);
    shapes::rounded(frame, Rect { h: face.h - 3, ..face }.moved((0, 1)), 1, ramp.mid);
    frame.note_panel(face);
}

/// A dark window with a rim and a shadow, for menus and notes. Its contents begin 6 pixels in.
pub fn panel(frame: &mut Frame, rect: Rect) {
    frame.blend(rect.inset(1).moved((3, 4)), INK, 110);
    shapes::rounded(frame, rect, 2, INK);
    shapes::rounded(frame, rect.inset(1), 1, Ramp::GREY.mid);
    frame.fill(Rect { h: 1, ..rect.inset(2) }.moved((0, -1)), Ramp::GREY.light);
    shapes::rounded(frame, rect.inset(2), 1, NIGHT);
    frame.note_panel(rect.inset(2));
}

/// A labelled button, gold while the cursor is on it. It looks best 16 pixels high.
pub fn button(frame: &mut Frame, rect: Rect, label: &str, chosen: bool) {
    let ramp = if chosen { Ramp::GOLD } else { Ramp::GREY };
    plate(frame, rect, ramp);
    Text::new(ramp.ink()).draw_in(frame, Rect { h: rect.h - 1, ..rect }, label);
}

/// A track with its knob `part` of `whole` along. It looks best 9 pixels high.
pub fn slider(frame: &mut Frame, rect: Rect, part: i32, whole: i32, ramp: Ramp) {
    let along = (i64::from(rect.w - 5) * i64::from(part.min(whole).max(0))
        / i64::from(whole.max(1))) as i32;
    let track = Rect::new(rect.x, rect.center().y - 2, rect.w, 5);
    shapes::rounded(frame, track, 1, INK);
    frame.fill(track.inset(1), Ramp::GREY.mid);
    frame.fill(Rect { w: along, ..track.inset(1) }, ramp.mid);
    plate(frame, Rect::new(rect.x + along, rect.y, 5, rect.h), Ramp::PALE);
}

/// The ribbon that announces a result across the screen, with its middle at row `y`. It is 40
/// pixels high, or 28 without a `detail`, and unrolls during the first ticks of its `age`.
pub fn banner(frame: &mut Frame, y: i32, title: &str, detail: &str, ramp: Ramp, age: Ticks) {
    let height = if detail.is_empty() { 28 } else { 40 };
    let ribbon = Rect::around((Frame::WIDTH / 2, y), Frame::WIDTH, height);
    let shown = Rect::around(ribbon.center(), ease_out(0, Frame::WIDTH, age, Ticks(12)), height);
    frame.clipped(shown, |frame| {
        frame.blend(ribbon, INK, 225);
        for (row, color) in
            [(0, ramp.light), (1, ramp.mid), (height - 2, ramp.mid), (height - 1, ramp.dark)]
        {
            frame.fill(Rect { h: 1, ..ribbon }.moved((0, row)), color);
        }
        Text::title(ramp).fitted(ribbon.w, title).draw_in(frame, Rect { h: 27, ..ribbon }, title);
        Text::new(CLOUD).draw_in(frame, Rect { h: 7, ..ribbon }.moved((0, 27)), detail);
    });
}
