//! The parts that the screens look at, and what their actions and a game's effects do to them.

use std::path::Path;
use std::time::Duration;

use super::answers;
use super::captures::Captures;
use super::config_file::{Change, ConfigFile};
use super::deck::Deck;
use super::home::Home;
use super::household::Household;
use super::inserted::Inserted;
use super::language_files;
use super::library::Library;
use super::mixer::{Cue, Mixer};
use super::notices::Notices;
use super::photographer::Photograph;
use super::plan::{Pace, Plan, Request};
use super::recorder::Recorder;
use super::referee::Referee;
use super::spare_saves;
use super::switchboard::{PhoneNews, Switchboard};
use super::vibrator::Vibrator;
use crate::cartridge::{Button, Buttons, CouchSeat, Fault, Image, RunAhead, RunAheadPlan};
use crate::catalog::{Audience, Entry, Offer};
use crate::config::{Edit, Hotkey};
use crate::controls::{Event, Happening, Mode, PadId, Reading};
use crate::language::{Language, Languages, msg};
use crate::screens::{Action, Destination, Notice, Sign, Spot, View};
use crate::session::clip::Clip;
use crate::session::{Playback, SignIns};
use crate::store::{PlayersChange, Store, TimeChange};

/// A held rewind button goes back by one state every so many ticks, which is twice as fast as play.
const TICKS_A_REWIND_STEP: u64 = 3;

/// What an action means for the screens.
pub enum Navigation {
    Stay,
    /// A save has changed.
    Refresh,
    Screenshot,
    Open(Box<Destination>),
    Back,
    /// Every screen closes. The player is asked about these saves first, if there are any.
    ToGame(Vec<Offer>),
    /// Every screen closes, and the shelf shows this, or else the game that was played last.
    ToShelf(Option<Spot>),
}

pub struct Parts {
    household: Household,
    library: Library,
    deck: Deck,
    referee: Referee,
    captures: Captures,
    mixer: Mixer,
    vibrator: Vibrator,
    switchboard: Switchboard,
    notices: Notices,
    requests: Vec<Request>,
    /// What the front end was last asked for.
    autostart: bool,
    /// Whether the game has taken this tick's buttons as they are.
    has_stepped: bool,
    pace: Pace,
}

impl Parts {
    pub fn new(Plan { home, games, seed, pace }: Plan) -> Self {
        let mut notices = Notices::default();
        if let Some(Err(fault)) = home.as_ref().map(Home::furnish) {
            notices.add(Notice::Failed(fault));
        }
        let store = Store::open(home.as_ref().map(Home::saves));
        let config = home.as_ref().map(|home| home.config.clone());
        let presence =
            config.as_ref().map(|path| store.presence().of_file(path)).unwrap_or_default();
        let household = Household::new(
            ConfigFile::open(config, presence, &games),
            language_files::languages(home.as_ref()),
        );
        notices.add_mistakes(household.mistakes());
        let mut parts = Self {
            captures: Captures::new(home.as_ref().map(Home::screenshots), store.presence()),
            library: Library::new(&games, home, household.config(), store.known_files(), pace),
            deck: Deck::new(store, seed, pace),
            referee: Referee::default(),
            household,
            mixer: Mixer::default(),
            vibrator: Vibrator::default(),
            switchboard: Switchboard::new(pace),
            notices,
            requests: Vec::new(),
            // The file may have been edited while the console was off, so if it says so, it is asked anew.
            autostart: false,
            has_stepped: false,
            pace,
        };
        parts.arrange_shelves();
        parts
    }

    pub fn view(&self) -> View<'_> {
        View {
            couch: self.household.couch(),
            catalog: self.library.catalog(),
            shelves: self.library.shelves(),
            progress: self.library.progress(),
            store: self.deck.store(),
            session: self.deck.session(),
            undo: self.deck.undo_kind(),
            last_slot: self.deck.last_slot(),
            roms: self.library.roms(),
            displays: self.household.displays(),
            powers: self.household.powers(),
            seed: self.deck.next_seed(),
            phones: self.switchboard.state(),
        }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn game(&self) -> Option<&Inserted> {
        self.deck.slot().game()
    }

