//! What `couchcade check` says of `roms/` as a whole, in a screenful however large that is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::catalog::{Catalog, MOST_NAMES, PassedOver, Reason, ShelfItem};

/// Up to this many ROMs are each started. Of more, one is for each system.
const ROMS_TRIED: usize = 50;
/// How many kinds of near miss are named.
const NEAR_MISSES: usize = 8;

/// The files to start, or to name as broken.
pub fn to_try(catalog: &Catalog) -> Vec<&ShelfItem> {
    let has_few = rom_count(catalog) <= ROMS_TRIED;
    let mut systems = BTreeSet::new();
    let files = catalog.items().iter().filter(|item| !item.is_built_in());
    let is_tried = |item: &&ShelfItem| {
        let is_ordinary = item.is_rom() && item.broken().is_none();
        has_few || !is_ordinary || catalog.system(item).is_some_and(|it| systems.insert(it.clone()))
    };
    files.filter(is_tried).collect()
}

pub fn summary(catalog: &Catalog, passed_over: &PassedOver) -> Vec<String> {
    let mut lines = Vec::new();
    if rom_count(catalog) > ROMS_TRIED {
        lines.push(format!(
            "{} ROMs, of which one for each system was started:",
            rom_count(catalog)
        ));
        lines.push(format!("    {}", by_system(catalog)));
    }
    let tallies = passed_over.tallies.iter().filter(|(_, tally)| tally.count > 0);
    if tallies.clone().next().is_some() {
        lines.push("Passed over:".into());
    }
    for (&reason, tally) in tallies {
        let example = Some(&tally.example).filter(|example| !example.is_empty());
        let example = example.map(|example| format!(", such as {example}")).unwrap_or_default();
        lines.push(format!("{:>9} {}{example}", tally.count, wording(reason)));
    }
    let mut misses: Vec<_> = passed_over.near_misses.iter().collect();
    misses.sort_by_key(|(_, tally)| Reverse(tally.count));
    if !misses.is_empty() {
        lines.push("Near misses:".into());
    }
    for (cause, tally) in misses.iter().take(NEAR_MISSES) {
        let others = match tally.count - 1 {
            0 => String::new(),
            others => format!(" and {others} more"),
        };
        lines.push(format!("    {}{others}: {cause}", tally.example));
    }
    let rest: usize = misses.iter().skip(NEAR_MISSES).map(|(_, tally)| tally.count).sum();
    if rest > 0 {
        lines.push(format!("    and {rest} more; `couchcade check FILE` tells of any one file"));
    }
    lines
}

pub fn cut_short() -> String {
    format!("roms/ holds over {MOST_NAMES} files and folders, and the rest are not looked at")
}

fn rom_count(catalog: &Catalog) -> usize {
    catalog.items().iter().filter(|item| item.is_rom()).count()
}

fn by_system(catalog: &Catalog) -> String {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for item in catalog.items().iter().filter(|item| item.is_rom()) {
        let facts = catalog.system(item).and_then(|system| catalog.facts(system));
        *counts.entry(facts.map_or("system in doubt", |facts| &facts.name)).or_default() += 1;
    }
    let counts: Vec<String> =
        counts.iter().map(|(name, count)| format!("{name}: {count}")).collect();
    counts.join(", ")
}

fn wording(reason: Reason) -> &'static str {
    match reason {
        Reason::Note => "notes and other text",
        Reason::Picture => "pictures",
        Reason::InSupportFolder => "in folders for media, manuals, BIOS files and the like",
        Reason::DiscPart => "tracks and discs of games that are on the shelf",
        Reason::NoGame => "named like ROMs, but no games",
        Reason::UnknownEnding => "with endings that no core runs",
        Reason::Litter => "hidden files and system litter",
    }
}
