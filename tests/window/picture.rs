//! What reaches the screen, read back from the X server.

use crate::desk::{Desk, Pixels, until};

const FILL_AND_CRT: &str = "[video]\nscaling = \"fill\"\ncrt = true\n";

/// Whether the picture at `place` consists of squares of one colour, 320 of them across.
fn has_whole_pixels(pixels: &Pixels, [left, top, width, height]: [usize; 4]) -> bool {
    let scale = width / 320;
    let is_like_its_corner = |x: usize, y: usize| {
        pixels.at(left + x, top + y) == pixels.at(left + x - x % scale, top + y - y % scale)
    };
    (0..height).all(|y| (0..width).all(|x| is_like_its_corner(x, y)))
}

fn brightness(pixels: &Pixels) -> u64 {
    pixels.colors.iter().flat_map(|color| color.to_be_bytes()).map(u64::from).sum()
}

#[test]
fn it_starts_fullscreen_with_whole_pixels_at_720p_1080p_and_4k() {
    let screens = [
        (1280, 720, [160, 0, 960, 720]),
        (1920, 1080, [320, 60, 1280, 960]),
        (3840, 2160, [480, 0, 2880, 2160]),
    ];
    for (width, height, place) in screens {
        let desk = Desk::new(width, height);
        let _app = desk.launch().window("");
        until("pixels are whole", || has_whole_pixels(&desk.until_picture_is_at(place), place));
    }
}

#[test]
fn f11_and_alt_enter_switch_between_fullscreen_and_a_window_that_can_be_tiny() {
    let desk = Desk::new(1920, 1080);
    let app = desk.launch().window("--windowed");
    let window = desk.window("Couchcade");
    let until_sized = |size: &str| {
        until(size, || desk.run(&format!("xdotool getwindowgeometry {window}")).ends_with(size));
    };
    until_sized(" 960x720");
    desk.keys("F11");
    desk.until_picture_is_at([320, 60, 1280, 960]);
    desk.keys("alt+Return");
    until_sized(" 960x720");
    desk.run(&format!("xdotool windowsize {window} 160 120"));
    until("the tiny window has a picture", || {
        let mut colors = desk.pixels().colors;
        colors.dedup();
        desk.pixels().lit()[2] < 170 && colors.len() > 3000
    });
    assert!(app.history().iter().all(|status| status["screen"] == "shelf"));
}

#[test]
fn scaling_inset_and_the_crt_look_show_at_once_from_the_settings_screen() {
    let desk = Desk::new(1920, 1080);
    let app = desk.launch().pads(&["xbox360"]).window("");
    app.tap(1, "mode");
    app.until_screen("menu");
    app.choose("Settings");
    app.until_screen("settings");
    app.choose("Picture");
    app.until("its page is open", |status| status["cursor"] != "Picture");
    app.go_to("Scaling", || app.tap(1, "dpad_down"));
    app.tap(1, "dpad_right");
    desk.until_picture_is_at([240, 0, 1440, 1080]);
    app.tap(1, &format!("dpad_down{}", " dpad_right".repeat(10)));
    let plain = brightness(&desk.until_picture_is_at([312, 54, 1296, 972]));
    app.choose("CRT look");
    until("it is a little darker", || {
        (80..94).contains(&(brightness(&desk.pixels()) * 100 / plain))
    });
}

#[test]
fn the_software_path_loads_no_opengl_and_gives_the_same_picture_as_that() {
    let desks = [(); 2].map(|()| Desk::new(1024, 768));
    desks.iter().for_each(|desk| desk.save("config.toml", FILL_AND_CRT));
    let software = desks[0].launch().env("SDL_RENDER_DRIVER", "software").window("");
    let opengl = desks[1].launch().env("SDL_RENDER_DRIVER", "opengl").window("");
    software.pads("run ! grep -q libGL /proc/$COMMAND_PID/maps");
    opengl.pads("run grep -q libGL /proc/$COMMAND_PID/maps");
    let is_alike = |(ours, theirs): (&u32, &u32)| {
        ours.to_be_bytes().iter().zip(theirs.to_be_bytes()).all(|(a, b)| a.abs_diff(b) < 48)
    };
    until("the pictures agree", || {
        let [ours, theirs] =
            desks.each_ref().map(|desk| desk.until_picture_is_at([0, 0, 1024, 768]));
        ours.colors.iter().zip(&theirs.colors).all(is_alike)
    });
}

