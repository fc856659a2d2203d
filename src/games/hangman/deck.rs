//! Deals each word once before any comes again, in a few bytes however long the list is.

use serde::{Deserialize, Serialize};

use crate::cartridge::{Date, Dice};
use crate::flow::daily;

const SHUFFLE_ROUNDS: u64 = 6;
/// With fewer bits in a half, small decks would favour some orders.
const LEAST_HALF_BITS: u32 = 3;

/// A shuffled order that is worked out from its seed, and how much of it has been dealt.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Deck {
    seed: u64,
    dealt: u32,
}

impl Deck {
    pub fn new(dice: &mut Dice) -> Self {
        Self { seed: dice.word(), dealt: 0 }
    }

    /// The card for `date` among `size`, of which there is at least one. It is the same on every
    /// console, and comes again only after all the others.
    pub fn card_of_day(date: Date, size: usize) -> usize {
        let position = i64::from(date.number()).rem_euclid(size as i64);
        Self::new(&mut daily::dice(Date::default())).card(position as u64, size as u64) as usize
    }

    /// The next of `size` cards, of which there is at least one.
    pub fn deal(&mut self, size: usize) -> usize {
        let size = size as u64;
        if u64::from(self.dealt) >= size {
            let last = self.card(size - 1, size);
            self.seed = Dice::new(self.seed).word();
            self.dealt = 0;
            while size > 1 && self.card(0, size) == last {
                self.seed = self.seed.wrapping_add(1);
            }
        }
        self.dealt += 1;
        self.card(u64::from(self.dealt - 1), size) as usize
    }

    /// A Feistel network shuffles all numbers of some width. Going through it again until the
    /// result is below `size` makes that a shuffle of the deck.
    fn card(&self, position: u64, size: u64) -> u64 {
        let half = (size.ilog2() / 2 + 1).max(LEAST_HALF_BITS);
        let mask = (1 << half) - 1;
        let mut card = position;
        loop {
            for round in 0..SHUFFLE_ROUNDS {
                let high = card >> half;
                let low = card & mask;
                let noise = Dice::new(self.seed ^ (round << 32 | low)).word();
                card = low << half | (high ^ noise) & mask;
            }
            if card < size {
                return card;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_comes_once_in_each_pass_and_never_twice_running() {
        for size in (1..70).chain([1000]) {
            let mut deck = Deck::new(&mut Dice::new(size as u64));
            let mut cards: Vec<usize> = (0..4 * size).map(|_| deck.deal(size)).collect();
            assert!(size == 1 || cards.windows(2).all(|pair| pair[0] != pair[1]));
            for pass in cards.chunks_mut(size) {
                pass.sort_unstable();
                assert_eq!(pass, Vec::from_iter(0..size));
            }
        }
    }

    #[test]
    fn every_card_is_about_as_likely_to_come_first() {
        let mut firsts = [0; 6];
        for seed in 0..1200 {
            firsts[Deck::new(&mut Dice::new(seed)).deal(6)] += 1;
        }
        assert!(firsts.iter().all(|count| (150..250).contains(count)), "{firsts:?}");
    }
}
