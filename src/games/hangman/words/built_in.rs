//! The lists that come with the console. In their files a heading opens each category.

use super::WordList;
use crate::cartridge::Fault;

/// The value of the option, its title, and the file.
const LANGUAGES: [(&str, &str, &str); 2] = [
    ("english", "English", include_str!("../../../../assets/hangman/english.txt")),
    ("german", "Deutsch", include_str!("../../../../assets/hangman/german.txt")),
];

/// A whole language, or one category of it.
pub struct BuiltIn {
    /// Such as `english` or `english-animals`.
    pub value: String,
    pub title: String,
    /// The heading and the words of each category.
    categories: Vec<(&'static str, &'static str)>,
}

impl BuiltIn {
    /// The languages, then their categories.
    pub fn all() -> Vec<Self> {
        let mut lists = Vec::from(LANGUAGES.map(|(value, title, file)| Self {
            value: value.into(),
            title: title.into(),
            categories: categories(file).collect(),
        }));
        for (value, title, file) in LANGUAGES {
            lists.extend(categories(file).map(|(heading, words)| Self {
                value: format!("{value}-{}", heading.to_lowercase()),
                title: format!("{title}: {heading}"),
                categories: vec![(heading, words)],
            }));
        }
        lists
    }

    pub fn named(value: &str) -> Result<Self, Fault> {
        let found = Self::all().into_iter().find(|list| list.value == value);
        found.ok_or_else(|| Fault::of_options(format!("no built-in list is called \"{value}\"")))
    }

    /// Its words, each with its category as the clue.
    pub fn read(&self) -> Result<WordList, Fault> {
        let lines = self.categories.iter().flat_map(|(heading, words)| {
            words.lines().map(move |line| format!("{line} | {heading}\n"))
        });
        WordList::parse(&self.title, &lines.collect::<String>())
    }
}

fn categories(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.split("\n\n").filter_map(|category| category.split_once(":\n"))
}