/// Puts the mock core into the desk's home, with `rom` as a game of the system with that ending.
pub fn install_mock(desk: &Desk, ending: &str, rom: &str, config: &str) {
    desk.save(&format!("roms/game.{ending}"), rom);
    desk.save("config.toml", &format!("[cores]\n{ending} = 'mock.so'\n{config}"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/machines/mock_core.c");
    let mut compiler = desk.command("cc");
    compiler.args(["-shared", "-fPIC", source, "-o"]).arg(desk.path("home").join("mock.so"));
    assert!(compiler.status().unwrap().success());
}

#[test]
fn both_painters_show_every_pixel_of_a_large_picture() {
    for driver in ["software", "opengl"] {
        let desk = Desk::new(1280, 960);
        install_mock(&desk, "nes", "1 busy wide=640 high=480", "");
        let _app = desk.launch().env("SDL_RENDER_DRIVER", driver).window("play game.nes");
        until("each column is there twice", || {
            let pixels = desk.pixels();
            let grey = |x: usize| (pixels.at(x, 400) & 0xFF) as usize;
            (0..1280).all(|x| grey(x) == (grey(0) / 85 + x / 2) % 4 * 85)
        });
    }
}

#[test]
fn both_painters_show_a_look_alike_and_at_once_while_it_is_chosen() {
    const SHELL: u32 = 0x9C988F;
    const LIGHTEST_GREEN: u32 = 0xB2C947;
    for driver in ["software", "opengl"] {
        let desk = Desk::new(1280, 720);
        install_mock(&desk, "gb", "1 wide=160 high=144", "[core_options]\nmock_paper = 'white'");
        let launch = desk.launch().pads(&["xbox360"]).env("SDL_RENDER_DRIVER", driver);
        let app = launch.window("play game.gb");
        let until_color = |x: usize, color: u32| {
            until(&format!("{driver} shows {color:06X} at {x}"), || {
                let shown = (desk.pixels().at(x, 200) & 0xFF_FFFF).to_be_bytes();
                shown.iter().zip(color.to_be_bytes()).all(|(a, b)| a.abs_diff(b) <= 2)
            });
        };
        until_color(30, SHELL);
        app.tap(1, "mode");
        app.until_screen("pause");
        app.choose("Settings");
        app.until_screen("settings");
        app.choose("Look");
        app.until_screen("looks");
        until_color(644, 0xFFFFFF);
        app.tap(1, "dpad_left");
        until_color(644, 0xCBCBCB);
        app.tap(1, "dpad_down dpad_right");
        until_color(643, LIGHTEST_GREEN);
        app.tap(1, "dpad_down dpad_right");
        until_color(30, 0);
    }
}

#[test]
fn a_still_picture_comes_back_after_the_window_was_minimised() {
    let desk = Desk::new(1280, 720);
    let app = desk.launch().pads(&["xbox360"]).window("play pong");
    app.join(1, 1);
    desk.run(&format!("xdotool windowminimize {}", desk.window("Couchcade")));
    app.until_screen("pause");
    until("the screen is empty", || desk.pixels().lit()[2] == 0);
    app.tap(1, "mode");
    desk.until_picture_is_at([160, 0, 960, 720]);
}

#[test]
fn the_screensaver_stays_off_until_the_console_has_quit() {
    let desk = Desk::bare();
    let screensaver = || {
        let query = ["-c", include_str!("screensaver.py")];
        desk.command("/usr/bin/python3").args(query).output().unwrap().stdout
    };
    let app = desk.launch().pads(&["xbox360"]).window("play pong");
    desk.run("xset s 1");
    app.tap(1, "start");
    let started = app.until_state("running")["tick"].as_u64().unwrap();
    app.until("three seconds pass", |status| status["tick"].as_u64() > Some(started + 180));
    assert_eq!(screensaver(), b"off\n");
    app.terminate();
    until("the screensaver starts", || screensaver() == b"on\n");
}
