//! Tables from spreadsheets and flash-card programs: which column has the words, and which the clues.

use csv::{ReaderBuilder, StringRecord};

use super::header::{Header, Origin};
use super::markup::plain_text;

/// The likeliest first. A bar counts only under a header, as plain lists have bars too.
const SEPARATORS: [u8; 4] = *b"\t;,|";
/// What a spreadsheet calls its row of sums.
const TOTALS: [&str; 6] = ["total", "grand total", "sum", "summe", "gesamt", "gesamtergebnis"];
/// How many rows are looked at to tell a table from a plain list.
const SAMPLE_ROWS: usize = 200;

/// The two cells of a row that matter.
pub struct Row {
    pub line: usize,
    pub word: String,
    pub clue: String,
}

pub struct Table<'a> {
    preamble: Preamble<'a>,
    separator: u8,
    header: Header,
    word: usize,
    clue: Option<usize>,
}

impl<'a> Table<'a> {
    /// The table that `text` is, unless it is a plain list.
    pub fn find(text: &'a str, origin: Origin) -> Option<Self> {
        let preamble = Preamble::read(text);
        let origin = if preamble.is_from_anki { Origin::FlashCards } else { origin };
        let separators = preamble.separator.map_or(SEPARATORS.to_vec(), |own| vec![own]);
        let mut samples = Vec::new();
        for separator in separators {
            let rows = records(preamble.body, separator, true).take(SAMPLE_ROWS);
            samples.push((separator, rows.collect::<Vec<_>>()));
        }
        let headed = samples.iter().find_map(|(separator, rows)| {
            let header = match preamble.column_names {
                Some(names) => Header::above(&records(names, *separator, true).next()?),
                None => Header::find(rows, origin)?,
            };
            Self::new(&preamble, *separator, header, rows)
        });
        headed.or_else(|| {
            samples.iter().find_map(|(separator, rows)| {
                let table = Self::new(&preamble, *separator, Header::default(), rows)?;
                table.needs_no_header(rows, origin).then_some(table)
            })
        })
    }

    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let body = self.preamble.body;
        let has_quoting = !has_open_quote(body, self.separator);
        let records = records(body, self.separator, has_quoting).skip(self.header.rows);
        records.filter(|record| !is_rule(record) && !self.is_total(record)).map(|record| {
            let line = record.position().map_or(0, |start| {
                // The reader stands before any blank lines that it passed over.
                let rest = &body.as_bytes()[start.byte() as usize..];
                start.line() as usize + rest.iter().take_while(|&&byte| byte == b'\n').count()
            });
            Row {
                line: self.preamble.lines + line,
                word: plain_text(record.get(self.word).unwrap_or("")),
                clue: plain_text(&self.clue_in(&record)),
            }
        })
    }

    /// Where the header names no column, the first with text is taken.
    fn new(
        preamble: &Preamble<'a>,
        separator: u8,
        header: Header,
        sample: &[StringRecord],
    ) -> Option<Self> {
        let mut unnamed = text_columns(&sample[header.rows..]).into_iter().filter(|&column| {
            ![header.word, header.clue].contains(&Some(column))
                && !preamble.other_columns.contains(&column)
        });
        let word = header.word.or_else(|| unnamed.next())?;
        let clue = header.clue.or_else(|| unnamed.next());
        Some(Self { preamble: preamble.clone(), separator, header, word, clue })
    }

    /// Whether the rows alone show words with their clues, and not several words a line.
    fn needs_no_header(&self, sample: &[StringRecord], origin: Origin) -> bool {
        if origin == Origin::FlashCards {
            return self.clue.is_some() || self.preamble.separator.is_some();
        }
        let Some(clue) = self.clue else { return false };
        let rows: Vec<_> = sample.iter().filter(|row| row.len() > self.word.max(clue)).collect();
        let words = |cell: &str| plain_text(cell).split_whitespace().count();
        let explained = rows.iter().filter(|row| words(&row[clue]) > words(&row[self.word]));
        let is_pairs = origin == Origin::Spreadsheet && text_columns(sample).len() == 2;
        let is_typed = |row: &&StringRecord| {
            row[self.word].contains(':')
                || row.as_slice().contains('|')
                || (!is_pairs && row[clue].starts_with(' '))
        };
        self.separator != b'|'
            && (origin == Origin::Spreadsheet || rows.len() > 1)
            && rows.iter().all(|row| row.len() == rows[0].len())
            && rows.iter().copied().filter(is_typed).count() * 2 < rows.len()
            && (is_pairs || explained.count() * 2 > rows.len())
    }

    /// Whether it is the row of sums. The word `total` itself would have a clue, as the others do.
    fn is_total(&self, record: &StringRecord) -> bool {
        let word = record.get(self.word).unwrap_or("").trim();
        TOTALS.iter().any(|total| word.eq_ignore_ascii_case(total))
            && self.clue.is_some()
            && self.clue_in(record).trim().is_empty()
            && record.iter().any(|cell| cell.contains(|c: char| c.is_ascii_digit()))
    }

    /// A clue in the last column keeps separators that were typed into it without quotes.
    fn clue_in(&self, record: &StringRecord) -> String {
        let Some(column) = self.clue else { return String::new() };
        let count = if column + 1 == self.header.width { record.len() } else { 1 };
        let cells = record.iter().skip(column).take(count).filter(|cell| !cell.is_empty());
        cells.collect::<Vec<_>>().join(&char::from(self.separator).to_string())
    }
}

