//! Damaged copies of a saved state.

use serde_json::Value as Json;

use crate::cartridge::Dice;

/// A copy that is cut short, has a byte changed, or, being JSON, has an unlikely value somewhere.
pub fn damage(state: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut damaged = state.to_vec();
    let at = dice.below(state.len());
    match (dice.below(8), serde_json::from_slice::<Json>(state)) {
        (0, _) => damaged.truncate(at),
        (2.., Ok(mut json)) => {
            alter(&mut json, dice);
            damaged = json.to_string().into_bytes();
        }
        _ => {
            if let Some(byte) = damaged.get_mut(at) {
                *byte ^= 1 << dice.below(4);
            }
        }
    }
    damaged
}

fn alter(json: &mut Json, dice: &mut Dice) {
    const UNLIKELY: [i64; 12] =
        [0, 1, 4, 9, 31, 255, 65_535, -1, -999, i32::MAX as i64, i32::MIN as i64, u32::MAX as i64];
    match json {
        Json::Object(fields) => {
            let chosen = dice.below(fields.len());
            if let Some(field) = fields.values_mut().nth(chosen) {
                alter(field, dice);
            }
        }
        Json::Array(items) if !items.is_empty() => match (dice.below(items.len()), dice.below(6)) {
            (chosen, 0) => items.truncate(chosen),
            (chosen, 1) => items.push(items[chosen].clone()),
            (chosen, _) => alter(&mut items[chosen], dice),
        },
        Json::Bool(truth) => *truth = !*truth,
        Json::String(text) => *text = text.chars().rev().skip(dice.below(2)).collect(),
        _ => *json = UNLIKELY[dice.below(UNLIKELY.len())].into(),
    }
}
