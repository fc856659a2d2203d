//! The recent past of a game, for rewinding and for clips: a state every few ticks, each packed
//! against the one after it, and the input in between.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::cartridge::{Input, Ticks};

/// Ticks from one state to the next.
pub const INTERVAL: usize = 6;
/// How far back it reaches, unless that takes more memory than it was given.
const REACH: Ticks = Ticks::from_seconds(90);

struct Span {
    /// Its first state: packed whole, or XOR the next span's if the two are equally long.
    packed: Box<[u8]>,
    length: usize,
    inputs: Vec<Input>,
}

impl Span {
    fn size(&self) -> usize {
        size_of::<Self>() + self.packed.len() + self.inputs.len() * size_of::<Input>()
    }
}

#[derive(Clone)]
pub struct History {
    spans: VecDeque<Arc<Span>>,
    /// The state after the last span, and the input since.
    state: Vec<u8>,
    inputs: Vec<Input>,
    size: usize,
    budget: usize,
}

impl History {
    pub fn new(state: Vec<u8>, budget: usize) -> Self {
        Self { spans: VecDeque::new(), state, inputs: Vec::new(), size: 0, budget }
    }

    /// The latest state, and the input that leads from it to the present.
    pub fn latest(&self) -> (&[u8], &[Input]) {
        (&self.state, &self.inputs)
    }

    pub fn push(&mut self, input: Input) {
        self.inputs.push(input);
    }

    /// Notes the present state.
    pub fn mark(&mut self, state: Vec<u8>) {
        let mut before = std::mem::replace(&mut self.state, state);
        xor_if_alike(&mut before, &self.state);
        let span = Span {
            packed: lz4_flex::compress(&before).into(),
            length: before.len(),
            inputs: std::mem::take(&mut self.inputs),
        };
        self.size += span.size();
        let kept = REACH.0 as usize / span.inputs.len().max(1);
        self.spans.push_back(Arc::new(span));
        while self.spans.len() > kept || self.size + self.state.len() > self.budget {
            let Some(oldest) = self.spans.pop_front() else { break };
            self.size -= oldest.size();
        }
    }

    /// Forgets the last `ticks`, or all that it has, and returns their input, the earliest first.
    pub fn unwind(&mut self, ticks: usize) -> Vec<Input> {
        let mut undone = VecDeque::new();
        while undone.len() < ticks {
            if let Some(input) = self.inputs.pop() {
                undone.push_front(input);
                continue;
            }
            let Some(span) = self.spans.pop_back() else { break };
            let mut state =
                lz4_flex::decompress(&span.packed, span.length).expect("it was packed here");
            xor_if_alike(&mut state, &self.state);
            self.size -= span.size();
            (self.state, self.inputs) = (state, span.inputs.clone());
        }
        undone.into()
    }
}

fn xor_if_alike(state: &mut [u8], other: &[u8]) {
    if state.len() == other.len() {
        state.iter_mut().zip(other).for_each(|(byte, other)| *byte ^= other);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn history(ticks: usize, budget: usize) -> History {
        let mut history = History::new(b"0".into(), budget);
        for tick in 1..=ticks {
            history.push(Input::default());
            if tick % INTERVAL == 0 {
                history.mark(tick.to_string().into());
            }
        }
        history
    }

    #[test]
    fn it_unwinds_exactly_and_no_further_than_the_start() {
        let mut history = history(200, 1 << 20);
        assert_eq!(history.unwind(107).len(), 107);
        assert_eq!((history.latest().0, history.latest().1.len()), (&b"90"[..], 3));
        assert_eq!(history.unwind(1000).len(), 93);
        assert_eq!(history.latest().0, b"0");
    }

    #[test]
    fn it_reaches_over_a_minute_back_and_keeps_to_its_budget() {
        assert_eq!(history(9000, 16 << 20).unwind(usize::MAX).len(), REACH.0 as usize);
        assert!(history(9000, 20_000).size <= 20_000);
    }
}
