//! The rule book, rule by rule.

use super::field::Tile;
use super::weapon::{Aim, Weapon};
use super::*;
use crate::cartridge::Direction::{Down, Left, Right, Up};
use crate::cartridge::{Dice, Direction, Point, Seat, Ticks};
use crate::games::tanks::maps::Drawing;

const ONE: Seat = Seat::ONE;
const TWO: Seat = Seat::TWO;
const TIME: Ticks = Ticks::from_seconds(60);

/// Tank 1 has a mountain above it, a building below it, and tank 2 three tiles to its right.
const YARD: &str = "
    .........
    .^.......
    .1..2....
    .#.......
    .........";

const OPEN: &str = "
    1.............4
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    3.............2";

/// A match in seat order, in which tank 1 has the points of an ordinary turn.
fn battle_of(terms: Terms, drawing: &str, seed: u64) -> Battle {
    let map = Drawing::read("test", drawing).unwrap().for_players(terms.players).unwrap();
    let order = Seat::first(terms.players).collect();
    let mut battle = Battle::arranged(terms, map, order, Dice::new(seed));
    battle.tanks[0].points = TURN_POINTS;
    battle
}

fn duel(drawing: &str) -> Battle {
    battle_of(Terms::full(2, TIME), drawing, 0)
}

fn aim(weapon: Weapon, x: i32, y: i32) -> Action {
    Action::Aim(Aim { weapon, at: Point::new(x, y) })
}

fn act(battle: &mut Battle, action: Action) -> Vec<Event> {
    battle.act(battle.turn, action).unwrap()
}

fn shoot(battle: &mut Battle, x: i32, y: i32) -> Vec<Event> {
    act(battle, aim(Weapon::Cannon, x, y));
    act(battle, Action::Fire)
}

fn pass(battle: &mut Battle, turns: usize) {
    for _ in 0..turns {
        act(battle, Action::EndTurn);
    }
}

#[track_caller]
fn assert_refused(battle: &mut Battle, action: Action, refusal: Refusal) {
    let before = battle.clone();
    assert_eq!(battle.act(ONE, action), Err(refusal));
    assert_eq!(*battle, before);
}

#[test]
fn places_and_turn_order_are_drawn_by_lot_and_the_opening_turn_is_short() {
    let map = Drawing::read("test", OPEN).unwrap().for_players(2).unwrap();
    let deal = |seed| Battle::deal(Terms::full(2, TIME), map.clone(), Dice::new(seed));
    let deals: std::collections::BTreeSet<_> =
        (0..30).map(deal).map(|battle| (battle.turn, battle.tanks[0].at.x)).collect();
    assert_eq!(Vec::from_iter(deals), [(ONE, 0), (ONE, 14), (TWO, 0), (TWO, 14)]);
    let mut battle = deal(0);
    assert_eq!(battle.on_turn().points, 3);
    pass(&mut battle, 1);
    assert_eq!(battle.on_turn().points, 5);
}

#[test]
fn only_the_player_on_turn_acts() {
    let mut battle = duel(YARD);
    pass(&mut battle, 1);
    for action in [Action::Move(Left), aim(Weapon::Cannon, 4, 2), Action::Reload, Action::EndTurn] {
        assert_refused(&mut battle, action, Refusal::NotOnTurn);
    }
}

#[test]
fn a_move_costs_a_point_and_turns_the_tank_and_can_be_taken_back() {
    let mut battle = duel(YARD);
    let before = battle.clone();
    act(&mut battle, Action::Move(Left));
    let Tank { at, facing, points, .. } = battle.tanks[0];
    assert_eq!((at, facing, points), (Point::new(0, 2), Left, 4));
    act(&mut battle, Action::StepBack);
    assert_eq!(battle, before);
}

#[test]
fn a_move_before_a_shot_cannot_be_taken_back() {
    let mut battle = duel(YARD);
    act(&mut battle, Action::Move(Right));
    shoot(&mut battle, 4, 2);
    assert_refused(&mut battle, Action::StepBack, Refusal::NothingToUndo);
}

#[test]
fn mountains_buildings_tanks_and_the_edge_refuse_a_move_at_no_cost() {
    let mut battle = duel(".....\n^....\n12...\n#....\n.....");
    for direction in Direction::ALL {
        assert_refused(&mut battle, Action::Move(direction), Refusal::Blocked);
    }
}

#[test]
fn the_turn_ends_by_itself_at_zero_points() {
    let mut battle = duel(OPEN);
    for _ in 0..4 {
        act(&mut battle, Action::Move(Down));
    }
    assert_eq!(battle.turn, ONE);
    act(&mut battle, Action::Move(Down));
    assert_eq!((battle.turn, battle.on_turn().points), (TWO, 5));
}

