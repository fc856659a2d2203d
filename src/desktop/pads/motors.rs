//! What each kind of rumble feels like, and the thread that runs the pads' motors.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use gilrs_core::FfDevice;

use crate::cartridge::{Rumble, Vibration};
use crate::controls::PadId;

/// How long motors run unless they are told again, so that they stop if the console is killed.
const LEASE: Duration = Duration::from_secs(1);
const STILL: Vibration = Vibration { strong: 0, weak: 0 };

pub enum Order {
    Add(FfDevice),
    Remove,
    Play(Rumble),
    /// From now on, under any rumbles.
    Run(Vibration),
}

/// The motors of all pads. Their thread sleeps while none runs, and ends when this is dropped.
pub struct Motors(mpsc::Sender<(PadId, Order)>);

impl Motors {
    pub fn start() -> Self {
        let (sender, orders) = mpsc::channel();
        thread::spawn(move || serve(&orders));
        Self(sender)
    }

    /// A pad with no motors does nothing.
    pub fn order(&self, pad: PadId, order: Order) {
        self.0.send((pad, order)).ok();
    }
}

/// The strength of the heavy motor and of the light one, and for how long.
fn feel(rumble: Rumble) -> (Vibration, Duration) {
    let (strong, weak, milliseconds) = match rumble {
        Rumble::Tap => (0, 28_000, 100),
        Rumble::Hit => (30_000, 36_000, 150),
        Rumble::Blast => (62_000, 44_000, 400),
    };
    (Vibration { strong, weak }, Duration::from_millis(milliseconds))
}

fn serve(orders: &mpsc::Receiver<(PadId, Order)>) {
    let mut pads = BTreeMap::<PadId, Shaker>::new();
    loop {
        let due = pads.values_mut().filter_map(Shaker::tend).min();
        let patience = due.map_or(Duration::MAX, |due| due.duration_since(Instant::now()));
        match orders.recv_timeout(patience) {
            Ok((pad, Order::Add(device))) => drop(pads.insert(pad, Shaker::new(device))),
            Ok((pad, Order::Remove)) => drop(pads.remove(&pad)),
            Ok((pad, Order::Play(rumble))) => {
                pads.entry(pad).and_modify(|shaker| shaker.play(rumble));
            }
            Ok((pad, Order::Run(vibration))) => {
                pads.entry(pad).and_modify(|shaker| shaker.steady = vibration);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

/// The motors of one pad.
struct Shaker {
    device: FfDevice,
    steady: Vibration,
    /// The rumbles that are playing, each with its end.
    rumbles: Vec<(Rumble, Instant)>,
    running: Vibration,
    renew_at: Instant,
}

impl Shaker {
    fn new(device: FfDevice) -> Self {
        Self {
            device,
            steady: STILL,
            rumbles: Vec::new(),
            running: STILL,
            renew_at: Instant::now(),
        }
    }

    fn play(&mut self, rumble: Rumble) {
        self.rumbles.retain(|(other, _)| *other != rumble);
        self.rumbles.push((rumble, Instant::now() + feel(rumble).1));
    }

    /// Has the motors do what they should now, and says when to look again.
    fn tend(&mut self) -> Option<Instant> {
        let now = Instant::now();
        self.rumbles.retain(|(_, end)| *end > now);
        let feels = self.rumbles.iter().map(|(rumble, _)| feel(*rumble).0);
        let wanted = feels.fold(self.steady, |sum, feel| Vibration {
            strong: sum.strong.saturating_add(feel.strong),
            weak: sum.weak.saturating_add(feel.weak),
        });
        if wanted != self.running || wanted != STILL && now >= self.renew_at {
            self.device.set_ff_state(wanted.strong, wanted.weak, LEASE);
            self.running = wanted;
            self.renew_at = now + LEASE / 2;
        }
        let ends = self.rumbles.iter().map(|(_, end)| *end);
        ends.chain((wanted != STILL).then_some(self.renew_at)).min()
    }
}
