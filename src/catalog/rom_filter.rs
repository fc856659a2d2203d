//! Picks the games out of a listing's ROM files, and learns what there is to know of each.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::art_finder::ArtFinder;
use super::file_info;
use super::gamelist::{Gamelist, Listed};
use super::index::{ArtPattern, Details, Glance, Index, RomFile};
use super::item::title_and_tags;
use super::passed_over::{PassedOver, Reason};
use super::walk::{File, Folder, Kind, Listing};
use crate::libretro::{self, Cores, Rom};

/// How much of a description is kept for the shelf, in letters.
const BLURB: usize = 96;
/// The endings of files that are made of other files.
const PLAYLISTS: [&str; 5] = ["m3u", "cue", "ccd", "gdi", "toc"];
/// The endings of what is plainly no game, even in a system's folder.
const NO_GAMES: [&str; 34] = [
    "", "md", "nfo", "diz", "pdf", "htm", "html", "rtf", "doc", "url", "xml", "json", "yml",
    "yaml", "cfg", "ini", "db", "dat", "log", "old", "sh", "gif", "bmp", "webp", "mp4", "srm",
    "sav", "rtc", "state", "auto", "cht", "ips", "bps", "ups",
];

pub struct RomFilter<'a> {
    pub roms: &'a Path,
    pub listing: &'a Listing,
    /// Its glances are used again, where the file and the cores are as they were.
    pub previous: &'a Index,
    pub cores: &'a Cores,
    /// The ids of the files that have been played.
    pub played: &'a BTreeSet<&'a str>,
}

impl RomFilter<'_> {
    /// How many files [`fill`](Self::fill) will look at.
    pub fn work(&self) -> usize {
        self.listing.folders.iter().map(|folder| folder.of_kind(Kind::Rom).count()).sum()
    }

    /// Adds the ROMs to `index`. `going_on` hears of each file, and sees the index so far.
    pub fn fill(
        &self,
        index: &mut Index,
        passed_over: &mut PassedOver,
        going_on: &mut dyn FnMut(&Index),
    ) {
        let parts = self.parts_of_playlists();
        let art = ArtFinder::new(self.listing);
        let mut list = Gamelist::default();
        let mut patterns = Patterns::default();
        for folder in &self.listing.folders {
            self.note_others(folder, passed_over);
            let later_discs = later_discs(folder);
            for file in folder.of_kind(Kind::Rom) {
                going_on(index);
                let id = folder.id_of(file);
                let path = folder.path_of(file);
                if folder.is_support && !self.played.contains(&*id.to_string_lossy()) {
                    passed_over.note(Reason::InSupportFolder, &id);
                    continue;
                }
                if later_discs.contains(&*file.name) || parts.contains(&comparable(&path)) {
                    passed_over.note(Reason::DiscPart, &id);
                    continue;
                }
                let glance = self.glance(folder, file, &id, index.cores_digest);
                let mut details = Details::default();
                if let Glance::NoGame(cause) = &glance {
                    note_no_game(&path, &id, &cause.english(), passed_over);
                } else {
                    let number = open_list(folder, &mut list, index, passed_over);
                    let listed = number.and_then(|_| list.game(&path));
                    details = listed.map(|game| details_of(game, number, &id)).unwrap_or_default();
                    let named = listed.and_then(|game| list.picture(game));
                    let named = named.map(|it| it.strip_prefix(self.roms).unwrap_or(&it).into());
                    let picture =
                        named.or_else(|| art.find(folder, file, glance.systems().first()));
                    details.art =
                        picture.map(|it| patterns.number(ArtPattern::of(&it, &id), index));
                }
                let rom = RomFile { id: id.into(), stamp: file.stamp, glance, details };
                // What has not changed is held in memory once.
                let same = self.previous.rom(&rom.id).filter(|old| ***old == rom).cloned();
                index.roms.push(same.unwrap_or_else(|| Arc::new(rom)));
            }
        }
        index.roms.sort_by(|a, b| a.id.cmp(&b.id));
        index.share_systems();
    }

    fn glance(&self, folder: &Folder, file: &File, id: &OsStr, cores_digest: u32) -> Glance {
        let path = folder.path_of(file);
        // What is wrong with a game, or with a playlist, may lie in other files.
        let old = self.previous.rom(id).filter(|old| {
            old.stamp == file.stamp
                && self.previous.cores_digest == cores_digest
                && !matches!(old.glance, Glance::Broken(_))
                && !is_playlist(&path)
        });
        match old {
            Some(old) => old.glance.clone(),
            None => Glance::of(&path, folder.system.as_ref(), self.cores),
        }
    }

    /// The tracks and discs that some other file stands for.
    fn parts_of_playlists(&self) -> BTreeSet<String> {
        let folders = self.listing.folders.iter().filter(|folder| !folder.is_support);
        let paths = folders.flat_map(|folder| {
            let playlists =
                folder.of_kind(Kind::Rom).filter(|it| is_playlist(it.name.as_ref().as_ref()));
            playlists.map(|file| folder.path_of(file))
        });
        let roms = paths.filter_map(|path| Rom::glance(&path, self.cores).ok());
        roms.flat_map(|rom| rom.parts()).map(|part| comparable(&part)).collect()
    }

    /// Notes the files that are neither ROMs nor text.
    fn note_others(&self, folder: &Folder, passed_over: &mut PassedOver) {
        for file in &folder.files {
            let reason = match file.kind {
                Kind::Rom | Kind::Text | Kind::Recipe | Kind::Gamelist => continue,
                Kind::Picture => Reason::Picture,
                Kind::DeadLink => {
                    let cause = "the link leads nowhere; is its drive plugged in?";
                    passed_over.note_near_miss(cause.into(), &folder.id_of(file));
                    continue;
                }
                Kind::Other if folder.is_support => Reason::InSupportFolder,
                Kind::Other => {
                    if let Some(cause) = self.near_miss(folder, &folder.path_of(file)) {
                        passed_over.note_near_miss(cause, &folder.id_of(file));
                    }
                    Reason::UnknownEnding
                }
            };
            passed_over.note(reason, &folder.id_of(file));
        }
    }

    /// Why a file with an unknown ending is no game, if it looks like one.
    fn near_miss(&self, folder: &Folder, path: &Path) -> Option<String> {
        let ending = file_info::ending(path);
        if NO_GAMES.contains(&ending.trim_end_matches(|c: char| c.is_ascii_digit())) {
            None
        } else if matches!(ending.as_str(), "rar" | "gz" | "xz" | "tar") {
            Some(format!("only .zip and .7z are opened; unpack the .{ending}"))
        } else if self.cores.may_be_rom(&path.with_extension("")) {
            Some(format!("the name of a ROM has .{ending} after it; is it copied whole?"))
        } else {
            folder.system.as_ref().map(|_| format!("no installed core runs .{ending} files"))
        }
    }
}

