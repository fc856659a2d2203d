//! What the mock core saves, as the console gets it on every way out.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::{env, fs};

use tempfile::TempDir;

use super::cores::{CoreChoices, Cores};
use super::frame_input::FrameInput;
use super::host::host;
use super::label::label;
use super::message::{Launch, Loaded, PackedBattery, Ran, Refusal, Request};
use super::rom::Rom;
use super::save_folder::SaveFolder;
use super::wire::{HOST_ARGUMENT, Wire};
use crate::cartridge::{
    Battery, Button, Cartridge, Color, Emulated, Frame, Input, Options, Output, RunAhead,
    RunAheadPlan, state,
};
use crate::language::Message;

/// A core runs in a child process of the running program, which here is the test program. This
/// turns it into that child before the tests' own `main` starts.
#[expect(unsafe_code, reason = "the test harness offers no other way in")]
#[used]
#[unsafe(link_section = ".init_array")]
static BECOME_HOST: extern "C" fn() = {
    extern "C" fn become_host() {
        if env::args_os().nth(1).is_some_and(|first| first == HOST_ARGUMENT) {
            host(|path, battery| fs::write(path, state::encode(&battery).unwrap()).unwrap());
            std::process::exit(1);
        }
    }
    become_host
};

fn emulated(game: &mut dyn Cartridge) -> &mut dyn Emulated {
    game.as_emulated_mut().unwrap()
}

/// A folder with the mock core in `cores/`, and a ROM that gives it `habits`.
struct Bench(TempDir);

impl Bench {
    fn new(habits: &str) -> Self {
        let root = TempDir::new().unwrap();
        let cores = root.path().join("cores");
        fs::create_dir(&cores).unwrap();
        fs::write(cores.join("mock_libretro.info"), "supported_extensions = \"mock\"").unwrap();
        fs::write(root.path().join("game.mock"), format!("1 {habits}")).unwrap();
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/machines/mock_core.c");
        let mut compiler = Command::new("cc");
        compiler.args(["-shared", "-fPIC", "-o"]).arg(cores.join("mock_libretro.so")).arg(source);
        assert!(compiler.status().unwrap().success());
        Self(root)
    }

    fn boot_file(&self, name: &str, battery: &Battery) -> Box<dyn Cartridge> {
        let cores = Cores::find(Some(self.0.path().join("cores")), CoreChoices::default());
        let rom = Rom::glance(&self.0.path().join(name), &cores).unwrap();
        let label = label(rom, &Arc::new(cores));
        label.boot_with(0, &Options::default(), Some(battery)).unwrap().cartridge
    }

    fn boot(&self, battery: &Battery) -> Box<dyn Cartridge> {
        self.boot_file("game.mock", battery)
    }

    /// Plays `frames`, each the RetroPad's buttons, and then vanishes as a killed console does.
    /// Gives what was rescued.
    fn orphan(&self, frames: &[u16]) -> Option<Battery> {
        let path = |name: &str| self.0.path().join(name);
        fs::create_dir_all(path("scratch/saves")).unwrap();
        let mut command = Command::new(env::current_exe().unwrap());
        command.arg(HOST_ARGUMENT).arg(std::process::id().to_string()).current_dir(&self.0);
        command.stderr(Stdio::null());
        let (mut child, mut wire) = Wire::to_child(command).unwrap();
        wire.send(&Launch {
            core: path("cores/mock_libretro.so").into(),
            rom: path("game.mock").into(),
            more_discs: Vec::new(),
            system_folder: path("system").into(),
            save_folder: SaveFolder::new(path("scratch/saves"), "game".as_ref()),
            scratch: path("scratch").into(),
            options: Default::default(),
            language: "en".into(),
            plugs: Default::default(),
            battery: PackedBattery::default(),
            rescue_to: Some(path("rescued").into()),
        })
        .unwrap();
        wire.receive::<Result<Loaded, Refusal>>().unwrap().unwrap();
        let id = child.id().to_string();
        let logout = "for signal in HUP INT TERM QUIT; do kill -s $signal $0; done";
        assert!(Command::new("sh").args(["-c", logout, &id]).status().unwrap().success());
        for &buttons in frames {
            let mut input = FrameInput::default();
            input.pads[0].buttons = buttons;
            wire.send(&Request::Run(input)).unwrap();
            wire.receive::<Result<Ran, Refusal>>().unwrap().unwrap();
        }
        drop(wire);
        child.wait().unwrap();
        assert!(!path("scratch").exists());
        fs::read(path("rescued")).ok().map(|bytes| state::decode(&bytes).unwrap())
    }
}

