//! All that a player can do to a game from outside it: start, continue, save, load, rewind, undo.

use super::inserted::Inserted;
use super::launch::Launch;
use super::plan::Pace;
use super::slot::{CartridgeSlot, fresh_id};
use super::spare_saves::keep_replaced;
use super::undo::{Lost, Undo};
use crate::cartridge::{Battery, CouchSeat, Fault, Options};
use crate::catalog::{Catalog, Entry, Offer, Origin, SaveFinder};
use crate::language::msg;
use crate::screens::{Couch, Notice, UndoKind};
use crate::session::{Arrival, Guarded, Reseating, Session, options};
use crate::store::battery::Reason;
use crate::store::{Owner, Save, Slot, Store};

pub struct Deck {
    slot: CartridgeSlot,
    undo: Option<Undo>,
    last_slot: Option<u8>,
    next_seed: u64,
    pace: Pace,
}

/// How a suspended game has fared.
enum Woken {
    Continued,
    /// The game's own save is newer.
    Overtaken,
}

impl Deck {
    pub fn new(store: Store, seed: u64, pace: Pace) -> Self {
        Self { slot: CartridgeSlot::new(store), undo: None, last_slot: None, next_seed: seed, pace }
    }

    pub fn slot(&self) -> &CartridgeSlot {
        &self.slot
    }

    pub fn slot_mut(&mut self) -> &mut CartridgeSlot {
        &mut self.slot
    }

    pub fn store(&self) -> &Store {
        self.slot.store()
    }

    pub fn store_mut(&mut self) -> &mut Store {
        self.slot.store_mut()
    }

    pub fn session(&self) -> Option<&Session> {
        self.slot.game().map(Inserted::session)
    }

    pub fn game_mut(&mut self) -> Result<&mut Inserted, Fault> {
        self.slot.inserted().map(|(game, _)| game)
    }

    pub fn undo_kind(&self) -> Option<UndoKind> {
        self.undo.as_ref().map(|undo| undo.kind)
    }

    /// The slot that was last saved or loaded since the cartridge was put in.
    pub fn last_slot(&self) -> Option<u8> {
        self.last_slot
    }

    pub fn next_seed(&self) -> u64 {
        self.next_seed
    }

    /// Starts a new game from the shelf. The suspended one can be had back.
    pub fn start(
        &mut self,
        couch: Couch,
        entry: Entry,
        options: Options,
        seats: Vec<CouchSeat>,
    ) -> Result<(), Fault> {
        let defaults = options::defaults(&entry.label);
        let offered = defaults.clone().with_all(&self.store().options(&entry.key));
        let options = defaults.with_all(&options);
        let launch = Launch { entry, seed: self.next_seed, options, seats }.with_its_owner(couch);
        let suspended = self.set_aside_suspended(&launch.entry);
        self.begin(couch, launch)?;
        self.slot.remember_choices(couch, &offered);
        self.undo = suspended.map(|save| Undo { kind: UndoKind::NewGame, lost: Lost::Game(save) });
        Ok(())
    }

    /// A new game with the same options, the same players and the next seed.
    pub fn restart(&mut self, couch: Couch) -> Result<(), Fault> {
        let session = self.game_mut()?.session();
        let seating = *session.seating();
        let launch = Launch { seed: session.seed().wrapping_add(1), ..Launch::of_session(session) };
        self.undoably(couch, UndoKind::Restart, |deck| deck.begin(couch, launch))?;
        self.game_mut()?.session_mut().set_seating(seating);
        Ok(())
    }

    /// Presses the machine's reset button, as part of the next tick's input.
    pub fn reset(&mut self, couch: Couch) -> Result<(), Fault> {
        self.undoably(couch, UndoKind::Restart, |deck| {
            let game = deck.game_mut()?;
            game.session_mut().press_reset();
            game.set_waiting(false);
            Ok(())
        })
    }

    /// Changes options. The game goes on if all that change are live, and otherwise starts anew.
    pub fn set_options(
        &mut self,
        couch: Couch,
        wanted: &Options,
        seats: Vec<CouchSeat>,
    ) -> Result<(), Fault> {
        let seed = self.next_seed;
        let session = self.game_mut()?.session_mut();
        let offered = session.options().clone();
        let options = offered.clone().with_all(wanted);
        if session.survives(&options, &seats) {
            session.set_options(options)?;
            self.slot.announce(Arrival::Jumped)?;
        } else {
            let launch = Launch { entry: session.entry().clone(), seed, options, seats };
            let owner = launch.entry.owner.clone();
            let launch = launch.with_its_owner(couch);
            if launch.entry.owner != owner {
                self.set_aside_suspended(&launch.entry);
            }
            self.undoably(couch, UndoKind::NewGame, |deck| deck.begin(couch, launch))?;
        }
        self.slot.remember_choices(couch, &offered);
        Ok(())
    }

