//! The small mascot that plays in a game.

use super::mascot::MASCOTS;
use super::palette::{INK, Ramp, WHITE};
use super::widgets::EMBLEMS;
use super::{Sprite, wave};
use crate::cartridge::{Direction, Frame, Player, Point, Rect, Ticks};

/// Where the face and the badge sit on the body.
const FACE: Point = Point::new(4, 3);
const BADGE: Point = Point::new(5, 8);
/// The most pixels by which it is squashed or stretched.
const MOST_SQUASH: i32 = 8;

/// What a [`Figure`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// It blinks now and then.
    Standing,
    /// Its feet and arms swing.
    Walking,
    /// Its arms and feet are spread. Give it a height with [`Figure::lifted`].
    Jumping,
    /// It frowns and shows its teeth, before and during a blow.
    Straining,
    /// Stars circle its head.
    Stunned,
    /// It stands with its arms up. The game draws the load, [`Figure::HEIGHT`] above its feet.
    Holding,
    /// The same, walking.
    Carrying,
    /// It hops and laughs.
    Cheering,
    /// It has a tear in its eye.
    Glum,
}

/// A player's mascot at playing size, in their colour, with their emblem on its belly and its back.
/// The computer's wears an aerial.
///
/// ```
/// use couchcade::ui::{Action, Figure};
/// use couchcade::{Direction, Frame, Player, Point, Seat, Ticks};
///
/// let player = Player::guest(Seat::ONE);
/// let figure = Figure::of(&player).facing(Direction::Left).doing(Action::Jumping);
/// figure.lifted(9).squashed(-2).draw(&mut Frame::new(), Point::new(50, 90), Ticks::ZERO);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    player: &'a Player,
    facing: Direction,
    action: Action,
    squash: i32,
    lift: i32,
    is_flashing: bool,
    has_shadow: bool,
}

impl<'a> Figure<'a> {
    /// Its width in pixels, with its arms.
    pub const WIDTH: i32 = 17;
    /// Its height in pixels, without an aerial.
    pub const HEIGHT: i32 = 18;

    /// `player`, standing and facing us.
    pub fn of(player: &'a Player) -> Self {
        Self {
            player,
            facing: Direction::Down,
            action: Action::Standing,
            squash: 0,
            lift: 0,
            is_flashing: false,
            has_shadow: true,
        }
    }

    /// Turns it. Down is towards us.
    #[must_use]
    pub fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    /// Sets what it does.
    #[must_use]
    pub fn doing(self, action: Action) -> Self {
        Self { action, ..self }
    }

    /// Makes it that many pixels lower and wider, up to 8. Below zero it is stretched.
    #[must_use]
    pub fn squashed(self, pixels: i32) -> Self {
        Self { squash: pixels.clamp(-MOST_SQUASH, MOST_SQUASH), ..self }
    }

    /// Raises it that many pixels above its shadow.
    #[must_use]
    pub fn lifted(self, pixels: i32) -> Self {
        Self { lift: pixels.clamp(-Frame::HEIGHT, Frame::HEIGHT), ..self }
    }

    /// Makes it all white, for the moment of a hit. Leave that out for players who asked for calm.
    #[must_use]
    pub fn flashing(self, is_flashing: bool) -> Self {
        Self { is_flashing, ..self }
    }

    /// Leaves out its shadow.
    #[must_use]
    pub fn without_shadow(self) -> Self {
        Self { has_shadow: false, ..self }
    }

    /// Paints it with the middle of its feet at `feet`. `age` is any running clock.
    pub fn draw(&self, frame: &mut Frame, feet: Point, age: Ticks) {
        let beat = Ticks(age.0 % 3600 + u32::from(self.player.emblem) * 37);
        let hop = if self.action == Action::Cheering { wave(beat, 36, 3).abs() } else { 0 };
        let width = Self::WIDTH + self.squash / 2 * 2;
        let height = Self::HEIGHT - self.squash;
        let sprite = self.sprite(beat).resized(width, height);
        let top = feet - (0, height + self.lift + hop);
        if self.has_shadow {
            let reach = (13 - self.lift / 4).clamp(7, 13);
            frame.blend(Rect::around(feet - (0, 1), reach, 4), INK, 50);
            frame.blend(Rect::around(feet - (0, 1), reach + 4, 2), INK, 50);
        }
        if self.player.skill().is_some() {
            MASCOTS.get("small_aerial").draw(frame, top - (2, 4));
        }
        if self.is_flashing {
            sprite.draw_silhouette(frame, top - (width / 2, 0), WHITE);
        } else {
            sprite.draw_tinted(frame, top - (width / 2, 0), Ramp::of(self.player.hue));
        }
        if self.action == Action::Stunned {
            for star in 0..3 {
                let turn = beat.0 + 12 * star;
                let offset = (wave(Ticks(turn + 9), 36, 8) - 2, wave(Ticks(turn), 36, 2) - 4);
                MASCOTS.get("dizzy").draw(frame, top + offset);
            }
        }
    }

    fn sprite(&self, beat: Ticks) -> Sprite {
        let is_sideways = matches!(self.facing, Direction::Left | Direction::Right);
        let step = beat.phase(5, 4) as usize;
        let stride = if is_sideways {
            ["feet_apart", "feet_stand", "feet_together", "feet_stand"][step]
        } else {
            ["feet_left", "feet_stand", "feet_right", "feet_stand"][step]
        };
        let swing = ["arms_right", "arms_down", "arms_left", "arms_down"][step];
        let look = if is_sideways { "face_side" } else { "face_front" };
        let (feet, arms, face) = match self.action {
            Action::Standing if beat.phase(8, 24) == 0 => ("feet_stand", "arms_down", "face_blink"),
            Action::Standing => ("feet_stand", "arms_down", look),
            Action::Walking => (stride, swing, look),
            Action::Jumping => ("feet_apart", "arms_out", look),
            Action::Straining => ("feet_apart", "arms_down", "face_fierce"),
            Action::Stunned => ("feet_apart", "arms_out", "face_stunned"),
            Action::Holding => ("feet_stand", "arms_up", look),
            Action::Carrying => (stride, "arms_up", look),
            Action::Cheering => ("feet_stand", "arms_up", "face_happy"),
            Action::Glum => ("feet_stand", "arms_down", "face_glum"),
        };
        let turn = Point::new(is_sideways.into(), 0);
        let badge = MASCOTS.get(&format!("badge{}", self.player.emblem % EMBLEMS));
        let sprite = MASCOTS
            .get(feet)
            .overlaid(MASCOTS.get("small_body"), Point::default())
            .overlaid(MASCOTS.get(arms), Point::default());
        let sprite = match self.facing {
            Direction::Up => return sprite.overlaid(badge, BADGE - (0, 2)),
            _ => sprite.overlaid(badge, BADGE + turn).overlaid(MASCOTS.get(face), FACE + turn),
        };
        if self.facing == Direction::Left { sprite.mirrored() } else { sprite }
    }
}
