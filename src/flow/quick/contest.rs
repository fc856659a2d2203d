//! One match being played: the game, its clock, its chance and its show.

use serde::{Deserialize, Serialize};

use super::show::Show;
use super::{Command, QuickGame, Scene, Tick};
use crate::cartridge::{
    Context, Dice, Fault, Frame, Input, Outcome, Output, Player, Seat, Ticks, state,
};
use crate::flow::Verdict;
use crate::language::Message;

/// How long a face cheers a point, and the demonstration's pad shows a press.
const CHEER: u8 = 40;
const PRESS_SHOWN: u8 = 14;

#[derive(Serialize, Deserialize)]
pub struct Contest<G> {
    game: G,
    clock: Ticks,
    dice: Dice,
    bot_dice: Dice,
    show: Show,
    /// Presses that came during a freeze.
    waiting: [bool; Seat::COUNT],
    /// The people for whom the computer has stood in.
    stood_in: [bool; Seat::COUNT],
    /// For how much longer each seat cheers a point.
    cheers: [u8; Seat::COUNT],
    /// What the first seat did last, and for how much longer its last press shows.
    shown: Command,
    press_shown: u8,
}

impl<G: QuickGame> Contest<G> {
    pub fn new(seed: u64, make: impl FnOnce(&mut Dice) -> G) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            bot_dice: Dice::new(dice.word()),
            game: make(&mut dice),
            clock: Ticks::ZERO,
            dice,
            show: Show::default(),
            waiting: Default::default(),
            stood_in: Default::default(),
            cheers: Default::default(),
            shown: Command::default(),
            press_shown: 0,
        }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn clock(&self) -> Ticks {
        self.clock
    }

    pub fn time_left(&self) -> Ticks {
        Ticks(G::LIMIT.0.saturating_sub(self.clock.0))
    }

    pub fn is_over(&self) -> bool {
        self.clock >= G::LIMIT || self.game.is_over()
    }

    pub fn is_cheering(&self, seat: Seat) -> bool {
        self.cheers[seat.index()] > 0
    }

    /// The first seat's pad, with each press held long enough to be seen.
    pub fn shown_command(&self) -> Command {
        self.shown.holding(self.shown.held || self.press_shown > 0)
    }

    /// Lets the show go on, and says whether the game is frozen.
    pub fn idle(&mut self) -> bool {
        self.cheers = self.cheers.map(|left| left.saturating_sub(1));
        self.press_shown = self.press_shown.saturating_sub(1);
        self.show.tick()
    }

    pub fn play(&mut self, players: &[Player], input: &Input, output: &mut Output) {
        self.clock.count_up();
        let is_frozen = self.idle();
        let mut commands = [Command::default(); Seat::COUNT];
        for (seat, player) in Seat::ALL.into_iter().zip(players) {
            self.stood_in[seat.index()] |= player.stand_in;
            let waiting = &mut self.waiting[seat.index()];
            let command = match player.skill() {
                Some(_) if is_frozen => Command::default(),
                Some(skill) => self.game.bot(seat, skill, &mut self.bot_dice),
                None => Command::of(input.pad(seat)),
            };
            let pressed = command.pressed || *waiting;
            *waiting = pressed && is_frozen;
            commands[seat.index()] = command.pressing(pressed);
        }
        if is_frozen {
            return;
        }
        self.shown = commands[0];
        if self.shown.pressed {
            self.press_shown = PRESS_SHOWN;
        }
        let before = self.scores(players.len());
        self.lend(players, commands, output, G::play);
        for (seat, before) in Seat::ALL.into_iter().zip(before) {
            let gain = self.game.score(seat).saturating_sub(before);
            if gain > 0 {
                self.cheers[seat.index()] = CHEER;
                if let Some(head) = self.game.head(seat).filter(|_| G::SHOWS_GAINS) {
                    self.show.add_points(seat, head, gain.min(99) as i8);
                }
            }
        }
    }

    pub fn finish(&mut self, winners: &[Seat], players: &[Player], output: &mut Output) {
        self.lend(players, Default::default(), output, |game, tick| game.finish(winners, tick));
    }

    pub fn scores(&self, players: usize) -> Vec<i32> {
        Seat::first(players).map(|seat| self.game.score(seat)).collect()
    }

    pub fn outcome(&self, round: u32, players: usize) -> Outcome {
        let rank = |seat| (self.game.score(seat), self.game.tie_break(seat));
        let absent = Seat::first(players).filter(|seat| self.stood_in[seat.index()]).collect();
        Outcome {
            absent,
            ..Outcome::ranked(round, &Vec::from_iter(Seat::first(players).map(rank)))
        }
    }

    /// Why equal scores have different places, if any do.
    pub fn tie_rule(&self, players: usize) -> Option<Message> {
        let by_score = Outcome::ranked(0, &self.scores(players));
        G::TIE_RULE.filter(|_| by_score.places != self.outcome(0, players).places)
    }

    pub fn verdict<'a>(&self, winners: &[Seat], context: &'a Context) -> Verdict<'a> {
        let teams: Vec<_> = winners.iter().map(|&seat| self.game.team(seat)).collect();
        match teams[..] {
            [Some(team), _, ..] if teams.iter().all(|&it| it == Some(team)) => Verdict::Team(team),
            _ => Verdict::of(winners, context),
        }
    }

    pub fn draw(&self, frame: &mut Frame, scene: &Scene) {
        frame.shifted(self.show.tremor(scene), |frame| {
            self.game.draw(frame, scene);
            self.show.draw_sparks(frame);
        });
    }

    pub fn draw_points(&self, frame: &mut Frame, scene: &Scene) {
        self.show.draw_points(frame, scene);
    }

    pub fn check(&self, players: usize) -> Result<(), Fault> {
        state::require(self.clock <= G::LIMIT, "clock")?;
        self.game.check(players)
    }

    fn lend(
        &mut self,
        players: &[Player],
        commands: [Command; Seat::COUNT],
        output: &mut Output,
        act: impl FnOnce(&mut G, &mut Tick),
    ) {
        let Self { game, clock, dice, show, .. } = self;
        act(game, &mut Tick { players, commands, clock: *clock, dice, show, output });
    }
}
