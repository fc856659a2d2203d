//! Feeds our readers with mutated input. `docs/fuzzing.md` says how to run it for long.
//!
//! A reader that is private to its folder has its target in a `fuzzing.rs` there.

pub mod container;
mod fuzzer;
mod games;
#[expect(unsafe_code, reason = "an allocator and the compiler's counters have no safe form")]
mod instruments;
mod mutation;
mod planted;
mod texts;
mod trial;

pub use fuzzer::Fuzzer;
