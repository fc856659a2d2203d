//! Plays a recording back.

use std::collections::VecDeque;

use super::guard::Guarded;
use super::{history, options};
use crate::cartridge::{
    Button, Context, Fault, Frame, Glyph, Label, Output, Pad, Status, Ticks, Traits, Tune,
};
use crate::catalog::Catalog;
use crate::language::{Message, msg};
use crate::store::Unreadable;
use crate::store::replay::{Start, Step, Stretch};

pub struct Playback {
    name: String,
    catalog: Catalog,
    stretches: Vec<Stretch>,
    /// The stretch that is playing, how far it has come, and what is left of it.
    at: usize,
    played: Ticks,
    steps: VecDeque<Step>,
    cartridge: Guarded,
    traits: Traits,
    context: Context,
    /// Whether the game went another way than it did when it was recorded.
    diverged: bool,
    paused: bool,
}

impl Playback {
    /// The recording of those `stretches`, which messages call `name`.
    pub fn open(name: String, stretches: Vec<Stretch>, catalog: Catalog) -> Result<Self, Fault> {
        let first = stretches.first().ok_or_else(|| Fault::new(msg!("recording-empty", name)))?;
        let (cartridge, traits) = boot(&name, &catalog, first)?;
        let mut playback = Self {
            name,
            catalog,
            stretches,
            at: 0,
            played: Ticks::ZERO,
            steps: VecDeque::new(),
            cartridge,
            traits,
            context: Context::default(),
            diverged: false,
            paused: false,
        };
        playback.skip(0)?;
        Ok(playback)
    }

