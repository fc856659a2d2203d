//! What a label offers to a cup.

use std::sync::Arc;

use super::{Booted, Fault, Hint, Options, Ticks};
use crate::language::Message;

/// How long a round takes people, unless it says.
const USUAL_LENGTH: Ticks = Ticks::from_seconds(90);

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
    pub(crate) all_at_once: bool,
    pub(crate) is_quick: bool,
    pub(crate) length: Ticks,
    pub(crate) is_in_pairs: bool,
    pub(crate) short_form: Option<Arc<Self>>,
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
        Self {
            goal: goal.into(),
            controls,
            boot: Arc::new(boot),
            all_at_once: false,
            is_quick: false,
            length: USUAL_LENGTH,
            is_in_pairs: false,
            short_form: None,
        }
    }

    /// Declares that everyone moves at once, so that a pad cannot be passed during it.
    #[must_use]
    pub fn all_at_once(self) -> Self {
        Self { all_at_once: true, ..self }
    }

    /// Declares a game of thumbs for all at once. A cup alternates these with thoughtful ones.
    #[must_use]
    pub fn quick(self) -> Self {
        Self { is_quick: true, ..self.all_at_once() }
    }

    /// Says how long it takes four people, for the lengths that a cup's lobby gives.
    #[must_use]
    pub fn lasts(self, length: Ticks) -> Self {
        Self { length, ..self }
    }

    /// Declares that with four players, the first two seats play against the other two for the
    /// whole round. A cup then chooses the pairs, and shows them on the card.
    #[must_use]
    pub fn in_pairs(self) -> Self {
        Self { is_in_pairs: true, ..self }
    }

    /// Gives a round of about a minute, which is played instead in a cup that has quick games.
    #[must_use]
    pub fn short_form(self, short: Self) -> Self {
        Self { short_form: Some(Arc::new(short)), ..self }
    }
}
