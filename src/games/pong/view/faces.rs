//! The rivals' faces, and how they follow a match.

use super::super::bot;
use super::super::court::{CENTER, Court, pixel};
use super::super::rival::Rival;
use super::super::rules::{Match, Phase};
use super::super::show::Show;
use super::arenas::SPRITES;
use crate::cartridge::{Frame, Point};
use crate::ui::{Sheet, Sprite, wave};

static FACES: Sheet = Sheet::new(include_str!("../../../../assets/pong/rivals.sprites"));

/// Where a face is during a match, and the row at which the large one after it begins.
const PORTRAIT: Point = Point::new(290, -1);
const BENEATH_RESULT: i32 = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Glad,
    Sad,
}

/// 28 pixels square.
pub fn face(rival: Rival, mood: Mood) -> &'static Sprite {
    FACES.get(&format!("{}_{}", rival.id(), ["calm", "glad", "sad"][mood as usize]))
}

/// The rival's face in the corner, and beneath the result.
pub fn portrait(frame: &mut Frame, rival: Rival, game: &Match, show: &Show) {
    let loser = game.winner().map(|winner| winner.next(2));
    let mood = match loser.or(show.misser.map(|(seat, _)| seat)) {
        Some(Rival::SEAT) => Mood::Sad,
        Some(_) => Mood::Glad,
        None => Mood::Calm,
    };
    let hop = if mood == Mood::Glad { wave(show.age, 30, 2).abs() } else { 0 };
    face(rival, mood).draw(frame, (PORTRAIT.x, PORTRAIT.y - hop));
    if game.phase == Phase::Decided {
        face(rival, mood).enlarged(2).draw(frame, (CENTER.x - 28, BENEATH_RESULT - 2 * hop));
    }
    let paddle = &game.paddles[Rival::SEAT.index()];
    let sign = match rival {
        Rival::Snail if game.balls().all(|ball| bot::is_far(&ball, paddle.side)) => "snore",
        _ if rival.is_overheated(game.rally) => "steam",
        _ => return,
    };
    for puff in (0..2).filter(|_| game.phase == Phase::Running) {
        let risen = (show.age.phase(4, 16) as i32 + 8 * puff) % 16;
        let at = pixel(paddle.position(Court::Wide)) - (13 + risen / 2, 8 + risen);
        SPRITES.get(sign).draw(frame, at);
    }
}
