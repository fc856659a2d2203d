//! The rules of a match: starting and stopping, serving, scoring and winning.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::ball::{Ball, Touch};
use super::court::{Court, PIXEL, scaled};
use super::paddle::Paddle;
use crate::cartridge::state::require;
use crate::cartridge::{Dice, Direction, Fault, Outcome, Point, Seat, Ticks};

/// The goals, in the order of the seats.
const SIDES: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];
/// A tick is played in steps so short that nothing moves as far as the ball's radius in one.
const STEPS: i32 = 8;
/// The breath between a point and the next serve.
pub const SERVE_PAUSE: Ticks = Ticks(36);
/// The time that players get to find their paddles in a match that starts by itself.
pub const COUNTDOWN: Ticks = Ticks::from_seconds(3);
/// The last stretch of a match against the clock.
const FINAL_SPURT: Ticks = Ticks::from_seconds(15);
/// In sudden death, paddles lose a pixel at either end this often.
const WEAR_PERIOD: Ticks = Ticks::from_seconds(3);
/// After this many returns a level ball is tilted, in case nobody is steering.
const LONG_RALLY: u16 = 20;

/// What decides a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The first to that many points wins.
    Points(u8),
    /// Each has that many lives, and the last with any wins.
    Lives(u8),
    /// A miss scores for everyone else, until that time is up. Nobody has to sit out.
    Clock(Ticks),
    /// One life each, and paddles that wear away.
    SuddenDeath,
}

/// All that is fixed before a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub players: usize,
    pub goal: Goal,
}

impl Format {
    pub fn court(self) -> Court {
        Court::for_players(self.players)
    }

    /// The lives that each starts with, if the score counts lives.
    pub fn lives(self) -> Option<u8> {
        match self.goal {
            Goal::Lives(lives) => Some(lives),
            Goal::SuddenDeath => Some(1),
            Goal::Points(_) | Goal::Clock(_) => None,
        }
    }

    /// Whether it is a round of a cup, which starts by itself and cannot be stopped.
    pub fn is_cup_round(self) -> bool {
        matches!(self.goal, Goal::Clock(_) | Goal::SuddenDeath)
    }
}

/// How far a match has come. In all but `Running` it is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Fresh,
    Running,
    /// Stopped by a player, who may yet carry on.
    Abandoned,
    Decided,
}

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Serve,
    /// Off a wall or a post.
    Bounce(Point),
    Touch(Seat, Touch, Point),
    /// The ball got past that seat.
    Miss(Seat, Point),
    Decided,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub phase: Phase,
    pub ball: Ball,
    pub paddles: Vec<Paddle>,
    /// Points, or lives left.
    pub score: Vec<u8>,
    /// Those who have no life left, the first to go first.
    pub out: Vec<Seat>,
    /// The time until the ball on the centre spot is served.
    pub serve_in: Ticks,
    /// Returns since the serve.
    pub rally: u16,
    /// The time since the first serve.
    pub played: Ticks,
    dice: Dice,
}

impl Match {
    pub fn new(format: Format, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut sides = SIDES[..format.players].to_vec();
        if format.is_cup_round() && format.players == 3 {
            // One of three faces a bare wall, so a cup draws lots for the sides.
            dice.shuffle(&mut sides);
        }
        let (phase, serve_in) = if format.is_cup_round() {
            (Phase::Running, COUNTDOWN)
        } else {
            (Phase::Fresh, Ticks::ZERO)
        };
        Self {
            phase,
            ball: Ball::default(),
            paddles: sides.into_iter().map(Paddle::new).collect(),
            score: vec![format.lives().unwrap_or(0); format.players],
            out: Vec::new(),
            serve_in,
            rally: 0,
            played: Ticks::ZERO,
            dice,
        }
    }

    /// Resets the score and serves.
    pub fn start(&mut self, format: Format) {
        *self = Self { phase: Phase::Running, ..Self::new(format, self.dice.word()) };
        self.serve(format.court());
    }

