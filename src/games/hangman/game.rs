//! The game in progress: from keys, pads, the mouse and the computer to guesses and results.

use super::deck::Deck;
use super::keyboard::{Key, Keyboard};
use super::letters::Spelling;
use super::rules::{Answer, Ending, Puzzle};
use super::setup::{Mode, Setup};
use super::state::{News, Phase, State};
use super::theme::Theme;
use super::words::{CHARACTER_LIMIT, count_letters};
use super::{bot, entry, layout, medals, noises, standing, steering};
use crate::cartridge::{
    Date, Fault, Hue, Input, Outcome, Output, Rumble, Seat, Skill, Ticks, Wish, state,
};
use crate::flow::{self, Rematch, Tally};
use crate::ui::sounds;

/// How long the computer seems to think. In a party round it leaves people time to think ahead.
const THOUGHT: Ticks = Ticks(70);
const PARTY_THOUGHT: Ticks = Ticks(130);
/// The time for one guess in a party round.
pub const TURN_TIME: Ticks = Ticks::from_seconds(9);
/// How long each answer stays on show in a party round.
pub const ANSWER_PAUSE: Ticks = Ticks::from_seconds(3);
/// How long the computer shows its attempt at the whole word.
const SUSPENSE: Ticks = Ticks(50);

pub struct Game {
    setup: Setup,
    state: State,
    /// As of the last tick.
    child_mode: bool,
}