#[test]
fn ending_a_turn_early_loses_the_rest_of_its_points() {
    let mut battle = duel(YARD);
    pass(&mut battle, 1);
    assert_eq!(battle.tanks[0].points, 0);
    pass(&mut battle, 1);
    assert_eq!((battle.round, battle.tanks[0].points), (2, 5));
}

#[test]
fn ground_mountains_buildings_and_tanks_can_be_marked_and_unmarked_at_no_cost() {
    let mut battle = duel(YARD);
    let before = battle.clone();
    for (x, y) in [(2, 2), (1, 1), (1, 3), (4, 2)] {
        act(&mut battle, aim(Weapon::Cannon, x, y));
        assert_eq!(battle.aim.map(|aim| aim.at), Some(Point::new(x, y)));
        act(&mut battle, Action::StepBack);
        assert_eq!(battle, before);
    }
}

#[test]
fn the_cannon_reaches_straight_and_no_further_than_the_first_thing_in_line() {
    for (x, y) in [(5, 2), (1, 0), (2, 1), (1, 2), (-1, 2)] {
        assert_refused(&mut duel(YARD), aim(Weapon::Cannon, x, y), Refusal::OutOfReach);
    }
    assert_refused(&mut duel(OPEN), aim(Weapon::Cannon, 7, 0), Refusal::OutOfReach);
}

#[test]
fn the_mortar_reaches_three_to_five_steps_over_cover_and_takes_two_shells() {
    let mut battle = duel(YARD);
    assert_refused(&mut battle, aim(Weapon::Mortar, 3, 2), Refusal::OutOfReach);
    assert_refused(&mut battle, aim(Weapon::Mortar, 7, 2), Refusal::OutOfReach);
    act(&mut battle, aim(Weapon::Mortar, 6, 2));
    act(&mut battle, Action::Fire);
    assert_eq!((battle.tanks[0].points, battle.tanks[0].shells), (2, 1));
}

#[test]
fn a_shot_needs_a_target_points_and_shells() {
    let mut battle = duel(YARD);
    assert_refused(&mut battle, Action::Fire, Refusal::NoTarget);
    battle.tanks[0].shells = 1;
    assert_refused(&mut battle, aim(Weapon::Mortar, 4, 2), Refusal::Shells);
    shoot(&mut battle, 4, 2);
    assert_refused(&mut battle, aim(Weapon::Cannon, 4, 2), Refusal::Points);
    assert_refused(&mut battle, Action::Reload, Refusal::Points);
    pass(&mut battle, 2);
    assert_refused(&mut battle, aim(Weapon::Cannon, 4, 2), Refusal::Shells);
}

#[test]
fn shots_hit_as_often_as_forecast_and_a_miss_spends_only_points_and_the_shell() {
    for (x, chance) in [(3, 100), (4, 85), (5, 70), (6, 55)] {
        let mut hits = 0;
        for seed in 0..400 {
            let mut battle = battle_of(Terms::full(2, TIME), OPEN, seed);
            battle.tanks[1].at = Point::new(x, 0);
            let target = battle.tanks[1];
            let missed = shoot(&mut battle, x, 0).contains(&Event::Missed(target.at));
            assert_eq!((battle.tanks[0].points, battle.tanks[0].shells), (2, 2));
            assert_eq!(battle.tanks[1] == target, missed);
            hits += i32::from(!missed);
        }
        assert!((hits / 4 - chance).abs() <= 6, "{hits} hits in 400 at {x} tiles");
    }
}

#[test]
fn the_cannon_does_two_damage_and_three_from_behind() {
    for (facing, health) in [(Left, 10), (Up, 10), (Right, 9)] {
        let mut battle = duel(YARD);
        battle.tanks[1].facing = facing;
        shoot(&mut battle, 4, 2);
        assert_eq!(battle.tanks[1].health, health);
    }
}

#[test]
fn a_damaged_mountain_stays_and_a_levelled_one_frees_its_tile() {
    let mut battle = duel(YARD);
    shoot(&mut battle, 1, 1);
    assert_eq!(battle.field.get(Point::new(1, 1)), Some(Tile::Mountain(1)));
    assert_refused(&mut battle, Action::Move(Up), Refusal::Blocked);
    pass(&mut battle, 2);
    shoot(&mut battle, 1, 1);
    act(&mut battle, Action::Move(Up));
    assert_eq!((battle.tanks[0].at, battle.tanks[0].health), (Point::new(1, 1), 12));
}

#[test]
fn rocks_fall_on_the_tanks_and_buildings_beside_a_mountain() {
    let mut battle = duel(".....\n..#..\n1.^2.\n.....\n.....");
    shoot(&mut battle, 2, 2);
    assert_eq!(battle.tanks[1].health, 10);
    assert_eq!(battle.field.get(Point::new(2, 1)), Some(Tile::Building(1)));
    pass(&mut battle, 2);
    shoot(&mut battle, 2, 2);
    assert_eq!((battle.tanks[1].health, battle.tanks[0].dealt), (7, 5));
}

