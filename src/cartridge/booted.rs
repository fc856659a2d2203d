//! What booting a label gives.

use super::Cartridge;
use crate::language::Message;

/// A cartridge that has just been booted, and what there is to say about its files.
#[non_exhaustive]
pub struct Booted {
    /// The game.
    pub cartridge: Box<dyn Cartridge>,
    /// One short line for the screen, such as `412 words, 3 skipped`. Of a message, this is the
    /// English.
    pub note: Option<String>,
    /// The lines behind that note, which `couchcade check` prints.
    pub details: Vec<String>,
    message: Option<Message>,
}

impl Booted {
    /// `cartridge`, with nothing to say.
    pub fn new(cartridge: impl Cartridge + 'static) -> Self {
        Self { cartridge: Box::new(cartridge), note: None, details: Vec::new(), message: None }
    }

    /// The same, with a note and the details behind it.
    #[must_use]
    pub fn noting(self, note: String, details: Vec<String>) -> Self {
        Self { note: Some(note), details, ..self }
    }

    /// The same, with a note that follows the language.
    #[must_use]
    pub fn worded_note(self, note: Message, details: Vec<String>) -> Self {
        Self { note: Some(note.english()), message: Some(note), details, ..self }
    }

    /// Its note, for drawing in the present language.
    pub(crate) fn note_message(&self) -> Option<Message> {
        Some(Message::behind(self.note.as_ref()?, self.message.as_ref()))
    }
}
