use super::*;
use crate::cartridge::{Control, Direction, Glyph};
use crate::config::PadControl::{self, East, LeftStick, Select, South, Start};

fn controls(file: &str, pads: usize) -> Controls {
    let mut controls = Controls::new(&Config::read(file.as_bytes()).0);
    (0..pads).for_each(|pad| plug(&mut controls, pad));
    controls
}

fn plug(controls: &mut Controls, pad: usize) {
    controls.handle(Event::PadConnected {
        pad: PadId(pad),
        model: "Pad".into(),
        known: true,
        hardware: Hardware::default(),
    });
}

fn push(controls: &mut Controls, pad: usize, control: PadControl, amount: f32) -> Reading {
    controls.handle(Event::PadMoved { pad: PadId(pad), control, amount });
    controls.read()
}

fn tap(controls: &mut Controls, pad: usize, control: PadControl) -> Reading {
    let reading = push(controls, pad, control, 1.0);
    push(controls, pad, control, 0.0);
    reading
}

fn key(controls: &mut Controls, name: &str, down: bool) {
    controls.handle(Event::Key { key: Key::named(name).unwrap(), down });
}

#[test]
fn taps_shorter_than_a_tick_count_once_each() {
    let mut controls = controls("", 0);
    [true, false, true, false].into_iter().for_each(|down| key(&mut controls, "Space", down));
    let pressed: Vec<bool> = (0..6).map(|_| controls.read().pads[0].pressed(Button::A)).collect();
    assert_eq!(pressed, [true, false, true, false, false, false]);
}

#[test]
fn pads_take_the_lowest_seat_and_only_the_first_ones_press_counts() {
    let mut controls = controls("", 5);
    assert!(tap(&mut controls, 2, South).pads[0].pressed(Button::A));
    let second = tap(&mut controls, 0, South);
    assert!(second.has(Happening::Joined(CouchSeat::TWO)) && second.anyone.held.is_empty());
    assert!(tap(&mut controls, 0, South).pads[1].pressed(Button::A));
    tap(&mut controls, 1, East);
    tap(&mut controls, 3, East);
    assert_eq!(tap(&mut controls, 4, PadControl::Mode).happenings, [Happening::NoSeat]);
}

#[test]
fn a_pad_that_goes_away_lets_go_and_a_spare_one_takes_its_seat() {
    let mut controls = controls("", 3);
    tap(&mut controls, 0, South);
    tap(&mut controls, 1, South);
    push(&mut controls, 0, East, 1.0);
    controls.handle(Event::PadDisconnected(PadId(0)));
    let reading = controls.read();
    assert!(reading.has(Happening::Lost(CouchSeat::ONE)) && reading.anyone.held.is_empty());
    let spare = tap(&mut controls, 2, South);
    assert!(spare.has(Happening::Joined(CouchSeat::ONE)) && spare.anyone.held.is_empty());
    assert_eq!(controls.seats().of(PadId(1)), Some(CouchSeat::TWO));
}

#[test]
fn a_drifting_stick_moves_nothing_and_a_leaning_one_is_a_steady_dpad() {
    let mut controls = controls("", 1);
    assert!(
        !push(&mut controls, 0, LeftStick(Direction::Down), 1.0).is_active(),
        "it has not joined"
    );
    push(&mut controls, 0, LeftStick(Direction::Down), 0.0);
    tap(&mut controls, 0, South);
    assert_eq!(push(&mut controls, 0, LeftStick(Direction::Up), 0.2).pads[0], Pad::default());
    let held = [0.45, 0.55, 0.45, 0.3].map(|lean| {
        push(&mut controls, 0, LeftStick(Direction::Up), lean).pads[0].holds(Button::Up)
    });
    assert_eq!(held, [false, true, true, false]);
    assert_eq!(
        push(&mut controls, 0, LeftStick(Direction::Up), 1.0).pads[0].stick,
        Stick { x: 0, y: -Stick::FULL }
    );
}

#[test]
fn select_and_start_open_the_menu_once_and_do_nothing_else_whatever_the_config() {
    let mut controls = controls("[hotkeys]\nmenu = []", 1);
    tap(&mut controls, 0, South);
    push(&mut controls, 0, Select, 1.0);
    let chord = tap(&mut controls, 0, Start);
    assert!(chord.has(Happening::Hotkey(Hotkey::Menu)) && chord.anyone.held.is_empty());
    assert_eq!(push(&mut controls, 0, Select, 0.0).happenings, []);
    push(&mut controls, 0, Select, 1.0);
    assert_eq!(push(&mut controls, 0, Select, 0.0).happenings, [Happening::SelectAlone]);
}

#[test]
fn a_chord_bound_to_a_button_swallows_its_later_half() {
    let mut controls = controls("[gamepad]\nx = \"R2+South\"", 1);
    push(&mut controls, 0, PadControl::R2, 1.0);
    assert_eq!(push(&mut controls, 0, South, 1.0).pads[0].held, Button::X.into());
}

#[test]
fn without_the_focus_pads_are_ignored_except_for_the_menu_button() {
    let mut controls = controls("", 1);
    controls.handle(Event::Focus(false));
    assert!(tap(&mut controls, 0, South).anyone.pressed(Button::A), "it never had the focus");
    controls.handle(Event::Focus(true));
    controls.handle(Event::Focus(false));
    assert!(controls.read().has(Happening::FocusLost));
    assert!(!tap(&mut controls, 0, South).is_active());
    assert_eq!(tap(&mut controls, 0, PadControl::Mode).happenings, [Happening::Summoned]);
}

#[test]
fn during_text_entry_letters_lose_their_bindings_and_hints_show_keys_as_printed() {
    let mut controls = controls("", 0);
    controls.handle(Event::Layout([(Key::named("W").unwrap(), "Z".into())].into()));
    controls.read();
    assert_eq!(
        controls.glyphs().of(InputDevice::Keys(CouchSeat::ONE), Control::UpDown),
        Glyph::Keys(vec!["Z".into(), "S".into()])
    );
    controls.set_mode(Mode { text_entry: true, ..Mode::default() });
    key(&mut controls, "W", true);
    key(&mut controls, "Left", true);
    assert_eq!(controls.read().anyone.held, Button::Left.into());
    assert_eq!(
        controls.glyphs().of(InputDevice::Keys(CouchSeat::ONE), Button::A.into()),
        Glyph::Keys(vec!["Enter".into()])
    );
}
