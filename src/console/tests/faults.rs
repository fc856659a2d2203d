use super::*;
use crate::cartridge::{Booted, Button, Cartridge, Context, Fault, Frame, Input, Output};

/// Goes wrong in the way that it is named for, once its A is pressed.
struct Flawed {
    flaw: &'static str,
    pressed: bool,
}

impl Flawed {
    fn strikes(&self, flaw: &str) -> bool {
        self.pressed && self.flaw == flaw
    }
}

impl Cartridge for Flawed {
    fn tick(&mut self, input: &Input, _: &mut Output) -> Result<(), Fault> {
        self.pressed |= input.anyone.pressed(Button::A);
        assert!(!self.strikes("tick"), "out of marbles");
        if self.strikes("fault") { Err(Fault::new("out of marbles")) } else { Ok(()) }
    }

    fn draw(&self, _: &mut Frame, _: &Context) {
        assert!(!self.strikes("draw"), "out of marbles");
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        assert!(!self.strikes("save"), "out of marbles");
        Ok(Vec::new())
    }

    fn restore(&mut self, _: &[u8]) -> Result<(), Fault> {
        Ok(())
    }
}

#[test]
fn a_cartridge_that_fails_or_panics_returns_to_the_shelf_with_a_message() {
    for flaw in ["fault", "tick", "draw", "save"] {
        let label = Label::new("flawed", "Flawed", move |_, _| {
            Ok(Booted::new(Flawed { flaw, pressed: false }))
        });
        let mut couch = TestConsole::with(vec![label], "");
        couch.tap(0, &[South, South, South]);
        couch.console.draw();
        couch.wait(10);
        assert_eq!(couch.screen(), "shelf", "{flaw}");
        assert!(
            couch.message().starts_with("Flawed has stopped")
                && couch.message().contains("out of marbles")
        );
    }
}

#[test]
fn a_save_with_impossible_contents_is_set_aside_and_the_one_before_is_used() {
    let mut couch = TestConsole::playing("tictactoe", Options::default(), 1);
    couch.send(Event::Text('5'));
    couch.tap(0, &[Select, West]);
    couch.view().store.flush();
    let mut other = crate::store::Store::open(Some(couch.home.path().join("saves")));
    let good = other.load("tictactoe", Slot::Resume, 1).unwrap();
    other.save("tictactoe", Slot::Resume, crate::store::Save { state: b"{}".into(), ..good });
    other.flush();
    couch.tap(0, &[South]);
    assert_eq!(couch.status()["game"]["board"], "....A....");
    assert!(couch.message().ends_with("it was set aside"));
    assert!(couch.home.path().join("saves/tictactoe/resume.save.damaged").exists());
}

#[test]
fn a_label_that_panics_leaves_the_shelf_standing() {
    let label = Label::new("flawed", "Flawed", |_, _| panic!("out of marbles"))
        .art(crate::Color::hex(0), |_| panic!("out of paint"));
    let mut couch = TestConsole::with(vec![label], "");
    couch.console.draw();
    couch.tap(0, &[South, South]);
    assert!(couch.message().contains("out of marbles"), "{}", couch.status());
}

#[test]
fn a_new_game_from_the_shelf_can_be_undone() {
    let mut couch = TestConsole::playing("tictactoe", Options::default(), 1);
    couch.send(Event::Text('5'));
    couch.tap(0, &[Select, West, West, South]);
    couch.wait(1500);
    assert_eq!(couch.status()["game"]["board"], ".........");
    couch.tap(0, &[Select]);
    couch.choose("Save and load");
    couch.tap(0, &[North]);
    assert_eq!(couch.status()["game"]["board"], "....A....");
}

#[test]
fn a_recording_is_on_disk_after_a_minute_though_the_console_never_stops() {
    let mut couch = TestConsole::new();
    let path = couch.home.path().join("it.replay");
    couch.commands().record(&path).unwrap();
    couch.tap(0, &[South, South, South]);
    couch.wait(3700);
    let mut looks = (0..1000).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(20)));
    assert!(looks.any(|_| path.exists()));
    assert!(TestConsole::new().commands().watch(&path).is_ok());
}
