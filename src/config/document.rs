//! The statements of a file that need not be valid TOML throughout.
//!
//! `toml` says where the first fault is. All before it is taken, and parsing starts anew there. So
//! a bad line spoils no other, and a table or key that is given twice is seen both times.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::mistake::Mistake;
use super::value::Value;

/// Each new start reads all that follows. After this many bytes, each line is parsed alone.
const MOST_BYTES_PARSED: usize = 1 << 20;

/// One `key = value`.
pub struct Statement {
    /// The keys of its heading, then its own.
    pub path: Vec<String>,
    /// How many keys of the path stand in the heading.
    pub depth: usize,
    pub value: Value,
    /// Counting from 1.
    pub line: usize,
    /// The whole lines that hold it, or the inline table that it is part of.
    pub lines: Range<usize>,
}

/// One `[table]`, and where the last of its statements ends.
pub struct Section {
    pub path: Vec<String>,
    pub end: usize,
}

/// A text whose lines end with `\n`, taken apart. Everything is in the order of the text.
pub struct Document<'a> {
    text: &'a str,
    /// Where each line starts, and last of all where the text ends.
    line_starts: Vec<usize>,
    statements: Vec<Statement>,
    sections: Vec<Section>,
    mistakes: Vec<Mistake>,
    /// Nothing under a broken heading is used, as it would land in the wrong table.
    is_under_broken_heading: bool,
}

/// A value or a `[table]`, with all the keys that lead to it.
type Node<'a, 'i> = (Vec<String>, &'a Spanned<DeValue<'i>>);

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Self {
        let mut line_starts = vec![0];
        for line in text.split_inclusive('\n') {
            line_starts.push(line_starts[line_starts.len() - 1] + line.len());
        }
        let mut document = Self {
            text,
            line_starts,
            statements: Vec::new(),
            sections: Vec::new(),
            mistakes: Vec::new(),
            is_under_broken_heading: false,
        };
        let mut start = 0;
        let mut parsed = 0;
        while start < text.len() {
            let rest = if parsed < MOST_BYTES_PARSED { &text[start..] } else { "" };
            let (table, length) = valid_start(rest);
            document.add(&table, start);
            start = if length == 0 { document.add_line(start) } else { start + length };
            parsed += rest.len();
        }
        document
    }

    pub fn statements(&self) -> &[Statement] {
        &self.statements
    }

    pub fn sections(&self) -> &[Section] {
        &self.sections
    }

    /// The lines that are not TOML.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// Takes the line at `start` by itself, and says where it ends. Spaces that TOML does not know
    /// are let pass around a heading, a comment or nothing, and after a value.
    fn add_line(&mut self, start: usize) -> usize {
        let line = self.line_at(start);
        let end = self.line_starts[line];
        let written = self.text[start..end].trim_end();
        let trimmed = written.trim_start();
        let is_heading = trimmed.starts_with('[');
        let source = if is_heading { trimmed } else { written };
        match DeTable::parse(source) {
            Ok(table) => self.add(table.get_ref(), start + written.len() - source.len()),
            Err(_) if trimmed.starts_with('#') => {}
            Err(_) if self.is_under_broken_heading && !is_heading => {}
            Err(_) => self.reject(line),
        }
        end
    }

    fn reject(&mut self, line: usize) {
        let written = self.text[self.line_starts[line - 1]..self.line_starts[line]].trim();
        self.is_under_broken_heading |= written.starts_with('[');
        self.mistakes.push(Mistake::of_syntax(line, written));
    }

    /// Takes `table`, which was parsed from the text at `offset`.
    fn add(&mut self, table: &DeTable, offset: usize) {
        let mut is_below_heading = false;
        let mut lines = 0..0;
        for (mut path, node) in nodes(table, &self.text[offset..]) {
            let start = offset + node.span().start;
            let line = self.line_at(start);
            if start >= lines.end {
                let last_line = self.line_at(offset + node.span().end - 1);
                lines = self.line_starts[line - 1]..self.line_starts[last_line];
            }
            let opens_line = self.text[lines.start..start].trim().is_empty();
            match node.get_ref() {
                DeValue::Table(_) if opens_line => {
                    self.sections.push(Section { path, end: lines.end });
                    self.is_under_broken_heading = false;
                    is_below_heading = true;
                }
                // A `[[table]]`.
                DeValue::Array(_) if opens_line => self.reject(line),
                _ if self.is_under_broken_heading => {}
                DeValue::Table(inline) if !inline.is_empty() => {}
                value => {
                    let mut depth = 0;
                    if let Some(section) = self.sections.last_mut() {
                        section.end = lines.end;
                        depth = section.path.len();
                        if !is_below_heading {
                            path.splice(..0, section.path.clone());
                        }
                    }
                    let value = Value::of(value);
                    self.statements.push(Statement {
                        path,
                        depth,
                        value,
                        line,
                        lines: lines.clone(),
                    });
                }
            }
        }
    }

    fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }
}

/// The whole statements before the first fault in `text`, and their length.
fn valid_start(mut text: &str) -> (DeTable<'_>, usize) {
    loop {
        let (table, errors) = DeTable::parse_recoverable(text);
        let places = errors.iter().map(|error| error.span().map_or(text.len() / 2, |at| at.start));
        let Some(fault) = places.min() else { return (table.into_inner(), text.len()) };
        // A list or a string that is never closed is blamed where it opens.
        let mut spans = nodes(table.get_ref(), text).into_iter().map(|(_, node)| node.span());
        let around = spans.find(|span| span.start <= fault && fault <= span.end);
        let blamed = around.map_or(fault, |span| span.start).min(text.len() - 1);
        let newline = text.as_bytes()[..blamed].iter().rposition(|&byte| byte == b'\n');
        text = &text[..newline.map_or(0, |at| at + 1)];
    }
}

/// Every heading and value of `root` in the order of `text`, without tables that are only implied.
fn nodes<'a, 'i>(root: &'a DeTable<'i>, text: &str) -> Vec<Node<'a, 'i>> {
    let mut found = Vec::new();
    let mut tables = vec![(Vec::new(), root)];
    while let Some((path, table)) = tables.pop() {
        for (key, node) in table {
            let path = [&path[..], &[key.get_ref().to_string()]].concat();
            let mut is_written = true;
            if let Some(inner) = node.get_ref().as_table() {
                tables.push((path.clone(), inner));
                is_written = matches!(text.as_bytes().get(node.span().start), Some(b'[' | b'{'));
            }
            if is_written {
                found.push((path, node));
            }
        }
    }
    found.sort_by_key(|(_, node)| node.span().start);
    found
}
