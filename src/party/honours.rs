//! The awards at the end of a cup. Each player gets a different one, and it says something true of them.

use serde::Serialize;

use super::ledger::{Ledger, Played};
use crate::cartridge::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Honour {
    /// Nobody did better in the quick games.
    Thumbs,
    /// Nobody did better in the thoughtful ones.
    Mind,
    /// Rose from the last place.
    Comeback,
    /// Won a round in pairs.
    Partner,
    /// Won the final.
    Finisher,
    /// Won the first round.
    Starter,
    /// Finished a round ahead of the champion.
    GiantSlayer,
    /// Never came last.
    Steady,
    /// Played on from the last place.
    Fighter,
    /// Won the cup.
    Champion,
    /// Took part, as did the next two.
    Sport,
    Breeze,
    Charm,
}

/// From the most telling to the least.
pub const EARNED: [Honour; 9] = {
    use Honour::{
        Comeback, Fighter, Finisher, GiantSlayer, Mind, Partner, Starter, Steady, Thumbs,
    };
    [Thumbs, Mind, Comeback, Partner, Finisher, Starter, GiantSlayer, Steady, Fighter]
};

/// For whoever is left: enough for the champion and three others.
pub const SPARE: [Honour; Seat::COUNT] =
    [Honour::Champion, Honour::Sport, Honour::Breeze, Honour::Charm];

/// Each seat's award in a cup that ended with those `places`. There is none for someone who left
/// every round to the computer.
pub fn honours(ledger: &Ledger, places: &[u8]) -> Vec<Option<Honour>> {
    let has_played = |seat: &Seat| ledger.rounds().any(|round| round.place(*seat).is_some());
    let earned = |seat| EARNED.into_iter().filter(move |&it| deserves(seat, it, ledger, places));
    let mut queue: Vec<Seat> = Seat::first(places.len()).filter(has_played).collect();
    // Those with the least to choose from choose first.
    queue.sort_by_key(|&seat| earned(seat).count());
    let mut given = vec![None; places.len()];
    for seat in queue {
        let spare = SPARE.into_iter().filter(|&it| deserves(seat, it, ledger, places));
        let free = earned(seat).chain(spare).find(|&honour| !given.contains(&Some(honour)));
        given[seat.index()] = free;
    }
    given
}

fn deserves(seat: Seat, honour: Honour, ledger: &Ledger, places: &[u8]) -> bool {
    let mut rounds = ledger.rounds();
    let mut seats = Seat::first(places.len());
    let is_best = |is_quick: bool| {
        let of_kind = || ledger.rounds().filter(|round| round.is_quick == is_quick);
        let beaten = |seat| of_kind().map(|round| round.beaten_by(seat)).sum::<usize>();
        beaten(seat) > 0 && Seat::first(places.len()).all(|other| beaten(other) <= beaten(seat))
    };
    let is_won = |round: &Played| round.was_won_by(seat);
    let played_from_last = |round: &Played| round.found_last(seat) && round.place(seat).is_some();
    match honour {
        Honour::Thumbs => is_best(true),
        Honour::Mind => is_best(false),
        Honour::Comeback => {
            places.iter().any(|&other| other > places[seat.index()]) && rounds.any(played_from_last)
        }
        Honour::Partner => rounds.any(|round| round.is_in_pairs && is_won(round)),
        Honour::Finisher => rounds.next_back().is_some_and(is_won),
        Honour::Starter => rounds.next().is_some_and(is_won),
        Honour::GiantSlayer => seats
            .find(|other| places[other.index()] == 1)
            .is_some_and(|best| rounds.any(|round| round.beaten_by(seat) > round.beaten_by(best))),
        Honour::Steady => rounds.all(|round| round.beaten_by(seat) > 0),
        Honour::Fighter => rounds.any(played_from_last),
        Honour::Champion => places[seat.index()] == 1,
        Honour::Sport | Honour::Breeze | Honour::Charm => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_awards_differ_even_if_every_round_was_drawn() {
        let mut ledger = Ledger::default();
        ledger.record(Played {
            is_quick: true,
            is_in_pairs: false,
            is_sudden_death: false,
            places: vec![1; 4],
            standings: vec![1; 4],
            absent: Vec::new(),
        });
        let awards = [Honour::Sport, Honour::Breeze, Honour::Champion, Honour::Charm];
        assert_eq!(honours(&ledger, &[2, 2, 1, 2]), awards.map(Some));
    }
}
