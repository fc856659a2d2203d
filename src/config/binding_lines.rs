//! The statements that bind a button or a hotkey: what each means, or what is wrong with it.

use super::bindable::Bindable;
use super::bindings::{Bindings, Chord, Devices, Hotkey, Scope, Source};
use super::document::Statement;
use super::key::Key;
use super::mistake::{Clash, Mistake};
use super::names::is_named;
use super::pad_control::PadControl;
use super::value::Value;
use crate::cartridge::text::{advised, corrected};
use crate::cartridge::{Button, CouchSeat};
use crate::language::{Message, alternatives, msg};

/// Each binding is held against every other, which more than this many would make slow.
const MOST_BINDINGS: usize = 2000;

/// What a binding works.
#[derive(Clone, PartialEq)]
pub enum Target {
    Button(Scope, Bindable),
    Hotkey(Hotkey),
}

struct Binding {
    target: Target,
    chords: Vec<Chord>,
    line: usize,
}

/// The bindings of one file, in its order.
#[derive(Default)]
pub struct BindingLines(Vec<Binding>);

impl BindingLines {
    /// Takes what is valid in `statement`, and gives its mistakes. `ids` are those of the games.
    pub fn add(&mut self, target: Target, statement: &Statement, ids: &[String]) -> Vec<Mistake> {
        let line = statement.line;
        if let Target::Button(Scope { cartridge: Some(id), .. }, _) = &target
            && let Some(correction) = correction(id, ids)
        {
            return vec![Mistake::at(line, correction)];
        }
        if self.0.len() == MOST_BINDINGS {
            return vec![Mistake::at(line, msg!("config-too-many-bindings", most = MOST_BINDINGS))];
        }
        let names = match &statement.value {
            Value::List(list) => list,
            single => std::slice::from_ref(single),
        };
        let mut chords = Vec::new();
        let mut mistakes = Vec::new();
        for name in names {
            let parsed = match name {
                Value::Quoted(name) => chord(&target, name),
                other => Err(msg!("config-bare-name", value = other.quote())),
            };
            match parsed {
                Ok(chord) => chords.push(chord),
                Err(message) => mistakes.push(Mistake::at(line, message)),
            }
        }
        // A line that names only things that do not exist leaves its button as it was.
        if mistakes.is_empty() || !chords.is_empty() {
            self.0.push(Binding { target, chords, line });
        }
        mistakes
    }

    /// Each line that contradicts an earlier one.
    pub fn clashes(&self) -> impl Iterator<Item = Mistake> {
        self.0.iter().enumerate().filter_map(|(index, second)| {
            self.0[..index].iter().find_map(|first| clash(first, second))
        })
    }

    pub fn apply(mut self, bindings: &mut Bindings) {
        // Where two lines clash, the one that was changed from the default is the one that was meant.
        self.0.sort_by_key(|binding| bound(bindings, &binding.target) != Some(&binding.chords));
        for binding in self.0 {
            bind(bindings, binding);
        }
    }
}

/// What the statement at `path` binds; nothing if it is another kind of setting.
pub fn target(path: &[String]) -> Result<Option<Target>, Message> {
    let is = |index: usize, name: &str| path.get(index).is_some_and(|key| is_named(key, name));
    let (cartridge, at) =
        if is(0, "cartridge") { (path.get(1).map(String::as_str), 2) } else { (None, 0) };
    let key = path.last().map_or("", String::as_str);
    let devices = match path.len().saturating_sub(at) {
        2 if at == 0 && is(0, "hotkeys") => {
            let hotkey = Hotkey::ALL.into_iter().find(|hotkey| is_named(key, hotkey.name()));
            return Ok(hotkey.map(Target::Hotkey));
        }
        2 if at == 0 && is(0, "gamepad") && Bindable::named(key).is_none() => return Ok(None),
        2 if is(at, "gamepad") => Devices::Pads,
        3 if is(at, "gamepad") => Devices::PadInSeat(seat(&path[at + 1])?),
        4 if is(at, "gamepad") && is(at + 1, "device") => {
            Devices::PadModel(path[at + 2].as_str().into())
        }
        3 if is(at, "keyboard") => Devices::Keyboard(seat(&path[at + 1])?),
        _ if at > 0 => return Err(msg!("config-cartridge-table")),
        _ if is(0, "keyboard") => return Err(msg!("config-keyboard-table")),
        _ if is(0, "gamepad") => return Err(msg!("config-model-table")),
        _ => return Ok(None),
    };
    let button = Bindable::named(key).ok_or_else(|| {
        let complaint = msg!("config-no-such-button", written = key);
        advised(complaint, key, Button::ALL.into_iter().map(Button::name))
    })?;
    Ok(Some(Target::Button(Scope::new(cartridge, devices), button)))
}

