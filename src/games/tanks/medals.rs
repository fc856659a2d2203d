//! The medals, and what earns them.

use super::rules::field::{Tile, steps};
use super::rules::weapon::{Aim, CANNON_RANGE, Weapon};
use super::rules::{Battle, Event};
use crate::cartridge::{Frame, Input, Medal, Output, Point, Seat, Skill};
use crate::language::msg;
use crate::ui::Sheet;

static PICTURES: Sheet = Sheet::new(include_str!("../../../assets/tanks/medals.sprites"));

const AMBUSH: &str = "ambush";
const LANDSLIDE: &str = "landslide";
const LONG_SHOT: &str = "long_shot";
const TWO_BIRDS: &str = "two_birds";
const GIANT_KILLER: &str = "giant_killer";
pub const LIBERATOR: &str = "liberator";

pub fn all() -> [Medal; 6] {
    [
        Medal::new(AMBUSH, msg!("tanks-medal-ambush"), msg!("tanks-medal-ambush-how"))
            .picture(|frame| paint(frame, AMBUSH)),
        Medal::new(LANDSLIDE, msg!("tanks-medal-landslide"), msg!("tanks-medal-landslide-how"))
            .picture(|frame| paint(frame, LANDSLIDE)),
        Medal::new(LONG_SHOT, msg!("tanks-medal-long"), msg!("tanks-medal-long-how"))
            .picture(|frame| paint(frame, LONG_SHOT)),
        Medal::new(TWO_BIRDS, msg!("tanks-medal-birds"), msg!("tanks-medal-birds-how"))
            .picture(|frame| paint(frame, TWO_BIRDS)),
        Medal::new(GIANT_KILLER, msg!("tanks-medal-giant"), msg!("tanks-medal-giant-how"))
            .picture(|frame| paint(frame, GIANT_KILLER)),
        Medal::new(LIBERATOR, msg!("tanks-medal-liberator"), msg!("tanks-medal-liberator-how"))
            .picture(|frame| paint(frame, LIBERATOR)),
    ]
}

fn paint(frame: &mut Frame, id: &str) {
    PICTURES.get(id).draw(frame, (0, 0));
}

/// Awards what the tank on turn in `before` has earned by a shot that led to `events`.
pub fn for_a_shot(before: &Battle, events: &[Event], output: &mut Output) {
    let [Event::Fired(aim @ Aim { weapon, at }), Event::Struck(_), ..] = *events else { return };
    let gunner = before.on_turn();
    let battlefield = before.battlefield();
    let is_rival = |at: Point| {
        before.tank_at(at).is_some_and(|tank| before.are_enemies(gunner.seat, tank.seat))
    };
    let is_enemy =
        |at| is_rival(at) || battlefield.unit_at(at).is_some_and(|it| it.kind.is_enemy());
    let harms = battlefield.forecast(gunner.at, aim).harms;
    let destroys = |&(at, damage): &(Point, u8)| {
        is_rival(at) && before.tank_at(at).is_some_and(|tank| tank.health <= damage)
    };
    let is_fatal = harms.iter().any(destroys);
    let is_long = weapon == Weapon::Cannon && steps(gunner.at, at) == CANNON_RANGE as i32;
    let earned = [
        (AMBUSH, is_fatal && battlefield.is_from_behind(gunner.at, aim)),
        (LANDSLIDE, is_fatal && matches!(before.field.get(at), Some(Tile::Mountain(_)))),
        (LONG_SHOT, is_long && is_rival(at)),
        (TWO_BIRDS, harms.iter().filter(|&&(at, _)| is_enemy(at)).count() >= 2),
    ];
    for (id, _) in earned.into_iter().filter(|&(_, is_earned)| is_earned) {
        output.award(gunner.seat, id);
    }
}

/// Awards what the winners of a finished match have earned.
pub fn for_a_match(battle: &Battle, input: &Input, output: &mut Output) {
    for winner in battle.winners() {
        let mut rivals =
            Seat::first(battle.terms.players).filter(|&it| battle.are_enemies(winner, it));
        if rivals.any(|rival| input.player(rival).skill() == Some(Skill::Hard)) {
            output.award(winner, GIANT_KILLER);
        }
    }
}
