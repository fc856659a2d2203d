//! How to tell that a ROM of one of the best-known systems is not whole.

const KIB: usize = 1 << 10;
/// What a copier put before some SNES and PC Engine ROMs, in bytes.
const COPIER_HEADER: usize = 512;

/// What is wrong with a ROM.
#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It should have at least this many bytes.
    CutShort(usize),
    /// It is some other kind of file.
    Foreign,
}

/// Whether the ending is that of a cartridge which is known to need no BIOS.
pub fn is_cartridge(ending: &str) -> bool {
    matches!(ending, "nes" | "gb" | "gbc" | "gba" | "sfc" | "smc" | "pce")
}

/// Looks at as much of the `start` of a ROM as there is to hand, and at its whole `length`.
pub fn check(ending: &str, start: &[u8], length: usize) -> Result<(), Flaw> {
    match ending {
        "nes" => check_nes(start, length),
        "gb" | "gbc" => check_game_boy(start, length),
        "gba" => at_least(192, length),
        "sfc" | "smc" => check_snes(start, length),
        "pce" => check_pc_engine(length),
        _ => Ok(()),
    }
}

/// A SNES ROM without what a copier put before it. bsnes overlooks that at most sizes, and shows
/// a black screen.
pub fn without_copier_header<'a>(ending: &str, rom: &'a [u8]) -> &'a [u8] {
    let has_one = matches!(ending, "sfc" | "smc") && rom.len() % KIB == COPIER_HEADER;
    if has_one { &rom[COPIER_HEADER..] } else { rom }
}

fn at_least(needed: usize, length: usize) -> Result<(), Flaw> {
    if length < needed { Err(Flaw::CutShort(needed)) } else { Ok(()) }
}

fn check_nes(start: &[u8], length: usize) -> Result<(), Flaw> {
    at_least(16, length)?;
    match *start {
        // NES 2.0 can give a size as a power of two instead, which is left to the core.
        [b'N', b'E', b'S', 0x1A, _, _, _, _, _, high, ..] if high & 15 == 15 || high >= 0xF0 => {
            Ok(())
        }
        [b'N', b'E', b'S', 0x1A, program, graphics, ..] => {
            at_least(16 + usize::from(program) * 16 * KIB + usize::from(graphics) * 8 * KIB, length)
        }
        [b'U', b'N', b'I', b'F', ..] => Ok(()),
        _ => Err(Flaw::Foreign),
    }
}

fn check_game_boy(start: &[u8], length: usize) -> Result<(), Flaw> {
    const SIZE_CODE: usize = 0x148;
    match start.get(SIZE_CODE) {
        Some(&code @ 0..=8) => at_least((32 * KIB) << code, length),
        _ => at_least(32 * KIB, length),
    }
}

/// The core runs anything at all, as a black screen.
fn check_snes(start: &[u8], length: usize) -> Result<(), Flaw> {
    /// Where the 64 bytes of header lie in each of the three memory layouts.
    const HEADERS: [usize; 3] = [0x7FC0, 0xFFC0, 0x40_FFC0];
    at_least(32 * KIB, length)?;
    if start.len() < length {
        return Ok(());
    }
    let rom = without_copier_header("sfc", start);
    let word = |header: &[u8], at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let headers = HEADERS.iter().filter_map(|&at| rom.get(at..)?.get(..64));
    let bootable: Vec<&[u8]> = headers.filter(|header| word(header, 0x3C) >= 0x8000).collect();
    let has_checksum = |header: &&&[u8]| word(header, 0x1C) == !word(header, 0x1E);
    match bootable.iter().find(has_checksum).map(|header| header[0x17]) {
        _ if bootable.is_empty() => Err(Flaw::Foreign),
        // The size is rounded up to a power of two, and homebrew often overstates it, so only a
        // file that also ends in the middle of a bank is refused.
        Some(size @ 6..=13) if !rom.len().is_multiple_of(32 * KIB) => {
            at_least((KIB << size) / 2, length)
        }
        _ => Ok(()),
    }
}

/// A HuCard has no header, but it is made of whole banks.
fn check_pc_engine(length: usize) -> Result<(), Flaw> {
    const BANK: usize = 8 * KIB;
    at_least(BANK, length)?;
    if length % BANK == COPIER_HEADER {
        Ok(())
    } else {
        at_least(length.next_multiple_of(BANK), length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Dice;

    #[test]
    fn noise_of_any_length_is_judged_without_a_panic() {
        let mut dice = Dice::new(8);
        let noise: Vec<u8> = (0..70_000).map(|_| dice.below(256) as u8).collect();
        for length in (0..600).chain((32 * KIB..70_000).step_by(256)) {
            for ending in ["nes", "gb", "gba", "sfc", "pce"] {
                let verdict = check(ending, &noise[..length], length);
                assert!(length >= 192 || verdict.is_err(), "{ending} of {length}");
            }
        }
    }
}
