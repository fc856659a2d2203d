//! The recent past of a game, for rewinding and for clips: a state every few ticks, each packed
//! against the one after it, and the ticks in between.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::cartridge::Ticks;

/// Ticks from one state to the next.
pub const INTERVAL: usize = 6;
/// How far back it reaches, unless that takes more memory than it was given.
const REACH: Ticks = Ticks::from_seconds(90);
/// After this long without a state, going back would mean playing too much again.
const LONGEST_GAP: Ticks = Ticks::from_seconds(15);

struct Span<T> {
    /// Its first state: packed whole, or XOR the next span's if the two are equally long.
    packed: Box<[u8]>,
    length: usize,
    ticks: Vec<T>,
}

impl<T> Span<T> {
    fn size(&self) -> usize {
        size_of::<Self>() + self.packed.len() + self.ticks.len() * size_of::<T>()
    }
}

/// `T` is what is remembered of each tick.
#[derive(Clone)]
pub struct History<T> {
    spans: VecDeque<Arc<Span<T>>>,
    /// The state after the last span, unless the cartridge has given none, and the ticks since.
    state: Option<Vec<u8>>,
    ticks: Vec<T>,
    /// The bytes and the ticks in all spans.
    size: usize,
    reach: usize,
    budget: usize,
}

impl<T: Clone> History<T> {
    pub fn new(state: Option<Vec<u8>>, budget: usize) -> Self {
        Self { spans: VecDeque::new(), state, ticks: Vec::new(), size: 0, reach: 0, budget }
    }

    /// Forgets all, and starts anew from `state`.
    pub fn reset(&mut self, state: Option<Vec<u8>>) {
        *self = Self::new(state, self.budget);
    }

    /// The latest state, and the ticks that lead from it to the present.
    pub fn latest(&self) -> Option<(&[u8], &[T])> {
        Some((self.state.as_deref()?, &self.ticks))
    }

    pub fn push(&mut self, tick: T) {
        if self.ticks.len() >= LONGEST_GAP.0 as usize {
            self.reset(None);
        }
        if self.state.is_some() {
            self.ticks.push(tick);
        }
    }

    /// Notes the present state.
    pub fn mark(&mut self, state: Vec<u8>) {
        let Some(mut before) = self.state.take() else {
            self.state = Some(state);
            return;
        };
        xor_if_alike(&mut before, &state);
        let span = Span {
            packed: lz4_flex::compress(&before).into(),
            length: before.len(),
            ticks: std::mem::take(&mut self.ticks),
        };
        self.size += span.size();
        self.reach += span.ticks.len();
        self.spans.push_back(Arc::new(span));
        while self.reach > REACH.0 as usize || self.size + state.len() > self.budget {
            let Some(oldest) = self.spans.pop_front() else { break };
            self.size -= oldest.size();
            self.reach -= oldest.ticks.len();
        }
        self.state = Some(state);
    }

    /// Forgets the last `count` ticks, or all that it has, and returns them, the earliest first.
    pub fn unwind(&mut self, count: usize) -> Vec<T> {
        let mut undone = VecDeque::new();
        while undone.len() < count {
            if let Some(tick) = self.ticks.pop() {
                undone.push_front(tick);
                continue;
            }
            let (Some(span), Some(later)) = (self.spans.pop_back(), &self.state) else { break };
            let mut state =
                lz4_flex::decompress(&span.packed, span.length).expect("it was packed here");
            xor_if_alike(&mut state, later);
            self.size -= span.size();
            self.reach -= span.ticks.len();
            self.state = Some(state);
            self.ticks.clone_from(&span.ticks);
        }
        undone.into()
    }
}

fn xor_if_alike(state: &mut [u8], other: &[u8]) {
    if state.len() == other.len() {
        for (byte, other) in state.iter_mut().zip(other) {
            *byte ^= other;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn history(ticks: usize, budget: usize) -> History<usize> {
        let mut history = History::new(Some(b"0".into()), budget);
        for tick in 1..=ticks {
            history.push(tick);
            if tick % INTERVAL == 0 {
                history.mark(tick.to_string().into());
            }
        }
        history
    }

    #[test]
    fn it_unwinds_exactly_and_no_further_than_the_start() {
        let mut history = history(200, 1 << 20);
        assert_eq!(history.unwind(107), Vec::from_iter(94..=200));
        assert_eq!(history.latest(), Some((&b"90"[..], &[91, 92, 93][..])));
        assert_eq!(history.unwind(1000).len(), 93);
        assert_eq!(history.latest(), Some((&b"0"[..], &[][..])));
    }

    #[test]
    fn it_reaches_over_a_minute_back_and_keeps_to_its_budget() {
        assert_eq!(history(9000, 16 << 20).unwind(usize::MAX).len(), REACH.0 as usize);
        assert!(history(9000, 20_000).size <= 20_000);
    }

    #[test]
    fn without_states_it_does_not_grow_and_it_starts_again_with_the_next_one() {
        let mut history = history(12, 1 << 20);
        for tick in 0..10_000 {
            history.push(tick);
        }
        assert_eq!((history.latest(), history.ticks.len(), history.size), (None, 0, 0));
        history.mark(b"new".into());
        history.push(7);
        assert_eq!(history.unwind(100), [7]);
    }
}
