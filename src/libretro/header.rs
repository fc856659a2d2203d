//! What the first bytes of a cartridge or a disc tell of its system.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

/// How much of a file a glance reads, in bytes.
pub const GLANCE: usize = 4 << 10;
/// The start of Nintendo's logo, as a Game Boy checks it, and as a GBA or a DS does.
const OLD_LOGO: &[u8] = &[0xCE, 0xED, 0x66, 0x66, 0xCC, 0x0D];
const NEW_LOGO: &[u8] = &[0x24, 0xFF, 0xAE, 0x51, 0x69, 0x9A];
/// What a raw sector of a data track starts with.
const SYNC: &[u8] = b"\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\0";
pub const RAW_SECTOR: u64 = 2352;
const SECTOR: u64 = 2048;
/// The longest CD, in bytes of raw sectors.
const LONGEST_CD: u64 = 900 << 20;

/// The ids of the systems that a file may be for, the likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// It is for the first, unless its folder names one of the others.
    Sure(&'static [&'static str]),
    /// It looks like a game of one of them.
    Likely(&'static [&'static str]),
}

/// A file's start, and a way to the rest of it, unless it is packed.
pub struct Contents {
    start: Vec<u8>,
    length: u64,
    file: Option<File>,
    /// Where in the file the contents begin.
    base: u64,
}

impl Contents {
    pub fn new(start: Vec<u8>, length: u64, file: Option<File>) -> Self {
        Self { start, length, file, base: 0 }
    }

    /// The file at `path` from the byte `base` on.
    pub fn of_track(path: &Path, base: u64) -> Option<Self> {
        let length = path.metadata().ok().filter(|it| it.is_file())?.len().checked_sub(base)?;
        let mut track = Self { start: Vec::new(), length, file: File::open(path).ok(), base };
        track.start = track.at(0, GLANCE);
        Some(track)
    }

