//! Mutates a reader's seeds, keeps what reaches new code, and reports what goes wrong.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use super::instruments::Coverage;
use super::mutation::mutated;
use super::trial::{Flaw, try_out};
use crate::cartridge::Dice;

/// The name tells a reader what kind of thing the bytes are, and is never mutated.
#[derive(Clone, Default)]
pub struct Input {
    name: String,
    bytes: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct Report {
    inputs: usize,
    accepted: usize,
    branches: usize,
    /// The one that is being read.
    present: Input,
    /// The first input with each flaw, and what there is to say about it.
    pub finds: BTreeMap<Flaw, (Input, String)>,
}

pub struct Fuzzer {
    name: &'static str,
    seeds: Vec<Input>,
    words: Vec<&'static [u8]>,
    /// How many inputs the ordinary tests try.
    brief_run: usize,
    /// How long a long run takes, if one is asked for.
    long_run: Option<Duration>,
    /// How long one input may take.
    patience: Duration,
}

impl Fuzzer {
    /// The reader must accept each of the `seeds`, which have a name and bytes.
    pub fn new(
        name: &'static str,
        brief_run: usize,
        seeds: impl IntoIterator<Item = (impl Into<String>, impl Into<Vec<u8>>)>,
    ) -> Self {
        let seeds = seeds.into_iter();
        let long_run = setting("FUZZ_SECONDS").map(Duration::from_secs);
        Self {
            name,
            seeds: seeds.map(|(name, it)| Input { name: name.into(), bytes: it.into() }).collect(),
            words: Vec::new(),
            brief_run,
            long_run,
            patience: Duration::from_secs(if long_run.is_some() { 20 } else { 300 }),
        }
    }

    /// Words of the format that no seed has, with `|` between them.
    pub fn words(self, words: &'static [u8]) -> Self {
        Self { words: words.split(|&byte| byte == b'|').collect(), ..self }
    }

    /// Gives a long run so many times the usual time.
    pub fn effort(self, times: u32) -> Self {
        Self { long_run: self.long_run.map(|usual| usual * times), ..self }
    }

    /// Never a long run, and a hang is what takes longer than `patience`.
    pub(super) fn brief(self, patience: Duration) -> Self {
        Self { long_run: None, patience, ..self }
    }

    /// Fails if `read` panics, hangs or takes much memory. It says whether it accepts an input.
    pub fn run(self, read: impl Fn(&str, &[u8]) -> bool + Send + 'static) {
        let name = self.name;
        let Report { inputs, accepted, branches, finds, .. } = self.search(read);
        println!("{name}: {inputs} inputs, {accepted} accepted, {branches} branches");
        for (flaw, (input, detail)) in &finds {
            let path = input.write(name, &format!("{:08x}", crc32fast::hash(&input.bytes)));
            println!("{flaw:?}: {detail}\n    {}", path.display());
        }
        assert!(finds.is_empty(), "{name} has flaws; keep their inputs in tests/fuzzed/{name}/");
    }

    pub(super) fn search(self, read: impl Fn(&str, &[u8]) -> bool + Send + 'static) -> Report {
        let patience = self.patience;
        let shared = Arc::new(Mutex::new(Report::default()));
        let (running, ended) = mpsc::channel::<()>();
        let report = Arc::clone(&shared);
        let worker = thread::spawn(move || {
            self.work(&read, &report);
            drop(running);
        });
        let mut inputs_before = None;
        while ended.recv_timeout(patience) == Err(RecvTimeoutError::Timeout) {
            let mut report = shared.lock().unwrap().clone();
            if inputs_before.replace(report.inputs) == Some(report.inputs) {
                let find = (report.present.clone(), format!("over {patience:?}"));
                report.finds.insert(Flaw::Hang, find);
                return report;
            }
        }
        worker.join().unwrap();
        shared.lock().unwrap().clone()
    }

    fn work(&self, read: &dyn Fn(&str, &[u8]) -> bool, report: &Mutex<Report>) {
        let mut coverage = Coverage::new();
        // Whether the input was accepted, and whether it is worth mutating further.
        let mut feed = |input: &Input| {
            report.lock().unwrap().present = input.clone();
            // Running out of stack or memory ends the process, and leaves this file behind.
            let trace = self.long_run.map(|_| input.write(self.name, "last"));
            let (outcome, is_new) = coverage.during(|| try_out(|| read(&input.name, &input.bytes)));
            trace.map(fs::remove_file).transpose().unwrap();
            let mut report = report.lock().unwrap();
            report.inputs += 1;
            report.accepted += usize::from(outcome == Ok(true));
            if let Err((flaw, detail)) = outcome.clone() {
                report.finds.entry(flaw).or_insert((input.clone(), detail));
            }
            (outcome.as_ref().ok().copied(), is_new && outcome.is_ok())
        };
        for seed in &self.seeds {
            assert_ne!(feed(seed).0, Some(false), "{} refuses its seed {}", self.name, seed.name);
        }
        for earlier in self.earlier_finds() {
            feed(&earlier);
        }
        let mut pool = self.seeds.clone();
        let mut dice = Dice::new(setting("FUZZ_SEED").unwrap_or(0));
        let began = Instant::now();
        let goes_on = |&count: &usize| match self.long_run {
            Some(length) => began.elapsed() < length,
            None => count < self.brief_run,
        };
        for _ in (0..).take_while(goes_on) {
            let parents = if dice.chance(20) { &self.seeds } else { &pool };
            let Input { name, bytes } = dice.pick(parents).unwrap();
            let other = &dice.pick(&pool).unwrap().bytes;
            let input =
                Input { name: name.clone(), bytes: mutated(bytes, other, &self.words, &mut dice) };
            if feed(&input).1 {
                pool.push(input);
            }
        }
        report.lock().unwrap().branches = coverage.branches();
    }

    fn earlier_finds(&self) -> Vec<Input> {
        let files = fs::read_dir(project("tests/fuzzed").join(self.name)).into_iter().flatten();
        files.map(|file| Input::read(&file.unwrap().path())).collect()
    }
}

impl Input {
    /// Its file is called `TAG~NAME`, with `~` for each slash in the name.
    fn read(path: &Path) -> Self {
        let (_, name) = path.file_name().unwrap().to_str().unwrap().split_once('~').unwrap();
        Self { name: name.replace('~', "/"), bytes: fs::read(path).unwrap() }
    }

    fn write(&self, reader: &str, tag: &str) -> PathBuf {
        let folder = project("target/fuzzed").join(reader);
        let path = folder.join(format!("{tag}~{}", self.name.replace('/', "~")));
        fs::create_dir_all(folder).and_then(|()| fs::write(&path, &self.bytes)).unwrap();
        path
    }
}

fn setting(variable: &str) -> Option<u64> {
    env::var(variable).ok().map(|number| number.parse().expect(variable))
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
