//! RetroArch's `.cht` files.

use std::collections::BTreeMap;

use crate::cartridge::{Cheat, text};

/// The longest code that a core is given, in bytes.
const LONGEST_CODE: usize = 4096;
/// The most places that one cheat writes to.
const MOST_REPEATS: u32 = 256;

/// A cheat with its description.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedCheat {
    pub title: String,
    /// Nothing for a heading, and for a kind of cheat that only RetroArch can apply.
    pub cheat: Option<Cheat>,
}

/// The cheats of a file, in the order of their numbers. Its lines read `cheat0_desc = "Lives"`.
pub fn parse(file: &str) -> Vec<NamedCheat> {
    let mut cheats: BTreeMap<u32, BTreeMap<String, &str>> = BTreeMap::new();
    for (key, value) in file.lines().filter_map(|line| line.split_once('=')) {
        let key = key.trim().to_lowercase();
        let numbered = key.strip_prefix("cheat").and_then(|rest| rest.split_once('_'));
        if let Some((Ok(number), field)) = numbered.map(|(number, field)| (number.parse(), field)) {
            let value = value.trim().trim_matches('"').trim();
            cheats.entry(number).or_default().insert(field.into(), value);
        }
    }
    let named = |fields: BTreeMap<String, &str>| {
        let title =
            ["desc", "code"].into_iter().filter_map(|it| fields.get(it)).find(|it| !it.is_empty());
        let title = html_escape::decode_html_entities(title?);
        Some(NamedCheat { title: text::printable(&title), cheat: cheat(&fields) })
    };
    cheats.into_values().filter_map(named).collect()
}

fn cheat(fields: &BTreeMap<String, &str>) -> Option<Cheat> {
    // Handler 0 is the core, and 1 is RetroArch's own writing into memory.
    let code =
        fields.get("code").filter(|code| !code.is_empty() && fields.get("handler") != Some(&"1"));
    let Some(&code) = code else { return pokes(fields).map(Cheat::Pokes) };
    // A question mark stands for a digit that the reader is to fill in.
    let is_code = !code.contains(['?', '\0']) && code != "folder" && code.len() <= LONGEST_CODE;
    is_code.then(|| Cheat::Code(code.into()))
}

fn pokes(fields: &BTreeMap<String, &str>) -> Option<Vec<(u32, u8)>> {
    const SET_TO_VALUE: u32 = 1;
    let given = |field: &str| number(fields.get(field)?);
    // The smaller sizes are parts of a byte.
    let length = match given("memory_search_size").unwrap_or(3) {
        3 => 1,
        4 => 2,
        5 => 4,
        _ => return None,
    };
    let repeats = given("repeat_count").unwrap_or(1).max(1);
    if given("cheat_type").unwrap_or(SET_TO_VALUE) != SET_TO_VALUE || repeats > MOST_REPEATS {
        return None;
    }
    let mut address = given("address")?;
    let mut value = given("value")?;
    let mut pokes = Vec::new();
    for _ in 0..repeats {
        let mut bytes = value.to_le_bytes()[..length as usize].to_vec();
        if fields.get("big_endian") == Some(&"true") {
            bytes.reverse();
        }
        pokes.extend((address..address.checked_add(length)?).zip(bytes));
        address = address
            .checked_add(given("repeat_add_to_address").unwrap_or(1).checked_mul(length)?)?;
        value = value.wrapping_add(given("repeat_add_to_value").unwrap_or(0));
    }
    Some(pokes)
}

fn number(written: &str) -> Option<u32> {
    match written.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok(),
        None => written.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_and_pokes_are_read_and_other_kinds_are_named() {
        let file = r#"cheats = 1
            cheat10_desc = "Tom &amp; Tim"
            cheat10_handler = "1"
            cheat10_address = "0x10"
            cheat10_repeat_count = "2"
            cheat10_repeat_add_to_value = "1"
            cheat10_value = "258"
            cheat10_memory_search_size = "4"
            cheat10_big_endian = "true"
            cheat2_desc = "Lives = 9"
            cheat2_code = "SXIOPO+075A:09"
            cheat2_enable = true
            Cheat3_Code=AAAA
            cheat11_desc = "Level"
            cheat11_code = "0760:??"
            cheat12_desc = "Count up"
            cheat12_handler = 1
            cheat12_cheat_type = 2"#;
        let read = Vec::from_iter(parse(file).into_iter().map(|it| (it.title, it.cheat)));
        let expected = [
            ("Lives = 9", Some(Cheat::Code("SXIOPO+075A:09".into()))),
            ("AAAA", Some(Cheat::Code("AAAA".into()))),
            ("Tom & Tim", Some(Cheat::Pokes(vec![(16, 1), (17, 2), (18, 1), (19, 3)]))),
            ("Level", None),
            ("Count up", None),
        ];
        assert_eq!(read, expected.map(|(title, cheat)| (title.to_owned(), cheat)));
    }
}
