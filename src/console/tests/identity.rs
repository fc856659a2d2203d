//! Pads that can be told apart, and pads that are ignored.

use super::players::family;
use super::*;
use crate::config::PadControl::{L1, Mode};
use crate::controls::{Hardware, Identity, Unit};

impl TestConsole {
    fn plug_unit(&mut self, pad: usize, model: &str, unit: Option<Unit>) {
        let identity = Identity { name: format!("USB {model}"), usb: Some((0x54c, 0x9cc)), unit };
        let hardware = Hardware::default().with(identity);
        let model = model.into();
        self.send(Event::PadConnected { pad: PadId(pad), model, known: true, hardware });
    }

    fn plug_twin(&mut self, pad: usize, serial: &str) {
        self.plug_unit(pad, "Twin", Some(Unit::Serial(serial.into())));
    }

    fn unplug_all(&mut self, pads: impl IntoIterator<Item = usize>) {
        for pad in pads {
            self.send(Event::PadDisconnected(PadId(pad)));
        }
    }

    fn seat_of(&self, pad: usize) -> Option<CouchSeat> {
        self.console.controls().seats().of(PadId(pad))
    }

    fn open_players(&mut self) {
        self.console.carry_out(vec![Action::CloseAll, Action::Open(Destination::Seats)]);
    }
}

#[test]
fn two_of_one_model_come_back_to_their_own_seats_in_any_order() {
    for unit in [Unit::Serial, Unit::Port] {
        let mut couch = TestConsole::new();
        let mut come = |pads: [(usize, &str); 2]| {
            for (pad, name) in pads {
                couch.plug_unit(pad, "Twin", Some(unit(name.into())));
                couch.tap(pad, &[East]);
            }
            let seats = pads.map(|(pad, _)| couch.seat_of(pad));
            couch.unplug_all(pads.map(|(pad, _)| pad));
            seats
        };
        assert_eq!(come([(4, "red"), (5, "blue")]), [Some(seat(1)), Some(seat(2))]);
        assert_eq!(come([(6, "blue"), (7, "red")]), [Some(seat(2)), Some(seat(1))]);
    }
}

#[test]
fn a_seat_is_kept_for_its_pad_once_that_is_back_and_found_again_after_it_was_given_up() {
    let mut couch = TestConsole::new();
    couch.plug_twin(4, "red");
    couch.tap(4, &[East]);
    couch.unplug_all([4]);
    couch.plug_twin(5, "red");
    couch.plug_twin(6, "blue");
    couch.tap(6, &[East]);
    assert_eq!(couch.seat_of(6), Some(seat(2)));
    couch.unplug_all([5, 6]);
    couch.console.carry_out(vec![Action::Vacate(seat(1)), Action::Vacate(seat(2))]);
    couch.plug_twin(7, "blue");
    couch.tap(7, &[East]);
    assert_eq!(couch.seat_of(7), Some(seat(2)));
}

#[test]
fn each_of_two_of_one_model_is_offered_its_own_owner() {
    let mut couch = family(&["Ada", "Ben"], "");
    for (pad, serial, name) in [(4, "red", "Ada"), (5, "blue", "Ben")] {
        couch.plug_twin(pad, serial);
        couch.join_as(pad, name);
    }
    let mut couch = couch.restarted(crate::built_in());
    // Ben's pad comes first today, and goes to sleep before Ada's is switched on.
    for (pad, serial, name) in [(4, "blue", "Ben"), (5, "red", "Ada")] {
        couch.plug_twin(pad, serial);
        couch.tap(pad, &[East]);
        assert_eq!([&couch.status()["screen"], &couch.status()["cursor"]], ["who", name]);
        couch.tap(pad, &[South]);
        couch.unplug_all([pad]);
    }
}

#[test]
fn the_config_ignores_a_pad_by_any_of_its_names() {
    for name in ["twin", "USB Twin", "054c:09cc", "0x054C/0x09CC", "Twin @ red"] {
        let config = format!("[gamepad]\nignore = [{name:?}]");
        let mut couch = TestConsole::with(crate::built_in(), &config);
        couch.plug_twin(4, "red");
        couch.tap(4, &[South]);
        couch.tap(0, &[East]);
        assert_eq!([couch.seat_of(4), couch.seat_of(0)], [None, Some(seat(1))], "{name}");
        assert_eq!(couch.screen(), "shelf");
    }
}

#[test]
fn the_players_screen_ignores_a_pad_for_good_and_lets_it_back() {
    let mut couch = TestConsole::new();
    couch.plug_twin(4, "red");
    couch.tap(0, &[East]);
    couch.tap(4, &[East]);
    couch.open_players();
    assert!(couch.shows("Ignore pad"));
    // The pad that mirrors it presses a moment later.
    couch.tap(4, &[L1]);
    couch.tap(0, &[L1]);
    couch.tap(4, &[South]);
    assert_eq!([couch.seat_of(4), couch.seat_of(0)], [None, Some(seat(1))]);

    let mut couch = couch.restarted(crate::built_in());
    couch.plug_twin(4, "red");
    couch.tap(4, &[East]);
    couch.tap(0, &[East]);
    assert_eq!(couch.seat_of(4), None);
    couch.open_players();
    couch.tap(0, &[DOWN]);
    assert!(couch.shows("Use ignored pads"));
    couch.tap(0, &[L1]);
    couch.tap(4, &[East]);
    assert_eq!(couch.seat_of(4), Some(seat(2)));
}

#[test]
fn ignoring_one_of_two_of_a_model_spares_the_other_which_cannot_then_ignore_itself() {
    let mut couch = TestConsole::new();
    couch.unplug_all(0..4);
    for (pad, serial) in [(4, "red"), (5, "blue")] {
        couch.plug_twin(pad, serial);
        couch.tap(pad, &[East]);
    }
    couch.open_players();
    couch.tap(4, &[L1, UP]);
    couch.wait(60);
    couch.tap(4, &[L1]);
    assert_eq!([couch.seat_of(4), couch.seat_of(5)], [Some(seat(1)), None]);
}

#[test]
fn an_ignored_pad_gets_back_in_by_holding_its_menu_button() {
    let mut couch = TestConsole::with(crate::built_in(), "[gamepad]\nignore = \"Pad\"");
    couch.push(0, Mode, 1.0);
    couch.wait(200);
    couch.push(0, Mode, 0.0);
    couch.tap(0, &[East]);
    assert_eq!(couch.seat_of(0), Some(seat(1)));
}
