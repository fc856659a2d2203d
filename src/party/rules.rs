//! The rules of a cup: which game comes next, who goes first, and what a place is worth.

use serde::{Deserialize, Serialize};

use super::mix::Mix;
use super::twist::{Race, Twist};
use crate::cartridge::state::require;
use crate::cartridge::{Dice, Fault, Outcome, Seat};

pub const SHORT_ROUNDS: u8 = 3;
pub const NORMAL_ROUNDS: u8 = 5;
pub const LONG_ROUNDS: u8 = 10;
pub const MOST_ROUNDS: u8 = 20;
/// The lengths that the lobby offers, in rounds.
pub const LENGTHS: [u8; 3] = [SHORT_ROUNDS, NORMAL_ROUNDS, LONG_ROUNDS];
/// How many times its points the final is worth.
const FINAL_WEIGHT: u8 = 2;
/// How many games the player in last place picks from.
const OFFERED: usize = 2;
/// The first round that may have a twist.
const FIRST_TWIST: u8 = 3;

/// What is settled in the lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The ids of the games that are in.
    pub games: Vec<String>,
    pub rounds: u8,
}

/// A round that is about to be played, or is being played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoundKind {
    /// Everyone plays the game with this id.
    Game(String),
    /// The joint leaders play for the cup.
    SuddenDeath,
}

/// What follows a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Next {
    Pick { picker: Seat, games: [String; OFFERED] },
    Play(RoundKind),
    Podium,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cup {
    plan: Plan,
    /// The latest round to be announced, counting from 1; 0 before the first.
    round: u8,
    points: Vec<u8>,
    /// The games played since all last were, in order. In a mixed cup, since all of their kind were.
    played: Vec<String>,
    /// Who goes first in this round.
    first: Seat,
    dice: Dice,
    /// There is none in a plain cup.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mix: Option<Mix>,
}

impl Cup {
    pub fn new(plan: Plan, players: usize, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        // By lot, since the rounds seldom divide evenly among the players.
        let first = Seat::ALL[dice.below(players)];
        Self {
            plan,
            round: 0,
            points: vec![0; players],
            played: Vec::new(),
            first,
            dice,
            mix: None,
        }
    }

    /// A new cup with the same players and plan. A mixed one has other games first.
    pub fn rematch(&mut self) -> Self {
        let mut next = Self::new(self.plan.clone(), self.players(), self.seed());
        if let Some(mix) = &self.mix {
            next.mix = Some(mix.clone());
            next.played.clone_from(&self.played);
        }
        next
    }

    /// Makes it a mixed cup, in which the games with those ids are the quick ones.
    pub fn mix_in(&mut self, quick: Vec<String>) {
        self.mix = Some(Mix::new(quick));
    }

    pub fn is_mixed(&self) -> bool {
        self.mix.is_some()
    }

