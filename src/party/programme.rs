//! The games that a cup can draw on.

use super::rules::Plan;
use crate::cartridge::{Label, Options, PartyRound, Setting};

/// The most files from `roms/` that are offered. Each adds a line to the setup screen.
const FILE_LIMIT: usize = 24;

/// One label's round.
pub struct Act {
    pub label: Label,
    pub round: PartyRound,
}

pub struct Programme {
    pub acts: Vec<Act>,
    /// What settles a tie, even when its game is left out.
    pub tie_break: Option<Act>,
}

/// Whether `id` is the path of a file, which may change or vanish while a cup is suspended.
pub fn is_file(id: &str) -> bool {
    id.contains('.')
}

impl Programme {
    pub fn of(shelf: &[Label]) -> Self {
        let act = |label: &Label, round: &Option<PartyRound>| {
            round.clone().map(|round| Act { label: label.clone(), round })
        };
        let acts = |files: bool| {
            let labels = shelf.iter().filter(move |label| is_file(&label.id) == files);
            labels.filter_map(|label| act(label, &label.party_round))
        };
        Self {
            acts: acts(false).chain(acts(true).take(FILE_LIMIT)).collect(),
            tie_break: shelf.iter().find_map(|label| act(label, &label.tie_break)),
        }
    }

    pub fn find(&self, id: &str) -> Option<&Act> {
        self.acts.iter().find(|act| act.label.id == id)
    }

    /// An option for each game, which leaves it in or out.
    pub fn switches(&self) -> impl Iterator<Item = Setting> {
        self.acts.iter().map(|Act { label, .. }| {
            Setting::choice(&label.id, &label.title, &[("on", "In the cup"), ("off", "Left out")])
                .default(if is_file(&label.id) { "off" } else { "on" })
                .help("Whether this game can be a round.")
        })
    }

    /// The options that boot a cup with that plan.
    pub fn options_for(&self, plan: &Plan) -> Options {
        let ids = self.acts.iter().map(|act| &act.label.id);
        let switch = |id| if plan.games.contains(id) { "on" } else { "off" };
        let rounds = Options::default().with("rounds", i32::from(plan.rounds));
        ids.fold(rounds, |options, id| options.with(id, switch(id)))
    }

    /// The ids of the games that `options` leave in.
    pub fn switched_on(&self, options: &Options) -> Vec<String> {
        let ids = self.acts.iter().map(|act| act.label.id.clone());
        ids.filter(|id| options.choice(id) == "on").collect()
    }
}
