//! The picture on a result card, which tells the result to those who cannot read.

use crate::cartridge::{Color, Frame, Player, Point, Rect, Ticks};
use crate::ui::palette::INK;
use crate::ui::{self, Sheet, ease_out, wave};

static BADGES: Sheet = Sheet::new(include_str!("../../assets/flow/badges.sprites"));

/// Where the trophy bears its emblem.
const ENGRAVING: Point = Point::new(8, 4);
/// How long it takes to drop into place, and the rays to turn once.
const DROP: Ticks = Ticks(18);
const RAY_PERIOD: u32 = 720;

#[derive(Clone, Copy, Debug)]
pub enum Badge<'a> {
    /// With the emblem of its one winner, or else a star.
    Trophy(Option<&'a Player>),
    Scales,
    BrokenHeart,
}

impl Badge<'_> {
    /// The least width and height of its tile.
    pub const SIDE: i32 = 32;

    /// Fills `tile` with rays in shades of `ground`, and stands in the middle of them.
    pub fn draw(self, frame: &mut Frame, tile: Rect, ground: Color, age: Ticks, calm: bool) {
        let sprite = BADGES.get(match self {
            Self::Trophy(_) => "trophy",
            Self::Scales => "scales",
            Self::BrokenHeart => "broken_heart",
        });
        let turns = matches!(self, Self::Trophy(_)) && !calm;
        let lift = ease_out(Self::SIDE / 2, 0, age, DROP);
        let corner = tile.center() - sprite.bounds().center() - (0, lift);
        frame.clipped(tile, |frame| {
            rays(frame, tile, ground, if turns { age } else { Ticks::ZERO });
            sprite.draw_silhouette(frame, corner + (1, 1), ground.mix(INK, 170));
            sprite.draw(frame, corner);
            match self {
                Self::Trophy(Some(winner)) => ui::emblem(frame, corner + ENGRAVING, winner),
                Self::Trophy(None) => BADGES.get("star").draw(frame, corner + ENGRAVING),
                Self::Scales | Self::BrokenHeart => {}
            }
        });
    }
}

/// Eight rays from the middle of `tile`.
fn rays(frame: &mut Frame, tile: Rect, ground: Color, age: Ticks) {
    let angle = age.0 % RAY_PERIOD;
    let sine = wave(Ticks(angle), RAY_PERIOD, 256);
    let cosine = wave(Ticks(angle + RAY_PERIOD / 4), RAY_PERIOD, 256);
    frame.fill(tile, ground.mix(INK, 70));
    for y in tile.y..tile.bottom() {
        for x in tile.x..tile.right() {
            let apart = Point::new(x, y) - tile.center();
            let along = apart.x * cosine + apart.y * sine;
            let across = apart.y * cosine - apart.x * sine;
            // Each test halves the sectors. A slope of 2 in 5 is close to a sixteenth of a turn.
            let is_odd_quarter = (along < 0) != (across < 0);
            let is_steep = across.abs() > along.abs();
            let is_near_axis =
                5 * along.abs().min(across.abs()) < 2 * along.abs().max(across.abs());
            if is_odd_quarter ^ is_steep ^ is_near_axis {
                frame.set((x, y), ground);
            }
        }
    }
}
