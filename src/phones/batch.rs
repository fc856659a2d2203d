//! Files from a phone: which are taken, and putting them into `roms/` all together or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use serde::Deserialize;
use tempfile::TempPath;

use super::limits;
use super::refusal::Refusal;
use crate::catalog;
use crate::libretro::Cores;
use crate::store::files;

/// What the names of files that are still coming in start with. The shelf passes over them.
const UNFINISHED: &str = ".arriving-";
/// Programs and settings, which stay out even where a core claims their ending.
const NEVER: [&str; 18] = [
    "so", "dll", "dylib", "info", "exe", "com", "bat", "cmd", "sh", "lua", "desktop", "lnk",
    "toml", "cfg", "conf", "ini", "opt", "xml",
];
const CHUNK_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Listed {
    pub name: String,
    pub size: u64,
}

/// What speaks against each file, if anything; or against the whole list.
pub fn sift(list: &[Listed], roms: &Path, cores: &Cores) -> Result<Vec<Option<Refusal>>, Refusal> {
    if list.len() > limits::BATCH_FILES {
        return Err(Refusal::TooMany);
    }
    let mut room = limits::BATCH_BYTES;
    let mut names = Vec::new();
    let mut check = |Listed { name, size }: &Listed| {
        let path = Path::new(name);
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if !is_plain_name(name) || is_refused_by_drive(name, roms) {
            return Err(Refusal::BadName);
        } else if NEVER.contains(&ending.as_str()) || !catalog::is_for_games(path, cores) {
            return Err(Refusal::UnknownKind);
        } else if names.contains(&name.to_lowercase()) || roms.join(name).symlink_metadata().is_ok()
        {
            return Err(Refusal::Exists);
        } else if *size == 0 {
            return Err(Refusal::Empty);
        }
        room = room.checked_sub(*size).ok_or(Refusal::TooLarge)?;
        names.push(name.to_lowercase());
        Ok(())
    };
    Ok(list.iter().map(|file| check(file).err()).collect())
}

/// Reads the sifted `files` one after the other from `body`, for as long as `may_go_on` says so.
pub fn receive(
    files: &[Listed],
    mut body: impl Read,
    roms: &Path,
    may_go_on: impl Fn() -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut arrived: Vec<TempPath> = Vec::new();
    let mut chunk = vec![0; CHUNK_BYTES];
    for listed in files {
        // Made by hand so that it gets ordinary permissions, not those of a temporary file.
        let create = |path: &Path| File::create_new(path);
        let made = tempfile::Builder::new().prefix(UNFINISHED).make_in(roms, create);
        let mut file = made.map_err(of_disk)?;
        let mut left = listed.size;
        while left > 0 {
            let part = &mut chunk[..left.min(CHUNK_BYTES as u64) as usize];
            body.read_exact(part).map_err(|_| Refusal::CutOff)?;
            may_go_on()?;
            file.as_file_mut().write_all(part).map_err(of_disk)?;
            left -= part.len() as u64;
        }
        file.as_file().sync_all().map_err(of_disk)?;
        arrived.push(file.into_temp_path());
    }
    for (index, (file, listed)) in arrived.into_iter().zip(files).enumerate() {
        if let Err(error) = files::place_new(file, &roms.join(&listed.name)) {
            for placed in &files[..index] {
                fs::remove_file(roms.join(&placed.name)).ok();
            }
            return Err(of_disk(error));
        }
    }
    Ok(())
}

/// Removes what a power cut has left of a batch.
pub fn sweep(roms: &Path) {
    for entry in fs::read_dir(roms).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Whether `name` can only mean a visible file right in the folder that it is joined to.
pub fn is_plain_name(name: &str) -> bool {
    let is_turning = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_odd = name.starts_with('.')
        || name.contains(|it: char| it.is_control() || is_turning(it) || matches!(it, '/' | '\\'))
        || (cfg!(windows) && is_special_on_windows(name));
    (1..=limits::NAME_BYTES).contains(&name.len()) && !is_odd
}

/// Tried with an empty file, so that the phone hears of it before it has sent anything.
fn is_refused_by_drive(name: &str, roms: &Path) -> bool {
    let can_make = |suffix| {
        let create = |path: &Path| File::create_new(path);
        tempfile::Builder::new().prefix(UNFINISHED).suffix(suffix).make_in(roms, create).is_ok()
    };
    name.contains(files::UNPORTABLE) && !can_make(name) && can_make("")
}

/// A drive, a stream or a device.
fn is_special_on_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    let device = stem.trim_end_matches(char::is_numeric);
    name.contains(':') || ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device)
}

