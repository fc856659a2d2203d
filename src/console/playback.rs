//! Plays a recording back.

use std::collections::VecDeque;
use std::path::Path;

use super::overlay::Shown;
use super::{game, guard, history};
use crate::cartridge::{Cartridge, Context, Fault, Frame, Label, Output, Status, Ticks};
use crate::catalog::Catalog;
use crate::store::replay::{self, Start, Step, Stretch};
use crate::store::{Unreadable, files};

pub struct Playback {
    name: String,
    catalog: Catalog,
    stretches: Vec<Stretch>,
    /// The stretch that is playing, how far it has come, and what is left of it.
    at: usize,
    played: Ticks,
    steps: VecDeque<Step>,
    cartridge: Box<dyn Cartridge>,
    emulated: bool,
    context: Context,
    /// Whether the game went another way than it did when it was recorded.
    pub diverged: bool,
    pub paused: bool,
}

impl Playback {
    pub fn open(path: &Path, catalog: Catalog) -> Result<Self, Fault> {
        let name = path.display().to_string();
        let file = files::read(path, replay::SIZE_LIMIT)
            .map_err(|error| Fault::new(format!("{name}: {}", files::cause(&error))))?;
        let stretches = replay::open(&file).map_err(|why| unreadable(&name, why))?;
        let first = stretches.first().ok_or_else(|| Fault::new(format!("{name} holds no game")))?;
        let (cartridge, emulated) = boot(&name, &catalog, first)?;
        let mut playback = Self {
            name,
            catalog,
            stretches,
            at: 0,
            played: Ticks::ZERO,
            steps: VecDeque::new(),
            cartridge,
            emulated,
            context: Context::default(),
            diverged: false,
            paused: false,
        };
        playback.enter(0, false).and_then(|()| playback.move_on()).map(|()| playback)
    }

    pub fn is_over(&self) -> bool {
        self.steps.is_empty()
    }

    /// How many stretches have been played, and how many there are to play.
    pub fn progress(&self) -> (usize, usize) {
        (self.at, self.stretches.len() - 1)
    }

    pub fn tick(&mut self, output: &mut Output) -> Result<(), Fault> {
        let Some(step) = self.steps.front_mut() else { return Ok(()) };
        if let Some(context) = step.context.take() {
            self.context = context;
        }
        self.cartridge.tick(&step.input, output)?;
        step.ticks = step.ticks.saturating_sub(1);
        if step.ticks == 0 {
            self.steps.pop_front();
        }
        self.played.count_up();
        // Taking a state changes what some cores do next, so it is done as it was for rewinding.
        if self.emulated
            && !self.steps.is_empty()
            && (self.played.0 as usize).is_multiple_of(history::INTERVAL)
        {
            self.cartridge.save()?;
        }
        self.move_on()
    }

    /// Jumps by that many stretches of a few seconds each.
    pub fn skip(&mut self, stretches: i32) -> Result<(), Fault> {
        self.enter(
            self.at.saturating_add_signed(stretches as isize).min(self.stretches.len() - 1),
            false,
        )?;
        self.move_on()
    }

    pub fn draw(&self, frame: &mut Frame) {
        self.cartridge.draw(frame, &self.context);
    }

    pub fn hint_bar(&self) -> &[Shown] {
        &self.context.hint_bar
    }

    pub fn rate(&self) -> f64 {
        self.cartridge.rate()
    }

    /// The cartridge's id and status.
    pub fn status(&self) -> (&str, Status) {
        (&self.stretches[self.at].start.cartridge, self.cartridge.status())
    }

    fn move_on(&mut self) -> Result<(), Fault> {
        while self.steps.is_empty() && self.at + 1 < self.stretches.len() {
            self.enter(self.at + 1, true)?;
        }
        Ok(())
    }

    /// Starts a stretch. If the one before was `played` to its end, the game should be there already.
    fn enter(&mut self, index: usize, played: bool) -> Result<(), Fault> {
        let (before, next) = (&self.stretches[self.at], &self.stretches[index]);
        let state = next.state().map_err(|why| unreadable(&self.name, why))?;
        if (&before.start.cartridge, &before.options) != (&next.start.cartridge, &next.options) {
            (self.cartridge, self.emulated) = boot(&self.name, &self.catalog, next)?;
        }
        let follows = played && !next.start.jump;
        if !follows || self.cartridge.save()? != state {
            // A core's states may differ in bytes that mean nothing.
            self.diverged |= follows && !self.emulated;
            self.cartridge.restore(&state)?;
        }
        self.steps = next.steps().map_err(|why| unreadable(&self.name, why))?.into();
        // Its picture is right from its first moment, also where no tick follows.
        if let Some(context) = self.steps.front_mut().and_then(|step| step.context.take()) {
            self.context = context;
        }
        self.steps.retain(|step| step.ticks > 0);
        (self.at, self.played) = (index, Ticks::ZERO);
        Ok(())
    }
}

fn boot(
    name: &str,
    catalog: &Catalog,
    stretch: &Stretch,
) -> Result<(Box<dyn Cartridge>, bool), Fault> {
    let label = label_of(catalog, &stretch.start)?;
    if stretch.start.state_version > label.state_version {
        return Err(unreadable(name, Unreadable::Newer));
    }
    Ok((
        guard::boot(&label, stretch.start.seed, &game::known(&label, &stretch.options))?.cartridge,
        label.keeps_battery(),
    ))
}

/// A built-in game is enough for any cartridge made from it, as the recording holds the options.
fn label_of(
    catalog: &Catalog,
    Start { cartridge, game, path, .. }: &Start,
) -> Result<Label, Fault> {
    let found = match path {
        Some(rom) => {
            // A ROM's game follows from its contents, so it is found under any name.
            let same = catalog.entries().iter().filter(|entry| entry.label.game == *game);
            let nearest = same.min_by_key(|entry| entry.label.id != *cartridge);
            nearest.cloned().map_or_else(|| catalog.find(&rom.to_string_lossy()), Ok)
        }
        None => catalog.find(game),
    };
    found
        .map(|entry| entry.label)
        .map_err(|fault| Fault::new(format!("the recording needs its cartridge: {fault}")))
}

fn unreadable(name: &str, why: Unreadable) -> Fault {
    Fault::new(format!("{name} {why}"))
}
