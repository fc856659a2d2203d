//! The frame, around the smallest game that can stand in it.

use couchcade::flow::quick::{self, Command, QuickGame, Scene, Tick};
use couchcade::language::msg;
use couchcade::testing::Rig;
use couchcade::ui::{self, Action, Figure};
use couchcade::{
    Button, Dice, Direction, Fault, Frame, Hint, Label, Medal, Place, Player, Point, Seat, Skill,
    Status, Ticks, Tune,
};
use serde_json::json;

use crate::golden::assert_looks_like;
use crate::play::{COUNTDOWN, assert_keeps_the_promises, hold, play_out, started, win_shares};
use crate::walk::boot;

const FREEZE: u8 = 6;

/// Each press scores and earns a medal. A person who steers as well freezes the game.
#[derive(serde::Serialize, serde::Deserialize)]
struct Hop([u8; Seat::COUNT]);

impl QuickGame for Hop {
    const TUNE: Tune = ui::tunes::ROPE;
    const LIMIT: Ticks = Ticks::from_seconds(30);

    fn new(_: usize, _: &mut Dice) -> Self {
        Self([0; Seat::COUNT])
    }

    fn controls() -> Vec<Hint> {
        vec![Hint::new(Button::A, msg!("games-move"))]
    }

    fn play(&mut self, tick: &mut Tick) {
        for seat in tick.seats() {
            if tick.command(seat).pressed {
                let hops = &mut self.0[seat.index()];
                *hops = hops.saturating_add(1 + tick.handicap(seat));
                tick.play(ui::sounds::MOVE);
                tick.award(seat, "hop");
                if tick.command(seat).steers(Direction::Up) {
                    tick.freeze(FREEZE);
                }
            }
        }
    }

    fn bot(&mut self, _: Seat, skill: Skill, dice: &mut Dice) -> Command {
        Command::default().pressing(dice.chance(if skill == Skill::Easy { 2 } else { 8 }))
    }

    fn score(&self, seat: Seat) -> i32 {
        self.0[seat.index()].into()
    }

    fn head(&self, seat: Seat) -> Option<Point> {
        Some(Point::new(70 + 60 * seat.index() as i32, 140))
    }

    fn draw(&self, frame: &mut Frame, _: &Scene) {
        frame.clear(ui::palette::SKY);
    }

    fn check(&self, _: usize) -> Result<(), Fault> {
        Ok(())
    }

    fn status(&self) -> Status {
        Status::default()
    }
}

fn label() -> Label {
    quick::label::<Hop>("hop", msg!("games-move"), msg!("games-start")).medal(Medal::new(
        "hop",
        "Hop",
        "Hop once.",
    ))
}

/// A game on the shelf in which a second person has taken an open place.
fn with_two_people() -> Rig {
    let mut rig = boot(&label(), 1, "");
    *rig.player(Seat::TWO) = Player::guest(Seat::TWO);
    rig.tap(Seat::TWO, Button::Left);
    rig
}

#[test]
fn a_game_in_the_frame_keeps_the_promises() {
    assert_eq!(couchcade::testing::conform(&label()), Ok(()));
    assert_keeps_the_promises(&label());
    assert_eq!(win_shares(&label(), &[Skill::Easy, Skill::Hard], 0..2), [0.0, 100.0]);
}

#[test]
fn the_demonstration_is_silent_and_goes_on_until_somebody_is_ready() {
    let mut rig = boot(&label(), 1, "");
    assert!((0..900).all(|_| rig.wait(1).sounds.is_empty()));
    assert_eq!(rig.status()["state"], "demonstration");
    assert!(rig.outcomes().is_empty() && rig.awards().is_empty());
    rig.tap(Seat::ONE, Button::A);
    assert_eq!(rig.status()["state"], "countdown");
    assert_eq!(rig.status()["score"], json!([0, 0, 0, 0]));
    rig.wait(COUNTDOWN);
    assert_eq!(rig.status()["state"], "playing");
}

#[test]
fn the_match_is_the_same_however_long_the_demonstration_ran() {
    let [soon, late] = [1, 700].map(|ticks| {
        let mut rig = boot(&label(), 1, "");
        rig.wait(ticks);
        rig.tap(Seat::ONE, Button::A);
        play_out(&mut rig);
        rig.status()
    });
    assert_eq!(soon, late);
}

