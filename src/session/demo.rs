//! The games playing themselves while nobody is there. Demos are silent and count for nothing.

use super::guard::Guarded;
use super::options;
use crate::cartridge::{
    Button, Context, Frame, Input, Pad, Pilot, Player, Seat, Skill, Stick, Ticks, TimeOfDay,
};
use crate::catalog::Catalog;
use crate::language::Message;

const LENGTH: Ticks = Ticks::from_seconds(25);

pub struct Demo {
    /// Which demo since the shelf was left alone this is.
    number: usize,
    title: Message,
    cartridge: Guarded,
    input: Input,
    age: Ticks,
}

impl Demo {
    /// A tick of `running`, or the next game once that is over.
    pub fn go_on(
        running: Option<Self>,
        catalog: &Catalog,
        seed: u64,
        time: TimeOfDay,
    ) -> Option<Self> {
        let Some(mut demo) = running else { return Self::boot(0, catalog, seed, time) };
        let played = demo.cartridge.step(&demo.input);
        demo.input.anyone = Pad::default();
        demo.age.count_up();
        if played.is_err() || demo.age >= LENGTH {
            Self::boot(demo.number + 1, catalog, seed, time)
        } else {
            Some(demo)
        }
    }

    pub fn title(&self) -> &Message {
        &self.title
    }

    pub fn age(&self) -> Ticks {
        self.age
    }

    pub fn draw(&self, frame: &mut Frame, calm: bool) {
        let context = Context { players: self.input.players.clone(), calm, ..Context::default() };
        self.cartridge.draw(frame, &context);
    }

    fn boot(number: usize, catalog: &Catalog, seed: u64, time: TimeOfDay) -> Option<Self> {
        let built_in = catalog.items().iter().take_while(|item| item.is_built_in());
        let label =
            built_in.filter(|item| !catalog.is_hidden(item)).cycle().nth(number)?.label()?;
        let options = options::defaults(label);
        let cartridge =
            Guarded::boot(label, seed.wrapping_add(number as u64), &options, None).ok()?;
        let places = label.lineup_for(&options).places().len();
        let players = Seat::ALL.map(|seat| match Player::computer(seat, Skill::Normal) {
            playing if seat.index() < places => playing,
            spare => Player { pilot: Pilot::Nobody, ..spare },
        });
        let mut input = Input { players, time, ..Input::default() };
        // A game with a start button of its own needs it pressed.
        if label.uses_start {
            input.anyone = Pad::default().followed_by(Button::Start.into(), Stick::default());
        }
        Some(Self { number, title: label.title.clone(), cartridge, input, age: Ticks::ZERO })
    }
}
