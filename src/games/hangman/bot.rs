//! The computer. It sees what people see: the pattern, the guesses, and the list's vocabulary.

use super::letters;
use super::rules::{GAP, Puzzle};
use super::words::WordList;
use crate::cartridge::{Dice, Skill};

/// The most words that it compares with the pattern for one guess.
const WORDS_RECALLED: usize = 2_000;
/// So many letters are tried before it dares the whole word, which leaves people a chance.
const GUESSES_BEFORE_SOLVING: usize = 4;

/// Picks one of `keys` that has not been tried.
pub fn guess(
    puzzle: &Puzzle,
    keys: &[char],
    list: &WordList,
    skill: Skill,
    dice: &mut Dice,
) -> Option<char> {
    let (recall, spread) = habits(skill);
    let candidates = if dice.chance(recall) { candidates(puzzle, list) } else { Vec::new() };
    let mut untried: Vec<(usize, u32, char)> = (keys.iter())
        .filter(|key| !puzzle.guesses().contains(key))
        .map(|&key| (0, list.frequency(key), key))
        .collect();
    for word in &candidates {
        let own: Vec<char> =
            word.chars().filter_map(|letter| puzzle.spelling().key(letter)).collect();
        for (words, _, key) in untried.iter_mut() {
            *words += usize::from(own.contains(key));
        }
    }
    untried.sort_by(|a, b| b.cmp(a));
    untried.truncate(if candidates.is_empty() { spread } else { 1 });
    dice.pick(&untried).map(|&(.., key)| key)
}

/// A key for each gap, if it thinks of the only word that fits.
pub fn solution(puzzle: &Puzzle, list: &WordList, skill: Skill, dice: &mut Dice) -> Option<String> {
    let (recall, _) = habits(skill);
    if puzzle.guesses().len() < GUESSES_BEFORE_SOLVING || !dice.chance(recall) {
        return None;
    }
    match candidates(puzzle, list)[..] {
        [word] => Some(puzzle.missing_from(word)),
        _ => None,
    }
}

/// How often, in percent, it thinks of words; and else among how many common letters it picks.
const fn habits(skill: Skill) -> (u8, usize) {
    match skill {
        Skill::Easy => (10, 9),
        Skill::Normal => (40, 4),
        Skill::Hard => (100, 1),
    }
}

/// Words of the list that would give the same pattern.
fn candidates<'a>(puzzle: &Puzzle, list: &'a WordList) -> Vec<&'a str> {
    let pattern = puzzle.pattern();
    let length = pattern.chars().filter(|&shown| shown == GAP || !letters::is_given(shown)).count();
    let as_long = list.with_lengths(length..=length);
    let stride = as_long.len().div_ceil(WORDS_RECALLED).max(1);
    let fits = |word: &&str| word.chars().map(|letter| puzzle.masked(letter)).eq(pattern.chars());
    as_long.step_by(stride).map(|index| list.word(index)).filter(fits).collect()
}

#[cfg(test)]
mod tests {
    use super::super::rules::Ending;
    use super::super::words::built_in::BuiltIn;
    use super::*;

    #[test]
    fn each_level_solves_more_words_than_the_one_below() {
        let list = BuiltIn::all()[0].read().unwrap();
        let keys = list.script().keys(|_| false);
        let mut dice = Dice::new(1);
        let solved = [Skill::Easy, Skill::Normal, Skill::Hard].map(|skill| {
            let is_solved = |&index: &usize| {
                let mut puzzle = Puzzle::new(list.word(index), "", list.spelling());
                while puzzle.ending().is_none() {
                    puzzle.guess(guess(&puzzle, &keys, &list, skill, &mut dice).unwrap(), 6, false);
                }
                puzzle.ending() == Some(Ending::Won)
            };
            (0..list.len()).step_by(5).filter(is_solved).count()
        });
        assert!(solved[0] < solved[1] && solved[1] < solved[2], "{solved:?}");
    }
}
