//! A ROM's picture, look, region and sound, through the real binary.

#[path = "support/golden.rs"]
mod golden;
#[expect(dead_code, reason = "no ROM is refused here")]
#[path = "support/home.rs"]
mod home;
#[expect(dead_code, reason = "no save is looked at here")]
#[path = "support/machines.rs"]
mod machines;

use std::fs;

use home::Home;
use machines::{Shot, install_mock, rom, zipped};

const YELLOW: [u8; 3] = [255, 255, 0];
const BLACK: [u8; 3] = [0; 3];
/// Until the hint bar has gone.
const SETTLE: &str = "wait 250";

/// A home whose `game.ENDING` is `rom` in the mock core.
fn mock_home(ending: &str, rom: &str, config: &str) -> Home {
    let home = Home::new();
    install_mock(&home, &[]);
    home.write(&format!("roms/game.{ending}"), rom);
    home.write("config.toml", format!("[cores]\n{ending} = 'mock'\n{config}"));
    home
}

fn read(home: &Home, name: &str) -> Vec<u8> {
    fs::read(home.path(name)).unwrap()
}

fn size_of_png(file: &[u8]) -> [u32; 2] {
    let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    [reader.info().width, reader.info().height]
}

/// Script lines that choose each of `rows` in turn, from the pause menu of `game` on.
fn choosing(home: &Home, game: &str, rows: &[&str]) -> String {
    let mut script = String::from("menu\n");
    for row in rows {
        let walk = format!("{script}{}", "status\ntap 1 down\n".repeat(14));
        let printed = String::from_utf8(home.attempt(&[game], &walk).stdout).unwrap();
        let wanted = format!("\"cursor\":\"{row}\"");
        let steps = printed.lines().position(|status| status.contains(&wanted));
        script += &"tap 1 down\n".repeat(steps.unwrap_or_else(|| panic!("no row {row}")));
        script += "tap 1 a\n";
    }
    script
}

/// The one file in `screenshots/` after `script`.
fn captured(home: &Home, game: &str, script: &str) -> Vec<u8> {
    home.run(&[game], script);
    let file = fs::read_dir(home.path("screenshots")).unwrap().next().unwrap().unwrap().path();
    let contents = fs::read(&file).unwrap();
    fs::remove_file(file).unwrap();
    contents
}

#[test]
fn a_screenshot_has_the_core_s_own_size_where_that_is_larger_and_every_column() {
    let home = mock_home("nes", "", "");
    for [width, height] in [[640, 480], [512, 239], [352, 240], [256, 384]] {
        home.write("roms/game.nes", format!("1 busy wide={width} high={height}"));
        let shot = Shot::after(&home, &["game.nes"], "wait 4");
        assert_eq!(size_of_png(&read(&home, "shot.png")), [width, height]);
        assert!((0..width as usize).all(|x| shot.at((x, 9)) == [(x % 4 * 85) as u8; 3]));
    }
}

#[test]
fn a_slot_a_rewind_a_continued_game_and_a_replay_keep_every_pixel() {
    let home = mock_home("nes", "1 wide=640 high=480", "");
    let script = "tap 1 a\nwait 20\nsave 1\ntap 1 a\nload 1\nscreenshot loaded.png\n\
                  wait 20\ntap 1 a\nrewind 8\nscreenshot rewound.png\nwait 5";
    home.run(&["game.nes", "--record", "a.replay"], script);
    home.run(&["game.nes", "--resume"], "screenshot continued.png");
    let replay = ["replay", "a.replay", "--headless", "--screenshot", "replayed.png"];
    assert!(home.command(&replay).status().unwrap().success());
    for name in ["loaded", "rewound", "continued", "replayed"] {
        let shot = Shot::read(&home, &format!("{name}.png"));
        assert_eq!(size_of_png(&read(&home, &format!("{name}.png"))), [640, 480], "{name}");
        assert_eq!([shot.at((0, 0)), shot.at((1, 0))], [BLACK, YELLOW], "{name}");
    }
}

#[test]
fn a_core_that_asks_for_rotation_is_turned_anticlockwise() {
    // Its first pixel is black after a press.
    for (turns, size, first) in
        [(1, [300, 400], (0, 399)), (2, [400, 300], (399, 299)), (3, [300, 400], (299, 0))]
    {
        let home = mock_home("nes", &format!("1 wide=400 high=300 turn={turns}"), "");
        let shot = Shot::after(&home, &["game.nes"], &format!("tap 1 a\n{SETTLE}"));
        assert_eq!(size_of_png(&read(&home, "shot.png")), size);
        assert_eq!([shot.at(first), shot.at((0, 0))], [BLACK, YELLOW], "{turns}");
    }
}

