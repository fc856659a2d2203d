//! What a quick game knows while it paints.

use crate::cartridge::{Context, Frame, Player, Point, Rect, Seat, Ticks};
use crate::ui::Text;

/// The part of the stage that the score strip leaves free.
pub const FIELD: Rect = Rect::new(0, 32, Frame::WIDTH, Frame::STAGE.h - 32);

/// Which part of a match is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moment {
    /// Bots show how it goes. The picture is 16 pixels higher, above a bar with the pad.
    Demonstration,
    /// All stand at their start.
    Countdown,
    /// It is being played.
    Play,
    /// It is over, and the result card covers the middle. The players stand on a podium below it.
    Result,
}

/// What [`QuickGame::draw`](super::QuickGame::draw) is lent.
pub struct Scene<'a> {
    pub(super) context: &'a Context,
    pub(super) count: usize,
    pub(super) players: [Player; Seat::COUNT],
    pub(super) moment: Moment,
    pub(super) age: Ticks,
    pub(super) winners: Vec<Seat>,
}

impl Scene<'_> {
    /// The seats that play.
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::first(self.count)
    }

    /// Who plays `seat`. For a person without a pad it is the computer, under their name.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// Which part of the match is on.
    pub fn moment(&self) -> Moment {
        self.moment
    }

    /// A clock for scenery, which never stands still and starts anew every hour.
    pub fn age(&self) -> Ticks {
        self.age
    }

    /// Whether the match is over and `seat` has won it.
    pub fn has_won(&self, seat: Seat) -> bool {
        self.winners.contains(&seat)
    }

    /// Whether the players asked for less shake and flash.
    pub fn calm(&self) -> bool {
        self.context.calm()
    }

    /// All that the console lends.
    pub fn context(&self) -> &Context {
        self.context
    }
}

/// A box for `text` above `foot` and inside the field, unless it would touch one that is `taken`.
pub(super) fn free_place(foot: Point, style: Text, text: &str, taken: &[Rect]) -> Option<Rect> {
    let (w, h) = (style.width(text) + 4, style.height() + 4);
    let x = foot.x.saturating_sub(w / 2).clamp(0, FIELD.right() - w);
    let y = foot.y.saturating_sub(h).clamp(FIELD.y, FIELD.bottom() - h);
    let place = Rect::new(x, y, w, h);
    taken.iter().all(|other| other.overlap(place).is_empty()).then_some(place)
}
