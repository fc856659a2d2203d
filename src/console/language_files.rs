//! Reads the files in a home's `languages/`.

use std::fs;
use std::path::{Path, PathBuf};

use super::home::Home;
use crate::cartridge::text;
use crate::language::{Language, Languages, tidy_code};
use crate::store::files;

/// The largest file that is read.
const SIZE_LIMIT: usize = 1 << 20;

/// The built-in languages and the home's. A file that cannot be read is left to `check`.
pub fn languages(home: Option<&Home>) -> Languages {
    let paths = home.map(paths).unwrap_or_default();
    let readable = paths.iter().filter_map(|path| read(path).ok());
    Languages::new(readable.map(|(code, text)| Language::from_file(&code, &text)).collect())
}

/// The home's language files, by name.
pub fn paths(home: &Home) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.languages()).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| is_one(path) && !files::name(path).starts_with('.'));
    paths.sort();
    paths
}

/// Whether `path` has the ending of a language file.
pub fn is_one(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ftl"))
}

/// The code in a file's name and the text in it, or why it cannot be used.
pub fn read(path: &Path) -> Result<(String, String), String> {
    let bytes = files::read(path, SIZE_LIMIT).map_err(|error| files::cause(&error).english())?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let code = tidy_code(&stem).filter(|_| !stem.contains('.'));
    let code = code.ok_or("name it by its language's code, such as fr.ftl or pt-BR.ftl")?;
    Ok((code, text::decode(&bytes).map_err(|not_text| not_text.cause().english())?))
}
