//! The pictures that were drawn lately. Others are decoded on a thread of their own when asked for.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use lru::LruCache;

use super::file_info::Stamp;
use super::memory;
use super::picture::Picture;
use crate::cartridge::caught;

/// How many pictures are kept. Each takes about 40 KiB.
const KEPT: NonZeroUsize = NonZeroUsize::new(64).unwrap();
/// How many wait to be decoded. Whoever scrolls on has no use for those before.
const WAITING: usize = 24;

/// What there is of a picture now.
#[derive(Clone)]
pub enum Art {
    Ready(Arc<Picture>),
    Coming,
    /// There is none, or its file cannot be read.
    Missing,
}

/// Cloning it shares it.
#[derive(Clone)]
pub struct ArtCache {
    pictures: Arc<Mutex<Pictures>>,
    /// Whether whoever asks waits for the picture, so that a script sees the same every time.
    waits: bool,
}

struct Pictures {
    kept: LruCache<PathBuf, (Stamp, Art)>,
    /// The latest first.
    wanted: VecDeque<PathBuf>,
    is_decoding: bool,
    has_news: bool,
}

impl ArtCache {
    pub fn new(waits: bool) -> Self {
        let pictures = Pictures {
            kept: LruCache::new(KEPT),
            wanted: VecDeque::new(),
            is_decoding: false,
            has_news: false,
        };
        Self { pictures: Arc::new(Mutex::new(pictures)), waits }
    }

    pub fn get(&self, path: &Path) -> Art {
        let mut pictures = self.lock();
        if let Some((_, art)) = pictures.kept.get(path) {
            return art.clone();
        }
        if self.waits {
            drop(pictures);
            return self.decode(path);
        }
        if !pictures.wanted.iter().any(|wanted| wanted == path) {
            pictures.wanted.push_front(path.into());
            pictures.wanted.truncate(WAITING);
        }
        if !std::mem::replace(&mut pictures.is_decoding, true) {
            let art_cache = self.clone();
            thread::spawn(move || {
                art_cache.decode_wanted();
                memory::give_back();
            });
        }
        Art::Coming
    }

    /// Takes a picture whose file is only about to be written.
    pub fn put(&self, path: &Path, picture: Picture) {
        self.lock().kept.put(path.into(), (Stamp::default(), Art::Ready(picture.into())));
    }

    /// Whether a picture is being decoded, or there is [news](Self::take_news).
    pub fn is_busy(&self) -> bool {
        let pictures = self.lock();
        pictures.is_decoding || pictures.has_news
    }

    /// Whether a picture has come or gone since this was last asked.
    pub fn take_news(&self) -> bool {
        std::mem::take(&mut self.lock().has_news)
    }

    /// Forgets the pictures whose files have changed. This looks at the disk.
    pub fn drop_changed(&self) {
        let stamps: Vec<(PathBuf, Stamp)> =
            self.lock().kept.iter().map(|(path, (stamp, _))| (path.clone(), *stamp)).collect();
        for (path, _) in stamps.iter().filter(|(path, stamp)| Stamp::of(path) != *stamp) {
            let mut pictures = self.lock();
            pictures.kept.pop(path);
            pictures.has_news = true;
        }
    }

    fn decode_wanted(&self) {
        loop {
            let mut pictures = self.lock();
            let Some(path) = pictures.wanted.front().cloned() else {
                pictures.is_decoding = false;
                return;
            };
            drop(pictures);
            self.decode(&path);
        }
    }

    fn decode(&self, path: &Path) -> Art {
        let stamp = Stamp::of(path);
        let picture = caught(|| Picture::read(path)).ok().flatten();
        let art = picture.map_or(Art::Missing, |picture| Art::Ready(picture.into()));
        let mut pictures = self.lock();
        pictures.kept.put(path.into(), (stamp, art.clone()));
        pictures.wanted.retain(|wanted| wanted != path);
        pictures.has_news |= !self.waits;
        art
    }

    /// It is never held while the disk is read.
    fn lock(&self) -> MutexGuard<'_, Pictures> {
        self.pictures.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::picture::encode_png;

    #[test]
    fn a_picture_comes_later_and_only_so_many_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let art_cache = ArtCache::new(false);
        for number in 0..2 * KEPT.get() {
            let path = folder.path().join(format!("{number}.png"));
            std::fs::write(&path, encode_png(1, 1, &[1, 2, 3])).unwrap();
            assert!(matches!(art_cache.get(&path), Art::Coming));
            while !art_cache.take_news() {
                thread::yield_now();
            }
            assert!(matches!(art_cache.get(&path), Art::Ready(_)));
        }
        assert_eq!(art_cache.lock().kept.len(), KEPT.get());
    }
}