    /// Hands a player's game to the household once somebody else takes part. One that saves by
    /// itself stays with the save that it was started from.
    pub fn follow_company(&mut self, couch: Couch) -> Result<(), Fault> {
        let session = self.game_mut()?.session();
        let entry = session.entry();
        if entry.owner == Owner::Household
            || couch.owner_of(entry, session.seating()) == entry.owner
        {
            return Ok(());
        }
        let own = entry.clone();
        self.set_aside_suspended(&own.clone().owned_by(Owner::Household));
        // The game goes on elsewhere, so Continue must not lead back to this point of it.
        if let Some(mut left_behind) = self.saved(&own, Slot::Resume) {
            left_behind.about.is_finished = true;
            self.store_mut().save(&own.saves(), Slot::Resume, left_behind);
        }
        self.game_mut()?.session_mut().hand_to(Owner::Household);
        self.undo = None;
        self.slot.note_played(couch);
        Ok(())
    }

    /// Goes on with the suspended game, and says who sits where; or nothing, if there is none that
    /// works.
    pub fn resume(&mut self, couch: Couch, entry: &Entry) -> Result<Option<Reseating>, Fault> {
        while let Some(save) = self.saved(entry, Slot::Resume) {
            let reseating = Reseating::of(&save.about, self.store().players(), couch.sign_ins);
            let reseated = Save { about: reseating.reseat(&save.about), ..save.clone() };
            let fault = match self.wake(couch, entry, &reseated) {
                Ok(Woken::Continued) => {
                    if couch.is_child_mode() && reseating.is_nobody_back() {
                        keep_replaced(self.store_mut(), entry, save);
                    }
                    let undo = Undo { kind: UndoKind::NewGame, lost: Lost::Replaced };
                    self.undo = self.store().has_replaced(&entry.saves()).then_some(undo);
                    return Ok(Some(reseating));
                }
                Ok(Woken::Overtaken) => {
                    self.begin(couch, Launch::of_save(entry, &reseated))?;
                    self.store_mut().save(&entry.saves(), Slot::Overtaken, save);
                    self.slot.tell(Notice::BatteryIsNewer);
                    return Ok(Some(reseating));
                }
                Err(fault) => fault,
            };
            // A cartridge that cannot start at all, such as a ROM with no core, says nothing about its save.
            self.slot.boot(couch, &Launch::bare(entry), None)?;
            self.slot
                .tell(Notice::SaveUnusable { fault, has_battery: entry.label.keeps_battery() });
            self.store().reject(&entry.saves(), Slot::Resume);
            if self.saved(entry, Slot::Resume).is_some_and(|next| next == save) {
                break;
            }
        }
        Ok(None)
    }

    /// Suspends the game and takes its cartridge out.
    pub fn eject(&mut self, couch: Couch) {
        self.slot.eject(couch);
        self.undo = None;
        self.last_slot = None;
    }

    pub fn save(&mut self, couch: Couch, slot: Slot) -> Result<(), Fault> {
        let (game, store) = self.slot.inserted()?;
        let entry = game.session().entry().clone();
        let mut save = game.snapshot(couch, store)?;
        game.note_slot_save(&mut save);
        if let Some(overwritten) = self.saved(&entry, slot) {
            self.undo =
                Some(Undo { kind: UndoKind::Overwrite, lost: Lost::Slot(slot, overwritten) });
        }
        self.store_mut().save(&entry.saves(), slot, save);
        self.note_use(slot);
        Ok(())
    }

    pub fn load(&mut self, couch: Couch, slot: Slot) -> Result<(), Fault> {
        let entry = self.game_mut()?.session().entry().clone();
        let mut save =
            self.saved(&entry, slot).ok_or_else(|| Fault::new(msg!("game-slot-empty")))?;
        save.about =
            Reseating::of(&save.about, self.store().players(), couch.sign_ins).reseat(&save.about);
        self.note_use(slot);
        self.undoably(couch, UndoKind::Load, |deck| deck.go_to(couch, &save))
    }

