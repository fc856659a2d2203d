//! All that goes into one picture.

use crate::cartridge::Context;
use crate::party::game_list::GameList;
use crate::party::state::State;

pub struct Scene<'a> {
    pub game_list: &'a GameList,
    pub state: &'a State,
    pub context: &'a Context,
}
