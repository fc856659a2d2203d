//! Inserting a cartridge, playing a tick of it, and acting on what comes out.

use super::Request;
use super::game::{self, Game};
use super::machine::Machine;
use super::{history, overlay};
use crate::cartridge::{Context, Fault, Input, Options, Outcome, Output, Rumble, Seat, Ticks};
use crate::catalog::Entry;
use crate::config::Rewind;
use crate::controls::Reading;
use crate::store::Round;

/// How often a game in progress is suspended, and a ROM's save memory looked at.
const AUTOSAVE_PERIOD: Ticks = Ticks::from_seconds(10);
const BATTERY_PERIOD: Ticks = Ticks::SECOND;
/// How many times faster than it was played a game runs backwards.
const REWIND_SPEED: usize = 2;

impl Machine {
    /// Starts a new game. If that fails, the one in the slot plays on.
    pub fn start(&mut self, entry: &Entry, options: &Options, seats: &[Seat]) -> Result<(), Fault> {
        self.write_battery();
        self.import_battery(entry);
        let game = Game::boot(entry, self.next_seed, options, seats, &self.store)?;
        if self.game.is_none() {
            self.spare_suspended(entry);
        }
        self.next_seed = self.next_seed.wrapping_add(1);
        game.note.iter().for_each(|note| self.notices.tell(note));
        self.insert(game)
    }

    /// A new game with the same options, the same players and the next seed.
    pub fn restart(&mut self) -> Result<(), Fault> {
        let game = self.inserted()?;
        let (entry, options, table, seed) =
            (game.entry.clone(), game.options.clone(), game.table.clone(), game.seed);
        self.next_seed = seed.wrapping_add(1);
        self.undoably("restart", |machine| machine.start(&entry, &options, &[]))?;
        self.inserted()?.table = table;
        Ok(())
    }

    /// Changes options. The game goes on if all that change are live, and otherwise starts anew.
    pub fn set_options(&mut self, wanted: &Options, seats: &[Seat]) -> Result<(), Fault> {
        let game = self.inserted()?;
        let (entry, options) = (game.entry.clone(), game.options.clone().with_all(wanted));
        if !keeps_the_game(game, &options) || game.table.seats() != seats {
            return self.undoably("new game", |machine| machine.start(&entry, &options, seats));
        }
        let mut second = super::guard::boot(game.label(), game.seed, &options)?.cartridge;
        second.restore(&game.state()?)?;
        (game.cartridge, game.options) = (second, options);
        self.announce()
    }

    pub fn inserted(&mut self) -> Result<&mut Game, Fault> {
        self.game.as_mut().ok_or_else(|| Fault::new("no cartridge is in"))
    }

    /// Puts `game` into the slot, in place of any other.
    pub fn insert(&mut self, game: Game) -> Result<(), Fault> {
        self.end_recorded_stretch();
        let is_fresh = self.game.as_ref().is_none_or(|old| old.entry.key != game.entry.key);
        if let Some(file) = is_fresh.then(|| game.entry.acquaintance()).flatten() {
            self.store.meet(&game.entry.key, file);
        }
        self.game = Some(game);
        self.announce()
    }

    /// Suspends the game and takes its cartridge out.
    pub fn eject(&mut self) {
        self.suspend();
        self.end_recorded_stretch();
        self.synth.hush();
        (self.game, self.undo, self.leaving_quits) = (None, None, false);
    }

    /// Takes out a cartridge that has failed. Its last save stays as it is.
    pub fn crash(&mut self, fault: &Fault) {
        let title = self.game.take().map(|game| game.entry.label.title).unwrap_or_default();
        self.undo = None;
        self.notices.warn(format!("{title} has stopped: {fault}"));
    }

    pub fn tick_game(&mut self, reading: &Reading) -> Result<Output, Fault> {
        let Some(game) = &mut self.game else { return Ok(Output::default()) };
        let input = game.input(reading, self.time, &self.signed_in);
        let output = game.tick(input.clone(), self.config.rewind != Rewind::Off)?;
        let (age, autosave_is_due) =
            (game.age, game.unsaved >= AUTOSAVE_PERIOD && game.history.latest().1.is_empty());
        let context =
            self.game.as_ref().filter(|_| self.recorder.is_some()).map(|game| self.context(game));
        if let (Some(recorder), Some(game), Some(context)) =
            (&mut self.recorder, &mut self.game, context)
        {
            recorder.note(game, input.clone(), context)?;
        }
        output.sounds.iter().for_each(|sound| self.synth.play(*sound));
        for message in &output.messages {
            self.notices.tell(message);
        }
        output.rumbles.iter().for_each(|&(place, rumble)| self.rumble(&input, place, rumble));
        output.outcome.iter().for_each(|outcome| self.count(&input, outcome));
        if age.0 % BATTERY_PERIOD.0 == 0 {
            self.write_battery();
        }
        if autosave_is_due {
            self.suspend();
        }
        Ok(output)
    }

