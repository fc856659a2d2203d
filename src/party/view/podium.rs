//! The podium.

use super::props::{self, ENTRANCE, Pose, SPRITES};
use super::scene::Scene;
use crate::cartridge::{Frame, Point, Rect, Seat, Ticks};
use crate::language::{msg, player_name, tr};
use crate::ui::palette::{CLOUD, INK, LEMON, WHITE};
use crate::ui::{self, Ramp, Text, scatter};

/// The row that the steps stand on.
const GROUND: i32 = 218;
const STEP_WIDTH: i32 = 70;
/// The height of the step for each place.
const STEP_HEIGHTS: [i32; Seat::COUNT] = [96, 76, 62, 50];
/// Who stands where from the left, by rank, as at any games.
const ARRANGEMENT: [usize; Seat::COUNT] = [1, 0, 2, 3];
/// Confetti is thrown this often.
const CONFETTI_PERIOD: u32 = 300;

pub fn draw(scene: &Scene, frame: &mut Frame) {
    let cup = scene.state.cup();
    let age = scene.state.age();
    let places = cup.standings(0).places;
    let mut ranking: Vec<Seat> = cup.seats().collect();
    ranking.sort_by_key(|seat| places[seat.index()]);
    let left = (Frame::WIDTH - STEP_WIDTH * ranking.len() as i32) / 2;
    let target = Point::new(left + STEP_WIDTH * 3 / 2, GROUND - STEP_HEIGHTS[0]);
    for lamp in [-110, 110] {
        let sway = ui::wave(age, 240, lamp / 14);
        props::spotlight(frame, Point::new(target.x + lamp, 0), target + (sway, 0), 64);
    }
    ui::confetti(frame, scene.context, Ticks(age.0 % CONFETTI_PERIOD));
    for (column, &seat) in (0..).zip(ARRANGEMENT.iter().filter_map(|&rank| ranking.get(rank))) {
        step(scene, frame, left + column * STEP_WIDTH, seat, places[seat.index()]);
    }
    let champion = scene.context.player(ranking[0]);
    let name = player_name(&champion.name);
    let title = match scene.state.ledger() {
        Some(ledger) if ledger.voids(ranking[0], cup) => tr!("party-stand-in-wins"),
        _ => tr!("party-wins", name),
    };
    props::heading(frame, &title, Ramp::GOLD, age);
}

fn step(scene: &Scene, frame: &mut Frame, x: i32, seat: Seat, place: u8) {
    let cup = scene.state.cup();
    let age = scene.state.age();
    let player = scene.context.player(seat);
    let metal = props::metal(place);
    let height = ui::ease_out(40, STEP_HEIGHTS[usize::from(place) - 1], age, ENTRANCE);
    let block = Rect::new(x, GROUND - height, STEP_WIDTH, height);
    frame.blend(Rect::new(x + 2, GROUND - 1, STEP_WIDTH, 4), INK, 110);
    ui::plate(frame, Rect { x: x + 1, w: STEP_WIDTH - 2, ..block }, Ramp::GREY);
    frame.blend(Rect { x: block.right() - 8, w: 6, h: height - 3, ..block }, INK, 60);
    ui::plate(frame, Rect { h: 9, ..block }, metal);
    let top = Point::new(block.center().x, block.y);
    props::name_plate(frame, top + (0, 11), player);
    let points = cup.points()[seat.index()];
    let score = msg!("party-points", points);
    Text::new(CLOUD).centered().shadowed().draw(frame, (top.x, GROUND - 12), &score.words());
    if height > STEP_HEIGHTS[3] {
        Text::title(metal).centered().draw(frame, top + (0, height / 2 - 3), &place.to_string());
    } else {
        props::medal(frame, top + (0, 29), place);
    }
    let pose = match place {
        1 => Pose::Cheering,
        _ if usize::from(place) == cup.players() => Pose::Glum,
        _ => Pose::Waiting,
    };
    props::mascot(frame, top + (0, 1), player, pose, age);
    if place == 1 {
        trophy(frame, top - (0, 56), age);
    }
}

/// The cup, floating and sparkling around `center`.
fn trophy(frame: &mut Frame, center: Point, age: Ticks) {
    let sprite = SPRITES.get("cup");
    let area =
        Rect::around(center + (0, ui::wave(age, 90, 2)), sprite.bounds().w, sprite.bounds().h);
    sprite.draw(frame, area.corner());
    for (glint, color) in (0..).zip([WHITE, LEMON, WHITE]) {
        let seed = (age.0 / 10 + glint) / 3 * 8 + glint * 2;
        let at = area.corner() + (scatter(seed, area.w + 16) - 11, scatter(seed + 1, area.h) - 6);
        SPRITES.get("glint").draw_silhouette(frame, at, color);
    }
}
