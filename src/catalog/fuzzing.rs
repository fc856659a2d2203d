//! Mutated game lists, pictures and indexes.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageFormat};

use super::gamelist::Gamelist;
use super::*;
use crate::cartridge::Frame;
use crate::fuzzing::Fuzzer;
use crate::libretro::Cores;
use crate::store::KnownFiles;

const GAMELIST: &str = "<?xml version=\"1.0\"?><gameList><!-- ours --><game id=\"1\">\
    <path>./Toy (USA).nes</path><name>Toy &amp; Co</name><desc><![CDATA[Jump.\nRun.]]></desc>\
    <players>1-4</players><favorite>true</favorite><image>~/art/toy.png</image></game>\n<folder/>\
    <game><path>C:\\roms\\Cut.nes</path><hidden>1</hidden><boxart>./Toy.png</boxart></game></gameList>";

fn picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    DynamicImage::new_rgb8(width, height).write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn game_lists() {
    let folder = tempfile::tempdir().unwrap();
    let words = b"<game>|</game>|<!DOCTYPE a [|]>|&#|&#x110000;|<?|?>|/>|<thumbnail>|\xff\xfe";
    let fuzzer = Fuzzer::new("game-lists", 200, [("gamelist.xml", GAMELIST)]).words(words);
    fuzzer.run(move |name, xml| {
        fs::write(folder.path().join(name), xml).unwrap();
        let list = Gamelist::read(&folder.path().join(name), folder.path(), 12);
        let game = list.game(&folder.path().join("Toy (USA).nes"));
        game.map(|game| list.picture(game)).is_some() && list.flaw().is_none()
    });
}

#[test]
fn pictures() {
    let folder = tempfile::tempdir().unwrap();
    let seeds = [picture(9, 4, ImageFormat::Png), picture(3, 17, ImageFormat::Jpeg)];
    Fuzzer::new("pictures", 30, seeds.map(|file| ("art.png", file))).run(move |name, file| {
        let path = folder.path().join(name);
        fs::write(&path, file).unwrap();
        let picture = Picture::check(&path).ok().and_then(|()| Picture::read(&path));
        picture.map(|picture| picture.draw_label(&mut Frame::new())).is_some()
    });
}

/// Gives the index that a look at a few games leaves in `home`.
fn write_index(home: &Path, mut scanner: Scanner) -> Vec<u8> {
    for folder in ["roms/nes", "saves"] {
        fs::create_dir_all(home.join(folder)).unwrap();
    }
    for (name, file) in [
        ("roms/nes/Toy (USA).nes", &b"NES\x1a\0\0\0\0\0\0\0\0\0\0\0\0"[..]),
        ("roms/nes/Toy (Japan).nes", b"NES\x1a\0\0\0\0\0\0\0\0\0\0\0\x01"),
        ("roms/nes/Cut.nes", b"NES"),
        ("roms/nes/Toy (USA).png", b"?"),
        ("roms/nes/gamelist.xml", GAMELIST.as_bytes()),
        ("roms/Pets.txt", b"cat"),
        ("index", b""),
    ] {
        fs::write(home.join(name), file).unwrap();
    }
    scanner.survey(&KnownFiles::new());
    fs::read(home.join("index")).unwrap()
}

#[test]
fn indexes() {
    let home = tempfile::tempdir().unwrap();
    let cores = std::sync::Arc::new(Cores::find(None, Default::default()));
    let scanner = move |home: &Path| {
        let [roms, saves, index] = ["roms", "saves", "index"].map(|name| home.join(name));
        Scanner::new(&[], Some(Places { roms, saves, index }), cores.clone(), ArtCache::new(true))
    };
    let mut heading = write_index(home.path(), scanner(home.path()));
    let mut body = heading.split_off(1 + heading.iter().position(|&it| it == b'\n').unwrap());
    body.truncate(body.len() - size_of::<u32>());
    // With no saves, no index is written.
    fs::remove_dir(home.path().join("saves")).unwrap();
    Fuzzer::new("index", 60, [("body", body)]).effort(2).run(move |_, body| {
        let file = [&heading, body, &crc32fast::hash(body).to_le_bytes()].concat();
        fs::write(home.path().join("index"), file).unwrap();
        let mut scanner = scanner(home.path());
        if !scanner.recall() {
            return false;
        }
        let catalog = scanner.catalog(&KnownFiles::new());
        Shelves::arrange(&catalog, "en", 2);
        catalog.search("toy", "en");
        for item in catalog.items() {
            catalog.description(item);
            catalog.art_path(item);
            catalog.players(item);
            catalog.entry(item);
            item.broken().unwrap_or(&item.title()).english();
        }
        scanner.survey(&KnownFiles::new());
        true
    });
}
