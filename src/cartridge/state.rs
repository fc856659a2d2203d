//! Saving and restoring a game's state, and showing it to scripts.
//!
//! States are JSON with field names, so a field added under `#[serde(default)]` strands no save.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Fault;

/// The bytes for [`Cartridge::save`](super::Cartridge::save).
pub fn encode(state: &impl Serialize) -> Result<Vec<u8>, Fault> {
    serde_json::to_vec(state)
        .map_err(|cause| Fault::new(format!("the game cannot be saved: {cause}")))
}

/// The state in `bytes`. It has the right shape, but anything may stand in its fields: check with
/// [`require`] whatever the rules rely on before using it.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    serde_json::from_slice(bytes)
        .map_err(|cause| Fault::new(format!("the save is damaged: {cause}")))
}

/// Refuses a state in which `what` is not `possible`.
pub fn require(possible: bool, what: &str) -> Result<(), Fault> {
    if possible {
        Ok(())
    } else {
        Err(Fault::new(format!("the save is damaged: impossible {what}")))
    }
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
