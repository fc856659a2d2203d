//! The pictures on the cartridge and on the setup screen. None has a gallows.

use super::super::theme::Theme;
use super::gentle::{self, PICTURES};
use super::{gallows, scene};
use crate::cartridge::{Context, Frame, Hue, Label, Point, Rect, Seat, Ticks};
use crate::flow::daily;
use crate::language::tr;
use crate::ui::palette::INK;
use crate::ui::{self, Pose, Ramp, Text};

/// A moment at which the crow is quiet and no mascot blinks.
const STILL: Ticks = Ticks(30);
/// From where the scarecrow would hang to where its head and arms fill a picture's left half.
const PORTRAIT: Point = Point::new(-62, -35);

pub fn label_art(frame: &mut Frame) {
    farm(frame, Theme::Dusk);
    gallows::dancer(frame, PORTRAIT);
    gallows::crow(frame, (48, 22), STILL);
    tiles(frame, &tr!("hangman-label-tiles"), Ramp::GREY);
}

pub fn mode_art(frame: &mut Frame, mode: &str) {
    match mode {
        "secret" => {
            farm(frame, Theme::Night);
            let context = Context::default();
            for (x, seat, pose) in [(17, Seat::ONE, Pose::Cheering), (47, Seat::TWO, Pose::Waiting)]
            {
                ui::mascot(frame, Point::new(x, 35), context.player(seat), pose, STILL);
            }
            tiles(frame, "?????", Ramp::GREY);
        }
        "solve" => {
            farm(frame, Theme::Dawn);
            Text::title(Ramp::GOLD).draw_in(frame, Rect { h: 34, ..Label::ART }, "×2");
            tiles(frame, &tr!("hangman-solved-tiles"), Ramp::of(Hue::Blue));
        }
        "pictures" => {
            farm(frame, Theme::Day);
            PICTURES.get("cat").draw(frame, (8, 0));
        }
        _ => label_art(frame),
    }
}

pub fn daily_art(frame: &mut Frame, daily: &str) {
    farm(frame, Theme::Day);
    if daily == "on" {
        daily::calendar(frame, (21, 7), None);
    } else {
        gallows::crow(frame, (25, 22), STILL);
    }
    tiles(frame, &tr!("hangman-label-tiles"), Ramp::GREY);
}

pub fn theme_art(frame: &mut Frame, theme: &str) {
    let sky = |frame: &mut Frame, theme| {
        let is_high = matches!(theme, Theme::Day | Theme::Night);
        frame.shifted((-96, if is_high { -14 } else { -58 }), |frame| {
            scene::draw(frame, theme, STILL)
        });
    };
    if let Some(theme) = Theme::named(theme) {
        sky(frame, theme);
    } else if theme == "gentle" {
        farm(frame, Theme::Day);
        for (index, at) in [(48, 12), (38, 3), (49, 0)].into_iter().enumerate() {
            gentle::balloon(frame, at.into(), index);
        }
        gallows::dancer(frame, PORTRAIT + (-3, 10));
    } else {
        frame.shifted((Label::ART.w / 4, 0), |frame| sky(frame, Theme::Night));
        frame.clipped(Rect { w: Label::ART.w / 2, ..Label::ART }, |frame| {
            frame.shifted((-Label::ART.w / 4, 0), |frame| sky(frame, Theme::Day));
        });
    }
}

fn farm(frame: &mut Frame, theme: Theme) {
    frame.shifted((-84, -58), |frame| scene::draw(frame, theme, Ticks::ZERO));
}

/// Five tiles along the bottom. All but those with a capital take the colours of `gaps`.
fn tiles(frame: &mut Frame, letters: &str, gaps: Ramp) {
    for (index, letter) in (0..5).zip(letters.chars()) {
        let tile = Rect::new(2 + 12 * index, 34, 12, 14);
        let (ramp, ink) =
            if letter.is_uppercase() { (Ramp::PALE, INK) } else { (gaps, gaps.ink()) };
        ui::plate(frame, tile, ramp);
        if letter != '_' {
            Text::new(ink).draw_in(frame, tile, &letter.to_uppercase().to_string());
        }
    }
}
