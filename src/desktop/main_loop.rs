//! The main loop: wait, read the devices, tick, show. While the console is idle the loop sleeps, and
//! runs the ticks that it has slept through before it passes on what has woken it.

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use sdl2::EventPump;
use sdl2::event::{Event as SdlEvent, WindowEvent};

use super::alarm::{Alarm, Urgency, is_press};
use super::autostart;
use super::calendar::Calendar;
use super::display;
use super::keyboard::{self, Keyboard};
use super::launch::Launch;
use super::logind::Logind;
use super::mouse::Mouse;
use super::pacing::{Pacer, Throttle};
use super::pads::Pads;
use super::sound::Speaker;
use super::trace::Trace;
use super::video::{Screen, Shown};
use crate::cartridge::Fault;
use crate::console::{Console, Request};
use crate::controls::{Event, Power};
use crate::language::msg;
use crate::phones::Phones;

/// After this many frames without a change the picture counts as still. Games that move on every
/// second or third frame do not.
const STILL_AFTER: u32 = 4;

/// A console and the devices that it runs on.
pub struct MainLoop<'a> {
    console: &'a mut Console,
    home: PathBuf,
    stop: Arc<AtomicBool>,
    launched: Instant,
    pacer: Pacer,
    throttle: Throttle,
    unchanged_frames: u32,
    /// The last trouble that was told, which is not told again.
    trouble: Option<Fault>,
    trace: Option<Trace>,
    calendar: Calendar,
    logind: Logind,
    keyboard: Keyboard,
    mouse: Mouse,
    pads: Pads,
    phones: Phones,
    speaker: Speaker,
    screen: Screen,
    alarm: Alarm,
    pump: EventPump,
}

impl<'a> MainLoop<'a> {
    /// Opens the window. Pads and sound follow later, as the first picture does not need them.
    pub fn open(console: &'a mut Console, launch: Launch) -> Result<Self, String> {
        let trace = launch.trace.as_deref().map(Trace::open).transpose();
        let trace = trace.map_err(|fault| fault.to_string())?;
        let sdl = sdl2::init()?;
        let pump = sdl.event_pump()?;
        let display = display::connect(&sdl)?;
        let alarm = Alarm::new(&sdl.event()?, &display);
        let pads = Pads::start(launch.home.clone(), alarm.ringer());
        let phones = Phones::new(launch.phones, alarm.ringer_of(Urgency::Press));
        console.announce_changes(alarm.ringer_of(Urgency::News));
        (launch.announce_stop)(Box::new(alarm.ringer_of(Urgency::News)));
        let screen = Screen::open(&sdl, console.video())?;
        console.handle(keyboard::layout());
        console.handle(Event::Displays(screen.displays()));
        Ok(Self {
            home: launch.home,
            stop: launch.stop,
            launched: Instant::now(),
            pacer: Pacer::new(0.0, console.rate()),
            throttle: Throttle::default(),
            unchanged_frames: 0,
            trouble: None,
            trace,
            calendar: Calendar::default(),
            logind: Logind::ask(),
            keyboard: Keyboard::new(&sdl)?,
            mouse: Mouse::new(&sdl),
            pads,
            phones,
            speaker: Speaker::new(&sdl),
            screen,
            alarm,
            pump,
            console,
        })
    }

    /// Runs until it is time to quit.
    pub fn run(mut self) {
        while !self.stop.load(Ordering::Relaxed) && self.frame().is_continue() {}
    }

    fn frame(&mut self) -> ControlFlow<()> {
        let is_idle = self.console.is_idle();
        self.phones.set_asleep(is_idle);
        let waking = if is_idle { self.sleep()? } else { None };
        if let Some(event) = &waking {
            self.handle(event)?;
        }
        self.wait(waking.as_ref().is_some_and(is_press))?;
        self.read_devices()?;
        for _ in 0..self.pacer.take_ticks(self.seconds(Instant::now())) {
            self.phones.deliver(self.console);
            self.tick()?;
            self.speaker.play(self.console.samples());
        }
        self.show();
        if self.console.is_idle() {
            self.speaker.rest();
        } else {
            self.speaker.tend();
        }
        self.mouse.tend();
        Continue(())
    }

    /// Lets several ticks pass, or fewer if an event comes, and then runs them. Gives that event.
    fn sleep(&mut self) -> ControlFlow<(), Option<SdlEvent>> {
        // SDL counts whole milliseconds, and waking early would cost a second wait.
        let time = self.time_until(self.pacer.end_of_sleep()) + Duration::from_millis(1);
        let event = self.alarm.sleep(&mut self.pump, time);
        for _ in 0..self.pacer.take_slept_ticks(self.seconds(Instant::now())) {
            self.tick()?;
            self.speaker.play_late(self.console.samples());
        }
        Continue(event)
    }

    /// Waits for the next tick. A press brings that tick forward: all the way while the picture
    /// is still, as there is no motion to upset, and otherwise a little at most.
    fn wait(&mut self, is_pressed: bool) -> ControlFlow<()> {
        let is_still = self.unchanged_frames >= STILL_AFTER;
        let soonest =
            if is_still { self.pacer.soonest_tick() } else { self.pacer.soonest_moving_tick() };
        let mut until = if is_pressed { soonest } else { self.pacer.next_tick() };
        while soonest < until {
            let milliseconds = self.time_until(until).as_millis() as u32;
            if milliseconds == 0 {
                break;
            }
            let Some(event) = self.pump.wait_event_timeout(milliseconds) else { break };
            if is_press(&event) {
                until = soonest;
            }
            self.handle(&event)?;
        }
        thread::sleep(self.time_until(until));
        Continue(())
    }

