//! Gives each statement its meaning, or says what is wrong with it and what was probably meant.

use std::ops::RangeInclusive;

use super::statements::{self, Statement, Value};
use super::{
    Chord, Config, Devices, Hotkey, INSET_LIMIT, Key, Mistake, PadControl, Rewind, Scaling, Scope,
    Source, is_named,
};
use crate::cartridge::text::{alternatives, suggestion, unknown};
use crate::cartridge::{Button, Seat};

/// The tables, with those of their keys that are no bindings.
const TABLES: [(&str, &[&str]); 10] = [
    ("console", &["autostart"]),
    ("video", &["fullscreen", "display", "scaling", "crt", "inset", "calm"]),
    ("audio", &["volume"]),
    ("rewind", &["mode"]),
    ("gamepad", &["deadzone", "rumble"]),
    ("hotkeys", &["menu", "rewind", "screenshot"]),
    ("keyboard", &[]),
    ("cartridge", &[]),
    ("cores", &[]),
    ("core_options", &[]),
];

/// Each binding is held against every other, which more than this many would make slow.
const MOST_BINDINGS: usize = 2000;

/// What a binding works.
#[derive(Clone, PartialEq)]
pub(super) enum Target {
    Button(Scope, Button),
    Hotkey(Hotkey),
}

struct Binding {
    target: Target,
    chords: Vec<Chord>,
    line: usize,
}

/// `base` with the statements of `text` applied.
pub(super) fn over(base: &Config, text: &str, ids: &[String]) -> (Config, Vec<Mistake>) {
    let statements::Statements { statements, mut mistakes, .. } = statements::split(text);
    let (mut config, mut bindings) = (base.clone(), Vec::new());
    for statement in &statements {
        let mut complain = |message: String| mistakes.push(Mistake::at(statement.line, message));
        match target(&statement.path) {
            Ok(Some(Target::Button(Scope { cartridge: Some(id), .. }, _)))
                if !correction(&id, ids).is_empty() =>
            {
                complain(format!("no cartridge \"{id}\"{}", correction(&id, ids)))
            }
            Ok(Some(_)) if bindings.len() == MOST_BINDINGS => {
                complain(format!("only the first {MOST_BINDINGS} bindings are used; remove some"))
            }
            Ok(Some(target)) => {
                let chords = chords(&target, &statement.value, &mut complain);
                bindings.extend(chords.map(|chords| Binding {
                    target,
                    chords,
                    line: statement.line,
                }));
            }
            Ok(None) => apply(&mut config, statement).unwrap_or_else(complain),
            Err(message) => complain(message),
        }
    }
    mistakes.extend(clashes(&bindings));
    // Where two lines clash, the one that was changed from the default is the one that was meant.
    bindings.sort_by_key(|binding| bound(base, &binding.target) != Some(&binding.chords));
    for binding in bindings {
        bind(&mut config, binding);
    }
    mistakes.sort();
    (config, mistakes)
}

/// What the statement at `path` binds; nothing if it is another kind of setting.
pub(super) fn target(path: &[String]) -> Result<Option<Target>, String> {
    let is = |index: usize, name: &str| path.get(index).is_some_and(|key| is_named(key, name));
    let (cartridge, at) =
        if is(0, "cartridge") { (path.get(1).map(String::as_str), 2) } else { (None, 0) };
    let key = path.last().map_or("", String::as_str);
    let devices = match path.len().saturating_sub(at) {
        2 if at == 0 && is(0, "hotkeys") => {
            let hotkey = Hotkey::NAMED.iter().find(|(name, _)| is_named(key, name));
            return Ok(hotkey.map(|&(_, hotkey)| Target::Hotkey(hotkey)));
        }
        2 if at == 0 && is(0, "gamepad") && Button::named(key).is_none() => return Ok(None),
        2 if is(at, "gamepad") => Devices::Pads,
        3 if is(at, "gamepad") => Devices::PadInSeat(seat(&path[at + 1])?),
        4 if is(at, "gamepad") && is(at + 1, "device") => {
            Devices::PadModel(path[at + 2].as_str().into())
        }
        3 if is(at, "keyboard") => Devices::Keyboard(seat(&path[at + 1])?),
        _ if at > 0 => {
            return Err(
                "a cartridge's bindings go under a table like [cartridge.pong.keyboard.player1]"
                    .into(),
            );
        }
        _ if is(0, "keyboard") => {
            return Err("keys go under a table like [keyboard.player1]".into());
        }
        _ if is(0, "gamepad") => {
            return Err("one model's bindings go under [gamepad.device.\"Its name\"]".into());
        }
        _ => return Ok(None),
    };
    let button =
        Button::named(key).ok_or_else(|| unknown("button", key, &Button::ALL.map(Button::name)))?;
    Ok(Some(Target::Button(Scope::new(cartridge, devices), button)))
}

