//! The game on a card, which plays itself. In a quick one, people can take their places to practise.

use serde::{Deserialize, Serialize};

use super::game_list::CupGame;
use super::round::{Round, RoundSpec, SavedRound};
use crate::cartridge::{
    Button, Buttons, Context, Frame, Input, Output, Pad, Pilot, Player, Seat, Skill, Stick, Ticks,
};
use crate::flow::ReadyCheck;

/// It begins this far into the game, past any countdown.
const HEAD_START: Ticks = Ticks(150);
/// How long a result stays, and how long one game is shown at most.
const ENDING: Ticks = Ticks(90);
const LONGEST: Ticks = Ticks::from_seconds(60);
/// It does what A does in the game, since on a card A means "ready".
pub const PRACTISE: Button = Button::X;

/// How far the showing has come.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Showing {
    /// How many games have been shown before this one.
    take: u32,
    left: Ticks,
    practising: Vec<Seat>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedDemo {
    showing: Showing,
    round: SavedRound,
}

/// Whatever fails in it only ends the demo: the round itself will say what is wrong.
pub struct Demo {
    round: Round,
    showing: Showing,
}

/// The card that a demo is on.
pub struct Card<'a> {
    pub game: &'a CupGame,
    /// That of the first game shown.
    pub spec: RoundSpec,
    pub ready: &'a ReadyCheck,
}

impl Card<'_> {
    fn spec_of(&self, take: u32) -> RoundSpec {
        RoundSpec { seed: self.spec.seed.wrapping_add(take.into()), ..self.spec.clone() }
    }
}

impl Demo {
    pub fn begin(card: &Card, input: &Input) -> Option<Self> {
        Self::boot(card, Showing::default(), input)
    }

    fn boot(card: &Card, showing: Showing, input: &Input) -> Option<Self> {
        let mut round = Round::boot(card.game, card.spec_of(showing.take)).ok()?;
        let hands_off = hands_off(input, &[]);
        for _ in 0..HEAD_START.0 {
            round.tick(&hands_off, &mut Output::default()).ok()?;
        }
        Some(Self { round, showing: Showing { left: LONGEST, ..showing } })
    }

    pub fn practising(&self) -> &[Seat] {
        &self.showing.practising
    }

    /// Whether someone who is not yet ready is practising on this very tick.
    pub fn holds_up(&self, card: &Card, input: &Input) -> bool {
        self.practising().iter().filter(|&&seat| !card.ready.is_ready(seat)).any(|&seat| {
            let pad = practice_pad(input.pad(seat), false);
            !pad.held.is_empty() || pad.stick != Stick::default()
        })
    }

    /// The demo a tick later. It is silent unless someone practises.
    pub fn tick(mut self, card: &Card, input: &Input, output: &mut Output) -> Option<Self> {
        let pad_of = |seat| practice_pad(input.pad(seat), card.ready.is_ready(seat));
        self.showing.practising.retain(|&seat| input.is_person(seat));
        for &seat in card.spec.seats.iter().filter(|&&seat| input.is_person(seat)) {
            let pad = pad_of(seat);
            let joins = !pad.pressed.is_empty() || pad.stick != Stick::default();
            if card.game.round.is_quick && joins && !self.practising().contains(&seat) {
                self.showing.practising.push(seat);
            }
        }
        let mut inner = hands_off(input, self.practising());
        for &seat in self.practising() {
            inner.pads[seat.index()] = pad_of(seat);
        }
        let mut heard = Output::default();
        if self.round.tick(&inner, &mut heard).ok()?.is_some() {
            self.showing.left = self.showing.left.min(ENDING);
        }
        if !self.practising().is_empty() {
            output.sounds.append(&mut heard.sounds);
            output
                .rumbles
                .extend(heard.rumbles.iter().filter(|it| self.practising().contains(&it.0)));
        }
        if self.showing.left.count_down() {
            let take = self.showing.take.wrapping_add(1);
            return Self::boot(card, Showing { take, ..self.showing }, input);
        }
        Some(self)
    }

    /// Its whole picture.
    pub fn picture(&self, context: &Context) -> Option<Frame> {
        let players = piloted(&context.players, self.practising());
        let mut frame = Frame::new();
        self.round.draw(&mut frame, &Context { players, ..context.clone() }).ok()?;
        Some(frame)
    }

    pub fn save(&mut self) -> Option<SavedDemo> {
        Some(SavedDemo { showing: self.showing.clone(), round: self.round.save().ok()? })
    }

    /// The demo that was `saved`, in the `live` one's game if that will do.
    pub fn restore(live: Option<Self>, card: &Card, saved: SavedDemo) -> Option<Self> {
        let spec = card.spec_of(saved.showing.take);
        let mut round = match live {
            Some(live) if live.round.can_stand_for(&spec) => live.round,
            _ => Round::boot(card.game, spec).ok()?,
        };
        round.restore(&saved.round).ok()?;
        Some(Self { round, showing: saved.showing })
    }
}

/// `pad` without the card's own buttons. A is the game's once its owner is ready.
fn practice_pad(pad: &Pad, is_ready: bool) -> Pad {
    let translate = |buttons: Buttons| {
        let acts = buttons.contains(PRACTISE) || (is_ready && buttons.contains(Button::A));
        (buttons & Buttons::DPAD) | if acts { Button::A.into() } else { Buttons::NONE }
    };
    let mut practice = *pad;
    practice.held = translate(pad.held);
    practice.pressed = translate(pad.pressed);
    practice
}

/// `input` with every device at rest, and the computer playing for all but the `practising`.
fn hands_off(input: &Input, practising: &[Seat]) -> Input {
    Input {
        players: piloted(&input.players, practising),
        present: [true; Seat::COUNT],
        time: input.time,
        date: input.date,
        ..Input::default()
    }
}

fn piloted(players: &[Player; Seat::COUNT], practising: &[Seat]) -> [Player; Seat::COUNT] {
    Seat::ALL.map(|seat| match &players[seat.index()] {
        person if person.pilot == Pilot::Human && !practising.contains(&seat) => {
            Player { pilot: Pilot::Computer(Skill::Normal), ..person.clone() }
        }
        other => other.clone(),
    })
}
