//! All the games of one moment in order, and the ways to look one up.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::entry::Entry;
use super::index::{ArtPattern, Index};
use super::item::ShelfItem;
use super::keys;
use super::shelve::Shelver;
use crate::cartridge::Label;
use crate::libretro::{SystemFacts, SystemId};
use crate::party;
use crate::store::KnownFiles;

pub struct Stock {
    /// The built-in games, the cup, and then the files by title.
    items: Vec<ShelfItem>,
    /// Places in `items`.
    by_id: Vec<u32>,
    by_key: Vec<u32>,
    /// Where each stack starts. A game with one release is a stack of one.
    stacks: Vec<u32>,
    systems: BTreeMap<SystemId, SystemFacts>,
    gamelists: Vec<(Box<OsStr>, Box<OsStr>)>,
    art_patterns: Vec<ArtPattern>,
    is_cut_short: bool,
}

impl Stock {
    /// The built-in games, the `cartridges` and the ROMs of `index`, which lie in `roms`. Those that
    /// are `known` get their saves back.
    pub fn new(
        shelver: &Shelver,
        cartridges: impl Iterator<Item = Arc<Entry>>,
        index: &Index,
        roms: &Path,
        known: &KnownFiles,
    ) -> Self {
        let mut items = Vec::with_capacity(index.roms.len() + index.cartridges.len() + 16);
        items.extend(cartridges.map(ShelfItem::of_cartridge));
        items.extend(index.roms.iter().filter_map(ShelfItem::of_rom));
        keys::assign(&mut items, roms, known);
        items.sort_unstable_by(|a, b| order(a).cmp(&order(b)));
        let files = items.iter().filter_map(ShelfItem::label);
        let labels: Vec<Label> = shelver.games().iter().chain(files).cloned().collect();
        let built_in = shelver.games().iter().cloned().chain([party::label(&labels)]);
        items.splice(..0, built_in.map(|it| ShelfItem::of_cartridge(Entry::built_in(it).into())));
        let mut systems = BTreeMap::new();
        for system in items.iter().flat_map(ShelfItem::systems) {
            if !systems.contains_key(system) {
                systems.insert(system.clone(), shelver.cores().about(system));
            }
        }
        let places = || 0..items.len() as u32;
        let item = |place: u32| &items[place as usize];
        let mut by_id: Vec<u32> = places().collect();
        by_id.sort_unstable_by_key(|&place| item(place).raw_id());
        let mut by_key = by_id.clone();
        by_key.sort_unstable_by_key(|&place| item(place).key());
        let starts_stack = |&place: &u32| place == 0 || !item(place).stacks_with(item(place - 1));
        let stacks = places().filter(starts_stack).collect();
        Self {
            items,
            by_id,
            by_key,
            stacks,
            systems,
            gamelists: index.gamelists.clone(),
            art_patterns: index.art_patterns.clone(),
            is_cut_short: index.is_cut_short,
        }
    }

    pub fn items(&self) -> &[ShelfItem] {
        &self.items
    }

    pub fn place_of_id(&self, id: &OsStr) -> Option<usize> {
        let found = self.by_id.binary_search_by_key(&id, |&it| self.items[it as usize].raw_id());
        found.ok().map(|at| self.by_id[at] as usize)
    }

    pub fn place_of_key(&self, key: &str) -> Option<usize> {
        let found = self.by_key.binary_search_by_key(&key, |&it| self.items[it as usize].key());
        found.ok().map(|at| self.by_key[at] as usize)
    }

    /// The places of each game's releases.
    pub fn stacks(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.stacks.len()).map(|number| self.stack(number))
    }

    pub fn stack_around(&self, place: usize) -> Range<usize> {
        self.stack(self.stacks.partition_point(|&start| start as usize <= place) - 1)
    }

    pub fn facts(&self, system: &SystemId) -> Option<&SystemFacts> {
        self.systems.get(system)
    }

    /// The file of a game list, and the folder that it is about.
    pub fn gamelist(&self, number: u32) -> Option<(&Path, &Path)> {
        self.gamelists.get(number as usize).map(|(file, about)| (Path::new(file), Path::new(about)))
    }

    /// The path of a ROM's picture, from `roms/`.
    pub fn art_of(&self, item: &ShelfItem) -> Option<OsString> {
        Some(self.art_patterns.get(item.details()?.art? as usize)?.path(item.raw_id()))
    }

    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    fn stack(&self, number: usize) -> Range<usize> {
        let end = self.stacks.get(number + 1).map_or(self.items.len(), |&next| next as usize);
        self.stacks[number] as usize..end
    }
}

/// By title, and so that the releases of one game are neighbours.
fn order(item: &ShelfItem) -> impl Ord {
    (item.name(), item.systems(), item.release().game(), item.broken().is_some(), item.raw_id())
}
