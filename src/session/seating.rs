//! Who plays which place of a game: drop-in play, taking over for someone who left, and one person
//! with many devices.

use super::sign_ins::SignIns;
use crate::cartridge::{
    Button, Buttons, CouchSeat, Hue, Input, Lineup, Pad, Pilot, Place, Player, Seat, Skill, Stick,
    Traits,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Holder {
    /// The game has no such place.
    Nobody,
    Person(CouchSeat),
    /// The computer, for a person who has left and may come back.
    StandIn(CouchSeat),
    /// The computer, until someone steers. That seat has the first claim.
    Open(CouchSeat),
    Computer(Skill),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    /// By place.
    holders: [Holder; Seat::COUNT],
    /// By seat: whether it has touched its devices during this game.
    present: [bool; CouchSeat::COUNT],
}

impl Seating {
    /// Gives the places for people to `seats` in turn, and any left over to the other seats.
    pub fn new(lineup: &Lineup, seats: &[CouchSeat]) -> Self {
        let mut queue = seats.to_vec();
        queue.extend(CouchSeat::ALL);
        let mut next = || {
            let seat = queue.first().copied().unwrap_or_default();
            queue.retain(|&other| other != seat);
            seat
        };
        let holders = Seat::ALL.map(|place| match lineup.places().get(place.index()) {
            None => Holder::Nobody,
            Some(Place::Human) => Holder::Person(next()),
            Some(Place::Open) => Holder::Open(next()),
            Some(Place::Computer(skill)) => Holder::Computer(*skill),
        });
        Self { holders, present: Default::default() }
    }

    /// The seats that places are meant for, in the order of the places.
    pub fn seats(&self) -> Vec<CouchSeat> {
        Seat::ALL.into_iter().filter_map(|place| self.seat_of(place)).collect()
    }

    pub fn seat_of(&self, place: Seat) -> Option<CouchSeat> {
        match self.holders[place.index()] {
            Holder::Person(seat) | Holder::StandIn(seat) | Holder::Open(seat) => Some(seat),
            Holder::Nobody | Holder::Computer(_) => None,
        }
    }

    pub fn is_open(&self, place: Seat) -> bool {
        matches!(self.holders[place.index()], Holder::Open(_))
    }

    /// Whether there is room for one person only, whom every device then steers.
    pub fn is_solo(&self) -> bool {
        Seat::ALL.into_iter().filter_map(|place| self.seat_of(place)).count() == 1
    }

    /// Whether the devices of `seat` are in the game just now.
    pub fn is_playing(&self, seat: CouchSeat) -> bool {
        let has_a_claim = self.is_solo() || self.holders.contains(&Holder::Open(seat));
        self.steers(seat) || (has_a_claim && self.is_present(seat))
    }

    /// Whether `seat` has touched its devices during this game.
    pub fn is_present(&self, seat: CouchSeat) -> bool {
        self.present[seat.index()]
    }

    pub fn present(&self) -> Vec<CouchSeat> {
        CouchSeat::ALL.into_iter().filter(|&seat| self.is_present(seat)).collect()
    }

    /// The seats whose people steer their places now.
    pub fn steering(&self) -> Vec<CouchSeat> {
        CouchSeat::ALL.into_iter().filter(|&seat| self.steers(seat)).collect()
    }

    pub fn players(&self, sign_ins: &SignIns) -> [Player; Seat::COUNT] {
        with_distinct_hues(Seat::ALL.map(|place| match self.holders[place.index()] {
            Holder::Nobody => Player { pilot: Pilot::Nobody, ..Player::guest(place) },
            Holder::Person(seat) => sign_ins.person(seat),
            Holder::StandIn(seat) => {
                let pilot = Pilot::Computer(Skill::Normal);
                Player { pilot, stand_in: true, ..sign_ins.person(seat) }
            }
            Holder::Open(seat) => Player::computer(seat.usual_place(), Skill::Normal),
            Holder::Computer(skill) => Player::computer(place, skill),
        }))
    }

    /// Gives those seats the open places that were meant for them, as if they had steered.
    pub(super) fn claim(&mut self, seats: &[CouchSeat]) {
        for &seat in seats {
            self.replace(Holder::Open(seat), Holder::Person(seat));
        }
    }

    pub(super) fn set_present(&mut self, is_present: impl Fn(CouchSeat) -> bool) {
        self.present = CouchSeat::ALL.map(is_present);
    }

    /// Goes back to how it was `earlier`, except that whoever has left since stays away.
    pub(super) fn return_to(&mut self, earlier: Self) {
        let now = std::mem::replace(self, earlier);
        for holder in now.holders {
            if let Holder::StandIn(seat) = holder {
                self.stand_in_for(seat);
            }
        }
    }

    /// Lets the computer play for `seat` until it is heard from again.
    pub(super) fn stand_in_for(&mut self, seat: CouchSeat) {
        self.present[seat.index()] = false;
        if !self.is_solo() {
            self.replace(Holder::Person(seat), Holder::StandIn(seat));
        }
    }

    /// Follows two pads that changed seats, so that they change places too.
    pub(super) fn swap(&mut self, a: CouchSeat, b: CouchSeat) {
        self.present.swap(a.index(), b.index());
    }

    /// Hands each seat's pad to the place that it steers, which may be what gives it one.
    pub(super) fn input(
        &mut self,
        pads: &[Pad; CouchSeat::COUNT],
        sign_ins: &SignIns,
        traits: Traits,
    ) -> Input {
        for seat in CouchSeat::ALL {
            self.hear(seat, &pads[seat.index()], traits);
        }
        let anyone = pads.iter().fold(Pad::default(), |all, pad| all.merged(pad));
        let mut input = Input { players: self.players(sign_ins), anyone, ..Input::default() };
        let is_solo = self.is_solo();
        for place in Seat::ALL {
            if let Holder::Person(seat) = self.holders[place.index()] {
                input.pads[place.index()] = if is_solo { anyone } else { pads[seat.index()] };
                input.present[place.index()] = is_solo || self.is_present(seat);
            }
        }
        input
    }

    fn steers(&self, seat: CouchSeat) -> bool {
        self.holders.contains(&Holder::Person(seat))
    }

    fn hear(&mut self, seat: CouchSeat, pad: &Pad, traits: Traits) {
        let is_steering = !(pad.held & Buttons::DPAD).is_empty() || pad.stick != Stick::default();
        if is_steering || !pad.pressed.is_empty() || !pad.extra.is_at_rest() {
            self.present[seat.index()] = true;
            self.replace(Holder::StandIn(seat), Holder::Person(seat));
        }
        let asks_to_join = is_steering || (traits.joins_with_a && pad.pressed(Button::A));
        if asks_to_join && !self.steers(seat) {
            let own = self.holders.iter().position(|holder| *holder == Holder::Open(seat));
            let any = self.holders.iter().position(|holder| matches!(holder, Holder::Open(_)));
            if let Some(place) = own.or(any) {
                self.holders[place] = Holder::Person(seat);
            }
        }
    }

    fn replace(&mut self, old: Holder, new: Holder) {
        for holder in &mut self.holders {
            if *holder == old {
                *holder = new;
            }
        }
    }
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
