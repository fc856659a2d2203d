//! Tanks at dusk: the lobby, and the picture on the cartridge.

use super::labels::{offer, team_letter};
use super::sprites::PORTRAITS;
use crate::cartridge::{
    Button, Color, Context, Frame, Hue, Label, Point, Rect, Seat, Skill, Ticks,
};
use crate::games::tanks::layout;
use crate::games::tanks::lobby::Lobby;
use crate::games::tanks::rules::{Terms, Variant};
use crate::language::{msg, player_name, tr};
use crate::ui::palette::{
    CLOUD, CORAL, CREAM, DUSK, FOREST, GOLD, GREEN, INK, LEMON, LIME, NIGHT, ORANGE, PINE, PINK,
    PLUM, VIOLET, WHITE,
};
use crate::ui::{self, Ramp, Text, scatter, shapes, wave};

const HORIZON: i32 = 132;

pub fn lobby(frame: &mut Frame, context: &Context, lobby: &Lobby, terms: &Terms) {
    backdrop(frame, lobby.age);
    Text::title(Ramp::GOLD).centered().draw(frame, (160, 16), &tr!("tanks-banner"));
    let kind = match terms.players {
        _ if terms.teams => msg!("tanks-teams-on"),
        _ if terms.variant == Variant::Skirmish => msg!("tanks-mode-skirmish"),
        2 => msg!("tanks-duel"),
        _ => msg!("tanks-last-wins"),
    };
    let is_awaited =
        |seat: &Seat| !lobby.ready.is_ready(*seat) && context.player(*seat).skill().is_none();
    let subtitle = match Seat::first(terms.players).find(is_awaited) {
        Some(seat) if !lobby.ready.ready_seats().is_empty() => {
            msg!("tanks-waiting", name = player_name(&context.player(seat).name))
        }
        _ => kind,
    };
    Text::new(CREAM).outlined().centered().draw(frame, (160, 38), &subtitle.words());
    for seat in Seat::first(terms.players) {
        frame.shifted(layout::bay(seat, terms.players).corner(), |frame| {
            bay(frame, context, lobby, terms, seat);
        });
    }
    let has_room = context.player(Seat::TWO).skill().is_none();
    let computer = if has_room { msg!("tanks-add-computer") } else { msg!("tanks-no-computers") };
    offer(frame, context, layout::ADD_COMPUTER, Button::X.into(), &computer.words());
    offer(frame, context, layout::LEARN, Button::Y.into(), &tr!("tanks-learn-to-play"));
}

fn backdrop(frame: &mut Frame, age: Ticks) {
    let sky = Rect { h: HORIZON, ..Frame::STAGE };
    shapes::gradient(frame, sky, &[NIGHT, DUSK, PLUM, VIOLET, PINK, CORAL, ORANGE, GOLD]);
    for star in 0..26 {
        frame.set((scatter(star, Frame::WIDTH), scatter(star + 99, 44)), CLOUD);
    }
    shapes::disc(frame, (160, 96), 27, GOLD);
    shapes::disc(frame, (160, 96), 24, LEMON);
    for (start, y) in [(20, 62), (150, 74), (260, 56)] {
        let x = (start + age.phase(12, 360) as i32) % 360 - 30;
        PORTRAITS.get("cloud").draw(frame, (x, y));
    }
    let far = [(8, 76), (58, 88), (106, 96), (166, 106), (222, 90), (272, 72), (318, 86)];
    for top in far {
        peak(frame, top.into(), HORIZON, VIOLET.mix(PLUM, 110), PLUM);
    }
    let near = [(30, 108), (84, 116), (136, 120), (196, 118), (248, 112), (300, 106)];
    for top in near {
        peak(frame, top.into(), HORIZON, DUSK, NIGHT);
    }
    let meadow = Rect { y: HORIZON, h: Frame::STAGE.h - HORIZON, ..sky };
    meadow_of(frame, meadow);
}

fn meadow_of(frame: &mut Frame, rect: Rect) {
    shapes::gradient(frame, rect, &[GREEN, FOREST, FOREST, PINE]);
    frame.fill(Rect { h: 1, ..rect }, LIME);
    for tuft in 0..(rect.w * rect.h / 300) as u32 {
        let at = rect.corner() + (scatter(tuft, rect.w), 4 + scatter(tuft + 500, rect.h));
        for blade in [(0, 0), (1, 1), (2, 0)] {
            frame.set(at + blade, GREEN);
        }
    }
}

