//! Which keys and pad controls work which buttons, and which table wins where several say.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;

use super::bindable::Bindable;
use super::ignored::Ignored;
use super::key::Key;
use super::names::plain;
use super::pad_control::PadControl;
use crate::cartridge::{Button, CouchSeat};

/// A key or a pad control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Key(Key),
    Pad(PadControl),
}

/// Sources that count when all are held. Most chords have just one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chord(pub Vec<Source>);

impl Chord {
    /// The chord written as names joined by `+`, or the name that `source` does not know.
    pub(super) fn parse(written: &str, source: fn(&str) -> Option<Source>) -> Result<Self, String> {
        let mut sources = Vec::new();
        let mut parts = written.split('+').peekable();
        while let Some(part) = parts.next() {
            // `Keypad +` and `Axis 3+` end in a plus of their own, which leaves an empty part.
            let own_plus = parts.next_if(|next| next.trim().is_empty()).map_or("", |_| "+");
            let name = format!("{}{own_plus}", part.trim());
            sources.push(source(&name).ok_or(name)?);
        }
        Ok(Self(sources))
    }

    /// Whether it has all the parts of `other`.
    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|source| self.0.contains(source))
    }

    /// Whether it is one button that no database names.
    pub fn is_unnamed_button(&self) -> bool {
        matches!(self.0[..], [Source::Pad(PadControl::Button(_))])
    }
}

impl From<Source> for Chord {
    fn from(source: Source) -> Self {
        Self(vec![source])
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |source: &Source| match source {
            Source::Key(key) => key.to_string(),
            Source::Pad(control) => control.to_string(),
        };
        formatter.write_str(&self.0.iter().map(name).collect::<Vec<_>>().join("+"))
    }
}

/// Something that the console does, whatever the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hotkey {
    Menu,
    Rewind,
    FastForward,
    ToggleFastForward,
    Save,
    Load,
    Undo,
    Screenshot,
}

impl Hotkey {
    pub const ALL: [Self; 8] = {
        use Hotkey::{FastForward, Load, Menu, Rewind, Save, Screenshot, ToggleFastForward, Undo};
        [Menu, Rewind, FastForward, ToggleFastForward, Save, Load, Undo, Screenshot]
    };
    /// Their keys in the config, in the same order.
    pub(super) const NAMES: [&str; 8] = [
        "menu",
        "rewind",
        "fast_forward",
        "toggle_fast_forward",
        "save",
        "load",
        "undo",
        "screenshot",
    ];

    pub const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Whether a slip would cost the player something. Such a hotkey counts only when its last part
    /// comes last, and its default chords keep off the controls that work a button.
    pub const fn is_guarded(self) -> bool {
        !matches!(self, Self::Menu | Self::Rewind | Self::Screenshot)
    }
}

/// The name of a model of pad. As with every name in the file, case and spaces do not matter.
#[derive(Clone, Debug)]
pub struct Model(String);

impl From<&str> for Model {
    fn from(name: &str) -> Self {
        Self(name.trim().into())
    }
}

impl Ord for Model {
    fn cmp(&self, other: &Self) -> Ordering {
        plain(&self.0).cmp(plain(&other.0))
    }
}

impl PartialOrd for Model {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Model {}

/// The devices that a table of bindings is for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Devices {
    Keyboard(CouchSeat),
    Pads,
    PadModel(Model),
    PadInSeat(CouchSeat),
}

/// One table of bindings in the config.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scope {
    /// The id of the one cartridge that it is for, in lower case.
    pub cartridge: Option<String>,
    pub devices: Devices,
}

impl Scope {
    pub fn new(cartridge: Option<&str>, devices: Devices) -> Self {
        Self { cartridge: cartridge.map(str::to_lowercase), devices }
    }

    /// Where the binding of `bindable` stands in the file.
    pub fn path(&self, bindable: Bindable) -> Vec<String> {
        let mut path: Vec<String> =
            self.cartridge.iter().flat_map(|id| ["cartridge".into(), id.clone()]).collect();
        path.extend(match &self.devices {
            Devices::Keyboard(seat) => vec!["keyboard".into(), format!("player{seat}")],
            Devices::Pads => vec!["gamepad".into()],
            Devices::PadModel(model) => vec!["gamepad".into(), "device".into(), model.0.clone()],
            Devices::PadInSeat(seat) => vec!["gamepad".into(), format!("player{seat}")],
        });
        path.push(bindable.name().into());
        path
    }
}

/// What one device's chords do: each works a button or an extra of a seat.
pub type Mapping = BTreeMap<(CouchSeat, Bindable), Vec<Chord>>;

/// Every binding of a config.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bindings {
    pub(super) tables: BTreeMap<Scope, BTreeMap<Bindable, Vec<Chord>>>,
    pub(super) hotkeys: BTreeMap<Hotkey, Vec<Chord>>,
    pub(super) ignored: Ignored,
}

impl Bindings {
    /// The devices that no binding applies to.
    pub fn ignored(&self) -> &Ignored {
        &self.ignored
    }

    /// The keyboard's sets for all seats.
    pub fn keyboard(&self, cartridge: Option<&str>) -> Mapping {
        self.layered(cartridge, &CouchSeat::ALL.map(|seat| (seat, Devices::Keyboard(seat))))
    }

    /// The bindings of a pad of `model` in `seat`.
    pub fn pad(&self, cartridge: Option<&str>, model: &str, seat: CouchSeat) -> Mapping {
        let layers = [Devices::Pads, Devices::PadModel(model.into()), Devices::PadInSeat(seat)];
        self.layered(cartridge, &layers.map(|devices| (seat, devices)))
    }

    /// Each chord that works a hotkey.
    pub fn hotkeys(&self) -> impl Iterator<Item = (Hotkey, &Chord)> {
        self.hotkeys
            .iter()
            .flat_map(|(&hotkey, chords)| chords.iter().map(move |chord| (hotkey, chord)))
    }

    pub fn chords_of(&self, hotkey: Hotkey) -> &[Chord] {
        self.hotkeys.get(&hotkey).map_or(&[], Vec::as_slice)
    }

    /// Whether there is a table for that scope.
    pub fn has(&self, scope: &Scope) -> bool {
        self.tables.get(scope).is_some_and(|table| !table.is_empty())
    }

    /// The models whose A is a button that no database names, as the guide leaves them.
    pub fn taught_models(&self) -> impl Iterator<Item = &Model> {
        self.tables.iter().filter_map(|(scope, table)| match &scope.devices {
            Devices::PadModel(model)
                if table.get(&Button::A.into())?.iter().any(Chord::is_unnamed_button) =>
            {
                Some(model)
            }
            _ => None,
        })
    }

    /// Lays the tables over each other, a cartridge's own last. Each takes its chords away from
    /// those below.
    fn layered(&self, cartridge: Option<&str>, layers: &[(CouchSeat, Devices)]) -> Mapping {
        let mut mapping = Mapping::new();
        for cartridge in std::iter::once(None).chain(cartridge.map(Some)) {
            for (seat, devices) in layers {
                let table = self.tables.get(&Scope::new(cartridge, devices.clone()));
                for (&bindable, chords) in table.into_iter().flatten() {
                    for bound in mapping.values_mut() {
                        bound.retain(|chord| !chords.contains(chord));
                    }
                    mapping.insert((*seat, bindable), chords.clone());
                }
            }
        }
        mapping
    }
}
