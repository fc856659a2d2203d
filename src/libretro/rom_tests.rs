//! What a glance makes of files as collections have them, and which core each gets.

use std::env::consts::DLL_EXTENSION;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::cores::{CoreChoices, Cores};
use super::rom::{NoRom, Rom};
use crate::language::Language;

/// Each core's name, endings, and what it says of its systems.
const CORES: [(&str, &str, &str); 6] = [
    ("a_toy", "a26|bin", "systemid = \"atari_2600\""),
    (
        "b_toy",
        "md|bin|sms|cue|iso|chd",
        "database = \"Sega - Mega Drive - Genesis|Sega - Mega-CD - Sega CD\"",
    ),
    (
        "c_toy",
        "cue|chd|m3u|pbp|ccd",
        "systemname = \"PlayStation\"\nfirmware0_path = \"psx/boot.bin\"",
    ),
    ("d_toy", "zip|7z", "systemname = \"Arcade (various)\""),
    ("e_toy", "dat", "systemname = \"Toy Engine\""),
    ("genesis_plus_gx", "md|bin", "corename = \"Plus\""),
];

/// A home with cores that are only their `.info` files.
struct Collection {
    home: TempDir,
    cores: Cores,
}

impl Collection {
    fn new() -> Self {
        Self::with(&CORES, &[])
    }

    fn with(installed: &[(&str, &str, &str)], chosen: &[(&str, &str)]) -> Self {
        // The name of the home itself tells no system.
        let home = tempfile::Builder::new().suffix(" (GB)").tempdir().unwrap();
        let folder = home.path().join("cores");
        fs::create_dir(&folder).unwrap();
        for (name, endings, more) in installed {
            let info = format!("supported_extensions = \"{endings}\"\n{more}");
            fs::write(folder.join(format!("{name}_libretro.info")), info).unwrap();
            fs::write(folder.join(format!("{name}_libretro.{DLL_EXTENSION}")), "").unwrap();
        }
        let by_ending = chosen.iter().map(|&(key, core)| (key.into(), core.into())).collect();
        let choices = CoreChoices { by_ending, ..CoreChoices::default() };
        Self { cores: Cores::in_folders(Some(folder), &[], choices), home }
    }

