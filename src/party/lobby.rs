//! The lobby's menu: what is on it, where, and how its cursor moves.

use serde::{Deserialize, Serialize};

use super::rules::LENGTHS;
use crate::cartridge::{Button, Direction, Frame, Input, Output, Rect, Seat};
use crate::ui::sounds;

/// How many games fit side by side. The rest scroll in.
pub const GAMES_SHOWN: usize = 5;
/// The place of a game, at the left edge.
pub const GAMES: Rect = Rect::new(0, 96, 60, 58);

/// Something that the cursor can be on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Handicap(Seat),
    /// By its place in the list of games.
    Game(usize),
    /// By its place in [`LENGTHS`].
    Length(usize),
    Players,
    #[default]
    Start,
}

/// The menu for a table of `players` and a list of `games`.
#[derive(Clone, Copy)]
pub struct Menu {
    pub players: usize,
    pub games: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub cursor: Item,
    /// The first game in view.
    scroll: usize,
}

impl Lobby {
    /// Moves the cursor, and gives the item that was pressed, if any.
    pub fn steer(&mut self, menu: Menu, input: &Input, output: &mut Output) -> Option<Item> {
        let before = self.cursor;
        let layout = self.layout(menu);
        let pointed = input
            .pointer
            .pointing()
            .and_then(|at| layout.iter().find(|(_, area)| area.contains(at)));
        if let Some((item, _)) = pointed {
            self.cursor = *item;
        } else if let Some(direction) = input.anyone.direction() {
            self.step(direction, menu);
        }
        if self.cursor != before {
            output.play(sounds::MOVE);
        }
        let clicked = pointed.is_some() && input.pointer.left_click().is_some();
        (clicked || input.anyone.pressed(Button::A)).then_some(self.cursor)
    }

    /// Every item in view, and where it is.
    pub fn layout(&self, menu: Menu) -> Vec<(Item, Rect)> {
        let games = (self.scroll..menu.games).take(GAMES_SHOWN).map(Item::Game);
        [
            row(Seat::first(menu.players).map(Item::Handicap), Rect::new(0, 31, 72, 60), 4),
            row(games, GAMES, 1),
            row((0..LENGTHS.len()).map(Item::Length), Rect::new(0, 159, 66, 16), 4),
            vec![
                (Item::Players, Rect::new(16, 202, 72, 20)),
                (Item::Start, Rect::new(100, 202, 120, 20)),
            ],
        ]
        .concat()
    }

    /// Whether there are games out of view to the left, and to the right.
    pub fn hides(&self, menu: Menu) -> (bool, bool) {
        (self.scroll > 0, self.scroll + GAMES_SHOWN < menu.games)
    }

    /// Whether the cursor is on something in view.
    pub fn fits(&self, menu: Menu) -> bool {
        self.scroll < menu.games && self.layout(menu).iter().any(|(item, _)| *item == self.cursor)
    }

    fn step(&mut self, direction: Direction, menu: Menu) {
        if let (Item::Game(index), 0) = (self.cursor, direction.offset().y) {
            let index =
                index.saturating_add_signed(direction.offset().x as isize).min(menu.games - 1);
            self.scroll = self.scroll.clamp(index.saturating_sub(GAMES_SHOWN - 1), index);
            self.cursor = Item::Game(index);
            return;
        }
        let layout = self.layout(menu);
        let Some((_, from)) = layout.iter().find(|(item, _)| *item == self.cursor) else { return };
        let way = direction.offset();
        let reach = |area: &Rect| (area.y - from.y, area.center().x - from.center().x);
        let lies_that_way = |(_, area): &&(Item, Rect)| {
            let (down, across) = reach(area);
            down.signum() == way.y && (way.y != 0 || across.signum() == way.x)
        };
        // Going down always ends on Start, so that holding the d-pad leads back to it.
        let distance = |(item, area): &&(Item, Rect)| {
            let (down, across) = reach(area);
            (down.abs(), *item != Item::Start, across.abs())
        };
        if let Some((item, _)) = layout.iter().filter(lies_that_way).min_by_key(distance) {
            self.cursor = *item;
        }
    }
}

/// `items` side by side in the middle of the screen, each like `cell` and `gap` apart.
fn row(items: impl Iterator<Item = Item> + Clone, cell: Rect, gap: i32) -> Vec<(Item, Rect)> {
    let left = (Frame::WIDTH + gap - items.clone().count() as i32 * (cell.w + gap)) / 2;
    items
        .zip(0..)
        .map(|(item, index)| (item, cell.moved((left + index * (cell.w + gap), 0))))
        .collect()
}
