//! Reads the text of a `.tune` file, which `docs/music.md` describes.

use std::collections::BTreeMap;

use super::bar;
use super::harmony::Harmony;
use super::instrument::{Instrument, Timbre};
use super::pattern::{Meter, Mistake, Part, Pattern};
use super::song::Song;
use super::words::number;

const VOICE_LIMIT: usize = 12;
const PATTERN_LIMIT: usize = 64;
/// In a part, and in a whole tune.
const BAR_LIMIT: usize = 1000;
/// How much quicker a tune is when hurried, unless it says.
const HURRY: f32 = 1.15;

/// Each kind of line, as an example.
const USAGE: [(&str, &str); 10] = [
    ("tempo", "tempo 120"),
    ("hurried", "hurried 140"),
    ("beats", "beats 4"),
    ("steps", "steps 2"),
    ("swing", "swing 60"),
    ("key", "key F# minor"),
    ("voice", "voice lead pulse duty=25"),
    ("pattern", "pattern B like A"),
    ("chords", "chords C | F G"),
    ("order", "order A A B"),
];

/// The song written in `source`, or the first mistake in it, with its line.
pub fn read(source: &str) -> Result<Song, String> {
    Reader::read(source).map_err(|(line, cause)| format!("line {line}: {cause}"))
}

struct Reader<'a> {
    line: usize,
    tempo: Option<f32>,
    hurried_tempo: Option<f32>,
    meter: Meter,
    key: Option<Harmony>,
    voices: Vec<(&'a str, Instrument)>,
    patterns: BTreeMap<&'a str, Pattern>,
    open: Option<Draft<'a>>,
    /// Patterns by name, each with the line that asks for it.
    order: Vec<(usize, &'a str)>,
}

/// The pattern that is being read, and the one that it is like.
struct Draft<'a> {
    name: &'a str,
    pattern: Pattern,
    model: Pattern,
}

impl<'a> Reader<'a> {
    fn read(source: &'a str) -> Result<Song, Mistake> {
        let mut reader = Self {
            line: 1,
            tempo: None,
            hurried_tempo: None,
            meter: Meter { beats: 4, steps: 2, swing: 0.5 },
            key: None,
            voices: Vec::new(),
            patterns: BTreeMap::new(),
            open: None,
            order: Vec::new(),
        };
        for (line, text) in (1..).zip(source.trim_start_matches('\u{feff}').lines()) {
            reader.line = line;
            let words = words(text);
            let [first, rest @ ..] = words.as_slice() else { continue };
            if *first == "pattern" {
                reader.close_pattern()?;
            }
            reader.take(first, rest).map_err(|cause| (line, cause))?;
        }
        reader.close_pattern()?;
        reader.into_song()
    }

