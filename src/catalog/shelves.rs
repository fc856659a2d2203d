//! Which shelves there are, and which games stand on each.

use std::collections::BTreeMap;

use super::inventory::Catalog;
use super::item::ShelfItem;
use crate::language::{Message, msg};
use crate::libretro::SystemId;

/// A home with no ROMs and no more games than this has one plain shelf.
pub const SHORT_SHELF: usize = 20;
/// How many of the games that were played last stand on Continue.
const RECENT: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ShelfId {
    Continue,
    Favourites,
    /// What all who are seated can play together.
    ForUs,
    /// The built-in games, word lists and cartridge files. It is always there.
    Own,
    System(SystemId),
    /// ROMs whose system is in doubt.
    Unsorted,
}

pub struct ShelfRow {
    pub id: ShelfId,
    pub name: Message,
    /// Places in the catalog.
    pub places: Vec<u32>,
}

pub struct Shelves {
    /// From the top down. None but [`ShelfId::Own`] is empty.
    rows: Vec<ShelfRow>,
    is_library: bool,
}

impl Shelves {
    /// For `seated` people who speak the language with that code.
    pub fn arrange(catalog: &Catalog, language: &str, seated: usize) -> Self {
        if catalog.audience().is_child {
            let places = catalog.best_releases(language).map(|place| place as u32).collect();
            let all = ShelfRow { id: ShelfId::Own, name: msg!("shelf-own"), places };
            return Self { rows: vec![all], is_library: false };
        }
        let items = catalog.items();
        let is_library = items.len() > SHORT_SHELF
            || items.iter().any(|item| item.is_rom() || catalog.is_hidden(item));
        let mut own = Vec::new();
        let mut for_us = Vec::new();
        let mut unsorted = Vec::new();
        let mut systems: BTreeMap<&SystemId, Vec<u32>> = BTreeMap::new();
        for place in catalog.best_releases(language) {
            let item = &items[place];
            match catalog.system(item) {
                Some(system) => systems.entry(system).or_default().push(place as u32),
                None if catalog.is_in_doubt(item) => unsorted.push(place as u32),
                None => own.push(place as u32),
            }
            if seated > 1 && catalog.players(item).is_some_and(|it| it.contains(&seated)) {
                for_us.push(place as u32);
            }
        }
        let row = |id, name, places| ShelfRow { id, name, places };
        let own = row(ShelfId::Own, msg!("shelf-own"), own);
        if !is_library {
            return Self { rows: vec![own], is_library };
        }
        let is_shown = |&place: &usize| !catalog.is_hidden(&items[place]);
        let recent = catalog.recent().filter(is_shown).take(RECENT);
        let favourites = (0..items.len()).filter(|&it| catalog.is_favourite(&items[it]));
        let mut rows = vec![
            row(ShelfId::Continue, msg!("shelf-continue"), recent.map(|it| it as u32).collect()),
            row(
                ShelfId::Favourites,
                msg!("shelf-favourites"),
                favourites.filter(is_shown).map(|it| it as u32).collect(),
            ),
            row(ShelfId::ForUs, msg!("shelf-for-us", count = seated), for_us),
            own,
        ];
        let name = |system| catalog.facts(system).map_or("", |facts| &facts.name);
        let mut systems: Vec<_> = systems.into_iter().collect();
        systems.sort_by_key(|&(system, _)| name(system).to_lowercase());
        for (system, places) in systems {
            rows.push(row(ShelfId::System(system.clone()), name(system).into(), places));
        }
        rows.push(row(ShelfId::Unsorted, msg!("shelf-unsorted"), unsorted));
        rows.retain(|row| row.id == ShelfId::Own || !row.places.is_empty());
        Self { rows, is_library }
    }

    /// Whether there is more than one plain shelf.
    pub fn is_library(&self) -> bool {
        self.is_library
    }

    pub fn rows(&self) -> &[ShelfRow] {
        &self.rows
    }

    /// Which row that shelf is, if it is there.
    pub fn number_of(&self, id: &ShelfId) -> Option<usize> {
        self.rows.iter().position(|row| row.id == *id)
    }

    /// The shelf that a game belongs on, whatever others it stands on too.
    pub fn home_of(catalog: &Catalog, item: &ShelfItem) -> ShelfId {
        match catalog.system(item) {
            Some(system) => ShelfId::System(system.clone()),
            None if catalog.is_in_doubt(item) => ShelfId::Unsorted,
            None => ShelfId::Own,
        }
    }
}
