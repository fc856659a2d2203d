//! `[family]`: child mode, the parents' code, and play time.

use std::collections::BTreeMap;
use std::fmt;

use jiff::civil::Time;

use super::value::Value;
use crate::cartridge::{Button, TimeOfDay};
use crate::language::{Message, msg};

const MINUTES_A_DAY: f32 = 1440.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Family {
    pub child_mode: bool,
    pub code: Option<ParentCode>,
    pub for_all: Limits,
    /// By name, in lower case.
    players: BTreeMap<String, Limits>,
}

/// What is not set for a player is as it is for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Of play a day. 0 is no limit.
    pub minutes: Option<u16>,
    pub bedtime: Option<Bedtime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bedtime {
    Never,
    At(TimeOfDay),
}

impl Family {
    pub(super) const KEYS: [&str; 4] = ["child_mode", "code", "minutes", "bedtime"];

    /// What is set for the player who has or had one of `names`. The first that says anything wins.
    pub fn own_limits<'a>(&self, names: impl Iterator<Item = &'a String>) -> Limits {
        let tables = names.filter_map(|name| self.players.get(&name.to_lowercase()));
        tables.fold(Limits::default(), |newer, older| newer.or(*older))
    }

    /// Those who have limits of their own, in lower case.
    pub fn player_names(&self) -> impl Iterator<Item = &String> {
        self.players.keys()
    }

    pub fn limits_anyone(&self) -> bool {
        self.players.values().chain([&self.for_all]).any(|limits| limits.is_any())
    }

    /// Applies the setting at `path` within the table. Says whether there is such a one.
    pub(super) fn set(&mut self, path: &[&str], value: &Value) -> Result<bool, Message> {
        let (limits, key) = match *path {
            [key @ "child_mode"] => {
                self.child_mode = value.switch(key)?;
                return Ok(true);
            }
            ["code"] => {
                self.code = ParentCode::read(value)?;
                return Ok(true);
            }
            [key @ ("minutes" | "bedtime")] => (&mut self.for_all, key),
            ["player", name, key @ ("minutes" | "bedtime")] => {
                (self.players.entry(name.into()).or_default(), key)
            }
            [_] => return Ok(false),
            _ => return Err(msg!("config-family-table")),
        };
        if key == "minutes" {
            limits.minutes = Some(value.number(key, 0.0..=MINUTES_A_DAY)?.ceil() as u16);
        } else {
            limits.bedtime = Some(Bedtime::read(value)?);
        }
        Ok(true)
    }
}

impl Limits {
    /// These, and where they are not set, `others`.
    #[must_use]
    pub fn or(self, others: Self) -> Self {
        Self { minutes: self.minutes.or(others.minutes), bedtime: self.bedtime.or(others.bedtime) }
    }

    pub fn is_any(self) -> bool {
        self.minutes.is_some_and(|minutes| minutes > 0)
            || matches!(self.bedtime, Some(Bedtime::At(_)))
    }
}

impl Bedtime {
    fn read(value: &Value) -> Result<Self, Message> {
        let written = value.written().replace(' ', "");
        if written.is_empty() {
            return Ok(Self::Never);
        }
        let forms = ["%H:%M", "%H.%M", "%H:%M:%S", "%I:%M%p", "%I%p"];
        let time = forms.into_iter().find_map(|form| Time::strptime(form, &written).ok());
        let time = time.and_then(|time| TimeOfDay::new(time.hour() as u8, time.minute() as u8));
        time.map(Self::At).ok_or_else(|| msg!("config-bad-bedtime", value = value.quote()))
    }
}

/// As the file has it.
impl fmt::Display for Bedtime {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Never => Ok(()),
            Self::At(time) => time.fmt(formatter),
        }
    }
}

/// The presses that end child mode or give more time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParentCode(pub [Button; Self::LENGTH]);

impl ParentCode {
    pub const LENGTH: usize = 6;
    /// B takes a press back, and the others open the menu.
    pub const BUTTONS: [Button; 9] = {
        use Button::*;
        [Up, Down, Left, Right, A, X, Y, L, R]
    };
    /// What stands in until a parent has chosen one. The screen spells it out for those who can read.
    pub const UNCHOSEN: Self = {
        use Button::*;
        Self([Left, Up, Right, Right, Down, Left])
    };
    /// A thumb that hammers on one or two buttons must not find it.
    const LEAST_DIFFERENT: usize = 3;

    /// The code of those presses, if they make one.
    pub fn of(presses: &[Button]) -> Option<Self> {
        let different = Self::BUTTONS.iter().filter(|button| presses.contains(button)).count();
        let is_fit = different >= Self::LEAST_DIFFERENT
            && presses.iter().all(|press| Self::BUTTONS.contains(press));
        presses.try_into().ok().filter(|_| is_fit).map(Self)
    }

    fn read(value: &Value) -> Result<Option<Self>, Message> {
        if value.written().is_empty() {
            return Ok(None);
        }
        let words = value.written().split([' ', ',']).filter(|word| !word.is_empty());
        let presses: Option<Vec<Button>> = words.map(Button::named).collect();
        presses.as_deref().and_then(Self::of).map(Some).ok_or(msg!("config-bad-code"))
    }
}

/// As the file has it.
impl fmt::Display for ParentCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.map(Button::name).join(" "))
    }
}
