//! The screens of a cup, and how the briefing and the scoreboard answer the pads.

use serde::{Deserialize, Serialize};

use super::lobby::Lobby;
use super::music;
use super::notice::Notice;
use super::overrides::Overrides;
use super::rules::{Cup, Next, RoundKind};
use crate::cartridge::state::require;
use crate::cartridge::{Button, Fault, Input, Output, Rect, Seat, Ticks};
use crate::flow::{ReadyCheck, ReadyRule};
use crate::ui::sounds;

/// How long those who are ready wait for the others, before the computer stands in.
const PATIENCE: Ticks = Ticks::from_seconds(30);
/// So much of that is counted down on the card.
const WARNING: Ticks = Ticks::from_seconds(15);
/// How much time practising can add to it.
const PRACTICE_TIME: Ticks = Ticks::from_seconds(60);
/// It gives those who are away their places back, also if they have no pad to press.
pub const REJOIN: Button = Button::Y;
/// How long each point takes to count up.
pub const POINT_TIME: Ticks = Ticks(9);
/// How long the scoreboard waits for a person, and how long the computer takes to pick.
const SCOREBOARD_WAIT: Ticks = Ticks::from_seconds(20);
const BOT_PICKING: Ticks = Ticks(150);
/// Where the two games on offer stand.
pub const OFFERS: [Rect; 2] = [Rect::new(142, 141, 76, 72), Rect::new(228, 141, 76, 72)];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Lobby(Lobby),
    Briefing(Briefing),
    Round(Playing),
    Scores(Scoreboard),
    Over,
}

impl Phase {
    /// Its name in the status.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Lobby(_) => "lobby",
            Self::Briefing(_) => "briefing",
            Self::Round(_) => "round",
            Self::Scores(_) => "scores",
            Self::Over => "over",
        }
    }

    /// The round that is being explained or played.
    pub fn kind(&self) -> Option<&RoundKind> {
        match self {
            Self::Briefing(Briefing { kind, .. }) | Self::Round(Playing { kind, .. }) => Some(kind),
            Self::Lobby(_) | Self::Scores(_) | Self::Over => None,
        }
    }

    /// Refuses a restored phase that `cup` could not have come to.
    pub fn check(&self, cup: &Cup) -> Result<(), Fault> {
        let players = cup.players();
        let mut upcoming = self.kind();
        match self {
            Self::Scores(board) => {
                let was_gained = |(gain, points): (&u8, &u8)| gain <= points;
                require(board.gains.len() == players, "number of gains")?;
                require(board.gains.iter().zip(cup.points()).all(was_gained), "gain")?;
                require(board.cursor < OFFERS.len(), "cursor")?;
                require(board.tally <= Ticks::from_seconds(60), "count")?;
                match &board.next {
                    Next::Pick { picker, .. } => require(picker.index() < players, "picker")?,
                    Next::Play(kind) => upcoming = Some(kind),
                    Next::Podium => require(cup.leaders().len() == 1, "champion")?,
                }
            }
            Self::Over => require(cup.leaders().len() == 1, "champion")?,
            Self::Lobby(_) => require(cup.round() == 0, "round")?,
            Self::Briefing(_) | Self::Round(_) => {}
        }
        let is_tied = cup.is_final() && cup.leaders().len() > 1;
        require(is_tied || upcoming != Some(&RoundKind::SuddenDeath), "sudden death")
    }
}

/// The card before a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Briefing {
    #[serde(rename = "fixture")]
    pub kind: RoundKind,
    pub ready: ReadyCheck,
    /// What is left of [`PATIENCE`], once a person is ready.
    pub patience: Option<Ticks>,
    /// How much of [`PRACTICE_TIME`] has been used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    practised: Option<Ticks>,
    /// Why this is not the round that was expected.
    pub notice: Option<Notice>,
}

impl Briefing {
    pub fn new(kind: RoundKind, notice: Option<Notice>) -> Self {
        Self { kind, ready: ReadyCheck::default(), patience: None, practised: None, notice }
    }

    /// Lets `seats` get ready, or think again. Says whether all are ready.
    pub fn check_ready(
        &mut self,
        seats: &[Seat],
        age: Ticks,
        input: &Input,
        output: &mut Output,
    ) -> bool {
        if self.ready.tick_by(ReadyRule::RollCall(age), seats, None, input, output) {
            return true;
        }
        let someone_waits = self.ready.answers().iter().any(|&seat| input.is_person(seat));
        self.patience = someone_waits.then(|| self.patience.unwrap_or(PATIENCE));
        false
    }

