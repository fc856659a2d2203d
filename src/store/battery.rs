//! A ROM's own save memory, as a plain `.srm` file such as RetroArch keeps.

use std::fs;
use std::path::{Path, PathBuf};

use super::folder::{Folder, SIZE_LIMIT};
use super::{Store, files};

impl Folder {
    fn battery_path(&self, key: &str) -> PathBuf {
        self.root.join(key).join("battery.srm")
    }
}

impl Store {
    /// The battery save of a ROM: its own, or a newer one that someone has put beside the ROM or
    /// into `saves/` under the ROM's name.
    pub fn battery(&self, key: &str, rom: &Path) -> Option<Vec<u8>> {
        let folder = self.settled()?;
        let _lock = folder.lock();
        let (own, brought) = (folder.battery_path(key), rom.with_extension("srm"));
        let places = [folder.root.join(brought.file_name()?), brought, files::previous(&own), own];
        let dated = places
            .into_iter()
            .filter_map(|path| Some((fs::metadata(&path).ok()?.modified().ok()?, path)));
        files::read(&dated.max_by_key(|(modified, _)| *modified)?.1, SIZE_LIMIT).ok()
    }

    pub fn write_battery(&self, key: &str, battery: Vec<u8>) {
        let key = key.to_owned();
        self.write(move |folder| {
            let path = folder.battery_path(&key);
            files::write_keeping_previous(&path, &battery)
                .map_err(|error| folder.failure(&path, &error))
        });
    }

    /// Keeps a copy of a battery save that an older state is about to replace.
    pub fn keep_battery(&self, key: &str, battery: Vec<u8>) {
        let key = key.to_owned();
        self.write(move |folder| {
            // Named by its contents, so that going back and forth keeps each version once.
            let path = folder
                .root
                .join(key)
                .join(format!("battery-{:08x}.srm", crc32fast::hash(&battery)));
            files::write_atomic(&path, &battery).map_err(|error| folder.failure(&path, &error))
        });
    }
}
