//! The card before a round: its game at play, its goal and its controls.

use super::props::{self, ENTRANCE, SPRITES};
use super::scene::Scene;
use super::{entrants, note};
use crate::cartridge::shrink::box_filter;
use crate::cartridge::{Button, Color, Control, Frame, Glyph, Hint, Hue, Rect, Seat};
use crate::language::{Message, msg, tr};
use crate::party::demo::PRACTISE;
use crate::party::game_list::CupGame;
use crate::party::phase::Briefing;
use crate::party::rules::RoundKind;
use crate::ui::palette::{CLOUD, DUSK, INK, LIME, NIGHT, PLUM, WHITE};
use crate::ui::{self, Ramp, Text, shapes};

const CARD: Rect = Rect::new(4, 29, 312, 135);
/// The height of a line of controls, and of the note.
const CONTROLS_LINE: i32 = 13;
const NOTE_HEIGHT: i32 = 35;
/// As many controls as fit on two lines.
const CONTROLS_SHOWN: usize = 6;

pub fn draw(scene: &Scene, frame: &mut Frame, briefing: &Briefing) {
    let age = scene.state.age();
    let (title, ramp) = title(scene, briefing);
    props::heading(frame, &title.words(), ramp, age);
    let twist = note::fresh_twist(scene);
    frame.shifted((ui::ease_out(40, 0, age, ENTRANCE), 0), |frame| {
        ui::panel(frame, CARD);
        match scene.game_list.for_round(&briefing.kind) {
            _ if twist.is_some() => ripples(scene, frame),
            Some(game) => card(scene, frame, game, briefing),
            None => Text::new(CLOUD).draw_in(frame, CARD, &tr!("party-missing")),
        }
    });
    entrants::draw(scene, frame, briefing);
    if let Some(twist) = twist {
        note::twist_banner(scene, frame, twist, CARD.center().y + 22);
    }
}

fn title(scene: &Scene, briefing: &Briefing) -> (Message, Ramp) {
    let cup = scene.state.cup();
    if briefing.kind == RoundKind::SuddenDeath {
        return (msg!("party-sudden-death"), Ramp::of(Hue::Red));
    }
    let round = cup.round();
    let title = match scene.state.heats().map(|it| (it.number(), it.count())) {
        Some((heat, heats)) if cup.is_final() => msg!("party-final-heat", heat, heats),
        Some((heat, heats)) => msg!("party-round-heat", round, heat, heats),
        None if cup.is_final() => msg!("party-final"),
        None => msg!("party-round", round, rounds = cup.plan().rounds),
    };
    (title, Ramp::GOLD)
}

/// Rings that spread from the middle of the card.
fn ripples(scene: &Scene, frame: &mut Frame) {
    let spread = if scene.context.calm() { 0 } else { scene.state.age().phase(2, 24) as i32 };
    frame.clipped(CARD.inset(2), |frame| {
        for ring in (0..16).rev() {
            let color = PLUM.mix(NIGHT, if ring % 2 == 0 { 60 } else { 140 });
            shapes::disc(frame, CARD.center() - (0, 15), ring * 12 + spread, color);
        }
    });
}

/// Whose device the card shows the controls on: the first person who is still reading it.
fn reading_seat(scene: &Scene, briefing: &Briefing) -> Seat {
    let seats = scene.state.cup().seat_order(&briefing.kind).into_iter();
    let people = seats.filter(|&seat| scene.context.player(seat).skill().is_none());
    let sits_out = |seat| scene.state.heats().is_some_and(|heats| heats.sits_out(seat));
    people
        .min_by_key(|&seat| (sits_out(seat), briefing.ready.is_ready(seat), seat))
        .unwrap_or_default()
}

fn card(scene: &Scene, frame: &mut Frame, game: &CupGame, briefing: &Briefing) {
    let round = game.form(scene.state.cup().is_mixed());
    let can_practise = game.round.is_quick && scene.state.ledger().is_some();
    let strip =
        controls(scene, frame, &round.controls, reading_seat(scene, briefing), can_practise);
    let height = strip.y - CARD.y - 6;
    let screen =
        Rect::new(CARD.x + 4, CARD.y + 4, height * Frame::STAGE.w / Frame::STAGE.h, height);
    demo(scene, frame, screen, game);
    let x = screen.right() + 6;
    let width = CARD.right() - 5 - x;
    let name = game.label.title.words();
    let title = Text::title(Ramp::PALE);
    if title.width(&name) <= width {
        title.draw(frame, (x, screen.y + 2), &name);
    } else {
        let plate = Rect::new(x - 2, screen.y, width + 3, 17);
        ui::plate(frame, plate, Ramp::PALE);
        Text::new(INK).fitted(width - 4, &name).draw_in(frame, Rect { h: 16, ..plate }, &name);
    }
    let note = Rect::new(x - 2, screen.bottom() - NOTE_HEIGHT, width + 3, NOTE_HEIGHT);
    let room = Rect::new(x, screen.y + 21, width, note.y - screen.y - 22);
    let goal = round.goal.words();
    Text::new(WHITE).fitted_into(room, &goal).paragraph(frame, room, &goal);
    note::draw(scene, frame, note, briefing, round);
}

