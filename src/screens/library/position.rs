//! A cursor on the shelves, which keeps to its game while games come and go.

use crate::cartridge::{Button, Buttons, Pad, Stick};
use crate::catalog::{ShelfId, ShelfItem, ShelfRow, Shelves};
use crate::controls::Reading;
use crate::screens::topic::ShelfSpot;
use crate::screens::view::View;

pub struct Position {
    spot: ShelfSpot,
    /// How far along its shelf it is.
    index: usize,
}

impl Position {
    /// At `spot`. If its game is not on that shelf, then on the shelf where the game belongs.
    pub fn at(view: &View, spot: ShelfSpot) -> Self {
        let item = spot.key.as_deref().and_then(|key| view.catalog.item(key));
        let home = item.map(|item| Shelves::home_of(view.catalog, item));
        let mut position = Self { spot, index: 0 };
        if let Some(home) = home.filter(|_| position.find(view).is_none()) {
            position.spot.shelf = home;
        }
        position.refresh(view);
        position
    }

    /// At the start of the shelf in that row.
    pub fn start_of(view: &View, row: usize) -> Self {
        let shelf = view.shelves.rows()[row].id.clone();
        let mut position = Self { spot: ShelfSpot { shelf, key: None }, index: 0 };
        position.go_to(view, 0);
        position
    }

    pub fn spot(&self) -> &ShelfSpot {
        &self.spot
    }

    pub fn index(&self) -> usize {
        self.index
    }

    /// Which of the shelves it is on, from the top.
    pub fn row_number(&self, view: &View) -> usize {
        let number_of = |id| view.shelves.number_of(id);
        number_of(&self.spot.shelf).or_else(|| number_of(&ShelfId::Own)).unwrap_or(0)
    }

    pub fn row<'a>(&self, view: &View<'a>) -> &'a ShelfRow {
        &view.shelves.rows()[self.row_number(view)]
    }

    /// The last index of its shelf. That of our own games ends with the Add games slot.
    pub fn last(&self, view: &View) -> usize {
        let row = self.row(view);
        let has_the_slot = row.id == ShelfId::Own && !view.couch.is_child_mode();
        row.places.len().saturating_sub(usize::from(!has_the_slot))
    }

    /// The place in the catalog of what stands at `index` of its shelf.
    pub fn place_at(&self, view: &View, index: usize) -> Option<usize> {
        self.row(view).places.get(index).map(|&place| place as usize)
    }

    pub fn item_at<'a>(&self, view: &View<'a>, index: usize) -> Option<&'a ShelfItem> {
        view.catalog.items().get(self.place_at(view, index)?)
    }

    pub fn item<'a>(&self, view: &View<'a>) -> Option<&'a ShelfItem> {
        self.item_at(view, self.index)
    }

    pub fn go_to(&mut self, view: &View, index: usize) {
        self.spot.shelf = self.row(view).id.clone();
        self.index = index.min(self.last(view));
        self.spot.key = self.item(view).map(|item| item.key().into());
    }

    /// Finds its game again. If that has left, a neighbour takes its turn; if the whole shelf has
    /// gone, it follows the game.
    pub fn refresh(&mut self, view: &View) {
        let item = self.spot.key.as_deref().and_then(|key| view.catalog.item(key));
        if let Some(item) = item.filter(|_| view.shelves.number_of(&self.spot.shelf).is_none()) {
            self.spot.shelf = Shelves::home_of(view.catalog, item);
        }
        self.go_to(view, self.find(view).unwrap_or(self.index));
    }

    /// The letter that the game at `index` is filed under. The built-in games are under none.
    pub fn initial_at(&self, view: &View, index: usize) -> Option<char> {
        self.item_at(view, index).filter(|item| !item.is_built_in()).map(ShelfItem::initial)
    }

    /// The first game of the next letter, or going back, of this letter or else the one before.
    pub fn next_initial(&self, view: &View, way: i32) -> usize {
        let count = self.row(view).places.len();
        let initial = |index| self.initial_at(view, index);
        if way > 0 {
            return (self.index..count).find(|&it| initial(it) != initial(self.index)).unwrap_or(0);
        }
        let before = self.index.checked_sub(1).unwrap_or(count.saturating_sub(1));
        (0..=before).rev().take_while(|&it| initial(it) == initial(before)).last().unwrap_or(0)
    }

    /// The index of its game, or of another release of that, on its shelf.
    fn find(&self, view: &View) -> Option<usize> {
        let row = &view.shelves.rows()[view.shelves.number_of(&self.spot.shelf)?];
        let Some(key) = &self.spot.key else { return Some(row.places.len()) };
        let place = view.catalog.place_of(key)?;
        let releases = view.catalog.releases(place);
        let same = row.places.iter().position(|&it| it as usize == place);
        same.or_else(|| row.places.iter().position(|&it| releases.contains(&(it as usize))))
    }
}

/// L and R, repeating ever faster while they are held, as directions do.
#[derive(Default)]
pub struct Shoulders(Pad);

impl Shoulders {
    /// -1 for L, 1 for R, or 0. Call it on every tick.
    pub fn step(&mut self, reading: &Reading) -> i32 {
        let ways = [(Button::L, Button::Left), (Button::R, Button::Right)];
        let held = ways.into_iter().filter(|&(shoulder, _)| reading.anyone.holds(shoulder));
        let held: Buttons = held.map(|(_, direction)| direction).collect();
        self.0 = self.0.followed_by(held, Stick::default());
        self.0.step().x
    }
}
