//! Hints name the buttons of the pad in hand, and notices cover no text.

use super::*;
use crate::cartridge::{Brand, Control, Glyph, Hue, Player};
use crate::config::PadControl::{L1, L2, Mode};
use crate::controls::{Family, Hardware, InputDevice};
use crate::screens::HINT_BAR;
use crate::store::Profile;

/// A console whose first pad has joined, and has a d-pad, face buttons and `others`.
fn holding(family: Family, others: &[PadControl]) -> TestConsole {
    let mut couch = TestConsole::new();
    let basics = Direction::ALL.map(DPad).into_iter().chain([South, East, West, North]);
    let hardware = Hardware::new(family, basics.chain(others.iter().copied()).collect());
    couch.send(Event::PadConnected { pad: PadId(0), model: "Pad".into(), known: true, hardware });
    couch.tap(0, &[East]);
    couch
}

/// What is printed for the menu, for the menu over a ROM, and for rewinding.
fn named(couch: &TestConsole) -> (Glyph, String, Option<String>) {
    let couch = couch.view().couch;
    let over_a_rom = couch.controls.glyphs().menu_hotkey_name(couch.controls.last_device());
    (couch.menu_hint(None).0, over_a_rom, couch.hotkey_name(Hotkey::Rewind))
}

#[test]
fn hints_name_only_buttons_that_the_pad_has_and_as_it_prints_them() {
    let button = |name: &str| Glyph::Named(name.into());
    let all = [Select, Start, Mode, L1, L2];
    for (family, others, menu, over_a_rom, rewind) in [
        (Family::Xbox360, &all[..], button("BACK"), "BACK+START", Some("LT")),
        (Family::PlayStation4, &all, button("SHARE"), "SHARE+OPTIONS", Some("L2")),
        (Family::Switch, &all, button("⊖"), "⊖+⊕", Some("ZL")),
        (
            Family::SuperNintendo,
            &[Select, Start, L1],
            button("SELECT"),
            "SELECT+START",
            Some("SELECT+L"),
        ),
        (Family::Other, &[Start, Mode, L1], button("HOME"), "HOME", None),
        (Family::Other, &[], Glyph::Keys(vec!["Esc".into()]), "Esc", None),
    ] {
        let expected = (menu, over_a_rom.into(), rewind.map(String::from));
        assert_eq!(named(&holding(family, others)), expected);
    }
}

#[test]
fn a_face_button_bears_its_brand_and_a_missing_shoulder_has_no_picture() {
    let couch = holding(Family::Switch, &[]);
    let glyph = |button| {
        couch.view().couch.controls.glyphs().of(InputDevice::Pad(seat(1)), Control::Button(button))
    };
    assert_eq!(glyph(Button::A), Glyph::Branded(Brand::Nintendo, Direction::Down));
    assert_eq!(glyph(Button::L), Glyph::Unbound);
}

#[test]
fn the_buttons_of_a_taught_pad_go_by_what_they_were_taught_as() {
    let table = "[gamepad.device.\"Odd\"]\na = \"Button 1\"\nl = \"Button 2\"\n\
        select = \"Button 3\"\nstart = \"Button 4\"";
    let mut couch = TestConsole::with(crate::built_in(), table);
    let hardware = Hardware::new(Family::Other, Direction::ALL.map(DPad).into());
    couch.send(Event::PadConnected { pad: PadId(0), model: "Odd".into(), known: false, hardware });
    couch.tap(0, &[PadControl::Button(2)]);
    let select = Glyph::Named("SELECT".into());
    assert_eq!(named(&couch), (select, "SELECT+START".into(), Some("SELECT+L1".into())));
}

