//! Chooses between the gallows and the gentle scene.

use super::super::rules::Puzzle;
use super::super::setup::{Mode, Setup};
use super::{gallows, gentle};
use crate::cartridge::{Context, Frame, Ticks};

/// The scarecrow, and how near the word is to being lost.
pub struct Figure<'a> {
    pub puzzle: &'a Puzzle,
    pub max_misses: u8,
    pub since_miss: Ticks,
    pub age: Ticks,
}

impl Figure<'_> {
    pub fn draw(&self, frame: &mut Frame, setup: &Setup, context: &Context) {
        let &Self { puzzle, max_misses, since_miss, age } = self;
        if !setup.is_gentle && !context.child_mode() {
            return gallows::draw(frame, puzzle, max_misses, since_miss, age);
        }
        gentle::draw(frame, puzzle, max_misses, since_miss, age);
        if setup.mode == Mode::Pictures {
            gentle::easel(frame, puzzle, age);
        } else {
            gentle::fence(frame, age);
        }
    }
}
