//! The lobby: handicaps, games and the length of the cup.

use super::props::{self, Pose, SPRITES};
use super::scene::Scene;
use crate::cartridge::{Frame, Label, Player, Point, Rect, Seat};
use crate::language::{Message, msg, player_name, tr};
use crate::party::lobby::{GAMES, GAMES_SHOWN, Item, Lobby};
use crate::party::rules::LENGTHS;
use crate::ui::palette::{CLOUD, GOLD, INK, LIME, MIST, NIGHT, SLATE, WHITE};
use crate::ui::{self, Ramp, Text, shapes};

const ADVICE: Rect = Rect::new(0, 180, Frame::WIDTH, 13);
/// The row of the games' lights, and from one to the next.
const LIGHTS: i32 = 154;
const LIGHT_PITCH: i32 = 8;

pub fn draw(scene: &Scene, frame: &mut Frame, lobby: &Lobby) {
    let age = scene.state.age();
    let menu = scene.state.menu(scene.game_list);
    props::heading(frame, &tr!("party-title"), Ramp::GOLD, age);
    for x in [87, 220] {
        ui::icon("trophy").draw(frame, (x, 14));
    }
    let mut layout = lobby.layout(menu);
    let is_choosing = matches!(lobby.cursor, Item::Game(_));
    let shows_overview = !is_choosing && scene.state.cup().plan().games.len() > GAMES_SHOWN;
    if shows_overview {
        layout.retain(|(item, _)| !matches!(item, Item::Game(_)));
        overview(scene, frame);
    }
    // The cursor's frame lies over the neighbours.
    layout.sort_by_key(|(item, _)| *item == lobby.cursor);
    for (item, area) in layout {
        let chosen = item == lobby.cursor;
        if chosen {
            props::cursor(frame, area, Ramp::GOLD, age);
        }
        match item {
            Item::Handicap(seat) => player_card(scene, frame, area, seat, chosen),
            Item::Game(index) => {
                game_card(scene, frame, area, &scene.game_list.games()[index].label)
            }
            Item::Length(index) => length_button(scene, frame, area, LENGTHS[index]),
            Item::Players => ui::button(frame, area, &tr!("party-to-players"), chosen),
            Item::Start => ui::button(frame, area, &tr!("party-start"), chosen),
        }
    }
    let (left, right) = lobby.hides(menu);
    for (x, arrow, has_more) in [(1, "◀", left), (315, "▶", right)] {
        if has_more && !shows_overview {
            Text::new(GOLD).outlined().draw(frame, (x, 118), arrow);
        }
    }
    if is_choosing {
        game_lights(scene, frame, lobby.cursor);
    }
    frame.blend(ADVICE, INK, 170);
    Text::new(CLOUD).draw_in(frame, ADVICE, &advice(scene, lobby.cursor).words());
}

fn player_card(scene: &Scene, frame: &mut Frame, area: Rect, seat: Seat, chosen: bool) {
    let player = scene.context.player(seat);
    ui::panel(frame, area);
    frame.fill(Rect { h: 33, ..area.inset(2) }, Ramp::of(player.hue).dark.mix(NIGHT, 110));
    let pose = if chosen { Pose::Cheering } else { Pose::Waiting };
    frame.clipped(area.inset(2), |frame| {
        props::mascot(
            frame,
            Point::new(area.center().x, area.y + 36),
            player,
            pose,
            scene.state.age(),
        );
    });
    Text::new(WHITE).shadowed().draw(
        frame,
        area.corner() + (5, 5),
        &tr!("games-seat", seat = seat.number()),
    );
    let name = Rect::new(area.x + 3, area.y + 37, area.w - 6, 9);
    Text::new(Ramp::of(player.hue).light)
        .fitted(name.w, &player_name(&player.name).words())
        .draw_in(frame, name, &player_name(&player.name).words());
    Text::new(MIST).draw(frame, area.corner() + (9, 48), &tr!("party-help"));
    for level in 0..Player::HANDICAP_LIMIT {
        let ramp = if level < player.handicap { Ramp::GOLD } else { Ramp::GREY };
        SPRITES.get("star").draw_tinted(
            frame,
            area.corner() + (34 + 10 * i32::from(level), 47),
            ramp,
        );
    }
}

fn game_card(scene: &Scene, frame: &mut Frame, area: Rect, label: &Label) {
    props::cartridge(frame, area, label);
    if label.party_round.as_ref().is_some_and(|round| round.is_quick) {
        SPRITES.get("bolt").draw(frame, area.corner() + (2, 1));
    }
    if scene.state.cup().plan().games.contains(&label.id) {
        SPRITES.get("tick").draw(frame, (area.right() - 13, area.y + 1));
    } else {
        frame.blend(area.inset(1), INK, 185);
        Text::new(CLOUD).outlined().draw_in(frame, Rect { h: 46, ..area }, &tr!("party-out"));
    }
}

/// The games that are in, in two rows of half the height, while nobody is choosing among them.
fn overview(scene: &Scene, frame: &mut Frame) {
    let plan = scene.state.cup().plan();
    let games = scene.game_list.games().iter().filter(|game| plan.games.contains(&game.label.id));
    let per_row = plan.games.len().div_ceil(2).min(GAMES_SHOWN) as i32;
    let left = (Frame::WIDTH - per_row * (GAMES.w + 1)) / 2 + 1;
    let tile = Rect { x: left, h: GAMES.h / 2, ..GAMES };
    for (index, game) in (0..2 * per_row).zip(games) {
        let area = tile.moved((index % per_row * (tile.w + 1), index / per_row * (tile.h + 1)));
        ui::plate(frame, area, Ramp::around(game.label.shell));
        props::art(frame, area.inset(2), &game.label);
    }
}

/// A light for each game, also those out of view, which is on while it is in the cup.
fn game_lights(scene: &Scene, frame: &mut Frame, cursor: Item) {
    let games = scene.game_list.games();
    let left = (Frame::WIDTH - LIGHT_PITCH * games.len() as i32) / 2;
    for (index, game) in games.iter().enumerate() {
        let is_in = scene.state.cup().plan().games.contains(&game.label.id);
        let light = Rect::new(left + LIGHT_PITCH * index as i32, LIGHTS, LIGHT_PITCH - 1, 5);
        shapes::rounded(frame, light, 1, if cursor == Item::Game(index) { WHITE } else { INK });
        frame.fill(light.inset(1), if is_in { LIME } else { SLATE });
    }
}

fn length_button(scene: &Scene, frame: &mut Frame, area: Rect, rounds: u8) {
    let is_set = scene.state.cup().plan().rounds == rounds;
    let ramp = if is_set { Ramp::PALE } else { Ramp::GREY };
    ui::plate(frame, area, ramp);
    let name = tr!("party-minutes", minutes = scene.game_list.minutes(scene.state.cup(), rounds));
    let text = if is_set { format!("✓ {name}") } else { name.to_string() };
    Text::new(ramp.ink()).draw_in(frame, Rect { h: area.h - 1, ..area }, &text);
}

fn advice(scene: &Scene, item: Item) -> Message {
    let plan = &scene.state.cup().plan();
    match item {
        Item::Handicap(_) => msg!("party-stars-help"),
        Item::Game(index) => {
            msg!("party-ask-game", game = scene.game_list.games()[index].label.title)
        }
        Item::Length(index) => msg!("party-length", rounds = LENGTHS[index]),
        Item::Players => msg!("party-join"),
        Item::Start => msg!("party-plan", rounds = plan.rounds, games = plan.games.len()),
    }
}
