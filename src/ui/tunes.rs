//! The music of the console and its games, from `assets/music/`.
#![expect(missing_docs, reason = "the names say it all")]

use crate::cartridge::Tune;

pub const SHELF: Tune = Tune::new(include_str!("../../assets/music/shelf.tune"));
pub const CUP: Tune = Tune::new(include_str!("../../assets/music/cup.tune"));
pub const PONG: Tune = Tune::new(include_str!("../../assets/music/pong.tune"));
pub const PONG_ARCADE: Tune = Tune::new(include_str!("../../assets/music/pong_arcade.tune"));
pub const TANKS: Tune = Tune::new(include_str!("../../assets/music/tanks.tune"));
pub const TANKS_CAMPAIGN: Tune = Tune::new(include_str!("../../assets/music/tanks_campaign.tune"));
pub const TICTACTOE: Tune = Tune::new(include_str!("../../assets/music/tictactoe.tune"));
pub const FOUR: Tune = Tune::new(include_str!("../../assets/music/four.tune"));
pub const HANGMAN: Tune = Tune::new(include_str!("../../assets/music/hangman.tune"));
pub const HANGMAN_GENTLE: Tune = Tune::new(include_str!("../../assets/music/hangman_gentle.tune"));
pub const MINESWEEPER: Tune = Tune::new(include_str!("../../assets/music/minesweeper.tune"));
pub const MINESWEEPER_PATH: Tune =
    Tune::new(include_str!("../../assets/music/minesweeper_path.tune"));
pub const FLOE: Tune = Tune::new(include_str!("../../assets/music/floe.tune"));
pub const TRAILS: Tune = Tune::new(include_str!("../../assets/music/trails.tune"));
pub const QUICKDRAW: Tune = Tune::new(include_str!("../../assets/music/quickdraw.tune"));
pub const ROPE: Tune = Tune::new(include_str!("../../assets/music/rope.tune"));
pub const ORCHARD: Tune = Tune::new(include_str!("../../assets/music/orchard.tune"));
