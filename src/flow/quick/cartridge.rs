//! The course of a quick game, from its demonstration to the rematch.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::contest::Contest;
use super::overlay::Mark;
use super::strip::{self, Entry, Note};
use super::{Moment, QuickGame, Scene, overlay};
use crate::cartridge::Wave::{Pulse, Square, Triangle};
use crate::cartridge::{
    Booted, Cartridge, Context, Dice, Fault, Frame, Hint, Input, Lineup, Options, Output, Pilot,
    Place, Player, Seat, Skill, Sound, Status, Ticks, Tune, Voice, state,
};
use crate::flow::{ReadyCheck, Rematch, ResultCard, finish};
use crate::language::Message;
use crate::ui::Pose;
use crate::ui::palette::INK;

const DEMONSTRATION: Ticks = Ticks::from_seconds(5);
/// Once somebody is ready, the others have this long.
const PATIENCE: Ticks = Ticks::from_seconds(10);
/// One number of the countdown, and all three.
const COUNT: u32 = 40;
pub const COUNTDOWN: Ticks = Ticks(3 * COUNT);
/// How long the word to go stays, and the signs over the players.
const GO_SHOWN: Ticks = Ticks(30);
/// The tune hurries for this long before the limit, and the clock is counted aloud.
const HURRY: Ticks = Ticks::from_seconds(10);
const LAST_SECONDS: u32 = 5;
/// Thumbs are still drumming when a match ends.
const REMATCH: Rematch = Rematch::STANDARD.delay(Ticks::from_seconds(3));
const HOUR: u32 = Ticks::from_seconds(3600).0;

const PIP: Sound = Sound::new(&[Voice::melody(Square, 90, "A4").volume(40)]);
const GO: Sound = Sound::new(&[
    Voice::melody(Pulse, 90, "A5:4").volume(50),
    Voice::melody(Triangle, 90, "A3:4").volume(70),
]);

pub struct Setup {
    pub players: usize,
    pub venue: Venue,
}

impl Setup {
    fn adapt<G: QuickGame>(&self, mut game: G) -> G {
        if let Venue::Shelf { options, .. } = &self.venue {
            game.follow(options);
        }
        game
    }
}

pub enum Venue {
    /// `skill` is also that of the computer in an open place.
    Shelf {
        title: Message,
        goal: Message,
        options: Options,
        lineup: Lineup,
        skill: Skill,
    },
    Cup,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Phase {
    Demonstration,
    Countdown,
    Playing,
    Over,
}

#[derive(Serialize, Deserialize)]
struct State<G> {
    phase: Phase,
    /// The time in this phase, and since the boot.
    waited: Ticks,
    age: Ticks,
    contest: Contest<G>,
    /// Seeds the matches. The demonstrations do not draw on it, however many are watched.
    dice: Dice,
    demonstration_dice: Dice,
    ready: ReadyCheck,
    /// For how long somebody has been ready.
    kept_waiting: Ticks,
    /// The people who have not used a pad of their own.
    padless: [bool; Seat::COUNT],
    finished: u32,
}

pub struct Quick<G> {
    setup: Setup,
    state: State<G>,
}

impl<G: QuickGame> Quick<G> {
    pub fn boot(seed: u64, setup: Setup) -> Booted {
        let mut dice = Dice::new(seed);
        let mut demonstration_dice = Dice::new(dice.word());
        let (phase, contest) = match setup.venue {
            Venue::Cup => (Phase::Countdown, Self::new_match(&setup, &mut dice)),
            Venue::Shelf { .. } => {
                (Phase::Demonstration, Self::new_demonstration(&setup, &mut demonstration_dice))
            }
        };
        let state = State {
            phase,
            waited: Ticks::ZERO,
            age: Ticks::ZERO,
            contest,
            dice,
            demonstration_dice,
            ready: ReadyCheck::default(),
            kept_waiting: Ticks::ZERO,
            padless: Default::default(),
            finished: 0,
        };
        Booted::new(Self { setup, state })
    }

    fn new_match(setup: &Setup, dice: &mut Dice) -> Contest<G> {
        Contest::new(dice.word(), |dice| setup.adapt(G::new(setup.players, dice)))
    }

    fn new_demonstration(setup: &Setup, dice: &mut Dice) -> Contest<G> {
        Contest::new(dice.word(), |dice| setup.adapt(G::demonstration(setup.players, dice)))
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        Seat::first(self.setup.players)
    }

    fn is_in_cup(&self) -> bool {
        matches!(self.setup.venue, Venue::Cup)
    }

    /// `player` with the pilot that really steers `seat`.
    fn steering(&self, seat: Seat, player: &Player) -> Player {
        let Venue::Shelf { lineup, skill, .. } = &self.setup.venue else { return player.clone() };
        let is_open = lineup.places().get(seat.index()) == Some(&Place::Open);
        let stands_in = player.pilot == Pilot::Human && self.state.padless[seat.index()];
        let pilot = match player.pilot {
            _ if stands_in => Pilot::Computer(*skill),
            // The console asks for normal play in any open place.
            Pilot::Computer(Skill::Normal) if is_open => Pilot::Computer(*skill),
            pilot => pilot,
        };
        Player { pilot, stand_in: player.stand_in || stands_in, ..player.clone() }
    }

