//! The game in progress: from keys, pads, the mouse and the computer to guesses and results.

use super::deck::Deck;
use super::keyboard::{Key, Keyboard};
use super::letters::Spelling;
use super::rules::{Answer, Contest, Ending, Puzzle};
use super::setup::{Mode, Setup};
use super::state::{News, Phase, State};
use super::theme::Theme;
use super::words::{CHARACTER_LIMIT, count_letters};
use super::{bot, layout, letters, noises};
use crate::cartridge::{
    Button, Dice, Fault, Hue, Input, Outcome, Output, Pad, Rumble, Seat, Skill, Ticks, TimeOfDay,
    Wish, state,
};
use crate::flow::Rematch;
use crate::ui::{Effects, sounds};

/// How long the computer seems to think. In a party round it leaves people time to think ahead.
const THOUGHT: Ticks = Ticks(70);
const PARTY_THOUGHT: Ticks = Ticks(130);
/// The time for one guess in a party round.
pub const TURN_TIME: Ticks = Ticks::from_seconds(9);
/// How long each answer stays on show in a party round.
pub const ANSWER_PAUSE: Ticks = Ticks::from_seconds(3);
const NEWS_LIFE: Ticks = Ticks(150);
pub struct Game {
    setup: Setup,
    state: State,
}

