//! The sign over a round that the computer plays for someone who was not ready.

use super::scene::Scene;
use crate::cartridge::{Context, Frame, Rect, Ticks};
use crate::language::{player_name, tr};
use crate::ui::palette::INK;
use crate::ui::{self, Ramp, Text, shapes};

/// After this it shrinks to its picture, so as to hide little of the game.
const SPELLED_OUT: Ticks = Ticks::from_seconds(3);
const HEIGHT: i32 = 13;
const PICTURE_WIDTH: i32 = 25;

/// `fielded` is what the round's game was drawn with.
pub fn stand_ins(scene: &Scene, frame: &mut Frame, fielded: &Context) {
    let Some(playing) = scene.state.playing() else { return };
    let is_spelled_out = playing.places.is_none() && scene.state.age() < SPELLED_OUT;
    let mut y = Frame::STAGE.bottom();
    for seat in scene.state.cup().seat_order(&playing.kind) {
        let player = fielded.player(seat);
        if !(player.stand_in && scene.state.overrides().is_away(seat)) {
            continue;
        }
        let ramp = Ramp::of(player.hue);
        let text = Text::new(ramp.light);
        let words = tr!("party-plays-for", name = player_name(&player.name));
        let width = PICTURE_WIDTH + if is_spelled_out { text.width(&words) + 4 } else { 0 };
        y -= HEIGHT;
        let sign = Rect::new(0, y, width, HEIGHT);
        shapes::rounded(frame, sign, 2, ramp.mid);
        shapes::rounded(frame, sign.inset(1), 1, INK);
        ui::icon("robot").draw(frame, sign.corner() + (3, 2));
        ui::emblem(frame, sign.corner() + (13, 2), player);
        if is_spelled_out {
            text.draw(frame, sign.corner() + (PICTURE_WIDTH, 3), &words);
        }
    }
}