impl Game {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let mut game = Self { state: State::new(&setup, seed), setup, child_mode: false };
        game.begin_word();
        game.follow_the_calendar(Date::default());
        game
    }

    pub fn restore(&mut self, saved: State) -> Result<(), Fault> {
        let is_possible = match &saved.phase {
            Phase::Entering(secret) => {
                self.setup.mode == Mode::Secret && secret.chars().count() <= CHARACTER_LIMIT
            }
            Phase::Guessing(puzzle) => puzzle.is_possible(self.setup.max_misses),
        };
        state::require(is_possible, "word")?;
        state::require(saved.contest.is_like(&self.state.contest), "players")?;
        let sides = |state: &State| state.tally.as_ref().map(Tally::players);
        state::require(sides(&saved) == sides(&self.state), "match")?;
        let may_attempt = self.setup.can_solve && saved.puzzle().is_some() && !saved.has_ended();
        state::require(saved.attempt.is_none() || may_attempt, "attempt")?;
        self.state = saved;
        Ok(())
    }

    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    pub const fn state(&self) -> &State {
        &self.state
    }

    pub const fn puzzle(&self) -> Option<&Puzzle> {
        self.state.puzzle()
    }

    pub fn has_ended(&self) -> bool {
        self.state.has_ended()
    }

    /// Whether the last word of a party round has been played.
    pub fn is_party_over(&self) -> bool {
        self.setup.mode == Mode::Party && self.state.finished >= self.setup.party_words()
    }

    pub fn champion(&self) -> Option<Seat> {
        standing::champion(&self.state, &self.setup)
    }

    /// Whether the outcome has been given: of a word, or of all words of a match or a party round.
    pub fn is_between_rounds(&self) -> bool {
        match self.setup.mode {
            Mode::Party => self.is_party_over() && self.state.since_move >= ANSWER_PAUSE,
            _ => self.has_ended() && (self.setup.best_of.is_none() || self.champion().is_some()),
        }
    }

    pub fn theme(&self) -> Theme {
        self.setup.theme.unwrap_or(Theme::at(self.state.time))
    }

    fn alphabet(&self) -> Vec<char> {
        self.setup.alphabet(self.puzzle())
    }

    pub fn spelling(&self) -> Spelling {
        self.puzzle().map_or(self.setup.list.spelling(), Puzzle::spelling)
    }

    /// Whether `character` is a letter that no word could have. One that has a key on screen is a
    /// fair guess, even if the list happens to do without it.
    fn is_slip(&self, character: char) -> bool {
        let Some(letter) = self.spelling().letter(character) else { return false };
        let is_listed = self.setup.mode != Mode::Secret && self.setup.list.has_key_for(letter);
        let is_in_word = self.puzzle().is_some_and(|puzzle| puzzle.count(letter.key) > 0);
        !(is_listed || is_in_word || self.alphabet().contains(&letter.key))
    }

    pub fn keyboard(&self) -> Keyboard {
        let mut characters = self.alphabet();
        let may_solve = self.setup.can_solve && !self.has_ended();
        let has_lists =
            self.setup.mode != Mode::Pictures && self.state.day.is_none() && !self.child_mode;
        let buttons: &[Key] = match (&self.state.phase, self.setup.mode) {
            (Phase::Entering(_), _) => {
                characters.extend([' ', '-']);
                &[Key::Done, Key::Erase]
            }
            (_, Mode::Party) => &[],
            _ if self.state.attempt.is_some() => &[Key::Done, Key::Erase],
            _ if may_solve && !has_lists => &[Key::Solve],
            _ if !has_lists => &[Key::NewWord],
            _ if may_solve => &[Key::Solve, Key::LoadList],
            _ => &[Key::NewWord, Key::LoadList],
        };
        Keyboard::new(&characters, buttons)
    }

    pub fn tick(&mut self, input: &Input, output: &mut Output) {
        self.state.pass_time(input.time);
        self.follow_the_calendar(input.date);
        self.child_mode = input.child_mode;
        let seats = || Seat::first(self.setup.players);
        let has_people = seats().any(|seat| input.player(seat).skill().is_none());
        // Also between words and turns, or a letter typed late would act as a button.
        if has_people {
            output.wish(Wish::TextEntry);
        }
        let skill = input.player(self.state.contest.turn()).skill();
        if self.has_ended() && self.setup.mode == Mode::Party {
            self.move_the_party_on(output);
        } else if self.has_ended() && !has_people {
            if Rematch::STANDARD.starts_by_itself(self.state.since_move, self.setup.players, input)
            {
                self.next_word(output);
            }
        } else if let Some(key) = self.pressed_key(input, output) {
            self.press(key, input, output);
        } else if let Some(skill) = skill.filter(|_| !self.has_ended()) {
            self.computer_turn(skill, input, output);
        }
        if self.setup.mode == Mode::Party && !self.has_ended() {
            self.watch_the_clock(input, output);
        }
    }

    /// Starts on a word from the list, or waits for the setter's.
    fn begin_word(&mut self) {
        let is_secret = self.setup.mode == Mode::Secret;
        let phase = if is_secret { Phase::Entering(String::new()) } else { self.dealt() };
        self.state.enter(phase);
    }

    /// Puts the word of `date` in the place of one that has not been begun, unless it was played.
    fn follow_the_calendar(&mut self, date: Date) {
        let state = &mut self.state;
        let is_due = self.setup.is_daily && ![state.day, state.day_played].contains(&Some(date));
        if is_due && state.is_untouched() {
            let number = Deck::card_of_day(date, self.setup.fitting.len());
            state.enter(Phase::Guessing(self.setup.puzzle(number)));
            state.day = Some(date);
        }
    }

    fn dealt(&mut self) -> Phase {
        Phase::Guessing(self.setup.puzzle(self.state.deck.deal(self.setup.fitting.len())))
    }

    fn pressed_key(&mut self, input: &Input, output: &mut Output) -> Option<Key> {
        let (keyboard, spelling) = (self.keyboard(), self.spelling());
        steering::pressed_key(&mut self.state, &keyboard, spelling, input, output)
    }

    fn press(&mut self, key: Key, input: &Input, output: &mut Output) {
        match (key, &mut self.state.phase) {
            (Key::LoadList, _) => output.wish(Wish::EditOption("words".into())),
            (Key::NewWord, _) => self.next_word(output),
            (_, Phase::Guessing(_)) if self.state.attempt.is_some() => {
                self.press_in_attempt(key, input, output);
            }
            (Key::Character(character), Phase::Guessing(_)) => self.guess(character, input, output),
            (Key::Solve, Phase::Guessing(_)) => {
                self.state.attempt = Some(String::new());
                self.state.news = None;
                output.play(sounds::CONFIRM);
            }
            (Key::Character(character), Phase::Entering(secret)) => {
                output.play(entry::add_to_secret(secret, character));
                self.state.news = None;
            }
            (Key::Erase, Phase::Entering(secret)) => {
                output.play(secret.pop().map_or(sounds::REFUSE, |_| sounds::BACK));
            }
            (Key::Done, Phase::Entering(secret)) => {
                let secret = secret.split_whitespace().collect::<Vec<_>>().join(" ");
                if let Err(flaw) = count_letters(&secret) {
                    self.state.tell(News::Unplayable(flaw.message().english()));
                    return output.play(sounds::REFUSE);
                }
                self.set_word(Phase::Guessing(Puzzle::new(&secret, "", self.spelling())), output);
            }
            (Key::Erase | Key::Done | Key::Solve, _) => {}
        }
    }

    fn press_in_attempt(&mut self, key: Key, input: &Input, output: &mut Output) {
        let done = self.keyboard().find(Key::Done).unwrap_or(0);
        let is_complete = self.state.is_attempt_complete();
        let state = &mut self.state;
        let (Phase::Guessing(puzzle), Some(attempt)) = (&state.phase, &mut state.attempt) else {
            return;
        };
        match key {
            Key::Character(character) => {
                output.play(entry::add_to_attempt(attempt, character, puzzle));
                if state.is_attempt_complete() {
                    state.cursor = done;
                }
            }
            Key::Erase => {
                if attempt.pop().is_none() {
                    state.attempt = None;
                    // Another button takes the place of this one.
                    state.cursor = state.cursor.min(done);
                }
                output.play(sounds::BACK);
            }
            Key::Done if is_complete => self.solve(input, output),
            _ => output.play(sounds::REFUSE),
        }
    }

    /// The setter hands over to the guessers.
    fn set_word(&mut self, phase: Phase, output: &mut Output) {
        self.state.enter(phase);
        self.state.contest.pass_turn();
        output.play(sounds::CONFIRM);
    }

    fn computer_turn(&mut self, skill: Skill, input: &Input, output: &mut Output) {
        let thought = if self.setup.mode == Mode::Party { PARTY_THOUGHT } else { THOUGHT };
        if self.state.since_move < thought {
            return;
        }
        if self.state.attempt.is_some() {
            // One that is not complete was left by a person.
            if !self.state.is_attempt_complete() {
                self.state.attempt = None;
            } else if self.state.since_move.0 >= thought.0 + SUSPENSE.0 {
                self.solve(input, output);
            }
            return;
        }
        let keys = self.alphabet();
        let Phase::Guessing(puzzle) = &self.state.phase else {
            let phase = self.dealt();
            return self.set_word(phase, output);
        };
        let (list, dice) = (&self.setup.list, &mut self.state.dice);
        // A secret word need not be on the list.
        let dares = self.setup.can_solve && self.setup.mode != Mode::Secret;
        if dares && let Some(attempt) = bot::solution(puzzle, list, skill, dice) {
            self.state.attempt = Some(attempt);
            output.play(sounds::CONFIRM);
        } else if let Some(key) = bot::guess(puzzle, &keys, list, skill, dice) {
            self.state.cursor = keys.iter().position(|&own| own == key).unwrap_or(0);
            self.guess(key, input, output);
        }
    }

    fn has_free_miss(&self, input: &Input) -> bool {
        let contest = &self.state.contest;
        contest.free_misses(input.player(contest.turn()).handicap) > 0
    }

    fn guess(&mut self, character: char, input: &Input, output: &mut Output) {
        let (is_slip, is_free) = (self.is_slip(character), self.has_free_miss(input));
        let state = &mut self.state;
        let Phase::Guessing(puzzle) = &mut state.phase else { return };
        let answer = if is_slip {
            Answer::Slip
        } else {
            puzzle.guess(character, self.setup.max_misses, is_free)
        };
        let key = puzzle.spelling().key(character).unwrap_or(character);
        for at in layout::places_of(puzzle, key).filter(|_| matches!(answer, Answer::Hit(_))) {
            state.effects.burst(at, Hue::Green, 12);
        }
        state.tell(News::Guessed(key, answer));
        self.settle(answer, input, output);
    }

    fn solve(&mut self, input: &Input, output: &mut Output) {
        let is_free = self.has_free_miss(input);
        let state = &mut self.state;
        let (Phase::Guessing(puzzle), Some(attempt)) = (&mut state.phase, state.attempt.take())
        else {
            return;
        };
        let answer = puzzle.solve(&attempt, self.setup.max_misses, is_free);
        if !matches!(answer, Answer::Solved(_)) {
            state.tell(News::WrongWord(answer));
            state.cursor = 0;
        }
        self.settle(answer, input, output);
    }

    /// Scores a move of the player on turn, and lets them hear and feel it.
    fn settle(&mut self, answer: Answer, input: &Input, output: &mut Output) {
        let state = &mut self.state;
        let seat = state.contest.turn();
        let ending = state.puzzle().and_then(Puzzle::ending);
        state.contest.settle(answer, ending);
        output.play(noises::of(answer, self.setup.is_gentle));
        match answer {
            Answer::Hit(_) | Answer::Solved(_) => output.rumble(seat, Rumble::Tap),
            Answer::Miss => {
                state.effects.shake(8);
                output.rumble(seat, Rumble::Hit);
            }
            Answer::Forgiven => {}
            Answer::Repeat | Answer::Slip | Answer::Void => return,
        }
        state.since_move = Ticks::ZERO;
        if let Some(ending) = ending {
            medals::for_a_word(state, &self.setup, answer, output);
            self.end_word(ending, input, output);
        }
    }

    fn end_word(&mut self, ending: Ending, input: &Input, output: &mut Output) {
        let is_won = ending == Ending::Won;
        self.state.count_word(is_won);
        match standing::outcome(&self.state, &self.setup, is_won) {
            Some(outcome) if self.setup.best_of.is_some() => {
                medals::for_a_match(&outcome, output);
                flow::finish(outcome, input, output);
            }
            outcome => {
                output.play(if is_won { sounds::FANFARE } else { sounds::DEFEAT });
                output.outcome = outcome;
            }
        }
        self.state.cursor = self.keyboard().find(Key::NewWord).unwrap_or(self.state.cursor);
    }

    fn next_word(&mut self, output: &mut Output) {
        if self.champion().is_some() {
            self.state.tally = Some(Tally::new(self.setup.sides()));
            self.state.contest.clear_totals();
        }
        let abandoned = self.puzzle().filter(|_| !self.has_ended());
        let news = abandoned.map(|puzzle| (News::Abandoned(puzzle.word().into()), Ticks::ZERO));
        self.state.contest.next_word();
        self.begin_word();
        // A list of one word deals it again, and it must not be given away.
        self.state.news = news.filter(|_| self.setup.fitting.len() > 1);
        output.play(sounds::CONFIRM);
    }

    fn move_the_party_on(&mut self, output: &mut Output) {
        if !self.is_party_over() && self.state.since_move >= ANSWER_PAUSE {
            self.next_word(output);
        } else if self.state.since_move == ANSWER_PAUSE {
            output.finish(Outcome::ranked(1, &self.state.contest.totals()));
        }
    }

    fn watch_the_clock(&mut self, input: &Input, output: &mut Output) {
        let state = &mut self.state;
        let Phase::Guessing(puzzle) = &mut state.phase else { return };
        state.on_word.count_up();
        if state.on_word >= self.setup.word_time() {
            puzzle.forfeit();
            self.end_word(Ending::Lost, input, output);
        } else if state.since_move >= TURN_TIME {
            state.contest.pass_turn();
            state.since_move = Ticks::ZERO;
            state.tell(News::TooSlow);
            output.play(sounds::BACK);
        }
    }
}
