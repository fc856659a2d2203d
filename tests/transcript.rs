//! A transcript holds the text that is to be seen, and each of its checks can fail.

use couchcade::language::{Language, player_name};
use couchcade::testing::Flaw;
use couchcade::ui::palette::{INK, WHITE};
use couchcade::ui::{self, Ramp, Text};
use couchcade::{Frame, Rect};

const TEXT: Text = Text::new(WHITE);
const PANEL: Rect = Rect::new(10, 10, 60, 44);

fn flaws(draw: impl FnOnce(&mut Frame)) -> Vec<Flaw> {
    Frame::transcribe(draw).texts().iter().flat_map(|text| text.flaws.clone()).collect()
}

fn write(frame: &mut Frame, x: i32, y: i32, text: &str) {
    TEXT.draw(frame, (x, y), text);
}

#[test]
fn dimmed_text_is_in_the_picture_and_covered_text_is_not() {
    let transcript = Frame::transcribe(|frame| {
        write(frame, 20, 20, "covered");
        write(frame, 50, 30, "peeping out");
        write(frame, 100, 100, "dimmed");
        frame.blend(Frame::AREA, INK, 150);
        ui::panel(frame, PANEL);
        write(frame, 21, 21, "on top");
        write(frame, 20, 20, "on top");
        TEXT.paragraph(frame, Rect::new(20, 31, 40, 20), "Ägypten jä");
    });
    assert_eq!(transcript.strings(), ["peeping out", "dimmed", "on top", "Ägypten", "jä"]);
    assert!(transcript.texts()[0].is_partly_covered);
    assert_eq!(transcript.flaws(), [""; 0]);
}

#[test]
fn every_way_of_cutting_text_is_found() {
    let line = Rect::new(0, 10, TEXT.width("several"), 7);
    assert_eq!(flaws(|frame| TEXT.draw_in(frame, line, "several words")), [Flaw::Shortened]);
    assert_eq!(flaws(|frame| write(frame, 310, 10, "off the edge")), [Flaw::Clipped]);
    assert_eq!(flaws(|frame| write(frame, 400, 10, "far off")), [Flaw::Clipped]);
    let clipped =
        |frame: &mut Frame| frame.within(line, |frame| write(frame, 0, 0, "several more"));
    assert_eq!(flaws(clipped), [Flaw::Clipped]);
    let paragraph = |h, text| flaws(|frame| _ = TEXT.paragraph(frame, Rect { h, ..line }, text));
    assert_eq!(paragraph(7, "one several"), [Flaw::Dropped]);
    assert_eq!(paragraph(0, "one"), [Flaw::Dropped]);
    assert_eq!(paragraph(30, "severally"), [Flaw::Broken]);
    assert_eq!(paragraph(50, "several\n\nwords fit"), []);
}

#[test]
fn text_that_runs_into_other_text_is_found() {
    let second_at = |x, y| {
        flaws(|frame| {
            write(frame, 20, 20, "first");
            write(frame, x, y, "second");
        })
    };
    assert_eq!(second_at(30, 24), [Flaw::Overlaps("first".into())]);
    assert_eq!(second_at(20, 20 + Text::LINE), []);
    assert_eq!(second_at(21 + TEXT.width("first"), 20), []);
}

#[test]
fn text_that_leaves_its_panel_is_found_while_the_panel_is_there() {
    let long = "much too long for it";
    let on_a_panel = flaws(|frame| {
        ui::panel(frame, PANEL);
        write(frame, 20, 20, long);
    });
    assert_eq!(on_a_panel, [Flaw::Leaves(PANEL.inset(2))]);
    let around_a_plate = flaws(|frame| {
        frame.shifted((100, 0), |frame| ui::plate(frame, PANEL, Ramp::GOLD));
        TEXT.centered().draw(frame, (140, 20), long);
    });
    assert_eq!(around_a_plate, [Flaw::Leaves(PANEL.inset(1).moved((100, 0)))]);
    let after_clearing = flaws(|frame| {
        ui::panel(frame, PANEL);
        frame.clear(INK);
        write(frame, 20, 20, long);
    });
    assert_eq!(after_clearing, []);
}

#[test]
fn a_word_that_did_not_pass_through_the_catalogue_is_found() {
    let guest = Language::made_up().during(|| player_name("Player 1").words());
    let transcript = Frame::transcribe(|frame| {
        for (row, text) in (1..).zip([&guest, "Ann", "X 2:05", "Ann wins", "Maxi…", "Max"]) {
            write(frame, 10, row * Text::LINE, text);
        }
    });
    assert_eq!(transcript.untranslated(&["Ann", "Maximilian"]), ["Ann wins", "Max"]);
}
