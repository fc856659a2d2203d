//! The catalog: every game as it stood at one moment, with what the household has said of it.

use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::art_cache::{Art, ArtCache};
use super::entry::Entry;
use super::file_info;
use super::gamelist::Gamelist;
use super::item::ShelfItem;
use super::names::folded;
use super::search::Query;
use super::shelve::{RomChoice, Shelver};
use super::stock::Stock;
use crate::cartridge::{Fault, text};
use crate::libretro::{Cores, SystemFacts, SystemId};
use crate::store::{GameMemory, LibraryMemory, Owner, picture_of_game};

/// How much of a description is shown, in letters.
const LONGEST_DESCRIPTION: usize = 8000;

/// Where a home keeps what the catalog is made from.
#[derive(Clone, Default)]
pub struct Places {
    pub roms: PathBuf,
    pub saves: PathBuf,
    pub index: PathBuf,
}

/// Cloning it is cheap.
#[derive(Clone)]
pub struct Catalog {
    shelver: Arc<Shelver>,
    /// Nothing when there is no home.
    places: Option<Arc<Places>>,
    stock: Arc<Stock>,
    memory: Arc<LibraryMemory>,
    audience: Audience,
}

/// Who is looking at the games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Audience {
    /// Whose favourites and recent games count.
    pub owner: Owner,
    /// In child mode, all that a parent has not allowed is hidden.
    pub is_child: bool,
}

impl Catalog {
    pub(super) fn new(shelver: Arc<Shelver>, places: Option<Arc<Places>>, stock: Stock) -> Self {
        Self {
            shelver,
            places,
            stock: stock.into(),
            memory: Arc::default(),
            audience: Audience::default(),
        }
    }

    /// That of a console with no home.
    #[cfg(test)]
    pub fn of(games: &[crate::cartridge::Label]) -> Self {
        let cores = Cores::find(None, Default::default());
        let shelver = Shelver::new(games, cores.into(), ArtCache::new(true));
        let stock = Stock::new(
            &shelver,
            [].into_iter(),
            &Default::default(),
            Path::new(""),
            &Default::default(),
        );
        Self::new(shelver.into(), None, stock)
    }

    /// Takes over the favourites, the choices of system and core, and so on. Says whether they are
    /// other than before.
    pub fn remember(&mut self, memory: &Arc<LibraryMemory>) -> bool {
        !Arc::ptr_eq(&std::mem::replace(&mut self.memory, Arc::clone(memory)), memory)
    }

    /// Says whether that is another than before.
    pub fn show_to(&mut self, audience: Audience) -> bool {
        std::mem::replace(&mut self.audience, audience) != self.audience
    }

    pub fn audience(&self) -> &Audience {
        &self.audience
    }

    /// Starts games with these cores from now on.
    pub fn use_cores(&mut self, cores: &Arc<Cores>) {
        self.shelver = self.shelver.with_cores(Arc::clone(cores)).into();
    }

    pub fn cores(&self) -> &Arc<Cores> {
        self.shelver.cores()
    }

    pub fn art_cache(&self) -> &ArtCache {
        self.shelver.art_cache()
    }

    /// Every game: the built-in ones, the cup, and then the files by title.
    pub fn items(&self) -> &[ShelfItem] {
        self.stock.items()
    }

    /// Whether `roms/` holds more files than are looked at.
    pub fn is_cut_short(&self) -> bool {
        self.stock.is_cut_short()
    }

    /// The place in [`items`](Self::items) of the game with that key.
    pub fn place_of(&self, key: &str) -> Option<usize> {
        self.stock.place_of_key(key)
    }

    pub fn item(&self, key: &str) -> Option<&ShelfItem> {
        self.place_of(key).map(|place| &self.items()[place])
    }

    /// The places of those that were played and are there now, the latest first.
    pub fn recent(&self) -> impl Iterator<Item = usize> {
        self.memory.recent(&self.audience.owner).iter().filter_map(|key| self.place_of(key))
    }

    /// The places of all regions and revisions of the game at `place`.
    pub fn releases(&self, place: usize) -> Range<usize> {
        self.stock.stack_around(place)
    }

    /// The same, the best for the language with that code first.
    pub fn releases_by_rank(&self, place: usize, language: &str) -> Vec<usize> {
        let mut places: Vec<usize> = self.releases(place).collect();
        places.sort_by_key(|&place| self.items()[place].release().rank(language));
        places
    }

    /// The place of each game's best release for the language with that code, unless it is hidden.
    pub fn best_releases(&self, language: &str) -> impl Iterator<Item = usize> {
        self.stock.stacks().filter_map(move |stack| self.best_of(stack, language))
    }