    pub fn rewind(&mut self, ticks: usize) -> Result<(), Fault> {
        let (game, store) = self.slot.inserted()?;
        game.prepare_jump(store, Reason::Rewound);
        if !game.session_mut().rewind(ticks)? {
            return Ok(());
        }
        game.note_change();
        self.slot.announce(Arrival::Jumped)
    }

    pub fn undo(&mut self, couch: Couch) -> Result<(), Fault> {
        let entry = self.game_mut()?.session().entry().clone();
        match self.undo.take().map(|undo| undo.lost) {
            Some(Lost::Slot(slot, save)) => self.store_mut().save(&entry.saves(), slot, save),
            Some(Lost::Replaced) => {
                let replaced = self.store().replaced(&entry.saves(), entry.label.state_version);
                let latest = replaced.first().map_or(Slot::Replaced(1), |(slot, _)| *slot);
                self.load(couch, latest)?;
            }
            Some(Lost::Game(save)) => {
                self.undoably(couch, UndoKind::Undo, |deck| deck.go_to(couch, &save))?
            }
            Some(Lost::Battery(battery, moment)) => {
                self.replace_battery(couch, battery, UndoKind::Undo)?;
                if let Some(moment) = moment {
                    self.go_to(couch, &moment)?;
                }
            }
            None => {}
        }
        Ok(())
    }

    /// Starts the game anew from another version of its own save.
    pub fn use_battery(&mut self, couch: Couch, battery: Battery) -> Result<(), Fault> {
        self.replace_battery(couch, battery, UndoKind::Restore)
    }

    /// Looks for saves from elsewhere for a game that has just been put in. It takes one that is
    /// surely its own, and otherwise gives those that the player must be asked about.
    pub fn look_for_saves(&mut self, couch: Couch, catalog: &Catalog) -> Result<Vec<Offer>, Fault> {
        let (game, store) = self.slot.inserted()?;
        let Some(own) = game.kept_battery() else { return Ok(Vec::new()) };
        let session = game.session();
        let booted = session.battery_at_boot();
        let finder = SaveFinder { entry: session.entry(), catalog, store, own, booted };
        let (twins, offers): (Vec<Offer>, Vec<Offer>) = (finder.offers().into_iter())
            .filter(|offer| offer.is_new)
            .partition(|offer| offer.battery.holds_the_same(own.battery()));
        if !twins.is_empty() {
            game.settle_offers(twins.iter().map(|offer| offer.digest).collect(), store);
        }
        let Some(sure) = offers.first().filter(|offer| offer.doubt.is_none()) else {
            return Ok(offers);
        };
        self.use_battery(couch, sure.battery.clone())?;
        self.settle_offers(offers.iter().map(|offer| offer.digest).collect())?;
        self.slot.tell(match &sure.origin {
            Origin::File(_) => Notice::BatteryBrought,
            Origin::Game(name) => Notice::BatteryFollowed { title: name.clone() },
        });
        Ok(Vec::new())
    }

    pub fn settle_offers(&mut self, digests: Vec<u32>) -> Result<(), Fault> {
        let (game, store) = self.slot.inserted()?;
        game.settle_offers(digests, store);
        Ok(())
    }

    fn note_use(&mut self, slot: Slot) {
        if let Slot::Numbered(number) = slot {
            self.last_slot = Some(number);
        }
    }

    fn saved(&self, entry: &Entry, slot: Slot) -> Option<Save> {
        self.store().load(&entry.saves(), slot, entry.label.state_version)
    }

    /// Keeps the suspended game, which another is about to take the place of, and gives it.
    fn set_aside_suspended(&mut self, entry: &Entry) -> Option<Save> {
        let suspended = self.saved(entry, Slot::Resume)?;
        keep_replaced(self.store_mut(), entry, suspended.clone());
        Some(suspended)
    }

    /// Puts a new game in. If it does not boot, the one in the slot plays on where it can.
    fn begin(&mut self, couch: Couch, launch: Launch) -> Result<(), Fault> {
        let game = self.slot.boot(couch, &launch, None)?;
        self.next_seed = launch.seed.wrapping_add(1);
        if let Some(warning) = game.session().cartridge().warning() {
            self.slot.tell(Notice::FromCartridge(warning.into()));
        }
        self.slot.insert(couch, game, Arrival::Booted)
    }

