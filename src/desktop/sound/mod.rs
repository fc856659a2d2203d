//! The sound device: opened when there is one, reopened when it is lost, closed while the console
//! sleeps, and never waited for.

mod stream;

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};
use sdl2::{AudioSubsystem, Sdl, hint};

use crate::cartridge::SAMPLE_RATE;
use stream::{BLOCK, Stream};

/// The pause between two tries to open a device.
const RETRY: Duration = Duration::from_secs(1);
/// A try that took long is followed by a pause this many times as long, as it holds the game up.
const RETRY_PER_COST: u32 = 500;
/// The drivers that can play without a card of this machine's own.
const SOUND_SERVERS: &str = "pulseaudio,pipewire";
/// How long the silence must have lasted before a sleeping console closes the device.
const LINGER: Duration = Duration::from_secs(1);
/// The same with no sound server to keep HDMI awake, where a TV swallows the start of the next sound.
const LINGER_ON_ALSA: Duration = Duration::from_secs(30);

struct Player(Arc<Mutex<Stream>>);

impl AudioCallback for Player {
    type Channel = i16;

    fn callback(&mut self, block: &mut [i16]) {
        if let Ok(mut stream) = self.0.lock() {
            stream.pull(block.as_chunks_mut().0);
        }
    }
}

enum State {
    Open(AudioDevice<Player>, Arc<Mutex<Stream>>),
    Silent {
        retry_at: Instant,
    },
    /// Closed until there is something to hear.
    Resting,
}

/// Plays the console's sound, or drops it while there is no device.
pub struct Speaker {
    state: State,
    /// The sound that has ended a rest, and waits for the device.
    first_sound: Vec<[i16; 2]>,
    last_heard: Instant,
    audio: Option<AudioSubsystem>,
    sdl: Sdl,
}

impl Speaker {
    /// A speaker that opens its device on the first [`tend`](Self::tend).
    pub fn new(sdl: &Sdl) -> Self {
        let now = Instant::now();
        Self {
            state: State::Silent { retry_at: now },
            first_sound: Vec::new(),
            last_heard: now,
            audio: None,
            sdl: sdl.clone(),
        }
    }

    /// Queues one tick's sound.
    pub fn play(&mut self, samples: &[[i16; 2]]) {
        let is_audible = is_audible(samples);
        if is_audible {
            self.last_heard = Instant::now();
        }
        match &self.state {
            State::Open(_, stream) => {
                if let Ok(mut stream) = stream.lock() {
                    stream.push(samples);
                }
            }
            State::Resting if is_audible => self.first_sound.extend(samples),
            State::Resting | State::Silent { .. } => {}
        }
    }

    /// The same for a tick that was slept through. Its silence would only delay what follows.
    pub fn play_late(&mut self, samples: &[[i16; 2]]) {
        if is_audible(samples) {
            self.play(samples);
        }
    }

    /// Closes the device after a while of silence, as it wakes a hundred times a second.
    pub fn rest(&mut self) {
        let (State::Open(device, _), Some(audio)) = (&self.state, &self.audio) else { return };
        let linger = match audio.current_audio_driver() {
            "alsa" => LINGER_ON_ALSA,
            // Its file would be begun anew.
            "disk" => Duration::MAX,
            _ => LINGER,
        };
        if self.last_heard.elapsed() >= linger || device.status() == AudioStatus::Stopped {
            self.state = State::Resting;
        }
    }

    /// A device has appeared, which makes it worth trying at once.
    pub fn device_added(&mut self) {
        if let State::Silent { retry_at } = &mut self.state {
            *retry_at = Instant::now();
        }
    }

    /// Notices a lost device, and opens one when it is time to try. That can take a tenth of a
    /// second, so call it after a picture, not before.
    pub fn tend(&mut self) {
        let now = Instant::now();
        match &self.state {
            State::Open(device, _) if device.status() == AudioStatus::Stopped => {
                self.state = State::Silent { retry_at: now + RETRY };
            }
            State::Silent { retry_at } if now >= *retry_at => self.try_to_open(),
            State::Resting if !self.first_sound.is_empty() => self.try_to_open(),
            _ => {}
        }
    }

    fn try_to_open(&mut self) {
        let began = Instant::now();
        self.state = self.open().unwrap_or_else(|| State::Silent {
            retry_at: Instant::now() + RETRY.max(began.elapsed() * RETRY_PER_COST),
        });
        let first_sound = std::mem::take(&mut self.first_sound);
        self.play(&first_sound);
    }

    fn open(&mut self) -> Option<State> {
        if self.audio.is_none() {
            // With no card, ALSA takes a tenth of a second to fail, and fills the terminal.
            let has_no_card = cfg!(target_os = "linux") && !Path::new("/dev/snd").exists();
            hint::set("SDL_AUDIODRIVER", if has_no_card { SOUND_SERVERS } else { "" });
            self.audio = self.sdl.audio().ok();
        }
        let spec = AudioSpecDesired {
            freq: Some(SAMPLE_RATE as i32),
            channels: Some(2),
            samples: Some(BLOCK as u16),
        };
        let stream = Arc::<Mutex<Stream>>::default();
        let player = Player(Arc::clone(&stream));
        let device = self.audio.as_ref()?.open_playback(None, &spec, |_| player).ok()?;
        device.resume();
        Some(State::Open(device, stream))
    }
}

fn is_audible(samples: &[[i16; 2]]) -> bool {
    samples.as_flattened().iter().fold(0, |bits, level| bits | level) != 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rest_closes_the_device_and_the_next_sound_opens_it_and_is_heard() {
        hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &hint::Hint::Override);
        let mut speaker = Speaker::new(&sdl2::init().unwrap());
        speaker.tend();
        speaker.last_heard -= LINGER;
        speaker.rest();
        speaker.play(&[[0; 2]; 800]);
        speaker.tend();
        assert!(matches!(speaker.state, State::Resting));

        // Too little for the device to begin with, so all of it is still waiting.
        speaker.play(&[[7; 2]; 800]);
        speaker.tend();
        let State::Open(_, stream) = &speaker.state else { panic!("it is closed") };
        let (mut stream, mut block) = (stream.lock().unwrap(), [[0; 2]; BLOCK]);
        stream.push(&[[0; 2]; 800]);
        stream.pull(&mut block);
        assert_eq!(block, [[7; 2]; BLOCK]);
    }
}
