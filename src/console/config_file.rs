//! The config as it stands in its file: watched for edits from outside, and edited from inside.

use std::io;
use std::path::{Path, PathBuf};

use crate::cartridge::Label;
use crate::config::{self, Config, Edit};
use crate::party;
use crate::store::files::{self, name};

pub struct ConfigFile {
    path: Option<PathBuf>,
    /// The ids of the cartridges that are built in.
    ids: Vec<String>,
    /// The file as it was last examined, and as it was last seen.
    examined: Vec<u8>,
    seen: Vec<u8>,
    /// What the settings were read from: the last good file, with the edits made since.
    in_force: Vec<u8>,
    /// Changes that could not be written. They hold until the console stops.
    unwritten: Vec<Edit>,
    config: Config,
    mistakes: Vec<String>,
}

impl ConfigFile {
    pub fn open(path: Option<PathBuf>, games: &[Label]) -> Self {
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
            ids: games.iter().map(Label::id).chain([party::ID]).map(String::from).collect(),
            examined: Vec::new(),
            in_force: Vec::new(),
            seen: Vec::new(),
            unwritten: Vec::new(),
            config,
            mistakes: Vec::new(),
        };
        opened.config = opened.examine(&file);
        opened.in_force = file;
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
        if !settled || file == self.examined {
            return false;
        }
        self.examine(&file);
        if self.mistakes.is_empty() {
            self.enforce(edited(&file, &self.unwritten));
        }
        true
    }

    /// The settings as they would be after `edits`.
    pub fn preview(&self, edits: &[Edit]) -> Config {
        Config::read(&edited(&self.in_force, edits)).0
    }

    /// Makes `edits` to the file as it is on disk now. They apply even if that fails.
    pub fn edit(&mut self, edits: &[Edit]) -> Result<(), String> {
        self.enforce(edited(&self.in_force, edits));
        let Some(path) = self.path.clone() else { return Ok(()) };
        self.unwritten.extend_from_slice(edits);
        let file = read(&path).map(|file| edited(&file, &self.unwritten));
        let written = file.and_then(|file| files::write_atomic(&path, &file).map(|()| file));
        let file = written.map_err(|error| {
            let cause = files::cause(&error);
            format!("{} cannot be saved ({cause}), so this lasts until you quit", name(&path))
        })?;
        self.unwritten.clear();
        self.examine(&file);
        if self.mistakes.is_empty() {
            self.enforce(file);
        }
        Ok(())
    }

    /// Notes `file` and its mistakes, and returns what it says.
    fn examine(&mut self, file: &[u8]) -> Config {
        let (config, mistakes) = Config::read_for(file, &self.ids);
        let name = self.path.as_deref().map(name).unwrap_or_default();
        self.mistakes = mistakes.iter().map(|mistake| format!("{name}, {mistake}")).collect();
        (self.seen, self.examined) = (file.into(), file.into());
        config
    }

    fn enforce(&mut self, file: Vec<u8>) {
        (self.config, self.in_force) = (Config::read(&file).0, file);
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
