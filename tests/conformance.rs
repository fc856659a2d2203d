//! The conformance suite finds out a broken cartridge. The catalog's tests run it over the real ones.

use std::sync::atomic::{AtomicU32, Ordering};

use couchcade::testing::conform;
use couchcade::ui::tunes;
use couchcade::{
    Booted, Button, Cartridge, Color, Context, Fault, Frame, Hint, Input, Label, Output,
    PartyRound, Rect, Rumble, Seat, Status, Tune, state,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    None,
    DrawsTheOutside,
    SavesTheOutside,
    RumblesByTheOutside,
    ReportsTheOutside,
    HintsByTheOutside,
    PlaysByTheOutside,
    MisspellsATune,
    LeavesAGap,
    ForgetsOnRestore,
    DoesNotSaveItsRumble,
    /// Restoring works in a fresh instance, but never takes a running one back.
    KeepsTheFuture,
    RefusesItsState,
    ChangesBeforeRefusing,
    TrustsItsState,
    PanicsOnAChord,
    PanicsOnSaving,
}

/// A dot that moves one cell with each press, and a rumble now and then.
struct Counter {
    flaw: Flaw,
    cell: usize,
    ticks: u32,
    /// The same count, for the one flaw that fails to restore it.
    unsaved_ticks: u32,
}

const CELLS: [i32; 7] = [0, 10, 20, 30, 40, 50, 60];

impl Counter {
    fn boot(flaw: Flaw) -> Result<Booted, Fault> {
        Ok(Booted::new(Self { flaw, cell: 0, ticks: 0, unsaved_ticks: 0 }))
    }

    /// With that flaw a number that no other instance gets, and otherwise 0.
    fn outside(&self, flaw: Flaw) -> u32 {
        static OUTSIDE: AtomicU32 = AtomicU32::new(0);
        if self.flaw == flaw { OUTSIDE.fetch_add(1, Ordering::Relaxed) } else { 0 }
    }
}

impl Cartridge for Counter {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let is_chord = input.anyone.holds(Button::L) && input.anyone.holds(Button::A);
        assert!(!(is_chord && self.flaw == Flaw::PanicsOnAChord));
        self.cell = (self.cell + input.anyone.pressed.iter().count()) % CELLS.len();
        self.ticks = self.ticks.saturating_add(1);
        self.unsaved_ticks = self.unsaved_ticks.saturating_add(1);
        let beat = match self.flaw {
            Flaw::RumblesByTheOutside => self.outside(self.flaw).count_ones(),
            Flaw::DoesNotSaveItsRumble => self.unsaved_ticks,
            _ => self.ticks,
        };
        if beat.is_multiple_of(3) {
            output.rumble(Seat::ONE, Rumble::Tap);
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        if self.flaw != Flaw::LeavesAGap {
            frame.clear(Color::hex(0));
        }
        // Its address, so that two pictures of one instance agree.
        let color = match self.flaw {
            Flaw::DrawsTheOutside => (std::ptr::from_ref(self).addr() >> 3) as u32 & 0xFF_FFFF,
            _ => 0xFF_FFFF,
        };
        frame.fill(Rect::new(CELLS[self.cell], 0, 9, 9), Color::hex(color));
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        assert!(self.flaw != Flaw::PanicsOnSaving);
        state::encode(&(self.cell, self.ticks, self.outside(Flaw::SavesTheOutside)))
    }

    fn restore(&mut self, saved: &[u8]) -> Result<(), Fault> {
        if self.flaw == Flaw::ChangesBeforeRefusing {
            self.ticks = 0;
        }
        let (cell, ticks, _): (usize, u32, u32) = state::decode(saved)?;
        state::require(cell < CELLS.len() || self.flaw == Flaw::TrustsItsState, "cell")?;
        state::require(self.flaw != Flaw::RefusesItsState, "state")?;
        self.cell = if self.flaw == Flaw::ForgetsOnRestore { 0 } else { cell };
        self.ticks = if self.flaw == Flaw::KeepsTheFuture { self.ticks.max(ticks) } else { ticks };
        if self.unsaved_ticks > 0 {
            self.unsaved_ticks = ticks;
        }
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        vec![Hint::new(Button::A, self.outside(Flaw::HintsByTheOutside).to_string())]
    }

