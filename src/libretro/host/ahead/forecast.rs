//! The twin's work: playing on with the input held, going back when it changes, and learning from
//! that how late the game answers.

use std::collections::VecDeque;

use super::super::super::bytes::Bytes;
use super::super::super::frame_input::FrameInput;
use super::super::game::{Checkpoint, Game};
use super::tolerance::Tolerance;
use crate::cartridge::{RunAhead, RunAheadPlan};

/// How many frames in a row must match the true ones before a picture is shown.
const TRIAL_FRAMES: u32 = 10;
/// States count as inexact after more than three mismatches, each forgiven after 600 good frames.
const MISMATCHES: Tolerance = Tolerance::new(3, 600);

/// A frame as the true core has played it.
pub struct TrueFrame {
    pub input: FrameInput,
    /// The checksum of its picture.
    pub picture: u32,
    pub plan: RunAheadPlan,
}

/// What the twin makes of one frame.
pub struct Answer {
    /// Without one, the true picture is to be shown.
    pub picture: Option<Bytes>,
    /// The least lag that it knows of.
    pub lag: Option<u8>,
}

/// The twin has refused a state, or has come to another picture than it should have.
struct Mismatch;

pub struct Forecast<'a> {
    twin: Game<'a>,
    /// The present, and then the frames that were played ahead. The twin stands at the last. It is
    /// empty while the twin waits for a true state.
    frames: VecDeque<Checkpoint>,
    /// The input that those frames were played with.
    held: FrameInput,
    lag: Option<u8>,
    /// How many frames in a row have matched the true ones.
    matches: u32,
    mismatches: Tolerance,
}

impl<'a> Forecast<'a> {
    pub fn new(twin: Game<'a>) -> Self {
        Self {
            twin,
            frames: VecDeque::new(),
            held: FrameInput::default(),
            lag: None,
            matches: 0,
            mismatches: MISMATCHES,
        }
    }

    pub fn has_inexact_states(&self) -> bool {
        self.mismatches.is_exhausted()
    }

    /// Takes the true core's state of the present in place of the twin's own, so that no small
    /// difference can grow.
    pub fn adopt(&mut self, present: Checkpoint) {
        self.frames.pop_front();
        self.frames.push_front(present);
    }

    /// The true game has gone where the twin cannot follow without a state.
    pub fn lose_track(&mut self) {
        self.frames.clear();
    }

    /// Makes a change to the twin that was made to the true core after its last frame.
    pub fn change(&mut self, change: impl FnOnce(&mut Game)) {
        let present = self.frames.pop_front().filter(|present| self.twin.go_back_to(present));
        self.frames.clear();
        change(&mut self.twin);
        self.frames.extend(present.and_then(|present| self.twin.checkpoint(present.picture())));
    }

    pub fn follow(&mut self, frame: &TrueFrame) -> Answer {
        let mut plan = frame.plan;
        plan.note_lag(self.lag);
        let mut picture = None;
        if !self.frames.is_empty() {
            if self.advance(frame, &mut plan).is_ok() {
                self.matches = self.matches.saturating_add(1);
                self.mismatches.note_good_frame();
                picture = plan.frames().and_then(|_| self.last_picture());
            } else {
                self.matches = 0;
                self.mismatches.note_mishap();
                self.lose_track();
            }
        }
        self.lag = plan.lag;
        Answer { picture, lag: self.lag }
    }

    fn advance(&mut self, frame: &TrueFrame, plan: &mut RunAheadPlan) -> Result<(), Mismatch> {
        // An unknown lag shows only in a frame beyond the longest that can be hidden.
        let count = 1 + usize::from(plan.frames().unwrap_or(RunAhead::MOST_FRAMES + 1));
        let earlier_input = std::mem::replace(&mut self.held, frame.input);
        if self.frames.len() != count {
            // A lag is found by comparing, and the trial is of a twin that has gone back.
            self.replay(earlier_input, count - 1)?;
        }
        if frame.input == earlier_input && self.matches > 0 {
            self.play(frame.input)?;
        } else {
            let without = self.pictures();
            self.replay(frame.input, count)?;
            if plan.setting == RunAhead::Auto {
                plan.note_lag(self.find_lag(earlier_input, &without)?);
            }
        }
        self.frames.pop_front();
        let is_true = self.frames.front().is_some_and(|now| now.picture() == frame.picture);
        if is_true { Ok(()) } else { Err(Mismatch) }
    }

    /// After how many frames the new input first shows, given the pictures `without` it. Both ways
    /// are played once more, so that an inexact state is never taken for a quick answer. The twin
    /// then stands at the frame that shows it.
    fn find_lag(&mut self, earlier: FrameInput, without: &[u32]) -> Result<Option<u8>, Mismatch> {
        let with = self.pictures();
        let Some(lag) = with.iter().zip(without).position(|(with, without)| with != without) else {
            return Ok(None);
        };
        for (input, expected) in [(earlier, without), (self.held, &with)] {
            self.replay(input, lag + 1)?;
            if self.pictures() != expected[..=lag] {
                return Err(Mismatch);
            }
        }
        Ok(Some(lag as u8))
    }

    /// Goes back to the present, and plays `count` frames from there.
    fn replay(&mut self, input: FrameInput, count: usize) -> Result<(), Mismatch> {
        self.frames.truncate(1);
        if !self.frames.front().is_some_and(|present| self.twin.go_back_to(present)) {
            return Err(Mismatch);
        }
        for _ in 0..count {
            self.play(input)?;
        }
        Ok(())
    }

    fn play(&mut self, input: FrameInput) -> Result<(), Mismatch> {
        let ran = self.twin.run(input).map_err(|_| Mismatch)?;
        let picture = match self.frames.back() {
            Some(before) if !ran.drew => before.picture(),
            _ => self.twin.picture_checksum(),
        };
        self.frames.push_back(self.twin.checkpoint(picture).ok_or(Mismatch)?);
        Ok(())
    }

    /// The checksums of the pictures after the present one.
    fn pictures(&self) -> Vec<u32> {
        self.frames.iter().skip(1).map(Checkpoint::picture).collect()
    }

    /// A core that has drawn nothing since it went back still holds a picture that never came true.
    fn last_picture(&self) -> Option<Bytes> {
        let is_drawn = self.frames.back()?.picture() == self.twin.picture_checksum();
        (is_drawn && self.matches >= TRIAL_FRAMES).then(|| self.twin.picture().ok())?
    }
}
