//! The catalog over folders of real files, with two games that only echo their options.

mod collections;

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::cartridge::{Booted, Cartridge, Color, Context, Frame, Input, Options, Output};
use crate::cartridge::{Setting, Value, picture};
use crate::libretro::Cores;
use crate::store::KnownFiles;

static NONE_KNOWN: KnownFiles = KnownFiles::new();

struct Idle;

impl Cartridge for Idle {
    fn tick(&mut self, _: &Input, _: &mut Output) -> Result<(), Fault> {
        Ok(())
    }

    fn draw(&self, _: &mut Frame, _: &Context) {}

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        Ok(Vec::new())
    }

    fn restore(&mut self, _: &[u8]) -> Result<(), Fault> {
        Ok(())
    }
}

fn games() -> Vec<Label> {
    let boot = |_, options: &Options| match options.file("words") {
        Some(words) if words.text()?.is_empty() => Err(Fault::new("there are no words")),
        _ => Ok(Booted::new(Idle)),
    };
    vec![
        Label::new("pong", "Pong", boot)
            .setting(Setting::number("players", "Players", 2..=4, 2))
            .setting(Setting::choice("spin", "Spin", &[("off", "Off"), ("on", "On")])),
        Label::new("hangman", "Hangman", boot).setting(Setting::file(
            "words",
            "Words",
            &["txt"],
            &[("english", "English")],
        )),
    ]
}