fn holding(button: Button) -> Input {
    let mut input = Input::default();
    input.pads[0].held = button.into();
    input
}

fn wait(game: &mut dyn Cartridge, ticks: usize) -> Vec<String> {
    let mut output = Output::default();
    for _ in 0..ticks {
        game.tick(&Input::default(), &mut output).unwrap();
    }
    output.messages.iter().map(Message::english).collect()
}

fn tap(game: &mut dyn Cartridge) {
    game.tick(&holding(Button::A), &mut Output::default()).unwrap();
    wait(game, 1);
}

fn card(battery: &Battery) -> Option<&[u8]> {
    battery.files.get("{game}.card").map(Vec::as_slice)
}

fn with_memory(memory: &[u8]) -> Battery {
    Battery { memory: memory.into(), ..Battery::default() }
}

#[test]
fn memory_clock_and_files_come_back_and_follow_the_rom_into_a_zip() {
    let bench = Bench::new("card clock");
    let mut game = bench.boot(&Battery::default());
    tap(&mut *game);
    let battery = emulated(&mut *game).whole_battery().unwrap();
    assert_eq!((battery.memory[0], battery.clock[0], card(&battery)), (1, 1, Some(&[1, 1][..])));
    let mut zip = zip::ZipWriter::new(fs::File::create(bench.0.path().join("a.zip")).unwrap());
    zip.start_file("roms/Other Name.mock", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut zip, b"1 card clock").unwrap();
    zip.finish().unwrap();
    let mut game = bench.boot_file("a.zip", &battery);
    assert_eq!(emulated(&mut *game).whole_battery(), Some(battery));
    tap(&mut *game);
    let battery = emulated(&mut *game).switch_off().unwrap();
    assert_eq!((battery.memory[0], battery.clock[0], card(&battery)), (2, 2, Some(&[2, 2][..])));
}

#[test]
fn a_file_that_is_written_on_unloading_comes_with_switching_off() {
    let mut game = Bench::new("late").boot(&Battery::default());
    tap(&mut *game);
    assert_eq!(card(&emulated(&mut *game).whole_battery().unwrap()), None);
    let battery = emulated(&mut *game).switch_off().unwrap();
    assert_eq!((battery.memory[0], card(&battery)), (1, Some(&[1, 1][..])));
    assert_eq!(
        (emulated(&mut *game).whole_battery(), emulated(&mut *game).switch_off()),
        (None, Some(battery))
    );
}

#[test]
fn a_crash_on_unloading_leaves_what_was_saved_before() {
    let mut game = Bench::new("card fragile").boot(&Battery::default());
    tap(&mut *game);
    let battery = emulated(&mut *game).switch_off().unwrap();
    assert_eq!((battery.memory[0], card(&battery)), (1, Some(&[1, 1][..])));
}

#[test]
fn after_a_crash_a_whole_file_is_had_and_a_half_written_one_is_not() {
    let bench = Bench::new("card");
    for (crash, expected) in [(Button::X, [2, 2]), (Button::B, [1, 1])] {
        let mut game = bench.boot(&Battery::default());
        tap(&mut *game);
        emulated(&mut *game).whole_battery().unwrap();
        tap(&mut *game);
        assert!(game.tick(&holding(crash), &mut Output::default()).is_err());
        assert_eq!(emulated(&mut *game).whole_battery(), None);
        assert_eq!(card(&emulated(&mut *game).switch_off().unwrap()), Some(&expected[..]));
    }
}

