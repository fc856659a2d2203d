//! Draws the console: a game or the shelf, then the open screen, the hint bar and any notice.

use super::notices::Tone;
use super::overlay::{self, HINT_BAR};
use super::table;
use super::{Console, Pace};
use crate::cartridge::{Button, Control, Frame, Glyph, Hint, Rect, Ticks, Viewport};
use crate::config::Hotkey;
use crate::controls::Hands;
use crate::ui::palette::INK;
use crate::ui::{self, Ramp};

/// How long a ROM shows the way back to the menu.
const WAY_BACK: Ticks = Ticks::from_seconds(4);

/// How long it is shown which seat a pad has taken.
pub const JOIN_SHOWN: Ticks = Ticks::from_seconds(2);

/// What a front end shows.
pub struct Picture<'a> {
    /// Its viewport is scaled to the screen.
    pub frame: &'a Frame,
    /// Over a ROM: the console's own layer, premultiplied, to be shown at 4:3.
    pub overlay: Option<&'a Frame>,
}

impl Picture<'_> {
    /// Both layers as one frame, with a smaller picture in its middle.
    pub fn flattened(&self) -> Frame {
        let area = self.frame.viewport().area;
        let mut flat = Frame::new();
        let cells: Vec<i32> = (0..area.w * area.h).collect();
        let corner = Rect::around(Frame::AREA.center(), area.w, area.h).corner();
        flat.stamp(corner, area.w as usize, &cells, |cell| {
            self.frame.get(area.corner() + (cell % area.w, cell / area.w))
        });
        self.overlay.into_iter().for_each(|overlay| flat.cover(overlay));
        flat
    }
}

/// The frames that are drawn into, kept to save making them anew.
#[derive(Default)]
pub(super) struct Canvas {
    base: Frame,
    overlay: Frame,
}

impl Console {
    pub fn draw(&mut self) -> Picture<'_> {
        let mut canvas = self.canvas.take().unwrap_or_default();
        canvas.base.set_viewport(Viewport::default());
        self.draw_base(&mut canvas.base);
        let layered = canvas.base.viewport() != Viewport::default();
        if layered {
            canvas.overlay.erase();
        }
        let used = self.draw_layer(if layered { &mut canvas.overlay } else { &mut canvas.base });
        self.stale = false;
        let canvas = self.canvas.insert(canvas);
        Picture { frame: &canvas.base, overlay: (layered && used).then_some(&canvas.overlay) }
    }

    /// What is behind the menus.
    pub(super) fn draw_base(&self, frame: &mut Frame) {
        match (&self.playback, &self.machine.game) {
            (Some(playback), _) => playback.draw(frame),
            (None, Some(game)) => self.machine.draw_game(game, frame),
            (None, None) => self.shelf.draw(frame, &self.machine),
        }
    }

    /// Says whether it drew anything.
    fn draw_layer(&self, frame: &mut Frame) -> bool {
        let machine = &self.machine;
        let resolve = |hints| overlay::resolve(machine, hints, Some);
        let mut used = true;
        if let Some((screen, below)) = self.screens.split_last() {
            below
                .iter()
                .filter(|below| below.is_backdrop())
                .for_each(|below| below.draw(frame, machine));
            screen.draw(frame, machine);
            overlay::hint_bar(frame, &resolve(screen.hints(machine)), &[]);
        } else if let Some(playback) =
            self.playback.as_ref().filter(|_| self.pace == Pace::FullSpeed)
        {
            // With nobody there to steer it, a recording looks just as the game did.
            if let Some((menu, hints)) = playback.hint_bar().split_last() {
                overlay::hint_bar(frame, hints, std::slice::from_ref(menu));
            }
        } else if let Some(playback) = &self.playback {
            let verb = if playback.is_over() {
                "Again"
            } else if playback.paused {
                "Play"
            } else {
                "Pause"
            };
            let hints =
                resolve(vec![Hint::new(Button::A, verb), Hint::new(Control::LeftRight, "Skip")]);
            overlay::hint_bar(frame, &hints, &resolve(vec![Hint::new(Control::Menu, "Quit")]));
            let (done, all) = playback.progress();
            ui::slider(
                frame,
                Rect::new(150, HINT_BAR.y + 2, 96, 9),
                done as i32,
                all as i32,
                Ramp::GOLD,
            );
        } else if machine.game.is_some() {
            used = self.draw_game_layer(frame);
        } else {
            overlay::hint_bar(
                frame,
                &resolve(self.shelf.hints(machine)),
                &overlay::menu_hint(machine),
            );
        }
        if let Some((seat, _)) = self.joined {
            overlay::joined(frame, seat, &table::person(seat, &machine.signed_in));
            used = true;
        }
        if let Some((message, tone)) = self.notice() {
            overlay::notice(frame, &message, tone, !self.screens.is_empty());
            used = true;
        }
        if self.shelf.is_asleep() {
            frame.blend(Frame::AREA, INK, 215);
        }
        used
    }

    fn draw_game_layer(&self, frame: &mut Frame) -> bool {
        let machine = &self.machine;
        let Some(game) = &machine.game else { return false };
        let badge = if self.rewinding {
            Some("◀◀ Rewind")
        } else {
            game.waiting.then_some("Press any button to go on")
        };
        badge.into_iter().for_each(|words| overlay::badge(frame, words));
        if !game.label().keeps_battery() {
            overlay::hint_bar(
                frame,
                &overlay::game_hints(machine, game),
                &overlay::menu_hint(machine),
            );
        } else if game.age < WAY_BACK {
            let hands = machine.hands();
            let menu = if let Hands::Keys(_) = hands {
                Glyph::Keys(vec!["Esc".into()])
            } else {
                Glyph::Named("SELECT+START".into())
            };
            let rewind = machine.controls.hotkey_glyph(hands, Hotkey::Rewind);
            let hints = [(menu, "Menu".into()), (rewind, "Rewind".into())];
            let shown = if hints[1].0 == Glyph::Unbound || machine.rewind_refusal().is_some() {
                1
            } else {
                2
            };
            overlay::hint_bar(frame, &hints[..shown], &[]);
        } else {
            return badge.is_some();
        }
        true
    }

    /// The notice on screen. On the shelf, a mistake in the config stays until it is mended.
    pub(super) fn notice(&self) -> Option<(String, Tone)> {
        let on_shelf =
            self.machine.game.is_none() && self.screens.is_empty() && self.playback.is_none();
        let mistake = self.machine.config_file.mistakes().first().filter(|_| on_shelf);
        let notice =
            self.machine.notices.current().map(|notice| (notice.text.clone(), notice.tone));
        notice.or_else(|| mistake.map(|mistake| (mistake.clone(), Tone::Trouble)))
    }
}
