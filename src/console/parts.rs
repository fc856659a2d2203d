//! The parts that the screens look at, and what their actions do to them.

use std::time::Duration;

use super::answers;
use super::captures::Captures;
use super::config_file::{Change, ConfigFile};
use super::deck::Deck;
use super::feedback::Feedback;
use super::home::Home;
use super::household::Household;
use super::language_files;
use super::library::Library;
use super::mixer::{Cue, Mixer};
use super::notices::Notices;
use super::phone_switch::{PhoneNews, PhoneSwitch};
use super::plan::{Pace, Plan, Request};
use super::runner::Runner;
use super::spare_saves;
use crate::cartridge::{CouchSeat, Fault, Image, Options};
use crate::catalog::{Entry, Offer};
use crate::config::Edit;
use crate::controls::Reading;
use crate::language::msg;
use crate::screens::{Action, Destination, Notice, ShelfSpot, View};
use crate::session::clip::Clip;
use crate::session::{Playback, SignIns};
use crate::store::{PlayersChange, Profile, Store, TimeChange};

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
    ToShelf(Option<ShelfSpot>),
}

pub struct Parts {
    household: Household,
    library: Library,
    runner: Runner,
    captures: Captures,
    feedback: Feedback,
    phone_switch: PhoneSwitch,
    notices: Notices,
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
            runner: Runner::new(Deck::new(store, seed, pace), pace),
            household,
            feedback: Feedback::default(),
            phone_switch: PhoneSwitch::new(pace),
            notices,
            pace,
        };
        parts.arrange_shelves();
        parts
    }

    pub fn view(&self) -> View<'_> {
        let deck = self.runner.deck();
        View {
            couch: self.household.couch(),
            catalog: self.library.catalog(),
            shelves: self.library.shelves(),
            progress: self.library.progress(),
            store: deck.store(),
            session: deck.session(),
            undo: deck.undo_kind(),
            last_slot: deck.last_slot(),
            roms: self.library.roms(),
            displays: self.household.displays(),
            powers: self.household.powers(),
            seed: deck.next_seed(),
            phones: self.phone_switch.state(),
        }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn household(&mut self) -> &mut Household {
        &mut self.household
    }

    pub fn runner(&self) -> &Runner {
        &self.runner
    }

    pub fn runner_mut(&mut self) -> &mut Runner {
        &mut self.runner
    }

    pub fn mixer(&self) -> &Mixer {
        self.feedback.mixer()
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn notices_mut(&mut self) -> &mut Notices {
        &mut self.notices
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

    /// Whether nothing sounds, and no other thread is at work on something that is waited for.
    pub fn is_idle(&self) -> bool {
        let is_busy = self.library.is_busy()
            || self.captures.is_busy()
            || self.household.is_config_changing();
        self.feedback.mixer().is_silent() && !is_busy
    }

    pub fn announce_changes(&self, wake: Box<dyn Fn() + Send + Sync>) {
        self.library.announce_changes(wake);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        self.feedback.take_requests(self.household.config().autostart)
    }

    pub fn hear_phones(&mut self, news: PhoneNews) -> Vec<Action> {
        self.phone_switch.hear(news)
    }

    /// Takes in what has changed in the home, and says whether the screens should look again.
    pub fn begin_tick(&mut self, tick: u64) -> bool {
        self.feedback.begin_tick();
        self.runner.begin_tick();
        let change = self.household.tend_config(tick, self.pace);
        let mut has_changed = change.is_some();
        self.phone_switch.follow_config(&mut self.household);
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

    /// Takes in what has changed in `roms/`, and says whether a picture has come or a scan moved on.
    pub fn tend_library(&mut self, tick: u64) -> bool {
        if self.runner.deck().session().is_none() {
            self.library.scan(tick, self.runner.deck().store().known_files());
        }
        self.library.take_news(self.pace)
    }

    /// Waits until all of `roms/` is on the shelves.
    pub fn finish_scanning(&mut self) {
        self.library.take_news(Pace::FullSpeed);
    }

    /// Has the shelves follow the games, the language and the people, and says whether they moved.
    pub fn arrange_shelves(&mut self) -> bool {
        let deck = self.runner.deck();
        self.library.arrange(deck.store().library(), &self.household, deck.session().is_some())
    }

    pub fn end_tick(&mut self, reading: &Reading, is_playing: bool, rate: f64, music: Cue) {
        let couch = self.household.couch();
        if let Some(sound) = self.runner.end_tick(reading, couch, is_playing, rate) {
            self.feedback.play(sound);
        }
        self.feedback.end_tick(rate, music, couch.config.volume);
    }

    /// Takes in what the deck and the store have to say, and says whether there was anything.
    pub fn collect_notices(&mut self) -> bool {
        let notices = self.runner.deck_mut().slot_mut().take_notices();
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
            self.runner.change_game();
            self.notices.withdraw_missing();
        }
        let household = &mut self.household;
        let deck = self.runner.deck_mut();
        match action {
            Action::Play(sound) => self.feedback.play(sound),
            Action::Notify(notice) => self.notices.add(notice),
            Action::Open(destination) => return Ok(self.open(destination)),
            Action::Back => return Ok(Navigation::Back),
            Action::CloseAll => return Ok(Navigation::ToGame(Vec::new())),
            Action::Start { entry, options, seats } => return self.start(entry, options, seats),
            Action::Continue(entry) => return self.resume(entry),
            Action::CopySaves(entry, player) => {
                spare_saves::copy_for(deck.store_mut(), &entry, &player)?;
            }
            Action::Restart => deck.restart(household.couch())?,
            Action::Reset => deck.reset(household.couch())?,
            Action::ChangeDisc(disc) => {
                let game = deck.game_mut()?;
                game.session_mut().change_disc(disc);
                game.set_waiting(false);
            }
            Action::Eject => {
                self.runner.eject(household.couch(), self.library.catalog());
                self.feedback.hush();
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
            Action::Undo => return deck.undo(household.couch()).map(|()| Navigation::Refresh),
            Action::UseBattery(battery) => deck.use_battery(household.couch(), battery)?,
            Action::SettleOffers(digests) => deck.settle_offers(digests)?,
            Action::SignIn(seat, name) => {
                household.sign_in(seat, name.as_deref(), deck.store_mut());
            }
            Action::Identify(seat, profile) => self.identify(seat, profile),
            Action::SignOutAll => *household.sign_ins() = SignIns::default(),
            Action::ChangePlayers(change) => self.change_players(change),
            Action::SwapSeats(a, b) => {
                household.swap_seats(a, b);
                deck.slot_mut().swap_seats(a, b);
            }
            Action::StandIn(seat) => deck.game_mut()?.session_mut().stand_in_for(seat),
            Action::Vacate(seat) => household.vacate(seat),
            Action::Phones(action) => {
                if let Some(request) = self.phone_switch.perform(action, household) {
                    self.feedback.request(request);
                }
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
                deck.store_mut().change_play_time(household.couch().today, given);
            }
            Action::SetFullscreen(on) => household.set_fullscreen(on),
            Action::ReleaseLanguage => household.languages().release(),
            Action::TryBindings(edits) => household.try_bindings(&edits),
            Action::SwallowHeld => household.controls().swallow_held(),
            Action::Screenshot => return Ok(Navigation::Screenshot),
            Action::Clip => self.save_clip(),
            Action::Raise => self.feedback.request(Request::Raise),
            Action::Power(power) => self.feedback.request(Request::Power(power)),
            Action::Quit => self.feedback.request(Request::Quit),
        }
        Ok(Navigation::Stay)
    }

    pub fn change_players(&mut self, change: PlayersChange) {
        self.runner.deck_mut().store_mut().change_players(change);
        self.household.sign_ins().follow(self.runner.deck().store().players());
    }

    /// Plays a step of the game, and gives its messages and wishes as actions.
    pub fn play(&mut self, reading: &Reading, leaving_quits: bool) -> Result<Vec<Action>, Fault> {
        let effects = self.runner.step(reading, &mut self.household, self.library.catalog())?;
        let Some(mut effects) = effects else { return Ok(Vec::new()) };
        self.feedback.take_from(&mut effects, self.household.couch());
        let notices = effects.messages.into_iter().map(Notice::FromCartridge).map(Action::Notify);
        let grant = |wish| answers::to_wish(wish, &self.view(), leaving_quits);
        Ok(notices.chain(effects.wishes.into_iter().filter_map(grant)).collect())
    }

    /// Says how many steps of the game this tick has: none while it runs backwards.
    pub fn plan_steps(&mut self, reading: &Reading, tick: u64) -> Result<u32, Fault> {
        let couch = self.household.couch();
        if self.runner.rewind_if_held(reading, tick, couch, &mut self.notices)? {
            return Ok(0);
        }
        Ok(self.runner.plan_steps(reading, couch.config))
    }

    pub fn play_back(&mut self, playback: &mut Playback) -> Result<(), Fault> {
        let output = playback.step()?;
        if playback.take_divergence() {
            self.notices.add(Notice::RecordingDiverged);
        }
        self.feedback.play_back(output);
        Ok(())
    }

    pub fn save_screenshot(&mut self, image: Image) {
        self.capture("png", move || Ok(image.to_png()));
    }

    /// Suspends the game and waits for all writing. The error is that of the recording.
    pub fn shut_down(&mut self) -> Result<(), Fault> {
        self.runner.eject(self.household.couch(), self.library.catalog());
        self.flush();
        self.runner.deck_mut().slot_mut().finish_recording()
    }

    /// Suspends the game without taking it out, and waits for all writing.
    pub fn save_all(&mut self) {
        self.runner.deck_mut().slot_mut().suspend(self.household.couch());
        self.flush();
    }

    /// Waits until all is written, or has failed.
    pub fn flush(&mut self) {
        self.runner.flush(self.household.couch().today);
        self.collect_notices();
        while let Some(notice) =
            self.household.flush().or_else(|| self.captures.finished(Duration::MAX))
        {
            self.notices.add(notice);
        }
    }

    fn open(&mut self, destination: Destination) -> Navigation {
        // A paused game is suspended at once, in case the next thing is the plug being pulled.
        if let Destination::Menu | Destination::Lost(_) | Destination::TimeUp = destination {
            self.feedback.hush();
            self.runner.deck_mut().slot_mut().suspend(self.household.couch());
        }
        Navigation::Open(destination.into())
    }

    fn start(
        &mut self,
        entry: Entry,
        options: Options,
        seats: Vec<CouchSeat>,
    ) -> Result<Navigation, Fault> {
        let options = self.library.for_audience(&entry, options);
        let deck = self.runner.deck_mut();
        if deck.session().is_some() {
            deck.set_options(self.household.couch(), &options, seats)?;
            return Ok(Navigation::ToGame(Vec::new()));
        }
        deck.start(self.household.couch(), entry, options, seats)?;
        let session = deck.game_mut()?.session_mut();
        if session.label().traits.joins_with_a {
            session.join(&self.household.controls().seats().in_hand());
        }
        self.look_for_saves()
    }

    fn identify(&mut self, seat: CouchSeat, profile: Option<Profile>) {
        let own = self.household.seat_for(seat, profile.as_ref());
        if own != seat {
            self.household.controls().swap(seat, own);
            self.runner.deck_mut().slot_mut().swap_seats(seat, own);
        }
        self.notices.withdraw_missing();
        let name = profile.map(|profile| profile.name);
        self.household.sign_in(own, name.as_deref(), self.runner.deck_mut().store_mut());
    }

    fn resume(&mut self, entry: Entry) -> Result<Navigation, Fault> {
        if self.library.forbids_continuing(&entry, self.runner.deck().store()) {
            return Ok(Navigation::Open(Destination::Setup(entry).into()));
        }
        let Some(reseating) = self.runner.deck_mut().resume(self.household.couch(), &entry)? else {
            return Ok(Navigation::Open(Destination::Setup(entry).into()));
        };
        for (seat, profile) in reseating.missing() {
            self.household.sign_ins().keep_for(*seat, profile);
        }
        if self.runner.deck().session().is_some_and(|game| !game.seating().is_solo()) {
            let names = Vec::from_iter(reseating.missing().iter().map(|(_, it)| it.name.clone()));
            if !names.is_empty() && !self.runner.is_time_up(self.household.couch()) {
                self.notices.add(Notice::Missing(names));
            }
        }
        self.look_for_saves()
    }

    fn look_for_saves(&mut self) -> Result<Navigation, Fault> {
        if self.household.couch().is_child_mode() {
            return Ok(Navigation::ToGame(Vec::new()));
        }
        self.runner
            .deck_mut()
            .look_for_saves(self.household.couch(), self.library.catalog())
            .map(Navigation::ToGame)
    }

    fn save_clip(&mut self) {
        let Some(session) = self.runner.deck().session() else { return };
        let clip =
            Clip::of(session, self.household.couch().context(session, self.runner.deck().store()));
        self.notices.add(Notice::MakingClip);
        let language = self.household.language().clone();
        self.capture("gif", move || language.during(|| clip.into_gif()));
    }

    fn capture(
        &mut self,
        ending: &'static str,
        make: impl FnOnce() -> Result<Vec<u8>, Fault> + Send + 'static,
    ) {
        if !self.captures.start(
            self.runner.deck().session(),
            self.household.couch().date,
            ending,
            make,
        ) {
            self.notices.add(Notice::NoHome);
        }
    }
}
