//! Quick Draw, a game of reactions: joins the rules to the pads, the bots and the picture.

mod bot;
mod layout;
mod rules;
mod scenery;
mod script;
mod show;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::bot::Bot;
use self::rules::{Gunner, Order, Phase, Showdown, Stance};
use self::script::Window;
use crate::flow::quick::{self, Command, QuickGame, Scene, Tick};
use crate::language::{Message, msg};
use crate::ui::{palette, tunes};
use crate::{
    Button, Control, Dice, Fault, Frame, Hint, Label, Point, Seat, Skill, Status, Ticks, Tune,
    state,
};

/// A direction that is held moves the sight again after so many ticks.
const REPEAT: u8 = 14;

pub fn label() -> Label {
    let label =
        quick::label::<QuickDraw>("quickdraw", msg!("quickdraw-title"), msg!("quickdraw-goal"))
            .pitch(msg!("quickdraw-pitch"))
            .worded_how_to_play([
                msg!("quickdraw-how-aim"),
                msg!("quickdraw-how-coins"),
                msg!("quickdraw-how-feints"),
                msg!("quickdraw-how-handicap"),
            ])
            .art(palette::ORANGE, scenery::cover);
    show::medals().into_iter().fold(label, Label::medal)
}

#[derive(Serialize, Deserialize)]
struct QuickDraw {
    showdown: Showdown,
    bots: [Bot; Seat::COUNT],
    thumbs: [Thumb; Seat::COUNT],
}

/// Turns a held direction into single steps.
#[derive(Default, Serialize, Deserialize)]
struct Thumb {
    side: i32,
    held: u8,
}

impl Thumb {
    fn step(&mut self, side: i32) -> i32 {
        self.held = if side == self.side { self.held.saturating_add(1) % REPEAT } else { 0 };
        self.side = side;
        if self.held == 0 { side } else { 0 }
    }
}

impl QuickDraw {
    fn of(showdown: Showdown) -> Self {
        Self { showdown, bots: Default::default(), thumbs: Default::default() }
    }

    fn gunner(&self, seat: Seat) -> &Gunner {
        &self.showdown.gunners()[seat.index()]
    }
}

impl QuickGame for QuickDraw {
    const TUNE: Tune = tunes::QUICKDRAW;
    const LIMIT: Ticks = Ticks::from_seconds(55);
    const USUAL_LENGTH: Ticks = Ticks::from_seconds(45);
    const TIE_RULE: Option<Message> = Some(msg!("quickdraw-tie"));

    fn new(players: usize, dice: &mut Dice) -> Self {
        Self::of(Showdown::new(players, script::write(dice)))
    }

    fn demonstration(players: usize, _: &mut Dice) -> Self {
        let mut game = Self::of(Showdown::new(players, script::lesson()));
        game.bots[players - 1] = Bot::RASH;
        game
    }

    fn controls() -> Vec<Hint> {
        vec![
            Hint::new(Control::LeftRight, msg!("quickdraw-hint-aim")),
            Hint::new(Button::A, msg!("quickdraw-hint-squirt")),
        ]
    }

    fn play(&mut self, tick: &mut Tick) {
        let order = |seat: Seat| Order {
            step: self.thumbs[seat.index()].step(tick.command(seat).heading.x),
            fire: tick.command(seat).pressed,
            handicap: tick.handicap(seat),
        };
        let orders: Vec<Order> = tick.seats().map(order).collect();
        for event in self.showdown.step(&orders) {
            show::present(event, &self.showdown, tick);
        }
    }

    fn bot(&mut self, seat: Seat, skill: Skill, dice: &mut Dice) -> Command {
        let me = &self.showdown.gunners()[seat.index()];
        self.bots[seat.index()].command(&self.showdown, me, skill, dice)
    }

    fn score(&self, seat: Seat) -> i32 {
        self.gunner(seat).coins.into()
    }

    fn tie_break(&self, seat: Seat) -> i32 {
        self.gunner(seat).firsts.into()
    }

    fn is_out(&self, seat: Seat) -> bool {
        matches!(self.gunner(seat).stance, Stance::Dripping(_))
    }

    fn is_over(&self) -> bool {
        self.showdown.phase() == Phase::Over
    }

    fn is_tense(&self) -> bool {
        self.showdown.bandits_left() <= 2
    }

    fn finish(&mut self, _: &[Seat], tick: &mut Tick) {
        show::award_match(&self.showdown, tick);
    }

    fn head(&self, seat: Seat) -> Option<Point> {
        Some(layout::feet(seat, self.showdown.gunners().len()) - (0, 26))
    }

    fn draw(&self, frame: &mut Frame, scene: &Scene) {
        view::draw(frame, scene, &self.showdown);
    }

    fn check(&self, players: usize) -> Result<(), Fault> {
        state::require(self.showdown.gunners().len() == players, "players")
    }

    fn status(&self) -> Status {
        let game = &self.showdown;
        let each = |field: fn(&Gunner) -> serde_json::Value| {
            game.gunners().iter().map(field).collect::<Vec<_>>()
        };
        Status::of(json!({
            "shutters": game.phase(),
            "windows": Window::ALL.map(|window| game.showing()?.figure(window)),
            "bandits_left": game.bandits_left(),
            "aim": each(|gunner| json!(gunner.aim)),
            "can_fire": each(|gunner| json!(gunner.stance == Stance::Ready)),
        }))
    }
}