    fn take(&mut self, first: &str, rest: &[&'a str]) -> Result<(), String> {
        let count = |word, range| number(first, word, range).map(i16::unsigned_abs);
        match (first, rest) {
            ("beats" | "steps", _) if self.open.is_some() => {
                return Err(format!("`{first}` comes before the first pattern"));
            }
            ("tempo", [word]) => self.tempo = Some(count(word, 30..=300)?.into()),
            ("hurried", [word]) => self.hurried_tempo = Some(count(word, 30..=400)?.into()),
            ("beats", [word]) => self.meter.beats = count(word, 2..=12)?.into(),
            ("steps", [word]) => self.meter.steps = count(word, 1..=8)?.into(),
            ("swing", [word]) => self.meter.swing = f32::from(count(word, 50..=75)?) / 100.0,
            ("key", [tonic, mode]) => self.key = Some(Harmony::key(tonic, mode)?),
            ("voice", [name, timbre, settings @ ..]) => {
                self.add_voice(name, Instrument::read(timbre, settings)?)?;
            }
            ("pattern", [name]) => self.open_pattern(name, Pattern::default())?,
            ("pattern", [name, "like", model]) => {
                self.open_pattern(name, self.pattern(model)?.clone())?;
            }
            ("chords", [_, ..]) => self.add_chords(rest)?,
            ("order", [_, ..]) => self.order.extend(rest.iter().map(|name| (self.line, *name))),
            _ => match USAGE.iter().find(|(keyword, _)| *keyword == first) {
                Some((_, usage)) => return Err(format!("write it like `{usage}`")),
                None => self.add_part(first, rest)?,
            },
        }
        Ok(())
    }

    fn add_voice(&mut self, name: &'a str, instrument: Instrument) -> Result<(), String> {
        if self.voice(name).is_ok() || USAGE.iter().any(|(keyword, _)| *keyword == name) {
            return Err(format!("the name `{name}` is taken"));
        }
        if self.voices.len() == VOICE_LIMIT {
            return Err(format!("a tune has at most {VOICE_LIMIT} voices"));
        }
        self.voices.push((name, instrument));
        Ok(())
    }

    fn voice(&self, name: &str) -> Result<(u8, Timbre), String> {
        let found = (0..).zip(&self.voices).find(|(_, (other, _))| *other == name);
        let found = found.map(|(index, (_, instrument))| (index, instrument.timbre));
        found.ok_or_else(|| format!("there is no voice `{name}`"))
    }

    fn pattern(&self, name: &str) -> Result<&Pattern, String> {
        self.patterns.get(name).ok_or_else(|| format!("there is no pattern `{name}`"))
    }

    fn open_pattern(&mut self, name: &'a str, model: Pattern) -> Result<(), String> {
        if self.patterns.contains_key(name) {
            return Err(format!("the name `{name}` is taken"));
        }
        if self.patterns.len() == PATTERN_LIMIT {
            return Err(format!("a tune has at most {PATTERN_LIMIT} patterns"));
        }
        let pattern = Pattern { line: self.line, ..Pattern::default() };
        self.open = Some(Draft { name, pattern, model });
        Ok(())
    }

    fn draft(&mut self) -> Result<&mut Pattern, String> {
        let draft = self.open.as_mut().ok_or("a `pattern` line must come first")?;
        Ok(&mut draft.pattern)
    }

    fn close_pattern(&mut self) -> Result<(), Mistake> {
        if let Some(Draft { name, mut pattern, model }) = self.open.take() {
            pattern.fill_from(&model);
            pattern.check(self.meter)?;
            self.patterns.insert(name, pattern);
        }
        Ok(())
    }

    fn add_chords(&mut self, words: &[&str]) -> Result<(), String> {
        let beats = self.meter.beats as usize;
        let chords = &mut self.draft()?.chords;
        for bar in bars(words) {
            if !beats.is_multiple_of(bar.len()) {
                return Err(format!("`{}` cannot share {beats} beats evenly", bar.join(" ")));
            }
            for word in bar {
                let chord = match (*word, chords.last()) {
                    ("-", Some(last)) => *last,
                    _ => Harmony::chord(word)?,
                };
                chords.extend(std::iter::repeat_n(chord, beats / bar.len()));
            }
        }
        Ok(())
    }

    fn add_part(&mut self, name: &str, words: &[&str]) -> Result<(), String> {
        let (voice, timbre) = self.voice(name)?;
        let (line, steps) = (self.line, self.meter.beats * self.meter.steps);
        let mut part = self.draft()?.parts.remove(&voice).unwrap_or_default();
        match words {
            [] => return Err(format!("`{name}` has no notes; write `{name} off` for none")),
            ["off"] => part.bars.clear(),
            ["plays", pattern, other] => {
                part.bars.extend_from_slice(&self.part(pattern, other, timbre)?.bars);
            }
            _ => {
                for words in bars(words) {
                    part.bars.push(match (words, part.bars.last()) {
                        (["%"], Some(last)) => last.clone(),
                        _ => bar::read(words, timbre, steps)?,
                    });
                }
            }
        }
        if part.bars.len() > BAR_LIMIT {
            return Err(format!("a part has at most {BAR_LIMIT} bars"));
        }
        self.draft()?.parts.insert(voice, Part { line, ..part });
        Ok(())
    }

    /// What a voice plays in an earlier pattern, for a voice of `timbre` to play too.
    fn part(&self, pattern: &str, name: &str, timbre: Timbre) -> Result<&Part, String> {
        let (voice, its_timbre) = self.voice(name)?;
        if (timbre == Timbre::Drums) != (its_timbre == Timbre::Drums) {
            return Err("drums and other voices cannot play each other's parts".into());
        }
        let part = self.pattern(pattern)?.parts.get(&voice);
        part.ok_or_else(|| format!("`{name}` does not play in `{pattern}`"))
    }

    fn into_song(self) -> Result<Song, Mistake> {
        let lacks = |keyword: &str| (self.line, format!("the tune ends with no `{keyword}` line"));
        let tempo = self.tempo.ok_or_else(|| lacks("tempo"))?;
        let mut song = Song {
            tempo,
            hurried_tempo: self.hurried_tempo.unwrap_or(tempo * HURRY),
            beats_in_bar: self.meter.beats,
            key: self.key.ok_or_else(|| lacks("key"))?,
            chords: Vec::new(),
            instruments: self.voices.iter().map(|(_, instrument)| *instrument).collect(),
            notes: Vec::new(),
        };
        if self.order.is_empty() {
            return Err(lacks("order"));
        }
        for &(line, name) in &self.order {
            let pattern = self.pattern(name).map_err(|cause| (line, cause))?;
            if song.chords.len() + pattern.chords.len() > BAR_LIMIT * self.meter.beats as usize {
                return Err((line, format!("a tune has at most {BAR_LIMIT} bars")));
            }
            pattern.append_to(&mut song, self.meter)?;
        }
        // The echoes of the last notes fall into the first bar.
        for note in &mut song.notes {
            note.start %= song.chords.len() as f32;
        }
        song.notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        song.notes.shrink_to_fit();
        Ok(song)
    }
}

/// The words of a line before any comment. A bar line is a word, with or without spaces round it.
fn words(line: &str) -> Vec<&str> {
    let spaced = line.split_whitespace().take_while(|word| !word.starts_with('#'));
    let pieces = spaced.flat_map(|word| word.split('|').flat_map(|piece| ["|", piece]).skip(1));
    pieces.filter(|piece| !piece.is_empty()).collect()
}

fn bars<'a, 'b>(words: &'a [&'b str]) -> impl Iterator<Item = &'a [&'b str]> {
    words.split(|word| *word == "|").filter(|bar| !bar.is_empty())
}
