//! Collections as other programs lay them out.

use super::*;
use crate::store::KnownFile;

/// The smallest NES ROM, and another one for each `name`.
fn nes(name: &str) -> Vec<u8> {
    [&b"NES\x1a"[..], &[0; 12], name.as_bytes()].concat()
}

/// Files that end in `.nes` are ROMs, pictures are 2 by 3 pixels, and others hold `wren`.
fn collection(names: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for name in names {
        match file_info::ending(Path::new(name)).as_str() {
            "nes" => write(&folder, name, nes(name)),
            "png" | "jpg" => write(&folder, name, picture::encode_png(2, 3, &[200; 18])),
            _ => write(&folder, name, "wren"),
        }
    }
    folder
}

fn catalog_of(roms: &Path) -> Catalog {
    scanned(&games(), roms, &NONE_KNOWN)
}

fn item<'a>(catalog: &'a Catalog, id: &str) -> &'a ShelfItem {
    catalog.items().iter().find(|item| item.id() == id).unwrap()
}

#[test]
fn exactly_the_games_appear() {
    let games = ["Birds.txt", "Flat.nes", "lists/Notes.txt", "nes/Quest.nes", "nes/sub/Race.nes"];
    let others = [
        "Flat.txt",
        "README.txt",
        "bios/boot.nes",
        "gb/_info.txt",
        "gb/systeminfo.txt",
        "nes/Quest.txt",
        "nes/Words.csv",
        "nes/sub/Cargo.toml",
        "nes/README.md",
        "nes/._Quest.nes",
        "nes/images/Quest-image.png",
        "nes/manuals/Quest.nes",
        "nes/old/Old.nes",
        "nes/old/noload.txt",
        "$RECYCLE.BIN/Gone.nes",
        ".Trash-1000/Gone.nes",
    ];
    let roms = collection(&[&games[..], &others].concat());
    write(
        &roms,
        "How it was made.txt",
        "It took a whole weekend to make.\nThank you all for that.",
    );
    assert_eq!(file_ids(&catalog_of(roms.path())), games);
}

#[test]
fn a_text_that_was_played_stays_and_any_can_be_played_by_name() {
    let roms = collection(&["nes/Quest.nes", "nes/Birds.txt"]);
    let catalog = catalog_of(roms.path());
    assert_eq!(file_ids(&catalog), ["nes/Quest.nes"]);
    let entry = catalog.find("nes/Birds.txt").unwrap();
    let known = KnownFiles::from([(entry.key.clone(), entry.known_file().unwrap())]);
    assert_eq!(item(&scanned(&games(), roms.path(), &known), "nes/Birds.txt").key(), entry.key);
}

#[test]
fn what_is_passed_over_is_counted_and_near_misses_are_named() {
    let names =
        ["nes/Quest.nes", "nes/Quest.png", "nes/Birds.txt", "nes/Big.rar", "nes/A.nes.part"];
    let roms = collection(&names);
    let passed_over = scanner(&games(), roms.path()).survey(&NONE_KNOWN);
    let count = |reason| passed_over.tallies[&reason].count;
    assert_eq!([Reason::Note, Reason::Picture, Reason::UnknownEnding].map(count), [1, 1, 2]);
    let misses = Vec::from_iter(passed_over.near_misses.values().map(|it| it.example.as_str()));
    assert_eq!(misses, ["nes/Birds.txt", "nes/Big.rar", "nes/A.nes.part"]);
}

#[test]
fn a_game_on_several_discs_is_one_cartridge() {
    let roms = TempDir::new().unwrap();
    for disc in ["Saga (Disc 1)", "Saga (Disc 2)", "Tale (Disc 1)", "Tale (Disc 2)"] {
        let cue = format!("FILE \"{disc}.bin\" BINARY\n TRACK 01 MODE2/2352\n INDEX 01 00:00:00");
        write(&roms, &format!("psx/{disc}.cue"), cue);
        write(&roms, &format!("psx/{disc}.bin"), [0; 2352]);
    }
    write(&roms, "psx/Saga.m3u", "Saga (Disc 1).cue\r\n.\\Saga (Disc 2).cue\r\n");
    assert_eq!(file_ids(&catalog_of(roms.path())), ["psx/Saga.m3u", "psx/Tale (Disc 1).cue"]);
}

