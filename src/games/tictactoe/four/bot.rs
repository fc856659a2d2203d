//! The computer: an alpha-beta search that goes one move deeper on each pass.
//!
//! It keeps the line that it is looking at in place of recursing, so it can stop anywhere at the
//! end of a tick, and be saved there.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::super::rules::Side;
use super::rules::{BOTTOM, COLUMNS, Column, Places, Position, RACK, ROWS, WAYS};
use crate::cartridge::{Dice, Skill, Ticks};

/// Steps of the search in one tick. A step looks at one position at most.
const STEPS_PER_TICK: u32 = 4_000;
/// After this long it plays the best move that it has found.
pub const LONGEST_THOUGHT: Ticks = Ticks(80);
/// The moves that each level looks ahead, beyond a win at once and the answer to it.
const NORMAL_DEPTH: u8 = 2;
const HARD_DEPTH: u8 = COLUMNS * ROWS;
/// How often the easy computer sees a threat, and the normal one plans at all, in percent.
const EASY_VIGILANCE: u8 = 55;
const NORMAL_DILIGENCE: u8 = 75;
/// The worth of a game won on an empty rack. Each piece takes one off, so it wins early.
const WIN: i16 = 10_000;
const DECISIVE: i16 = WIN - 100;
/// The worth of a line that is still open with one piece in it, and what a second adds.
const ONE_IN_LINE: u32 = 1;
const TWO_IN_LINE: u32 = 3;
/// That of a threat, and what it gains in a row that its side will get when the rack fills up.
const THREAT: u32 = 10;
const LASTING_THREAT: u32 = 40;
/// Those rows are the first, third and fifth for A, and the others for B.
const ODD_ROWS: Places = BOTTOM * 0b01_0101;

/// A position on the line that is being looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Node {
    /// How many of its moves have been judged.
    tried: u8,
    /// The moves to look ahead from it.
    depth: u8,
    /// The best score so far, and the score from which the other side would avoid it.
    best: i16,
    enough: i16,
}

impl Node {
    const fn root(depth: u8) -> Self {
        Self { tried: 0, depth, best: -i16::MAX, enough: i16::MAX }
    }
}

/// The moves worth trying in a position, the most promising first.
type Moves = [Option<Column>; COLUMNS as usize];

/// The search for one move, as far as it has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    /// The best so far is at the front.
    candidates: Moves,
    /// From the position on the rack onwards. It is empty when the search is finished.
    path: Vec<Node>,
    last_depth: u8,
}

impl Search {
    pub fn new(position: &Position, skill: Skill, dice: &mut Dice) -> Self {
        let (is_vigilant, last_depth) = match skill {
            Skill::Easy => (dice.chance(EASY_VIGILANCE), 0),
            Skill::Normal => (true, if dice.chance(NORMAL_DILIGENCE) { NORMAL_DEPTH } else { 0 }),
            Skill::Hard => (true, HARD_DEPTH),
        };
        let safe = if is_vigilant { position.safe_landings() } else { 0 };
        let landings = [position.wins(), safe].into_iter().find(|&landings| landings != 0);
        let mut candidates = columns_of(landings.unwrap_or(position.landings()));
        let count = candidates.iter().flatten().count();
        // The first of equally good moves is played, so this is what varies the games.
        dice.shuffle(&mut candidates[..count]);
        let has_a_choice = count > 1 && position.wins() == 0 && safe != 0;
        let path = Vec::from_iter((has_a_choice && last_depth > 0).then_some(Node::root(1)));
        Self { candidates, path, last_depth }
    }

    /// Whether it is a search of `position`, as one from a save may not be.
    pub fn suits(&self, position: &Position) -> bool {
        let is_legal = |&column: &Column| position.height(column) < ROWS;
        let is_sound =
            |node: &Node| node.best > i16::MIN && node.enough > i16::MIN && node.tried <= COLUMNS;
        self.choice().is_some()
            && self.candidates.iter().flatten().all(is_legal)
            && self.last_depth <= HARD_DEPTH
            && self.path.iter().all(is_sound)
            && self.line(position).is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.path.is_empty()
    }

    pub const fn choice(&self) -> Option<Column> {
        self.candidates[0]
    }

