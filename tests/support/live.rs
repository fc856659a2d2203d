//! A console with no window that is played line by line.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

use super::home::Home;

pub struct Live {
    console: Child,
    statuses: BufReader<ChildStdout>,
}

impl Live {
    pub fn start(home: &Home, arguments: &[&str]) -> Self {
        Self::of(&mut Self::command(home, arguments))
    }

    pub fn command(home: &Home, arguments: &[&str]) -> Command {
        home.command(&[&["run", "--script", "-"], arguments].concat())
    }

    pub fn of(command: &mut Command) -> Self {
        let mut console = command.stderr(Stdio::null()).spawn().unwrap();
        Self { statuses: BufReader::new(console.stdout.take().unwrap()), console }
    }

    /// Sends a script, and does not wait for it.
    pub fn send(&mut self, script: &str) {
        writeln!(self.console.stdin.as_ref().unwrap(), "{script}").unwrap();
    }

    /// The status after `script`.
    pub fn play(&mut self, script: &str) -> Value {
        self.ask(&format!("{script}\nstatus"))
    }

    /// The strings on screen.
    pub fn text(&mut self) -> Vec<String> {
        serde_json::from_value(self.ask("text")).unwrap()
    }

    fn ask(&mut self, script: &str) -> Value {
        self.send(script);
        let mut line = String::new();
        self.statuses.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap_or_else(|_| panic!("the console ended in: {script}"))
    }

    /// The rows of the open list, from the cursor's on.
    pub fn rows(&mut self) -> Vec<String> {
        let mut rows = Vec::new();
        let mut status = self.play("");
        while let Some(row) =
            status["cursor"].as_str().map(String::from).filter(|it| !rows.contains(it))
        {
            rows.push(row);
            status = self.play("tap 1 down");
        }
        rows
    }

    /// Moves down to the row of that name, which may lie behind More, and chooses it.
    pub fn choose(&mut self, row: &str) -> Value {
        let rows = self.rows();
        let Some(place) = rows.iter().position(|name| name == row) else {
            assert!(rows.contains(&"More".into()), "no {row} in {rows:?}");
            self.choose("More");
            return self.choose(row);
        };
        self.play(&format!("{}tap 1 a", "tap 1 down\n".repeat(place)))
    }

    pub fn quit(mut self) {
        drop(self.console.stdin.take());
        assert!(self.console.wait().unwrap().success());
    }

    /// Sends signals to the console and its core alike, as a logout does, and waits for the end.
    pub fn signal_all(mut self, signals: &[&str]) -> bool {
        // Held still, the console starts no core while they are listed. Its cores go first, so that
        // none gets to see it die.
        let script = r#"kill -STOP $0
            until grep -q ') [TZ] ' /proc/$0/stat; do :; done
            all="$(cat /proc/$0/task/*/children) $0"
            for signal; do kill -s $signal $all; done
            kill -CONT $0"#;
        let mut shell = Command::new("bash");
        shell.args(["-c", script, &self.console.id().to_string()]).args(signals);
        shell.stderr(Stdio::null()).status().unwrap();
        self.console.wait().unwrap().success()
    }

    /// Ends the console and its core at one stroke.
    pub fn cut_power(self, home: &Home) {
        self.signal_all(&["KILL"]);
        for folder in scratch_folders(home) {
            fs::remove_dir_all(folder).ok();
        }
    }

    /// Kills the console alone, and waits until its core has noticed.
    pub fn kill(mut self, home: &Home) {
        self.console.kill().unwrap();
        self.console.wait().unwrap();
        assert!(eventually(|| scratch_folders(home).is_empty()), "the core has not tidied up");
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        self.console.kill().ok();
        self.console.wait().ok();
    }
}

fn scratch_folders(home: &Home) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(home.path("")).unwrap().flatten();
    let is_scratch =
        |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with("couchcade-");
    entries.filter(is_scratch).map(|entry| entry.path()).collect()
}

pub fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..10_000).any(|_| {
        holds() || {
            std::thread::sleep(std::time::Duration::from_millis(2));
            false
        }
    })
}
