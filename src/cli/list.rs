//! `couchcade list`.

use serde_json::{Value as Json, json};

use crate::cartridge::{Kind, Setting, Value, text};
use crate::catalog::{Catalog, ShelfItem};
use crate::language::Message;

pub fn as_json(catalog: &Catalog) -> String {
    let rows: Vec<String> = catalog.items().iter().map(|item| row(catalog, item)).collect();
    format!("[{}]", rows.join(","))
}

fn row(catalog: &Catalog, item: &ShelfItem) -> String {
    let options: Vec<Json> = catalog.entry(item).label.settings.iter().map(setting).collect();
    let system = catalog.system(item).or(item.systems().first());
    let broken = item.broken().map(Message::english);
    text::json_line(&json!({
        "id": item.id(),
        "title": item.title().english(),
        "system": system.and_then(|system| catalog.facts(system)).map(|facts| &facts.name),
        "players": catalog.players(item).map(|range| [*range.start(), *range.end()]),
        "art": catalog.art_path(item).map(|path| path.to_string_lossy().into_owned()),
        "options": options,
        "broken": broken,
        "error": broken,
    }))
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
    for item in catalog.items() {
        let trouble = item
            .broken()
            .map(|cause| format!(" (broken: {})", cause.english()))
            .unwrap_or_default();
        lines.push(format!("{:<24} {}{trouble}", item.id(), item.title().english()));
        let built_in = item.label().filter(|_| item.is_built_in());
        for setting in built_in.into_iter().flat_map(|label| &label.settings) {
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
