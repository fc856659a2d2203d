//! The set of words, read from a list as people save it.

use std::ops::{Range, RangeInclusive};

use encoding_rs::UTF_8;

use super::super::letters::{self, KEY_LIMIT, Letter, Script, Spelling};
use super::header::Origin;
use super::hunspell;
use super::line::{Columns, Line};
use super::table::Table;
use super::word::{Flaw, LETTER_LIMIT, count_letters};
use crate::cartridge::{Fault, OptionFile, text};
use crate::language::{Message, msg};

/// The most characters kept of a clue.
const CLUE_LIMIT: usize = 140;
/// The most lines that the title and column names of a table take.
const HEAD_LIMIT: usize = 3;
/// How many lines are looked at to tell whether the list has columns of numbers.
const SAMPLE_LINES: usize = 2_000;
/// How many skipped entries are described one by one, and how much of each is quoted.
const DETAIL_LIMIT: usize = 10_000;
const QUOTE_LIMIT: usize = 40;

/// Where a word and its clue stand in the list's text. Millions of these may be kept.
#[derive(Clone, Copy, Debug)]
struct Entry {
    start: u32,
    clue_start: u32,
    bytes: u16,
    clue_bytes: u16,
    letters: u8,
}

/// Playable words, no two alike but for case. They are numbered from the shortest to the longest.
#[derive(Debug, Default)]
pub struct WordList {
    name: Message,
    /// All words and clues, end to end.
    text: String,
    entries: Vec<Entry>,
    /// By the code of each key, how often it occurs.
    key_counts: Vec<u32>,
    spelling: Spelling,
    skipped: usize,
    /// In English, for printing.
    reasons: Vec<String>,
    first_reason: Option<Message>,
    /// What its file was read as, unless that was UTF-8.
    encoding: Option<&'static str>,
}

impl WordList {
    /// Reads the list in `file`, whatever its encoding.
    pub fn read(file: &OptionFile) -> Result<Self, Fault> {
        let (text, encoding) = text::decode_with_encoding(file.bytes())
            .map_err(|not_text| not_text.of_file(file.name()))?;
        let encoding = (encoding != UTF_8).then(|| encoding.name());
        Ok(Self { encoding, ..Self::parse(file.name(), &text)? })
    }

