//! A quick look at a file: whether it is a game, which file of an archive that is, and for what.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::archive::{Archive, Member};
use super::cores::Cores;
use super::disc;
use super::header::{Clue, Contents, GLANCE};
use super::identify::Surroundings;
use super::names::{self, ARCHIVES, DISCS, NO_ROMS, ending};
use super::system::{System, SystemId};
use crate::cartridge::io_error::exact_cause;
use crate::language::{Message, msg};

/// How much of a packed file shows every header that a cartridge can have, in bytes.
const PACKED_GLANCE: u64 = 32 << 10;
/// The endings of what comes with a game in its archive, beside [`NO_ROMS`].
const NOTES: [&str; 8] = ["", "md", "diz", "htm", "html", "doc", "gif", "url"];
/// What a list of music names. It has the ending of a list of discs.
const MUSIC: [&str; 7] = ["mp3", "ogg", "flac", "wav", "m4a", "vgm", "vgz"];

/// What a glance found.
pub struct Found {
    /// The ROM within the archive, unless the file itself goes to the core.
    pub packed: Option<Member>,
    /// That of the ROM itself.
    pub ending: String,
    /// For a list of discs, that of the first.
    pub disc_ending: Option<String>,
    pub systems: Vec<SystemId>,
    pub length: u64,
    /// The first bytes of a ROM that is not packed.
    pub start: Vec<u8>,
}

/// Why a file cannot be played.
pub enum Miss {
    NoGame(Message),
    Broken(Message),
}

pub fn glance(path: &Path, cores: &Cores) -> Result<Found, Miss> {
    let surroundings = Surroundings::of(path, cores);
    let ending = ending(path);
    let may_be_firmware = names::is_vague(&ending) || ARCHIVES.contains(&ending.as_str());
    if names::is_bios(path) || (may_be_firmware && surroundings.is_firmware(path)) {
        return Err(Miss::NoGame(msg!("rom-is-bios")));
    }
    if names::is_later_track(path) {
        return Err(Miss::NoGame(msg!("rom-is-track")));
    }
    let contents = match contents_of(path) {
        Ok(contents) => contents,
        // Only what would be a game can be a broken one.
        Err(cause) if ARCHIVES.contains(&ending.as_str()) => return Err(Miss::Broken(cause)),
        Err(cause) => {
            surroundings.systems(&ending, None).map_err(Miss::NoGame)?;
            return Err(if ending == "md" { Miss::NoGame(cause) } else { Miss::Broken(cause) });
        }
    };
    let whole = |systems, disc_ending| Found {
        packed: None,
        ending: ending.clone(),
        disc_ending,
        systems,
        length: contents.length(),
        start: contents.start().into(),
    };
    if ARCHIVES.contains(&ending.as_str()) {
        return match in_archive(path, &ending, &surroundings)? {
            Packing::Rom(found) => Ok(found),
            Packing::Set(_) if names::is_bios_set(path) => Err(Miss::NoGame(msg!("rom-is-bios"))),
            Packing::Set(system) => Ok(whole(vec![system], None)),
        };
    }
    let named = disc::named_in(path);
    let disc_ending = named.first().filter(|_| ending == "m3u").map(|first| names::ending(first));
    if disc_ending.as_deref().is_some_and(|first| MUSIC.contains(&first)) {
        return Err(Miss::NoGame(msg!("rom-is-music")));
    }
    let track = if named.is_empty() { None } else { disc::data_track(path) };
    let telling = disc_ending.as_deref().filter(|first| System::of_ending(first).is_some());
    let systems =
        systems(telling.unwrap_or(&ending), track.as_ref().unwrap_or(&contents), &surroundings)?;
    // A CloneCD image plays without its subchannels.
    if let Some(part) = named.iter().find(|part| !part.exists() && names::ending(part) != "sub") {
        let part = part.file_name().unwrap_or_default().to_string_lossy();
        return Err(Miss::Broken(msg!("rom-part-missing", part)));
    }
    Ok(whole(systems, disc_ending))
}

/// An ordinary file that is not empty, and its length.
pub fn open(path: &Path) -> Result<(File, u64), Message> {
    let metadata = path.metadata().map_err(unreadable)?;
    match metadata.len() {
        // Opening a pipe would wait for ever.
        _ if !metadata.is_file() => Err(msg!("rom-no-ordinary-file")),
        0 => Err(msg!("rom-file-empty")),
        length => Ok((File::open(path).map_err(unreadable)?, length)),
    }
}

pub fn unreadable(cause: io::Error) -> Message {
    msg!("rom-unreadable", cause = exact_cause(&cause))
}

fn contents_of(path: &Path) -> Result<Contents, Message> {
    let (file, length) = open(path)?;
    let mut start = Vec::with_capacity(GLANCE);
    (&file).take(GLANCE as u64).read_to_end(&mut start).map_err(unreadable)?;
    Ok(Contents::new(start, length, Some(file)))
}

