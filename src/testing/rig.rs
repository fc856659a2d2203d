//! Plays one cartridge tick by tick, with no console around it.

use crate::cartridge::{
    Award, Button, Buttons, Cartridge, Click, Context, DailyResult, Date, Fault, Frame, Input,
    Label, Options, Outcome, Output, Pad, PartyRound, Pilot, Place, Player, Point, Pointer, Seat,
    Skill, Stick, TimeOfDay, Transcript, Tune, caught,
};

/// What went into one tick, and what came out.
pub(super) struct Step {
    pub input: Input,
    pub output: Output,
    pub is_between_rounds: bool,
    pub tune: Option<Tune>,
}

/// A cartridge with hands on its controls. Its methods panic when the cartridge fails.
///
/// Seats are piloted as the options say, and an open one by the computer. Wishes are not carried out.
pub struct Rig {
    cartridge: Box<dyn Cartridge>,
    input: Input,
    held: [(Buttons, Stick); Seat::COUNT],
    context: Context,
    output: Output,
    outcomes: Vec<Outcome>,
    awards: Vec<Award>,
    recording: Option<Vec<Step>>,
}

impl Rig {
    /// Boots a new game.
    pub fn new(label: &Label, seed: u64, options: &Options) -> Result<Self, Fault> {
        let cartridge = label.boot(seed, options)?.cartridge;
        Ok(Self::around(cartridge, label.lineup_for(options).places()))
    }

    /// Boots the label's party round with one player for each of `places`.
    pub fn party_round(label: &Label, seed: u64, places: &[Place]) -> Result<Self, Fault> {
        let round =
            label.party_round.as_ref().ok_or_else(|| Fault::new("it has no party round"))?;
        Self::for_round(label, round, seed, places)
    }

    /// The same for the short form of that round.
    pub fn short_round(label: &Label, seed: u64, places: &[Place]) -> Result<Self, Fault> {
        let short = label.party_round.as_ref().and_then(|round| round.short_form.as_deref());
        let short = short.ok_or_else(|| Fault::new("it has no short form of a party round"))?;
        Self::for_round(label, short, seed, places)
    }

    /// The same for the label's tie-break.
    pub fn tie_break(label: &Label, seed: u64, places: &[Place]) -> Result<Self, Fault> {
        let round = label.tie_break.as_ref().ok_or_else(|| Fault::new("it has no tie-break"))?;
        Self::for_round(label, round, seed, places)
    }

    /// Boots `round`, which is the label's party round or its tie-break.
    pub(super) fn for_round(
        label: &Label,
        round: &PartyRound,
        seed: u64,
        places: &[Place],
    ) -> Result<Self, Fault> {
        let booted = caught(|| (round.boot)(seed, places.len(), &label.defaults()))??;
        Ok(Self::around(booted.cartridge, places))
    }

    /// Takes a cartridge that is already booted.
    pub(crate) fn around(cartridge: Box<dyn Cartridge>, places: &[Place]) -> Self {
        let mut rig = Self {
            cartridge,
            input: Input::default(),
            held: Default::default(),
            context: Context::default(),
            output: Output::default(),
            outcomes: Vec::new(),
            awards: Vec::new(),
            recording: None,
        };
        for seat in Seat::ALL {
            let place = places.get(seat.index());
            rig.context.open[seat.index()] = place == Some(&Place::Open);
            *rig.player(seat) = match place {
                None => Player { pilot: Pilot::Nobody, ..Player::guest(seat) },
                Some(Place::Human) => Player::guest(seat),
                Some(Place::Computer(skill)) => Player::computer(seat, *skill),
                Some(Place::Open) => Player::computer(seat, Skill::Normal),
            };
        }
        rig
    }

    /// Who is in a seat, to be changed at will.
    pub fn player(&mut self, seat: Seat) -> &mut Player {
        &mut self.input.players[seat.index()]
    }

    /// Holds a button down. No tick passes.
    pub fn press(&mut self, seat: Seat, button: Button) {
        let (held, _) = &mut self.held[seat.index()];
        *held = *held | button.into();
    }

    /// Lets a button go. No tick passes.
    pub fn release(&mut self, seat: Seat, button: Button) {
        let (held, _) = &mut self.held[seat.index()];
        *held = *held - button.into();
    }

    /// Leans the stick, without holding any direction button. No tick passes.
    pub fn lean(&mut self, seat: Seat, stick: Stick) {
        self.held[seat.index()].1 = stick;
    }

    /// Sets the time of day. No tick passes.
    pub fn set_time(&mut self, time: TimeOfDay) {
        self.input.time = time;
    }

    /// Sets the date. No tick passes.
    pub fn set_date(&mut self, date: Date) {
        self.input.date = date;
    }