/// The one of `ids` that `written` is a slip for. Other names are let be: a file may be on a stick
/// that is out, and a game may belong to another program that shares the home.
fn correction(written: &str, ids: &[String]) -> String {
    let may_exist = written.contains('.') || ids.iter().any(|id| id == written);
    if may_exist { String::new() } else { suggestion(written, ids) }
}

fn seat(written: &str) -> Result<Seat, String> {
    let names = ["player1", "player2", "player3", "player4"];
    let found = names.iter().position(|name| is_named(written, name)).and_then(Seat::at);
    found.ok_or_else(|| format!("no seat \"{written}\"; write {}", alternatives(names)))
}

/// The chords of a binding; nothing if it names only things that do not exist.
fn chords(target: &Target, value: &Value, complain: &mut impl FnMut(String)) -> Option<Vec<Chord>> {
    let names = if let Value::List(list) = value { list } else { std::slice::from_ref(value) };
    let parsed = names.iter().map(|name| match name {
        Value::Quoted(name) => chord(target, name),
        other => Err(format!("the name needs quotes: \"{}\"", other.written())),
    });
    let chords: Vec<Chord> =
        parsed.filter_map(|chord| chord.map_err(&mut *complain).ok()).collect();
    (names.is_empty() || !chords.is_empty()).then_some(chords)
}

fn chord(target: &Target, written: &str) -> Result<Chord, String> {
    let on_keys = || Chord::parse(written, |name| Key::named(name).map(Source::Key));
    let on_pad = || Chord::parse(written, |name| PadControl::named(name).map(Source::Pad));
    let keys = || Key::all().map(|(_, name)| name.to_owned());
    let controls = || PadControl::all().map(|control| control.to_string());
    let no_such = |kind: &str, name: String, close: String, otherwise: &str| {
        format!("no {kind} \"{name}\"{}", if close.is_empty() { otherwise } else { &close })
    };
    let chord = match target {
        Target::Button(Scope { devices: Devices::Keyboard(_), .. }, _) => on_keys().map_err(|name| {
            no_such("key", name.clone(), suggestion(&name, keys()), "; keys are named as on a US keyboard")
        }),
        Target::Button(..) => on_pad().map_err(|name| {
            let otherwise = "; face buttons are South, East, West and North, and `couchcade pads` names the rest";
            no_such("pad control", name.clone(), suggestion(&name, controls()), otherwise)
        }),
        Target::Hotkey(_) => on_keys().or_else(|_| on_pad()).map_err(|name| {
            no_such("key or pad control", name.clone(), suggestion(&name, keys().chain(controls())), "")
        }),
    }?;
    let opens_menu =
        matches!(chord.0[..], [Source::Key(Key::ESCAPE) | Source::Pad(PadControl::Mode)]);
    if opens_menu && *target != Target::Hotkey(Hotkey::Menu) {
        return Err(format!("{chord} always opens the menu, so choose another"));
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
        (Target::Button(scope, _), Target::Hotkey(_))
        | (Target::Hotkey(_), Target::Button(scope, _)) => {
            scope.cartridge.is_none()
                && matches!(scope.devices, Devices::Keyboard(_) | Devices::Pads)
        }
        (Target::Hotkey(_), Target::Hotkey(_)) => true,
    }
}

fn clashes(bindings: &[Binding]) -> Vec<Mistake> {
    let clash = |first: &Binding, second: &Binding| {
        let shared = first.chords.iter().find(|chord| second.chords.contains(chord));
        let what = match shared {
            _ if first.target == second.target => "set the same binding; remove one".into(),
            Some(chord) if compete(&first.target, &second.target) => {
                format!("bind {chord}; change one")
            }
            _ => return None,
        };
        Some(Mistake {
            line: second.line,
            message: format!("lines {} and {} both {what}", first.line, second.line),
        })
    };
    let earlier =
        |index: usize| bindings[..index].iter().find_map(|first| clash(first, &bindings[index]));
    (0..bindings.len()).filter_map(earlier).collect()
}

