//! `couchcade check`.

use std::path::{Path, PathBuf};

use super::collection;
use super::output::{Failure, print};
use crate::cartridge::Label;
use crate::cartridge::text::{self, printable};
use crate::catalog::{Catalog, Entry, PassedOver, try_out};
use crate::config::{Config, SIZE_LIMIT};
use crate::console::{ConfigFile, Home, language_files};
use crate::desktop::PadDatabase;
use crate::language::{Language, Languages, file};
use crate::store::{Players, Presence, Profile, Store, files};

/// What there is to say about a file that works, or each thing that is wrong with it.
type Verdict = Result<Vec<String>, Vec<String>>;

pub fn check(
    home: &Home,
    games: &[Label],
    catalog: &Catalog,
    passed_over: &PassedOver,
    named: &[PathBuf],
) -> Result<(), Failure> {
    let languages = language_files::languages(Some(home));
    let mut verdicts = Vec::new();
    if named.is_empty() {
        verdicts.push(config(&home.config, home, games, &languages));
        verdicts.extend(PadDatabase::all(&home.root).iter().map(PadDatabase::review));
        let tried = collection::to_try(catalog).into_iter();
        verdicts.extend(tried.map(|item| cartridge(&catalog.entry(item))));
        verdicts.extend(language_files::paths(home).iter().map(|path| language(path)));
        verdicts.push(Ok(collection::summary(catalog, passed_over)));
        if catalog.is_cut_short() {
            verdicts.push(Err(vec![collection::cut_short()]));
        }
    }
    for path in named {
        verdicts.push(if is_config(path) {
            config(path, home, games, &languages)
        } else if PadDatabase::is_one(path) {
            PadDatabase::read(path).review()
        } else if language_files::is_one(path) {
            language(path)
        } else {
            cartridge(&catalog.open(path))
        });
    }
    for verdict in &verdicts {
        match verdict {
            Ok(lines) => {
                for line in lines {
                    print(&printable(line))?;
                }
            }
            Err(lines) => {
                for line in lines {
                    eprintln!("couchcade: {}", printable(line));
                }
            }
        }
    }
    match verdicts.iter().filter(|verdict| verdict.is_err()).count() {
        0 => Ok(()),
        1 => Err("1 file needs mending".to_owned().into()),
        bad => Err(format!("{bad} files need mending").into()),
    }
}

/// A `.toml` file is a config unless it has what only a cartridge file has.
fn is_config(path: &Path) -> bool {
    let is_toml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
    let text = files::read(path, SIZE_LIMIT).ok().and_then(|file| text::decode(&file).ok());
    let of_a_cartridge = |line: &str| {
        let key = line.split('=').next().unwrap_or(line).trim().to_lowercase();
        ["game", "title", "[options]"].contains(&key.as_str())
    };
    let in_roms = path.iter().any(|folder| folder == "roms") && !path.ends_with("config.toml");
    is_toml && !in_roms && text.is_some_and(|text| !text.lines().any(of_a_cartridge))
}

fn config(path: &Path, home: &Home, games: &[Label], languages: &Languages) -> Verdict {
    let file = ConfigFile::open(Some(path.into()), Presence::default(), games);
    let mut mistakes: Vec<String> = file.mistakes().iter().map(|it| it.english()).collect();
    if let Some(code) = &file.config().language
        && languages.find(code).is_none()
    {
        mistakes.push(format!("{}: {}", files::name(path), unknown_language(code, languages)));
    }
    // Another home's config is about other players.
    if path.canonicalize().ok() == home.config.canonicalize().ok() {
        for name in unknown_players(file.config(), Store::open(Some(home.saves())).players()) {
            mistakes.push(format!(
                "{}: no player is called \"{name}\", so their limits under [family.player] bind nobody",
                files::name(path)
            ));
        }
    }
    if mistakes.is_empty() { Ok(vec![format!("{}: fine", path.display())]) } else { Err(mistakes) }
}

/// The names that have limits, though no player has or had them.
fn unknown_players<'a>(config: &'a Config, players: &Players) -> Vec<&'a String> {
    let names = players.all().iter().chain(players.removed()).flat_map(Profile::names);
    let known = Vec::from_iter(names.map(|name| name.to_lowercase()));
    config.family.player_names().filter(|name| !known.contains(name)).collect()
}

/// Says that there is no language with that code, and which there are.
pub fn unknown_language(code: &str, languages: &Languages) -> String {
    let codes = text::alternatives(languages.all().iter().map(Language::code));
    format!("no language \"{code}\"; choose from {codes}, or add a file to the home's languages/")
}

fn language(path: &Path) -> Verdict {
    let name = files::name(path);
    let (code, text) =
        language_files::read(path).map_err(|cause| vec![format!("{name}: {cause}")])?;
    let review = file::review(&code, &text);
    if !review.mistakes.is_empty() {
        let mistakes = review.mistakes.iter();
        return Err(mistakes
            .map(|(line, cause)| format!("{name}, line {line}: {cause}"))
            .collect());
    }
    Ok(vec![match review.gaps {
        0 => format!("{name}: fine"),
        1 => format!("{name}: fine; 1 message stays in English"),
        gaps => format!("{name}: fine; {gaps} messages stay in English"),
    }])
}

fn cartridge(Entry { label, .. }: &Entry) -> Verdict {
    let booted = try_out(label, Path::new(&label.id)).map_err(|fault| vec![fault.to_string()])?;
    let summary = format!("{}: {}", label.id, booted.note.as_deref().unwrap_or("fine"));
    Ok(std::iter::once(summary)
        .chain(booted.details.iter().map(|detail| format!("    {detail}")))
        .collect())
}
