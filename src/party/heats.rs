//! A round in which all move at once, for more people than pads. It is played several times, each
//! time by as many as can hold a pad, with the computer in the other places.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::cartridge::{Context, Hue, Input, Outcome, Pad, Player, Seat, Skill};

/// Any number of heats divides it, so that a mean place is a whole number of these parts.
const PARTS: u32 = 12;

/// Someone who plays in a heat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub seat: Seat,
    /// Whose pad they hold.
    pub pad: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heats {
    groups: Vec<Vec<Entrant>>,
    /// The heat that is being explained or played, from 0.
    at: usize,
    /// The places in each heat so far, in the order of the game's seats.
    results: Vec<Vec<u8>>,
}

impl Heats {
    /// As few heats as let all `people` play, of like sizes, with the pads of `owners`, who need not
    /// be among them. None are needed if each has their own.
    pub fn plan(people: &[Seat], owners: &[Seat]) -> Option<Self> {
        if owners.is_empty() || people.iter().all(|seat| owners.contains(seat)) {
            return None;
        }
        let mut people = people.to_vec();
        people.sort_by_key(|seat| (!owners.contains(seat), *seat));
        let size = people.len().div_ceil(people.len().div_ceil(owners.len()));
        let group = |seats: &[Seat]| {
            let mut spare = owners.iter().copied().filter(|owner| !seats.contains(owner));
            let entrant = |&seat: &Seat| {
                let pad = if owners.contains(&seat) { Some(seat) } else { spare.next() };
                Some(Entrant { seat, pad: pad? })
            };
            seats.iter().map(entrant).collect::<Option<Vec<_>>>()
        };
        let groups = people.chunks(size).map(group).collect::<Option<_>>()?;
        Some(Self { groups, at: 0, results: Vec::new() })
    }

    /// The present heat, from 1.
    pub fn number(&self) -> usize {
        self.at + 1
    }

    pub fn count(&self) -> usize {
        self.groups.len()
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.groups[self.at]
    }

    /// Those of them who hold the pad of another.
    pub fn borrowers(&self) -> impl Iterator<Item = Entrant> {
        self.entrants().iter().copied().filter(|entrant| entrant.pad != entrant.seat)
    }

    /// The heat that `seat` plays in, from 1. The computer plays in all.
    pub fn heat_of(&self, seat: Seat) -> Option<usize> {
        let plays = |group: &Vec<Entrant>| group.iter().any(|entrant| entrant.seat == seat);
        self.groups.iter().position(plays).map(|index| index + 1)
    }

    pub fn sits_out(&self, seat: Seat) -> bool {
        self.heat_of(seat).is_some_and(|heat| heat != self.number())
    }

    /// Whose pad `seat` holds now.
    pub fn pad_of(&self, seat: Seat) -> Seat {
        self.entrants().iter().find(|it| it.seat == seat).map_or(seat, |entrant| entrant.pad)
    }

    pub fn has_begun(&self) -> bool {
        !self.results.is_empty()
    }

    pub fn is_last(&self) -> bool {
        self.number() == self.count()
    }

    pub fn record(&mut self, places: Vec<u8>) {
        self.results.push(places);
    }

    pub fn advance(&mut self) {
        self.at = (self.at + 1).min(self.count() - 1);
    }

    /// The places of the whole round, by each seat's mean place in the heats that it played.
    pub fn places(&self, seat_order: &[Seat]) -> Vec<u8> {
        let mean = |(index, &seat): (usize, &Seat)| {
            let own = self.heat_of(seat);
            let played =
                (1..).zip(&self.results).filter(|(heat, _)| own.is_none_or(|it| it == *heat));
            let places = played.map(|(_, places)| places.get(index).copied().unwrap_or(u8::MAX));
            let sum: u32 = places.clone().map(u32::from).sum();
            Reverse(sum * PARTS / places.count().max(1) as u32)
        };
        Outcome::ranked(0, &Vec::from_iter(seat_order.iter().enumerate().map(mean))).places
    }

    /// Hands each borrowed pad to the seat that holds it.
    pub fn lend_pads(&self, input: &mut Input) {
        // If the lent pads are gone, any other will do.
        let has_pads = self.entrants().iter().any(|entrant| input.present[entrant.pad.index()]);
        for Entrant { seat, pad } in self.borrowers() {
            let lent = if has_pads { *input.pad(pad) } else { input.anyone };
            input.pads[seat.index()] = input.pad(seat).merged(&lent);
            input.pads[pad.index()] = Pad::default();
            input.present[seat.index()] = true;
        }
    }

    /// The same for how the pads look.
    pub fn lend_glyphs(&self, context: &mut Context) {
        for Entrant { seat, pad } in self.borrowers() {
            context.glyphs[seat.index()] = context.glyphs[pad.index()].clone();
        }
    }

    /// Puts computers into the places of those who sit out, in colours that nobody wears.
    pub fn fill_up(&self, players: &mut [Player; Seat::COUNT]) {
        let worn = players.each_ref().map(|player| player.hue);
        let spare = Hue::ALL.iter().copied().filter(|hue| !worn.contains(hue));
        for (seat, hue) in Seat::ALL.into_iter().filter(|&seat| self.sits_out(seat)).zip(spare) {
            players[seat.index()] = Player { hue, ..Player::computer(seat, Skill::Normal) };
        }
    }

    /// Whether restored ones can be played on.
    pub fn are_sound(&self) -> bool {
        self.at < self.count() && self.count().max(self.results.len()) <= Seat::COUNT
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn planned(pads: usize, people: usize) -> Vec<Vec<(u8, u8)>> {
        let heats = Heats::plan(&Seat::ALL[..people], &Seat::ALL[..pads]).unwrap();
        let numbers = |it: &Entrant| (it.seat.number(), it.pad.number());
        heats.groups.iter().map(|group| group.iter().map(numbers).collect()).collect()
    }

    #[test]
    fn everyone_plays_once_and_no_pad_is_held_by_two() {
        assert_eq!(planned(2, 4), [[(1, 1), (2, 2)], [(3, 1), (4, 2)]]);
        assert_eq!(planned(3, 4), [[(1, 1), (2, 2)], [(3, 3), (4, 1)]]);
        assert_eq!(planned(2, 3), [vec![(1, 1), (2, 2)], vec![(3, 1)]]);
        assert_eq!(planned(1, 3), [[(1, 1)], [(2, 1)], [(3, 1)]]);
    }

    #[test]
    fn a_person_is_ranked_by_their_own_heat_and_a_computer_by_all() {
        let mut heats = Heats::plan(&Seat::ALL[..2], &[Seat::ONE]).unwrap();
        heats.record(vec![2, 3, 1]);
        heats.record(vec![3, 1, 2]);
        assert_eq!(heats.places(&Seat::ALL[..3]), [3, 1, 2]);
    }
}
