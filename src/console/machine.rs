//! Everything that the screens share.

use super::capture::Captures;
use super::config_file::ConfigFile;
use super::game::Game;
use super::home::{self, Home};
use super::notices::Notices;
use super::recorder::Recorder;
use super::saving::Undo;
use super::table::SignedIn;
use super::{Plan, Request};
use crate::cartridge::synth::Synth;
use crate::cartridge::{Context, Control, Frame, Label, Seat, Sound, TimeOfDay};
use crate::catalog::Catalog;
use crate::config::{Config, Edit};
use crate::controls::{Controls, Hands};
use crate::store::Store;

pub struct Machine {
    pub home: Option<Home>,
    pub config_file: ConfigFile,
    /// The settings in force: the file's, unless new controls are on trial or F11 was pressed.
    pub config: Config,
    pub controls: Controls,
    pub store: Store,
    games: Vec<Label>,
    pub catalog: Catalog,
    pub game: Option<Game>,
    pub signed_in: SignedIn,
    pub notices: Notices,
    pub synth: Synth,
    pub requests: Vec<Request>,
    pub captures: Captures,
    pub recorder: Option<Recorder>,
    pub undo: Option<Undo>,
    pub next_seed: u64,
    /// Whether a game that wishes to leave ends the program, as under `play`.
    pub leaving_quits: bool,
    pub time: TimeOfDay,
    pub date: String,
    pub displays: u8,
}

impl Machine {
    pub fn new(plan: Plan) -> Self {
        let mut notices = Notices::default();
        plan.home
            .iter()
            .filter_map(|home| home.furnish().err())
            .for_each(|trouble| notices.warn(trouble));
        let config_file =
            ConfigFile::open(plan.home.as_ref().map(|home| home.config.clone()), &plan.games);
        let config = config_file.config().clone();
        let store = Store::open(plan.home.as_ref().map(Home::saves));
        let known = store.acquaintances();
        let mut machine = Self {
            controls: Controls::new(&config),
            catalog: home::catalog(plan.games.clone(), plan.home.as_ref(), &config, known),
            store,
            games: plan.games,
            home: plan.home,
            config_file,
            config,
            game: None,
            signed_in: SignedIn::default(),
            notices,
            synth: Synth::default(),
            requests: Vec::new(),
            captures: Captures::default(),
            recorder: None,
            undo: None,
            next_seed: plan.seed,
            leaving_quits: false,
            time: TimeOfDay::default(),
            date: String::new(),
            displays: 1,
        };
        machine.report_mistakes();
        // The file may have been edited while the console was off.
        machine.requests.extend(machine.config.autostart.then_some(Request::Autostart(true)));
        machine
    }

    pub fn play(&mut self, sound: Sound) {
        self.synth.play(sound);
    }

    /// The device that was used last.
    pub fn hands(&self) -> Hands {
        self.controls.hands(None)
    }

    /// Takes over the config if its file has been edited.
    pub fn watch_config(&mut self) -> bool {
        let before = self.config_file.config().clone();
        let changed = self.config_file.poll();
        if changed {
            self.notices.clear();
            self.adopt(&before);
            self.report_mistakes();
        }
        changed
    }

    pub fn edit_config(&mut self, edits: &[Edit]) {
        let before = self.config_file.config().clone();
        if let Err(trouble) = self.config_file.edit(edits) {
            self.notices.warn(trouble);
        }
        self.adopt(&before);
    }

    /// Puts the bindings that `edits` would make in force, without keeping them.
    pub fn try_bindings(&mut self, edits: &[Edit]) {
        self.config.bindings = self.config_file.preview(edits).bindings;
        self.controls.configure(&self.config.bindings, self.config.deadzone);
    }

    /// What the game is drawn with.
    pub fn context(&self, game: &Game) -> Context {
        let glyphs = |place: Seat| {
            let seat = game.table.seat_of(place).unwrap_or(place);
            let hands = self.controls.hands(Some(seat).filter(|_| !game.table.is_solo()));
            Control::ALL.into_iter().map(|control| self.controls.glyph(hands, control)).collect()
        };
        Context {
            players: game.table.players(&self.signed_in),
            glyphs: Seat::ALL.map(glyphs),
            open: Seat::ALL.map(|place| game.table.is_open(place)),
            best_times: self.store.records().best_times(&game.entry.key),
            calm: self.config.video.calm,
            hint_bar: Vec::new(),
        }
    }

    pub fn draw_game(&self, game: &Game, frame: &mut Frame) {
        game.cartridge.draw(frame, &self.context(game));
    }

    /// Saves `frame`, or with none the last seconds of the game, into the home.
    pub fn capture(&mut self, frame: Option<Frame>) {
        let Some(folder) = self.home.as_ref().map(Home::screenshots) else {
            return self.notices.object("There is no home to save it in; name one with --home");
        };
        let key = self.game.as_ref().map_or("shelf", |game| &game.entry.key);
        let stem = format!("{key} {}", self.date).trim().replace([' ', ':'], "-");
        match (frame, &self.game) {
            (Some(frame), _) => self.captures.screenshot(folder, stem, frame),
            (None, Some(game)) => {
                let context = self.context(game);
                self.captures.clip(folder, stem, game, context);
                self.notices.tell("Making the GIF…");
            }
            (None, None) => {}
        }
    }

    /// Puts the file's settings in force, which were `before`.
    fn adopt(&mut self, before: &Config) {
        let mut config = self.config_file.config().clone();
        if config.video.fullscreen == before.video.fullscreen {
            config.video.fullscreen = self.config.video.fullscreen;
        }
        if config.autostart != before.autostart {
            self.requests.push(Request::Autostart(config.autostart));
        }
        if (&config.cores, &config.core_options) != (&before.cores, &before.core_options) {
            let known = self.store.acquaintances();
            self.catalog = home::catalog(self.games.clone(), self.home.as_ref(), &config, known);
        }
        self.controls.configure(&config.bindings, config.deadzone);
        self.config = config;
    }

    fn report_mistakes(&mut self) {
        let mistakes = self.config_file.mistakes();
        mistakes.iter().for_each(|mistake| eprintln!("couchcade: {mistake}"));
        match mistakes {
            [] => {}
            [only] => self.notices.object(only),
            [first, rest @ ..] => self.notices.object(format!("{first} (and {} more)", rest.len())),
        }
    }
}
