//! Displays other than an X server that is there already: one that comes late, and Wayland.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use crate::app::PROGRAM;
use crate::desk::{Desk, Process, eventually, until};

/// Starts a compositor in a window of `desk`, whose socket is `wayland` in its folder.
fn weston(desk: &Desk) -> Process {
    let mut weston = desk.command("weston");
    weston.env("XDG_RUNTIME_DIR", desk.path(""));
    weston.args(["--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so"]);
    weston.args(["--no-config", "--socket=wayland", "--width=960", "--height=720"]);
    let weston = Process::start(weston.stdout(Stdio::null()).stderr(Stdio::null()));
    until("Weston starts", || desk.path("wayland").exists());
    weston
}

/// Starts `command` with no X server to turn to.
fn start_with_the_tv_off(desk: &Desk, mut command: Command) -> Process {
    command.args(["--home", "home", "--trace", "trace"]).env_remove("DISPLAY");
    let console = Process::start(command.stderr(File::create(desk.path("errors")).unwrap()));
    until("it says that it waits", || desk.read("errors").contains("waiting for one"));
    console
}

fn until_traced(desk: &Desk, words: &str) {
    let has_them = || desk.read("trace").contains(words).then_some(());
    eventually(|| has_them().ok_or_else(|| format!("{words}: {}", desk.read("errors"))));
}

#[test]
fn a_service_waits_for_a_wayland_display_and_then_shows_its_picture_there_and_takes_keys() {
    let desk = Desk::bare();
    let _weston = weston(&desk);
    let mut service = desk.command("sh");
    service.args(["-c", r#"SYSTEMD_EXEC_PID=$$ exec "$@""#, "sh", PROGRAM]);
    service.env("XDG_RUNTIME_DIR", desk.path("")).env("WAYLAND_DISPLAY", "tv");
    let _console = start_with_the_tv_off(&desk, service);
    symlink("wayland", desk.path("tv")).unwrap();
    until_traced(&desk, r#""screen":"shelf""#);

    let shoot = ["run", "--home", "other", "--ticks", "30", "--screenshot", "shelf.png"];
    assert!(desk.command(PROGRAM).args(shoot).output().unwrap().status.success());
    let shelf = image::load_from_memory(&fs::read(desk.path("shelf.png")).unwrap()).unwrap();
    let shelf = shelf.into_rgb8();
    // The clock and the buttons in the hints differ from those of a script.
    let until_shelf_is = |is_wanted: bool| {
        eventually(|| {
            let screen = desk.pixels();
            let is_alike = |&(x, y, color): &(u32, u32, &image::Rgb<u8>)| {
                screen.at(x as usize * 3 + 1, y as usize * 3 + 1).to_be_bytes()[1..] == color.0
            };
            let percent = shelf.enumerate_pixels().filter(is_alike).count() * 100 / (320 * 240);
            ((percent >= 90) == is_wanted).then_some(()).ok_or(format!("{percent}% is the shelf"))
        })
    };
    until_shelf_is(true);
    // With no window manager, keys go to the window under the pointer.
    desk.keys("Escape");
    until_traced(&desk, r#""screen":"menu""#);
    until_shelf_is(false);
}

#[test]
fn the_wait_can_be_asked_for_and_ends_well_on_a_signal() {
    let desk = Desk::bare();
    let mut command = desk.command(PROGRAM);
    command.arg("--wait-for-display");
    let mut console = start_with_the_tv_off(&desk, command);
    let kill = format!("kill {}", console.0.id());
    assert!(desk.command("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(eventually(|| console.0.try_wait().unwrap().ok_or("it ends".into())).success());
    assert_eq!(desk.read("errors").lines().count(), 1, "{}", desk.read("errors"));
}
