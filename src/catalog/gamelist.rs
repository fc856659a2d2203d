//! `gamelist.xml`, in which EmulationStation and its kin keep what they know of a folder's games.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};

use quick_xml::Reader;
use quick_xml::events::Event;
use unicode_normalization::UnicodeNormalization;

use crate::cartridge::{encoding, text};
use crate::store::files;

pub const FILE_NAME: &str = "gamelist.xml";
/// The largest list that is read, in bytes.
const LIMIT: usize = 256 << 20;
/// The tags that name a picture of the game, the best first.
const PICTURE_TAGS: [&str; 4] = ["image", "boxart", "thumbnail", "cover"];

/// What a list says of one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listed {
    pub title: String,
    pub description: String,
    /// The least and the most.
    pub players: Option<[u8; 2]>,
    pub is_favourite: bool,
    pub is_hidden: bool,
    /// As written, in the order of [`PICTURE_TAGS`].
    pictures: [String; PICTURE_TAGS.len()],
}

#[derive(Default)]
pub struct Gamelist {
    /// The folder of the games, to which the paths in it are relative.
    folder: PathBuf,
    games: HashMap<String, Listed>,
    /// Why it could not be read to its end. The games before that place are kept.
    flaw: Option<String>,
}

impl Gamelist {
    /// Reads the list in `file` of the games in `folder`. Of each description it keeps `letters`.
    pub fn read(file: &Path, folder: &Path, letters: usize) -> Self {
        let mut list = Self { folder: folder.into(), ..Self::default() };
        list.flaw = match files::read_text(file, LIMIT).map(|bytes| encoding::decode(&bytes).0) {
            Ok(xml) => list.take(&xml, letters).err(),
            Err(error) => Some(files::cause(&error).english()),
        };
        list
    }

    pub fn flaw(&self) -> Option<&str> {
        self.flaw.as_deref()
    }

    /// What it says of the ROM at `path`, or of the folder that stands for that game.
    pub fn game(&self, path: &Path) -> Option<&Listed> {
        let within = path.strip_prefix(&self.folder).ok()?;
        let mut names = within.ancestors().take(2).map(|it| comparable(&it.to_string_lossy()));
        names.find_map(|name| self.games.get(&name))
    }

    /// The first of the game's pictures that is there.
    pub fn picture(&self, game: &Listed) -> Option<PathBuf> {
        let written = game.pictures.iter().filter(|it| !it.is_empty());
        let mut paths = written.flat_map(|written| {
            let plain = written.replace('\\', "/");
            let as_written = match (plain.strip_prefix("~/"), env::home_dir()) {
                (Some(rest), Some(home)) => home.join(rest),
                _ => self.folder.join(plain.trim_start_matches("./")),
            };
            [as_written, self.folder.join(self.within_folder(&plain))]
        });
        paths.find(|path| path.is_file())
    }

    fn take(&mut self, xml: &str, letters: usize) -> Result<(), String> {
        let mut reader = Reader::from_str(xml);
        // Lists that were edited by hand have both.
        reader.config_mut().allow_dangling_amp = true;
        reader.config_mut().check_end_names = false;
        let mut game: Option<(String, Listed)> = None;
        loop {
            let place = reader.buffer_position() as usize;
            let flaw = |error: quick_xml::Error| {
                let line = 1 + xml.bytes().take(place).filter(|&byte| byte == b'\n').count();
                format!("line {line}: {error}")
            };
            match (reader.read_event().map_err(flaw)?, &mut game) {
                (Event::Start(tag), _) if tag.name().as_ref() == "game" => {
                    game = Some(Default::default());
                }
                (Event::Start(tag), Some((path, listed))) => {
                    let value = unescaped(&reader.read_text(tag.name()).map_err(flaw)?);
                    match tag.name().as_ref() {
                        "path" => *path = value,
                        name => listed.take(name, &value, letters),
                    }
                }
                (Event::End(_), Some((path, listed))) => {
                    let path = comparable(self.within_folder(&path.replace('\\', "/")));
                    self.games.insert(path, std::mem::take(listed));
                    game = None;
                }
                (Event::Eof, _) => return Ok(()),
                _ => {}
            }
        }
    }

    /// A full path is that on the machine that wrote the list, where the folder had the same name.
    fn within_folder<'a>(&self, path: &'a str) -> &'a str {
        if let Some(rest) = path.strip_prefix("./") {
            return rest;
        }
        let folder = format!("/{}/", files::name(&self.folder));
        let is_full = path.starts_with(['/', '~']) || path.contains(":/");
        match path.split_once(&folder) {
            Some((_, rest)) if is_full => rest,
            None if is_full => path.rsplit('/').next().unwrap_or(path),
            _ => path,
        }
    }
}

