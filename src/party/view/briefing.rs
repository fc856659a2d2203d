//! The card before a round: its goal, its controls, and who is ready.

use super::props::{self, ENTRANCE, Pose, SPRITES};
use super::scene::Scene;
use crate::cartridge::{Button, Control, Frame, Glyph, Hint, Hue, Point, Rect, Seat, Ticks};
use crate::language::{msg, tr};
use crate::party::game_list::CupGame;
use crate::party::phase::Briefing;
use crate::party::rules::RoundKind;
use crate::ui::palette::{CLOUD, CORAL, DUSK, INK, LEMON, LIME, WHITE};
use crate::ui::{self, Ramp, Text, shapes};

const CARD: Rect = Rect::new(8, 32, 304, 116);
/// The line under the card.
const FOOTNOTE: Rect = Rect::new(4, 152, 312, 9);
const FEET: i32 = 213;
/// From one player to the next.
const SPACING: i32 = 76;
/// As many controls as fit on two lines.
const CONTROLS_SHOWN: usize = 6;

pub fn draw(scene: &Scene, frame: &mut Frame, briefing: &Briefing) {
    let cup = scene.state.cup();
    let age = scene.state.age();
    let (title, ramp) = match briefing.kind {
        RoundKind::SuddenDeath => (msg!("party-sudden-death"), Ramp::of(Hue::Red)),
        _ if cup.is_final() => (msg!("party-final"), Ramp::GOLD),
        _ => (msg!("party-round", round = cup.round(), rounds = cup.plan().rounds), Ramp::GOLD),
    };
    props::heading(frame, &title.words(), ramp, age);
    let mut seats = cup.seat_order(&briefing.kind);
    seats.sort();
    let reader = reading_seat(scene, &seats, briefing);
    frame.shifted((ui::ease_out(40, 0, age, ENTRANCE), 0), |frame| {
        ui::panel(frame, CARD);
        match scene.game_list.for_round(&briefing.kind) {
            Some(game) => card(scene, frame, game, reader),
            None => Text::new(CLOUD).draw_in(frame, CARD, &tr!("party-missing")),
        }
    });
    footnote(scene, frame, briefing);
    for (index, &seat) in (0..).zip(&seats) {
        let x = Frame::WIDTH / 2 + (2 * index + 1 - seats.len() as i32) * SPACING / 2;
        entrant(scene, frame, Point::new(x, FEET), seat, briefing.ready.is_ready(seat));
    }
}

/// Whose device the card shows the controls on: the first person who is still reading it.
fn reading_seat(scene: &Scene, seats: &[Seat], briefing: &Briefing) -> Seat {
    let people = seats.iter().filter(|&&seat| scene.context.player(seat).skill().is_none());
    people.min_by_key(|&&seat| briefing.ready.is_ready(seat)).copied().unwrap_or_default()
}

fn card(scene: &Scene, frame: &mut Frame, CupGame { label, round, .. }: &CupGame, reader: Seat) {
    props::cartridge(frame, Rect::new(14, 38, 76, 72), label);
    let title = Text::title(Ramp::PALE);
    let name = label.title.words();
    if title.width(&name) <= 208 {
        title.draw(frame, (98, 41), &name);
    } else {
        Text::new(LEMON).at_most(208).draw(frame, (98, 46), &name);
    }
    Text::new(WHITE).paragraph(frame, Rect::new(98, 65, 208, 44), &round.goal.words());
    frame.fill(Rect::new(CARD.x + 2, 114, CARD.w - 4, 32), DUSK);
    controls(scene, frame, &round.controls, reader);
}

/// The controls of a round, as they look on the device of `seat`.
fn controls(scene: &Scene, frame: &mut Frame, controls: &[Hint], seat: Seat) {
    let glyph = |hint: &Hint| scene.context.glyph(seat, hint.control);
    // Someone who types has no use for the rest: their keys would be taken as letters.
    let is_typing = |hint: &Hint| hint.control == Control::Typing;
    let types = controls.iter().any(|hint| is_typing(hint) && *glyph(hint) != Glyph::Unbound);
    let is_usable = |hint: &&Hint| is_typing(hint) == types;
    let shown: Vec<&Hint> = controls.iter().filter(is_usable).take(CONTROLS_SHOWN).collect();
    let text = Text::new(CLOUD);
    let width =
        |hint: &&Hint| ui::glyph_width(glyph(hint)) + 4 + text.width(&hint.message().words()) + 14;
    let fits_one_line = shown.iter().map(width).sum::<i32>() <= CARD.w;
    let per_line = if fits_one_line { CONTROLS_SHOWN } else { shown.len().div_ceil(2) };
    for (line, hints) in (0..).zip(shown.chunks(per_line)) {
        let y = if fits_one_line { 124 } else { 117 + 14 * line };
        let mut x = CARD.x + 7 + (CARD.w - hints.iter().map(width).sum::<i32>()).max(0) / 2;
        for hint in hints {
            let verb_x = x + ui::glyph(frame, (x, y), glyph(hint)) + 4;
            text.at_most(CARD.right() - 4 - verb_x).draw(
                frame,
                (verb_x, y + 2),
                &hint.message().words(),
            );
            x += width(hint);
        }
    }
}

fn footnote(scene: &Scene, frame: &mut Frame, briefing: &Briefing) {
    let cup = scene.state.cup();
    let prizes = cup.seats().map(|seat| cup.prize(seat.number()).to_string());
    let (color, note) = match (&briefing.patience, &briefing.notice) {
        (Some(left), _) => {
            let seconds = left.0.div_ceil(Ticks::SECOND.0);
            (LEMON, msg!("party-stand-in", seconds))
        }
        (None, Some(notice)) => (CORAL, notice.sentence(scene.game_list)),
        _ if briefing.kind == RoundKind::SuddenDeath => (LEMON, msg!("party-winner-takes")),
        _ => (CLOUD, msg!("party-prizes", points = prizes.collect::<Vec<_>>().join(" · "))),
    };
    Text::new(color).outlined().draw_in(frame, FOOTNOTE, &note.words());
}

fn entrant(scene: &Scene, frame: &mut Frame, feet: Point, seat: Seat, is_ready: bool) {
    let player = scene.context.player(seat);
    let pose = if is_ready { Pose::Cheering } else { Pose::Waiting };
    props::mascot(frame, feet, player, pose, scene.state.age());
    props::name_plate(frame, feet + (0, 3), player);
    let glyph = match player.skill() {
        None if !is_ready => scene.context.glyph(seat, Button::A),
        _ => &Glyph::Unbound,
    };
    let (word, color) = match (is_ready, player.skill()) {
        (true, _) => (msg!("games-is-ready"), LIME),
        (false, None) => (msg!("party-ask-ready"), WHITE),
        (false, Some(_)) if scene.state.overrides().is_away(seat) => (msg!("party-away"), CLOUD),
        (false, Some(_)) => ("…".into(), CLOUD),
    };
    let lead = if is_ready { 13 } else { ui::glyph_width(glyph) + 2 };
    let bubble = Rect::around(feet - (0, 43), lead + Text::new(color).width(&word.words()) + 8, 15);
    shapes::rounded(frame, bubble, 2, INK);
    if is_ready {
        SPRITES.get("tick").draw(frame, bubble.corner() + (3, 2));
    }
    ui::glyph(frame, bubble.corner() + (3, 2), glyph);
    Text::new(color).draw(frame, bubble.corner() + (4 + lead, 4), &word.words());
}
