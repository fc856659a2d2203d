//! Before a match: people declare that they are ready.

use serde::{Deserialize, Serialize};

use super::layout;
use crate::cartridge::{Input, Output, Seat, Ticks};
use crate::flow::ReadyCheck;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lobby {
    pub ready: ReadyCheck,
    pub age: Ticks,
    /// The next person who has yet to get ready.
    #[serde(default)]
    pub awaited: Option<Seat>,
}

impl Lobby {
    /// Lets a tick pass, and says whether every person is now ready.
    pub fn tick(&mut self, players: usize, input: &Input, output: &mut Output) -> bool {
        self.age.count_up();
        let bay_at =
            |at| Seat::first(players).find(|&seat| layout::bay(seat, players).contains(at));
        let clicked = input.pointer.left_click().and_then(bay_at);
        let are_ready = self.ready.tick(&Seat::ALL[..players], clicked, input, output);
        self.awaited =
            Seat::first(players).find(|&seat| input.is_person(seat) && !self.ready.is_ready(seat));
        are_ready
    }
}
