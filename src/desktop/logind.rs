//! Sleep and switching off, which logind alone is asked for.

use std::sync::mpsc::{self, Receiver};

use crate::cartridge::Fault;
use crate::controls::{Event, Power};
use crate::language::msg;

/// Finds out on a thread what logind allows, as the bus may be slow to answer.
pub struct Logind(Receiver<Vec<Power>>);

impl Logind {
    pub fn ask() -> Self {
        let (sender, answer) = mpsc::channel();
        let powers = [Power::Sleep, Power::Off].into_iter();
        std::thread::spawn(move || sender.send(powers.filter(|&it| bus::allows(it)).collect()));
        Self(answer)
    }

    /// The answer, once it is there.
    pub fn poll(&self) -> Option<Event> {
        self.0.try_recv().ok().map(Event::Powers)
    }

    pub fn request(power: Power) -> Result<(), Fault> {
        bus::request(power).map_err(|detail| Fault::new(msg!("system-no-power", detail)))
    }
}

#[cfg(target_os = "linux")]
mod bus {
    use std::time::Duration;

    use dbus::arg::{AppendAll, ReadAll};
    use dbus::blocking::Connection;

    use crate::controls::Power;

    const PATIENCE: Duration = Duration::from_secs(5);

    /// A "challenge" is no yes, as nobody can type a password from the couch.
    pub fn allows(power: Power) -> bool {
        call(&format!("Can{}", method(power)), ()).is_ok_and(|(answer,): (String,)| answer == "yes")
    }

    pub fn request(power: Power) -> Result<(), String> {
        let is_interactive = false;
        call(method(power), (is_interactive,)).map_err(|error| error.to_string())
    }

    fn method(power: Power) -> &'static str {
        match power {
            Power::Sleep => "Suspend",
            Power::Off => "PowerOff",
        }
    }

    fn call<R: ReadAll>(method: &str, arguments: impl AppendAll) -> Result<R, dbus::Error> {
        let bus = Connection::new_system()?;
        let logind = bus.with_proxy("org.freedesktop.login1", "/org/freedesktop/login1", PATIENCE);
        logind.method_call("org.freedesktop.login1.Manager", method, arguments)
    }
}

#[cfg(not(target_os = "linux"))]
mod bus {
    use crate::controls::Power;

    pub fn allows(_: Power) -> bool {
        false
    }

    pub fn request(_: Power) -> Result<(), String> {
        Err("logind".into())
    }
}
