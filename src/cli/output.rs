//! What a command prints, and how it fails.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::cartridge::{Fault, text};

/// Why the program ends with a status other than 0.
pub struct Failure {
    message: String,
    status: u8,
}

impl Failure {
    /// Says it on standard error, and gives the exit status.
    pub fn report(self) -> ExitCode {
        eprintln!("couchcade: {}", text::printable(&self.message));
        self.status.into()
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self { message, status: 1 }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self { message: fault.to_string(), status: if fault.is_of_options() { 2 } else { 1 } }
    }
}

/// Prints a line. A reader that has seen enough, such as `head`, is no failure.
pub fn print(line: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("standard output: {error}").into())
        }
        _ => Ok(()),
    }
}
