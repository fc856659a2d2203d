//! Mutated battery saves: our own, and those that other emulators left.

use std::fs;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::Store;
use super::battery::brought;
use crate::fuzzing::{Fuzzer, container};
use crate::testing::stored;

fn rzip(chunks: [&[u8]; 2]) -> Vec<u8> {
    let size = chunks.concat().len() as u64;
    let mut file = [&b"#RZIPv\x01#\0\0\x02\0"[..], &size.to_le_bytes()].concat();
    for chunk in chunks {
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(chunk).unwrap();
        let packed = packer.finish().unwrap();
        file.extend((packed.len() as u32).to_le_bytes());
        file.extend(packed);
    }
    file
}

#[test]
fn saves_from_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let config = b"video_smooth = \"false\"\nsavefile_directory = \":/own\"\n".to_vec();
    let seeds = [("game.srm", rzip([b"Level 3", &[0; 900]])), ("retroarch.cfg", config)];
    Fuzzer::new("brought-saves", 200, seeds).run(move |name, file| {
        fs::write(folder.path().join(name), file).unwrap();
        if name == "retroarch.cfg" {
            return brought::retroarch_saves(folder.path()).len() == 2;
        }
        let found = brought::in_folder(folder.path(), &["game".into()]);
        found.iter().any(|save| save.memory != file && !save.is_other_kind())
    });
}

#[test]
fn checked_copies_of_batteries() {
    const KEY: &str = "game-mock-d81f9d96";
    let saves = stored::copy_of("2/home/saves");
    let seed = container::seed(&format!("2/home/saves/{KEY}/battery.dat"), 0);
    Fuzzer::new("batteries", 40, [seed]).run(move |name, json| {
        let folder = saves.path().join(KEY);
        fs::remove_file(folder.join("battery.dat.damaged")).ok();
        fs::write(folder.join("battery.dat"), container::filled(name, json).1).unwrap();
        let mut store = Store::open(Some(saves.path().into()));
        store.batteries().peek(KEY).is_some() && store.notice().is_none()
    });
}
