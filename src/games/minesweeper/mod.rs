//! Minesweeper: boards that never need a guess, alone, together or as a hunt.

mod bot;
mod cartridge;
mod desktop;
mod game;
mod hints;
mod layout;
mod level;
mod medals;
mod motion;
mod path;
mod path_cartridge;
mod popup;
mod rules;
mod settings;
mod setup;
mod status;
mod view;

use self::cartridge::Minesweeper;
use self::level::Category;
use self::path_cartridge::PathCartridge;
use self::rules::{Lesson, Mode, PARTY_LIMIT, RUSH_LIMIT};
use self::setup::{Look, Setup};
use crate::cartridge::{Booted, Button, Control, Hint, Label, PartyRound};
use crate::language::{Message, msg};
use crate::ui::palette;

const HOW_TO_PLAY: [Message; 5] = [
    msg!("minesweeper-how-open"),
    msg!("minesweeper-how-flag"),
    msg!("minesweeper-how-hint"),
    msg!("minesweeper-how-together"),
    msg!("minesweeper-how-hunt"),
];

pub fn label() -> Label {
    let label = Label::new("minesweeper", msg!("minesweeper-title"), |seed, options| {
        Ok(if setup::is_path(options) {
            Booted::new(PathCartridge::new(Look::of(options), seed))
        } else {
            Booted::new(Minesweeper::new(Setup::of(options), seed))
        })
    });
    let label = settings::all().fold(label, Label::setting);
    (medals::all().into_iter().fold(label, Label::medal))
        .levels(msg!("minesweeper-path"), Lesson::all().iter().map(|lesson| lesson.id))
        .pitch(msg!("minesweeper-pitch"))
        .worded_how_to_play(HOW_TO_PLAY)
        .categories(Category::title_of)
        .players(1..=4)
        .art(palette::TEAL, view::label_art)
        .lineup(setup::lineup)
        .requires(setup::room_for_the_mines)
        .uses_start()
        .party_round(party_round())
}

fn party_round() -> PartyRound {
    let round = |mode, goal: Message| {
        let controls = vec![
            Hint::new(Control::Dpad, msg!("minesweeper-hint-move")),
            Hint::new(Button::A, msg!("minesweeper-hint-dig")),
        ];
        PartyRound::new(goal, controls, move |seed, players, options| {
            Ok(Booted::new(Minesweeper::new(Setup::party(mode, players, options), seed)))
        })
    };
    let rush = round(Mode::Rush, msg!("minesweeper-rush-goal")).all_at_once().lasts(RUSH_LIMIT);
    round(Mode::Party, msg!("minesweeper-round-goal")).lasts(PARTY_LIMIT).short_form(rush)
}
