//! The screens and the inserted cartridge. Both front ends drive this one console.

mod capture;
mod commands;
mod config_file;
mod game;
mod guard;
mod history;
mod home;
mod machine;
mod menu_button;
mod notices;
mod overlay;
mod picture;
mod playback;
mod playing;
mod recorder;
mod report;
mod saving;
mod screens;
mod steering;
mod table;
#[cfg(test)]
mod tests;
mod upkeep;

pub use config_file::ConfigFile;
pub use home::{Home, catalog};
pub use picture::Picture;
pub use report::Report;

use self::machine::Machine;
use self::menu_button::MenuButton;
use self::playback::Playback;
use self::report::SeatReport;
use self::screens::{Pause, Screen, Shelf, Step};
use crate::cartridge::{Label, Rumble, SAMPLE_RATE, Seat, Ticks};
use crate::config::Video;
use crate::controls::{Event, PadId};
use crate::ui::sounds;

/// How long the picture may go on moving after the last touch. No animation lasts longer.
const SETTLING: Ticks = Ticks(20);

/// What a console is made from.
pub struct Plan {
    /// Without a home, nothing is read or written.
    pub home: Option<Home>,
    pub games: Vec<Label>,
    /// The seed of the first game.
    pub seed: u64,
    pub pace: Pace,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// A tick never waits for work on another thread.
    RealTime,
    /// It does, so that a script gives the same result every time.
    FullSpeed,
}

/// Something that only a front end can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    /// Bring the window to the front.
    Raise,
    Rumble(PadId, Rumble),
    /// Start with the computer from now on, or no longer.
    Autostart(bool),
}

pub struct Console {
    machine: Machine,
    shelf: Shelf,
    /// The screens that are open over the game or the shelf. Only the last is shown.
    screens: Vec<Box<dyn Screen>>,
    playback: Option<Playback>,
    menu_button: MenuButton,
    rescan: Option<upkeep::Rescan>,
    pace: Pace,
    ticks: u64,
    rewinding: bool,
    /// The seat that a pad has just taken, and for how much longer that is shown.
    joined: Option<(Seat, Ticks)>,
    /// Whether the picture may have changed since it was drawn, and for how long it may go on.
    stale: bool,
    settling: Ticks,
    canvas: Option<picture::Canvas>,
    samples: Vec<[i16; 2]>,
}