    /// The same for the games whose titles fit what was `typed`, the best fit first.
    pub fn search(&self, typed: &str, language: &str) -> Vec<usize> {
        let query = Query::new(typed);
        let spelt_out = language.starts_with("de").then(|| query.with_umlauts());
        let fit_name = |name: &str| query.fit(name).or_else(|| spelt_out.as_ref()?.fit(name));
        let fit = |item: &ShelfItem| {
            let shown = item.label().and_then(|label| fit_name(&folded(&label.title.words())));
            shown.or_else(|| fit_name(item.name()))
        };
        let fitting = self.stock.stacks().filter_map(|stack| {
            Some((fit(&self.items()[stack.start])?, self.best_of(stack, language)?))
        });
        let mut found: Vec<_> = fitting.collect();
        found.sort();
        found.into_iter().map(|(_, place)| place).collect()
    }

    pub fn is_favourite(&self, item: &ShelfItem) -> bool {
        let listed = item.details().is_some_and(|details| details.is_favourite);
        self.memory.favourite(&self.audience.owner, item.key()).unwrap_or(listed)
    }

    pub fn is_for_children(&self, item: &ShelfItem) -> bool {
        let said = self.memory_of(item).and_then(|memory| memory.for_children);
        said.unwrap_or_else(|| item.is_built_in() && !self.is_put_away(item))
    }

    pub fn is_hidden(&self, item: &ShelfItem) -> bool {
        if self.audience.is_child {
            return !self.is_for_children(item)
                || item.broken().is_some()
                || self.is_in_doubt(item);
        }
        self.is_put_away(item)
    }

    fn is_put_away(&self, item: &ShelfItem) -> bool {
        let listed = item.details().is_some_and(|details| details.is_hidden);
        self.memory_of(item).and_then(|memory| memory.hidden).unwrap_or(listed)
    }