    fn enter(&mut self, phase: Phase) {
        self.state.phase = phase;
        self.state.waited = Ticks::ZERO;
    }

    fn count_down(&mut self) {
        self.state.contest = Self::new_match(&self.setup, &mut self.state.dice);
        self.enter(Phase::Countdown);
    }

    fn demonstrate(&mut self, input: &Input) {
        let bot = |seat: Seat| {
            let skill = if seat == Seat::ONE { Skill::Hard } else { Skill::Easy };
            Player { pilot: Pilot::Computer(skill), ..input.player(seat).clone() }
        };
        let bots: Vec<Player> = self.seats().map(bot).collect();
        let State { contest, demonstration_dice, .. } = &mut self.state;
        if contest.clock() >= DEMONSTRATION || contest.is_over() {
            *contest = Self::new_demonstration(&self.setup, demonstration_dice);
        }
        contest.play(&bots, input, &mut Output::default());
    }

    /// Asks those who have a pad, and says whether the match can begin.
    fn is_everyone_ready(&mut self, input: &Input, output: &mut Output) -> bool {
        if !self.seats().any(|seat| input.is_person(seat)) {
            return self.state.waited >= DEMONSTRATION;
        }
        let has_pad = |seat: &Seat| input.is_person(*seat) && input.present[seat.index()];
        let asked: Vec<Seat> = self.seats().filter(has_pad).collect();
        let State { ready, kept_waiting, .. } = &mut self.state;
        let are_all_ready = ready.tick(&asked, None, input, output);
        if !asked.iter().any(|&seat| ready.is_ready(seat)) {
            *kept_waiting = Ticks::ZERO;
            return false;
        }
        kept_waiting.count_up();
        are_all_ready || *kept_waiting >= PATIENCE
    }

    fn play(&mut self, input: &Input, output: &mut Output) {
        let players: Vec<Player> =
            self.seats().map(|seat| self.steering(seat, input.player(seat))).collect();
        let State { contest, finished, .. } = &mut self.state;
        if !contest.is_over() {
            contest.play(&players, input, output);
        }
        let left = contest.time_left();
        if contest.is_over() {
            *finished = finished.saturating_add(1);
            let outcome = contest.outcome(*finished, players.len());
            contest.finish(&outcome.winners, &players, output);
            finish(outcome, input, output);
            self.enter(Phase::Over);
        } else if left.seconds() <= LAST_SECONDS && left.0.is_multiple_of(Ticks::SECOND.0) {
            output.play(PIP);
        }
    }

    fn winners(&self) -> Vec<Seat> {
        match self.state.phase {
            Phase::Over => self.state.contest.outcome(0, self.setup.players).winners,
            _ => Vec::new(),
        }
    }

    fn scene<'a>(&self, context: &'a Context) -> Scene<'a> {
        let moment = match self.state.phase {
            Phase::Demonstration => Moment::Demonstration,
            Phase::Countdown => Moment::Countdown,
            Phase::Playing => Moment::Play,
            Phase::Over => Moment::Result,
        };
        let player = |seat| match moment {
            // Nobody is missed before they have had the chance to press a button.
            Moment::Demonstration => context.player(seat).clone(),
            _ => self.steering(seat, context.player(seat)),
        };
        Scene {
            context,
            count: self.setup.players,
            players: Seat::ALL.map(player),
            moment,
            age: Ticks(self.state.age.0 % HOUR),
            winners: self.winners(),
        }
    }

    fn entry(&self, seat: Seat, scene: &Scene) -> Entry {
        let State { phase, contest, ready, .. } = &self.state;
        let score = Note::Score(contest.game().score(seat));
        let (pose, note) = match phase {
            Phase::Demonstration if scene.context().is_open(seat) => (Pose::Waiting, Note::Open),
            Phase::Demonstration if scene.player(seat).skill().is_some() => {
                (Pose::Waiting, Note::Ready)
            }
            Phase::Demonstration if ready.is_ready(seat) => (Pose::Cheering, Note::Ready),
            Phase::Demonstration => (Pose::Waiting, Note::Asked),
            Phase::Over if scene.has_won(seat) => (Pose::Cheering, score),
            Phase::Over => (Pose::Waiting, score),
            _ if contest.is_cheering(seat) => (Pose::Cheering, score),
            _ if contest.game().is_out(seat) => (Pose::Glum, score),
            _ => (Pose::Waiting, score),
        };
        Entry { seat, pose, note }
    }

    fn draw_overlay(&self, frame: &mut Frame, scene: &Scene) {
        let State { phase, waited, contest, kept_waiting, .. } = &self.state;
        let heads = || self.seats().filter_map(|seat| Some((seat, contest.game().head(seat)?)));
        let mark = if self.is_in_cup() { Mark::Emblem } else { Mark::Number };
        match (phase, &self.setup.venue) {
            (Phase::Demonstration, Venue::Shelf { title, goal, .. }) => {
                let head = contest.game().head(Seat::ONE);
                overlay::lesson(frame, scene, &G::controls(), contest.shown_command(), head);
                overlay::caption(frame, title, goal);
                if kept_waiting.0 > 0 {
                    strip::clock(frame, Ticks(PATIENCE.0.saturating_sub(kept_waiting.0)), PATIENCE);
                }
            }
            (Phase::Demonstration | Phase::Countdown, _) => {
                overlay::signs(frame, scene, mark, heads());
                overlay::count(frame, 3 - (waited.0 / COUNT).min(2), Ticks(waited.0 % COUNT));
            }
            (Phase::Playing, _) if *waited < GO_SHOWN => {
                overlay::signs(frame, scene, mark, heads());
                overlay::go(frame, *waited);
            }
            (Phase::Playing, _) => contest.draw_points(frame, scene),
            (Phase::Over, _) => {
                let players = self.setup.players;
                let outcome = contest.outcome(0, players);
                let verdict = contest.verdict(&outcome.winners, scene.context());
                let mut card = ResultCard::of(verdict);
                if let Some(rule) = contest.tie_rule(players) {
                    card = card.detail(&rule.words());
                }
                overlay::result(frame, scene, card, &outcome, &contest.scores(players), *waited);
            }
        }
    }
}

