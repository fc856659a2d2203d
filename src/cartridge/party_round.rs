//! What a label offers to a cup.

use std::sync::Arc;

use super::{Booted, Fault, Hint, Options};
use crate::language::Message;

type BootRound = dyn Fn(u64, usize, &Options) -> Result<Booted, Fault> + Send + Sync;

/// A quick version of a game, for a cup.
///
/// Its cartridge starts by itself, leaves Start to the console, never waits for ever on a person,
/// and reports one [`Outcome`](super::Outcome) with a place for every seat.
#[derive(Clone)]
pub struct PartyRound {
    pub(crate) goal: Message,
    pub(crate) controls: Vec<Hint>,
    pub(crate) boot: Arc<BootRound>,
}

impl PartyRound {
    /// A round with its `goal` in a sentence. `boot` takes the seed, the number of players, from
    /// two to four, and the label's default options, which hold any word list or map. Where
    /// `controls` has [`Typing`](super::Control::Typing), a keyboard player is shown that alone.
    pub fn new(
        goal: impl Into<Message>,
        controls: Vec<Hint>,
        boot: impl Fn(u64, usize, &Options) -> Result<Booted, Fault> + Send + Sync + 'static,
    ) -> Self {
        Self { goal: goal.into(), controls, boot: Arc::new(boot) }
    }
}
