//! What the console puts out beside its picture: sound, the pads' motors, and requests to the front end.

use super::mixer::{Cue, Mixer};
use super::motors::Motors;
use super::plan::Request;
use crate::cartridge::{CouchSeat, Output, Sound};
use crate::controls::PadId;
use crate::screens::Couch;
use crate::session::Effects;

#[derive(Default)]
pub struct Feedback {
    mixer: Mixer,
    motors: Motors,
    requests: Vec<Request>,
    /// What the front end was last asked for. It starts as `false`, so that a config that was edited
    /// while the console was off is followed too.
    autostart: bool,
}

impl Feedback {
    pub fn mixer(&self) -> &Mixer {
        &self.mixer
    }

    pub fn play(&mut self, sound: Sound) {
        self.mixer.play(sound);
    }

    pub fn hush(&mut self) {
        self.mixer.hush();
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Takes the sound and the shaking out of a step of the game.
    pub fn take_from(&mut self, effects: &mut Effects, couch: Couch) {
        self.mixer.add(std::mem::take(&mut effects.sounds), std::mem::take(&mut effects.samples));
        for (seat, rumble) in effects.rumbles.drain(..) {
            if let Some(pad) = pad_to_shake(seat, couch) {
                self.requests.push(Request::Rumble(pad, rumble));
            }
        }
        for (seat, vibration) in effects.vibrations.drain(..) {
            if let Some(pad) = pad_to_shake(seat, couch) {
                self.motors.run(pad, vibration);
            }
        }
    }

    /// Takes a step of a recording, which is heard but not felt.
    pub fn play_back(&mut self, output: Output) {
        self.mixer.add(output.sounds, output.samples);
    }

    pub fn begin_tick(&mut self) {
        self.mixer.begin_tick();
    }

    /// `rate` is ticks a second, and `volume` goes from 0 to 100.
    pub fn end_tick(&mut self, rate: f64, music: Cue, volume: u8) {
        self.motors.end_tick(&mut self.requests);
        self.mixer.cue(music);
        self.mixer.end_tick(rate, volume);
    }

    /// `autostart` is what the config says now.
    pub fn take_requests(&mut self, autostart: bool) -> Vec<Request> {
        if std::mem::replace(&mut self.autostart, autostart) != autostart {
            self.requests.push(Request::Autostart(autostart));
        }
        std::mem::take(&mut self.requests)
    }
}

/// With no seat, it is the pad that was used last.
fn pad_to_shake(seat: Option<CouchSeat>, couch: Couch) -> Option<PadId> {
    let seat = seat.unwrap_or_else(|| couch.controls.last_device().seat());
    let seated = couch.controls.seats().get(seat)?;
    (seated.connected && couch.config.rumble).then_some(seated.pad)
}
