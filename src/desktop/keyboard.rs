//! Keys by their place, typed text, and what is printed on the keys.

use std::collections::BTreeMap;

use sdl2::Sdl;
use sdl2::event::Event as SdlEvent;
use sdl2::keyboard::{Keycode, Mod, Scancode, TextInputUtil};

use crate::config::Key;
use crate::controls::{Controls, Event};

const LAYOUT_CHANGED: u32 = sdl2::sys::SDL_EventType::SDL_KEYMAPCHANGED as u32;
/// Keys with a letter from here on, beyond Latin, Greek and Cyrillic, also bear the US one.
const FIRST_OTHER_SCRIPT: char = '\u{530}';

/// Whether `event` is F11 or Alt+Enter going down, and the config has no other use for that.
pub fn switches_fullscreen(event: &SdlEvent, controls: &Controls) -> bool {
    let &SdlEvent::KeyDown { scancode: Some(scancode), keymod, repeat: false, .. } = event else {
        return false;
    };
    let key = Key(scancode as u16);
    let is_free = |(held, alt)| {
        keymod.contains(held) && !controls.binds(&[alt]) && !controls.binds(&[alt, key])
    };
    match key {
        Key::F11 => !controls.binds(&[key]),
        Key::RETURN | Key::KEYPAD_ENTER => {
            [(Mod::LALTMOD, Key::LEFT_ALT), (Mod::RALTMOD, Key::RIGHT_ALT)].into_iter().any(is_free)
        }
        _ => false,
    }
}

/// The keyboard, whose input method is on only during text entry. At other times one that composes
/// would keep the keys to itself.
pub struct Keyboard {
    input_method: TextInputUtil,
    typing: Typing,
}

impl Keyboard {
    pub fn new(sdl: &Sdl) -> Result<Self, String> {
        let input_method = sdl.video()?.text_input();
        input_method.stop();
        Ok(Self { input_method, typing: Typing::default() })
    }

    /// Switches the input method as text entry begins and ends.
    pub fn follow(&mut self, controls: &Controls) {
        let is_wanted = controls.is_entering_text();
        match (std::mem::replace(&mut self.typing.takes_text, is_wanted), is_wanted) {
            (false, true) => self.input_method.start(),
            (true, false) => self.input_method.stop(),
            _ => {}
        }
    }

    /// What the console should hear of `event`.
    pub fn translate(&mut self, event: &SdlEvent, controls: &Controls) -> Vec<Event> {
        self.typing.translate(event, controls)
    }
}

/// Takes the repeats out of what a keyboard sends.
#[derive(Default)]
struct Typing {
    /// Whether the system sends text. Otherwise the keys that bear a digit type it.
    takes_text: bool,
    /// Text does not say whether it is a repeat, but the key just before it does.
    repeating: bool,
}

impl Typing {
    fn translate(&mut self, event: &SdlEvent, controls: &Controls) -> Vec<Event> {
        match event {
            SdlEvent::KeyDown { scancode, repeat, keymod, .. }
            | SdlEvent::KeyUp { scancode, repeat, keymod, .. } => {
                self.repeating = *repeat;
                let Some(scancode) = scancode.filter(|_| !repeat) else { return Vec::new() };
                let key = Key(scancode as u16);
                let down = matches!(event, SdlEvent::KeyDown { .. });
                let types = down && !self.takes_text && !controls.binds(&[key]);
                let digit = digit(key, *keymod).filter(|_| types).map(Event::Text);
                [Event::Key { key, down }].into_iter().chain(digit).collect()
            }
            SdlEvent::TextInput { text, .. } if self.takes_text && !self.repeating => {
                text.chars().map(Event::Text).collect()
            }
            SdlEvent::Unknown { type_: LAYOUT_CHANGED, .. } => vec![layout()],
            _ => Vec::new(),
        }
    }
}

/// The digit on `key`, also where the layout types it only with Shift, as AZERTY does.
fn digit(key: Key, held: Mod) -> Option<char> {
    let is_shortcut = held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD);
    key.digit().filter(|_| !is_shortcut)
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
        let is_shown = |letter: &char| {
            !letter.is_whitespace() && !letter.is_control() && *letter < FIRST_OTHER_SCRIPT
        };
        let letter = typed(key).filter(|letter| is_shown(letter) && key.digit().is_none())?;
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
    use crate::config::Config;

    fn controls(config: &str) -> Controls {
        Controls::new(&Config::read(config.as_bytes()).0)
    }

    fn down(scancode: Scancode, keymod: Mod, repeat: bool) -> SdlEvent {
        let scancode = Some(scancode);
        SdlEvent::KeyDown { timestamp: 0, window_id: 0, keycode: None, scancode, keymod, repeat }
    }

    #[test]
    fn a_held_key_is_pressed_once_and_types_once() {
        let text = || SdlEvent::TextInput { timestamp: 0, window_id: 0, text: "é".into() };
        let key = |repeat| down(Scancode::A, Mod::NOMOD, repeat);
        let mut keyboard = Typing { takes_text: true, repeating: false };
        let controls = controls("");
        let heard = [key(false), text(), key(true), text()]
            .map(|event| keyboard.translate(&event, &controls));
        assert_eq!(heard.concat(), [Event::Key { key: Key(4), down: true }, Event::Text('é')]);
    }

    #[test]
    fn outside_text_entry_a_key_types_its_digit_unless_the_config_binds_it() {
        let cabinet = controls("[keyboard.player1]\nstart = \"1\"");
        let keys = [Scancode::Num1, Scancode::Num2, Scancode::Num0, Scancode::Kp5, Scancode::G];
        let heard =
            keys.map(|key| Typing::default().translate(&down(key, Mod::NOMOD, false), &cabinet));
        let mut typed = heard.concat();
        typed.retain(|event| matches!(event, Event::Text(_)));
        assert_eq!(typed, ['2', '0', '5'].map(Event::Text));
    }

    #[test]
    fn f11_and_alt_enter_switch_fullscreen_unless_the_config_binds_them() {
        let presses = [
            down(Scancode::F11, Mod::NOMOD, false),
            down(Scancode::Return, Mod::LALTMOD, false),
            down(Scancode::Return, Mod::RALTMOD, false),
            down(Scancode::Return, Mod::NUMMOD, false),
            down(Scancode::F11, Mod::NOMOD, true),
        ];
        for (config, switches) in [
            ("", [true, true, true, false, false]),
            ("[keyboard.player1]\nb = \"Left Alt\"", [true, false, true, false, false]),
            ("[keyboard.player1]\nb = \"F11\"", [false, true, true, false, false]),
            ("[hotkeys]\nsave = [\"F11\", \"RAlt+Enter\"]", [false, true, false, false, false]),
        ] {
            let controls = controls(config);
            let found = presses.each_ref().map(|press| switches_fullscreen(press, &controls));
            assert_eq!(found, switches, "{config}");
        }
    }

    #[test]
    fn only_keys_that_are_printed_otherwise_get_another_name() {
        let layout = [
            ("W", 'z'),
            ("S", 's'),
            ("1", '&'),
            ("Q", 'ض'),
            (";", 'ö'),
            ("-", 'ß'),
            ("Space", ' '),
            ("Tab", '\t'),
        ];
        let typed = |key: Key| layout.iter().find(|(name, _)| *name == key.to_string());
        let names = printed_names(|key| typed(key).map(|(_, letter)| *letter));
        assert_eq!(names.into_values().collect::<Vec<_>>(), ["Z", "ß", "Ö"]);
    }
}
