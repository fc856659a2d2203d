//! A desktop of a test's own: an X server with a window manager, a keyboard and a mouse.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub use crate::waiting::{Process, eventually, until};

/// What is on a screen.
#[derive(PartialEq)]
pub struct Pixels {
    pub width: usize,
    /// `0xRRGGBB`, row by row.
    pub colors: Vec<u32>,
}

impl Pixels {
    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.colors[y * self.width + x]
    }

    /// The left, top, width and height of all that is not black.
    pub fn lit(&self) -> [usize; 4] {
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        for (y, row) in self.colors.chunks(self.width).enumerate() {
            let is_lit = |&color: &u32| color != 0;
            if let Some((first, last)) =
                row.iter().position(is_lit).zip(row.iter().rposition(is_lit))
            {
                (left, top, right, bottom) =
                    (left.min(first), top.min(y), right.max(last + 1), y + 1);
            }
        }
        [left, top, right.saturating_sub(left), bottom.saturating_sub(top)]
    }
}

pub struct Desk {
    manager: Option<Process>,
    server: Process,
    display: String,
    folder: TempDir,
}

impl Desk {
    /// A screen as large as the window, with no window manager.
    pub fn bare() -> Self {
        Self::unmanaged(960, 720)
    }

    pub fn new(width: u32, height: u32) -> Self {
        let mut desk = Self::unmanaged(width, height);
        let ready = desk.path("managed");
        let mut openbox = desk.command("openbox");
        openbox.args(["--sm-disable", "--startup", &format!("touch {}", ready.display())]);
        desk.manager = Some(Process::start(openbox.stdout(Stdio::null()).stderr(Stdio::null())));
        until("the window manager starts", || ready.exists());
        desk
    }

    fn unmanaged(width: u32, height: u32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"]);
        xvfb.arg(format!("{width}x{height}x24")).arg("-fbdir").arg(folder.path());
        let mut server = Process::start(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb did not start").unwrap());
        Self { manager: None, server, display, folder }
    }

    /// Ends the X server, as a logout may before it signals anyone.
    pub fn stop_server(&self) {
        let kill = format!("kill {}", self.server.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// A file in the folder that is this desktop's `$HOME`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A command that sees this desktop and nothing of the real one.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.env("HOME", self.folder.path()).env("DISPLAY", &self.display);
        command.env("LANG", "C.UTF-8").env("SDL_AUDIODRIVER", "dummy");
        command
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
        command.current_dir(self.folder.path());
        command
    }

    /// Runs a command line, whose words have no spaces, and gives what it printed.
    pub fn try_run(&self, line: &str) -> Result<String, String> {
        let mut words = line.split_whitespace();
        let output = self.command(words.next().unwrap()).args(words).output();
        let output = output.unwrap_or_else(|cause| panic!("{line}: {cause}; run scripts/test"));
        let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
        if output.status.success() {
            Ok(text(&output.stdout))
        } else {
            Err(format!("{line}: {}", text(&output.stderr)))
        }
    }

    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        self.try_run(line).unwrap()
    }

    /// Taps keys, given by their X names, too briefly for them to repeat.
    pub fn keys(&self, keys: &str) {
        self.run(&format!("xdotool key --delay 0 {keys}"));
    }

    /// The id of the window with that title, once it shows.
    #[track_caller]
    pub fn window(&self, title: &str) -> String {
        eventually(|| self.try_run(&format!("xdotool search --onlyvisible --name ^{title}$")))
    }

    #[track_caller]
    pub fn until_focused(&self, window: &str) {
        until("the window gets the focus", || {
            self.try_run("xdotool getwindowfocus").is_ok_and(|id| id == window)
        });
    }

    /// What the screen shows once nothing moves on it.
    pub fn settled_pixels(&self) -> Pixels {
        let (mut last, mut alike) = (self.pixels(), 0);
        until("the picture settles", || {
            let before = std::mem::replace(&mut last, self.pixels());
            alike = if before == last { alike + 1 } else { 0 };
            alike == 40
        });
        last
    }

    /// Waits until the picture has that left, top, width and height, with black around it.
    #[track_caller]
    pub fn until_picture_is_at(&self, place: [usize; 4]) -> Pixels {
        eventually(|| {
            let pixels = self.pixels();
            let lit = pixels.lit();
            (lit == place)
                .then_some(pixels)
                .ok_or(format!("the picture is at {lit:?}, not {place:?}"))
        })
    }

    /// Reads the screen from the XWD file that Xvfb keeps it in.
    pub fn pixels(&self) -> Pixels {
        let file = fs::read(self.path("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(file.as_chunks().0[index]) as usize;
        let (header, width, height, palette) = (field(0), field(4), field(5), field(19) * 12);
        let pixels = &file[header + palette..].as_chunks().0[..width * height];
        let colors = pixels.iter().map(|&bytes| u32::from_ne_bytes(bytes) & 0xFF_FFFF).collect();
        Pixels { width, colors }
    }
}
