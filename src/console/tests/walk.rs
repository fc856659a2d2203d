//! Every screen of the console in every language, with the longest names. The games' own screens are
//! walked in `tests/languages/`.

use std::collections::BTreeSet;

use super::*;
use crate::cartridge::{
    Battery, Booted, Cartridge, Context, Feat, Hue, Input, Outcome, Output, Player, Seat,
};
use crate::catalog::{Doubt, Offer, Origin, STARTERS, ShelfId};
use crate::config::Key;
use crate::screens::{After, CodePurpose, ShelfSpot, Topic};
use crate::store::battery::{KeptBattery, Reason};
use crate::store::{Achievement, Profile, Round, Store};
use crate::testing::{DrawnText, Flaw};

const NAMES: [&str; 4] = ["WWWWWWWWWWWW", "MMMMMMMMMMMM", "Wilhelmminna", "Maximilianus"];
const SHELF_BOARD: i32 = 112;
/// What is no word of ours: names, files, ids, and what is printed on pads and keys.
const UNTRANSLATED: [&str; 4] = [
    "Quest QU QUX Germany USA nes bin NES Atari Mega Drive Nestopia Game Boy",
    "COUCH CADE Pad SELECT START HOME English Deutsch en-XA",
    "roms Toy.toml toy.srm Space.txt Night Convoy.toml Old Town Rockfall Pass WonderSwan",
    "pong tanks tictactoe hangman minesweeper floe trails quickdraw rope orchard party",
];

/// A game that saves by itself.
struct Toy;

impl Cartridge for Toy {
    fn tick(&mut self, _: &Input, _: &mut Output) -> Result<(), Fault> {
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        frame.clear(crate::ui::palette::INK);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        Ok(Vec::new())
    }

    fn restore(&mut self, _: &[u8]) -> Result<(), Fault> {
        Ok(())
    }
}

struct Walk {
    couch: TestConsole,
    code: &'static str,
    seen: BTreeSet<String>,
    flaws: BTreeSet<String>,
    /// Whether the screen shows paths, which are no words of ours.
    has_foreign_text: bool,
}

impl Walk {
    fn new(code: &'static str) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("roms")).unwrap();
        for (name, file) in STARTERS.iter().chain(&[("Toy.toml", &b"game = 3"[..])]) {
            fs::write(home.path().join("roms").join(name), file).unwrap();
        }
        fill(&mut Store::open(Some(home.path().join("saves"))));
        let mut games = crate::built_in();
        let mut toy = Label::new("toy", "Toy", |_, _| Ok(Booted::new(Toy)));
        toy.system = Some("wswan".into());
        games.push(toy.battery(|_, _, _| Ok(Booted::new(Toy))));
        let mut couch = TestConsole::at(home, games);
        assert!(couch.commands().force_language(code));
        couch.send(Event::Date("2026-12-25 20:15".into()));
        Self { couch, code, seen: BTreeSet::new(), flaws: BTreeSet::new(), has_foreign_text: false }
    }

    fn look(&mut self) {
        self.couch.wait(20);
        let screen = self.couch.screen();
        let transcript = self.couch.console.transcript();
        // The row of cartridges runs on beyond both edges of the screen.
        let runs_on = |text: &&DrawnText| {
            let is_at_an_edge = text.area.x < 0 || text.area.right() > Frame::WIDTH;
            is_at_an_edge
                && text.area.y < SHELF_BOARD
                && text.flaws == [Flaw::Clipped]
                && self.couch.view().session.is_none()
        };
        let flawed =
            transcript.texts().iter().filter(|text| !text.flaws.is_empty() && !runs_on(text));
        let mut flaws =
            Vec::from_iter(flawed.map(|text| format!("{:?}: {:?}", text.text, text.flaws)));
        if self.code == "en-XA" && !self.has_foreign_text {
            let words = transcript.untranslated(&[&NAMES[..], &UNTRANSLATED].concat());
            flaws.extend(words.into_iter().map(|words| format!("{words:?} is not translated")));
        }
        self.flaws.extend(flaws.into_iter().map(|flaw| format!("{screen}: {flaw}")));
        self.seen.insert(screen);
    }

