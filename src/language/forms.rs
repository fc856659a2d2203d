//! Names, decimals, dates and lists, in each language's own form.

use super::message::{Message, msg};

/// A player's name as it is drawn. Those of guests and the computer are stored in English, as
/// `Player 1` and `CPU 1`, and follow the language here. Any other is plain text.
pub fn player_name(stored: &str) -> Message {
    match stored.split_once(' ') {
        Some(("Player", number @ ("1" | "2" | "3" | "4"))) => msg!("name-guest", number),
        Some(("CPU", number @ ("1" | "2" | "3" | "4"))) => msg!("name-computer", number),
        _ => stored.into(),
    }
}

/// `value` with that many decimal places: `12.5` in English, `12,5` in German.
pub fn decimal(value: f64, places: u8) -> Message {
    let written = format!("{value:.*}", places.into());
    match written.split_once('.') {
        Some((whole, fraction)) => msg!("form-decimal", whole, fraction),
        None => written.into(),
    }
}

/// A date as it is drawn, from `2026-12-25` or `2026-12-25 20:15`. Anything else is plain text.
pub fn date(stored: &str) -> Message {
    let (day, time) = stored.split_once(' ').unwrap_or((stored, ""));
    let [year, month, day] = day.split('-').collect::<Vec<_>>()[..] else { return stored.into() };
    if [year, month, day].iter().any(|part| part.parse::<u16>().is_err()) {
        return stored.into();
    }
    let date = msg!("form-date", year, month, day);
    if time.is_empty() { date } else { msg!("form-date-and-time", date, time) }
}

/// `a, b or c`.
pub fn alternatives(items: impl IntoIterator<Item = impl Into<Message>>) -> Message {
    let mut items: Vec<Message> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|items, next| msg!("form-list", items, next)) {
        Some(items) => msg!("form-alternatives", items, last),
        None => last,
    }
}
