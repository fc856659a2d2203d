//! Mission files, the goals, and what each unit does.

use super::{Goal, Mission, read, units};
use crate::cartridge::Direction::{Down, Right};
use crate::cartridge::Point;
use crate::games::tanks::rules::weapon::{Aim, Weapon};
use crate::games::tanks::rules::{Action, Battle, Ending};

/// A mission file with `header`, whose map has `row` between two rows above and two below.
fn file(header: &str, row: &str) -> String {
    format!("{header}\n2........\n.........\n{row}\n.........\n.........")
}

fn deployed(header: &str, row: &str) -> (Mission, Battle) {
    let mission = read("a.mission", &file(header, row)).unwrap();
    let battle = mission.deploy(1);
    (mission, battle)
}

/// Plays the rest of a round.
fn play(mission: &Mission, battle: &mut Battle, actions: &[Action]) {
    for &action in actions.iter().chain(&[Action::EndTurn]) {
        if battle.awaits_orders() {
            mission.act(battle, action).unwrap();
        }
    }
    while battle.ending.is_none() && !battle.awaits_orders() {
        mission.advance(battle);
    }
}

fn shot_at(x: i32) -> [Action; 2] {
    [Action::Aim(Aim { weapon: Weapon::Cannon, at: Point::new(x, 2) }), Action::Fire]
}

#[test]
fn a_header_may_be_typed_loosely_or_left_out() {
    let (loose, _) = deployed(" Goal = HOLD\r\nRounds:3\ntitle: \"At 12:00\"\n", "1...T....");
    assert_eq!((loose.goal, loose.rounds, &*loose.title), (Goal::Hold, Some(3), "At 12:00"));
    let (bare, _) = deployed("", "1...T....");
    assert_eq!((bare.goal, bare.rounds, bare.par, &*bare.title), (Goal::Clear, None, 6, "a"));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (header, row, complaint) in [
        ("gaol: clear", "1...T....", "line 1: a mission has no line called \"gaol\""),
        ("goal: escrot", "1...T....", "line 1: there is no goal called \"escrot\""),
        ("par: 2\npar: 3", "1...T....", "line 2: par is given twice"),
        ("shells: 9", "1...T....", "line 1: shells"),
        ("goal: reach", "1...T....", "line 1: this goal needs a flag"),
        ("goal: escort", "1...F....", "line 1: this goal needs a truck"),
        ("goal: hold", "1...T....", "line 1: this goal needs a line such as"),
        ("goal: clear", "1...t....", "line 1: the mission needs an enemy"),
        ("goal: reach", "1..FF....", "line 1: the map has more than one F"),
        ("goal: clear", "1...T..?.", "line 4, column 8: unknown character '?'"),
        ("goal: clear", "1...T...", "line 4, column 9: the map is ragged"),
    ] {
        let fault = read("a.mission", &file(header, row)).unwrap_err().to_string();
        assert!(fault.contains(complaint), "{fault}");
    }
}

#[test]
fn an_enemy_in_lower_case_comes_only_for_two() {
    let (mission, alone) = deployed("", "1...T..t.");
    assert_eq!((alone.units.len(), mission.deploy(2).units.len()), (1, 2));
}

#[test]
fn a_gun_hits_whoever_stops_on_the_tiles_shown() {
    let (mission, mut battle) = deployed("", "..1..W...");
    assert!(units::danger(&battle).contains(&Point::new(2, 2)));
    play(&mission, &mut battle, &[]);
    assert_eq!((battle.tanks[0].health, mission.stars(&battle)), (4, [true, true, false]));
    play(&mission, &mut battle, &[Action::Move(Down)]);
    assert_eq!(battle.tanks[0].health, 4);
}

#[test]
fn a_mortar_strikes_where_the_tank_stood_and_the_tiles_beside() {
    for (steps, health) in [(0, 4), (1, 4), (2, 6)] {
        let (mission, mut battle) = deployed("", "1.......M");
        play(&mission, &mut battle, &vec![Action::Move(Right); steps]);
        assert_eq!(battle.tanks[0].health, health);
    }
}

#[test]
fn a_hunter_drives_up_in_one_round_and_fires_in_the_next() {
    let (mission, mut battle) = deployed("", "1.......H");
    play(&mission, &mut battle, &[]);
    assert_eq!((battle.units[0].at, battle.tanks[0].health), (Point::new(6, 2), 6));
    play(&mission, &mut battle, &[]);
    assert_eq!(battle.tanks[0].health, 4);
}

#[test]
fn one_barrel_sets_off_the_next() {
    let (mission, mut battle) = deployed("", "1..OOT...");
    play(&mission, &mut battle, &shot_at(3));
    assert_eq!((battle.ending, mission.stars(&battle)), (Some(Ending::Success), [true; 3]));
}

#[test]
fn the_truck_waits_at_a_house_until_it_is_shot_away() {
    let (mission, mut battle) = deployed("goal: escort\npar: 2", "L.#.F.1..");
    for _ in 0..2 {
        play(&mission, &mut battle, &[]);
    }
    assert_eq!(units::truck(&battle).unwrap().at, Point::new(1, 2));
    play(&mission, &mut battle, &shot_at(2));
    play(&mission, &mut battle, &[]);
    let stars = mission.stars(&battle);
    assert_eq!((battle.ending, stars), (Some(Ending::Success), [true, false, true]));
}

#[test]
fn the_last_round_wins_a_holding_mission_and_loses_any_other() {
    for (goal, ending) in [("hold", Ending::Success), ("clear", Ending::Failure)] {
        let (mission, mut battle) = deployed(&format!("goal: {goal}\nrounds: 2"), "1...T....");
        play(&mission, &mut battle, &[]);
        assert_eq!(battle.ending, None);
        play(&mission, &mut battle, &[]);
        assert_eq!(battle.ending, Some(ending));
    }
}
