//! The conformance suite finds out a broken cartridge. The catalog's tests run it over the real ones.

use std::sync::atomic::{AtomicU32, Ordering};

use couchcade::testing::conform;
use couchcade::{
    Booted, Button, Cartridge, Color, Context, Fault, Frame, Input, Label, Output, Rect, state,
};

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    ReadsTheOutside,
    ForgetsOnRestore,
    TrustsItsState,
    PanicsOnAChord,
}

/// A dot that moves one cell with each press.
struct Counter {
    flaw: Flaw,
    cell: usize,
}

const CELLS: [i32; 7] = [0, 10, 20, 30, 40, 50, 60];

impl Cartridge for Counter {
    fn tick(&mut self, input: &Input, _: &mut Output) -> Result<(), Fault> {
        static OUTSIDE: AtomicU32 = AtomicU32::new(0);
        assert!(
            !(self.flaw == Flaw::PanicsOnAChord
                && input.anyone.holds(Button::L)
                && input.anyone.holds(Button::A))
        );
        let extra = if self.flaw == Flaw::ReadsTheOutside {
            OUTSIDE.fetch_add(1, Ordering::Relaxed)
        } else {
            0
        };
        self.cell =
            (self.cell + input.anyone.pressed.iter().count() + extra as usize) % CELLS.len();
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        frame.clear(Color::hex(0));
        frame.fill(Rect::new(CELLS[self.cell], 0, 9, 9), Color::hex(0xFFFFFF));
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.cell)
    }

    fn restore(&mut self, saved: &[u8]) -> Result<(), Fault> {
        let cell: usize = state::decode(saved)?;
        state::require(cell < CELLS.len() || self.flaw == Flaw::TrustsItsState, "cell")?;
        self.cell = if self.flaw == Flaw::ForgetsOnRestore { 0 } else { cell };
        Ok(())
    }
}

#[test]
fn each_kind_of_broken_cartridge_fails_the_suite() {
    let verdict = |flaw| {
        conform(&Label::new("counter", "Counter", move |_, _| {
            Ok(Booted::new(Counter { flaw, cell: 0 }))
        }))
    };
    assert_eq!(verdict(Flaw::None), Ok(()));
    let flaws = [
        (Flaw::ReadsTheOutside, "the same seed and input gave another game"),
        (Flaw::ForgetsOnRestore, "a restored state went on differently"),
        (Flaw::TrustsItsState, "it panicked on the damaged state"),
        (Flaw::PanicsOnAChord, "it panicked on"),
    ];
    for (flaw, complaint) in flaws {
        assert!(verdict(flaw).unwrap_err().contains(complaint), "{complaint}");
    }
}
