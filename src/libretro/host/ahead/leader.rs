//! The true core's side of run-ahead: it tells the twin what happens, and takes its pictures for
//! as long as they come in time.

use std::time::{Duration, Instant};

use super::super::super::bytes::Bytes;
use super::super::super::frame_input::FrameInput;
use super::super::super::message::{Launch, Ran, Refusal, Tray};
use super::super::game::{Checkpoint, Game};
use super::super::report::Report;
use super::forecast::TrueFrame;
use super::tolerance::Tolerance;
use super::twin::{Event, Twin};
use crate::cartridge::RunAheadPlan;

/// The twin takes a state on every frame, which is too much work with a larger one, in bytes.
const LARGEST_STATE: usize = 2 << 20;
/// How much of a frame's time may pass before its picture is late. The rest is for showing it.
const SHARE_OF_FRAME: f64 = 0.7;
/// The machine cannot keep up after more than ten late pictures, each forgiven after 30 frames.
const LATE_PICTURES: Tolerance = Tolerance::new(10, 30);
/// For how many frames run-ahead then stays off. The machine may only have been busy, so the first
/// rest is short, and each further one twice as long.
const FIRST_REST: u32 = 300;
/// How many frames the twin may fall behind, as while it loads, before it must start afresh.
const MOST_UNANSWERED: usize = 30;
/// How long a script waits for the twin. The console waits only a little longer for this process.
const SCRIPT_PATIENCE: Duration = Duration::from_secs(2);

/// How the twin stands to the true game.
enum Track {
    /// It needs a state to start from.
    Lost,
    /// This state is the present, and it gets it if it is to play the next frame.
    Ready(Checkpoint),
    Following,
}

pub struct Leader<'a> {
    launch: &'a Launch,
    report: &'a Report,
    /// Nothing before the first frame, unless the console has told it.
    plan: Option<RunAheadPlan>,
    twin: Twin,
    track: Track,
    picture: Option<Bytes>,
    /// How many of the answers still to come are for frames before a gap.
    outdated: usize,
    /// When the last frame's picture is late.
    deadline: Instant,
    late_pictures: Tolerance,
    /// For how many more frames it rests.
    resting: u32,
    next_rest: u32,
}

impl<'a> Leader<'a> {
    pub fn new(launch: &'a Launch, report: &'a Report) -> Self {
        Self {
            launch,
            report,
            plan: None,
            twin: Twin::new(),
            track: Track::Lost,
            picture: None,
            outdated: 0,
            deadline: Instant::now(),
            late_pictures: LATE_PICTURES,
            resting: 0,
            next_rest: FIRST_REST,
        }
    }

    pub fn set_plan(&mut self, mut plan: RunAheadPlan) -> Result<(), Refusal> {
        plan.note_lag(self.plan.and_then(|earlier| earlier.lag));
        self.plan = Some(plan);
        Ok(())
    }

    /// Plays a frame of the true game, and has the twin follow.
    pub fn run(&mut self, game: &mut Game, input: FrameInput) -> Result<Ran, Refusal> {
        let began = Instant::now();
        let mut ran = game.run(input)?;
        let plan = *self.plan.get_or_insert_default();
        self.resting = self.resting.saturating_sub(1);
        self.take_answers(began);
        let is_far_behind = self.twin.unanswered() > MOST_UNANSWERED;
        if is_far_behind && matches!(self.track, Track::Following) {
            self.note_lateness();
        }
        // What a reset does to the picture says nothing of the game's lag.
        if !self.is_wanted() || input.reset || is_far_behind {
            self.lose_track();
        }
        if self.pick_up_track() {
            self.twin.start(self.launch, self.report);
            let picture = game.picture_checksum();
            self.twin.tell(Event::Frame(TrueFrame { input, picture, plan }));
            let seconds = SHARE_OF_FRAME / ran.timing.sensible().frames_a_second;
            self.deadline = began + Duration::from_secs_f64(seconds);
            if !plan.is_real_time {
                self.wait_for_twin(began + SCRIPT_PATIENCE);
            }
        }
        ran.is_ahead = self.picture.is_some();
        ran.lag = self.plan.and_then(|plan| plan.lag);
        Ok(ran)
    }

    /// The picture to show for the last frame, unless that is the true one. In place of one that
    /// is late, the one before stays.
    pub fn picture(&mut self) -> Result<Option<&Bytes>, Refusal> {
        self.take_answers(self.deadline);
        if self.twin.unanswered() == 0 {
            self.late_pictures.note_good_frame();
        } else {
            self.note_lateness();
        }
        if !self.is_wanted() {
            self.lose_track();
        }
        Ok(self.picture.as_ref())
    }

    pub fn save(&mut self, game: &mut Game) -> Result<Bytes, Refusal> {
        game.save().inspect(|state| self.note_state(game, &state.0))
    }

    pub fn restore(
        &mut self,
        game: &mut Game,
        state: &[u8],
        tray: Option<Tray>,
    ) -> Result<Option<Tray>, Refusal> {
        self.lose_track();
        game.restore(state, tray).inspect(|_| self.note_state(game, state))
    }

    /// Changes the true core between two frames, and the twin alike.
    pub fn change<T>(
        &mut self,
        game: &mut Game,
        change: impl Fn(&mut Game) -> T + Send + 'static,
    ) -> T {
        let reply = change(game);
        self.pick_up_track();
        self.twin.tell(Event::Change(Box::new(move |twin| drop(change(twin)))));
        reply
    }

    fn is_wanted(&self) -> bool {
        let is_planned = self.plan.is_none_or(|plan| plan.frames() != Some(0));
        is_planned && self.resting == 0 && !self.twin.is_gone()
    }

    /// Hands on a state that the true core has just given or taken.
    fn note_state(&mut self, game: &mut Game, state: &[u8]) {
        if !self.is_wanted() || state.len() > LARGEST_STATE || !game.has_portable_states() {
            return;
        }
        let present = game.checkpoint_of(state.to_vec(), game.picture_checksum());
        match self.track {
            Track::Following => self.twin.tell(Event::State(present)),
            Track::Lost | Track::Ready(_) => self.track = Track::Ready(present),
        }
    }

    fn note_lateness(&mut self) {
        self.late_pictures.note_mishap();
        if self.late_pictures.is_exhausted() {
            self.late_pictures = LATE_PICTURES;
            self.resting = self.next_rest;
            self.next_rest = self.next_rest.saturating_mul(2);
        }
    }

    fn lose_track(&mut self) {
        if let Track::Following = std::mem::replace(&mut self.track, Track::Lost) {
            self.twin.tell(Event::Gap);
        }
        self.picture = None;
        self.outdated = self.twin.unanswered();
    }

    /// Says whether the twin follows now.
    fn pick_up_track(&mut self) -> bool {
        match std::mem::replace(&mut self.track, Track::Lost) {
            Track::Lost => return false,
            Track::Ready(present) => self.twin.tell(Event::State(present)),
            Track::Following => {}
        }
        self.track = Track::Following;
        true
    }

    fn take_answers(&mut self, deadline: Instant) {
        while let Some(answer) = self.twin.answer(deadline) {
            self.picture = answer.picture.filter(|_| self.outdated == 0);
            self.outdated = self.outdated.saturating_sub(1);
            if let Some(plan) = &mut self.plan {
                plan.note_lag(answer.lag);
            }
        }
    }

    /// A twin that does not answer by then has crashed or hangs.
    fn wait_for_twin(&mut self, deadline: Instant) {
        self.take_answers(deadline);
        if self.twin.unanswered() > 0 {
            self.twin.give_up();
            self.lose_track();
        }
    }
}
