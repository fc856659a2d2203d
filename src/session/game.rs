//! A cartridge with its players and its past, and the one step that moves them on.

use std::sync::Arc;

use super::credit::{self, Credit};
use super::guard::Guarded;
use super::history::{self, History};
use super::options;
use super::seating::Seating;
use super::sign_ins::SignIns;
use super::step::{Effects, StepContext};
use crate::cartridge::{
    Battery, CouchSeat, Fault, Input, Label, Options, Outcome, Output, Pad, Player, RunAheadPlan,
    Seat, Ticks, Wish,
};
use crate::catalog::Entry;
use crate::controls::Reading;
use crate::store::replay::STRETCH_TICKS;
use crate::store::{About, HeldButtons, LibraryMemory, Owner, Records, Round};

/// The memory that rewinding may take, less a margin for bookkeeping.
const HISTORY_BUDGET: usize = 15 << 20;
const HEAVY_HISTORY_BUDGET: usize = 60 << 20;

/// What a session is booted from.
#[derive(Clone, Copy)]
pub struct NewGame<'a> {
    pub entry: &'a Entry,
    pub seed: u64,
    pub options: &'a Options,
    /// The people who play, in the order of their places.
    pub seats: &'a [CouchSeat],
    /// A number that no other game has, under which its rounds count in the records.
    pub id: u64,
}

/// All that the next step depends on, beside the cartridge's state.
#[derive(Clone, Copy)]
struct Moment {
    seating: Seating,
    buttons: HeldButtons,
    /// Under which id the round that is under way counts. After a load it is that of the save.
    round_id: u64,
    /// The places for which the computer has stood in during that round.
    stood_in: [bool; Seat::COUNT],
}

/// What the history remembers of a tick.
#[derive(Clone)]
pub(super) struct Tick {
    before: Moment,
    pub input: Input,
}

pub struct Session {
    entry: Entry,
    options: Options,
    seed: u64,
    id: u64,
    cartridge: Guarded,
    now: Moment,
    history: History<Tick>,
    /// Ticks since a state was last asked for.
    since_state: usize,
    /// How long ago it was last rewound or loaded. A round that was going on then sets no best time.
    since_jump: Option<Ticks>,
    text_entry: bool,
    /// The disc that the next step puts in.
    next_disc: Option<u32>,
    /// Whether the next step presses the reset button.
    next_reset: bool,
    battery_at_boot: Battery,
}