/// The game at play, made small; or else its cartridge.
fn demo(scene: &Scene, frame: &mut Frame, screen: Rect, game: &CupGame) {
    let Some(picture) = &scene.demo else {
        return props::cartridge(frame, Rect::around(screen.center(), 76, 72), &game.label);
    };
    let size = |area: Rect| [area.w as usize, area.h as usize];
    let pixel = |x: usize, y: usize| picture.get((x as i32, y as i32)).unwrap_or(INK).channels();
    let small = box_filter(size(Frame::STAGE), size(screen), pixel);
    shapes::outline(frame, screen.inset(-1), if scene.practising.is_empty() { INK } else { LIME });
    let paint = |[red, green, blue]: [u8; 3]| Some(Color::rgb(red, green, blue));
    frame.stamp(screen.corner(), screen.w as usize, &small, paint);
    if !scene.practising.is_empty() {
        let words = tr!("party-practice");
        let text = Text::new(LIME);
        let tag = Rect::new(screen.x, screen.bottom() - 12, text.width(&words) + 22, 12);
        frame.fill(tag, INK);
        SPRITES.get("pad").draw_tinted(frame, tag.corner() + (1, 1), Ramp::PALE);
        text.draw(frame, tag.corner() + (19, 3), &words);
    }
}

/// The controls of a round along the foot of the card, as they look on the device of `seat`.
/// Where one `can_practise`, they are those of the practice. Returns the strip that they took.
fn controls(
    scene: &Scene,
    frame: &mut Frame,
    controls: &[Hint],
    seat: Seat,
    can_practise: bool,
) -> Rect {
    let is_moved = |hint: &Hint| can_practise && hint.control == Button::A.into();
    let glyph = |hint: &Hint| {
        scene.context.glyph(seat, if is_moved(hint) { PRACTISE.into() } else { hint.control })
    };
    // Someone who types has no use for the rest: their keys would be taken as letters.
    let is_typing = |hint: &Hint| hint.control == Control::Typing;
    let types = controls.iter().any(|hint| is_typing(hint) && *glyph(hint) != Glyph::Unbound);
    let is_usable = |hint: &&Hint| is_typing(hint) == types;
    let shown: Vec<&Hint> = controls.iter().filter(is_usable).take(CONTROLS_SHOWN).collect();
    let text = Text::new(CLOUD);
    let width =
        |hint: &&Hint| ui::glyph_width(glyph(hint)) + 4 + text.width(&hint.message().words()) + 10;
    let invitation = controls.iter().any(is_moved).then(|| tr!("party-try-it"));
    let lead = invitation.as_ref().map_or(0, |words| text.width(words) + 8);
    let fits_one_line = lead + shown.iter().map(width).sum::<i32>() <= CARD.w;
    let (lines, per_line) =
        if fits_one_line { (1, CONTROLS_SHOWN) } else { (2, shown.len().div_ceil(2)) };
    let height = lines * CONTROLS_LINE;
    let strip = Rect::new(CARD.x + 2, CARD.bottom() - 2 - height, CARD.w - 4, height);
    frame.fill(strip, DUSK);
    for (line, hints) in (0..).zip(shown.chunks(per_line)) {
        let y = strip.y + 1 + CONTROLS_LINE * line;
        let mut x = CARD.x + 5 + (CARD.w - lead - hints.iter().map(width).sum::<i32>()).max(0) / 2;
        if let Some(words) = invitation.as_ref().filter(|_| line == 0) {
            Text::new(LIME).draw(frame, (x, y + 2), words);
        }
        x += lead;
        for hint in hints {
            let verb_x = x + ui::glyph(frame, (x, y), glyph(hint)) + 4;
            let verb = hint.message().words();
            text.at_most(CARD.right() - 4 - verb_x).draw(frame, (verb_x, y + 2), &verb);
            x += width(hint);
        }
    }
    strip
}
