//! A mission as people write it: lines such as `goal: escort`, and a map.

use std::ops::RangeInclusive;

use super::rules::{Goal, Mission};
use crate::cartridge::{Direction, Fault, Point, text};
use crate::games::tanks::maps::Drawing;
use crate::games::tanks::rules::field::{Tile, bearing};
use crate::games::tanks::rules::unit::{Kind, MOST_UNITS, Unit};
use crate::games::tanks::rules::{Gift, MOST_SHELLS, STARTING_SHELLS};
use crate::language::{Message, msg};

const KEYS: [&str; 6] = ["goal", "rounds", "par", "shells", "title", "tip"];
const GOALS: [(&str, Goal); 4] = [
    ("clear", Goal::Clear),
    ("reach", Goal::Reach),
    ("escort", Goal::Escort),
    ("hold", Goal::Hold),
];
/// An enemy in lower case comes only when two play.
const PIECES: &str = "TNESWHMBtneswhmbOLF+!";
const ROUNDS: RangeInclusive<u32> = 1..=99;
const USUAL_PAR: u32 = 6;
/// The most characters of a title, a tip or any other value that are kept.
const VALUE_LIMIT: usize = 160;

/// Reads the mission in the file called `name`.
pub fn read(name: &str, written: &str) -> Result<Mission, Fault> {
    let mut header = Header { name, entries: Vec::new() };
    // Blank lines stand in for the others, so that the map's rows keep their numbers.
    let mut rows = String::new();
    for (number, line) in (1..).zip(written.lines()) {
        match line.split_once([':', '=']) {
            Some((key, value)) => header.add(number, key, value)?,
            None => rows += line,
        }
        rows.push('\n');
    }
    let drawing = Drawing::read_mission(name, &rows, PIECES)?;
    let map = drawing.for_players(2);
    let map = map.ok_or_else(|| header.mistake("goal", msg!("tanks-map-no-place", sign = '2')))?;
    let rounds = header.number("rounds", ROUNDS)?;
    let shells = header.number("shells", 0..=u32::from(MOST_SHELLS))?;
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let mut mission = Mission {
        title: header.value("title").unwrap_or(stem).into(),
        tip: header.value("tip").unwrap_or_default().into(),
        goal: header.goal()?,
        rounds,
        par: header.number("par", ROUNDS)?.or(rounds).unwrap_or(USUAL_PAR),
        shells: shells.map_or(STARTING_SHELLS, |shells| shells as u8),
        field: map.field,
        places: map.places,
        flag: None,
        units: Vec::new(),
    };
    for &(sign, at) in drawing.pieces() {
        place(&mut mission, sign, at);
    }
    match flaw(&mission, drawing.pieces()) {
        Some(cause) => Err(header.mistake("goal", cause)),
        None => Ok(mission),
    }
}

fn place(mission: &mut Mission, sign: char, at: Point) {
    let inwards = bearing(at, mission.field.middle());
    let (kind, facing) = match sign.to_ascii_uppercase() {
        'F' => {
            mission.flag = Some(at);
            return;
        }
        '+' => return mission.field.set(at, Tile::Crate(Gift::Repair)),
        '!' => return mission.field.set(at, Tile::Crate(Gift::Boost)),
        'N' => (Kind::Gun, Direction::Up),
        'E' => (Kind::Gun, Direction::Right),
        'S' => (Kind::Gun, Direction::Down),
        'W' => (Kind::Gun, Direction::Left),
        'H' => (Kind::Hunter, inwards),
        'M' => (Kind::Mortar, inwards),
        'B' => (Kind::Boss, inwards),
        'O' => (Kind::Barrel, inwards),
        'L' => (Kind::Truck, inwards),
        _ => (Kind::Target, inwards),
    };
    mission.units.push((Unit::new(kind, at, facing), if sign.is_lowercase() { 2 } else { 1 }));
}

/// Why the goal and the map do not go together.
fn flaw(mission: &Mission, pieces: &[(char, Point)]) -> Option<Message> {
    let count = |wanted: char| pieces.iter().filter(|&&(sign, _)| sign == wanted).count();
    let has_enemy = mission.units.iter().any(|(unit, least)| unit.kind.is_enemy() && *least == 1);
    Some(match mission.goal {
        _ if mission.units.len() > MOST_UNITS => msg!("tanks-mission-crowded", most = MOST_UNITS),
        _ if count('F') > 1 => msg!("tanks-mission-only-one", sign = 'F'),
        _ if count('L') > 1 => msg!("tanks-mission-only-one", sign = 'L'),
        Goal::Reach | Goal::Escort if count('F') == 0 => msg!("tanks-mission-no-flag"),
        Goal::Escort if count('L') == 0 => msg!("tanks-mission-no-truck"),
        Goal::Clear | Goal::Hold if !has_enemy => msg!("tanks-mission-no-enemy"),
        Goal::Hold if mission.rounds.is_none() => msg!("tanks-mission-no-rounds"),
        _ => return None,
    })
}

/// The lines that are no part of the map.
struct Header<'a> {
    name: &'a str,
    entries: Vec<Entry>,
}

struct Entry {
    line: usize,
    key: String,
    value: String,
}

impl Header<'_> {
    fn add(&mut self, line: usize, key: &str, value: &str) -> Result<(), Fault> {
        let tidy = |words: &str| {
            let words = words.trim().trim_matches(['"', '“', '”', '„']);
            text::printable(&words.chars().take(VALUE_LIMIT).collect::<String>())
        };
        let key = tidy(key).to_lowercase();
        if !KEYS.contains(&key.as_str()) {
            let complaint = msg!("tanks-mission-no-such-key", key = key.as_str());
            return Err(self.at_line(line, text::advised(complaint, &key, KEYS.into_iter())));
        }
        if self.entry(&key).is_some() {
            return Err(self.at_line(line, msg!("tanks-mission-twice", key)));
        }
        self.entries.push(Entry { line, key, value: tidy(value) });
        Ok(())
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    fn value(&self, key: &str) -> Option<&str> {
        self.entry(key).map(|entry| entry.value.as_str())
    }

    fn goal(&self) -> Result<Goal, Fault> {
        let Some(written) = self.value("goal") else { return Ok(Goal::Clear) };
        let known = GOALS.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(written));
        known.map(|(_, goal)| goal).ok_or_else(|| {
            let complaint = msg!("tanks-mission-no-such-goal", written);
            self.mistake("goal", text::advised(complaint, written, GOALS.iter().map(|it| it.0)))
        })
    }

    fn number(&self, key: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, Fault> {
        let Some(value) = self.value(key) else { return Ok(None) };
        let number = value.parse().ok().filter(|number| range.contains(number));
        number.map(Some).ok_or_else(|| {
            let (least, most) = range.into_inner();
            self.mistake(key, msg!("fault-option-range", key, least, most, value))
        })
    }

    /// A fault at the line of `key`, if there is one.
    fn mistake(&self, key: &str, cause: Message) -> Fault {
        match self.entry(key) {
            Some(entry) => self.at_line(entry.line, cause),
            None => Fault::new(msg!("file-fault", name = self.name, cause)),
        }
    }

    fn at_line(&self, line: usize, cause: Message) -> Fault {
        Fault::new(msg!("file-at-line", file = self.name, line, cause))
    }
}
