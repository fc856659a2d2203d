//! Lists as people save them.

use proptest::prelude::*;

use super::built_in::BuiltIn;
use super::*;
use crate::cartridge::OptionFile;
use crate::testing::seeded;

fn words(text: &str) -> Vec<String> {
    let list = WordList::parse("list.txt", text).unwrap();
    assert_eq!(list.details(), [""; 0], "{text:?}");
    (0..list.len()).map(|index| list.word(index).into()).collect()
}

#[test]
fn what_surrounds_the_words_is_left_out() {
    for text in [
        "// week 1\n; animals\nPets:\n\n  cat \ndog's  bed # the big one",
        "- cat\n• dog's bed",
        "1.cat\n(2) dog's bed",
        "a) cat\nb. dog's bed",
        "- [ ] cat\n- [x] dog's bed",
        "1 - cat\n2.) dog's bed",
        "1. cat 2\n2. dog's bed (1,200)",
        "    12 cat\n     3 dog's bed",
        "cat: 12\ndog's bed - 0.5%",
        "cat\t12\ndog's bed\t3",
        "word,count\ncat,12\ndog's bed,3",
        "sep=;\n\"Pets:\";;\n1;\"cat\";\n2;\"dog's bed\";\n;;",
        "\"cat\",\"dog's bed\"",
        "'cat'; 'dog's bed'",
        "„cat“\n«dog´s bed»",
        "Our pets\n\nword;count\ncat;9.00E+02\ndog's bed;3",
        "```\n**cat**\n_dog's bed_\n```",
        "Pets: cat, dog's bed",
        "c\u{ad}at\u{200b}\u{2028}\u{feff}dog's\u{a0}bed\n\u{1a}",
        "cat\nCAT\ndog's bed\nDog’s Bed\nCat",
    ] {
        assert_eq!(words(text), ["cat", "dog's bed"], "{text:?}");
    }
}

#[test]
fn a_first_line_of_several_words_is_not_taken_for_column_names() {
    assert_eq!(words("cat, dog\nbird"), ["cat", "dog", "bird"]);
}

#[test]
fn a_number_outside_the_columns_of_most_lines_gets_its_entry_skipped() {
    for (text, entry) in [
        ("Apollo 11\nmoon\nrocket", "Apollo 11"),
        ("Apollo 11, moon, rocket", "Apollo 11"),
        ("1. Apollo 11\n2. moon\n3. rocket", "Apollo 11"),
        ("Apollo 11 900\nmoon 80\nrocket 7", "Apollo 11"),
        ("Apollo 11,900\nmoon,80\nrocket,7", "Apollo 11"),
        ("101 Dalmatians\n1. moon\nrocket\nmoon\nmoon", "101 Dalmatians"),
        ("1 101 Dalmatians\n2 moon\n3 rocket", "101 Dalmatians"),
    ] {
        let list = WordList::parse("", text).unwrap();
        assert_eq!((list.word(0), list.word(1), list.len()), ("moon", "rocket", 2), "{text:?}");
        assert_eq!(list.details(), [format!("line 1: skipped {entry:?}: '1' is not a letter")]);
    }
}

#[test]
fn a_column_of_counts_may_have_gaps_but_needs_two_entries() {
    assert_eq!(words("# Pets\n\ncat 12\ndog\nbird 3"), ["cat", "dog", "bird"]);
    assert!(WordList::parse("", "Apollo 11").is_err());
}

#[test]
fn words_that_differ_by_more_than_case_all_stay() {
    assert_eq!(
        words("Maße\nMasse\nschon\nschön\nSCHÖN\nMAẞE"),
        ["Maße", "Masse", "schon", "schön"]
    );
    assert_eq!(words("λόγος\nΛΌΓΟΣ\nёж\nЁЖ"), ["ёж", "λόγος"]);
}

#[test]
fn a_clue_may_hold_anything_and_survives_a_repeat() {
    let list = WordList::parse("", "Mars\nsun | Hot, bright; no. 1:\nMARS | Red").unwrap();
    assert_eq!((list.word(0), list.clue(0)), ("sun", "Hot, bright; no. 1:"));
    assert_eq!((list.word(1), list.clue(1), list.len()), ("Mars", "Red", 2));
}

#[test]
fn a_clue_keeps_its_own_quotes_and_loses_those_of_a_spreadsheet() {
    for text in [
        r#"cat | It says "miaow""#,
        r#""cat | It says ""miaow""";;"#,
        r#""cat"|"It says ""miaow"""|checked"#,
        r#"| cat | It says "miaow" |"#,
    ] {
        let list = WordList::parse("", text).unwrap();
        assert_eq!((list.word(0), list.clue(0)), ("cat", r#"It says "miaow""#), "{text}");
    }
}

#[test]
fn entries_that_cannot_be_played_are_counted_with_their_reasons() {
    let list =
        WordList::parse("", &format!("cat\n猫\nR2D2\n1234\ncаt\n{}", "a".repeat(61))).unwrap();
    assert_eq!(list.summary().english(), "1 word, 5 skipped");
    assert_eq!(
        list.details()[..4],
        [
            "line 2: skipped \"猫\": the letter '猫' cannot be shown",
            "line 3: skipped \"R2D2\": '2' is not a letter",
            "line 4: skipped \"1234\": it has no letters",
            "line 5: skipped \"cаt\": it mixes alphabets",
        ]
    );
    assert!(list.details()[4].contains("more than 60 letters"));
}

#[test]
fn only_letters_count_towards_a_length() {
    let list = WordList::parse("", "ice cream\nox\ncat\nbird").unwrap();
    assert_eq!(list.lengths().english(), "2 to 4, 8");
    assert_eq!(list.with_lengths(3..=7), 1..3);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_jumble_of_marks_and_letters_gives_only_playable_words(
        jumble in r#"[aßЖ猫1 \t\n,;:|"'‘\-.()\[\]#•\u{308}\x00ﬁ]{0,30}"#
    ) {
        let list = WordList::parse("", &format!("{jumble}\nword\nlast")).unwrap();
        prop_assert!((0..list.len()).all(|index| count_letters(list.word(index)).is_ok()));
    }
}

#[test]
fn a_list_that_was_not_utf_8_says_what_it_was_read_as() {
    let read = |bytes: &[u8]| WordList::read(&OptionFile::new("list.txt", bytes)).unwrap();
    let russian = "кошка\nсобака\nлошадь\nкорова";
    let list = read(&encoding_rs::WINDOWS_1251.encode(russian).0);
    assert_eq!(
        (list.word(0), &*list.summary().english()),
        ("кошка", "4 words, read as windows-1251")
    );
    assert_eq!(read(russian.as_bytes()).summary().english(), "4 words");
    assert_eq!(read(b"o\0x\0\n\x001\0").summary().english(), "1 word, 1 skipped, read as UTF-16LE");
}

#[test]
fn each_language_has_600_words_and_each_category_70_with_none_skipped() {
    for built_in in BuiltIn::all() {
        let list = built_in.read().unwrap();
        let least = if built_in.value.contains('-') { 70 } else { 600 };
        assert!(
            list.len() >= least && list.details().is_empty(),
            "{}: {}",
            list.name().english(),
            list.summary().english()
        );
    }
}

#[test]
fn a_line_of_half_a_million_numbers_is_skipped() {
    let list = WordList::parse("list.txt", &format!("{}x\napple", "1. ".repeat(500_000))).unwrap();
    assert_eq!(list.summary().english(), "1 word, 1 skipped");
}
