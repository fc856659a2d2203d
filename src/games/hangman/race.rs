//! The race: for a minute, all guess at the same words at once, with a cursor each.

use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::keyboard::Keyboard;
use super::rules::{Answer, BONUS_POINTS, Ending, Puzzle};
use super::setup::Setup;
use super::{bot, layout, noises};
use crate::cartridge::{
    Button, Dice, Fault, Input, Outcome, Output, Rumble, Seat, Skill, Ticks, TimeOfDay, state,
};
use crate::flow;
use crate::ui::{Effects, sounds};

/// How long the guessing lasts, and how long each answer stays on show.
pub const RACE_TIME: Ticks = Ticks::from_seconds(56);
const ANSWER_PAUSE: Ticks = Ticks(80);
/// When the result is given.
pub const RACE_END: Ticks = Ticks(RACE_TIME.0 + ANSWER_PAUSE.0);
/// Everyone's misses count together, so a word allows as many as the drawing has parts.
pub const RACE_MISSES: u8 = 12;
/// How long a player must rest after a miss.
const REST: Ticks = Ticks(150);
/// The least and the most ticks that the computer thinks, and its time from one key to the next.
const THOUGHT: (i32, i32) = (50, 130);
const STRIDE: Ticks = Ticks(9);
/// How long a player cheers for a find.
const CHEER: Ticks = Ticks(44);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Racer {
    pub cursor: usize,
    pub points: u16,
    pub rest: Ticks,
    pub cheer: Ticks,
    /// The key that the computer is on its way to, and how long it is until its next step.
    aim: Option<usize>,
    pause: Ticks,
}

/// All that is saved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Race {
    pub puzzle: Puzzle,
    pub racers: Vec<Racer>,
    deck: Deck,
    dice: Dice,
    pub clock: Ticks,
    /// Since the last guess or change of word, and since the last miss.
    pub since_move: Ticks,
    pub since_miss: Ticks,
    pub time: TimeOfDay,
    pub effects: Effects,
}

