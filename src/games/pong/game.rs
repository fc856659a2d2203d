//! The cartridge: joins the rules to the pads, the bots and the picture.

use serde::{Deserialize, Serialize};

use super::arcade::Incident;
use super::arena::Arena;
use super::ball::Touch;
use super::bot::{self, Bot, Style};
use super::court::{Court, seen_from};
use super::format::Format;
use super::paddle::FULL_PUSH;
use super::rival::Rival;
use super::rules::{Event, Match, Phase, SERVE_PAUSE};
use super::show::{self, Show};
use super::{medals, status, view};
use crate::cartridge::{
    Booted, Button, Cartridge, Context, Control, Dice, Direction, Fault, Frame, Hint, Input,
    Output, Pad, Point, Seat, Status, Ticks, Tune, state,
};
use crate::flow::{self, Rematch};
use crate::language::{Message, msg};
use crate::ui::{sounds, tunes};

/// A steers no paddle, so no press of it is a late move.
const REMATCH: Rematch = Rematch::STANDARD.delay(Ticks::ZERO).demo_pause(None);

pub struct Pong {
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
    /// The stopped match that this one has replaced, until this one's first point.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    wiped: Option<Match>,
    /// Whether the cursor of the ladder has been moved. Until then it is on the next rival to beat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_chosen: bool,
}

impl Pong {
    /// With an `arena`, it is the arcade.
    pub fn boot(format: Format, arena: Option<Arena>, seed: u64) -> Booted {
        let mut bot_dice = Dice::new(seed);
        let mut game = Match::new(format, bot_dice.word());
        if let Some(arena) = arena {
            game.enter(arena, format);
        }
        let state = State {
            game,
            finished: 0,
            bots: Default::default(),
            bot_dice,
            show: Show::default(),
            wiped: None,
            has_chosen: false,
        };
        Booted::new(Self { format, state })
    }

    /// Works the START/STOP button and those that go with it, and says whether anything changed.
    fn work_buttons(&mut self, input: &Input, output: &mut Output) -> bool {
        let State { game, show, wiped, .. } = &mut self.state;
        let clicked = input.pointer.left_click().is_some_and(|at| view::BUTTON_REACH.contains(at));
        let pressed = clicked || input.anyone.pressed(Button::Start);
        let goes_on = REMATCH.starts(show.age, self.format.players, input);
        if let Some(old) = wiped.take_if(|_| input.anyone.pressed(Button::Y)) {
            *game = old;
            game.carry_on();
            *show = Show { freeze: Some(SERVE_PAUSE), ..Show::default() };
            output.play(sounds::CONFIRM);
            return true;
        }
        match (game.phase, game.arena()) {
            (Phase::Running, _) if pressed => {
                game.stop();
                output.play(sounds::BACK);
            }
            (Phase::Running, _) => return false,
            (Phase::Abandoned, _) if input.anyone.pressed(Button::Y) => {
                game.carry_on();
                output.play(sounds::CONFIRM);
            }
            (Phase::Abandoned, Some(arena)) if input.anyone.pressed(Button::B) => {
                self.choose(arena, output);
            }
            (Phase::Decided, Some(arena)) if goes_on => {
                let rival = game.rival(input.player(Rival::SEAT));
                let has_lost = rival.is_some() && game.winner() == Some(Rival::SEAT);
                self.choose(arena.stepped((!has_lost).into()), output);
            }
            _ if pressed || goes_on => {
                self.keep_score();
                self.state.game.start(self.format);
                self.state.show = Show::default();
                self.state.bots = Default::default();
                self.announce(Event::Serve, input, output);
            }
            _ => return false,
        }
        true
    }

    /// Keeps a stopped match that is about to be replaced, if it has a score to lose.
    fn keep_score(&mut self) {
        let State { game, wiped, .. } = &mut self.state;
        if game.phase == Phase::Abandoned && game.has_score(self.format) {
            *wiped = Some(game.clone());
        }
    }

    /// Shows the ladder, with the cursor on `arena`.
    fn choose(&mut self, arena: Arena, output: &mut Output) {
        self.keep_score();
        self.state.game.enter(arena, self.format);
        self.state.show = Show::default();
        self.state.has_chosen = true;
        output.play(sounds::MOVE.pitched(arena as i8));
    }

    /// Moves the cursor of the ladder, which is on `arena`.
    fn browse(&mut self, arena: Arena, input: &Input, output: &mut Output) {
        let pointed = input.pointer.left_click().and_then(view::arena_at);
        let chosen = pointed.unwrap_or(arena.stepped(input.anyone.step().x));
        let next = Rival::next_for(&input.player(Seat::ONE).progress);
        if chosen != arena {
            self.choose(chosen, output);
        } else if !self.state.has_chosen && next != arena {
            self.state.game.enter(next, self.format);
        }
    }

    /// The buttons that lead on from here, each with what it does.
    fn choices(&self) -> Vec<(Button, Message)> {
        let State { game, wiped, .. } = &self.state;
        let bring_back = wiped.as_ref().map(|old| {
            let score = Vec::from_iter(old.score.iter().map(u8::to_string)).join(":");
            (Button::Y, msg!("pong-hint-bring-back", score))
        });
        let carry_on = (Button::Y, msg!("pong-hint-carry-on"));
        let to_ladder = game.arena().map(|_| (Button::B, msg!("pong-hint-ladder")));
        let choices = match game.phase {
            _ if self.format.is_cup_round() => Vec::new(),
            Phase::Running => vec![bring_back],
            Phase::Fresh => vec![Some((Button::A, msg!("pong-hint-start"))), bring_back],
            Phase::Abandoned => vec![
                bring_back.or(Some(carry_on)),
                Some((Button::A, msg!("pong-hint-new-match"))),
                to_ladder,
            ],
            Phase::Decided if game.arcade.is_some() => vec![
                Some((Button::A, msg!("flow-hint-next-game"))),
                Some((Button::Start, msg!("flow-hint-rematch"))),
            ],
            Phase::Decided => vec![Some((Button::A, msg!("flow-hint-rematch")))],
        };
        choices.into_iter().flatten().collect()
    }

