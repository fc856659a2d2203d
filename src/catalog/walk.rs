//! Walking `roms/`: the names in each folder and what kind of file each is, with no file read.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ffi::{OsStr, OsString};
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

use super::file_info::{self, Stamp};
use super::{gamelist, layout};
use crate::libretro::{self, Cores, SystemId};

/// How many files and folders a walk looks at, so that a link to a whole disk ends.
pub const MOST_NAMES: usize = 1_000_000;

/// What a file may be, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Rom,
    Text,
    Recipe,
    Picture,
    Gamelist,
    /// It leads nowhere, as to a drive that is not plugged in.
    DeadLink,
    Other,
}

#[derive(Hash)]
pub struct File {
    pub name: Box<OsStr>,
    pub kind: Kind,
    /// Only of the kinds whose contents are read.
    pub stamp: Stamp,
}

#[derive(Default, Hash)]
pub struct Folder {
    pub path: PathBuf,
    /// Its path within `roms/`, with a `/` after each name. Art from elsewhere has its full path.
    pub id: OsString,
    /// The system that it, or the nearest folder around it, is named after.
    pub system: Option<SystemId>,
    /// Whether it is for pictures, manuals, BIOS files and the like.
    pub is_support: bool,
    /// The list that tells of its games, and the folder that the list is about.
    pub gamelist: Option<(PathBuf, PathBuf)>,
    /// By name.
    pub files: Vec<File>,
}

impl Folder {
    pub fn path_of(&self, file: &File) -> PathBuf {
        self.path.join(&*file.name)
    }

    pub fn id_of(&self, file: &File) -> OsString {
        [&*self.id, &*file.name].into_iter().collect()
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &File> {
        self.files.iter().filter(move |file| file.kind == kind)
    }

    pub fn has_roms(&self) -> bool {
        !self.is_support && self.of_kind(Kind::Rom).next().is_some()
    }
}

/// Two listings with the same hash give the same shelf.
#[derive(Default, Hash)]
pub struct Listing {
    /// Those in `roms/`, by id.
    pub folders: Vec<Folder>,
    /// Those in which other programs keep pictures.
    pub art_elsewhere: Vec<Folder>,
    /// How the game lists stand that other programs keep.
    lists_elsewhere: Vec<Stamp>,
    /// How many hidden files and folders and the like were not looked at.
    pub litter: usize,
    /// Whether there was more than a walk looks at.
    pub is_cut_short: bool,
}

pub struct Walk<'a> {
    cores: &'a Cores,
    /// Hears of each folder before it is read.
    entering: &'a mut dyn FnMut(&Path),
    names_left: usize,
    entered: BTreeSet<PathBuf>,
    listing: Listing,
}

impl<'a> Walk<'a> {
    pub fn new(cores: &'a Cores, most_names: usize, entering: &'a mut dyn FnMut(&Path)) -> Self {
        let listing = Listing::default();
        Self { cores, entering, names_left: most_names, entered: BTreeSet::new(), listing }
    }

    /// Everything in `roms` and its subfolders. Links are followed, and each folder is entered once.
    pub fn listing(mut self, roms: &Path) -> Listing {
        let mut folders = self.tree(Folder { path: roms.into(), ..Folder::default() });
        folders.sort_by(|a, b| a.id.cmp(&b.id));
        let is_cut_short = self.listing.is_cut_short;
        self.look_elsewhere(&mut folders);
        Listing { folders, is_cut_short, ..self.listing }
    }

    fn tree(&mut self, root: Folder) -> Vec<Folder> {
        let mut folders = Vec::new();
        let mut waiting = VecDeque::from([root]);
        while let Some(mut folder) = waiting.pop_front() {
            if !folder.path.canonicalize().is_ok_and(|real| self.entered.insert(real)) {
                continue;
            }
            (self.entering)(&folder.path);
            let inner = self.read(&mut folder);
            let names: Vec<String> = inner.iter().map(|it| lower_case(&it.file_name())).collect();
            let systems: Vec<Option<SystemId>> =
                inner.iter().map(|it| system_of(&it.file_name())).collect();
            let is_collection = folder.system.is_some()
                || systems.iter().any(Option::is_some)
                || names.iter().filter(|name| layout::is_support(name)).count() > 1;
            for ((item, name), system) in inner.iter().zip(names).zip(systems) {
                let is_support = layout::is_always_support(&name)
                    || (is_collection && layout::is_support(&name));
                let inner = Folder {
                    path: item.path(),
                    id: [&*folder.id, &item.file_name(), "/".as_ref()].into_iter().collect(),
                    system: system.or_else(|| folder.system.clone()),
                    is_support: folder.is_support || is_support,
                    gamelist: folder.gamelist.clone(),
                    files: Vec::new(),
                };
                // Links go last, so that a folder is known by its own name.
                if item.file_type().is_ok_and(|kind| kind.is_dir()) {
                    waiting.push_front(inner);
                } else {
                    waiting.push_back(inner);
                }
            }
            folders.push(folder);
        }
        folders
    }

