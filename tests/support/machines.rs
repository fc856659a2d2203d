//! Builds the test ROMs and the mock core in `tests/machines/`, and looks at what they leave behind.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::home::Home;

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/machines").join(name)
}

fn build(command: &mut Command) {
    let status = command.status().expect("a tool is missing; scripts/test installs them all");
    assert!(status.success(), "{command:?}");
}

/// The test ROM of the system with that ending.
pub fn rom(ending: &str) -> Vec<u8> {
    let folder = TempDir::new().unwrap();
    let object = folder.path().join("object");
    let rom = folder.path().join("rom");
    build(Command::new("ca65").arg(source(&format!("{ending}.s"))).arg("-o").arg(&object));
    build(Command::new("ld65").arg("-C").arg(source("flat.cfg")).arg("-o").arg(&rom).arg(object));
    fs::read(rom).unwrap()
}

/// A zip of those files.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    for &(name, contents) in files {
        zip.start_file(name, options).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Puts the mock core, compiled with `defines`, into the home's `cores/` for `.mock` files.
pub fn install_mock(home: &Home, defines: &[&str]) {
    install_core(home, "mock_core.c", defines);
}

/// The same for the core in that file.
pub fn install_core(home: &Home, file: &str, defines: &[&str]) {
    home.write("cores/mock_libretro.info", "supported_extensions = \"mock\"\nsystemname = \"Toy\"");
    let library = home.path("cores/mock_libretro").with_extension(std::env::consts::DLL_EXTENSION);
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC"]).args(defines).arg(source(file));
    build(compiler.arg("-o").arg(library));
}

/// Every file in the one game's folder under `saves/` whose name passes `wanted`.
pub fn saved(home: &Home, wanted: impl Fn(&str) -> bool) -> Vec<Vec<u8>> {
    let listing =
        |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path());
    let files = listing(home.path("saves")).flat_map(listing);
    let files = files.filter(|file| wanted(&file.file_name().unwrap().to_string_lossy()));
    files.map(|file| fs::read(file).unwrap()).collect()
}

/// The game's battery save.
pub fn battery(home: &Home) -> Vec<u8> {
    saved(home, |name| name == "battery.srm").pop().expect("no battery save was written")
}

/// A screenshot.
pub struct Shot {
    width: usize,
    rgb: Vec<u8>,
}

impl Shot {
    /// The screen at the end of `script`.
    pub fn after(home: &Home, arguments: &[&str], script: &str) -> Self {
        home.run(arguments, &format!("{script}\nscreenshot shot.png"));
        Self::read(home, "shot.png")
    }

    pub fn read(home: &Home, name: &str) -> Self {
        let file = Cursor::new(fs::read(home.path(name)).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        Self { width: reader.next_frame(&mut rgb).unwrap().width as usize, rgb }
    }

    pub fn at(&self, (x, y): (usize, usize)) -> [u8; 3] {
        self.rgb.as_chunks().0[y * self.width + x]
    }
}
