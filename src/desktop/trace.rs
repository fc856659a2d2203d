//! `--trace`: a line of status whenever anything but the tick has changed.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cartridge::{Fault, text};
use crate::console::Report;
use crate::language::msg;
use crate::store::files;

pub struct Trace {
    path: PathBuf,
    file: File,
    last: Option<Report>,
}

impl Trace {
    /// Opens the file to append to it.
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let file = files::open_output(path, true);
        Ok(Self {
            file: file.map_err(|cause| failure(path, &cause))?,
            path: path.into(),
            last: None,
        })
    }

    /// Writes `report` if it is news.
    pub fn note(&mut self, report: Report) -> Result<(), Fault> {
        if let Some(last) = &mut self.last {
            last.tick = report.tick;
            if *last == report {
                return Ok(());
            }
        }
        let line = text::json_line(self.last.insert(report)) + "\n";
        // In one piece, so that a reader never finds half a line.
        let written = self.file.write_all(line.as_bytes());
        written.map_err(|cause| failure(&self.path, &cause))
    }
}

fn failure(path: &Path, cause: &io::Error) -> Fault {
    Fault::new(msg!("system-no-trace", file = path.display(), cause = files::cause(cause)))
}
