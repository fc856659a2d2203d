//! The rules of a match: starting and stopping, serving, scoring and winning.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::arcade::{Arcade, Charm, Incident};
use super::arena::Arena;
use super::ball::{Ball, Touch};
use super::court::{Court, PIXEL, POST_RADIUS, scaled, seen_from};
use super::format::{Format, Goal};
use super::paddle::Paddle;
use super::rival::Rival;
use crate::cartridge::state::require;
use crate::cartridge::{Dice, Direction, Fault, Outcome, Player, Point, Seat, Ticks};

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
    Arcade(Incident),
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arcade: Option<Arcade>,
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
            arcade: None,
        }
    }

    /// Makes it a fresh match of the arcade, in `arena`.
    pub fn enter(&mut self, arena: Arena, format: Format) {
        let arcade = Some(Arcade::new(arena, self.dice.word()));
        *self = Self { arcade, ..Self::new(format, self.dice.word()) };
    }

    pub fn arena(&self) -> Option<Arena> {
        self.arcade.as_ref().map(|arcade| arcade.arena)
    }

    /// The rival of the ladder that `opponent` is in this match.
    pub fn rival(&self, opponent: &Player) -> Option<Rival> {
        Rival::met(self.arena()?, self.paddles.len(), opponent)
    }

    /// The balls in play.
    pub fn balls(&self) -> impl Iterator<Item = Ball> {
        let twin = self.arcade.as_ref().and_then(|arcade| arcade.twin);
        [self.ball].into_iter().chain(twin.map(|(ball, _)| ball))
    }

    /// Whether anyone has missed yet.
    pub fn has_score(&self, format: Format) -> bool {
        self.score.iter().any(|&score| score != format.lives().unwrap_or(0))
    }

    /// Resets the score and serves.
    pub fn start(&mut self, format: Format) {
        match self.arena() {
            Some(arena) => self.enter(arena, format),
            None => *self = Self::new(format, self.dice.word()),
        }
        self.phase = Phase::Running;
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

    /// Sizes the paddle of `seat` for its player's handicap, and for any power-ups.
    pub fn fit_paddle(&mut self, seat: Seat, handicap: u8, format: Format) {
        let worn = if format.goal == Goal::SuddenDeath { self.played.0 / WEAR_PERIOD.0 } else { 0 };
        let wear = i32::from(u8::try_from(worn).unwrap_or(u8::MAX)) * PIXEL;
        let growth = self.arcade.as_ref().map_or(0, |arcade| arcade.growth(seat));
        self.paddles[seat.index()].resize(handicap, growth - wear, format.court());
    }

    /// Plays one tick of a running match, in which each seat pushes its paddle.
    pub fn play(&mut self, format: Format, pushes: [i32; Seat::COUNT]) -> Vec<Event> {
        let court = format.court();
        let before = self.paddles.clone();
        let mut events = Vec::new();
        for seat in self.seats_in_play() {
            let push = pushes[seat.index()];
            let push = self.arcade.as_mut().map_or(push, |arcade| arcade.grip(seat, push));
            self.paddles[seat.index()].push(push, court);
        }
        if self.serve_in == Ticks::ZERO {
            self.play_ball(&before, format, &mut events);
            // One miss a tick is enough, and so no two can decide a match at once.
            if !events.iter().any(|event| matches!(event, Event::Miss(..))) && self.swap_balls() {
                self.play_ball(&before, format, &mut events);
                self.swap_balls();
            }
            events.extend(self.arcade.as_mut().and_then(|it| it.tick(court)).map(Event::Arcade));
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
            if let Some(arcade) = &mut self.arcade {
                arcade.twin = None;
            }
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

    /// Who gets a gentle serve next.
    pub fn struggler(&self) -> Option<Seat> {
        self.arcade.as_ref()?.struggler().filter(|seat| self.seats_in_play().contains(seat))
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
        if let Some(arcade) = &self.arcade {
            arcade.check(court)?;
        }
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
        let struggler = self.struggler();
        if let Some(seat) = struggler.or_else(|| self.dice.pick(&self.seats_in_play()).copied()) {
            let paddle = &self.paddles[seat.index()];
            let (ball, charm) = match struggler {
                Some(_) => (Ball::gentle(paddle, court), Charm::Bubble),
                None => (Ball::served(paddle.side, court, &mut self.dice), Charm::Plain),
            };
            self.ball = ball;
            if let Some(arcade) = &mut self.arcade {
                arcade.note_serve(seat, charm, court);
            }
        }
        self.serve_in = Ticks::ZERO;
        self.rally = 0;
    }

    fn swap_balls(&mut self) -> bool {
        self.arcade.as_mut().is_some_and(|arcade| arcade.swap(&mut self.ball))
    }

    /// Plays the ball's part of a tick.
    fn play_ball(&mut self, before: &[Paddle], format: Format, events: &mut Vec<Event>) {
        let court = format.court();
        let seats = self.seats_in_play();
        for step in 0..STEPS {
            self.fly(step, before, court, events);
            let Some(arcade) = &mut self.arcade else { continue };
            events.extend(arcade.meet_floor(&mut self.ball, court).map(Event::Arcade));
            for &seat in &seats {
                let goal = (seat, self.paddles[seat.index()].side);
                events.extend(arcade.meet_shield(goal, &mut self.ball, court).map(Event::Arcade));
            }
        }
        if let Some(arcade) = &self.arcade {
            arcade.whirl(&mut self.ball, court);
        }
        self.judge(format, events);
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
        let mut paddles: Vec<_> = self.seats_in_play().into_iter().map(passing).collect();
        if self.arcade.is_some() {
            // A ball that a shield has saved must get past the paddle from behind.
            paddles.retain(|(_, paddle)| seen_from(paddle.side, self.ball.velocity).x >= 0);
        }

        let course = self.ball.velocity;
        for (seat, paddle) in &paddles {
            if let Some(touch) = self.ball.meet_paddle(paddle, court) {
                self.rally = self.rally.saturating_add((touch == Touch::Return).into());
                events.push(Event::Touch(*seat, touch, self.ball.at));
                if let Some(arcade) = &mut self.arcade {
                    arcade.note_touch(*seat, &mut self.ball, court);
                }
            }
        }
        let mut bounced = false;
        for side in SIDES {
            bounced |= self.defender(side).is_none() && self.ball.meet_wall(side, court);
        }
        for post in court.posts() {
            bounced |= self.ball.meet_post(post, POST_RADIUS);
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
        match self.arcade.as_mut().and_then(|arcade| arcade.note_miss(loser)) {
            Some(twin) => self.ball = twin,
            None => {
                self.ball = Ball::default();
                self.serve_in = SERVE_PAUSE;
            }
        }
    }

    fn is_decided(&self, format: Format) -> bool {
        match format.goal {
            Goal::Points(points) => self.score.iter().any(|&score| score >= points),
            Goal::Lives(_) | Goal::SuddenDeath => self.seats_in_play().len() <= 1,
            Goal::Clock(limit) => self.time_left(limit) == Ticks::ZERO,
        }
    }
}
