//! The on-screen keyboard: which keys it has, and where.

use crate::cartridge::Rect;
use crate::ui::KeyGrid;

/// Where the letters lie, and the first of the two buttons beside them.
const LETTERS: Rect = Rect::new(35, 184, 222, 42);
const BUTTON: Rect = Rect::new(259, 184, 58, 20);
/// More keys than this need a third row.
const TWO_ROW_LIMIT: usize = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Character(char),
    NewWord,
    LoadList,
    Solve,
    /// For a secret word, or for the whole word.
    Done,
    Erase,
}

pub struct Keyboard {
    pub keys: Vec<Key>,
    pub grid: KeyGrid,
}

impl Keyboard {
    pub fn new(characters: &[char], buttons: &[Key]) -> Self {
        let rows = if characters.len() > TWO_ROW_LIMIT { 3 } else { 2 };
        let columns = characters.len().div_ceil(rows).max(1);
        let pitch = LETTERS.w / columns as i32;
        let height = LETTERS.h / rows as i32;
        let left = LETTERS.x + (LETTERS.w - pitch * columns as i32) / 2;
        let first = Rect::new(left, LETTERS.y, pitch - 1, height - 1);
        let places = (0..buttons.len() as i32).map(|row| BUTTON.moved((0, row * (BUTTON.h + 1))));
        let grid = places.fold(KeyGrid::new(first, columns, characters.len()), KeyGrid::with);
        let keys = characters.iter().copied().map(Key::Character).chain(buttons.iter().copied());
        Self { keys: keys.collect(), grid }
    }

    /// The character on the key at `index`, unless that is a button.
    pub fn character(&self, index: usize) -> Option<char> {
        if let Some(&Key::Character(character)) = self.keys.get(index) {
            Some(character)
        } else {
            None
        }
    }

    /// The next key on the way from one to another: into its row, and then along that.
    pub fn step_towards(&self, from: usize, to: usize) -> usize {
        let places = self.grid.keys();
        let (Some(here), Some(there)) = (places.get(from), places.get(to)) else { return to };
        if here.y == there.y {
            return to.clamp(from.saturating_sub(1), from + 1);
        }
        let row = (0..places.len()).filter(|&key| places[key].y == there.y);
        row.min_by_key(|&key| (places[key].x - here.x).abs()).unwrap_or(to)
    }

    pub fn find(&self, key: Key) -> Option<usize> {
        self.keys.iter().position(|&own| own == key)
    }
}