    /// Plays and draws from now on as in child mode, or no longer.
    pub fn set_child_mode(&mut self, child_mode: bool) {
        self.context.child_mode = child_mode;
        self.input.child_mode = child_mode;
    }

    /// Draws from now on with these results of the games of the day.
    pub fn set_daily_results(&mut self, results: Vec<DailyResult>) {
        self.context.daily_results = results;
    }

    /// One tick held, one released. Returns the output of the first.
    pub fn tap(&mut self, seat: Seat, button: Button) -> Output {
        self.press(seat, button);
        let output = self.wait(1).clone();
        self.release(seat, button);
        self.wait(1);
        output
    }

    /// Types one character a tick.
    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.input.typed = Some(character);
            self.wait(1);
        }
    }

    /// One tick with a mouse button down, one with it up. Returns the output of the first.
    pub fn click(&mut self, at: impl Into<Point>, click: Click) -> Output {
        let at = Some(at.into());
        let click = Some(click);
        self.input.pointer = Pointer { at, moved: true, clicked: click, held: click };
        let output = self.wait(1).clone();
        self.wait(1);
        output
    }

    /// Lets ticks pass. Returns the output of the last.
    pub fn wait(&mut self, ticks: u32) -> &Output {
        for _ in 0..ticks {
            self.read_pads();
            self.tick();
            self.input.typed = None;
            self.keep_awards();
            self.input.pointer = Pointer { at: self.input.pointer.at, ..Pointer::default() };
        }
        &self.output
    }

    /// Every result reported so far.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// Every medal and level reported so far. Each is in its person's `progress` from the next
    /// tick on, as in the console.
    pub fn awards(&self) -> &[Award] {
        &self.awards
    }

    /// The cartridge's status, as a value of `serde_json` 1.
    pub fn status(&self) -> serde_json::Value {
        self.cartridge.status().0
    }

    /// The cartridge's picture.
    pub fn frame(&self) -> Frame {
        let mut frame = Frame::new();
        self.draw(&mut frame);
        frame
    }

    /// The text in the cartridge's picture, in the present language.
    pub fn transcript(&self) -> Transcript {
        Frame::transcribe(|frame| self.draw(frame))
    }

    /// Draws the cartridge's picture over `frame`.
    pub fn draw(&self, frame: &mut Frame) {
        let context = Context { players: self.input.players.clone(), ..self.context.clone() };
        self.cartridge.draw(frame, &context);
    }

    /// The cartridge itself.
    pub fn cartridge(&mut self) -> &mut dyn Cartridge {
        self.cartridge.as_mut()
    }

    /// Puts the hands exactly where they are on `other`.
    pub(super) fn copy_hands(&mut self, other: &Self) {
        self.input = other.input.clone();
        self.held = other.held;
    }

    /// Each tick that passes during `play`.
    pub(super) fn record(&mut self, play: impl FnOnce(&mut Self)) -> Vec<Step> {
        self.recording = Some(Vec::new());
        play(self);
        self.recording.take().unwrap_or_default()
    }

    /// One tick with exactly this input.
    pub(super) fn play(&mut self, input: &Input) -> Output {
        self.input.clone_from(input);
        self.tick();
        std::mem::take(&mut self.output)
    }

    fn tick(&mut self) {
        self.output = Output::default();
        if let Err(fault) = self.cartridge.tick(&self.input, &mut self.output) {
            panic!("the cartridge failed: {fault}");
        }
        self.outcomes.extend(self.output.outcome.clone());
        if let Some(steps) = &mut self.recording {
            let is_between_rounds = self.cartridge.is_between_rounds();
            steps.push(Step {
                input: self.input.clone(),
                output: self.output.clone(),
                is_between_rounds,
                tune: self.cartridge.tune(),
            });
        }
    }

    fn keep_awards(&mut self) {
        for award in &self.output.awards {
            if self.input.is_person(award.seat) {
                self.input.players[award.seat.index()].progress.add(&award.feat);
            }
            self.awards.push(award.clone());
        }
    }

    fn read_pads(&mut self) {
        let mut all_held = Buttons::NONE;
        let mut any_stick = Stick::default();
        for (index, &(held, stick)) in self.held.iter().enumerate() {
            let human = self.input.players[index].pilot == Pilot::Human;
            let pad = &mut self.input.pads[index];
            *pad = if human { pad.followed_by(held, stick) } else { Pad::default() };
            self.input.present[index] |= human && !held.is_empty();
            all_held = all_held | held;
            if stick != Stick::default() {
                any_stick = stick;
            }
        }
        self.input.anyone = self.input.anyone.followed_by(all_held, any_stick);
    }
}
