//! Mutated ROMs, and all that comes with them.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use super::installed::Installed;
use super::picture::Picture;
use super::region::Region;
use super::snapshot::{Header, Snapshot};
use super::{Cores, Rom, cheats, disc, names, patch};
use crate::cartridge::{Frame, state};
use crate::fuzzing::{Fuzzer, container};

const NES: &[u8] = b"NES\x1a\0\0\0\0\0\0\0\0\0\0\0\0 and a game";
const CUE: &str =
    "FILE \"Saga (Track 1).bin\" BINARY\n  TRACK 01 MODE1/2352\n    INDEX 01 00:00:00\n";
const CHEATS: &str = "cheats = 2\ncheat0_desc = \"Lives &amp; more\"\ncheat0_code = \"AB12+CD34\"\n\
    cheat1_desc = Gold\ncheat1_handler = 1\ncheat1_address = 0x10\ncheat1_value = 200\n\
    cheat1_memory_search_size = 4\ncheat1_big_endian = true\ncheat1_cheat_type = 1\n\
    cheat1_repeat_count = 3\ncheat1_repeat_add_to_address = 2\ncheat1_repeat_add_to_value = 1\n";
const INFO: &str = "corename = \"Toy\"\nsystemid = \"nes\"\nsystemname = \"Toy (various)\"\n\
    supported_extensions = \"nes|bin|cue|m3u|gdi|toc|chd|pbp|gb|gba|sfc|md|pce\"\nhw_render = \"false\"\n\
    database = \"Sega - Saturn|Sony - PlayStation|Sega - Mega Drive - Genesis\"\n\
    firmware0_path = \"toy/boot.bin\"\nfirmware0_opt = \"true\"\n";
const SIGNATURES: &[u8] = b"SEGA 32X|TMR SEGA|ATARI7800|LYNX\0|PS-X EXE|CHGD|DVD |PSISOIMG|\
    \0\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0|SEGADISCSYSTEM|\x2e\0\0\xea";

/// `length` bytes that are zero but for the `marks`.
fn marked(length: usize, marks: &[(usize, &[u8])]) -> Vec<u8> {
    let mut bytes = vec![0; length];
    for (at, mark) in marks {
        bytes[*at..][..mark.len()].copy_from_slice(mark);
    }
    bytes
}

fn write_core(folder: &Path, info: &[u8]) -> Installed {
    let core = folder.join("toy_libretro").with_extension(std::env::consts::DLL_EXTENSION);
    fs::write(&core, "").unwrap();
    fs::write(core.with_extension("info"), info).unwrap();
    Installed::at(core)
}

/// Reads each input as a game's file, beside the track of a disc and its sheet.
fn fuzz_games(fuzzer: Fuzzer) {
    let folder = tempfile::tempdir().unwrap();
    write_core(folder.path(), INFO.as_bytes());
    let cores = Cores::find(Some(folder.path().into()), Default::default());
    fs::write(folder.path().join("Saga (Track 1).bin"), b"SEGA SEGASATURN ").unwrap();
    fs::write(folder.path().join("Saga.cue"), CUE).unwrap();
    fuzzer.run(move |name, file| {
        let path = folder.path().join(name);
        fs::write(&path, if name.ends_with(".7z") { mended_7z(file) } else { file.into() })
            .unwrap();
        disc::is_literal_list(&path);
        let Ok(rom) = Rom::glance(&path, &cores) else { return false };
        rom.parts();
        rom.discs();
        rom.save_names();
        rom.read().is_ok()
    });
}

/// With the checksums that its list of contents and the pointer to that now have.
fn mended_7z(file: &[u8]) -> Vec<u8> {
    let mut file = file.to_vec();
    if file.len() >= 32 {
        let offset = u64::from_le_bytes(file[12..20].try_into().unwrap());
        let list = file[32..].get(offset as usize..).unwrap_or_default();
        let pointer =
            [&(list.len() as u64).to_le_bytes()[..], &crc32fast::hash(list).to_le_bytes()];
        file.splice(20..32, pointer.concat());
        file.splice(8..12, crc32fast::hash(&file[12..32]).to_le_bytes());
    }
    file
}

#[test]
fn rom_headers() {
    let chd =
        [(0, &b"MComprHD\0\0\0\0\0\0\0\x05"[..]), (0x37, b"\x40"), (0x50, b"TRACK:1 TYPE:MODE2")];
    let seeds = [
        ("a.nes", NES.into()),
        ("a.bin", marked(0x200, &[(0x100, b"SEGA")])),
        ("b.bin", marked(0x800, &[(0, b"\x78"), (0x7FC, b"\0\xf0")])),
        ("a.gb", marked(0x8000, &[(0x104, b"\xce\xed\x66\x66\xcc\x0d")])),
        ("a.gba", marked(0x200, &[(0, b"\x2e\0\0\xea\x24\xff\xae\x51\x69\x9a"), (0xB2, b"\x96")])),
        ("a.sfc", marked(0x8200, &[(0x81FC, b"\0\x80")])),
        ("a.chd", marked(0x80, &chd)),
        ("a.pbp", marked(0x40, &[(0, b"\0PBP"), (0x24, b"\x30"), (0x30, b"PSISOIMG")])),
    ];
    fuzz_games(Fuzzer::new("rom-headers", 100, seeds).words(SIGNATURES));
}

