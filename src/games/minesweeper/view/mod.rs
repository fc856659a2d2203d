//! Paints the game, in either look.

mod art;
mod board;
mod classic;
mod lesson;
mod map;
mod modern;
mod notes;
mod popups;
mod result;
mod roster;
mod scene;
mod side;
mod skin;
mod sprites;

pub use self::art::{daily_art, label_art, lives_art, mode_art};
use self::classic::Classic;
pub use self::map::draw as draw_map;
use self::modern::Modern;
use self::scene::Scene;
use self::skin::{Mood, Skin};
use super::game::Game;
use super::popup::Popup;
use super::rules::Phase;
use super::setup::{Look, Setup};
use crate::cartridge::{Context, Frame, Rect, Ticks};
use crate::language::{msg, tr};

/// How long the face holds its breath after a move.
const GASP: Ticks = Ticks(8);

pub fn draw(frame: &mut Frame, game: &Game, setup: &Setup, context: &Context) {
    let is_classic = setup.look == Look::Classic;
    let scene = Scene { game, setup, context, skin: if is_classic { &Classic } else { &Modern } };
    let is_minimised = game.desktop.icon.is_some();
    frame.clipped(Frame::STAGE, |frame| {
        if !is_classic {
            frame.fill(Frame::STAGE, modern::GROUND);
        } else if is_minimised || !setup.layout.is_maximised() {
            classic::desktop(frame, &scene);
            classic::taskbar(frame, &scene);
        } else {
            Classic.panel(frame, Frame::STAGE);
        }
        if !is_minimised {
            frame.shifted(game.motion.effects.tremor(context), |frame| game_window(frame, &scene));
            decorations(frame, &scene);
        }
        if setup.has_menu() {
            let is_open = game.desktop.popup.is_some_and(Popup::is_menu);
            scene.skin.start_button(frame, game.desktop.start_button(setup), is_open);
        }
        if let Some(popup) = game.desktop.popup {
            popups::draw(frame, &scene, popup);
        }
    });
}

fn game_window(frame: &mut Frame, scene: &Scene) {
    let layout = &scene.setup.layout;
    let level = scene.setup.title();
    let guessing = !scene.setup.rules.no_guess && !scene.setup.rules.is_hunt();
    let brief = if guessing { msg!("minesweeper-window-guessing", level) } else { level.clone() };
    let full = if guessing { brief.clone() } else { msg!("minesweeper-window", level) };
    match scene.setup.look {
        Look::Classic if scene.setup.has_desktop() => {
            if !layout.is_maximised() {
                scene.skin.panel(frame, layout.window);
            }
            scene.skin.title(frame, layout.window, &full.words());
            classic::minimise_button(frame, layout.minimise_button());
        }
        Look::Classic if scene.setup.has_menu() => scene.window(frame, layout.window, &brief),
        Look::Classic => scene.window(frame, layout.window, &msg!("minesweeper-title")),
        Look::Modern if scene.setup.has_menu() => {
            scene.skin.title(frame, layout.window, &brief.words())
        }
        Look::Modern => {}
    }
    header(frame, scene, layout.header);
    side_panels(frame, scene);
    if layout.is_maximised() && scene.setup.has_desktop() {
        classic::clock(frame, scene, Rect { x: 283, w: 34, ..layout.start });
    }
    board::draw(frame, scene);
    side::draw(frame, scene);
}

/// The roster or the progress, and the lens, as far as the result does not take their place.
fn side_panels(frame: &mut Frame, scene: &Scene) {
    let Setup { rules, layout, .. } = scene.setup;
    let round = &scene.game.round;
    if rules.is_hunt() || (rules.players > 1 && !round.is_over()) {
        roster::draw(frame, scene);
    } else if layout.is_maximised() && notes::message(scene).is_none() && !round.is_over() {
        result::progress(frame, scene, layout.roster);
    }
    if let Some(lens) = layout.lens.filter(|_| round.phase != Phase::Won) {
        board::lens(frame, scene, lens);
    }
}

fn header(frame: &mut Frame, scene: &Scene, rect: Rect) {
    let round = &scene.game.round;
    let rules = &scene.setup.rules;
    let seconds = match rules.time_limit() {
        Some(limit) => limit.seconds().saturating_sub(round.clock.seconds()),
        None => round.clock.seconds().min(999),
    };
    let unflagged = (rules.field.mines - round.board.flags().len()).max(-99);
    let margin = if scene.setup.layout.is_maximised() { 2 } else { 4 };
    let counter = Rect::new(rect.x + margin, rect.y + 3, 35, 21);
    scene.skin.well(frame, rect);
    scene.skin.counter(frame, counter, &tr!("minesweeper-counter-mines"), unflagged);
    let timer = Rect { x: rect.right() - margin - counter.w, ..counter };
    scene.skin.counter(frame, timer, &tr!("minesweeper-counter-time"), seconds as i32);
    scene.skin.face(frame, scene.setup.layout.face(), mood(scene));
}

fn mood(scene: &Scene) -> Mood {
    let Game { round, motion, players, .. } = scene.game;
    let just_dug = motion.age < GASP && !motion.fresh.is_empty();
    let is_pressing = players[scene.game.in_focus(scene.setup).index()].pressing;
    match round.phase {
        Phase::Won => Mood::Cool,
        Phase::Lost { .. } => Mood::Dead,
        Phase::Dealing { .. } => Mood::Gasp,
        _ if just_dug || is_pressing => Mood::Gasp,
        _ => Mood::Smile,
    }
}

/// What lies over the window.
fn decorations(frame: &mut Frame, scene: &Scene) {
    notes::draw(frame, scene);
    scene.game.motion.effects.draw(frame);
    if scene.game.round.is_over() {
        result::draw(frame, scene);
    }
}
