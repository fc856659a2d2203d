//! Tanks: turn-based tactics for one to four. This file is its label and its options.

mod bot;
mod campaign;
mod game;
mod guide;
mod layout;
mod lobby;
mod maps;
mod medals;
mod mission;
mod orders;
mod play;
mod rules;
#[cfg(test)]
mod self_play;
mod show;
mod sounds;
mod status;
mod view;
mod volley;

use crate::cartridge::{
    Booted, Button, Color, Control, Fault, Hint, Label, Lineup, Options, PartyRound, Place, Seat,
    Setting, Ticks,
};
use crate::language::{Message, msg};
use campaign::Campaign;
use game::{Mode, Tanks};
use maps::{BRAWL_SIZE, Drawing, Landscape, Source};
use mission::Mission;
use rules::field::LARGEST;
use rules::{Map, Terms};
use volley::Volley;

const SHELL: Color = Color::hex(0x5F8F4A);
/// How long the two rounds for a cup take four people.
const BRAWL_LENGTH: Ticks = Ticks::from_seconds(90);
const VOLLEY_LENGTH: Ticks = Ticks::from_seconds(45);
const HOW_TO_PLAY: [Message; 8] = [
    msg!("tanks-how-turn"),
    msg!("tanks-how-cannon"),
    msg!("tanks-how-mortar"),
    msg!("tanks-how-cover"),
    msg!("tanks-how-fire"),
    msg!("tanks-how-time"),
    msg!("tanks-how-skirmish"),
    msg!("tanks-how-campaign"),
];

pub fn label() -> Label {
    let label = Label::new("tanks", msg!("tanks-title"), boot)
        .pitch(msg!("tanks-pitch"))
        .worded_how_to_play(HOW_TO_PLAY)
        .players(1..=Seat::COUNT)
        .lineup(lineup)
        .requires(a_tank_for_each_bot)
        .requires(four_tanks_for_teams)
        .requires(a_start_for_each_tank)
        .requires(a_sound_mission)
        .art(SHELL, view::label_art)
        .levels(msg!("tanks-mode-campaign"), campaign::level_ids())
        .party_round(party_round());
    let label = medals::all().into_iter().fold(label, Label::medal);
    settings().into_iter().fold(label, Label::setting)
}

fn party_round() -> PartyRound {
    let controls = vec![
        Hint::new(Control::Dpad, msg!("games-move")),
        Hint::new(Button::A, msg!("tanks-aim-and-fire")),
        Hint::new(Button::X, msg!("tanks-mortar")),
        Hint::new(Button::R, msg!("tanks-reload")),
        Hint::new(Button::Y, msg!("tanks-end-turn")),
    ];
    let volley = PartyRound::new(msg!("tanks-volley-rule"), Volley::controls(), boot_volley);
    PartyRound::new(msg!("tanks-party-rule"), controls, boot_brawl)
        .lasts(BRAWL_LENGTH)
        .short_form(volley.lasts(VOLLEY_LENGTH))
}

fn settings() -> [Setting; 9] {
    let modes = [
        ("classic", msg!("tanks-mode-classic")),
        ("skirmish", msg!("tanks-mode-skirmish")),
        ("campaign", msg!("tanks-mode-campaign")),
    ];
    let landscapes = [
        ("random", msg!("tanks-map-random")),
        ("highlands", msg!("tanks-map-highlands")),
        ("town", msg!("tanks-map-town")),
    ];
    let clocks = [
        ("off", msg!("settings-off")),
        ("10", msg!("tanks-clock-10")),
        ("20", msg!("tanks-clock-20")),
        ("30", msg!("tanks-clock-30")),
    ];
    let teams = [("off", msg!("tanks-teams-off")), ("on", msg!("tanks-teams-on"))];
    let missions = [("none", msg!("tanks-mission-none"))];
    [
        Setting::worded_choice("mode", msg!("tanks-mode"), modes)
            .help(msg!("tanks-mode-help"))
            .pictured(view::mode_art)
            .shown_when(|options| options.file("mission").is_none()),
        Setting::worded_file("mission", msg!("tanks-mission"), &["mission", "txt"], missions)
            .help(msg!("tanks-mission-help"))
            .shown_when(|options| options.file("mission").is_some()),
        Setting::number("players", msg!("tanks-title"), 2..=4, 2)
            .help(msg!("tanks-players-help"))
            .shown_when(is_a_match),
        Setting::number("bots", msg!("games-computers"), 0..=4, 0)
            .help(msg!("tanks-bots-help"))
            .shown_when(|options| is_a_match(options) || options.number("bots") > 0),
        Setting::skill(),
        Setting::worded_file("map", msg!("tanks-map"), &["map", "txt"], landscapes)
            .help(msg!("tanks-map-help"))
            .shown_when(is_a_match),
        Setting::worded_choice("teams", msg!("tanks-teams"), teams)
            .help(msg!("tanks-teams-help"))
            .shown_when(is_a_match),
        Setting::number("minutes", msg!("tanks-minutes"), 1..=30, 8)
            .help(msg!("tanks-minutes-help"))
            .shown_when(is_a_match),
        Setting::worded_choice("turn_clock", msg!("tanks-clock"), clocks)
            .help(msg!("tanks-clock-help"))
            .shown_when(is_a_match),
    ]
}

