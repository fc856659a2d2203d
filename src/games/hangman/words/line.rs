//! Finds the entries in one line of a word list, among all else that people put there.

use std::iter::successors;

use unicode_normalization::UnicodeNormalization;

const SEPARATORS: [char; 3] = [',', ';', '\t'];
const QUOTES: [char; 8] = ['"', '“', '”', '„', '«', '»', '‹', '›'];
const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];
/// With the two that a word processor's list becomes when it is saved as plain text.
const BULLETS: &str = "-*+>•·◦▪▫■□●○‣⁃→➢✓☐\u{f0b7}\u{f0a7}";
/// With a spreadsheet's note on its separator, and a code fence once it is normalized.
const COMMENTS: [&str; 5] = ["#", "//", "; ", "sep=", "'''"];

/// The most numbers that are taken from either end of an entry, so that a long line stays quick.
const MOST_COLUMNS: usize = 16;

/// How many numbers most entries of a list have before and after them. Any further number belongs
/// to its entry, as in `Apollo 11`.
#[derive(Clone, Copy, Debug)]
pub struct Columns {
    before: usize,
    after: usize,
}

impl Columns {
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut before = Vec::new();
        let mut after = Vec::new();
        for line in lines.map(normalized) {
            let fields = words_and_clue(&line).0.split(SEPARATORS).map(without_bullet);
            for field in fields.filter(|field| is_wording(field)) {
                before.push(
                    successors(after_numbering(field), |rest| after_numbering(rest))
                        .take(MOST_COLUMNS)
                        .count(),
                );
                after.push(
                    successors(before_count(field), |rest| before_count(rest))
                        .take(MOST_COLUMNS)
                        .count(),
                );
            }
        }
        Self { before: reached_by_most(before), after: reached_by_most(after) }
    }
}

/// The highest number that more than half of `counts` reach. One alone makes no column.
fn reached_by_most(mut counts: Vec<usize>) -> usize {
    counts.sort_unstable();
    if counts.len() < 2 { 0 } else { counts[(counts.len() - 1) / 2] }
}

/// What one line holds. A comment, a heading and a blank line hold nothing.
#[derive(Debug, Default)]
pub struct Line {
    /// Not yet checked for whether they can be played.
    pub entries: Vec<String>,
    pub clue: String,
    /// How many columns of numbers were left out.
    numbers: usize,
}

impl Line {
    pub fn read(written: &str, columns: Columns) -> Self {
        let line = normalized(written);
        let (words, clue) = words_and_clue(&line);
        let fields = words.split(SEPARATORS).map(|field| entry(field, columns));
        let fields = fields.filter(|field| !field.is_empty());
        let (numbers, mut entries): (Vec<_>, Vec<_>) = fields.partition(|field| is_number(field));
        if entries.is_empty() {
            // Beside no word a number is no count, and must be reported as skipped.
            entries.extend(numbers.first().cloned());
        }
        Self { entries, clue: tidy_clue(clue), numbers: numbers.len() }
    }

    /// A row of a table, whose `clue` has a cell of its own.
    pub fn of_cells(word: &str, clue: &str, columns: Columns) -> Self {
        let line = Self::read(word, columns);
        if clue.is_empty() { line } else { Self { clue: normalized(clue), ..line } }
    }

    /// Whether it names the columns of a table whose first row is `next`, as `word,count` does.
    pub fn names_columns_of(&self, next: &Self) -> bool {
        self.numbers == 0
            && next.numbers > 0
            && self.entries.len() == next.entries.len() + next.numbers
    }
}

/// With accents composed, look-alikes made plain, and invisible characters gone.
fn normalized(written: &str) -> String {
    let visible = written.chars().filter_map(|character| match character {
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '´' | '`' | 'ʼ' => Some('\''),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        other => Some(other),
    });
    visible.nfkc().collect()
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || QUOTES.contains(&character)
}

