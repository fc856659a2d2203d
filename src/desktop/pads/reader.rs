//! The thread that owns gilrs. It waits on the pads, so that opening one never holds a game up.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gilrs::{EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder, PowerInfo};

use super::census::{self, Census, System};
use super::message::Message;
use super::motors::Motors;
use super::naming::{Naming, Part};
use crate::cartridge::Fault;
use crate::cartridge::text;
use crate::controls::{Event, PadId};
use crate::language::msg;
use crate::store::files;

/// How often pads are counted and batteries read.
const ROUND: Duration = Duration::from_secs(1);
/// The same, just after a pad has come or gone.
const QUICK_ROUND: Duration = Duration::from_millis(50);
/// A battery is low from this many percent down.
const LOW_BATTERY: u8 = 15;
/// The home's own pad database.
const DATABASE: &str = "gamecontrollerdb.txt";
const DATABASE_LIMIT: usize = 8 << 20;

/// A pad as the console knows it. Its id outlives a fresh start of gilrs.
struct Connected {
    id: PadId,
    naming: Naming,
    low_battery: bool,
}

/// Reads pads, and hands all that happens to `send`.
pub struct Reader<S> {
    gilrs: Gilrs,
    home: PathBuf,
    send: S,
    connected: BTreeMap<PathBuf, Connected>,
    /// How many ids have been given out. None is used twice.
    ids: usize,
    census: Census,
    next_round: Instant,
}

impl<S: FnMut(Message)> Reader<S> {
    /// Finds the pads that are there.
    pub fn new(home: &Path, send: S) -> Result<Self, Fault> {
        let mut reader = Self {
            gilrs: start_gilrs()?,
            home: home.into(),
            send,
            connected: BTreeMap::new(),
            ids: 0,
            census: Census::default(),
            next_round: Instant::now(),
        };
        reader.adopt_all();
        Ok(reader)
    }

    /// Waits for one event, or for a second at most, and deals with it.
    pub fn step(&mut self) {
        // gilrs counts whole milliseconds, rounded down.
        let patience = self.next_round.saturating_duration_since(Instant::now());
        if let Some(event) =
            self.gilrs.next_event_blocking(Some(patience + Duration::from_millis(1)))
        {
            self.handle(event);
        }
        if Instant::now() >= self.next_round {
            self.make_round();
        }
    }

    fn handle(&mut self, gilrs::Event { id, event, .. }: gilrs::Event) {
        let gamepad = self.gilrs.gamepad(id);
        let node = node_of(&gamepad);
        match event {
            EventType::Connected => self.adopt(id),
            EventType::Disconnected => {
                self.let_go(&node);
                self.census.dismiss(node);
            }
            _ => {
                let Some(pad) = self.connected.get(&node) else { return };
                let Some((part, value)) = Part::moved(&gamepad, event) else { return };
                for (control, amount) in pad.naming.controls(part, value) {
                    (self.send)(Message::Event(Event::PadMoved { pad: pad.id, control, amount }));
                }
                return;
            }
        }
        self.next_round = self.next_round.min(Instant::now() + QUICK_ROUND);
    }

    /// Pads that are there when gilrs starts send no event.
    fn adopt_all(&mut self) {
        let there: BTreeMap<PathBuf, GamepadId> =
            self.gilrs.gamepads().map(|(id, gamepad)| (node_of(&gamepad), id)).collect();
        let known: Vec<PathBuf> = self.connected.keys().cloned().collect();
        for node in known.iter().filter(|node| !there.contains_key(*node)) {
            self.let_go(node);
        }
        for id in there.into_values() {
            self.adopt(id);
        }
    }

    fn adopt(&mut self, id: GamepadId) {
        let gamepad = self.gilrs.gamepad(id);
        let pad = self.connected.entry(node_of(&gamepad)).or_insert_with(|| {
            let naming =
                named_at_home(&self.home, &gamepad).unwrap_or_else(|| Naming::of(&gamepad));
            let pad = PadId(self.ids);
            self.ids += 1;
            (self.send)(Message::Event(naming.connection(pad)));
            Connected { id: pad, naming, low_battery: false }
        });
        (self.send)(Message::Motors(pad.id, Motors::new(&mut self.gilrs, id)));
    }

    fn let_go(&mut self, node: &Path) {
        if let Some(pad) = self.connected.remove(node) {
            (self.send)(Message::Event(Event::PadDisconnected(pad.id)));
        }
    }

    fn make_round(&mut self) {
        let findings = self.census.take(&System, &self.connected.keys().cloned().collect());
        for node in findings.denied {
            (self.send)(Message::Trouble(census::advice(&node)));
        }
        if findings.stalled {
            self.start_anew();
        }
        for (_, gamepad) in self.gilrs.gamepads() {
            let low = matches!(gamepad.power_info(), PowerInfo::Discharging(..=LOW_BATTERY));
            if let Some(pad) = self.connected.get_mut(&node_of(&gamepad))
                && std::mem::replace(&mut pad.low_battery, low) != low
            {
                (self.send)(Message::Event(Event::PadBattery { pad: pad.id, low }));
            }
        }
        let pause = if self.census.is_in_doubt() { QUICK_ROUND } else { ROUND };
        self.next_round = Instant::now() + pause;
    }

    /// Each fresh start leaves a thread of gilrs behind, so it is the last resort.
    fn start_anew(&mut self) {
        match start_gilrs() {
            Ok(fresh) => {
                // A release that only the old one has read must not get lost.
                while let Some(event) = self.gilrs.next_event() {
                    self.handle(event);
                }
                self.gilrs = fresh;
                self.adopt_all();
            }
            Err(trouble) => (self.send)(Message::Trouble(trouble)),
        }
    }
}

fn start_gilrs() -> Result<Gilrs, Fault> {
    // The filters would take off a dead zone, which is the config's to set.
    let built = GilrsBuilder::new().with_default_filters(false).build();
    built.map_err(|cause| Fault::new(msg!("system-no-pads", detail = cause.to_string())))
}

/// The names that the home's database gives to a pad. gilrs would let its own database win over
/// that, so one without it is asked. `SDL_GAMECONTROLLERCONFIG` wins over both.
fn named_at_home(home: &Path, pad: &Gamepad) -> Option<Naming> {
    let bytes = files::read(&home.join(DATABASE), DATABASE_LIMIT).ok()?;
    let database = text::decode(&bytes).ok()?;
    let uuid = u128::from_be_bytes(pad.uuid());
    let is_for_pad = |line: &&str| {
        line.get(..32).and_then(|hex| u128::from_str_radix(hex, 16).ok()) == Some(uuid)
    };
    let entries: Vec<&str> = database.lines().map(str::trim).filter(is_for_pad).collect();
    if entries.is_empty() {
        return None;
    }
    let builder = GilrsBuilder::new().add_included_mappings(false).with_force_feedback(false);
    let gilrs = builder.add_mappings(&entries.join("\n")).build().ok()?;
    let (_, twin) = gilrs.gamepads().find(|(_, twin)| twin.uuid() == pad.uuid())?;
    Some(Naming::of(&twin)).filter(Naming::is_known)
}

/// What tells a pad from an identical one.
#[cfg(target_os = "linux")]
fn node_of(pad: &Gamepad) -> PathBuf {
    gilrs::LinuxGamepadExt::devpath(pad).into()
}

#[cfg(not(target_os = "linux"))]
fn node_of(pad: &Gamepad) -> PathBuf {
    pad.id().to_string().into()
}