    /// Reads the list called `name`, and refuses one that has nothing to play.
    pub fn parse(name: &str, text: &str) -> Result<Self, Fault> {
        let mut list = Self { name: name.into(), ..Self::default() };
        let ending = name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase());
        let origin = match ending.as_deref() {
            Some("csv" | "tsv") => Origin::Spreadsheet,
            _ => Origin::Unknown,
        };
        if ending.as_deref() == Some("dic") || hunspell::is_dictionary(text) {
            list.add_lines(&hunspell::words(text));
        } else if let Some(table) = Table::find(text, origin) {
            list.add_table(&table);
        } else {
            list.add_lines(text);
        }
        if list.entries.is_empty() {
            return Err(Fault::new(match list.first_reason {
                Some(reason) => msg!("hangman-fault-all-skipped", name, reason),
                None if text.trim().is_empty() => msg!("hangman-fault-empty", name),
                None => msg!("hangman-fault-no-words", name),
            }));
        }
        list.spelling = Spelling::of((0..list.len()).map(|index| list.word(index)));
        list.key_counts = list.count_keys();
        list.drop_repeats();
        list.entries.sort_by_key(|entry| entry.letters);
        Ok(list)
    }

    /// The same list under another name.
    pub fn named(self, name: Message) -> Self {
        Self { name, ..self }
    }

    pub fn name(&self) -> &Message {
        &self.name
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Word number `index`, as written.
    pub fn word(&self, index: usize) -> &str {
        self.entries.get(index).map_or("", |entry| self.slice(entry.start, entry.bytes))
    }

    /// Its clue, which may be empty.
    pub fn clue(&self, index: usize) -> &str {
        self.entries.get(index).map_or("", |entry| self.slice(entry.clue_start, entry.clue_bytes))
    }

    /// The numbers of the words with that many letters.
    pub fn with_lengths(&self, lengths: RangeInclusive<usize>) -> Range<usize> {
        let shorter =
            |than: usize| self.entries.partition_point(|entry| usize::from(entry.letters) < than);
        shorter(*lengths.start())..shorter(lengths.end() + 1)
    }

    /// The lengths that occur, such as `3 to 6, 9`.
    pub fn lengths(&self) -> Message {
        let occurs = |&length: &usize| !self.with_lengths(length..=length).is_empty();
        let lengths: Vec<usize> = (1..=LETTER_LIMIT).filter(occurs).collect();
        let runs =
            lengths.chunk_by(|shorter, longer| shorter + 1 == *longer).map(|run| match run {
                [first, .., last] => msg!("hangman-length-range", first, last),
                _ => run[0].to_string().into(),
            });
        runs.reduce(|items, next| msg!("form-list", items, next)).unwrap_or_default()
    }

    /// How often the letters of `key` occur.
    pub fn frequency(&self, key: char) -> u32 {
        self.key_counts.get(key as usize).copied().unwrap_or(0)
    }

    /// The alphabet that most of it is written in.
    pub fn script(&self) -> Script {
        let commonest = ('\0'..).take(KEY_LIMIT).max_by_key(|&key| self.frequency(key));
        commonest.and_then(Letter::of).map_or(Script::Latin, |letter| letter.script)
    }

    pub const fn spelling(&self) -> Spelling {
        self.spelling
    }

    /// Whether `letter` has a key on the keyboard of any of its words.
    pub fn has_key_for(&self, letter: Letter) -> bool {
        let keys = letter.script.keys(|key| self.frequency(key) > 0);
        keys.contains(&letter.key) && keys.iter().any(|&key| self.frequency(key) > 0)
    }

    /// Such as `412 words, 3 skipped, read as windows-1251`.
    pub fn summary(&self) -> Message {
        let mut note = msg!("hangman-note-words", count = self.len());
        if self.skipped > 0 {
            note = msg!("hangman-note-skipped", note, count = self.skipped);
        }
        if let Some(encoding) = self.encoding {
            note = msg!("hangman-note-encoding", note, encoding);
        }
        note
    }

    /// A line for each skipped entry, with the reason.
    pub fn details(&self) -> Vec<String> {
        let untold = self.skipped - self.reasons.len();
        let rest = (untold > 0).then(|| format!("and {untold} more"));
        self.reasons.iter().cloned().chain(rest).collect()
    }

    fn slice(&self, start: u32, bytes: u16) -> &str {
        &self.text[start as usize..][..usize::from(bytes)]
    }

    fn add_lines(&mut self, text: &str) {
        let columns = Columns::of(lines(text).take(SAMPLE_LINES));
        for (number, written) in (1..).zip(lines(text)).skip(table_head(text, columns)) {
            // A dictionary has one bare word a line, which needs no tidying.
            if written.chars().all(|character| letters::key(character).is_some()) {
                self.add(number, written, 0..0);
            } else {
                self.add_line(number, &Line::read(written, columns));
            }
        }
    }

    fn add_table(&mut self, table: &Table) {
        let sample: Vec<_> = table.rows().take(SAMPLE_LINES).collect();
        let columns = Columns::of(sample.iter().map(|row| row.word.as_str()));
        for row in table.rows() {
            self.add_line(row.line, &Line::of_cells(&row.word, &row.clue, columns));
        }
    }

    fn add_line(&mut self, number: usize, line: &Line) {
        let clue_start = self.text.len();
        self.text.extend(line.clue.chars().take(CLUE_LIMIT));
        let clue = clue_start..self.text.len();
        for entry in &line.entries {
            self.add(number, entry, clue.clone());
        }
    }

    fn add(&mut self, number: usize, word: &str, clue: Range<usize>) {
        let letters = match count_letters(word) {
            Ok(letters) => letters as u8,
            Err(_) if word.is_empty() => return,
            Err(flaw) => return self.skip(number, word, flaw),
        };
        self.entries.push(Entry {
            start: self.text.len() as u32,
            clue_start: clue.start as u32,
            bytes: word.len() as u16,
            clue_bytes: clue.len() as u16,
            letters,
        });
        self.text.push_str(word);
    }

    fn count_keys(&self) -> Vec<u32> {
        let mut counts = vec![0; KEY_LIMIT];
        for index in 0..self.len() {
            for key in self.word(index).chars().filter_map(|letter| self.spelling.key(letter)) {
                counts[key as usize] += 1;
            }
        }
        counts
    }

    fn skip(&mut self, number: usize, entry: &str, flaw: Flaw) {
        self.skipped += 1;
        if self.reasons.len() < DETAIL_LIMIT {
            let quote: String = entry.chars().take(QUOTE_LIMIT).collect();
            let quote = format!("{quote:?}");
            let reason = msg!("hangman-skipped", number, quote, flaw = flaw.message());
            self.reasons.push(reason.english());
            self.first_reason.get_or_insert(reason);
        }
    }

    /// Keeps the first spelling of each word, with the first clue that any spelling has.
    fn drop_repeats(&mut self) {
        let caseless = |character| caseless(character, self.spelling);
        let capitals = |index: u32| self.word(index as usize).chars().map(caseless);
        // Comparing numbers first spares a large list nearly all comparisons of text.
        let numbers = 0..self.len() as u32;
        let mut sorted: Vec<_> = numbers.map(|at| (fingerprint(capitals(at)), at)).collect();
        sorted.sort_unstable();
        let mut repeats = Vec::new();
        for alike in sorted.chunk_by_mut(|a, b| a.0 == b.0).filter(|alike| alike.len() > 1) {
            alike.sort_by(|a, b| capitals(a.1).cmp(capitals(b.1)));
            for same in alike.chunk_by(|a, b| capitals(a.1).eq(capitals(b.1))) {
                repeats.extend(same[1..].iter().map(|repeat| (same[0].1, repeat.1)));
            }
        }
        for (first, repeat) in repeats {
            let Entry { clue_start, clue_bytes, .. } = self.entries[repeat as usize];
            let first = &mut self.entries[first as usize];
            if first.clue_bytes == 0 {
                first.clue_start = clue_start;
                first.clue_bytes = clue_bytes;
            }
            self.entries[repeat as usize].letters = 0;
        }
        self.entries.retain(|entry| entry.letters > 0);
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}']))
}

/// How many lines stand above the first row, if the list is a table with named columns.
fn table_head(text: &str, columns: Columns) -> usize {
    let read = (1..).zip(lines(text).map(|line| Line::read(line, columns)));
    let top: Vec<_> =
        read.filter(|(_, line)| !line.entries.is_empty()).take(HEAD_LIMIT + 1).collect();
    let mut pairs = top.iter().zip(top.iter().skip(1));
    let header = pairs.find(|((_, line), (_, next))| line.names_columns_of(next));
    header.map_or(0, |((number, _), _)| *number)
}

fn caseless(character: char, spelling: Spelling) -> char {
    if character == '’' { '\'' } else { spelling.shown(character) }
}

/// The FNV-1a hash.
fn fingerprint(characters: impl Iterator<Item = char>) -> u32 {
    characters.fold(0x811C_9DC5, |hash, next| (hash ^ u32::from(next)).wrapping_mul(0x0100_0193))
}
