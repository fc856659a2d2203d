//! The child process: it loads one core, and answers the console until the console is gone.

mod ahead;
mod changer;
mod file_watch;
mod game;
mod life;
mod notices;
mod report;
mod save_memory;

pub use life::host;
