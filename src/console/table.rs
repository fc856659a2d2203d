//! Who plays which place of a game: drop-in play, taking over for someone who left, and one person
//! with many devices.

use crate::cartridge::{
    Buttons, Hue, Input, Lineup, Pad, Pilot, Place, Player, Seat, Skill, Stick, TimeOfDay,
};
use crate::controls::Reading;
use crate::store::Profile;

/// Who has signed in at each seat.
pub type SignedIn = [Option<Profile>; Seat::COUNT];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Holder {
    Person(Seat),
    /// The computer, for a person who has left and may come back.
    StandIn(Seat),
    /// The computer, until someone steers. That seat has the first claim.
    Open(Seat),
    Computer(Skill),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    holders: Vec<Holder>,
    /// The seats that have touched their devices during this game.
    active: [bool; Seat::COUNT],
}

impl Table {
    /// Gives the places for people to `seats` in turn, and any left over to the other seats.
    pub fn new(lineup: &Lineup, seats: &[Seat]) -> Self {
        let mut queue = seats.to_vec();
        queue.extend(Seat::ALL);
        let mut next = || {
            let seat = queue.first().copied().unwrap_or_default();
            queue.retain(|&other| other != seat);
            seat
        };
        let holder = |place: &Place| match *place {
            Place::Human => Holder::Person(next()),
            Place::Open => Holder::Open(next()),
            Place::Computer(skill) => Holder::Computer(skill),
        };
        Self { holders: lineup.places().iter().map(holder).collect(), active: Default::default() }
    }

    /// The seats that places are meant for, in the order of the places.
    pub fn seats(&self) -> Vec<Seat> {
        Seat::ALL.into_iter().filter_map(|place| self.seat_of(place)).collect()
    }

    pub fn seat_of(&self, place: Seat) -> Option<Seat> {
        match *self.holders.get(place.index())? {
            Holder::Person(seat) | Holder::StandIn(seat) | Holder::Open(seat) => Some(seat),
            Holder::Computer(_) => None,
        }
    }

    pub fn is_open(&self, place: Seat) -> bool {
        matches!(self.holders.get(place.index()), Some(Holder::Open(_)))
    }

    /// Whether there is room for one person only, whom every device then steers.
    pub fn is_solo(&self) -> bool {
        self.seats().len() == 1
    }

    /// Whether the devices of `seat` are in the game just now.
    pub fn is_playing(&self, seat: Seat) -> bool {
        let has_a_claim = self.is_solo() || self.holders.contains(&Holder::Open(seat));
        self.holders.contains(&Holder::Person(seat)) || (has_a_claim && self.active[seat.index()])
    }

    /// Whether `seat` has touched its devices during this game.
    pub fn has_played(&self, seat: Seat) -> bool {
        self.active[seat.index()]
    }

    /// How many people are playing, and how many of them have shown themselves.
    pub fn people(&self) -> (usize, usize) {
        let people =
            || Seat::ALL.into_iter().filter(|&seat| self.holders.contains(&Holder::Person(seat)));
        (people().count(), people().filter(|seat| self.active[seat.index()]).count())
    }

