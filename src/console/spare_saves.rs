//! Copies of saves: those of games that others replace, and a player's of the household's.

use crate::cartridge::{Fault, Ticks};
use crate::catalog::Entry;
use crate::store::battery::Reason;
use crate::store::{Profile, Save, Slot, Store};

/// Keeps a game that another is about to take the place of. Where there is no room, the one gives
/// way that would lose the least play, so that no number of short games pushes out a long one.
pub fn keep_replaced(store: &mut Store, entry: &Entry, mut save: Save) {
    let kept = store.replaced(&entry.saves(), entry.label.state_version);
    save.about.order = kept.first().map_or(0, |(_, latest)| latest.about.order.saturating_add(1));
    let worth =
        |save: &Save| (!save.about.is_finished, save.about.at_stake.unwrap_or(Ticks(u32::MAX)));
    let same = kept.iter().find(|(_, other)| other.state == save.state);
    let mut slots = (1..=Slot::REPLACED).map(Slot::Replaced);
    let free = slots.find(|slot| kept.iter().all(|(taken, _)| taken != slot));
    let least = kept.iter().rev().min_by_key(|(_, other)| worth(other));
    if let Some(slot) = same.map(|(slot, _)| *slot).or(free).or(least.map(|(slot, _)| *slot)) {
        store.save(&entry.saves(), slot, save);
    }
}

/// Gives `player` what the household has saved of a game. What they had is kept.
pub fn copy_for(store: &mut Store, shared: &Entry, player: &Profile) -> Result<(), Fault> {
    let own = shared.clone().owned_by(player.owner());
    let version = shared.label.state_version;
    if shared.label.keeps_battery() {
        let batteries = store.batteries();
        let old = batteries.read(&own.saves())?;
        batteries.replace(&own.saves(), &old, Reason::Replaced, batteries.read(&shared.saves())?);
    }
    for slot in (1..=Slot::COUNT).map(Slot::Numbered).chain([Slot::Resume]) {
        let Some(mut save) = store.load(&shared.saves(), slot, version) else { continue };
        match store.load(&own.saves(), slot, version) {
            Some(old) if slot == Slot::Resume => keep_replaced(store, &own, old),
            Some(_) => continue,
            None => {}
        }
        save.about.names = Default::default();
        if let Some(first) = save.about.seats.first() {
            save.about.names[first.index()] = Some(player.name.clone());
        }
        store.save(&own.saves(), slot, save);
    }
    Ok(())
}