    fn open(&mut self, destination: Destination) {
        self.couch.console.carry_out(vec![Action::CloseAll, Action::Open(destination)]);
        self.look();
    }

    /// Looks after each of `count` presses.
    fn repeat(&mut self, control: PadControl, count: usize) {
        for _ in 0..count {
            self.couch.tap(0, &[control]);
            self.look();
        }
    }

    fn shelf_and_setups(&mut self) {
        let catalog = self.couch.console.catalog();
        let entries = Vec::from_iter(catalog.items().iter().map(|item| catalog.entry(item)));
        self.repeat(RIGHT, entries.len() + 1);
        for entry in entries {
            self.open(Destination::Records(entry.key.clone()));
            if entry.broken.is_some() {
                self.open(Destination::Broken(entry));
                continue;
            }
            self.open(Destination::HowToPlay(entry.clone()));
            self.repeat(DOWN, 20);
            let rows = entry.label.settings.len() + 4;
            self.open(Destination::Setup(entry));
            for _ in 0..rows {
                self.repeat(DOWN, 1);
                self.repeat(RIGHT, 6);
            }
        }
    }

    /// Makes the home a library, and looks at each of its shelves and screens.
    fn library(&mut self) {
        let home = self.couch.home.path();
        super::library::write_collection(home);
        self.couch.console.carry_out(vec![Action::Eject]);
        self.couch.wait(61);
        self.couch.console.catalog().find("nes/Quest (USA).nes").unwrap();
        for _ in 0..self.couch.view().shelves.rows().len() {
            self.repeat(DOWN, 1);
        }
        let key = |id| self.couch.console.catalog().find(id).unwrap().key;
        let (quest, doubtful) = (key("nes/Quest (USA).nes"), key("Toy.bin"));
        let nes = ShelfSpot { shelf: ShelfId::System("nes".into()), key: Some(quest.clone()) };
        self.couch.console.carry_out(vec![Action::ShowOnShelf(nes.clone())]);
        self.repeat(North, 2);
        let topics = [
            Topic::Find { from: nes.clone(), luck: 0 },
            Topic::Game(quest.clone()),
            Topic::Game("pong".into()),
            Topic::Game(doubtful.clone()),
            Topic::Releases(quest.clone()),
            Topic::Hidden,
            Topic::System { key: doubtful.clone(), then: After::Open },
            Topic::SystemReach { key: doubtful, system: "atari2600".into(), then: After::Open },
            Topic::Core(quest.clone()),
            Topic::CoreReach { key: quest, core: "toy".into() },
        ];
        for topic in topics {
            self.open(Destination::Question(topic));
            self.repeat(DOWN, 7);
        }
        self.open(Destination::Wall(nes.clone()));
        self.open(Destination::Initials(nes));
        self.open(Destination::Search);
        for letter in "QUx".chars() {
            self.couch.send(Event::Text(letter));
            self.look();
        }
        self.repeat(East, 1);
        self.repeat(UP, 1);
    }

    fn menus(&mut self) {
        for destination in [Destination::Menu, Destination::Quit, Destination::Seats] {
            self.open(destination);
        }
        self.repeat(West, 1);
        self.open(Destination::Settings);
        self.repeat(DOWN, 8);
        self.open(Destination::PictureSettings);
        self.repeat(DOWN, 5);
        self.open(Destination::SignIn(seat(1)));
        self.repeat(DOWN, 3);
        self.repeat(West, 1);
        self.open(Destination::Naming(seat(2), None));
        self.repeat(Start, 1);
    }

