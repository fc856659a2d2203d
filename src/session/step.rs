//! What goes into a step of a session, and what comes out.

use super::credit::Claim;
use super::seating::Seating;
use super::sign_ins::SignIns;
use crate::cartridge::{
    CouchSeat, Date, Input, Output, Rumble, Seat, Sound, TimeOfDay, Vibration, Wish,
};
use crate::language::Message;
use crate::store::{Records, Round};

/// What a step needs beside the devices.
#[derive(Clone, Copy)]
pub struct StepContext<'a> {
    pub time: TimeOfDay,
    pub date: Date,
    pub child_mode: bool,
    pub sign_ins: &'a SignIns,
    pub records: &'a Records,
    /// Without it, states are taken only seldom, for clips and replays.
    pub rewindable: bool,
}

/// What a step asks of the console.
#[derive(Debug, Default)]
pub struct Effects {
    /// What the cartridge was given, for a recording.
    pub input: Input,
    pub sounds: Vec<Sound>,
    pub samples: Vec<[i16; 2]>,
    /// Each with its seat; or with none where one person plays on whichever device they like.
    pub rumbles: Vec<(Option<CouchSeat>, Rumble)>,
    /// How the motors run during this step, by seat in the same way.
    pub vibrations: Vec<(Option<CouchSeat>, Vibration)>,
    /// A round that people have finished.
    pub round: Option<Round>,
    /// The same within a cup. It names its cartridge by id.
    pub cup_round: Option<Round>,
    pub claims: Vec<Claim>,
    pub wishes: Vec<Wish>,
    pub messages: Vec<Message>,
}

impl Effects {
    /// These results, with the rest of what the cartridge has made of `input`.
    pub(super) fn with_output(self, input: Input, output: Output, seating: &Seating) -> Self {
        let motors = Seat::ALL.into_iter().zip(output.vibrations);
        let running = motors.filter(|(_, vibration)| *vibration != Vibration::default());
        Self {
            rumbles: by_seat(output.rumbles, &input, seating),
            vibrations: by_seat(running, &input, seating),
            sounds: output.sounds,
            samples: output.samples,
            wishes: output.wishes,
            messages: output.messages,
            input,
            ..self
        }
    }
}

/// Gives what is meant for the hands of a place to its seat, if a person steers it.
fn by_seat<T>(
    asked: impl IntoIterator<Item = (Seat, T)>,
    input: &Input,
    seating: &Seating,
) -> Vec<(Option<CouchSeat>, T)> {
    let felt = asked.into_iter().filter(|(place, _)| input.is_person(*place));
    felt.map(|(place, shake)| (seating.seat_of(place).filter(|_| !seating.is_solo()), shake))
        .collect()
}
