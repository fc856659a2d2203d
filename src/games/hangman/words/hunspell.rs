//! Spelling dictionaries in Hunspell's format: a count, then lines such as `apple/SM po:noun`.

/// How many lines are looked at to tell a dictionary from a plain list.
const SAMPLE_LINES: usize = 2_000;
/// How many lines the notice at the top of a dictionary may take.
const NOTICE_LINES: usize = 20;
/// The usual German dictionaries, made from igerman98, list common misspellings (`d`), stems that
/// need an ending (`h`) and parts of compounds (`o`). Other dictionaries give these flags other meanings.
const IGERMAN_NO_WORD: [char; 3] = ['d', 'h', 'o'];

/// Whether it opens with a count, and a good part of its words have flags or fields.
pub fn is_dictionary(text: &str) -> bool {
    let sample: Vec<&str> = text.lines().skip(1).take(SAMPLE_LINES).collect();
    let flagged = sample.iter().filter(|line| line.contains('/') || first_field(line).is_some());
    has_count(text) && flagged.count() * 10 >= sample.len()
}

/// The bare words, each on the line where it stood.
pub fn words(text: &str) -> String {
    let is_igerman = text.lines().take(NOTICE_LINES).any(|line| line.contains("igerman98"));
    let mut words = String::new();
    for (index, line) in text.lines().enumerate() {
        let is_count = index == 0 && has_count(line);
        let is_no_word = is_igerman && flags(line).contains(IGERMAN_NO_WORD);
        if !is_count && !is_no_word {
            words.push_str(word(line));
        }
        words.push('\n');
    }
    words
}

fn has_count(text: &str) -> bool {
    let first = text.lines().next().and_then(|line| line.split(['#', '\t']).next());
    first.is_some_and(|count| count.trim().parse::<u32>().is_ok())
}

/// A line that opens with a tab or a slash is a comment, and so has none.
fn word(line: &str) -> &str {
    let line = &line[..first_field(line).unwrap_or(line.len())];
    let mut ends = line.match_indices(['/', '\t']).map(|(at, _)| at);
    &line[..ends.find(|&at| !line[..at].ends_with('\\')).unwrap_or(line.len())]
}

fn flags(line: &str) -> &str {
    let after_word = line[word(line).len()..].strip_prefix('/');
    after_word.and_then(|rest| rest.split_whitespace().next()).unwrap_or("")
}

/// Where the morphology begins, such as ` po:noun`.
fn first_field(line: &str) -> Option<usize> {
    line.as_bytes()
        .windows(4)
        .position(|bytes| matches!(bytes, [b' ' | b'\t', b'a'..=b'z', b'a'..=b'z', b':']))
}
