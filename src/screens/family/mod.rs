//! The screens for parents and children: the limits, the code, and the end of play.

mod childrens_games;
mod code;
mod parents;
mod switch_off;
mod time_up;

pub use childrens_games::ChildrensGames;
pub use code::CodeScreen;
pub use parents::Parents;
pub use switch_off::SwitchOff;
pub use time_up::TimeUp;