    pub fn samples(&self) -> &[[i16; 2]] {
        self.mixer.samples()
    }

    #[cfg(test)]
    pub fn battery(&mut self) -> crate::cartridge::Battery {
        self.deck.game_mut().unwrap().session_mut().battery().unwrap()
    }

    pub fn frames_played(&self) -> u32 {
        self.mixer.frames()
    }

    /// The notice on screen. On the shelf, a mistake in the config or in `roms/` stays until it is mended.
    pub fn notice(&self, on_shelf: bool) -> Option<Notice> {
        let too_many =
            || (on_shelf && self.library.catalog().is_cut_short()).then_some(Notice::TooManyFiles);
        let mistake = self.household.mistakes().first().filter(|_| on_shelf);
        let mistake =
            || mistake.map(|first| Notice::ConfigMistakes { first: first.clone(), more: 0 });
        self.notices.current().cloned().or_else(mistake).or_else(too_many)
    }

    /// With only a script's guests there, a game looks just as its recording does.
    pub fn signs(&self) -> Vec<Sign> {
        let couch = self.household.couch();
        let Some(game) = self.deck.session() else { return Vec::new() };
        let mut signs = self.referee.signs(couch, self.deck.store(), game);
        if self.pace == Pace::FullSpeed
            && couch.sign_ins.is_empty()
            && couch.controls.seats().is_empty()
        {
            signs.retain(|sign| sign.warning().is_some());
        }
        signs
    }

    pub fn is_time_up(&self) -> bool {
        let couch = self.household.couch();
        self.deck
            .session()
            .is_some_and(|game| self.referee.is_time_up(couch, self.deck.store(), game))
    }

    /// Whether nothing sounds, and no other thread is at work on something that is waited for.
    pub fn is_idle(&self) -> bool {
        let is_busy = self.library.is_busy()
            || self.captures.is_busy()
            || self.household.is_config_changing();
        self.mixer.is_silent() && !is_busy
    }

    pub fn announce_changes(&self, wake: Box<dyn Fn() + Send + Sync>) {
        self.library.announce_changes(wake);
    }

    pub fn notice_page(&self) -> usize {
        self.notices.page()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        let autostart = self.household.config().autostart;
        if std::mem::replace(&mut self.autostart, autostart) != autostart {
            self.requests.push(Request::Autostart(autostart));
        }
        std::mem::take(&mut self.requests)
    }

    pub fn handle(&mut self, event: Event) {
        self.household.handle(event);
    }

    pub fn hear_phones(&mut self, news: PhoneNews) -> Vec<Action> {
        self.switchboard.hear(news)
    }

    pub fn language(&self) -> &Language {
        self.household.language()
    }

    pub fn languages(&mut self) -> &mut Languages {
        self.household.languages()
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.household.controls().set_mode(mode);
    }

    pub fn read(&mut self) -> Reading {
        self.household.read()
    }

    /// Takes in what has changed in the home, and says whether the screens should look again.
    pub fn begin_tick(&mut self, tick: u64) -> bool {
        self.mixer.begin_tick();
        let change = self.household.tend_config(tick, self.pace);
        let mut has_changed = change.is_some();
        self.switchboard.follow_config(&mut self.household);
        match change {
            Some(Change::Edited) => {
                self.notices.clear();
                self.notices.add_mistakes(self.household.mistakes());
                self.library.follow_config(self.household.config());
            }
            Some(Change::Written) => self.library.follow_config(self.household.config()),
            Some(Change::NotSaved(notice)) => self.notices.add(notice),
            None => {}
        }
        while let Some(notice) = self.captures.finished(self.pace.patience()) {
            self.notices.add(notice);
            has_changed = true;
        }
        has_changed
    }

