//! The players under a card: who is ready, who plays with whom, and who holds which pad.

use super::note;
use super::props::{self, Pose, SPACING, SPRITES};
use super::scene::Scene;
use crate::cartridge::{Button, Frame, Glyph, Hue, Point, Rect, Seat};
use crate::flow::handicap_stars;
use crate::language::{Message, msg, tr};
use crate::party::phase::Briefing;
use crate::ui::palette::{CLOUD, INK, LIME, MIST, WHITE};
use crate::ui::{self, Ramp, Text, shapes};

const FEET: i32 = 214;
/// The colours of the rugs that two pairs stand on.
const RUGS: [Hue; 2] = [Hue::Teal, Hue::Orange];

pub fn draw(scene: &Scene, frame: &mut Frame, briefing: &Briefing) {
    let cup = scene.state.cup();
    let mut seats = cup.seat_order(&briefing.kind);
    let game = scene.game_list.for_round(&briefing.kind);
    let is_in_pairs = game.is_some_and(|game| game.form(cup.is_mixed()).is_in_pairs);
    if is_in_pairs && seats.len() == Seat::COUNT && scene.state.heats().is_none() {
        rugs(frame);
    } else {
        seats.sort();
    }
    let mut fielded = scene.context.players.clone();
    scene.state.field(&mut fielded);
    for (index, &seat) in (0..).zip(&seats) {
        let feet = Point::new(props::column(index, seats.len()), FEET);
        entrant(scene, frame, feet, seat, briefing.ready.is_ready(seat));
        handicap_stars(frame, feet + (-33, -9), &fielded[seat.index()]);
    }
}

fn rugs(frame: &mut Frame) {
    for (side, hue) in [-1, 1].into_iter().zip(RUGS) {
        let rug = Rect::around((Frame::WIDTH / 2 + side * SPACING, FEET + 1), 2 * SPACING - 22, 22);
        let ramp = Ramp::of(hue);
        ui::plate(frame, rug, ramp);
        shapes::outline(frame, Rect { h: rug.h - 2, ..rug }.inset(3), ramp.dark);
        SPRITES.get("pair").draw(frame, rug.center() - (5, 7));
    }
    Text::title(Ramp::GOLD).centered().draw(
        frame,
        (Frame::WIDTH / 2, FEET - 28),
        &tr!("party-versus"),
    );
}

fn entrant(scene: &Scene, frame: &mut Frame, feet: Point, seat: Seat, is_ready: bool) {
    let player = scene.context.player(seat);
    let age = scene.state.age();
    let heats = scene.state.heats();
    let other_heat = heats.filter(|heats| heats.sits_out(seat));
    let pose = if is_ready && other_heat.is_none() { Pose::Cheering } else { Pose::Waiting };
    props::mascot(frame, feet, player, pose, age);
    props::name_plate(frame, feet + (0, 2), player);
    if let Some(twist) = scene.state.cup().twist().filter(|twist| twist.seat() == seat) {
        note::twist_icon(twist).draw(frame, feet + (-26, ui::wave(age, 60, 2) - 25));
    }
    if let Some(heats) = other_heat {
        let words = match heats.heat_of(seat).filter(|&heat| heat > heats.number()) {
            Some(heat) => msg!("party-heat", heat),
            None => msg!("party-heat-done"),
        };
        return bubble(frame, feet, Sign::None, Text::new(MIST), &words);
    }
    if let Some(heats) = heats.filter(|heats| heats.heat_of(seat).is_some()) {
        let owner = scene.context.player(heats.pad_of(seat));
        SPRITES.get("pad").draw_tinted(frame, feet + (11, -15), Ramp::of(owner.hue));
    }
    let (sign, color, words) = match player.skill() {
        Some(_) if player.stand_in => (Sign::Robot, CLOUD, msg!("party-away")),
        _ if is_ready => (Sign::Tick, LIME, msg!("games-is-ready")),
        Some(_) => (Sign::None, CLOUD, "…".into()),
        None if heats.is_none() && scene.state.overrides().shares_pad(seat) => {
            (Sign::Pad, WHITE, msg!("party-ask-ready"))
        }
        None => {
            (Sign::Button(scene.context.glyph(seat, Button::A)), WHITE, msg!("party-ask-ready"))
        }
    };
    bubble(frame, feet, sign, Text::new(color), &words);
}

/// What stands before the words in a bubble.
enum Sign<'a> {
    None,
    Tick,
    Robot,
    Pad,
    Button(&'a Glyph),
}

fn bubble(frame: &mut Frame, feet: Point, sign: Sign, text: Text, words: &Message) {
    let sprite = match sign {
        Sign::Tick => Some(SPRITES.get("tick")),
        Sign::Robot => Some(ui::icon("robot")),
        Sign::Pad => Some(ui::icon("pad")),
        Sign::None | Sign::Button(_) => None,
    };
    let lead = match sign {
        Sign::Button(glyph) => ui::glyph_width(glyph) + 2,
        _ => sprite.map_or(0, |sprite| sprite.bounds().w + 2),
    };
    let words = words.words();
    let bubble = Rect::around(feet - (0, 41), lead + text.width(&words) + 8, 15);
    shapes::rounded(frame, bubble, 2, INK);
    if let Some(sprite) = sprite {
        sprite.draw(frame, (bubble.x + 3, bubble.center().y - sprite.bounds().h / 2));
    }
    if let Sign::Button(glyph) = sign {
        ui::glyph(frame, bubble.corner() + (3, 2), glyph);
    }
    text.draw(frame, bubble.corner() + (4 + lead, 4), &words);
}
