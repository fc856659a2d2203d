//! The buttons as a core was told them in this frame. A game may read its pad thousands of times
//! in one, and taking the frontend's lock for each would cost a fifth of its time.

use std::ffi::c_uint;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::abi::device::ALL_BUTTONS;
use super::twin;
use crate::cartridge::Seat;

/// How many buttons a RetroPad has. One more answer is for all of them at once.
const BUTTONS: usize = 16;
/// Set in an answer that was given, whose lower half is the value.
const GIVEN: u32 = 1 << 16;

type Answers = [[AtomicU32; BUTTONS + 1]; Seat::COUNT];

/// What `poll` says of button `id`, or has said of it before in this frame.
pub fn button(port: c_uint, id: c_uint, poll: impl FnOnce() -> i16) -> i16 {
    let place = match id as usize {
        _ if id == ALL_BUTTONS => BUTTONS,
        place @ ..BUTTONS => place,
        _ => return poll(),
    };
    let Some(answer) = answers().get(port as usize).map(|pad| &pad[place]) else { return poll() };
    if answer.load(Relaxed) & GIVEN == 0 {
        answer.store(GIVEN | u32::from(poll().cast_unsigned()), Relaxed);
    }
    answer.load(Relaxed) as i16
}

pub fn forget() {
    for answer in answers().as_flattened() {
        answer.store(0, Relaxed);
    }
}

fn answers() -> &'static Answers {
    static ANSWERS: [Answers; 2] =
        [const { [const { [const { AtomicU32::new(0) }; BUTTONS + 1] }; Seat::COUNT] }; 2];
    &ANSWERS[usize::from(twin::is_this_thread())]
}
