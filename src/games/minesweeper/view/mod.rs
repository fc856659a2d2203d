//! Paints the game, in either look.

mod board;
mod classic;
mod modern;
mod notes;
mod popups;
mod result;
mod roster;
mod skin;

use self::classic::Classic;
use self::modern::Modern;
use self::skin::{Ground, Mood, Skin};
use super::game::Game;
use super::popup::Popup;
use super::rules::{Mode, PARTY_LIMIT, Phase};
use super::setup::{Look, Setup};
use crate::cartridge::{Context, Frame, Label, Point, Rect, Ticks};
use crate::ui::{self, Sheet, Sprite, palette, shapes};

static CELLS: Sheet = Sheet::new(include_str!("../../../../assets/minesweeper/cells.sprites"));
static PICTURES: Sheet = Sheet::new(include_str!("../../../../assets/minesweeper/desktop.sprites"));

/// How long the face holds its breath after a move.
const GASP: Ticks = Ticks(8);

/// Everything that a picture is made from.
struct Scene<'a> {
    game: &'a Game,
    setup: &'a Setup,
    context: &'a Context,
    skin: &'a dyn Skin,
}

pub fn draw(frame: &mut Frame, game: &Game, setup: &Setup, context: &Context) {
    let is_classic = setup.look == Look::Classic;
    let scene = Scene { game, setup, context, skin: if is_classic { &Classic } else { &Modern } };
    let is_minimised = game.desktop.icon.is_some();
    frame.clipped(Frame::STAGE, |frame| {
        if !is_classic {
            frame.fill(Frame::STAGE, modern::GROUND);
        } else if is_minimised || !setup.layout.is_maximised() {
            scene.desktop(frame);
            scene.taskbar(frame);
        } else {
            Classic.panel(frame, Frame::STAGE);
        }
        if !is_minimised {
            frame.shifted(game.motion.effects.tremor(context), |frame| scene.game_window(frame));
            scene.decorations(frame);
        }
        if setup.has_menu() {
            let is_open = game.desktop.popup.is_some_and(Popup::is_menu);
            scene.skin.start_button(frame, game.desktop.start_button(setup), is_open);
        }
        if let Some(popup) = game.desktop.popup {
            scene.popup(frame, popup);
        }
    });
}

impl Scene<'_> {
    fn window(&self, frame: &mut Frame, rect: Rect, title: &str) {
        self.skin.panel(frame, rect);
        self.skin.title(frame, rect, title);
    }

    fn game_window(&self, frame: &mut Frame) {
        let layout = &self.setup.layout;
        let level = self.setup.level().map_or("Custom", |level| level.title);
        let guessing = !self.setup.rules.no_guess && !self.setup.rules.is_hunt();
        let (name, level) = match guessing {
            true => ("", format!("{level}, with guessing")),
            false => ("Minesweeper - ", level.into()),
        };
        match self.setup.look {
            Look::Classic if self.setup.has_desktop() => {
                if !layout.is_maximised() {
                    self.skin.panel(frame, layout.window);
                }
                self.skin.title(frame, layout.window, &format!("{name}{level}"));
                classic::minimise_button(frame, layout.minimise_button());
            }
            Look::Classic => self.window(frame, layout.window, "Minesweeper"),
            Look::Modern if self.setup.has_menu() => self.skin.title(frame, layout.window, &level),
            Look::Modern => {}
        }
        self.header(frame, layout.header);
        if self.setup.rules.players > 1 {
            self.roster(frame);
        } else if layout.is_maximised() && self.words().is_none() {
            self.progress(frame, layout.roster);
        }
        if let Some(lens) = layout.lens {
            self.lens(frame, lens);
        }
        if layout.is_maximised() && self.setup.has_desktop() {
            self.clock(frame, Rect { x: 283, w: 34, ..layout.start });
        }
        self.board(frame);
    }

    fn header(&self, frame: &mut Frame, rect: Rect) {
        let (round, rules) = (&self.game.round, &self.setup.rules);
        let seconds = match rules.mode {
            Mode::Party => PARTY_LIMIT.seconds().saturating_sub(round.clock.seconds()),
            _ => round.clock.seconds().min(999),
        };
        let unflagged = (rules.field.mines - round.board.flags().len()).max(-99);
        let margin = if self.setup.layout.is_maximised() { 2 } else { 4 };
        let counter = Rect::new(rect.x + margin, rect.y + 3, 35, 21);
        self.skin.well(frame, rect);
        self.skin.counter(frame, counter, "mines", unflagged);
        let timer = Rect { x: rect.right() - margin - counter.w, ..counter };
        self.skin.counter(frame, timer, "time", seconds as i32);
        self.skin.face(frame, self.setup.layout.face(), self.mood());
    }

    fn mood(&self) -> Mood {
        let Game { round, motion, hands, .. } = self.game;
        let just_dug = motion.age < GASP && !motion.fresh.is_empty();
        let is_pressing = hands[self.game.in_focus(self.setup).index()].pressing;
        match round.phase {
            Phase::Won => Mood::Cool,
            Phase::Lost { .. } => Mood::Dead,
            Phase::Dealing { .. } => Mood::Gasp,
            _ if just_dug || is_pressing => Mood::Gasp,
            _ => Mood::Smile,
        }
    }

    /// What lies over the window.
    fn decorations(&self, frame: &mut Frame) {
        self.note(frame);
        self.game.motion.effects.draw(frame);
        if self.game.round.phase == Phase::Won {
            ui::confetti(frame, self.context, self.game.motion.ending);
            self.result(frame);
        }
    }
}

/// Where the corner of `sprite` goes for it to stand in the middle of `rect`.
fn centered(sprite: &Sprite, rect: Rect) -> Point {
    rect.corner() + ((rect.w - sprite.bounds().w) / 2, (rect.h - sprite.bounds().h) / 2)
}

/// The picture on the cartridge: a mine that looms over a corner of a board.
pub fn label_art(frame: &mut Frame) {
    const SIDE: i32 = 10;
    const BOARD: [&str; 3] = [".1F####", ".123F##", "...12##"];
    shapes::gradient(frame, Label::ART, &[palette::PINE, classic::TEAL, classic::TEAL]);
    let glow = Point::new(45, 17);
    for (radius, color) in [(19, palette::TEAL), (15, palette::SKY), (12, palette::ICE)] {
        shapes::disc(frame, glow, radius, color);
    }
    for (y, row) in (0..).zip(BOARD) {
        for (x, letter) in (0..).zip(row.chars()) {
            let square = Rect::new(x * SIDE - 3, 21 + y * SIDE, SIDE, SIDE);
            let is_covered = matches!(letter, '#' | 'F');
            Classic.ground(frame, square, if is_covered { Ground::Covered } else { Ground::Open });
            let (at, colors) = (square.corner() + (2, 2), Classic.colors());
            if let Some(number) = letter.to_digit(10) {
                let color = colors.digits[number as usize - 1];
                CELLS.get(&format!("m{number}")).draw_silhouette(frame, at, color);
            } else if letter == 'F' {
                CELLS.get("mflag").draw_tinted(frame, at - (0, 1), colors.flag);
            }
        }
    }
    frame.blend(Rect::new(37, 27, 19, 4), palette::INK, 70);
    PICTURES.get("mine").draw(frame, glow - (11, 11));
    PICTURES.get("cool").draw(frame, (6, 3));
}
