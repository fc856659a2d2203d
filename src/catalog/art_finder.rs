//! Finds the picture that goes with a ROM, among all that a walk has seen.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, is_separator};

use super::layout;
use super::walk::{File, Folder, Kind, Listing};
use crate::libretro::{self, SystemId};

/// What scrapers add to the name of a game's picture, the best first.
const SUFFIXES: [&str; 6] = ["", "-image", "-thumb", "-boxart", "-box", "-cover"];
/// What RetroArch writes as `_` in the names of its pictures.
const UNSAFE: [char; 11] = ['&', '*', '/', ':', '`', '<', '>', '?', '\\', '|', '"'];

/// A folder that has pictures in it.
struct PictureFolder<'a> {
    folder: &'a Folder,
    role: Role,
}

enum Role {
    /// Its pictures are for the ROMs beside them.
    Plain,
    /// They are for its system, and for the ROMs under `owner`, a folder's id in lower case.
    Art { rank: usize, owner: String },
    /// They are logos, backs of boxes and the like.
    Unfit,
}

pub struct ArtFinder<'a> {
    folders: Vec<PictureFolder<'a>>,
    /// The hash of each picture's name, with the place of its folder, in order.
    pictures: Vec<(u64, usize, &'a File)>,
    hasher: RandomState,
}

impl<'a> ArtFinder<'a> {
    pub fn new(listing: &'a Listing) -> Self {
        let mut finder =
            Self { folders: Vec::new(), pictures: Vec::new(), hasher: RandomState::new() };
        for folder in listing.folders.iter().chain(&listing.art_elsewhere) {
            for file in folder.of_kind(Kind::Picture) {
                let stem = Path::new(&file.name).file_stem().unwrap_or_default();
                let hash = finder.hash(&stem.to_string_lossy());
                finder.pictures.push((hash, finder.folders.len(), file));
            }
            finder.folders.push(PictureFolder { folder, role: role_of(folder) });
        }
        finder.pictures.sort_by_key(|&(hash, ..)| hash);
        finder
    }

    /// The id of the best picture for that ROM.
    pub fn find(&self, folder: &Folder, rom: &File, system: Option<&SystemId>) -> Option<OsString> {
        self.pictures.first()?;
        let stem = Path::new(&rom.name).file_stem()?.to_string_lossy();
        let mut names: Vec<String> = SUFFIXES.iter().map(|it| format!("{stem}{it}")).collect();
        // MinUI keeps the ending, and RetroArch makes do with the name without its tags.
        names.push(rom.name.to_string_lossy().into());
        names.extend(libretro::disc_of(&stem).map(|(game, _)| game));
        names.extend(stem.split_once(" (").map(|(title, _)| title.into()));
        let id = folder.id.to_string_lossy().to_lowercase();
        let rank = |place: &PictureFolder| {
            let theirs = place.folder.system.as_ref();
            let is_for_system =
                theirs.is_some() && [system, folder.system.as_ref()].contains(&theirs);
            match &place.role {
                _ if place.folder.id == folder.id => Some(0),
                Role::Art { rank, .. } if is_for_system => Some(1 + rank),
                Role::Art { rank, owner } if theirs.is_none() && id.starts_with(owner) => {
                    Some(1 + rank)
                }
                _ => None,
            }
        };
        let found = names.iter().flat_map(|name| self.named(name));
        let ranked = found.filter_map(|(place, file)| Some((rank(place)?, place, file)));
        let (_, place, file) = ranked.min_by_key(|&(rank, ..)| rank)?;
        Some(place.folder.id_of(file))
    }

    fn named(&self, name: &str) -> impl Iterator<Item = (&PictureFolder<'a>, &'a File)> {
        let hash = self.hash(name);
        let start = self.pictures.partition_point(|&(other, ..)| other < hash);
        let same = self.pictures[start..].iter().take_while(move |&&(other, ..)| other == hash);
        same.map(|&(_, folder, file)| (&self.folders[folder], file))
    }

    fn hash(&self, name: &str) -> u64 {
        self.hasher.hash_one(name.to_lowercase().replace(UNSAFE, "_"))
    }
}

fn role_of(folder: &Folder) -> Role {
    let id = folder.id.to_string_lossy().to_lowercase();
    let names: Vec<&str> = id.split_inclusive(is_separator).collect();
    let is_media = |name: &&str| layout::is_media(name.trim_end_matches(is_separator));
    let Some(last) = names.iter().copied().rfind(is_media) else { return Role::Plain };
    match layout::art_rank(last.trim_end_matches(is_separator)) {
        Some(rank) => {
            Role::Art { rank, owner: names.into_iter().take_while(|it| !is_media(it)).collect() }
        }
        None => Role::Unfit,
    }
}
