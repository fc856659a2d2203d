//! A declared option as a row, and the value that turning the row gives it.

use crate::cartridge::{Kind, Options, Setting, Value};
use crate::language::Language;
use crate::screens::list::{Field, Row, RowInput};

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
                    .map(|choice| choice.title.words().to_string())
                    .or(value.map(Value::to_string))
                    .unwrap_or_default(),
            )
        }
    };
    Row::new(&*setting.title.words()).with(field)
}

/// The value that input on its row gives a setting.
pub fn turned(setting: &Setting, options: &Options, input: RowInput) -> Option<Value> {
    match (&setting.kind, input) {
        (_, RowInput::Choose) => None,
        (_, RowInput::Set(number)) => Some(number.into()),
        (Kind::Number(range), RowInput::Turn(way)) => {
            Some(options.number(setting.key()).saturating_add(way))
                .filter(|next| range.contains(next))
                .map(Value::from)
        }
        (_, RowInput::Turn(way)) => {
            let default = setting.default_for(Language::present().code());
            let own_file =
                Some(default.clone()).filter(|default| matches!(default, Value::File(_)));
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
