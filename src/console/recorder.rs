//! Keeps a recording in its file, for `--record`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::worker::Worker;
use crate::cartridge::Fault;
use crate::language::msg;
use crate::session::Recording;
use crate::store::replay::{self, Stretch};
use crate::store::{Presence, files};

/// After every so many stretches all that there is gets written, so that a crash costs only a minute.
const STRETCHES_A_DRAFT: usize = 12;

pub struct Recorder {
    file: RecordingFile,
    recording: Recording,
    /// How many stretches the latest draft holds. If it fails, so will the last write, which says why.
    drafted: usize,
    drafts: Worker<Result<(), Fault>>,
}

#[derive(Clone)]
struct RecordingFile {
    path: PathBuf,
    presence: Presence,
}

impl RecordingFile {
    fn write(&self, stretches: &[Stretch]) -> Result<(), Fault> {
        let written = self
            .presence
            .check()
            .and_then(|()| files::write_atomic(&self.path, &replay::seal(stretches)));
        written.map_err(|error| files::unwritable(&self.path, &error))
    }
}

impl Recorder {
    /// Fails at once if the file cannot be written, and not after an evening's play.
    pub fn new(path: &Path, home: &Presence) -> Result<Self, Fault> {
        files::check_writable(path).map_err(|error| files::unwritable(path, &error))?;
        Ok(Self {
            file: RecordingFile { path: path.into(), presence: home.of_file(path) },
            recording: Recording::default(),
            drafted: 0,
            drafts: Worker::default(),
        })
    }

    pub fn recording(&mut self) -> &mut Recording {
        &mut self.recording
    }

    /// Writes a draft, if one is due.
    pub fn tend(&mut self) {
        self.drafts.finished(Duration::ZERO);
        let stretches = self.recording.stretches();
        if stretches.len() >= self.drafted + STRETCHES_A_DRAFT && !self.drafts.is_busy() {
            self.drafted = stretches.len();
            let file = self.file.clone();
            let stretches = stretches.to_vec();
            self.drafts.start(move || file.write(&stretches));
        }
    }

    pub fn finish(mut self) -> Result<(), Fault> {
        let stretches = self.recording.finish();
        if stretches.is_empty() {
            return Err(Fault::new(msg!(
                "fault-nothing-recorded",
                file = self.file.path.display()
            )));
        }
        self.drafts.finished(Duration::MAX);
        self.file.write(&stretches)
    }
}
