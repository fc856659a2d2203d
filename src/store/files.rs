//! Reading and writing whole files, safely.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// What the names of unfinished files start with.
pub(super) const UNFINISHED: &str = ".unfinished-";

/// The contents of an ordinary file of up to `limit` bytes. Anything else is refused at once:
/// opening a pipe would wait for ever.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let too_large = || {
        let size = if limit >= 1 << 20 {
            format!("{} MiB", limit >> 20)
        } else {
            format!("{} KiB", limit >> 10)
        };
        io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("it is larger than the limit of {size}"),
        )
    };
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        let kind = if metadata.is_dir() { "a folder" } else { "a pipe or a device" };
        return Err(io::Error::new(
            io::ErrorKind::InvalidInput,
            format!("it is {kind}, not a file"),
        ));
    }
    if metadata.len() > limit as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Replaces a file so that a crash or a power cut leaves either the old one or the new one.
/// A symlink stays a symlink, and the file keeps its permissions.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let prepared = prepare(&path, bytes)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        prepared.as_file().set_permissions(old.permissions())?;
    }
    finish(prepared, &path)
}

/// Fails as [`write_atomic`] would, but leaves any file at `path` as it is.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        Err(io::ErrorKind::IsADirectory.into())
    } else {
        prepare(path, &[]).map(drop)
    }
}

/// Like [`write_atomic`], and the file that was there becomes [`previous`].
pub(super) fn write_keeping_previous(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let prepared = prepare(path, bytes)?;
    if path.exists() {
        fs::rename(path, previous(path))?;
    }
    finish(prepared, path)
}

/// Where the version before the present one is kept.
pub(super) fn previous(path: &Path) -> PathBuf {
    path.with_added_extension("previous")
}

/// The first of `stem.ending`, `stem-2.ending` and so on that is not yet in `folder`.
pub fn unused_name(folder: &Path, stem: &str, ending: &str) -> PathBuf {
    let first = folder.join(format!("{stem}.{ending}"));
    let later = (2..10_000).map(|number| folder.join(format!("{stem}-{number}.{ending}")));
    std::iter::once(first.clone()).chain(later).find(|path| !path.exists()).unwrap_or(first)
}

/// The cause of an error, without the "(os error 2)" that means nothing to a player.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let mut letters = text.split(" (os error").next().unwrap_or(&text).chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn prepare(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    // Made by hand so that it gets ordinary permissions, not the private ones of a temporary file.
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder_of(path), create)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn finish(prepared: NamedTempFile, path: &Path) -> io::Result<()> {
    prepared.persist(path)?;
    // This makes the rename last through a power cut. Not every system can sync a folder.
    File::open(folder_of(path)).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}
