//! Turns the bytes of a text file into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How many bytes are enough to guess from, counting from the first that is not ASCII.
const SAMPLE: usize = 16 << 10;

/// The text, and the encoding that it was read as. What is malformed becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    // A byte order mark wins over the guess.
    let (text, encoding, _) = unmarked_utf_16(bytes).unwrap_or_else(|| guess(bytes)).decode(bytes);
    (text.into_owned(), encoding)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// UTF-16 gives itself away by its high bytes, which stay below 5 up to Cyrillic.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let is_high = |half: usize| {
        units.iter().any(|unit| unit[half] == 0)
            && units.iter().filter(|unit| unit[half] < 5).count() * 10 >= units.len() * 9
    };
    match (is_high(0), is_high(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{IBM866, KOI8_U, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

    use super::*;

    #[test]
    fn a_list_is_read_in_the_code_page_of_its_language() {
        let russian = "кошка\r\nсобака\r\nлошадь\r\nкорова\r\nмедведь\r\nлисица";
        for (encoding, list) in [
            (WINDOWS_1251, russian),
            (KOI8_U, russian),
            (IBM866, russian),
            (WINDOWS_1253, "γάτα\nσκύλος\nάλογο\nαγελάδα\nαρκούδα"),
            (WINDOWS_1250, "żółw\nźrebię\nwiewiórka\nniedźwiedź\ngęś\nłabędź\nsłoń\nmrówka\nwąż"),
            (WINDOWS_1252, "café\ncœur\nforêt\ngarçon\nNoël"),
        ] {
            assert_eq!(decode(&encoding.encode(list).0), (list.into(), encoding));
        }
    }

    #[test]
    fn a_german_list_in_windows_1252_is_read_however_short() {
        let german = include_str!("../../assets/hangman/german.txt");
        let words = german.lines().filter(|word| !word.is_ascii());
        let words: Vec<&str> =
            words.chain(["Öl", "Bär", "süß", "Fuß", "Maß", "Tür", "Übel"]).collect();
        let mut misread = Vec::new();
        for list in (1..=3).flat_map(|length| words.windows(length)) {
            let list = list.join("\r\n");
            for list in [list.to_lowercase(), list.to_uppercase(), format!("{list}\r\n"), list] {
                let (text, encoding) = decode(&WINDOWS_1252.encode(&list).0);
                if text != list {
                    misread.push((list, encoding.name()));
                }
            }
        }
        assert_eq!(misread, []);
    }

    #[test]
    fn a_byte_order_mark_wins_over_appearances() {
        let file = [&b"\xfe\xff"[..], &b"\x01\x00".repeat(40)].concat();
        assert_eq!(decode(&file), ("\u{100}".repeat(40), UTF_16BE));
    }
}