fn write(roms: &TempDir, name: &str, contents: impl AsRef<[u8]>) {
    let path = roms.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

fn shelf(files: &[(&str, &str)]) -> (TempDir, Catalog) {
    let roms = TempDir::new().unwrap();
    for (name, contents) in files {
        write(&roms, name, contents);
    }
    let catalog = scanned(&games(), roms.path(), &NONE_KNOWN);
    (roms, catalog)
}

/// It keeps no index.
fn scanner(games: &[Label], roms: &Path) -> Scanner {
    let places = Places { roms: roms.into(), ..Places::default() };
    Scanner::new(
        games,
        Some(places),
        Cores::find(None, Default::default()).into(),
        ArtCache::new(true),
    )
}

fn scanned(games: &[Label], roms: &Path, known: &KnownFiles) -> Catalog {
    let mut scanner = scanner(games, roms);
    scanner.scan(known, &mut ());
    scanner.catalog(known)
}

/// The catalog, if a look finds it changed.
fn looked(scanner: &mut Scanner) -> Option<Catalog> {
    scanner.scan(&NONE_KNOWN, &mut ()).then(|| scanner.catalog(&NONE_KNOWN))
}

fn file_ids(catalog: &Catalog) -> Vec<String> {
    let files = catalog.items().iter().filter(|item| !item.is_built_in());
    files.map(|item| item.id().into()).collect()
}

fn words(catalog: &Catalog, id: &str) -> String {
    catalog.find(id).unwrap().label.defaults().file("words").unwrap().text().unwrap()
}

#[test]
fn files_follow_the_games_by_title_and_strangers_are_left_out() {
    let (_roms, catalog) = shelf(&[
        ("Zoo.TXT", "lion"),
        ("deep/er/ants.txt", "ant"),
        ("a.toml", "game = 'pong'\ntitle = 'Middle'"),
        ("notes.pdf", ""),
        ("._Zoo.txt", ""),
    ]);
    let first: Vec<_> = catalog.items()[..3].iter().map(ShelfItem::id).collect();
    assert_eq!(first, ["pong", "hangman", "party"]);
    assert_eq!(file_ids(&catalog), ["deep/er/ants.txt", "a.toml", "Zoo.TXT"]);
    assert_eq!(words(&catalog, "Zoo.TXT"), "lion");
}

#[test]
fn options_are_read_as_people_write_them() {
    for options in
        ["players = 4\nspin = true", "Players = '4'\nspin = 'YES'", "players = 4.0\nspin = 'on'"]
    {
        let recipe = format!("game = 'Pong'\ncolour = '#102030'\n[options]\n{options}");
        let label = shelf(&[("a.toml", &recipe)]).1.find("a.toml").unwrap().label;
        assert_eq!(label.defaults(), Options::default().with("players", 4).with("spin", "on"));
        assert_eq!(label.shell, Color::hex(0x102030));
    }
}

#[test]
fn a_broken_file_names_its_line_and_the_fix_and_hides_no_other() {
    for (recipe, expected) in [
        ("\ngame = 'png'", "line 2: there is no game \"png\", did you mean \"pong\"?"),
        ("gaem = 'pong'", "line 1: a cartridge has no \"gaem\", did you mean \"game\"?"),
        ("title = 'x'", "names no game"),
        ("\n\ngame = pong", "line 3"),
        ("game =\u{a0}'pong'", "line 1: it has a no-break space"),
        ("game = “pong”", "line 1: it has curly quotes"),
        ("game = 'pong'\ngame = 'pong'", "line 2: this key is given twice"),
        ("game = 'pong'\nplayers = 3", "line 2: players is an option"),
        ("game = 'pong'\n[options]\ntitle = 'x'", "line 3: title goes above"),
        ("game = 'pong'\n[options]\nplayer = 3", "did you mean \"players\"?"),
        ("game = 'pong'\n[options]\nplayers = 9", "line 3: players takes a number from 2 to 4"),
        ("game = 'pong'\n[options]\nplayers = [2]", "line 3: one word or number"),
        ("game = 'pong'\ncolor = 'gren'", "did you mean \"green\"?"),
        ("game = 'pong'\nlabel = 'gone.png'", "line 2: gone.png"),
        ("game = 'hangman'\n[options]\nwords = 'gone.txt'", "line 3: gone.txt: no such file"),
    ] {
        let (_roms, catalog) = shelf(&[("bad.toml", recipe), ("good.txt", "word")]);
        assert_eq!(file_ids(&catalog), ["bad.toml", "good.txt"]);
        let fault = catalog.find("bad.toml").err().unwrap();
        let message = fault.to_string();
        assert!(message.starts_with("bad.toml, ") && message.contains(expected), "{message}");
        let entry = catalog.entry(catalog.items().iter().find(|it| it.broken().is_some()).unwrap());
        assert_eq!(entry.label.boot(0, &Options::default()).err(), Some(fault));
    }
}

#[test]
fn a_file_that_its_game_refuses_is_broken() {
    let fault = shelf(&[("empty.txt", "")]).1.find("empty.txt").err().unwrap();
    assert_eq!(fault, Fault::new("empty.txt: there are no words"));
}

#[test]
fn a_long_file_that_is_no_text_is_broken() {
    let (_roms, catalog) = shelf(&[("disk.txt", &"\0".repeat(1 << 20))]);
    assert!(catalog.find("disk.txt").err().unwrap().to_string().contains("not a text file"));
}

#[test]
fn a_string_of_several_lines_is_a_file_with_the_same_line_numbers() {
    let (_roms, catalog) =
        shelf(&[("a.toml", "game = 'hangman'\n[options]\nwords = '''\nfour\n'''")]);
    assert_eq!(words(&catalog, "a.toml"), "\n\n\nfour\n");
}

#[test]
fn a_rescan_notices_new_changed_and_removed_files_and_nothing_else() {
    let recipe = "game = 'hangman'\n[options]\nwords = '../.lists/w.txt'";
    let (roms, _) = shelf(&[("sub/a.toml", recipe), (".lists/w.txt", "one")]);
    let mut scanner = scanner(&games(), roms.path());
    assert!(looked(&mut scanner).is_some());
    assert!(looked(&mut scanner).is_none());
    write(&roms, ".lists/w.txt", "three");
    let catalog = looked(&mut scanner).unwrap();
    assert_eq!(words(&catalog, "sub/a.toml"), "three");
    write(&roms, "b.txt", "bee");
    assert!(looked(&mut scanner).is_some());
    fs::remove_file(roms.path().join("sub/a.toml")).unwrap();
    assert_eq!(file_ids(&looked(&mut scanner).unwrap()), ["b.txt"]);
}

#[test]
fn a_key_outlasts_a_move_and_an_edit_but_namesakes_differ() {
    let key = |catalog: &Catalog, id| catalog.find(id).unwrap().key;
    let before = key(&shelf(&[("Zoo.txt", "lion")]).1, "Zoo.txt");
    let (roms, after) = shelf(&[("a/Zoo.txt", "tiger"), ("a/b/Zoo.txt", "bear")]);
    assert_eq!(key(&after, "a/Zoo.txt"), before);
    assert_ne!(key(&after, "a/b/Zoo.txt"), before);
    let opened = after.open(&roms.path().join("a/../a/b/Zoo.txt"));
    assert_eq!((opened.label.id(), opened.key), ("a/b/Zoo.txt", key(&after, "a/b/Zoo.txt")));
}

#[test]
fn of_several_files_the_one_most_like_the_one_that_was_played_gets_its_key() {
    let played = shelf(&[("a/Zoo.txt", "lion")]);
    let played = played.1.find("a/Zoo.txt").map(|it| (it.key.clone(), it.known_file().unwrap()));
    let known = KnownFiles::from([played.unwrap()]);
    // Each is a surer match than those after it, though these lie higher up.
    let files = [
        ("a/Zoo.txt", "edited"),
        ("b/c/d/Zoo.txt", "lion"),
        ("b/c/Cats.txt", "lion"),
        ("b/Zoo.txt", "bear"),
        ("Lynx.txt", "lynx"),
    ];
    for first in 0..files.len() {
        let (roms, _) = shelf(&files[first..]);
        let catalog = scanned(&games(), roms.path(), &known);
        let heirs = catalog.items().iter().filter(|item| known.contains_key(item.key()));
        let heirs: Vec<_> = heirs.map(ShelfItem::id).collect();
        assert_eq!(heirs, Vec::from_iter(Some(files[first].0).filter(|&id| id != "Lynx.txt")));
    }
}

#[cfg(unix)]
#[test]
fn a_loop_of_links_lists_each_file_once() {
    let (roms, catalog) = shelf(&[("sub/a.txt", "ant")]);
    std::os::unix::fs::symlink(roms.path(), roms.path().join("sub/loop")).unwrap();
    std::os::unix::fs::symlink("sub", roms.path().join("alias")).unwrap();
    assert_eq!(file_ids(&scanned(&games(), roms.path(), &NONE_KNOWN)), file_ids(&catalog));
}

#[test]
fn an_unknown_name_is_bad_usage_and_a_missing_file_is_not() {
    let (_roms, catalog) = shelf(&[]);
    let unknown = catalog.find("pnog").err().unwrap();
    assert!(unknown.is_of_options() && unknown.to_string().contains("\"pong\""));
    assert_eq!(catalog.find("gone.nes").err(), Some(Fault::new("gone.nes: no such file")));
}

#[test]
fn a_file_option_takes_a_built_in_name_or_a_file_with_its_ending() {
    let (roms, _) = shelf(&[("w.TXT", "word"), ("w.pdf", "word")]);
    let read = |written| read_option(&games()[1].settings[0], written, roms.path());
    assert_eq!(read("English"), Ok("english".into()));
    assert!(matches!(read("w.TXT"), Ok(Value::File(file)) if file.bytes() == b"word"));
    assert!(read("w.pdf").unwrap_err().is_of_options());
    assert!(!read("gone.txt").unwrap_err().is_of_options());
}

#[test]
fn a_picture_that_is_no_portrait_fills_the_label() {
    for (width, height) in [(1, 1), (64, 48), (500, 3), (900, 700)] {
        let (roms, _) = shelf(&[("a.txt", "ant")]);
        let rgb = [10, 200, 30].repeat(width as usize * height as usize);
        write(&roms, "a.png", picture::encode_png(width, height, &rgb));
        let mut frame = Frame::new();
        (scanned(&games(), roms.path(), &NONE_KNOWN).find("a.txt").unwrap().label.art)(&mut frame);
        assert_eq!([frame.get((0, 0)), frame.get((63, 47))], [Some(Color::rgb(10, 200, 30)); 2]);
    }
}

#[test]
fn the_starters_are_the_files_in_roms() {
    let roms = Path::new(env!("CARGO_MANIFEST_DIR")).join("roms");
    let files = fs::read_dir(roms).unwrap().map(|file| file.unwrap().path());
    // People who play from a checkout keep their own ROMs there too.
    let shipped = files.filter(|path| matches!(file_info::ending(path).as_str(), "txt" | "toml"));
    let shipped: BTreeSet<String> = shipped.map(|path| crate::store::files::name(&path)).collect();
    assert_eq!(shipped, STARTERS.iter().map(|&(name, _)| name.into()).collect());
}

#[test]
fn every_listed_cartridge_conforms() {
    let roms = TempDir::new().unwrap();
    for (name, file) in STARTERS {
        fs::write(roms.path().join(name), file).unwrap();
    }
    let catalog = scanned(&crate::built_in(), roms.path(), &NONE_KNOWN);
    assert!(catalog.items().len() > crate::built_in().len() + STARTERS.len());
    for item in catalog.items() {
        crate::testing::conform(item.label().unwrap()).unwrap();
    }
}

#[test]
fn an_id_that_is_taken_or_could_not_be_a_folder_is_refused() {
    let with = |id: &str| {
        let extra = Label::new(id, "", |_, _| Err(Fault::new("")));
        check_ids(&[crate::built_in(), vec![extra]].concat()).is_ok()
    };
    assert!(with("snake-2"));
    assert!(!["", "../x", "my.game", "Snake", "pong", "party", "rounds"].into_iter().any(with));
}

#[test]
fn a_programs_own_cartridge_wins_the_id_of_a_quick_game() {
    let built_in = crate::built_in();
    let roms = TempDir::new().unwrap();
    for ours in built_in.iter().filter(|label| LATER_IDS.contains(&label.id())) {
        let own = Label::new(ours.id(), ours.title.clone(), |_, _| Ok(Booted::new(Idle)));
        let own = vec![own.pitch("Mine")];
        for games in [[&built_in[..], &own].concat(), [&own, &built_in[..]].concat()] {
            let games = without_displaced(games, &built_in);
            assert!(check_ids(&games).is_ok() && games.len() == built_in.len());
            let catalog = scanned(&games, roms.path(), &NONE_KNOWN);
            assert_eq!(catalog.find(ours.id()).unwrap().label.pitch, own[0].pitch);
            let cup = catalog.find("party").unwrap().label;
            assert!(cup.settings.iter().all(|it| it.key() != ours.id()));
        }
    }
    assert_eq!(without_displaced(built_in.clone(), &built_in).len(), built_in.len());
}

#[test]
fn only_files_with_a_word_list_or_a_map_are_offered_as_rounds() {
    let roms = Path::new(env!("CARGO_MANIFEST_DIR")).join("roms");
    let catalog = scanned(&crate::built_in(), &roms, &NONE_KNOWN);
    let cup = catalog.find("party").unwrap().label;
    let files: Vec<&str> =
        cup.settings.iter().map(|it| it.key()).filter(|key| key.contains('.')).collect();
    assert_eq!(files, ["Old Town.toml", "Rockfall Pass.toml", "Space.txt"]);
}
