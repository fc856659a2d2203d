//! Orchard, a game for two teams: joins the rules to the pads, the bots and the picture.

mod bot;
mod crop;
mod ground;
mod motion;
mod picker;
mod rules;
mod scenery;
mod show;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::bot::{Bot, Errand};
use self::crop::{Apple, Stage};
use self::ground::Side;
use self::motion::Motion;
use self::picker::{Order, Picker, Stance};
use self::rules::Harvest;
use crate::flow::quick::{self, Command, QuickGame, Scene, Tick};
use crate::language::{Message, msg};
use crate::ui::{palette, tunes};
use crate::{
    Button, Control, Dice, Fault, Frame, Hint, Label, Options, Point, Seat, Setting, Skill, Status,
    Ticks, Tune, state,
};

const TEAMS: [(&str, Message); 2] =
    [("even", msg!("orchard-teams-even")), ("alone", msg!("orchard-teams-alone"))];

pub fn label() -> Label {
    let teams = Setting::worded_choice("teams", msg!("orchard-teams"), TEAMS)
        .help(msg!("orchard-teams-help"))
        .shown_when(|options| options.number("players") > 2)
        .pictured(scenery::teams);
    let label = quick::label::<Orchard>("orchard", msg!("orchard-title"), msg!("orchard-goal"))
        .pitch(msg!("orchard-pitch"))
        .worded_how_to_play([
            msg!("orchard-how-carry"),
            msg!("orchard-how-steal"),
            msg!("orchard-how-alone"),
            msg!("orchard-how-handicap"),
        ])
        .setting(teams)
        .art(palette::GREEN, scenery::cover);
    show::medals().into_iter().fold(label, Label::medal)
}

#[derive(Serialize, Deserialize)]
struct Orchard {
    harvest: Harvest,
    bots: [Bot; Seat::COUNT],
    motion: Motion,
}

impl Orchard {
    fn picker(&self, seat: Seat) -> &Picker {
        &self.harvest.pickers()[seat.index()]
    }
}

impl QuickGame for Orchard {
    const TUNE: Tune = tunes::ORCHARD;
    const LIMIT: Ticks = rules::LENGTH;
    const IS_IN_PAIRS: bool = true;
    const TIE_RULE: Option<Message> = Some(msg!("orchard-tie"));

    fn new(players: usize, dice: &mut Dice) -> Self {
        let harvest = Harvest::new(players, dice);
        Self { harvest, bots: Default::default(), motion: Motion::default() }
    }

    fn demonstration(players: usize, dice: &mut Dice) -> Self {
        let mut game = Self::new(players, dice);
        let thief = game.harvest.stage_a_theft();
        game.bots = Seat::ALL.map(|_| Bot::bent_on(Errand::Wait));
        game.bots[thief.index()] = Bot::bent_on(Errand::Raid);
        game.bots[0] = Bot::bent_on(Errand::Chase(thief));
        game
    }

    fn follow(&mut self, options: &Options) {
        if options.choice("teams") == "alone" {
            self.harvest.divide(self.harvest.pickers().len(), |index| index == 0);
        }
    }

    fn controls() -> Vec<Hint> {
        vec![
            Hint::new(Control::Dpad, msg!("orchard-hint-walk")),
            Hint::new(Button::A, msg!("orchard-hint-dash")),
        ]
    }

    fn play(&mut self, tick: &mut Tick) {
        let order = |seat| Order {
            heading: tick.command(seat).heading,
            dash: tick.command(seat).pressed,
            handicap: tick.handicap(seat),
        };
        let orders: Vec<Order> = tick.seats().map(order).collect();
        self.motion.tick();
        for event in self.harvest.step(&orders, tick.clock(), tick.dice()) {
            show::present(event, &self.harvest, &mut self.motion, tick);
        }
    }

    fn bot(&mut self, seat: Seat, skill: Skill, dice: &mut Dice) -> Command {
        let me = &self.harvest.pickers()[seat.index()];
        self.bots[seat.index()].command(&self.harvest, me, skill, dice)
    }

    fn score(&self, seat: Seat) -> i32 {
        self.harvest.points(self.picker(seat).side)
    }

    /// The apples that the team still carries.
    fn tie_break(&self, seat: Seat) -> i32 {
        let side = self.picker(seat).side;
        let team = self.harvest.pickers().iter().filter(|picker| picker.side == side);
        let carried: i32 = team.map(|picker| i32::from(picker.load_worth())).sum();
        carried * i32::from(self.harvest.factor(side))
    }

    fn team(&self, seat: Seat) -> Option<char> {
        Some(self.picker(seat).side.letter())
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.picker(seat).stance == Stance::Stunned
    }

    fn finish(&mut self, winners: &[Seat], tick: &mut Tick) {
        show::award_match(&self.harvest, winners, tick);
    }

    fn head(&self, seat: Seat) -> Option<Point> {
        Some(view::top(self.picker(seat)))
    }

    fn draw(&self, frame: &mut Frame, scene: &Scene) {
        view::draw(frame, scene, &self.harvest, &self.motion);
    }

    fn check(&self, players: usize) -> Result<(), Fault> {
        state::require(self.harvest.is_possible(players), "orchard")?;
        state::require(self.bots.iter().all(Bot::is_possible), "bots")
    }

    fn status(&self) -> Status {
        let picker = |it: &Picker| {
            let Point { x, y } = it.feet();
            json!({ "team": it.side, "x": x, "y": y, "load": it.load, "stance": it.stance })
        };
        let apple = |it: &Apple| json!({ "x": it.to.x, "y": it.to.y, "kind": it.kind });
        let basket = |side: Side| {
            let Point { x, y } = side.basket();
            json!({ "team": side, "x": x, "y": y, "apples": self.harvest.basket(side) })
        };
        let lying = self.harvest.apples().iter().filter(|it| it.stage == Stage::Lying);
        Status::of(json!({
            "pickers": self.harvest.pickers().iter().map(picker).collect::<Vec<_>>(),
            "apples": lying.map(apple).collect::<Vec<_>>(),
            "baskets": Side::BOTH.map(basket),
        }))
    }
}
