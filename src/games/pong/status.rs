//! What a player can see of a match, as data.

use serde_json::json;

use super::arcade::Arcade;
use super::court::{CENTER, PIXEL, pixel};
use super::format::Format;
use super::rules::{Match, Phase};
use super::view;
use crate::cartridge::{Point, Status};

/// `wiped` is the match that Y would bring back.
pub fn of(game: &Match, wiped: Option<&Match>, format: Format) -> Status {
    let running = game.phase == Phase::Running;
    let body = |position: Point, velocity: Point| {
        let at = position + CENTER * PIXEL;
        let velocity = velocity * i32::from(running);
        let pixels = |units: i32| f64::from(units) / f64::from(PIXEL);
        json!({"x": pixels(at.x), "y": pixels(at.y), "vx": pixels(velocity.x), "vy": pixels(velocity.y)})
    };
    let paddles = game.paddles.iter().map(|paddle| {
        let mut status = body(paddle.position(format.court()), paddle.velocity());
        status["length"] = (2 * paddle.half_length / PIXEL).into();
        status
    });
    let arcade = |arcade: &Arcade| {
        let pickups = arcade.pickups.iter().map(|pickup| {
            let at = pixel(pickup.at);
            json!({"power": pickup.power, "x": at.x, "y": at.y})
        });
        let shields = arcade.perks.iter().take(format.players).map(|perks| perks.has_shield);
        json!({
            "arena": arcade.arena,
            "pickups": Vec::from_iter(pickups),
            "shields": Vec::from_iter(shields),
            "charm": arcade.flight.charm,
            "twin": arcade.twin.map(|(twin, _)| body(twin.at, twin.velocity)),
        })
    };
    Status::of(json!({
        "state": if running { "running" } else { "stopped" },
        "score": game.score,
        "winner": game.winner(),
        "ball": body(game.ball.at, game.ball.velocity),
        "paddles": paddles.collect::<Vec<_>>(),
        "old_score": wiped.map(|wiped| &wiped.score),
        "arcade": game.arcade.as_ref().map(arcade),
        "rally": game.rally,
        "button": (!format.is_cup_round()).then_some(view::BUTTON),
    }))
}
