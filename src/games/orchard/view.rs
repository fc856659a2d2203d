//! Paints the trees, the apples, the baskets and the players, from the back to the front.

use super::crop::{Apple, FLIGHT, Kind, RIPE, Stage};
use super::ground::{Side, TREES, scaled};
use super::motion::{Hands, LIFTING, Motion, SHAKING, TOSSING};
use super::picker::{Picker, SKID, Stance, WIND_UP};
use super::rules::Harvest;
use super::scenery::{self, SPRITES};
use crate::flow::quick::Scene;
use crate::ui::palette::{CORAL, INK, LEMON, PINE, WHITE};
use crate::ui::{Action, Figure, Text, arc, ease_out, shapes, wave};
use crate::{Direction, Frame, Point, Rect, Seat, Ticks};

/// An apple trembles for so many ticks before it falls.
const TREMBLING: u8 = 30;
/// From one carried apple to the next, in pixels.
const LOAD_PITCH: i32 = 7;
/// Where apples show in a basket, from the first to the last. Each stands for two.
const HEAP: [(i32, i32); 14] = [
    (0, 0),
    (-7, -1),
    (7, -1),
    (-11, -3),
    (11, -3),
    (-3, -4),
    (4, -4),
    (-8, -7),
    (8, -7),
    (0, -8),
    (-5, -11),
    (5, -11),
    (-1, -14),
    (2, -18),
];