fn systems(
    ending: &str,
    contents: &Contents,
    around: &Surroundings,
) -> Result<Vec<SystemId>, Miss> {
    if ending == "md" && contents.is_text() {
        return Err(Miss::NoGame(msg!("rom-is-text")));
    }
    let has_header =
        System::of_ending(ending).is_none() && (names::is_vague(ending) || DISCS.contains(&ending));
    let clue = if has_header { contents.clue() } else { None };
    around.systems(ending, clue).map_err(Miss::NoGame)
}

enum Packing {
    Rom(Found),
    /// The archive itself is a game of this system.
    Set(SystemId),
}

fn in_archive(path: &Path, kind: &str, around: &Surroundings) -> Result<Packing, Miss> {
    let opened = open(path).and_then(|(file, _)| Archive::open(file, kind));
    let mut archive = opened.map_err(Miss::Broken)?;
    let files = archive.names();
    let ending_of = |(_, name): &(usize, String)| ending(Path::new(name));
    let is_note = |ending: &str| NOTES.contains(&ending) || NO_ROMS.contains(&ending);
    let others = files.iter().filter(|file| !is_note(&ending_of(file))).count();
    let roms = likeliest_roms(&files, around);
    let is_lone_cartridge =
        others == 1 && roms.iter().any(|rom| System::of_ending(&ending_of(rom)).is_some());
    if let Some(system) = around.folder_of_sets().filter(|_| !is_lone_cartridge) {
        // A chip's name need have no ending.
        let is_chip = |file| !is_note(&ending_of(file)) || ending_of(file).is_empty();
        if files.iter().any(is_chip) {
            return Ok(Packing::Set(system));
        }
    }
    let looks_like_set = others > 1 && roms.iter().all(|rom| names::is_vague(&ending_of(rom)));
    let taker = around.taker_of_archive(kind, looks_like_set).filter(|_| others > 0);
    let no_rom = || Miss::NoGame(msg!("rom-archive-no-rom", kind));
    let miss = match &roms[..] {
        [] => no_rom(),
        [(index, name)] => {
            let member = archive.member(*index, name).map_err(Miss::Broken)?;
            match packed_rom(&mut archive, member, around) {
                // One chip of a set may well be called `.bin`, but it has no cartridge's header.
                Ok((_, None)) if looks_like_set && taker.is_some() => no_rom(),
                Ok((found, _)) => return Ok(Packing::Rom(found)),
                Err(miss) => miss,
            }
        }
        _ if roms.iter().any(|rom| DISCS.contains(&ending_of(rom).as_str())) => {
            Miss::Broken(msg!("rom-archive-disc", kind))
        }
        _ => {
            let several = msg!("rom-archive-several", kind, count = roms.len());
            let is_game = |rom| around.systems(&ending_of(rom), None).is_ok();
            if roms.iter().any(is_game) { Miss::Broken(several) } else { Miss::NoGame(several) }
        }
    };
    taker.map(Packing::Set).ok_or(miss)
}

/// Beside a sure ROM, a file such as README.md is none, whichever core claims its ending.
fn likeliest_roms(files: &[(usize, String)], around: &Surroundings) -> Vec<(usize, String)> {
    let likelihood = |(_, name): &(usize, String)| {
        let ending = ending(Path::new(name));
        let is_readme = ["readme", "license", "licence", "changelog", "credits"]
            .iter()
            .any(|word| ending == "md" && name.to_lowercase().starts_with(word));
        let is_sure = System::of_ending(&ending).is_some();
        let is_of_folder = around.by_folder(&ending).is_some();
        let is_plain = !names::is_vague(&ending) || ending == "bin";
        let may_be_rom = around.may_be_packed_rom(&ending) && !is_readme;
        may_be_rom.then_some((is_sure, is_of_folder, is_plain))
    };
    let best = files.iter().filter_map(likelihood).max();
    files.iter().filter(|file| best.is_some() && likelihood(file) == best).cloned().collect()
}

fn packed_rom(
    archive: &mut Archive,
    member: Member,
    around: &Surroundings,
) -> Result<(Found, Option<Clue>), Miss> {
    if names::is_bios(member.path()) {
        return Err(Miss::NoGame(msg!("rom-is-bios")));
    }
    let ending = ending(member.path());
    // Unpacking costs more than all the rest, so it is left out where the names tell enough.
    let is_told = System::of_ending(&ending).is_some();
    let most = if around.by_folder(&ending).is_some() { GLANCE as u64 } else { PACKED_GLANCE };
    let start =
        if is_told { Vec::new() } else { archive.read(&member, most).map_err(Miss::Broken)? };
    let length = member.length;
    let contents = Contents::new(start, length, None);
    let systems = systems(&ending, &contents, around)?;
    let found = Found {
        packed: Some(member),
        ending,
        disc_ending: None,
        systems,
        length,
        start: Vec::new(),
    };
    Ok((found, contents.clue()))
}
