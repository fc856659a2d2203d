//! Matches among bots, to hold the rules and the bots to the balance that the manual states.

use std::ops::Range;

use super::bot;
use super::maps::{BRAWL_SIZE, Drawing, Landscape, Source};
use super::rules::field::{LARGEST, Tile};
use super::rules::{Action, Battle, Ending, Terms, Variant};
use crate::cartridge::{Dice, Seat, Skill, Ticks};

/// The time that a turn is taken to last: a person's pace, which is harder on the clock.
const TURN: Ticks = Ticks::from_seconds(10);
/// The same under the brawl's turn clock.
const BRAWL_TURN: Ticks = Ticks::from_seconds(6);
const MATCH_TIME: Ticks = Ticks::from_seconds(8 * 60);
/// How far a place's wins may be from its share, in percentage points.
const FAIR: f64 = 7.0;
/// Seeds by which no rule and no bot was tuned.
const FRESH: Range<u64> = 910_000..911_000;

#[derive(Default)]
struct Tally {
    matches: u32,
    by_seat: [u32; Seat::COUNT],
    by_order: [u32; Seat::COUNT],
    by_place: [u32; Seat::COUNT],
    destructions: u32,
    seconds: u32,
    shots: u32,
    shots_at_mountains: u32,
    /// The sum of the rounds in which a tank first lost health.
    first_hits: u32,
}

impl Tally {
    fn of(terms: Terms, skills: &[Skill], seeds: Range<u64>) -> Self {
        let source = match terms.variant {
            Variant::Skirmish => Source::Close(Landscape::Mixed),
            _ if terms.is_brawl() => Source::Generated(Landscape::Mixed, BRAWL_SIZE),
            _ => Source::Generated(Landscape::Mixed, LARGEST),
        };
        Self::on(&source, terms, skills, seeds)
    }

    fn on(source: &Source, terms: Terms, skills: &[Skill], seeds: Range<u64>) -> Self {
        let mut tally = Self::default();
        for seed in seeds {
            tally.play(source, terms, skills, seed);
        }
        tally
    }

    fn play(&mut self, source: &Source, terms: Terms, skills: &[Skill], seed: u64) {
        let mut dice = Dice::new(seed);
        let pace = if terms.is_brawl() { BRAWL_TURN } else { TURN };
        let map = source.map(terms.players, &mut dice);
        // In a brawl, this lot for the order stands for the one that the cup draws.
        let mut battle = Battle::deal(terms, map.clone(), Dice::new(dice.word()));
        let start = battle.clone();
        let mut first_hit = None;
        while battle.ending.is_none() {
            let skill = skills[battle.turn.index()];
            self.seconds += pace.seconds();
            battle.time_left.0 = battle.time_left.0.saturating_sub(pace.0);
            let round = battle.round;
            let seat = battle.turn;
            // After a boost, the same turn is planned anew.
            while battle.ending.is_none() && (battle.round, battle.turn) == (round, seat) {
                self.take_turn(&mut battle, skill, &mut dice);
            }
            first_hit = first_hit.or(battle.tanks.iter().any(|it| it.dealt > 0).then_some(round));
            assert!(battle.round < 100, "seed {seed} does not end");
        }
        self.matches += 1;
        self.first_hits += first_hit.unwrap_or(battle.round);
        self.destructions += u32::from(battle.ending == Some(Ending::Destruction));
        for seat in battle.winners() {
            let at = start.tanks[seat.index()].at;
            self.by_seat[seat.index()] += 1;
            self.by_order[start.order.iter().position(|&other| other == seat).unwrap()] += 1;
            self.by_place[map.places.iter().position(|&place| place == at).unwrap()] += 1;
        }
    }

    fn take_turn(&mut self, battle: &mut Battle, skill: Skill, dice: &mut Dice) {
        let seat = battle.turn;
        for action in bot::plan(battle, skill, dice) {
            if let Action::Aim(aim) = action {
                self.shots += 1;
                let at_a_mountain = matches!(battle.field.get(aim.at), Some(Tile::Mountain(_)));
                self.shots_at_mountains += u32::from(at_a_mountain);
            }
            if battle.ending.is_none() {
                battle.act(seat, action).expect("a bot plans only what the rules allow");
            }
        }
    }

    fn percent(&self, count: u32) -> f64 {
        100.0 * f64::from(count) / f64::from(self.matches)
    }

    /// How far the luckiest or unluckiest place is from its share, in percentage points.
    fn bias(&self, terms: Terms) -> f64 {
        let share = if terms.teams { 50.0 } else { 100.0 / terms.players as f64 };
        let wins = self.by_order[..terms.players].iter().chain(&self.by_place[..terms.players]);
        wins.map(|&wins| (self.percent(wins) - share).abs()).fold(0.0, f64::max)
    }

    fn print(&self, name: &str, players: usize) {
        let list = |wins: &[u32]| {
            let percents = wins[..players].iter().map(|&wins| format!("{:.1}", self.percent(wins)));
            percents.collect::<Vec<_>>().join(" / ")
        };
        println!(
            "| {name} | {} | {} | {:.1} | {:.1} | {:.0} | {:.1} |",
            list(&self.by_order),
            list(&self.by_place),
            self.percent(self.destructions),
            f64::from(self.seconds) / 60.0 / f64::from(self.matches),
            100.0 * f64::from(self.shots_at_mountains) / f64::from(self.shots),
            f64::from(self.first_hits) / f64::from(self.matches),
        );
    }
}

