//! Messages in each language, and language files good and bad.

use super::*;

fn said(language: &Language, message: &Message) -> String {
    language.during(|| message.words().to_string())
}

fn in_both(message: &Message) -> [String; 2] {
    [Language::english(), Language::german()].map(|language| said(&language, message))
}

const APPLES: &str = "
test-apples = { $count ->
    [one] { $name } has an apple
   *[other] { $name } has { $count } apples
}";

fn apples(count: u8) -> Message {
    add_source("en", APPLES);
    msg!("test-apples", name = player_name("Player 2"), count)
}

#[test]
fn one_message_follows_the_language_and_its_english_does_not() {
    let name = player_name("Player 3");
    assert_eq!(in_both(&name), ["Player 3", "Spieler 3"]);
    assert_eq!(Language::german().during(|| name.english()), "Player 3");
    assert_eq!(Language::present(), Language::english());
}

#[test]
fn each_thread_has_its_own_language() {
    let name = || player_name("Player 1").words();
    let there = Language::german().during(|| std::thread::spawn(name).join().unwrap());
    assert_eq!(&*there, "Player 1");
}

#[test]
fn a_users_text_is_never_looked_up() {
    for text in ["language-name", "{ language-name }", "Player 5", "Player"] {
        assert_eq!(in_both(&player_name(text)), [text, text]);
        assert_eq!(in_both(&alternatives([text, "b"]))[1], format!("{text} oder b"));
    }
}

#[test]
fn decimals_dates_and_lists_take_the_languages_form() {
    assert_eq!(in_both(&decimal(12.06, 1)), ["12.1", "12,1"]);
    assert_eq!(in_both(&decimal(12.0, 0)), ["12", "12"]);
    assert_eq!(in_both(&date("2026-03-04")), ["2026-03-04", "04.03.2026"]);
    assert_eq!(in_both(&date("2026-03-04 20:15")), ["2026-03-04 20:15", "04.03.2026 20:15"]);
    assert_eq!(in_both(&date("a-b-c")), ["a-b-c", "a-b-c"]);
    assert_eq!(in_both(&alternatives(["a", "b", "c"])), ["a, b or c", "a, b oder c"]);
}

#[test]
fn plain_text_can_have_translations() {
    let title = Message::from("Space").translated("DE", "Weltraum");
    assert_eq!(in_both(&title), ["Space", "Weltraum"]);
    assert_eq!(said(&Language::from_file("de-AT", ""), &title), "Weltraum");
}

#[test]
fn a_file_adds_a_language_with_its_own_plurals_and_english_fills_its_gaps() {
    let file = "language-name = Polski\ntest-apples = { $count ->\n [one] jabłko\n [few] jabłka\n *[many] jabłek\n}";
    let polish = Language::from_file("pl", file);
    let words = [1, 22, 25].map(|count| said(&polish, &apples(count)));
    assert_eq!(words, ["jabłko", "jabłka", "jabłek"]);
    assert_eq!(said(&polish, &player_name("CPU 1")), "CPU 1");
    assert_eq!(polish.name(), "Polski");
    // French counts 0 as one, but the English that stands in for it does not.
    assert_eq!(said(&Language::from_file("fr", ""), &apples(0)), "Player 2 has 0 apples");
}

#[test]
fn a_file_corrects_a_language_but_never_what_is_stored() {
    let file = "name-guest = Gast { $number }\nform-decimal = { $oops }";
    let german = Language::from_file("de", file);
    assert_eq!(said(&german, &player_name("Player 1")), "Gast 1");
    assert_eq!(said(&german, &decimal(0.5, 1)), "0,5");
    assert_eq!(german.name(), "Deutsch");
    let english = Language::from_file("en", file);
    assert_eq!(said(&english, &player_name("Player 1")), "Gast 1");
    assert_eq!(english.during(|| player_name("Player 1").english()), "Player 1");
}

#[test]
fn a_review_names_each_mistake_by_its_line() {
    let text = "# Fine\nname-guest = { $nr }\n\nform-date =\n  a\n  b }\nnaem = x\n-term = y\n\
                form-list = { -term } { -other } { UPPER($next) }\nname-guest = z\n";
    let expected = [
        (2, "\"name-guest\" has no variable $nr; it has $number"),
        (6, "Unbalanced closing brace"),
        (7, "no message is called \"naem\""),
        (9, "no function is called UPPER"),
        (9, "this language has no \"-other\" to refer to"),
        (10, "\"name-guest\" is also on line 2; remove one"),
    ];
    assert_eq!(file::review("fr", text).mistakes, expected.map(|(line, why)| (line, why.into())));
}

#[test]
fn a_message_that_fluent_cannot_bear_costs_only_itself() {
    for bad in [
        "{".repeat(100_000),
        format!("{{ {}", "F(\n".repeat(100_000)),
        "{ name-guest }".into(),
        "{ \"\\u00ä\" }".into(),
        "{ \"\\u000ä\" }".into(),
    ] {
        let language =
            Language::from_file("fr", &format!("name-guest = {bad}\nname-computer = PC"));
        assert_eq!(said(&language, &player_name("Player 1")), "Player 1");
        assert_eq!(said(&language, &player_name("CPU 1")), "PC");
    }
    let padded = "name-guest = { NUMBER(1, minimumFractionDigits: 99999999999999) }";
    assert_eq!(said(&Language::from_file("fr", padded), &player_name("Player 1")), "1");
}

#[test]
fn the_made_up_language_changes_every_letter_but_no_argument() {
    let words = said(&Language::made_up(), &apples(3));
    assert!(!words.contains(|c: char| c.is_ascii_alphabetic()), "{words}");
    assert!(said(&Language::made_up(), &alternatives(["Ann", "Bo"])).starts_with("Ann "));
    let alphabet: String = ('a'..='z').chain('A'..='Z').collect();
    assert_eq!(made_up::translate(&alphabet).chars().filter(|c| !c.is_ascii()).count(), 52 * 5 / 4);
}

#[test]
fn codes_are_read_as_systems_and_people_write_them() {
    let codes = ["DE", "de_at", "de_DE.UTF-8", "de_DE@euro", "german", "C", "auto", ""];
    let tidy = codes.map(|code| tidy_code(code).unwrap_or_default());
    assert_eq!(tidy, ["de", "de-AT", "de-DE", "de-DE", "", "", "", ""]);
}
