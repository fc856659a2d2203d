//! What the console does on the side: watching its files, and answering pads that come and go.

use std::thread::JoinHandle;

use super::screens::{Guide, Lost, Pause, Step};
use super::table::person;
use super::{Console, Pace, Request};
use crate::cartridge::Frame;
use crate::catalog::Catalog;
use crate::config::{Edit, Hotkey};
use crate::controls::{Happening, Reading};
use crate::ui::sounds;

/// Ticks between looks at the config, and at `roms/`.
const CONFIG_PERIOD: u64 = 15;
const ROMS_PERIOD: u64 = 60;

/// A look at `roms/` that is under way.
pub type Rescan = JoinHandle<Option<Catalog>>;

impl Console {
    /// Takes in what has changed in the home, and what other threads have to say.
    pub(super) fn watch_home(&mut self) {
        let (machine, waits) = (&mut self.machine, self.pace == Pace::FullSpeed);
        self.stale |= self.ticks.is_multiple_of(CONFIG_PERIOD) && machine.watch_config();
        if self.ticks.is_multiple_of(ROMS_PERIOD)
            && machine.home.is_some()
            && machine.game.is_none()
            && self.rescan.is_none()
        {
            let (catalog, known) = (machine.catalog.clone(), machine.store.acquaintances().clone());
            self.rescan = Some(std::thread::spawn(move || catalog.rescanned(&known)));
        }
        if let Some(Ok(Some(catalog))) =
            self.rescan.take_if(|rescan| waits || rescan.is_finished()).map(JoinHandle::join)
        {
            machine.catalog = catalog;
            self.shelf.refresh(machine);
            self.stale = true;
        }
        self.collect_notices(waits);
    }

    pub(super) fn collect_notices(&mut self, wait: bool) {
        let machine = &mut self.machine;
        while let Some(news) =
            machine.store.notice().map(Err).or_else(|| machine.captures.finished(wait))
        {
            news.map(|saved| machine.notices.tell(saved))
                .unwrap_or_else(|trouble| machine.notices.warn(trouble));
            self.stale = true;
        }
    }

    /// Answers what happened to the devices. Returns whether that opened a screen.
    pub(super) fn answer_devices(&mut self, reading: &Reading) -> bool {
        let depth = self.screens.len();
        let listening = self.screens.last().is_some_and(|screen| screen.is_listening());
        for happening in &reading.happenings {
            let playing = self.is_playing();
            let machine = &mut self.machine;
            match *happening {
                Happening::Joined(seat) => {
                    machine.play(sounds::SCORE);
                    self.joined = Some((seat, super::picture::JOIN_SHOWN));
                }
                Happening::NoSeat => machine.notices.object("All four seats have a pad"),
                Happening::LowBattery(seat) => {
                    machine.notices.object(format!(
                        "{}'s pad is low on battery",
                        person(seat, &machine.signed_in).name
                    ));
                }
                Happening::Lost(seat)
                    if machine.game.as_ref().is_some_and(|game| game.table.is_playing(seat)) =>
                {
                    machine.suspend();
                    self.follow(Step::open(Lost::new(seat)));
                }
                Happening::Unknown(seat) if !listening && self.screens.len() == depth => {
                    let guide = Guide::new(machine, seat);
                    self.follow(Step::open(guide));
                }
                Happening::FocusLost if playing => {
                    let pause = Pause::new(machine);
                    self.follow(Step::open(pause));
                }
                Happening::Summoned => machine.requests.push(Request::Raise),
                Happening::Stuck => {
                    machine.try_bindings(&[Edit::ResetBindings { keep_models: Vec::new() }]);
                    machine.notices.tell(
                        "The default controls are on for now. Controls can reset them for good",
                    );
                }
                Happening::Hotkey(Hotkey::Screenshot) if !listening => self.screenshot(),
                _ => {}
            }
        }
        self.screens.len() > depth
    }

    /// Saves what is behind the menus into the home.
    pub(super) fn screenshot(&mut self) {
        let mut frame = Frame::new();
        self.draw_base(&mut frame);
        self.machine.capture(Some(super::Picture { frame: &frame, overlay: None }.flattened()));
    }
}