    /// Does one tick's work.
    pub fn think(&mut self, position: &Position) {
        let Some(mut line) = self.line(position) else { return };
        for _ in 0..STEPS_PER_TICK {
            let (Some(&node), Some((here, moves))) = (self.path.last(), line.last()) else {
                return;
            };
            let moves = if line.len() == 1 { &self.candidates } else { moves };
            let next = moves.get(usize::from(node.tried)).copied().flatten();
            let Some(column) = next.filter(|_| node.best < node.enough) else {
                self.leave(node);
                line.truncate(self.path.len());
                continue;
            };
            let next = here.after(column);
            match judge(&next, node.depth.saturating_sub(1)) {
                Judgement::Worth(score) => self.note(-score),
                Judgement::Open(depth) => {
                    self.path.push(Node {
                        tried: 0,
                        depth,
                        best: -node.enough,
                        enough: -node.best,
                    });
                    line.push((next, promising_moves(&next)));
                }
            }
        }
    }

    /// The position and the moves of each node of the path.
    fn line(&self, position: &Position) -> Option<Vec<(Position, Moves)>> {
        let mut line = vec![(*position, self.candidates)];
        for node in self.path.iter().take(self.path.len().saturating_sub(1)) {
            let (here, moves) = line.last()?;
            let next = here.after((*moves.get(usize::from(node.tried))?)?);
            line.push((next, promising_moves(&next)));
        }
        Some(line)
    }

    /// Ends the last node of the path. After the root comes the next pass.
    fn leave(&mut self, node: Node) {
        self.path.pop();
        if !self.path.is_empty() {
            self.note(-node.best);
        } else if node.depth < self.last_depth && node.best.abs() < DECISIVE {
            self.path.push(Node::root(node.depth + 1));
        }
    }

    /// Takes the `score` of the move that the last node is trying.
    fn note(&mut self, score: i16) {
        let is_root = self.path.len() == 1;
        let Some(node) = self.path.last_mut() else { return };
        if score > node.best {
            node.best = score;
            if is_root {
                self.candidates[..=usize::from(node.tried)].rotate_right(1);
            }
        }
        node.tried += 1;
    }
}

enum Judgement {
    /// To the side on turn.
    Worth(i16),
    /// It must be searched to this depth.
    Open(u8),
}

/// Judges a position that a safe move has led to, so that the side on turn cannot win at once.
fn judge(position: &Position, depth: u8) -> Judgement {
    match position.safe_landings().count_ones() {
        0 if position.landings() == 0 => Judgement::Worth(0),
        0 => Judgement::Worth(position.taken().count_ones() as i16 - WIN),
        // A forced move costs no depth.
        1 => Judgement::Open(depth + 1),
        _ if depth > 0 => Judgement::Open(depth),
        _ => {
            let side = position.turn();
            Judgement::Worth(prospects(position, side) - prospects(position, side.other()))
        }
    }
}

fn prospects(position: &Position, side: Side) -> i16 {
    let own = position.pieces(side);
    let free = RACK & !position.pieces(side.other());
    let mut worth = 0;
    for way in WAYS {
        let open = free & free >> way & free >> (2 * way) & free >> (3 * way);
        let [a, b, c, d] = [own, own >> way, own >> (2 * way), own >> (3 * way)];
        worth += ONE_IN_LINE * (open & (a | b | c | d)).count_ones();
        worth += TWO_IN_LINE * (open & (a & b | c & d | (a | b) & (c | d))).count_ones();
    }
    // A threat right above one of the other side's never comes to anything.
    let threats = position.threats(side) & !(position.threats(side.other()) << 1);
    let lasting = threats & if side == Side::A { ODD_ROWS } else { !ODD_ROWS };
    (worth + THREAT * threats.count_ones() + LASTING_THREAT * lasting.count_ones()) as i16
}

/// The columns of `landings`, from the middle outwards.
fn columns_of(landings: Places) -> Moves {
    let mut columns = Column::FROM_THE_MIDDLE.into_iter().filter(|it| it.places() & landings != 0);
    std::array::from_fn(|_| columns.next())
}

/// The safe moves, with those first that make the most threats.
fn promising_moves(position: &Position) -> Moves {
    let threats = |column| position.after(column).threats(position.turn()).count_ones();
    let mut moves = columns_of(position.safe_landings()).map(|it| (it.map(threats), it));
    moves.sort_by_key(|&(threats, _)| Reverse(threats));
    moves.map(|(_, column)| column)
}
