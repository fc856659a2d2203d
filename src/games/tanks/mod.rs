//! Tanks: turn-based tactics for one to four. This file is its label and its options.

mod bot;
mod game;
mod guide;
mod layout;
mod lobby;
mod maps;
mod orders;
mod play;
mod rules;
#[cfg(test)]
mod self_play;
mod show;
mod sounds;
mod status;
mod view;

use crate::cartridge::{
    Booted, Button, Color, Control, Fault, Hint, Label, Options, PartyRound, Seat, Setting, Ticks,
};
use game::{Mode, Tanks};
use maps::{BRAWL_SIZE, Drawing, Landscape, Source};
use rules::Terms;
use rules::field::LARGEST;

const SHELL: Color = Color::hex(0x5F8F4A);
const HOW_TO_PLAY: [&str; 6] = [
    "Be the last tank standing. Each turn brings 5 points: a move costs 1, and a shot or a reload \
    costs 3. On the bright tiles you keep enough for a shot. You can take back moves, and cancel \
    your aim, until you fire.",
    "The cannon takes a shell and fires straight, up to 6 tiles. It does 2 damage, or 3 from \
    behind, and never misses within 3 tiles.",
    "The mortar takes 2 shells and fires over cover, 3 to 5 steps far.",
    "Shoot a mountain and rocks fall on the tanks beside it. Shoot a house and it leaves shells.",
    "From round 4 fire closes in from the edge. Starting a turn in it costs 2 health.",
    "Whoever goes first has only 3 points in that turn. When time runs out the round is finished, \
    and the most health wins.",
];

pub fn label() -> Label {
    let controls = vec![
        Hint::new(Control::Dpad, "Move"),
        Hint::new(Button::A, "Aim, fire"),
        Hint::new(Button::X, "Mortar"),
        Hint::new(Button::R, "Reload"),
        Hint::new(Button::Y, "End turn"),
    ];
    let goal = "Be the last tank standing. You have 10 seconds a turn, and the fire is closing in.";
    let label = Label::new("tanks", "Tanks", boot)
        .pitch("Take cover, take aim, take turns.")
        .how_to_play(&HOW_TO_PLAY)
        .players(1..=Seat::COUNT)
        .requires(a_tank_for_each_bot)
        .requires(four_tanks_for_teams)
        .requires(a_start_for_each_tank)
        .art(SHELL, view::label_art)
        .party_round(PartyRound::new(goal, controls, boot_brawl));
    settings().into_iter().fold(label, Label::setting)
}

fn settings() -> [Setting; 7] {
    let landscapes = [("random", "Random"), ("highlands", "Highlands"), ("town", "Town")];
    let clocks = [("off", "Off"), ("10", "10 seconds"), ("20", "20 seconds"), ("30", "30 seconds")];
    [
        Setting::number("players", "Tanks", 2..=4, 2).help("How many tanks take the field."),
        Setting::number("bots", "Computers", 0..=4, 0)
            .help("How many tanks the computer drives. Alone? Choose 1."),
        Setting::skill(),
        Setting::file("map", "Map", &["map", "txt"], &landscapes)
            .help("A new map for every match, or one that you drew."),
        Setting::choice("teams", "Teams", &[("off", "All against all"), ("on", "Two against two")])
            .help("With four tanks, 1 and 2 can fight 3 and 4."),
        Setting::number("minutes", "Minutes", 1..=30, 8)
            .help("When they are up, the most health wins."),
        Setting::choice("turn_clock", "Turn clock", &clocks).help("How long a turn may take."),
    ]
}

fn a_tank_for_each_bot(options: &Options) -> Result<(), Fault> {
    let players = options.number("players");
    let bots = options.number("bots");
    if bots > players {
        let cause = format!("bots is {bots}, but players is only {players}; raise players");
        return Err(Fault::of_options(cause));
    }
    Ok(())
}

fn four_tanks_for_teams(options: &Options) -> Result<(), Fault> {
    if has_teams(options) && players(options) != Seat::COUNT {
        return Err(Fault::of_options("teams needs four tanks; set players to 4"));
    }
    Ok(())
}

fn a_start_for_each_tank(options: &Options) -> Result<(), Fault> {
    map_source(options).map(|_| ())
}

fn players(options: &Options) -> usize {
    options.number("players") as usize
}

fn has_teams(options: &Options) -> bool {
    options.choice("teams") == "on"
}

fn map_source(options: &Options) -> Result<Source, Fault> {
    let Some(file) = options.file("map") else {
        return Ok(Source::Generated(Landscape::named(options.choice("map")), LARGEST));
    };
    let players = players(options);
    let map = Drawing::read(file.name(), &file.text()?)?.for_players(players);
    let cause = || format!("{} has too few starting places for {players} tanks", file.name());
    map.map(Source::Drawn).ok_or_else(|| Fault::of_options(cause()))
}

fn boot(seed: u64, options: &Options) -> Result<Booted, Fault> {
    let time = Ticks::from_seconds(60 * options.number("minutes").unsigned_abs());
    let turn_time = options.choice("turn_clock").parse().ok().map(Ticks::from_seconds);
    let terms =
        Terms { teams: has_teams(options), turn_time, ..Terms::full(players(options), time) };
    Ok(Booted::new(Tanks::new(seed, terms, map_source(options)?, Mode::Standalone)))
}

/// A cup must go on, so a drawn map with too few starting places gives way to a generated one.
fn boot_brawl(seed: u64, players: usize, options: &Options) -> Result<Booted, Fault> {
    let drawn = match options.file("map") {
        Some(file) => Drawing::read(file.name(), &file.text()?)?.for_players(players),
        None => None,
    };
    let generated = Source::Generated(Landscape::named(options.choice("map")), BRAWL_SIZE);
    let source = drawn.map_or(generated, Source::Drawn);
    Ok(Booted::new(Tanks::new(seed, Terms::brawl(players), source, Mode::Cup)))
}
