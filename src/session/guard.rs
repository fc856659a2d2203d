//! A cartridge whose panics become faults, so that no game can take the console down.

use std::cell::RefCell;

use crate::cartridge::{
    Battery, Cartridge, Context, CoreOption, Discs, Emulated, Fault, Frame, Hint, Input, Label,
    Options, Output, RunAheadPlan, Seat, Status, Tune, Tuning, Usage, caught,
};
use crate::language::Message;

/// Play, rewind, replays, GIFs and demos all run their cartridge through this.
pub struct Guarded {
    cartridge: Box<dyn Cartridge>,
    /// What the label said about its files, and whether it passed over something in them.
    note: Option<Message>,
    has_details: bool,
    system: Option<String>,
    /// A panic in a call that cannot fail. The next step reports it.
    pending: RefCell<Option<Fault>>,
    /// How often it was asked for a state between the last two steps, and since.
    states_before_step: u8,
    states_since_step: u8,
}

impl Guarded {
    /// Without a `battery`, a game that saves by itself starts blank.
    pub fn boot(
        label: &Label,
        seed: u64,
        options: &Options,
        battery: Option<&Battery>,
    ) -> Result<Self, Fault> {
        let booted = label.boot_with(seed, options, battery)?;
        Ok(Self {
            note: booted.note_message(),
            cartridge: booted.cartridge,
            has_details: !booted.details.is_empty(),
            system: label.system.clone(),
            pending: RefCell::default(),
            states_before_step: 0,
            states_since_step: 0,
        })
    }

    /// The id of the system, if it is a ROM.
    pub fn system(&self) -> Option<&str> {
        self.system.as_deref()
    }

    /// What the label said about its files.
    pub fn note(&self) -> Option<&Message> {
        self.note.as_ref()
    }

    /// The same, if something in them was passed over.
    pub fn warning(&self) -> Option<&Message> {
        self.note().filter(|_| self.has_details)
    }

    pub fn step(&mut self, input: &Input) -> Result<Output, Fault> {
        self.check()?;
        self.states_before_step = std::mem::take(&mut self.states_since_step);
        let mut output = Output::default();
        caught(|| self.cartridge.tick(input, &mut output))??;
        Ok(output)
    }

    /// Steps for nobody to see or hear.
    pub fn catch_up<'a>(
        &mut self,
        inputs: impl IntoIterator<Item = &'a Input>,
    ) -> Result<(), Fault> {
        for input in inputs {
            self.step(input)?;
        }
        Ok(())
    }

    pub fn draw(&self, frame: &mut Frame, context: &Context) {
        self.paint(frame, |frame| self.cartridge.draw(frame, context));
    }

    pub fn draw_ahead(&self, frame: &mut Frame, context: &Context) {
        self.paint(frame, |frame| match self.cartridge.as_emulated() {
            Some(rom) => rom.draw_ahead(frame),
            None => self.cartridge.draw(frame, context),
        });
    }

    pub fn plan_run_ahead(&mut self, plan: RunAheadPlan) {
        if let Some(rom) = self.cartridge.as_emulated_mut() {
            let planned = caught(|| rom.plan_run_ahead(plan));
            self.or_default(planned);
        }
    }

    pub fn lag(&self) -> Option<u8> {
        self.ask_rom(|rom| rom.lag())
    }

    pub fn save(&mut self) -> Result<Vec<u8>, Fault> {
        self.check()?;
        self.states_since_step = self.states_since_step.saturating_add(1);
        caught(|| self.cartridge.save())?
    }

    pub fn states_before_step(&self) -> u8 {
        self.states_before_step
    }

    pub fn states_since_step(&self) -> u8 {
        self.states_since_step
    }

    pub fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        caught(|| self.cartridge.restore(state))?
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.or_default(caught(|| self.cartridge.hints()))
    }

    pub fn status(&self) -> Status {
        self.or_default(caught(|| self.cartridge.status()))
    }

    pub fn more_hints(&self) -> Vec<Hint> {
        self.or_default(caught(|| self.cartridge.more_hints()))
    }

    pub fn is_between_rounds(&self) -> bool {
        self.or_default(caught(|| self.cartridge.is_between_rounds()))
    }

    pub fn is_finished(&self) -> bool {
        self.or_default(caught(|| self.cartridge.is_finished()))
    }

    pub fn turn(&self) -> Option<Seat> {
        self.or_default(caught(|| self.cartridge.turn()))
    }

    pub fn tune(&self) -> Option<Tune> {
        self.or_default(caught(|| self.cartridge.tune()))
    }

    pub fn discs(&self) -> Option<Discs> {
        self.ask_rom(|rom| rom.discs())
    }

    pub fn core_options(&self) -> Vec<CoreOption> {
        self.ask_rom(|rom| rom.core_options())
    }

    /// Whether it has a machine, and that is tuned otherwise.
    pub fn is_out_of_tune(&self, wanted: &Tuning) -> bool {
        self.ask_rom(|rom| rom.tuning() != wanted)
    }

    pub fn battery(&mut self) -> Option<Battery> {
        let battery = caught(|| match self.cartridge.as_emulated_mut() {
            Some(rom) => rom.whole_battery(),
            None => self.cartridge.battery().map(|memory| Battery { memory, ..Battery::default() }),
        });
        self.or_default(battery)
    }

    pub fn switch_off(&mut self) -> Option<Battery> {
        let Some(rom) = self.cartridge.as_emulated_mut() else { return self.battery() };
        caught(|| rom.switch_off()).ok().flatten()
    }

    pub fn usage(&self) -> Usage {
        self.ask_rom(|rom| rom.usage())
    }

    /// Ticks a second.
    pub fn rate(&self) -> f64 {
        self.or_default(caught(|| self.cartridge.rate())).clamp(1.0, 240.0)
    }

    /// The default, unless it is a ROM.
    fn ask_rom<T: Default>(&self, ask: impl FnOnce(&dyn Emulated) -> T) -> T {
        self.or_default(caught(|| self.cartridge.as_emulated().map(ask).unwrap_or_default()))
    }

    fn paint(&self, frame: &mut Frame, draw: impl FnOnce(&mut Frame)) {
        let drawn = caught(|| draw(frame));
        if drawn.is_err() {
            *frame = Frame::new();
        }
        self.or_default(drawn);
    }

    fn or_default<T: Default>(&self, result: Result<T, Fault>) -> T {
        result.unwrap_or_else(|fault| {
            self.pending.replace(Some(fault));
            T::default()
        })
    }

    fn check(&self) -> Result<(), Fault> {
        self.pending.borrow().clone().map_or(Ok(()), Err)
    }
}
