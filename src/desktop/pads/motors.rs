//! What each kind of rumble feels like.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{GamepadId, Gilrs};

use crate::cartridge::Rumble;

/// The strength of the heavy motor and of the light one, and milliseconds in gilrs's steps of 50.
const FEELS: [(Rumble, u16, u16, u32); 3] = [
    (Rumble::Tap, 0, 28_000, 100),
    (Rumble::Hit, 30_000, 36_000, 150),
    (Rumble::Blast, 62_000, 44_000, 400),
];

/// The rumbles of one pad, ready to be played from any thread.
pub struct Motors(Vec<(Rumble, Effect)>);

impl Motors {
    /// A pad with no motors gets no rumbles.
    pub fn new(gilrs: &mut Gilrs, pad: GamepadId) -> Self {
        let prepare = |(rumble, strong, weak, milliseconds)| {
            let play_for = Ticks::from_ms(milliseconds);
            let scheduling = Replay { play_for, ..Replay::default() };
            let motor = |kind| BaseEffect { kind, scheduling, ..BaseEffect::default() };
            let effect = EffectBuilder::new()
                .add_effect(motor(BaseEffectType::Strong { magnitude: strong }))
                .add_effect(motor(BaseEffectType::Weak { magnitude: weak }))
                .repeat(Repeat::For(play_for))
                .gamepads(&[pad])
                .finish(gilrs);
            Some((rumble, effect.ok()?))
        };
        Self(FEELS.into_iter().filter_map(prepare).collect())
    }

    pub fn play(&self, rumble: Rumble) {
        if let Some((_, effect)) = self.0.iter().find(|(kind, _)| *kind == rumble) {
            // It fails only for a pad that has just gone.
            effect.play().ok();
        }
    }
}
