//! Pong for two to four: joins the rules to the pads, the bots and the picture.

mod ball;
mod bot;
mod court;
mod paddle;
mod rules;
mod scenery;
mod show;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::bot::Bot;
use self::court::{CENTER, Court, PIXEL, seen_from};
use self::paddle::FULL_PUSH;
use self::rules::{Event, Format, Goal, Match, Phase};
use self::show::Show;
use crate::cartridge::{
    Booted, Button, Cartridge, Context, Control, Dice, Direction, Fault, Frame, Hint, Input, Label,
    Options, Output, Pad, PartyRound, Point, Seat, Setting, Status, Ticks, Tune, state,
};
use crate::flow::{self, Rematch};
use crate::language::{Message, msg};
use crate::ui::{palette, sounds, tunes};

/// A steers no paddle, so no press of it is a late move.
const REMATCH: Rematch = Rematch::STANDARD.delay(Ticks::ZERO).demo_pause(None);

/// How long a round of a cup is played, and its short form.
const ROUND_TIME: Ticks = Ticks::from_seconds(75);
const SHORT_ROUND_TIME: Ticks = Ticks::from_seconds(50);

const OPPONENTS: [(&str, Message); 5] = [
    ("auto", msg!("pong-opponent-auto")),
    ("human", msg!("pong-opponent-human")),
    ("easy", msg!("games-opponent-easy")),
    ("normal", msg!("games-opponent-normal")),
    ("hard", msg!("games-opponent-hard")),
];

pub fn label() -> Label {
    Label::new("pong", msg!("pong-title"), |seed, options| Ok(Pong::boot(format_of(options), seed)))
        .pitch(msg!("pong-pitch"))
        .worded_how_to_play([
            msg!("pong-how-goal"),
            msg!("pong-how-paddle"),
            msg!("pong-how-walls"),
            msg!("pong-how-button"),
        ])
        .players(1..=4)
        .art(palette::BLUE, scenery::cover)
        .setting(
            Setting::number("players", msg!("games-players"), 2..=4, 2)
                .help(msg!("pong-players-help")),
        )
        .setting(
            Setting::number("points", msg!("pong-points"), 1..=99, 10)
                .help(msg!("pong-points-help")),
        )
        .setting(
            Setting::worded_choice("opponent", msg!("games-opponent"), OPPONENTS)
                .help(msg!("pong-opponent-help")),
        )
        .uses_start()
        .party_round(timed_round(ROUND_TIME).short_form(timed_round(SHORT_ROUND_TIME)))
        .tie_break(cup_round(Goal::SuddenDeath, msg!("pong-tie-break-goal")))
}

fn format_of(options: &Options) -> Format {
    let players = options.number("players").clamp(2, 4) as usize;
    let points = options.number("points").clamp(1, 99) as u8;
    Format { players, goal: if players == 2 { Goal::Points(points) } else { Goal::Lives(points) } }
}

fn timed_round(limit: Ticks) -> PartyRound {
    cup_round(Goal::Clock(limit), msg!("pong-round-goal"))
        .lasts(Ticks(rules::COUNTDOWN.0 + limit.0))
}

fn cup_round(goal: Goal, sentence: Message) -> PartyRound {
    let controls = vec![Hint::new(Control::Dpad, msg!("pong-hint-steer"))];
    PartyRound::new(sentence, controls, move |seed, players, _| {
        Ok(Pong::boot(Format { players: players.clamp(2, Seat::COUNT), goal }, seed))
    })
    .quick()
}

struct Pong {
    format: Format,
    state: State,
}

#[derive(Serialize, Deserialize)]
struct State {
    game: Match,
    /// Matches played to the end.
    finished: u32,
    bots: [Bot; Seat::COUNT],
    /// The bots' own, so that the serves do not depend on who plays.
    bot_dice: Dice,
    show: Show,
}

impl Pong {
    fn boot(format: Format, seed: u64) -> Booted {
        let mut bot_dice = Dice::new(seed);
        let game = Match::new(format, bot_dice.word());
        let state =
            State { game, finished: 0, bots: Default::default(), bot_dice, show: Show::default() };
        Booted::new(Self { format, state })
    }

    /// Works the START/STOP button, and says whether anything changed.
    fn work_button(&mut self, input: &Input, output: &mut Output) -> bool {
        let State { game, show, .. } = &mut self.state;
        let clicked = input.pointer.left_click().is_some_and(|at| view::BUTTON_REACH.contains(at));
        let pressed = clicked || input.anyone.pressed(Button::Start);
        match game.phase {
            Phase::Running if pressed => {
                game.stop();
                output.play(sounds::BACK);
            }
            Phase::Running => return false,
            Phase::Abandoned if input.anyone.pressed(Button::Y) => {
                game.carry_on();
                output.play(sounds::CONFIRM);
            }
            _ if pressed || REMATCH.starts(show.age, self.format.players, input) => {
                game.start(self.format);
                *show = Show::default();
                self.state.bots = Default::default();
                self.announce(Event::Serve, input, output);
            }
            _ => return false,
        }
        true
    }

