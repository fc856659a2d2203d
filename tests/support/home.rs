//! A temporary home, and the real binary run in it.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::create_dir(home.path("roms")).unwrap();
        home.write("config.toml", "");
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// The binary with every stream piped, blind to the tester's own RetroArch.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_couchcade"));
        command.args(arguments).arg("--home").arg(self.0.path()).current_dir(self.0.path());
        command.envs(["HOME", "TMPDIR", "USERPROFILE", "TMP"].map(|name| (name, self.0.path())));
        command.env_remove("XDG_CONFIG_HOME");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `couchcade run` with those arguments and that script, however it ends.
    pub fn attempt(&self, arguments: &[&str], script: &str) -> Output {
        let mut child =
            self.command(&[&["run", "--script", "-"], arguments].concat()).spawn().unwrap();
        // A run that is refused never reads its script.
        child.stdin.take().unwrap().write_all(script.as_bytes()).ok();
        child.wait_with_output().unwrap()
    }

    /// The last status of a run that must succeed.
    pub fn run(&self, arguments: &[&str], script: &str) -> Value {
        let output = self.attempt(arguments, script);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        last_status(&output)
    }

    /// What is said of a cartridge that must be refused as a bad file.
    pub fn refusal(&self, id: &str) -> String {
        let output = self.attempt(&[id], "wait 1");
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        assert_eq!(output.status.code(), Some(1), "{id}: {said}");
        said
    }
}

pub fn last_status(output: &Output) -> Value {
    let printed = String::from_utf8_lossy(&output.stdout);
    serde_json::from_str(printed.lines().last().unwrap()).unwrap()
}
