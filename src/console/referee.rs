//! Stands beside the game: keeps its results, its time and its turns, and holds up signs about them.

use std::collections::VecDeque;

use super::pad_passing::PadPassing;
use super::slot::CartridgeSlot;
use super::timekeeper::Timekeeper;
use crate::cartridge::{Date, Feat, Label, Sound, Ticks};
use crate::catalog::{Catalog, ShelfItem};
use crate::controls::Reading;
use crate::flow::daily;
use crate::screens::{Couch, Sign};
use crate::session::{Claim, Effects, Session};
use crate::store::{Achievement, Round, Store};

const SIGN_SHOWN: Ticks = Ticks::from_seconds(4);

#[derive(Default)]
pub struct Referee {
    timekeeper: Timekeeper,
    passing: PadPassing,
    /// Signs that are shown one after the other, and for how long the first has been.
    announcements: VecDeque<Sign>,
    shown: Ticks,
}

impl Referee {
    /// Takes in a step of the game.
    pub fn follow(
        &mut self,
        couch: Couch,
        slot: &mut CartridgeSlot,
        catalog: &Catalog,
        reading: &Reading,
        effects: &mut Effects,
    ) {
        let Ok((game, store)) = slot.inserted() else { return };
        self.passing.follow(couch, game.session(), reading);
        let of_a_cup = effects.cup_round.take().map(|round| {
            let key = with_id(catalog, &round.cartridge).map(|item| item.key().into());
            Round { cartridge: key.unwrap_or(round.cartridge), ..round }
        });
        for round in of_a_cup.into_iter().chain(effects.round.take()) {
            if let Some(day) = round.outcome.day {
                let earlier = store.records().honours().daily_results(&round.cartridge, day);
                effects.claims.retain(|claim| !daily::is_second_try(&earlier, &claim.player, day));
            }
            store.count(round);
            self.timekeeper.end_round();
        }
        for claim in effects.claims.drain(..) {
            let label = match &claim.cartridge {
                Some(id) => with_id(catalog, id).and_then(ShelfItem::label),
                None => Some(game.session().label()),
            };
            self.announcements.extend(label.and_then(|label| grant(claim, label, store)));
        }
    }

    /// Lets a tick of play pass that has taken `seconds`. Gives the sound of a sign that goes up.
    pub fn tick(&mut self, couch: Couch, slot: &mut CartridgeSlot, seconds: f64) -> Option<Sound> {
        let (game, store) = slot.inserted().ok()?;
        if let Some(left) = self.timekeeper.count(couch, store, game.session(), seconds) {
            self.announcements.retain(|sign| !matches!(sign, Sign::TimeLeft(_)));
            self.announcements.push_front(Sign::TimeLeft(left));
            self.shown = Ticks::ZERO;
        }
        let sound = self.announcements.front()?.sound().filter(|_| self.shown == Ticks::ZERO);
        self.shown.count_up();
        if self.shown >= SIGN_SHOWN {
            self.announcements.pop_front();
            self.shown = Ticks::ZERO;
        }
        sound
    }

    /// For a tick on which nothing is played.
    pub fn rest(&mut self, today: Date, store: &mut Store) {
        self.timekeeper.pay(today, store);
    }

    pub fn change_game(&mut self) {
        self.timekeeper.change_game();
        self.passing = PadPassing::default();
        self.announcements.clear();
        self.shown = Ticks::ZERO;
    }

    pub fn is_time_up(&self, couch: Couch, store: &Store, game: &Session) -> bool {
        self.timekeeper.is_up(couch, store, game)
    }

    pub fn signs(&self, couch: Couch, store: &Store, game: &Session) -> Vec<Sign> {
        let players = game.players(couch.sign_ins, store.records());
        let mut signs = Vec::from_iter(self.announcements.front().cloned());
        if let Some((place, own)) = self.passing.wanted(couch, game) {
            signs.push(Sign::PassPad {
                to: players[place.index()].clone(),
                own,
                age: self.passing.waited(),
            });
        }
        signs.extend(players.into_iter().filter(|player| player.stand_in).map(Sign::StandIn));
        signs
    }
}

fn with_id<'a>(catalog: &'a Catalog, id: &str) -> Option<&'a ShelfItem> {
    catalog.items().iter().find(|item| item.label().is_some_and(|label| label.id == id))
}

/// Keeps what is new to the player, and gives the sign for a medal.
fn grant(
    Claim { player, name, feat, .. }: Claim,
    label: &Label,
    store: &mut Store,
) -> Option<Sign> {
    let progress = store.records().honours().progress(name.as_deref(), &label.game);
    if !label.declares(&feat) || !progress.lacks(&feat) {
        return None;
    }
    store.award(Achievement { game: label.game.clone(), player: name, feat: feat.clone() });
    let medal = label.medals.iter().find(|medal| feat == Feat::Medal(medal.id.clone()))?;
    Some(Sign::Medal { player, medal: medal.clone() })
}