impl Session {
    /// Without a `battery`, a game that saves by itself starts blank.
    pub fn boot(game: NewGame, battery: Option<&Battery>) -> Result<Self, Fault> {
        let label = &game.entry.label;
        let options = label.defaults().with_all(game.options);
        let seating = Seating::new(&label.lineup_for(&options), game.seats);
        let budget = if label.traits.heavy { HEAVY_HISTORY_BUDGET } else { HISTORY_BUDGET };
        let mut session = Self {
            cartridge: Guarded::boot(label, game.seed, &options, battery)?,
            entry: game.entry.clone(),
            options,
            seed: game.seed,
            id: game.id,
            now: Moment {
                seating,
                buttons: HeldButtons::default(),
                round_id: game.id,
                stood_in: Default::default(),
            },
            history: History::new(None, budget),
            since_state: 0,
            since_jump: None,
            text_entry: false,
            next_disc: None,
            next_reset: false,
            battery_at_boot: Battery::default(),
        };
        session.battery_at_boot = session.battery().unwrap_or_default();
        session.take_state()?;
        Ok(session)
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn label(&self) -> &Label {
        &self.entry.label
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn seating(&self) -> &Seating {
        &self.now.seating
    }

    pub fn cartridge(&self) -> &Guarded {
        &self.cartridge
    }

    /// Who is in each place.
    pub fn players(&self, sign_ins: &SignIns, records: &Records) -> [Player; Seat::COUNT] {
        credit::players(self.seating(), sign_ins, records, &self.label().game)
    }

    pub fn hand_to(&mut self, owner: Owner) {
        self.entry.owner = owner;
    }

    pub fn wants_text(&self) -> bool {
        self.text_entry
    }

    /// How many people compete.
    pub fn rivals(&self) -> usize {
        let seating = self.seating();
        let counts =
            |seat: &CouchSeat| !self.label().traits.unknown_players || seating.is_present(*seat);
        seating.steering().into_iter().filter(counts).count()
    }

    /// Plays a tick with what the devices hold. Presses and repeats follow from the tick before.
    pub fn step(&mut self, reading: &Reading, context: StepContext) -> Result<Effects, Fault> {
        let before = self.now;
        let input = self.next_input(reading, context);
        let mut output = self.cartridge.step(&input)?;
        self.text_entry = output.wishes.contains(&Wish::TextEntry);
        if let Some(since_jump) = &mut self.since_jump {
            since_jump.count_up();
        }
        self.history.push(Tick { before, input: input.clone() });
        self.since_state += 1;
        let interval = if context.rewindable { history::INTERVAL } else { STRETCH_TICKS as usize };
        if self.since_state >= interval {
            self.take_state()?;
        }
        let results = self.results(&input, &mut output, context.sign_ins);
        Ok(results.with_output(input, output, self.seating()))
    }

    pub fn plan_run_ahead(&mut self, plan: RunAheadPlan) {
        self.cartridge.plan_run_ahead(plan);
    }

    /// Makes a change of discs part of the next step's input, so that all that plays input again has it.
    pub fn change_disc(&mut self, disc: u32) {
        self.next_disc = Some(disc);
    }

    /// The same for a press of the machine's reset button.
    pub fn press_reset(&mut self) {
        self.next_reset = true;
    }

    /// Takes over the core options and cheats that are chosen now, from the next step on.
    pub fn retune(&mut self, memory: &LibraryMemory) {
        self.entry.tune(memory);
    }

    /// Notes what the devices hold while the game stands still, so that it is no press afterwards.
    pub fn stand_by(&mut self, reading: &Reading) {
        self.now.buttons = HeldButtons { pads: reading.pads, typist: reading.typist };
    }

    /// Goes back `ticks`, or as far as there is history. Says whether there was any.
    pub fn rewind(&mut self, ticks: usize) -> Result<bool, Fault> {
        if self.history.latest().is_none() {
            // Asking again gives the cartridge's own words for why it has no states.
            return self.cartridge.save().map(|_| false);
        }
        let undone = self.history.unwind(ticks);
        let (Some(first), Some((state, ticks))) = (undone.first(), self.history.latest()) else {
            return Ok(false);
        };
        if let Err(fault) = self.cartridge.restore(state) {
            self.history.reset(None);
            return Err(fault);
        }
        self.cartridge.catch_up(ticks.iter().map(|tick| &tick.input))?;
        self.since_state = ticks.len();
        self.since_jump = Some(Ticks::ZERO);
        self.now.seating.return_to(first.before.seating);
        self.now = Moment { seating: self.now.seating, ..first.before };
        Ok(true)
    }

    /// How far it is back to a state that the history holds. Landing there costs a core no frames.
    pub fn ticks_to_last_state(&self) -> usize {
        match self.since_state % history::INTERVAL {
            0 => history::INTERVAL,
            since => since,
        }
    }

    /// Whether no tick has been played since it was last rewound or loaded.
    pub fn has_just_jumped(&self) -> bool {
        self.since_jump == Some(Ticks::ZERO)
    }

    /// Whether [`state`](Self::state) costs nothing now, and spares a core a second look.
    pub fn has_fresh_state(&self) -> bool {
        matches!(self.history.latest(), Some((_, [])))
    }

    /// The cartridge's present state. With [`about`](Self::about) it makes the whole snapshot.
    pub fn state(&mut self) -> Result<Vec<u8>, Fault> {
        match self.history.latest() {
            Some((state, [])) => Ok(state.to_vec()),
            _ => self.cartridge.save(),
        }
    }

    /// The session's own part of a snapshot.
    pub fn about(&self) -> About {
        About {
            seed: self.seed,
            game: self.now.round_id,
            seats: self.seating().seats(),
            steering: self.seating().steering(),
            present: Some(self.seating().present()),
            buttons: self.now.buttons,
            since_jump: self.since_jump,
            is_finished: self.cartridge.is_finished(),
            stood_in: self.now.stood_in,
            ..About::default()
        }
    }

    /// Goes to a snapshot that was taken under the same options, or stays as it is. Its rounds
    /// count under `id` from the next one on.
    pub fn restore(&mut self, state: &[u8], about: &About, id: u64) -> Result<(), Fault> {
        self.cartridge.restore(state)?;
        self.history.reset(Some(state.into()));
        self.next_disc = None;
        self.next_reset = false;
        self.since_state = 0;
        self.seed = about.seed;
        self.id = id;
        self.since_jump = about.since_jump;
        let mut seating = Seating::new(&self.label().lineup_for(&self.options), &about.seats);
        seating.claim(&about.steering);
        seating.set_present(|seat| about.present.as_ref().is_some_and(|all| all.contains(&seat)));
        let round_id = if self.cartridge.is_between_rounds() { id } else { about.game };
        self.now = Moment { seating, buttons: about.buttons, round_id, stood_in: about.stood_in };
        Ok(())
    }

    /// Notes that the game has come here by a load, from one that was seated as `before`.
    pub fn note_load(&mut self, before: Option<Seating>) {
        self.since_jump = Some(Ticks::ZERO);
        // Where other seats play today than did then, they keep their places.
        if let Some(mut seating) = before {
            if seating.seats() == self.seating().seats() {
                seating.return_to(self.now.seating);
            }
            self.now.seating = seating;
        }
    }

    /// Lets the turn of each seat that `is_empty` be played from any device again.
    pub fn forget_seats(&mut self, is_empty: impl Fn(CouchSeat) -> bool) {
        let seating = self.now.seating;
        self.now.seating.set_present(|seat| seating.is_present(seat) && !is_empty(seat));
    }

    /// Gives `seats` the open places that are meant for them, so that the game waits for them.
    pub fn join(&mut self, seats: &[CouchSeat]) {
        let before = self.now.seating;
        self.now.seating.claim(seats);
        self.now.seating.set_present(|seat| before.is_present(seat) || seats.contains(&seat));
    }

    pub fn set_seating(&mut self, seating: Seating) {
        self.now.seating = seating;
    }

    /// Lets the computer play for `seat` until it is heard from again.
    pub fn stand_in_for(&mut self, seat: CouchSeat) {
        self.now.seating.stand_in_for(seat);
    }

    pub fn swap_seats(&mut self, a: CouchSeat, b: CouchSeat) {
        self.now.seating.swap(a, b);
    }

    /// Whether the game can go on under `options`, with the people in `seats`.
    pub fn survives(&self, options: &Options, seats: &[CouchSeat]) -> bool {
        let label = self.label();
        let is_live = |key: &str| label.find_setting(key).is_ok_and(|setting| setting.live);
        self.seating().seats() == seats
            && label.lineup_for(options) == label.lineup_for(&self.options)
            && options::changes(&self.options, options).iter().all(|(key, _)| is_live(key))
    }

    /// Goes on under options that it [`survives`](Self::survives), on a second cartridge.
    pub fn set_options(&mut self, options: Options) -> Result<(), Fault> {
        if options != self.options {
            let mut second = Guarded::boot(self.label(), self.seed, &options, None)?;
            second.restore(&self.state()?)?;
            self.cartridge = second;
            self.options = options;
        }
        Ok(())
    }

    pub fn battery_at_boot(&self) -> &Battery {
        &self.battery_at_boot
    }

    /// What the game has saved by itself.
    pub fn battery(&mut self) -> Option<Battery> {
        self.cartridge.battery()
    }

    /// Ends the game properly, and gives what it has saved by itself.
    pub fn switch_off(mut self) -> Option<Battery> {
        self.cartridge.switch_off()
    }

    pub(super) fn history(&self) -> &History<Tick> {
        &self.history
    }

    /// Takes in what the devices hold, and what was asked for since the last step.
    fn next_input(&mut self, reading: &Reading, context: StepContext) -> Input {
        let follow =
            |last: &Pad, now: &Pad| last.followed_by(now.held, now.stick).with_extra(now.extra);
        let buttons = HeldButtons {
            pads: std::array::from_fn(|seat| {
                follow(&self.now.buttons.pads[seat], &reading.pads[seat])
            }),
            typist: follow(&self.now.buttons.typist, &reading.typist),
        };
        self.now.buttons = buttons;
        let traits = self.label().traits;
        let tuning = &self.entry.label.tuning;
        let mut input = Input {
            typist: buttons.typist,
            pointer: reading.pointer,
            typed: reading.typed,
            time: context.time,
            date: context.date,
            child_mode: context.child_mode,
            disc: self.next_disc.take(),
            stylus: reading.stylus().filter(|_| self.cartridge.usage().stylus),
            reset: std::mem::take(&mut self.next_reset),
            // Also after a load or a rewind, which bring the tuning of their own moment.
            tuning: self.cartridge.is_out_of_tune(tuning).then(|| Arc::clone(tuning)),
            ..self.now.seating.input(&buttons.pads, context.sign_ins, traits)
        };
        input.players = self.players(context.sign_ins, context.records);
        if traits.rocking_dpad {
            input.pads = input.pads.map(|pad| pad.without_opposites());
        }
        input
    }

    fn take_state(&mut self) -> Result<(), Fault> {
        self.since_state = 0;
        match self.cartridge.save() {
            Ok(state) => self.history.mark(state),
            // One that has crashed fails its next step.
            Err(_) if self.label().traits.may_refuse_states => {}
            Err(fault) => return Err(fault),
        }
        Ok(())
    }

    /// Takes what counts for the records out of `output`.
    fn results(&mut self, input: &Input, output: &mut Output, sign_ins: &SignIns) -> Effects {
        for (stood_in, player) in self.now.stood_in.iter_mut().zip(&input.players) {
            *stood_in |= player.stand_in;
        }
        let credit = Credit { input, stood_in: self.now.stood_in };
        let claim = |award| credit.claim(award, self.seating(), sign_ins);
        let claims = output.awards.drain(..).filter_map(claim).collect();
        if output.outcome.is_some()
            || output.cup_round.is_some()
            || (credit.stood_in.contains(&true) && self.cartridge.is_between_rounds())
        {
            self.now.stood_in = Default::default();
        }
        // A cup and its rounds are numbered apart.
        let rounds_id = !self.now.round_id;
        let cup_round = output.cup_round.take();
        Effects {
            cup_round: cup_round.and_then(|it| credit.round(it.cartridge, rounds_id, it.outcome)),
            round: output.outcome.take().and_then(|outcome| self.finish_round(&credit, outcome)),
            claims,
            ..Effects::default()
        }
    }

    fn finish_round(&mut self, credit: &Credit, outcome: Outcome) -> Option<Round> {
        let game = std::mem::replace(&mut self.now.round_id, self.id);
        let jumped = self.since_jump.zip(outcome.time).is_some_and(|(since, time)| since < time);
        let outcome = Outcome { assisted: outcome.assisted || jumped, ..outcome };
        credit.round(self.entry.key.clone(), game, outcome)
    }
}