    /// That of the latest round.
    pub fn twist(&self) -> Option<Twist> {
        self.mix.as_ref()?.twist
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Only the lobby may change it.
    pub fn set_rounds(&mut self, rounds: u8) {
        self.plan.rounds = rounds;
    }

    pub fn add_game(&mut self, id: &str) {
        self.plan.games.push(id.into());
    }

    pub fn retain_games(&mut self, stays: impl Fn(&str) -> bool) {
        self.plan.games.retain(|id| stays(id));
    }

    pub fn round(&self) -> u8 {
        self.round
    }

    pub fn points(&self) -> &[u8] {
        &self.points
    }

    pub fn players(&self) -> usize {
        self.points.len()
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::first(self.players())
    }

    pub fn is_final(&self) -> bool {
        self.round >= self.plan.rounds
    }

    /// A seed for a round.
    pub fn seed(&mut self) -> u64 {
        self.dice.word()
    }

    /// A seed that no round will have, and that changes nothing.
    pub fn spare_seed(&self) -> u64 {
        !self.dice.clone().word()
    }

    /// Some game that is due, unless none is left in the plan.
    pub fn draw_game(&mut self) -> Option<RoundKind> {
        self.due().pop().map(RoundKind::Game)
    }

    /// Moves on to the next round, in which the next player goes first. In a mixed cup it may have
    /// a twist, unless the one before had. `can_take_stars` says whom a handicap would help.
    pub fn start_next_round(&mut self, can_take_stars: impl Fn(Seat) -> bool) {
        let may_twist = !self.is_final() && self.twist().is_none();
        self.round = self.round.saturating_add(1).min(self.plan.rounds);
        self.first = self.first.next(self.players());
        let race = Race {
            leaders: &self.leaders(),
            trailing: &self.trailing(),
            gap: self.points.iter().max().unwrap_or(&0) - self.points.iter().min().unwrap_or(&0),
            is_final: self.is_final(),
        };
        if let Some(mix) = &mut self.mix {
            mix.pairs = None;
            mix.twist = None;
            if may_twist && self.round >= FIRST_TWIST {
                mix.twist = Twist::draw(&race, can_take_stars, &mut self.dice);
            }
        }
    }

    /// For this round of a mixed cup of four, joins the leader with the last against the others.
    pub fn pair_up(&mut self) {
        let Some(mix) = self.mix.as_mut().filter(|_| self.points.len() == Seat::COUNT) else {
            return;
        };
        let mut ranking = Seat::ALL;
        self.dice.shuffle(&mut ranking);
        ranking.sort_by_key(|seat| self.points[seat.index()]);
        let [last, third, second, leader] = ranking;
        let mut pairs = [[leader, last], [second, third]];
        self.dice.shuffle(&mut pairs);
        for pair in &mut pairs {
            self.dice.shuffle(pair);
        }
        let [[a, b], [c, d]] = pairs;
        mix.pairs = Some([a, b, c, d]);
    }

    /// Who plays `kind`, in the order that its game seats them.
    pub fn seat_order(&self, kind: &RoundKind) -> Vec<Seat> {
        if let Some(pairs) = self.mix.as_ref().and_then(|mix| mix.pairs) {
            return pairs.into();
        }
        let mut seats: Vec<Seat> = self.seats().collect();
        seats.rotate_left(self.first.index());
        if *kind == RoundKind::SuddenDeath {
            seats.retain(|seat| self.leaders().contains(seat));
        }
        seats
    }

    /// What `place` earns in this round: a point, and one more for each place below it.
    pub fn prize(&self, place: u8) -> u8 {
        let last = self.players() as u8;
        (last + 1 - place.clamp(1, last)) * if self.is_final() { FINAL_WEIGHT } else { 1 }
    }

    /// Books the `places` of `kind`, given in its order of seats, and returns what each
    /// seat gained. A player without a place comes last. In a mixed cup the `absent` get the
    /// points of the last place, whatever the computer did for them.
    pub fn award(&mut self, kind: &RoundKind, places: &[u8], absent: &[Seat]) -> Vec<u8> {
        let place = |index: usize| places.get(index).copied().unwrap_or(u8::MAX);
        let seat_order = self.seat_order(kind);
        let mut gains = vec![0; self.players()];
        match kind {
            RoundKind::Game(id) => {
                let place_of = |seat| seat_order.iter().position(|&it| it == seat).map_or(0, place);
                for &seat in &seat_order {
                    let prize = self.prize(place_of(seat));
                    let bonus = self.twist().map_or(0, |twist| twist.bonus(seat, prize, place_of));
                    let is_forfeit = self.is_mixed() && absent.contains(&seat);
                    gains[seat.index()] =
                        if is_forfeit { self.prize(u8::MAX) } else { prize + bonus };
                }
                self.note_played(id);
            }
            RoundKind::SuddenDeath => {
                // Should even this leave a tie, the shuffle draws lots.
                let mut entrants: Vec<_> = seat_order.into_iter().enumerate().collect();
                self.dice.shuffle(&mut entrants);
                if let Some((_, winner)) = entrants.iter().min_by_key(|(index, _)| place(*index)) {
                    gains[winner.index()] = 1;
                }
            }
        }
        for (points, gain) in self.points.iter_mut().zip(&gains) {
            *points = points.saturating_add(*gain);
        }
        gains
    }

    /// Decides what follows the round that was just awarded.
    pub fn decide_next(&mut self) -> Next {
        if self.is_final() {
            let is_tied = self.leaders().len() > 1;
            return if is_tied { Next::Play(RoundKind::SuddenDeath) } else { Next::Podium };
        }
        let trailing = self.trailing();
        let picker = self.dice.pick(&trailing).copied().unwrap_or_default();
        match &self.due()[..] {
            [one, other, ..] => Next::Pick { picker, games: [one.clone(), other.clone()] },
            [only] => Next::Play(RoundKind::Game(only.clone())),
            [] => Next::Podium,
        }
    }

    /// The places by points so far.
    pub fn standings(&self, cups_finished: u32) -> Outcome {
        Outcome::ranked(cups_finished, &self.points)
    }

    /// Those with the most points.
    pub fn leaders(&self) -> Vec<Seat> {
        self.holders_of(self.points.iter().max())
    }

    /// Those with the fewest points.
    pub fn trailing(&self) -> Vec<Seat> {
        self.holders_of(self.points.iter().min())
    }

    /// The most points that one player could have at the end, without twists.
    pub fn perfect_score(&self) -> i32 {
        self.players() as i32 * i32::from(self.plan.rounds + FINAL_WEIGHT - 1) + 1
    }

    /// Refuses a restored cup that these rules could not have led to.
    pub fn check(&self, players: usize) -> Result<(), Fault> {
        require(self.players() == players && self.first.index() < players, "number of players")?;
        require((1..=MOST_ROUNDS).contains(&self.plan.rounds), "number of rounds")?;
        require(self.round <= self.plan.rounds, "round")?;
        require(self.mix.as_ref().is_none_or(|mix| mix.fits(players)), "pairs or twist")?;
        // A twist at most doubles what a round is worth.
        let most = self.perfect_score() * if self.is_mixed() { 2 } else { 1 };
        require(self.points.iter().all(|&points| i32::from(points) <= most), "points")
    }

    fn holders_of(&self, points: Option<&u8>) -> Vec<Seat> {
        self.seats().filter(|seat| self.points.get(seat.index()) == points).collect()
    }

    fn note_played(&mut self, id: &String) {
        match &self.mix {
            Some(mix) => {
                let alike = mix.like(id, &self.plan.games);
                if self.unplayed(&alike).is_empty() {
                    self.played.retain(|game| !alike.contains(game));
                }
            }
            None if self.unplayed(&self.plan.games).is_empty() => self.played.clear(),
            None => {}
        }
        self.played.push(id.clone());
    }

    fn unplayed(&self, games: &[String]) -> Vec<String> {
        games.iter().filter(|id| !self.played.contains(id)).cloned().collect()
    }

    /// The games that may come next, shuffled. Once all have been played all are due again, except
    /// the very last if there are others.
    fn due(&mut self) -> Vec<String> {
        let has_begun = self.points.iter().any(|&points| points > 0);
        let games = match &self.mix {
            Some(mix) => mix.following(self.played.last().filter(|_| has_begun), &self.plan.games),
            None => self.plan.games.clone(),
        };
        let mut due = self.unplayed(&games);
        if due.is_empty() {
            let latest = self.played.iter().rfind(|id| games.contains(id));
            due = games
                .iter()
                .filter(|&id| games.len() == 1 || latest != Some(id))
                .cloned()
                .collect();
        }
        self.dice.shuffle(&mut due);
        due
    }
}
