//! What the hint bar says: a control and what it does now.

use std::borrow::Cow;

use super::{Button, Seat};
use crate::language::Message;

/// Something that a player can press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// One button.
    Button(Button),
    /// All four directions.
    Dpad,
    /// Up and down.
    UpDown,
    /// Left and right.
    LeftRight,
    /// The console's menu button. The console adds this hint by itself.
    Menu,
    /// Keys that produce text. Shown to keyboard players only.
    Typing,
    /// The digit keys from the first to the last. Shown to keyboard players only.
    Digits(u8, u8),
}

impl Control {
    pub(crate) const ALL: [Self; 17] = {
        let mut all = [Self::Dpad; 17];
        all[1] = Self::UpDown;
        all[2] = Self::LeftRight;
        all[3] = Self::Menu;
        all[4] = Self::Typing;
        let mut button = 0;
        while button < Button::ALL.len() {
            all[5 + button] = Self::Button(Button::ALL[button]);
            button += 1;
        }
        all
    };
}

impl From<Button> for Control {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}

/// One entry of the hint bar. About four short ones fit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What to press.
    pub control: Control,
    /// What that does, in a word or two. Of a message, this is the English.
    pub verb: Cow<'static, str>,
    /// Whose device to show; by default the one used last.
    pub seat: Option<Seat>,
    message: Option<Message>,
}

/// A [`Message`], a `&'static str` or a `String`.
pub trait Verb {
    /// Its English, and the message if it is one.
    fn into_parts(self) -> (Cow<'static, str>, Option<Message>);
}

impl<T: Into<Cow<'static, str>>> Verb for T {
    fn into_parts(self) -> (Cow<'static, str>, Option<Message>) {
        (self.into(), None)
    }
}

impl Verb for Message {
    fn into_parts(self) -> (Cow<'static, str>, Option<Message>) {
        (self.english().into(), Some(self))
    }
}

impl Hint {
    /// `control` does `verb`.
    pub fn new(control: impl Into<Control>, verb: impl Verb) -> Self {
        let (verb, message) = verb.into_parts();
        Self { control: control.into(), verb, seat: None, message }
    }

    /// Its verb, for drawing in the present language.
    pub fn message(&self) -> Message {
        Message::behind(&self.verb, self.message.as_ref())
    }

    /// The same hint for one player's device, such as that of the player on turn.
    #[must_use]
    pub fn for_seat(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }
}