fn full(players: usize) -> Terms {
    Terms::full(players, MATCH_TIME)
}

#[test]
fn hard_beats_easy_and_mountains_are_worth_shooting() {
    let tally = Tally::of(full(2), &[Skill::Hard, Skill::Easy], 0..60);
    assert!(tally.percent(tally.by_seat[0]) >= 80.0);
    assert!(tally.shots_at_mountains * 20 >= tally.shots);
}

#[test]
fn matches_of_every_size_mostly_end_by_destruction() {
    for terms in [full(2), full(3), full(4), Terms { teams: true, ..full(4) }] {
        let tally = Tally::of(terms, &[Skill::Normal; 4], 0..20);
        assert!(tally.percent(tally.destructions) >= 85.0, "{terms:?}");
    }
}

#[test]
fn a_skirmish_comes_to_blows_sooner_and_is_much_shorter() {
    let [classic, skirmish] = [full(2), Terms::skirmish(2, MATCH_TIME)]
        .map(|terms| Tally::of(terms, &[Skill::Normal; 2], 0..30));
    assert!(skirmish.first_hits <= 2 * skirmish.matches);
    assert!(skirmish.first_hits < classic.first_hits);
    assert!(3 * skirmish.seconds <= 2 * classic.seconds);
}

#[test]
#[ignore = "plays 3,000 matches"]
fn a_skirmish_is_fair_over_a_thousand_seeds() {
    let bias = |players: usize| {
        let terms = Terms::skirmish(players, MATCH_TIME);
        let tally = Tally::of(terms, &[Skill::Normal; 4], FRESH);
        tally.print(&format!("Skirmish of {players}, Normal"), players);
        tally.bias(terms)
    };
    assert!((2..=Seat::COUNT).map(bias).fold(0.0, f64::max) <= FAIR);
}

#[test]
#[ignore = "plays 3,000 matches"]
fn the_better_bot_wins_over_a_thousand_seeds() {
    use Skill::{Easy, Hard, Normal};
    for (skills, least) in [([Hard, Easy], 80.0), ([Hard, Normal], 60.0), ([Normal, Easy], 60.0)] {
        let tally = Tally::of(full(2), &skills, 0..1000);
        let wins = tally.percent(tally.by_seat[0]);
        println!("{:?} beats {:?} in {wins:.1}%", skills[0], skills[1]);
        assert!(wins >= least);
    }
}

#[test]
#[ignore = "plays 12,000 matches"]
fn equals_have_equal_chances_over_a_thousand_seeds() {
    let teams = Terms { teams: true, ..full(4) };
    let mut unbalanced = Vec::new();
    for (kind, terms) in [("2", full(2)), ("3", full(3)), ("4", full(4)), ("2 v 2", teams)] {
        for skill in [Skill::Easy, Skill::Normal, Skill::Hard] {
            let name = format!("{kind}, {skill:?}");
            let tally = Tally::of(terms, &[skill; 4], 0..1000);
            tally.print(&name, terms.players);
            if tally.bias(terms) > FAIR || tally.percent(tally.destructions) < 85.0 {
                unbalanced.push(name);
            }
        }
    }
    assert!(unbalanced.is_empty(), "{unbalanced:?}");
}

#[test]
#[ignore = "plays 3,000 matches"]
fn a_brawl_favours_no_seat_over_a_thousand_seeds() {
    for players in 2..=Seat::COUNT {
        let tally = Tally::of(Terms::brawl(players), &[Skill::Normal; 4], FRESH);
        tally.print(&format!("Brawl of {players}, Normal"), players);
        let wins = &tally.by_seat[..players];
        println!("Of 1,000, the seats win {wins:?}");
        let share = tally.percent(wins.iter().sum()) / players as f64;
        assert!(wins.iter().all(|&wins| (tally.percent(wins) - share).abs() <= FAIR));
    }
}

#[test]
#[ignore = "plays 6,000 matches"]
fn the_shipped_maps_are_fair_over_a_thousand_seeds() {
    let mut unbalanced = Vec::new();
    for (title, file) in [
        ("Old Town", include_str!("../../../roms/Old Town.toml")),
        ("Rockfall Pass", include_str!("../../../roms/Rockfall Pass.toml")),
    ] {
        let drawing = Drawing::read(title, file.split(r#"""""#).nth(1).unwrap()).unwrap();
        for players in 2..=Seat::COUNT {
            let source = Source::Drawn(drawing.for_players(players).unwrap());
            let tally = Tally::on(&source, full(players), &[Skill::Normal; 4], 0..1000);
            tally.print(&format!("{title}, {players}, Normal"), players);
            unbalanced.extend((tally.bias(full(players)) > FAIR).then_some((title, players)));
        }
    }
    assert!(unbalanced.is_empty(), "{unbalanced:?}");
}
