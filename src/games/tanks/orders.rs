//! Turns a person's pad and mouse into actions.

use std::cmp::Reverse;

use super::rules::field::{bearing, steps};
use super::rules::weapon::{Aim, Weapon};
use super::rules::{Action, Battle};
use super::{bot, layout};
use crate::cartridge::{Button, Click, Direction, Input, Pad, Point, Pointer, Rect};
use crate::language::{Message, msg};

/// One of the labelled buttons beside the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Shoot(Weapon),
    Reload,
    EndTurn,
}

impl Command {
    /// From top to bottom.
    pub const ALL: [Self; 4] =
        [Self::Shoot(Weapon::Cannon), Self::Shoot(Weapon::Mortar), Self::Reload, Self::EndTurn];

    pub fn name(self) -> Message {
        match self {
            Self::Shoot(Weapon::Cannon) => msg!("tanks-cannon"),
            Self::Shoot(Weapon::Mortar) => msg!("tanks-mortar"),
            Self::Reload => msg!("tanks-reload"),
            Self::EndTurn => msg!("tanks-end"),
        }
    }

    /// Its button on the pad. A fires whichever weapon is aimed; the other is then on X.
    pub fn button(self, battle: &Battle) -> Button {
        let in_hand = battle.aim.map_or(Weapon::Cannon, |aim| aim.weapon);
        match self {
            Self::Shoot(weapon) if weapon == in_hand => Button::A,
            Self::Shoot(_) => Button::X,
            Self::Reload => Button::R,
            Self::EndTurn => Button::Y,
        }
    }

    fn action(self, battle: &Battle) -> Action {
        match self {
            Self::Shoot(weapon) if battle.aim.is_some_and(|aim| aim.weapon == weapon) => {
                Action::Fire
            }
            Self::Shoot(weapon) => Action::Aim(first_aim(battle, weapon)),
            Self::Reload => Action::Reload,
            Self::EndTurn => Action::EndTurn,
        }
    }
}

/// What the pad asks for on this tick.
pub fn from_pad(battle: &Battle, pad: &Pad) -> Option<Action> {
    let command = Command::ALL.into_iter().find(|command| pad.pressed(command.button(battle)));
    match (command, battle.aim) {
        _ if pad.pressed(Button::B) => Some(Action::StepBack),
        (Some(command), _) => Some(command.action(battle)),
        (None, Some(aim)) if pad.pressed(Button::L) => next_target(battle, aim).map(Action::Aim),
        (None, Some(aim)) => nudged(battle, aim, pad.direction()?).map(Action::Aim),
        // Moves cost points, and a shared pad is soon the next player's, so they never repeat.
        (None, None) => Direction::ALL.into_iter().find(|&way| pad.pressed(way)).map(Action::Move),
    }
}

/// What the mouse asks for on this tick.
pub fn from_mouse(battle: &Battle, pointer: &Pointer) -> Vec<Action> {
    let Some(pixel) = pointer.pointing() else { return Vec::new() };
    let button = (0..).zip(Command::ALL).find(|&(row, _)| layout::button(row).contains(pixel));
    match (pointer.clicked, layout::tile_under(&battle.field, pixel), button) {
        (Some(Click::Right), ..) => vec![Action::StepBack],
        (Some(Click::Left), Some(at), _) => click_tile(battle, at),
        (Some(Click::Left), _, Some((_, command))) => vec![command.action(battle)],
        _ => Vec::new(),
    }
}

/// The moves that take the tank on turn to `at`, if it has the points.
pub fn route_to(battle: &Battle, at: Point) -> Option<Vec<Direction>> {
    let tank = battle.on_turn();
    battle
        .battlefield()
        .routes(tank.at, tank.points)
        .into_iter()
        .find(|(end, _)| *end == at)
        .map(|(_, way)| way)
}

fn click_tile(battle: &Battle, at: Point) -> Vec<Action> {
    let from = battle.on_turn().at;
    match (battle.aim, route_to(battle, at)) {
        (Some(aim), _) if aim.at == at => vec![Action::Fire],
        (Some(aim), _) => vec![Action::Aim(Aim { at, ..aim })],
        (None, Some(way)) => way.into_iter().map(Action::Move).collect(),
        (None, None) => {
            let lobs = !battle.battlefield().reach(from, Weapon::Cannon).contains(&at)
                && !battle.is_vacant(at);
            vec![Action::Aim(Aim {
                weapon: if lobs { Weapon::Mortar } else { Weapon::Cannon },
                at,
            })]
        }
    }
}

/// The most promising target, or failing any, the farthest tile ahead.
fn first_aim(battle: &Battle, weapon: Weapon) -> Aim {
    let tank = battle.on_turn();
    let appeal = |&at: &Point| {
        let worth = bot::shot_worth(battle, tank.at, Aim { weapon, at });
        let distance = steps(tank.at, at);
        let ahead = at == tank.at + tank.facing.offset() * distance;
        (worth, !battle.is_vacant(at), ahead, if ahead { distance } else { -distance })
    };
    let best = battle.battlefield().reach(tank.at, weapon).into_iter().max_by_key(appeal);
    Aim { weapon, at: best.unwrap_or(tank.at) }
}

/// The next tank or obstacle in reach.
fn next_target(battle: &Battle, aim: Aim) -> Option<Aim> {
    let mut reach = battle.battlefield().reach(battle.on_turn().at, aim.weapon);
    let current = reach.iter().position(|&at| at == aim.at)?;
    reach.rotate_left(current + 1);
    reach.into_iter().find(|&at| !battle.is_vacant(at)).map(|at| Aim { at, ..aim })
}

/// The aim after a press of the d-pad, if there is anywhere for it to go.
fn nudged(battle: &Battle, aim: Aim, direction: Direction) -> Option<Aim> {
    let from = battle.on_turn().at;
    let reach = battle.battlefield().reach(from, aim.weapon);
    let next = aim.at + direction.offset();
    let at = match aim.weapon {
        _ if reach.contains(&next) => next,
        Weapon::Cannon => battle.battlefield().line_of_fire(from, direction).last()?,
        // The mortar's reach is a ring: cross its hole, or else slide along its edge.
        Weapon::Mortar => {
            let onward = reach.into_iter().filter(|&at| steps(next, at) < steps(aim.at, at));
            let in_line = |at: Point| at == aim.at + direction.offset() * steps(aim.at, at);
            onward.max_by_key(|&at| {
                (in_line(at), Reverse(steps(next, at)), bearing(from, at) == direction)
            })?
        }
    };
    (at != aim.at).then_some(Aim { at, ..aim })
}

/// Whether anyone presses `button` or clicks in `area`.
pub fn chooses(input: &Input, button: Button, area: Rect) -> bool {
    input.anyone.pressed(button) || input.pointer.left_click().is_some_and(|at| area.contains(at))
}
