//! The screens that invite phones and ask before taking their files, and what other screens show of
//! phones.

mod add_games;
mod delivery;
mod invite;
mod seat_offer;

pub use add_games::AddGames;
pub use delivery::DeliveryScreen;
pub use invite::InviteScreen;
pub use seat_offer::SeatOffer;
