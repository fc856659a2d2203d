//! Writes screenshots and GIFs into the home, on a thread.

use std::path::PathBuf;
use std::time::Duration;

use super::worker::Worker;
use crate::cartridge::Fault;
use crate::catalog::{self, Entry};
use crate::language::msg;
use crate::screens::Notice;
use crate::session::Session;
use crate::store::{Presence, files};

/// How many letters of a title leave a file's name short enough for one line of a notice.
const NAME_LIMIT: usize = 18;

pub struct Captures {
    /// Nothing when there is no home.
    folder: Option<PathBuf>,
    presence: Presence,
    worker: Worker<Notice>,
}

impl Captures {
    pub fn new(folder: Option<PathBuf>, presence: Presence) -> Self {
        Self { folder, presence, worker: Worker::default() }
    }

    /// Has `make` give the contents of a file, which is named after the game and the `date`. Says
    /// whether there is a place for it.
    pub fn start(
        &mut self,
        game: Option<&Session>,
        date: &str,
        ending: &'static str,
        make: impl FnOnce() -> Result<Vec<u8>, Fault> + Send + 'static,
    ) -> bool {
        let Some(folder) = self.folder.clone() else { return false };
        let name = game.map_or("shelf".into(), |session| short_name(session.entry()));
        let stem = format!("{name} {date}").trim().replace([' ', ':'], "-");
        let presence = self.presence.clone();
        let capture = move || {
            let bytes = make()?;
            let path = files::unused_name(&folder, &stem, ending);
            let written = presence.check().and_then(|()| files::write_atomic(&path, &bytes));
            written.map_err(|error| {
                Fault::new(msg!("file-fault", name = path.display(), cause = files::cause(&error)))
            })?;
            Ok(Notice::Captured { file: files::name(&path) })
        };
        self.worker.start(move || capture().unwrap_or_else(Notice::NotCaptured));
        true
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    /// What there is to say about the oldest capture, if it is done within `patience`.
    pub fn finished(&mut self, patience: Duration) -> Option<Notice> {
        self.worker.finished(patience)
    }
}

/// A built-in game's id, or the start of a file's title in plain letters.
fn short_name(entry: &Entry) -> String {
    if entry.path.is_none() {
        return entry.key.clone();
    }
    let title = catalog::folded(&entry.label.title.words());
    String::from_iter(title.chars().take(NAME_LIMIT)).trim().into()
}