    /// Takes in what has changed in `roms/`, and says whether a picture has come or a look moved on.
    pub fn tend_library(&mut self, tick: u64) -> bool {
        if self.deck.session().is_none() {
            self.library.look(tick, self.deck.store().known_files());
        }
        self.library.take_news(self.pace)
    }

    /// Waits until all of `roms/` is on the shelves.
    pub fn finish_looking(&mut self) {
        self.library.take_news(Pace::FullSpeed);
    }

    /// Has the shelves follow the games, the language and the people, and says whether they moved.
    pub fn arrange_shelves(&mut self) -> bool {
        let couch = self.household.couch();
        let seats = CouchSeat::ALL.into_iter();
        let seated = seats.filter(|&seat| couch.controls.is_occupied(seat)).count();
        // Behind a game the shelves stay as they are, however often the pads take turns.
        let owner = match self.deck.session() {
            Some(_) => self.library.catalog().audience().owner.clone(),
            None => couch.owner(),
        };
        let audience = Audience { owner, is_child: couch.is_child_mode() };
        let language = self.household.language().code();
        self.library.arrange(self.deck.store().library(), audience, language, seated)
    }

    pub fn end_tick(&mut self, reading: &Reading, is_playing: bool, rate: f64, music: Cue) {
        if !std::mem::take(&mut self.has_stepped)
            && let Ok(game) = self.deck.game_mut()
        {
            game.session_mut().stand_by(reading);
        }
        let couch = self.household.couch();
        if !is_playing || self.game().is_some_and(Inserted::is_waiting) {
            self.referee.rest(couch.today, self.deck.slot_mut().store_mut());
        } else if let Some(sound) = self.referee.tick(couch, self.deck.slot_mut(), 1.0 / rate) {
            self.mixer.play(sound);
        }
        self.deck.slot_mut().tend(couch, is_playing);
        self.vibrator.end_tick(&mut self.requests);
        self.mixer.cue(music);
        self.mixer.end_tick(rate, couch.config.volume);
    }

    /// Says whether the notice on screen has changed.
    pub fn tick_notices(&mut self, hurried: bool) -> bool {
        self.notices.tick(hurried)
    }

    /// Takes in what the deck and the store have to say, and says whether there was anything.
    pub fn collect_notices(&mut self) -> bool {
        let notices = self.deck.slot_mut().take_notices();
        let has_any = !notices.is_empty();
        for notice in notices {
            self.notices.add(notice);
        }
        has_any
    }