/// The number of each pattern in the index.
#[derive(Default)]
struct Patterns(HashMap<ArtPattern, u32>);

impl Patterns {
    fn number(&mut self, pattern: ArtPattern, index: &mut Index) -> u32 {
        *self.0.entry(pattern).or_insert_with_key(|pattern| {
            index.art_patterns.push(pattern.clone());
            index.art_patterns.len() as u32 - 1
        })
    }
}

/// All but its art.
fn details_of(game: &Listed, gamelist: Option<u32>, id: &OsStr) -> Details {
    let is_own_title = !game.title.is_empty() && game.title != title_and_tags(id).0;
    Details {
        title: is_own_title.then(|| game.title.as_str().into()),
        blurb: game.description.split_whitespace().collect::<Vec<_>>().join(" ").into(),
        gamelist,
        art: None,
        players: game.players,
        is_favourite: game.is_favourite,
        is_hidden: game.is_hidden,
    }
}

/// Makes `list` that of `folder`, and gives its number in `index`.
fn open_list(
    folder: &Folder,
    list: &mut Gamelist,
    index: &mut Index,
    passed_over: &mut PassedOver,
) -> Option<u32> {
    let (file, about) = folder.gamelist.as_ref()?;
    let wanted = (file.as_os_str(), about.as_os_str());
    if index.gamelists.last().is_none_or(|(file, about)| (&**file, &**about) != wanted) {
        index.gamelists.push((wanted.0.into(), wanted.1.into()));
        // The last one goes first, as both may be large.
        *list = Gamelist::default();
        *list = Gamelist::read(file, about, BLURB);
        if let Some(flaw) = list.flaw() {
            passed_over.note_near_miss(format!("not all of it is read: {flaw}"), file.as_os_str());
        }
    }
    Some(index.gamelists.len() as u32 - 1)
}

fn note_no_game(path: &Path, id: &OsStr, cause: &str, passed_over: &mut PassedOver) {
    passed_over.note(Reason::NoGame, id);
    if !NO_GAMES.contains(&file_info::ending(path).as_str()) {
        passed_over.note_near_miss(cause.into(), id);
    }
}

fn is_playlist(path: &Path) -> bool {
    PLAYLISTS.contains(&file_info::ending(path).as_str())
}

/// Playlists that were written on Windows do not mind the case of names.
fn comparable(path: &Path) -> String {
    path.components().collect::<PathBuf>().to_string_lossy().to_lowercase()
}

/// The names of the discs in `folder` that the first of their set stands for.
fn later_discs(folder: &Folder) -> BTreeSet<&OsStr> {
    let mut sets: BTreeMap<(String, String), Vec<(u8, &OsStr)>> = BTreeMap::new();
    for file in folder.of_kind(Kind::Rom) {
        let name = Path::new(&file.name);
        let stem = name.file_stem().unwrap_or_default().to_string_lossy();
        if let Some((game, number)) = libretro::disc_of(&stem) {
            sets.entry((game, file_info::ending(name))).or_default().push((number, &file.name));
        }
    }
    let mut later = BTreeSet::new();
    for mut discs in sets.into_values() {
        discs.sort();
        later.extend(discs.into_iter().skip(1).map(|(_, name)| name));
    }
    later
}