#[test]
fn art_is_found_where_each_program_keeps_it() {
    for art in [
        "roms/nes/Cat & Dog (USA).jpg",
        "roms/nes/images/Cat & Dog (USA)-image.png",
        "roms/nes/media/box2dfront/Cat & Dog (USA).png",
        "roms/nes/.res/Cat & Dog (USA).nes.png",
        "roms/nes/Imgs/cat & dog (usa).png",
        "ES-DE/downloaded_media/nes/covers/Cat & Dog (USA).jpg",
        "tools/downloaded_media/nes/miximages/Cat & Dog (USA).png",
        ".emulationstation/downloaded_images/nes/Cat & Dog (USA)-image.jpg",
        "thumbnails/Nintendo - Nintendo Entertainment System/Named_Boxarts/Cat _ Dog.png",
    ] {
        let decoys = [
            "roms/gb/images/Cat & Dog (USA).png",
            "roms/nes/media/wheel/Cat & Dog (USA).png",
            "roms/nes/media/screenshots/Cat & Dog (USA).png",
        ];
        let home = collection(&[&["roms/nes/Cat & Dog (USA).nes", art][..], &decoys].concat());
        let catalog = catalog_of(&home.path().join("roms"));
        let item = item(&catalog, "nes/Cat & Dog (USA).nes");
        assert_eq!(catalog.art_path(item), Some(home.path().join(art)));
        let Art::Ready(picture) = catalog.art(item) else { panic!("{art} is not read") };
        assert_eq!(picture.box_front().unwrap().bounds().w, 82 * 2 / 3);
    }
}

#[test]
fn a_jpeg_is_read() {
    let roms = collection(&["Quest.nes"]);
    let image = image::RgbImage::from_pixel(40, 30, image::Rgb([200, 0, 0]));
    image.save(roms.path().join("Quest.jpeg")).unwrap();
    let mut frame = Frame::new();
    (catalog_of(roms.path()).find("Quest.nes").unwrap().label.art)(&mut frame);
    assert!(matches!(frame.get((9, 9)).unwrap().channels(), [190..210, ..10, ..10]));
}

