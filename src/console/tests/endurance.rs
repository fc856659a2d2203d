//! Seeded random input through the whole console, with phones, a library and child mode.
#![cfg(target_os = "linux")]

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

use super::*;
use crate::cartridge::{Click, Date, Dice, Point, TimeOfDay};
use crate::config::Key;
use crate::language::{Message, msg};

/// Random acts between two attempts to get back to the shelf.
const SPELL: usize = 400;
const PADS: usize = 3;
const PHONES: usize = 2;
/// Child mode is on for the last spells of each day.
const SPELLS_A_DAY: u32 = 12;
const CHILDRENS_SPELLS: u32 = 4;
const HOUSEHOLD: &str = "[phones]\nenabled = true\n";
const LIMITS: &str = "[family]\nchild_mode = true\nminutes = 1\nbedtime = \"20:00\"\n";

/// What no run may leave out. One word alone is a screen.
const WANTED: [&str; 22] = [
    "shelf",
    "setup",
    "game",
    "pause",
    "controls",
    "slots",
    "seats",
    "settings",
    "find",
    "search",
    "time_up",
    "a phone joins",
    "a phone presses in a game",
    "a phone drops out of its seat",
    "a phone gets its seat back",
    "the cursor is on a ROM",
    "a ROM is played",
    "a built-in game is played",
    "a child plays",
    "a child is warned of the time",
    "a child's minutes are up",
    "it is a child's bedtime",
];

struct Phone {
    pad: PadId,
    is_connected: bool,
    /// The seat that it had when it dropped out.
    left: Option<CouchSeat>,
}

impl Phone {
    fn new(number: usize) -> Self {
        Self { pad: PadId::of_phone(number), is_connected: false, left: None }
    }
}

/// Whoever holds the pads, the phones, the keyboard and the mouse.
struct Monkey {
    couch: TestConsole,
    dice: Dice,
    phones: [Phone; PHONES],
    spells: u32,
    /// How often it has met each screen and each other thing that is [`WANTED`].
    met: BTreeMap<String, u64>,
    /// The ids of the ROMs that the cursor has been on.
    browsed: BTreeSet<String>,
}

impl Monkey {
    fn among(roms: usize) -> Self {
        let home = tempfile::tempdir().unwrap();
        write_library(home.path(), roms);
        fs::write(home.path().join("config.toml"), HOUSEHOLD).unwrap();
        let mut couch = TestConsole::at(home, crate::built_in());
        couch.tap(0, &[PadControl::L3]);
        assert_eq!(couch.console.catalog().items().iter().filter(|it| it.is_rom()).count(), roms);
        Self {
            couch,
            dice: Dice::new(1),
            phones: std::array::from_fn(Phone::new),
            spells: 0,
            met: BTreeMap::new(),
            browsed: BTreeSet::new(),
        }
    }

    /// Until it has met all that is [`WANTED`], it goes on for up to five times as long.
    fn endure(&mut self, ticks: u64, mut between_spells: impl FnMut(u64)) {
        while self.couch.console.ticks < if self.missed().is_empty() { ticks } else { 5 * ticks } {
            for _ in 0..SPELL {
                self.act();
                self.look();
            }
            self.return_to_the_shelf();
            self.prepare_next_spell();
            between_spells(self.couch.console.ticks);
        }
        println!("{} ticks, {} ROMs browsed", self.couch.console.ticks, self.browsed.len());
        println!("met: {:?}", self.met);
        assert_eq!(self.missed(), [""; 0]);
    }