    fn tune(&self) -> Option<Tune> {
        match self.flaw {
            Flaw::MisspellsATune if self.cell == 3 => Some(Tune::new("# Quick\ntempo fast")),
            Flaw::PlaysByTheOutside if self.outside(self.flaw).is_multiple_of(3) => None,
            _ => Some(tunes::PONG),
        }
    }

    fn status(&self) -> Status {
        Status::of(self.outside(Flaw::ReportsTheOutside))
    }
}

fn label(flaw: Flaw) -> Label {
    Label::new("counter", "Counter", move |_, _| Counter::boot(flaw))
}

/// A round that is sound, except at a table of `players`.
fn round(players: usize, boot: fn() -> Result<Booted, Fault>) -> PartyRound {
    PartyRound::new("", Vec::new(), move |_, table, _| {
        if table == players { boot() } else { Counter::boot(Flaw::None) }
    })
}

#[test]
fn a_sound_cartridge_passes_with_its_rounds() {
    let sound = round(2, || Counter::boot(Flaw::None));
    assert_eq!(conform(&label(Flaw::None).party_round(sound.clone()).tie_break(sound)), Ok(()));
}

#[test]
fn each_kind_of_broken_cartridge_fails_the_suite() {
    for (flaw, complaint) in [
        (Flaw::DrawsTheOutside, "same seed and input gave another game, as seen in its frame"),
        (Flaw::SavesTheOutside, "another game, as seen in its saved bytes"),
        (Flaw::RumblesByTheOutside, "another game, as seen in its output"),
        (Flaw::ReportsTheOutside, "another game, as seen in its status"),
        (Flaw::HintsByTheOutside, "another game, as seen in its hints"),
        (Flaw::PlaysByTheOutside, "as seen in its tune"),
        (Flaw::MisspellsATune, "its tune cannot be read: line 2: tempo is a whole number"),
        (Flaw::LeavesAGap, "it leaves part of the frame unpainted"),
        (Flaw::ForgetsOnRestore, "went on differently"),
        (Flaw::DoesNotSaveItsRumble, "a restored state went on differently, as seen in its output"),
        (Flaw::KeepsTheFuture, "a game that was rolled back went on differently"),
        (Flaw::RefusesItsState, "its own state is refused"),
        (Flaw::ChangesBeforeRefusing, "a refused state changed the game"),
        (Flaw::TrustsItsState, "it panicked on the damaged state"),
        (Flaw::PanicsOnAChord, "it panicked on"),
        (Flaw::PanicsOnSaving, "it panicked on saving"),
    ] {
        let verdict = conform(&label(flaw));
        assert!(verdict.as_ref().is_err_and(|it| it.contains(complaint)), "{flaw:?}: {verdict:?}");
    }
}

#[test]
fn a_round_or_tie_break_that_is_broken_at_one_size_of_table_fails_the_suite() {
    for (players, broken, complaint) in [
        (2, round(2, || Err(Fault::new("no room"))), "no room"),
        (3, round(3, || panic!("oops")), "it crashed (oops)"),
        (4, round(4, || Counter::boot(Flaw::KeepsTheFuture)), "a game that was rolled back"),
    ] {
        let as_round = conform(&label(Flaw::None).party_round(broken.clone())).unwrap_err();
        assert!(
            as_round.contains(&format!("party round for {players}: {complaint}")),
            "{as_round}"
        );
        let as_tie_break = conform(&label(Flaw::None).tie_break(broken)).unwrap_err();
        assert!(as_tie_break.contains(&format!("tie-break for {players}: {complaint}")));
    }
}

#[test]
fn a_title_is_anything_that_coerces_to_a_str() {
    static LAZY: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| "Speed".into());
    let shared = std::rc::Rc::new(String::from("Speed"));
    let titles: [couchcade::language::Message; 4] =
        [(&LAZY).into(), (&shared).into(), (&&*LAZY).into(), (&mut String::from("Speed")).into()];
    assert_eq!(titles.map(|title| title.english()), ["Speed"; 4]);
}
