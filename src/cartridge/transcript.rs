//! The text in a picture, and what is wrong with the way that it is laid out.

use std::fmt;

use super::geometry::Rect;

/// Something wrong with a string as it was drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// It was cut short with `…`.
    Shortened,
    /// Some of it lies outside the frame, or outside the part that drawing was cut to.
    Clipped,
    /// There was no room for it, as for the last lines of a paragraph.
    Dropped,
    /// It is a word too long for a line of its paragraph.
    Broken,
    /// It runs into that other string.
    Overlaps(String),
    /// It runs over the edge of the panel that it stands on.
    Leaves(Rect),
}

/// One string of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawnText {
    /// As it was drawn, with any `…`.
    pub text: String,
    /// Its width, and the height of its capitals.
    pub area: Rect,
    /// Whether any of it is to be seen. If not, it has a flaw that says why.
    pub is_shown: bool,
    /// Whether something that was drawn later hides a part of it.
    pub is_partly_covered: bool,
    /// What is wrong with it.
    pub flaws: Vec<Flaw>,
}

impl fmt::Display for DrawnText {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rect { x, y, w, .. } = self.area;
        write!(formatter, "\"{}\" at {x}, {y}, {w} wide: {:?}", self.text, self.flaws)
    }
}

/// The strings of a picture in the order of their drawing, less those that are wholly covered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript(Vec<DrawnText>);

impl Transcript {
    pub(super) fn new(texts: Vec<DrawnText>) -> Self {
        Self(texts)
    }

    /// Each string, with its place and its flaws.
    pub fn texts(&self) -> &[DrawnText] {
        &self.0
    }

    /// The strings that are to be seen.
    pub fn strings(&self) -> Vec<&str> {
        self.0.iter().filter(|drawn| drawn.is_shown).map(|drawn| drawn.text.as_str()).collect()
    }

    /// A line for each string that is cut, overlaps another or leaves its panel.
    pub fn flaws(&self) -> Vec<String> {
        self.0.iter().filter(|drawn| !drawn.flaws.is_empty()).map(DrawnText::to_string).collect()
    }

    /// In a picture that was drawn in the made-up language, the strings with a word that did not
    /// pass through the catalogue. Single letters pass, and so do the words in `allowed`, such as
    /// the names of players and files.
    pub fn untranslated(&self, allowed: &[&str]) -> Vec<&str> {
        let is_allowed = |word: &str, text: &str| {
            let is_cut = text.strip_suffix('…').is_some_and(|kept| kept.ends_with(word));
            let mut known = allowed.iter().flat_map(|text| english_words(text));
            known.any(|known| known == word || (is_cut && known.starts_with(word)))
        };
        let mut strings = self.strings();
        strings.retain(|text| english_words(text).any(|word| !is_allowed(word, text)));
        strings
    }
}

fn english_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1)
}
