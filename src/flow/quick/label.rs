//! The label that all quick games share.

use super::QuickGame;
use super::cartridge::{COUNTDOWN, Quick, Setup, Venue};
use crate::cartridge::{Label, Lineup, Options, PartyRound, Place, Seat, Setting, Skill, Ticks};
use crate::language::{Message, msg};

/// The label of the quick game `G`, with its options and its party round. `goal` says in a short
/// sentence how to win. Add the pitch, how to play, art and medals as for any label.
pub fn label<G: QuickGame>(id: &str, title: impl Into<Message>, goal: impl Into<Message>) -> Label {
    let title = title.into();
    let goal = goal.into();
    let round = PartyRound::new(goal.clone(), G::controls(), |seed, players, _| {
        Ok(Quick::<G>::boot(seed, Setup { players: players.clamp(2, 4), venue: Venue::Cup }))
    });
    let round = if G::IS_IN_PAIRS { round.in_pairs() } else { round };
    let boot = {
        let title = title.clone();
        move |seed, options: &Options| {
            let venue = Venue::Shelf {
                title: title.clone(),
                goal: goal.clone(),
                options: options.clone(),
                lineup: lineup(options),
                skill: Skill::named(options.choice("skill")).unwrap_or_default(),
            };
            Ok(Quick::<G>::boot(seed, Setup { players: players(options), venue }))
        }
    };
    let players = Setting::number("players", msg!("quick-places"), 2..=4, 4);
    let bots = Setting::number("bots", msg!("quick-bots"), 0..=4, 0);
    let mut label = Label::new(id, title, boot);
    label.traits.joins_with_a = true;
    label
        .players(1..=Seat::COUNT)
        .setting(players.help(msg!("quick-players-help")))
        .setting(bots.help(msg!("quick-bots-help")))
        .setting(Setting::skill().shown_when(|_| true))
        .lineup(lineup)
        .party_round(round.quick().lasts(Ticks(G::USUAL_LENGTH.0 + COUNTDOWN.0)))
}

fn players(options: &Options) -> usize {
    options.number("players").clamp(2, 4) as usize
}

/// The first place is a person's. The others are open, unless they are kept for the computer.
fn lineup(options: &Options) -> Lineup {
    let standard = Lineup::standard(players(options), options);
    Lineup::new(standard.places().iter().enumerate().map(|(index, &place)| match place {
        Place::Human if index > 0 => Place::Open,
        _ => place,
    }))
}