impl Race {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut deck = Deck::new(&mut dice);
        // The cursors begin apart, and chance says who gets which place.
        let mut starts = [2, 9, 16, 22];
        dice.shuffle(&mut starts);
        let racers = starts.map(|cursor| Racer { cursor, ..Racer::default() });
        Self {
            puzzle: setup.puzzle(deck.deal(setup.fitting.len())),
            racers: racers.into_iter().take(setup.players).collect(),
            deck,
            dice,
            clock: Ticks::ZERO,
            since_move: Ticks::ZERO,
            since_miss: Ticks::SECOND,
            time: TimeOfDay::default(),
            effects: Effects::default(),
        }
    }

    pub fn restored(setup: &Setup, bytes: &[u8]) -> Result<Self, Fault> {
        let race: Self = state::decode(bytes)?;
        state::require(race.puzzle.is_possible(RACE_MISSES), "word")?;
        state::require(race.racers.len() == setup.players, "players")?;
        Ok(race)
    }

    pub fn keyboard(&self, setup: &Setup) -> Keyboard {
        Keyboard::new(&setup.alphabet(Some(&self.puzzle)), &[])
    }

    pub fn points(&self) -> Vec<u16> {
        self.racers.iter().map(|racer| racer.points).collect()
    }

    pub fn is_over(&self) -> bool {
        self.clock >= RACE_END
    }

    pub fn tick(&mut self, setup: &Setup, input: &Input, output: &mut Output) {
        self.pass_time(input);
        if self.clock == RACE_END {
            flow::finish(Outcome::ranked(1, &self.points()), input, output);
        } else if self.clock >= RACE_TIME {
            self.puzzle.forfeit();
        } else if self.puzzle.ending().is_some() && self.since_move >= ANSWER_PAUSE {
            self.puzzle = setup.puzzle(self.deck.deal(setup.fitting.len()));
            self.since_move = Ticks::ZERO;
            output.play(sounds::CONFIRM);
        } else {
            let keyboard = self.keyboard(setup);
            let choose = |seat| Some((seat, self.choice(seat, &keyboard, setup, input, output)?));
            let choices = Seat::first(setup.players).filter_map(choose).collect();
            self.settle(choices, setup, input, output);
        }
    }

    fn pass_time(&mut self, input: &Input) {
        self.time = input.time;
        self.clock.count_up();
        self.since_move.count_up();
        self.since_miss.count_up();
        self.effects.tick();
        for racer in &mut self.racers {
            racer.rest.count_down();
            racer.cheer.count_down();
        }
    }

    /// Moves the cursor of `seat`, and gives the new letter that they try on this tick.
    fn choice(
        &mut self,
        seat: Seat,
        keyboard: &Keyboard,
        setup: &Setup,
        input: &Input,
        output: &mut Output,
    ) -> Option<char> {
        let racer = &mut self.racers[seat.index()];
        // The last word may have been in a longer alphabet.
        racer.cursor = racer.cursor.min(keyboard.keys.len() - 1);
        if let Some(skill) = input.player(seat).skill() {
            return self.computer_choice(seat, skill, keyboard, setup);
        }
        let first_person = Seat::first(setup.players).find(|&seat| input.is_person(seat));
        let mouse = if first_person == Some(seat) { input.pointer } else { Default::default() };
        racer.cursor = keyboard.grid.steer(racer.cursor, input.pad(seat), &mouse);
        let is_clicked = mouse.left_click().and_then(|at| keyboard.grid.at(at)).is_some();
        if !(is_clicked || input.pad(seat).pressed(Button::A)) || self.puzzle.ending().is_some() {
            return None;
        }
        let is_fair = |key: &char| racer.rest == Ticks::ZERO && !self.puzzle.has_tried(*key);
        let key = keyboard.character(racer.cursor).filter(is_fair);
        if key.is_none() {
            output.play(sounds::REFUSE);
        }
        key
    }

    fn computer_choice(
        &mut self,
        seat: Seat,
        skill: Skill,
        keyboard: &Keyboard,
        setup: &Setup,
    ) -> Option<char> {
        let Self { puzzle, dice, racers, .. } = self;
        let racer = &mut racers[seat.index()];
        if puzzle.ending().is_some() {
            racer.aim = None;
            return None;
        }
        if racer.rest > Ticks::ZERO || !racer.pause.count_down() {
            return None;
        }
        let is_open =
            |&aim: &usize| keyboard.character(aim).is_some_and(|it| !puzzle.has_tried(it));
        match racer.aim.take().filter(is_open) {
            Some(aim) if aim == racer.cursor => return keyboard.character(aim),
            Some(aim) => {
                racer.cursor = keyboard.step_towards(racer.cursor, aim);
                racer.aim = Some(aim);
                racer.pause = STRIDE;
            }
            None => {
                let keys = setup.alphabet(Some(puzzle));
                let key = bot::guess(puzzle, &keys, &setup.list, skill, dice);
                racer.aim = keys.iter().position(|&own| Some(own) == key);
                racer.pause = Ticks(dice.between(THOUGHT.0, THOUGHT.1) as u32);
            }
        }
        None
    }

    /// Answers all the letters of one tick in a way that no seat gains from: finds come before
    /// misses, and all who chose a letter get the same for it.
    fn settle(
        &mut self,
        mut choices: Vec<(Seat, char)>,
        setup: &Setup,
        input: &Input,
        output: &mut Output,
    ) {
        choices.sort_by_key(|&(_, key)| (self.puzzle.count(key) == 0, key));
        for alike in choices.chunk_by(|a, b| a.1 == b.1) {
            let key = alike[0].1;
            let answer = self.puzzle.guess(key, RACE_MISSES, false);
            if answer == Answer::Void {
                return;
            }
            output.play(noises::of(answer, setup.is_gentle));
            self.since_move = Ticks::ZERO;
            for &(seat, _) in alike {
                self.score(seat, key, answer, input, output);
            }
            if let Some(ending) = self.puzzle.ending() {
                output.play(if ending == Ending::Won { sounds::FANFARE } else { sounds::DEFEAT });
            }
        }
    }

    fn score(&mut self, seat: Seat, key: char, answer: Answer, input: &Input, output: &mut Output) {
        let racer = &mut self.racers[seat.index()];
        let player = input.player(seat);
        if let Answer::Hit(letters) = answer {
            let bonus = if self.puzzle.ending().is_some() { BONUS_POINTS } else { 0 };
            racer.points = racer.points.saturating_add(u16::from(letters) + bonus);
            racer.cheer = CHEER;
            for at in layout::places_of(&self.puzzle, key) {
                self.effects.burst(at, player.hue, 12);
            }
            output.rumble(seat, Rumble::Tap);
        } else {
            racer.rest = flow::eased(REST, player.handicap);
            self.since_miss = Ticks::ZERO;
            output.rumble(seat, Rumble::Hit);
        }
    }
}
