//! A recording: stretches of mapped input, each starting from a state.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::envelope::{Blob, Contents, Envelope, Unreadable};
use super::options::{StoredOptions, files_of};
use crate::cartridge::{Context, Input, Options};

/// The largest recording that is opened.
pub const SIZE_LIMIT: usize = 1 << 30;
/// The most ticks in one stretch.
pub const STRETCH_TICKS: u32 = 300;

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
        let steps: Vec<Step> =
            serde_json::from_slice(&self.steps.unpack()?).map_err(|_| Unreadable::Damaged)?;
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

pub fn open(file: &[u8]) -> Result<Vec<Stretch>, Unreadable> {
    // Each stretch has a state version of its own, which is checked against its cartridge.
    let envelope = Envelope::<ReplayContents>::open(file, u32::MAX)?;
    let ReplayContents { stretches: starts, files } = &envelope.contents;
    let fetch = |hash: &str| {
        envelope
            .blob(starts.len() * 2 + files.iter().position(|known| known == hash)?)
            .ok()?
            .unpack()
            .ok()
    };
    let mut stretches: Vec<Stretch> = Vec::new();
    for (index, (start, stored)) in starts.iter().enumerate() {
        let options = match stretches.last() {
            Some(before) if starts[index - 1].1 == *stored => before.options.clone(),
            _ => stored.load(fetch).map_err(|_| Unreadable::Damaged)?,
        };
        let state = envelope.blob(index * 2)?.clone();
        let steps = envelope.blob(index * 2 + 1)?.clone();
        stretches.push(Stretch { start: start.clone(), options, state, steps });
    }
    Ok(stretches)
}
