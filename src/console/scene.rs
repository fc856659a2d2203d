//! All that is to be seen at one moment: as a picture, and as a status.

use super::fast_forward::Speed;
use super::inserted::Inserted;
use super::plan::Pace;
use super::report::{PhonesReport, Report, SeatReport};
use crate::cartridge::{Button, Control, CouchSeat, Frame, Glyph, Hint, Rect, Ticks};
use crate::config::Hotkey;
use crate::language::{msg, tr};
use crate::libretro::SystemId;
use crate::screens::overlay::{self, NoticeCard};
use crate::screens::{FreeRoom, HINT_BAR, HintBar, Notice, Screen, ScreenId, Shelf, Sign, View};
use crate::session::Playback;
use crate::ui::palette::INK;
use crate::ui::{self, Ramp};

/// How long a game that has no hint bar shows the way back to the menu.
const WAY_BACK: Ticks = Ticks::from_seconds(4);
const PROGRESS: Rect = Rect::new(150, HINT_BAR.y + 2, 96, 9);

pub struct Scene<'a> {
    pub view: View<'a>,
    pub shelf: &'a Shelf,
    /// Those that are open over the game or the shelf. Only the last is shown.
    pub screens: &'a [Box<dyn Screen>],
    pub game: Option<&'a Inserted>,
    pub playback: Option<&'a Playback>,
    pub notice: Option<Notice>,
    /// Which part of it to show, where there is no room for all.
    pub notice_page: usize,
    pub signs: Vec<Sign>,
    /// The seat that a pad has just taken.
    pub joined: Option<CouchSeat>,
    pub rewinding: bool,
    pub speed: Speed,
    pub pace: Pace,
}