    /// The seats whose people steer their places now.
    pub fn steering(&self) -> Vec<Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.holders.contains(&Holder::Person(seat))).collect()
    }

    /// Gives those seats the open places that were meant for them, as if they had steered.
    pub fn claim(&mut self, seats: &[Seat]) {
        seats.iter().for_each(|&seat| self.replace(Holder::Open(seat), Holder::Person(seat)));
    }

    /// Goes back to who held the places `earlier`, except that whoever has left since stays away.
    pub fn return_to(&mut self, earlier: &Self) {
        let now = std::mem::replace(&mut self.holders, earlier.holders.clone());
        for holder in now {
            if let Holder::StandIn(seat) = holder {
                self.stand_in_for(seat);
            }
        }
    }

    /// Lets the computer play for `seat` until it is heard from again.
    pub fn stand_in_for(&mut self, seat: Seat) {
        self.active[seat.index()] = false;
        if !self.is_solo() {
            self.replace(Holder::Person(seat), Holder::StandIn(seat));
        }
    }

    /// Follows two pads that changed seats, so that they change places too.
    pub fn swap(&mut self, a: Seat, b: Seat) {
        self.active.swap(a.index(), b.index());
    }

    /// This tick's input for the game.
    pub fn input(&mut self, reading: &Reading, time: TimeOfDay, signed_in: &SignedIn) -> Input {
        for seat in Seat::ALL {
            self.hear(seat, &reading.pads[seat.index()]);
        }
        let mut input = Input {
            players: self.players(signed_in),
            anyone: reading.anyone,
            typist: reading.typist,
            pointer: reading.pointer,
            typed: reading.typed,
            time,
            ..Input::default()
        };
        for (place, holder) in self.holders.iter().enumerate() {
            if let Holder::Person(seat) = holder {
                let solo = self.is_solo();
                input.pads[place] = if solo { reading.anyone } else { reading.pads[seat.index()] };
                input.present[place] = solo || self.active[seat.index()];
            }
        }
        input
    }

    pub fn players(&self, signed_in: &SignedIn) -> [Player; Seat::COUNT] {
        with_distinct_hues(Seat::ALL.map(|place| match self.holders.get(place.index()) {
            None => Player { pilot: Pilot::Nobody, ..Player::guest(place) },
            Some(Holder::Person(seat)) => person(*seat, signed_in),
            Some(Holder::StandIn(seat)) => {
                Player { pilot: Pilot::Computer(Skill::Normal), ..person(*seat, signed_in) }
            }
            Some(Holder::Open(seat)) => Player::computer(*seat, Skill::Normal),
            Some(Holder::Computer(skill)) => Player::computer(place, *skill),
        }))
    }

    fn hear(&mut self, seat: Seat, pad: &Pad) {
        let steers = !(pad.held & Buttons::DPAD).is_empty() || pad.stick != Stick::default();
        if steers || !pad.pressed.is_empty() {
            self.active[seat.index()] = true;
            self.replace(Holder::StandIn(seat), Holder::Person(seat));
        }
        if steers && !self.holders.contains(&Holder::Person(seat)) {
            let own = self.holders.iter().position(|holder| *holder == Holder::Open(seat));
            let free = own.or_else(|| {
                self.holders.iter().position(|holder| matches!(holder, Holder::Open(_)))
            });
            free.into_iter().for_each(|place| self.holders[place] = Holder::Person(seat));
        }
    }

    fn replace(&mut self, old: Holder, new: Holder) {
        self.holders.iter_mut().filter(|holder| **holder == old).for_each(|holder| *holder = new);
    }
}

/// The person in `seat`, by name if they have signed in.
pub fn person(seat: Seat, signed_in: &SignedIn) -> Player {
    match &signed_in[seat.index()] {
        Some(profile) => named(profile),
        None => Player::guest(seat),
    }
}

pub fn named(Profile { name, hue, emblem }: &Profile) -> Player {
    let name: String = name.chars().take(Player::NAME_LIMIT).collect();
    Player { name: name.into(), hue: *hue, emblem: *emblem, ..Player::guest(Seat::ONE) }
}

/// Where two would share a colour, the later one wears another, and people keep theirs first.
fn with_distinct_hues(mut players: [Player; Seat::COUNT]) -> [Player; Seat::COUNT] {
    let mut order = [0, 1, 2, 3];
    order.sort_by_key(|&place| {
        (players[place].pilot == Pilot::Nobody, players[place].pilot != Pilot::Human)
    });
    let mut taken = Vec::new();
    for place in order {
        let mut choices = std::iter::once(players[place].hue).chain(Hue::ALL.iter().copied());
        players[place].hue = choices.find(|hue| !taken.contains(hue)).unwrap_or(players[place].hue);
        taken.push(players[place].hue);
    }
    players
}
