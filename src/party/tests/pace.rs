//! Default cups of the built-in games, played by bots that take a person's time.

use std::collections::BTreeMap;

use super::*;
use crate::cartridge::{Skill, Ticks};
use crate::party::label;

/// What a person takes over a card, and over a scoreboard.
const READING: Ticks = Ticks::from_seconds(10);
const LOOKING: Ticks = Ticks::from_seconds(7);
/// In a thoughtful game a bot keeps still for this long, and then plays for that long. It begins
/// anew with each turn.
const THINKING: Ticks = Ticks::from_seconds(3);
const ACTING: Ticks = Ticks::from_seconds(2);
/// How many ticks pass between two looks at the game.
const GLANCE: u32 = 6;

/// The ticks spent in the rounds of one game, or of all.
#[derive(Clone, Copy, Default)]
struct Times {
    rounds: u32,
    length: u32,
    /// For each seat, those in which the game waited for no other.
    playing: [u32; Seat::COUNT],
    longest_wait: u32,
    /// The fewest turns that anyone had in a round, if the game has turns.
    fewest_turns: Option<u32>,
}

impl Times {
    fn add(&mut self, other: &Self) {
        self.rounds += other.rounds;
        self.length += other.length;
        self.playing = std::array::from_fn(|seat| self.playing[seat] + other.playing[seat]);
        self.longest_wait = self.longest_wait.max(other.longest_wait);
        self.fewest_turns = self.fewest_turns.into_iter().chain(other.fewest_turns).min();
    }

    /// That of the seat that plays least, in percent.
    fn share(&self, players: usize) -> u32 {
        100 * self.playing[..players].iter().min().unwrap() / self.length
    }
}

/// The seats that the game waits for, if it has turns. Of a knockout, one in each tie.
fn on_turn(rig: &mut Rig, has_ties: bool) -> Vec<Seat> {
    if !has_ties {
        return Vec::from_iter(rig.cartridge().turn());
    }
    let status = rig.status();
    let seat =
        |tie: &Json| Seat::deserialize(&status["order"][tie["turn"].as_u64()? as usize - 1]).ok();
    status["game"]["ties"].as_array().unwrap().iter().filter_map(seat).collect()
}

/// Plays the round that has just begun, up to its result.
fn play_slowly(rig: &mut Rig, players: usize, is_quick: bool) -> Times {
    let has_ties = rig.status()["game"]["ties"].is_array();
    let mut times = Times { rounds: 1, ..Times::default() };
    let mut waits = [0; Seat::COUNT];
    let mut turns = [0; Seat::COUNT];
    let mut clocks = [0; Seat::COUNT];
    let mut latest = Vec::new();
    loop {
        let now = on_turn(rig, has_ties);
        for seat in now.iter().filter(|seat| !latest.contains(*seat)).map(|seat| seat.index()) {
            turns[seat] += 1;
            clocks[seat] = 0;
            times.longest_wait = times.longest_wait.max(std::mem::take(&mut waits[seat]));
        }
        // Between two turns, the others watch what the last one did.
        if !now.is_empty() {
            latest = now;
        }
        for seat in Seat::first(players) {
            let index = seat.index();
            let thinks = !is_quick && clocks[index] % (THINKING.0 + ACTING.0) < THINKING.0;
            rig.player(seat).pilot =
                if thinks { Pilot::Human } else { Pilot::Computer(Skill::Normal) };
            clocks[index] += GLANCE;
            let plays = latest.is_empty() || latest.contains(&seat);
            *if plays { &mut times.playing[index] } else { &mut waits[index] } += GLANCE;
        }
        times.length += GLANCE;
        if (0..GLANCE).any(|_| rig.wait(1).cup_round.is_some()) {
            let status = rig.status();
            times.fewest_turns = match status["playing"].as_str() {
                // There all take each turn together.
                Some("tanks") => status["game"]["round"].as_u64().map(|turns| turns as u32),
                _ => turns[..players].iter().copied().min().filter(|_| !latest.is_empty()),
            };
            return times;
        }
    }
}

/// Adds a default cup to the times of `games`. Gives its length, and the lobby's minutes.
fn play_cup(players: usize, seed: u64, games: &mut BTreeMap<String, Times>) -> (Ticks, u32) {
    let shelf = crate::built_in();
    let options = Options::default().with("players", players as i32);
    let mut rig = Rig::new(&label(&shelf), seed, &options).unwrap();
    let minutes = rig.status()["minutes"].as_u64().unwrap() as u32;
    let mut length = 0;
    rig.tap(Seat::ONE, Button::A);
    while rig.status()["state"] != "over" {
        for seat in Seat::first(players) {
            rig.tap(seat, Button::A);
        }
        let id = rig.status()["playing"].as_str().unwrap().to_owned();
        let round = shelf.iter().find(|it| it.id == id).unwrap().party_round.as_ref().unwrap();
        let times = play_slowly(&mut rig, players, round.is_quick);
        games.entry(id).or_default().add(&times);
        length += READING.0 + times.length + LOOKING.0;
        for seat in Seat::first(players) {
            rig.player(seat).pilot = Pilot::Human;
        }
        while rig.status()["state"] == "round" {
            rig.wait(10);
            length += 10;
        }
        for seat in Seat::first(players).cycle() {
            if rig.status()["state"] != "scores" {
                break;
            }
            rig.tap(seat, Button::A);
        }
    }
    (Ticks(length), minutes)
}

fn assert_lively(players: usize, seeds: std::ops::Range<u64>) {
    let mut games = BTreeMap::new();
    let cups: Vec<(Ticks, u32)> = seeds.map(|seed| play_cup(players, seed, &mut games)).collect();
    let mut all = Times::default();
    for (id, times) in &games {
        println!(
            "  {id}: {} rounds of {}, playing {}%, longest wait {:.1} s, fewest turns {:?}",
            times.rounds,
            Ticks(times.length / times.rounds),
            times.share(players),
            f64::from(times.longest_wait) / 60.0,
            times.fewest_turns,
        );
        all.add(times);
    }
    let mean = Ticks(cups.iter().map(|(length, _)| length.0).sum::<u32>() / cups.len() as u32);
    let promised = cups[0].1 * 60;
    println!(
        "{players} players: playing {}%, {mean} a cup, lobby {} min",
        all.share(players),
        cups[0].1
    );
    assert!(all.share(players) >= 67);
    assert!(all.longest_wait <= Ticks::from_seconds(20).0);
    assert!(games["tanks"].fewest_turns >= Some(3));
    assert!(mean.seconds().abs_diff(promised) <= promised / 4);
}

#[test]
fn four_people_play_for_two_thirds_of_a_cup_and_never_wait_long() {
    assert_lively(4, 0..6);
}

#[test]
#[ignore = "takes a minute"]
fn the_pace_of_40_cups_at_each_size_of_table() {
    for players in 2..=4 {
        assert_lively(players, 900_000..900_040);
    }
}
