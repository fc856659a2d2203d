//! What a pad is like in the hand: what is printed on it, and which controls it has.

use std::collections::BTreeSet;

use super::family::Family;
use super::identity::Identity;
use crate::cartridge::Button;
use crate::config::{Chord, PadControl, Source};

/// The default has every control, and is of no family.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hardware {
    family: Family,
    /// Those of its controls that have a name.
    named: Option<BTreeSet<PadControl>>,
    identity: Identity,
}

impl Hardware {
    pub fn new(family: Family, named: BTreeSet<PadControl>) -> Self {
        Self { family, named: Some(named), identity: Identity::default() }
    }

    pub fn with(self, identity: Identity) -> Self {
        Self { identity, ..self }
    }

    pub fn phone() -> Self {
        let controls = Button::ALL.map(PadControl::standard).into_iter().chain([PadControl::Mode]);
        Self::new(Family::Phone, controls.collect())
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    pub fn family(&self) -> Family {
        self.family
    }

    /// Whether all of `chord` is on this pad. A control with no name was bound by pressing it.
    pub fn has(&self, chord: &Chord) -> bool {
        chord.0.iter().all(|source| match source {
            Source::Pad(PadControl::Button(_) | PadControl::Axis { .. }) => true,
            Source::Pad(control) => self.named.as_ref().is_none_or(|named| named.contains(control)),
            Source::Key(_) => false,
        })
    }
}
