//! What thoughtful games share when all play them at once: a miss costs a rest, not a turn.

use crate::cartridge::{Context, Frame, Player, Point, Rect, Seat, Ticks};
use crate::ui::palette::INK;
use crate::ui::{self, Ramp, Sheet, shapes};

static SPRITES: Sheet = Sheet::new(include_str!("../../assets/flow/race.sprites"));

/// For how long before the end the music hurries.
const LAST_STRETCH: Ticks = Ticks::from_seconds(10);

/// `rest`, less a quarter for each star of `handicap`.
pub fn eased(rest: Ticks, handicap: u8) -> Ticks {
    Ticks(rest.0 * u32::from(4 - handicap.min(Player::HANDICAP_LIMIT)) / 4)
}

/// Whether `clock` is within the last seconds before `limit`.
pub fn is_nearly_up(clock: Ticks, limit: Ticks) -> bool {
    limit.0.saturating_sub(clock.0) <= LAST_STRETCH.0
}

/// The cursor of `seat` around `rect`, with an hourglass in it during a `rest`. Each seat has its
/// own corner for its emblem, so that cursors in one place can all be seen.
pub fn racing_cursor(frame: &mut Frame, rect: Rect, context: &Context, seat: Seat, rest: Ticks) {
    let player = context.player(seat);
    let ramp = Ramp::of(player.hue);
    if rest == Ticks::ZERO {
        for (ring, color) in (0..).zip([ramp.light, ramp.mid, INK]) {
            shapes::outline(frame, rect.inset(-ring), color);
        }
    } else {
        shapes::outline(frame, rect, ramp.mid);
        let glass = SPRITES.get(["low", "half", "full"][(rest.0 / 50).min(2) as usize]);
        glass.draw_tinted(frame, rect.center() - glass.bounds().center(), ramp);
    }
    let side = Point::new(seat.index() as i32 % 2, seat.index() as i32 / 2);
    ui::emblem(
        frame,
        rect.corner() + (side.x * (rect.w + 3) - 6, side.y * (rect.h + 1) - 6),
        player,
    );
}
