//! What players can see of the game, as data.

use serde_json::{Value as Json, json};

use super::lobby::Lobby;
use super::play::Play;
use super::rules::field::{Field, Tile};
use super::rules::{Battle, Tank, Variant};
use crate::cartridge::{Point, Status};

pub fn of_lobby(lobby: &Lobby) -> Status {
    let ready = lobby.ready.ready_seats();
    Status::of(json!({
        "state": "lobby", "ready": ready, "round": 0, "turn": null, "tanks": [], "map": [],
        "target": null, "winner": null, "ended_by": null,
    }))
}

pub fn of_play(play: &Play) -> Status {
    let mut status = of_battle(&play.battle);
    status["lesson"] = json!(play.lesson);
    Status::of(status)
}

pub fn of_battle(battle: &Battle) -> Json {
    let obstacle = |(at, tile): (Point, Tile)| {
        tile.health().map(|health| json!({ "x": at.x, "y": at.y, "health": health }))
    };
    let pickups = battle.field.iter().filter(|&(_, tile)| tile == Tile::Shells).map(|(at, _)| at);
    let burning_rings = battle.field.iter().filter(|&(at, _)| battle.is_burning(at));
    let mut status = json!({
        "state": if battle.ending.is_some() { "over" } else { "playing" },
        "round": battle.round,
        "turn": battle.turn,
        "order": battle.order,
        "seconds_left": battle.time_left.seconds(),
        "tanks": battle.survivors().map(tank).collect::<Vec<_>>(),
        "map": rows(&battle.field),
        "obstacles": battle.field.iter().filter_map(obstacle).collect::<Vec<_>>(),
        "pickups": pickups.collect::<Vec<_>>(),
        "fire": burning_rings.filter_map(|(at, _)| battle.field.ring(at)).max().map_or(0, |ring| ring + 1),
        "target": target(battle),
        "winner": battle.winner(),
        "winners": battle.winners(),
        "ended_by": battle.ending,
    });
    if battle.terms.variant != Variant::Classic {
        let crates = battle.field.iter().filter_map(|(at, tile)| match tile {
            Tile::Crate(gift) => Some(json!({ "x": at.x, "y": at.y, "gift": gift })),
            _ => None,
        });
        status["crates"] = crates.collect();
    }
    status
}

fn tank(tank: &Tank) -> Json {
    json!({
        "seat": tank.seat, "x": tank.at.x, "y": tank.at.y, "facing": tank.facing,
        "health": tank.health, "points": tank.points, "shells": tank.shells,
    })
}

fn target(battle: &Battle) -> Option<Json> {
    let aim = battle.aim?;
    let forecast = battle.battlefield().forecast(battle.on_turn().at, aim);
    let damage = forecast.harms.first().map_or(0, |&(_, damage)| damage);
    Some(json!({
        "x": aim.at.x, "y": aim.at.y, "weapon": aim.weapon,
        "chance": forecast.chance, "damage": damage,
    }))
}

pub fn rows(field: &Field) -> Vec<String> {
    field.rows(sign)
}

fn sign(tile: Tile) -> char {
    match tile {
        Tile::Ground | Tile::Rubble | Tile::Shells | Tile::Crate(_) => '.',
        Tile::Mountain(_) => '^',
        Tile::Building(_) => '#',
    }
}
