//! Compares a frame with a picture in `tests/golden/`. `BLESS=1 cargo test` refreshes the pictures.

use std::{env, fs, io::Cursor, path::Path};

use couchcade::Frame;

/// A frame, or a screenshot that is a PNG file already.
pub trait Picture {
    fn png(&self) -> Vec<u8>;
}

impl Picture for Frame {
    fn png(&self) -> Vec<u8> {
        self.to_png()
    }
}

impl Picture for Vec<u8> {
    fn png(&self) -> Vec<u8> {
        self.clone()
    }
}

pub fn assert_looks_like(picture: &impl Picture, name: &str) {
    let png = &picture.png();
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
    if fs::read(&golden).is_ok_and(|file| pixels(&file) == pixels(png)) {
        return;
    }
    if env::var_os("BLESS").is_some() {
        return fs::write(golden, png).unwrap();
    }
    let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
    fs::write(&actual, png).unwrap();
    panic!("{} differs from {}", actual.display(), golden.display());
}

fn pixels(png: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}
