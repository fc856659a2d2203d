//! Small changes to an input, which know of bytes, lines, words, numbers and JSON.

use std::ops::Range;

use serde_json::Value as Json;

use crate::cartridge::Dice;

/// How long an input may grow, in bytes, unless it began longer.
const LONGEST: usize = 64 << 10;
const EDGES: [i128; 24] = [
    0,
    1,
    2,
    3,
    4,
    5,
    9,
    16,
    31,
    100,
    127,
    128,
    255,
    256,
    32_767,
    65_535,
    -1,
    -128,
    -32_768,
    i32::MAX as i128,
    i32::MIN as i128,
    u32::MAX as i128,
    i64::MAX as i128,
    u64::MAX as i128,
];
/// What any reader of text may trip over. `İ` and `ß` change their length with their case.
const ODD_TEXT: &str = "\n \r \t \0 \" ' \\ , ; : = # | / . - [ ] { } ( ) İ ß 猫 😀 \u{301} \u{202e} \u{feff} nan 1e39 0.001";

/// `input` after a few changes, which may borrow from `other` and from the reader's own `words`.
pub fn mutated(input: &[u8], other: &[u8], words: &[&[u8]], dice: &mut Dice) -> Vec<u8> {
    let changes = 1 << dice.below(3).min(dice.below(4));
    if dice.chance(85)
        && let Ok(mut json @ (Json::Object(_) | Json::Array(_))) = serde_json::from_slice(input)
    {
        let other = serde_json::from_slice(other).unwrap_or_default();
        for _ in 0..changes {
            change_json(&mut json, &other, dice);
        }
        return json.to_string().into_bytes();
    }
    let mut bytes = input.to_vec();
    for _ in 0..changes {
        change_bytes(&mut bytes, other, words, dice);
    }
    bytes.truncate(LONGEST.max(input.len()));
    bytes
}

fn change_bytes(bytes: &mut Vec<u8>, other: &[u8], words: &[&[u8]], dice: &mut Dice) {
    let mut place = span(bytes, dice);
    let edge = EDGES[dice.below(EDGES.len())];
    let width = 1 << dice.below(4);
    let choice = dice.below(13);
    let new: Vec<u8> = match choice {
        0 => bytes[place.clone()].iter().map(|byte| byte ^ 1 << dice.below(8)).collect(),
        1 => vec![dice.word() as u8],
        2 => edge.to_le_bytes()[..width].into(),
        3 => edge.to_be_bytes()[16 - width..].into(),
        4 => Vec::new(),
        5 => bytes[place.clone()].repeat(2 << dice.below(10).min(dice.below(10))),
        6 | 7 => other[span(other, dice)].into(),
        8 | 9 if !words.is_empty() => words[dice.below(words.len())].into(),
        10 => {
            let digit = bytes[place.start..].iter().position(u8::is_ascii_digit);
            place = run_around(bytes, place.start + digit.unwrap_or(0), u8::is_ascii_digit);
            edge.to_string().into()
        }
        11 if dice.chance(25) => return bytes.truncate(place.start),
        _ => dice.pick(&Vec::from_iter(ODD_TEXT.split(' '))).unwrap().as_bytes().into(),
    };
    match choice {
        // A binary file's other fields stay where they are.
        1..=3 => place.end = bytes.len().min(place.start + new.len()),
        6..=9 | 11.. if dice.chance(50) => place.end = place.start,
        _ => {}
    }
    bytes.splice(place, new);
}

/// A byte, a few, a word or a line.
fn span(bytes: &[u8], dice: &mut Dice) -> Range<usize> {
    // Headers deserve more than their share.
    let reach = if dice.chance(20) { bytes.len().min(64) } else { bytes.len() };
    let at = dice.below(reach + 1);
    match dice.below(5) {
        0 => at..bytes.len().min(at + dice.below(16)),
        1 | 2 => run_around(bytes, at, u8::is_ascii_alphanumeric),
        3 => {
            let line = run_around(bytes, at, |&byte| byte != b'\n');
            line.start..bytes.len().min(line.end + 1)
        }
        _ => at..bytes.len().min(at + 1),
    }
}

fn run_around(bytes: &[u8], at: usize, belongs: fn(&u8) -> bool) -> Range<usize> {
    let before = bytes[..at].iter().rev().take_while(|byte| belongs(byte)).count();
    at - before..at + bytes[at..].iter().take_while(|byte| belongs(byte)).count()
}

/// Changes one value. What stands at the same place in `other` may take its place.
fn change_json(json: &mut Json, other: &Json, dice: &mut Dice) {
    if dice.chance(8) && !other.is_null() {
        return json.clone_from(other);
    }
    match json {
        Json::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(dice.below(fields.len())).unwrap().clone();
            match dice.below(40) {
                0 => drop(fields.remove(&key)),
                1 => drop(fields.insert(key, Json::Null)),
                _ => change_json(&mut fields[&key], &other[&key], dice),
            }
        }
        Json::Array(items) if !items.is_empty() => {
            let at = dice.below(items.len());
            match dice.below(12) {
                0 => items.truncate(at),
                1 => drop(items.remove(at)),
                2 if items.len() < 300 => items.extend(vec![items[at].clone(); 1 << dice.below(5)]),
                3 => items.swap(0, at),
                _ => change_json(&mut items[at], &other[at], dice),
            }
        }
        Json::Bool(truth) => *truth = !*truth,
        Json::String(text) => {
            let mut bytes = std::mem::take(text).into_bytes();
            change_bytes(&mut bytes, other.as_str().unwrap_or_default().as_bytes(), &[], dice);
            *text = String::from_utf8_lossy(&bytes).into();
        }
        _ => {
            let near = json.as_i64().map(|number| i128::from(number) + dice.between(-3, 3) as i128);
            let number = near.filter(|_| dice.chance(30)).unwrap_or(EDGES[dice.below(EDGES.len())]);
            *json = number.to_string().parse().unwrap();
        }
    }
}
