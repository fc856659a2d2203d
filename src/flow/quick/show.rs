//! The freeze, the sparks and the rising points of a match.

use serde::{Deserialize, Serialize};

use super::scene::{Scene, free_place};
use crate::cartridge::{Frame, Point, Seat, Ticks};
use crate::ui::{Effects, Ramp, Text, ease_out};

const LONGEST_FREEZE: u8 = 20;
/// How long points stay in the picture, how many pixels they rise, and how many show at once.
const POINTS_LIFE: u8 = 40;
const POINTS_RISE: i32 = 14;
const MOST_POINTS: usize = 8;

/// No contents can make it panic.
#[derive(Default, Serialize, Deserialize)]
pub struct Show {
    effects: Effects,
    frozen: u8,
    points: Vec<Points>,
}

#[derive(Serialize, Deserialize)]
struct Points {
    seat: Seat,
    at: Point,
    count: i8,
    age: u8,
}

impl Show {
    pub fn effects(&mut self) -> &mut Effects {
        &mut self.effects
    }

    pub fn freeze(&mut self, ticks: u8) {
        self.frozen = self.frozen.max(ticks.min(LONGEST_FREEZE));
    }

    pub fn add_points(&mut self, seat: Seat, at: Point, count: i8) {
        if self.points.len() < MOST_POINTS {
            self.points.push(Points { seat, at, count, age: 0 });
        }
    }

    /// Lets a tick pass, and says whether the game stands still for it.
    pub fn tick(&mut self) -> bool {
        self.effects.tick();
        self.points.retain_mut(|points| {
            points.age = points.age.saturating_add(1);
            points.age < POINTS_LIFE
        });
        let is_frozen = self.frozen > 0;
        self.frozen = self.frozen.saturating_sub(1);
        is_frozen
    }

    pub fn tremor(&self, scene: &Scene) -> Point {
        self.effects.tremor(scene.context())
    }

    pub fn draw_sparks(&self, frame: &mut Frame) {
        self.effects.draw(frame);
    }

    pub fn draw_points(&self, frame: &mut Frame, scene: &Scene) {
        let mut taken = Vec::new();
        for Points { seat, at, count, age } in self.points.iter().rev() {
            let rise = ease_out(0, POINTS_RISE, Ticks((*age).into()), Ticks(20));
            let text = format!("{count:+}");
            let style = Text::title(Ramp::of(scene.player(*seat).hue));
            if let Some(place) = free_place(*at - (0, rise), style, &text, &taken) {
                style.draw(frame, place.corner() + (2, 2), &text);
                taken.push(place);
            }
        }
    }
}
