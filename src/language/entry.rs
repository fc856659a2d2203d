//! Fluent text taken apart into its messages and terms, each with its line and what it refers to.

use std::collections::BTreeSet;
use std::panic::catch_unwind;

use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse_runtime;

/// The most `{` and `(` in one entry. The parser calls itself for each, and has no limit of its own.
const BRACKET_LIMIT: usize = 100;

/// A message or a term.
#[derive(Debug, Default)]
pub struct Entry {
    /// Counting from 1.
    pub line: usize,
    /// That of a term begins with `-`.
    pub id: String,
    pub variables: BTreeSet<String>,
    /// The ids of other messages and terms.
    pub references: BTreeSet<String>,
    pub functions: BTreeSet<String>,
}

/// What a text holds.
#[derive(Default)]
pub struct Parsed {
    pub entries: Vec<Entry>,
    /// The line and the cause of each syntax error.
    pub errors: Vec<(usize, String)>,
    /// As much of the text as is safe to hand to Fluent.
    pub usable: String,
}

pub fn parse(text: &str) -> Parsed {
    let mut parsed = Parsed::default();
    for (line, piece) in pieces(text) {
        if piece.matches(['{', '(']).count() > BRACKET_LIMIT {
            parsed.errors.push((line, "this message has too many brackets".into()));
            continue;
        }
        // The parser panics on some escapes that are cut short.
        let (resource, errors) = match catch_unwind(|| parse_runtime(piece)) {
            Ok(Ok(resource)) => (resource, Vec::new()),
            Ok(Err(partly)) => partly,
            Err(_) => {
                parsed.errors.push((line, "this message cannot be read".into()));
                continue;
            }
        };
        for error in &errors {
            let before = piece.trim_end().bytes().take(error.pos.start);
            let lines_down = before.filter(|&byte| byte == b'\n').count();
            parsed.errors.push((line + lines_down, error.to_string()));
        }
        let entries = resource.body.iter().filter_map(|entry| Entry::of(line, entry));
        parsed.entries.extend(entries);
        parsed.usable.push_str(piece);
    }
    parsed
}

/// `text` cut before each line that begins an entry, with the number of each piece's first line.
pub fn pieces(text: &str) -> Vec<(usize, &str)> {
    let mut pieces = Vec::new();
    let mut first_line = 1;
    let mut start = 0;
    let mut end = 0;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if begins_an_entry(line) {
            pieces.push((first_line, &text[start..end]));
            first_line = number;
            start = end;
        }
        end += line.len();
    }
    pieces.push((first_line, &text[start..]));
    pieces
}

/// The id that a line or one of the [`pieces`] begins with.
pub fn id_of(piece: &str) -> &str {
    let is_in_id = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    &piece[..piece.bytes().take_while(is_in_id).count()]
}

fn begins_an_entry(line: &str) -> bool {
    let id = id_of(line);
    !id.is_empty() && line[id.len()..].trim_start().starts_with('=')
}

impl Entry {
    pub fn is_term(&self) -> bool {
        self.id.starts_with('-')
    }

    fn of(line: usize, entry: &ast::Entry<&str>) -> Option<Self> {
        let (id, value) = match entry {
            ast::Entry::Message(message) => (message.id.name.into(), message.value.as_ref()),
            ast::Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value)),
            _ => return None,
        };
        let mut entry = Self { line, id, ..Self::default() };
        if let Some(pattern) = value {
            entry.note_pattern(pattern);
        }
        Some(entry)
    }

    fn note_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.note_expression(expression);
            }
        }
    }

    fn note_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.note_inline(inline),
            Expression::Select { selector, variants } => {
                self.note_inline(selector);
                for variant in variants {
                    self.note_pattern(&variant.value);
                }
            }
        }
    }

    fn note_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.references.insert(id.name.into());
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name.into());
                for argument in &arguments.positional {
                    self.note_inline(argument);
                }
            }
            InlineExpression::Placeable { expression } => self.note_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
