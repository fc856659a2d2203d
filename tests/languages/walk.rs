//! Plays one script in every language, and checks each picture that it looks at.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use couchcade::language::Language;
use couchcade::testing::{Rig, Transcript, act_at_random};
use couchcade::{Dice, Label, Options, Pilot, Place, Seat, Skill};

/// The longest names that people can have.
pub const NAMES: [&str; Seat::COUNT] =
    ["WWWWWWWWWWWW", "MMMMMMMMMMMM", "WMWMWMWMWMWM", "MWMWMWMWMWMW"];

/// Runs `script` once in each language. It fails on flawed or untranslated text, on a state or a
/// status that depends on the language, and unless each of `expected` was part of an English
/// string on the screen. The words in `allowed` need not come from the catalogue.
pub fn walk(allowed: &[&str], expected: &[&str], script: impl Fn(&mut Walk)) {
    let walks = [Language::english(), Language::german(), Language::made_up()].map(|language| {
        let allowed = allowed.iter().chain(&NAMES).map(|&word| word.into()).collect();
        let mut walk = Walk { allowed, ..Walk::default() };
        language.during(|| script(&mut walk));
        walk
    });
    let english = &walks[0];
    let mut problems: Vec<_> = walks.iter().flat_map(|it| it.problems.values().cloned()).collect();
    for text in expected {
        if !english.seen.iter().any(|seen| seen.contains(text)) {
            problems.push(format!("never reached: {text}"));
        }
    }
    if walks.iter().any(|walk| walk.states.finish() != english.states.finish()) {
        problems.push("a state or a status depends on the language".into());
    }
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

/// The built-in game with that id.
pub fn label(id: &str) -> Label {
    couchcade::built_in().into_iter().find(|label| label.id() == id).unwrap()
}

/// A new game, with options written as `key=value key=value`.
pub fn boot(label: &Label, seed: u64, written: &str) -> Rig {
    let mut options = Options::default();
    for (key, value) in written.split_whitespace().map(|it| it.split_once('=').unwrap()) {
        options = match value.parse::<i32>() {
            Ok(number) => options.with(key, number),
            Err(_) => options.with(key, value),
        };
    }
    Rig::new(label, seed, &options).unwrap()
}

/// The places of a round for that many people, and then that many computers.
pub fn places(people: usize, computers: usize) -> Vec<Place> {
    [vec![Place::Human; people], vec![Place::Computer(Skill::Normal); computers]].concat()
}

/// What a script has come across in one language.
#[derive(Default)]
pub struct Walk {
    allowed: Vec<String>,
    seen: BTreeSet<String>,
    /// One report for each string, so that moving text is not reported at every place.
    problems: BTreeMap<String, String>,
    states: DefaultHasher,
}

impl Walk {
    /// Checks the picture and the hints, with the longest names and with those of guests.
    pub fn look(&mut self, rig: &mut Rig) {
        rig.cartridge().save().unwrap().hash(&mut self.states);
        rig.status().to_string().hash(&mut self.states);
        if Language::present() != Language::english() {
            self.check(&rig.transcript());
        }
        let players = Seat::ALL.map(|seat| rig.player(seat).clone());
        for (seat, name) in Seat::ALL.into_iter().zip(NAMES) {
            if rig.player(seat).pilot != Pilot::Nobody {
                rig.player(seat).name = name.into();
            }
        }
        self.check(&rig.transcript());
        for (seat, player) in Seat::ALL.into_iter().zip(players) {
            *rig.player(seat) = player;
        }
        for hint in rig.cartridge().hints() {
            if Language::present() == Language::made_up() && *hint.message().words() == *hint.verb {
                self.report(&hint.verb, &format!("untranslated hint: {}", hint.verb));
            }
            self.seen.insert(hint.verb.into());
        }
    }

    /// Lets `ticks` pass, and looks after `every` so many.
    pub fn watch(&mut self, rig: &mut Rig, ticks: u32, every: u32) {
        for _ in 0..ticks / every {
            rig.wait(every);
            self.look(rig);
        }
    }

    /// Does random things, and looks `looks` times, after every fifth.
    pub fn monkey(&mut self, rig: &mut Rig, seed: u64, looks: u32) {
        let mut dice = Dice::new(seed);
        for _ in 0..looks {
            for _ in 0..5 {
                act_at_random(rig, &mut dice);
            }
            self.look(rig);
        }
    }

    /// Checks a picture that the script has drawn itself.
    pub fn check(&mut self, transcript: &Transcript) {
        for drawn in transcript.texts().iter().filter(|drawn| !drawn.flaws.is_empty()) {
            self.report(&drawn.text, &drawn.to_string());
        }
        if Language::present() == Language::made_up() {
            let allowed: Vec<&str> = self.allowed.iter().map(String::as_str).collect();
            for text in transcript.untranslated(&allowed) {
                self.report(text, &format!("untranslated: {text}"));
            }
        }
        self.seen.extend(transcript.strings().into_iter().map(String::from));
    }

    fn report(&mut self, text: &str, problem: &str) {
        let problem = format!("{}: {problem}", Language::present().code());
        self.problems.entry(text.into()).or_insert(problem);
    }
}
