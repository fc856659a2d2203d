//! A recording: stretches of mapped input, each starting from a state.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs::{self, File};
use std::io::{self, BufReader, Seek, SeekFrom};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::envelope::{Blob, Contents, Envelope, FILES_LIMIT, Header, Unreadable};
use super::files;
use super::options::{StoredOptions, files_of};
use crate::cartridge::{Context, Fault, Input, OptionFile, Options};
use crate::language::msg;

/// The largest recording that is opened.
pub const SIZE_LIMIT: usize = 1 << 30;
/// The most ticks in one stretch.
pub const STRETCH_TICKS: u32 = 300;
/// The most JSON in the steps of one stretch, in bytes.
const STEPS_LIMIT: usize = 8 << 20;

/// The same input for one or more ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub input: Input,
    pub ticks: u32,
    /// What the game is drawn with from here on, if that has changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub context: Option<Context>,
}

/// Where a stretch starts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Start {
    /// The id of the cartridge, and that of the game whose rules it runs.
    pub cartridge: String,
    pub game: String,
    /// Where a ROM was; a recording never holds one.
    pub path: Option<std::path::PathBuf>,
    pub state_version: u32,
    pub seed: u64,
    /// Whether the state came from a new game, a load or a rewind, not from the stretch before.
    pub jump: bool,
    /// How many states were taken before each tick, where that changes the game. The first release
    /// did not note it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub states_taken: Option<BTreeMap<u32, u8>>,
}

#[derive(Clone)]
pub struct Stretch {
    pub start: Start,
    pub options: Options,
    state: Blob,
    steps: Blob,
}

impl Stretch {
    pub fn new(start: Start, options: Options, state: &[u8], steps: &[Step]) -> Self {
        let steps = serde_json::to_vec(steps).expect("input has only text for keys");
        Self { start, options, state: Blob::pack(state), steps: Blob::pack(&steps) }
    }

    /// It is empty where the cartridge refused to give one.
    pub fn state(&self) -> Result<Vec<u8>, Unreadable> {
        self.state.unpack()
    }

    pub fn steps(&self) -> Result<Vec<Step>, Unreadable> {
        let json = self.steps.unpack_within(STEPS_LIMIT)?;
        let steps: Vec<Step> = serde_json::from_slice(&json).map_err(|_| Unreadable::Damaged)?;
        let ticks: u64 = steps.iter().map(|step| u64::from(step.ticks)).sum();
        if ticks > STRETCH_TICKS.into() { Err(Unreadable::Damaged) } else { Ok(steps) }
    }

    /// How many bytes it takes in a file, roughly.
    pub fn size(&self) -> usize {
        self.state.len() + self.steps.len()
    }
}

/// The blobs are each stretch's state and steps in turn, then the files.
#[derive(Serialize, Deserialize)]
struct ReplayContents {
    stretches: Vec<(Start, StoredOptions)>,
    /// The hashes of the option files.
    files: Vec<String>,
}

impl Contents for ReplayContents {
    const KIND: &[u8; 4] = b"PLAY";
}

pub fn seal(stretches: &[Stretch]) -> Vec<u8> {
    let used = stretches.iter().flat_map(|stretch| files_of(&stretch.options));
    let files: BTreeMap<&str, &[u8]> = used.map(|file| (file.digest(), file.bytes())).collect();
    let blobs = stretches.iter().flat_map(|stretch| [stretch.state.clone(), stretch.steps.clone()]);
    let first = stretches.first().map(|stretch| stretch.start.clone()).unwrap_or_default();
    let contents = ReplayContents {
        stretches: stretches
            .iter()
            .map(|stretch| (stretch.start.clone(), StoredOptions::of(&stretch.options)))
            .collect(),
        files: files.keys().map(|&hash| hash.into()).collect(),
    };
    let blobs = blobs.chain(files.values().map(|bytes| Blob::pack(bytes))).collect();
    Envelope { cartridge: first.cartridge, state_version: first.state_version, contents, blobs }
        .seal()
}

/// The recording in the file at `path`. It is taken into memory only once it has proved to be whole.
pub fn read(path: &Path) -> Result<Vec<Stretch>, Fault> {
    let name = path.display().to_string();
    let unread = |error| Fault::new(msg!("file-fault", name, cause = files::cause(&error)));
    let unreadable = |why: Unreadable| Fault::new(why.of_file(&name));
    check(path).map_err(unread)?.map_err(unreadable)?;
    open(&files::read(path, SIZE_LIMIT).map_err(unread)?).map_err(unreadable)
}

fn check(path: &Path) -> io::Result<Result<(), Unreadable>> {
    let start = files::start(path)?;
    let length = fs::metadata(path)?.len();
    let header = Header::read(&start, ReplayContents::KIND);
    match header.and_then(|header| header.check_length(length).map(|()| header)) {
        Err(why) => Ok(Err(why)),
        // Reading refuses it for its size.
        Ok(_) if length > SIZE_LIMIT as u64 => Ok(Ok(())),
        Ok(header) => {
            let mut file = File::open(path)?;
            file.seek(SeekFrom::Start(header.size() as u64))?;
            header.check(BufReader::new(file))
        }
    }
}

pub fn open(file: &[u8]) -> Result<Vec<Stretch>, Unreadable> {
    // Each stretch has a state version of its own, which is checked against its cartridge.
    let envelope = Envelope::<ReplayContents>::open(file, u32::MAX)?;
    let ReplayContents { stretches: starts, files } = &envelope.contents;
    // Each file is unpacked once, however many stretches use it.
    let mut unpacked = BTreeMap::new();
    let mut room = FILES_LIMIT;
    let mut fetch = |name: &str, hash: &str| match unpacked.entry([name, hash].map(String::from)) {
        Entry::Occupied(known) => Some(OptionFile::clone(known.get())),
        Entry::Vacant(place) => {
            let index = starts.len() * 2 + files.iter().position(|known| known == hash)?;
            let bytes = envelope.blob(index).ok()?.unpack_into(&mut room).ok()?;
            Some(place.insert(OptionFile::new(name, bytes)).clone())
        }
    };
    let mut stretches = Vec::new();
    for (index, (start, stored)) in starts.iter().enumerate() {
        let options = stored.load_files(&mut fetch).map_err(|_| Unreadable::Damaged)?;
        let state = envelope.blob(index * 2)?.clone();
        let steps = envelope.blob(index * 2 + 1)?.clone();
        stretches.push(Stretch { start: start.clone(), options, state, steps });
    }
    Ok(stretches)
}
