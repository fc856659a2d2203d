//! Records all that is played, for `--record`.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use super::game::Game;
use crate::cartridge::{Context, Fault, Input, Options};
use crate::store::files;
use crate::store::replay::{self, STRETCH_TICKS, Start, Step, Stretch};

/// After every so many stretches all that there is gets written, so that a crash costs only a minute.
const STRETCHES_A_DRAFT: usize = 12;

/// The stretch that is being recorded.
struct Open {
    start: Start,
    options: Options,
    state: Vec<u8>,
    steps: Vec<Step>,
    ticks: u32,
    context: Option<Context>,
}

pub struct Recorder {
    path: PathBuf,
    stretches: Vec<Stretch>,
    size: usize,
    open: Option<Open>,
    /// The writing of the latest draft. If it fails, so will the last write, which says why.
    draft: Option<JoinHandle<()>>,
}

impl Recorder {
    /// Fails at once if the file cannot be written, and not after an evening's play.
    pub fn new(path: PathBuf) -> Result<Self, String> {
        files::check_writable(&path).map_err(|error| files::unwritable(&path, &error))?;
        Ok(Self { path, stretches: Vec::new(), size: 0, open: None, draft: None })
    }

    /// Starts a stretch from the game's present state, to which it may have come by a `jump`.
    pub fn cut(&mut self, game: &mut Game, jump: bool) -> Result<(), Fault> {
        let jump = jump
            || self
                .open
                .take_if(|open| open.ticks == 0)
                .is_some_and(|unplayed| unplayed.start.jump);
        self.open.take_if(|open| open.ticks == 0);
        self.close();
        let label = game.label();
        let start = Start {
            cartridge: label.id.clone(),
            game: label.game.clone(),
            path: game.entry.path.clone().filter(|_| label.keeps_battery()),
            state_version: label.state_version,
            seed: game.seed,
            jump,
        };
        let (options, state) = (game.options.clone(), game.state()?);
        let has_room = self.size < replay::SIZE_LIMIT / 2;
        self.open = has_room.then(|| Open {
            start,
            options,
            state,
            steps: Vec::new(),
            ticks: 0,
            context: None,
        });
        Ok(())
    }

    /// Notes the tick that `game` has just played.
    pub fn note(&mut self, game: &mut Game, input: Input, context: Context) -> Result<(), Fault> {
        let Some(open) = &mut self.open else { return Ok(()) };
        let changed =
            (open.context.as_ref() != Some(&context)).then(|| open.context.insert(context).clone());
        match open.steps.last_mut() {
            Some(last) if last.input == input && changed.is_none() => last.ticks += 1,
            _ => open.steps.push(Step { input, ticks: 1, context: changed }),
        }
        open.ticks += 1;
        if open.ticks == STRETCH_TICKS { self.cut(game, false) } else { Ok(()) }
    }

    /// Notes what the game is drawn with at its very end, when no tick follows.
    pub fn last_look(&mut self, context: Context) {
        let look = Step { input: Input::default(), ticks: 0, context: Some(context) };
        self.open.iter_mut().for_each(|open| open.steps.push(look.clone()));
    }

    pub fn finish(mut self) -> Result<(), String> {
        self.close();
        if self.stretches.is_empty() {
            return Err(format!("no game was played, so {} is not written", self.path.display()));
        }
        self.draft.take().map(JoinHandle::join);
        write(&self.path, &self.stretches)
    }

    fn close(&mut self) {
        if let Some(Open { start, options, state, steps, .. }) = self.open.take() {
            let stretch = Stretch::new(start, options, &state, &steps);
            self.size += stretch.size();
            self.stretches.push(stretch);
            let is_free = self.draft.as_ref().is_none_or(JoinHandle::is_finished);
            if is_free && self.stretches.len().is_multiple_of(STRETCHES_A_DRAFT) {
                let (path, stretches) = (self.path.clone(), self.stretches.clone());
                self.draft = Some(std::thread::spawn(move || drop(write(&path, &stretches))));
            }
        }
    }
}

fn write(path: &Path, stretches: &[Stretch]) -> Result<(), String> {
    files::write_atomic(path, &replay::seal(stretches))
        .map_err(|error| files::unwritable(path, &error))
}
