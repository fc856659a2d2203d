//! What the tags in a ROM's name say of its region and revision, and which release suits a language.

use std::cmp::Reverse;

use super::names::without_version;

/// The languages that tags name, each with how a translation's tag spells it.
const LANGUAGES: [(&str, &str); 14] = [
    ("en", "eng"),
    ("de", "ger"),
    ("fr", "fre"),
    ("es", "spa"),
    ("it", "ita"),
    ("nl", "dut"),
    ("pt", "por"),
    ("sv", "swe"),
    ("da", "dan"),
    ("pl", "pol"),
    ("ru", "rus"),
    ("ja", "jap"),
    ("ko", "kor"),
    ("zh", "chi"),
];

/// The tags of each region, and the language that it implies.
const REGIONS: [(&[&str], Region, &str); 18] = [
    (&["usa", "u", "us", "ntsc", "canada", "ju"], Region::America, "en"),
    (&["world", "w", "ue", "jue"], Region::World, "en"),
    (&["europe", "e", "eu", "pal", "uk", "australia", "a", "je"], Region::Europe, "en"),
    (&["germany", "g", "austria"], Region::Country, "de"),
    (&["france", "f"], Region::Country, "fr"),
    (&["spain", "s", "mexico"], Region::Country, "es"),
    (&["italy", "i"], Region::Country, "it"),
    (&["netherlands"], Region::Country, "nl"),
    (&["brazil", "portugal"], Region::Country, "pt"),
    (&["sweden", "sw", "scandinavia"], Region::Country, "sv"),
    (&["denmark"], Region::Country, "da"),
    (&["poland"], Region::Country, "pl"),
    (&["russia"], Region::Country, "ru"),
    (&["japan", "j", "jp"], Region::Country, "ja"),
    (&["korea", "k"], Region::Country, "ko"),
    (&["china", "c", "ch"], Region::Country, "zh"),
    (&["taiwan", "hong kong"], Region::Country, "zh"),
    (&["asia"], Region::Country, "en"),
];

/// How a tag begins that marks something less than the finished game.
const UNFINISHED: [&str; 6] = ["beta", "proto", "alpha", "demo", "sample", "preview"];
/// How a tag begins that neither ranks a release nor makes another game of it.
const NEUTRAL: [&str; 14] = [
    "!",
    "unl",
    "pd",
    "aftermarket",
    "homebrew",
    "virtual console",
    "sgb",
    "gb compatible",
    "disc",
    "disk",
    "cd",
    "alt",
    "np",
    "rumble",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Region {
    #[default]
    Unknown,
    America,
    World,
    Europe,
    Country,
}

/// One of the forms in which a game came out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Release {
    region: Region,
    /// A bit for each of [`LANGUAGES`].
    languages: u16,
    /// Later ones are greater.
    revision: u32,
    /// A beta, a demo, or a bad or altered dump.
    is_lesser: bool,
    /// A checksum of the tags that make another game of the same title, such as an author's name.
    other_tags: u32,
}

impl Release {
    /// That of a file whose name has this `title` and these `tags`, such as `(Europe) (En,De) [!]`.
    pub fn of(title: &str, tags: &str) -> Self {
        let version = title.to_lowercase().split_off(without_version(title).len());
        let mut release = Self { revision: revision_number(&version), ..Self::default() };
        let mut implied = 0;
        let mut others = crc32fast::Hasher::new();
        for group in tags.to_lowercase().split_inclusive([')', ']']).map(str::trim) {
            let inner = group.trim_matches(['(', ')', '[', ']']);
            if group.starts_with('[') && release.take_dump_flag(inner) {
                continue;
            }
            for tag in inner.split([',', '+']).map(str::trim) {
                if let Some((_, region, code)) = REGIONS.iter().find(|it| it.0.contains(&tag)) {
                    implied |= language_bit(code);
                    if matches!(release.region, Region::Unknown | Region::Country) {
                        release.region = *region;
                    }
                } else if !release.take_tag(tag) {
                    others.update(tag.as_bytes());
                }
            }
        }
        if release.languages == 0 {
            release.languages = if implied == 0 { language_bit("en") } else { implied };
        }
        release.other_tags = others.finalize();
        release
    }

    /// The same for all releases of one game, among the files of one title.
    pub fn game(self) -> u32 {
        self.other_tags
    }

    /// The best release for the language with that code has the least.
    pub fn rank(self, code: &str) -> impl Ord + use<> {
        let own = language_bit(code.split('-').next().unwrap_or(code));
        let english = language_bit("en");
        let speaks = self.languages & own != 0;
        let regions = if speaks && own != english {
            [Region::Country, Region::Europe, Region::World, Region::America]
        } else {
            [Region::America, Region::World, Region::Unknown, Region::Europe]
        };
        let region = regions.iter().position(|&it| it == self.region).unwrap_or(regions.len());
        let is_foreign = self.languages & (own | english) == 0;
        (self.is_lesser, !speaks, is_foreign, region, Reverse(self.revision))
    }