    fn play(&mut self, input: &Input, output: &mut Output) {
        let State { game, bots, show, .. } = &mut self.state;
        let mut pushes = [0; Seat::COUNT];
        for (seat, paddle) in Seat::ALL.into_iter().zip(&game.paddles) {
            pushes[seat.index()] = match input.player(seat).skill() {
                Some(skill) => {
                    bots[seat.index()].push(skill, &game.ball, paddle, self.format.court())
                }
                None => push_of(input.pad(seat), paddle.side),
            };
        }
        let events = game.play(self.format, pushes);
        show.follow(game, self.format, output);
        for event in events {
            self.announce(event, input, output);
        }
    }

    /// Tells the bots, the players and the console what happened.
    fn announce(&mut self, event: Event, input: &Input, output: &mut Output) {
        let State { game, finished, bots, bot_dice, show } = &mut self.state;
        show.react(event, game, input, output);
        match event {
            Event::Serve | Event::Touch(..) => {
                for bot in bots.iter_mut() {
                    bot.surprise(bot_dice);
                }
            }
            Event::Decided => {
                *finished = finished.saturating_add(1);
                flow::finish(game.outcome(*finished), input, output);
            }
            Event::Bounce(_) | Event::Miss(..) => {}
        }
    }
}

/// How hard `pad` pushes a paddle on `side`. A leaning stick also holds a direction, so it comes first.
fn push_of(pad: &Pad, side: Direction) -> i32 {
    let lean = seen_from(side, Point::new(pad.stick.x.into(), pad.stick.y.into())).y;
    if lean == 0 { seen_from(side, pad.held.heading()).y * FULL_PUSH } else { lean }
}

impl Cartridge for Pong {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.state.show.tick();
        let switched = !self.format.is_cup_round() && self.work_button(input, output);
        for seat in Seat::first(self.format.players) {
            self.state.game.fit_paddle(seat, input.player(seat).handicap, self.format);
        }
        if self.state.game.phase == Phase::Running && !switched {
            self.play(input, output);
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let State { game, show, .. } = &self.state;
        view::Scene { format: self.format, game, show, context }.draw(frame);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.state)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        let restored: State = state::decode(state)?;
        restored.game.check(self.format)?;
        let is_near = |&at: &Point| Frame::AREA.inset(-Frame::WIDTH).contains(at);
        let trail = &restored.show.trail;
        state::require(trail.len() <= show::TRAIL && trail.iter().all(is_near), "trail")?;
        self.state = restored;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        let is_wide = self.format.court() == Court::Wide;
        let steer = Hint::new(
            if is_wide { Control::UpDown } else { Control::Dpad },
            msg!("pong-hint-move"),
        );
        match self.state.game.phase {
            Phase::Running if self.format.is_cup_round() => vec![steer],
            _ if self.format.is_cup_round() => Vec::new(),
            Phase::Running => vec![steer, Hint::new(Button::Start, msg!("pong-hint-stop"))],
            Phase::Fresh => vec![Hint::new(Button::A, msg!("pong-hint-start"))],
            Phase::Abandoned => {
                vec![
                    Hint::new(Button::Y, msg!("pong-hint-carry-on")),
                    Hint::new(Button::A, msg!("pong-hint-new-match")),
                ]
            }
            Phase::Decided => vec![Rematch::hint()],
        }
    }

    fn is_between_rounds(&self) -> bool {
        self.state.game.phase == Phase::Decided
    }

    fn tune(&self) -> Option<Tune> {
        let State { game, show, .. } = &self.state;
        match game.phase {
            Phase::Decided => Rematch::tune(tunes::PONG, show.age),
            Phase::Running if game.is_near_end(self.format) => Some(tunes::PONG.hurried()),
            _ => Some(tunes::PONG),
        }
    }

    fn status(&self) -> Status {
        let game = &self.state.game;
        let running = game.phase == Phase::Running;
        let body = |position: Point, velocity: Point| {
            let at = position + CENTER * PIXEL;
            let velocity = velocity * i32::from(running);
            let pixels = |units: i32| f64::from(units) / f64::from(PIXEL);
            json!({"x": pixels(at.x), "y": pixels(at.y), "vx": pixels(velocity.x), "vy": pixels(velocity.y)})
        };
        let paddles = game.paddles.iter().map(|paddle| {
            let mut status = body(paddle.position(self.format.court()), paddle.velocity());
            status["length"] = (2 * paddle.half_length / PIXEL).into();
            status
        });
        Status::of(json!({
            "state": if running { "running" } else { "stopped" },
            "score": game.score,
            "winner": game.winner(),
            "ball": body(game.ball.at, game.ball.velocity),
            "paddles": paddles.collect::<Vec<_>>(),
            "rally": game.rally,
            "button": (!self.format.is_cup_round()).then_some(view::BUTTON),
        }))
    }
}
