//! Recognises the row that names the columns of a table.

use csv::StringRecord;
use unicode_normalization::UnicodeNormalization;

/// What the columns are called, the likeliest first.
const WORD_NAMES: &str = "word words wort wörter term terms begriff begriffe vocabulary vokabel \
    vokabeln lösungswort lösung solution answer antwort front vorderseite name";
const CLUE_NAMES: &str = "hint hints clue clues hinweis hinweise tipp definition definitions \
    meaning bedeutung description beschreibung erklärung translation übersetzung question frage \
    back rückseite category kategorie";
/// Those that make a header even beside a name that is not known.
const SURE_NAMES: &str = "word words wort wörter begriff vokabel hint clue hinweis definition";
const LANGUAGES: &str = "english englisch german deutsch french französisch français spanish \
    spanisch español italian italienisch latin latein russian russisch turkish türkisch";
/// The most rows that a title and the header take.
const HEAD_LIMIT: usize = 10;

/// What a file is known to come from. The less is known, the more it must look like a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Unknown,
    Spreadsheet,
    FlashCards,
}

/// The default stands for a table that has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Header {
    /// How many rows stand above the first word.
    pub rows: usize,
    pub width: usize,
    pub word: Option<usize>,
    pub clue: Option<usize>,
}

impl Header {
    /// The header with these `names`, which is not among the rows.
    pub fn above(names: &StringRecord) -> Self {
        let word = column(names, WORD_NAMES);
        Self { rows: 0, width: names.len(), word, clue: column(names, CLUE_NAMES) }
    }

    /// The header among the first of `rows`.
    pub fn find(rows: &[StringRecord], origin: Origin) -> Option<Self> {
        let first = rows.iter().position(|row| filled(row) > 1 && !row[0].starts_with("# "));
        for (index, row) in rows.iter().enumerate().take(HEAD_LIMIT) {
            let header = Self { rows: index + 1, ..Self::above(row) };
            let names_both = header.word.is_some() && header.clue.is_some();
            let is_sure = column(row, SURE_NAMES).is_some();
            let is_first = index == first.unwrap_or(0);
            let below = &rows[index + 1..];
            let is_even = below.iter().all(|other| other.len() == row.len() || filled(other) < 2);
            let is_typed = row.iter().any(|cell| cell.starts_with(' '));
            let is_header = match origin {
                Origin::FlashCards => false,
                Origin::Spreadsheet => names_both || (is_first && (is_sure || is_languages(row))),
                Origin::Unknown if below.is_empty() || filled(row) < 2 => false,
                Origin::Unknown if names_both && is_sure => true,
                Origin::Unknown => (names_both || is_sure) && is_first && is_even && !is_typed,
            };
            // One cell may be a whole row, read with the wrong separator.
            let is_whole = row.len() > 1
                || below
                    .iter()
                    .all(|other| !other[0].contains(['\t', ';', ',']) && other.len() == 1);
            if is_header && is_whole {
                return Some(header);
            }
        }
        None
    }
}

fn filled(row: &StringRecord) -> usize {
    row.iter().filter(|cell| !cell.trim().is_empty()).count()
}

fn is_languages(row: &StringRecord) -> bool {
    row.len() == 2 && row.iter().all(|cell| LANGUAGES.split(' ').any(|name| name == name_in(cell)))
}

/// The column that has the earliest of `names`.
fn column(row: &StringRecord, names: &str) -> Option<usize> {
    let cells: Vec<String> = row.iter().map(name_in).collect();
    names.split(' ').find_map(|name| cells.iter().position(|cell| cell == name))
}

/// `Word (English):` is called `word`.
fn name_in(cell: &str) -> String {
    let name = cell.split('(').next().unwrap_or(cell);
    name.trim_matches(|c: char| c.is_whitespace() || "\"*:".contains(c))
        .to_lowercase()
        .nfc()
        .collect()
}
