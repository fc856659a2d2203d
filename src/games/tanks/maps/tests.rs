//! What generated maps promise, and what is said about badly drawn ones.

use super::*;
use crate::cartridge::Ticks;
use crate::games::tanks::rules::field::LARGEST;
use crate::games::tanks::rules::weapon::{Aim, Weapon};
use crate::games::tanks::rules::{Battle, Terms};

fn generated() -> impl Iterator<Item = Map> {
    let landscapes = [Landscape::Mixed, Landscape::Highlands, Landscape::Town];
    (0..180).map(move |case: usize| {
        let size = [LARGEST, BRAWL_SIZE][case % 2];
        let players = 2 + case % 3;
        landscapes[case / 6 % 3].generate(size, players, &mut Dice::new(case as u64))
    })
}

fn complaint(drawing: &str) -> String {
    Drawing::read("a.map", drawing).unwrap_err().to_string()
}

#[track_caller]
fn assert_complains(drawing: &str, start: &str) {
    assert!(complaint(drawing).starts_with(start), "{}", complaint(drawing));
}

#[test]
fn generated_maps_are_symmetric_connected_and_about_a_fifth_obstacles() {
    for Map { field, places } in generated() {
        let opposite = |at: Point| field.get(field.size() - (1, 1) - at);
        assert!(field.iter().all(|(at, tile)| opposite(at) == Some(tile)));
        assert!(places.iter().all(|&place| field.is_free(place)));
        assert_eq!(field.cut_off_from(places[0]), []);
        let obstacles = field.iter().filter(|(_, tile)| !tile.is_free()).count();
        assert!((18..=23).contains(&(100 * obstacles / field.iter().count())));
    }
}

#[test]
fn no_tank_can_be_harmed_on_the_first_turn() {
    for map in generated() {
        let battle = Battle::deal(Terms::full(map.places.len(), Ticks(1)), map, Dice::new(0));
        for (tank, weapon) in battle.tanks.iter().flat_map(|tank| Weapon::ALL.map(|w| (tank, w))) {
            for at in battle.battlefield().reach(tank.at, weapon) {
                let harms = battle.battlefield().forecast(tank.at, Aim { weapon, at }).harms;
                assert!(harms.iter().all(|&(at, _)| battle.tank_at(at).is_none()));
            }
        }
    }
}

#[test]
fn blank_lines_and_indentation_are_no_part_of_a_map() {
    let read = |text| Drawing::read("a.map", text).unwrap().for_players(2);
    let indented = read("\n \n\t1.... \n\t..^..\n\t..#..\n\t..*..\n\t....2\n\n  ");
    assert_eq!(indented, read("1....\n..^..\n..#..\n..*..\n....2"));
    assert_eq!(indented.unwrap().places, [Point::new(0, 0), Point::new(4, 4)]);
}

#[test]
fn an_unknown_character_is_named_with_its_line_and_column_in_the_file() {
    let drawing = "\n\n  1....\n  .....\n  ...é.\n  .....\n  ....2";
    assert_complains(drawing, "a.map, line 5, column 6: unknown character 'é'");
}

#[test]
fn the_odd_row_of_a_ragged_map_is_blamed_even_if_it_is_the_first() {
    assert_complains(
        "1....\n.....\n...\n.....\n....2",
        "a.map, line 3, column 4: the map is ragged",
    );
    assert_complains(
        "1.....\n.....\n.....\n.....\n....2",
        "a.map, line 1, column 6: the map is rag",
    );
    assert_complains("1....\n.....\n\n.....\n....2", "a.map, line 3, column 1: the map is ragged");
}

#[test]
fn a_place_or_ground_that_is_cut_off_is_blamed() {
    let start = "a.map, line 1, column 1: starting place 1 is cut off";
    assert_complains("1^...\n#....\n.....\n.....\n....2", start);
    let ground = "a.map, line 1, column 5: this ground is cut off";
    assert_complains("1..^.\n....^\n.....\n.....\n....2", ground);
}

#[test]
fn an_empty_short_wide_or_tall_map_is_refused() {
    assert_complains("", "a.map, line 1, column 1: the map is empty");
    assert_complains("1....\n....2", "a.map, line 2, column 6: the map ends too soon");
    let wide = format!("{}\n", ".".repeat(400)).repeat(5);
    assert_complains(&wide, "a.map, line 1, column 16: the map is too wide");
    assert_complains(&".....\n".repeat(400), "a.map, line 14, column 1: the map is too tall");
}

#[test]
fn missing_and_doubled_starting_places_are_refused() {
    let with = |row: &str| complaint(&format!("1....\n.....\n.....\n.....\n{row}"));
    assert!(with(".....").contains("no starting place 2"));
    assert!(with("4...2").contains("no starting place 3"));
    assert!(with("ab..2").contains("no starting place c"));
    assert!(with("1...2").contains("line 5, column 1: starting place 1 is marked twice"));
}

#[test]
fn three_tanks_take_the_lettered_places_and_four_need_four() {
    let drawing = Drawing::read("a.map", "1.a..\n.....\n....c\n.....\n..b.2").unwrap();
    let places = drawing.for_players(3).unwrap().places;
    assert_eq!(places, [(2, 0), (2, 4), (4, 2)].map(Point::from));
    assert_eq!(drawing.for_players(4), None);
}
