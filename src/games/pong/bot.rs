//! The computer player. Like a person it notices a new course late, and misjudges a fast ball.

use serde::{Deserialize, Serialize};

use super::ball::{self, Ball};
use super::court::{Court, PIXEL, length, seen_from};
use super::paddle::{FULL_PUSH, Paddle};
use crate::cartridge::{Dice, Direction, Skill};

/// How one level, or one rival, plays.
pub struct Style {
    /// Ticks until it sees that the ball has a new course.
    pub reaction: u8,
    /// Its worst misjudgement, as the distance that the ball flies in this many ticks.
    pub sloppiness: i32,
    /// Its hardest push, in percent.
    pub vigour: i32,
    /// How often it swipes at the ball to drag it, in percent.
    pub flair: u8,
    pub habit: Habit,
}

impl Style {
    pub const fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => EASY,
            Skill::Normal => NORMAL,
            Skill::Hard => HARD,
        }
    }
}

/// A weakness that a player can learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    None,
    /// It does not stir while the ball is in the far half.
    Naps,
    /// It runs up and down while the ball is in the far half.
    Fidgets,
    /// It takes no bounce into account.
    Chases,
}

const EASY: Style =
    Style { reaction: 22, sloppiness: 14, vigour: 60, flair: 0, habit: Habit::None };
const NORMAL: Style =
    Style { reaction: 15, sloppiness: 9, vigour: 80, flair: 35, habit: Habit::None };
const HARD: Style =
    Style { reaction: 9, sloppiness: 5, vigour: 100, flair: 60, habit: Habit::None };

/// A swipe begins this many ticks before the ball arrives, and from this far aside.
const SWIPE_TICKS: i32 = 5;
const SWIPE_LENGTH: i32 = 7 * PIXEL;
/// It eases off within this distance of where it wants to be, and rests within the next.
const BRAKING_DISTANCE: i32 = 14 * PIXEL;
const NEAR_ENOUGH: i32 = 2 * PIXEL;
/// A ball that is this many ticks away is misjudged twice as much as one that is arriving.
const FAR_TICKS: i32 = 90;
/// How far from the middle a fidget runs, and the ticks after which it turns.
const FIDGET: i32 = 45 * PIXEL;
const FIDGET_TICKS: u8 = 28;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bot {
    /// Ticks since the ball took a new course.
    watched: u8,
    /// How far off its guess is on this course, in percent of the worst.
    error: i8,
    /// Which way it would swipe, and a number below 100 that says whether it dares.
    swipe: (i8, u8),
    /// Where it wants its paddle, in pixels along the goal.
    aim: i8,
}

impl Bot {
    /// Tells it that the ball was served or hit.
    pub fn surprise(&mut self, dice: &mut Dice) {
        self.watched = 0;
        self.error = (dice.between(-50, 50) + dice.between(-50, 50)) as i8;
        self.swipe = (if dice.chance(50) { 1 } else { -1 }, dice.below(100) as u8);
    }

    /// How it pushes `paddle` on this tick.
    pub fn push(&mut self, style: &Style, ball: &Ball, paddle: &Paddle, court: Court) -> i32 {
        let hardest = FULL_PUSH * style.vigour / 100;
        let swipe = if self.swipe.1 < style.flair { i32::from(self.swipe.0.signum()) } else { 0 };
        self.watched = self.watched.saturating_add(1);
        if self.watched > style.reaction {
            let is_idle = is_far(ball, paddle.side);
            let aim = match arrival(ball, paddle.side, court, style.habit) {
                _ if is_idle && style.habit == Habit::Naps => paddle.along,
                _ if is_idle && style.habit == Habit::Fidgets => {
                    if (self.watched / FIDGET_TICKS).is_multiple_of(2) { FIDGET } else { -FIDGET }
                }
                None => 0,
                Some((ticks, _)) if ticks < SWIPE_TICKS && swipe != 0 => return swipe * hardest,
                Some((ticks, along)) => {
                    let near =
                        length(ball.velocity) * style.sloppiness * i32::from(self.error) / 100;
                    along + near + near * ticks.min(FAR_TICKS) / FAR_TICKS - swipe * SWIPE_LENGTH
                }
            };
            self.aim = (aim / PIXEL).clamp(-127, 127) as i8;
        }
        let gap = i32::from(self.aim) * PIXEL - paddle.along;
        if gap.abs() < NEAR_ENOUGH {
            return 0;
        }
        (gap * FULL_PUSH / BRAKING_DISTANCE).clamp(-hardest, hardest)
    }
}

/// Which of `balls` will reach the goal on `side` first.
pub fn most_urgent(balls: impl Iterator<Item = Ball>, side: Direction, court: Court) -> Ball {
    let ticks = |ball: &Ball| arrival(ball, side, court, Habit::None).map_or(i32::MAX, |it| it.0);
    balls.min_by_key(ticks).unwrap_or_default()
}

/// Whether `ball` is leaving the goal on `side`, or is still in the far half.
pub fn is_far(ball: &Ball, side: Direction) -> bool {
    seen_from(side, ball.at).x < 0 || seen_from(side, ball.velocity).x <= 0
}

/// In how many ticks, and where along the goal on `side`, a ball that is heading there will arrive.
fn arrival(ball: &Ball, side: Direction, court: Court, habit: Habit) -> Option<(i32, i32)> {
    let at = seen_from(side, ball.at);
    let velocity = seen_from(side, ball.velocity);
    if velocity.x <= 0 {
        return None;
    }
    let distance = (court.paddle_depth() - ball::CONTACT - at.x).max(0);
    let unbounced = at.y + distance * velocity.y / velocity.x;
    // The walls fold a straight flight into a zigzag.
    let wall = court.edge(Direction::Up) - ball::RADIUS;
    let along = match habit {
        Habit::Chases => unbounced.clamp(-wall, wall),
        _ => ((unbounced - wall).rem_euclid(4 * wall) - 2 * wall).abs() - wall,
    };
    Some((distance / velocity.x, along))
}