    fn missed(&self) -> Vec<&'static str> {
        WANTED.into_iter().filter(|&wanted| !self.met.contains_key(wanted)).collect()
    }

    fn note(&mut self, what: &str, has_happened: bool) {
        if has_happened {
            *self.met.entry(what.into()).or_default() += 1;
        }
    }

    fn act(&mut self) {
        let Self { couch, dice, .. } = self;
        let controls: Vec<PadControl> = PadControl::all().collect();
        let pad = dice.below(PADS);
        let control = *dice.pick(&controls).unwrap();
        match dice.below(115) {
            0..22 => couch.tap(pad, &[South]),
            22..52 => couch.tap(pad, &[DPad(Direction::ALL[dice.below(4)])]),
            52..70 => couch.tap(pad, &[control]),
            70..74 => {
                couch.push(pad, control, 1.0);
                couch.wait(dice.below(40) as u32);
                couch.push(pad, control, 0.0);
            }
            74..80 => {
                let key = Key(dice.between(4, 82) as u16);
                for down in [true, false] {
                    couch.send(Event::Key { key, down });
                }
            }
            80..85 => {
                couch.send(Event::Text(*dice.pick(&['e', 'N', '5', 'ß', ' ', '猫']).unwrap()));
            }
            85..90 => {
                let at = Point::new(dice.between(0, 319), dice.between(0, 239));
                couch.send(Event::PointerMoved(Some(at)));
                couch.send(Event::PointerDown(Click::Left));
                couch.send(Event::PointerUp);
            }
            90 => {
                couch.send(Event::PadDisconnected(PadId(pad)));
                couch.plug(pad, "Pad", true);
            }
            91..94 => _ = couch.console.draw(),
            94..100 => couch.wait(dice.below(90) as u32),
            _ => self.use_a_phone(control),
        }
    }

    fn use_a_phone(&mut self, control: PadControl) {
        let index = self.dice.below(PHONES);
        let Phone { pad, is_connected, left } = self.phones[index];
        let seat = self.seat_of(pad);
        if self.couch.console.phone_wishes().is_none() {
            self.phones[index].is_connected = false;
        } else if !is_connected {
            self.couch.send(Event::phone_connected(pad));
            self.phones[index].is_connected = true;
            self.note("a phone gets its seat back", left.is_some() && self.seat_of(pad) == left);
        } else if self.dice.chance(8) {
            self.couch.send(Event::PadDisconnected(pad));
            self.phones[index] = Phone { pad, is_connected: false, left: seat };
            self.note("a phone drops out of its seat", seat.is_some());
        } else {
            let control = *self.dice.pick(&[South, South, UP, DOWN, LEFT, RIGHT, control]).unwrap();
            self.couch.push(pad.0, control, 1.0);
            let status = self.couch.status();
            let holds = seat.is_some_and(|it| status["seats"][it.index()]["held"][0].is_string());
            self.note("a phone presses in a game", holds && status["screen"] == "game");
            self.couch.push(pad.0, control, 0.0);
            self.note("a phone joins", seat.is_none() && self.seat_of(pad).is_some());
            self.couch.console.face(pad);
        }
    }

    fn seat_of(&self, pad: PadId) -> Option<CouchSeat> {
        self.couch.console.controls().seats().of(pad)
    }

    fn look(&mut self) {
        let status = self.couch.status();
        let [screen, message, cursor, cartridge] = ["screen", "message", "cursor", "cartridge"]
            .map(|field| status[field].as_str().unwrap_or_default());
        assert!(!message.contains("has stopped"), "{status}");
        let is_child = self.couch.view().couch.is_child_mode();
        let plays = screen == "game";
        let is_rom = cartridge.ends_with(".mock");
        assert!(!is_child || !["settings", "controls", "parents"].contains(&screen), "{status}");
        self.note(screen, true);
        self.note("a ROM is played", plays && is_rom);
        self.note("a built-in game is played", plays && !is_rom);
        self.note("a child plays", plays && is_child);
        let says = |words: Message| is_child && message == words.english();
        self.note("a child is warned of the time", is_child && message == "1 minute left");
        self.note("a child's minutes are up", says(msg!("time-up-minutes")));
        self.note("it is a child's bedtime", says(msg!("time-up-bedtime")));
        if screen == "shelf" && cursor.ends_with(".mock") {
            self.note("the cursor is on a ROM", true);
            self.browsed.insert(cursor.into());
        }
    }

    /// Phones may have taken the seat of any one pad.
    fn seated_pad(&self) -> usize {
        (0..PADS).find(|&pad| self.seat_of(PadId(pad)).is_some()).unwrap_or(0)
    }

    /// Leaves whatever is open by one pad alone, however it has been bound.
    fn return_to_the_shelf(&mut self) {
        self.couch.wait(660);
        for pad in 0..PADS {
            self.couch.tap(pad, &[PadControl::L3]);
        }
        let pad = self.seated_pad();
        let couch = &mut self.couch;
        couch.push(pad, PadControl::Mode, 1.0);
        couch.wait(200);
        couch.push(pad, PadControl::Mode, 0.0);
        for _ in 0..24 {
            match (couch.screen().as_str(), couch.status()["cursor"].is_null()) {
                ("shelf", _) => return,
                ("pause", false) => couch.tap(pad, &[West]),
                ("pause", true) => couch.tap(pad, &[South]),
                ("who" | "code", _) => {
                    couch.wait(60);
                    couch.tap(pad, &[PadControl::Mode]);
                }
                _ => couch.tap(pad, &[PadControl::Mode]),
            }
        }
        panic!("a pad cannot leave {}", couch.status());
    }

    /// Puts the settings back, moves the clock on, and goes to another cartridge.
    fn prepare_next_spell(&mut self) {
        self.spells += 1;
        let pad = self.seated_pad();
        let Self { couch, dice, .. } = self;
        let spells_left = SPELLS_A_DAY - self.spells % SPELLS_A_DAY;
        let limits = if spells_left <= CHILDRENS_SPELLS { LIMITS } else { "" };
        couch.console.requests();
        couch.console.parts.flush();
        fs::remove_dir_all(couch.home.path().join("screenshots")).ok();
        fs::write(couch.home.path().join("config.toml"), [HOUSEHOLD, limits].concat()).unwrap();
        couch.send(Event::Day(Date::default().plus((self.spells / SPELLS_A_DAY) as i16)));
        let hour = if spells_left == 1 { 20 } else { 12 };
        couch.send(Event::Clock(TimeOfDay::new(hour, 0).unwrap()));
        couch.wait(120);
        assert_eq!(couch.view().couch.is_child_mode(), !limits.is_empty());
        couch.commands().invite_phones();
        if self.spells.is_multiple_of(SPELLS_A_DAY) {
            // A visitor's phone is one that the console has never seen.
            couch.send(Event::PadDisconnected(self.phones[0].pad));
            self.phones[0] = Phone::new(self.spells as usize);
        }
        for direction in [DOWN, RIGHT] {
            couch.tap(pad, &vec![direction; dice.below(7)]);
        }
        match self.spells % SPELLS_A_DAY {
            1 => self.begin_at(Destination::Settings),
            2 => self.begin_at(Destination::Slots),
            3 => self.begin_at(Destination::Controls),
            4 => self.couch.tap(pad, &[East]),
            5 => self.couch.console.carry_out(vec![Action::Open(Destination::Search)]),
            _ if spells_left == CHILDRENS_SPELLS => self.play_most_of_a_minute(pad),
            _ => {}
        }
    }

    /// Random input alone seldom gets to the screens that lie deep in the menus.
    fn begin_at(&mut self, screen: Destination) {
        self.couch.start("pong");
        self.couch.console.carry_out(vec![Action::Open(screen)]);
    }

    /// Random input alone is in the menus too often to use up a child's time.
    fn play_most_of_a_minute(&mut self, pad: usize) {
        self.couch.start("tictactoe");
        for _ in 0..55 {
            self.couch.tap(pad, &[DOWN]);
            self.couch.wait(58);
            self.look();
        }
    }
}

