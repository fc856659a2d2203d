//! The trophy room: who leads, the cups that were played, and a page for each player.

mod hall;
mod miniature;
mod past_cups;
mod player_page;
mod room;
mod table;

pub use past_cups::PastCups;
pub use player_page::PlayerPage;
pub use room::TrophyRoom;
