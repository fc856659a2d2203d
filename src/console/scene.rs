//! All that is to be seen at one moment: as a picture, and as a status.

use super::inserted::Inserted;
use super::plan::Pace;
use super::report::{Report, SeatReport};
use crate::cartridge::{Button, Control, CouchSeat, Frame, Glyph, Hint, Rect, Ticks};
use crate::config::Hotkey;
use crate::controls::InputDevice;
use crate::screens::overlay::{self, HINT_BAR};
use crate::screens::{Notice, Screen, ScreenId, Shelf, View};
use crate::session::Playback;
use crate::ui::palette::INK;
use crate::ui::{self, Ramp};

/// How long a game that has no hint bar shows the way back to the menu.
const WAY_BACK: Ticks = Ticks::from_seconds(4);

pub struct Scene<'a> {
    pub view: View<'a>,
    pub shelf: &'a Shelf,
    /// Those that are open over the game or the shelf. Only the last is shown.
    pub screens: &'a [Box<dyn Screen>],
    pub game: Option<&'a Inserted>,
    pub playback: Option<&'a Playback>,
    pub notice: Option<Notice>,
    /// The seat that a pad has just taken.
    pub joined: Option<CouchSeat>,
    pub rewinding: bool,
    pub pace: Pace,
}

impl Scene<'_> {
    /// What is behind the menus.
    pub fn draw_base(&self, frame: &mut Frame) {
        match (self.playback, self.game) {
            (Some(playback), _) => playback.draw(frame),
            (None, Some(game)) => game.draw(frame, self.view.couch, self.view.store),
            (None, None) => self.shelf.draw(frame, &self.view),
        }
    }

    /// The console's own layer. Says whether it drew anything.
    pub fn draw_layer(&self, frame: &mut Frame) -> bool {
        let couch = self.view.couch;
        let mut is_used = true;
        if let Some((screen, below)) = self.screens.split_last() {
            for backdrop in below.iter().filter(|below| below.is_backdrop()) {
                backdrop.draw(frame, &self.view);
            }
            screen.draw(frame, &self.view);
            overlay::hint_bar(frame, &couch.show_hints(screen.hints(&self.view)), &[]);
        } else if let Some(playback) = self.playback {
            self.draw_playback_bar(frame, playback);
        } else if let Some(game) = self.game {
            is_used = self.draw_over_game(frame, game);
        } else {
            overlay::hint_bar(
                frame,
                &couch.show_hints(self.shelf.hints(&self.view)),
                &couch.menu_hint(),
            );
        }
        if let Some(seat) = self.joined {
            overlay::joined(frame, seat, &couch.sign_ins.person(seat));
        }
        if let Some(notice) = &self.notice {
            overlay::notice(frame, &notice.words(), notice.tone(), !self.screens.is_empty());
        }
        if self.shelf.is_asleep() {
            frame.blend(Frame::AREA, INK, 215);
        }
        is_used || self.joined.is_some() || self.notice.is_some()
    }

    pub fn report(&self, tick: u64) -> Report {
        let playing = self.view.session.map(|game| (game.label().id(), game.cartridge().status()));
        let (cartridge, game) = playing.or(self.playback.map(Playback::status)).unzip();
        let screen = self.screens.last();
        let (id, cursor) = match (screen, &game) {
            (Some(screen), _) => (screen.id(), screen.cursor(&self.view)),
            (None, Some(_)) => (ScreenId::Game, None),
            (None, None) => (ScreenId::Shelf, Some(self.shelf.cursor())),
        };
        let prompt = screen.and_then(|screen| screen.prompt(&self.view));
        Report {
            tick,
            screen: id,
            cartridge: cartridge.or(screen.and_then(|screen| screen.cartridge())).map(String::from),
            message: prompt.or(self.notice.as_ref().map(Notice::words)),
            seats: CouchSeat::ALL.map(|seat| SeatReport::of(seat, self.view.couch.controls)),
            game,
            cursor,
        }
    }

    fn draw_playback_bar(&self, frame: &mut Frame, playback: &Playback) {
        if self.pace == Pace::FullSpeed {
            // With nobody there to steer it, a recording looks just as the game did.
            if let Some((menu, hints)) = playback.hint_bar().split_last() {
                overlay::hint_bar(frame, hints, std::slice::from_ref(menu));
            }
            return;
        }
        let verb = match (playback.is_over(), playback.is_paused()) {
            (true, _) => "Again",
            (false, true) => "Play",
            (false, false) => "Pause",
        };
        let couch = self.view.couch;
        let hints = couch
            .show_hints(vec![Hint::new(Button::A, verb), Hint::new(Control::LeftRight, "Skip")]);
        overlay::hint_bar(frame, &hints, &couch.show_hints(vec![Hint::new(Control::Menu, "Quit")]));
        let (done, all) = playback.progress();
        ui::slider(
            frame,
            Rect::new(150, HINT_BAR.y + 2, 96, 9),
            done as i32,
            all as i32,
            Ramp::GOLD,
        );
    }

    fn draw_over_game(&self, frame: &mut Frame, game: &Inserted) -> bool {
        let couch = self.view.couch;
        if self.rewinding {
            overlay::badge(frame, "◀◀ Rewind");
        } else if game.is_waiting() {
            overlay::badge(frame, "Press any button to go on");
        }
        if !game.session().label().traits.fills_screen {
            overlay::hint_bar(frame, &game.hints(couch), &couch.menu_hint());
            return true;
        }
        if game.age() >= WAY_BACK {
            return self.rewinding || game.is_waiting();
        }
        let device = couch.controls.last_device();
        let menu = match device {
            InputDevice::Keys(_) => Glyph::Keys(vec!["Esc".into()]),
            InputDevice::Pad(_) => Glyph::Named("SELECT+START".into()),
        };
        let mut hints = vec![(menu, "Menu".into())];
        let rewind = couch.controls.glyphs().of_hotkey(device, Hotkey::Rewind);
        if rewind != Glyph::Unbound && couch.rewind_refusal(game.session()).is_none() {
            hints.push((rewind, "Rewind".into()));
        }
        overlay::hint_bar(frame, &hints, &[]);
        true
    }
}