    pub fn perform(&mut self, action: Action) -> Result<Navigation, Fault> {
        if self.household.couch().is_child_mode() && !action.is_for_children() {
            return Err(Fault::new(msg!("notice-not-in-child-mode")));
        }
        if matches!(
            action,
            Action::Start { .. } | Action::Continue(_) | Action::Restart | Action::Eject
        ) {
            self.referee.change_game();
            self.notices.withdraw_missing();
        }
        let Self { household, deck, .. } = self;
        match action {
            Action::Play(sound) => self.mixer.play(sound),
            Action::Notify(notice) => self.notices.add(notice),
            Action::Open(destination) => {
                // A paused game is suspended at once, in case the next thing is the plug being pulled.
                if let Destination::Menu | Destination::Lost(_) | Destination::TimeUp = destination
                {
                    self.mixer.hush();
                    deck.slot_mut().suspend(household.couch());
                }
                return Ok(Navigation::Open(destination.into()));
            }
            Action::Back => return Ok(Navigation::Back),
            Action::CloseAll => return Ok(Navigation::ToGame(Vec::new())),
            Action::Start { entry, options, seats } if deck.session().is_some() => {
                let options = self.library.for_audience(&entry, options);
                deck.set_options(household.couch(), &options, seats)?;
                return Ok(Navigation::ToGame(Vec::new()));
            }
            Action::Start { entry, options, seats } => {
                let options = self.library.for_audience(&entry, options);
                deck.start(household.couch(), entry, options, seats)?;
                return self.look_for_saves();
            }
            Action::Continue(entry) => return self.go_on_with(entry),
            Action::CopySaves(entry, player) => {
                spare_saves::copy_for(deck.slot_mut().store_mut(), &entry, &player)?;
            }
            Action::Restart => deck.restart(household.couch())?,
            Action::Reset => deck.reset(household.couch())?,
            Action::ChangeDisc(disc) => {
                let game = deck.game_mut()?;
                game.session_mut().change_disc(disc);
                game.set_waiting(false);
            }
            Action::Eject => {
                self.eject();
                self.mixer.hush();
                self.arrange_shelves();
                return Ok(Navigation::ToShelf(None));
            }
            Action::ShowOnShelf(spot) => return Ok(Navigation::ToShelf(Some(spot))),
            Action::ChangeGames(keys, change) => {
                deck.slot_mut().change_games(keys, change);
                self.arrange_shelves();
                return Ok(Navigation::Refresh);
            }
            Action::WaitForPress => {
                if let Ok(game) = deck.game_mut() {
                    game.set_waiting(true);
                }
            }
            Action::Save(slot) => {
                return deck.save(household.couch(), slot).map(|()| Navigation::Refresh);
            }
            Action::Load(slot) => {
                return deck.load(household.couch(), slot).map(|()| Navigation::Refresh);
            }
            Action::Undo => return deck.take_back(household.couch()).map(|()| Navigation::Refresh),
            Action::UseBattery(battery) => deck.use_battery(household.couch(), battery)?,
            Action::SettleOffers(digests) => deck.settle_offers(digests)?,
            Action::SignIn(seat, name) => {
                household.sign_in(seat, name.as_deref(), deck.slot_mut().store_mut());
            }
            Action::Identify(seat, profile) => {
                let own = household.seat_for(seat, profile.as_ref());
                if own != seat {
                    household.controls().swap(seat, own);
                    if let Ok(game) = deck.game_mut() {
                        game.session_mut().swap_seats(seat, own);
                    }
                }
                self.notices.withdraw_missing();
                return self.perform(Action::SignIn(own, profile.map(|profile| profile.name)));
            }
            Action::SignOutAll => *household.sign_ins() = SignIns::default(),
            Action::ChangePlayers(change) => self.change_players(change),
            Action::SwapSeats(a, b) => {
                household.swap_seats(a, b);
                if let Ok(game) = deck.game_mut() {
                    game.session_mut().swap_seats(a, b);
                }
            }
            Action::StandIn(seat) => deck.game_mut()?.session_mut().stand_in_for(seat),
            Action::Vacate(seat) => household.vacate(seat),
            Action::Phones(action) => {
                self.requests.extend(self.switchboard.perform(action, household))
            }
            Action::EditConfig(edits) => {
                household.edit_config(&edits);
                self.library.follow_config(household.config());
            }
            Action::LeaveChildMode => {
                household.edit_config(&[Edit::set("family", "child_mode", false)]);
            }
            Action::GiveTime(time) => {
                let given = TimeChange::Given(time.seconds());
                deck.slot_mut().store_mut().change_play_time(household.couch().today, given);
            }
            Action::SetFullscreen(on) => household.set_fullscreen(on),
            Action::ReleaseLanguage => household.languages().release(),
            Action::TryBindings(edits) => household.try_bindings(&edits),
            Action::SwallowHeld => household.controls().swallow_held(),
            Action::Screenshot => return Ok(Navigation::Screenshot),
            Action::Clip => self.save_clip(),
            Action::Raise => self.requests.push(Request::Raise),
            Action::Power(power) => self.requests.push(Request::Power(power)),
            Action::Quit => self.requests.push(Request::Quit),
        }
        Ok(Navigation::Stay)
    }

    pub fn change_players(&mut self, change: PlayersChange) {
        self.deck.slot_mut().store_mut().change_players(change);
        self.household.sign_ins().follow(self.deck.store().players());
    }

