//! Message ids to words, in the language chosen.
//!
//! To add a message:
//!
//! 1. Write it in English and in German under `assets/languages/`, as a whole sentence, with the
//!    same id and variables in both: `pong-out = { $name } is out!`. An id begins with its game or
//!    screen. A count chooses its plural with `{ $count -> [one] ... *[other] ... }`.
//! 2. Where it is drawn, write `&tr!("pong-out", name = player_name(&player.name))`.
//! 3. Where it is kept, as in a label, a hint or a fault, write [`msg!`] in the same way. That
//!    gives a [`Message`], which is drawn as `&message.words()`.
//! 4. Write the id in full, as a literal. `cargo test --lib language` looks for it in the source,
//!    and fails on an id or a variable that is missing or unused.
//!
//! A variable called `$detail` holds English for programmers, such as a library's error. Only the
//! English message shows it.
//!
//! What is stored, compared or printed is an id or [`Message::english`], never words.

mod choice;
#[cfg(test)]
mod completeness;
mod entry;
pub(crate) mod file;
mod forms;
mod keys;
mod made_up;
mod message;
mod phrasebook;
mod present;
mod sources;
#[cfg(test)]
mod tests;
mod translator;

pub(crate) use choice::Languages;
pub(crate) use forms::alternatives;
pub use forms::{date, decimal, player_name};
pub(crate) use keys::key_name;
pub use message::{Argument, Message, ToArgument, msg, tr};
pub use present::Language;
pub(crate) use sources::{add_source, serves, tidy_code};