/// Games of three systems for the mock core, in two releases each, and lists that describe them.
fn write_library(home: &Path, roms: usize) {
    let systems = ["nes", "gb", "snes"];
    let mut lists = [const { String::new() }; 3];
    for system in systems {
        fs::create_dir_all(home.join("roms").join(system)).unwrap();
    }
    for number in 0..roms {
        let game = number / 2;
        let initial = char::from(b'A' + (game % 26) as u8);
        let name = format!("{initial}rrow {game} ({}).mock", ["USA", "Germany"][number % 2]);
        let path = home.join("roms").join(systems[game % 3]).join(&name);
        fs::write(path, format!("1 report {number}")).unwrap();
        lists[game % 3] += &format!(
            "<game><path>./{name}</path><desc>Part {game}.</desc><players>{}</players></game>",
            1 + game % 4
        );
    }
    for (system, list) in systems.into_iter().zip(lists) {
        fs::write(home.join("roms").join(system).join("gamelist.xml"), list).unwrap();
    }
    fs::create_dir(home.join("cores")).unwrap();
    let info = format!("supported_extensions = \"mock\"\ndatabase = \"{}\"", systems.join("|"));
    fs::write(home.join("cores/mock_libretro.info"), info).unwrap();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/machines/mock_core.c");
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o"]).arg(home.join("cores/mock_libretro.so")).arg(source);
    assert!(compiler.status().unwrap().success());
}

fn resident_kib() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

#[test]
fn random_input_never_crashes_a_game_or_traps_a_pad() {
    Monkey::among(600).endure(60_000, |_| ());
}

#[test]
#[ignore = "takes many minutes; run it alone, as it measures the memory of the whole process"]
fn ten_million_ticks_of_random_input_leave_memory_flat() {
    let length = std::env::var("ENDURANCE_TICKS").map_or(10_000_000, |it| it.parse().unwrap());
    let mut peaks = [0; 10];
    let mut monkey = Monkey::among(5000);
    monkey.endure(length, |ticks| {
        let peak = &mut peaks[(ticks * 10 / length).min(9) as usize];
        *peak = resident_kib().max(*peak);
    });
    println!("peak resident KiB in each tenth: {peaks:?}");
    assert!(peaks[9] < peaks[1] * 3 / 2);
}
