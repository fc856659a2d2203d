//! What the console knows about a cartridge before it runs, and how it boots one.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{
    Battery, Cartridge, Color, Fault, Frame, Hint, Lineup, Options, Rect, Setting, Traits, caught,
    text,
};

type Boot = dyn Fn(u64, &Options) -> Result<Booted, Fault> + Send + Sync;
type BootRound = dyn Fn(u64, usize, &Options) -> Result<Booted, Fault> + Send + Sync;
type BootBattery = dyn Fn(&Options, &Battery) -> Result<Booted, Fault> + Send + Sync;
type Art = dyn Fn(&mut Frame) + Send + Sync;

/// A cartridge that has just been booted, and what there is to say about its files.
#[non_exhaustive]
pub struct Booted {
    /// The game.
    pub cartridge: Box<dyn Cartridge>,
    /// One short line for the screen, such as `412 words, 3 skipped`.
    pub note: Option<String>,
    /// The lines behind that note, which `couchcade check` prints.
    pub details: Vec<String>,
}

impl Booted {
    /// `cartridge`, with nothing to say.
    pub fn new(cartridge: impl Cartridge + 'static) -> Self {
        Self { cartridge: Box::new(cartridge), note: None, details: Vec::new() }
    }

    /// The same, with a note and the details behind it.
    #[must_use]
    pub fn noting(self, note: String, details: Vec<String>) -> Self {
        Self { note: Some(note), details, ..self }
    }
}

/// A quick version of a game, for a cup.
///
/// Its cartridge starts by itself, leaves Start to the console, never waits for ever on a person,
/// and reports one [`Outcome`](super::Outcome) with a place for every seat.
#[derive(Clone)]
pub struct PartyRound {
    pub(crate) goal: String,
    pub(crate) controls: Vec<Hint>,
    pub(crate) boot: Arc<BootRound>,
}

impl PartyRound {
    /// A round with its `goal` in a sentence. `boot` takes the seed, the number of players, from
    /// two to four, and the label's default options, which hold any word list or map. Where
    /// `controls` has [`Typing`](super::Control::Typing), a keyboard player is shown that alone.
    pub fn new(
        goal: &str,
        controls: Vec<Hint>,
        boot: impl Fn(u64, usize, &Options) -> Result<Booted, Fault> + Send + Sync + 'static,
    ) -> Self {
        Self { goal: goal.into(), controls, boot: Arc::new(boot) }
    }
}

/// The description of a cartridge.
#[derive(Clone)]
pub struct Label {
    pub(crate) id: String,
    /// The id that it was made with. A cartridge file keeps that of the game that it is made from.
    pub(crate) game: String,
    pub(crate) title: String,
    pub(crate) pitch: String,
    pub(crate) how_to_play: Vec<String>,
    pub(crate) players: RangeInclusive<usize>,
    pub(crate) shell: Color,
    pub(crate) art: Arc<Art>,
    pub(crate) settings: Vec<Setting>,
    pub(crate) lineup: Option<fn(&Options) -> Lineup>,
    pub(crate) uses_start: bool,
    pub(crate) state_version: u32,
    pub(crate) party_round: Option<PartyRound>,
    pub(crate) tie_break: Option<PartyRound>,
    pub(crate) traits: Traits,
    boot: Arc<Boot>,
    boot_battery: Option<Arc<BootBattery>>,
}

impl Label {
    /// The size of the picture on a cartridge.
    pub const ART: Rect = Rect::new(0, 0, 64, 48);

    /// A label for one player. `id` is permanent, because saves and records are kept under it.
    /// It is made of `a` to `z`, digits, `-` and `_`, and is not that of another game or of an
    /// option of the Party Cup.
    /// `boot` makes a new game from a seed and a checked value for every setting.
    pub fn new(
        id: &str,
        title: &str,
        boot: impl Fn(u64, &Options) -> Result<Booted, Fault> + Send + Sync + 'static,
    ) -> Self {
        Self {
            id: id.into(),
            game: id.into(),
            title: text::printable(title),
            pitch: String::new(),
            how_to_play: Vec::new(),
            players: 1..=1,
            shell: Color::hex(0x787C9F),
            art: Arc::new(|_| ()),
            settings: Vec::new(),
            lineup: None,
            uses_start: false,
            state_version: 1,
            party_round: None,
            tie_break: None,
            traits: Traits::default(),
            boot: Arc::new(boot),
            boot_battery: None,
        }
    }

    /// Sets the line on the shelf, of up to 50 characters or so.
    #[must_use]
    pub fn pitch(self, pitch: &str) -> Self {
        Self { pitch: pitch.into(), ..self }
    }

