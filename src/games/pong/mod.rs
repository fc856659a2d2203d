//! Pong for two to four, plain or in the arcade.

mod arcade;
mod arena;
mod ball;
mod bot;
mod court;
mod format;
mod game;
mod medals;
mod paddle;
mod rival;
mod rules;
mod show;
mod status;
mod view;

use self::arena::Arena;
use self::format::{Format, Goal};
use self::game::Pong;
use self::rival::Rival;
use crate::cartridge::{
    Control, Hint, Label, Lineup, Options, PartyRound, Place, Seat, Setting, Ticks,
};
use crate::language::{Message, msg};
use crate::ui::palette;

/// How long a round of a cup is played, and its short form.
const ROUND_TIME: Ticks = Ticks::from_seconds(75);
const SHORT_ROUND_TIME: Ticks = Ticks::from_seconds(50);

const OPPONENTS: [(&str, Message); 5] = [
    ("auto", msg!("pong-opponent-auto")),
    ("human", msg!("pong-opponent-human")),
    ("easy", msg!("games-opponent-easy")),
    ("normal", msg!("games-opponent-normal")),
    ("hard", msg!("games-opponent-hard")),
];

pub fn label() -> Label {
    let boot = |seed, options: &Options| {
        Ok(Pong::boot(format_of(options), is_arcade(options).then_some(Arena::Garden), seed))
    };
    let modes = [("classic", msg!("pong-classic")), ("arcade", msg!("pong-arcade"))];
    let label = Label::new("pong", msg!("pong-title"), boot)
        .pitch(msg!("pong-pitch"))
        .worded_how_to_play([
            msg!("pong-how-goal"),
            msg!("pong-how-paddle"),
            msg!("pong-how-walls"),
            msg!("pong-how-button"),
            msg!("pong-how-arcade"),
        ])
        .players(1..=4)
        .art(palette::BLUE, view::cover)
        .setting(
            Setting::number("players", msg!("games-players"), 2..=4, 2)
                .help(msg!("pong-players-help")),
        )
        .setting(
            Setting::number("points", msg!("pong-points"), 1..=99, 10)
                .help(msg!("pong-points-help")),
        )
        .setting(
            Setting::worded_choice("opponent", msg!("games-opponent"), OPPONENTS)
                .help(msg!("pong-opponent-help")),
        )
        .setting(
            Setting::worded_choice("mode", msg!("games-mode"), modes)
                .help(msg!("pong-mode-help"))
                .pictured(view::mode_picture),
        )
        .lineup(lineup)
        .levels(msg!("pong-ladder"), Rival::ALL.map(Rival::id))
        .uses_start()
        .party_round(timed_round(ROUND_TIME).short_form(timed_round(SHORT_ROUND_TIME)))
        .tie_break(cup_round(Goal::SuddenDeath, msg!("pong-tie-break-goal")));
    medals::all().into_iter().fold(label, Label::medal)
}

fn is_arcade(options: &Options) -> bool {
    options.choice("mode") == "arcade"
}

/// The ladder is somebody's from the start, so in the arcade the first paddle is never open.
fn lineup(options: &Options) -> Lineup {
    let standard = Lineup::standard(format_of(options).players, options);
    let first = is_arcade(options).then_some(Place::Human);
    let others = standard.places().iter().copied().skip(first.iter().count());
    Lineup::new(first.into_iter().chain(others))
}

fn format_of(options: &Options) -> Format {
    let players = options.number("players").clamp(2, 4) as usize;
    let points = options.number("points").clamp(1, 99) as u8;
    Format { players, goal: if players == 2 { Goal::Points(points) } else { Goal::Lives(points) } }
}

fn timed_round(limit: Ticks) -> PartyRound {
    cup_round(Goal::Clock(limit), msg!("pong-round-goal"))
        .lasts(Ticks(rules::COUNTDOWN.0 + limit.0))
}

fn cup_round(goal: Goal, sentence: Message) -> PartyRound {
    let controls = vec![Hint::new(Control::Dpad, msg!("pong-hint-steer"))];
    PartyRound::new(sentence, controls, move |seed, players, _| {
        Ok(Pong::boot(Format { players: players.clamp(2, Seat::COUNT), goal }, None, seed))
    })
    .quick()
}
