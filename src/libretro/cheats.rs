//! RetroArch's `.cht` files.

use std::collections::BTreeMap;

use crate::cartridge::{Cheat, text};

/// The longest code that a core is given, in bytes.
const LONGEST_CODE: usize = 4096;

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
    let number =
        |field: &str, usual: u32| fields.get(field).map_or(Some(usual), |it| it.parse().ok());
    // Handler 0 is the core, and 1 is RetroArch's own writing into memory.
    if number("handler", 0)? == 0 {
        let code = *fields.get("code")?;
        // A question mark stands for a digit that the reader is to fill in.
        let is_code = !code.contains(['?', '\0']) && code != "folder";
        return (is_code && (1..=LONGEST_CODE).contains(&code.len()))
            .then(|| Cheat::Code(code.into()));
    }
    const SET_TO_VALUE: u32 = 1;
    let length = match number("memory_search_size", 3)? {
        3 => 1,
        4 => 2,
        5 => 4,
        _ => return None,
    };
    if number("cheat_type", SET_TO_VALUE)? != SET_TO_VALUE || number("repeat_count", 1)? > 1 {
        return None;
    }
    let mut bytes = fields.get("value")?.parse::<u32>().ok()?.to_le_bytes()[..length].to_vec();
    if fields.get("big_endian") == Some(&"true") {
        bytes.reverse();
    }
    Some(Cheat::Poke { address: fields.get("address")?.parse().ok()?, bytes })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_and_pokes_are_read_and_other_kinds_are_named() {
        let file = r#"cheats = 1
            cheat10_desc = "Tom &amp; Tim"
            cheat10_handler = "1"
            cheat10_address = "16"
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
            ("Tom & Tim", Some(Cheat::Poke { address: 16, bytes: vec![1, 2] })),
            ("Level", None),
            ("Count up", None),
        ];
        assert_eq!(read, expected.map(|(title, cheat)| (title.to_owned(), cheat)));
    }
}
