//! From pads, typing and the mouse to the key that a person asks for.

use super::keyboard::{Key, Keyboard};
use super::letters::Spelling;
use super::state::State;
use crate::cartridge::{Button, Input, Output, Pad};
use crate::flow::Rematch;
use crate::ui::sounds;

/// Moves the cursor, and gives the key that is pressed on this tick.
pub fn pressed_key(
    state: &mut State,
    keyboard: &Keyboard,
    spelling: Spelling,
    input: &Input,
    output: &mut Output,
) -> Option<Key> {
    let turn = state.contest.turn();
    let is_persons_turn = !state.has_ended() && input.player(turn).skill().is_none();
    let pad = if state.has_ended() { &input.anyone } else { input.turn_pad(turn) };
    // The button under the cursor may have gone, as Load list does in child mode.
    state.cursor = state.cursor.min(keyboard.keys.len() - 1);
    let cursor = keyboard.grid.steer(state.cursor, pad, &input.pointer);
    if std::mem::replace(&mut state.cursor, cursor) != cursor {
        output.play(sounds::MOVE);
    }
    let clicked = input.pointer.left_click().and_then(|at| keyboard.grid.at(at));
    let chosen = clicked.or(pad.pressed(Button::A).then_some(cursor));
    let key = match chosen.and_then(|index| keyboard.keys.get(index).copied()) {
        _ if input.typed.is_some() && is_persons_turn => {
            let typed = input.typed?;
            // Enter must then finish a secret word, and the cursor must not give it away.
            let near = keyboard.find(Key::Done);
            let near = near.or_else(|| keyboard.find(Key::Character(spelling.key(typed)?)));
            state.cursor = near.unwrap_or(cursor);
            Key::Character(typed)
        }
        Some(Key::Character(_) | Key::NewWord) if state.has_ended() && clicked.is_none() => {
            Rematch::STANDARD.is_offered(state.since_move).then_some(Key::NewWord)?
        }
        Some(key) => key,
        None => shortcut(keyboard, pad, &input.anyone)?,
    };
    Some(key).filter(|key| is_persons_turn || matches!(key, Key::NewWord | Key::LoadList))
}

/// The button on `keyboard` for which a pad's button stands. Some are for the `own` pad of the
/// player on turn, and others for `anyone`.
fn shortcut(keyboard: &Keyboard, own: &Pad, anyone: &Pad) -> Option<Key> {
    let shortcuts = [
        (own, Button::X, Key::Done),
        (own, Button::B, Key::Erase),
        (own, Button::X, Key::Solve),
        (anyone, Button::X, Key::NewWord),
        (anyone, Button::Y, Key::LoadList),
    ];
    let pressed = shortcuts.into_iter().filter(|&(pad, button, _)| pad.pressed(button));
    pressed.map(|(.., key)| key).find(|&key| keyboard.find(key).is_some())
}