/// Whether tanks fight each other, and not through missions.
fn is_a_match(options: &Options) -> bool {
    options.choice("mode") != "campaign" && options.file("mission").is_none()
}

fn is_a_skirmish(options: &Options) -> bool {
    options.choice("mode") == "skirmish"
}

/// Missions have the first two places of a match. A computer beside a person gives way to a second
/// person, because `bots` may be left over from a match.
fn lineup(options: &Options) -> Lineup {
    let standard = Lineup::standard(players(options), options);
    match *standard.places() {
        _ if is_a_match(options) => standard,
        [Place::Human, Place::Computer(_), ..] => Lineup::new([Place::Human, Place::Open]),
        ref places => Lineup::new(places.iter().copied().take(campaign::MOST_PLAYERS)),
    }
}

fn a_tank_for_each_bot(options: &Options) -> Result<(), Fault> {
    let players = options.number("players");
    let bots = options.number("bots");
    if bots > players {
        let cause = msg!("tanks-too-many-bots", bots, players);
        return Err(Fault::of_options(cause));
    }
    Ok(())
}

fn four_tanks_for_teams(options: &Options) -> Result<(), Fault> {
    if has_teams(options) && players(options) != Seat::COUNT {
        return Err(Fault::of_options(msg!("tanks-teams-need-four")));
    }
    Ok(())
}

fn a_start_for_each_tank(options: &Options) -> Result<(), Fault> {
    map_source(options).map(|_| ())
}

fn a_sound_mission(options: &Options) -> Result<(), Fault> {
    own_mission(options).map(|_| ())
}

fn own_mission(options: &Options) -> Result<Option<Mission>, Fault> {
    options.file("mission").map(|file| mission::read(file.name(), &file.text()?)).transpose()
}

fn players(options: &Options) -> usize {
    options.number("players") as usize
}

fn has_teams(options: &Options) -> bool {
    options.choice("teams") == "on"
}

fn map_source(options: &Options) -> Result<Source, Fault> {
    let Some(file) = options.file("map") else {
        let landscape = Landscape::named(options.choice("map"));
        let full = Source::Generated(landscape, LARGEST);
        return Ok(if is_a_skirmish(options) { Source::Close(landscape) } else { full });
    };
    let players = players(options);
    let map = Drawing::read(file.name(), &file.text()?)?.for_players(players);
    let cause = || msg!("tanks-too-few-places", file = file.name(), players);
    map.map(Source::Drawn).ok_or_else(|| Fault::of_options(cause()))
}

fn boot(seed: u64, options: &Options) -> Result<Booted, Fault> {
    if !is_a_match(options) {
        return Ok(Booted::new(Campaign::new(seed, own_mission(options)?)?));
    }
    let time = Ticks::from_seconds(60 * options.number("minutes").unsigned_abs());
    let turn_time = options.choice("turn_clock").parse().ok().map(Ticks::from_seconds);
    let usual = if is_a_skirmish(options) { Terms::skirmish } else { Terms::full };
    let terms = Terms { teams: has_teams(options), turn_time, ..usual(players(options), time) };
    Ok(Booted::new(Tanks::new(seed, terms, map_source(options)?, Mode::Standalone)))
}

/// A cup must go on, so a drawn map with too few starting places gives way to a generated one.
fn drawn_for_a_cup(players: usize, options: &Options) -> Result<Option<Map>, Fault> {
    let Some(file) = options.file("map") else { return Ok(None) };
    Ok(Drawing::read(file.name(), &file.text()?)?.for_players(players))
}

fn boot_brawl(seed: u64, players: usize, options: &Options) -> Result<Booted, Fault> {
    let generated = Source::Generated(Landscape::named(options.choice("map")), BRAWL_SIZE);
    let source = drawn_for_a_cup(players, options)?.map_or(generated, Source::Drawn);
    Ok(Booted::new(Tanks::new(seed, Terms::brawl(players), source, Mode::Cup)))
}

fn boot_volley(seed: u64, players: usize, options: &Options) -> Result<Booted, Fault> {
    let landscape = Landscape::named(options.choice("map"));
    Ok(Booted::new(Volley::new(seed, players, drawn_for_a_cup(players, options)?, landscape)))
}