    pub fn stop(&mut self) {
        self.phase = Phase::Abandoned;
        for paddle in &mut self.paddles {
            paddle.halt();
        }
    }

    /// Takes back a stop.
    pub fn carry_on(&mut self) {
        self.phase = Phase::Running;
    }

    /// Sizes the paddle of `seat` for its player's handicap.
    pub fn fit_paddle(&mut self, seat: Seat, handicap: u8, format: Format) {
        let worn = if format.goal == Goal::SuddenDeath { self.played.0 / WEAR_PERIOD.0 } else { 0 };
        let wear = i32::from(u8::try_from(worn).unwrap_or(u8::MAX)) * PIXEL;
        self.paddles[seat.index()].resize(handicap, wear, format.court());
    }

    /// Plays one tick of a running match, in which each seat pushes its paddle.
    pub fn play(&mut self, format: Format, pushes: [i32; Seat::COUNT]) -> Vec<Event> {
        let court = format.court();
        let before = self.paddles.clone();
        let mut events = Vec::new();
        for seat in self.seats_in_play() {
            self.paddles[seat.index()].push(pushes[seat.index()], court);
        }
        if self.serve_in == Ticks::ZERO {
            for step in 0..STEPS {
                self.fly(step, &before, court, &mut events);
            }
            self.judge(format, &mut events);
        } else if self.serve_in.count_down() {
            self.serve(court);
            events.push(Event::Serve);
        }
        if !self.is_counting_down() {
            self.played.count_up();
        }
        if self.is_decided(format) {
            self.stop();
            self.phase = Phase::Decided;
            self.ball = Ball::default();
            events.push(Event::Decided);
        }
        events
    }

    /// Whether the first serve of a cup round is still to come.
    pub fn is_counting_down(&self) -> bool {
        self.played == Ticks::ZERO && self.serve_in > Ticks::ZERO
    }

    /// What is left of `limit`.
    pub fn time_left(&self, limit: Ticks) -> Ticks {
        Ticks(limit.0.saturating_sub(self.played.0))
    }

    /// Whether the next miss could decide it, or its time is nearly up.
    pub fn is_near_end(&self, format: Format) -> bool {
        match format.goal {
            Goal::Points(points) => self.score.contains(&points.saturating_sub(1)),
            Goal::Lives(_) => self.seats_in_play().len() == 2 && self.score.contains(&1),
            Goal::Clock(limit) => self.time_left(limit) <= FINAL_SPURT,
            Goal::SuddenDeath => true,
        }
    }

    pub fn seats_in_play(&self) -> Vec<Seat> {
        Seat::first(self.paddles.len()).filter(|seat| !self.out.contains(seat)).collect()
    }

    /// Who defends `side`. Where nobody does, there is a wall.
    pub fn defender(&self, side: Direction) -> Option<Seat> {
        let seat = Seat::at(self.paddles.iter().position(|paddle| paddle.side == side)?)?;
        (!self.out.contains(&seat)).then_some(seat)
    }

    /// The places as they stand: by score, then by who lasted longer.
    pub fn outcome(&self, round: u32) -> Outcome {
        let merit = |seat| self.out.iter().position(|&out| out == seat);
        let merits = Seat::first(self.score.len()).map(|s| (self.score[s.index()], merit(s)));
        Outcome::ranked(round, &merits.collect::<Vec<_>>())
    }

    /// The one winner of a decided match.
    pub fn winner(&self) -> Option<Seat> {
        match self.outcome(0).winners[..] {
            [winner] if self.phase == Phase::Decided => Some(winner),
            _ => None,
        }
    }

