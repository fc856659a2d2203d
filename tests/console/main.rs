//! The real binary, with no window.

mod command_line;
#[path = "../support/golden.rs"]
mod golden;
#[expect(dead_code, reason = "other suites use the rest")]
#[path = "../support/home.rs"]
mod home;
mod household;
mod keeping;
mod languages;
#[expect(dead_code, reason = "other suites use the rest")]
#[path = "../support/machines.rs"]
mod machines;
mod screens;
mod stored;
#[expect(dead_code, reason = "the unit tests use the rest")]
#[path = "../../src/testing/stored.rs"]
mod stored_files;
mod wrong_files;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value as Json;

/// A folder to run in. It is a home only where `--home .` says so.
struct Place(tempfile::TempDir);

struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Place {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_couchcade"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env_clear()
            .envs(["HOME", "USERPROFILE", "APPDATA"].map(|name| (name, self.path("user"))));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn exec(&self, arguments: &str, input: &str) -> Ran {
        let mut child = self.command(arguments).spawn().unwrap();
        // A program that refuses its arguments never reads this.
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The statuses that a script prints. Its lines may be joined by `; `.
    fn run(&self, arguments: &str, script: &str) -> Vec<Json> {
        self.exec(&format!("run {arguments} --script -"), &script.replace("; ", "\n")).statuses()
    }

    fn last(&self, arguments: &str, script: &str) -> Json {
        self.run(arguments, script).pop().unwrap()
    }

    /// `script`, and then the way down the list that is open to the row of that name.
    fn down_to(&self, arguments: &str, script: &str, row: &str) -> String {
        let passed = self.run(arguments, &format!("{script}{}", "; status; tap 1 down".repeat(16)));
        let steps = passed.iter().position(|status| status["cursor"] == row).expect(row);
        format!("{script}{}", "; tap 1 down".repeat(steps))
    }
}

impl Ran {
    fn statuses(&self) -> Vec<Json> {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Play that gets somewhere in every game.
const PLAY: &str = "tap 1 a; tap 2 a; wait 70; tap 1 right; tap 1 a; type e; tap 2 down; press 1 up; wait 95; release 1 up; tap 1 down";
const GAMES: [&str; 11] = [
    "pong",
    "tanks",
    "tictactoe",
    "hangman",
    "minesweeper",
    "floe",
    "trails",
    "quickdraw",
    "rope",
    "orchard",
    "party",
];