    /// Fills in the folder's files, and gives the folders in it.
    fn read(&mut self, folder: &mut Folder) -> Vec<DirEntry> {
        let mut inner = Vec::new();
        for item in fs::read_dir(&folder.path).into_iter().flatten().flatten() {
            let Some(left) = self.names_left.checked_sub(1) else {
                self.listing.is_cut_short = true;
                break;
            };
            self.names_left = left;
            let name = item.file_name();
            let path = item.path();
            let Ok(file_type) = item.file_type() else { continue };
            let is_folder = file_type.is_dir() || (file_type.is_symlink() && path.is_dir());
            let is_hidden = name.as_encoded_bytes().starts_with(b".");
            if if is_folder { layout::is_litter(&lower_case(&name)) } else { is_hidden } {
                self.listing.litter += 1;
            } else if is_folder {
                inner.push(item);
            } else {
                let is_dead = file_type.is_symlink() && !path.exists();
                let kind = if is_dead { Kind::DeadLink } else { self.kind_of(&path) };
                let is_read =
                    matches!(kind, Kind::Rom | Kind::Text | Kind::Recipe | Kind::Gamelist);
                let stamp = if is_read { Stamp::of(&path) } else { Stamp::default() };
                if kind == Kind::Gamelist {
                    folder.gamelist = Some((path, folder.path.clone()));
                }
                folder.is_support |= name == file_info::NO_LOAD;
                folder.files.push(File { name: name.into(), kind, stamp });
            }
        }
        folder.files.sort_by(|a, b| a.name.cmp(&b.name));
        folder.files.shrink_to_fit();
        inner.sort_by_cached_key(DirEntry::file_name);
        inner
    }

    fn kind_of(&self, path: &Path) -> Kind {
        match file_info::ending(path).as_str() {
            ending if file_info::WORD_LISTS.contains(&ending) => Kind::Text,
            ending if file_info::PICTURES.contains(&ending) => Kind::Picture,
            "toml" => Kind::Recipe,
            "xml"
                if path
                    .file_name()
                    .is_some_and(|it| it.eq_ignore_ascii_case(gamelist::FILE_NAME)) =>
            {
                Kind::Gamelist
            }
            _ if self.cores.may_be_rom(path) => Kind::Rom,
            _ => Kind::Other,
        }
    }

    /// Finds the lists and the art that front ends keep apart from the games.
    fn look_elsewhere(&mut self, folders: &mut [Folder]) {
        let mut groups: BTreeMap<PathBuf, Vec<&mut Folder>> = BTreeMap::new();
        let roms = folders.first().map(|root| root.path.clone()).unwrap_or_default();
        for folder in folders.iter_mut().filter(|folder| folder.has_roms()) {
            let mut around = folder.path.ancestors().take_while(|path| *path != roms);
            let top = around.find(|path| path.file_name().and_then(system_of).is_some());
            groups.entry(top.unwrap_or(&roms).into()).or_default().push(folder);
        }
        let mut front_ends: BTreeMap<PathBuf, Vec<PathBuf>> = BTreeMap::new();
        for (top, members) in &mut groups {
            let real = top.canonicalize().unwrap_or_else(|_| top.clone());
            for place in [top, &real] {
                let (Some(parent), Some(name)) = (place.parent(), place.file_name()) else {
                    continue;
                };
                let near =
                    front_ends.entry(parent.into()).or_insert_with(|| layout::front_ends(parent));
                for front_end in near {
                    let list = layout::gamelist_of(front_end, name.as_ref());
                    if list.is_file() {
                        self.listing.lists_elsewhere.push(Stamp::of(&list));
                        for folder in members.iter_mut() {
                            folder.gamelist.get_or_insert_with(|| (list.clone(), top.clone()));
                        }
                    }
                    for art in layout::art_of(front_end, name.as_ref()) {
                        self.take_art(art, members[0].system.clone());
                    }
                    self.take_art(layout::thumbnails_of(front_end), None);
                }
            }
        }
    }

    fn take_art(&mut self, path: PathBuf, system: Option<SystemId>) {
        let id = [path.as_os_str(), "/".as_ref()].into_iter().collect();
        let litter = self.listing.litter;
        let folders = self.tree(Folder { path, id, system, is_support: true, ..Folder::default() });
        self.listing.art_elsewhere.extend(folders);
        self.listing.litter = litter;
    }
}

fn lower_case(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase()
}

fn system_of(name: &OsStr) -> Option<SystemId> {
    libretro::system_of_folder(&name.to_string_lossy())
}
