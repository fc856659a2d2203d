//! Who comes to the saloon's windows, and in which order.

use serde::{Deserialize, Serialize};

use crate::Dice;

/// With the chief, who is the last.
pub const BANDITS: usize = 9;
/// Visits with no bandit in them.
const FEINTS: usize = 6;
/// So many bandits come alone, before some hide among the townsfolk.
const LONE_BANDITS: usize = 3;
const COMPANY_PERCENT: u8 = 35;
/// The least and the most ticks of stillness before a visit, and of rattling shutters.
const QUIET: (i32, i32) = (15, 40);
const RATTLE: (i32, i32) = (15, 75);

/// The middle is near to both sides, so it is chosen least. Aiming at a side is then a fair bet.
const HIDEOUTS: [Window; 5] =
    [Window::Left, Window::Left, Window::Middle, Window::Right, Window::Right];
const TOWNSFOLK: [Figure; 3] = [Figure::Hen, Figure::Pig, Figure::Sheep];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Window {
    Left,
    Middle,
    Right,
}

impl Window {
    pub const ALL: [Self; 3] = [Self::Left, Self::Middle, Self::Right];

    /// The neighbour on the side of `step`'s sign, or this one at the end of the row.
    pub fn beside(self, step: i32) -> Self {
        Self::ALL[(self as i32 + step.signum()).clamp(0, 2) as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    Bandit,
    Chief,
    Hen,
    Pig,
    /// She wears the bandit's hat.
    Sheep,
}

impl Figure {
    pub fn is_wanted(self) -> bool {
        matches!(self, Self::Bandit | Self::Chief)
    }
}

/// One opening of the shutters, with the wait before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub quiet: u8,
    pub rattle: u8,
    figures: [Option<Figure>; 3],
}

impl Visit {
    /// One figure alone, after a wait of that many ticks.
    fn of(figure: Figure, window: Window, quiet: u8, rattle: u8) -> Self {
        Self { quiet, rattle, figures: Window::ALL.map(|it| (it == window).then_some(figure)) }
    }

    pub fn figure(&self, window: Window) -> Option<Figure> {
        self.figures[window as usize]
    }

    /// Where the bandit is, unless this is a feint.
    pub fn hideout(&self) -> Option<Window> {
        Window::ALL.into_iter().find(|&window| self.figure(window).is_some_and(Figure::is_wanted))
    }

    pub fn has_chief(&self) -> bool {
        self.figures.contains(&Some(Figure::Chief))
    }

    fn drawn(figure: Figure, dice: &mut Dice) -> Self {
        let window = HIDEOUTS[dice.below(HIDEOUTS.len())];
        let mut ticks = |(least, most)| dice.between(least, most) as u8;
        Self::of(figure, window, ticks(QUIET), ticks(RATTLE))
    }

    fn add_company(&mut self, dice: &mut Dice) {
        for figure in self.figures.iter_mut().filter(|figure| figure.is_none()) {
            *figure = dice.chance(COMPANY_PERCENT).then(|| neighbour(dice));
        }
    }
}

fn neighbour(dice: &mut Dice) -> Figure {
    TOWNSFOLK[dice.below(TOWNSFOLK.len())]
}

/// The visits of the demonstration: a bandit to aim at, and a hen to spare.
pub fn lesson() -> Vec<Visit> {
    vec![
        Visit::of(Figure::Bandit, Window::Left, 20, 25),
        Visit::of(Figure::Hen, Window::Middle, 10, 20),
        // The demonstration starts anew before he comes.
        Visit::of(Figure::Bandit, Window::Right, 60, 60),
    ]
}

/// The visits of a match. It opens with a bandit and ends with the chief.
pub fn write(dice: &mut Dice) -> Vec<Visit> {
    let mut cast = vec![Figure::Bandit; BANDITS - 1];
    cast.extend((0..FEINTS).map(|_| neighbour(dice)));
    dice.shuffle(&mut cast[1..]);
    cast.push(Figure::Chief);
    let mut bandits = 0;
    let visit = |figure: Figure| {
        let mut visit = Visit::drawn(figure, dice);
        bandits += usize::from(figure.is_wanted());
        if bandits > LONE_BANDITS {
            visit.add_company(dice);
        }
        visit
    };
    cast.into_iter().map(visit).collect()
}
