//! What the window needs to know beside the console.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::phones::Place;

pub struct Launch {
    /// Where to append the status whenever it changes.
    pub trace: Option<PathBuf>,
    /// The folder that may hold a `gamecontrollerdb.txt`.
    pub home: PathBuf,
    /// Raised when the program is asked to stop.
    pub stop: Arc<AtomicBool>,
    /// Takes what is to be called whenever that happens.
    pub announce_stop: fn(Box<dyn Fn() + Send>),
    pub phones: Place,
}
