//! Saving and restoring a game's state, and showing it to scripts.
//!
//! States are JSON with field names, so a field added under `#[serde(default)]` strands no save.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Fault;
use crate::language::msg;

/// The bytes for [`Cartridge::save`](super::Cartridge::save).
pub fn encode(state: &impl Serialize) -> Result<Vec<u8>, Fault> {
    serde_json::to_vec(state)
        .map_err(|cause| Fault::new(msg!("fault-unsavable", detail = cause.to_string())))
}

/// The state in `bytes`. It has the right shape, but anything may stand in its fields: check with
/// [`require`] whatever the rules rely on before using it.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    serde_json::from_slice(bytes)
        .map_err(|cause| Fault::new(msg!("fault-save-damaged", detail = cause.to_string())))
}

/// Refuses a state in which `what` is not `possible`. Only the English fault names `what`.
pub fn require(possible: bool, what: &str) -> Result<(), Fault> {
    if possible { Ok(()) } else { Err(Fault::new(msg!("fault-save-impossible", detail = what))) }
}

/// What a player can see of a game, as a JSON object. It gives away nothing that is hidden.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Status(pub(crate) serde_json::Value);

impl Status {
    /// The status with the fields of `visible`.
    pub fn of(visible: impl Serialize) -> Self {
        serde_json::to_value(visible).map_or_else(|_| Self::default(), Self)
    }
}

impl Default for Status {
    fn default() -> Self {
        Self(serde_json::Map::new().into())
    }
}
