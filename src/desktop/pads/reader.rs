//! The thread that waits on the pads, so that opening one never holds a game up.
//!
//! It reads them through gilrs's core, which reports codes as the system gives them, and which can
//! be started anew without leaving anything behind.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gilrs_core::{EventType, Gamepad, Gilrs};

use super::built_in;
use super::census::{self, Census, System};
use super::connected::Connected;
use super::database::{self, PadDatabase};
use super::description::Description;
use super::hidden::Hidden;
use super::line::Fit;
use super::message::Message;
use super::naming::Naming;
use super::probe::{Probe, probe};
use crate::cartridge::{Fault, text};
use crate::controls::{Event, Identity, PadId, Unit};
use crate::language::msg;

/// How often pads are counted and batteries read.
const ROUND: Duration = Duration::from_secs(1);
/// The same, just after a pad has come or gone.
const QUICK_ROUND: Duration = Duration::from_millis(50);

/// Reads pads, and hands all that happens to `send`.
pub struct Reader<S> {
    gilrs: Gilrs,
    home: PathBuf,
    send: S,
    hidden: Hidden,
    /// The device file of each pad that gilrs holds, by its number there. gilrs forgets the file
    /// before it tells that the pad is gone.
    nodes: BTreeMap<usize, PathBuf>,
    connected: BTreeMap<PathBuf, Connected>,
    /// What the built-in database has said of each model.
    built_in: BTreeMap<Description, Naming>,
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
            hidden: Hidden::from_environment(),
            nodes: BTreeMap::new(),
            connected: BTreeMap::new(),
            built_in: BTreeMap::new(),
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

    fn handle(&mut self, event: gilrs_core::Event) {
        match event.event {
            EventType::Connected => self.adopt(event.id),
            EventType::Disconnected => {
                if let Some(node) = self.nodes.remove(&event.id) {
                    self.let_go(&node);
                    self.census.see_off(node);
                }
            }
            _ => {
                let pad = self.nodes.get(&event.id).and_then(|node| self.connected.get_mut(node));
                if let Some((pad, gamepad)) = pad.zip(self.gilrs.gamepad(event.id)) {
                    for event in pad.follow(gamepad, event) {
                        (self.send)(Message::Event(event));
                    }
                }
                return;
            }
        }
        self.next_round = self.next_round.min(Instant::now() + QUICK_ROUND);
    }

    /// Pads that are there when gilrs starts send no event.
    fn adopt_all(&mut self) {
        let is_there =
            |&index: &usize| self.gilrs.gamepad(index).is_some_and(Gamepad::is_connected);
        let indices = (0..self.gilrs.last_gamepad_hint()).filter(is_there);
        let with_node = |index| Some((node_of(self.gilrs.gamepad(index)?, index), index));
        let there: BTreeMap<PathBuf, usize> = indices.filter_map(with_node).collect();
        for node in std::mem::take(&mut self.nodes).into_values() {
            if !there.contains_key(&node) {
                self.let_go(&node);
            }
        }
        for index in there.into_values() {
            self.adopt(index);
        }
    }

    fn adopt(&mut self, index: usize) {
        let Some(gamepad) = self.gilrs.gamepad(index) else { return };
        let node = node_of(gamepad, index);
        let description = Description::of(gamepad);
        let usb = gamepad.vendor_id().zip(gamepad.product_id());
        self.nodes.insert(index, node.clone());
        if usb.is_some_and(|usb| self.hidden.has(usb)) {
            return (self.send)(Message::Hidden(text::printable(&description.name)));
        }
        // While gilrs was stalled, another pad may have taken over the file.
        if self.connected.get(&node).is_some_and(|pad| *pad.description() != description) {
            self.let_go(&node);
        }
        let naming = (!self.connected.contains_key(&node)).then(|| self.name(&description));
        let Some(gamepad) = self.gilrs.gamepad(index) else { return };
        if let Some(naming) = naming {
            // Elsewhere than on Linux, gilrs gives a pad that comes back its old number.
            let by_number = || Probe { port: Some(index.to_string()), ..Probe::default() };
            let probe = probe(&node).unwrap_or_else(by_number);
            let identity = Identity { name: description.name, usb, unit: self.unit(&probe) };
            let pad = Connected::new(PadId(self.ids), gamepad, identity, naming, &probe);
            self.ids += 1;
            (self.send)(Message::Event(pad.connection()));
            self.connected.insert(node.clone(), pad);
        }
        if let Some(pad) = self.connected.get(&node)
            && gamepad.is_ff_supported()
            && let Some(motors) = gamepad.ff_device()
        {
            (self.send)(Message::Motors(pad.id(), motors));
        }
    }

