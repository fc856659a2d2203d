//! The medals of Tic-tac-toe.

use crate::cartridge::Medal;
use crate::language::msg;
use crate::ui::Sheet;

static PICTURES: Sheet = Sheet::new(include_str!("../../../assets/tictactoe/medals.sprites"));

pub const STALEMATE: &str = "stalemate";
pub const GHOST: &str = "ghost";
pub const GIANT: &str = "giant";
pub const SLANT: &str = "slant";
pub const SWEEP: &str = "sweep";
pub const OUTWIT: &str = "outwit";

pub fn all() -> [Medal; 6] {
    [
        Medal::new(
            STALEMATE,
            msg!("tictactoe-medal-stalemate"),
            msg!("tictactoe-medal-stalemate-how"),
        )
        .picture(|frame| PICTURES.get(STALEMATE).draw(frame, (0, 0))),
        Medal::new(GHOST, msg!("tictactoe-medal-ghost"), msg!("tictactoe-medal-ghost-how"))
            .picture(|frame| PICTURES.get(GHOST).draw(frame, (0, 0))),
        Medal::new(GIANT, msg!("tictactoe-medal-giant"), msg!("tictactoe-medal-giant-how"))
            .picture(|frame| PICTURES.get(GIANT).draw(frame, (0, 0))),
        Medal::new(SLANT, msg!("tictactoe-medal-slant"), msg!("tictactoe-medal-slant-how"))
            .picture(|frame| PICTURES.get(SLANT).draw(frame, (0, 0))),
        Medal::new(SWEEP, msg!("tictactoe-medal-sweep"), msg!("tictactoe-medal-sweep-how"))
            .picture(|frame| PICTURES.get(SWEEP).draw(frame, (0, 0))),
        Medal::new(OUTWIT, msg!("tictactoe-medal-outwit"), msg!("tictactoe-medal-outwit-how"))
            .picture(|frame| PICTURES.get(OUTWIT).draw(frame, (0, 0))),
    ]
}
