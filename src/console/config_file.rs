//! The config as it stands in its file: watched for edits from outside, and edited from inside.

use std::io;
use std::path::{Path, PathBuf};

use crate::config::{self, Config, Edit};
use crate::store::files;

pub struct ConfigFile {
    path: Option<PathBuf>,
    /// The file as it was last applied, and as it was last seen.
    applied: Vec<u8>,
    seen: Vec<u8>,
    /// Changes that could not be written. They hold until the console stops.
    unwritten: Vec<Edit>,
    config: Config,
    mistakes: Vec<String>,
}

impl ConfigFile {
    pub fn open(path: Option<PathBuf>) -> Self {
        let (file, unreadable) = match path.as_deref().map(|path| (path, read(path))) {
            Some((path, Err(error))) => {
                (Vec::new(), Some(format!("{}: {}", name(path), files::cause(&error))))
            }
            Some((_, Ok(file))) => (file, None),
            None => (Vec::new(), None),
        };
        let config = Config::built_in().clone();
        let mut opened = Self {
            path,
            applied: Vec::new(),
            seen: Vec::new(),
            unwritten: Vec::new(),
            config,
            mistakes: Vec::new(),
        };
        opened.config = opened.take(file);
        opened.mistakes.extend(unreadable);
        opened
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// What is wrong in the file, each with the file's name and the line.
    pub fn mistakes(&self) -> &[String] {
        &self.mistakes
    }

    /// Looks at the file, and says whether it has changed. With a mistake in it, the last good
    /// settings stay.
    pub fn poll(&mut self) -> bool {
        let Some(Ok(file)) = self.path.as_deref().map(|path| files::read(path, config::SIZE_LIMIT))
        else {
            return false;
        };
        // An editor may be in the middle of saving, so the file has to look the same twice.
        let settled = std::mem::replace(&mut self.seen, file.clone()) == file;
        if !settled || file == self.applied {
            return false;
        }
        let config = self.take(file);
        if self.mistakes.is_empty() {
            self.config = config;
        }
        true
    }

    /// The settings as they would be after `edits`.
    pub fn preview(&self, edits: &[Edit]) -> Config {
        Config::read(&edited(&edited(&self.applied, &self.unwritten), edits)).0
    }

    /// Makes `edits` to the file as it is on disk now. They apply even if that fails.
    pub fn edit(&mut self, edits: &[Edit]) -> Result<(), String> {
        self.unwritten.extend_from_slice(edits);
        let write = |path: &Path| -> io::Result<Vec<u8>> {
            let file = edited(&read(path)?, &self.unwritten);
            files::write_atomic(path, &file).map(|()| file)
        };
        let (file, outcome) = match self.path.as_deref().map(|path| (path, write(path))) {
            Some((_, Ok(file))) => {
                self.unwritten.clear();
                (file, Ok(()))
            }
            Some((path, Err(error))) => {
                let cause = files::cause(&error);
                (
                    self.applied.clone(),
                    Err(format!(
                        "{} cannot be saved ({cause}), so this lasts until you quit",
                        name(path)
                    )),
                )
            }
            None => (self.applied.clone(), Ok(())),
        };
        self.config = self.take(file);
        outcome
    }

    /// Notes `file` and its mistakes, and returns what it says.
    fn take(&mut self, file: Vec<u8>) -> Config {
        let (config, mistakes) = Config::read(&file);
        let name = self.path.as_deref().map(name).unwrap_or_default();
        self.mistakes = mistakes.iter().map(|mistake| format!("{name}, {mistake}")).collect();
        self.seen.clone_from(&file);
        self.applied = file;
        if self.unwritten.is_empty() { config } else { self.preview(&[]) }
    }
}

/// A file that is missing says nothing, which is no mistake.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    match files::read(path, config::SIZE_LIMIT) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        other => other,
    }
}

fn edited(file: &[u8], edits: &[Edit]) -> Vec<u8> {
    edits.iter().fold(file.to_vec(), |file, edit| edit.apply(&file))
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