#[test]
fn sheets_and_lists_of_discs() {
    let seeds = [
        ("a.cue", CUE),
        ("a.m3u", "#EXTM3U\nSaga.cue|First\n.\\saga.CUE\n"),
        ("a.gdi", "1\n1 0 4 2352 \"Saga (Track 1).bin\" 0\n"),
        ("a.toc", "CD_ROM\nTRACK MODE1\nDATAFILE \"Saga (Track 1).bin\" 00:02:00\n"),
    ];
    fuzz_games(Fuzzer::new("discs", 100, seeds).words(b"AUDIO|a.m3u|a.cue|.mp3|\xff\xfe"));
}

#[test]
fn archives() {
    let files = [("in/Toy.nes", NES), ("readme.txt", b"Hello")];
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    let seven = |files: &[(&str, &[u8])]| {
        let mut archive = sevenz_rust2::ArchiveWriter::new(Cursor::new(Vec::new())).unwrap();
        let entries = files.iter().map(|(name, _)| sevenz_rust2::ArchiveEntry::new_file(name));
        let contents = files.iter().map(|&(_, contents)| contents.into());
        archive.push_archive_entries(entries.collect(), contents.collect()).unwrap();
        archive.finish().unwrap().into_inner()
    };
    let zip = zip.finish().unwrap().into_inner();
    let seeds = [("a.zip", zip), ("a.7z", seven(&files)), ("a.7z", seven(&files[..1]))];
    fuzz_games(Fuzzer::new("archives", 40, seeds));
}

#[test]
fn patches() {
    let seeds = [
        ("ips", &b"PATCH\0\0\x02\0\x02hi\0\0\x30\0\0\0\x09!EOF\0\0\x34"[..]),
        ("bps", b"BPS1\x9b\x8c\x81?\x8c\x85hi\x86\x84\x8f\x82"),
        ("ups", b"UPS1\x9b\xa0\x82hi\0\x90!\0"),
    ];
    Fuzzer::new("patches", 300, seeds).words(b"EOF|\x7f\x7f\x7f|\x80").run(|kind, patch| {
        let mut patch = patch.to_vec();
        if kind != "ips" {
            patch.extend([crc32fast::hash(NES).to_le_bytes(), [0; 4]].concat());
            patch.extend(crc32fast::hash(&patch).to_le_bytes());
        }
        matches!(patch::apply(&patch, NES), Ok(_) | Err(patch::Flaw::WrongResult))
    });
}

#[test]
fn cheat_files() {
    Fuzzer::new("cheats", 200, [("a.cht", CHEATS)]).words(b"0x|?|folder|&#").run(|_, file| {
        cheats::parse(&String::from_utf8_lossy(file)).iter().any(|named| named.cheat.is_some())
    });
}

#[test]
fn descriptions_of_cores() {
    let folder = tempfile::tempdir().unwrap();
    Fuzzer::new("core-infos", 50, [("toy.info", INFO)]).run(move |_, info| {
        let core = write_core(folder.path(), info);
        core.has_own_system();
        core.runs(&core.systems[0], "nes")
    });
}

#[test]
fn names_of_files() {
    let seeds =
        ["Saga, The (USA, Europe) (Rev 1) [!] (Disc 2 of 3).cue", "01 - toy_cd1 (Track 02).bin"];
    let fuzzer = Fuzzer::new("file-names", 300, seeds.map(|name| ("name", name)));
    fuzzer.words(b"Disk |[BIOS]|(En,De)|(Beta)|, Die").run(|_, name| {
        let name = String::from_utf8_lossy(name);
        let path = Path::new(&*name);
        names::title_of(path);
        names::is_bios(path);
        names::is_later_track(path);
        Region::of_name(&name);
        disc::disc_of(&name).is_some()
    });
}

#[test]
fn states_of_roms() {
    let (_, state) = container::seed("2/home/game.replay", 1);
    let header = state::encode(&Snapshot::decode(&state).unwrap().header).unwrap();
    let picture = [&b"\x02\0"[..], &1.5_f32.to_le_bytes(), &[9; 12]].concat();
    let used = state.iter().rposition(|&byte| byte != 0).unwrap() + 8;
    let seeds = [("whole", state[8..used].into()), ("header", header), ("picture", picture)];
    Fuzzer::new("rom-states", 60, seeds).run(|part, bytes| match part {
        "whole" => {
            let state = [b"ROM1", &crc32fast::hash(bytes).to_le_bytes(), bytes].concat();
            Snapshot::decode(&state).map(|it| it.picture.draw(&mut Frame::new())).is_ok()
        }
        "header" => state::decode::<Header>(bytes).is_ok_and(|mut header| {
            for rate in [32_768.0, 96_000.0] {
                header.resampler.feed([[900; 2]; 8].into_iter(), rate, &mut Vec::new());
            }
            header.check(header.rom, &header.core).is_ok()
        }),
        _ => Picture::from_bytes(bytes).map(|picture| picture.draw(&mut Frame::new())).is_some(),
    });
}
