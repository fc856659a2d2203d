//! Starting with the computer, through the autostart folder that Linux desktops share.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::{env, fs};

use etcetera::BaseStrategy;

use crate::cartridge::Fault;
use crate::language::msg;
use crate::store::files;

/// Has the desktop start this program with that home at every login, or no longer.
pub fn set(on: bool, home: &Path) -> Result<(), Fault> {
    if cfg!(any(windows, target_os = "macos")) {
        return if on { Err(Fault::new(msg!("system-login-items"))) } else { Ok(()) };
    }
    let changed = || {
        let folders = etcetera::choose_base_strategy().map_err(io::Error::other)?;
        let file = folders.config_dir().join("autostart/couchcade.desktop");
        if on { add(&file, &env::current_exe()?, home) } else { remove(&file) }
    };
    changed().map_err(|error| Fault::new(msg!("system-no-autostart", cause = files::cause(&error))))
}

fn add(file: &Path, program: &Path, home: &Path) -> io::Result<()> {
    let mut command = quoted(program);
    // The user's own home keeps its config elsewhere, and is found without being named.
    if home.join("config.toml").exists() {
        command += &format!(" --home {}", quoted(home));
    }
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(file, format!("[Desktop Entry]\nType=Application\nName=Couchcade\nExec={command}\n"))
}

fn remove(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// An argument of `Exec`, which is unescaped twice: as a value, and then as a command line.
fn quoted(path: &Path) -> String {
    let escape = |letter: char| match letter {
        '\\' => r"\\\\".into(),
        '"' | '`' | '$' => format!(r"\\{letter}"),
        '%' => "%%".into(),
        '\n' => r"\n".into(),
        _ => String::from(letter),
    };
    format!("\"{}\"", path.to_string_lossy().chars().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_argument_is_quoted_whatever_it_contains() {
        assert_eq!(quoted(Path::new("/100% $fun")), r#""/100%% \\$fun""#);
    }

    #[test]
    fn the_users_own_home_is_not_named_and_the_entry_can_be_removed_twice() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("autostart/couchcade.desktop");
        add(&file, Path::new("/my games/couchcade"), folder.path()).unwrap();
        assert!(fs::read_to_string(&file).unwrap().ends_with("Exec=\"/my games/couchcade\"\n"));
        assert!(remove(&file).is_ok() && !file.exists() && remove(&file).is_ok());
    }
}
