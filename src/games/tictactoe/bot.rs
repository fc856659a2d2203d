//! The computer: an alpha-beta search that deepens a little on every tick.

use serde::{Deserialize, Serialize};

use super::rules::{Ending, Mode, Position, Side, Spot};
use crate::cartridge::{Dice, Skill};

/// Positions looked at in one tick.
const POSITIONS_PER_TICK: u32 = 6_000;
/// Moves that the hard computer looks ahead at most.
const DEEPEST: u8 = 13;
/// How often the easy computer sees a threat, in percent.
const EASY_VIGILANCE: u8 = 45;
/// The worth of a won game, which no estimate reaches.
const WIN: i32 = 10_000;
/// How much more the large grid of Ultimate counts than one small board.
const LARGE_GRID_WEIGHT: i32 = 14;

/// The search for one move, as far as it has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    /// The legal moves, with the best so far at the front.
    candidates: Vec<Spot>,
    /// How many moves ahead this pass looks, and the last pass will.
    depth: u8,
    last_depth: u8,
    /// How many candidates this pass has judged, and the best score among them.
    judged: usize,
    best: i16,
}

impl Search {
    pub fn new(position: &Position, skill: Skill, dice: &mut Dice) -> Self {
        let mut candidates: Vec<Spot> = position.moves().collect();
        // The first of equally good moves is played, so this is what varies the games.
        dice.shuffle(&mut candidates);
        let last_depth = match skill {
            Skill::Easy => 1 + u8::from(dice.chance(EASY_VIGILANCE)),
            Skill::Normal => 3,
            Skill::Hard => DEEPEST,
        };
        Self { candidates, depth: 1, last_depth, judged: 0, best: i16::MIN }
    }

    /// Whether it is a search of `position`, as one from a save may not be.
    pub fn suits(&self, position: &Position) -> bool {
        let is_legal = |&spot: &Spot| position.moves().any(|legal| legal == spot);
        self.candidates.iter().all(is_legal)
            && self.judged < self.candidates.len()
            && self.depth >= 1
            && self.last_depth <= DEEPEST
    }

    pub fn is_finished(&self) -> bool {
        self.depth > self.last_depth
    }

    pub fn choice(&self) -> Option<Spot> {
        self.candidates.first().copied()
    }

    /// Does one tick's work.
    pub fn think(&mut self, position: &Position) {
        let mut fuel = POSITIONS_PER_TICK;
        while let Some(&spot) = self.candidates.get(self.judged).filter(|_| !self.is_finished()) {
            let had_the_whole_tick = fuel == POSITIONS_PER_TICK;
            let window = (-i32::from(i16::MAX), -i32::from(self.best));
            let Some(reply) = score(&position.after(spot), self.depth - 1, window, &mut fuel)
            else {
                if had_the_whole_tick {
                    self.last_depth = self.depth - 1;
                }
                return;
            };
            self.note(-reply as i16);
        }
    }

    fn note(&mut self, score: i16) {
        if score > self.best {
            self.best = score;
            self.candidates[..=self.judged].rotate_right(1);
        }
        self.judged += 1;
        if self.judged == self.candidates.len() {
            self.depth += 1;
            self.judged = 0;
            self.best = i16::MIN;
        }
    }
}

/// What `position` is worth to the side on turn, or nothing if `fuel` runs out first.
fn score(position: &Position, depth: u8, window: (i32, i32), fuel: &mut u32) -> Option<i32> {
    *fuel = fuel.checked_sub(1)?;
    match position.ending() {
        // Counting the depth that is left makes it win early and lose late.
        Some(Ending::Won(_)) => return Some(-WIN - i32::from(depth)),
        Some(Ending::Drawn) => return Some(0),
        None if depth == 0 => return Some(estimate(position)),
        None => {}
    }
    let (mut best, enough) = window;
    for spot in position.moves() {
        best = best.max(-score(&position.after(spot), depth - 1, (-enough, -best), fuel)?);
        if best >= enough {
            break;
        }
    }
    Some(best)
}

/// A guess at an unfinished game. A single board is small enough to do without.
fn estimate(position: &Position) -> i32 {
    if position.mode() != Mode::Ultimate {
        return 0;
    }
    let prospects = |side: Side| {
        let small = position.open_boards().iter().map(|open| position.board(open).prospects(side));
        position.deciding_grid().prospects(side) * LARGE_GRID_WEIGHT + small.sum::<i32>()
    };
    prospects(position.turn()) - prospects(position.turn().other())
}

#[cfg(test)]
mod tests {
    use super::super::rules::Game;
    use super::super::table::LONGEST_THOUGHT;
    use super::*;

    fn decide(mut search: Search, position: &Position) -> Spot {
        for _ in 0..LONGEST_THOUGHT.0 {
            search.think(position);
        }
        search.choice().unwrap()
    }

    /// Tries every move of the opponent, and every move that chance can make the computer prefer.
    fn assert_never_loses(position: &Position, computer: Side) {
        if let Some(ending) = position.ending() {
            return assert_ne!(ending, Ending::Won(computer.other()), "{position:?}");
        }
        let mut moves: Vec<Spot> = position.moves().collect();
        if position.turn() == computer {
            let search = Search::new(position, Skill::Hard, &mut Dice::new(0));
            let choices = (0..moves.len()).map(|first| {
                let mut search = search.clone();
                search.candidates.swap(0, first);
                decide(search, position)
            });
            let choices: Vec<Spot> = choices.collect();
            moves.retain(|spot| choices.contains(spot));
        }
        for spot in moves {
            assert_never_loses(&position.after(spot), computer);
        }
    }

    #[test]
    fn the_hard_computer_never_loses_a_classic_game_on_either_side() {
        for computer in Side::BOTH {
            assert_never_loses(&Position::new(Mode::Classic), computer);
        }
    }

    /// The games that B wins. Without a skill, A plays at random.
    fn wins_of_b(mode: Mode, a: Option<Skill>, b: Skill, games: u64) -> usize {
        let is_won = |&seed: &u64| {
            let mut game = Game::new(mode);
            let mut dice = Dice::new(seed);
            while game.ending().is_none() {
                let position = *game.position();
                let spot = match [a, Some(b)][position.turn().index()] {
                    Some(skill) => decide(Search::new(&position, skill, &mut dice), &position),
                    None => *dice.pick(&Vec::from_iter(position.moves())).unwrap(),
                };
                game.play(spot).unwrap();
            }
            game.winner() == Some(Side::B)
        };
        (0..games).filter(is_won).count()
    }

    #[test]
    fn each_level_wins_more_often_against_the_easy_one() {
        let wins = [Skill::Easy, Skill::Normal, Skill::Hard]
            .map(|skill| wins_of_b(Mode::Vanish, Some(Skill::Easy), skill, 60));
        assert!(wins[0] < wins[1] && wins[1] < wins[2], "{wins:?}");
    }

    #[test]
    fn the_hard_computer_beats_a_random_player_at_ultimate() {
        assert_eq!(wins_of_b(Mode::Ultimate, None, Skill::Hard, 3), 3);
    }

    #[test]
    #[ignore = "plays 100 games of Ultimate, which takes about a minute"]
    fn the_hard_computer_wins_98_of_100_games_of_ultimate_against_a_random_player() {
        let wins = wins_of_b(Mode::Ultimate, None, Skill::Hard, 100);
        println!("{wins} of 100");
        assert!(wins >= 98);
    }
}
