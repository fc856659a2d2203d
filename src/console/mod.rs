//! Owns the parts, routes each tick's input, and carries out the screens' actions and the game's
//! effects. Both front ends drive this one console.

mod answers;
mod battery_keeper;
mod canvas;
mod captures;
pub mod commands;
mod config_file;
mod deck;
mod fast_forward;
mod feedback;
mod front;
mod home;
mod household;
mod inserted;
pub mod language_files;
mod launch;
mod library;
mod menu_button;
mod mixer;
mod motors;
mod notices;
mod pad_passing;
mod parts;
mod phone_face;
mod phone_switch;
mod photograph;
mod picture;
mod plan;
mod recorder;
mod referee;
mod report;
mod runner;
mod scan_thread;
mod scene;
mod skimmer;
mod slot;
mod spare_saves;
#[cfg(test)]
mod tests;
mod timekeeper;
mod undo;
mod worker;

pub use config_file::ConfigFile;
pub use home::{Home, scanner};
pub use phone_face::PhoneFace;
pub use phone_switch::{PhoneNews, PhoneWishes};
pub use picture::Picture;
pub use plan::{Pace, Plan, Request};
pub use report::Report;

use self::canvas::Canvas;
use self::front::Front;
use self::menu_button::MenuButton;
use self::mixer::Cue;
use self::parts::{Navigation, Parts};
use self::scene::Scene;
use crate::cartridge::{Fault, Frame, Ticks, Transcript};
use crate::catalog::Catalog;
use crate::config::Video;
use crate::controls::{Controls, Event, Happening, PadId, Reading};
use crate::screens::{self, Action, Destination, Notice};
use crate::session::Playback;
use crate::ui::{sounds, tunes};

pub struct Console {
    parts: Parts,
    front: Front,
    playback: Option<Playback>,
    menu_button: MenuButton,
    canvas: Option<Canvas>,
    ticks: u64,
    /// Whether a game that wishes to leave ends the program, as under `play`.
    leaving_quits: bool,
}