#[test]
fn run_shows_the_true_frame_until_the_config_gives_that_system_a_look() {
    let home = mock_home("gb", "1 busy wide=160 high=144", "[looks.nes]\nbezel = true");
    let plain = Shot::after(&home, &["game.gb"], "wait 252");
    assert_eq!([plain.at((20, 120)), plain.at((83, 48))], [BLACK, [255; 3]]);
    home.write("config.toml", "cores.gb = 'mock'\n[looks.gb]\npalette = 'green'\nbezel = true");
    home.run(&["game.gb"], "wait 252\nscreenshot shot.png");
    golden::assert_looks_like(&read(&home, "shot.png"), "look-handheld");
}

#[test]
fn a_system_that_was_plugged_into_a_tv_stands_in_one_and_keeps_its_colours() {
    let look = "[looks.nes]\nbezel = true\npalette = 'green'";
    let home = mock_home("nes", "1 wide=160 high=200", look);
    assert_eq!(Shot::after(&home, &["game.nes"], SETTLE).at((160, 120)), YELLOW);
    golden::assert_looks_like(&read(&home, "shot.png"), "look-television");
}

#[test]
fn a_look_is_seen_while_it_is_chosen_and_is_kept_for_its_system() {
    let home = mock_home("gb", "1 wide=160 high=144", "[core_options]\nmock_paper = 'white'\n");
    let open = choosing(&home, "game.gb", &["Settings", "Look"]);
    let script = format!("wait 1\n{open}tap 1 left\ntap 1 down\ntap 1 right\nscreenshot shot.png");
    assert_eq!(home.run(&["game.gb"], &script)["screen"], "looks");
    assert_eq!(Shot::read(&home, "shot.png").at((160, 60)), [0xB2, 0xC9, 0x47]);
    golden::assert_looks_like(&read(&home, "shot.png"), "console-looks");
    let config = String::from_utf8(read(&home, "config.toml")).unwrap();
    assert!(config.ends_with("[looks.gb]\nfilter = \"lcd\"\npalette = \"green\"\n"), "{config}");
}

#[test]
#[cfg_attr(windows, ignore = "it needs real cores")]
fn a_european_rom_runs_at_50_hz_by_the_name_inside_its_archive_or_else_outside() {
    let home = Home::new();
    let nes = rom("nes");
    for (name, contents, rate) in [
        ("A (Europe).nes", nes.clone(), 50.0),
        ("B (Germany).nes", nes.clone(), 50.0),
        ("C (USA, Europe).nes", nes.clone(), 60.0),
        ("D.zip", zipped(&[("D (Europe, Australia).nes", &nes)]), 50.0),
        ("E (G) [!].zip", zipped(&[("E.nes", &nes)]), 50.0),
        ("F (Europe).zip", zipped(&[("F (USA).nes", &nes)]), 60.0),
        ("G (PAL).sfc", rom("sfc"), 50.0),
    ] {
        home.write(&format!("roms/{name}"), contents);
        let status = home.run(&[name], "wait 1");
        assert_eq!(status["game"]["rate"].as_f64().unwrap().round(), rate, "{name}");
    }
    home.write("config.toml", "[core_options]\nnestopia_favored_system = 'ntsc'");
    assert_eq!(home.run(&["A (Europe).nes"], "wait 1")["game"]["rate"], 60.0);
}

#[test]
fn a_gif_shows_ten_seconds_in_ten_seconds_at_any_rate_and_with_every_pixel() {
    let home = mock_home("nes", "1", "");
    let clip = choosing(&home, "game.nes", &["More", "Last 10 seconds as a GIF"]);
    for (rate, width) in [(50, 64), (60, 64), (75, 64), (50, 336)] {
        home.write("roms/game.nes", format!("1 rate={rate} wide={width} high=40"));
        let file = captured(&home, "game.nes", &format!("wait 800\n{clip}wait 1"));
        let mut decoder = gif::Decoder::new(&file[..]).unwrap();
        let mut hundredths = 0;
        while let Some(picture) = decoder.read_next_frame().unwrap() {
            hundredths += picture.delay;
        }
        // The last picture stays for a step too.
        assert!((1000..=1010).contains(&hundredths), "{hundredths} at {rate} Hz");
        assert_eq!([decoder.width(), decoder.height()], [width, 40]);
    }
}

#[test]
fn a_tone_above_hearing_from_a_core_at_2_mhz_comes_out_as_silence() {
    let home = mock_home("nes", "1 shrill", "[audio]\nvolume = 100");
    home.run(&["game.nes", "--wav", "out.wav"], "wait 25");
    let wav = read(&home, "out.wav");
    let samples = wav[44..].as_chunks::<2>().0.as_chunks::<2>().0;
    assert_eq!(samples.len(), couchcade::SAMPLE_RATE as usize / 2);
    for [left, right] in samples[20_000..].iter().map(|pair| pair.map(i16::from_le_bytes)) {
        assert!(left.abs() <= 1 && right == -8000, "{left} {right}");
    }
}
