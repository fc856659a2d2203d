//! Which pad is in which seat.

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
pub struct Seats([Option<Seated>; CouchSeat::COUNT]);

impl Seats {
    pub fn get(&self, seat: CouchSeat) -> Option<&Seated> {
        self.0[seat.index()].as_ref()
    }

    pub fn of(&self, pad: PadId) -> Option<CouchSeat> {
        self.find(|seated| seated.is_some_and(|seated| seated.connected && seated.pad == pad))
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Whether the seat's pad has gone away.
    pub fn is_waiting(&self, seat: CouchSeat) -> bool {
        self.get(seat).is_some_and(|seated| !seated.connected)
    }

    /// Seats a pad: where it sat before, else where one like it or any other has gone away, else
    /// in the lowest seat with no pad.
    pub(super) fn join(&mut self, newcomer: Seated) -> Option<CouchSeat> {
        let likeness = |seat: &CouchSeat| match self.get(*seat) {
            Some(gone) if gone.model == newcomer.model => u8::from(gone.pad != newcomer.pad),
            Some(_) => 2,
            None => 3,
        };
        let free = CouchSeat::ALL
            .into_iter()
            .filter(|&seat| self.get(seat).is_none_or(|seated| !seated.connected));
        let seat = free.min_by_key(likeness)?;
        self.0[seat.index()] = Some(newcomer);
        Some(seat)
    }

    pub(super) fn update(
        &mut self,
        pad: PadId,
        change: impl FnOnce(&mut Seated),
    ) -> Option<CouchSeat> {
        let seat = self.of(pad)?;
        change(self.0[seat.index()].as_mut()?);
        Some(seat)
    }

    pub(super) fn vacate(&mut self, seat: CouchSeat) {
        self.0[seat.index()] = None;
    }

    pub(super) fn swap(&mut self, a: CouchSeat, b: CouchSeat) {
        self.0.swap(a.index(), b.index());
    }

    fn find(&self, wanted: impl Fn(Option<&Seated>) -> bool) -> Option<CouchSeat> {
        CouchSeat::ALL.into_iter().find(|&seat| wanted(self.get(seat)))
    }
}
