//! The family table: what each player has won, in all games together.

use std::cmp::Reverse;

use crate::cartridge::{Label, Player, Progress, Seat};
use crate::catalog::ShelfItem;
use crate::party;
use crate::screens::view::View;
use crate::session::player_of;

pub struct Standing {
    pub player: Player,
    pub is_guest: bool,
    /// Rounds, those of cups too.
    pub played: u32,
    pub won: u32,
    pub cups: u32,
    pub medals: usize,
}

impl Standing {
    fn of(view: &View, player: Player, is_guest: bool) -> Self {
        let mut standing = Self { player, is_guest, played: 0, won: 0, cups: 0, medals: 0 };
        for (key, record) in view.store.records().of_player(&standing.player.name) {
            if key == party::ID {
                standing.cups = record.won;
            } else {
                standing.played = standing.played.saturating_add(record.played);
                standing.won = standing.won.saturating_add(record.won);
            }
        }
        let earned = |label: &Label| {
            let progress = standing.progress(view, label);
            label.medals.iter().filter(|medal| progress.has_medal(&medal.id)).count()
        };
        Self { medals: games(view).map(earned).sum(), ..standing }
    }

    pub fn progress(&self, view: &View, label: &Label) -> Progress {
        let name = Some(&*self.player.name).filter(|_| !self.is_guest);
        view.store.records().honours().progress(name, &label.game)
    }

    /// Those with the same are level.
    pub fn merit(&self) -> (u32, u32) {
        (self.won, self.cups)
    }
}

/// The named players, the leader first. A home that has none has its guests.
pub fn table(view: &View) -> Vec<Standing> {
    let named =
        view.store.players().all().iter().map(|it| Standing::of(view, player_of(it), false));
    let mut table = Vec::from_iter(named);
    if table.is_empty() {
        let guests = Seat::ALL.map(|seat| Standing::of(view, Player::guest(seat), true));
        let has_played =
            |(index, it): &(usize, Standing)| *index == 0 || it.played.max(it.cups) > 0;
        table.extend(guests.into_iter().enumerate().filter(has_played).map(|(_, it)| it));
    }
    table.sort_by_key(|standing| Reverse((standing.merit(), standing.medals)));
    table
}

/// The built-in games and the cup.
pub fn games<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Label> {
    view.catalog.items().iter().take_while(|item| item.is_built_in()).filter_map(ShelfItem::label)
}
