//! The one source of chance: seeded, the same on every machine, and part of a game's state.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Deserializer, Serialize, de};

/// A seeded random generator.
///
/// Ranges are cut from the raw words here rather than by `rand`, whose sampling may change from
/// one version to the next and would take every replay with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 random bits, such as the seed of another generator.
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included; `low` if `high` is less.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        let span = (i128::from(high) - i128::from(low) + 1).max(0);
        (i128::from(low) + ((i128::from(self.word()) * span) >> 64)) as i32
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u8) -> bool {
        self.below(100) < usize::from(percent)
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl<'de> Deserialize<'de> for Dice {
    /// No seed leads to the all-zero state, which gives 0 for ever and would hang a search.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let generator = Xoshiro256PlusPlus::deserialize(deserializer)?;
        let mut next = generator.clone();
        next.next_u64();
        if next == generator {
            return Err(de::Error::custom("the random generator is stuck"));
        }
        Ok(Self(generator))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn between_reaches_both_ends_and_nothing_beyond() {
        let mut dice = Dice::new(1);
        let rolls: std::collections::BTreeSet<_> = (0..200).map(|_| dice.between(-2, 2)).collect();
        assert_eq!(Vec::from_iter(rolls), [-2, -1, 0, 1, 2]);
    }

    #[test]
    fn a_saved_generator_goes_on_alike_and_a_stuck_one_is_refused() {
        let mut dice = Dice::new(7);
        let mut copy: Dice = serde_json::from_str(&serde_json::to_string(&dice).unwrap()).unwrap();
        assert_eq!(dice.word(), copy.word());
        assert!(serde_json::from_str::<Dice>(r#"{"s":[0,0,0,0]}"#).is_err());
    }
}