/// The lines in which Excel or Anki describe the table that follows.
#[derive(Clone, Default)]
struct Preamble<'a> {
    lines: usize,
    body: &'a str,
    separator: Option<u8>,
    is_from_anki: bool,
    column_names: Option<&'a str>,
    /// Those of a card's deck, tags and the like.
    other_columns: Vec<usize>,
}

impl<'a> Preamble<'a> {
    fn read(text: &'a str) -> Self {
        let mut preamble = Self { body: text, ..Self::default() };
        while let Some((line, rest)) = preamble.body.split_once('\n') {
            if let Some(separator) = line.trim_start_matches('"').strip_prefix("sep=") {
                preamble.separator = separator.bytes().next().filter(u8::is_ascii);
            } else if preamble.read_anki_line(line).is_some() {
                preamble.is_from_anki = true;
            } else {
                break;
            }
            preamble.lines += 1;
            preamble.body = rest;
        }
        preamble
    }

    fn read_anki_line(&mut self, line: &'a str) -> Option<()> {
        let (key, value) = line.strip_prefix('#')?.split_once(':')?;
        match key {
            "separator" => self.separator = Some(separator_named(value)?),
            "columns" => self.column_names = Some(value),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                self.other_columns.push(value.trim().parse::<usize>().ok()?.checked_sub(1)?);
            }
            "html" | "tags" | "deck" | "notetype" | "if matches" => {}
            _ => return None,
        }
        Some(())
    }
}

fn separator_named(name: &str) -> Option<u8> {
    match name.trim().to_lowercase().as_str() {
        "tab" => Some(b'\t'),
        "comma" => Some(b','),
        "semicolon" => Some(b';'),
        "pipe" => Some(b'|'),
        "colon" => Some(b':'),
        "space" => Some(b' '),
        _ => name.bytes().next().filter(|_| name.len() == 1),
    }
}

fn records(text: &str, separator: u8, has_quoting: bool) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).quoting(has_quoting);
    // Text that is split at ASCII into rows of any length gives no errors.
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// Whether a quote without a partner would swallow the rows below it.
fn has_open_quote(text: &str, separator: u8) -> bool {
    if !text.contains('"') {
        return false;
    }
    let starts = records(text, separator, true).filter_map(|row| Some(row.position()?.byte()));
    let bounds: Vec<usize> = starts.map(|byte| byte as usize).chain([text.len()]).collect();
    let mut rows = bounds.windows(2).filter_map(|pair| text.get(pair[0]..pair[1]));
    rows.any(|row| row.trim().contains('\n') && row.matches('"').count() % 2 == 1)
}

/// The columns in which at least half of the rows that have any text have some.
fn text_columns(rows: &[StringRecord]) -> Vec<usize> {
    let is_text = |cell: &str| cell.contains(char::is_alphabetic) && cell.parse::<f64>().is_err();
    let rows: Vec<_> = rows.iter().filter(|row| row.iter().any(is_text)).collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let filled = |column| rows.iter().filter(|row| row.get(column).is_some_and(is_text)).count();
    (0..width).filter(|&column| filled(column) * 2 >= rows.len()).collect()
}

/// Whether it is the line that Markdown draws under a header.
fn is_rule(row: &StringRecord) -> bool {
    row.as_slice().contains("---") && row.as_slice().chars().all(|mark| "-: ".contains(mark))
}