#[test]
fn the_first_who_is_ready_waits_ten_seconds_at_most() {
    let mut rig = with_two_people();
    rig.tap(Seat::ONE, Button::A);
    rig.wait(590);
    assert_eq!(rig.status()["state"], "demonstration");
    rig.wait(10);
    assert_eq!(rig.status()["state"], "countdown");
}

#[test]
fn the_computer_plays_for_a_person_without_a_pad_until_they_press_something() {
    let mut rig = with_two_people();
    rig.tap(Seat::TWO, Button::A);
    rig.wait(COUNTDOWN + 300);
    assert!(rig.status()["score"][0].as_i64() > Some(0) && rig.awards().is_empty());
    rig.tap(Seat::ONE, Button::Left);
    let score = rig.status()["score"][0].clone();
    rig.wait(300);
    assert_eq!(rig.status()["score"][0], score);
}

#[test]
fn any_face_button_is_the_button_and_a_handicap_reaches_the_game() {
    let mut rig = started(&label(), 1, &[Place::Human; 2]);
    rig.player(Seat::TWO).handicap = 2;
    for button in [Button::A, Button::B, Button::X, Button::Y, Button::L] {
        rig.tap(Seat::ONE, button);
        rig.tap(Seat::TWO, button);
    }
    assert_eq!(rig.status()["score"], json!([4, 12]));
}

#[test]
fn a_press_during_a_freeze_arrives_after_it() {
    let mut rig = started(&label(), 1, &[Place::Human; 2]);
    hold(&mut rig, Seat::ONE, Direction::Up.offset(), true);
    rig.wait(1);
    rig.tap(Seat::TWO, Button::A);
    assert_eq!(rig.status()["score"], json!([1, 0]));
    rig.wait(FREEZE.into());
    assert_eq!(rig.status()["score"], json!([1, 1]));
}

#[test]
fn a_late_press_keeps_the_result_and_a_later_one_begins_the_rematch() {
    let mut rig = boot(&label(), 1, "players=2");
    for round in 1..=2 {
        rig.tap(Seat::ONE, Button::A);
        assert_eq!(play_out(&mut rig).0.round, round);
        for _ in 0..5 {
            rig.tap(Seat::ONE, Button::A);
            rig.wait(36);
        }
        assert_eq!(rig.status()["state"], "over");
        assert_eq!(rig.status()["winners"], json!([2]));
    }
}

#[test]
fn a_party_round_hurries_its_tune_and_ends_once() {
    let mut rig = started(&label(), 1, &[Place::Human; 3]);
    assert_eq!(rig.cartridge().tune(), Some(Hop::TUNE));
    rig.wait(21 * 60);
    assert_eq!(rig.cartridge().tune(), Some(Hop::TUNE.hurried()));
    play_out(&mut rig);
    rig.wait(200);
    rig.tap(Seat::ONE, Button::A);
    assert_eq!((rig.outcomes().len(), &rig.status()["state"]), (1, &json!("over")));
}

#[test]
fn the_figures_look_as_they_should() {
    use Action::*;
    let mut frame = Frame::new();
    frame.clear(ui::palette::CLOUD);
    let actions =
        [Standing, Walking, Jumping, Straining, Stunned, Holding, Carrying, Cheering, Glum];
    for (column, action) in (0..).zip(actions) {
        for (row, (facing, seat)) in (0..).zip(Direction::ALL.into_iter().zip(Seat::ALL)) {
            let feet = Point::new(24 + 34 * column, 34 + 34 * row);
            let player = Player::guest(seat);
            Figure::of(&player).facing(facing).doing(action).draw(&mut frame, feet, Ticks(20));
        }
        let computer = Player::computer(Seat::TWO, Skill::Easy);
        let figure = Figure::of(&computer).squashed(2 * column - 8).lifted(8 - column);
        figure.draw(&mut frame, Point::new(24 + 34 * column, 200), Ticks(20));
    }
    assert_looks_like(&frame, "figures");
}
