//! The CRC-32 by which a game is known again, without reading the whole of a disc.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

/// Up to this many bytes are read whole. Saves depend on all three numbers.
pub const WHOLE: u64 = 64 << 20;
/// Of more, this many evenly spread samples are read.
const SAMPLES: u64 = 32;
const SAMPLE_BYTES: u64 = 64 << 10;

pub fn of_bytes(bytes: &[u8]) -> u32 {
    of(Cursor::new(bytes), bytes.len() as u64).unwrap_or_default()
}

pub fn of_file(file: &File) -> io::Result<u32> {
    of(file, file.metadata()?.len())
}

fn of(mut source: impl Read + Seek, length: u64) -> io::Result<u32> {
    let starts: Vec<u64> = match length {
        ..=WHOLE => (0..length).step_by(SAMPLE_BYTES as usize).collect(),
        _ => (0..SAMPLES).map(|it| (length - SAMPLE_BYTES) / (SAMPLES - 1) * it).collect(),
    };
    let mut hasher = crc32fast::Hasher::new();
    let mut piece = Vec::with_capacity(SAMPLE_BYTES as usize);
    for start in starts {
        piece.clear();
        source.seek(SeekFrom::Start(start))?;
        source.by_ref().take(SAMPLE_BYTES).read_to_end(&mut piece)?;
        hasher.update(&piece);
    }
    Ok(hasher.finalize())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cartridge_has_its_ordinary_checksum() {
        let rom: Vec<u8> = (0..200_001u32).map(|it| (it % 251) as u8).collect();
        assert_eq!(of_bytes(&rom), crc32fast::hash(&rom));
    }

    #[test]
    fn two_mib_of_a_disc_are_read() {
        let disc = tempfile::tempfile().unwrap();
        disc.set_len(700 << 20).unwrap();
        assert_eq!(of_file(&disc).unwrap(), crc32fast::hash(&vec![0; 2 << 20]));
    }
}
