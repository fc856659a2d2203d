//! Keys by their place, typed text, and what is printed on the keys.

use std::collections::BTreeMap;

use sdl2::event::Event as SdlEvent;
use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::config::Key;
use crate::controls::Event;

const LAYOUT_CHANGED: u32 = sdl2::sys::SDL_EventType::SDL_KEYMAPCHANGED as u32;

/// Whether `event` is F11 or Alt+Enter going down.
pub fn switches_fullscreen(event: &SdlEvent) -> bool {
    let SdlEvent::KeyDown { scancode: Some(scancode), keymod, repeat: false, .. } = event else {
        return false;
    };
    let is_enter = matches!(scancode, Scancode::Return | Scancode::KpEnter);
    *scancode == Scancode::F11 || is_enter && keymod.intersects(Mod::LALTMOD | Mod::RALTMOD)
}

/// Takes the repeats out of what a keyboard sends.
#[derive(Default)]
pub struct Keyboard {
    /// Text does not say whether it is a repeat, but the key just before it does.
    repeating: bool,
}

impl Keyboard {
    /// What the console should hear of `event`.
    pub fn translate(&mut self, event: &SdlEvent) -> Vec<Event> {
        match event {
            SdlEvent::KeyDown { scancode, repeat, .. }
            | SdlEvent::KeyUp { scancode, repeat, .. } => {
                self.repeating = *repeat;
                let down = matches!(event, SdlEvent::KeyDown { .. });
                let key = scancode.filter(|_| !repeat).map(|scancode| Key(scancode as u16));
                key.map(|key| Event::Key { key, down }).into_iter().collect()
            }
            SdlEvent::TextInput { text, .. } if !self.repeating => {
                text.chars().map(Event::Text).collect()
            }
            SdlEvent::Unknown { type_: LAYOUT_CHANGED, .. } => vec![layout()],
            _ => Vec::new(),
        }
    }
}

/// What is printed on the keys of the layout in use, where that is not their name.
pub fn layout() -> Event {
    let typed = |key: Key| {
        let keycode = Keycode::from_scancode(Scancode::from_i32(key.0.into())?)?;
        // Keys that type nothing have codes beyond Unicode.
        char::from_u32(keycode.into_i32() as u32)
    };
    Event::Layout(printed_names(typed))
}

fn printed_names(typed: impl Fn(Key) -> Option<char>) -> BTreeMap<Key, String> {
    let printed = |(key, name): (Key, &str)| {
        let letter = typed(key).filter(|letter| !letter.is_whitespace() && !letter.is_control())?;
        let capital = letter.to_uppercase().to_string();
        // The capital of ß is SS, which no key says.
        let printed = if capital.chars().count() == 1 { capital } else { letter.into() };
        (printed != name).then_some((key, printed))
    };
    Key::all().filter_map(printed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(scancode: Scancode, keymod: Mod, repeat: bool) -> SdlEvent {
        let scancode = Some(scancode);
        SdlEvent::KeyDown { timestamp: 0, window_id: 0, keycode: None, scancode, keymod, repeat }
    }

    #[test]
    fn a_held_key_is_pressed_once_and_types_once() {
        let text = || SdlEvent::TextInput { timestamp: 0, window_id: 0, text: "é".into() };
        let key = |repeat| down(Scancode::A, Mod::NOMOD, repeat);
        let mut keyboard = Keyboard::default();
        let heard = [key(false), text(), key(true), text()].map(|event| keyboard.translate(&event));
        assert_eq!(heard.concat(), [Event::Key { key: Key(4), down: true }, Event::Text('é')]);
    }

    #[test]
    fn f11_and_alt_enter_switch_fullscreen_but_enter_alone_does_not() {
        assert!(switches_fullscreen(&down(Scancode::F11, Mod::NOMOD, false)));
        assert!(switches_fullscreen(&down(Scancode::Return, Mod::LALTMOD, false)));
        assert!(!switches_fullscreen(&down(Scancode::Return, Mod::NUMMOD, false)));
        assert!(!switches_fullscreen(&down(Scancode::F11, Mod::NOMOD, true)));
    }

    #[test]
    fn only_keys_that_are_printed_otherwise_get_another_name() {
        let layout =
            [("W", 'z'), ("S", 's'), (";", 'ö'), ("-", 'ß'), ("Space", ' '), ("Tab", '\t')];
        let typed = |key: Key| layout.iter().find(|(name, _)| *name == key.to_string());
        let names = printed_names(|key| typed(key).map(|(_, letter)| *letter));
        assert_eq!(names.into_values().collect::<Vec<_>>(), ["Z", "ß", "Ö"]);
    }
}
