//! Owns the parts, routes each tick's input, and carries out the screens' actions and the game's
//! effects. Both front ends drive this one console.

mod answers;
mod battery_keeper;
mod canvas;
mod captures;
mod command_line;
mod config_file;
mod deck;
mod face;
mod fast_forward;
mod front;
mod home;
mod household;
mod inserted;
pub mod language_files;
mod library;
mod lookout;
mod menu_button;
mod mixer;
mod notices;
mod pad_passing;
mod parts;
mod photographer;
mod picture;
mod plan;
mod recorder;
mod referee;
mod report;
mod scene;
mod skimmer;
mod slot;
mod spare_saves;
mod switchboard;
#[cfg(test)]
mod tests;
mod timekeeper;
mod undo;
mod vibrator;
mod worker;

use std::path::Path;

pub use config_file::ConfigFile;
pub use face::Face;
pub use home::{Home, scanner};
pub use picture::Picture;
pub use plan::{Pace, Plan, Request};
pub use report::Report;
pub use switchboard::{PhoneNews, PhoneWishes};

use self::canvas::Canvas;
use self::fast_forward::FastForward;
use self::front::Front;
use self::menu_button::MenuButton;
use self::mixer::Cue;
use self::parts::{Navigation, Parts};
use self::scene::Scene;
use crate::cartridge::{CouchSeat, Fault, Frame, Options, Ticks, Transcript};
use crate::catalog::{Catalog, Entry, ShelfItem};
use crate::config::Video;
use crate::controls::{Controls, Demands, Event, Happening, Mode, PadId, Reading};
use crate::party;
use crate::screens::{self, Action, Destination, Notice, PhoneAction, SavedGames};
use crate::session::{Playback, options};
use crate::store::{Owner, PlayersChange, Slot, replay};
use crate::ui::{sounds, tunes};