#[test]
fn a_gamelist_beside_the_games_or_with_its_front_end_tells_of_them() {
    let long = "word ".repeat(100) + "end";
    let xml = format!(
        "<gameList><game><path>./sub/q.nes</path><name>Große Reise</name><desc>{long}</desc>
         <players>1-2</players><favorite>true</favorite><image>./gone.png</image>
         <thumbnail>./pics/7.png</thumbnail></game>
         <game><path>./h.nes</path><hidden>true</hidden></game></gameList>"
    );
    let utf16: Vec<u8> =
        format!("\u{feff}{xml}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (list, contents) in
        [("roms/nes/gamelist.xml", xml.as_bytes()), ("ES-DE/gamelists/nes/gamelist.xml", &utf16)]
    {
        let home = collection(&["roms/nes/sub/q.nes", "roms/nes/h.nes", "roms/nes/pics/7.png"]);
        write(&home, list, contents);
        let catalog = catalog_of(&home.path().join("roms"));
        let (quest, hidden) = (item(&catalog, "nes/sub/q.nes"), item(&catalog, "nes/h.nes"));
        assert_eq!(catalog.entry(quest).label.title.english(), "Große Reise");
        assert_eq!(catalog.description(quest).as_ref(), Some(&long));
        assert_eq!([catalog.players(quest), catalog.players(hidden)], [Some(1..=2), None]);
        assert_eq!(catalog.art_path(quest), Some(home.path().join("roms/nes/pics/7.png")));
        assert!(catalog.is_favourite(quest) && !catalog.is_favourite(hidden));
        assert!(catalog.is_hidden(hidden) && !catalog.is_hidden(quest));
    }
}

#[test]
fn releases_stand_as_one_stack_with_the_best_for_the_language_on_top() {
    let names =
        ["Quest (USA).nes", "Quest (Germany).nes", "Quest (Japan).nes", "Quest 2 (USA).nes"];
    let roms = collection(&names);
    let catalog = catalog_of(roms.path());
    let shelf = |language| {
        let shelves = Shelves::arrange(&catalog, language, 1);
        let places = shelves.rows().last().unwrap().places.iter();
        Vec::from_iter(places.map(|&place| catalog.items()[place as usize].id().to_string()))
    };
    assert_eq!([shelf("en"), shelf("de")], [[names[0], names[3]], [names[1], names[3]]]);
    assert_eq!(file_ids(&catalog).len(), 4);
}

#[test]
fn beyond_the_limit_it_says_so() {
    let roms = collection(&["a.nes", "b.nes", "c.nes"]);
    let is_cut = |limit| {
        looked(&mut scanner(&games(), roms.path()).limited_to(limit)).unwrap().is_cut_short()
    };
    assert_eq!([2, 3].map(is_cut), [true, false]);
}

#[test]
fn a_missing_file_keeps_its_key_from_others() {
    let roms = collection(&["Quest.nes", "copy/Quest.nes"]);
    fs::copy(roms.path().join("Quest.nes"), roms.path().join("copy/Quest.nes")).unwrap();
    let first = item(&catalog_of(roms.path()), "Quest.nes").key().to_owned();
    let known = KnownFiles::from([(first.clone(), KnownFile::default())]);
    let catalog = scanned(&games(), roms.path(), &known);
    let keys = BTreeSet::from([
        &*first,
        item(&catalog, "Quest.nes").key(),
        item(&catalog, "copy/Quest.nes").key(),
    ]);
    assert_eq!(keys.len(), 3);
}

#[derive(Default)]
struct Log {
    progress: Vec<ScanProgress>,
    found: Vec<usize>,
}

impl ScanListener for Log {
    fn progress(&mut self, progress: ScanProgress) {
        self.progress.push(progress);
    }

    fn found(&mut self, so_far: Catalog) {
        self.found.push(file_ids(&so_far).len());
    }
}

#[test]
fn the_first_look_reports_as_it_goes_and_leaves_an_index_that_can_be_thrown_away() {
    let names = Vec::from_iter((0..500).map(|number| format!("roms/nes/Game {number}.nes")));
    let home = collection(&Vec::from_iter(names.iter().map(String::as_str)));
    let places = Places {
        roms: home.path().join("roms"),
        saves: home.path().into(),
        index: home.path().join("index"),
    };
    let cores = std::sync::Arc::new(Cores::find(None, Default::default()));
    let fresh = || Scanner::new(&games(), Some(places.clone()), cores.clone(), ArtCache::new(true));
    let mut log = Log::default();
    assert!(fresh().scan(&NONE_KNOWN, &mut log));
    assert_eq!((log.found, log.progress[1]), (vec![64, 192], ScanProgress { done: 64, all: 500 }));

    let mut second = fresh();
    assert!(second.recall());
    assert_eq!(file_ids(&second.catalog(&NONE_KNOWN)).len(), 500);
    assert!(looked(&mut second).is_none());
    fs::remove_file(home.path().join(&names[0])).unwrap();
    assert_eq!(file_ids(&looked(&mut second).unwrap()).len(), 499);

    let index = fs::read(&places.index).unwrap();
    let mut flipped = index.clone();
    flipped[index.len() / 2] ^= 1;
    for damaged in [&flipped[..], &index[..index.len() / 2], b""] {
        fs::write(&places.index, damaged).unwrap();
        let mut third = fresh();
        assert!(!third.recall());
        assert_eq!(file_ids(&looked(&mut third).unwrap()).len(), 499);
        assert_eq!(fs::read(&places.index).unwrap(), index);
    }
}