    pub fn is_over(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// A pauses, or at the end starts again. Left and Right skip.
    pub fn steer(&mut self, pad: &Pad) -> Result<(), Fault> {
        match (pad.pressed(Button::A), pad.step().x) {
            (true, _) if self.is_over() => self.skip(i32::MIN)?,
            (true, _) => self.toggle_pause(),
            (false, 0) => {}
            (false, way) => self.skip(way)?,
        }
        Ok(())
    }

    fn toggle_pause(&mut self) {
        self.paused = !self.paused;
    }

    /// Whether the game has gone another way than recorded since this was last asked.
    pub fn take_divergence(&mut self) -> bool {
        std::mem::take(&mut self.diverged)
    }

    /// How many stretches have been played, and how many there are to play.
    pub fn progress(&self) -> (usize, usize) {
        (self.at, self.stretches.len() - 1)
    }

    pub fn step(&mut self) -> Result<Output, Fault> {
        let states = self.states_due();
        let Some(step) = self.steps.front_mut() else { return Ok(Output::default()) };
        for _ in 0..states {
            self.cartridge.save().ok();
        }
        if let Some(context) = step.context.take() {
            self.context = context;
        }
        let output = self.cartridge.step(&step.input)?;
        step.ticks = step.ticks.saturating_sub(1);
        if step.ticks == 0 {
            self.steps.pop_front();
        }
        self.played.count_up();
        self.move_on()?;
        Ok(output)
    }

    /// Jumps by that many stretches of a few seconds each, or back to one that can be jumped to.
    pub fn skip(&mut self, stretches: i32) -> Result<(), Fault> {
        let wanted =
            self.at.saturating_add_signed(stretches as isize).min(self.stretches.len() - 1);
        let can_start = |index: &usize| {
            let stretch = &self.stretches[*index];
            stretch.start.jump || !self.is_stateless(&stretch.state().unwrap_or_default())
        };
        self.enter((0..=wanted).rfind(can_start).unwrap_or(0), false)?;
        self.move_on()
    }

    pub fn draw(&self, frame: &mut Frame) {
        self.cartridge.draw(frame, &self.context);
    }

    /// The hint bar as it was at the end of a game, with the menu button last.
    pub fn hint_bar(&self) -> Vec<(Glyph, Message)> {
        self.context.recorded_hints()
    }

    /// The id of the system, if it is of a ROM.
    pub fn system(&self) -> Option<&str> {
        self.cartridge.system()
    }

    pub fn tune(&self) -> Option<Tune> {
        self.cartridge.tune()
    }

    pub fn rate(&self) -> f64 {
        self.cartridge.rate()
    }

    /// The cartridge's id and status.
    pub fn status(&self) -> (&str, Status) {
        (&self.stretches[self.at].start.cartridge, self.cartridge.status())
    }

    /// Taking a state changes what some cores do next, so as many are taken before each tick as
    /// were in play. A recording that does not tell is taken to have had rewind on.
    fn states_due(&self) -> u8 {
        let tick = self.played.0;
        match &self.stretches[self.at].start.states_taken {
            Some(states_taken) => states_taken.get(&tick).copied().unwrap_or(0),
            None => {
                let is_due = tick > 0 && (tick as usize).is_multiple_of(history::INTERVAL);
                u8::from(self.traits.inexact_states && is_due)
            }
        }
    }

    fn is_stateless(&self, state: &[u8]) -> bool {
        self.traits.may_refuse_states && state.is_empty()
    }

    fn move_on(&mut self) -> Result<(), Fault> {
        while self.steps.is_empty() && self.at + 1 < self.stretches.len() {
            self.enter(self.at + 1, true)?;
        }
        Ok(())
    }

    /// Starts a stretch. If the one before was `played` to its end, the game should be there already.
    fn enter(&mut self, index: usize, played: bool) -> Result<(), Fault> {
        let before = &self.stretches[self.at];
        let next = &self.stretches[index];
        let state = next.state().map_err(|why| unreadable(&self.name, why))?;
        let follows = played && !next.start.jump;
        let is_other_game =
            before.start.cartridge != next.start.cartridge || before.options != next.options;
        if is_other_game || (!follows && self.is_stateless(&state)) {
            (self.cartridge, self.traits) = boot(&self.name, &self.catalog, next)?;
        }
        if !self.is_stateless(&state)
            && (!follows || self.cartridge.save().ok().as_ref() != Some(&state))
        {
            self.diverged |= follows && !self.traits.inexact_states;
            self.cartridge.restore(&state)?;
        }
        self.steps = next.steps().map_err(|why| unreadable(&self.name, why))?.into();
        // Its picture is right from its first moment, also where no tick follows.
        if let Some(context) = self.steps.front_mut().and_then(|step| step.context.take()) {
            self.context = context;
        }
        self.steps.retain(|step| step.ticks > 0);
        self.at = index;
        self.played = Ticks::ZERO;
        Ok(())
    }
}

fn boot(name: &str, catalog: &Catalog, stretch: &Stretch) -> Result<(Guarded, Traits), Fault> {
    let label = label_of(catalog, &stretch.start)?;
    if stretch.start.state_version > label.state_version {
        return Err(unreadable(name, Unreadable::Newer));
    }
    let options = options::known(&label, &stretch.options);
    Ok((Guarded::boot(&label, stretch.start.seed, &options, None)?, label.traits))
}

/// A built-in game is enough for any cartridge made from it, as the recording holds the options.
fn label_of(
    catalog: &Catalog,
    Start { cartridge, game, path, .. }: &Start,
) -> Result<Label, Fault> {
    let found = match path {
        Some(rom) => {
            // A ROM's game follows from its contents, so it is found under any name.
            let same = catalog.items().iter().filter(|item| item.is_game(game));
            let nearest = same.min_by_key(|item| item.id() != *cartridge);
            nearest.map_or_else(|| catalog.find(&rom.to_string_lossy()), |it| Ok(catalog.entry(it)))
        }
        None => catalog.find(game),
    };
    found
        .map(|entry| entry.label)
        .map_err(|fault| Fault::new(msg!("recording-needs-cartridge", cause = fault.message())))
}

fn unreadable(name: &str, why: Unreadable) -> Fault {
    Fault::new(why.of_file(name))
}
