//! Paints the rope, and the elephants who turn it.

use super::layout::FLOOR;
use super::program::{Pace, Turn};
use super::rules::{Performance, Phase};
use super::scenery::SPRITES;
use crate::ui::palette::{CLOUD, GOLD, INK, LEMON, MIST, ORANGE, STEEL, WHITE, WOOD};
use crate::ui::{Ramp, arc, shapes, wave};
use crate::{Color, Frame, Hue, Point, Rect, Ticks};

/// The corner of the left elephant, the root of its trunk, and what the tip circles.
const ELEPHANT: Point = Point::new(-6, 106);
const TRUNK: Point = Point::new(42, 131);
const HUB: Point = Point::new(66, 140);
/// How far from the hub the tip of the trunk swings, and the middle of the rope.
const CRANK: i32 = 9;
const REACH: i32 = 52;
/// How much lower on the screen the rope is for being near us.
const DEPTH: i32 = 9;
/// By how many ticks each blur lags behind the rope.
const BLURS: [u16; 2] = [2, 1];

/// The rope at one moment.
#[derive(Clone, Copy)]
struct Rope {
    angle: u32,
    /// How far it trembles, in pixels.
    quiver: i32,
}

impl Rope {
    fn of(game: &Performance, lag: u16) -> Self {
        let tick = game.age().saturating_sub(lag);
        let is_held = game.turn().is_some_and(|turn| turn.hangs(tick));
        let quiver = if is_held { wave(Ticks(tick.into()), 8, 2) } else { 0 };
        Self { angle: game.turn().map_or(0, |turn| turn.angle(tick)), quiver }
    }

    /// It comes down in front of the players, and goes up behind them.
    fn is_in_front(self) -> bool {
        self.angle < Turn::ROUND / 2
    }

    fn nearness(self, scale: i32) -> i32 {
        wave(Ticks(self.angle), Turn::ROUND, scale)
    }

    fn height(self, scale: i32) -> i32 {
        wave(Ticks(self.angle + Turn::ROUND / 4), Turn::ROUND, scale)
    }

    fn left_end(self) -> Point {
        HUB + (0, -self.height(CRANK))
    }

    /// One for each column of pixels. Its middle is flat, so that it reaches all feet at once.
    fn points(self) -> impl Iterator<Item = Point> {
        let half = Frame::WIDTH / 2 - HUB.x;
        let belly = self.nearness(DEPTH) - self.height(REACH - CRANK) + self.quiver;
        let floor = FLOOR + self.nearness(DEPTH);
        (-half..=half).map(move |x| {
            let edge = x.pow(2) * 256 / half.pow(2);
            let y = self.left_end().y + belly * (256 - edge.pow(2) / 256) / 256;
            Point::new(Frame::WIDTH / 2 + x, y.min(floor))
        })
    }

    fn stroke(self, frame: &mut Frame, radius: i32, color: impl Fn(i32) -> Color) {
        for (from, to) in self.points().zip(self.points().skip(1)) {
            let span = Rect::new(from.x, from.y.min(to.y), 1, (from.y - to.y).abs().max(1));
            frame.fill(span.inset(-radius), color(from.x));
        }
    }
}

/// The elephants, and the rope while it is behind the players.
pub fn draw_behind(frame: &mut Frame, game: &Performance) {
    let rope = Rope::of(game, 0);
    let shadow = Rect::around((Frame::WIDTH / 2, FLOOR + rope.nearness(DEPTH)), 160, 2);
    frame.blend(shadow, INK, (45 - rope.height(40)) as u8);
    elephants(frame, game, rope);
    if !rope.is_in_front() {
        rope.stroke(frame, 2, |_| INK);
        rope.stroke(frame, 1, |x| if x / 4 % 2 == 0 { ORANGE } else { WOOD });
        rope.stroke(frame, 0, |x| if x / 4 % 2 == 0 { GOLD } else { ORANGE });
    }
}

/// The rope while it comes down.
pub fn draw_in_front(frame: &mut Frame, game: &Performance) {
    let rope = Rope::of(game, 0);
    if !rope.is_in_front() {
        return;
    }
    for lag in BLURS {
        for point in Rope::of(game, lag).points() {
            frame.blend(Rect::around(point, 1, 2), LEMON, 110 / lag as u8);
        }
    }
    rope.stroke(frame, 2, |_| INK);
    rope.stroke(frame, 1, |x| if x / 4 % 2 == 0 { GOLD } else { ORANGE });
    rope.stroke(frame, 0, |x| if x / 4 % 2 == 0 { WHITE } else { LEMON });
}

/// Their faces and the signs above them give the pace away.
fn elephants(frame: &mut Frame, game: &Performance, rope: Rope) {
    let pace = game.turn().filter(|_| game.phase() == Phase::Skipping).map(|turn| turn.pace);
    let (face, sign) = match pace {
        Some(Pace::Slow) => ("elephant_sleepy", Some("snail")),
        Some(Pace::Quick) => ("elephant_wild", Some("hare")),
        Some(Pace::Teasing) => ("elephant_wild", None),
        Some(Pace::Steady | Pace::Brisk) | None => ("elephant_calm", None),
    };
    let nod = Point::new(0, -rope.height(1));
    for is_right in [false, true] {
        let side = |at: Point| if is_right { Point::new(Frame::WIDTH - at.x, at.y) } else { at };
        let stand = |frame: &mut Frame, name: &str, corner: Point| {
            let sprite = SPRITES.get(name);
            let ramp = Ramp::of(Hue::Blue);
            if is_right {
                sprite.mirrored().draw_tinted(frame, side(corner + (sprite.bounds().w, 0)), ramp);
            } else {
                sprite.draw_tinted(frame, corner, ramp);
            }
        };
        frame.blend(Rect::around(side(ELEPHANT + (30, 84)), 62, 5), INK, 70);
        stand(frame, "drum", ELEPHANT + (2, 64));
        stand(frame, face, ELEPHANT + nod);
        trunk(frame, side(TRUNK + nod), side(rope.left_end()));
        if let Some(sign) = sign {
            let middle = ELEPHANT + (56, -12);
            shapes::disc(frame, side(middle), 11, INK);
            shapes::disc(frame, side(middle), 10, if sign == "hare" { ORANGE } else { CLOUD });
            stand(frame, sign, middle - (6, 5));
        }
    }
}

fn trunk(frame: &mut Frame, root: Point, tip: Point) {
    const JOINTS: u32 = 24;
    for (color, shrink, first) in [(INK, 0, 5), (STEEL, 1, 2), (MIST, 2, 0), (CLOUD, 5, 3)] {
        for joint in first..=JOINTS {
            let at = arc(root, tip, -7, Ticks(joint), Ticks(JOINTS));
            let lit = (0, -(shrink - 1_i32).clamp(0, 2));
            shapes::disc(frame, at + lit, 6 - joint as i32 / 9 - shrink, color);
        }
    }
}
