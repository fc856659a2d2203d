//! The conformance suite for one way to play, which random options may miss.

use couchcade::testing::conform;
use couchcade::{Label, Options};

pub fn conform_with(label: Label, options: &Options) -> Result<(), String> {
    let players = label.lineup_for(options).places().len();
    let options = options.clone();
    let boot = move |seed, _: &Options| label.boot(seed, &options);
    conform(&Label::new("one-way", "One way", boot).players(players..=players))
}