impl Scene<'_> {
    /// What is behind the menus.
    pub fn draw_base(&self, frame: &mut Frame) {
        match (self.playback, self.game) {
            (Some(playback), _) => playback.draw(frame),
            (None, Some(game)) => game.draw_ahead(frame, self.view.couch, self.view.store),
            (None, None) => self.shelf.draw(frame, &self.view),
        }
    }

    /// The system of the ROM that is behind the menus, if one is.
    pub fn system(&self) -> Option<SystemId> {
        let id = match self.playback {
            Some(playback) => playback.system(),
            None => self.game?.session().cartridge().system(),
        };
        id.map(SystemId::from)
    }

    /// The console's own layer. Says whether it drew anything.
    pub fn draw_layer(&self, frame: &mut Frame) -> bool {
        if let Some((screen, below)) = self.screens.split_last() {
            for backdrop in below.iter().filter(|below| below.is_backdrop()) {
                backdrop.draw(frame, &self.view);
            }
            screen.draw(frame, &self.view);
        }
        let bar = self.hint_bar();
        let has_a_say = self.badge().is_some()
            || self.joined.is_some()
            || self.notice.is_some()
            || !self.signs.is_empty();
        let bottom = bar.as_ref().map_or(Frame::HEIGHT, |bar| bar.area().y);
        let is_bar_taken = has_a_say && self.draw_notices(frame, bottom);
        if let Some(bar) = bar.as_ref().filter(|_| !is_bar_taken) {
            bar.draw(frame);
            self.draw_progress(frame);
        }
        let speed = self.speed_badge();
        if let Some(words) = &speed {
            ui::button(frame, overlay::corner_place(words), words, true);
        }
        if self.shelf.is_asleep() {
            frame.blend(Frame::AREA, INK, 215);
        }
        bar.is_some() || has_a_say || speed.is_some()
    }

    pub fn report(&self, tick: u64) -> Report {
        let playing = self.view.session.map(|game| (game.label().id(), game.cartridge().status()));
        let (cartridge, game) = playing.or(self.playback.map(Playback::status)).unzip();
        let screen = self.screens.last();
        let (id, cursor) = match (screen, &game) {
            (Some(screen), _) => (screen.id(), screen.cursor(&self.view)),
            (None, Some(_)) => (ScreenId::Game, None),
            (None, None) => (ScreenId::Shelf, Some(self.shelf.cursor(&self.view))),
        };
        let prompt = screen.and_then(|screen| screen.prompt(&self.view));
        Report {
            tick,
            screen: id,
            cartridge: cartridge.or(screen.and_then(|screen| screen.cartridge())).map(String::from),
            message: prompt
                .map(|prompt| prompt.words().to_string())
                .or(self.signs.iter().find_map(Sign::warning))
                .or(self.notice.as_ref().map(Notice::words)),
            seats: CouchSeat::ALL.map(|seat| SeatReport::of(seat, self.view.couch)),
            game,
            cursor,
            phones: self.view.phones.url().map(|url| PhonesReport { url }),
        }
    }

    /// Draws all that is said in passing, above row `bottom` if it can. Says whether it could not.
    fn draw_notices(&self, frame: &mut Frame, bottom: i32) -> bool {
        let picture = Frame::transcribe(|frame| match self.screens.last() {
            Some(screen) => screen.draw(frame, &self.view),
            None => self.draw_base(frame),
        });
        let mut room = FreeRoom::new(&picture, bottom);
        if let Some(words) = &self.badge() {
            ui::button(frame, room.take_near(overlay::badge_place(words)), words, true);
        }
        for sign in &self.signs {
            sign.draw(frame, &mut room);
        }
        let lists_players = self.screens.last().is_some_and(|it| it.id() == ScreenId::Setup);
        if let Some(seat) = self.joined.filter(|_| !lists_players) {
            overlay::joined(frame, &mut room, seat, &self.view.couch.sign_ins.person(seat));
        }
        let Some(notice) = &self.notice else { return false };
        let has_the_whole_screen =
            self.screens.is_empty() && self.game.is_some() && bottom == Frame::HEIGHT;
        if has_the_whole_screen {
            room.take_the_stage();
        }
        let is_playing =
            self.screens.is_empty() && (self.game.is_some() || self.playback.is_some());
        NoticeCard::new(&notice.words(), notice.tone(), self.notice_page)
            .draw(frame, &room, is_playing)
    }

    /// What to say of a game that runs backwards or stands still.
    fn badge(&self) -> Option<String> {
        let game = self.game.filter(|_| self.screens.is_empty() && self.playback.is_none())?;
        if self.rewinding {
            Some(format!("◀◀ {}", tr!("game-rewind")))
        } else {
            game.is_waiting().then(|| tr!("game-waiting").to_string())
        }
    }

    /// What to say of a game that runs fast. If it stays so, that includes how to end it.
    fn speed_badge(&self) -> Option<String> {
        self.game.filter(|game| self.screens.is_empty() && !game.is_waiting())?;
        let toggle = || self.view.couch.hotkey_name(Hotkey::ToggleFastForward);
        match self.speed {
            Speed::Normal => None,
            Speed::Held => Some("▶▶".into()),
            Speed::Toggled => Some(toggle().map_or("▶▶".into(), |name| format!("▶▶ {name}"))),
        }
    }

    fn hint_bar(&self) -> Option<HintBar> {
        let couch = self.view.couch;
        match (self.screens.last(), self.playback, self.game) {
            (Some(screen), ..) => {
                Some(HintBar::new(&couch.show_hints(screen.hints(&self.view)), None))
            }
            (None, Some(playback), _) => self.playback_bar(playback),
            (None, None, Some(game)) => self.game_bar(game),
            (None, None, None) => {
                let hints = couch.show_hints(self.shelf.hints(&self.view));
                Some(HintBar::new(&hints, Some(&couch.menu_hint(None))))
            }
        }
    }

    fn playback_bar(&self, playback: &Playback) -> Option<HintBar> {
        if self.pace == Pace::FullSpeed {
            // With nobody there to steer it, a recording looks just as the game did.
            let recorded = playback.hint_bar();
            let (menu, hints) = recorded.split_last()?;
            return Some(HintBar::new(hints, Some(menu)));
        }
        let verb = match (playback.is_over(), playback.is_paused()) {
            (true, _) => msg!("recording-again"),
            (false, true) => msg!("recording-play"),
            (false, false) => msg!("recording-pause"),
        };
        let couch = self.view.couch;
        let hints =
            vec![Hint::new(Button::A, verb), Hint::new(Control::LeftRight, msg!("recording-skip"))];
        let quit = couch.show_hints(vec![Hint::new(Control::Menu, msg!("menu-quit"))]);
        Some(HintBar::new(&couch.show_hints(hints), quit.first()))
    }

    /// How far a recording that someone watches has come.
    fn draw_progress(&self, frame: &mut Frame) {
        let is_watched = self.screens.is_empty() && self.pace != Pace::FullSpeed;
        if let Some(playback) = self.playback.filter(|_| is_watched) {
            let (done, all) = playback.progress();
            ui::slider(frame, PROGRESS, done as i32, all as i32, Ramp::GOLD);
        }
    }

    fn game_bar(&self, game: &Inserted) -> Option<HintBar> {
        let couch = self.view.couch;
        let menu = couch.menu_hint(Some(game.session()));
        if !game.session().label().traits.fills_screen {
            return Some(HintBar::new(&game.hints(couch), Some(&menu)));
        }
        if game.age() >= WAY_BACK {
            return None;
        }
        let mut hints = vec![menu];
        let glyph =
            |hotkey| couch.controls.glyphs().of_hotkey(couch.controls.last_device(), hotkey);
        if couch.rewind_refusal(game.session()).is_none() {
            hints.push((glyph(Hotkey::Rewind), msg!("game-rewind")));
        }
        hints.push((glyph(Hotkey::FastForward), msg!("game-fast-forward")));
        hints.retain(|(glyph, _)| *glyph != Glyph::Unbound);
        Some(HintBar::new(&hints, None))
    }
}