    fn put(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.path().join("roms").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    fn rom(&self, name: &str, contents: impl AsRef<[u8]>) -> Rom {
        Rom::glance(&self.put(name, contents), &self.cores).unwrap()
    }

    /// The ids of its systems, or why it has none.
    fn verdict(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.put(name, contents);
        assert!(self.cores.may_be_rom(&path), "{name}");
        match Rom::glance(&path, &self.cores) {
            Ok(rom) => rom.systems().iter().map(|it| it.as_str()).collect::<Vec<_>>().join(" "),
            Err(NoRom::NoGame(cause)) => format!("no game: {}", cause.english()),
            Err(NoRom::Broken(fault)) => format!("broken: {fault}"),
        }
    }
}

/// 64 KiB of zeros, with each mark at its offset.
fn marked(marks: &[(usize, &[u8])]) -> Vec<u8> {
    let mut bytes = vec![0; 64 << 10];
    for &(at, mark) in marks {
        bytes[at..][..mark.len()].copy_from_slice(mark);
    }
    bytes
}

fn mega_drive() -> Vec<u8> {
    marked(&[(0x100, b"SEGA MEGA DRIVE")])
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, contents) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A `.7z` of those files, packed as one block.
fn seven_zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = sevenz_rust2::ArchiveWriter::new(Cursor::new(Vec::new())).unwrap();
    let entries = files.iter().map(|(name, _)| sevenz_rust2::ArchiveEntry::new_file(name));
    let contents = files.iter().map(|&(_, contents)| contents.into());
    archive.push_archive_entries(entries.collect(), contents.collect()).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_shared_ending_is_settled_by_the_header_then_the_folder_and_else_left_in_doubt() {
    let collection = Collection::new();
    let blank = marked(&[]);
    let atari = marked(&[(0xF000, &[0x78, 0xD8]), (0xFFFC, &[0, 0xF0])]);
    for (name, contents, systems) in [
        ("atari2600/One.bin", &blank, "atari2600"),
        ("01) Sega Genesis (MD)/Racing/Two.bin", &blank, "megadrive"),
        ("atari2600/Stray.bin", &mega_drive(), "megadrive"),
        ("sega32x/Plain.bin", &mega_drive(), "sega32x"),
        ("megadrive/Mars.bin", &marked(&[(0x3C0, b"MARS CHECK MODE")]), "sega32x"),
        ("Sonic.md", &mega_drive(), "megadrive"),
        ("Eight.bin", &marked(&[(0x7FF0, b"TMR SEGA"), (0x7FFF, &[0x4C])]), "mastersystem"),
        ("Pocket.bin", &marked(&[(0x7FF0, b"TMR SEGA"), (0x7FFF, &[0x6C])]), "gamegear"),
        ("Wood.bin", &atari, "atari2600"),
        ("gba/No logo.bin", &marked(&[(0, &[0x2E, 0, 0, 0xEA])]), "gba"),
        ("Demo.bin", &marked(&[(0, &[0x2E, 0, 0, 0xEA])]), "gba"),
        ("megadrive/Own ending.sms", &blank, "mastersystem"),
        ("c64/No core.d64", &blank, "c64"),
        ("Level.dat", &blank, "toyengine"),
        ("ports/Toy Engine/Level.dat", &blank, "toyengine"),
        ("Blank.chd", &blank, "psx segacd"),
    ] {
        assert_eq!(collection.verdict(name, contents), systems, "{name}");
    }
    assert_eq!(
        Collection::with(&CORES[..2], &[]).verdict("A.bin", &blank),
        "megadrive atari2600 segacd"
    );
}

#[test]
fn a_disc_is_known_by_its_data_track() {
    let collection = Collection::new();
    let sync = b"\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\0";
    let volume = b"\x01CD001\x01\0PLAYSTATION";
    let cue = "FILE \"t.bin\" BINARY\n TRACK 01 MODE1/2352\n  INDEX 01 00:00:00";
    let after_music = "FILE t.bin BINARY\nTRACK 01 AUDIO\nINDEX 01 00:00:00\nTRACK 02 MODE1/2352\nINDEX 01 00:00:10";
    for (sheet, track, system) in [
        (cue, marked(&[(0, sync), (15, &[2]), (16 * 2352 + 24, volume)]), "psx"),
        (cue, marked(&[(0, sync), (16, b"SEGADISCSYSTEM")]), "segacd"),
        (cue, marked(&[(0, b"SEGA SEGASATURN")]), "saturn"),
        (after_music, marked(&[(23520, sync), (25920, b"PC Engine CD-ROM SYSTEM")]), "pcenginecd"),
    ] {
        collection.put("t.bin", track);
        assert_eq!(collection.verdict("Game.cue", sheet), system);
        assert_eq!(collection.verdict("Game.m3u", "Game.cue"), system);
    }
    let chd = marked(&[(0, b"MComprHD"), (15, &[5]), (0x37, &[124]), (140, b"TRACK:1 TYPE:MODE2")]);
    assert_eq!(collection.verdict("Game.chd", chd), "psx");
    assert_eq!(collection.verdict("pcengine/Game.chd", "?"), "pcenginecd");
    assert_eq!(collection.verdict("Game.iso", marked(&[(16 * 2048, volume)])), "psx");
    let pbp = marked(&[(0, b"\0PBP"), (0x25, &[0x80]), (0x8000, b"PSISOIMG")]);
    assert_eq!(collection.verdict("EBOOT.PBP", pbp), "psx");
}

#[test]
fn notes_data_and_firmware_are_no_games_and_say_why() {
    let collection = Collection::new();
    let blank = marked(&[]);
    let chips = zipped(&[("sp-s2.sp1", &blank), ("sm1.sm1", &blank)]);
    for (name, contents, cause) in [
        ("megadrive/README.md", &b"# Games\r\n".to_vec(), "a text"),
        ("nes/manuals.zip", &zipped(&[("Quest.pdf", b"%PDF")]), "no ROM"),
        ("arcade/notes.zip", &zipped(&[("README.md", b"Hello")]), "no ROM"),
        ("megadrive/notes.zip", &zipped(&[("Story.md", b"Once")]), "a text"),
        ("arcade/neogeo.zip", &chips, "BIOS"),
        ("arcade/racer/racer.chd", &blank, "folder for Arcade"),
        ("psx/SCPH1001.BIN", &blank, "BIOS"),
        ("psx/boot.bin", &blank, "BIOS"),
        ("gba/gba_bios.bin", &blank, "BIOS"),
        ("megadrive/[BIOS] Sega CD (USA).md", &mega_drive(), "BIOS"),
        ("psx/Saga (Track 02).bin", &blank, "track"),
        ("nes/levels.bin", &blank, "folder for NES"),
        ("snes/scores.dat", &blank, "folder for SNES"),
        ("Favourites.m3u", &b"song.mp3".to_vec(), "music"),
        ("Unknown.img", &blank, "nothing tells"),
    ] {
        let verdict = collection.verdict(name, contents);
        assert!(verdict.starts_with("no game") && verdict.contains(cause), "{name}: {verdict}");
    }
    assert_eq!(collection.verdict("megadrive/Bioship Symbiosis.bin", &blank), "megadrive");
}

#[test]
fn an_archive_is_a_set_for_an_arcade_core_and_else_holds_one_rom() {
    let collection = Collection::new();
    let chips = [("a.1b", &b"\0"[..]), ("b.bin", b"\0"), ("c.bin", b"\0")];
    for (name, contents, system, is_unpacked) in [
        ("fbneo/blocks.zip", zipped(&chips), "arcade", false),
        ("neogeo/blocks.7z", seven_zipped(&chips), "neogeo", false),
        ("blocks.zip", zipped(&chips), "arcade", false),
        ("small.zip", zipped(&chips[..2]), "arcade", false),
        ("Patched.zip", zipped(&[("s.ips", b"\0"), ("s.bin", &mega_drive())]), "megadrive", true),
        ("nes/Arcade/Blocks.zip", zipped(&[("Blocks.nes", b"\0")]), "nes", true),
        (
            "Sonic.zip",
            zipped(&[("README.md", b"Hello"), ("s.bin", &mega_drive())]),
            "megadrive",
            true,
        ),
    ] {
        let rom = collection.rom(name, contents);
        assert_eq!(rom.systems(), [system.into()], "{name}");
        assert_eq!(rom.packed_checksum().is_some(), is_unpacked, "{name}");
    }
}

#[test]
fn a_7z_gives_what_a_zip_gives() {
    let collection = Collection::new();
    let files = [("notes/readme.txt", &b"Hello"[..]), ("roms/Sonic.md", &mega_drive())];
    let facts = |rom: Rom| {
        let bytes = rom.read().unwrap().changed().unwrap().to_vec();
        (rom.stem().to_owned(), rom.systems().to_vec(), rom.fingerprint(), bytes == mega_drive())
    };
    let expected = ("Sonic".into(), vec!["megadrive".into()], crc32fast::hash(&mega_drive()), true);
    assert_eq!(facts(collection.rom("a.zip", zipped(&files))), expected);
    assert_eq!(facts(collection.rom("a.7z", seven_zipped(&files))), expected);
}

#[test]
fn a_7z_that_is_cut_or_changed_anywhere_never_gives_other_bytes() {
    let collection = Collection::new();
    let whole = seven_zipped(&[("a.sms", b"0123456789")]);
    for at in 0..whole.len() {
        assert!(collection.verdict("cut.7z", &whole[..at]).starts_with("broken"));
        let mut changed = whole.clone();
        changed[at] ^= 0x55;
        let rom = Rom::glance(&collection.put("changed.7z", changed), &collection.cores);
        let image = rom.ok().and_then(|rom| rom.read().ok());
        assert!(image.is_none_or(|image| image.changed() == Some(b"0123456789")), "{at}");
    }
}

#[test]
fn a_game_s_parts_are_its_discs_and_their_tracks() {
    let collection = Collection::new();
    for name in ["a 1.bin", "A 2.BIN", "discs/b.img", "discs/b.sub", "discs/b.ccd", "t1.raw"] {
        collection.put(&format!("psx/{name}"), "\0");
    }
    let parts = |name: &str, sheet: &str| {
        let rom = collection.rom(&format!("psx/{name}"), sheet);
        let within =
            |part: &Path| part.strip_prefix(rom.path().parent().unwrap()).unwrap().to_owned();
        // Where the disk ignores letter case, a part keeps the spelling that the sheet gave it.
        let on_disk = |part: &PathBuf| {
            assert!(part.exists(), "{part:?}");
            PathBuf::from(within(part).as_os_str().to_ascii_lowercase())
        };
        rom.parts().iter().map(on_disk).collect::<Vec<_>>()
    };
    let cue = "FILE \"a 1.bin\" BINARY\r\n  TRACK 01 MODE2/2352\r\nfile a 2.bin BINARY";
    assert_eq!(parts("a.cue", cue), ["a 1.bin", "a 2.bin"].map(PathBuf::from));
    assert_eq!(parts("c.gdi", "1\n1 0 4 2352 t1.raw 0"), [PathBuf::from("t1.raw")]);
    let all = ["a.cue", "discs/b.ccd", "a 1.bin", "a 2.bin", "discs/b.img", "discs/b.sub"];
    assert_eq!(parts("a.m3u", "# Saga\n./a.cue\ndiscs\\b.ccd|Two\na.m3u"), all.map(PathBuf::from));
}

#[test]
fn the_game_s_core_wins_over_the_system_s_and_that_over_the_ending_s() {
    let core = |chosen: &[(&str, &str)], own| {
        let collection = Collection::with(&CORES, chosen);
        collection
            .cores
            .core_of(&collection.rom("A.bin", mega_drive()).played_as(None, own))
            .unwrap()
    };
    let both = [("bin", "a_toy"), ("megadrive", "b_toy")];
    assert_eq!(core(&[], None), "genesis_plus_gx");
    assert_eq!(core(&both[..1], None), "a_toy");
    assert_eq!(core(&both, None), "b_toy");
    assert_eq!(core(&both, Some("genesis_plus_gx")), "genesis_plus_gx");
    assert_eq!(core(&both, Some("removed")), "b_toy");
    assert_eq!(Collection::with(&CORES, &both[..1]).verdict("A.bin", marked(&[])), "atari2600");
    assert_ne!(Collection::with(&CORES, &both).cores.digest(), Collection::new().cores.digest());
    assert_eq!(Collection::new().cores.digest(), Collection::new().cores.digest());
}

#[test]
fn a_game_gets_only_the_cores_of_its_system() {
    let collection = Collection::new();
    let titles = |rom: &Rom| -> Vec<String> {
        collection.cores.able_to_run(rom).into_iter().map(|core| core.title).collect()
    };
    let rom = collection.rom("megadrive/A.bin", marked(&[]));
    assert_eq!(titles(&rom), ["Plus", "b_toy"]);
    assert_eq!(titles(&rom.played_as(Some(&"atari2600".into()), None)), ["a_toy"]);
}

#[test]
fn a_system_tells_its_players_only_if_it_knows_and_what_to_install_only_if_that_is_missing() {
    let cores = Collection::new().cores;
    let about = |id: &str| cores.about(&id.into());
    assert_eq!([about("wswan").players, about("megadrive").players], [Some(1..=1), None]);
    assert_eq!(about("toyengine").name, "Toy Engine");
    assert_eq!(about("psx").advice, None);
    let wanted =
        if cfg!(target_os = "linux") { "libretro-desmume" } else { "a core for Nintendo DS" };
    assert_eq!(about("nds").advice.unwrap().english(), format!("Install {wanted} to play"));
}

#[test]
fn a_bare_rom_keeps_the_fingerprint_that_its_saves_are_named_after() {
    let rom = Collection::new().rom("A.sms", marked(&[]));
    assert_eq!(rom.fingerprint(), 0xC71C_0011 ^ 0x1_0000);
}

#[test]
fn games_of_one_name_share_saves_only_on_one_machine() {
    let rom = Collection::new().rom("megadrive/Blocks.bin", mega_drive());
    assert!(rom.is_for("md", Path::new("genesis/Blocks.md")));
    assert!(!rom.is_for("bin", Path::new("atari2600/Blocks.bin")));
    assert!(!rom.is_for("sms", Path::new("Blocks.sms")));
}

#[test]
fn a_cause_follows_the_language() {
    let collection = Collection::new();
    let path = collection.put("A.nes", "Hello, this is no ROM");
    let fault = Rom::glance(&path, &collection.cores).unwrap_err().of_file(&path);
    let words = Language::german().during(|| fault.message().words());
    assert_eq!(&*words, "A.nes: das ist kein ROM für NES");
}
