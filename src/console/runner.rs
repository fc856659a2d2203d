//! Runs the game that is in, tick by tick: forwards, fast or backwards, with its results and its time.

use super::deck::Deck;
use super::fast_forward::{FastForward, Speed};
use super::household::Household;
use super::inserted::Inserted;
use super::notices::Notices;
use super::photograph::Photograph;
use super::plan::Pace;
use super::referee::Referee;
use crate::cartridge::{Button, Buttons, CouchSeat, Date, Fault, RunAhead, RunAheadPlan, Sound};
use crate::catalog::Catalog;
use crate::config::{Config, Hotkey};
use crate::controls::{Happening, Reading};
use crate::screens::{Couch, Notice, Sign};
use crate::session::Effects;

/// A held rewind button goes back by one state every so many ticks, which is twice as fast as play.
const TICKS_A_REWIND_STEP: u64 = 3;

pub struct Runner {
    deck: Deck,
    referee: Referee,
    fast_forward: FastForward,
    is_rewinding: bool,
    /// Whether the game has taken this tick's buttons as they are.
    has_stepped: bool,
    pace: Pace,
}

impl Runner {
    pub fn new(deck: Deck, pace: Pace) -> Self {
        Self {
            deck,
            referee: Referee::default(),
            fast_forward: FastForward::new(),
            is_rewinding: false,
            has_stepped: false,
            pace,
        }
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    pub fn deck_mut(&mut self) -> &mut Deck {
        &mut self.deck
    }

    pub fn game(&self) -> Option<&Inserted> {
        self.deck.slot().game()
    }

    pub fn speed(&self) -> Speed {
        self.fast_forward.speed()
    }

    pub fn fast_forward(&mut self) -> &mut FastForward {
        &mut self.fast_forward
    }

    pub fn is_rewinding(&self) -> bool {
        self.is_rewinding
    }

    /// With only a script's guests there, a game looks just as its recording does.
    pub fn signs(&self, couch: Couch) -> Vec<Sign> {
        let Some(game) = self.deck.session() else { return Vec::new() };
        let mut signs = self.referee.signs(couch, self.deck.store(), game);
        if self.pace == Pace::FullSpeed
            && couch.sign_ins.is_empty()
            && couch.controls.seats().is_empty()
        {
            signs.retain(|sign| sign.warning().is_some());
        }
        signs
    }

    pub fn is_time_up(&self, couch: Couch) -> bool {
        self.deck
            .session()
            .is_some_and(|game| self.referee.is_time_up(couch, self.deck.store(), game))
    }

    /// Forgets the signs and the turns of the game so far.
    pub fn change_game(&mut self) {
        self.referee.change_game();
    }

    pub fn begin_tick(&mut self) {
        self.is_rewinding = false;
    }

    /// Says how many steps this tick has, and tells the game how far its picture may run ahead. That
    /// is of no use in fast-forward, and a script gets the true frame unless the config says otherwise.
    pub fn plan_steps(&mut self, reading: &Reading, config: &Config) -> u32 {
        let steps = self.fast_forward.follow(reading);
        let is_real_time = self.pace == Pace::RealTime;
        let setting = match config.run_ahead {
            _ if steps > 1 => RunAhead::Off,
            Some(setting) => setting,
            None if is_real_time => RunAhead::Auto,
            None => RunAhead::Off,
        };
        if let Ok((game, store)) = self.deck.slot_mut().inserted() {
            game.plan_run_ahead(RunAheadPlan { setting, lag: None, is_real_time }, store);
        }
        steps
    }

    /// Plays a step of the game, unless it still waits for a press.
    pub fn step(
        &mut self,
        reading: &Reading,
        household: &mut Household,
        catalog: &Catalog,
    ) -> Result<Option<Effects>, Fault> {
        let game = self.deck.game_mut()?;
        let mut waking = None;
        if game.is_waiting() {
            // Select is on its way to opening the menu.
            let controls = household.controls();
            let selects =
                CouchSeat::ALL.into_iter().any(|seat| controls.held(seat).contains(Button::Select));
            if selects || !reading.has_a_press() {
                return Ok(None);
            }
            game.set_waiting(false);
            // "Any button" must not fire a shell. A direction, a letter or a click is meant as it is.
            waking = Some(reading.without(Buttons::from_iter(Button::ALL) - Buttons::DPAD));
            controls.swallow_held();
        }
        self.has_stepped = waking.is_none();
        let couch = household.couch();
        let reading = waking.as_ref().unwrap_or(reading);
        let mut effects = self.deck.slot_mut().step(couch, reading)?;
        self.deck.follow_company(couch)?;
        self.referee.follow(couch, self.deck.slot_mut(), catalog, reading, &mut effects);
        if self.game().is_some_and(Photograph::is_due) {
            self.photograph(couch, catalog);
        }
        Ok(Some(effects))
    }

    /// Runs the game backwards if the button for that is held, and says whether it is.
    pub fn rewind_if_held(
        &mut self,
        reading: &Reading,
        tick: u64,
        couch: Couch,
        notices: &mut Notices,
    ) -> Result<bool, Fault> {
        let Some(session) = self.deck.session() else { return Ok(false) };
        let is_pressed = reading.has(Happening::Hotkey(Hotkey::Rewind));
        if !reading.rewinding && !is_pressed {
            return Ok(false);
        }
        if let Some(refusal) = couch.rewind_refusal(session) {
            if is_pressed {
                notices.add(refusal);
            }
            return Ok(false);
        }
        if !reading.rewinding {
            return Ok(false);
        }
        if tick.is_multiple_of(TICKS_A_REWIND_STEP)
            && let Err(fault) = self.deck.rewind(session.ticks_to_last_state())
        {
            notices.add(self.excuse_refused_state(fault)?);
        }
        self.is_rewinding = true;
        self.fast_forward.stop();
        Ok(true)
    }

    /// A core that has no state to give plays on, with a notice. One that has crashed fails its next tick.
    pub fn excuse_refused_state(&self, fault: Fault) -> Result<Notice, Fault> {
        if self.deck.session().is_some_and(|session| session.label().traits.may_refuse_states) {
            Ok(Notice::Failed(fault))
        } else {
            Err(fault)
        }
    }

    /// `rate` is ticks a second. Gives the sound of a sign that goes up.
    pub fn end_tick(
        &mut self,
        reading: &Reading,
        couch: Couch,
        is_playing: bool,
        rate: f64,
    ) -> Option<Sound> {
        if !std::mem::take(&mut self.has_stepped)
            && let Ok(game) = self.deck.game_mut()
        {
            game.session_mut().stand_by(reading);
        }
        let sound = if !is_playing || self.game().is_some_and(Inserted::is_waiting) {
            self.referee.rest(couch.today, self.deck.store_mut());
            None
        } else {
            self.referee.tick(couch, self.deck.slot_mut(), 1.0 / rate)
        };
        self.deck.slot_mut().tend(couch, is_playing);
        sound
    }

    /// Suspends the game and takes its cartridge out.
    pub fn eject(&mut self, couch: Couch, catalog: &Catalog) {
        self.photograph(couch, catalog);
        self.deck.eject(couch);
    }

    /// Books the time played, and waits until the store has written all.
    pub fn flush(&mut self, today: Date) {
        self.referee.rest(today, self.deck.store_mut());
        self.deck.store().flush();
    }

    fn photograph(&mut self, couch: Couch, catalog: &Catalog) {
        let take = |game| Photograph::take(game, couch, self.deck.store(), catalog);
        if let Some(photograph) = self.game().and_then(take) {
            photograph.keep(self.deck.store_mut(), catalog);
        }
    }
}
