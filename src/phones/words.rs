//! The page's own words, by the ids that it knows them by. Those of a `Refusal` are among them.

use serde_json::{Map, Value, json};

use super::limits;
use crate::language::{Language, msg};

/// The message that gives them to the page, in the present language.
pub fn of_page() -> Value {
    let words = [
        ("join", msg!("page-join")),
        ("code", msg!("page-code")),
        ("connecting", msg!("page-connecting")),
        ("connecting-help", msg!("page-connecting-help")),
        ("stranger", msg!("page-stranger")),
        ("wrong-code", msg!("page-wrong-code")),
        ("code-rests", msg!("page-code-rests", seconds = limits::CODE_REST.as_secs())),
        ("code-not-shown", msg!("page-code-not-shown")),
        ("crowded", msg!("page-crowded")),
        ("sent-away", msg!("page-sent-away")),
        ("replaced", msg!("page-replaced")),
        ("pad", msg!("page-pad")),
        ("all-buttons", msg!("page-all-buttons")),
        ("stick", msg!("page-stick")),
        ("fullscreen", msg!("page-fullscreen")),
        ("done", msg!("page-done")),
        ("files", msg!("page-files")),
        ("add-games", msg!("page-add-games")),
        ("add-help", msg!("page-add-help")),
        ("choose", msg!("page-choose")),
        ("cancel", msg!("page-cancel")),
        ("asking", msg!("page-asking")),
        ("sending", msg!("page-sending")),
        ("sent", msg!("page-sent")),
        ("nothing-sent", msg!("page-nothing-sent")),
        ("captures", msg!("page-captures")),
        ("no-captures", msg!("page-no-captures")),
        ("bad-name", msg!("page-bad-name")),
        ("unknown-kind", msg!("page-unknown-kind")),
        ("exists", msg!("page-exists")),
        ("empty", msg!("page-empty")),
        ("too-large", msg!("page-too-large", gigabytes = limits::BATCH_BYTES >> 30)),
        ("too-many", msg!("page-too-many", count = limits::BATCH_FILES)),
        ("child-mode", msg!("page-child-mode")),
        ("busy", msg!("page-busy")),
        ("declined", msg!("page-declined")),
        ("unanswered", msg!("page-unanswered")),
        ("cut-off", msg!("page-cut-off")),
        ("disk-full", msg!("page-disk-full")),
        ("unwritable", msg!("page-unwritable")),
    ];
    let words = words.map(|(id, message)| (id.to_owned(), Value::from(&*message.words())));
    json!({ "language": Language::present().code(), "words": Map::from_iter(words) })
}