    fn read_devices(&mut self) -> ControlFlow<()> {
        while let Some(event) = self.pump.poll_event() {
            self.handle(&event)?;
        }
        self.alarm.rearm();
        self.console.set_minimised(self.screen.is_minimised());
        while let Some(news) = self.pads.poll(self.console.controls()) {
            match news {
                Ok(event) => self.console.handle(event),
                Err(trouble) => self.tell(trouble),
            }
        }
        for event in self.calendar.poll().into_iter().chain(self.logind.poll()) {
            self.console.handle(event);
        }
        Continue(())
    }

    fn handle(&mut self, event: &SdlEvent) -> ControlFlow<()> {
        match event {
            SdlEvent::Quit { .. } => return Break(()),
            SdlEvent::Window { win_event, .. } => match win_event {
                WindowEvent::FocusGained => self.console.handle(Event::Focus(true)),
                WindowEvent::FocusLost | WindowEvent::Minimized => {
                    self.console.handle(Event::Focus(false))
                }
                WindowEvent::Exposed | WindowEvent::SizeChanged(..) | WindowEvent::Restored => {
                    self.screen.damaged();
                }
                _ => {}
            },
            SdlEvent::RenderTargetsReset { .. } | SdlEvent::RenderDeviceReset { .. } => {
                self.screen.damaged();
            }
            SdlEvent::Display { .. } => {
                self.console.handle(Event::Displays(self.screen.displays()))
            }
            SdlEvent::AudioDeviceAdded { iscapture: false, .. } => self.speaker.device_added(),
            _ if keyboard::switches_fullscreen(event, self.console.controls()) => {
                self.console.set_fullscreen(!self.console.video().fullscreen);
                return Continue(());
            }
            _ => {}
        }
        let keys = self.keyboard.translate(event, self.console.controls());
        let mouse = self.mouse.translate(event, &self.screen);
        for event in keys.into_iter().chain(mouse) {
            self.console.handle(event);
        }
        Continue(())
    }

    fn tick(&mut self) -> ControlFlow<()> {
        let began = Instant::now();
        self.console.tick();
        self.keyboard.follow(self.console.controls());
        let seconds = began.elapsed().as_secs_f64();
        let frames =
            self.throttle.follow(self.console.frames_played(), seconds, self.console.rate());
        self.console.afford(frames);
        self.pacer.set_rate(self.console.rate());
        if let Some(trace) = &mut self.trace
            && let Err(trouble) = trace.note(self.console.status())
        {
            self.tell(trouble);
        }
        let requests = self.console.requests();
        self.phones.follow(self.console, &requests);
        for request in requests {
            match request {
                Request::Quit => return Break(()),
                Request::Power(power) => self.stop_machine(power)?,
                Request::Raise => self.screen.raise(),
                Request::Rumble(pad, rumble) => self.pads.rumble(pad, rumble),
                Request::Vibrate(pad, vibration) => self.pads.vibrate(pad, vibration),
                Request::Autostart(on) => {
                    autostart::set(on, &self.home).unwrap_or_else(|trouble| self.tell(trouble));
                }
                Request::SendAway(_) | Request::AnswerDelivery(_) => {}
            }
        }
        Continue(())
    }

    fn stop_machine(&mut self, power: Power) -> ControlFlow<()> {
        let unsaved = || Err(Fault::new(msg!("system-not-all-saved")));
        match if self.console.save_all() { Logind::request(power) } else { unsaved() } {
            Ok(()) if power == Power::Off => return Break(()),
            Ok(()) => {}
            Err(trouble) => self.console.notify(trouble),
        }
        Continue(())
    }

    fn show(&mut self) {
        if let Err(cause) = self.screen.follow(self.console.video()) {
            let detail = cause.to_string();
            self.tell(Fault::new(msg!("system-no-window-change", detail)));
        }
        let is_needless = self.console.is_still() && !self.screen.is_blank();
        let shown = if is_needless || self.screen.is_minimised() {
            Ok(Shown::Unchanged)
        } else {
            self.screen.show(self.console.draw(), &self.pump)
        };
        let unchanged_frames = std::mem::take(&mut self.unchanged_frames);
        match shown {
            Ok(Shown::Unchanged) => self.unchanged_frames = unchanged_frames.saturating_add(1),
            Ok(Shown::Painted) => {}
            Ok(Shown::Synced { began, period }) => {
                self.pacer.presented(self.seconds(began), self.seconds(Instant::now()), period);
            }
            Err(cause) => {
                self.tell(Fault::new(msg!("system-no-drawing", detail = cause.to_string())))
            }
        }
    }

    /// Tells the player of something that the console runs on without.
    fn tell(&mut self, trouble: Fault) {
        if self.trouble.as_ref() != Some(&trouble) {
            self.console.notify(trouble.clone());
            self.trouble = Some(trouble);
        }
    }

    fn seconds(&self, at: Instant) -> f64 {
        (at - self.launched).as_secs_f64()
    }

    fn time_until(&self, seconds: f64) -> Duration {
        Duration::try_from_secs_f64(seconds - self.seconds(Instant::now())).unwrap_or_default()
    }
}
