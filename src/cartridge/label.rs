//! What the console knows about a cartridge before it runs, and how it boots one.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{
    Battery, Booted, Color, Fault, Feat, Frame, Levels, Lineup, Medal, Options, PartyRound, Rect,
    Setting, Shape, Traits, Tuning, caught, text,
};
use crate::language::{self, Message, msg};

type Boot = dyn Fn(u64, &Options) -> Result<Booted, Fault> + Send + Sync;
type BootBattery = dyn Fn(&Options, &Battery, &Tuning) -> Result<Booted, Fault> + Send + Sync;
type Requirement = dyn Fn(&Options) -> Result<(), Fault> + Send + Sync;
type Art = dyn Fn(&mut Frame) + Send + Sync;

/// The description of a cartridge.
#[derive(Clone)]
pub struct Label {
    pub(crate) id: String,
    /// The id that it was made with. A cartridge file keeps that of the game that it is made from.
    pub(crate) game: String,
    pub(crate) title: Message,
    pub(crate) pitch: Message,
    pub(crate) how_to_play: Vec<Message>,
    pub(crate) players: RangeInclusive<usize>,
    pub(crate) shell: Color,
    pub(crate) shape: Shape,
    pub(crate) art: Arc<Art>,
    pub(crate) settings: Vec<Setting>,
    pub(crate) lineup: Option<fn(&Options) -> Lineup>,
    pub(crate) uses_start: bool,
    pub(crate) state_version: u32,
    pub(crate) party_round: Option<PartyRound>,
    pub(crate) tie_break: Option<PartyRound>,
    pub(crate) medals: Vec<Medal>,
    pub(crate) levels: Vec<Levels>,
    pub(crate) traits: Traits,
    /// What the household has chosen for a ROM's machine.
    pub(crate) tuning: Arc<Tuning>,
    /// The id of the system, if it is a ROM.
    pub(crate) system: Option<String>,
    categories: fn(&str) -> Message,
    requirements: Vec<Arc<Requirement>>,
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
        title: impl Into<Message>,
        boot: impl Fn(u64, &Options) -> Result<Booted, Fault> + Send + Sync + 'static,
    ) -> Self {
        Self {
            id: id.into(),
            game: id.into(),
            title: title.into().cleaned(text::printable),
            pitch: Message::default(),
            how_to_play: Vec::new(),
            players: 1..=1,
            shell: Color::hex(0x787C9F),
            shape: Shape::default(),
            art: Arc::new(|_| ()),
            settings: Vec::new(),
            lineup: None,
            uses_start: false,
            state_version: 1,
            party_round: None,
            tie_break: None,
            medals: Vec::new(),
            levels: Vec::new(),
            traits: Traits::default(),
            tuning: Arc::default(),
            system: None,
            categories: |category| category.into(),
            requirements: Vec::new(),
            boot: Arc::new(boot),
            boot_battery: None,
        }
    }

    /// Brings the game's own messages in the language with that code, as Fluent text. Call it
    /// before all that uses them. All games share one set of ids, so begin each with the game's.
    #[must_use]
    pub fn messages(self, code: &str, source: &'static str) -> Self {
        language::add_source(code, source);
        self
    }

    /// Sets the line on the shelf, of up to 50 characters or so.
    #[must_use]
    pub fn pitch(self, pitch: impl Into<Message>) -> Self {
        Self { pitch: pitch.into(), ..self }
    }

    /// Sets the paragraphs of the How to play screen.
    #[must_use]
    pub fn how_to_play(self, paragraphs: &[&str]) -> Self {
        self.worded_how_to_play(paragraphs.iter().map(Message::from))
    }

    /// The same, from messages.
    #[must_use]
    pub fn worded_how_to_play(self, paragraphs: impl IntoIterator<Item = Message>) -> Self {
        Self { how_to_play: paragraphs.into_iter().collect(), ..self }
    }

    /// Says what to call each category of its [`Outcome`](super::Outcome)s in the records.
    /// Otherwise a category is shown as it is stored.
    #[must_use]
    pub fn categories(self, categories: fn(&str) -> Message) -> Self {
        Self { categories, ..self }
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

    /// Declares what the options must satisfy together, such as a mode that needs four players, or
    /// a map with a place for each. The console asks this, and boots nothing, to learn who can
    /// join. `requirement` gets a checked value for every setting, and its fault says what to
    /// change. Requirements are asked in the order given, and `boot` sees only options that pass.
    #[must_use]
    pub fn requires(
        mut self,
        requirement: impl Fn(&Options) -> Result<(), Fault> + Send + Sync + 'static,
    ) -> Self {
        self.requirements.push(Arc::new(requirement));
        self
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

    /// Adds a medal, which the game gives with [`Output::award`](super::Output::award).
    #[must_use]
    pub fn medal(mut self, medal: Medal) -> Self {
        self.medals.push(medal);
        self
    }

    /// Adds a row of levels by their permanent ids, which the game reports with
    /// [`Output::pass`](super::Output::pass). `title` names the row, such as `Campaign`.
    #[must_use]
    pub fn levels(
        mut self,
        title: impl Into<Message>,
        ids: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let ids = ids.into_iter().map(Into::into).collect();
        self.levels.push(Levels { title: title.into(), ids });
        self
    }

    /// Whether it has that medal or level.
    pub(crate) fn declares(&self, feat: &Feat) -> bool {
        match feat {
            Feat::Medal(id) => self.medals.iter().any(|medal| medal.id == *id),
            Feat::Level(id, _) => self.levels.iter().any(|levels| levels.ids.contains(id)),
        }
    }

    /// Declares that the game saves by itself. `boot` makes a new game that finds those saves.
    #[must_use]
    pub(crate) fn battery(
        self,
        boot: impl Fn(&Options, &Battery, &Tuning) -> Result<Booted, Fault> + Send + Sync + 'static,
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

    /// The same, but in the language with that code.
    pub(crate) fn defaults_in(&self, code: &str) -> Options {
        self.settings.iter().map(|it| (it.key.clone(), it.default_for(code).clone())).collect()
    }

    /// What a category of its records is called.
    pub fn category(&self, stored: &str) -> Message {
        caught(|| (self.categories)(stored)).unwrap_or_else(|_| stored.into())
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

    /// The options nearest to `options` under which the game has room for exactly `people`.
    /// It boots nothing.
    pub(crate) fn options_for_people(&self, options: &Options, people: usize) -> Option<Options> {
        let count = people as i32;
        let places = self.lineup_for(options).places().len() as i32;
        let bots = options.number("bots");
        let opponent = if people == 1 { "normal" } else { "human" };
        let change = Options::default;
        let mut changes = vec![
            // A newcomer takes a computer's place before the table grows.
            change().with("bots", (places - count).min(bots)),
            change().with("players", count + bots),
            change().with("bots", places - count),
            change().with("players", count.max(2)).with("opponent", opponent),
        ];
        // Some games are for one alone until another mode is chosen.
        for setting in &self.settings {
            for mode in setting.choices() {
                changes.push(change().with("players", count).with(setting.key(), &*mode.value));
            }
        }
        let mut candidates = changes.iter().map(|change| self.with_declared(options, change));
        candidates.find(|it| self.lineup_for(it).people() == people && self.check(it).is_ok())
    }

    /// `options` with those of `changes` that this label has a setting for.
    fn with_declared(&self, options: &Options, changes: &Options) -> Options {
        let declared = changes.iter().filter(|(key, _)| self.find_setting(key).is_ok());
        declared.fold(options.clone(), |options, (key, value)| options.with(key, value.clone()))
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
        caught(|| match &self.boot_battery {
            Some(boot) => boot(&options, battery.unwrap_or(&Battery::default()), &self.tuning),
            None => (self.boot)(seed, &options),
        })?
    }

    /// Refuses options that the label does not allow. It boots nothing and reads no disk.
    pub(crate) fn check(&self, options: &Options) -> Result<(), Fault> {
        for (key, value) in options.iter() {
            self.find_setting(key)?.check(value)?;
        }
        let options = self.defaults().with_all(options);
        for requirement in &self.requirements {
            caught(|| requirement(&options))??;
        }
        Ok(())
    }

    /// The option called `key`, in any letter case.
    pub(crate) fn find_setting(&self, key: &str) -> Result<&Setting, Fault> {
        let found = self.settings.iter().find(|setting| setting.key.eq_ignore_ascii_case(key));
        found.ok_or_else(|| {
            let title = &self.title;
            if self.settings.is_empty() {
                return Fault::of_options(msg!("fault-no-options", title, key));
            }
            let complaint = msg!("fault-no-such-option", title, key);
            Fault::of_options(text::advised(complaint, key, self.settings.iter().map(Setting::key)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Teams need four players, and booting is a mistake.
    fn team_game() -> Label {
        Label::new("teams", "Teams", |_, _| Err(Fault::new("booted")))
            .players(1..=4)
            .setting(Setting::number("players", "Players", 2..=4, 2))
            .setting(Setting::number("bots", "Computers", 0..=4, 0))
            .setting(Setting::choice("teams", "Teams", &[("off", "Off"), ("on", "On")]))
            .requires(|options| match (options.choice("teams"), options.number("players")) {
                ("on", ..4) => Err(Fault::of_options("teams needs four")),
                _ => Ok(()),
            })
    }

    #[test]
    fn a_requirement_sees_the_defaults_and_refuses_before_booting() {
        let teams = Options::default().with("teams", "on");
        assert_eq!(team_game().boot(0, &teams).err(), Some(Fault::of_options("teams needs four")));
        assert_eq!(team_game().check(&teams.with("players", 4)), Ok(()));
    }

    #[test]
    fn a_requirement_that_panics_is_a_fault() {
        let label = team_game().requires(|_| panic!("oops"));
        assert_eq!(label.check(&Options::default()), Err(Fault::new("it crashed (oops)")));
    }

    #[test]
    fn the_table_follows_the_people_as_far_as_the_requirements_allow() {
        let label = team_game();
        let four = label.defaults().with("players", 4);
        let teams = four.clone().with("teams", "on");
        assert_eq!(label.options_for_people(&four, 3), Some(four.clone().with("players", 3)));
        assert_eq!(label.options_for_people(&teams, 3), Some(teams.clone().with("bots", 1)));
        assert_eq!(label.options_for_people(&four, 5), None);
    }
}
