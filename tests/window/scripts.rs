//! The scripts that start and package the program, with stand-ins for the system's tools.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A machine that can build, has no cores, and is offered only Nestopia by its package `manager`.
/// Nothing on its path can install anything.
fn machine(manager: &str, sudo: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    for tool in ["bash", "cut", "dirname", "grep", "head", "mkdir", "sed", "sort", "uname"] {
        let path = std::env::var_os("PATH").unwrap();
        let real = std::env::split_paths(&path).map(|it| it.join(tool)).find(|it| it.exists());
        symlink(real.unwrap(), folder.path().join(tool)).unwrap();
    }
    let offers = r#"[[ $* == *nestopia* ]] && echo "libretro-nestopia  Candidate: 1""#;
    let manager_does = match manager {
        "pacman" => "[[ $1 == -Si && $2 == *nestopia ]]",
        _ => "echo libretro-nestopia",
    };
    for (tool, does) in [
        ("cc", "true"),
        ("pkg-config", "true"),
        ("rustc", "echo rustc 9.0.0"),
        ("id", "echo 1000"),
        ("cargo", "echo started"),
        ("dpkg-query", "false"),
        ("rpm", "false"),
        ("apt-cache", offers),
        (manager, manager_does),
        ("sudo", &format!("echo \"$*\" >> \"$HOME/asked\"; {sudo}")),
    ] {
        let path = folder.path().join(tool);
        fs::write(&path, format!("#!/usr/bin/env bash\n{does}\n")).unwrap();
        fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

/// Runs `scripts/play`, which must get as far as starting. Gives all that was ever asked of sudo.
fn play(machine: &Path) -> String {
    let mut play = Command::new(format!("{ROOT}/scripts/play"));
    play.env_clear().envs(["PATH", "HOME", "CARGO_TARGET_DIR"].map(|name| (name, machine)));
    let output = play.output().unwrap();
    assert_eq!(output.stdout, b"started\n", "{}", String::from_utf8_lossy(&output.stderr));
    fs::read_to_string(machine.join("asked")).unwrap()
}

#[test]
fn play_installs_the_cores_that_are_offered_and_no_others() {
    for manager in ["apt-get", "dnf", "pacman"] {
        let asked = play(machine(manager, "true").path());
        let last = asked.lines().last().unwrap();
        assert!(last.contains(manager) && last.ends_with(" libretro-nestopia"), "{asked}");
        assert_eq!(asked.matches("libretro-").count(), 1, "{asked}");
    }
}

#[test]
fn play_goes_on_when_sudo_is_declined_and_does_not_ask_again() {
    for manager in ["apt-get", "dnf", "pacman"] {
        let machine = machine(manager, "false");
        let counts = [(); 2].map(|()| play(machine.path()).lines().count());
        assert_eq!(counts, [1, 1], "{manager}");
    }
}

#[test]
fn the_copyright_file_has_a_linked_crates_own_words_and_a_copyleft_crate_is_refused() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    let manifest = |name: &str, licence: &str| {
        format!("[package]\nname = '{name}'\nedition = '2024'\nlicense = '{licence}'\n")
    };
    write("Cargo.toml", &(manifest("whole", "Apache-2.0") + "[dependencies]\npart.path = 'part'"));
    write("src/lib.rs", "");
    write("part/src/lib.rs", "");
    write("part/LICENSE", "Copyright 2026 The makers\n\nBoost Software License, in our words");
    let copyright = |licence| {
        write("part/Cargo.toml", &manifest("part", licence));
        let script =
            format!("cargo generate-lockfile --offline && '{ROOT}/packaging/copyright.py'");
        Command::new("sh").args(["-c", &script]).current_dir(folder.path()).output().unwrap()
    };
    let file = String::from_utf8(copyright("GPL-3.0-only OR BSL-1.0").stdout).unwrap();
    assert!(file.contains("Copyright: 2026 The makers\n"), "{file}");
    assert!(file.ends_with(" .\n Boost Software License, in our words\n"), "{file}");
    let refused = copyright("(MIT OR Apache-2.0) AND GPL-3.0-only");
    let said = String::from_utf8_lossy(&refused.stderr);
    assert!(!refused.status.success() && said.contains("part 0.0.0 has no permissive"), "{said}");
}
