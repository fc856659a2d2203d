//! Phones against the real program: in Chromium with touch emulation, and as plain clients.
//!
//! Everything listens and connects on loopback only, and what is expected is waited for.
#![cfg(target_os = "linux")]

mod browser;
mod client;
#[path = "../window/desk.rs"]
#[expect(dead_code, reason = "other tests use the rest")]
mod desk;
#[path = "../support/fat.rs"]
mod fat;
mod guards;
#[path = "../support/home.rs"]
#[expect(dead_code, reason = "other tests use the rest")]
mod home;
#[path = "../support/machines.rs"]
#[expect(dead_code, reason = "other tests use the rest")]
mod machines;
mod page;
mod qr_code;
mod sending;
mod tv;
#[path = "../support/waiting.rs"]
mod waiting;