    /// The household's lines win over the built-in ones, unless they are for another version.
    fn name(&mut self, pad: &Description) -> Naming {
        let line = database::line_for(&PadDatabase::all(&self.home), pad);
        if let Some((Fit::OtherName | Fit::Model | Fit::ModelAndName, line)) = &line {
            return Naming::of_line(line, pad);
        }
        let built_in = self.built_in.get(pad).cloned().or_else(|| built_in::naming(pad));
        self.built_in.extend(built_in.clone().map(|naming| (pad.clone(), naming)));
        match (built_in, line) {
            (Some(naming), _) if naming.is_known() => naming,
            (_, Some((_, line))) => Naming::of_line(&line, pad),
            (Some(naming), None) => naming,
            (None, None) => Naming::of_parts(&pad.name, false, BTreeMap::new()),
        }
    }

    /// What tells a pad from the others. Copies of one model may all have one serial number.
    fn unit(&self, probe: &Probe) -> Option<Unit> {
        let units = [probe.serial.clone().map(Unit::Serial), probe.port.clone().map(Unit::Port)];
        units.into_iter().flatten().find(|unit| {
            self.connected.values().all(|other| other.identity().unit.as_ref() != Some(unit))
        })
    }

    fn let_go(&mut self, node: &Path) {
        if let Some(pad) = self.connected.remove(node) {
            (self.send)(Message::Event(Event::PadDisconnected(pad.id())));
        }
    }

    fn make_round(&mut self) {
        let findings = self.census.take(&System, &self.nodes.values().cloned().collect());
        for node in findings.denied {
            (self.send)(Message::Trouble(census::advice(&node)));
        }
        if !findings.missed.is_empty() {
            self.start_anew();
        }
        for node in findings.missed {
            if node.exists() && self.nodes.values().all(|held| *held != node) {
                self.explain(&node);
            }
        }
        for (&index, node) in &self.nodes {
            if let Some((pad, gamepad)) =
                self.connected.get_mut(node).zip(self.gilrs.gamepad(index))
                && let Some(event) = pad.watch_battery(gamepad)
            {
                (self.send)(Message::Event(event));
            }
        }
        let pause = if self.census.is_in_doubt() { QUICK_ROUND } else { ROUND };
        self.next_round = Instant::now() + pause;
    }

    /// Says why gilrs does not take a device that is there.
    fn explain(&mut self, node: &Path) {
        let Some(Probe { name, usb, axes, has_buttons, .. }) = probe(node) else { return };
        if usb.is_some_and(|usb| self.hidden.has(usb)) {
            return;
        }
        let cause = match axes.len() {
            _ if !has_buttons => msg!("system-pad-no-buttons", name = name.as_str()),
            0 | 1 => msg!("system-pad-no-axes", name = name.as_str()),
            _ => msg!("system-pad-unreadable", name = name.as_str()),
        };
        (self.send)(Message::Unusable(Identity { name, usb, unit: None }, Fault::new(cause)));
    }

    /// The old one's thread ends when a device next comes or goes.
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
    Gilrs::new().map_err(|cause| Fault::new(msg!("system-no-pads", detail = cause.to_string())))
}

/// What a pad goes by while it is plugged in, also across a fresh start.
#[cfg(target_os = "linux")]
fn node_of(pad: &Gamepad, _: usize) -> PathBuf {
    gilrs_core::LinuxGamepadExt::devpath(pad).into()
}

#[cfg(not(target_os = "linux"))]
fn node_of(_: &Gamepad, index: usize) -> PathBuf {
    index.to_string().into()
}