    /// The seconds until the computer stands in, once that is near.
    pub fn warning(&self) -> Option<u32> {
        self.patience.filter(|&left| left <= WARNING).map(|left| left.0.div_ceil(Ticks::SECOND.0))
    }

    /// Winds the countdown back for someone who practises, while there is time for that.
    pub fn allow_practice(&mut self) {
        let Some(left) = &mut self.patience else { return };
        let used = self.practised.get_or_insert_default();
        let added = PATIENCE.0.saturating_sub(left.0).min(PRACTICE_TIME.0.saturating_sub(used.0));
        left.0 += added;
        used.0 += added;
    }

    /// Asks everyone anew.
    pub fn call_again(&mut self) {
        self.ready = ReadyCheck::default();
        self.patience = None;
    }

    /// Counts down, and in the end gives the places of those who are not ready to the computer.
    pub fn lose_patience(&mut self, seats: &[Seat], overrides: &mut Overrides) {
        if self.patience.as_mut().is_some_and(Ticks::count_down) {
            for &seat in seats.iter().filter(|&&seat| !self.ready.is_ready(seat)) {
                overrides.mark_away(seat);
            }
        }
    }
}

/// A round in progress. Its game's state is kept beside this.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Playing {
    #[serde(rename = "fixture")]
    pub kind: RoundKind,
    pub seed: u64,
    /// The places, once the game has given them and while it shows its own ending.
    pub places: Option<Vec<u8>>,
}

/// The points counting up, and the pick of the next game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoreboard {
    /// What each seat won in the round.
    pub gains: Vec<u8>,
    /// How long the count has run.
    pub tally: Ticks,
    #[serde(rename = "sequel")]
    pub next: Next,
    /// Which of the games on offer the cursor is on.
    pub cursor: usize,
    /// The time since the count ended.
    waited: Ticks,
}

impl Scoreboard {
    pub fn new(gains: Vec<u8>, next: Next) -> Self {
        Self { gains, tally: Ticks::ZERO, next, cursor: 0, waited: Ticks::ZERO }
    }

    pub fn is_counting(&self) -> bool {
        self.tally < self.tally_length()
    }

    /// The time until it moves on by itself.
    pub fn time_left(&self) -> Ticks {
        Ticks(SCOREBOARD_WAIT.0.saturating_sub(self.waited.0))
    }

    /// Lets a tick pass, and says whether it is time to move on.
    pub fn tick(&mut self, input: &Input, output: &mut Output) -> bool {
        let (pad, has_person) = match self.next {
            Next::Pick { picker, .. } => (input.turn_pad(picker), input.is_person(picker)),
            _ => (&input.anyone, Seat::first(self.gains.len()).any(|seat| input.is_person(seat))),
        };
        let is_pick = matches!(self.next, Next::Pick { .. });
        let mut clicked = input.pointer.left_click().is_some() && !is_pick;
        let before = self.cursor;
        if is_pick && has_person {
            let pointed = input
                .pointer
                .pointing()
                .and_then(|at| OFFERS.iter().position(|area| area.contains(at)));
            let stepped =
                self.cursor.saturating_add_signed(pad.step().x as isize).min(OFFERS.len() - 1);
            self.cursor = pointed.unwrap_or(stepped);
            clicked = pointed.is_some() && input.pointer.left_click().is_some();
        } else if is_pick && self.waited.0 == BOT_PICKING.0 / 2 {
            // The offer is shuffled, so the second is as random a pick as any.
            self.cursor = OFFERS.len() - 1;
        }
        if self.cursor != before {
            output.play(sounds::MOVE);
        }
        if self.is_counting() {
            self.count(clicked || input.anyone.pressed(Button::A), output);
            return false;
        }
        self.waited.count_up();
        clicked
            || pad.pressed(Button::A)
            || self.waited >= if has_person { SCOREBOARD_WAIT } else { BOT_PICKING }
    }

    /// The round that comes next, unless it is the podium.
    pub fn choice(&self) -> Option<RoundKind> {
        match &self.next {
            Next::Pick { games, .. } => games.get(self.cursor).cloned().map(RoundKind::Game),
            Next::Play(kind) => Some(kind.clone()),
            Next::Podium => None,
        }
    }

    fn tally_length(&self) -> Ticks {
        Ticks(u32::from(self.gains.iter().copied().max().unwrap_or(0)) * POINT_TIME.0)
    }

    fn count(&mut self, hurried: bool, output: &mut Output) {
        self.tally = if hurried { self.tally_length() } else { Ticks(self.tally.0 + 1) };
        if self.tally.0.is_multiple_of(POINT_TIME.0) {
            output.play(music::TALLY.pitched((self.tally.0 / POINT_TIME.0).min(12) as i8));
        }
    }
}