    /// Says whether it knows the tag.
    fn take_tag(&mut self, tag: &str) -> bool {
        let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let after = |start: &str| tag.strip_prefix(start).map(str::trim);
        let numbered =
            ["version", "v", "prg"].into_iter().filter_map(after).find(|it| is_number(it));
        let is_date = tag.len() == 10 && is_number(tag) && tag.matches('-').count() == 2;
        if tag.len() == 2 && language_bit(tag) != 0 {
            self.languages |= language_bit(tag);
        } else if let Some(number) = numbered.or(after("rev").filter(|it| it.len() <= 4)) {
            self.revision = revision_number(number);
        } else if is_date {
            self.revision = revision_number(&tag[2..]);
        } else if UNFINISHED.iter().any(|start| tag.starts_with(start)) {
            self.is_lesser = true;
        } else {
            // `M3` is a release in three languages, and two letters are one that is not in the table.
            return tag.len() <= 2 || NEUTRAL.iter().any(|start| tag.starts_with(start));
        }
        true
    }

    /// The same for what stands in square brackets, such as `b1` or `T+Ger`.
    fn take_dump_flag(&mut self, flag: &str) -> bool {
        if let Some(language) = flag.strip_prefix("t+").or(flag.strip_prefix("t-")) {
            let is_named = |(code, long): &&(&str, &str)| {
                language.starts_with(long) || language.split(' ').next() == Some(code)
            };
            self.languages |= LANGUAGES.iter().find(is_named).map_or(0, |it| language_bit(it.0));
            return true;
        }
        let letter = flag.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_lesser = matches!(letter, "a" | "b" | "f" | "h" | "o" | "p" | "t");
        self.is_lesser |= is_lesser;
        is_lesser || letter.len() <= 1
    }
}

fn language_bit(code: &str) -> u16 {
    LANGUAGES.iter().position(|&(known, _)| known == code).map_or(0, |place| 1 << place)
}

/// `1.2.3` or `B` as a number that sorts as revisions do.
fn revision_number(written: &str) -> u32 {
    if let &[letter @ b'a'..=b'z'] = written.as_bytes() {
        return u32::from(letter - b'a' + 1) << 16;
    }
    let parts = written.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let parts = parts.map(|part| u32::from(part.parse().unwrap_or(u8::MAX)));
    parts.zip([16, 8, 0]).map(|(part, shift)| part << shift).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best<'a>(code: &str, tags: &[&'a str]) -> &'a str {
        tags.iter().min_by_key(|tags| Release::of("Quest", tags).rank(code)).unwrap()
    }

    #[test]
    fn the_finished_release_in_ones_own_language_and_latest_revision_is_best() {
        let all = ["(Japan)", "(Europe) (En,Fr,De)", "(USA)", "(USA) (Rev 1)", "(Germany) (Beta)"];
        assert_eq!(best("en", &all), "(USA) (Rev 1)");
        assert_eq!(best("de-AT", &all), "(Europe) (En,Fr,De)");
        assert_eq!(best("ja", &all), "(Japan)");
        assert_eq!(best("de", &["(Europe) (En,De)", "(Germany)"]), "(Germany)");
        assert_eq!(best("de", &["(J)", "(U) [b1]", "(U) [!]", "(F)"]), "(U) [!]");
        assert_eq!(best("de", &["(U) [!]", "(U) [T+Ger1.0]"]), "(U) [T+Ger1.0]");
        assert_eq!(best("en", &["(v1.2)", "(v1.10)", "(v1.9)"]), "(v1.10)");
        assert_eq!(best("en", &["(Europe) (Fr,De)", "(Japan) (En)"]), "(Japan) (En)");
    }

    #[test]
    fn a_version_in_the_title_counts_as_a_revision() {
        assert!(
            Release::of("Quest v1.1", "").rank("en") < Release::of("Quest v1.0", "").rank("en")
        );
    }

    #[test]
    fn regions_and_revisions_are_one_game_but_other_tags_make_another() {
        let game = |tags| Release::of("Snake", tags).game();
        for tags in ["(USA, Europe) (Rev A)", "(World) (2024-03-01) (Aftermarket)", "(E) (M3) [!]"]
        {
            assert_eq!(game(tags), game(""), "{tags}");
        }
        assert_ne!(game("(Pixel Barn) (PD)"), game("(Tin Owl) (PD)"));
        assert_ne!(game("(USA) (Hack)"), game("(USA)"));
    }
}