impl<G: QuickGame> Cartridge for Quick<G> {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        self.state.age.count_up();
        self.state.waited.count_up();
        self.state.padless =
            Seat::ALL.map(|seat| input.is_person(seat) && !input.present[seat.index()]);
        let waited = self.state.waited;
        match self.state.phase {
            Phase::Demonstration => {
                if self.is_everyone_ready(input, output) {
                    self.count_down();
                } else {
                    self.demonstrate(input);
                }
            }
            Phase::Countdown if waited >= COUNTDOWN => {
                output.play(GO);
                self.enter(Phase::Playing);
            }
            Phase::Countdown if waited.0 % COUNT == 1 => output.play(PIP),
            Phase::Countdown => {}
            Phase::Playing => self.play(input, output),
            Phase::Over => {
                self.state.contest.idle();
                if !self.is_in_cup() && REMATCH.starts(waited, self.setup.players, input) {
                    self.count_down();
                }
            }
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let scene = self.scene(context);
        let contest = &self.state.contest;
        let is_lesson = scene.moment() == Moment::Demonstration;
        frame.clear(INK);
        frame.clipped(Frame::STAGE, |frame| {
            let lift = if is_lesson { overlay::LIFT } else { 0 };
            frame.shifted((0, -lift), |frame| contest.draw(frame, &scene));
            let entries: Vec<Entry> = self.seats().map(|seat| self.entry(seat, &scene)).collect();
            strip::draw(frame, &scene, &entries);
            if matches!(scene.moment(), Moment::Countdown | Moment::Play) {
                strip::clock(frame, contest.time_left(), G::LIMIT);
            }
            self.draw_overlay(frame, &scene);
        });
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.state)
    }

    fn restore(&mut self, state: &[u8]) -> Result<(), Fault> {
        let restored: State<G> = state::decode(state)?;
        restored.contest.check(self.setup.players)?;
        state::require(!self.is_in_cup() || restored.phase != Phase::Demonstration, "phase")?;
        self.state = restored;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        match self.state.phase {
            Phase::Demonstration => self.state.ready.hints(),
            Phase::Countdown | Phase::Playing => G::controls(),
            Phase::Over if self.is_in_cup() || !REMATCH.is_offered(self.state.waited) => Vec::new(),
            Phase::Over => vec![Rematch::hint()],
        }
    }

    fn status(&self) -> Status {
        let State { phase, contest, ready, .. } = &self.state;
        let mut status = contest.game().status().0.as_object().cloned().unwrap_or_default();
        let shared = [
            ("state", json!(phase)),
            ("players", json!(self.setup.players)),
            ("ready", json!(ready.ready_seats())),
            ("score", json!(contest.scores(self.setup.players))),
            ("ticks_left", json!(contest.time_left())),
            ("winners", json!(self.winners())),
        ];
        status.extend(shared.map(|(key, value)| (key.to_owned(), value)));
        Status::of(status)
    }

    fn is_between_rounds(&self) -> bool {
        self.state.phase == Phase::Over
    }

    fn tune(&self) -> Option<Tune> {
        let contest = &self.state.contest;
        match self.state.phase {
            Phase::Playing if contest.time_left() <= HURRY || contest.game().is_tense() => {
                Some(G::TUNE.hurried())
            }
            Phase::Demonstration | Phase::Countdown | Phase::Playing => Some(G::TUNE),
            Phase::Over => None,
        }
    }
}
