//! Runs the evening: leads from the lobby through briefings, rounds and scores to the podium.

mod suspend;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::guests::Guests;
use super::lobby::{Item, Lobby, Menu};
use super::programme::{Act, Programme};
use super::round::{Billing, Round};
use super::rules::{Cup, Fixture, LENGTHS, Plan, Sequel};
use super::stage::{Bout, Briefing, Scoreboard, Stage};
use super::{music, view};
use crate::cartridge::{
    Button, Cartridge, Context, Control, Fault, Frame, Hint, Input, Output, Rumble, Status, Ticks,
    Wish,
};
use crate::ui::sounds;

/// How long a lobby without people stays open.
const EMPTY_LOBBY: Ticks = Ticks(60);
/// How long a game may show its own ending.
const CURTAIN_CALL: Ticks = Ticks(150);
/// A round that has not ended by now never will.
const ROUND_LIMIT: Ticks = Ticks::from_seconds(10 * 60);
/// How long the podium ignores buttons, so that nobody skips it by hurrying the scoreboard.
const APPLAUSE: Ticks = Ticks::from_seconds(2);

pub struct Party {
    programme: Arc<Programme>,
    state: State,
    /// There is one during [`Stage::Round`].
    round: Option<Round>,
}

#[derive(Serialize, Deserialize)]
pub struct State {
    pub cup: Cup,
    pub stage: Stage,
    /// The time since the stage began, or since a round was decided.
    pub age: Ticks,
    pub guests: Guests,
    /// Cups played to the end.
    finished: u32,
}

impl State {
    /// The label's round behind `fixture`.
    pub fn act<'a>(programme: &'a Programme, fixture: &Fixture) -> Option<&'a Act> {
        match fixture {
            Fixture::Game(id) => programme.find(id),
            Fixture::SuddenDeath => programme.tie_break.as_ref(),
        }
    }

    pub fn menu(&self, programme: &Programme) -> Menu {
        Menu { players: self.cup.players(), games: programme.acts.len() }
    }

    fn billing(&self, act: &Act, bout: &Bout) -> Billing {
        Billing {
            id: act.label.id.clone(),
            is_tie_break: bout.fixture == Fixture::SuddenDeath,
            seed: bout.seed,
            seats: self.cup.line_up(&bout.fixture),
        }
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.age) = (stage, Ticks::ZERO);
    }

    fn call(&mut self, fixture: Fixture, output: &mut Output) {
        self.cup.call_round();
        output.play(if self.cup.is_final() { music::SHOWDOWN } else { music::CALL });
        self.enter(Stage::Briefing(Briefing::new(fixture, None)));
    }

    fn score(&mut self, fixture: &Fixture, places: &[u8]) {
        let gains = self.cup.award(fixture, places);
        let sequel = self.cup.sequel();
        self.enter(Stage::Scores(Scoreboard::new(gains, sequel)));
    }

    /// Goes on without a game that cannot be played. Fails only when no other is left.
    fn give_up(&mut self, fixture: &Fixture, cause: &Fault) -> Result<(), Fault> {
        let Fixture::Game(id) = fixture else {
            self.score(fixture, &[]);
            return Ok(());
        };
        self.cup.plan.games.retain(|game| game != id);
        let other = self.cup.draw().ok_or_else(|| cause.clone())?;
        self.enter(Stage::Briefing(Briefing::new(other, Some(format!("Skipped {id}: {cause}")))));
        Ok(())
    }

    fn crown(&mut self, output: &mut Output) {
        self.finished = self.finished.saturating_add(1);
        output.finish(self.cup.standings(self.finished));
        output.play(music::ANTHEM);
        self.cup.leaders().into_iter().for_each(|seat| output.rumble(seat, Rumble::Blast));
        self.enter(Stage::Over);
    }
}

