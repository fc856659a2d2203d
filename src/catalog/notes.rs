//! Telling a word list from the notes that come with ROMs.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::names::folded;
use crate::cartridge::encoding;

/// How much of a file is looked at, in bytes.
const SAMPLE: u64 = 4 << 10;
/// The longest entry of a list, in words.
const MOST_WORDS: usize = 3;

/// A file with one of these in its name is never a list.
const NOTE_WORDS: [&str; 10] = [
    "readme",
    "read me",
    "liesmich",
    "license",
    "licence",
    "lizenz",
    "copying",
    "changelog",
    "systeminfo",
    "cmakelists",
];
/// One with such a name may be, if it reads like one.
const DOUBTFUL_NAMES: [&str; 16] = [
    "about",
    "anleitung",
    "authors",
    "changes",
    "controls",
    "copyright",
    "credits",
    "help",
    "history",
    "info",
    "install",
    "instructions",
    "manual",
    "notes",
    "notice",
    "todo",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    AsNote,
    Doubtfully,
    Otherwise,
}

/// What the name of a text file says of it.
pub fn named(path: &Path) -> Named {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = folded(&stem);
    let words = format!(" {name} ");
    if stem == "_info" || NOTE_WORDS.iter().any(|note| words.contains(&format!(" {note} "))) {
        Named::AsNote
    } else if name.split(' ').any(|word| DOUBTFUL_NAMES.contains(&word)) {
        Named::Doubtfully
    } else {
        Named::Otherwise
    }
}

/// Whether most lines of the file begin with a word or a short phrase, and not with a sentence.
pub fn reads_like_a_list(path: &Path) -> bool {
    let mut sample = Vec::new();
    // Opening a pipe would wait for ever.
    let file = Some(path).filter(|path| path.is_file()).and_then(|path| File::open(path).ok());
    if let Some(file) = file {
        file.take(SAMPLE).read_to_end(&mut sample).ok();
    }
    is_list(&encoding::decode(&sample).0)
}

fn is_list(text: &str) -> bool {
    let lines = text.split(['\n', '\r']).map(str::trim);
    let lines: Vec<&str> = lines.filter(|it| !it.is_empty() && !it.starts_with('#')).collect();
    let is_entry = |line: &&&str| {
        let word = line.split(['\t', ';', ',', ':', '=', '|', '/']).next().unwrap_or(line);
        let word = word.trim_matches(['"', ' ']);
        let is_spelling = |c: char| c.is_alphabetic() || " -'’".contains(c) || !c.is_ascii();
        word.starts_with(char::is_alphabetic)
            && word.chars().all(is_spelling)
            && word.split_whitespace().count() <= MOST_WORDS
    };
    !lines.is_empty() && lines.iter().filter(is_entry).count() * 4 >= lines.len() * 3
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_and_tables_are_lists_and_prose_is_not() {
        for list in
            ["wren\nheron", "# Birds\r\nGroßer Bär: a long clue, with a stop.", "a,b\n\"c\",d"]
        {
            assert!(is_list(list), "{list}");
        }
        for note in ["", "A brave knight sets out\nMade in a weekend", "v1.0\n----\nFixed it."] {
            assert!(!is_list(note), "{note}");
        }
    }

    #[test]
    fn a_name_counts_by_whole_words() {
        let of = |name| named(Path::new(name));
        assert_eq!(["README.txt", "Quest_read-me.TXT", "_info.txt"].map(of), [Named::AsNote; 3]);
        assert_eq!(["Notes.txt", "Quest manual.txt"].map(of), [Named::Doubtfully; 2]);
        assert_eq!(["Gingerbread men.txt", "Birds.txt"].map(of), [Named::Otherwise; 2]);
    }
}