impl Game {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let opener = if setup.mode == Mode::Party { dice.below(setup.players) } else { 0 };
        let opener = Seat::at(opener).unwrap_or_default();
        let state = State {
            phase: Phase::Entering(String::new()),
            contest: Contest::new(setup.players, opener, setup.mode == Mode::Secret),
            deck: Deck::new(&mut dice),
            dice,
            finished: 0,
            solved: 0,
            cursor: 0,
            news: None,
            since_move: Ticks::ZERO,
            on_word: Ticks::ZERO,
            age: Ticks::ZERO,
            time: TimeOfDay::default(),
            effects: Effects::default(),
        };
        let mut game = Self { setup, state };
        game.begin_word();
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
        if let Phase::Guessing(puzzle) = &self.state.phase { Some(puzzle) } else { None }
    }

    pub fn has_ended(&self) -> bool {
        self.puzzle().and_then(Puzzle::ending).is_some()
    }

    /// Whether the last word of a party round has been played.
    pub fn is_party_over(&self) -> bool {
        self.setup.mode == Mode::Party && self.state.finished >= self.setup.party_words()
    }

    /// Whether the outcome has been given: of a word, or in a party round of all of them.
    pub fn is_between_rounds(&self) -> bool {
        match self.setup.mode {
            Mode::Party => self.is_party_over() && self.state.since_move >= ANSWER_PAUSE,
            Mode::List | Mode::Secret => self.has_ended(),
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
        let buttons: &[Key] = match (&self.state.phase, self.setup.mode) {
            (Phase::Entering(_), _) => {
                characters.extend([' ', '-']);
                &[Key::Done, Key::Erase]
            }
            (_, Mode::Party) => &[],
            _ => &[Key::NewWord, Key::LoadList],
        };
        Keyboard::new(&characters, buttons)
    }

    pub fn tick(&mut self, input: &Input, output: &mut Output) {
        self.pass_time(input);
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
            self.watch_the_clock(output);
        }
    }

    /// Starts on a word from the list, or waits for the setter's.
    fn begin_word(&mut self) {
        let is_secret = self.setup.mode == Mode::Secret;
        let phase = if is_secret { Phase::Entering(String::new()) } else { self.dealt() };
        self.enter(phase);
    }

    fn dealt(&mut self) -> Phase {
        Phase::Guessing(self.setup.puzzle(self.state.deck.deal(self.setup.fitting.len())))
    }

    fn enter(&mut self, phase: Phase) {
        let state = &mut self.state;
        state.phase = phase;
        state.cursor = 0;
        state.news = None;
        state.since_move = Ticks::ZERO;
        state.on_word = Ticks::ZERO;
    }

    fn pass_time(&mut self, input: &Input) {
        let state = &mut self.state;
        state.time = input.time;
        state.age.count_up();
        state.since_move.count_up();
        state.effects.tick();
        state.news.take_if(|(_, age)| {
            age.count_up();
            *age >= NEWS_LIFE
        });
    }

    /// Moves the cursor, and gives the key that a person asks for.
    fn pressed_key(&mut self, input: &Input, output: &mut Output) -> Option<Key> {
        let keyboard = self.keyboard();
        let turn = self.state.contest.turn();
        let is_persons_turn = !self.has_ended() && input.player(turn).skill().is_none();
        let pad = if self.has_ended() { &input.anyone } else { input.turn_pad(turn) };
        let cursor = keyboard.grid.steer(self.state.cursor, pad, &input.pointer);
        if std::mem::replace(&mut self.state.cursor, cursor) != cursor {
            output.play(sounds::MOVE);
        }
        let clicked = input.pointer.left_click().and_then(|at| keyboard.grid.at(at));
        let chosen = clicked.or(pad.pressed(Button::A).then_some(cursor));
        let key = match chosen.and_then(|index| keyboard.keys.get(index).copied()) {
            _ if input.typed.is_some() && is_persons_turn => {
                let typed = input.typed?;
                // Enter must then finish a secret word, and the cursor must not give it away.
                let near = keyboard.find(Key::Done);
                let near =
                    near.or_else(|| keyboard.find(Key::Character(self.spelling().key(typed)?)));
                self.state.cursor = near.unwrap_or(cursor);
                Key::Character(typed)
            }
            Some(Key::Character(_) | Key::NewWord) if self.has_ended() && clicked.is_none() => {
                Rematch::STANDARD.is_offered(self.state.since_move).then_some(Key::NewWord)?
            }
            Some(key) => key,
            None => self.shortcut(pad, input).filter(|&key| keyboard.find(key).is_some())?,
        };
        Some(key).filter(|key| is_persons_turn || matches!(key, Key::NewWord | Key::LoadList))
    }

    fn shortcut(&self, pad: &Pad, input: &Input) -> Option<Key> {
        let (pad, shortcuts) = match self.state.phase {
            Phase::Entering(_) => (pad, [(Button::X, Key::Done), (Button::B, Key::Erase)]),
            Phase::Guessing(_) => {
                (&input.anyone, [(Button::X, Key::NewWord), (Button::Y, Key::LoadList)])
            }
        };
        shortcuts.into_iter().find(|&(button, _)| pad.pressed(button)).map(|(_, key)| key)
    }

    fn press(&mut self, key: Key, input: &Input, output: &mut Output) {
        match (key, &mut self.state.phase) {
            (Key::LoadList, _) => output.wish(Wish::EditOption("words".into())),
            (Key::NewWord, _) => self.next_word(output),
            (Key::Character(character), Phase::Guessing(_)) => self.guess(character, input, output),
            (Key::Character(character), Phase::Entering(secret)) => {
                // The space key on screen is marked with an underscore.
                let character = if character == '_' { ' ' } else { character };
                let is_allowed = letters::key(character).is_some() || letters::is_given(character);
                let fits = is_allowed && secret.chars().count() < CHARACTER_LIMIT;
                secret.extend(fits.then_some(character));
                self.state.news = None;
                output.play(if fits { sounds::MOVE } else { sounds::REFUSE });
            }
            (Key::Erase, Phase::Entering(secret)) => {
                output.play(secret.pop().map_or(sounds::REFUSE, |_| sounds::BACK));
            }
            (Key::Done, Phase::Entering(secret)) => {
                let secret = secret.split_whitespace().collect::<Vec<_>>().join(" ");
                match count_letters(&secret) {
                    Ok(_) => {
                        let puzzle = Puzzle::new(&secret, "", self.spelling());
                        self.set_word(Phase::Guessing(puzzle), output);
                    }
                    Err(flaw) => {
                        self.tell(News::Unplayable(flaw.message().english()));
                        output.play(sounds::REFUSE);
                    }
                }
            }
            (Key::Erase | Key::Done, Phase::Guessing(_)) => {}
        }
    }

    /// The setter hands over to the guessers.
    fn set_word(&mut self, phase: Phase, output: &mut Output) {
        self.enter(phase);
        self.state.contest.pass_turn();
        output.play(sounds::CONFIRM);
    }

    fn computer_turn(&mut self, skill: Skill, input: &Input, output: &mut Output) {
        let thought = if self.setup.mode == Mode::Party { PARTY_THOUGHT } else { THOUGHT };
        if self.state.since_move < thought {
            return;
        }
        let keys = self.alphabet();
        let Phase::Guessing(puzzle) = &self.state.phase else {
            let phase = self.dealt();
            return self.set_word(phase, output);
        };
        if let Some(key) = bot::guess(puzzle, &keys, &self.setup.list, skill, &mut self.state.dice)
        {
            self.state.cursor = keys.iter().position(|&own| own == key).unwrap_or(0);
            self.guess(key, input, output);
        }
    }

    fn guess(&mut self, character: char, input: &Input, output: &mut Output) {
        let seat = self.state.contest.turn();
        let is_slip = self.is_slip(character);
        let state = &mut self.state;
        let Phase::Guessing(puzzle) = &mut state.phase else { return };
        let is_free = state.contest.free_misses(input.player(seat).handicap) > 0;
        let answer = if is_slip {
            Answer::Slip
        } else {
            puzzle.guess(character, self.setup.max_misses, is_free)
        };
        let key = puzzle.spelling().key(character).unwrap_or(character);
        let ending = puzzle.ending();
        state.contest.settle(answer, ending);
        match answer {
            Answer::Hit(_) => {
                for at in layout::places_of(puzzle, key) {
                    state.effects.burst(at, Hue::Green, 12);
                }
                output.rumble(seat, Rumble::Tap);
            }
            Answer::Miss => {
                state.effects.shake(8);
                output.rumble(seat, Rumble::Hit);
            }
            _ => {}
        }
        output.play(noises::of(answer));
        if !matches!(answer, Answer::Repeat | Answer::Slip | Answer::Void) {
            state.since_move = Ticks::ZERO;
        }
        self.tell(News::Guessed(key, answer));
        if let Some(ending) = ending {
            self.end_word(ending, output);
        }
    }

    fn tell(&mut self, news: News) {
        self.state.news = Some((news, Ticks::ZERO));
    }

    fn end_word(&mut self, ending: Ending, output: &mut Output) {
        let state = &mut self.state;
        let is_won = ending == Ending::Won;
        state.finished = state.finished.saturating_add(1);
        state.solved = state.solved.saturating_add(is_won.into());
        state.since_move = Ticks::ZERO;
        output.play(if is_won { sounds::FANFARE } else { sounds::DEFEAT });
        let points = state.contest.points_for_the_word();
        match (self.setup.mode, points.len()) {
            (Mode::Party, _) => return,
            (_, 1) => output.finish(Outcome::shared(state.finished.into(), 1, is_won)),
            _ => output.finish(Outcome::ranked(state.finished.into(), &points)),
        }
        self.state.cursor = self.keyboard().find(Key::NewWord).unwrap_or(0);
    }

    fn next_word(&mut self, output: &mut Output) {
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

    fn watch_the_clock(&mut self, output: &mut Output) {
        let state = &mut self.state;
        let Phase::Guessing(puzzle) = &mut state.phase else { return };
        state.on_word.count_up();
        if state.on_word >= self.setup.word_time() {
            puzzle.forfeit();
            self.end_word(Ending::Lost, output);
        } else if state.since_move >= TURN_TIME {
            state.contest.pass_turn();
            state.since_move = Ticks::ZERO;
            self.tell(News::TooSlow);
            output.play(sounds::BACK);
        }
    }
}