/// Names the one of `ids` that `written` is a slip for. Other names are let be: a file may be on
/// a stick that is out, and a game may belong to another program that shares the home.
fn correction(written: &str, ids: &[String]) -> Option<Message> {
    let may_exist = written.contains('.') || ids.iter().any(|id| id == written);
    if may_exist {
        None
    } else {
        corrected(&msg!("config-no-such-cartridge", written), written, ids)
    }
}

fn seat(written: &str) -> Result<CouchSeat, Message> {
    let names = ["player1", "player2", "player3", "player4"];
    let found = names.iter().position(|name| is_named(written, name)).and_then(CouchSeat::at);
    found.ok_or_else(|| msg!("config-no-such-seat", written, seats = alternatives(names)))
}

fn chord(target: &Target, written: &str) -> Result<Chord, Message> {
    let on_keys = || Chord::parse(written, |name| Key::named(name).map(Source::Key));
    let on_pad = || Chord::parse(written, |name| PadControl::named(name).map(Source::Pad));
    let keys = || Key::all().map(|(_, name)| name.to_owned());
    let controls = || PadControl::all().map(|control| control.to_string());
    let chord = match target {
        Target::Button(Scope { devices: Devices::Keyboard(_), .. }, _) => {
            on_keys().map_err(|written| {
                let complaint = msg!("config-no-such-key", written);
                corrected(&complaint, &written, keys())
                    .unwrap_or_else(|| msg!("config-key-names", complaint))
            })
        }
        Target::Button(..) => on_pad().map_err(|written| {
            let complaint = msg!("config-no-such-control", written);
            corrected(&complaint, &written, controls())
                .unwrap_or_else(|| msg!("config-control-names", complaint))
        }),
        Target::Hotkey(_) => on_keys().or_else(|_| on_pad()).map_err(|written| {
            let complaint = msg!("config-no-such-hotkey", written);
            corrected(&complaint, &written, keys().chain(controls())).unwrap_or(complaint)
        }),
    }?;
    let opens_menu =
        matches!(chord.0[..], [Source::Key(Key::ESCAPE) | Source::Pad(PadControl::Mode)]);
    if opens_menu && *target != Target::Hotkey(Hotkey::Menu) {
        return Err(msg!("config-opens-menu", chord = chord.to_string()));
    }
    Ok(chord)
}

/// Whether one chord cannot serve both.
fn compete(a: &Target, b: &Target) -> bool {
    match (a, b) {
        (Target::Button(a, _), Target::Button(b, _)) => {
            let keyboards =
                matches!((&a.devices, &b.devices), (Devices::Keyboard(_), Devices::Keyboard(_)));
            a.cartridge == b.cartridge && (keyboards || a.devices == b.devices)
        }
        // Which of these two gets a control depends on the game.
        (Target::Button(_, Bindable::Extra(_)), Target::Hotkey(_))
        | (Target::Hotkey(_), Target::Button(_, Bindable::Extra(_))) => false,
        (Target::Button(scope, _), Target::Hotkey(_))
        | (Target::Hotkey(_), Target::Button(scope, _)) => {
            scope.cartridge.is_none()
                && matches!(scope.devices, Devices::Keyboard(_) | Devices::Pads)
        }
        (Target::Hotkey(_), Target::Hotkey(_)) => true,
    }
}

fn clash(first: &Binding, second: &Binding) -> Option<Mistake> {
    if first.target == second.target {
        return Some(Mistake::clash(first.line, second.line, Clash::Binding));
    }
    let shared = first.chords.iter().find(|chord| second.chords.contains(chord))?;
    compete(&first.target, &second.target)
        .then(|| Mistake::clash(first.line, second.line, Clash::Chord(shared.to_string())))
}

pub fn bound<'a>(bindings: &'a Bindings, target: &Target) -> Option<&'a Vec<Chord>> {
    match target {
        Target::Button(scope, button) => bindings.tables.get(scope)?.get(button),
        Target::Hotkey(hotkey) => bindings.hotkeys.get(hotkey),
    }
}

/// Makes a binding, and takes its chords away from whatever competes for them.
fn bind(bindings: &mut Bindings, Binding { target, chords, .. }: Binding) {
    let buttons = bindings.tables.iter_mut().flat_map(|(scope, table)| {
        table.iter_mut().map(|(button, bound)| (Target::Button(scope.clone(), *button), bound))
    });
    let hotkeys =
        bindings.hotkeys.iter_mut().map(|(hotkey, bound)| (Target::Hotkey(*hotkey), bound));
    for (_, bound) in buttons.chain(hotkeys).filter(|(other, _)| compete(&target, other)) {
        bound.retain(|chord| !chords.contains(chord));
    }
    match target {
        Target::Button(scope, button) => {
            bindings.tables.entry(scope).or_default().insert(button, chords)
        }
        Target::Hotkey(hotkey) => bindings.hotkeys.insert(hotkey, chords),
    };
}
