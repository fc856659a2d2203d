//! Rope Circus, a game of timing: joins the rules to the pads, the bots and the picture.

mod bot;
mod layout;
mod program;
mod rules;
mod scenery;
mod show;
mod swing;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::bot::Bot;
use self::program::ACTS;
use self::rules::{Jumper, Order, Performance, Phase, Stance};
use crate::flow::quick::{self, Command, QuickGame, Scene, Tick};
use crate::language::{Message, msg};
use crate::ui::{palette, tunes};
use crate::{
    Button, Dice, Fault, Frame, Hint, Label, Point, Seat, Skill, Status, Ticks, Tune, state,
};

pub fn label() -> Label {
    let label = quick::label::<Rope>("rope", msg!("rope-title"), msg!("rope-goal"))
        .pitch(msg!("rope-pitch"))
        .worded_how_to_play([
            msg!("rope-how-jump"),
            msg!("rope-how-bell"),
            msg!("rope-how-pace"),
            msg!("rope-how-handicap"),
        ])
        .art(palette::VIOLET, scenery::cover);
    show::medals().into_iter().fold(label, Label::medal)
}

#[derive(Serialize, Deserialize)]
struct Rope {
    performance: Performance,
    bots: [Bot; Seat::COUNT],
}

impl Rope {
    fn jumper(&self, seat: Seat) -> &Jumper {
        &self.performance.jumpers()[seat.index()]
    }
}

impl QuickGame for Rope {
    const TUNE: Tune = tunes::ROPE;
    const LIMIT: Ticks = Ticks::from_seconds(52);
    const USUAL_LENGTH: Ticks = Ticks::from_seconds(45);
    const TIE_RULE: Option<Message> = Some(msg!("rope-tie"));

    fn new(players: usize, dice: &mut Dice) -> Self {
        Self { performance: Performance::new(players, dice), bots: Default::default() }
    }

    fn controls() -> Vec<Hint> {
        vec![Hint::new(Button::A, msg!("rope-hint-jump"))]
    }

    fn play(&mut self, tick: &mut Tick) {
        let order =
            |seat| Order { jump: tick.command(seat).pressed, handicap: tick.handicap(seat) };
        let orders: Vec<Order> = tick.seats().map(order).collect();
        for event in self.performance.step(&orders, tick.dice()) {
            show::present(event, &self.performance, tick);
        }
    }

    fn bot(&mut self, seat: Seat, skill: Skill, dice: &mut Dice) -> Command {
        let me = &self.performance.jumpers()[seat.index()];
        let jumps = self.bots[seat.index()].jumps(&self.performance, me, skill, dice);
        Command::default().pressing(jumps)
    }

    fn score(&self, seat: Seat) -> i32 {
        self.jumper(seat).plates().into()
    }

    fn tie_break(&self, seat: Seat) -> i32 {
        self.jumper(seat).spot_on.into()
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.jumper(seat).stance == Stance::Tripped
    }

    fn is_over(&self) -> bool {
        self.performance.phase() == Phase::Over
    }

    fn is_tense(&self) -> bool {
        self.performance.is_last_act()
    }

    fn finish(&mut self, winners: &[Seat], tick: &mut Tick) {
        show::award_match(&self.performance, winners, tick);
    }

    fn head(&self, seat: Seat) -> Option<Point> {
        Some(layout::top(layout::feet(seat, self.performance.jumpers().len()), self.jumper(seat)))
    }

    fn draw(&self, frame: &mut Frame, scene: &Scene) {
        view::draw(frame, scene, &self.performance);
    }

    fn check(&self, players: usize) -> Result<(), Fault> {
        state::require(self.performance.jumpers().len() == players, "players")?;
        state::require(self.performance.act() < ACTS.len(), "act")
    }

    fn status(&self) -> Status {
        let game = &self.performance;
        let jumper = |jumper: &Jumper| {
            json!({
                "stack": jumper.stack,
                "safe": jumper.banked,
                "balloons": jumper.balloons,
                "height": layout::lift(jumper),
            })
        };
        Status::of(json!({
            "act": game.act() + 1,
            "turns_left": game.passes_left(),
            "pace": game.turn().map(|turn| turn.pace),
            "angle": game.turn().map_or(0, |turn| turn.angle(game.age())),
            "jumpers": game.jumpers().iter().map(jumper).collect::<Vec<_>>(),
        }))
    }
}
