//! A sixth game in one file, on the public API alone. `docs/writing-a-cartridge.md` walks through it.

use std::collections::VecDeque;
use std::process::ExitCode;

use couchcade::flow::{CellGrid, Rematch, ResultCard};
use couchcade::language::{msg, tr};
use couchcade::ui::{self, Effects, Ramp, Sheet, Text, palette, shapes, sounds};
use couchcade::{
    Booted, Button, Cartridge, Context, Control, Dice, Direction, Fault, Frame, Hint, Hue, Input,
    Label, Options, Outcome, Output, Point, Rect, Rumble, Seat, Setting, Status, Ticks, Tune,
    state,
};
use serde::{Deserialize, Serialize};

/// The lawn in cells, and on the screen.
const LAWN: Rect = Rect::new(0, 0, 30, 20);
const GRID: CellGrid = CellGrid::new(Rect::new(10, 22, 10, 10), LAWN.w, LAWN.h);
/// The length that wins.
const FULL_GROWN: usize = 30;

/// What the game says, as Fluent text. A game in one language can use plain strings instead.
const ENGLISH: &str = "
snake-title = Snake
snake-pitch = Eat, grow, and mind your tail.
snake-rules = Steer to the apples until you are full grown. The hedge and your own tail end the round.
snake-speed = Speed
snake-speed-help = How fast the snake crawls.
snake-length = Length { $length } of { $goal }
snake-won = Full grown!
snake-lost = Ouch!
snake-steer = Steer
snake-again = Play again
";
const GERMAN: &str = "
snake-title = Schlange
snake-pitch = Friss, wachse und beiß dich nicht selbst.
snake-rules = Lenke zu den Äpfeln, bis du ausgewachsen bist. Die Hecke und dein eigener Schwanz beenden die Runde.
snake-speed = Tempo
snake-speed-help = Wie schnell die Schlange kriecht.
snake-length = Länge { $length } von { $goal }
snake-won = Ausgewachsen!
snake-lost = Aua!
snake-steer = Lenken
snake-again = Noch mal
";

static SPRITES: Sheet = Sheet::new(
    "
: apple       body        head
  ....be....  ..kkkkkk..  ..kkkkkk..
  ..kkbkek..  .k333322k.  .k333322k.
  .kRRkrrrk.  k33222221k  k3ww22ww1k
  kRwRrrrrmk  k32222221k  k3wk22wk1k
  kRRrrrrrmk  k32233221k  k32222221k
  krrrrrrrmk  k32233221k  k32222221k
  krrrrrrmmk  k22222221k  k2k2222k1k
  .krrrrmmk.  k22222211k  k22kkkk11k
  ..kmmmmk..  .k111111k.  .k111111k.
  ...kkkk...  ..kkkkkk..  ..kkkkkk..
",
);

/// Its music, as `docs/music.md` describes.
const TUNE: Tune = Tune::new(
    "
tempo 120
key D minor
voice pipe triangle volume=60 vibrato=20 scoop=80
voice bass pulse volume=45 bright=15 from=F2
voice kit drums volume=35
pattern A
chords Dm | Gm | Dm | A | Dm | Bb | Gm A | Dm
pipe A4 D5 E5 F5 E5 D5 A4:2 | Bb4 D5 G5:2 F5 E5 D5:2 | F5:3 E5 D5 E5 F5 D5 | E5:2 C#5:2 A4:4
pipe A4 D5 E5 F5 A5:2 F5:2 | Bb5:3 A5 F5:2 D5:2 | G5 F5 D5 Bb4 C#5:2 E5:2 | D5:6 .:2
bass 1:3 5 1':2 5:2
kit l . m t? . m t m
order A
",
);

fn main() -> ExitCode {
    couchcade::main(couchcade::built_in().into_iter().chain([label()]).collect())
}

