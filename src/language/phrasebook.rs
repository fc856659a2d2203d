//! The messages of one language. Parsed all at once they would take megabytes, so each is parsed
//! when it is first asked for.

use std::borrow::Cow;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use fluent_bundle::types::FluentNumberType;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{entry, made_up};

/// The one function that a message can call.
pub const NUMBER: &str = "NUMBER";

pub struct Phrasebook {
    bundle: RefCell<FluentBundle<FluentResource>>,
    /// The text of each entry that is not in the bundle yet, in the order of their ids.
    unread: RefCell<Vec<Cow<'static, str>>>,
}

impl Phrasebook {
    /// A later source overrides an earlier one, and a home's `file` all of them.
    pub fn new(code: &str, sources: &[&'static str], file: Option<&str>) -> Self {
        let mut bundle = FluentBundle::new(vec![code.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        if code == made_up::CODE {
            bundle.set_transform(Some(made_up::translate));
        }
        bundle.add_function(NUMBER, number).expect("a new bundle has no functions");
        let pieces = sources.iter().flat_map(|source| entry::pieces(source));
        let mut unread: Vec<_> = pieces.map(|(_, piece)| Cow::Borrowed(piece)).collect();
        let file = entry::pieces(file.unwrap_or_default());
        unread.extend(file.into_iter().map(|(_, piece)| Cow::Owned(piece.into())));
        unread.sort_by(|one, other| entry::id_of(one).cmp(entry::id_of(other)));
        Self { bundle: bundle.into(), unread: unread.into() }
    }

    /// The words of a message, if it is there and has no mistake.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<Arc<str>> {
        if !self.bundle.borrow().has_message(id) {
            self.read(id);
        }
        let bundle = self.bundle.borrow();
        let pattern = bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        // Fluent panics over the plural of a number with very many digits, which a file may hold.
        let format = || Arc::from(bundle.format_pattern(pattern, Some(arguments), &mut errors));
        let words = catch_unwind(AssertUnwindSafe(format)).ok()?;
        errors.is_empty().then_some(words)
    }

    /// Puts an entry into the bundle, with all that it refers to.
    fn read(&self, id: &str) {
        let mut unread = self.unread.borrow_mut();
        let mut wanted = vec![id.to_owned()];
        while let Some(id) = wanted.pop() {
            let first = unread.partition_point(|piece| entry::id_of(piece) < id.as_str());
            let end = unread.partition_point(|piece| entry::id_of(piece) <= id.as_str());
            for piece in unread.drain(first..end) {
                let parsed = entry::parse(&piece);
                wanted.extend(parsed.entries.into_iter().flat_map(|entry| entry.references));
                let resource = FluentResource::try_new(parsed.usable);
                let resource = resource.unwrap_or_else(|(readable, _)| readable);
                self.bundle.borrow_mut().add_resource_overriding(resource);
            }
        }
    }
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
