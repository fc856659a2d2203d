//! Reading and writing whole files, safely.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tempfile::{NamedTempFile, TempPath};

pub use crate::cartridge::io_error::cause;
use crate::cartridge::{Fault, text};
use crate::language::{Message, msg};

/// What the names of unfinished files start with.
pub(super) const UNFINISHED: &str = ".unfinished-";
/// What no name may contain on a FAT stick, or on Windows.
pub const UNPORTABLE: [char; 8] = ['"', '*', ':', '<', '>', '?', '\\', '|'];
/// How long a pipe is given to find its reader.
const PIPE_PATIENCE: Duration = Duration::from_secs(1);
const RENAME_RETRIES: u32 = 25;
const RENAME_PAUSE: Duration = Duration::from_millis(10);

/// The contents of an ordinary file of up to `limit` bytes. Anything else is refused at once:
/// opening a pipe would wait for ever.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let too_large = || {
        let size = if limit >= 1 << 20 {
            format!("{} MiB", limit >> 20)
        } else {
            format!("{} KiB", limit >> 10)
        };
        refusal(ErrorKind::FileTooLarge, msg!("disk-over-limit", size))
    };
    let metadata = ordinary(fs::metadata(path)?)?;
    if metadata.len() > limit as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(metadata.len() as usize)?;
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large()) } else { Ok(bytes) }
}

/// The first 16 KiB of an ordinary file, by which one of the wrong kind is refused unread.
pub fn start(path: &Path) -> io::Result<Vec<u8>> {
    ordinary(fs::metadata(path)?)?;
    let mut start = Vec::new();
    File::open(path)?.take(16 << 10).read_to_end(&mut start)?;
    Ok(start)
}

/// Like [`read`], but what does not start as text is refused.
pub fn read_text(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    match text::decode(&start(path)?) {
        Ok(_) => read(path, limit),
        Err(not_text) => Err(refusal(ErrorKind::InvalidData, not_text.cause())),
    }
}

/// Replaces a file so that a crash or a power cut leaves either the old one or the new one.
/// A symlink stays a symlink, and the file keeps its permissions.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = replaceable(&path)?;
    let prepared = prepare(&path, bytes)?;
    if let Some(old) = old {
        // FAT has none to keep, and refuses.
        prepared.as_file().set_permissions(old.permissions()).ok();
    }
    finish(prepared, &path)
}

/// Gives a finished `file` its name, unless that is taken.
pub fn place_new(file: TempPath, path: &Path) -> io::Result<()> {
    match file.persist_noclobber(path) {
        Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => Err(failure.error),
        // Doing so in one step takes a link or a special rename, and FAT may have neither.
        Err(_) if path.symlink_metadata().is_ok() => Err(ErrorKind::AlreadyExists.into()),
        Err(failure) => Ok(failure.path.persist(path)?),
        Ok(()) => Ok(()),
    }
}

/// Fails as [`write_atomic`] would, but leaves any file at `path` as it is.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    replaceable(&path)?;
    unfinished(&path).map(drop)
}

/// Opens a file for output that may as well be a pipe or a device, but waits for none for ever.
pub fn open_output(path: &Path, append: bool) -> io::Result<File> {
    let mut options = OpenOptions::new();
    options.create(true).write(true).append(append).truncate(!append);
    if path.is_file() || !path.exists() {
        return options.open(path);
    }
    let (sender, opened) = mpsc::channel();
    let path = path.to_owned();
    std::thread::spawn(move || sender.send(options.open(path)));
    let unread = |_| Err(refusal(ErrorKind::TimedOut, msg!("disk-unread-pipe")));
    opened.recv_timeout(PIPE_PATIENCE).unwrap_or_else(unread)
}

/// Like [`write_atomic`], and the file that was there becomes [`previous`].
pub(super) fn write_keeping_previous(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let prepared = prepare(path, bytes)?;
    if path.exists() {
        once_free(|| fs::rename(path, previous(path)))?;
    }
    finish(prepared, path)
}