fn label() -> Label {
    let boot = |seed, options: &Options| Ok(Booted::new(Snake::new(seed, options)));
    Label::new("snake", msg!("snake-title"), boot)
        .messages("en", ENGLISH)
        .messages("de", GERMAN)
        .pitch(msg!("snake-pitch"))
        .worded_how_to_play([msg!("snake-rules")])
        .art(palette::FOREST, cover)
        .setting(
            Setting::number("speed", msg!("snake-speed"), 1..=9, 4).help(msg!("snake-speed-help")),
        )
}

fn cover(frame: &mut Frame) {
    shapes::gradient(frame, Label::ART, &[palette::GREEN, palette::FOREST, palette::PINE]);
    for (at, part) in [
        ((4, 30), "body"),
        ((13, 30), "body"),
        ((13, 21), "body"),
        ((22, 21), "body"),
        ((31, 21), "head"),
        ((48, 12), "apple"),
    ] {
        SPRITES.get(part).draw_tinted(frame, at, Ramp::GOLD);
    }
}

struct Snake {
    /// From the options, so not part of the state.
    ticks_a_cell: u32,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Phase {
    Ready,
    Crawling,
    Won,
    Lost,
}

#[derive(Serialize, Deserialize)]
struct State {
    round: u32,
    phase: Phase,
    /// How long the phase has lasted.
    age: Ticks,
    /// From the head to the tail.
    body: VecDeque<Point>,
    heading: Direction,
    apple: Point,
    dice: Dice,
    effects: Effects,
}

impl State {
    fn new(round: u32, dice: Dice) -> Self {
        let body = [8, 7, 6].map(|x| Point::new(x, 10)).into();
        let heading = Direction::Right;
        let apple = Point::new(20, 10);
        let effects = Effects::default();
        Self { round, phase: Phase::Ready, age: Ticks::ZERO, body, heading, apple, dice, effects }
    }

    fn ahead(&self, direction: Direction) -> Point {
        self.body[0] + direction.offset()
    }

    fn is_free(&self, cell: Point) -> bool {
        LAWN.contains(cell) && !self.body.contains(&cell)
    }

    /// The bot: the free way that leads nearest to the apple.
    fn best_way(&self) -> Option<Direction> {
        let distance = |way: &Direction| {
            let left = self.apple - self.ahead(*way);
            left.x.abs() + left.y.abs()
        };
        Direction::ALL.into_iter().filter(|&way| self.is_free(self.ahead(way))).min_by_key(distance)
    }

    fn crawl(&mut self, output: &mut Output) {
        let head = self.ahead(self.heading);
        if !self.is_free(head) {
            return self.finish(Phase::Lost, output);
        }
        self.body.push_front(head);
        if head != self.apple {
            self.body.pop_back();
            return;
        }
        output.play(sounds::SCORE);
        self.effects.burst(GRID.square(head).center(), Hue::Red, 12);
        while !self.is_free(self.apple) {
            self.apple =
                Point::new(self.dice.between(0, LAWN.w - 1), self.dice.between(0, LAWN.h - 1));
        }
        if self.body.len() >= FULL_GROWN {
            self.finish(Phase::Won, output);
        }
    }