impl Listed {
    fn take(&mut self, tag: &str, value: &str, letters: usize) {
        let is_true = value.eq_ignore_ascii_case("true") || value == "1";
        match tag {
            "name" => self.title = text::printable(&one_line(value)),
            "desc" => {
                let kept: String = value.chars().take(letters).collect();
                let lines: Vec<String> = kept.lines().map(one_line).collect();
                let lines: Vec<String> = lines.iter().map(|line| text::printable(line)).collect();
                self.description = lines.join("\n");
            }
            "players" => self.players = players(value),
            "favorite" => self.is_favourite = is_true,
            "hidden" => self.is_hidden = is_true,
            _ => {
                if let Some(place) = PICTURE_TAGS.iter().position(|&known| known == tag) {
                    self.pictures[place] = value.into();
                }
            }
        }
    }
}

fn unescaped(raw: &str) -> String {
    let raw = raw.trim();
    match raw.strip_prefix("<![CDATA[").and_then(|rest| rest.strip_suffix("]]>")) {
        Some(literal) => literal.trim().into(),
        None => html_escape::decode_html_entities(raw).into(),
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A path as any system that the collection has been on would have written it.
fn comparable(path: &str) -> String {
    path.replace('\\', "/").to_lowercase().nfc().collect()
}

/// Scrapers write `1-4`, or only the most.
fn players(written: &str) -> Option<[u8; 2]> {
    let numbers = written.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    match numbers.collect::<Vec<u8>>()[..] {
        // One or more: how many more is not said.
        [1] if written.contains('+') => None,
        [most] if most > 0 => Some([1, most]),
        [least, most, ..] if (1..=most).contains(&least) => Some([least, most]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(xml: &str) -> Gamelist {
        let mut list = Gamelist { folder: "/here/nes".into(), ..Gamelist::default() };
        list.flaw = list.take(xml, 100).err();
        list
    }

    fn title(list: &Gamelist, file: &str) -> Option<String> {
        list.game(&Path::new("/here/nes").join(file)).map(|game| game.title.clone())
    }

    #[test]
    fn a_game_is_found_however_its_path_was_written() {
        for path in [
            "./sub/Bär.nes",
            "sub/Ba\u{308}r.nes",
            ".\\Sub\\BÄR.NES",
            "/home/pi/RetroPie/roms/nes/sub/Bär.nes",
            "D:\\roms\\nes\\sub\\Bär.nes",
            "./sub",
        ] {
            let list = list(&format!("<gameList><game><path>{path}</path><name>B</name></game>"));
            assert_eq!(title(&list, "sub/Bär.nes").as_deref(), Some("B"), "{path}");
            assert_eq!(title(&list, "Other.nes"), None);
        }
    }

    #[test]
    fn two_roots_folders_escapes_and_a_bare_ampersand_are_read() {
        let list = list(
            "<?xml version=\"1.0\"?><alternativeEmulator><label>x</label></alternativeEmulator>
             <gameList><folder><path>./a.nes</path><name>Folder</name></folder>
             <game id=\"1\"><desc/><name>Cat &amp; Mouse&#33;</name><path>./a.nes</path></game>
             <game><path>./b.nes</path><name>Salt & Pepper</name></game>
             <game><path>./c.nes</path><name><![CDATA[<3 &amp;]]></name></game></gameList>",
        );
        let titles = ["a.nes", "b.nes", "c.nes"].map(|file| title(&list, file).unwrap());
        assert_eq!(titles, ["Cat & Mouse!", "Salt & Pepper", "<3 &amp;"]);
        assert_eq!(list.flaw(), None);
    }

    #[test]
    fn a_list_that_breaks_off_keeps_the_games_before_and_names_the_line() {
        let list =
            list("<gameList>\n<game><path>./a.nes</path><name>A</name></game>\n<game><name>B");
        assert_eq!(title(&list, "a.nes").as_deref(), Some("A"));
        assert!(list.flaw().unwrap().starts_with("line 3"), "{:?}", list.flaw());
    }

    #[test]
    fn player_counts_are_known_only_where_they_are_said() {
        let read = ["1", "2", "1-4", "2 - 4", "1+", "unknown", "0", "4-2"].map(players);
        let known = [[1, 1], [1, 2], [1, 4], [2, 4]].map(Some);
        assert_eq!(read[..], [known, [None; 4]].concat());
    }
}
