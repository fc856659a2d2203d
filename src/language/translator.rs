//! Looks messages up in one language, and in those that it falls back on.

use std::cell::{LazyCell, RefCell};
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use fluent_bundle::types::FluentNumberType;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::sources::{self, ENGLISH};
use super::{entry, made_up};

/// The one function that a message can call.
pub const NUMBER: &str = "NUMBER";

type Bundle = FluentBundle<FluentResource>;
type LazyBundle = LazyCell<Bundle, Box<dyn FnOnce() -> Bundle>>;

pub struct Translator {
    code: Arc<str>,
    /// In the order in which they are asked. Each is parsed when it is first needed.
    bundles: Vec<LazyBundle>,
    /// The words of the messages that have no arguments.
    known: RefCell<HashMap<String, Arc<str>>>,
    revision: usize,
}

impl Translator {
    /// `file` is the text of a home's file for that language.
    pub fn new(code: &Arc<str>, file: Option<&Arc<str>>) -> Self {
        let lazy = |code: Arc<str>, file: Option<Arc<str>>| -> LazyBundle {
            LazyCell::new(Box::new(move || bundle(&code, file.as_deref())))
        };
        let mut bundles = Vec::new();
        if file.is_some() {
            bundles.push(lazy(code.clone(), file.cloned()));
        }
        bundles.push(lazy(code.clone(), None));
        bundles.push(lazy(ENGLISH.into(), None));
        let known = RefCell::default();
        Self { code: code.clone(), bundles, known, revision: sources::revision() }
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
        let words = self.bundles.iter().find_map(|bundle| format(bundle, id, arguments));
        words.unwrap_or_else(|| id.into())
    }
}

/// The words of a message without arguments in a home's `file` alone.
pub fn look_up_in_file(code: &str, file: &str, id: &str) -> Option<Arc<str>> {
    format(&bundle_of(code, [entry::parse(file).usable]), id, &FluentArgs::new())
}

fn format(bundle: &Bundle, id: &str, arguments: &FluentArgs) -> Option<Arc<str>> {
    let pattern = bundle.get_message(id)?.value()?;
    let mut errors = Vec::new();
    // Fluent panics over the plural of a number with very many digits, which a file may hold.
    let format = || Arc::from(bundle.format_pattern(pattern, Some(arguments), &mut errors));
    let words = catch_unwind(AssertUnwindSafe(format)).ok()?;
    errors.is_empty().then_some(words)
}

fn bundle(code: &str, file: Option<&str>) -> Bundle {
    let file = file.map(|file| entry::parse(file).usable);
    bundle_of(code, sources::of(code).into_iter().map(String::from).chain(file))
}

/// A later source overrides an earlier one.
fn bundle_of(code: &str, sources: impl IntoIterator<Item = String>) -> Bundle {
    let mut bundle = Bundle::new(vec![code.parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    if code == made_up::CODE {
        bundle.set_transform(Some(made_up::translate));
    }
    bundle.add_function(NUMBER, number).expect("a new bundle has no functions");
    for source in sources {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// `NUMBER($place, type: "ordinal")`. Fluent's own would pad with as many zeros as a file asks for.
fn number<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let Some(FluentValue::Number(number)) = positional.first() else { return FluentValue::Error };
    let mut number = number.clone();
    if let Some(FluentValue::String(kind)) = named.get("type") {
        number.options.r#type = FluentNumberType::from(kind.as_ref());
    }
    number.into()
}
