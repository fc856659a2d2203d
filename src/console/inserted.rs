//! The game in the slot, and the keeping of it: its snapshots, and what it saves by itself.

use super::battery_keeper::BatteryKeeper;
use crate::cartridge::{Battery, Fault, Frame, Glyph, RunAheadPlan, Ticks};
use crate::language::Message;
use crate::screens::Couch;
use crate::session::{NewGame, Session};
use crate::store::battery::{KeptBattery, Reason};
use crate::store::{About, GameChange, Save, Slot, Store, Thumbnail};

/// How often a game in progress is suspended.
const AUTOSAVE_PERIOD: Ticks = Ticks::from_seconds(10);

pub struct Inserted {
    session: Session,
    /// Only for a game that saves by itself.
    keeper: Option<BatteryKeeper>,
    /// A continued game stands still until somebody presses something.
    waiting: bool,
    /// Ticks played since it was booted.
    age: Ticks,
    /// Whether it is a moment that someone would want back: it was played, loaded or continued.
    has_progress: bool,
    /// For how long it has been other than its suspended save, if it is.
    unsaved: Option<Ticks>,
    /// How much of its play no slot holds, if that is known.
    at_stake: Option<Ticks>,
}

impl Inserted {
    /// `kept` is what a game that saves by itself starts from.
    pub fn boot(game: NewGame, kept: Option<KeptBattery>, store: &Store) -> Result<Self, Fault> {
        let folder = game.entry.saves();
        let battery = kept.as_ref().map(|kept| Battery {
            rescue_to: store.root().map(|saves| saves.join(&folder)),
            ..kept.battery().clone()
        });
        let mut session = Session::boot(game, battery.as_ref())?;
        let keeper = kept.map(|kept| BatteryKeeper::new(&folder, kept, session.battery()));
        Ok(Self {
            session,
            keeper,
            waiting: false,
            age: Ticks::ZERO,
            has_progress: false,
            unsaved: None,
            at_stake: Some(Ticks::ZERO),
        })
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn age(&self) -> Ticks {
        self.age
    }

    pub fn has_progress(&self) -> bool {
        self.has_progress
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    pub fn set_waiting(&mut self, waiting: bool) {
        self.waiting = waiting;
    }

    pub fn kept_battery(&self) -> Option<&KeptBattery> {
        self.keeper.as_ref().map(BatteryKeeper::kept)
    }

    pub fn note_step(&mut self) {
        self.age.count_up();
        if let Some(at_stake) = &mut self.at_stake {
            at_stake.count_up();
        }
        self.note_change();
    }

    /// Notes that `save`, which is this moment, goes into a slot.
    pub fn note_slot_save(&mut self, save: &mut Save) {
        self.at_stake = Some(Ticks::ZERO);
        save.about.at_stake = self.at_stake;
    }

    /// Notes that the game is no longer what its suspended save holds.
    pub fn note_change(&mut self) {
        self.has_progress = true;
        self.unsaved.get_or_insert_default().count_up();
    }

    /// Lets a tick of the console pass, and says whether the game should be suspended now.
    pub fn tend(&mut self, store: &Store, is_playing: bool) -> bool {
        if self.keeper.as_mut().is_some_and(BatteryKeeper::tick) {
            self.keep_battery(store);
        }
        self.unsaved >= Some(AUTOSAVE_PERIOD) && (!is_playing || self.session.has_fresh_state())
    }

    /// Keeps what the game has saved by itself since the last look, and says whether there was any.
    pub fn keep_battery(&mut self, store: &Store) -> bool {
        let Some(keeper) = &mut self.keeper else { return false };
        let has_changed =
            self.session.battery().is_some_and(|now| keeper.look(now, store.batteries()));
        if has_changed {
            // Suspended at once, the game continues from just after its own save.
            self.unsaved = Some(AUTOSAVE_PERIOD);
        }
        has_changed
    }

    /// Keeps the game's own save before a state is restored over it.
    pub fn prepare_jump(&mut self, store: &Store, reason: Reason) {
        // Each step of a held rewind button is a jump of its own, and only the first loses anything.
        if reason != Reason::Rewound || !self.session.has_just_jumped() {
            self.keep_battery(store);
        }
        if let Some(keeper) = &mut self.keeper {
            keeper.expect_jump(reason);
        }
    }

    /// Goes to a save that was taken under the same options, or stays as it is.
    pub fn restore(&mut self, save: &Save, id: u64) -> Result<(), Fault> {
        self.session.restore(&save.state, &save.about, id)?;
        self.at_stake = save.about.at_stake;
        self.has_progress = true;
        Ok(())
    }

    /// Whether the restored state has taken the game's own save back with it.
    pub fn is_behind_battery(&mut self) -> bool {
        let Some(keeper) = &self.keeper else { return false };
        self.session.battery().is_some_and(|now| keeper.differs(&now) && !keeper.is_stump_of(&now))
    }

    pub fn settle_offers(&mut self, digests: Vec<u32>, store: &Store) {
        if let Some(keeper) = &mut self.keeper {
            keeper.settle(digests, store.batteries());
        }
    }

    pub fn draw(&self, frame: &mut Frame, couch: Couch, store: &Store) {
        self.session.cartridge().draw(frame, &couch.context(&self.session, store));
    }

    /// The same for the screen. Only there may the picture run ahead.
    pub fn draw_ahead(&self, frame: &mut Frame, couch: Couch, store: &Store) {
        self.session.cartridge().draw_ahead(frame, &couch.context(&self.session, store));
    }

    /// Hands `plan` on with the lag that is remembered of the game, and remembers any lesser one.
    pub fn plan_run_ahead(&mut self, mut plan: RunAheadPlan, store: &mut Store) {
        let key = &self.session.entry().key;
        let remembered = store.library().game(key).and_then(|game| game.lag);
        plan.note_lag(remembered);
        plan.note_lag(self.session.cartridge().lag());
        if let Some(lag) = plan.lag.filter(|_| plan.lag != remembered) {
            store.change_games(vec![key.clone()], GameChange::Lag(lag));
        }
        self.session.plan_run_ahead(plan);
    }

    /// A game that stands still has none.
    pub fn hints(&self, couch: Couch) -> Vec<(Glyph, Message)> {
        if self.waiting { Vec::new() } else { couch.game_hints(&self.session) }
    }

    pub fn snapshot(&mut self, couch: Couch, store: &Store) -> Result<Save, Fault> {
        self.keep_battery(store);
        let mut frame = Frame::new();
        self.draw(&mut frame, couch, store);
        let about = About {
            battery: self.keeper.as_ref().map(BatteryKeeper::mark),
            names: couch.names_in(&self.session),
            at_stake: self.at_stake,
            date: if couch.date.is_empty() { couch.time.to_string() } else { couch.date.into() },
            ..self.session.about()
        };
        Ok(Save {
            state: self.session.state()?,
            state_version: self.session.label().state_version,
            options: self.session.options().clone(),
            picture: Thumbnail::of(&frame),
            about,
        })
    }

    /// Saves the game so that the shelf can continue it, if it has moved on since.
    pub fn suspend(&mut self, couch: Couch, store: &mut Store) -> Result<(), Fault> {
        self.keep_battery(store);
        if let Some(keeper) = &mut self.keeper {
            keeper.keep_clock(store.batteries());
        }
        if self.unsaved.is_none() || !self.has_progress {
            self.unsaved = None;
            return Ok(());
        }
        // If the state is refused, it is asked for again after another period, or at the next pause.
        self.unsaved = Some(Ticks::ZERO);
        let save = self.snapshot(couch, store)?;
        store.save(&self.session.entry().saves(), Slot::Resume, save);
        self.unsaved = None;
        Ok(())
    }

    /// Ends the game properly, and gives its own save as it is then. Some cores write only now, so
    /// the suspended game is `last` with that version noted in it.
    pub fn switch_off(self, last: Option<Save>, store: &mut Store) -> Option<KeptBattery> {
        let folder = self.session.entry().saves();
        let mut keeper = self.keeper?;
        let has_changed =
            self.session.switch_off().is_some_and(|now| keeper.look(now, store.batteries()));
        keeper.keep_clock(store.batteries());
        if let Some(mut last) = last.filter(|_| has_changed) {
            last.about.battery = Some(keeper.mark());
            store.save(&folder, Slot::Resume, last);
        }
        Some(keeper.kept().clone())
    }
}
