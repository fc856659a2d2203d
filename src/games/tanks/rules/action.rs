//! What a tank can be told to do, and what comes of it.

use serde::{Deserialize, Serialize};

use super::crates::Gift;
use super::weapon::Aim;
use crate::cartridge::{Direction, Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Move(Direction),
    Aim(Aim),
    /// Cancels the aim, or else takes back a move.
    StepBack,
    Fire,
    Reload,
    EndTurn,
}

/// Why an action is refused. A refused action costs nothing and changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NotOnTurn,
    Blocked,
    Points,
    Shells,
    Full,
    OutOfReach,
    NoTarget,
    NothingToUndo,
}

pub fn check(allowed: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(otherwise) }
}

/// Something that has happened, for sound and motion to follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Moved {
        seat: Seat,
        by: Point,
    },
    Aimed,
    Cancelled,
    Fired(Aim),
    Missed(Point),
    Struck(Point),
    Damaged {
        at: Point,
        damage: u8,
        tank: Option<Seat>,
    },
    Razed(Point),
    Destroyed {
        seat: Seat,
        at: Point,
    },
    Supplied {
        at: Point,
        shells: u8,
    },
    CrateFell(Point),
    CrateOpened {
        at: Point,
        gift: Gift,
    },
    /// A unit of a mission has come to `to`.
    UnitMoved {
        to: Point,
        by: Point,
    },
    UnitFired {
        from: Point,
        aim: Aim,
    },
    UnitDestroyed(Point),
    TurnBegan(Seat),
    FireSpread,
    Ended,
}
