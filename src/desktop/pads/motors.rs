//! What each kind of rumble feels like.

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{GamepadId, Gilrs};

use crate::cartridge::{Rumble, Vibration};

/// The strength of the heavy motor and of the light one, and milliseconds in gilrs's steps of 50.
const FEELS: [(Rumble, u16, u16, u32); 3] = [
    (Rumble::Tap, 0, 28_000, 100),
    (Rumble::Hit, 30_000, 36_000, 150),
    (Rumble::Blast, 62_000, 44_000, 400),
];

/// The rumbles of one pad, ready to be played from any thread.
pub struct Motors {
    rumbles: Vec<(Rumble, Effect)>,
    /// The heavy motor and the light one, each at full strength for as long as it plays.
    steady: [Option<Effect>; 2],
}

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
        let rumbles = FEELS.into_iter().filter_map(prepare).collect();
        let magnitude = u16::MAX;
        let steady = [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }]
            .map(|kind| {
                let motor = BaseEffect { kind, ..BaseEffect::default() };
                EffectBuilder::new().add_effect(motor).gamepads(&[pad]).finish(gilrs).ok()
            });
        Self { rumbles, steady }
    }

    pub fn play(&self, rumble: Rumble) {
        if let Some((_, effect)) = self.rumbles.iter().find(|(kind, _)| *kind == rumble) {
            // It fails only for a pad that has just gone.
            effect.play().ok();
        }
    }

    pub fn run(&self, Vibration { strong, weak }: Vibration) {
        for (effect, strength) in self.steady.iter().zip([strong, weak]) {
            let Some(effect) = effect else { continue };
            effect.set_gain(f32::from(strength) / f32::from(u16::MAX)).ok();
            if strength == 0 { effect.stop() } else { effect.play() }.ok();
        }
    }
}
