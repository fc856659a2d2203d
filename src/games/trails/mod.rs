//! Light Trails: bumper cars leave walls of light, and wall each other in.

mod bot;
mod floor;
mod ghost;
mod light;
mod rider;
mod rules;
mod scenery;
mod show;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::rules::{Body, Rink};
use self::scenery::SPRITES;
use crate::cartridge::{
    Button, Control, Dice, Fault, Frame, Hint, Label, Medal, Point, Seat, Skill, Status, Ticks,
    Tune, state,
};
use crate::flow::quick::{self, Command, Moves, QuickGame, Scene, Tick};
use crate::language::{Message, msg};
use crate::ui::{palette, tunes};

/// The demonstration begins this far into a match, when there are walls to run into.
const HEAD_START: Ticks = Ticks(170);

pub fn label() -> Label {
    let medals = [
        Medal::new("catch", msg!("trails-catch"), msg!("trails-catch-how"))
            .picture(|frame| SPRITES.get("medal_catch").draw(frame, (0, 0))),
        Medal::new("leap", msg!("trails-leap"), msg!("trails-leap-how"))
            .picture(|frame| SPRITES.get("medal_leap").draw(frame, (0, 0))),
        Medal::new("feast", msg!("trails-feast"), msg!("trails-feast-how"))
            .picture(|frame| SPRITES.get("medal_feast").draw(frame, (0, 0))),
        Medal::new("stars", msg!("trails-stars"), msg!("trails-stars-how"))
            .picture(|frame| SPRITES.get("medal_stars").draw(frame, (0, 0))),
        Medal::new("long", msg!("trails-long"), msg!("trails-long-how"))
            .picture(|frame| SPRITES.get("medal_long").draw(frame, (0, 0))),
        Medal::new("careful", msg!("trails-careful"), msg!("trails-careful-how"))
            .picture(|frame| SPRITES.get("medal_careful").draw(frame, (0, 0))),
    ];
    let label = quick::label::<Trails>("trails", msg!("trails-title"), msg!("trails-goal"))
        .pitch(msg!("trails-pitch"))
        .worded_how_to_play([
            msg!("trails-how-steer"),
            msg!("trails-how-score"),
            msg!("trails-how-ghost"),
            msg!("trails-how-handicap"),
        ])
        .art(palette::VIOLET, view::cover);
    medals.into_iter().fold(label, Label::medal)
}

#[derive(Serialize, Deserialize)]
struct Trails {
    rink: Rink,
}

impl QuickGame for Trails {
    const TUNE: Tune = tunes::TRAILS;
    const LIMIT: Ticks = Ticks::from_seconds(45);
    const SHOWS_GAINS: bool = true;
    const TIE_RULE: Option<Message> = Some(msg!("trails-tie"));

    fn new(players: usize, dice: &mut Dice) -> Self {
        Self { rink: Rink::new(players, dice) }
    }

    fn demonstration(players: usize, dice: &mut Dice) -> Self {
        let mut rink = Rink::new(players, dice);
        for clock in 0..HEAD_START.0 {
            let mut moves = Moves::default();
            for seat in Seat::first(players) {
                moves[seat.index()].command = bot::command(&rink, seat, Skill::Hard, dice);
            }
            rink.play(&moves, Ticks(clock), dice);
        }
        rink.forget_records();
        Self { rink }
    }

    fn controls() -> Vec<Hint> {
        vec![
            Hint::new(Control::Dpad, msg!("trails-steer")),
            Hint::new(Button::A, msg!("trails-hop")),
        ]
    }

    fn play(&mut self, tick: &mut Tick) {
        for event in self.rink.play(&tick.moves(), tick.clock(), tick.dice()) {
            show::present(event, &self.rink, tick);
        }
        show::award_long_trails(&self.rink, tick);
    }

    fn bot(&mut self, seat: Seat, skill: Skill, dice: &mut Dice) -> Command {
        bot::command(&self.rink, seat, skill, dice)
    }

    fn score(&self, seat: Seat) -> i32 {
        self.rink.record(seat).points.into()
    }

    fn tie_break(&self, seat: Seat) -> i32 {
        -i32::from(self.rink.record(seat).crashes)
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.rink.body(seat).rider().is_none()
    }

    fn finish(&mut self, _: &[Seat], tick: &mut Tick) {
        for seat in tick.seats().filter(|&seat| self.rink.record(seat).crashes == 0) {
            tick.award(seat, "careful");
        }
    }

    fn head(&self, seat: Seat) -> Option<Point> {
        Some(scenery::on_screen(self.rink.body(seat).position()) - (0, view::HEAD))
    }

    fn draw(&self, frame: &mut Frame, scene: &Scene) {
        view::draw(frame, scene, &self.rink);
    }

    fn check(&self, players: usize) -> Result<(), Fault> {
        state::require(self.rink.is_possible(players), "rink")
    }

    fn status(&self) -> Status {
        let floor = self.rink.floor();
        let car = |(_, body): (Seat, &Body)| match body {
            Body::Rider(rider) => json!({
                "cell": rider.cell().place(),
                "ghost": false,
                "facing": rider.facing(),
                "clear_ahead": floor.run(rider.cell(), rider.facing()),
                "trail": rider.trail().len(),
                "can_hop": rider.can_hop(),
            }),
            Body::Ghost(ghost) => json!({ "cell": ghost.cell().place(), "ghost": true }),
        };
        let stars = self.rink.stars().iter().map(|star| star.cell.place());
        Status::of(json!({
            "cars": self.rink.bodies().map(car).collect::<Vec<_>>(),
            "stars": stars.collect::<Vec<_>>(),
        }))
    }
}