    /// The rival in `seat`.
    fn rival(&self, seat: Seat, input: &Input) -> Option<Rival> {
        self.state.game.rival(input.player(seat)).filter(|_| seat == Rival::SEAT)
    }

    fn play(&mut self, input: &Input, output: &mut Output) {
        let court = self.format.court();
        let rivals = Seat::ALL.map(|seat| self.rival(seat, input));
        let State { game, bots, show, .. } = &mut self.state;
        let mut pushes = [0; Seat::COUNT];
        for (seat, paddle) in Seat::ALL.into_iter().zip(&game.paddles) {
            pushes[seat.index()] = match input.player(seat).skill() {
                Some(skill) => {
                    let style = rivals[seat.index()]
                        .map_or(Style::of(skill), |rival| rival.style(skill, game.rally));
                    let ball = bot::most_urgent(game.balls(), paddle.side, court);
                    bots[seat.index()].push(&style, &ball, paddle, court)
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
        if let Event::Touch(seat, Touch::Return, _) = event {
            self.let_rival_ignite(seat, input, output);
        }
        let State { game, finished, bots, bot_dice, show, wiped, .. } = &mut self.state;
        show.react(event, game, input, output);
        medals::award(event, game, self.format, input, output);
        match event {
            Event::Serve
            | Event::Touch(..)
            | Event::Arcade(Incident::Bumped(_) | Incident::Smashed(_) | Incident::Warped(_)) => {
                for bot in bots.iter_mut() {
                    bot.surprise(bot_dice);
                }
            }
            Event::Decided => {
                *finished = finished.saturating_add(1);
                flow::finish(game.outcome(*finished), input, output);
            }
            Event::Miss(..) => *wiped = None,
            Event::Bounce(_) | Event::Arcade(_) => {}
        }
    }

    /// Sets fire to the ball that `seat` has just returned, if that is its habit.
    fn let_rival_ignite(&mut self, seat: Seat, input: &Input, output: &mut Output) {
        let ignites = self.rival(seat, input).is_some_and(|it| it.ignites(self.state.game.rally));
        let Match { arcade, ball, .. } = &mut self.state.game;
        if let Some(arcade) = arcade.as_mut().filter(|arcade| ignites && arcade.twin.is_none()) {
            arcade.ignite(ball, self.format.court());
            output.play(show::FLARE);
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
        let switched = !self.format.is_cup_round() && self.work_buttons(input, output);
        let game = &self.state.game;
        if let Some(arena) = game.arena().filter(|_| game.phase == Phase::Fresh && !switched) {
            self.browse(arena, input, output);
        }
        for seat in Seat::first(self.format.players) {
            let handicap =
                self.rival(seat, input).map_or(input.player(seat).handicap, Rival::handicap);
            self.state.game.fit_paddle(seat, handicap, self.format);
        }
        if self.state.game.phase == Phase::Running && !switched && self.state.show.freeze.is_none()
        {
            self.play(input, output);
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let State { game, show, .. } = &self.state;
        let rival = game.rival(context.player(Rival::SEAT));
        let named = rival.map(|rival| view::with_rival(context, rival));
        let context = named.as_ref().unwrap_or(context);
        let choices = &self.choices();
        let format = self.format;
        view::Scene { format, game, show, rival, choices, context }.draw(frame);
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.state)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        let restored: State = state::decode(state)?;
        for game in [&restored.game].into_iter().chain(&restored.wiped) {
            game.check(self.format)?;
            state::require(game.arcade.is_some() == self.state.game.arcade.is_some(), "mode")?;
        }
        restored.show.check()?;
        self.state = restored;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        let is_wide = self.format.court() == Court::Wide;
        let steer = Hint::new(
            if is_wide { Control::UpDown } else { Control::Dpad },
            msg!("pong-hint-move"),
        );
        let game = &self.state.game;
        let choices = self.choices().into_iter().map(|(button, verb)| Hint::new(button, verb));
        let (first, last) = match game.phase {
            Phase::Running if self.format.is_cup_round() => (Some(steer), None),
            Phase::Running => (Some(steer), Some(Hint::new(Button::Start, msg!("pong-hint-stop")))),
            Phase::Fresh if game.arcade.is_some() => {
                (Some(Hint::new(Control::LeftRight, msg!("games-choose"))), None)
            }
            _ => (None, None),
        };
        first.into_iter().chain(choices).chain(last).collect()
    }

    fn is_between_rounds(&self) -> bool {
        self.state.game.phase == Phase::Decided
    }

    fn tune(&self) -> Option<Tune> {
        let State { game, show, .. } = &self.state;
        let tune = if game.arcade.is_some() { tunes::PONG_ARCADE } else { tunes::PONG };
        match game.phase {
            Phase::Decided => Rematch::tune(tune, show.age),
            Phase::Running if game.is_near_end(self.format) => Some(tune.hurried()),
            _ => Some(tune),
        }
    }

    fn status(&self) -> Status {
        status::of(&self.state.game, self.state.wiped.as_ref(), self.format)
    }
}
