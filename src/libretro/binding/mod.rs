//! The calls into a core and out of it, which run in the child process alone. The only other
//! `unsafe` code is two calls to the allocator in `catalog/memory.rs`, and the tests' fuzzer.
//!
//! Soundness rests on the library keeping the libretro contract. One that does not can only harm
//! this process.

mod abi;
mod callbacks;
mod core;
mod drive;
mod frontend;
mod option_tables;
pub mod os;
mod polls;
mod ports;
pub mod twin;

pub use self::core::{Core, Memory, MemoryKind};
pub use drive::Drive;
