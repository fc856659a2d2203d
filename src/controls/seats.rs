//! Which pad is in which seat.

use std::collections::BTreeMap;

use super::event::PadId;
use super::identity::Unit;
use crate::cartridge::{CouchSeat, Pad, Ticks};
use crate::store::KnownPad;

/// A pad that has rested for this long has been put down.
const PUT_DOWN_AFTER: Ticks = Ticks::from_seconds(60);

/// The pad that has a seat. It keeps the seat while it is away, until the others go on without it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seated {
    pub pad: PadId,
    pub model: String,
    pub unit: Option<Unit>,
    pub connected: bool,
    pub low_battery: bool,
}

impl Seated {
    /// What players remember it by.
    pub fn known(&self) -> KnownPad {
        let unit = self.unit.as_ref().map(|unit| unit.as_str().to_owned());
        let number = if unit.is_some() { 0 } else { self.pad.0 };
        KnownPad { model: self.model.clone(), unit, number }
    }

    /// Whether both are the same pad, as far as can be told.
    fn is(&self, other: &Self) -> bool {
        self.known() == other.known()
    }

    /// Whether they are certainly two pads. One that is known by its port may have been moved.
    pub(super) fn differs_from(&self, other: &Self) -> bool {
        matches!((&self.unit, &other.unit), (Some(Unit::Serial(a)), Some(Unit::Serial(b))) if a != b)
    }
}

#[derive(Default)]
pub struct Seats {
    pads: [Option<Seated>; CouchSeat::COUNT],
    /// How long each has held no button.
    rests: [Ticks; CouchSeat::COUNT],
    /// The pad that each seat had when the others went on without it.
    left_behind: BTreeMap<CouchSeat, Seated>,
}

impl Seats {
    pub fn get(&self, seat: CouchSeat) -> Option<&Seated> {
        self.pads[seat.index()].as_ref()
    }

    pub fn of(&self, pad: PadId) -> Option<CouchSeat> {
        self.find(|seated| seated.is_some_and(|seated| seated.connected && seated.pad == pad))
    }

    pub fn is_empty(&self) -> bool {
        self.pads.iter().all(Option::is_none)
    }

    /// Whether the seat's pad has gone away.
    pub fn is_waiting(&self, seat: CouchSeat) -> bool {
        self.get(seat).is_some_and(|seated| !seated.connected)
    }

    /// The seats whose pads have been used lately, and so are in somebody's hands.
    pub fn in_hand(&self) -> Vec<CouchSeat> {
        let is_in_hand = |seat: &CouchSeat| {
            self.get(*seat).is_some_and(|seated| seated.connected)
                && self.rests[seat.index()] < PUT_DOWN_AFTER
        };
        CouchSeat::ALL.into_iter().filter(is_in_hand).collect()
    }

    /// Lets a tick pass, in which the seats have held `pads`.
    pub(super) fn count_rests(&mut self, pads: &[Pad; CouchSeat::COUNT]) {
        for (rest, pad) in self.rests.iter_mut().zip(pads) {
            if pad.held.is_empty() {
                rest.count_up();
            } else {
                *rest = Ticks::ZERO;
            }
        }
    }

    /// The seat for a pad: where it sat before, else where one like it or any other has gone away,
    /// else the lowest with no pad. A seat whose own pad is among those `present` comes last. So
    /// does a phone's for another phone, as it comes back by itself; the `wanted` one is the first.
    pub(super) fn choose(
        &self,
        newcomer: &Seated,
        present: &[Seated],
        wanted: Option<CouchSeat>,
    ) -> Option<CouchSeat> {
        let is_phone = newcomer.pad.is_phone();
        let likeness = |seat: &CouchSeat| match self.get(*seat) {
            _ if is_phone && self.was_of(*seat, newcomer.pad) => 0,
            _ if is_phone && wanted == Some(*seat) => 1,
            Some(gone) if is_phone && gone.pad.is_phone() => 5,
            Some(gone) if gone.is(newcomer) => 0,
            Some(gone)
                if present.iter().any(|back| self.of(back.pad).is_none() && gone.is(back)) =>
            {
                5
            }
            Some(gone) if gone.model == newcomer.model => 1,
            Some(_) => 2,
            None if self.left_behind.get(seat).is_some_and(|gone| gone.is(newcomer)) => 3,
            None => 4,
        };
        let free = CouchSeat::ALL
            .into_iter()
            .filter(|&seat| self.get(seat).is_none_or(|seated| !seated.connected));
        free.min_by_key(likeness)
    }

    pub(super) fn join(&mut self, seat: CouchSeat, newcomer: Seated) {
        self.left_behind.retain(|_, gone| !gone.is(&newcomer));
        self.pads[seat.index()] = Some(newcomer);
        self.rests[seat.index()] = Ticks::ZERO;
    }

    /// Whether `phone` had a seat before it went away.
    pub(super) fn expects(&self, phone: PadId) -> bool {
        CouchSeat::ALL.into_iter().any(|seat| self.was_of(seat, phone))
    }

    pub(super) fn update(
        &mut self,
        pad: PadId,
        change: impl FnOnce(&mut Seated),
    ) -> Option<CouchSeat> {
        let seat = self.of(pad)?;
        change(self.pads[seat.index()].as_mut()?);
        Some(seat)
    }

    pub(super) fn vacate(&mut self, seat: CouchSeat) {
        if let Some(gone) = self.pads[seat.index()].take() {
            self.left_behind.insert(seat, gone);
        }
    }

    pub(super) fn swap(&mut self, a: CouchSeat, b: CouchSeat) {
        self.pads.swap(a.index(), b.index());
        self.rests.swap(a.index(), b.index());
    }

    fn was_of(&self, seat: CouchSeat, phone: PadId) -> bool {
        self.get(seat).or(self.left_behind.get(&seat)).is_some_and(|seated| seated.pad == phone)
    }

    fn find(&self, wanted: impl Fn(Option<&Seated>) -> bool) -> Option<CouchSeat> {
        CouchSeat::ALL.into_iter().find(|&seat| wanted(self.get(seat)))
    }
}
