//! Tells the console's menu button from the buttons that belong to the game.

use crate::cartridge::{Button, Buttons, CouchSeat, Label, Ticks};
use crate::config::{Hotkey, PadControl, Source};
use crate::controls::{Happening, Reading};

/// How long a pad's Start is held back, in case Select is about to join it. Thumbs that press
/// both together are never quite on the same tick.
const CHORD_GRACE: Ticks = Ticks(9);

#[derive(Default)]
pub struct MenuButton {
    start_held_back: Option<(CouchSeat, Ticks)>,
}

impl MenuButton {
    /// Takes the console's buttons out of `reading`, and says whether the menu was asked for.
    /// `playing` is the cartridge that the buttons go to, if no menu is open.
    pub fn sift(&mut self, reading: &mut Reading, playing: Option<&Label>) -> bool {
        let hotkey =
            reading.has(Happening::Hotkey(Hotkey::Menu)) && !reading.has(Happening::MenuOverridden);
        if playing.is_some_and(|label| label.traits.owns_select) {
            return hotkey;
        }
        self.hold_back_start(reading, hotkey);
        let start_is_ours = playing.is_some_and(|label| !label.uses_start);
        let asked = hotkey
            || reading.has(Happening::SelectAlone)
            || (start_is_ours && reading.anyone.pressed(Button::Start));
        let ours = [Some(Button::Select), start_is_ours.then_some(Button::Start)];
        *reading = reading.without(ours.into_iter().flatten().collect());
        asked
    }

    fn hold_back_start(&mut self, reading: &mut Reading, chord: bool) {
        let start = Buttons::from(Button::Start);
        let from_a_pad = |happening: &Happening| {
            matches!(
                happening,
                Happening::Pressed(Source::Pad(PadControl::Start | PadControl::Button(_)), Some(_))
            )
        };
        if reading.happenings.iter().any(from_a_pad) {
            let seat = CouchSeat::ALL
                .into_iter()
                .find(|seat| reading.pads[seat.index()].pressed(Button::Start));
            self.start_held_back = self.start_held_back.or(seat.map(|seat| (seat, CHORD_GRACE)));
        }
        let Some((seat, mut left)) = self.start_held_back.take().filter(|_| !chord) else { return };
        if reading.pads[seat.index()].holds(Button::Start) && !left.count_down() {
            self.start_held_back = Some((seat, left));
            *reading = reading.without(start);
        } else {
            for pad in [&mut reading.pads[seat.index()], &mut reading.anyone] {
                pad.held = pad.held | start;
                pad.pressed = pad.pressed | start;
            }
        }
    }
}
