//! `couchcade list`.

use serde_json::{Value as Json, json};

use crate::cartridge::{Kind, Setting, Value, text};
use crate::catalog::{Catalog, Entry};
use crate::language::Message;

pub fn as_json(catalog: &Catalog) -> String {
    let entry = |Entry { label, broken, .. }: &Entry| {
        let options: Vec<Json> = label.settings.iter().map(setting).collect();
        let players = [label.players.start(), label.players.end()];
        let error = broken.as_ref().map(Message::english);
        json!({"id": label.id, "title": label.title.english(), "players": players, "options": options, "error": error})
    };
    text::json_line(&Json::from_iter(catalog.entries().iter().map(entry)))
}

fn setting(setting: &Setting) -> Json {
    let values: Vec<&String> = setting.choices().iter().map(|choice| &choice.value).collect();
    let mut described = match &setting.kind {
        Kind::Choice(_) => json!({"kind": "choice", "values": values}),
        Kind::Number(range) => json!({"kind": "number", "min": range.start(), "max": range.end()}),
        Kind::File { endings, .. } => json!({"kind": "file", "values": values, "endings": endings}),
    };
    described["key"] = setting.key.as_str().into();
    described["title"] = setting.title.english().into();
    described["default"] = if let Value::Number(number) = setting.default {
        number.into()
    } else {
        setting.default.to_string().into()
    };
    described
}

pub fn as_text(catalog: &Catalog) -> String {
    let mut lines = Vec::new();
    for Entry { label, broken, path, .. } in catalog.entries() {
        let trouble = broken
            .as_ref()
            .map(|cause| format!(" (broken: {})", cause.english()))
            .unwrap_or_default();
        lines.push(format!("{:<24} {}{trouble}", label.id, label.title.english()));
        for setting in label.settings.iter().filter(|_| path.is_none()) {
            let mut values: Vec<String> =
                setting.choices().iter().map(|choice| choice.value.clone()).collect();
            match &setting.kind {
                Kind::Choice(_) => {}
                Kind::Number(range) => values.push(format!("{} to {}", range.start(), range.end())),
                Kind::File { endings, .. } => {
                    values.extend(endings.iter().map(|ending| format!("FILE.{ending}")))
                }
            }
            lines.push(format!("    {}={}  ({})", setting.key, setting.default, values.join(", ")));
        }
    }
    lines.iter().map(|line| text::printable(line)).collect::<Vec<_>>().join("\n")
}
