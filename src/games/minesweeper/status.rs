//! What the players can see, as data.

use serde_json::json;

use super::game::Game;
use super::popup::Popup;
use super::rules::{Cell, Phase, Round};
use super::setup::{Look, Setup};
use crate::cartridge::{Outcome, Status};

pub fn of(game: &Game, setup: &Setup) -> Status {
    let round = &game.round;
    let rules = &setup.rules;
    let pair = |cell: Cell| [cell.x, cell.y];
    let cursors: Vec<_> = game.players.iter().map(|player| pair(player.cursor)).collect();
    let turn = rules.takes_turns().then_some(round.turn.seat());
    let scores = rules.is_hunt().then(|| round.scores(rules));
    let decided = scores.as_ref().filter(|_| round.is_over());
    let hint = game.proof().map(|proof| {
        let numbers: Vec<_> = proof.numbers().into_iter().map(pair).collect();
        json!({"cell": pair(proof.cell), "is": proof.conclusion, "numbers": numbers})
    });
    Status::of(json!({
        "state": match round.phase {
            Phase::Ready | Phase::Dealing { .. } => "ready",
            Phase::Playing => "playing",
            Phase::Won => "won",
            Phase::Lost { .. } => "lost",
        },
        "width": rules.field.width,
        "height": rules.field.height,
        "mines": rules.field.mines,
        "flags": round.board.flags().len(),
        "seconds": round.clock.seconds(),
        "cursor": cursors[turn.unwrap_or_default().index()],
        "rows": rows(round),
        "cursors": cursors,
        "dealing": matches!(round.phase, Phase::Dealing { .. }),
        "assisted": round.assisted,
        "hint": hint,
        "three_bv": round.is_over().then(|| round.board.three_bv().0),
        "stars": round.stars(rules),
        "lives": round.lives(rules),
        "day": round.day,
        "lesson": rules.lesson().map(|lesson| lesson.id),
        "turn": turn,
        "scores": scores,
        "winners": decided.map(|scores| Outcome::ranked(round.number, scores).winners),
        "look": if setup.look == Look::Classic { "classic" } else { "modern" },
        "popup": game.desktop.popup.map(Popup::name),
        "minimised": game.desktop.icon.is_some(),
    }))
}

fn rows(round: &Round) -> Vec<String> {
    let board = &round.board;
    let flags = round.board.flags();
    let is_lost = matches!(round.phase, Phase::Lost { .. });
    let letter = |cell: Cell| match cell {
        _ if is_lost && board.mines.contains(cell) => '*',
        _ if flags.contains(cell) => 'F',
        _ if board.open.contains(cell) => char::from(b'0' + board.number(cell) as u8),
        _ => '#',
    };
    let row = |y| (0..board.field.width).map(|x| letter(Cell::new(x, y))).collect();
    (0..board.field.height).map(row).collect()
}
