//! Text as people save and mistype it: decoding, cleaning, and guessing what was meant.

use std::ffi::OsStr;
use std::fmt::Display;

use encoding_rs::Encoding;
use toml::de::DeValue;

use super::encoding;
use super::fault::Fault;
use crate::language::{self, Message, msg};

/// How alike a name must be, from 0 to 1, to be offered as a correction.
const LIKENESS: f64 = 0.55;
/// How many bytes from the start tell whether a file is text.
const SAMPLE: usize = 4096;
/// Of a longer file, so many bytes are decoded first.
const LONG: usize = 64 << 10;

/// The bytes are those of a picture, a program or the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotText;

impl NotText {
    /// Says so of a file that is named already.
    pub fn cause(self) -> Message {
        msg!("disk-not-text")
    }

    /// Says so of the file with that name.
    pub fn of_file(self, file: &str) -> Fault {
        Fault::new(msg!("disk-file-not-text", file))
    }
}

/// The text of a file, with `\n` ending each line.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    decode_with_encoding(bytes).map(|(text, _)| text)
}

/// The same, and the encoding that it was read as.
pub fn decode_with_encoding(bytes: &[u8]) -> Result<(String, &'static Encoding), NotText> {
    if bytes.len() > LONG {
        // A film would take three times its size as text.
        decode(&bytes[..LONG])?;
    }
    let (text, encoding) = encoding::decode(bytes);
    let start = &text[..text.floor_char_boundary(SAMPLE)];
    let odd =
        start.chars().filter(|&c| c.is_control() && !c.is_whitespace() && c != '\x1a').count();
    if start.contains('\0') || odd * 20 > start.len() {
        return Err(NotText);
    }
    Ok((with_plain_line_ends(text), encoding))
}

/// A file's name as its owner reads it, also where an older system wrote it in a code page.
pub fn of_file_name(name: &OsStr) -> String {
    name.to_str().map_or_else(|| encoding::decode(name.as_encoded_bytes()).0, String::from)
}

/// `text` with `\n` in place of the line endings of Windows and old Macs.
pub fn with_plain_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// A single TOML value as it would be written on the command line; nothing for a list or a table.
pub fn of_toml(value: &DeValue) -> Option<String> {
    Some(match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Boolean(switch) => switch.to_string(),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.to_string(), |number| number.to_string()),
        DeValue::Float(number) => number.as_str().trim_end_matches(".0").into(),
        _ => return None,
    })
}

/// `text` with nothing left in it that could steer a terminal or break a line.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if steers(c) { ' ' } else { c }).collect()
}

/// `value` as one line of JSON, in which all that could steer a terminal is escaped.
pub fn json_line(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_string(value).expect("what is printed has only text for keys");
    let mut line = String::with_capacity(json.len());
    for c in json.chars() {
        if steers(c) { line += &format!("\\u{:04x}", u32::from(c)) } else { line.push(c) }
    }
    line
}

fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `, did you mean "..."?` with the name most like `written`, or nothing if none is close.
pub fn suggestion<S: AsRef<str>>(written: &str, names: impl IntoIterator<Item = S>) -> String {
    let close = closest(written, names);
    close.map_or_else(String::new, |name| format!(", did you mean \"{}\"?", name.as_ref()))
}

/// The name most like `written`, if any is close.
pub fn closest<S: AsRef<str>>(written: &str, names: impl IntoIterator<Item = S>) -> Option<S> {
    let written: String = written.to_lowercase().chars().take(64).collect();
    let likeness =
        |name: &S| strsim::normalized_damerau_levenshtein(&written, &name.as_ref().to_lowercase());
    let scored = names.into_iter().map(|name| (likeness(&name), name));
    let best = scored.filter(|(score, _)| *score >= LIKENESS).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, name)| name)
}

/// Says that there is no `kind` called `written`, and what was meant or else what there is.
pub fn unknown(kind: &str, written: &str, names: &[&str]) -> String {
    format!("no {kind} \"{written}\"{}", advice(written, names.iter().copied()))
}

/// To end a complaint about `written`: the name that was probably meant, or else all of them.
pub fn advice<'a>(written: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    match suggestion(written, names.clone()) {
        none if none.is_empty() => format!("; choose from {}", alternatives(names)),
        close => close,
    }
}

/// A `complaint` about `written` with its [`advice`], for the screen.
pub(crate) fn advised<'a>(
    complaint: Message,
    written: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Message {
    corrected(&complaint, written, names.clone()).unwrap_or_else(|| {
        msg!("fault-choose-from", complaint, names = language::alternatives(names))
    })
}

/// A `complaint` about `written` with the name that was probably meant, if one is close.
pub(crate) fn corrected<S: AsRef<str>>(
    complaint: &Message,
    written: &str,
    names: impl IntoIterator<Item = S>,
) -> Option<Message> {
    let name = closest(written, names)?;
    Some(msg!("fault-did-you-mean", complaint, name = name.as_ref()))
}

/// `a, b or c`.
pub fn alternatives(names: impl IntoIterator<Item = impl Display>) -> String {
    let mut names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_and_line_ending_reads_alike() {
        let utf16 =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let files: [Vec<u8>; 6] = [
            "Brücke\ncafé".into(),
            "\u{feff}Brücke\r\ncafé".into(),
            b"Br\xfccke\rcaf\xe9".into(),
            utf16("\u{feff}Brücke\r\ncafé", u16::to_le_bytes),
            utf16("Brücke\ncafé", u16::to_le_bytes),
            utf16("Brücke\ncafé", u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(decode(&file).as_deref(), Ok("Brücke\ncafé"));
        }
    }

    #[test]
    fn a_binary_file_is_refused() {
        assert!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x40").is_err());
        assert!(decode(&[0; 100]).is_err());
    }

    #[test]
    fn json_keeps_control_characters_from_the_terminal() {
        assert_eq!(json_line(&"é\u{1b}\u{9b}\u{202e}"), r#""é\u001b\u009b\u202e""#);
    }

    #[test]
    fn only_a_close_name_is_suggested() {
        assert_eq!(suggestion("Spcae", ["Escape", "Space"]), ", did you mean \"Space\"?");
        assert_eq!(suggestion("banana", ["Escape", "Space"]), "");
    }
}
