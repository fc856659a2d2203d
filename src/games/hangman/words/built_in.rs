//! The lists that come with the console. In their files a heading opens each category.

use super::WordList;
use crate::cartridge::Fault;
use crate::language::{Message, msg};

/// The value of the option, its title, and the file.
const LANGUAGES: [(&str, Message, &str); 2] = [
    (
        "english",
        msg!("hangman-list-english"),
        include_str!("../../../../assets/hangman/english.txt"),
    ),
    ("german", msg!("hangman-list-german"), include_str!("../../../../assets/hangman/german.txt")),
];

/// A whole language, or one category of it.
pub struct BuiltIn {
    /// Such as `english` or `english-animals`.
    pub value: String,
    pub title: Message,
    /// The heading and the words of each category.
    categories: Vec<(&'static str, &'static str)>,
}

impl BuiltIn {
    /// The languages, then their categories.
    pub fn all() -> Vec<Self> {
        let mut lists = Vec::from(LANGUAGES.map(|(value, title, file)| Self {
            value: value.into(),
            title,
            categories: categories(file).collect(),
        }));
        for (value, title, file) in LANGUAGES {
            lists.extend(categories(file).map(|(heading, words)| Self {
                value: format!("{value}-{}", heading.to_lowercase()),
                title: msg!(
                    "hangman-list-category",
                    language = title,
                    category = category_title(heading)
                ),
                categories: vec![(heading, words)],
            }));
        }
        lists
    }

    pub fn named(value: &str) -> Result<Self, Fault> {
        let found = Self::all().into_iter().find(|list| list.value == value);
        found.ok_or_else(|| Fault::of_options(msg!("hangman-fault-unknown-list", value)))
    }

    /// Its words, each with its category as the clue.
    pub fn read(&self) -> Result<WordList, Fault> {
        let lines = self.categories.iter().flat_map(|(heading, words)| {
            words.lines().map(move |line| format!("{line} | {heading}\n"))
        });
        Ok(WordList::parse(&self.value, &lines.collect::<String>())?.named(self.title.clone()))
    }
}

/// A heading that has no message, as the German ones, is shown as it is written.
fn category_title(heading: &str) -> Message {
    match heading {
        "Animals" => msg!("hangman-category-animals"),
        "Food" => msg!("hangman-category-food"),
        "Nature" => msg!("hangman-category-nature"),
        "Home" => msg!("hangman-category-home"),
        "Travel" => msg!("hangman-category-travel"),
        "Play" => msg!("hangman-category-play"),
        "People" => msg!("hangman-category-people"),
        "Stories" => msg!("hangman-category-stories"),
        _ => heading.into(),
    }
}

fn categories(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.split("\n\n").filter_map(|category| category.split_once(":\n"))
}
