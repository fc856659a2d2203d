//! All that is played, gathered into stretches for `--record`.

use std::collections::BTreeMap;

use super::game::Session;
use crate::cartridge::{Context, Fault, Input, Options};
use crate::store::replay::{self, STRETCH_TICKS, Start, Step, Stretch};

/// The stretch that is being recorded.
struct Open {
    start: Start,
    options: Options,
    state: Vec<u8>,
    steps: Vec<Step>,
    ticks: u32,
    context: Option<Context>,
    /// How many of the states that were taken before its first tick led up to its own.
    earlier_states: u8,
}

/// How a game has come to where a stretch starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Played,
    Booted,
    /// By a load, a rewind or a change of options.
    Jumped,
}

#[derive(Default)]
pub struct Recording {
    stretches: Vec<Stretch>,
    size: usize,
    open: Option<Open>,
}

impl Recording {
    /// The stretches that are complete.
    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    /// Starts a stretch from the game's present state.
    pub fn cut(&mut self, session: &mut Session, arrival: Arrival) -> Result<(), Fault> {
        let unplayed = self.open.take_if(|open| open.ticks == 0);
        let follows = self.open.is_some() || unplayed.as_ref().is_some_and(|it| !it.start.jump);
        let jump = arrival != Arrival::Played || !follows;
        self.close();
        let state = match session.state() {
            Ok(state) => state,
            Err(fault) if !session.label().traits.may_refuse_states => return Err(fault),
            // Playback gets here without a state if it boots anew, or only has to play on.
            Err(_) if arrival == Arrival::Booted || !jump => Vec::new(),
            Err(_) => return Ok(()),
        };
        let label = session.label();
        let start = Start {
            cartridge: label.id.clone(),
            game: label.game.clone(),
            path: session.entry().path.clone().filter(|_| label.traits.needs_its_file),
            state_version: label.state_version,
            seed: session.seed(),
            jump,
            states_taken: label.traits.inexact_states.then(BTreeMap::new),
        };
        if self.has_room() {
            let options = session.options().clone();
            let earlier_states = session.cartridge().states_since_step();
            let steps = Vec::new();
            self.open = Some(Open {
                start,
                options,
                state,
                steps,
                ticks: 0,
                context: None,
                earlier_states,
            });
        }
        Ok(())
    }

    /// Notes the tick that `session` has just played.
    pub fn note(
        &mut self,
        session: &mut Session,
        input: Input,
        context: Context,
    ) -> Result<(), Fault> {
        let Some(open) = &mut self.open else {
            let can_go_on = self.has_room() && session.has_fresh_state();
            return if can_go_on { self.cut(session, Arrival::Jumped) } else { Ok(()) };
        };
        let earlier = std::mem::take(&mut open.earlier_states);
        let states = session.cartridge().states_before_step().saturating_sub(earlier);
        if let Some(states_taken) = open.start.states_taken.as_mut().filter(|_| states > 0) {
            states_taken.insert(open.ticks, states);
        }
        let changed = Some(context).filter(|context| open.context.as_ref() != Some(context));
        if changed.is_some() {
            open.context.clone_from(&changed);
        }
        match open.steps.last_mut() {
            Some(last) if last.input == input && changed.is_none() => last.ticks += 1,
            _ => open.steps.push(Step { input, ticks: 1, context: changed }),
        }
        open.ticks += 1;
        if open.ticks == STRETCH_TICKS { self.cut(session, Arrival::Played) } else { Ok(()) }
    }

    /// Notes how a game ends, and what it is drawn with then, when no tick follows.
    pub fn end(&mut self, session: &mut Session, context: Context) {
        // A cartridge that cannot save any more still has its input recorded up to here.
        self.cut(session, Arrival::Played).ok();
        if let Some(open) = &mut self.open {
            open.steps.push(Step { input: Input::default(), ticks: 0, context: Some(context) });
        }
    }

    pub fn finish(mut self) -> Vec<Stretch> {
        self.close();
        self.stretches
    }

    fn has_room(&self) -> bool {
        self.size < replay::SIZE_LIMIT / 2
    }

    fn close(&mut self) {
        if let Some(Open { start, options, state, steps, .. }) = self.open.take() {
            let stretch = Stretch::new(start, options, &state, &steps);
            self.size += stretch.size();
            self.stretches.push(stretch);
        }
    }
}