/// Removes a file, if it is there.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other,
    }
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

/// Says that `path` cannot be written, and why.
pub fn unwritable(path: &Path, error: &io::Error) -> Fault {
    Fault::new(msg!("disk-unwritable", file = path.display(), cause = cause(error)))
}

/// An error of our own, whose [`cause`] is `message`.
pub(super) fn refusal(kind: ErrorKind, message: Message) -> io::Error {
    io::Error::new(kind, Fault::new(message))
}

/// A file's name as its owner reads it, which may differ from the [`name`] that finds it.
pub fn shown_name(path: &Path) -> String {
    text::of_file_name(path.file_name().unwrap_or(path.as_os_str()))
}

/// A file's name without its folder.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// When a file was last written; the start of 1970 if that cannot be learnt.
pub fn modified(path: &Path) -> Timestamp {
    let time = fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
    time.and_then(|time| time.try_into().ok()).unwrap_or_default()
}

/// A file's time as people here read it: `2026-12-25 20:15:07`.
pub fn local_time(time: Timestamp) -> String {
    TimeZone::system().to_datetime(time).strftime("%Y-%m-%d %H:%M:%S").to_string()
}

fn ordinary(metadata: Metadata) -> io::Result<Metadata> {
    if metadata.is_file() {
        return Ok(metadata);
    }
    let cause = if metadata.is_dir() { msg!("disk-folder") } else { msg!("disk-device") };
    Err(refusal(ErrorKind::InvalidInput, cause))
}

/// The file at `path`, if there is one, unless it must not be replaced.
fn replaceable(path: &Path) -> io::Result<Option<Metadata>> {
    let old = fs::metadata(path).ok().map(ordinary).transpose()?;
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(refusal(ErrorKind::PermissionDenied, msg!("disk-read-only-file")));
    }
    Ok(old)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// An empty file beside `path`.
fn unfinished(path: &Path) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    // Made by hand so that it gets ordinary permissions, not the private ones of a temporary file.
    let create = |path: &Path| File::create_new(path);
    tempfile::Builder::new().prefix(UNFINISHED).make_in(folder_of(path), create)
}

fn prepare(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let mut file = unfinished(path)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

fn finish(prepared: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut prepared = prepared.into_temp_path();
    once_free(|| fs::rename(&prepared, path))?;
    prepared.disable_cleanup(true);
    // This makes the rename last through a power cut. Not every system can sync a folder.
    File::open(folder_of(path)).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Windows replaces no file while another thread or a virus scanner looks at it.
fn once_free(rename: impl Fn() -> io::Result<()>) -> io::Result<()> {
    let retries = if cfg!(windows) { RENAME_RETRIES } else { 0 };
    for _ in 0..retries {
        if rename().is_ok() {
            return Ok(());
        }
        std::thread::sleep(RENAME_PAUSE);
    }
    rename()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    fn in_both(error: &io::Error) -> [String; 2] {
        let cause = cause(error);
        [cause.english(), Language::german().during(|| cause.words()).to_string()]
    }

    #[test]
    fn a_file_is_replaced_while_somebody_reads_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("shelf.dat");
        fs::write(&path, "old").unwrap();
        let reader = File::open(&path).unwrap();
        std::thread::spawn(move || {
            std::thread::sleep(2 * RENAME_PAUSE);
            drop(reader);
        });
        write_atomic(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_cause_follows_the_language_whoever_raised_it() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(
            in_both(&read(folder.path(), 1).unwrap_err()),
            ["it is a folder, not a file", "Das ist ein Ordner, keine Datei"]
        );
        assert_eq!(
            in_both(&read(&folder.path().join("gone"), 1).unwrap_err()),
            ["no such file or directory", "Die Datei oder ihr Ordner fehlt"]
        );
        assert_eq!(
            in_both(&io::Error::other("Input/output error (os error 5)")),
            ["input/output error", "Das Laufwerk meldet einen Fehler"]
        );
    }
}
