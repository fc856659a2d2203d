//! The sound device: opened when there is one, reopened when it is lost, and never waited for.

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
    Silent { retry_at: Instant },
}

/// Plays the console's sound, or drops it while there is no device.
pub struct Speaker {
    state: State,
    audio: Option<AudioSubsystem>,
    sdl: Sdl,
}

impl Speaker {
    /// A speaker that opens its device on the first [`tend`](Self::tend).
    pub fn new(sdl: &Sdl) -> Self {
        Self { state: State::Silent { retry_at: Instant::now() }, audio: None, sdl: sdl.clone() }
    }

    /// Queues one tick's sound.
    pub fn play(&self, samples: &[[i16; 2]]) {
        if let State::Open(_, stream) = &self.state
            && let Ok(mut stream) = stream.lock()
        {
            stream.push(samples);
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
            State::Silent { retry_at } if now >= *retry_at => {
                self.state = self.open().unwrap_or_else(|| State::Silent {
                    retry_at: Instant::now() + RETRY.max(now.elapsed() * RETRY_PER_COST),
                });
            }
            _ => {}
        }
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