#[test]
fn the_frame_before_a_first_restore_leaves_no_writes_behind() {
    let bench = Bench::new("outside");
    let mut game = bench.boot(&Battery::default());
    tap(&mut *game);
    let state = game.save().unwrap();
    let battery = with_memory(&[7, 0, 0, 0, 0, 6]);
    let mut game = bench.boot(&battery);
    game.restore(&state).unwrap();
    assert_eq!(emulated(&mut *game).whole_battery(), Some(battery));
    tap(&mut *game);
    assert_eq!(emulated(&mut *game).switch_off().unwrap().memory, [8, 0, 0, 0, 0, 6]);
}

#[test]
fn a_refused_restore_changes_no_byte() {
    let battery = with_memory(&[1, 2, 3, 4]);
    let mut game = Bench::new("picky").boot(&battery);
    let state = game.save().unwrap();
    assert!(game.restore(&state).unwrap_err().to_string().contains("cannot use this save"));
    assert_eq!(emulated(&mut *game).whole_battery(), Some(battery));
}

#[test]
fn a_core_that_must_set_itself_up_plays_on_without_a_state_and_later_continues() {
    let bench = Bench::new("shy");
    let mut game = bench.boot(&Battery::default());
    assert!(game.save().unwrap_err().to_string().contains("just now"));
    tap(&mut *game);
    wait(&mut *game, 30);
    let state = game.save().unwrap();
    let mut game = bench.boot(&Battery::default());
    game.restore(&state).unwrap();
    assert_eq!(game.battery().unwrap()[0], 1);
}

#[test]
fn a_state_of_a_single_session_rewinds_but_does_not_continue() {
    let bench = Bench::new("session");
    let mut game = bench.boot(&Battery::default());
    let state = game.save().unwrap();
    game.restore(&state).unwrap();
    let refusal = bench.boot(&Battery::default()).restore(&state).unwrap_err();
    assert!(refusal.to_string().contains("only until the game is switched off"));
}

#[test]
fn each_of_a_core_s_messages_comes_once() {
    let mut game = Bench::new("talk").boot(&Battery::default());
    assert_eq!(wait(&mut *game, 10), ["No disk"]);
    tap(&mut *game);
    assert_eq!(wait(&mut *game, 1000), ["Pressed"]);
}

#[test]
fn when_the_console_dies_the_core_is_unloaded_and_any_news_is_rescued() {
    let rescued = Bench::new("late").orphan(&[1, 0]).unwrap();
    assert_eq!((rescued.memory[0], card(&rescued)), (1, Some(&[1, 1][..])));
    assert_eq!(Bench::new("").orphan(&[0, 0]), None);
}

#[test]
fn an_orphaned_core_that_crashes_or_hangs_on_unloading_still_has_its_saves_rescued() {
    for habits in ["card fragile", "card stuck"] {
        let rescued = Bench::new(habits).orphan(&[1, 0]).unwrap();
        assert_eq!((rescued.memory[0], card(&rescued)), (1, Some(&[1, 1][..])), "{habits}");
    }
}

#[test]
#[cfg(target_env = "gnu")]
fn run_ahead_turns_itself_off_where_its_pictures_come_late() {
    let is_still_ahead = |is_real_time| {
        let bench = Bench::new("lag=2 slow");
        let mut game = bench.boot(&Battery::default());
        let mut frame = Frame::new();
        for is_real_time in [false, is_real_time, false] {
            emulated(&mut *game).plan_run_ahead(RunAheadPlan {
                setting: RunAhead::Frames(2),
                lag: None,
                is_real_time,
            });
            game.save().unwrap();
            for _ in 0..20 {
                wait(&mut *game, 1);
                emulated(&mut *game).draw_ahead(&mut frame);
            }
        }
        game.tick(&holding(Button::A), &mut Output::default()).unwrap();
        emulated(&mut *game).draw_ahead(&mut frame);
        frame.get((0, 0)) == Some(Color::hex(0))
    };
    assert_eq!([false, true].map(is_still_ahead), [true, false]);
}
