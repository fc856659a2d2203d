//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::phones::LocalAddress;

/// A retro console for the living room. With no command, it opens the shelf.
#[derive(Parser)]
#[command(name = "couchcade", version)]
pub struct Arguments {
    /// The folder that holds config.toml, roms/ and saves/
    #[arg(long, global = true, value_name = "DIR")]
    pub home: Option<PathBuf>,
    /// The language on the screen: en, de, or that of a file in the home's languages/
    #[arg(long, global = true, value_name = "CODE")]
    pub lang: Option<String>,
    #[command(flatten)]
    pub window: Window,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a new game
    Play {
        /// A cartridge's id, or a file
        #[arg(value_name = "ID|FILE")]
        cartridge: String,
        #[command(flatten)]
        game: Game,
        #[command(flatten)]
        window: Window,
    },
    /// Run the console with no window or sound device, at full speed, and print its status
    Run {
        /// A cartridge's id, or a file; without one it starts on the shelf
        #[arg(value_name = "ID|FILE")]
        cartridge: Option<String>,
        #[command(flatten)]
        game: Game,
        /// Play this script; - is standard input
        #[arg(long, value_name = "FILE|-")]
        script: Option<PathBuf>,
        /// Let this many ticks pass after the script
        #[arg(long, value_name = "N", default_value_t = 0)]
        ticks: u64,
        /// Write the last picture
        #[arg(long, value_name = "FILE.png")]
        screenshot: Option<PathBuf>,
        /// Write all the sound
        #[arg(long, value_name = "FILE.wav")]
        wav: Option<PathBuf>,
    },
    /// List the cartridges and their options
    List {
        /// As JSON
        #[arg(long)]
        json: bool,
    },
    /// Check the config, roms/ and languages/, or the files named
    Check {
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Name each pad, and each control as it is pressed
    Pads,
    /// Watch a recording
    Replay {
        file: PathBuf,
        /// Play it with no window, and print its last status
        #[arg(long)]
        headless: bool,
        /// With --headless, write the last picture
        #[arg(long, value_name = "FILE.png", requires = "headless")]
        screenshot: Option<PathBuf>,
        #[command(flatten)]
        window: Window,
    },
}

impl Command {
    /// Whether it runs the console with no window, and so with no home unless one is named.
    pub fn is_headless(&self) -> bool {
        matches!(self, Self::Run { .. } | Self::Replay { headless: true, .. })
    }
}

#[derive(Args, Default)]
pub struct Window {
    /// Open a window of 960x720
    #[arg(long, conflicts_with = "fullscreen")]
    pub windowed: bool,
    /// Fill the screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Wait for a display that is not there yet, as a systemd service does by itself
    #[arg(long)]
    pub wait_for_display: bool,
    /// Append the status to this file whenever it changes
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Let phones join at once, listening on this local address only; port 0 is any free one
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = LocalAddress::parse)]
    pub phones: Option<LocalAddress>,
}

impl Window {
    /// These flags, and else those that stood before the command.
    pub fn or(self, before: Self) -> Self {
        let sized = if self.windowed || self.fullscreen { &self } else { &before };
        Self {
            windowed: sized.windowed,
            fullscreen: sized.fullscreen,
            wait_for_display: self.wait_for_display || before.wait_for_display,
            trace: self.trace.or(before.trace),
            phones: self.phones.or(before.phones),
        }
    }
}

#[derive(Args, Default)]
pub struct Game {
    /// The same seed and the same input give the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Set one of the cartridge's options; `list` names them
    #[arg(long = "option", value_name = "KEY=VALUE")]
    pub options: Vec<String>,
    /// Sign this player in at the next seat; a new name makes a new player
    #[arg(long = "player", value_name = "NAME")]
    pub players: Vec<String>,
    /// Continue the suspended game, if there is one
    #[arg(long)]
    pub resume: bool,
    /// Record the play, for `replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}
