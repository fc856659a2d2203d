//! The path: a map with a stone for each puzzle, and the puzzle that is being played.

use serde::{Deserialize, Serialize};

use super::game::{Game, REMATCH};
use super::rules::{Lesson, Phase};
use super::setup::{Look, Setup};
use crate::cartridge::{Button, Dice, Fault, Input, Output, Point, Rect, Seat, Ticks, state};
use crate::ui::sounds;

/// The stones lie in two rows, and the second leads back from right to left.
const STONES_IN_A_ROW: usize = 6;
const FIRST_STONE: Rect = Rect::new(22, 54, 24, 18);
const STONE_PITCH: Point = Point::new(50, 62);
/// How far every other stone lies below its row.
const SWERVE: i32 = 9;
/// How long the computer looks at the map.
const BOT_PAUSE: Ticks = Ticks(70);

/// Where the stone of the lesson at `index` lies on the map.
pub fn stone(index: usize) -> Rect {
    let (row, along) = (index / STONES_IN_A_ROW, index % STONES_IN_A_ROW);
    let column = if row == 0 { along } else { STONES_IN_A_ROW - 1 - along } as i32;
    FIRST_STONE.moved((column * STONE_PITCH.x, row as i32 * STONE_PITCH.y + column % 2 * SWERVE))
}

/// All that is saved. The stars are the player's, and the console keeps them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Path {
    /// The stone that the player is on. Until the first tick, their stars are not known.
    place: Option<usize>,
    /// The stone that they came from, and how long ago.
    pub from: usize,
    pub since_step: Ticks,
    pub age: Ticks,
    /// The puzzle, unless the map is shown.
    pub game: Option<Game>,
    /// How many puzzles have been begun.
    rounds: u32,
    dice: Dice,
}

impl Path {
    pub fn new(seed: u64) -> Self {
        let (since_step, age) = (Ticks::ZERO, Ticks::ZERO);
        Self { place: None, from: 0, since_step, age, game: None, rounds: 0, dice: Dice::new(seed) }
    }

    pub fn restored(look: Look, bytes: &[u8]) -> Result<Self, Fault> {
        let mut path: Self = state::decode(bytes)?;
        state::require(path.place().max(path.from) < Lesson::all().len(), "lesson")?;
        let setup = path.setup(look);
        path.game = path.game.map(|game| Game::restored(&setup, game)).transpose()?;
        Ok(path)
    }

    pub fn place(&self) -> usize {
        self.place.unwrap_or(0)
    }

    pub fn lesson(&self) -> &'static Lesson {
        &Lesson::all()[self.place()]
    }

    pub fn setup(&self, look: Look) -> Setup {
        Setup::for_lesson(self.lesson(), look)
    }

    pub fn tick(&mut self, look: Look, input: &Input, output: &mut Output) {
        self.age.count_up();
        self.since_step.count_up();
        let setup = self.setup(look);
        let Some(game) = &mut self.game else { return self.walk(look, input, output) };
        let click = input.pointer.left_click();
        let waited = game.motion.ending;
        let goes_on =
            REMATCH.starts(waited, 1, input) || (REMATCH.is_offered(waited) && click.is_some());
        let leaves = [Button::Y, Button::Start].into_iter().any(|it| input.anyone.pressed(it))
            || click.is_some_and(|at| setup.layout.face().contains(at));
        match game.round.phase {
            Phase::Won if goes_on || leaves => {
                self.game = None;
                self.step_to((self.place() + 1) % Lesson::all().len(), output);
            }
            _ if leaves => {
                self.game = None;
                output.play(sounds::BACK);
            }
            Phase::Lost { .. } if goes_on => self.begin(look, input, output),
            _ => game.tick(&setup, input, output),
        }
    }

    fn walk(&mut self, look: Look, input: &Input, output: &mut Output) {
        let count = Lesson::all().len();
        if self.place.is_none() {
            let progress = &input.player(Seat::ONE).progress;
            self.from = Lesson::all().iter().position(|it| progress.stars(it.id) == 0).unwrap_or(0);
            self.place = Some(self.from);
        }
        let pad = &input.anyone;
        let stone_at = |at| (0..count).find(|&index| stone(index).inset(-6).contains(at));
        let pointed = input.pointer.pointing().and_then(stone_at);
        let place = pointed.unwrap_or_else(|| stepped(self.place(), pad.step()).min(count - 1));
        if place != self.place() {
            self.step_to(place, output);
        }
        let is_chosen = pad.pressed(Button::A)
            || pad.pressed(Button::Start)
            || pointed.and(input.pointer.left_click()).is_some()
            || (!input.is_person(Seat::ONE) && self.since_step >= BOT_PAUSE);
        if is_chosen {
            self.begin(look, input, output);
        }
    }

    fn step_to(&mut self, place: usize, output: &mut Output) {
        self.from = self.place();
        self.place = Some(place);
        self.since_step = Ticks::ZERO;
        output.play(sounds::MOVE.pitched(place as i8));
    }

    fn begin(&mut self, look: Look, input: &Input, output: &mut Output) {
        self.rounds = self.rounds.saturating_add(1);
        let dice = Dice::new(self.dice.word());
        self.game = Some(Game::at_round(&self.setup(look), self.rounds, dice, input.time));
        output.play(sounds::CONFIRM);
    }
}

/// The stone that a `step` of the d-pad leads to from `place`.
fn stepped(place: usize, step: Point) -> usize {
    let is_upper = place < STONES_IN_A_ROW;
    match (step.y, is_upper) {
        (1, true) | (-1, false) => (2 * STONES_IN_A_ROW - 1).saturating_sub(place),
        _ => place.saturating_add_signed(if is_upper { step.x } else { -step.x } as isize),
    }
}
