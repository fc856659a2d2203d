//! The names of keys and pad controls, in the language chosen.

use super::message::{Message, msg};

/// The name of a key or control as it is drawn. Names are stored in English, in recordings too.
/// What is printed alike on every keyboard and pad is plain text.
pub fn key_name(stored: &str) -> Message {
    if let Some((first, rest)) =
        stored.split_once('+').filter(|(first, rest)| !first.is_empty() && !rest.is_empty())
    {
        return msg!("key-chord", first = key_name(first), rest = key_name(rest));
    }
    if let Some(key) = stored.strip_prefix("Keypad ") {
        return msg!("key-keypad", key = key_name(key));
    }
    if let Some(arrow) = stored.strip_prefix("Stick") {
        return msg!("key-stick", arrow);
    }
    if let Some(arrow) = stored.strip_prefix("R-stick") {
        return msg!("key-right-stick", arrow);
    }
    match (stored, stored.split_once(' ')) {
        (_, Some(("Key", number))) => msg!("key-numbered", number),
        (_, Some(("Button", number))) => msg!("key-button", number),
        (_, Some(("Axis", number))) => msg!("key-axis", number),
        (_, Some(("Remote", key))) => msg!("key-remote", key),
        ("Enter", _) => msg!("key-enter"),
        ("Esc", _) => msg!("key-escape"),
        ("Bksp", _) => msg!("key-backspace"),
        ("Tab", _) => msg!("key-tab"),
        ("Space", _) => msg!("key-space"),
        ("CapsLock", _) => msg!("key-caps-lock"),
        ("PrintScreen", _) => msg!("key-print-screen"),
        ("ScrollLock", _) => msg!("key-scroll-lock"),
        ("Pause", _) => msg!("key-pause"),
        ("Insert", _) => msg!("key-insert"),
        ("Home", _) => msg!("key-home"),
        ("PageUp", _) => msg!("key-page-up"),
        ("Delete", _) => msg!("key-delete"),
        ("End", _) => msg!("key-end"),
        ("PageDown", _) => msg!("key-page-down"),
        ("NumLock", _) => msg!("key-num-lock"),
        ("Menu", _) => msg!("key-menu"),
        ("Left Ctrl", _) => msg!("key-left-ctrl"),
        ("Left Shift", _) => msg!("key-left-shift"),
        ("Left Alt", _) => msg!("key-left-alt"),
        ("Left GUI", _) => msg!("key-left-gui"),
        ("Right Ctrl", _) => msg!("key-right-ctrl"),
        ("Right Shift", _) => msg!("key-right-shift"),
        ("Right Alt", _) => msg!("key-right-alt"),
        ("Right GUI", _) => msg!("key-right-gui"),
        ("South", _) => msg!("key-south"),
        ("East", _) => msg!("key-east"),
        ("West", _) => msg!("key-west"),
        ("North", _) => msg!("key-north"),
        _ => stored.into(),
    }
}