/// Notices of any length leave all text above the hint bar in sight, and are read to their end.
fn assert_notices_cover_nothing(couch: &mut TestConsole) {
    for words in [2, 14, 40] {
        let long = format!("{}end", "word ".repeat(words));
        for notice in
            [Notice::FromCartridge(long.clone().into()), Notice::Refused(Fault::new(long))]
        {
            let scene = |notice, notice_page| {
                let scene = Scene { notice, notice_page, ..couch.console.scene() };
                Frame::transcribe(|frame| {
                    if scene.screens.is_empty() {
                        scene.draw_base(frame);
                    }
                    scene.draw_layer(frame);
                })
            };
            let before = scene(None, 0);
            let pages = [0, 1, 2, 3].map(|page| scene(Some(notice.clone()), page));
            for text in before.texts().iter().filter(|text| text.area.y < HINT_BAR.y) {
                assert!(pages[0].texts().contains(text), "{text} on {}", couch.screen());
            }
            let mut strings = pages.iter().flat_map(|page| page.strings());
            assert!(strings.any(|line| line.ends_with("word end")), "{}", couch.screen());
        }
    }
}

#[test]
fn a_notice_covers_no_text_on_the_shelf_on_a_page_or_in_a_game() {
    assert_notices_cover_nothing(&mut TestConsole::new());
    for game in ["pong", "tanks", "hangman", "minesweeper", "tictactoe", "party"] {
        let mut couch = TestConsole::playing(game, Options::default(), 1);
        couch.wait(200);
        assert_notices_cover_nothing(&mut couch);
    }
    for page in ["Settings", "Controls", "How to play", "Players"] {
        let mut couch = TestConsole::pong_for_two();
        couch.wait(200);
        couch.tap(0, &[Select]);
        couch.choose(page);
        assert_notices_cover_nothing(&mut couch);
    }
}

#[test]
fn over_a_game_that_fills_the_screen_a_notice_keeps_to_the_last_row() {
    let mut games = crate::built_in();
    games.iter_mut().find(|game| game.id == "pong").unwrap().traits.fills_screen = true;
    let mut couch = TestConsole::with(games, "");
    let pong = couch.console.catalog().find("pong").unwrap();
    couch.commands().start(&pong, &Options::default()).unwrap();
    couch.wait(300);
    let notice = Some(Notice::Refused(Fault::new("word ".repeat(40))));
    let scene = Scene { notice, ..couch.console.scene() };
    let layer = Frame::transcribe(|frame| assert!(scene.draw_layer(frame)));
    assert!(layer.strings().iter().any(|line| line.starts_with("word")));
    assert!(layer.texts().iter().all(|text| text.area.y >= HINT_BAR.y));
}

#[test]
fn the_guide_offers_to_skip_with_the_button_that_it_was_shown_for_a() {
    let mut couch = holding(Family::Xbox360, &[L1]);
    couch.console.carry_out(vec![Action::Open(Destination::Guide(seat(1)))]);
    couch.tap(0, &[UP, DOWN, DPad(Direction::Left), RIGHT, L1]);
    let transcript = couch.console.transcript();
    let shown = transcript.strings().join(" ");
    assert!(shown.contains("Wait, or press LB again."), "{shown}");
}

#[test]
fn the_widest_names_are_whole_in_every_game() {
    let mut flaws = std::collections::BTreeSet::new();
    let games = ["pong", "tanks", "hangman", "minesweeper", "tictactoe", "party"];
    for (game, pads) in games.into_iter().flat_map(|game| [(game, 2), (game, 4)]) {
        let mut couch = TestConsole::new();
        for (pad, last) in "WMOQ".chars().take(pads).enumerate() {
            couch.tap(pad, &[East]);
            let name = format!("{}{last}", "W".repeat(Player::NAME_LIMIT - 1));
            let profile = Profile::new(&name, Hue::ALL[pad], 0);
            couch.console.parts.change_players(PlayersChange::Keep(profile));
            couch.console.carry_out(vec![Action::SignIn(seat(pad as u8 + 1), Some(name))]);
        }
        let place = couch.console.catalog().place_of(game).unwrap();
        couch.tap(0, &vec![RIGHT; place]);
        let mut names_seen = 0;
        for step in 0..50 {
            couch.tap(step % pads, if step < 12 { &[South] } else { &[RIGHT, South] });
            couch.wait(40);
            for text in
                couch.console.transcript().texts().iter().filter(|it| it.text.contains("WW"))
            {
                names_seen += 1;
                if !text.flaws.is_empty() {
                    flaws.insert(format!("{game}: {text}"));
                }
            }
        }
        assert!(names_seen > 0, "{game}");
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}