    /// Tells the game how far its picture may run ahead, which in fast-forward is of no use. A
    /// script gets the true frame unless the config says otherwise.
    pub fn plan_run_ahead(&mut self, is_fast_forwarding: bool) {
        let is_real_time = self.pace == Pace::RealTime;
        let setting = match self.household.config().run_ahead {
            Some(setting) if !is_fast_forwarding => setting,
            None if is_real_time && !is_fast_forwarding => RunAhead::Auto,
            _ => RunAhead::Off,
        };
        if let Ok((game, store)) = self.deck.slot_mut().inserted() {
            game.plan_run_ahead(RunAheadPlan { setting, lag: None, is_real_time }, store);
        }
    }

    /// Plays a tick of the game, and gives its wishes as actions.
    pub fn play(&mut self, reading: &Reading, leaving_quits: bool) -> Result<Vec<Action>, Fault> {
        let game = self.deck.game_mut()?;
        let mut waking = None;
        if game.is_waiting() {
            // Select is on its way to opening the menu.
            let controls = self.household.controls();
            let selects =
                CouchSeat::ALL.into_iter().any(|seat| controls.held(seat).contains(Button::Select));
            if selects || !reading.has_a_press() {
                return Ok(Vec::new());
            }
            game.set_waiting(false);
            // "Any button" must not fire a shell. A direction, a letter or a click is meant as it is.
            waking = Some(reading.without(Buttons::from_iter(Button::ALL) - Buttons::DPAD));
            controls.swallow_held();
        }
        self.has_stepped = waking.is_none();
        let couch = self.household.couch();
        let reading = waking.as_ref().unwrap_or(reading);
        let mut effects = self.deck.slot_mut().step(couch, reading)?;
        self.deck.follow_company(couch)?;
        self.referee.follow(
            couch,
            self.deck.slot_mut(),
            self.library.catalog(),
            reading,
            &mut effects,
        );
        if self.game().is_some_and(Photograph::is_due) {
            self.photograph();
        }
        self.mixer.add(effects.sounds, effects.samples);
        for (seat, rumble) in effects.rumbles {
            self.requests.extend(self.pad_to_shake(seat).map(|pad| Request::Rumble(pad, rumble)));
        }
        for (seat, vibration) in effects.vibrations {
            if let Some(pad) = self.pad_to_shake(seat) {
                self.vibrator.run(pad, vibration);
            }
        }
        let mut actions = Vec::from_iter(
            effects.messages.into_iter().map(Notice::FromCartridge).map(Action::Notify),
        );
        let grant = |wish| answers::to_wish(wish, &self.view(), leaving_quits);
        actions.extend(effects.wishes.into_iter().filter_map(grant));
        Ok(actions)
    }

    /// Runs the game backwards if the button for that is held, and says whether it is.
    pub fn rewind_if_held(&mut self, reading: &Reading, tick: u64) -> Result<bool, Fault> {
        let Some(session) = self.deck.session() else { return Ok(false) };
        let is_pressed = reading.has(Happening::Hotkey(Hotkey::Rewind));
        if !reading.rewinding && !is_pressed {
            return Ok(false);
        }
        if let Some(refusal) = self.household.couch().rewind_refusal(session) {
            if is_pressed {
                self.notices.add(refusal);
            }
            return Ok(false);
        }
        if reading.rewinding && tick.is_multiple_of(TICKS_A_REWIND_STEP) {
            self.rewind(session.ticks_to_last_state())?;
        }
        Ok(reading.rewinding)
    }

    pub fn rewind(&mut self, ticks: usize) -> Result<(), Fault> {
        self.deck.rewind(ticks).or_else(|fault| self.excuse_refused_state(fault))
    }

    /// A core that has no state to give plays on. One that has crashed fails its next tick.
    pub fn excuse_refused_state(&mut self, fault: Fault) -> Result<(), Fault> {
        if !self.deck.session().is_some_and(|session| session.label().traits.may_refuse_states) {
            return Err(fault);
        }
        self.notices.add(Notice::Failed(fault));
        Ok(())
    }

    pub fn play_back(&mut self, playback: &mut Playback) -> Result<(), Fault> {
        let output = playback.step()?;
        if playback.take_divergence() {
            self.notices.add(Notice::RecordingDiverged);
        }
        self.mixer.add(output.sounds, output.samples);
        Ok(())
    }

