//! The real program in a real window, with real key presses and pads that come through gilrs.
//!
//! Each test has an X server of its own, and waits on conditions, never for a fixed time. That
//! something did not happen is checked once something later has.
#![cfg(target_os = "linux")]

mod app;
mod desk;
mod devices;
mod displays;
mod evening;
mod keyboard;
mod pads;
mod picture;
mod power;
mod remapping;
mod scripts;
mod sleeping;
mod sound;
#[path = "../support/waiting.rs"]
mod waiting;
