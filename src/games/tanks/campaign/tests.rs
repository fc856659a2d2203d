//! The twelve missions: each can be won with three stars, and none by doing nothing.

use std::collections::BTreeSet;

use super::chapters::CHAPTERS;
use crate::cartridge::{Dice, Skill};
use crate::games::tanks::mission::{Mission, bot};
use crate::games::tanks::rules::{Action, Battle, Ending};

/// How many of the best battles the search follows from each turn to the next.
const BEAM: usize = 120;
const MOST_ROUNDS: u32 = 16;

fn missions() -> impl Iterator<Item = (&'static str, Mission)> {
    CHAPTERS.iter().map(|chapter| (chapter.id, chapter.mission().unwrap()))
}

fn let_the_units_move(mission: &Mission, battle: &mut Battle) {
    while battle.ending.is_none() && !battle.awaits_orders() {
        mission.advance(battle);
    }
}

/// The battle after `plan` has given the orders of every turn.
fn played(
    mission: &Mission,
    players: usize,
    mut plan: impl FnMut(&Battle) -> Vec<Action>,
) -> Battle {
    let mut battle = mission.deploy(players);
    while battle.ending.is_none() && battle.round <= MOST_ROUNDS {
        for action in plan(&battle) {
            mission.act(&mut battle, action).unwrap();
        }
        let_the_units_move(mission, &mut battle);
    }
    battle
}

#[test]
fn doing_nothing_wins_no_mission() {
    for (id, mission) in missions() {
        for players in [1, 2] {
            let battle = played(&mission, players, |_| vec![Action::EndTurn]);
            assert_ne!(battle.ending, Some(Ending::Success), "{id} for {players}");
        }
    }
}

#[test]
fn the_computer_wins_every_mission() {
    let loses = |(_, mission): &(&str, Mission)| {
        let mut dice = Dice::new(1);
        let battle =
            played(mission, 1, |battle| bot::plan(mission, battle, Skill::Hard, &mut dice));
        battle.ending != Some(Ending::Success)
    };
    assert_eq!(missions().filter(loses).map(|(id, _)| id).collect::<Vec<_>>(), [""; 0]);
}

/// An action as `tests/tanks/solutions.txt` writes it.
fn written(action: Action) -> String {
    match action {
        Action::Move(direction) => format!("{direction:?} ").to_lowercase(),
        Action::Aim(aim) => format!("{:?}:{},{} ", aim.weapon, aim.at.x, aim.at.y).to_lowercase(),
        Action::Reload => "reload ".into(),
        Action::EndTurn => "end ".into(),
        Action::Fire | Action::StepBack => String::new(),
    }
}

/// The round and the actions of the quickest win with three stars that a beam search finds.
fn solve(mission: &Mission, players: usize) -> Option<(u32, String)> {
    let mut beam = vec![(mission.deploy(players), String::new())];
    while !beam.is_empty() {
        let mut next = Vec::new();
        let mut seen = BTreeSet::new();
        for (battle, script) in &beam {
            for mut course in bot::courses(mission, battle) {
                let_the_units_move(mission, &mut course.battle);
                let battle = &course.battle;
                let tanks: Vec<_> =
                    battle.tanks.iter().map(|it| (it.at, it.shells, it.points)).collect();
                if mission.stars(battle) == [true; 3]
                    && seen.insert(format!("{tanks:?}{:?}", battle.units))
                {
                    let actions: String = course.actions.iter().copied().map(written).collect();
                    next.push((course.worth(mission), course.battle, format!("{script}{actions}")));
                }
            }
        }
        next.sort_by_key(|(worth, _, script)| (-worth, script.len()));
        if let Some((_, battle, script)) = next.iter().find(|it| it.1.ending.is_some()) {
            return Some((battle.round, script.trim().into()));
        }
        beam = next.into_iter().take(BEAM).map(|(_, battle, script)| (battle, script)).collect();
    }
    None
}

#[test]
#[ignore = "searches for about half a minute"]
fn a_search_finds_three_stars_in_every_mission() {
    let mut unsolved = Vec::new();
    for (id, mission) in missions() {
        for players in [1, 2] {
            match solve(&mission, players) {
                Some((round, script)) => println!("{id} {players} {round} {script}"),
                None => unsolved.push((id, players)),
            }
        }
    }
    assert_eq!(unsolved, []);
}
