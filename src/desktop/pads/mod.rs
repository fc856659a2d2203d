//! Gamepads, through gilrs.

mod built_in;
mod census;
mod connected;
mod database;
mod description;
#[cfg(test)]
mod fuzzing;
mod hidden;
mod line;
mod message;
mod monitor;
mod motors;
mod naming;
mod probe;
mod reader;
mod rest;
mod waking;

use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::thread;

use super::alarm::Urgency;
use crate::cartridge::{Fault, Rumble, Vibration};
use crate::controls::{Controls, Event, PadId};
pub use database::PadDatabase;
use message::Message;
pub use monitor::pads;
use motors::{Motors, Order};
use reader::Reader;
use waking::Waking;

/// All pads, as the main loop sees them.
pub struct Pads {
    messages: mpsc::Receiver<Message>,
    motors: Motors,
    /// The reader ends, and calls this no more, once it is dropped.
    _wake: Arc<dyn Fn(Urgency) + Send + Sync>,
}

impl Pads {
    /// Starts to look for pads, and returns at once. `wake` is called when one has something to say.
    pub fn start(home: PathBuf, wake: impl Fn(Urgency) + Send + Sync + 'static) -> Self {
        let (sender, messages) = mpsc::channel();
        let wake = Arc::new(wake);
        let weak_wake = Arc::downgrade(&wake);
        thread::spawn(move || {
            let mut waking = Waking::default();
            let mut send = |message| {
                let urgency = waking.urgency(&message);
                if sender.send(message).is_ok()
                    && let Some(urgency) = urgency
                    && let Some(wake) = weak_wake.upgrade()
                {
                    wake(urgency);
                }
            };
            match Reader::new(&home, &mut send) {
                Ok(mut reader) => {
                    while weak_wake.strong_count() > 0 {
                        reader.step();
                    }
                }
                Err(trouble) => send(Message::Trouble(trouble)),
            }
        });
        Self { messages, motors: Motors::start(), _wake: wake }
    }

    /// The next thing that has happened: an event, or trouble to tell the player of. Nothing is
    /// said of a device that `controls` ignore.
    pub fn poll(&mut self, controls: &Controls) -> Option<Result<Event, Fault>> {
        loop {
            match self.messages.try_recv().ok()? {
                Message::Motors(pad, motors) => self.motors.order(pad, Order::Add(motors)),
                Message::Hidden(_) => {}
                Message::Unusable(device, _) if controls.ignores(&device) => {}
                Message::Unusable(_, trouble) | Message::Trouble(trouble) => {
                    return Some(Err(trouble));
                }
                Message::Event(event) => {
                    if let Event::PadDisconnected(pad) = event {
                        self.motors.order(pad, Order::Remove);
                    }
                    return Some(Ok(event));
                }
            }
        }
    }

    /// Shakes a pad, if it can.
    pub fn rumble(&self, pad: PadId, rumble: Rumble) {
        self.motors.order(pad, Order::Play(rumble));
    }

    /// Runs a pad's motors from now on, if it has any.
    pub fn vibrate(&self, pad: PadId, vibration: Vibration) {
        self.motors.order(pad, Order::Run(vibration));
    }
}
