//! What the text of a tune means, and what is said about its mistakes.

use super::written_tune::WrittenTune;
use crate::Dice;

use super::ear;

const HEAD: &str = "tempo 120\nkey C major\nvoice v sine from=C4\nvoice d drums\n";

fn read(text: &str) -> Result<WrittenTune, String> {
    WrittenTune::of(ear::tune(text))
}

/// The start, length and pitch of each note of a tune that goes on from [`HEAD`].
fn notes(rest: &str) -> Vec<(f32, f32, i16)> {
    let notes = read(&format!("{HEAD}{rest}")).unwrap().notes();
    notes.iter().map(|note| (note.start, note.length, note.pitch)).collect()
}

fn pitches(rest: &str) -> Vec<i16> {
    notes(rest).iter().map(|(.., pitch)| *pitch).collect()
}

/// The whole tune that the manual shows.
fn example() -> &'static str {
    let manual = include_str!("../../../docs/music.md");
    manual.split("```tune").nth(1).unwrap().split("```").next().unwrap()
}

#[test]
fn notes_have_lengths_share_steps_and_are_held_over_bar_lines() {
    assert_eq!(
        notes("pattern A\nchords C | C\nv C4:2 . D4,Eb4 F#4+A4!:4 | -:2 .:6\norder A"),
        [(0.0, 1.0, 60), (1.5, 0.25, 62), (1.75, 0.25, 63), (2.0, 3.0, 66), (2.0, 3.0, 69)]
    );
}

#[test]
fn swing_lengthens_the_first_half_of_a_beat() {
    let notes = notes("swing 75\npattern A\nchords C\nv C4 D4 .:6\norder A");
    assert_eq!(notes, [(0.0, 0.75, 60), (0.75, 0.25, 62)]);
}

#[test]
fn figures_follow_the_chords() {
    let over = |chords, bar| pitches(&format!("pattern A\nchords {chords}\nv {bar}\norder A"));
    assert_eq!(
        over("C | G7", "1 3 5 7 5_ 1' .:2"),
        [60, 64, 67, 72, 55, 72, 67, 71, 74, 77, 62, 79]
    );
    assert_eq!(over("C F", "w x y z w x y z"), [60, 64, 67, 72, 60, 65, 69, 72]);
    assert_eq!(over("C/E - - Dm", "1:2 1:2 1:2 1:2"), [64, 64, 64, 62]);
}

#[test]
fn patterns_and_voices_borrow_from_earlier_ones() {
    let rest = "voice high bell octave=1
        pattern A\nchords C | C\nv E4:8 | %
        pattern B like A\nv off\nhigh plays A v
        pattern C like A\nchords Am | Am
        order A B\norder C";
    assert_eq!(pitches(rest), [64, 64, 76, 76, 64, 64]);
}

#[test]
fn the_manuals_tune_plays_however_an_editor_saves_it() {
    let plain = read(example()).unwrap().notes();
    assert!(ear::level(&ear::render(ear::tune(example()), 2.0)) > -40.0);
    for text in [
        format!("\u{feff}{}", example().trim().replace('\n', "\r\n")),
        example().replace(" | ", "|").replace(' ', "\t"),
    ] {
        assert_eq!(read(&text).unwrap().notes(), plain);
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (rest, complaint) in [
        ("tempo 0", "line 5: tempo is a whole number from 30 to 300, not `0`"),
        ("key C", "line 5: write it like `key F# minor`"),
        ("voice w kazoo", "line 5: `kazoo` is no timbre; there are pulse, saw"),
        ("voice w saw loud=1", "line 5: a voice has no setting `loud`"),
        ("voice v saw", "line 5: the name `v` is taken"),
        ("v C4:8", "line 5: a `pattern` line must come first"),
        ("pattern A\nv C4:8", "line 5: the pattern has no `chords`"),
        ("pattern A\nchords C F G", "line 6: `C F G` cannot share 4 beats evenly"),
        ("pattern A\nchords Cm9", "line 6: `m9` is no kind of chord"),
        ("pattern A\nv C4:7", "line 6: the bar `C4:7` has 7 steps, not 8"),
        ("pattern A\nv H4:8", "line 6: `H4` is no note from C1 to C8"),
        ("pattern A\nd C4:8", "line 6: `C4` is no drum"),
        ("pattern A\nflute C4:8", "line 6: there is no voice `flute`"),
        ("pattern A\nchords C | C | C\nv 1:8 | 3:8", "line 7: 2 bars do not go evenly into the 3"),
        ("voice w saw octave=2\npattern A\nchords C\nw C7:8\norder A", "line 8: a note is outside"),
        ("pattern A\nchords C", "line 6: the tune ends with no `order` line"),
        ("pattern A\nchords C\norder A B", "line 7: there is no pattern `B`"),
    ] {
        let said = read(&format!("{HEAD}{rest}")).err().unwrap_or_default();
        assert!(said.starts_with(complaint), "{rest:?}: {said}");
    }
}

#[test]
fn a_garbled_tune_is_refused_or_plays() {
    let mut dice = Dice::new(1);
    let letters: Vec<char> = example().chars().chain("09-%♯".chars()).collect();
    let mut played = 0;
    for _ in 0..1500 {
        let mut text: Vec<char> = example().chars().collect();
        for _ in 0..=dice.below(3) {
            let index = dice.below(text.len());
            text[index] = *dice.pick(&letters).unwrap();
        }
        let tune = ear::tune(&String::from_iter(text));
        match WrittenTune::of(tune) {
            Ok(_) => played += usize::from(!ear::is_silent(&ear::render(tune, 0.2))),
            Err(mistake) => assert!(mistake.starts_with("line "), "{mistake}"),
        }
    }
    assert!(played > 20, "{played}");
}