    /// Why the rewind button does nothing now, if it does not.
    pub fn rewind_refusal(&self) -> Option<&'static str> {
        let game = self.game.as_ref()?;
        // A ROM has places for four, whatever it is, so only those who have touched a pad count.
        let (places, heard) = game.table.people();
        let rivals = if game.label().keeps_battery() { heard } else { places };
        match self.config.rewind {
            Rewind::Off => Some("Rewind is off. Settings can turn it on"),
            Rewind::Auto if rivals > 1 => {
                Some("No rewinding with two or more playing. Settings can allow it")
            }
            Rewind::Auto | Rewind::On => None,
        }
    }

    /// One tick of the rewind button. It lands on stored states only, which costs a core no frames.
    pub fn rewind_step(&mut self, tick: u64) -> Result<(), Fault> {
        let since_state = self.inserted()?.history.latest().1.len() % history::INTERVAL;
        let is_due = tick.is_multiple_of((history::INTERVAL / REWIND_SPEED) as u64);
        if is_due {
            self.rewind(if since_state == 0 { history::INTERVAL } else { since_state })
        } else {
            Ok(())
        }
    }

    pub fn rewind(&mut self, ticks: usize) -> Result<(), Fault> {
        // Each step of a held button is a rewind of its own, and only the first loses anything.
        if self.inserted()?.since_jump != Some(Ticks::ZERO) {
            self.write_battery();
        }
        self.inserted()?.rewind(ticks)?;
        self.protect_battery();
        self.cut_recording(true)
    }

    pub fn end_recorded_stretch(&mut self) {
        // A cartridge that cannot save any more still has its input recorded up to here.
        self.cut_recording(false).ok();
        let Some(game) = self.game.as_ref().filter(|_| self.recorder.is_some()) else { return };
        let hint_bar = [overlay::game_hints(self, game), overlay::menu_hint(self)].concat();
        let hint_bar = if game.label().keeps_battery() { Vec::new() } else { hint_bar };
        let context = Context { hint_bar, ..self.context(game) };
        self.recorder.iter_mut().for_each(|recorder| recorder.last_look(context.clone()));
    }

    fn cut_recording(&mut self, jump: bool) -> Result<(), Fault> {
        match (&mut self.recorder, &mut self.game) {
            (Some(recorder), Some(game)) => recorder.cut(game, jump),
            _ => Ok(()),
        }
    }

    /// Tells the store and the recorder what is being played now.
    fn announce(&mut self) -> Result<(), Fault> {
        let game = self.inserted()?;
        let (key, changed) =
            (game.entry.key.clone(), game::changes(&game.label().defaults(), &game.options));
        self.store.remember(&key, changed);
        self.cut_recording(true)
    }

    fn rumble(&mut self, input: &Input, place: Seat, rumble: Rumble) {
        let Some(game) =
            self.game.as_ref().filter(|_| self.config.rumble && input.is_person(place))
        else {
            return;
        };
        let seat = if game.table.is_solo() {
            Some(self.hands().seat())
        } else {
            game.table.seat_of(place)
        };
        let pad =
            seat.and_then(|seat| self.controls.seats().get(seat)).filter(|seated| seated.connected);
        self.requests.extend(pad.map(|seated| Request::Rumble(seated.pad, rumble)));
    }

    fn count(&mut self, input: &Input, outcome: &Outcome) {
        let people = Seat::ALL.into_iter().filter(|&place| input.is_person(place));
        let people: Vec<_> =
            people.map(|place| (place, input.player(place).name.to_string())).collect();
        if let Some(game) = self.game.as_ref().filter(|_| !people.is_empty()) {
            let jumped =
                game.since_jump.zip(outcome.time).is_some_and(|(since, time)| since < time);
            self.store.count(Round {
                cartridge: game.entry.key.clone(),
                game: game.id,
                outcome: Outcome { assisted: outcome.assisted || jumped, ..outcome.clone() },
                people,
            });
        }
    }
}

/// Whether `game` can go on under `options`.
pub fn keeps_the_game(game: &Game, options: &Options) -> bool {
    let is_live = |key: &str| game.label().find_setting(key).is_ok_and(|setting| setting.live);
    let same_lineup = game.label().lineup_for(options) == game.label().lineup_for(&game.options);
    same_lineup && game::changes(&game.options, options).iter().all(|(key, _)| is_live(key))
}