impl Party {
    pub fn new(programme: Arc<Programme>, players: usize, plan: Plan, seed: u64) -> Self {
        let (cup, stage) = (Cup::new(plan, players, seed), Stage::Lobby(Lobby::default()));
        let state = State { cup, stage, age: Ticks::ZERO, guests: Guests::default(), finished: 0 };
        Self { programme, state, round: None }
    }

    /// Carries out what was pressed in the lobby.
    fn press(&mut self, item: Item, input: &Input, output: &mut Output) {
        let state = &mut self.state;
        let mut sound = sounds::CONFIRM;
        match item {
            Item::Handicap(seat) => state.guests.cycle_handicap(seat, input),
            Item::Length(index) => state.cup.plan.rounds = LENGTHS[index].1,
            Item::Game(index) => {
                let (games, id) = (&mut state.cup.plan.games, &self.programme.acts[index].label.id);
                match games.iter().position(|game| game == id) {
                    None => games.push(id.clone()),
                    Some(_) if games.len() == 1 => sound = sounds::REFUSE,
                    Some(at) => {
                        games.remove(at);
                        sound = sounds::BACK;
                    }
                }
            }
            Item::Players => {
                // Another table is another boot, which knows only the options.
                output.wish(Wish::SetOptions(self.programme.options_for(&state.cup.plan)));
                output.wish(Wish::EditOption("players".into()));
            }
            Item::Start => match state.cup.draw() {
                Some(fixture) => state.call(fixture, output),
                None => sound = sounds::REFUSE,
            },
        }
        output.play(sound);
    }

    fn begin(&mut self, fixture: Fixture) -> Result<(), Fault> {
        let bout = Bout { fixture, seed: self.state.cup.seed(), places: None };
        match self.boot(&self.state, &bout) {
            Ok(round) => self.round = Some(round),
            Err(cause) => return self.state.give_up(&bout.fixture, &cause),
        }
        self.state.enter(Stage::Round(bout));
        Ok(())
    }

    fn boot(&self, state: &State, bout: &Bout) -> Result<Round, Fault> {
        let act = State::act(&self.programme, &bout.fixture);
        let act = act.ok_or_else(|| Fault::new("it is no longer on the shelf"))?;
        Round::boot(act, state.billing(act, bout))
    }

    fn play(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let state = &mut self.state;
        let (Stage::Round(bout), Some(round)) = (&mut state.stage, &mut self.round) else {
            return Ok(());
        };
        let fixture = bout.fixture.clone();
        if let Some(places) = bout.places.clone() {
            // With hands off, so that nobody starts a rematch. The result stands whatever happens.
            let idle =
                Input { players: input.players.clone(), time: input.time, ..Input::default() };
            if round.tick(&idle, output).is_err() || state.age >= CURTAIN_CALL {
                state.score(&fixture, &places);
            }
            return Ok(());
        }
        match round.tick(input, output) {
            Ok(None) if state.age < ROUND_LIMIT => {}
            Ok(None) => state.give_up(&fixture, &Fault::new("its round did not end"))?,
            Ok(places) => (bout.places, state.age) = (places, Ticks::ZERO),
            Err(cause) => state.give_up(&fixture, &cause)?,
        }
        Ok(())
    }

    fn advance(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let (menu, state) = (self.state.menu(&self.programme), &mut self.state);
        match &mut state.stage {
            Stage::Lobby(lobby) => {
                let is_empty = !state.cup.seats().any(|seat| input.is_person(seat));
                let unattended = (is_empty && state.age >= EMPTY_LOBBY).then_some(Item::Start);
                if let Some(item) = lobby.steer(menu, input, output).or(unattended) {
                    self.press(item, input, output);
                }
            }
            Stage::Briefing(briefing) => {
                let seats = state.cup.line_up(&briefing.fixture);
                if briefing.gather(&seats, state.age, input, output) {
                    let fixture = briefing.fixture.clone();
                    return self.begin(fixture);
                }
                briefing.lose_patience(&seats, &mut state.guests);
            }
            Stage::Round(_) => return self.play(input, output),
            Stage::Scores(board) => match board.tick(input, output).then(|| board.choice()) {
                Some(Some(fixture)) => state.call(fixture, output),
                Some(None) => state.crown(output),
                None => {}
            },
            Stage::Over if state.age < APPLAUSE => {}
            Stage::Over if input.anyone.pressed(Button::B) => output.wish(Wish::Leave),
            Stage::Over if input.anyone.pressed(Button::Y) => {
                state.cup = state.cup.rematch();
                state.enter(Stage::Lobby(Lobby::default()));
                output.play(sounds::CONFIRM);
            }
            Stage::Over => {}
        }
        Ok(())
    }
}

