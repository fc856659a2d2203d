//! All that goes into one picture.

use crate::cartridge::{Context, Frame, Seat};
use crate::party::game_list::GameList;
use crate::party::state::State;

pub struct Scene<'a> {
    pub game_list: &'a GameList,
    pub state: &'a State,
    pub context: &'a Context,
    /// The picture of the game on a card, and who is practising in it.
    pub demo: Option<Frame>,
    pub practising: &'a [Seat],
}
