//! IPS, BPS and UPS patches, applied in memory.

use super::bytes::take;
use super::message::MOST_ROM_BYTES;

/// The endings of patches. Of several beside one ROM, the first counts.
pub const ENDINGS: [&str; 3] = ["bps", "ups", "ips"];
/// BPS and UPS end with the CRC-32 of the ROM before, of the ROM after, and of the patch itself.
const FOOTER: usize = 12;
/// How many bytes a patch may make beyond its own and the ROM's.
const MOST_GROWTH: usize = 128 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Foreign,
    Damaged,
    /// It was made for the ROM with this CRC-32.
    OtherRom(u32),
    /// What it makes is not what it says that it makes.
    WrongResult,
    TooLarge,
}

/// `rom` with `patch` applied. The patch's first bytes tell its kind, whatever it is called.
pub fn apply(patch: &[u8], rom: &[u8]) -> Result<Vec<u8>, Flaw> {
    if let Some(records) = patch.strip_prefix(b"PATCH") {
        ips(records, rom).ok_or(Flaw::Damaged)
    } else if patch.starts_with(b"BPS1") {
        checked(patch, rom, bps)
    } else if patch.starts_with(b"UPS1") {
        checked(patch, rom, ups)
    } else {
        Err(Flaw::Foreign)
    }
}

fn ips(mut records: &[u8], rom: &[u8]) -> Option<Vec<u8>> {
    let big_endian = |bytes: &[u8]| bytes.iter().fold(0, |sum, &it| sum << 8 | usize::from(it));
    let mut patched = rom.to_vec();
    loop {
        let place: [u8; 3] = take(&mut records)?;
        // A record may lie at the address that spells the end, but then more follows than a length.
        if &place == b"EOF" && !(records.len() > 3 && records.windows(3).any(|it| it == b"EOF")) {
            if records.len() == 3 {
                patched.truncate(big_endian(records));
            }
            return Some(patched);
        }
        let bytes = match big_endian(&take::<2>(&mut records)?) {
            0 => {
                let [high, low, filler] = take(&mut records)?;
                vec![filler; big_endian(&[high, low])]
            }
            length => records.split_off(..length)?.to_vec(),
        };
        let start = big_endian(&place);
        patched.resize(patched.len().max(start + bytes.len()), 0);
        patched[start..start + bytes.len()].copy_from_slice(&bytes);
    }
}

/// Makes a ROM of the length given out of a patch's body and the ROM before.
type Maker = fn(&[u8], &[u8], usize) -> Option<Vec<u8>>;

fn checked(patch: &[u8], rom: &[u8], make: Maker) -> Result<Vec<u8>, Flaw> {
    let (body, footer) = patch.split_last_chunk::<FOOTER>().ok_or(Flaw::Damaged)?;
    let [before, after, own] = [0, 1, 2].map(|it| u32::from_le_bytes(footer.as_chunks().0[it]));
    if crc32fast::hash(&patch[..patch.len() - 4]) != own {
        return Err(Flaw::Damaged);
    }
    match crc32fast::hash(rom) {
        checksum if checksum == before => {}
        // It has been applied to the file already.
        checksum if checksum == after => return Ok(rom.to_vec()),
        _ => return Err(Flaw::OtherRom(before)),
    }
    let mut body = body.get(4..).ok_or(Flaw::Damaged)?;
    let length = number(&mut body).and_then(|_| number(&mut body)).ok_or(Flaw::Damaged)?;
    if length as u64 > MOST_ROM_BYTES {
        return Err(Flaw::TooLarge);
    }
    if length.saturating_sub(rom.len() + patch.len()) > MOST_GROWTH {
        return Err(Flaw::Damaged);
    }
    let patched = make(body, rom, length).ok_or(Flaw::Damaged)?;
    if crc32fast::hash(&patched) == after { Ok(patched) } else { Err(Flaw::WrongResult) }
}

fn bps(mut body: &[u8], rom: &[u8], length: usize) -> Option<Vec<u8>> {
    let notes = number(&mut body)?;
    body = body.get(notes..)?;
    let mut patched: Vec<u8> = Vec::new();
    // Where the last copy from the ROM before ended, and the last from the ROM so far.
    let mut old_place = 0;
    let mut new_place = 0;
    while !body.is_empty() {
        let command = number(&mut body)?;
        let count = (command >> 2) + 1;
        if count > length - patched.len() {
            return None;
        }
        match command & 3 {
            0 => patched.extend(rom.get(patched.len()..)?.get(..count)?),
            1 => patched.extend(body.split_off(..count)?),
            2 => {
                old_place = moved(old_place, &mut body)?;
                patched.extend(rom.get(old_place..)?.get(..count)?);
                old_place += count;
            }
            _ => {
                new_place = moved(new_place, &mut body)?;
                // It may copy what it has only just written.
                for _ in 0..count {
                    patched.push(*patched.get(new_place)?);
                    new_place += 1;
                }
            }
        }
    }
    Some(patched)
}