#[test]
fn a_destroyed_building_leaves_two_shells_to_pick_up_once() {
    let mut battle = duel(YARD);
    shoot(&mut battle, 1, 3);
    act(&mut battle, Action::Move(Down));
    assert_eq!(battle.tanks[0].shells, 4);
    assert_eq!(battle.field.get(Point::new(1, 3)), Some(Tile::Rubble));
    assert_refused(&mut battle, Action::StepBack, Refusal::NothingToUndo);
}

#[test]
fn reloading_costs_three_points_and_gives_two_shells_up_to_four() {
    for (before, after) in [(0, 2), (3, 4)] {
        let mut battle = duel(YARD);
        battle.tanks[0].shells = before;
        act(&mut battle, Action::Reload);
        assert_eq!((battle.tanks[0].points, battle.tanks[0].shells), (2, after));
    }
    let mut battle = duel(YARD);
    battle.tanks[0].shells = 4;
    assert_refused(&mut battle, Action::Reload, Refusal::Full);
}

#[test]
fn the_fire_is_announced_takes_a_ring_every_second_round_and_spares_the_middle() {
    let mut battle = duel(OPEN);
    let mut count = |round: u32, test: fn(&Battle, Point) -> bool| {
        battle.round = round;
        battle.field.iter().filter(|&(at, _)| test(&battle, at)).count()
    };
    assert_eq!([2, 3, 4, 5].map(|round| count(round, Battle::is_smouldering)), [0, 52, 0, 44]);
    assert_eq!([3, 4, 5, 6].map(|round| count(round, Battle::is_burning)), [0, 52, 52, 96]);
    assert_eq!(count(99, Battle::is_burning), 15 * 13 - 5 * 3);
}

#[test]
fn starting_a_turn_in_fire_costs_two_health_and_can_end_the_match() {
    let mut battle = duel(OPEN);
    pass(&mut battle, 6);
    assert_eq!((battle.round, battle.tanks[0].health, battle.tanks[1].health), (4, 10, 12));
    pass(&mut battle, 10);
    assert_eq!((battle.ending, battle.winner()), (Some(Ending::Destruction), Some(TWO)));
}

#[test]
fn a_duel_ends_with_the_first_destruction() {
    let mut battle = duel(YARD);
    battle.tanks[1].health = 1;
    shoot(&mut battle, 4, 2);
    assert_eq!((battle.ending, battle.winner()), (Some(Ending::Destruction), Some(ONE)));
    assert_refused(&mut battle, Action::Move(Left), Refusal::NotOnTurn);
}

#[test]
fn a_destroyed_tank_is_out_and_a_larger_match_goes_on() {
    let mut battle = battle_of(Terms::full(3, TIME), "12...\n.....\n3....\n.....\n.....", 0);
    battle.tanks[1].health = 1;
    battle.tanks[2].health = 1;
    shoot(&mut battle, 1, 0);
    assert!(battle.ending.is_none() && battle.is_vacant(Point::new(1, 0)));
    pass(&mut battle, 1);
    assert_eq!(battle.turn, Seat::THREE);
    pass(&mut battle, 1);
    shoot(&mut battle, 0, 2);
    let standings = battle.standings();
    assert!(standings[0] > standings[2] && standings[2] > standings[1]);
}

#[test]
fn teams_alternate_and_win_together() {
    let terms = Terms { teams: true, ..Terms::full(4, TIME) };
    let map = Drawing::read("test", OPEN).unwrap().for_players(4).unwrap();
    for battle in (0..20).map(|seed| Battle::deal(terms, map.clone(), Dice::new(seed))) {
        assert!(battle.order.windows(2).all(|pair| battle.are_enemies(pair[0], pair[1])));
        assert_eq!(battle.tanks[0].at.x, battle.tanks[1].at.x);
    }
    let mut battle = battle_of(terms, "13...\n.....\n4....\n.....\n....2", 0);
    battle.tanks[2].health = 0;
    battle.tanks[3].health = 1;
    shoot(&mut battle, 0, 2);
    assert_eq!(battle.winners(), [ONE, TWO]);
}

#[test]
fn when_time_is_up_the_round_is_finished_and_health_then_damage_decide() {
    for (health, dealt, winner) in [(11, 9, Some(TWO)), (12, 1, Some(ONE)), (12, 0, None)] {
        let mut battle = duel(YARD);
        battle.tanks[0].health = health;
        battle.tanks[0].dealt = dealt;
        for _ in 0..TIME.0 {
            battle.tick();
        }
        pass(&mut battle, 1);
        assert_eq!((battle.ending, battle.turn), (None, TWO));
        pass(&mut battle, 1);
        assert_eq!((battle.ending, battle.winner()), (Some(Ending::Time), winner));
    }
}
