//! Finds the entries in one line of a word list, among all else that people put there.

use unicode_normalization::UnicodeNormalization;

const SEPARATORS: [char; 3] = [',', ';', '\t'];
const QUOTES: [char; 8] = ['"', '“', '”', '„', '«', '»', '‹', '›'];
const SINGLE_QUOTES: [char; 4] = ['\'', '‘', '’', '‚'];
/// With the two that a word processor's list becomes when it is saved as plain text.
const BULLETS: &str = "-*+>•·◦▪▫■□●○‣⁃→➢✓☐\u{f0b7}\u{f0a7}";
/// With a spreadsheet's note on its separator, and a code fence once it is normalized.
const COMMENTS: [&str; 5] = ["#", "//", "; ", "sep=", "'''"];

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
    pub fn read(written: &str) -> Self {
        let line = normalized(written);
        let line = line.trim_start_matches(|c| is_padding(c) || matches!(c, ',' | '|'));
        if COMMENTS.iter().any(|mark| line.starts_with(mark)) {
            return Self::default();
        }
        let (words, clue) = line.split_once('|').unwrap_or((line, ""));
        let words = without_heading(words.split(" #").next().unwrap_or(words));
        let fields = words.split(SEPARATORS).map(entry).filter(|field| !field.is_empty());
        let (numbers, mut entries): (Vec<_>, Vec<_>) = fields.partition(|field| is_number(field));
        if entries.is_empty() {
            // Beside no word a number is no count, and must be reported as skipped.
            entries.extend(numbers.first().cloned());
        }
        Self { entries, clue: tidy_clue(clue), numbers: numbers.len() }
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
fn entry(field: &str) -> String {
    let field = field.trim_matches(is_padding);
    if !has_letter(field) || is_number(field) {
        return field.into();
    }
    let mut field = field.trim_start_matches(|c| is_padding(c) || BULLETS.contains(c));
    while let Some(rest) = after_numbering(field) {
        field = rest.trim_start_matches(|c| is_padding(c) || c == '-');
    }
    while let Some((rest, _)) = field.rsplit_once(' ').filter(|(_, last)| is_number(last)) {
        field = rest.trim_end_matches(|c| is_padding(c) || matches!(c, ':' | '-' | '='));
    }
    let quoted =
        field.strip_prefix(SINGLE_QUOTES).and_then(|rest| rest.strip_suffix(SINGLE_QUOTES));
    single_spaced(quoted.unwrap_or(field).trim_matches(['*', '_']))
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
    if let Some(rest) = ["[ ]", "[x]", "[X]"].iter().find_map(|mark| field.strip_prefix(mark)) {
        return Some(rest);
    }
    let field = field.trim_start_matches(['(', '[']);
    let after_digits = field.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < field.len() {
        after_digits.strip_prefix(".)").or(after_digits.strip_prefix([' ', '.', ')', ']', ':']))
    } else {
        let after_letter = field.strip_prefix(|c: char| c.is_ascii_lowercase())?;
        after_letter.strip_prefix(')').or(after_letter.strip_prefix(". "))
    };
    rest.filter(|rest| has_letter(rest))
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
