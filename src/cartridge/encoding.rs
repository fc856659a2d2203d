//! The encodings in which people's text files come.

/// How many bytes from the start tell what kind of file it is.
pub const SAMPLE: usize = 4096;
/// What Windows-1252 has from 0x80 to 0x9F. Every other byte is the code point of its number.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The standard library does all but the table above. A crate for it would bring the tables of
/// every other encoding along, a twentieth of the whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

impl Encoding {
    /// The encoding of a text file, and its contents after any byte order mark.
    pub fn of(bytes: &[u8]) -> (Self, &[u8]) {
        // Unmarked UTF-16 gives itself away by the high bytes, which stay below 5 up to Cyrillic.
        let units = || bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
        let is_high = |half: usize| {
            units().any(|unit| unit[half] == 0)
                && units().filter(|unit| unit[half] < 5).count() * 10 >= units().count() * 9
        };
        match (bytes, is_high(0), is_high(1)) {
            ([0xEF, 0xBB, 0xBF, body @ ..], ..) => (Self::Utf8, body),
            ([0xFF, 0xFE, body @ ..], ..) => (Self::Utf16Le, body),
            ([0xFE, 0xFF, body @ ..], ..) => (Self::Utf16Be, body),
            (_, false, true) => (Self::Utf16Le, bytes),
            (_, true, false) => (Self::Utf16Be, bytes),
            _ if std::str::from_utf8(bytes).is_ok() => (Self::Utf8, bytes),
            _ => (Self::Windows1252, bytes),
        }
    }

    /// Whatever is malformed becomes the replacement character.
    pub fn decode(self, bytes: &[u8]) -> String {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
        };
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16Le => utf16(u16::from_le_bytes),
            Self::Utf16Be => utf16(u16::from_be_bytes),
            Self::Windows1252 => bytes.iter().copied().map(windows_character).collect(),
        }
    }

    /// What Windows-1252 lacks is written as a TOML escape, so that a name in quotes stays whole.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let windows_bytes = |character: char| {
            let byte = (0..=u8::MAX).find(|&byte| windows_character(byte) == character);
            byte.map_or_else(
                || format!("\\U{:08X}", u32::from(character)).into(),
                |byte| vec![byte],
            )
        };
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => text.chars().flat_map(windows_bytes).collect(),
        }
    }
}

fn windows_character(byte: u8) -> char {
    let extra =
        matches!(byte, 0x80..=0x9F).then(|| WINDOWS_EXTRAS.chars().nth(usize::from(byte - 0x80)));
    extra.flatten().unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::Encoding::{self, Utf16Be, Windows1252};

    #[test]
    fn every_byte_of_windows_1252_comes_back_and_what_it_lacks_is_escaped() {
        let all = Vec::from_iter(0..=u8::MAX);
        assert_eq!(Windows1252.encode(&Windows1252.decode(&all)), all);
        assert_eq!(Windows1252.decode(b"\x80\x9c\x9f\xdf"), "€œŸß");
        assert_eq!(Windows1252.encode("Ж"), b"\\U00000416");
    }

    #[test]
    fn a_byte_order_mark_wins_over_appearances() {
        let file = [&b"\xfe\xff"[..], &Utf16Be.encode(&"\u{100}".repeat(40))].concat();
        assert_eq!(Encoding::of(&file), (Utf16Be, &file[2..]));
    }
}