    pub fn start(&self) -> &[u8] {
        &self.start
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// No program for any machine goes on for long without a control character.
    pub fn is_text(&self) -> bool {
        let has_byte_order_mark = matches!(self.start[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
        let is_control = |byte: &u8| *byte < b' ' && !byte.is_ascii_whitespace();
        has_byte_order_mark || !self.start.iter().any(is_control)
    }

    pub fn clue(&self) -> Option<Clue> {
        (self.of_disc().or_else(|| self.of_container()))
            .or_else(|| self.of_cartridge().map(Clue::Sure))
            .or_else(|| self.is_like_atari_2600().then_some(Clue::Likely(&["atari2600"])))
            .or_else(|| self.is_like_gba().then_some(Clue::Likely(&["gba"])))
    }

    fn of_cartridge(&self) -> Option<&'static [&'static str]> {
        Some(if self.has(0x100, b"SEGA 32X") || self.has(0x3C0, b"MARS CHECK MODE") {
            &["sega32x"]
        } else if self.has(0x100, b"SEGA") || self.has(0x101, b"SEGA") {
            &["megadrive", "sega32x"]
        } else if self.has(0, b"NES\x1A") {
            &["nes"]
        } else if self.has(0x104, OLD_LOGO) {
            let has_colour = self.at(0x143, 1).first().is_some_and(|flags| flags & 0x80 != 0);
            if has_colour { &["gbc", "gb"] } else { &["gb", "gbc"] }
        } else if self.has(0xC0, NEW_LOGO) {
            &["nds"]
        } else if self.has(4, NEW_LOGO) {
            &["gba"]
        } else if self.has(1, b"ATARI7800") {
            &["atari7800"]
        } else if self.has(0, b"LYNX\0") {
            &["lynx"]
        } else if self.has(0, &[0x80, 0x37, 0x12, 0x40]) {
            &["n64"]
        } else if self.has(0, b"PS-X EXE") {
            &["psx"]
        } else if self.has(0, b"g GCE") {
            &["vectrex"]
        } else if self.has(0x7FF0, b"TMR SEGA") {
            match self.at(0x7FFF, 1).first()? >> 4 {
                5..=7 => &["gamegear", "mastersystem"],
                _ => &["mastersystem", "gamegear", "sg1000"],
            }
        } else {
            return None;
        })
    }

    /// Its cartridges have no header, but few sizes, and each bank ends with where to start.
    fn is_like_atari_2600(&self) -> bool {
        /// SEI, CLD and LDX, or a jump, or touching the address that switches banks.
        const FIRST_INSTRUCTIONS: [u8; 8] = [0x78, 0xD8, 0xA2, 0x4C, 0xAD, 0x8D, 0x2C, 0x0C];
        let bank = self.length.min(4 << 10);
        if ![2, 4, 8, 12, 16, 32, 64].map(|kib| kib << 10).contains(&self.length) {
            return false;
        }
        let [low, high] = self.at(self.length - 4, 2)[..] else { return false };
        let address = u64::from(u16::from_le_bytes([low, high]));
        let first = self.at(self.length - bank + address % bank, 1);
        address & 0x1000 != 0 && first.iter().any(|code| FIRST_INSTRUCTIONS.contains(code))
    }

    /// Homebrew may lack the logo, but it still starts with an ARM's jump over the header.
    fn is_like_gba(&self) -> bool {
        matches!(self.start[..], [0x2E..=0xFF, 0, 0, 0xEA, ..])
    }

    /// A data track, of raw sectors or plain ones.
    fn of_disc(&self) -> Option<Clue> {
        let is_raw = self.has(0, SYNC);
        let data = if !is_raw {
            0
        } else if self.has(15, &[2]) {
            24
        } else {
            16
        };
        let size = if is_raw { RAW_SECTOR } else { SECTOR };
        let has = |sector: u64, at: u64, mark: &[u8]| self.has(sector * size + data + at, mark);
        Some(Clue::Sure(if has(0, 0, b"SEGADISCSYSTEM") {
            &["segacd", "sega32x"]
        } else if has(0, 0, b"SEGA SEGASATURN") {
            &["saturn"]
        } else if has(0, 0, b"SEGA SEGAKATANA") {
            &["dreamcast"]
        } else if has(0, 0, b"\x01ZZZZZ\x01") {
            &["3do"]
        } else if has(1, 32, b"PC Engine CD-ROM SYSTEM") {
            &["pcenginecd"]
        } else if has(0, 0, b"PC-FX:Hu_CD-ROM") {
            &["pcfx"]
        } else if has(16, 1, b"CD001\x01\0PLAYSTATION") {
            if self.length > LONGEST_CD { &["ps2"] } else { &["psx", "ps2"] }
        } else if has(16, 1, b"CD001\x01\0PSP GAME") {
            &["psp"]
        } else {
            return None;
        }))
    }

    /// A disc within a PBP or a CHD. The latter is packed, and tells only the kind of its first track.
    fn of_container(&self) -> Option<Clue> {
        if self.has(0, b"\0PBP") {
            let data = u32::from_le_bytes(self.at(0x24, 4).try_into().ok()?).into();
            let is_disc = self.has(data, b"PSISOIMG") || self.has(data, b"PSTITLEIMG");
            return Some(if is_disc {
                Clue::Sure(&["psx", "psp"])
            } else {
                Clue::Likely(&["psp"])
            });
        }
        if !self.has(0, b"MComprHD") || !self.has(12, &5u32.to_be_bytes()) {
            return None;
        }
        let metadata = u64::from_be_bytes(self.at(0x30, 8).try_into().ok()?);
        let track = |kind: &str| {
            self.has(metadata.saturating_add(16), format!("TRACK:1 TYPE:{kind}").as_bytes())
        };
        Some(if self.has(metadata, b"CHGD") {
            Clue::Sure(&["dreamcast", "naomi"])
        } else if self.has(metadata, b"DVD ") {
            Clue::Likely(&["ps2", "psp"])
        } else if track("MODE2") {
            Clue::Likely(&["psx"])
        } else if track("AUDIO") {
            Clue::Likely(&["pcenginecd", "pcfx"])
        } else if track("MODE1") {
            Clue::Likely(&["segacd", "saturn", "3do", "neogeocd", "amigacd32"])
        } else {
            return None;
        })
    }

    fn has(&self, offset: u64, mark: &[u8]) -> bool {
        self.at(offset, mark.len()) == mark
    }

    /// Up to `count` bytes from `offset`.
    fn at(&self, offset: u64, count: usize) -> Vec<u8> {
        let known = usize::try_from(offset).ok().and_then(|at| self.start.get(at..)?.get(..count));
        let mut bytes = known.unwrap_or_default().to_vec();
        if known.is_none()
            && offset < self.length
            && let Some(mut file) = self.file.as_ref()
            && file.seek(SeekFrom::Start(self.base + offset)).is_ok()
        {
            file.take(count as u64).read_to_end(&mut bytes).ok();
        }
        bytes
    }
}
