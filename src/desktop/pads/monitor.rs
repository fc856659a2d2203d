//! `couchcade pads`: names each pad, and each control as it is pressed.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc;

use super::message::Message;
use super::reader::Reader;
use crate::config::PadControl;
use crate::controls::{Event, PadId};

/// A control is named when it is pressed further than this.
const PRESSED: f32 = 0.6;
/// It is named again after it has come back below this.
const RELEASED: f32 = 0.3;

/// Prints what the pads do, until it is interrupted or nobody reads it any more.
pub fn pads(home: &Path) -> Result<(), String> {
    let (sender, messages) = mpsc::channel();
    let mut reader = Reader::new(home, |message| drop(sender.send(message)))
        .map_err(|fault| fault.to_string())?;
    let mut held = BTreeSet::new();
    eprintln!("Plug in a pad and press anything to see its name for config.toml. Ctrl+C ends.");
    loop {
        for message in messages.try_iter() {
            match message {
                Message::Event(event) => {
                    let line = describe(event, &mut held);
                    if line.is_some_and(|line| writeln!(io::stdout(), "{line}").is_err()) {
                        return Ok(());
                    }
                }
                Message::Hidden(name) => eprintln!("couchcade: {name:?} is on SDL's ignore list"),
                Message::Unusable(_, trouble) | Message::Trouble(trouble) => {
                    eprintln!("couchcade: {trouble}")
                }
                Message::Motors(..) => {}
            }
        }
        reader.step();
    }
}

fn describe(event: Event, held: &mut BTreeSet<(PadId, PadControl)>) -> Option<String> {
    let (pad, what) = match event {
        Event::PadConnected { pad, model, known, hardware } => {
            let identity = hardware.identity();
            let others = [identity.usb_name(), identity.own_name(&model)].into_iter().flatten();
            let others: String = others.map(|name| format!(", or {name:?}")).collect();
            let asks = if known { "" } else { ". No database knows it, so the console will ask" };
            (pad, format!("{model:?} is connected{asks}. To ignore it, use that name{others}"))
        }
        Event::PadDisconnected(pad) => (pad, "disconnected".into()),
        Event::PadBattery { pad, low: true } => (pad, "its battery is low".into()),
        Event::PadMoved { pad, control, amount } if amount < RELEASED => {
            held.remove(&(pad, control));
            return None;
        }
        Event::PadMoved { pad, control, amount }
            if amount > PRESSED && held.insert((pad, control)) =>
        {
            (pad, format!("\"{control}\""))
        }
        _ => return None,
    };
    Some(format!("pad {}: {what}", pad.0 + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trigger_that_trembles_is_named_once_for_each_pull() {
        let mut held = BTreeSet::new();
        let moved = |amount| Event::PadMoved { pad: PadId(0), control: PadControl::R2, amount };
        let pull = [0.2, 0.7, 0.5, 0.9, 0.1, 1.0].into_iter().map(moved);
        let lines: Vec<String> = pull.filter_map(|event| describe(event, &mut held)).collect();
        assert_eq!(lines, ["pad 1: \"R2\""; 2]);
    }
}