    fn trophies(&mut self) {
        self.open(Destination::Trophies);
        self.repeat(RIGHT, 4);
        self.open(Destination::PastCups);
        self.repeat(RIGHT, 2);
        self.open(Destination::PlayerPage(NAMES[0].into()));
        for label in crate::built_in().into_iter().map(|label| label.medals.len()).chain([8]) {
            self.couch.tap(0, &[DPad(Direction::Left); 8]);
            self.look();
            self.repeat(RIGHT, label);
            self.couch.tap(0, &[DOWN]);
        }
    }

    fn family(&mut self) {
        self.couch.plug(0, "Pad", true);
        self.couch.tap(0, &[PadControl::L3]);
        self.open(Destination::ChildrensGames);
        self.open(Destination::SwitchOff);
        self.open(Destination::Power(crate::controls::Power::Sleep));
        self.open(Destination::Code(CodePurpose::MoreTime));
        self.repeat(UP, 6);
        self.open(Destination::Code(CodePurpose::Choose { begins_child_mode: false }));
        self.repeat(UP, 6);
        for control in [UP, DOWN, RIGHT, UP, RIGHT, DOWN] {
            self.repeat(control, 3);
        }
        self.open(Destination::Parents);
        for _ in 0..7 {
            self.repeat(DOWN, 1);
            self.repeat(RIGHT, 2);
        }
        let bedtime = Edit::set("family", "bedtime", "20:00");
        self.couch.console.carry_out(vec![Action::CloseAll, Action::EditConfig(vec![bedtime])]);
        let toy = self.couch.console.catalog().find("toy").unwrap();
        for (hour, minute) in [(19, 56), (23, 0)] {
            self.couch.send(Event::Clock(crate::TimeOfDay::new(hour, minute).unwrap()));
            self.couch.commands().start(&toy, &Options::default()).unwrap();
            self.look();
        }
    }

    fn controls(&mut self) {
        self.open(Destination::Guide(seat(1)));
        for control in [UP, DOWN, DPad(Direction::Left), RIGHT, South, East, West, North] {
            self.repeat(control, 1);
        }
        self.repeat(South, 4);
        self.open(Destination::Controls);
        self.repeat(South, 2);
        self.repeat(East, 1);
        self.repeat(DOWN, 4);
        self.repeat(South, 2);
        self.repeat(DOWN, 1);
        self.repeat(RIGHT, 1);
    }

    /// Each key, bound to a button.
    fn keys(&mut self) {
        for (key, _) in Key::all().filter(|(_, name)| name.len() > 3) {
            let scope = crate::config::Scope::new(None, crate::config::Devices::Keyboard(seat(2)));
            let chord = crate::config::Source::Key(key).into();
            let edit = Edit::bind(&scope, Button::Y, &[chord]);
            self.couch.console.carry_out(vec![Action::CloseAll, Action::TryBindings(vec![edit])]);
            for down in [true, false] {
                self.couch.send(Event::Key { key: Key::BACKSPACE, down });
            }
            self.open(Destination::Controls);
        }
    }

    fn over_a_game(&mut self) {
        let toy = self.couch.console.catalog().find("toy").unwrap();
        self.couch.commands().start(&toy, &Options::default()).unwrap();
        self.look();
        for destination in [
            Destination::Menu,
            Destination::MoreMenu,
            Destination::GameOptions(None),
            Destination::Slots,
        ] {
            self.open(destination);
        }
        self.repeat(South, 1);
        self.repeat(West, 1);
        self.repeat(North, 1);
        self.repeat(DOWN, 2);
        self.repeat(South, 1);
        self.repeat(DOWN, 6);
        let doubts = [
            Doubt::Kind,
            Doubt::Size,
            Doubt::Several,
            Doubt::Rival("toy.srm".into()),
            Doubt::Folder("toy".into()),
            Doubt::FromRetroArch,
            Doubt::Older,
            Doubt::OtherVersion,
            Doubt::Whose,
        ];
        let offer = |doubt| Offer {
            battery: Battery::default(),
            origin: Origin::File("toy.srm".into()),
            saved: jiff::Timestamp::default(),
            doubt: Some(doubt),
            digest: 0,
            is_new: true,
        };
        self.open(Destination::Offers(doubts.map(offer).into()));
        self.repeat(DOWN, 9);
        self.open(Destination::WhoseGame(toy));
        self.repeat(RIGHT, 2);
        self.looks();
        self.couch.console.carry_out(vec![Action::CloseAll]);
        self.couch.send(Event::PadDisconnected(PadId(0)));
        self.look();
    }

