//! Ice Floe: bump the others into the sea while the floe melts.

mod bot;
mod ice;
mod plates;
mod rules;
mod scenery;
mod series;
mod show;
mod skater;
mod vector;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::bot::Bot;

use self::scenery::SPRITES;
use self::series::{ARRIVAL, Series, Stage};
use crate::cartridge::{
    Button, Control, Dice, Fault, Frame, Hint, Label, Medal, Point, Seat, Skill, Status, Ticks,
    Tune, state,
};
use crate::flow::quick::{self, Command, QuickGame, Scene, Tick};
use crate::language::{Message, msg};
use crate::ui::{Figure, palette, tunes};

pub fn label() -> Label {
    let medals = [
        Medal::new("splash", msg!("floe-splash"), msg!("floe-splash-how"))
            .picture(|frame| SPRITES.get("medal_splash").draw(frame, (0, 0))),
        Medal::new("clash", msg!("floe-clash"), msg!("floe-clash-how"))
            .picture(|frame| SPRITES.get("medal_clash").draw(frame, (0, 0))),
        Medal::new("snowball", msg!("floe-snowball"), msg!("floe-snowball-how"))
            .picture(|frame| SPRITES.get("medal_snowball").draw(frame, (0, 0))),
        Medal::new("brink", msg!("floe-brink"), msg!("floe-brink-how"))
            .picture(|frame| SPRITES.get("medal_brink").draw(frame, (0, 0))),
        Medal::new("sweep", msg!("floe-sweep"), msg!("floe-sweep-how"))
            .picture(|frame| SPRITES.get("medal_sweep").draw(frame, (0, 0))),
        Medal::new("dry", msg!("floe-dry"), msg!("floe-dry-how"))
            .picture(|frame| SPRITES.get("medal_dry").draw(frame, (0, 0))),
    ];
    let label = quick::label::<Floe>("floe", msg!("floe-title"), msg!("floe-goal"))
        .pitch(msg!("floe-pitch"))
        .worded_how_to_play([
            msg!("floe-how-push"),
            msg!("floe-how-score"),
            msg!("floe-how-swim"),
            msg!("floe-how-handicap"),
        ])
        .art(palette::SKY, scenery::cover);
    medals.into_iter().fold(label, Label::medal)
}

#[derive(Serialize, Deserialize)]
struct Floe {
    series: Series,
    bots: [Bot; Seat::COUNT],
}

impl QuickGame for Floe {
    const TUNE: Tune = tunes::FLOE;
    const LIMIT: Ticks = series::LIMIT;
    const USUAL_LENGTH: Ticks = Ticks::from_seconds(45);
    const SHOWS_GAINS: bool = true;
    const TIE_RULE: Option<Message> = Some(msg!("floe-tie"));

    fn new(players: usize, dice: &mut Dice) -> Self {
        Self { series: Series::new(players, dice), bots: Default::default() }
    }

    fn demonstration(players: usize, dice: &mut Dice) -> Self {
        Self { series: Series::crumbling(players, dice), bots: Default::default() }
    }

    fn controls() -> Vec<Hint> {
        vec![Hint::new(Control::Dpad, msg!("games-move")), Hint::new(Button::A, msg!("floe-push"))]
    }

    fn play(&mut self, tick: &mut Tick) {
        for event in self.series.play(&tick.moves(), tick.clock(), tick.dice()) {
            show::present(event, &self.series, tick);
        }
        if self.series.stage() == Stage::Arriving(ARRIVAL) {
            tick.play(show::NEW_FLOE);
        }
    }

    fn bot(&mut self, seat: Seat, skill: Skill, dice: &mut Dice) -> Command {
        self.bots[seat.index()].command(self.series.bout(), seat, skill, dice)
    }

    fn score(&self, seat: Seat) -> i32 {
        self.series.record(seat).points.into()
    }

    fn tie_break(&self, seat: Seat) -> i32 {
        self.series.record(seat).pushes.into()
    }

    fn is_out(&self, seat: Seat) -> bool {
        !self.series.bout().skater(seat).is_on_ice()
    }

    fn is_over(&self) -> bool {
        self.series.stage() == Stage::Over
    }

    fn finish(&mut self, winners: &[Seat], tick: &mut Tick) {
        for &seat in winners.iter().filter(|&&seat| self.series.record(seat).falls == 0) {
            tick.award(seat, "dry");
        }
    }

    fn head(&self, seat: Seat) -> Option<Point> {
        Some(view::on_screen(self.series.bout().skater(seat).at) - (0, Figure::HEIGHT))
    }

    fn draw(&self, frame: &mut Frame, scene: &Scene) {
        view::draw(frame, scene, &self.series);
    }

    fn check(&self, players: usize) -> Result<(), Fault> {
        state::require(self.series.bout().is_possible(players), "bout")
    }

    fn status(&self) -> Status {
        let bout = self.series.bout();
        let skaters = bout.skaters().map(|(_, skater)| {
            let Point { x, y } = view::on_screen(skater.at);
            json!({ "x": x, "y": y, "on_ice": skater.is_on_ice(), "teetering": skater.teetering > 0 })
        });
        Status::of(json!({
            "skaters": skaters.collect::<Vec<_>>(),
            "plates": bout.ice().plates_left(),
            "snowballs": bout.snowballs().len(),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Player;
    use crate::testing::Rig;

    #[test]
    fn a_match_that_the_computer_played_for_a_person_without_a_pad_is_not_theirs() {
        let mut rig = Rig::new(&label(), 0, &Default::default()).unwrap();
        *rig.player(Seat::TWO) = Player::guest(Seat::TWO);
        rig.tap(Seat::TWO, Button::A);
        rig.wait(60 * 60);
        assert_eq!(rig.outcomes()[0].absent, [Seat::ONE]);
    }
}