/// A mountain down to row `foot`, lit from the left, with a crooked ridge.
fn peak(frame: &mut Frame, top: Point, foot: i32, lit: Color, shaded: Color) {
    for drop in 0..foot - top.y {
        let jag = |salt: i32| scatter((top.x * 64 + drop / 3 + salt * 999) as u32, 3);
        let left = drop * 5 / 4 + jag(1);
        let right = drop * 5 / 4 + jag(2);
        let ridge = wave(Ticks(drop as u32), 22, 3);
        frame.fill(Rect::new(top.x - left, top.y + drop, left + right + 1, 1), shaded);
        frame.fill(Rect::new(top.x - left, top.y + drop, left + ridge, 1), lit);
    }
}

fn bay(frame: &mut Frame, context: &Context, lobby: &Lobby, terms: &Terms, seat: Seat) {
    let player = context.player(seat);
    let is_ready = lobby.ready.is_ready(seat) || player.skill().is_some();
    let ramp = Ramp::of(player.hue);
    let tank = PORTRAITS.get("tank").enlarged(2);
    let faces_left = seat.index() * 2 >= terms.players;
    let (tank, turret) = if faces_left { (tank.mirrored(), 45) } else { (tank, 30) };
    let rattle = if is_ready && !context.calm() { lobby.age.phase(5, 2) as i32 } else { 0 };
    frame.blend(Rect::new(turret - 27, 43, 58, 5), INK, 90);
    tank.draw_tinted(frame, (2, 2 + rattle), ramp);
    Text::new(ramp.ink()).centered().draw(frame, (turret, 13 + rattle), &seat.to_string());
    if terms.teams {
        let team = msg!("tanks-team", letter = team_letter(terms.side(seat)));
        Text::new(WHITE).outlined().centered().draw(frame, (38, -9), &team.words());
    }
    ui::panel(frame, Rect::new(0, 52, 76, 40));
    let name = Text::new(WHITE)
        .fitted(58, &player_name(&player.name).words())
        .width(&player_name(&player.name).words());
    ui::name_tag_within(frame, (32 - name / 2, 58).into(), player, 70);
    let line = Rect::new(3, 72, 70, 15);
    let word = match player.skill() {
        Some(Skill::Easy) => msg!("skill-easy"),
        Some(Skill::Normal) => msg!("skill-normal"),
        Some(Skill::Hard) => msg!("skill-hard"),
        None if is_ready => msg!("games-is-ready"),
        None => return offer_ready(frame, context, seat, line),
    };
    ui::plate(frame, line, ramp);
    Text::new(ramp.ink()).draw_in(frame, Rect { h: 14, ..line }, &format!("✓ {}", word.words()));
}

fn offer_ready(frame: &mut Frame, context: &Context, seat: Seat, line: Rect) {
    let glyph = context.glyph(seat, Button::A);
    let style = Text::new(CLOUD);
    let word = tr!("tanks-ask-ready");
    let width = (ui::glyph_width(glyph) + 3 + style.width(&word)).min(line.w);
    let corner = Rect::around(line.center(), width, 11).corner();
    let indent = ui::glyph(frame, corner, glyph) + 3;
    style.fitted(line.w - indent, &word).draw(frame, corner + (indent, 2), &word);
}

pub fn label_art(frame: &mut Frame) {
    let horizon = 33;
    shapes::gradient(frame, Rect { h: horizon, ..Label::ART }, &[PLUM, PINK, CORAL, ORANGE, GOLD]);
    shapes::disc(frame, (47, 15), 8, LEMON);
    for top in [(6, 9), (30, 16), (62, 17)] {
        peak(frame, top.into(), horizon, VIOLET, PLUM);
    }
    meadow_of(frame, Rect { y: horizon, h: Label::ART.h - horizon, ..Label::ART });
    frame.blend(Rect::new(5, 42, 30, 3), INK, 110);
    PORTRAITS.get("tank").draw_tinted(frame, (4, 22), Ramp::of(Hue::Blue));
    PORTRAITS.get("flash").draw(frame, (40, 25));
    shapes::line(frame, (52, 28), (56, 28), WHITE);
    shapes::disc(frame, (59, 28), 2, INK);
    shapes::disc(frame, (59, 28), 1, GOLD);
}
