//! The config as it stands in its file: watched for edits from outside, and edited from inside. In
//! real time, only another thread touches the file after the first reading.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::plan::Pace;
use super::worker::Worker;
use crate::cartridge::Label;
use crate::config::{self, Config, Edit};
use crate::language::{Message, msg};
use crate::party;
use crate::screens::Notice;
use crate::store::Presence;
use crate::store::files::{self, name};

/// Ticks between looks at the file.
const LOOK_PERIOD: u64 = 15;

enum Reply {
    Looked(Option<Vec<u8>>),
    /// Whether the file can be written at all, which takes no sync to learn.
    Checked(io::Result<()>),
    /// The file with the first `edits` of the unwritten ones made.
    Written {
        edits: usize,
        file: io::Result<Vec<u8>>,
    },
}

/// What has become of the file.
pub enum Change {
    /// Somebody else has edited it.
    Edited,
    /// Our own edits are in it, beside whatever else it said by then.
    Written,
    NotSaved(Notice),
}

pub struct ConfigFile {
    path: Option<PathBuf>,
    presence: Presence,
    /// The ids of the cartridges that are built in.
    ids: Vec<String>,
    /// The file as it was last examined, and as it was last seen.
    examined: Vec<u8>,
    seen: Vec<u8>,
    /// What the settings were read from: the last good file, with the edits made since.
    in_force: Vec<u8>,
    /// Changes that are not in the file. If they cannot be written, they hold until the console stops.
    unwritten: Vec<Edit>,
    wants_writing: bool,
    is_writing: bool,
    worker: Worker<Reply>,
    config: Config,
    mistakes: Vec<Message>,
}

impl ConfigFile {
    pub fn open(path: Option<PathBuf>, presence: Presence, games: &[Label]) -> Self {
        let file = path.as_deref().map_or(Ok(Vec::new()), read);
        let mut opened = Self {
            path,
            presence,
            ids: games.iter().map(Label::id).chain([party::ID]).map(String::from).collect(),
            examined: Vec::new(),
            seen: Vec::new(),
            in_force: Vec::new(),
            unwritten: Vec::new(),
            wants_writing: false,
            is_writing: false,
            worker: Worker::default(),
            config: Config::built_in().clone(),
            mistakes: Vec::new(),
        };
        match file {
            Ok(file) => {
                opened.config = opened.examine(&file);
                opened.in_force = file;
            }
            Err(error) => {
                let cause = files::cause(&error);
                opened.mistakes.push(msg!("file-fault", name = opened.name(), cause));
            }
        }
        opened
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// What is wrong in the file, each with the file's name and the line.
    pub fn mistakes(&self) -> &[Message] {
        &self.mistakes
    }

    /// The settings as they would be after `edits`.
    pub fn preview(&self, edits: &[Edit]) -> Config {
        Config::read(&edited(&self.in_force, edits)).0
    }

    /// Puts `edits` in force at once. They are made to the file later, as it is on disk then.
    pub fn edit(&mut self, edits: &[Edit]) {
        self.enforce(edited(&self.in_force, edits));
        if self.path.is_some() {
            self.unwritten.extend_from_slice(edits);
            self.wants_writing = true;
        }
    }

    /// Moves the looking and the writing on. With a mistake in the file, the last good settings stay.
    pub fn tend(&mut self, tick: u64, pace: Pace) -> Option<Change> {
        let path = self.path.clone()?;
        let mut patience = Duration::ZERO;
        if !self.worker.is_busy() {
            if self.wants_writing {
                self.start_writing(path);
            } else if tick.is_multiple_of(LOOK_PERIOD) {
                let look = move || Reply::Looked(files::read(&path, config::SIZE_LIMIT).ok());
                match pace {
                    Pace::RealTime => self.worker.start(look),
                    // It would wait for the other thread anyway.
                    Pace::FullSpeed => return self.take(look()),
                }
            }
            patience = pace.patience();
        }
        let reply = self.worker.finished(patience)?;
        self.take(reply)
    }

    /// Whether an edit is on its way into the file, or one from outside is about to be taken in.
    pub fn is_changing(&self) -> bool {
        self.wants_writing || self.is_writing || self.seen != self.examined
    }

    /// Waits until every edit is written, or has failed.
    pub fn flush(&mut self) -> Option<Notice> {
        let mut failure = None;
        while self.wants_writing || (self.is_writing && self.worker.is_busy()) {
            if !self.worker.is_busy() {
                self.start_writing(self.path.clone()?);
            }
            let reply = self.worker.finished(Duration::MAX)?;
            if let Some(Change::NotSaved(notice)) = self.take(reply) {
                failure = Some(notice);
            }
        }
        failure
    }

    fn start_writing(&mut self, path: PathBuf) {
        self.wants_writing = false;
        self.is_writing = true;
        let presence = self.presence.clone();
        self.worker.start(move || {
            Reply::Checked(presence.check().and_then(|()| files::check_writable(&path)))
        });
    }

    fn take(&mut self, reply: Reply) -> Option<Change> {
        match reply {
            Reply::Looked(file) => {
                let file = file?;
                // An editor may be in the middle of saving, so the file has to look the same twice.
                let is_settled = std::mem::replace(&mut self.seen, file.clone()) == file;
                (is_settled && file != self.examined).then(|| {
                    self.adopt(&file);
                    Change::Edited
                })
            }
            Reply::Checked(Ok(())) => {
                let path = self.path.clone()?;
                let edits = self.unwritten.clone();
                self.worker.start(move || Reply::Written {
                    edits: edits.len(),
                    file: write(&path, &edits),
                });
                None
            }
            Reply::Written { edits, file: Ok(file) } => {
                self.is_writing = false;
                self.unwritten.drain(..edits);
                self.adopt(&file);
                Some(Change::Written)
            }
            Reply::Checked(Err(error)) | Reply::Written { file: Err(error), .. } => {
                self.is_writing = false;
                let notice =
                    Notice::ConfigNotSaved { file: self.name(), cause: files::cause(&error) };
                Some(Change::NotSaved(notice))
            }
        }
    }

    fn adopt(&mut self, file: &[u8]) {
        self.examine(file);
        if self.mistakes.is_empty() {
            self.enforce(edited(file, &self.unwritten));
        }
    }

    /// Notes `file` and its mistakes, and returns what it says.
    fn examine(&mut self, file: &[u8]) -> Config {
        let (config, mistakes) = Config::read_for(file, &self.ids);
        let name = self.name();
        self.mistakes = mistakes.iter().map(|mistake| mistake.message(&name)).collect();
        self.seen = file.into();
        self.examined = file.into();
        config
    }

    fn enforce(&mut self, file: Vec<u8>) {
        self.config = Config::read(&file).0;
        self.in_force = file;
    }

    fn name(&self) -> String {
        self.path.as_deref().map(name).unwrap_or_default()
    }
}

/// A file that is missing says nothing, which is no mistake.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    match files::read(path, config::SIZE_LIMIT) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        other => other,
    }
}

fn write(path: &Path, edits: &[Edit]) -> io::Result<Vec<u8>> {
    let file = edited(&read(path)?, edits);
    files::write_atomic(path, &file)?;
    Ok(file)
}

fn edited(file: &[u8], edits: &[Edit]) -> Vec<u8> {
    edits.iter().fold(file.to_vec(), |file, edit| edit.apply(&file))
}