pub(super) fn bound<'a>(config: &'a Config, target: &Target) -> Option<&'a Vec<Chord>> {
    match target {
        Target::Button(scope, button) => config.bindings.tables.get(scope)?.get(button),
        Target::Hotkey(hotkey) => config.bindings.hotkeys.get(hotkey),
    }
}

/// Makes a binding, and takes its chords away from whatever competes for them.
fn bind(config: &mut Config, Binding { target, chords, .. }: Binding) {
    let bindings = &mut config.bindings;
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

/// Applies a setting that is no binding.
fn apply(config: &mut Config, Statement { path, value, .. }: &Statement) -> Result<(), String> {
    let as_written = path.last().map_or("", |key| key.trim());
    let path: Vec<String> = path.iter().map(|key| key.trim().to_lowercase()).collect();
    let key = path.last().map_or("", String::as_str);
    let given = Given { key, text: value.written().into() };
    match path.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["console", "autostart"] => config.autostart = given.switch()?,
        ["video", "fullscreen"] => config.video.fullscreen = given.switch()?,
        ["video", "display"] => config.video.display = given.number(1.0..=16.0)? as u8,
        ["video", "scaling"] => {
            config.video.scaling =
                given.one_of(&[("integer", Scaling::Integer), ("fill", Scaling::Fill)])?
        }
        ["video", "crt"] => config.video.crt = given.switch()?,
        ["video", "inset"] => config.video.inset = given.number(0.0..=INSET_LIMIT.into())? as u8,
        ["video", "calm"] => config.video.calm = given.switch()?,
        ["audio", "volume"] => config.volume = given.number(0.0..=100.0)? as u8,
        ["rewind", "mode"] => {
            config.rewind =
                given.one_of(&[("auto", Rewind::Auto), ("on", Rewind::On), ("off", Rewind::Off)])?
        }
        ["gamepad", "deadzone"] => config.deadzone = given.number(0.0..=0.9)?,
        ["gamepad", "rumble"] => config.rumble = given.switch()?,
        ["cores", ending] => {
            drop(config.cores.insert(ending.trim_start_matches('.').into(), given.text))
        }
        // It is the core that looks these up, and to a core the case matters.
        ["core_options", _] => drop(config.core_options.insert(as_written.into(), given.text)),
        _ => return Err(misplaced(&path[0], key)),
    }
    Ok(())
}

fn misplaced(table: &str, key: &str) -> String {
    let home = TABLES.iter().find(|(name, keys)| keys.contains(&key) && *name != table);
    match (TABLES.iter().find(|(name, _)| *name == table), home) {
        (None, _) if table != key => unknown("table", table, &TABLES.map(|(name, _)| name)),
        (_, Some((home, _))) => format!("\"{key}\" belongs under [{home}]"),
        (Some(("gamepad", keys)), _) => {
            unknown("setting", key, &[*keys, &Button::ALL.map(Button::name)].concat())
        }
        (Some((_, keys @ [_, ..])), _) => unknown("setting", key, keys),
        _ => format!("\"{key}\" must stand under a table, such as [keyboard.player1]"),
    }
}

struct Given<'a> {
    key: &'a str,
    text: String,
}

impl Given<'_> {
    fn switch(&self) -> Result<bool, String> {
        self.one_of(&[("true", true), ("false", false)])
    }

    fn number(&self, range: RangeInclusive<f32>) -> Result<f32, String> {
        let number = self.text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.refusal(format!("a number from {} to {}", range.start(), range.end()))
        })
    }

    fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, String> {
        let found = choices.iter().find(|(name, _)| is_named(&self.text, name));
        found
            .map(|(_, value)| *value)
            .ok_or_else(|| self.refusal(alternatives(choices.iter().map(|(name, _)| name))))
    }

    fn refusal(&self, takes: String) -> String {
        format!("{} takes {takes}, not \"{}\"", self.key, self.text)
    }
}
