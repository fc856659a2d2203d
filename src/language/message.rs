//! Something to say, which is put into words only when it is drawn.

use std::borrow::Cow;
use std::ops::Deref;
use std::sync::Arc;

use fluent_bundle::FluentArgs;
use serde::{Deserialize, Serialize};

use super::translator::Translator;
use super::{made_up, present, sources};

/// A [`Message`], from its id and a value for each of its variables.
///
/// ```
/// use couchcade::language::{Language, msg};
///
/// let number = 2;
/// assert_eq!(msg!("name-guest", number), msg!("name-guest", number = 1 + 1));
/// assert_eq!(&*Language::german().during(|| msg!("name-guest", number).words()), "Spieler 2");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Message::id($id)
            $(.with(stringify!($name), &$crate::__msg!(@value $name $($value)?)))*
    };
}

/// The [`words`](Message::words) of a [`msg!`], for drawing at once.
#[doc(hidden)]
#[macro_export]
macro_rules! __tr {
    ($($message:tt)*) => { $crate::__msg!($($message)*).words() };
}

#[doc(inline)]
pub use {__msg as msg, __tr as tr};

/// An id with its arguments, or plain text. It is the same in every language.
///
/// [`msg!`] makes one of an id. Any string converts into plain text, which is never looked up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message(Form);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Form {
    Plain(Arc<str>),
    Id(Cow<'static, str>, Vec<(Cow<'static, str>, Argument)>),
    /// Plain text in the language with that code, and another message in all others.
    Translated {
        code: String,
        text: Arc<str>,
        otherwise: Box<Message>,
    },
}

impl Message {
    /// The message with that id. [`msg!`] is the short way to write it.
    pub const fn id(id: &'static str) -> Self {
        Self(Form::Id(Cow::Borrowed(id), Vec::new()))
    }

    /// The same, with a value for one of its variables.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: &(impl ToArgument + ?Sized)) -> Self {
        if let Form::Id(_, arguments) = &mut self.0 {
            arguments.push((name.into(), value.to_argument()));
        }
        self
    }

    /// The same, but `text` in the language with that code. It is for words from a user's file.
    #[must_use]
    pub(crate) fn translated(self, code: &str, text: &str) -> Self {
        let Some(code) = sources::tidy_code(code) else { return self };
        Self(Form::Translated { code, text: text.into(), otherwise: Box::new(self) })
    }

    /// Its words in the present language, for drawing.
    pub fn words(&self) -> Arc<str> {
        self.words_by(&present::translator())
    }

    /// Its words in English, whatever the present language, for all that is stored or printed.
    pub fn english(&self) -> String {
        self.words_by(&present::english_translator()).to_string()
    }

    /// Whether it is plain text of no length.
    pub fn is_empty(&self) -> bool {
        matches!(&self.0, Form::Plain(text) if text.is_empty())
    }

    /// What a public field of English text stands for: the `message` that it was made from, unless
    /// it has been changed since.
    pub(crate) fn behind(english: &str, message: Option<&Self>) -> Self {
        let unchanged = message.filter(|message| message.english() == english);
        unchanged.cloned().unwrap_or_else(|| english.into())
    }

    /// The same, with all the plain text in it put through `clean`.
    #[must_use]
    pub(crate) fn cleaned(self, clean: fn(&str) -> String) -> Self {
        Self(match self.0 {
            Form::Plain(text) => Form::Plain(clean(&text).into()),
            Form::Id(id, mut arguments) => {
                for (_, argument) in &mut arguments {
                    if let Argument::Text(message) = argument {
                        *message = std::mem::take(message).cleaned(clean);
                    }
                }
                Form::Id(id, arguments)
            }
            Form::Translated { code, text, otherwise } => {
                let otherwise = Box::new(otherwise.cleaned(clean));
                Form::Translated { code, text: clean(&text).into(), otherwise }
            }
        })
    }

    fn words_by(&self, translator: &Translator) -> Arc<str> {
        match &self.0 {
            Form::Plain(text) => text.clone(),
            Form::Id(id, arguments) if arguments.is_empty() => translator.look_up(id),
            Form::Id(id, arguments) => {
                let mut values = FluentArgs::with_capacity(arguments.len());
                for (name, argument) in arguments {
                    match argument {
                        Argument::Number(number) => values.set(&**name, *number),
                        Argument::Text(text) => {
                            values.set(&**name, text.words_by(translator).to_string());
                        }
                    }
                }
                translator.format(id, &values)
            }
            Form::Translated { .. } if translator.code() == made_up::CODE => {
                made_up::translate(&self.english()).into()
            }
            Form::Translated { code, text, .. } if sources::serves(code, translator.code()) => {
                text.clone()
            }
            Form::Translated { otherwise, .. } => otherwise.words_by(translator),
        }
    }
}

impl Default for Message {
    fn default() -> Self {
        Self(Form::Plain(Arc::default()))
    }
}

macro_rules! from_text {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Message {
            fn from(text: $kind) -> Self {
                Self(Form::Plain(text.into()))
            }
        }
    )*};
}

from_text!(&str, &mut str, String, Arc<str>, Box<str>, Cow<'_, str>);

/// So that what a parameter of type `&str` would take, such as a `&LazyLock<String>`, is taken too.
impl<T: Deref<Target: AsRef<str>>> From<&T> for Message {
    fn from(text: &T) -> Self {
        Self::from((**text).as_ref())
    }
}

impl<T: Deref<Target: AsRef<str>>> From<&mut T> for Message {
    fn from(text: &mut T) -> Self {
        Self::from(&*text)
    }
}

impl From<&Message> for Message {
    fn from(message: &Message) -> Self {
        message.clone()
    }
}

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Argument {
    /// A whole number, which can choose a plural.
    Number(i64),
    /// Plain text, or another message.
    Text(Message),
}

/// What can be the value of a variable.
pub trait ToArgument {
    /// That value.
    fn to_argument(&self) -> Argument;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}

impl ToArgument for Message {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.clone())
    }
}

macro_rules! text_arguments {
    ($($kind:ty),*) => {$(
        impl ToArgument for $kind {
            fn to_argument(&self) -> Argument {
                Argument::Text(self.to_string().into())
            }
        }
    )*};
}

macro_rules! number_arguments {
    ($($kind:ty),*) => {$(
        impl ToArgument for $kind {
            fn to_argument(&self) -> Argument {
                Argument::Number(i64::try_from(*self).unwrap_or(i64::MAX))
            }
        }
    )*};
}

text_arguments!(str, String, Arc<str>, Cow<'_, str>, char, std::path::Display<'_>);
number_arguments!(i8, i16, i32, i64, u8, u16, u32, u64, usize);
