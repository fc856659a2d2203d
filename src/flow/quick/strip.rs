//! The strip along the top: each player's face, name and score, and the clock under them.

use super::Scene;
use crate::cartridge::{Button, Control, Frame, Rect, Seat, Ticks};
use crate::flow::handicap_stars;
use crate::language::{player_name, tr};
use crate::ui::palette::{CORAL, GOLD, INK, LEMON, NIGHT, RED, WHITE};
use crate::ui::{self, Align, Pose, Ramp, Sheet, Text, shapes, wave};

pub static SPRITES: Sheet = Sheet::new(include_str!("../../../assets/flow/quick.sprites"));

const CARD: Rect = Rect::new(0, 0, 78, 27);
const CARD_GAP: i32 = 2;
const CLOCK: Rect = Rect::new(1, 27, Frame::WIDTH - 2, 5);
/// The clock turns red for its last seconds.
const LOW: Ticks = Ticks::from_seconds(5);

/// What stands beside a face.
#[derive(Clone, Copy)]
pub enum Note {
    Score(i32),
    /// The button that says ready.
    Asked,
    Ready,
    /// An invitation to take the place.
    Open,
}

pub struct Entry {
    pub seat: Seat,
    pub pose: Pose,
    pub note: Note,
}

pub fn draw(frame: &mut Frame, scene: &Scene, entries: &[Entry]) {
    let pitch = CARD.w + CARD_GAP;
    let left = (Frame::WIDTH + CARD_GAP - pitch * entries.len() as i32) / 2;
    for (index, entry) in (0..).zip(entries) {
        frame.shifted((left + index * pitch, 0), |frame| card(frame, scene, entry));
    }
}

/// A bar that shrinks towards its middle.
pub fn clock(frame: &mut Frame, left: Ticks, whole: Ticks) {
    let track = CLOCK.inset(1);
    let width = (track.w as u64 * u64::from(left.0) / u64::from(whole.0.max(1))) as i32;
    let (light, mid) = if left <= LOW { (CORAL, RED) } else { (LEMON, GOLD) };
    let bar = Rect::around(track.center(), width, track.h);
    shapes::rounded(frame, bar.inset(-1), 1, INK);
    frame.fill(bar, mid);
    frame.fill(Rect { h: 1, ..bar }, light);
}

fn card(frame: &mut Frame, scene: &Scene, entry: &Entry) {
    let player = scene.player(entry.seat);
    let ramp = Ramp::of(player.hue);
    let ground = ramp.dark.mix(NIGHT, if entry.pose == Pose::Cheering { 30 } else { 150 });
    shapes::rounded(frame, CARD, 2, INK);
    shapes::rounded(frame, CARD.inset(1), 1, ramp.mid);
    frame.fill(Rect::new(2, 1, CARD.w - 4, 1), ramp.light);
    frame.fill(CARD.inset(2), ground);
    frame.fill(Rect::new(2, 2, 19, CARD.h - 4), ramp.light.mix(WHITE, 110));
    frame.note_panel(CARD);
    frame.clipped(CARD.inset(2), |frame| {
        let action = match entry.pose {
            Pose::Waiting => ui::Action::Standing,
            Pose::Cheering => ui::Action::Cheering,
            Pose::Glum => ui::Action::Glum,
        };
        ui::Figure::of(player).doing(action).draw(frame, (11, 26).into(), scene.age());
    });
    let name = match entry.note {
        Note::Open => tr!("quick-join").to_string(),
        _ => player_name(&player.name).words().to_string(),
    };
    if player.stand_in {
        ui::icon("robot").draw(frame, (23, 4));
    } else {
        handicap_stars(frame, (22, 5), player);
    }
    note(frame, scene, entry, ramp);
    // Last, as the shadow of a score reaches down to it.
    Text::new(WHITE).fitted(CARD.w - 26, &name).draw(frame, (23, 17), &name);
}

fn note(frame: &mut Frame, scene: &Scene, entry: &Entry, ramp: Ramp) {
    let right = CARD.w - 4;
    match entry.note {
        Note::Score(score) => {
            let is_lit = entry.pose == Pose::Cheering;
            let style = Text::title(if is_lit { Ramp::GOLD } else { Ramp::around(ramp.light) });
            let digits = score.clamp(-99, 999).to_string();
            style.aligned(Align::Right).draw(frame, (right, 2), &digits);
            return;
        }
        Note::Ready => return SPRITES.get("ready").draw(frame, (right - 12, 3)),
        Note::Asked | Note::Open => {}
    }
    let glyph = scene.context().glyph(entry.seat, Control::Button(Button::A));
    let x = (right - ui::glyph_width(glyph)).max(22);
    let hop = wave(scene.age(), 50, 1).max(0);
    frame.clipped(CARD.inset(2), |frame| {
        ui::glyph(frame, (x, 4 - hop), glyph);
    });
}
