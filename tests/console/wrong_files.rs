//! Huge files of the wrong kind, and small ones that claim to be huge, in little memory.
// An emulator of another processor would not fit under the cap itself.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use std::fs::File;

use super::*;

const MIB: u64 = 1 << 20;
/// Less than any of the files here would take.
const CAP_KIB: u64 = 48 << 10;
const FILM: &[u8] = b"\0\0\0\x20ftypisom\0\0\x02\0";

/// A file that is `start` and then zeros, which take no room on the disk.
fn write_sparse(place: &Place, name: &str, start: &[u8], length: u64) {
    place.write(name, start);
    File::options().write(true).open(place.path(name)).unwrap().set_len(length).unwrap();
}

fn capped(place: &Place, arguments: &str) -> Ran {
    let output = Command::new("sh")
        .args(["-c", &format!("ulimit -d {CAP_KIB} && exec \"$0\" {arguments}")])
        .arg(env!("CARGO_BIN_EXE_couchcade"))
        .current_dir(place.path(""))
        .env("HOME", place.path("user"))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

fn assert_refused(place: &Place, arguments: &str, cause: &str) {
    let ran = capped(place, arguments);
    assert!(ran.code == Some(1) && ran.err.contains(cause), "{arguments}: {}", ran.err);
}

fn counted(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_le_bytes(), bytes].concat()
}

/// The start of a recording whose body has that `length`, up to its checksum.
fn header(length: u64) -> Vec<u8> {
    [&b"COUCHCADPLAY\x01\0\0\0\x01\0\0\0"[..], &counted(b"pong"), &(length as u32).to_le_bytes()]
        .concat()
}

/// A recording of those blobs, with a checksum that holds.
fn sealed(blobs: &[&[u8]]) -> Vec<u8> {
    let body = Vec::from_iter(blobs.iter().flat_map(|blob| counted(blob)));
    let header = header(body.len() as u64);
    let checksum = crc32fast::hash(&[&header[..], &body].concat());
    [&header[..], &checksum.to_le_bytes(), &body].concat()
}

/// A blob of 60 MiB of spaces, which LZ4 holds as one space and a long repeat.
fn bomb() -> Vec<u8> {
    let runs = 60 * MIB as usize / 255;
    let size = (1 + 19 + 255 * runs + 5) as u32;
    [&size.to_le_bytes()[..], b"\x1f \x01\0", &vec![255; runs], b"\0\x50     "].concat()
}

#[test]
fn a_recording_that_is_no_recording_is_refused_by_its_first_bytes() {
    let place = Place::new();
    write_sparse(&place, "film.mp4", FILM, 900 * MIB);
    write_sparse(&place, "zeros", b"", 10_000 * MIB);
    write_sparse(&place, "game.save", b"COUCHCADSAVE\x01\0\0\0", 900 * MIB);
    for name in ["film.mp4", "zeros", "game.save"] {
        let cause = format!("{name} is not that kind of Couchcade file");
        assert_refused(&place, &format!("replay {name} --headless"), &cause);
    }
    assert_refused(&place, "replay /dev/zero --headless", "/dev/zero: it is a pipe or a device");
}

#[test]
fn a_recording_whose_lengths_are_absurd_is_refused_unread() {
    let place = Place::new();
    let around = header(0).len() as u64 + 4;
    let long_key = b"COUCHCADPLAY\x01\0\0\0\x01\0\0\0\xff\xff\xff\x0f";
    for (start, length, cause) in [
        (header(4000 * MIB), 900 * MIB, "it is damaged"),
        (header(100), 900 * MIB, "it is damaged"),
        (header(60 * MIB), 60 * MIB + around, "it is damaged"),
        (long_key.into(), 900 * MIB, "it is damaged"),
        (header(4000 * MIB), 4000 * MIB + around, "larger than the limit of 1024 MiB"),
        (b"COUCHCADPLAY\x02\0\0\0".into(), 900 * MIB, "it is from a newer release"),
    ] {
        write_sparse(&place, "it", &start, length);
        assert_refused(&place, "replay it --headless", cause);
    }
}