    /// Refuses a restored match that these rules could not have led to.
    pub fn check(&self, format: Format) -> Result<(), Fault> {
        let court = format.court();
        let sides = &SIDES[..format.players];
        let is_manned = |side| self.paddles.iter().any(|paddle| paddle.side == side);
        require(self.paddles.len() == sides.len(), "number of paddles")?;
        require(sides.iter().copied().all(is_manned), "sides")?;
        require(self.paddles.iter().all(|paddle| paddle.is_possible(court)), "paddle")?;
        require(self.ball.is_possible(court) && self.serve_in <= COUNTDOWN, "ball")?;
        let best = match format.goal {
            Goal::Points(points) => points,
            _ => format.lives().unwrap_or(u8::MAX),
        };
        require(self.score.len() == sides.len(), "number of scores")?;
        require(self.score.iter().all(|&score| score <= best), "score")?;
        require(self.out.len() + self.seats_in_play().len() == sides.len(), "knockout")?;
        require(self.out.len() < sides.len(), "knockout")?;
        require(
            !format.is_cup_round() || !matches!(self.phase, Phase::Fresh | Phase::Abandoned),
            "stop",
        )
    }

    fn serve(&mut self, court: Court) {
        if let Some(receiver) = self.dice.pick(&self.seats_in_play()) {
            self.ball = Ball::served(self.paddles[receiver.index()].side, court, &mut self.dice);
        }
        self.serve_in = Ticks::ZERO;
        self.rally = 0;
    }

    /// Moves the ball through one step of a tick, while the paddles come from `before`.
    fn fly(&mut self, step: i32, before: &[Paddle], court: Court, events: &mut Vec<Event>) {
        let flown = |steps: i32| scaled(self.ball.velocity, steps, STEPS);
        self.ball.at = self.ball.at + (flown(step + 1) - flown(step));
        let passing = |seat: Seat| {
            let from = before[seat.index()].along;
            let mut paddle = self.paddles[seat.index()];
            paddle.along = from + (paddle.along - from) * (step + 1) / STEPS;
            (seat, paddle)
        };
        let paddles: Vec<_> = self.seats_in_play().into_iter().map(passing).collect();

        let course = self.ball.velocity;
        for (seat, paddle) in &paddles {
            if let Some(touch) = self.ball.meet_paddle(paddle, court) {
                self.rally = self.rally.saturating_add((touch == Touch::Return).into());
                events.push(Event::Touch(*seat, touch, self.ball.at));
            }
        }
        let mut bounced = false;
        for side in SIDES {
            bounced |= self.defender(side).is_none() && self.ball.meet_wall(side, court);
        }
        for post in court.posts() {
            bounced |= self.ball.meet_post(post);
        }
        if bounced {
            events.push(Event::Bounce(self.ball.at));
        }
        for (_, paddle) in paddles.iter() {
            self.ball.escape(paddle, court);
        }
        if self.ball.velocity != course && (court == Court::Square || self.rally > LONG_RALLY) {
            self.ball.tilt();
        }
    }

    /// Scores a ball that has left the court.
    fn judge(&mut self, format: Format, events: &mut Vec<Event>) {
        let goal = SIDES.into_iter().find(|&side| self.ball.is_past(side, format.court()));
        let Some(loser) = goal.and_then(|side| self.defender(side)) else { return };
        if format.lives().is_some() {
            let lives = &mut self.score[loser.index()];
            *lives = lives.saturating_sub(1);
            if *lives == 0 {
                self.out.push(loser);
                self.paddles[loser.index()].halt();
            }
        } else {
            for seat in Seat::first(format.players).filter(|&seat| seat != loser) {
                self.score[seat.index()] = self.score[seat.index()].saturating_add(1);
            }
        }
        events.push(Event::Miss(loser, self.ball.at));
        self.ball = Ball::default();
        self.serve_in = SERVE_PAUSE;
    }

    fn is_decided(&self, format: Format) -> bool {
        match format.goal {
            Goal::Points(points) => self.score.iter().any(|&score| score >= points),
            Goal::Lives(_) | Goal::SuddenDeath => self.seats_in_play().len() <= 1,
            Goal::Clock(limit) => self.time_left(limit) == Ticks::ZERO,
        }
    }
}