    fn wake(&mut self, couch: Couch, entry: &Entry, save: &Save) -> Result<Woken, Fault> {
        let mut game = self.slot.boot(couch, &Launch::of_save(entry, save), None)?;
        let own = game.kept_battery().filter(|own| !own.battery().is_blank()).map(|own| own.mark());
        if own.zip(save.about.battery).is_some_and(|(own, then)| own.overtakes(then)) {
            return Ok(Woken::Overtaken);
        }
        game.prepare_jump(self.store(), Reason::Loaded);
        game.restore(save, fresh_id())?;
        // Format 1 noted no version, but never wrote a state ahead of the game's own save.
        if own.is_some() && save.about.battery.is_none() && game.is_behind_battery() {
            return Ok(Woken::Overtaken);
        }
        game.set_waiting(true);
        game.session_mut().stand_by(couch.controls.last_reading());
        self.slot.insert(couch, game, Arrival::Jumped)?;
        self.forget_empty_seats(couch)?;
        Ok(Woken::Continued)
    }

    /// Goes to `save`, or leaves the game as it is.
    fn go_to(&mut self, couch: Couch, save: &Save) -> Result<(), Fault> {
        let session = self.game_mut()?.session();
        let launch = Launch::of_save(session.entry(), save);
        let seating = (*session.options() == save.options).then(|| *session.seating());
        let keeps_battery = session.label().keeps_battery();
        if keeps_battery && seating.is_some() {
            // In place, as a core may hold saves that it has not written yet.
            self.slot.end_recording(couch);
            let (game, store) = self.slot.inserted()?;
            game.prepare_jump(store, Reason::Loaded);
            game.restore(save, fresh_id())?;
            self.slot.announce(Arrival::Jumped)?;
        } else {
            if keeps_battery {
                // Booting will switch the game off, so a spare core tries the save first.
                Guarded::boot(&launch.entry.label, 0, &launch.options, None)?
                    .restore(&save.state)?;
            }
            let mut game = self.slot.boot(couch, &launch, None)?;
            game.prepare_jump(self.store(), Reason::Loaded);
            game.restore(save, fresh_id())?;
            self.slot.insert(couch, game, Arrival::Jumped)?;
        }
        let (game, store) = self.slot.inserted()?;
        game.session_mut().note_load(seating);
        game.note_change();
        if game.keep_battery(store) {
            self.slot.tell(Notice::BatteryRolledBack);
        }
        self.forget_empty_seats(couch)
    }

    /// A save may remember a pad that is not here today, whose turn nobody could play. A script has
    /// every seat to hand.
    fn forget_empty_seats(&mut self, couch: Couch) -> Result<(), Fault> {
        if self.pace == Pace::RealTime {
            self.game_mut()?.session_mut().forget_seats(|seat| !couch.controls.is_occupied(seat));
        }
        Ok(())
    }

    fn replace_battery(
        &mut self,
        couch: Couch,
        battery: Battery,
        kind: UndoKind,
    ) -> Result<(), Fault> {
        let (game, store) = self.slot.inserted()?;
        let launch = Launch::of_session(game.session());
        let moment = game.snapshot(couch, store).ok().filter(|_| game.has_progress());
        let own = self.slot.eject(couch).unwrap_or_default();
        let game = self.slot.boot(couch, &launch, Some(battery))?;
        if let Some(suspended) = self.saved(&launch.entry, Slot::Resume) {
            self.store_mut().save(&launch.entry.saves(), Slot::Overtaken, suspended);
        }
        self.undo = Some(Undo { kind, lost: Lost::Battery(own.battery().clone(), moment) });
        self.slot.insert(couch, game, Arrival::Booted)
    }

    /// Does something that replaces the game, keeping what it was.
    fn undoably(
        &mut self,
        couch: Couch,
        kind: UndoKind,
        act: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let (game, store) = self.slot.inserted()?;
        let before = match game.snapshot(couch, store) {
            Ok(save) => Some(save),
            Err(_) if game.session().label().traits.may_refuse_states => None,
            Err(fault) => return Err(fault),
        };
        let played = game.has_progress().then(|| game.session().entry().clone());
        act(self)?;
        if let Some((entry, save)) = played.zip(before.clone()) {
            keep_replaced(self.store_mut(), &entry, save);
        }
        self.game_mut()?.note_change();
        self.undo = before.map(|save| Undo { kind, lost: Lost::Game(save) });
        Ok(())
    }
}
