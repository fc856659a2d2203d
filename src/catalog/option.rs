//! An option's value as a person writes it: a number, a choice, or the name of a file.

use std::io::ErrorKind;
use std::path::Path;

use super::file_info;
use crate::cartridge::{Fault, Kind, Label, OptionFile, Options, Setting, Value, text};
use crate::language::msg;
use crate::store::files;

/// Ways to write a switch. Any of a row stands for whichever of that row the setting takes.
const SWITCHES: [[&str; 3]; 2] = [["on", "yes", "true"], ["off", "no", "false"]];

/// The endings of Tanks' text files.
const BATTLEFIELDS: [&str; 2] = ["map", "mission"];

/// The value that `written` gives `setting`. A file's path is relative to `base`.
pub fn read_option(setting: &Setting, written: &str, base: &Path) -> Result<Value, Fault> {
    let refusal = match setting.parse(written) {
        Ok(value) => return Ok(value),
        Err(refusal) => refusal,
    };
    if let Kind::File { endings, .. } = setting.kind()
        && endings.contains(&file_info::ending(Path::new(written)))
    {
        let path = base.join(written);
        // A program's own cartridge may take files that are not text.
        let ending = file_info::ending(&path);
        return if file_info::WORD_LISTS.iter().chain(&BATTLEFIELDS).any(|text| *text == ending) {
            read_text(&path, written).map(Value::File)
        } else {
            read_file(&path, written, OptionFile::LIMIT).map(Value::File)
        };
    }
    let means = |word: &&str| word.eq_ignore_ascii_case(written.trim());
    let mut synonyms = SWITCHES.iter().filter(|row| row.iter().any(means)).flatten();
    synonyms.find_map(|word| setting.parse(word).ok()).ok_or_else(|| {
        let choices = setting.choices().iter().map(|choice| &choice.value);
        let corrected = text::corrected(refusal.message(), written, choices);
        let cause = corrected.unwrap_or_else(|| refusal.message().clone());
        Fault::of_options(cause.cleaned(text::printable))
    })
}

/// `given`, with the choices that its numbers need in order to matter: whoever writes a width for
/// Minesweeper means a custom board.
pub fn with_implied(label: &Label, given: Options) -> Options {
    label.settings.iter().fold(given, |given, number| {
        let matters = |options: &Options| (number.shown)(&label.defaults().with_all(options));
        let value = given.get(&number.key).filter(|&value| *value != number.default);
        if !matches!(value, Some(Value::Number(_))) || matters(&given) {
            return given;
        }
        let free = label.settings.iter().filter(|other| given.get(&other.key).is_none());
        let choices =
            free.flat_map(|other| other.choices().iter().map(move |choice| (other, choice)));
        let tries = choices.map(|(other, choice)| given.clone().with(&other.key, &*choice.value));
        tries.into_iter().find(matters).unwrap_or_else(|| given.clone())
    })
}

/// The text file at `path`, which messages call `shown`. Any other is refused by its start.
pub fn read_text(path: &Path, shown: &str) -> Result<OptionFile, Fault> {
    let start = files::start(path).unwrap_or_default();
    text::decode(&start).map_err(|not_text| not_text.of_file(&text::printable(shown)))?;
    read_file(path, shown, OptionFile::LIMIT)
}

/// The file of up to `limit` bytes at `path`, which messages call `shown`.
pub fn read_file(path: &Path, shown: &str, limit: usize) -> Result<OptionFile, Fault> {
    let bytes = files::read(path, limit).map_err(|cause| {
        let cause = match cause.kind() {
            ErrorKind::NotFound => msg!("disk-no-such-file"),
            _ => files::cause(&cause),
        };
        Fault::new(msg!("file-fault", name = shown, cause).cleaned(text::printable))
    })?;
    Ok(OptionFile::new(&files::shown_name(path), bytes))
}
