//! Lists as other programs export them.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn entries(name: &str, text: &str) -> Vec<String> {
    let list = WordList::parse(name, text).unwrap();
    assert_eq!(list.details(), [""; 0], "{text:?}");
    let entry = |index| format!("{}={}", list.word(index), list.clue(index));
    (0..list.len()).map(entry).collect()
}

#[test]
fn a_table_gives_words_and_clues_whatever_its_file_is_called() {
    for text in [
        "word,hint\ncat,\"Purrs, and hunts\"\nheron,Wades & fishes\n",
        "Word, Clue\ncat, Purrs, and hunts\nheron, Wades & fishes\n",
        "sep=;\nTiere;;\n;;\nNr.;Hinweis;Wort\n1;\"Purrs,\nand hunts\";cat\n2;Wades & fishes;heron\n;;",
        "Animal\tLevel\tHint\ncat\teasy\tPurrs, and hunts\nheron\thard\tWades & fishes",
        "Vorderseite;Rückseite\ncat;Purrs, and hunts\nheron;Wades & fishes",
        "| Word | Hint |\n|---|---|\n| cat | Purrs, and hunts |\n| heron | Wades & fishes |",
        "cat\tPurrs, and hunts\nheron\tWades & fishes",
        "1,cat,\"Purrs, and hunts\"\n2,heron,Wades & fishes",
        "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n\
         Zoo\t<b>c</b>at[sound:cat.mp3]\tPurrs,<br>and&nbsp;hunts\tpet\n\
         Zoo\theron\t\"<div class=\"\"a\"\">Wades &amp; fishes</div>\"\t",
        "#separator:Semicolon\n#columns:Back;Front\nPurrs, and hunts;cat\nWades & fishes;heron",
    ] {
        for name in ["a.txt", "a.csv", "a.TSV"] {
            let expected = ["cat=Purrs, and hunts", "heron=Wades & fishes"];
            assert_eq!(entries(name, text), expected, "{name}: {text:?}");
        }
    }
}

#[test]
fn pairs_of_words_are_a_table_only_in_a_spreadsheet() {
    assert_eq!(entries("a.csv", "Hund,dog\nKatze,cat"), ["Hund=dog", "Katze=cat"]);
    assert_eq!(entries("a.csv", "Deutsch;Englisch\nHund;dog"), ["Hund=dog"]);
    assert_eq!(entries("a.csv", "Wort\nHund"), ["Hund="]);
    assert_eq!(entries("a.txt", "Hund,dog\nKatze,cat"), ["dog=", "cat=", "Hund=", "Katze="]);
}

#[test]
fn plain_lists_that_resemble_tables_keep_all_their_words() {
    for (text, count) in [
        ("front, back\nleft, right", 4),
        ("word\nhint\ncat", 3),
        ("cat, polar bear\ndog, sea lion", 4),
        ("cat,dog | Two pets\nox,hen | On the farm", 4),
        ("# word | clue\ncat | Purrs\ndog", 2),
    ] {
        assert_eq!(entries("a.txt", text).len(), count, "{text:?}");
    }
}

#[test]
fn an_open_quote_swallows_no_rows() {
    assert_eq!(entries("a.csv", "word,hint\ncat,\"Purrs\ndog,Barks"), ["cat=\"Purrs", "dog=Barks"]);
}

#[test]
fn a_skipped_row_is_named_by_its_line_in_the_file() {
    let list = WordList::parse("a.csv", "sep=,\nword,hint\ncat,\"a\nb\"\n\nR2D2,Beeps").unwrap();
    assert_eq!(list.details(), ["line 6: skipped \"R2D2\": '2' is not a letter"]);
}

#[test]
fn a_spelling_dictionary_loses_its_count_flags_fields_and_comments() {
    let text = "4\n\tMade by hand\ncat/SM\ndog/12,7 po:noun\nheron\tst:heron\nice cream po:noun";
    assert_eq!(entries("a.txt", text), ["cat=", "dog=", "heron=", "ice cream="]);
    assert_eq!(entries("a.dic", "2\ncat\ndog"), ["cat=", "dog="]);
}

#[test]
fn a_german_dictionary_loses_its_misspellings_and_fragments() {
    let words = "Blume/Nm\nBluhme/dS\nBlumen/hij\nblume/Nozm\nHof po:noun\n";
    assert_eq!(entries("a.dic", &format!("5\n\tmade from igerman98\n{words}")), ["Hof=", "Blume="]);
    assert_eq!(entries("a.dic", &format!("5\n{words}")), ["Hof=", "Blume=", "Bluhme=", "Blumen="]);
}

#[test]
fn a_row_of_sums_is_no_word_but_the_word_total_is() {
    let table = "word,hint,level\ncat,Purrs,1\n";
    assert_eq!(entries("a.csv", &format!("{table}Total,,1")), ["cat=Purrs"]);
    assert_eq!(
        entries("a.csv", &format!("{table}total,All of it,2")),
        ["cat=Purrs", "total=All of it"]
    );
    assert_eq!(entries("a.csv", "word,count\ncat,9\ntotal,7"), ["cat=", "total="]);
}

#[test]
fn dotted_and_dotless_i_tell_words_apart_in_a_turkish_list() {
    assert_eq!(entries("a.txt", "kır\nkir\nKIR\nKİR"), ["kır=", "kir="]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_jumble_of_cells_gives_only_playable_words(
        head in "(word,hint\n|sep=;\n|#html:true\n|#columns:a\n|3\n)?",
        jumble in r#"[aaıé1 \t\n\n,;|"<>/\\\[&]{0,40}"#,
        name in r"a\.(txt|csv|dic)",
    ) {
        if let Ok(list) = WordList::parse(&name, &format!("{head}{jumble}")) {
            prop_assert!((0..list.len()).all(|index| count_letters(list.word(index)).is_ok()));
        }
    }
}