pub struct Console {
    parts: Parts,
    front: Front,
    playback: Option<Playback>,
    menu_button: MenuButton,
    fast_forward: FastForward,
    canvas: Option<Canvas>,
    ticks: u64,
    rewinding: bool,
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
            fast_forward: FastForward::new(),
            canvas: None,
            ticks: 0,
            rewinding: false,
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
        self.parts.handle(event);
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
        let mut reading = self.parts.read();
        if self.parts.tick_notices(self.is_playing() || reading.has_a_press()) {
            self.front.mark_stale();
        }
        if reading.is_active() {
            self.front.stir();
        }
        self.rewinding = false;
        if self.front.shelf_mut().wake(&reading) {
            self.carry_out(vec![Action::SwallowHeld]);
        } else if !self.answer_devices(&reading)
            && let Err(fault) = self.route(&mut reading)
        {
            self.fail(fault);
        }
        self.parts.end_tick(&reading, self.is_playing(), self.rate(), self.music());
        self.front.end_tick(self.parts.game().is_some() || self.playback.is_some());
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
        self.parts.frames_played()
    }

    /// Keeps fast-forward to so many frames a tick.
    pub fn afford(&mut self, frames: u32) {
        self.fast_forward.afford(frames);
    }

    /// The sound of the last tick.
    pub fn samples(&self) -> &[[i16; 2]] {
        self.parts.samples()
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
        let runs = match (self.parts.game(), &self.playback) {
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

    /// Makes `auto` the system's language. Otherwise it is English.
    pub fn follow_system_language(&mut self) {
        self.parts.languages().follow_system();
        self.settle();
    }

    /// Speaks that language until the player chooses one, and says whether there is such a one.
    pub fn force_language(&mut self, code: &str) -> bool {
        let is_known = self.parts.languages().force(code);
        self.settle();
        is_known
    }

    /// Shows trouble that a front end has met.
    pub fn notify(&mut self, trouble: Fault) {
        self.carry_out(vec![Action::Notify(Notice::Failed(trouble))]);
    }

    /// Lets phones join, without touching the config.
    pub fn invite_phones(&mut self) {
        self.carry_out(vec![Action::Phones(PhoneAction::Switch(true))]);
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
    pub fn face(&self, phone: PadId) -> Face {
        Face::of(&self.scene(), phone)
    }

    /// Makes a game that wishes to leave end the program.
    pub fn quit_on_leaving(&mut self) {
        self.leaving_quits = true;
    }

    /// The cartridge that a person means by an id or a path. It waits for the files to be found.
    pub fn find(&mut self, id_or_path: &str) -> Result<Entry, Fault> {
        // The cup draws on files too.
        if id_or_path == party::ID
            || !self.catalog().item(id_or_path).is_some_and(ShelfItem::is_built_in)
        {
            self.finish_looking();
        }
        self.catalog().find(id_or_path)
    }

    /// The cartridge that was played last in this home.
    pub fn last_played(&mut self) -> Option<Entry> {
        self.finish_looking();
        let item = self.catalog().item(self.parts.view().store.last_played())?;
        Some(self.catalog().entry(item))
    }

    /// Signs in the players with those names, from the first seat on, and makes those who are new.
    pub fn sign_in(&mut self, names: &[String]) -> Result<(), Fault> {
        let players = command_line::players(names, &self.parts.view())?;
        for (seat, profile) in CouchSeat::ALL.into_iter().zip(players) {
            let name = profile.name.clone();
            if !self.parts.view().store.players().all().contains(&profile) {
                self.parts.change_players(PlayersChange::Keep(profile));
            }
            self.command(Action::SignIn(seat, Some(name)))?;
        }
        Ok(())
    }

    /// Goes straight into a new game. A player who would miss the household's own save of a ROM is
    /// offered a copy first, or in a script told of it.
    pub fn start(&mut self, entry: &Entry, options: &Options) -> Result<(), Fault> {
        let view = self.parts.view();
        let entry = command_line::to_start(entry, &view);
        let could_copy = entry.owner != Owner::Household
            && SavedGames::is_copy_due(&view, &entry.owner, &entry.key, entry.label.state_version);
        if could_copy && entry.label.keeps_battery() && self.parts.pace() == Pace::RealTime {
            return self.command(Action::Open(Destination::WhoseGame(entry)));
        }
        self.command(Action::Start { entry, options: options.clone(), seats: Vec::new() })?;
        if could_copy {
            self.carry_out(vec![Action::Notify(Notice::CopyOnOffer)]);
        }
        Ok(())
    }

    /// Continues the suspended game; without one, starts a new one with `wanted` over the
    /// remembered options.
    pub fn resume(&mut self, entry: &Entry, wanted: &Options) -> Result<(), Fault> {
        self.command(Action::Continue(command_line::to_continue(entry, &self.parts.view())))?;
        let view = self.parts.view();
        let Some(session) = view.session else {
            let remembered = options::known(&entry.label, &view.store.options(&entry.key));
            return self.start(entry, &remembered.with_all(wanted));
        };
        if options::changes(session.options(), wanted) != Options::default() {
            self.carry_out(vec![Action::Notify(Notice::KeepsItsOptions)]);
        }
        Ok(())
    }

    pub fn restart(&mut self) -> Result<(), Fault> {
        self.command(Action::Restart)?;
        self.command(Action::CloseAll)
    }

    pub fn save(&mut self, slot: u8) -> Result<(), Fault> {
        self.command(Action::Save(Slot::Numbered(slot)))
    }

    pub fn load(&mut self, slot: u8) -> Result<(), Fault> {
        self.command(Action::Load(Slot::Numbered(slot)))
    }

    pub fn rewind(&mut self, ticks: usize) -> Result<(), Fault> {
        self.parts.rewind(ticks)
    }

    /// Records everything from here on into that file.
    pub fn record(&mut self, path: &Path) -> Result<(), Fault> {
        self.parts.record(path)
    }

    /// Shows a recording in place of the shelf.
    pub fn watch(&mut self, path: &Path) -> Result<(), Fault> {
        let name = path.display().to_string();
        let stretches = replay::read(path)?;
        self.finish_looking();
        self.playback = Some(Playback::open(name, stretches, self.catalog().clone())?);
        Ok(())
    }

    /// Plays the recording to its end.
    pub fn finish_watching(&mut self) -> Result<(), Fault> {
        while let Some(playback) = self.playback.as_mut().filter(|playback| !playback.is_over()) {
            self.ticks += 1;
            self.parts.play_back(playback)?;
        }
        Ok(())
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

    fn finish_looking(&mut self) {
        self.parts.finish_looking();
        self.arrange_shelves();
    }

    fn arrange_shelves(&mut self) {
        if self.parts.arrange_shelves() {
            self.front.refresh(&self.parts.view());
        }
    }

    fn is_playing(&self) -> bool {
        self.parts.game().is_some() && self.front.screens().is_empty()
    }

    fn music(&self) -> Cue {
        let couch = self.parts.view().couch;
        let (tune, is_paused) = match (self.parts.game(), &self.playback) {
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
        let game = self.parts.game();
        let on_shelf = game.is_none() && screens.is_empty() && self.playback.is_none();
        Scene {
            view: self.parts.view(),
            shelf: self.front.shelf(),
            screens,
            game,
            playback: self.playback.as_ref(),
            notice: self.parts.notice(on_shelf),
            notice_page: self.parts.notice_page(),
            signs: if screens.is_empty() { self.parts.signs() } else { Vec::new() },
            joined: self.front.joined(),
            rewinding: self.rewinding,
            haste: self.fast_forward.haste(),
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
        } else if self.parts.rewind_if_held(reading, self.ticks)? {
            self.rewinding = true;
            self.fast_forward.stop();
            return Ok(());
        } else {
            let frames = self.fast_forward.follow(reading);
            self.parts.plan_run_ahead(frames > 1);
            for _ in 0..frames {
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
            let had_game = self.parts.game().is_some();
            let Err(fault) = self.perform(action, true) else { continue };
            self.carry_out(vec![
                Action::Play(sounds::REFUSE),
                Action::Notify(Notice::Failed(fault)),
            ]);
            if had_game && self.parts.game().is_none() {
                self.carry_out(vec![Action::Eject]);
            }
            break;
        }
    }

    /// An action from the command line or a script. A script cannot answer a question.
    fn command(&mut self, action: Action) -> Result<(), Fault> {
        if self.parts.view().couch.is_child_mode() && !action.is_for_children() {
            self.carry_out(vec![Action::Notify(Notice::NotInChildMode)]);
            return Ok(());
        }
        let is_save = matches!(action, Action::Save(_));
        match self.perform(action, self.parts.pace() == Pace::RealTime) {
            Err(fault) if is_save => self.parts.excuse_refused_state(fault),
            done => done,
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
                self.fast_forward.stop();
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
            None => self.parts.crash(fault),
        }
        self.carry_out(vec![Action::Eject]);
    }

    /// Takes in what the parts have to say, puts their language in force on this thread, and gives
    /// the devices the bindings for what is in front.
    fn settle(&mut self) {
        if self.parts.language().adopt() {
            self.front.mark_stale();
        }
        self.arrange_shelves();
        if self.is_playing() && self.parts.is_time_up() {
            return self.carry_out(vec![Action::Open(Destination::TimeUp)]);
        }
        if self.parts.collect_notices() {
            self.front.mark_stale();
        }
        let mode = match (self.front.screens().last(), self.parts.view().session) {
            (Some(screen), _) => screen.mode(),
            (None, Some(session)) => Mode {
                cartridge: Some(session.label().id.clone()),
                text_entry: session.wants_text(),
                ..Mode::default()
            },
            (None, None) => Mode { menu: true, ..Mode::default() },
        };
        let session = self.parts.view().session;
        let game = session.map(|game| Demands::of(game.label(), game.cartridge().usage()));
        self.parts.set_mode(Mode { game: game.unwrap_or_default(), ..mode });
    }
}

/// However the program ends, short of being killed, the game is suspended.
impl Drop for Console {
    fn drop(&mut self) {
        self.shut_down().ok();
    }
}
