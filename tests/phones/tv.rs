//! The real program with phones switched on, drawing nowhere, and watched through its trace.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::home::Home;
use crate::waiting::{Process, eventually};

pub struct Tv {
    process: Process,
    pub home: Home,
}

impl Tv {
    pub fn start(arguments: &[&str]) -> Self {
        Self::start_in(Home::new(), "", arguments)
    }

    /// `shell` runs first, in the shell that becomes the program.
    pub fn start_in(home: Home, shell: &str, arguments: &[&str]) -> Self {
        let own =
            home.command(&[arguments, &["--phones", "127.0.0.1:0", "--trace", "trace"]].concat());
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{shell}\nexec \"$@\""), "sh"]);
        command.arg(own.get_program()).args(own.get_args()).current_dir(home.path(""));
        command.env_clear().env("HOME", home.path("")).env("LANG", "C.UTF-8");
        command.env("SDL_VIDEODRIVER", "dummy").env("SDL_AUDIODRIVER", "dummy");
        command.stdin(Stdio::null()).stderr(File::create(home.path("errors")).unwrap());
        home.write("trace", "");
        let tv = Self { process: Process::start(&mut command), home };
        tv.until("it listens", |status| status["phones"]["url"].is_string());
        tv
    }

    /// Asks the program to end, and gives its home once it has.
    pub fn quit(self) -> Home {
        drop(self.process);
        self.home
    }

    pub fn url(&self) -> String {
        self.until("it has a URL", |status| !status["phones"].is_null())["phones"]["url"]
            .as_str()
            .unwrap()
            .into()
    }

    /// With its port.
    pub fn address(&self) -> String {
        self.url().split('/').nth(2).unwrap().into()
    }

    /// The names in a folder of the home, hidden ones too.
    pub fn files(&self, folder: &str) -> Vec<String> {
        names(&self.home, folder)
    }

    /// Every status so far.
    pub fn history(&self) -> Vec<Value> {
        self.statuses(u64::MAX).iter().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn has_lost_a_phone(&self) -> bool {
        let is_lost = |seat: &Value| seat["pad"] == "Phone" && seat["connected"] == false;
        self.history().iter().any(|status| status["seats"].as_array().unwrap().iter().any(is_lost))
    }

    pub fn status(&self) -> Value {
        self.until("there is a status", |_| true)
    }

    /// Waits until the latest status is as wanted, and gives it.
    #[track_caller]
    pub fn until(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(|| {
            let line = self.statuses(16 << 10).pop().unwrap_or_default();
            let errors = || fs::read_to_string(self.home.path("errors")).unwrap();
            let status = serde_json::from_str(&line).ok().filter(&holds);
            status.ok_or_else(|| format!("{what}\n{line}{}", errors()))
        })
    }

    #[track_caller]
    pub fn until_screen(&self, screen: &str) -> Value {
        self.until(screen, |status| status["screen"] == screen)
    }

    #[track_caller]
    pub fn until_held(&self, seat: usize, buttons: &[&str]) -> Value {
        let what = format!("seat {seat} holds {buttons:?}");
        self.until(&what, |status| status["seats"][seat - 1]["held"] == Value::from(buttons))
    }

    #[track_caller]
    pub fn until_connected(&self, seat: usize, is_connected: bool) -> Value {
        self.until(&format!("seat {seat} has a phone, connected: {is_connected}"), |status| {
            let seat = &status["seats"][seat - 1];
            seat["pad"] == "Phone" && seat["connected"] == is_connected
        })
    }

    /// Steps down the open list with `tap` until the cursor is on `row`.
    #[track_caller]
    pub fn go_to(&self, row: &str, tap: impl Fn(&str)) {
        for _ in 0..12 {
            let cursor = self.status()["cursor"].take();
            if cursor == row {
                return;
            }
            tap("down");
            self.until(row, |status| status["cursor"] != cursor);
        }
        panic!("there is no {row}");
    }

    /// Opens a row of the shelf's menu with `tap`.
    #[track_caller]
    pub fn open(&self, row: &str, tap: impl Fn(&str)) {
        tap("select");
        self.until_screen("menu");
        self.go_to(row, &tap);
        tap("a");
        self.until(row, |status| status["screen"] != "menu");
    }

    /// The whole lines in the last so many bytes of the trace.
    fn statuses(&self, bytes: u64) -> Vec<String> {
        let mut file = File::open(self.home.path("trace")).unwrap();
        file.seek(SeekFrom::Start(file.metadata().unwrap().len().saturating_sub(bytes))).unwrap();
        let mut end = Vec::new();
        file.read_to_end(&mut end).unwrap();
        let end = String::from_utf8_lossy(&end);
        end.split_inclusive('\n').filter(|line| line.ends_with('\n')).map(String::from).collect()
    }
}

pub fn names(home: &Home, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(home.path(folder)).into_iter().flatten();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}
