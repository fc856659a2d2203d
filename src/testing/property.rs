//! How this crate's own property tests are run.

use proptest::test_runner::{Config, RngSeed};

/// That many cases, the same on every run, and no file of failures.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