    /// A ROM's system, unless that is in doubt and the player has not said.
    pub fn system<'a>(&self, item: &'a ShelfItem) -> Option<&'a SystemId> {
        match item.systems() {
            [only] => Some(only),
            several => {
                let said = self.memory_of(item)?.system.as_deref()?;
                several.iter().find(|system| system.as_str() == said)
            }
        }
    }

    pub fn is_in_doubt(&self, item: &ShelfItem) -> bool {
        item.systems().len() > 1 && self.system(item).is_none()
    }

    pub fn facts(&self, system: &SystemId) -> Option<&SystemFacts> {
        self.stock.facts(system)
    }

    /// The core that was chosen for this game alone.
    pub fn own_core(&self, item: &ShelfItem) -> Option<&str> {
        self.memory_of(item)?.core.as_deref()
    }

    /// How many can play, if that is known.
    pub fn players(&self, item: &ShelfItem) -> Option<RangeInclusive<usize>> {
        if item.broken().is_some() {
            return None;
        }
        match (item.label(), item.details().and_then(|details| details.players)) {
            (Some(label), _) => Some(label.players.clone()),
            (None, Some([least, most])) => Some(least.into()..=most.into()),
            (None, None) => self.facts(self.system(item)?)?.players.clone(),
        }
    }

    /// The file of its picture: its own art, or else the one that was taken as it was played.
    pub fn art_path(&self, item: &ShelfItem) -> Option<PathBuf> {
        let places = self.places.as_ref()?;
        let was_taken = self.memory_of(item).is_some_and(|memory| memory.picture_detail > 0);
        self.own_art(item).or_else(|| was_taken.then(|| picture_of_game(&places.saves, item.key())))
    }

    pub fn own_art(&self, item: &ShelfItem) -> Option<PathBuf> {
        match item.cartridge() {
            Some(entry) => entry.art.clone(),
            None => Some(self.places.as_ref()?.roms.join(self.stock.art_of(item)?)),
        }
    }

    pub fn art(&self, item: &ShelfItem) -> Art {
        self.art_path(item).map_or(Art::Missing, |path| self.art_cache().get(&path))
    }

    /// All that its game list says of it. This reads that list.
    pub fn description(&self, item: &ShelfItem) -> Option<String> {
        let (file, about) = self.stock.gamelist(item.details()?.gamelist?)?;
        let list = Gamelist::read(file, about, LONGEST_DESCRIPTION);
        Some(list.game(&self.path(item)?)?.description.clone())
    }

    /// Where its file is, unless it is built in.
    pub fn path(&self, item: &ShelfItem) -> Option<PathBuf> {
        match item.cartridge() {
            Some(entry) => entry.path.clone(),
            None => Some(self.places.as_ref()?.roms.join(item.raw_id())),
        }
    }

    /// What it takes to play it. For a ROM, this reads the start of its file.
    pub fn entry(&self, item: &ShelfItem) -> Entry {
        self.entry_as(item, self.system(item))
    }

    /// The same, as a game for that system.
    pub fn entry_as(&self, item: &ShelfItem, system: Option<&SystemId>) -> Entry {
        if let Some(entry) = item.cartridge() {
            return Entry { key: item.key().into(), ..entry.clone() };
        }
        let choice = RomChoice { system, core: self.own_core(item), art: self.art_path(item) };
        let mut entry =
            self.shelver.open_rom(&self.path(item).unwrap_or_default(), &item.id(), choice);
        entry.label.title = item.title();
        // A file that has become another ROM since the last scan does not get the old one's saves.
        if entry.broken.is_some() || item.is_game(&entry.label.game) {
            entry.key = item.key().into();
        }
        entry.tune(&self.memory);
        entry
    }

    /// The cartridge that a person means by an id, a path within `roms/`, or the path of any file.
    pub fn find(&self, id_or_path: &str) -> Result<Entry, Fault> {
        let path = Path::new(id_or_path);
        let with_id = || self.stock.place_of_id(path.as_os_str()).map(|it| &self.items()[it]);
        let in_any_case =
            || self.items().iter().find(|it| it.id().eq_ignore_ascii_case(id_or_path));
        let within_roms = || self.places.as_ref().map(|places| places.roms.join(path));
        let open = |path: &Path| (path.exists() && !path.is_dir()).then(|| self.open(path));
        let entry = (with_id().map(|item| self.entry(item)))
            .or_else(|| open(path))
            .or_else(|| open(&within_roms()?))
            .or_else(|| in_any_case().map(|item| self.entry(item)))
            .ok_or_else(|| self.not_found(id_or_path))?;
        match &entry.broken {
            Some(cause) => Err(Fault::new(cause.clone())),
            None => Ok(entry),
        }
    }

    /// The cartridge in any file. One that lies outside `roms/` has its full path for an id.
    pub fn open(&self, path: &Path) -> Entry {
        let full = file_info::resolved(path);
        let within = self.places.as_ref().and_then(|places| {
            // A linked folder in `roms/` is left by resolving, and `roms/` may be a link itself.
            let written = std::path::absolute(path).ok();
            let written = written.filter(|it| it.iter().all(|part| part != ".."));
            let real = full.strip_prefix(places.roms.canonicalize().ok()?).ok();
            let id = real.or_else(|| written.as_ref()?.strip_prefix(&places.roms).ok())?;
            Some(id.iter().collect::<Vec<_>>().join("/".as_ref()))
        });
        let as_shelved = || {
            let roms = &self.places.as_ref()?.roms;
            let path = roms.join(within.as_ref()?);
            let is_it =
                |item: &ShelfItem| file_info::is_other_spelling(&path, &roms.join(item.raw_id()));
            self.items().iter().position(is_it)
        };
        match within.as_ref().and_then(|id| self.stock.place_of_id(id)).or_else(as_shelved) {
            Some(place) => self.entry(&self.items()[place]),
            None => match within.zip(self.places.as_ref()) {
                Some((id, places)) => {
                    self.shelver.open(&places.roms.join(&id), &id.to_string_lossy())
                }
                None => self.shelver.open(&full, &full.to_string_lossy()),
            },
        }
    }

    fn best_of(&self, stack: Range<usize>, language: &str) -> Option<usize> {
        let is_single = stack.len() == 1;
        let mut shown = stack.filter(|&place| !self.is_hidden(&self.items()[place]));
        if is_single {
            return shown.next();
        }
        shown.min_by_key(|&place| self.items()[place].release().rank(language))
    }

    fn memory_of(&self, item: &ShelfItem) -> Option<&GameMemory> {
        self.memory.game(item.key())
    }

    fn not_found(&self, name: &str) -> Fault {
        let path = Path::new(name);
        let shown = text::printable(name);
        let close = text::suggestion(name, self.items().iter().map(ShelfItem::id));
        if path.extension().is_some() || path.components().count() > 1 {
            let what = if path.is_dir() { "this is a folder, not a file" } else { "no such file" };
            return Fault::new(format!("{shown}: {what}{close}"));
        }
        let advice = if close.is_empty() { "; `couchcade list` names them all" } else { &close };
        Fault::of_options(format!("there is no cartridge called \"{shown}\"{advice}"))
    }
}
