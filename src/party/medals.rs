//! The cup's medals, and who has earned them.

use super::ledger::Ledger;
use super::rules::{Cup, LONG_ROUNDS, SHORT_ROUNDS};
use super::sprites::SPRITES;
use crate::cartridge::{Frame, Medal, Output, Seat};
use crate::language::msg;

/// How many rounds must be over before a last place is worth coming back from.
const EARLY_ROUNDS: usize = 2;

pub fn all() -> [Medal; 6] {
    fn paint(frame: &mut Frame, icon: &str) {
        SPRITES.get(icon).draw(frame, (0, 0));
    }
    [
        Medal::new("champion", msg!("party-medal-champion"), msg!("party-medal-champion-how"))
            .picture(|frame| paint(frame, "crown")),
        Medal::new("sweep", msg!("party-medal-sweep"), msg!("party-medal-sweep-how"))
            .picture(|frame| paint(frame, "broom")),
        Medal::new("comeback", msg!("party-medal-comeback"), msg!("party-medal-comeback-how"))
            .picture(|frame| paint(frame, "rise")),
        Medal::new("nerves", msg!("party-medal-nerves"), msg!("party-medal-nerves-how"))
            .picture(|frame| paint(frame, "bolt")),
        Medal::new("partners", msg!("party-medal-partners"), msg!("party-medal-partners-how"))
            .picture(|frame| paint(frame, "pair")),
        Medal::new("marathon", msg!("party-medal-marathon"), msg!("party-medal-marathon-how"))
            .picture(|frame| paint(frame, "finish")),
    ]
}

/// Gives `seat` what it has earned in a cup that is over.
pub fn award(seat: Seat, cup: &Cup, ledger: &Ledger, output: &mut Output) {
    let rounds = || ledger.rounds();
    let is_champion = cup.leaders() == [seat];
    let is_sweep =
        rounds().count() >= SHORT_ROUNDS.into() && rounds().all(|it| it.was_won_by(seat));
    let was_last = rounds().skip(EARLY_ROUNDS).any(|round| round.found_last(seat));
    let played = rounds().filter(|round| round.place(seat).is_some()).count();
    for (medal, is_earned) in [
        ("champion", is_champion),
        ("sweep", is_sweep),
        ("comeback", is_champion && was_last),
        (
            "nerves",
            ledger.sudden_death().is_some_and(|round| is_champion && round.was_won_by(seat)),
        ),
        ("partners", rounds().any(|round| round.is_in_pairs && round.was_won_by(seat))),
        ("marathon", played >= LONG_ROUNDS.into()),
    ] {
        if is_earned {
            output.award(seat, medal);
        }
    }
}
