//! The one batch of files that may be under way.

use std::time::Instant;

use super::batch::Listed;
use super::limits;
use super::refusal::Refusal;

#[derive(Default)]
pub enum Slot {
    #[default]
    Free,
    /// The TV asks, or the files come in.
    Taken,
    Accepted {
        phone: usize,
        files: Vec<Listed>,
        at: Instant,
    },
    /// Free again, with why the last batch was lost. A browser that is still sending reads no
    /// answer, so its page asks afterwards.
    Failed {
        phone: usize,
        cause: Refusal,
    },
}

impl Slot {
    /// Takes it for a new batch.
    pub fn take(&mut self) -> Result<(), Refusal> {
        match self {
            Self::Taken => return Err(Refusal::Busy),
            Self::Accepted { at, .. } if at.elapsed() < limits::STALL => return Err(Refusal::Busy),
            _ => *self = Self::Taken,
        }
        Ok(())
    }

    /// Takes it for the files that `sender` has leave to send, which it may do once.
    pub fn take_accepted(&mut self, sender: usize) -> Option<Vec<Listed>> {
        let Self::Accepted { phone, files, at } = self else { return None };
        let files = (*phone == sender && at.elapsed() < limits::STALL).then(|| files.clone())?;
        *self = Self::Taken;
        Some(files)
    }

    pub fn failure_of(&self, sender: usize) -> Refusal {
        match *self {
            Self::Failed { phone, cause } if phone == sender => cause,
            _ => Refusal::CutOff,
        }
    }
}
