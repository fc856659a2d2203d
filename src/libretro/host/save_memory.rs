//! A cartridge's save memory or clock on its way into a core and out again, with no byte lost.
//!
//! The size that a core reports is not to be relied on. mGBA reports the largest chip until the
//! game has used its own, and Genesis Plus GX stops at the last byte that is not blank.

use super::super::binding::Memory;

pub struct SaveMemory {
    /// What is to be kept.
    contents: Vec<u8>,
    /// How much of what the game was booted with has yet to find room in the core.
    unplaced: usize,
    /// The core's bytes when `contents` was made of them.
    seen: Vec<u8>,
    /// `contents` never gets shorter than this: what was booted with, or saved since.
    least_length: usize,
}

impl SaveMemory {
    pub fn new(kept: &[u8]) -> Self {
        let length = kept.len();
        Self { contents: kept.to_vec(), unplaced: length, seen: Vec::new(), least_length: length }
    }

    pub fn is_placed(&self) -> bool {
        self.unplaced == 0
    }

    /// Copies in as much more as there is room for. Some cores have none before their first frame.
    pub fn place(&mut self, memory: Memory) {
        let start = self.least_length - self.unplaced;
        let end = self.least_length.min(memory.bytes.len());
        if start < end {
            memory.bytes[start..end].copy_from_slice(&self.contents[start..end]);
            self.unplaced -= end - start;
            if start == 0 {
                self.seen = memory.bytes.to_vec();
            }
        }
    }

    /// While the game writes nothing, this stays exactly as it was, whatever size is reported.
    pub fn read(&mut self, memory: Memory) -> &[u8] {
        if *memory.bytes == *self.seen || memory.bytes.is_empty() {
            return &self.contents;
        }
        let length = memory.size.max(self.least_length);
        let in_core = length.min(memory.bytes.len());
        self.contents.resize(length, 0);
        self.contents[..in_core].copy_from_slice(&memory.bytes[..in_core]);
        // The first sight of a blank memory is no save, and its size may be a guess.
        if !self.seen.is_empty() {
            self.least_length = length;
        }
        self.seen = memory.bytes.to_vec();
        &self.contents
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn booted(kept: &[u8], bytes: &mut [u8]) -> SaveMemory {
        let mut memory = SaveMemory::new(kept);
        memory.place(Memory { size: bytes.len(), bytes });
        memory
    }

    #[test]
    fn a_memory_keeps_its_length_while_the_core_guesses_or_trims() {
        let mut bytes = [255; 8];
        let mut memory = booted(&[1, 2, 255, 255], &mut bytes);
        assert_eq!(memory.read(Memory { bytes: &mut bytes, size: 8 }), [1, 2, 255, 255]);
        bytes[1] = 255;
        assert_eq!(memory.read(Memory { bytes: &mut bytes, size: 1 }), [1, 255, 255, 255]);
        bytes[4] = 5;
        assert_eq!(memory.read(Memory { bytes: &mut bytes, size: 5 }), [1, 255, 255, 255, 5]);
    }

    #[test]
    fn a_blank_memory_takes_the_size_that_the_game_first_saves_at() {
        let mut bytes = [255; 8];
        let mut memory = booted(&[], &mut bytes);
        assert_eq!(memory.read(Memory { bytes: &mut bytes, size: 8 }).len(), 8);
        bytes[0] = 1;
        assert_eq!(memory.read(Memory { bytes: &mut bytes, size: 2 }), [1, 255]);
    }

    #[test]
    fn what_the_core_has_no_room_for_is_kept_and_placed_when_it_has() {
        let mut memory = booted(&[1, 2, 3], &mut []);
        assert_eq!(memory.read(Memory { bytes: &mut [], size: 0 }), [1, 2, 3]);
        let mut bytes = [0; 2];
        memory.place(Memory { bytes: &mut bytes, size: 2 });
        bytes[0] += 8;
        assert_eq!(memory.read(Memory { bytes: &mut bytes, size: 2 }), [9, 2, 3]);
    }
}