enum Thing<'a> {
    Apple(&'a Apple),
    Basket(Side),
    Picker(Seat, &'a Picker),
}

pub fn draw(frame: &mut Frame, scene: &Scene, game: &Harvest, motion: &Motion) {
    scenery::draw(frame, scene.age());
    for (foot, shaking) in TREES.into_iter().zip(motion.trees) {
        tree(frame, foot, shaking);
    }
    let apples = game.apples().iter().map(|apple| match apple.stage {
        Stage::Hanging(_) => (0, Thing::Apple(apple)),
        _ => (apple.to.y, Thing::Apple(apple)),
    });
    let baskets = Side::BOTH.map(|side| (side.basket().y, Thing::Basket(side)));
    let pickers = scene.seats().zip(game.pickers());
    let pickers = pickers.map(|(seat, picker)| (picker.feet().y, Thing::Picker(seat, picker)));
    let mut things: Vec<_> = apples.chain(baskets).chain(pickers).collect();
    things.sort_by_key(|&(y, _)| y);
    for side in Side::BOTH {
        scarecrow(frame, game, side, scene.age());
    }
    for (_, thing) in things {
        match thing {
            Thing::Apple(it) => apple(frame, it, scene.age()),
            Thing::Basket(side) => basket(frame, game, side, motion),
            Thing::Picker(seat, it) => picker(frame, scene, seat, it, motion.hands[seat.index()]),
        }
    }
    scenery::foreground(frame);
    for (picker, hands) in game.pickers().iter().zip(motion.hands) {
        toss(frame, picker, hands);
        pinch(frame, game, picker);
    }
}

/// The top of a player's hat, or of their load.
pub fn top(picker: &Picker) -> Point {
    picker.feet() - (0, Figure::HEIGHT + 7 + LOAD_PITCH * picker.load.len() as i32)
}

fn fruit(frame: &mut Frame, kind: Kind, foot: Point) {
    let sprite = SPRITES.get(if kind == Kind::Golden { "golden" } else { "apple" });
    sprite.draw(frame, foot - (sprite.bounds().w / 2, sprite.bounds().h));
}

fn tree(frame: &mut Frame, foot: Point, shaking: u8) {
    for (width, height) in [(44, 4), (34, 8)] {
        frame.blend(Rect::around(foot, width, height), PINE, 50);
    }
    let reach = 5 * i32::from(shaking) / i32::from(SHAKING);
    SPRITES.get("trunk").draw(frame, foot - (9, 17));
    SPRITES.get("crown").draw(frame, foot - (24 + wave(Ticks(shaking.into()), 8, reach), 54));
}

fn apple(frame: &mut Frame, apple: &Apple, age: Ticks) {
    let foot = match apple.stage {
        Stage::Hanging(left) if left > RIPE && apple.kind == Kind::Red => {
            return SPRITES.get("bud").draw(frame, apple.from - (2, 3));
        }
        Stage::Hanging(left) => apple.from + (wave(age, 8, (left < TREMBLING).into()), 4),
        Stage::Flying(left) => {
            let flown = FLIGHT.saturating_sub(left);
            frame.blend(Rect::around(apple.to, 2 + i32::from(flown) / 4, 3), INK, 80);
            arc(apple.from + (0, 4), apple.to, 26, Ticks(flown.into()), Ticks(FLIGHT.into()))
        }
        Stage::Lying => {
            frame.blend(Rect::around(apple.to, 9, 3), INK, 80);
            apple.to + (0, 1)
        }
    };
    fruit(frame, apple.kind, foot);
    if apple.kind == Kind::Golden {
        let glint = foot + [(-7, -11), (8, -7), (-8, -3), (6, -14)][age.phase(10, 4) as usize];
        frame.fill(Rect::around(glint, 5, 1), WHITE);
        frame.fill(Rect::around(glint, 1, 5), WHITE);
    }
}

/// It wears the hat and the letter of its team, and hops when a thief is at the basket.
fn scarecrow(frame: &mut Frame, game: &Harvest, side: Side, age: Ticks) {
    let is_alarmed = game.pickers().iter().any(|it| it.side != side && it.pinching > 0);
    let hop = if is_alarmed { wave(age, 16, 3).abs() } else { 0 };
    let foot = side.spot(143, -26 - hop);
    SPRITES.get("scarecrow").draw_tinted(frame, foot - (15, 38), scenery::ramp(side));
    scenery::hat(frame, side, foot - (0, 35));
    let letter = Text::new(WHITE).outlined().centered();
    letter.draw(frame, foot - (-1, 18), &side.letter().to_string());
}

fn basket(frame: &mut Frame, game: &Harvest, side: Side, motion: &Motion) {
    let hands = game.pickers().iter().zip(motion.hands).filter(|(it, _)| it.side == side);
    let tossing = hands.map(|(_, hands)| hands.tossing).max().unwrap_or(0);
    let bounce = if tossing < 14 { wave(Ticks(tossing.into()), 7, 1) } else { 0 };
    let corner = side.basket() - (18, 16 - bounce);
    frame.blend(Rect::around(side.basket() + (0, 6), 34, 6), INK, 60);
    SPRITES.get("basket_back").draw(frame, corner);
    let shown = usize::from(game.basket(side).div_ceil(2)).min(HEAP.len());
    for &spot in HEAP[..shown].iter().rev() {
        fruit(frame, Kind::Red, corner + (18, 13) + spot);
    }
    SPRITES.get("basket_front").draw_tinted(frame, corner, scenery::ramp(side));
    if game.factor(side) > 1 {
        let style = Text::new(LEMON).outlined().centered();
        style.draw(frame, corner + (18, 15), &format!("×{}", game.factor(side)));
    }
}

fn picker(frame: &mut Frame, scene: &Scene, seat: Seat, picker: &Picker, hands: Hands) {
    let feet = picker.feet();
    let age = Ticks(picker.age.into());
    let is_laden = !picker.load.is_empty();
    let (action, squash) = match picker.stance {
        Stance::Standing if is_laden => (Action::Holding, 0),
        Stance::Walking if is_laden => {
            (Action::Carrying, i32::from(hands.lifting.min(LIFTING)) / 2)
        }
        Stance::Standing => (Action::Standing, 0),
        Stance::Walking => (Action::Walking, 0),
        Stance::WindingUp => (Action::Straining, ease_out(2, 6, age, Ticks(WIND_UP.into()))),
        Stance::Dashing => (Action::Straining, -2),
        Stance::Skidding => (Action::Straining, ease_out(4, 0, age, Ticks(SKID.into()))),
        Stance::Stunned => (Action::Stunned, ease_out(8, 1, age, Ticks(20))),
    };
    let is_stunned = picker.stance == Stance::Stunned;
    let facing = match (picker.facing.x, picker.facing.y) {
        _ if is_stunned => Direction::Down,
        (-1, _) => Direction::Left,
        (1, _) => Direction::Right,
        (_, -1) => Direction::Up,
        _ => Direction::Down,
    };
    trail(frame, picker, scene.age());
    let figure = Figure::of(scene.player(seat)).facing(facing).doing(action).squashed(squash);
    figure.flashing(is_stunned && picker.age == 0 && !scene.calm()).draw(frame, feet, scene.age());
    let head = feet - (0, Figure::HEIGHT - squash);
    let knocked_off = if is_stunned && picker.age < 30 { wave(age, 60, 16) } else { 0 };
    scenery::hat(frame, picker.side, head - (0, knocked_off));
    load(frame, picker, head, hands, scene.age());
    if picker.shield > 0 && !is_stunned {
        let glint = (wave(Ticks(scene.age().0 + 6), 24, 11), wave(scene.age(), 24, 4) - 6);
        frame.fill(Rect::around(feet + glint, 3, 1), WHITE);
        frame.fill(Rect::around(feet + glint, 1, 3), WHITE);
    }
}

/// What is behind a player: the dust of a dash, and the wings of a handicap.
fn trail(frame: &mut Frame, picker: &Picker, age: Ticks) {
    let feet = picker.feet();
    let puffs = match picker.stance {
        Stance::Dashing => 1 + i32::from(picker.age.min(9)) / 3,
        Stance::Skidding if picker.age < SKID / 2 => 1,
        _ => 0,
    };
    for puff in 1..=puffs {
        SPRITES.get("puff").draw(frame, feet - scaled(picker.facing, 8 * puff) - (3, 4 + puff % 2));
    }
    if picker.handicap > 0 {
        let flap = age.phase(8, 2) as i32;
        SPRITES.get("wing").draw(frame, feet - (15, 12 + flap));
        SPRITES.get("wing").mirrored().draw(frame, feet - (-7, 12 + flap));
    }
}

/// The apples on a player's hat, which lean back as they walk, and the arrow that points home.
fn load(frame: &mut Frame, picker: &Picker, head: Point, hands: Hands, age: Ticks) {
    let is_moving = matches!(picker.stance, Stance::Walking | Stance::Dashing);
    let lean = if is_moving { -picker.facing.x } else { 0 };
    let mut foot = head - (0, 5);
    for (index, &kind) in (1..).zip(&picker.load) {
        let rising = if index == picker.load.len() { 2 * i32::from(hands.lifting) } else { 0 };
        fruit(frame, kind, foot + (0, rising));
        foot = foot + (lean, -LOAD_PITCH - 4 * i32::from(kind == Kind::Golden));
    }
    if !picker.load.is_empty() {
        let out = 17 + wave(age, 24, 2);
        let ramp = scenery::ramp(picker.side);
        let arrow = SPRITES.get("arrow");
        match picker.side {
            Side::Straw => arrow.draw_tinted(frame, head - (out + 4, 12), ramp),
            Side::Mushroom => arrow.mirrored().draw_tinted(frame, head + (out - 4, -12), ramp),
        }
    }
}

/// Apples hop from a player's hat into their basket, one after another.
fn toss(frame: &mut Frame, picker: &Picker, hands: Hands) {
    const HOP: u8 = 12;
    let from = picker.feet() - (0, Figure::HEIGHT + 5);
    let to = picker.side.basket() - (0, 6);
    for apple in 0..hands.tossed.min(6) {
        let flown = TOSSING.saturating_sub(hands.tossing).saturating_sub(2 * apple);
        if flown < HOP {
            let from = from - (0, LOAD_PITCH * i32::from(apple));
            fruit(frame, Kind::Red, arc(from, to, 12, Ticks(flown.into()), Ticks(HOP.into())));
        }
    }
}

/// An apple creeps out of the basket towards a thief.
fn pinch(frame: &mut Frame, game: &Harvest, picker: &Picker) {
    if picker.pinching > 0 {
        let rivals = picker.side.other();
        let whole = Ticks(game.pinch(rivals).into());
        let at =
            arc(rivals.basket() - (0, 6), top(picker), 8, Ticks(picker.pinching.into()), whole);
        shapes::ring(frame, at - (0, 4), 7, 1, CORAL);
        fruit(frame, Kind::Red, at);
    }
}
