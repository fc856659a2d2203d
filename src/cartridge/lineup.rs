//! Who a game's options say should play: which places are for people, and which for the computer.
//!
//! The option keys `players`, `bots`, `skill` and `opponent` mean the same in every game, so the
//! console reads them here, once, and tells the game the result through `Input`.

use super::input::Skill;
use super::options::Options;
use super::seat::Seat;

/// Who starts in one place of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A person.
    Human,
    /// The computer.
    Computer(Skill),
    /// The computer, until a person steers.
    Open,
}

/// The places of a game, for the first one to four seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup(Vec<Place>);

impl Lineup {
    /// Those places; a game has at least one and at most four.
    pub fn new(places: impl IntoIterator<Item = Place>) -> Self {
        let mut places: Vec<Place> = places.into_iter().take(Seat::COUNT).collect();
        if places.is_empty() {
            places.push(Place::Human);
        }
        Self(places)
    }

    /// The places that the shared option keys ask for at a table of `players`.
    ///
    /// - `opponent`: `auto` leaves every place open; `easy`, `normal` or `hard` gives all but the
    ///   first to the computer.
    /// - `bots`: that many places, counted from the last, go to the computer at `skill`.
    pub fn standard(players: usize, options: &Options) -> Self {
        let opponent = options.choice("opponent");
        let bots = usize::try_from(options.number("bots")).unwrap_or(0);
        let skill = Skill::named(options.choice("skill")).unwrap_or_default();
        Self::new((0..players).map(|index| match Skill::named(opponent) {
            Some(skill) if index > 0 => Place::Computer(skill),
            _ if index + bots >= players => Place::Computer(skill),
            _ if opponent == "auto" => Place::Open,
            _ => Place::Human,
        }))
    }

    /// The places, from the first seat on.
    pub fn places(&self) -> &[Place] {
        &self.0
    }

    /// How many places people can take.
    pub fn people(&self) -> usize {
        self.0.iter().filter(|place| !matches!(place, Place::Computer(_))).count()
    }
}