    fn finish(&mut self, phase: Phase, output: &mut Output) {
        self.phase = phase;
        self.age = Ticks::ZERO;
        output.play(if phase == Phase::Won { sounds::FANFARE } else { sounds::DEFEAT });
        output.rumble(Seat::ONE, Rumble::Hit);
        output.finish(Outcome::shared(self.round, 1, phase == Phase::Won));
    }
}

impl Snake {
    fn new(seed: u64, options: &Options) -> Self {
        Self {
            ticks_a_cell: 12 - options.number("speed").unsigned_abs(),
            state: State::new(1, Dice::new(seed)),
        }
    }
}

impl Cartridge for Snake {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let game = &mut self.state;
        let is_bot = input.player(Seat::ONE).skill().is_some();
        game.age.count_up();
        game.effects.tick();
        let wanted = if is_bot { game.best_way() } else { input.pad(Seat::ONE).direction() };
        game.heading =
            wanted.filter(|&way| game.ahead(way) != game.body[1]).unwrap_or(game.heading);
        match game.phase {
            Phase::Ready if wanted.is_some() => game.phase = Phase::Crawling,
            Phase::Crawling if game.age.0.is_multiple_of(self.ticks_a_cell) => game.crawl(output),
            Phase::Won | Phase::Lost if Rematch::STANDARD.starts(game.age, 1, input) => {
                *game = State::new(game.round.saturating_add(1), game.dice.clone())
            }
            _ => {}
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let game = &self.state;
        let player = context.player(Seat::ONE);
        frame.fill(Frame::STAGE, palette::PINE);
        for (x, y) in (0..LAWN.h).flat_map(|y| (0..LAWN.w).map(move |x| (x, y))) {
            let grass = palette::FOREST.mix(palette::GREEN, if (x + y) % 2 == 0 { 30 } else { 60 });
            frame.fill(GRID.square(Point::new(x, y)), grass);
        }
        ui::name_tag(frame, (10, 7), player);
        let length = tr!("snake-length", length = game.body.len(), goal = FULL_GROWN);
        Text::new(palette::CREAM).centered().draw(frame, (160, 8), &length);
        SPRITES.get("apple").draw(frame, GRID.square(game.apple).corner());
        for (index, &cell) in game.body.iter().enumerate() {
            let part = SPRITES.get(if index == 0 { "head" } else { "body" });
            part.draw_tinted(frame, GRID.square(cell).corner(), Ramp::of(player.hue));
        }
        game.effects.draw(frame);
        let card = match game.phase {
            Phase::Won => ResultCard::won(&tr!("snake-won")),
            Phase::Lost => ResultCard::lost(&tr!("snake-lost")),
            Phase::Ready | Phase::Crawling => return,
        };
        card.draw(frame, context, Frame::STAGE, game.age);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.state)
    }

    fn restore(&mut self, saved: &[u8]) -> Result<(), Fault> {
        let game: State = state::decode(saved)?;
        state::require((2..=FULL_GROWN).contains(&game.body.len()), "length")?;
        let is_on_the_lawn = game.body.iter().chain([&game.apple]).all(|&cell| LAWN.contains(cell));
        state::require(is_on_the_lawn, "place")?;
        self.state = game;
        Ok(())
    }

    fn tune(&self) -> Option<Tune> {
        let is_nearly_grown = self.state.body.len() + 5 >= FULL_GROWN;
        match self.state.phase {
            Phase::Crawling if is_nearly_grown => Some(TUNE.hurried()),
            Phase::Ready | Phase::Crawling => Some(TUNE),
            Phase::Won | Phase::Lost => None,
        }
    }

    fn hints(&self) -> Vec<Hint> {
        match self.state.phase {
            Phase::Ready | Phase::Crawling => vec![Hint::new(Control::Dpad, msg!("snake-steer"))],
            Phase::Won | Phase::Lost => vec![Hint::new(Button::A, msg!("snake-again"))],
        }
    }

    fn status(&self) -> Status {
        Status::of(serde_json::json!({"state": self.state.phase, "length": self.state.body.len()}))
    }
}

#[test]
fn the_snake_eats_the_apple_ahead_and_then_meets_the_hedge() {
    let mut rig = couchcade::testing::Rig::new(&label(), 0, &Options::default()).unwrap();
    rig.tap(Seat::ONE, Button::Right);
    rig.wait(300);
    assert_eq!(rig.status(), serde_json::json!({"state": "lost", "length": 4}));
    couchcade::testing::conform(&label()).unwrap();
}

#[test]
fn the_snake_speaks_german_and_its_words_fit() {
    let rig = couchcade::testing::Rig::new(&label(), 0, &Options::default()).unwrap();
    let transcript = couchcade::language::Language::german().during(|| rig.transcript());
    assert!(transcript.strings().contains(&"Länge 3 von 30"));
    assert_eq!(transcript.flaws(), [""; 0]);
}