fn ups(mut body: &[u8], rom: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut patched = rom.to_vec();
    patched.resize(length, 0);
    let mut place: usize = 0;
    while !body.is_empty() {
        place = place.checked_add(number(&mut body)?)?;
        let changes = body.split_off(..=body.iter().position(|&byte| byte == 0)?)?;
        for (byte, change) in patched.iter_mut().skip(place).zip(changes) {
            *byte ^= change;
        }
        place = place.checked_add(changes.len())?;
    }
    Some(patched)
}

/// Seven bits a byte, the lowest first. The top bit marks the last, and no number has two forms.
fn number(bytes: &mut &[u8]) -> Option<usize> {
    let mut sum: usize = 0;
    let mut weight: usize = 1;
    loop {
        let [byte] = take(bytes)?;
        sum = sum.checked_add(usize::from(byte & 0x7F).checked_mul(weight)?)?;
        if byte & 0x80 != 0 {
            return Some(sum);
        }
        weight = weight.checked_mul(0x80)?;
        sum = sum.checked_add(weight)?;
    }
}

/// `place`, moved by the next number. Its lowest bit is its sign.
fn moved(place: usize, bytes: &mut &[u8]) -> Option<usize> {
    let step = number(bytes)?;
    if step & 1 == 0 { place.checked_add(step >> 1) } else { place.checked_sub(step >> 1) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Dice;

    const ROM: &[u8] = b"abcdef";

    fn sealed(body: &[u8], after: &[u8]) -> Vec<u8> {
        let checksum = |bytes| crc32fast::hash(bytes).to_le_bytes();
        let patch = [body, &checksum(ROM), &checksum(after)].concat();
        [&patch[..], &crc32fast::hash(&patch).to_le_bytes()].concat()
    }

    /// Keeps 2, adds `X`, copies 2 from 4 of the ROM, and then 4 from 3 of the result.
    fn bps_patch() -> Vec<u8> {
        sealed(b"BPS1\x86\x89\x81n\x84\x81X\x86\x88\x8f\x86", b"abXefefef")
    }

    fn ups_patch() -> Vec<u8> {
        sealed(b"UPS1\x86\x88\x81\x20\0\x83gh\0", b"aBcdefgh")
    }

    #[test]
    fn each_kind_changes_repeats_and_grows() {
        let ips = b"PATCH\0\0\x01\0\x02XY\0\0\x07\0\0\0\x02zEOF";
        assert_eq!(apply(ips, ROM).unwrap(), b"aXYdef\0zz");
        assert_eq!(apply(b"PATCHEOF\0\0\x02", ROM).unwrap(), b"ab");
        assert_eq!(apply(b"PATCHEOF\0\x01!EOF", ROM).unwrap()[0x45_4F46], b'!');
        assert_eq!(apply(&bps_patch(), ROM).unwrap(), b"abXefefef");
        assert_eq!(apply(&ups_patch(), ROM).unwrap(), b"aBcdefgh");
        assert_eq!(
            [b"\x00\x80", b"\x7f\x81"].map(|it| number(&mut &it[..])),
            [Some(128), Some(383)]
        );
    }

    #[test]
    fn each_failed_checksum_has_its_own_reason() {
        for patch in [bps_patch(), ups_patch()] {
            assert_eq!(apply(&patch, b"other"), Err(Flaw::OtherRom(crc32fast::hash(ROM))));
            assert_eq!(apply(&patch[..patch.len() - 1], ROM), Err(Flaw::Damaged));
            let done = apply(&patch, ROM).unwrap();
            assert_eq!(apply(&patch, &done), Ok(done));
            assert_eq!(
                apply(&sealed(&patch[..patch.len() - FOOTER], b"?"), ROM),
                Err(Flaw::WrongResult)
            );
        }
        assert_eq!(apply(b"PATCH\0\0\x01\0\x02X", ROM), Err(Flaw::Damaged));
        assert_eq!(apply(b"<html>", ROM), Err(Flaw::Foreign));
        assert_eq!(apply(&sealed(b"UPS1\x86\0\0\0\0\xff", b""), ROM), Err(Flaw::TooLarge));
    }

    #[test]
    fn no_body_of_noise_with_a_right_checksum_is_taken() {
        let mut dice = Dice::new(17);
        for start in [b"BPS1\x86\x90", b"UPS1\x86\x90"].repeat(2000) {
            let noise = (0..dice.below(24)).map(|_| dice.below(256) as u8);
            let body: Vec<u8> = start.iter().copied().chain(noise).collect();
            assert!(apply(&sealed(&body, b"?"), ROM).is_err());
        }
    }
}
