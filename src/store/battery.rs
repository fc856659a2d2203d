//! A ROM's own save memory, as a plain `.srm` file such as RetroArch keeps.

use std::path::Path;

use super::folder::SIZE_LIMIT;
use super::{Store, files, locked};

impl Store {
    /// The battery save of a ROM.
    pub fn battery(&self, key: &str) -> Option<Vec<u8>> {
        let (folder, place) = (self.settled(), place(key));
        if let Some(battery) = locked(&self.unwritten_batteries).get(&place) {
            return Some(battery.clone());
        }
        let (path, _lock) = (folder?.root.join(place), folder?.lock());
        let read = |path: &Path| files::read(path, SIZE_LIMIT).ok();
        read(&path).or_else(|| read(&files::previous(&path)))
    }

    /// Takes over a battery save that someone has put beside the ROM, or into `saves/`, under the
    /// ROM's name, and says whether it did. Its contents count, not its date: it is taken once,
    /// and the one that it replaces is kept.
    pub fn import_battery(&mut self, key: &str, rom: &Path) -> bool {
        let beside = rom.with_extension("srm");
        let Some((folder, name)) = self.settled().zip(beside.file_name()) else { return false };
        let is_new = |battery: &Vec<u8>| {
            let copy = copy_place(key, battery);
            !self.battery_copies.contains(&copy) && !folder.root.join(copy).exists()
        };
        let mut found = [folder.root.join(name), beside.clone()]
            .into_iter()
            .filter_map(|path| files::read(&path, SIZE_LIMIT).ok());
        let Some(brought) = found.find(|battery| !battery.is_empty() && is_new(battery)) else {
            return false;
        };
        self.battery(key).into_iter().for_each(|own| self.keep_battery(key, own));
        self.write_battery(key, brought.clone());
        self.keep_battery(key, brought);
        true
    }

    pub fn write_battery(&self, key: &str, battery: Vec<u8>) {
        self.keep(&self.unwritten_batteries, place(key), battery, |folder, path, battery| {
            files::write_keeping_previous(path, battery)
                .map_err(|error| folder.failure(path, &error))
        });
    }

    /// Keeps a copy of a battery save that is about to be replaced.
    pub fn keep_battery(&mut self, key: &str, battery: Vec<u8>) {
        let copy = copy_place(key, &battery);
        self.battery_copies.insert(copy.clone());
        self.write(move |folder| {
            let path = folder.root.join(&copy);
            files::write_atomic(&path, &battery).map_err(|error| folder.failure(&path, &error))
        });
    }
}

fn place(key: &str) -> String {
    format!("{key}/battery.srm")
}

/// Named by its contents, so that going back and forth keeps each version once.
fn copy_place(key: &str, battery: &[u8]) -> String {
    format!("{key}/battery-{:08x}.srm", crc32fast::hash(battery))
}
