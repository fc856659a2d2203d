//! Which pad is in which seat.

use std::collections::BTreeMap;

use super::event::PadId;
use crate::cartridge::CouchSeat;

/// The pad that has a seat. It keeps the seat while it is away, until the others go on without it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seated {
    pub pad: PadId,
    pub model: String,
    pub connected: bool,
    pub low_battery: bool,
}

#[derive(Default)]
pub struct Seats {
    pads: [Option<Seated>; CouchSeat::COUNT],
    /// The phone that each seat had when the others went on without it.
    left_behind: BTreeMap<CouchSeat, PadId>,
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

    /// Seats a pad: where it sat before, else where one like it or any other has gone away, else
    /// in the lowest seat with no pad. A phone comes back by itself, so its seat is the last that
    /// another phone takes, and the `wanted` one is the first.
    pub(super) fn join(
        &mut self,
        newcomer: Seated,
        wanted: Option<CouchSeat>,
    ) -> Option<CouchSeat> {
        let is_phone = newcomer.pad.is_phone();
        let likeness = |seat: &CouchSeat| match self.get(*seat) {
            _ if is_phone && self.was_of(*seat, newcomer.pad) => 0,
            _ if is_phone && wanted == Some(*seat) => 1,
            Some(gone) if is_phone && gone.pad.is_phone() => 4,
            Some(gone) if gone.model == newcomer.model => u8::from(gone.pad != newcomer.pad),
            Some(_) => 2,
            None => 3,
        };
        let free = CouchSeat::ALL
            .into_iter()
            .filter(|&seat| self.get(seat).is_none_or(|seated| !seated.connected));
        let seat = free.min_by_key(likeness)?;
        self.left_behind.retain(|_, pad| *pad != newcomer.pad);
        self.pads[seat.index()] = Some(newcomer);
        Some(seat)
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
        if let Some(gone) = self.pads[seat.index()].take().filter(|gone| gone.pad.is_phone()) {
            self.left_behind.insert(seat, gone.pad);
        }
    }

    pub(super) fn swap(&mut self, a: CouchSeat, b: CouchSeat) {
        self.pads.swap(a.index(), b.index());
    }

    fn was_of(&self, seat: CouchSeat, phone: PadId) -> bool {
        self.get(seat).map(|seated| &seated.pad).or(self.left_behind.get(&seat)) == Some(&phone)
    }

    fn find(&self, wanted: impl Fn(Option<&Seated>) -> bool) -> Option<CouchSeat> {
        CouchSeat::ALL.into_iter().find(|&seat| wanted(self.get(seat)))
    }
}