impl Console {
    pub fn new(plan: Plan) -> Self {
        let pace = plan.pace;
        let machine = Machine::new(plan);
        let mut console = Self {
            shelf: Shelf::new(&machine),
            machine,
            screens: Vec::new(),
            playback: None,
            menu_button: MenuButton::default(),
            rescan: None,
            pace,
            ticks: 0,
            rewinding: false,
            joined: None,
            stale: true,
            settling: Ticks::ZERO,
            canvas: None,
            samples: Vec::new(),
        };
        console.collect_notices(false);
        console.set_mode();
        console
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Clock(time) => self.machine.time = time,
            Event::Date(date) => self.machine.date = date,
            Event::Displays(count) => self.machine.displays = count,
            // A resting stick jitters, and only what it amounts to can change the picture.
            Event::PadMoved { .. } => return self.machine.controls.handle(event),
            other => self.machine.controls.handle(other),
        }
        self.settling = SETTLING;
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        self.samples.clear();
        self.watch_home();
        let mut reading = self.machine.controls.read();
        let hurried = self.is_playing() || reading.has_a_press();
        self.stale |= self.machine.notices.tick(hurried)
            | self.joined.take_if(|(_, left)| left.count_down()).is_some();
        if reading.is_active() {
            self.settling = SETTLING;
        }
        if self.shelf.wake(&reading) {
            self.machine.controls.swallow_held();
        } else if !self.answer_devices(&reading) {
            self.steer(&mut reading).unwrap_or_else(|fault| self.fail(&fault));
        }
        let moving = self
            .screens
            .last()
            .map_or(self.machine.game.is_some() || self.playback.is_some(), |screen| {
                screen.is_moving()
            });
        self.stale |= !self.settling.count_down() || moving || self.shelf.is_moving();
        self.set_mode();
        self.mix();
    }

    /// The menu button.
    pub fn menu(&mut self) {
        let step = match (self.screens.last_mut(), &self.playback) {
            (Some(screen), _) => screen.on_menu(&mut self.machine),
            (None, Some(_)) => return self.machine.requests.push(Request::Quit),
            (None, None) => Step::open(Pause::new(&mut self.machine)),
        };
        self.machine.play(if matches!(step, Step::Open(_)) {
            sounds::CONFIRM
        } else {
            sounds::BACK
        });
        self.shelf.rouse();
        self.follow(step);
    }

    /// Ticks a second.
    pub fn rate(&self) -> f64 {
        let game = self
            .machine
            .game
            .as_ref()
            .filter(|_| self.screens.is_empty())
            .map(|game| game.cartridge.rate());
        game.or(self.playback.as_ref().map(Playback::rate)).unwrap_or(f64::from(Ticks::SECOND.0))
    }

    /// The sound of the last tick.
    pub fn samples(&self) -> &[[i16; 2]] {
        &self.samples
    }

    /// Whether the picture is still the one that was last drawn.
    pub fn is_still(&self) -> bool {
        !self.stale
    }

    pub fn video(&self) -> &Video {
        &self.machine.config.video
    }

    /// Switches for now, without touching the config.
    pub fn set_fullscreen(&mut self, on: bool) {
        self.machine.config.video.fullscreen = on;
        self.stale = true;
    }

    pub fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.machine.requests)
    }

    /// Shows trouble that a front end has met.
    pub fn notify(&mut self, message: String) {
        self.machine.notices.warn(message);
        self.stale = true;
    }

    pub fn status(&self) -> Report {
        let machine = &self.machine;
        let game = machine.game.as_ref().map(|game| (game.label().id(), game.cartridge.status()));
        let (cartridge, game) = game.or(self.playback.as_ref().map(Playback::status)).unzip();
        let screen = self.screens.last();
        let cursor = screen.map_or_else(
            || game.is_none().then(|| self.shelf.chosen().into()),
            |screen| screen.cursor(machine),
        );
        Report {
            tick: self.ticks,
            screen: screen
                .map_or(if game.is_some() { "game" } else { "shelf" }, |screen| screen.name()),
            cartridge: cartridge.or(screen.and_then(|screen| screen.cartridge())).map(String::from),
            message: screen
                .and_then(|screen| screen.prompt(machine))
                .or(self.notice().map(|(message, _)| message)),
            seats: Seat::ALL.map(|seat| SeatReport::of(seat, &machine.controls)),
            game,
            cursor,
        }
    }

    /// Suspends the game and finishes all writing. Call it on every way out.
    pub fn shut_down(&mut self) {
        if let Err(trouble) = self.finish_recording() {
            self.machine.notices.warn(trouble);
        }
        self.machine.store.flush();
        self.collect_notices(true);
    }

    fn is_playing(&self) -> bool {
        self.machine.game.is_some() && self.screens.is_empty()
    }

    /// Adds the synthesiser to what a ROM has given, and sets the volume.
    fn mix(&mut self) {
        if self.samples.is_empty() {
            self.samples.resize((f64::from(SAMPLE_RATE) / self.rate()).round() as usize, [0; 2]);
        }
        self.machine.synth.mix_into(&mut self.samples);
        // Squared, so that each step of the slider sounds about as large as the next.
        let gain = i32::from(self.machine.config.volume).pow(2);
        self.samples
            .as_flattened_mut()
            .iter_mut()
            .for_each(|sample| *sample = (i32::from(*sample) * gain / 10_000) as i16);
    }
}
