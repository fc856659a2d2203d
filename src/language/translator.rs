//! Looks messages up in one language, and in those that it falls back on.

use std::cell::{LazyCell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

use fluent_bundle::FluentArgs;

use super::phrasebook::Phrasebook;
use super::sources::{self, ENGLISH};

type LazyBook = LazyCell<Phrasebook, Box<dyn FnOnce() -> Phrasebook>>;

pub struct Translator {
    code: Arc<str>,
    /// In the order in which they are asked. Each is made when it is first needed.
    books: Vec<LazyBook>,
    /// The words of the messages that have no arguments.
    known: RefCell<HashMap<String, Arc<str>>>,
    revision: usize,
}

impl Translator {
    /// `file` is the text of a home's file for that language.
    pub fn new(code: &Arc<str>, file: Option<&Arc<str>>) -> Self {
        let lazy = |code: Arc<str>, file: Option<Arc<str>>| -> LazyBook {
            LazyCell::new(Box::new(move || {
                Phrasebook::new(&code, &sources::of(&code), file.as_deref())
            }))
        };
        let mut books = Vec::new();
        if file.is_some() {
            books.push(lazy(code.clone(), file.cloned()));
        }
        books.push(lazy(code.clone(), None));
        books.push(lazy(ENGLISH.into(), None));
        let known = RefCell::default();
        Self { code: code.clone(), books, known, revision: sources::revision() }
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// Whether a cartridge has brought messages since it was made.
    pub fn is_outdated(&self) -> bool {
        self.revision != sources::revision()
    }

    /// The words of a message that has no arguments.
    pub fn look_up(&self, id: &str) -> Arc<str> {
        if let Some(words) = self.known.borrow().get(id) {
            return words.clone();
        }
        let words = self.format(id, &FluentArgs::new());
        self.known.borrow_mut().insert(id.into(), words.clone());
        words
    }

    /// The words of the first language that has the message without a mistake, or else its id.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Arc<str> {
        let words = self.books.iter().find_map(|book| book.format(id, arguments));
        words.unwrap_or_else(|| id.into())
    }
}

/// The words of a message without arguments in a home's `file` alone.
pub fn look_up_in_file(code: &str, file: &str, id: &str) -> Option<Arc<str>> {
    Phrasebook::new(code, &[], Some(file)).format(id, &FluentArgs::new())
}