    /// Sets the paragraphs of the How to play screen.
    #[must_use]
    pub fn how_to_play(self, paragraphs: &[&str]) -> Self {
        Self { how_to_play: paragraphs.iter().map(|&text| text.into()).collect(), ..self }
    }

    /// Sets how many people can play.
    #[must_use]
    pub fn players(self, players: RangeInclusive<usize>) -> Self {
        Self { players, ..self }
    }

    /// Sets the colour of the plastic, and what paints the picture into [`ART`](Self::ART).
    #[must_use]
    pub fn art(self, shell: Color, art: impl Fn(&mut Frame) + Send + Sync + 'static) -> Self {
        // A picture that cannot be painted is no reason to take the shelf down.
        let art = move |frame: &mut Frame| caught(|| art(frame)).unwrap_or_default();
        Self { shell, art: Arc::new(art), ..self }
    }

    /// Adds an option.
    #[must_use]
    pub fn setting(mut self, setting: Setting) -> Self {
        self.settings.push(setting);
        self
    }

    /// Says who plays, where that is not [`Lineup::standard`] for the option `players`, or without
    /// that option for the most who can play.
    #[must_use]
    pub fn lineup(self, lineup: fn(&Options) -> Lineup) -> Self {
        Self { lineup: Some(lineup), ..self }
    }

    /// Keeps Start for the game. Otherwise it opens the console's menu.
    #[must_use]
    pub fn uses_start(self) -> Self {
        Self { uses_start: true, ..self }
    }

    /// Sets the version of the saved state, which is 1 unless set. Raise it when an older release
    /// could no longer read the state; `restore` must go on reading every older version, and
    /// tells them apart by their fields.
    #[must_use]
    pub fn state_version(self, state_version: u32) -> Self {
        Self { state_version, ..self }
    }

    /// Lets the game be a round of a cup.
    #[must_use]
    pub fn party_round(self, round: PartyRound) -> Self {
        Self { party_round: Some(round), ..self }
    }

    /// Lets the game settle a tied cup, with a round that has exactly one winner.
    #[must_use]
    pub fn tie_break(self, round: PartyRound) -> Self {
        Self { tie_break: Some(round), ..self }
    }

    /// Declares that the game saves by itself. `boot` makes a new game that finds those saves.
    #[must_use]
    pub(crate) fn battery(
        self,
        boot: impl Fn(&Options, &Battery) -> Result<Booted, Fault> + Send + Sync + 'static,
    ) -> Self {
        Self { boot_battery: Some(Arc::new(boot)), ..self }
    }

    /// Whether the game saves by itself, so that the console must keep a [`Battery`] for it.
    pub(crate) fn keeps_battery(&self) -> bool {
        self.boot_battery.is_some()
    }

    /// Its permanent name.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The default of every option.
    pub fn defaults(&self) -> Options {
        self.settings.iter().map(|setting| (setting.key.clone(), setting.default.clone())).collect()
    }

    /// Who plays under `options`.
    pub fn lineup_for(&self, options: &Options) -> Lineup {
        let options = self.defaults().with_all(options);
        let asked = usize::try_from(options.number("players")).ok().filter(|&count| count > 0);
        match self.lineup {
            Some(lineup) => lineup(&options),
            None => Lineup::standard(asked.unwrap_or(*self.players.end()), &options),
        }
    }

    /// Makes a new game. Options that are not given take their defaults.
    pub fn boot(&self, seed: u64, options: &Options) -> Result<Booted, Fault> {
        self.boot_with(seed, options, None)
    }

    /// The same, with what the game saved before, if it keeps a battery.
    pub(crate) fn boot_with(
        &self,
        seed: u64,
        options: &Options,
        battery: Option<&Battery>,
    ) -> Result<Booted, Fault> {
        self.check(options)?;
        let options = self.defaults().with_all(options);
        caught(|| match self.boot_battery.as_ref().zip(battery) {
            Some((boot, battery)) => boot(&options, battery),
            None => (self.boot)(seed, &options),
        })?
    }

    /// Refuses options that the label does not allow. It boots nothing and reads no file.
    pub(crate) fn check(&self, options: &Options) -> Result<(), Fault> {
        for (key, value) in options.iter() {
            self.find_setting(key)?.check(value)?;
        }
        Ok(())
    }

    /// The option called `key`, in any letter case.
    pub(crate) fn find_setting(&self, key: &str) -> Result<&Setting, Fault> {
        let found = self.settings.iter().find(|setting| setting.key.eq_ignore_ascii_case(key));
        found.ok_or_else(|| {
            let advice = match &self.settings[..] {
                [] => "; it has none".into(),
                settings => text::advice(key, settings.iter().map(Setting::key)),
            };
            Fault::of_options(format!("{} has no option \"{key}\"{advice}", self.title))
        })
    }
}
