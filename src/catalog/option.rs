//! An option's value as a person writes it: a number, a choice, or the name of a file.

use std::io::ErrorKind;
use std::path::Path;

use super::scan;
use crate::cartridge::{Fault, Kind, OptionFile, Setting, Value, text};
use crate::store::files;

/// Ways to write a switch. Any of a row stands for whichever of that row the setting takes.
const SWITCHES: [[&str; 3]; 2] = [["on", "yes", "true"], ["off", "no", "false"]];

/// The value that `written` gives `setting`. A file's path is relative to `base`.
pub fn read_option(setting: &Setting, written: &str, base: &Path) -> Result<Value, Fault> {
    let refusal = match setting.parse(written) {
        Ok(value) => return Ok(value),
        Err(refusal) => refusal,
    };
    if let Kind::File { endings, .. } = setting.kind()
        && endings.contains(&scan::ending(Path::new(written)))
    {
        return read_file(&base.join(written), written).map(Value::File);
    }
    let means = |word: &&str| word.eq_ignore_ascii_case(written.trim());
    let mut synonyms = SWITCHES.iter().filter(|row| row.iter().any(means)).flatten();
    synonyms.find_map(|word| setting.parse(word).ok()).ok_or_else(|| {
        let close = text::suggestion(written, setting.choices().iter().map(|choice| &choice.value));
        Fault::of_options(text::printable(&format!("{refusal}{close}")))
    })
}

/// The file at `path`, which messages call `shown`.
pub fn read_file(path: &Path, shown: &str) -> Result<OptionFile, Fault> {
    let bytes = files::read(path, OptionFile::LIMIT).map_err(|cause| {
        let cause = match cause.kind() {
            ErrorKind::NotFound => "no such file".into(),
            _ => files::cause(&cause),
        };
        Fault::new(text::printable(&format!("{shown}: {cause}")))
    })?;
    Ok(OptionFile::new(&scan::name(path), bytes))
}
