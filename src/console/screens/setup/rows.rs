//! A declared option as a row, and the value that turning the row gives it.

use super::super::list::{Act, Field, Row};
use crate::cartridge::{Kind, Options, Setting, Value};

pub fn setting_row(setting: &Setting, options: &Options) -> Row {
    let field = match (&setting.kind, options.get(setting.key())) {
        (Kind::Number(range), _) => Field::Slider {
            value: options.number(setting.key()),
            low: *range.start(),
            high: *range.end(),
        },
        (_, value) => {
            let choice = setting
                .choices()
                .iter()
                .find(|choice| choice.value == options.choice(setting.key()));
            Field::Choice(
                choice
                    .map(|choice| choice.title.clone())
                    .or(value.map(Value::to_string))
                    .unwrap_or_default(),
            )
        }
    };
    Row::new(&setting.title).with(field)
}

/// The value that an act on its row gives a setting.
pub fn turned(setting: &Setting, options: &Options, act: Act) -> Option<Value> {
    match (&setting.kind, act) {
        (_, Act::Choose) => None,
        (_, Act::Set(number)) => Some(number.into()),
        (Kind::Number(range), Act::Turn(way)) => {
            Some(options.number(setting.key()).saturating_add(way))
                .filter(|next| range.contains(next))
                .map(Value::from)
        }
        (_, Act::Turn(way)) => {
            let own_file =
                Some(setting.default.clone()).filter(|default| matches!(default, Value::File(_)));
            let values: Vec<Value> = own_file
                .into_iter()
                .chain(setting.choices().iter().map(|choice| choice.value.as_str().into()))
                .collect();
            let now = values.iter().position(|value| Some(value) == options.get(setting.key()));
            values
                .get(
                    now.map_or(0, |now| {
                        (now as i32 + way).rem_euclid(values.len() as i32) as usize
                    }),
                )
                .cloned()
        }
    }
}
