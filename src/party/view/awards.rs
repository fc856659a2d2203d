//! The awards: a banner with a rosette over each player.

use super::props::{self, ENTRANCE, Pose, SPACING, SPRITES};
use super::scene::Scene;
use crate::cartridge::{Frame, Point, Rect, Ticks};
use crate::language::{Message, msg, tr};
use crate::party::honours::Honour;
use crate::ui::palette::{BARK, CLOUD, GOLD, INK, LEMON, NIGHT, ORANGE, TAN};
use crate::ui::{self, Ramp, Text};

const FEET: i32 = 212;
/// A banner at the left edge, without its point.
const BANNER: Rect = Rect::new(0, 36, SPACING - 4, 122);
const POINT_HEIGHT: i32 = 12;
/// From the unrolling of one banner to that of the next.
const STAGGER: u32 = 8;

pub fn draw(scene: &Scene, frame: &mut Frame, age: Ticks) {
    let honours = scene.state.honours().unwrap_or_default();
    props::heading(frame, &tr!("party-awards"), Ramp::GOLD, age);
    for (index, (seat, &honour)) in (0..).zip(scene.state.cup().seats().zip(&honours)) {
        let player = scene.context.player(seat);
        let feet = Point::new(props::column(index, honours.len()), FEET);
        let own_age = Ticks(age.0.saturating_sub(STAGGER * index as u32));
        props::spotlight(frame, Point::new(feet.x, BANNER.bottom()), feet + (0, 2), 60);
        if let Some(honour) = honour {
            let area = BANNER.moved((feet.x - BANNER.w / 2, 0));
            let unrolled = ui::ease_out(0, area.h + POINT_HEIGHT + 2, own_age, ENTRANCE);
            frame.clipped(Rect { h: unrolled, ..area }, |frame| {
                banner(frame, area, Ramp::of(player.hue), honour, own_age);
            });
            pole(frame, area);
        }
        let pose = if honour.is_some() { Pose::Cheering } else { Pose::Waiting };
        props::mascot(frame, feet, player, pose, age);
        props::name_plate(frame, feet + (0, 3), player);
    }
}

fn pole(frame: &mut Frame, banner: Rect) {
    let pole = Rect::new(banner.x - 1, banner.y - 3, banner.w + 2, 5);
    frame.fill(pole, INK);
    frame.fill(pole.inset(1), BARK);
    frame.fill(Rect { h: 1, ..pole.inset(1) }, TAN);
    for x in [pole.x + 1, pole.right() - 4] {
        frame.fill(Rect::new(x, pole.y + 1, 3, 3), GOLD);
    }
}

fn banner(frame: &mut Frame, area: Rect, ramp: Ramp, honour: Honour, age: Ticks) {
    let cloth = ramp.dark.mix(NIGHT, 90);
    for row in 0..area.h + POINT_HEIGHT {
        let cut = (row - area.h).max(0) * area.w / 2 / POINT_HEIGHT;
        let hem = if cut > 0 { 4 } else { 1 };
        let line =
            |margin| Rect::new(area.x + cut + margin, area.y + row, area.w - 2 * (cut + margin), 1);
        frame.fill(line(0), INK);
        frame.fill(line(hem), if cut > 0 { ORANGE } else { GOLD });
        frame.fill(line(2 * hem), cloth.mix(ramp.mid, (70 - row).max(0) as u8));
    }
    frame.note_panel(Rect { h: area.h + 4, ..area.inset(2) });
    let (icon, title, reason) = wording(honour);
    let rosette = Point::new(area.center().x - 17, area.y + 6);
    SPRITES.get("rosette").draw_tinted(frame, rosette, ramp);
    SPRITES.get(icon).draw(frame, rosette + (12, 12));
    if age.phase(12, 8) == 1 {
        SPRITES.get("glint").draw_silhouette(frame, rosette + (22, 3), LEMON);
    }
    let title_room = Rect::new(area.x + 4, area.y + 58, area.w - 8, 21);
    let reason_room = Rect { y: area.y + 83, h: 42, ..title_room };
    for (room, color, words) in [(title_room, LEMON, title), (reason_room, CLOUD, reason)] {
        let words = words.words();
        Text::new(color)
            .centered()
            .shadowed()
            .fitted_into(room, &words)
            .paragraph(frame, room, &words);
    }
}

/// Its picture, its title and what it is for.
fn wording(honour: Honour) -> (&'static str, Message, Message) {
    match honour {
        Honour::Thumbs => ("bolt", msg!("party-award-thumbs"), msg!("party-award-thumbs-for")),
        Honour::Mind => ("bulb", msg!("party-award-mind"), msg!("party-award-mind-for")),
        Honour::Comeback => {
            ("rise", msg!("party-award-comeback"), msg!("party-award-comeback-for"))
        }
        Honour::Partner => ("pair", msg!("party-award-partner"), msg!("party-award-partner-for")),
        Honour::Finisher => {
            ("finish", msg!("party-award-finisher"), msg!("party-award-finisher-for"))
        }
        Honour::Starter => ("rocket", msg!("party-award-starter"), msg!("party-award-starter-for")),
        Honour::GiantSlayer => {
            ("target", msg!("party-award-slayer"), msg!("party-award-slayer-for"))
        }
        Honour::Steady => ("shield", msg!("party-award-steady"), msg!("party-award-steady-for")),
        Honour::Fighter => ("heart", msg!("party-award-fighter"), msg!("party-award-fighter-for")),
        Honour::Champion => {
            ("crown", msg!("party-award-champion"), msg!("party-award-champion-for"))
        }
        Honour::Breeze => ("wind", msg!("party-award-breeze"), msg!("party-award-breeze-for")),
        Honour::Charm => ("clover", msg!("party-award-charm"), msg!("party-award-charm-for")),
        Honour::Sport => ("sun", msg!("party-award-sport"), msg!("party-award-sport-for")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use crate::party::honours::{EARNED, SPARE};

    #[test]
    fn every_award_fits_its_banner() {
        for language in [Language::english(), Language::german(), Language::made_up()] {
            for honour in EARNED.into_iter().chain(SPARE) {
                let draw =
                    |frame: &mut Frame| banner(frame, BANNER, Ramp::GOLD, honour, Ticks::ZERO);
                let transcript = language.during(|| Frame::transcribe(draw));
                assert!(!transcript.texts().is_empty());
                for text in transcript.texts() {
                    assert!(text.flaws.is_empty(), "{honour:?}: {text}");
                }
            }
        }
    }
}
