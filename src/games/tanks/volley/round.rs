//! A volley as it is played: who may act, for how long, and the shells in the air.

use serde::{Deserialize, Serialize};

use super::bot;
use super::rules::{Contest, Shot, TURNS};
use crate::cartridge::state::require;
use crate::cartridge::{Button, Dice, Direction, Fault, Input, Outcome, Rumble, Seat, Ticks};
use crate::games::tanks::rules::{Event, Map};
use crate::games::tanks::show::{MarkKind, Show, TickIo, flight_time};
use crate::{flow, ui};

/// With one pad for four, a person waits for one of the first, two of the second and the pause,
/// which must stay under 20 seconds.
pub const TOGETHER_TIME: Ticks = Ticks::from_seconds(7);
pub const PASSED_TIME: Ticks = Ticks::from_seconds(6);
const PAUSE: Ticks = Ticks(45);

/// Who acts now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wave {
    /// The computer, and all who have a pad of their own.
    Together,
    /// One who has been passed a pad.
    Passed(Seat),
    /// Nobody, between two turns.
    Pause,
    Over,
}

/// A shot whose points are counted, but which has yet to be seen landing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shell {
    pub gunner: Seat,
    pub shot: Shot,
    pub age: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    pub contest: Contest,
    pub wave: Wave,
    pub time_left: Ticks,
    pub shells: Vec<Shell>,
    pub show: Show,
    /// How long each seat's bot still thinks.
    pauses: [Ticks; Seat::COUNT],
    dice: Dice,
}

impl Round {
    pub fn new(map: Map, mut dice: Dice) -> Self {
        Self {
            contest: Contest::deal(map, Dice::new(dice.word())),
            wave: Wave::Together,
            time_left: TOGETHER_TIME,
            shells: Vec::new(),
            show: Show::default(),
            pauses: Seat::ALL.map(|_| bot::thinking_time(&mut dice)),
            dice,
        }
    }

    pub fn validate(&self, players: usize) -> Result<(), Fault> {
        self.contest.validate(players)?;
        self.show.validate()?;
        let field = &self.contest.battle().field;
        let plays = |seat: Seat| seat.index() < players;
        let is_sound = |Shell { gunner, shot, age }: &Shell| {
            [shot.from, shot.aim.at].iter().all(|&at| field.get(at).is_some())
                && *age < flight_time(shot.from, shot.aim)
                && plays(*gunner)
                && shot.hits.iter().all(|&(victim, _)| plays(victim))
        };
        require(self.shells.iter().all(is_sound), "shot")?;
        require(self.time_left <= TOGETHER_TIME, "clock")?;
        require(!matches!(self.wave, Wave::Passed(seat) if !plays(seat)), "turn")
    }

    pub fn tick(&mut self, io: &mut TickIo) {
        // It is dealt at the boot, before the players are known.
        if self.show.age == Ticks::ZERO {
            self.contest.grant_handicaps(|seat| io.input.player(seat).handicap);
        }
        self.show.tick(self.contest.battle(), io);
        self.fly_shells(io);
        let is_late = self.time_left.count_down();
        match self.wave {
            Wave::Over => {}
            Wave::Pause if !is_late => {}
            Wave::Pause if self.contest.turn() < TURNS => self.begin_turn(io),
            Wave::Pause => self.finish(io),
            Wave::Together | Wave::Passed(_) => self.serve(is_late, io),
        }
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::ranked(1, &self.contest.scores())
    }

    fn acting(&self, input: &Input) -> Vec<Seat> {
        let acts = |seat: Seat| match self.wave {
            Wave::Passed(named) => seat == named,
            _ => !input.is_person(seat) || input.present[seat.index()],
        };
        self.contest.seats().filter(|&seat| self.contest.is_loaded(seat) && acts(seat)).collect()
    }

