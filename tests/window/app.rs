//! The real program on a test's desktop, with virtual pads, watched through its trace.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::desk::{Desk, Process, eventually, until};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_couchcade");
const VIRTUAL_PADS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/virtual-pads/virtual-pads");

/// How to start the program.
pub struct Launch<'a> {
    desk: &'a Desk,
    command: Command,
}

impl Desk {
    pub fn launch(&self) -> Launch<'_> {
        let mut command = self.command(VIRTUAL_PADS);
        command.args(["--script", "-", "--log", "pads.log"]);
        Launch { desk: self, command }
    }

    /// Writes a file of the console's home the way editors do: beside it, and then renamed.
    pub fn save(&self, name: &str, text: &str) {
        let path = self.path("home").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(self.path("draft"), text).unwrap();
        fs::rename(self.path("draft"), path).unwrap();
    }

    /// A file's text, which is empty until there is such a file.
    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap_or_default()).into()
    }
}

impl<'a> Launch<'a> {
    /// Pads of these models are there from the start.
    pub fn pads(mut self, models: &[&str]) -> Self {
        self.command.args(models.iter().flat_map(|model| ["--pad", model]));
        self
    }

    /// Pads come and go without waiting for the program, as they do on a hub.
    pub fn through_a_hub(mut self) -> Self {
        self.command.arg("--no-sync");
        self
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.command.env(name, value);
        self
    }

    /// Starts it with these arguments, and waits until its window has the keyboard.
    #[track_caller]
    pub fn window(self, arguments: &str) -> App<'a> {
        let app = self.start(&format!("{arguments} --trace trace"));
        app.until("it starts", |_| true);
        let window = app.desk.window("Couchcade");
        app.desk.run(&format!("xdotool windowfocus {window}"));
        app.desk.until_focused(&window);
        app
    }

    /// Starts it with these arguments.
    pub fn start(mut self, arguments: &str) -> App<'a> {
        let fresh = |name| File::create(self.desk.path(name)).unwrap();
        drop((fresh("trace"), fresh("pads.log")));
        self.command.args(["--", PROGRAM]).args(arguments.split_whitespace());
        self.command.arg("--home").arg(self.desk.path("home"));
        self.command.stdin(Stdio::piped()).stdout(fresh("out")).stderr(fresh("errors"));
        App { desk: self.desk, process: Process::start(&mut self.command), lines: Cell::new(0) }
    }
}

pub struct App<'a> {
    pub desk: &'a Desk,
    process: Process,
    /// How many lines the pads have been given.
    lines: Cell<usize>,
}

