//! The cartridge: from the lobby to a match, and from its result to the next.

use serde::{Deserialize, Serialize};

use super::guide::{self, Lesson};
use super::lobby::Lobby;
use super::maps::Source;
use super::orders::chooses;
use super::play::Play;
use super::rules::{Battle, Terms};
use super::show::TickIo;
use super::{layout, medals, status, view};
use crate::cartridge::{
    Button, Cartridge, Click, Context, Dice, Fault, Frame, Hint, Input, Options, Outcome, Output,
    Seat, Status, Ticks, Tune, Wish, state,
};
use crate::flow::Rematch;
use crate::language::msg;
use crate::ui::tunes;

/// Its delay counts from when the last shell has landed.
const REMATCH: Rematch = Rematch::STANDARD.delay(Ticks(28)).demo_pause(None);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Match after match, with a lobby.
    Standalone,
    /// One round of a cup.
    Cup,
}

pub struct Tanks {
    terms: Terms,
    source: Source,
    mode: Mode,
    state: State,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct State {
    dice: Dice,
    /// How many matches have been played to their end.
    finished: u32,
    phase: Phase,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Phase {
    Lobby(Lobby),
    Match(Box<Play>),
}

impl Tanks {
    pub fn new(seed: u64, terms: Terms, source: Source, mode: Mode) -> Self {
        let phase = Phase::Lobby(Lobby::default());
        let state = State { dice: Dice::new(seed), finished: 0, phase };
        let mut tanks = Self { terms, source, mode, state };
        if mode == Mode::Cup {
            let battle = tanks.deal();
            tanks.begin(battle, None);
        }
        tanks
    }

    fn deal(&mut self) -> Battle {
        let dice = &mut self.state.dice;
        let map = self.source.map(self.terms.players, dice);
        let dice = Dice::new(dice.word());
        match self.mode {
            Mode::Standalone => Battle::deal(self.terms, map, dice),
            // The cup passes the first seat around from round to round.
            Mode::Cup => Battle::deal_in_seat_order(self.terms, map, dice),
        }
    }

    fn begin_match(&mut self, io: &mut TickIo) {
        let mut battle = self.deal();
        battle.grant_handicaps(|seat| io.input.player(seat).handicap);
        self.begin(battle, None);
    }

    fn begin(&mut self, battle: Battle, lesson: Option<Lesson>) {
        let play = Play::new(battle, lesson, Dice::new(self.state.dice.word()));
        self.state.phase = Phase::Match(Box::new(play));
    }

    fn return_to_lobby(&mut self, output: &mut Output) {
        self.state.phase = Phase::Lobby(Lobby::default());
        output.play(crate::ui::sounds::BACK);
    }

    /// The lobby's two offers: a computer opponent, and the guided match.
    fn serve_lobby(&mut self, io: &mut TickIo) {
        if chooses(io.input, Button::X, layout::ADD_COMPUTER) {
            let players = self.terms.players;
            let is_bot = |&seat: &Seat| io.input.player(seat).skill().is_some();
            let bots = (Seat::first(players).filter(is_bot).count() + 1) % players;
            io.output.wish(Wish::SetOptions(Options::default().with("bots", bots as i32)));
            io.output.play(crate::ui::sounds::CONFIRM);
        } else if chooses(io.input, Button::Y, layout::LEARN) {
            // A copy of the dice, so that the lesson leaves the match after it as it would be.
            let dice = self.state.dice.clone();
            self.begin(guide::battle(dice.clone()), Some(Lesson::Drive));
            self.state.dice = dice;
        }
    }

    fn serve_result(&mut self, was_guided: bool, io: &mut TickIo) {
        let input = io.input;
        let goes_on = chooses(input, Button::A, layout::ARENA);
        let goes_back =
            input.anyone.pressed(Button::B) || input.pointer.clicked == Some(Click::Right);
        if goes_back || (goes_on && was_guided) {
            self.return_to_lobby(io.output);
        } else if goes_on {
            self.begin_match(io);
        }
    }
}

impl Cartridge for Tanks {
    fn tick(&mut self, input: &Input, output: &mut Output) -> Result<(), Fault> {
        let io = &mut TickIo { input, output };
        let in_a_cup = self.mode == Mode::Cup;
        match &mut self.state.phase {
            Phase::Lobby(lobby) => {
                if lobby.tick(self.terms.players, input, io.output) {
                    self.begin_match(io);
                } else {
                    self.serve_lobby(io);
                }
            }
            Phase::Match(play) => {
                let was_over = play.battle.ending.is_some();
                let is_guided = play.lesson.is_some();
                let may_leave = is_guided && play.battle.aim.is_none();
                // A cup's match is dealt at the boot, before the players are known.
                if in_a_cup && play.show.age == Ticks::ZERO {
                    play.battle.grant_handicaps(|seat| input.player(seat).handicap);
                }
                play.tick(None, io);
                if may_leave && chooses(input, Button::L, layout::LEAVE_LESSON) {
                    self.return_to_lobby(io.output);
                } else if was_over && !in_a_cup {
                    if play.show.flight.is_none() && REMATCH.is_offered(play.show.turn_age) {
                        self.serve_result(is_guided, io);
                    }
                } else if !was_over && !is_guided && play.battle.ending.is_some() {
                    self.state.finished = self.state.finished.saturating_add(1);
                    let mut outcome =
                        Outcome::ranked(self.state.finished, &play.battle.standings());
                    outcome.winners = play.battle.winners();
                    io.output.finish(outcome);
                    medals::for_a_match(&play.battle, input, io.output);
                }
            }
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        frame.clipped(Frame::STAGE, |frame| match &self.state.phase {
            Phase::Lobby(lobby) => view::lobby(frame, context, lobby, &self.terms),
            Phase::Match(play) => view::play(frame, context, play),
        });
    }

    fn save(&mut self) -> Result<Vec<u8>, Fault> {
        state::encode(&self.state)
    }

    fn restore(&mut self, saved: &[u8]) -> Result<(), Fault> {
        let restored: State = state::decode(saved)?;
        if let Phase::Match(play) = &restored.phase {
            play.validate()?;
            state::require(play.lesson.is_some() || play.battle.terms == self.terms, "terms")?;
        }
        self.state = restored;
        Ok(())
    }

    fn hints(&self) -> Vec<Hint> {
        match &self.state.phase {
            Phase::Match(play) if play.battle.ending.is_none() => play.hints(),
            _ if self.mode == Mode::Cup => Vec::new(),
            Phase::Match(play) if play.lesson.is_some() => {
                vec![Hint::new(Button::A, msg!("tanks-to-lobby"))]
            }
            Phase::Match(_) => vec![Rematch::hint(), Hint::new(Button::B, msg!("tanks-lobby"))],
            Phase::Lobby(lobby) => {
                let mut hints = lobby.ready.hints();
                hints.extend([
                    Hint::new(Button::X, msg!("tanks-computer")),
                    Hint::new(Button::Y, msg!("tanks-learn")),
                ]);
                hints
            }
        }
    }

    fn is_between_rounds(&self) -> bool {
        match &self.state.phase {
            Phase::Match(play) if play.lesson.is_none() => play.battle.ending.is_some(),
            Phase::Match(_) | Phase::Lobby(_) => self.state.finished > 0,
        }
    }

    fn more_hints(&self) -> Vec<Hint> {
        if let Phase::Match(play) = &self.state.phase { play.more_hints() } else { Vec::new() }
    }

    fn turn(&self) -> Option<Seat> {
        match &self.state.phase {
            Phase::Lobby(lobby) => lobby.awaited,
            Phase::Match(play) => play.turn(),
        }
    }

    fn tune(&self) -> Option<Tune> {
        let is_tense = matches!(&self.state.phase, Phase::Match(play) if play.battle.is_tense());
        Some(if is_tense { tunes::TANKS.hurried() } else { tunes::TANKS })
    }

    fn is_finished(&self) -> bool {
        match &self.state.phase {
            Phase::Match(play) => play.battle.ending.is_some(),
            Phase::Lobby(_) => self.state.finished > 0,
        }
    }

    fn status(&self) -> Status {
        match &self.state.phase {
            Phase::Lobby(lobby) => status::of_lobby(lobby),
            Phase::Match(play) => status::of_play(play),
        }
    }
}