    fn serve(&mut self, is_late: bool, io: &mut TickIo) {
        let mut seats = self.acting(io.input);
        // Who is first among those who press on the same tick goes by lot.
        self.dice.shuffle(&mut seats);
        for seat in seats {
            if is_late {
                self.contest.forfeit(seat);
            } else if io.input.is_person(seat) {
                self.obey(seat, io);
            } else {
                self.compute(seat, io);
            }
        }
        if (1..=3).any(|seconds| self.time_left == Ticks::from_seconds(seconds)) {
            io.output.play(ui::sounds::MOVE);
        }
        if self.acting(io.input).is_empty() {
            self.pass_on(io);
        }
    }

    fn pass_on(&mut self, io: &mut TickIo) {
        match self.contest.seats().find(|&seat| self.contest.is_loaded(seat)) {
            Some(seat) => {
                self.wave = Wave::Passed(seat);
                self.time_left = PASSED_TIME;
                self.show.react(Event::TurnBegan(seat), self.contest.battle(), io);
            }
            None => {
                self.wave = Wave::Pause;
                self.time_left = PAUSE;
            }
        }
    }

    fn obey(&mut self, seat: Seat, io: &mut TickIo) {
        let pad = io.input.turn_pad(seat);
        if pad.pressed(Button::A) {
            self.fire(seat, io);
        } else if let Some(direction) = Direction::ALL.into_iter().find(|&way| pad.pressed(way)) {
            self.drive(seat, direction, io);
        }
    }

    fn compute(&mut self, seat: Seat, io: &mut TickIo) {
        if !self.pauses[seat.index()].count_down() {
            return;
        }
        self.pauses[seat.index()] = bot::stepping_time(&mut self.dice);
        let skill = io.input.player(seat).skill().unwrap_or_default();
        match bot::step(&self.contest, seat, skill, &mut self.dice) {
            Some(direction) => self.drive(seat, direction, io),
            None => self.fire(seat, io),
        }
    }

    fn drive(&mut self, seat: Seat, direction: Direction, io: &mut TickIo) {
        if self.contest.drive(seat, direction) {
            let moved = Event::Moved { seat, by: direction.offset() };
            self.show.react(moved, self.contest.battle(), io);
        } else {
            io.output.play(ui::sounds::REFUSE);
        }
    }

    fn fire(&mut self, gunner: Seat, io: &mut TickIo) {
        let shot = self.contest.fire(gunner);
        self.show.react(Event::Fired(shot.aim), self.contest.battle(), io);
        io.output.rumble(gunner, Rumble::Tap);
        self.shells.push(Shell { gunner, shot, age: Ticks::ZERO });
    }

    fn fly_shells(&mut self, io: &mut TickIo) {
        let battle = self.contest.battle();
        let lands = |shell: &mut Shell| {
            shell.age.count_up();
            shell.age >= flight_time(shell.shot.from, shell.shot.aim)
        };
        for Shell { gunner, shot, .. } in self.shells.extract_if(.., lands) {
            if shot.hits.is_empty() {
                self.show.react(Event::Missed(shot.aim.at), battle, io);
            }
            // A tank that has driven on since is hit all the same.
            for (victim, points) in shot.hits {
                let at = self.contest.tank(victim).at;
                self.show.react(Event::Struck(at), battle, io);
                self.show.mark(MarkKind::Points(gunner, points), at);
                io.output.rumble(victim, Rumble::Hit);
            }
        }
    }

    fn begin_turn(&mut self, io: &mut TickIo) {
        self.contest.begin_next_turn();
        self.wave = Wave::Together;
        self.time_left = TOGETHER_TIME;
        self.pauses = Seat::ALL.map(|_| bot::thinking_time(&mut self.dice));
        for seat in self.acting(io.input) {
            self.show.react(Event::TurnBegan(seat), self.contest.battle(), io);
        }
    }

    fn finish(&mut self, io: &mut TickIo) {
        self.wave = Wave::Over;
        self.show.turn_age = Ticks::ZERO;
        flow::finish(self.outcome(), io.input, io.output);
    }
}
