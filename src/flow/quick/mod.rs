//! The frame of a quick game: two to four move at once, with a direction and at most one button,
//! for less than a minute.
//!
//! Implement [`QuickGame`] with the rules, a bot and the picture, and hand it to [`label`]. The
//! frame does the rest:
//!
//! | When | What the frame gives |
//! |---|---|
//! | On the shelf | The options `players`, `bots` and `skill`, open places, and a party round |
//! | Before | A demonstration with a picture of the pad, a ready check and a countdown |
//! | During | A [`Command`] for each seat, the score strip, the clock, and all that [`Tick`] offers |
//! | At the end | The outcome, the result card and a rematch |
//! | Always | Saving, status, hints and the tune |
//!
//! ```
//! use couchcade::flow::quick::{self, Command, QuickGame, Scene, Tick};
//! use couchcade::{Button, Dice, Fault, Frame, Hint, Point, Seat, Skill, Status, Ticks, Tune, ui};
//!
//! /// Whoever presses most often wins.
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Hop([u8; Seat::COUNT]);
//!
//! impl QuickGame for Hop {
//!     const TUNE: Tune = ui::tunes::ROPE;
//!     const LIMIT: Ticks = Ticks::from_seconds(30);
//!
//!     fn new(_players: usize, _: &mut Dice) -> Self {
//!         Self([0; Seat::COUNT])
//!     }
//!
//!     fn controls() -> Vec<Hint> {
//!         vec![Hint::new(Button::A, "Hop")]
//!     }
//!
//!     fn play(&mut self, tick: &mut Tick) {
//!         for seat in tick.seats() {
//!             if tick.command(seat).pressed {
//!                 let hops = &mut self.0[seat.index()];
//!                 *hops = hops.saturating_add(1 + tick.handicap(seat));
//!                 tick.play(ui::sounds::MOVE);
//!             }
//!         }
//!     }
//!
//!     fn bot(&mut self, _: Seat, skill: Skill, dice: &mut Dice) -> Command {
//!         Command::default().pressing(dice.chance(if skill == Skill::Easy { 4 } else { 8 }))
//!     }
//!
//!     fn score(&self, seat: Seat) -> i32 {
//!         self.0[seat.index()].into()
//!     }
//!
//!     fn head(&self, seat: Seat) -> Option<Point> {
//!         Some(Point::new(70 + 60 * seat.index() as i32, 140))
//!     }
//!
//!     fn draw(&self, frame: &mut Frame, scene: &Scene) {
//!         frame.clear(ui::palette::SKY);
//!         for seat in scene.seats() {
//!             let feet = Point::new(70 + 60 * seat.index() as i32, 160);
//!             ui::Figure::of(scene.player(seat)).draw(frame, feet, scene.age());
//!         }
//!     }
//!
//!     fn check(&self, _players: usize) -> Result<(), Fault> {
//!         Ok(())
//!     }
//!
//!     fn status(&self) -> Status {
//!         Status::default()
//!     }
//! }
//!
//! let label = quick::label::<Hop>("hop", "Hop", "Hop as often as you can.");
//! assert_eq!(couchcade::testing::conform(&label), Ok(()));
//! ```

mod cartridge;
mod command;
mod contest;
mod game;
mod label;
mod overlay;
mod scene;
mod show;
mod strip;
mod tick;

pub use command::{Command, Move, Moves};
pub use game::QuickGame;
pub use label::label;
pub use scene::{FIELD, Moment, Scene};
pub use tick::Tick;