impl App<'_> {
    /// That of the process which plays the pads, and whose child the program is.
    pub fn id(&self) -> u32 {
        self.process.0.id()
    }

    /// Has the pads carry out script lines, separated by commas, and waits until they have.
    #[track_caller]
    pub fn pads(&self, lines: &str) {
        let mut script = self.process.0.stdin.as_ref().unwrap();
        script.write_all((lines.replace(',', "\n") + "\n").as_bytes()).unwrap();
        self.lines.set(self.lines.get() + lines.split(',').count());
        eventually(|| {
            let is_done = self.desk.read("pads.log").matches("done ").count() >= self.lines.get();
            is_done.then_some(()).ok_or_else(|| format!("{lines}: {}", self.desk.read("errors")))
        });
    }

    /// Taps controls one after the other, each far more briefly than a tick, and so too briefly
    /// to repeat however slow the machine is.
    #[track_caller]
    pub fn tap(&self, pad: usize, controls: &str) {
        let taps: Vec<String> =
            controls.split(' ').map(|control| format!("tap {pad} {control} 0")).collect();
        self.pads(&taps.join(","));
    }

    /// Presses a control, waits until the pad's seat holds `button`, and lets go again.
    #[track_caller]
    pub fn assert_works(&self, pad: usize, control: &str, seat: usize, button: &str) {
        self.pads(&format!("press {pad} {control}"));
        self.until_held(seat, &[button]);
        self.pads(&format!("release {pad} {control}"));
        self.until_held(seat, &[]);
    }

    /// Lets pad `pad` take a seat, which must be `seat`.
    #[track_caller]
    pub fn join(&self, pad: usize, seat: usize) {
        self.tap(pad, "r1");
        self.until("the pad joins", |status| status["seats"][seat - 1]["connected"] == true);
    }

    /// Moves the cursor with `step` until it is on `item`.
    #[track_caller]
    pub fn go_to(&self, item: &str, step: impl Fn()) {
        assert!(self.reaches(item, step), "the cursor never comes to {item}");
    }

    #[track_caller]
    fn reaches(&self, item: &str, step: impl Fn()) -> bool {
        let mut cursor =
            self.until("there is a cursor", |status| !status["cursor"].is_null())["cursor"].take();
        for _ in 0..20 {
            if cursor == item {
                return true;
            }
            step();
            cursor = self.until(item, |status| status["cursor"] != cursor)["cursor"].take();
        }
        false
    }

    /// Chooses `item` of a list with pad 1.
    #[track_caller]
    pub fn choose(&self, item: &str) {
        let down = || self.tap(1, "dpad_down");
        if !self.reaches(item, down) {
            self.go_to("More", down);
            self.tap(1, "south");
            self.until("More is open", |status| status["cursor"] != "More");
            self.go_to(item, down);
        }
        self.tap(1, "south");
    }

    /// Does as the trial of new controls says with pad 1, whose A is now `a`, until `screen` is back.
    #[track_caller]
    pub fn keep_controls(&self, a: &str, screen: &str) {
        self.until_screen("confirm");
        for (control, button) in
            [("dpad_left", "left"), ("dpad_right", "right"), ("dpad_down", "down")]
        {
            self.assert_works(1, control, 1, button);
        }
        self.pads(&format!("press 1 {a}"));
        self.until_screen(screen);
        self.pads(&format!("release 1 {a}"));
    }

    /// Holds a key, waits until `seat` holds `button`, and lets go again.
    #[track_caller]
    pub fn assert_key_works(&self, key: &str, seat: usize, button: &str) {
        self.desk.run(&format!("xdotool keydown {key}"));
        self.until_held(seat, &[button]);
        self.desk.run(&format!("xdotool keyup {key}"));
        self.until_held(seat, &[]);
    }

    /// Whether `seat` has ever held `button`.
    pub fn has_held(&self, seat: usize, button: &str) -> bool {
        let holds = |status: &Value| {
            status["seats"][seat - 1]["held"].as_array().unwrap().contains(&button.into())
        };
        self.history().iter().any(holds)
    }

    /// Every status so far.
    pub fn history(&self) -> Vec<Value> {
        let trace = self.desk.read("trace");
        let whole = trace.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        whole.map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// A running game adds 60 lines a second, so the whole is too much to read again and again.
    fn end_of_trace(&self) -> String {
        let (mut file, mut end) = (File::open(self.desk.path("trace")).unwrap(), Vec::new());
        file.seek(SeekFrom::Start(file.metadata().unwrap().len().saturating_sub(16 << 10)))
            .unwrap();
        file.read_to_end(&mut end).unwrap();
        String::from_utf8_lossy(&end).into()
    }

    /// Waits until the latest status is as wanted, and gives it.
    #[track_caller]
    pub fn until(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(|| {
            let trace = self.end_of_trace();
            let line = trace.split_inclusive('\n').rfind(|line| line.ends_with('\n'));
            let status = line.map(|line| serde_json::from_str(line).unwrap());
            status.filter(&holds).ok_or_else(|| {
                format!("{what}\n{}{}", line.unwrap_or(""), self.desk.read("errors"))
            })
        })
    }

    #[track_caller]
    pub fn until_screen(&self, screen: &str) -> Value {
        self.until(screen, |status| status["screen"] == screen)
    }

    #[track_caller]
    pub fn until_state(&self, state: &str) -> Value {
        self.until(state, |status| status["game"]["state"] == state)
    }

    #[track_caller]
    pub fn until_held(&self, seat: usize, buttons: &[&str]) -> Value {
        let what = format!("seat {seat} holds {buttons:?}");
        self.until(&what, |status| status["seats"][seat - 1]["held"] == Value::from(buttons))
    }

    /// Waits for a notice that contains `words`, which may have gone again by now.
    #[track_caller]
    pub fn until_told(&self, words: &str) {
        let tells =
            |status: &Value| status["message"].as_str().is_some_and(|text| text.contains(words));
        until(&format!("a notice says {words:?}"), || self.history().iter().any(tells));
    }

    /// Presses the control that quits.
    #[track_caller]
    pub fn last_tap(mut self, pad: usize, control: &str) {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "press {pad} {control}").unwrap();
        self.until_it_ends_well();
    }

    /// Sends SIGTERM.
    pub fn terminate(mut self) {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "quit").unwrap();
        self.until_it_ends_well();
    }

    pub fn until_it_ends(mut self) {
        eventually(|| self.process.0.try_wait().unwrap().ok_or("it ends".into()));
    }

    #[track_caller]
    pub fn until_it_ends_well(mut self) {
        let status = eventually(|| self.process.0.try_wait().unwrap().ok_or("it ends".into()));
        assert!(status.success(), "{status}: {}", self.desk.read("errors"));
    }
}
