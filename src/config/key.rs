//! Keyboard keys and their names.

use std::fmt;

use super::names::{is_named, unalias};
use crate::cartridge::Extra;

/// A key by its place on the keyboard: its USB usage number, which is also SDL's scancode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub u16);

/// Runs of keys, each from its first number on, as a US keyboard prints them.
const NAMES: [(u16, &str); 12] = [
    (4, "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|1|2|3|4|5|6|7|8|9|0"),
    (40, "Return|Escape|Backspace|Tab|Space|-|=|[|]|\\|#|;|'|`|,|.|/|CapsLock"),
    (58, "F1|F2|F3|F4|F5|F6|F7|F8|F9|F10|F11|F12|PrintScreen|ScrollLock|Pause"),
    (73, "Insert|Home|PageUp|Delete|End|PageDown|Right|Left|Down|Up|NumLock"),
    (84, "Keypad /|Keypad *|Keypad -|Keypad +|Keypad Enter|Keypad 1|Keypad 2|Keypad 3|Keypad 4"),
    (93, "Keypad 5|Keypad 6|Keypad 7|Keypad 8|Keypad 9|Keypad 0|Keypad .|<|Menu"),
    (118, "Remote Menu|Remote OK"),
    (155, "Remote Cancel"),
    (224, "Left Ctrl|Left Shift|Left Alt|Left GUI|Right Ctrl|Right Shift|Right Alt|Right GUI"),
    (258, "Remote Next|Remote Previous|Remote Stop|Remote Play"),
    (269, "Remote Home|Remote Back"),
    (285, "Remote Rewind|Remote Forward"),
];

/// Other names that people use, and the name that each stands for.
const ALIASES: &str = "Enter Return|Esc Escape|Spacebar Space|Del Delete|Minus -|Equals =|\
    LeftBracket [|RightBracket ]|Backslash \\|Semicolon ;|Apostrophe '|Grave `|Comma ,|Period .|\
    Slash /|ArrowUp Up|ArrowDown Down|ArrowLeft Left|ArrowRight Right|UpArrow Up|DownArrow Down|\
    LeftArrow Left|RightArrow Right|Ctrl Left Ctrl|Shift Left Shift|Alt Left Alt|LCtrl Left Ctrl|\
    LShift Left Shift|LAlt Left Alt|RCtrl Right Ctrl|RShift Right Shift|RAlt Right Alt";

impl Key {
    pub const RETURN: Self = Self(40);
    pub const ESCAPE: Self = Self(41);
    pub const BACKSPACE: Self = Self(42);
    pub const F11: Self = Self(68);
    pub const RIGHT: Self = Self(79);
    pub const LEFT: Self = Self(80);
    pub const DOWN: Self = Self(81);
    pub const UP: Self = Self(82);
    pub const KEYPAD_ENTER: Self = Self(88);
    pub const LEFT_ALT: Self = Self(226);
    pub const RIGHT_ALT: Self = Self(230);

    /// Every key that has a name.
    pub fn all() -> impl Iterator<Item = (Self, &'static str)> {
        NAMES.into_iter().flat_map(|(first, names)| (first..).map(Self).zip(names.split('|')))
    }

    /// The key of that name, in any letter case and with or without spaces.
    pub fn named(written: &str) -> Option<Self> {
        let written = unalias(written, ALIASES);
        let by_number = || written.strip_prefix("key")?.parse().ok().filter(|&n| n > 9).map(Self);
        let known = Self::all().find(|(_, name)| is_named(&written, name));
        known.map(|(key, _)| key).or_else(by_number)
    }

    /// The first player's key for an extra that no table binds.
    pub fn standard(extra: Extra) -> Option<Self> {
        let names = [
            "1", "3", "2", "4", "Keypad 8", "Keypad 5", "Keypad 4", "Keypad 6", "Y", "H", "G", "J",
        ];
        Self::named(names[extra.index()])
    }

    /// The digit that is printed on it, on any layout.
    pub fn digit(self) -> Option<char> {
        let place = match self.0 {
            30..=39 => self.0 - 30,
            89..=98 => self.0 - 89,
            _ => return None,
        };
        char::from_digit(u32::from(place + 1) % 10, 10)
    }

    /// Whether it types a character.
    pub fn makes_text(self) -> bool {
        matches!(self.0, 4..=39 | 44..=56 | 84..=87 | 89..=100)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::all().find(|(key, _)| key == self) {
            Some((_, name)) => formatter.write_str(name),
            None => write!(formatter, "Key {}", self.0),
        }
    }
}