impl Cartridge for Party {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.state.age.count_up();
        self.state.guests.welcome_back(input);
        let result =
            self.advance(&self.state.guests.input(input, self.state.cup.players()), output);
        if !matches!(self.state.stage, Stage::Round(_)) {
            self.round = None;
        }
        result
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let context = &self.state.guests.context(context, self.state.cup.players());
        match &self.round {
            Some(round) => round.draw(frame, context),
            None => {
                view::Scene { programme: &self.programme, state: &self.state, context }.draw(frame)
            }
        }
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        self.suspend()
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        self.resume(state)
    }

    fn hints(&self) -> Vec<Hint> {
        let a = |verb: &'static str| Hint::new(Button::A, verb);
        match &self.state.stage {
            Stage::Lobby(lobby) => {
                let verb = match lobby.cursor {
                    Item::Handicap(_) => "Change help",
                    Item::Game(_) => "In or out",
                    Item::Length(_) | Item::Players => "Choose",
                    Item::Start => "Start",
                };
                vec![a(verb), Hint::new(Control::Dpad, "Move")]
            }
            Stage::Briefing(_) => vec![a("Ready"), Hint::new(Button::B, "Not yet")],
            Stage::Round(Bout { places: Some(_), .. }) => Vec::new(),
            Stage::Round(_) => self.round.iter().flat_map(Round::hints).collect(),
            Stage::Scores(board) if board.is_counting() => vec![a("Skip")],
            Stage::Scores(Scoreboard { sequel: Sequel::Pick { picker, .. }, .. }) => {
                let hints = [Hint::new(Control::LeftRight, "Choose"), a("Pick")];
                hints.map(|hint| hint.for_seat(*picker)).into()
            }
            Stage::Scores(_) => vec![a("Continue")],
            Stage::Over if self.state.age < APPLAUSE => Vec::new(),
            Stage::Over => vec![Hint::new(Button::Y, "Another cup"), Hint::new(Button::B, "Leave")],
        }
    }

    fn status(&self) -> Status {
        let State { cup, stage, guests, .. } = &self.state;
        let act = stage.fixture().and_then(|fixture| State::act(&self.programme, fixture));
        let mut status = json!({
            "state": stage.name(),
            "round": cup.round,
            "rounds": cup.plan.rounds,
            "games": cup.plan.games,
            "playing": act.map(|act| &act.label.id),
            "order": stage.fixture().map(|fixture| cup.line_up(fixture)),
            "sudden_death": stage.fixture() == Some(&Fixture::SuddenDeath),
            "points": cup.points,
            "winner": cup.leaders().first().filter(|_| *stage == Stage::Over),
            "away": cup.seats().filter(|&seat| guests.is_away(seat)).collect::<Vec<_>>(),
            "game": self.round.as_ref().map(Round::status),
        });
        match stage {
            Stage::Briefing(briefing) => status["ready"] = json!(briefing.ready),
            Stage::Scores(Scoreboard { sequel: Sequel::Pick { picker, games }, .. }) => {
                (status["picker"], status["choices"]) = (json!(picker), json!(games));
            }
            _ => {}
        }
        Status::of(status)
    }
}