#[test]
fn a_small_recording_whose_json_expands_hugely_is_refused() {
    let place = Place::new();
    let pack = lz4_flex::compress_prepend_size;
    let json = pack(br#"{"stretches":[[{"cartridge":"pong","game":"pong"},{}]],"files":[]}"#);
    let real = place.exec("run pong --ticks 1 --record real", "").code.map(|_| place.read("real"));
    let blobs = blobs_of(&real.unwrap());
    place.write("it", sealed(&[&json, &blobs[1], &blobs[2]]));
    assert_eq!(capped(&place, "replay it --headless").statuses()[0]["cartridge"], "pong");
    for blobs in [[&bomb()[..], &blobs[1], &blobs[2]], [&json, &blobs[1], &bomb()]] {
        place.write("it", sealed(&blobs));
        assert_refused(&place, "replay it --headless", "it is damaged");
    }
}

/// Those of a recording of Pong.
fn blobs_of(file: &[u8]) -> Vec<Vec<u8>> {
    let mut body = &file[header(0).len() + 4..];
    let next = || {
        let (length, rest) = body.split_first_chunk()?;
        let blob;
        (blob, body) = rest.split_at(u32::from_le_bytes(*length) as usize);
        Some(blob.to_vec())
    };
    std::iter::from_fn(next).collect()
}

#[test]
fn a_film_in_place_of_any_other_file_on_the_command_line_is_refused() {
    let place = Place::new();
    for (name, arguments, cause) in [
        ("film", "run --script film", "not a text file"),
        ("film.txt", "run film.txt", "not a text file"),
        ("film.txt", "run hangman --option words=film.txt", "not a text file"),
        ("film.map", "run tanks --option map=film.map", "not a text file"),
        ("film.toml", "run film.toml", "larger than the limit"),
        ("film.ftl", "check film.ftl", "larger than the limit"),
        ("gamecontrollerdb.txt", "check gamecontrollerdb.txt", "larger than the limit"),
        ("film.nes", "run film.nes", "film.nes"),
        ("film.zip", "run film.zip", "film.zip"),
        ("film.7z", "run film.7z", "film.7z"),
    ] {
        write_sparse(&place, name, FILM, 60 * MIB);
        assert_refused(&place, arguments, cause);
    }
}

#[test]
fn films_in_place_of_a_homes_files_stop_nothing_and_are_not_lost() {
    let place = Place::new();
    let saves = ["saves/records.dat", "saves/library.dat", "saves/pong/resume.save"];
    for name in saves.into_iter().chain(["config.toml", "cache/index", "roms/nes/gamelist.xml"]) {
        write_sparse(&place, name, FILM, 60 * MIB);
    }
    place.write("roms/nes/game.nes", b"NES\x1a\0\0\0\0\0\0\0\0\0\0\0\0");
    assert_eq!(capped(&place, "run pong --resume --home .").statuses()[0]["screen"], "game");
    for name in saves {
        let is_kept = |name: &str| place.path(name).metadata().is_ok_and(|it| it.len() == 60 * MIB);
        assert!(is_kept(name) || is_kept(&format!("{name}.damaged")), "{name}");
    }
}

#[test]
fn a_tiny_7z_whose_counts_are_absurd_is_refused() {
    let place = Place::new();
    let billions = [&[0xFF][..], &(1_u64 << 33).to_le_bytes()].concat();
    let of_files = [b"\x01\x05", &billions[..], b"\0\0"].concat();
    let of_streams = [b"\x01\x04\x06\0", &billions[..], b"\x09\0\0"].concat();
    for (list, length) in [(&b"\x01\0"[..], 1_u64 << 36), (&of_files, 13), (&of_streams, 16)] {
        let checksum = |bytes: &[u8]| crc32fast::hash(bytes).to_le_bytes();
        let pointer = [&[0; 8][..], &length.to_le_bytes(), &checksum(list)].concat();
        let start = b"7z\xbc\xaf\x27\x1c\0\x04";
        place.write("it.7z", [&start[..], &checksum(&pointer), &pointer, list].concat());
        assert_refused(&place, "run it.7z", "it.7z");
    }
}