impl Console {
    pub fn new(plan: Plan) -> Self {
        let parts = Parts::new(plan);
        let mut console = Self {
            front: Front::new(&parts.view()),
            parts,
            playback: None,
            menu_button: MenuButton::default(),
            canvas: None,
            ticks: 0,
            leaving_quits: false,
        };
        console.settle();
        console
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            // A resting stick jitters, and only what it amounts to can change the picture.
            Event::PadMoved { .. } => {}
            Event::Clock(_) | Event::Date(_) => self.front.mark_stale(),
            _ => self.front.stir(),
        }
        self.parts.household().handle(event);
    }

    pub fn tick(&mut self) {
        self.ticks += 1;
        self.front.begin_tick();
        if self.parts.tend_library(self.ticks) {
            self.front.mark_stale();
        }
        self.arrange_shelves();
        if self.parts.begin_tick(self.ticks) {
            self.front.refresh(&self.parts.view());
        }
        let mut reading = self.parts.household().read();
        let is_hurried = self.is_playing() || reading.has_a_press();
        if self.parts.notices_mut().tick(is_hurried) {
            self.front.mark_stale();
        }
        if reading.is_active() {
            self.front.stir();
        }
        if self.front.shelf_mut().wake(&reading) {
            self.carry_out(vec![Action::SwallowHeld]);
        } else if !self.answer_devices(&reading)
            && let Err(fault) = self.route(&mut reading)
        {
            self.fail(fault);
        }
        self.parts.end_tick(&reading, self.is_playing(), self.rate(), self.music());
        self.front.end_tick(self.parts.runner().game().is_some() || self.playback.is_some());
        self.settle();
    }

    /// The menu button.
    pub fn menu(&mut self) {
        let mut actions = match (self.front.top(), &self.playback) {
            (Some(screen), _) => screen.on_menu(),
            (None, Some(_)) => return self.carry_out(vec![Action::Quit]),
            (None, None) => vec![Action::Open(Destination::Menu)],
        };
        let opens = matches!(actions[..], [Action::Open(_)]);
        actions.push(Action::Play(if opens { sounds::CONFIRM } else { sounds::BACK }));
        self.front.shelf_mut().rouse();
        self.carry_out(actions);
    }

    /// Ticks a second.
    pub fn rate(&self) -> f64 {
        match (self.parts.view().session, &self.playback) {
            (Some(session), _) if self.is_playing() => session.cartridge().rate(),
            (_, Some(playback)) => playback.rate(),
            _ => f64::from(Ticks::SECOND.0),
        }
    }

    /// How many frames of a game the last tick has played.
    pub fn frames_played(&self) -> u32 {
        self.parts.mixer().frames()
    }

    /// Keeps fast-forward to so many frames a tick.
    pub fn afford(&mut self, frames: u32) {
        self.parts.runner_mut().fast_forward().afford(frames);
    }

    /// The sound of the last tick.
    pub fn samples(&self) -> &[[i16; 2]] {
        self.parts.mixer().samples()
    }

    pub fn draw(&mut self) -> Picture {
        let mut canvas = self.canvas.take().unwrap_or_default();
        let picture = canvas.paint(&self.scene());
        self.front.mark_drawn();
        self.canvas = Some(canvas);
        picture
    }

    /// The text in the present picture.
    pub fn transcript(&self) -> Transcript {
        let scene = self.scene();
        Frame::transcribe(|frame| {
            scene.draw_base(frame);
            scene.draw_layer(frame);
        })
    }

    /// Whether the picture is still the one that was last drawn.
    pub fn is_still(&self) -> bool {
        !self.front.is_stale()
    }

    /// Whether ticks with no input would show and sound nothing that cannot be a moment late. A front
    /// end may then sleep, if it runs those ticks before it hands over the next event.
    pub fn is_idle(&self) -> bool {
        let runs = match (self.parts.runner().game(), &self.playback) {
            (Some(game), _) => !game.is_waiting(),
            (None, Some(playback)) => !playback.is_paused() && !playback.is_over(),
            (None, None) => false,
        };
        let is_running = runs && self.front.screens().is_empty();
        !is_running && self.front.is_at_rest() && self.parts.is_idle()
    }

    /// Has `wake` called, on another thread, when something changes in `roms/`.
    pub fn announce_changes(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.parts.announce_changes(Box::new(wake));
    }

    /// In a minimised window no demo plays, and no animation keeps the console from being idle.
    pub fn set_minimised(&mut self, is_minimised: bool) {
        self.front.set_minimised(is_minimised);
    }

    pub fn status(&self) -> Report {
        self.scene().report(self.ticks)
    }

    pub fn video(&self) -> &Video {
        &self.parts.view().couch.config.video
    }

    pub fn controls(&self) -> &Controls {
        self.parts.view().couch.controls
    }

    pub fn catalog(&self) -> &Catalog {
        self.parts.view().catalog
    }

    pub fn requests(&mut self) -> Vec<Request> {
        self.parts.take_requests()
    }

    /// Switches for now, without touching the config.
    pub fn set_fullscreen(&mut self, on: bool) {
        self.carry_out(vec![Action::SetFullscreen(on)]);
    }

    /// Shows trouble that a front end has met.
    pub fn notify(&mut self, trouble: Fault) {
        self.carry_out(vec![Action::Notify(Notice::Failed(trouble))]);
    }

    /// What the phones' front end is to do, or nothing while phones are switched off.
    pub fn phone_wishes(&self) -> Option<PhoneWishes> {
        PhoneWishes::of(&self.parts.view(), &self.front)
    }

    pub fn hear_phones(&mut self, news: PhoneNews) {
        let actions = self.parts.hear_phones(news);
        if !actions.is_empty() {
            self.front.shelf_mut().rouse();
        }
        self.front.mark_stale();
        self.carry_out(actions);
    }

    /// What a phone's page shows now.
    pub fn face(&self, phone: PadId) -> PhoneFace {
        PhoneFace::of(&self.scene(), phone)
    }

    /// Suspends the game and waits for the disk, before the machine stops. Says whether all is saved.
    pub fn save_all(&mut self) -> bool {
        self.parts.save_all();
        !self.parts.view().store.is_failing()
    }

    /// Suspends the game and finishes all writing. The error is that of the recording.
    pub fn shut_down(&mut self) -> Result<(), Fault> {
        self.parts.shut_down()
    }

    fn finish_scanning(&mut self) {
        self.parts.finish_scanning();
        self.arrange_shelves();
    }

    fn arrange_shelves(&mut self) {
        if self.parts.arrange_shelves() {
            self.front.refresh(&self.parts.view());
        }
    }

    fn is_playing(&self) -> bool {
        self.parts.runner().game().is_some() && self.front.screens().is_empty()
    }

    fn music(&self) -> Cue {
        let couch = self.parts.view().couch;
        let (tune, is_paused) = match (self.parts.runner().game(), &self.playback) {
            (Some(game), _) => {
                (game.session().cartridge().tune(), !self.is_playing() || game.is_waiting())
            }
            (None, Some(playback)) => (playback.tune(), playback.is_paused() || playback.is_over()),
            (None, None) => (Some(tunes::SHELF), false),
        };
        let is_dimmed = self.front.shelf().is_asleep() || couch.controls.has_lost_focus();
        let volume = if couch.config.volume == 0 { 0 } else { couch.config.music };
        Cue { tune, is_paused, is_dimmed, volume }
    }

    fn scene(&self) -> Scene<'_> {
        let screens = self.front.screens();
        let view = self.parts.view();
        let runner = self.parts.runner();
        let game = runner.game();
        let on_shelf = game.is_none() && screens.is_empty() && self.playback.is_none();
        Scene {
            view,
            shelf: self.front.shelf(),
            screens,
            game,
            playback: self.playback.as_ref(),
            notice: self.parts.notice(on_shelf),
            notice_page: self.parts.notices().page(),
            signs: if screens.is_empty() { runner.signs(view.couch) } else { Vec::new() },
            joined: self.front.joined(),
            rewinding: runner.is_rewinding(),
            speed: runner.speed(),
            pace: self.parts.pace(),
        }
    }

    /// Answers what happened to the devices. Returns whether that opened a screen.
    fn answer_devices(&mut self, reading: &Reading) -> bool {
        let depth = self.front.screens().len();
        for &happening in &reading.happenings {
            if let Happening::Joined(seat) = happening {
                self.front.show_join(seat);
            }
            let has_opened = self.front.screens().len() != depth;
            let actions =
                answers::to_happening(happening, &self.parts.view(), &self.front, has_opened);
            self.carry_out(actions);
        }
        self.carry_out(answers::to_new_pads(&self.parts.view(), &self.front));
        self.front.screens().len() > depth
    }

    /// Gives this tick's input to whatever is in front. A fault is that of the game or the recording.
    fn route(&mut self, reading: &mut Reading) -> Result<(), Fault> {
        let view = self.parts.view();
        let playing = view.session.filter(|_| self.is_playing()).map(|session| session.label());
        let actions = if self.menu_button.sift(reading, playing) && !self.front.is_listening() {
            self.menu();
            return Ok(());
        } else if let Some(screen) = self.front.top() {
            screen.tick(&view, reading)
        } else if let Some(playback) = &mut self.playback {
            playback.steer(&reading.anyone)?;
            return if playback.is_paused() { Ok(()) } else { self.parts.play_back(playback) };
        } else if view.session.is_none() {
            self.front.shelf_mut().tick(&view, reading)
        } else {
            for _ in 0..self.parts.plan_steps(reading, self.ticks)? {
                if self.is_playing() {
                    let actions = self.parts.play(reading, self.leaving_quits)?;
                    self.carry_out(actions);
                }
            }
            return Ok(());
        };
        self.carry_out(actions);
        Ok(())
    }

    /// Where an action fails, the player is told why, and the rest are dropped.
    fn carry_out(&mut self, actions: Vec<Action>) {
        for action in actions {
            let had_game = self.parts.runner().game().is_some();
            let Err(fault) = self.perform(action, true) else { continue };
            self.carry_out(vec![
                Action::Play(sounds::REFUSE),
                Action::Notify(Notice::Failed(fault)),
            ]);
            if had_game && self.parts.runner().game().is_none() {
                self.carry_out(vec![Action::Eject]);
            }
            break;
        }
    }

    fn perform(&mut self, action: Action, can_ask: bool) -> Result<(), Fault> {
        self.front.mark_stale();
        match self.parts.perform(action)? {
            Navigation::Stay => return Ok(()),
            // A hotkey that saves or loads leaves the game the buttons that are held.
            Navigation::Refresh if self.is_playing() => {
                self.settle();
                return Ok(());
            }
            Navigation::Refresh => self.front.refresh(&self.parts.view()),
            Navigation::Screenshot => self.parts.save_screenshot(Canvas::photograph(&self.scene())),
            Navigation::Open(destination) => self.open(*destination),
            Navigation::Back => {
                self.front.pop();
                self.front.refresh(&self.parts.view());
            }
            Navigation::ToGame(offers) => {
                self.close_screens();
                if !offers.is_empty() && can_ask {
                    self.open(Destination::Offers(offers));
                } else if !offers.is_empty() {
                    self.carry_out(vec![Action::Notify(Notice::BatteryOnOffer)]);
                }
            }
            Navigation::ToShelf(spot) => {
                self.close_screens();
                self.leaving_quits = false;
                self.front.shelf_mut().show(&self.parts.view(), spot);
                self.parts.runner_mut().fast_forward().stop();
            }
        }
        if self.is_playing() {
            self.parts.perform(Action::SwallowHeld)?;
        }
        self.front.stir();
        self.settle();
        Ok(())
    }

    fn open(&mut self, destination: Destination) {
        if let Some(screen) = screens::open(destination, &self.parts.view()) {
            self.front.push(screen);
        }
    }

    fn close_screens(&mut self) {
        let actions = self.front.close_all();
        self.carry_out(actions);
    }

    fn fail(&mut self, fault: Fault) {
        match self.playback.take() {
            Some(_) => self.carry_out(vec![Action::Notify(Notice::RecordingStopped(fault))]),
            None => self.parts.runner_mut().deck_mut().slot_mut().crash(fault),
        }
        self.carry_out(vec![Action::Eject]);
    }

    /// Takes in what the parts have to say, puts their language in force on this thread, and gives
    /// the devices the bindings for what is in front.
    fn settle(&mut self) {
        if self.parts.household().language().adopt() {
            self.front.mark_stale();
        }
        self.arrange_shelves();
        if self.is_playing() && self.parts.runner().is_time_up(self.parts.view().couch) {
            return self.carry_out(vec![Action::Open(Destination::TimeUp)]);
        }
        if self.parts.collect_notices() {
            self.front.mark_stale();
        }
        let mode = self.front.mode(self.parts.view().session);
        self.parts.household().controls().set_mode(mode);
    }
}

/// However the program ends, short of being killed, the game is suspended.
impl Drop for Console {
    fn drop(&mut self) {
        self.shut_down().ok();
    }
}
