//! The games playing themselves while nobody is there. Demos are silent and count for nothing.

use crate::cartridge::{
    Button, Cartridge, Context, Frame, Input, Options, Output, Pad, Pilot, Player, Seat, Skill,
    Stick, Ticks,
};
use crate::console::machine::Machine;
use crate::console::{guard, overlay};

const LENGTH: Ticks = Ticks::from_seconds(25);

pub struct Demo {
    /// Which demo since the shelf was left alone this is.
    number: usize,
    title: String,
    cartridge: Box<dyn Cartridge>,
    input: Input,
    context: Context,
    left: Ticks,
}

impl Demo {
    /// A tick of `running`, or the next game once that is over.
    pub fn go_on(running: Option<Self>, machine: &Machine) -> Option<Self> {
        let Some(mut demo) = running else { return Self::boot(0, machine) };
        let played = demo.cartridge.tick(&demo.input, &mut Output::default());
        demo.input.anyone = Pad::default();
        if played.is_err() || demo.left.count_down() {
            Self::boot(demo.number + 1, machine)
        } else {
            Some(demo)
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        self.cartridge.draw(frame, &self.context);
        if self.left.0 + Ticks::from_seconds(4).0 > LENGTH.0 {
            overlay::badge(frame, &format!("Demo: {}", self.title));
        }
    }

    fn boot(number: usize, machine: &Machine) -> Option<Self> {
        let labels = machine
            .catalog
            .entries()
            .iter()
            .filter(|entry| entry.path.is_none())
            .map(|entry| &entry.label);
        let label = labels.cycle().nth(number)?;
        let cartridge =
            guard::boot(label, machine.next_seed.wrapping_add(number as u64), &Options::default())
                .ok()?
                .cartridge;
        let places = label.lineup_for(&Options::default()).places().len();
        let players = Seat::ALL.map(|seat| match Player::computer(seat, Skill::Normal) {
            playing if seat.index() < places => playing,
            spare => Player { pilot: Pilot::Nobody, ..spare },
        });
        // A game with a start button of its own needs it pressed.
        let anyone = Pad::default().followed_by(
            label.uses_start.then_some(Button::Start).into_iter().collect(),
            Stick::default(),
        );
        let input =
            Input { players: players.clone(), anyone, time: machine.time, ..Input::default() };
        let context = Context { players, calm: machine.config.video.calm, ..Context::default() };
        Some(Self { number, title: label.title.clone(), cartridge, input, context, left: LENGTH })
    }
}
