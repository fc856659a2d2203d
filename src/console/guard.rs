//! A cartridge whose panics become faults, so that no game can take the console down.

use std::cell::RefCell;

use crate::cartridge::{
    Booted, Cartridge, Context, Fault, Frame, Hint, Input, Label, Options, Output, Status, caught,
};

struct Guarded {
    cartridge: Box<dyn Cartridge>,
    /// A panic in a call that cannot fail. The next tick reports it.
    pending: RefCell<Option<Fault>>,
}

/// Boots a cartridge inside a guard.
pub fn boot(label: &Label, seed: u64, options: &Options) -> Result<Booted, Fault> {
    let booted = label.boot(seed, options)?;
    Ok(Booted {
        cartridge: Box::new(Guarded { cartridge: booted.cartridge, pending: RefCell::default() }),
        ..booted
    })
}

impl Guarded {
    fn or_default<T: Default>(&self, result: Result<T, Fault>) -> T {
        result.map_err(|fault| self.pending.replace(Some(fault))).unwrap_or_default()
    }

    fn sound(&self) -> Result<(), Fault> {
        self.pending.borrow().clone().map_or(Ok(()), Err)
    }
}

impl Cartridge for Guarded {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.sound()?;
        caught(|| self.cartridge.tick(input, output))?
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let drawn = caught(|| self.cartridge.draw(frame, context));
        if drawn.is_err() {
            *frame = Frame::new();
        }
        self.or_default(drawn);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        self.sound()?;
        caught(|| self.cartridge.save())?
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        caught(|| self.cartridge.restore(state))?
    }

    fn hints(&self) -> Vec<Hint> {
        self.or_default(caught(|| self.cartridge.hints()))
    }

    fn status(&self) -> Status {
        self.or_default(caught(|| self.cartridge.status()))
    }

    fn battery(&mut self) -> Option<Vec<u8>> {
        let battery = caught(|| self.cartridge.battery());
        self.or_default(battery)
    }

    fn rate(&self) -> f64 {
        self.or_default(caught(|| self.cartridge.rate())).clamp(1.0, 240.0)
    }
}
