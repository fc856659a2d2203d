//! A module imports only from the rows above it, and games know nothing of the outside.

use std::fs;
use std::path::{Path, PathBuf};

const ROWS: [&[&str]; 10] = [
    &["cartridge"],
    &["ui", "testing"],
    &["games"],
    &["libretro"],
    &["party"],
    &["config", "store"],
    &["controls", "catalog"],
    &["console"],
    &["desktop", "headless"],
    &["cli"],
];

/// Each source file under `folder` with its code, less its tests and comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().unwrap().to_string_lossy().ends_with("tests") {
            continue;
        }
        if path.is_dir() {
            found.extend(sources(&path));
        } else {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            found.push((
                path,
                code.filter(|line| !line.trim_start().starts_with("//"))
                    .collect::<Vec<_>>()
                    .join("\n"),
            ));
        }
    }
    found
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn row_of(module: &str) -> Option<usize> {
    ROWS.iter().position(|row| row.contains(&module))
}

/// The first name of each path that starts at the crate's root.
fn imports(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(|path| path.trim().split(|c: char| !c.is_alphanumeric()).next().unwrap()).collect()
}

#[test]
fn a_module_imports_only_from_the_rows_above_it() {
    for folder in
        fs::read_dir(src()).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir())
    {
        let module = folder.file_name().unwrap().to_str().unwrap();
        let row = row_of(module).unwrap_or_else(|| panic!("{module} has no row"));
        for (path, code) in sources(&folder) {
            for import in imports(&code).into_iter().filter(|import| *import != module) {
                assert!(
                    row_of(import).is_some_and(|other| other < row),
                    "{} imports {import}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn games_know_neither_each_other_nor_clocks_files_and_threads() {
    let games: Vec<String> = couchcade::built_in().iter().map(|label| label.id().into()).collect();
    for game in &games {
        let others = games.iter().filter(|other| *other != game).map(|other| format!("{other}::"));
        let forbidden: Vec<String> = others
            .chain(["std::time", "std::fs", "std::thread", "std::env"].map(String::from))
            .collect();
        for (path, code) in sources(&src().join("games").join(game)) {
            assert_eq!(
                forbidden.iter().find(|word| code.contains(*word)),
                None,
                "{}",
                path.display()
            );
        }
    }
}

#[test]
fn only_the_desktop_knows_sdl_and_gilrs() {
    let knowing = sources(&src())
        .into_iter()
        .filter(|(_, code)| code.contains("sdl2::") || code.contains("gilrs::"));
    let paths: Vec<PathBuf> = knowing.map(|(path, _)| path).collect();
    assert!(
        !paths.is_empty() && paths.iter().all(|path| path.starts_with(src().join("desktop"))),
        "{paths:?}"
    );
}