/// The two sides of the bar, without comment and heading.
fn words_and_clue(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(|c| is_padding(c) || matches!(c, ',' | '|'));
    if COMMENTS.iter().any(|mark| line.starts_with(mark)) {
        return ("", "");
    }
    let (words, clue) = line.split_once('|').unwrap_or((line, ""));
    (without_heading(words.split(" #").next().unwrap_or(words)), clue)
}

/// Drops `Animals:`, whether it has the line to itself or leads several words.
fn without_heading(words: &str) -> &str {
    let words = words.trim_end_matches(|c| is_padding(c) || SEPARATORS.contains(&c));
    match words.rsplit_once(':') {
        Some((_, rest)) if rest.is_empty() => rest,
        Some((_, rest)) if rest.split(SEPARATORS).filter(|word| has_letter(word)).count() > 1 => {
            rest
        }
        _ => words,
    }
}

/// One field without its quotes, bullet, emphasis, numbering and count.
fn entry(field: &str, columns: Columns) -> String {
    if !is_wording(field.trim_matches(is_padding)) {
        return field.trim_matches(is_padding).into();
    }
    let mut field = without_bullet(field);
    for column in 0..MOST_COLUMNS {
        match after_numbering(field) {
            Some(rest) if column < columns.before || !opens_with_bare_number(field) => field = rest,
            _ => break,
        }
    }
    for _ in 0..columns.after {
        field = before_count(field).unwrap_or(field);
    }
    let quoted =
        field.strip_prefix(SINGLE_QUOTES).and_then(|rest| rest.strip_suffix(SINGLE_QUOTES));
    single_spaced(quoted.unwrap_or(field).trim_matches(['*', '_']))
}

fn without_bullet(field: &str) -> &str {
    field.trim_matches(is_padding).trim_start_matches(|c| is_padding(c) || BULLETS.contains(c))
}

/// What precedes the number at the end of `field`.
fn before_count(field: &str) -> Option<&str> {
    let (rest, _) = field.rsplit_once(' ').filter(|(_, last)| is_number(last))?;
    Some(rest.trim_end_matches(|c| is_padding(c) || matches!(c, ':' | '-' | '=')))
}

/// Whether its number could be part of a name, as in `101 Dalmatians`, which `1.` could not.
fn opens_with_bare_number(field: &str) -> bool {
    field.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with([' ', ':'])
}

/// The column after the bar, without the quotes that a spreadsheet adds.
fn tidy_clue(columns: &str) -> String {
    let clue = columns.split('|').next().unwrap_or(columns);
    let clue = clue.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    // A quote without a partner closes a cell that opened before the word.
    let closes_cell = clue.starts_with('"') || clue.matches('"').count() % 2 == 1;
    match clue.strip_suffix('"').filter(|_| closes_cell) {
        Some(cell) => single_spaced(&cell.strip_prefix('"').unwrap_or(cell).replace("\"\"", "\"")),
        None if is_number(clue) => String::new(),
        None => single_spaced(clue),
    }
}

/// What follows `12 `, `12.`, `(12)`, `b)` or `[x]` at the start of `field`.
fn after_numbering(field: &str) -> Option<&str> {
    let is_gap = |c| is_padding(c) || c == '-';
    if let Some(rest) = ["[ ]", "[x]", "[X]"].iter().find_map(|mark| field.strip_prefix(mark)) {
        return Some(rest.trim_start_matches(is_gap));
    }
    let field = field.trim_start_matches(['(', '[']);
    let after_digits = field.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < field.len() {
        after_digits.strip_prefix(".)").or(after_digits.strip_prefix([' ', '.', ')', ']', ':']))
    } else {
        let after_letter = field.strip_prefix(|c: char| c.is_ascii_lowercase())?;
        after_letter.strip_prefix(')').or(after_letter.strip_prefix(". "))
    };
    rest.filter(|rest| has_letter(rest)).map(|rest| rest.trim_start_matches(is_gap))
}

fn is_wording(text: &str) -> bool {
    has_letter(text) && !is_number(text)
}

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether it is a count such as `900`, `(12)`, `0.5`, `9E+02` or `3%`.
fn is_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && (!has_letter(text) || text.parse::<f64>().is_ok())
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
