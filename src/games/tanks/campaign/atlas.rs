//! The map of the campaign: where the missions lie, and the tank that drives between them.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Direction, Input, Output, Point, Rect, Ticks};
use crate::games::tanks::sounds;
use crate::ui::{self, ease_out};

/// The middle of each mission on the screen.
pub const STOPS: [Point; 12] = [
    Point::new(40, 152),
    Point::new(96, 158),
    Point::new(156, 152),
    Point::new(214, 158),
    Point::new(276, 138),
    Point::new(244, 104),
    Point::new(184, 106),
    Point::new(122, 100),
    Point::new(58, 100),
    Point::new(92, 54),
    Point::new(170, 52),
    Point::new(256, 52),
];
/// The side of the square in which a click counts for a stop.
const REACH: i32 = 28;
const TRIP: Ticks = Ticks(18);

/// The chosen mission.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cursor {
    stop: usize,
    /// Where it was before, and how long ago.
    from: usize,
    age: Ticks,
}

impl Cursor {
    pub const fn at(stop: usize) -> Self {
        Self { stop, from: stop, age: Ticks::ZERO }
    }

    pub const fn stop(self) -> usize {
        self.stop
    }

    /// Whether it is on one of the first `count` stops.
    pub const fn is_among(self, count: usize) -> bool {
        self.stop < count && self.from < count
    }

    /// Where its tank is on the screen.
    pub fn pixel(self) -> Point {
        let along = |from: i32, to: i32| ease_out(from, to, self.age, TRIP);
        let [from, to] = [STOPS[self.from], STOPS[self.stop]];
        Point::new(along(from.x, to.x), along(from.y, to.y))
    }

    pub fn faces_left(self) -> bool {
        STOPS[self.stop].x < STOPS[self.from].x
    }

    pub fn go_to(&mut self, stop: usize) {
        *self = Self { stop, from: self.stop, age: Ticks::ZERO };
    }

    /// Follows the pads and the mouse, up to the stop `furthest`. Says whether the mouse has
    /// clicked on the stop that it was already at.
    pub fn tick(&mut self, furthest: usize, input: &Input, output: &mut Output) -> bool {
        self.age.count_up();
        let is_under = |at: Point, stop: &Point| Rect::around(*stop, REACH, REACH).contains(at);
        let clicked =
            input.pointer.left_click().and_then(|at| STOPS.iter().position(|it| is_under(at, it)));
        match clicked.or_else(|| self.neighbour(input.anyone.direction()?)) {
            Some(stop) if stop == self.stop => return true,
            Some(stop) if stop > furthest.max(self.stop) => output.play(ui::sounds::REFUSE),
            Some(stop) => {
                self.go_to(stop);
                output.play(sounds::TRACKS);
            }
            None => {}
        }
        false
    }

    /// The next stop or the one before, whichever the road leads to most in `direction`.
    fn neighbour(self, direction: Direction) -> Option<usize> {
        let lead = |stop: usize| {
            let span = *STOPS.get(stop)? - STOPS[self.stop];
            let lead = span.x * direction.offset().x + span.y * direction.offset().y;
            (lead > REACH / 2).then_some((lead, stop))
        };
        let stops = self.stop.checked_sub(1).into_iter().chain([self.stop + 1]);
        stops.filter_map(lead).max().map(|(_, stop)| stop)
    }
}
