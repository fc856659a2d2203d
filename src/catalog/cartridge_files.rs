//! Which text files in `roms/` are meant as cartridges.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::Path;

use super::notes::{self, Named};
use super::passed_over::{PassedOver, Reason};
use super::walk::{File, Folder, Kind, Listing};
use crate::cartridge::encoding;
use crate::store::files;

/// The largest file in a collection's folder that is read to see whether it names a game, in bytes.
const RECIPE_LIMIT: usize = 1 << 20;

/// The ids of the word lists and `.toml` files that belong on the shelf. Those that were `played`
/// always do.
pub fn find(
    listing: &Listing,
    played: &BTreeSet<&str>,
    passed_over: &mut PassedOver,
) -> Vec<Box<OsStr>> {
    let with_roms: BTreeSet<&Path> =
        listing.folders.iter().filter(|it| it.has_roms()).map(|it| Path::new(&it.id)).collect();
    let mut ids = Vec::new();
    for folder in &listing.folders {
        let texts = folder.of_kind(Kind::Text).chain(folder.of_kind(Kind::Recipe));
        let texts: Vec<&File> = texts.collect();
        if texts.is_empty() {
            continue;
        }
        // `roms/` itself holds all kinds of things, and says nothing about its subfolders.
        let mut around = Path::new(&folder.id).ancestors().filter(|it| *it != Path::new(""));
        let place = Place {
            folder,
            rom_names: folder.of_kind(Kind::Rom).map(stem).collect(),
            is_near_roms: folder.has_roms() || around.any(|id| with_roms.contains(id)),
        };
        for file in texts {
            let id = folder.id_of(file);
            if played.contains(&*id.to_string_lossy()) || place.takes(file, passed_over) {
                ids.push(id.into());
            } else {
                passed_over.note(Reason::Note, &id);
            }
        }
    }
    ids
}

/// Where a text file lies.
struct Place<'a> {
    folder: &'a Folder,
    rom_names: BTreeSet<String>,
    is_near_roms: bool,
}

impl Place<'_> {
    fn takes(&self, file: &File, passed_over: &mut PassedOver) -> bool {
        let path = self.folder.path_of(file);
        let is_in_collection = self.folder.system.is_some() || self.folder.is_support;
        if file.kind == Kind::Recipe {
            return !is_in_collection || names_a_game(&path);
        }
        let named = notes::named(&path);
        let is_namesake = self.rom_names.contains(&stem(file));
        let is_surely_note = self.folder.is_support || (is_namesake && is_in_collection);
        let cause = if named == Named::AsNote || is_surely_note {
            return false;
        } else if is_namesake {
            "it has the name of a ROM beside it, so it is taken for that game's notes; rename it"
        } else if is_in_collection {
            "it lies in a system's folder, so it is taken for notes; move it out"
        } else if named == Named::Doubtfully || self.is_near_roms {
            return notes::reads_like_a_list(&path);
        } else {
            return true;
        };
        if named == Named::Otherwise && notes::reads_like_a_list(&path) {
            let cause = format!("it reads like a word list, but {cause}");
            passed_over.note_near_miss(cause, &self.folder.id_of(file));
        }
        false
    }
}

fn stem(file: &File) -> String {
    Path::new(&file.name).file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn names_a_game(path: &Path) -> bool {
    let (text, _) = encoding::decode(&files::read(path, RECIPE_LIMIT).unwrap_or_default());
    let mut keys = text.lines().filter_map(|line| line.split_once('='));
    keys.any(|(key, _)| key.trim().eq_ignore_ascii_case("game"))
}
