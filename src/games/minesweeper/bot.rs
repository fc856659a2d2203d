//! The computer's player. It is handed a [`Sight`], so it knows no more than anyone else.

use serde::{Deserialize, Serialize};

use super::rules::{Cell, Cells, Conclusion, Reasoner, Sight, distance, next_steps};
use crate::cartridge::{Dice, Skill, Ticks};

/// How long its cursor takes from one cell to the next, and rests on the last before it acts.
const STRIDE: Ticks = Ticks(4);
const AIM: Ticks = Ticks(8);
/// How long it looks at the board before a move in a hunt.
const PONDER: Ticks = Ticks(64);
/// How often the easy hunter digs at random along the edge, in percent.
const EASY_LAPSES: u8 = 45;
/// How many times over a hunter builds on its own conclusions.
const HUNTER_DEPTH: usize = 6;
/// Chances are counted in this many parts.
const CERTAIN: i32 = 1000;

/// What it has to go on.
pub struct Situation {
    pub sight: Sight,
    pub task: Task,
    pub skill: Skill,
    /// The cells that other bots are on their way to.
    pub claimed: Cells,
}

/// What it is there to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Clear,
    /// Clear along with people, and leave the first move and every gamble to them.
    Assist,
    Hunt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Open,
    /// Plant a flag, or take one away.
    Flag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Plan {
    cell: Cell,
    #[serde(rename = "act")]
    action: Action,
    /// Whether the cell had a flag. If that changes, someone else has got there first.
    flagged: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bot {
    plan: Option<Plan>,
    pause: Ticks,
}

impl Bot {
    /// Lets a tick pass, and says whether it is time to [`play`](Self::play).
    pub fn is_due(&mut self) -> bool {
        self.pause.count_down()
    }

    pub fn target(&self) -> Option<Cell> {
        self.plan.map(|plan| plan.cell)
    }

    /// Makes a plan, walks `cursor` one cell towards it, or carries it out.
    pub fn play(
        &mut self,
        situation: &Situation,
        cursor: &mut Cell,
        dice: &mut Dice,
    ) -> Option<Action> {
        let &Situation { ref sight, task, skill, .. } = situation;
        let stands = |plan: &Plan| {
            sight.covered.contains(plan.cell) && sight.flags.contains(plan.cell) == plan.flagged
        };
        let Some(plan) = self.plan.filter(stands) else {
            self.plan = choose(situation, *cursor, dice).map(|(cell, action)| Plan {
                cell,
                action,
                flagged: sight.flags.contains(cell),
            });
            self.pause = if task == Task::Hunt { PONDER } else { hesitation(skill) };
            return None;
        };
        if plan.cell == *cursor {
            self.plan = None;
            return Some(plan.action);
        }
        let way = plan.cell - *cursor;
        *cursor = *cursor + (way.x.signum(), way.y.signum());
        self.pause = if plan.cell == *cursor { AIM } else { STRIDE };
        None
    }
}

fn hesitation(skill: Skill) -> Ticks {
    match skill {
        Skill::Easy => Ticks(60),
        Skill::Normal => Ticks(16),
        Skill::Hard => Ticks(4),
    }
}

fn choose(situation: &Situation, near: Cell, dice: &mut Dice) -> Option<(Cell, Action)> {
    let &Situation { ref sight, task, skill, claimed } = situation;
    if task == Task::Hunt {
        return likeliest_mine(sight, near, skill, dice).map(|cell| (cell, Action::Open));
    }
    let steps = next_steps(sight, near);
    let (cell, conclusion) = match steps.iter().find(|proof| !claimed.contains(proof.cell)) {
        Some(proof) => (proof.cell, proof.conclusion),
        None if task == Task::Assist || !claimed.is_empty() => return None,
        None => (safest_gamble(sight, dice)?, Conclusion::Safe),
    };
    let opens = conclusion == Conclusion::Safe && !sight.flags.contains(cell);
    Some((cell, if opens { Action::Open } else { Action::Flag }))
}

fn likeliest_mine(sight: &Sight, near: Cell, skill: Skill, dice: &mut Dice) -> Option<Cell> {
    let untouched = sight.covered - sight.flags;
    if skill == Skill::Easy && dice.chance(EASY_LAPSES) {
        let edge = untouched & (sight.field.cells() - sight.covered).spread();
        return edge.pick(dice).or_else(|| untouched.pick(dice));
    }
    let mut reasoner = Reasoner::new(sight);
    reasoner.learn(sight.flags, Conclusion::Mine);
    for _ in 0..HUNTER_DEPTH {
        let proofs = match skill {
            Skill::Hard => reasoner.by_any_reason(),
            Skill::Easy | Skill::Normal => reasoner.by_single_numbers(),
        };
        let mines = proofs.iter().filter(|proof| proof.conclusion == Conclusion::Mine);
        if let Some(mine) = mines.map(|proof| proof.cell).min_by_key(|&cell| distance(near, cell)) {
            return Some(mine);
        }
        reasoner.learn(proofs.iter().map(|proof| proof.cell).collect(), Conclusion::Safe);
    }
    best_by(&chances(sight, &reasoner), 1, dice)
}

fn safest_gamble(sight: &Sight, dice: &mut Dice) -> Option<Cell> {
    let mut reasoner = Reasoner::new(sight);
    reasoner.learn(sight.flags, Conclusion::Mine);
    best_by(&chances(sight, &reasoner), -1, dice).or_else(|| sight.covered.pick(dice))
}

/// A rough chance of a mine for each unknown cell: the highest that any number beside it gives,
/// or else that of the board as a whole.
fn chances(sight: &Sight, reasoner: &Reasoner) -> Vec<(Cell, i32)> {
    let clues: Vec<_> = (reasoner.clues().into_iter())
        .map(|clue| (clue.cells, CERTAIN * clue.lacking / clue.cells.len()))
        .collect();
    let left = sight.field.mines - reasoner.mines.len();
    let anywhere = CERTAIN * left / reasoner.unknown.len().max(1);
    let chance = |cell: Cell| {
        let beside = clues.iter().filter(|(cells, _)| cells.contains(cell));
        beside.map(|&(_, chance)| chance).max().unwrap_or(anywhere)
    };
    reasoner.unknown.iter().map(|cell| (cell, chance(cell))).collect()
}

/// One of the cells with the highest chance, or with a `sign` of -1 the lowest.
fn best_by(chances: &[(Cell, i32)], sign: i32, dice: &mut Dice) -> Option<Cell> {
    let best = chances.iter().map(|(_, chance)| chance * sign).max()?;
    let equals = chances.iter().filter(|(_, chance)| chance * sign == best);
    equals.map(|&(cell, _)| cell).collect::<Cells>().pick(dice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_saved_by_the_first_release_is_taken_up_again() {
        let saved = r#"{"plan":{"cell":{"x":2,"y":3},"act":"flag","flagged":false},"pause":5}"#;
        let bot: Bot = serde_json::from_str(saved).unwrap();
        assert_eq!(bot.target(), Some(Cell::new(2, 3)));
    }
}
