//! What seats, times and faults are as the values of a message's variables.

use super::{CouchSeat, Fault, Seat, Ticks};
use crate::language::{Argument, ToArgument};

impl ToArgument for Seat {
    fn to_argument(&self) -> Argument {
        self.number().to_argument()
    }
}

impl ToArgument for CouchSeat {
    fn to_argument(&self) -> Argument {
        (self.index() + 1).to_argument()
    }
}

/// Minutes and seconds, as in `2:05`.
impl ToArgument for Ticks {
    fn to_argument(&self) -> Argument {
        self.to_string().to_argument()
    }
}

impl ToArgument for Fault {
    fn to_argument(&self) -> Argument {
        self.message().to_argument()
    }
}
