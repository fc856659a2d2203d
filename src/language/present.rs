//! A language, and which one each thread speaks at present.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use super::made_up;
use super::sources::{BUILT_IN, ENGLISH};
use super::translator::{self, Translator};

/// The message in which a language names itself.
pub const NAME_ID: &str = "language-name";

thread_local! {
    static PRESENT: RefCell<Speaker> = RefCell::new(Speaker::of(Language::english()));
    static IN_ENGLISH: RefCell<Speaker> = RefCell::new(Speaker::of(Language::english()));
}

/// A language to put messages into. Each thread has a present one, which is English at first.
#[derive(Clone, Debug)]
pub struct Language {
    code: Arc<str>,
    /// The text of the home's file for it.
    file: Option<Arc<str>>,
    name: OnceLock<Arc<str>>,
}

impl Language {
    /// English.
    pub fn english() -> Self {
        Self::new(ENGLISH, None)
    }

    /// German.
    pub fn german() -> Self {
        Self::new("de", None)
    }

    /// For tests: English made a third longer, with no letter from `a` to `z` left in it.
    pub fn made_up() -> Self {
        Self::new(made_up::CODE, None)
    }

    /// The one that this thread speaks now.
    pub fn present() -> Self {
        PRESENT.with_borrow(|speaker| speaker.language.clone())
    }

    /// Such as `de` or `pt-BR`.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Runs `work` with this as the thread's present language.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let _restore = Restore(Self::present());
        self.adopt();
        work()
    }

    pub(crate) fn built_in() -> Vec<Self> {
        BUILT_IN.map(|(code, _)| Self::new(code, None)).into()
    }

    /// The language with that code, as a home's file adds or corrects it.
    pub(crate) fn from_file(code: &str, text: &str) -> Self {
        Self::new(code, Some(text.into()))
    }

    /// Makes this the thread's present language, and says whether that is a change.
    pub(crate) fn adopt(&self) -> bool {
        PRESENT.with_borrow_mut(|speaker| {
            let is_change = speaker.language != *self;
            if is_change {
                *speaker = Speaker::of(self.clone());
            }
            is_change
        })
    }

    /// What it calls itself, or else its code.
    pub(crate) fn name(&self) -> &str {
        self.name.get_or_init(|| {
            let built_in = BUILT_IN.iter().find(|(code, _)| *code == self.code());
            let mut texts = self.file.as_deref().into_iter().chain(built_in.map(|(_, text)| *text));
            let name =
                texts.find_map(|text| translator::look_up_in_file(&self.code, text, NAME_ID));
            name.unwrap_or_else(|| self.code.clone())
        })
    }

    fn new(code: &str, file: Option<Arc<str>>) -> Self {
        Self { code: code.into(), file, name: OnceLock::new() }
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        let is_same_file = match (&self.file, &other.file) {
            (Some(own), Some(others)) => Arc::ptr_eq(own, others) || own == others,
            (own, others) => own == others,
        };
        self.code == other.code && is_same_file
    }
}

/// Goes back to a language, also after a panic.
struct Restore(Language);

impl Drop for Restore {
    fn drop(&mut self) {
        self.0.adopt();
    }
}

/// A language as one thread holds it, so that no thread waits for another.
struct Speaker {
    language: Language,
    translator: Rc<Translator>,
}

impl Speaker {
    fn of(language: Language) -> Self {
        let translator = Rc::new(Translator::new(&language.code, language.file.as_ref()));
        Self { language, translator }
    }

    fn translator(&mut self) -> Rc<Translator> {
        if self.translator.is_outdated() {
            *self = Self::of(self.language.clone());
        }
        self.translator.clone()
    }
}

/// The translator into the present language.
pub fn translator() -> Rc<Translator> {
    PRESENT.with_borrow_mut(|speaker| {
        let is_plain_english =
            speaker.language.code() == ENGLISH && speaker.language.file.is_none();
        if is_plain_english { english_translator() } else { speaker.translator() }
    })
}

/// The translator into English as it is built in.
pub fn english_translator() -> Rc<Translator> {
    IN_ENGLISH.with_borrow_mut(Speaker::translator)
}
