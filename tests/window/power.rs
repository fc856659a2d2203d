//! Sleep and switching off. The system bus is one of the test's own, with a stand-in for logind.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use dbus::blocking::Connection;
use dbus::channel::{Channel, MatchingReceiver, Sender};
use dbus::message::MatchRule;

use crate::app::App;
use crate::desk::{Desk, Process, eventually};

struct StandIn {
    _bus: Process,
    address: String,
    /// Each method that was called, and whether the game was on disk by then.
    calls: Receiver<(String, bool)>,
}

impl StandIn {
    /// It allows switching off, and gives that answer about sleep.
    fn start(desk: &Desk, can_suspend: &'static str) -> Self {
        let address = format!("unix:path={}", desk.path("bus").display());
        let mut daemon = desk.command("dbus-daemon");
        daemon.args(["--session", "--nofork", "--print-address", "--address", &address]);
        let mut bus = Process::start(daemon.stdout(Stdio::piped()).stderr(Stdio::null()));
        BufReader::new(bus.0.stdout.take().unwrap()).lines().next().expect("no bus").unwrap();

        let mut channel = Channel::open_private(&address).unwrap();
        channel.register().unwrap();
        let logind = Connection::from(channel);
        logind.request_name("org.freedesktop.login1", false, false, true).unwrap();
        let (sender, calls) = mpsc::channel();
        let save = desk.path("home/saves/pong/resume.save");
        let answer = move |call: dbus::Message, logind: &Connection| {
            let method = call.member().unwrap().to_string();
            let reply = match method.as_str() {
                "CanSuspend" => call.method_return().append1(can_suspend),
                "CanPowerOff" => call.method_return().append1("yes"),
                _ => call.method_return(),
            };
            sender.send((method, save.exists())).ok();
            logind.send(reply).is_ok()
        };
        let manager = MatchRule::new_method_call().with_interface("org.freedesktop.login1.Manager");
        logind.start_receive(manager, Box::new(answer));
        std::thread::spawn(move || while logind.process(Duration::from_secs(1)).is_ok() {});
        Self { _bus: bus, address, calls }
    }

    fn next_call(&self) -> (String, bool) {
        eventually(|| self.calls.try_recv().map_err(|_| "logind is called".into()))
    }

    /// Pong, with the question that Quit asks on screen.
    fn ask_to_quit<'a>(&self, desk: &'a Desk) -> App<'a> {
        let launch = desk.launch().pads(&["xbox360"]).env("DBUS_SYSTEM_BUS_ADDRESS", &self.address);
        let app = launch.window("play pong");
        assert_eq!([self.next_call().0, self.next_call().0], ["CanSuspend", "CanPowerOff"]);
        app.tap(1, "mode");
        app.until_screen("pause");
        app.choose("Quit");
        app.until_screen("quit");
        app
    }
}

#[test]
fn sleep_is_asked_of_logind_once_the_game_is_saved() {
    let desk = Desk::bare();
    let logind = StandIn::start(&desk, "yes");
    let app = logind.ask_to_quit(&desk);
    app.choose("Sleep");
    app.until("it asks", |status| status["cursor"] == "No, keep playing");
    app.choose("Yes, sleep");
    assert_eq!(logind.next_call(), ("Suspend".into(), true));
    app.until_screen("game");
    app.terminate();
}

#[test]
fn what_needs_a_password_is_not_offered_and_switching_off_ends_the_program() {
    let desk = Desk::bare();
    let logind = StandIn::start(&desk, "challenge");
    let app = logind.ask_to_quit(&desk);
    app.choose("Switch off");
    app.until("it asks", |status| status["cursor"] == "No, keep playing");
    assert!(app.history().iter().all(|status| status["cursor"] != "Sleep"));
    app.go_to("Yes, switch off", || app.tap(1, "dpad_down"));
    app.last_tap(1, "south");
    assert_eq!(logind.next_call(), ("PowerOff".into(), true));
}
