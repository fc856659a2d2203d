//! Small labels that several screens share.

use crate::cartridge::{Context, Control, Frame, Rect, Seat};
use crate::games::tanks::rules::Battle;
use crate::ui::palette::CLOUD;
use crate::ui::{self, Ramp, Text};

/// The number that the tank of `seat` wears. A cup rotates the seats, so there a number would not
/// be the one that its player knows.
pub fn number(battle: &Battle, seat: Seat) -> Option<Seat> {
    (!battle.terms.is_brawl()).then_some(seat)
}

pub fn team_letter(side: usize) -> char {
    if side == 0 { 'A' } else { 'B' }
}

/// A button for the mouse that also shows the control which presses it.
pub fn offer(frame: &mut Frame, context: &Context, rect: Rect, control: Control, text: &str) {
    let glyph = context.glyph(Seat::ONE, control);
    let style = Text::new(CLOUD);
    let width = ui::glyph_width(glyph) + 5 + style.width(text);
    let corner = Rect::around(rect.center(), width, 13).corner();
    ui::plate(frame, rect, Ramp::DARK);
    let indent = ui::glyph(frame, corner, glyph) + 5;
    style.draw(frame, corner + (indent, 2), text);
}