    fn looks(&mut self) {
        self.open(Destination::Settings);
        self.repeat(DOWN, 8);
        self.open(Destination::Looks);
        for _ in 0..3 {
            self.repeat(RIGHT, 7);
            self.repeat(DOWN, 1);
        }
    }

    fn with_paths(&mut self) {
        self.has_foreign_text = true;
        self.open(Destination::AddGames);
        let hangman = self.couch.console.catalog().find("hangman").unwrap();
        self.open(Destination::Setup(hangman));
        self.couch.choose("Load a file");
        self.look();
        self.has_foreign_text = false;
    }
}

/// Players, records of every kind, and earlier saves for every reason.
fn fill(store: &mut Store) {
    for name in NAMES {
        store.change_players(PlayersChange::Keep(Profile::new(name, Hue::Pink, 1)));
    }
    for (game, cartridge) in (0..24).zip(["pong", "minesweeper", "party"].iter().cycle()) {
        let mut outcome = Outcome::ranked(1, &[1, 1, 0, 0]);
        if *cartridge == "minesweeper" {
            outcome = outcome.timed("Medium", Ticks::from_seconds(600), false);
        }
        if *cartridge == "party" {
            outcome.cup_points = vec![100, 100, 1, 0];
        }
        let players = NAMES.map(|name| Player { name: name.into(), ..Player::guest(Seat::ONE) });
        let (people, date) = (Seat::ALL.into(), Default::default());
        store.count(Round {
            cartridge: cartridge.to_string(),
            game,
            outcome,
            players,
            people,
            date,
        });
    }
    for label in crate::built_in() {
        for medal in label.medals {
            let feat = Feat::Medal(medal.id);
            store.award(Achievement {
                game: label.id.clone(),
                player: Some(NAMES[0].into()),
                feat,
            });
        }
    }
    let mut kept = KeptBattery::default();
    let reasons =
        [Reason::Saved, Reason::Rewound, Reason::Loaded, Reason::Replaced, Reason::OtherConsole];
    for (byte, reason) in (1..).zip([Reason::Saved].into_iter().chain(reasons)) {
        let old = kept.clone();
        kept.advance(Battery { memory: vec![0, byte], ..Battery::default() });
        store.batteries().replace("toy", &old, reason, kept.clone());
    }
}

fn walk(code: &'static str) {
    let mut walk = Walk::new(code);
    for (index, name) in NAMES.into_iter().enumerate() {
        walk.couch.tap(index, &[PadControl::L3]);
        walk.look();
        walk.couch.answer_who(index, name);
        walk.look();
    }
    walk.shelf_and_setups();
    walk.with_paths();
    walk.menus();
    walk.trophies();
    walk.controls();
    walk.keys();
    walk.over_a_game();
    walk.library();
    walk.family();
    assert!(walk.flaws.is_empty(), "{:#?}", walk.flaws);
    let all = "childrens_games code confirm controls core cups earlier_saves files find game guide \
               help hidden letters looks menu more name offer parents pause player quit records \
               search seats settings setup shelf sign_in slots switch_off system time_up versions \
               wall who whose_game";
    assert_eq!(Vec::from_iter(walk.seen), Vec::from_iter(all.split_whitespace()));
}

#[test]
fn every_screen_is_whole_in_english() {
    walk("en");
}

#[test]
fn every_screen_is_whole_in_german() {
    walk("de");
}

#[test]
fn every_screen_is_whole_and_translated_in_a_language_that_is_a_third_longer() {
    walk("en-XA");
}