    pub fn crash(&mut self, fault: Fault) {
        self.deck.slot_mut().crash(fault);
    }

    pub fn record(&mut self, path: &Path) -> Result<(), Fault> {
        let recorder = Recorder::new(path, &self.deck.store().presence())?;
        self.deck.slot_mut().start_recording(recorder);
        Ok(())
    }

    pub fn save_screenshot(&mut self, image: Image) {
        self.capture("png", move || Ok(image.to_png()));
    }

    /// Suspends the game and waits for all writing. The error is that of the recording.
    pub fn shut_down(&mut self) -> Result<(), Fault> {
        self.eject();
        self.flush();
        self.deck.slot_mut().finish_recording()
    }

    /// Suspends the game without taking it out, and waits for all writing.
    pub fn save_all(&mut self) {
        self.deck.slot_mut().suspend(self.household.couch());
        self.flush();
    }

    /// Waits until all is written, or has failed.
    pub fn flush(&mut self) {
        self.referee.rest(self.household.couch().today, self.deck.slot_mut().store_mut());
        self.deck.store().flush();
        self.collect_notices();
        while let Some(notice) =
            self.household.flush().or_else(|| self.captures.finished(Duration::MAX))
        {
            self.notices.add(notice);
        }
    }

    fn go_on_with(&mut self, entry: Entry) -> Result<Navigation, Fault> {
        let Some(reunion) = self.deck.resume(self.household.couch(), &entry)? else {
            return Ok(Navigation::Open(Destination::Setup(entry).into()));
        };
        for (seat, profile) in reunion.missing() {
            self.household.sign_ins().keep_for(*seat, profile);
        }
        if self.deck.session().is_some_and(|game| !game.seating().is_solo()) {
            let names = Vec::from_iter(reunion.missing().iter().map(|(_, it)| it.name.clone()));
            if !names.is_empty() && !self.is_time_up() {
                self.notices.add(Notice::Missing(names));
            }
        }
        self.look_for_saves()
    }

    fn eject(&mut self) {
        self.photograph();
        self.deck.eject(self.household.couch());
    }

    fn photograph(&mut self) {
        let catalog = self.library.catalog();
        let take =
            |game| Photograph::take(game, self.household.couch(), self.deck.store(), catalog);
        if let Some(photograph) = self.game().and_then(take) {
            photograph.keep(self.deck.slot_mut().store_mut(), catalog);
        }
    }

    fn look_for_saves(&mut self) -> Result<Navigation, Fault> {
        if self.household.couch().is_child_mode() {
            return Ok(Navigation::ToGame(Vec::new()));
        }
        self.deck
            .look_for_saves(self.household.couch(), self.library.catalog())
            .map(Navigation::ToGame)
    }

    /// With no seat, it is the pad that was used last.
    fn pad_to_shake(&self, seat: Option<CouchSeat>) -> Option<PadId> {
        let couch = self.household.couch();
        let seat = seat.unwrap_or_else(|| couch.controls.last_device().seat());
        let seated = couch.controls.seats().get(seat)?;
        (seated.connected && couch.config.rumble).then_some(seated.pad)
    }

    fn save_clip(&mut self) {
        let Some(session) = self.deck.session() else { return };
        let clip = Clip::of(session, self.household.couch().context(session, self.deck.store()));
        self.notices.add(Notice::MakingClip);
        let language = self.language().clone();
        self.capture("gif", move || language.during(|| clip.into_gif()));
    }

    fn capture(
        &mut self,
        ending: &'static str,
        make: impl FnOnce() -> Result<Vec<u8>, Fault> + Send + 'static,
    ) {
        let key = self.deck.session().map_or("shelf", |session| &session.entry().key);
        let subject = format!("{key} {}", self.household.couch().date);
        if !self.captures.start(&subject, ending, make) {
            self.notices.add(Notice::NoHome);
        }
    }
}
