//! The calls into a core and out of it, and the only `unsafe` code. It runs in the child process
//! alone.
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
