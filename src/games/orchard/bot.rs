//! The computer, which looks round now and then, settles on an errand, and walks straight there.

use serde::{Deserialize, Serialize};

use super::crop::{Apple, Kind, Stage};
use super::ground::{LAWN, MIDDLE, distance};
use super::picker::{Picker, Stance};
use super::rules::Harvest;
use crate::flow::quick::Command;
use crate::{Dice, Point, Seat, Skill};

/// Pixels: how far it goes for one more apple, how near a rival tempts it, and its dash.
const DETOUR: i32 = 60;
const TEMPTING: i32 = 70;
const DASH_RANGE: i32 = 36;
/// How many pixels nearer a golden apple looks.
const GOLD_FEVER: i32 = 90;

struct Manner {
    /// The least and the most ticks from one look round to the next.
    attention: (i32, i32),
    /// The most ticks that it stands still after changing its mind.
    dawdle: i32,
    /// How often it goes for a laden rival nearby, and for their basket.
    chase_percent: u8,
    raid_percent: u8,
    /// On how many ticks in a hundred it takes a chance to dash.
    dash_percent: u8,
}

impl Manner {
    fn of(skill: Skill) -> Self {
        let (attention, dawdle, chase_percent, raid_percent, dash_percent) = match skill {
            Skill::Easy => ((30, 60), 64, 15, 8, 5),
            Skill::Normal => ((18, 40), 26, 40, 12, 12),
            _ => ((8, 16), 4, 80, 10, 50),
        };
        Self { attention, dawdle, chase_percent, raid_percent, dash_percent }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    #[default]
    Wait,
    Fetch(Point),
    Deliver,
    Raid,
    Chase(Seat),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bot {
    errand: Errand,
    /// Ticks until it looks round again, and until it sets off.
    busy: u8,
    dawdling: u8,
}

impl Bot {
    /// One that keeps to `errand` until it is done, for the demonstration.
    pub fn bent_on(errand: Errand) -> Self {
        Self { errand, busy: u8::MAX, dawdling: 0 }
    }

    pub fn is_possible(&self) -> bool {
        !matches!(self.errand, Errand::Fetch(spot) if !LAWN.contains(spot))
    }

    pub fn command(
        &mut self,
        game: &Harvest,
        me: &Picker,
        skill: Skill,
        dice: &mut Dice,
    ) -> Command {
        let manner = Manner::of(skill);
        if self.dawdling > 0 {
            self.dawdling -= 1;
            return Command::default();
        }
        self.busy = self.busy.saturating_sub(1);
        if self.busy == 0 || self.is_done(game, me) {
            let errand = self.choose(game, me, &manner, dice);
            if errand != self.errand {
                self.dawdling = dice.between(0, manner.dawdle) as u8;
            }
            self.errand = errand;
            self.busy = dice.between(manner.attention.0, manner.attention.1) as u8;
        }
        let (goal, is_prey) = match self.errand {
            Errand::Wait => (me.side.spot(44, -34), false),
            Errand::Fetch(spot) => (spot, false),
            Errand::Deliver => (me.side.basket(), false),
            Errand::Raid if me.pinching > 0 => (me.feet(), false),
            Errand::Raid => (me.side.other().basket(), false),
            Errand::Chase(seat) => {
                (game.pickers().get(seat.index()).map_or(MIDDLE, Picker::feet), true)
            }
        };
        let is_in_range = is_prey && distance(me.feet(), goal) <= DASH_RANGE;
        let dashes = is_in_range && dice.chance(manner.dash_percent);
        Command::steering(way(goal - me.feet())).pressing(dashes)
    }

    fn is_done(&self, game: &Harvest, me: &Picker) -> bool {
        match self.errand {
            Errand::Wait => false,
            Errand::Fetch(spot) => !game.apples().iter().any(|apple| apple.to == spot),
            Errand::Deliver => me.load.is_empty(),
            Errand::Raid => !me.has_room() || game.basket(me.side.other()) == 0,
            Errand::Chase(seat) => !game.pickers().get(seat.index()).is_some_and(is_prey),
        }
    }

    fn choose(&self, game: &Harvest, me: &Picker, manner: &Manner, dice: &mut Dice) -> Errand {
        let from_me = |spot| distance(me.feet(), spot);
        // Laden, it walks about a pixel a tick.
        let is_late = game.time_left().0 < from_me(me.side.basket()) as u32 + 50;
        let is_laden = !me.load.is_empty();
        if !me.has_room() || me.load.contains(&Kind::Golden) || is_laden && is_late {
            return Errand::Deliver;
        }
        let rivals = Seat::ALL.into_iter().zip(game.pickers()).filter(|(_, it)| it.side != me.side);
        let prey = rivals.filter(|(_, it)| is_prey(it)).min_by_key(|(_, it)| from_me(it.feet()));
        if let Some((seat, _)) = prey.filter(|(_, it)| from_me(it.feet()) < TEMPTING && !is_laden)
            && dice.chance(manner.chase_percent)
        {
            return Errand::Chase(seat);
        }
        let has_loot = game.basket(me.side.other()) > 0;
        let is_abroad = from_me(me.side.other().basket()) < from_me(me.side.basket());
        let raids = self.errand == Errand::Raid || is_abroad && dice.chance(manner.raid_percent);
        match best_apple(game, me) {
            _ if has_loot && raids => Errand::Raid,
            Some(spot) if !is_laden || from_me(spot) < DETOUR => Errand::Fetch(spot),
            _ if is_laden => Errand::Deliver,
            _ if has_loot => Errand::Raid,
            _ => Errand::Wait,
        }
    }
}

fn is_prey(rival: &Picker) -> bool {
    rival.can_be_bumped() && (rival.load_worth() > 1 || rival.is_at(rival.side.other()))
}

/// The nearest apple that has left its tree, and that no team mate is about to get.
fn best_apple(game: &Harvest, me: &Picker) -> Option<Point> {
    let gap = |picker: &Picker, apple: &Apple| distance(picker.feet(), apple.to);
    let is_free =
        |mate: &&Picker| mate.side == me.side && mate.has_room() && mate.stance != Stance::Stunned;
    let is_mine = |apple: &&Apple| {
        let mut mates = game.pickers().iter().filter(is_free);
        !mates.any(|mate| 2 * gap(mate, apple) < gap(me, apple))
    };
    let fallen = game.apples().iter().filter(|apple| !matches!(apple.stage, Stage::Hanging(_)));
    let lure = |apple: &Apple| if apple.kind == Kind::Golden { GOLD_FEVER } else { 0 };
    fallen.filter(is_mine).min_by_key(|apple| gap(me, apple) - lure(apple)).map(|apple| apple.to)
}

/// The nearest of the eight ways to `offset`, or none when it is nearly there.
fn way(offset: Point) -> Point {
    let along = |own: i32, other: i32| if own.abs() > 2.max(other.abs() * 2 / 5) { own } else { 0 };
    Point::new(along(offset.x, offset.y), along(offset.y, offset.x))
}