fn of_disk(error: io::Error) -> Refusal {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            Refusal::DiskFull
        }
        ErrorKind::AlreadyExists => Refusal::Exists,
        ErrorKind::InvalidFilename | ErrorKind::InvalidInput => Refusal::BadName,
        _ => Refusal::Unwritable,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::libretro::CoreChoices;

    fn listed(name: &str, size: u64) -> Listed {
        Listed { name: name.into(), size }
    }

    fn names_in(folder: &Path) -> Vec<String> {
        let name = |it: io::Result<fs::DirEntry>| it.unwrap().file_name().into_string().unwrap();
        fs::read_dir(folder).unwrap().map(name).collect()
    }

    #[test]
    fn only_new_files_for_games_with_plain_names_are_taken() {
        use Refusal::{BadName, Empty, Exists, TooLarge, UnknownKind};
        let roms = tempfile::tempdir().unwrap();
        fs::write(roms.path().join("Here.nes"), "mine").unwrap();
        let by_ending = [("so".to_owned(), "nestopia".to_owned())].into();
        let cores = Cores::find(None, CoreChoices { by_ending, ..CoreChoices::default() });
        let long = "a".repeat(197) + ".nes";
        let cases = [
            ("Pokémon & Co.GBA", 1, None),
            ("<b> \"Co\".gba", 1, cfg!(windows).then_some(BadName)),
            ("Words.txt", 1, None),
            ("Here.ips", 1, None),
            ("Here.srm", 1, None),
            ("Set.zip", 1, None),
            ("words.TXT", 1, Some(Exists)),
            ("Here.nes", 1, Some(Exists)),
            ("Blank.nes", 0, Some(Empty)),
            ("Huge.iso", u64::MAX, Some(TooLarge)),
            ("Last straw.iso", limits::BATCH_BYTES - 4, Some(TooLarge)),
            ("mock_libretro.so", 1, Some(UnknownKind)),
            ("config.toml", 1, Some(UnknownKind)),
            ("noload.txt", 1, Some(UnknownKind)),
            ("Game.nes.", 1, Some(UnknownKind)),
            ("Notes.pdf", 1, Some(UnknownKind)),
            ("../Out.nes", 1, Some(BadName)),
            ("/Out.nes", 1, Some(BadName)),
            ("in\\..\\..\\Out.nes", 1, Some(BadName)),
            (".hidden.nes", 1, Some(BadName)),
            ("Bell\u{7}.nes", 1, Some(BadName)),
            ("", 1, Some(BadName)),
            (&long, 1, Some(BadName)),
        ];
        let list = cases.map(|(name, size, _)| listed(name, size));
        for (case, found) in cases.iter().zip(sift(&list, roms.path(), &cores).unwrap()) {
            assert_eq!(found, case.2, "{}", case.0);
        }
        let crowd = vec![listed("a.nes", 1); limits::BATCH_FILES + 1];
        assert_eq!(sift(&crowd, roms.path(), &cores), Err(Refusal::TooMany));
        assert!(["C:x.nes", "NUL.txt", "com1 .nes"].into_iter().all(is_special_on_windows));
        assert!(!is_special_on_windows("Contra.nes"));
    }

    #[test]
    fn a_file_that_appears_meanwhile_is_kept_and_the_whole_batch_is_dropped() {
        let roms = tempfile::tempdir().unwrap();
        let files = [listed("a.nes", 2), listed("b.nes", 2)];
        fs::write(roms.path().join("b.nes"), "mine").unwrap();
        assert_eq!(receive(&files, &b"aabb"[..], roms.path(), || Ok(())), Err(Refusal::Exists));
        assert_eq!(names_in(roms.path()), ["b.nes"]);
        assert_eq!(fs::read(roms.path().join("b.nes")).unwrap(), b"mine");
    }

    #[test]
    fn what_a_power_cut_left_is_swept_away() {
        let roms = tempfile::tempdir().unwrap();
        for name in [".arriving-x1", ".other"] {
            fs::write(roms.path().join(name), "half").unwrap();
        }
        sweep(roms.path());
        assert_eq!(names_in(roms.path()), [".other"]);
    }
}
