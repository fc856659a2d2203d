//! The shelf of cartridges.

use super::action::{Action, Destination};
use super::cursor::Cursor;
use super::view::View;
use crate::language::{Message, msg, tr};

use super::room::{self, BOARD, CABINET, CARTRIDGE, CLICK, CONSOLE, SPRITES};
use super::setup::Setup;
use super::{overlay, page, records};
use crate::cartridge::{
    Button, Control, CouchSeat, Direction, Frame, Hint, Label, Point, Rect, Ticks,
};
use crate::catalog::Entry;
use crate::controls::Reading;
use crate::session::Demo;
use crate::store::{Save, Slot, Thumbnail};
use crate::ui::palette::{CLOUD, CORAL, CREAM, GOLD, INK, MIST, NIGHT};
use crate::ui::{self, Align, Ramp, Text, sounds};

/// From one cartridge to the next, and how far the chosen one is lifted, in pixels.
const SPACING: i32 = 84;
const LIFT: i32 = 7;
const SLIDE: Ticks = Ticks(9);
/// How many cartridges Up and Down skip on a long shelf.
const STRIDE: usize = 10;
/// How long the shelf is left alone before the games play themselves, and before it dims.
const DEMO_AFTER: Ticks = Ticks::from_seconds(60);
const SLEEP_AFTER: Ticks = Ticks::from_seconds(600);
const DEMO_TITLE_SHOWN: Ticks = Ticks::from_seconds(4);
/// The words below the shelf.
const CAPTION: Rect = Rect::new(10, 128, 206, 66);

pub struct Shelf {
    /// Which entry is chosen. One past the last is the Add games slot.
    cursor: usize,
    /// Its id, by which it is found again when files come and go, and its suspended game.
    chosen: Option<String>,
    suspended: Option<Save>,
    /// How far from its place the row of cartridges was when it began to slide, and how long ago.
    slid_from: i32,
    age: Ticks,
    idle: Ticks,
    demo: Option<Demo>,
}

impl Shelf {
    /// The shelf, open at the cartridge that was played last.
    pub fn new(view: &View) -> Self {
        let last =
            view.catalog.entries().iter().position(|entry| entry.key == view.store.last_played());
        let mut shelf = Self {
            cursor: 0,
            chosen: None,
            suspended: None,
            slid_from: 0,
            age: SLIDE,
            idle: Ticks::ZERO,
            demo: None,
        };
        shelf.choose(view, last.unwrap_or(0));
        shelf
    }

    pub fn cursor(&self) -> Cursor {
        self.chosen.clone().map_or(Cursor::Row("Add games"), Cursor::Named)
    }

    /// Keeps to the chosen cartridge after `roms/` or a save has changed.
    pub fn refresh(&mut self, view: &View) {
        let entries = view.catalog.entries();
        let found = entries.iter().position(|entry| Some(&entry.label.id) == self.chosen.as_ref());
        self.choose(view, found.unwrap_or(self.cursor.min(entries.len())));
    }

    /// Ends a demo or the dimming if anybody stirs, and says whether it did.
    pub fn wake(&mut self, reading: &Reading) -> bool {
        let woken = reading.is_active() && self.idle >= DEMO_AFTER;
        if reading.is_active() {
            self.rouse();
        }
        woken
    }

    pub fn rouse(&mut self) {
        self.idle = Ticks::ZERO;
        self.demo = None;
    }

    pub fn is_asleep(&self) -> bool {
        self.idle >= SLEEP_AFTER
    }

    pub fn is_moving(&self) -> bool {
        (DEMO_AFTER..=SLEEP_AFTER).contains(&self.idle)
    }

    pub fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        self.age.count_up();
        self.idle.count_up();
        let demo = self.demo.take();
        if (DEMO_AFTER..SLEEP_AFTER).contains(&self.idle) {
            self.demo = Demo::go_on(demo, view.catalog, view.seed, view.couch.time);
        }
        let clicked = reading.pointer.left_click().and_then(|at| self.cartridge_at(view, at));
        let target = clicked.unwrap_or_else(|| self.steered(view, reading));
        if target != self.cursor {
            let way = (target as i32 - self.cursor as i32).clamp(-2, 2);
            self.slid_from = (self.offset() + way * SPACING).clamp(-2 * SPACING, 2 * SPACING);
            self.age = Ticks::ZERO;
            self.choose(view, target);
            return vec![Action::Play(sounds::MOVE)];
        }
        let pressed = |button| reading.anyone.pressed(button);
        let confirmed = pressed(Button::A) || pressed(Button::Start) || clicked.is_some();
        let Some(entry) = self.entry(view) else {
            return if confirmed { vec![Action::Open(Destination::AddGames)] } else { Vec::new() };
        };
        let (sound, action) = if confirmed && entry.broken.is_some() {
            (sounds::REFUSE, Action::Open(Destination::Broken(entry.clone())))
        } else if confirmed && self.suspended.is_some() {
            (CLICK, Action::Continue(entry.clone()))
        } else if pressed(Button::Start) {
            (CLICK, Setup::new(view, entry.clone()).start())
        } else if confirmed || (pressed(Button::X) && self.suspended.is_some()) {
            (CLICK, Action::Open(Destination::Setup(entry.clone())))
        } else if pressed(Button::Y) {
            (sounds::CONFIRM, Action::Open(Destination::Records(self.cursor)))
        } else {
            return Vec::new();
        };
        vec![Action::Play(sound), action]
    }

    pub fn hints(&self, view: &View) -> Vec<Hint> {
        let mut hints = match self.entry(view) {
            _ if self.idle >= DEMO_AFTER => return vec![Hint::new(Button::A, msg!("shelf-wake"))],
            None => vec![Hint::new(Button::A, msg!("shelf-show-how"))],
            Some(entry) if entry.broken.is_some() => {
                vec![Hint::new(Button::A, msg!("shelf-what-is-wrong"))]
            }
            Some(_) if self.suspended.is_some() => {
                vec![
                    Hint::new(Button::A, msg!("shelf-continue")),
                    Hint::new(Button::X, msg!("shelf-new-game")),
                ]
            }
            Some(_) => vec![Hint::new(Button::A, msg!("console-hint-play"))],
        };
        hints.insert(0, Hint::new(Control::LeftRight, msg!("console-hint-choose")));
        if view.catalog.entries().len() > 2 * STRIDE {
            hints.push(Hint::new(Control::UpDown, msg!("console-hint-initial")));
        }
        if self.entry(view).is_some() {
            hints.push(Hint::new(Button::Y, msg!("shelf-records")));
        }
        hints
    }

    pub fn draw(&self, frame: &mut Frame, view: &View) {
        if let Some(demo) = &self.demo {
            demo.draw(frame, view.couch.config.video.calm);
            if demo.age() < DEMO_TITLE_SHOWN {
                let words = tr!("shelf-demo", title = demo.title());
                ui::button(frame, overlay::badge_place(&words), &words, true);
            }
            return;
        }
        room::wallpaper(frame);
        room::lamplight(frame);
        self.draw_header(frame, view);
        room::plank(frame, BOARD, 9);
        let entries = view.catalog.entries();
        for index in self.cursor.saturating_sub(4)..=entries.len().min(self.cursor + 4) {
            let rect = self.place(index);
            match entries.get(index) {
                _ if rect.overlap(Frame::STAGE).is_empty() => {}
                Some(entry) => room::cartridge(frame, rect.corner(), &entry.label),
                None => room::blank_cartridge(frame, rect.corner()),
            }
            if index != self.cursor {
                frame.blend(rect.inset(1), NIGHT, 105);
            }
        }
        if self.cursor < 2 {
            room::ornaments(frame, self.place(0).x);
        }
        self.draw_caption(frame, view);
        room::plank(frame, CABINET, Frame::STAGE.h - CABINET);
        room::console(frame);
        room::tv(frame, |frame| self.draw_tv_picture(frame, view));
        for seat in CouchSeat::ALL
            .into_iter()
            .filter(|&seat| view.couch.controls.seats().get(seat).is_some_and(|pad| pad.connected))
        {
            let at = Point::new(8 + seat.index() as i32 * 25, CABINET - 8);
            SPRITES.get("pad").draw_tinted(
                frame,
                at,
                Ramp::of(view.couch.sign_ins.person(seat).hue),
            );
            Text::new(CLOUD).centered().draw(frame, at + (11, -9), &seat.to_string());
        }
    }

    fn entry<'a>(&self, view: &View<'a>) -> Option<&'a Entry> {
        view.catalog.entries().get(self.cursor)
    }

    fn choose(&mut self, view: &View, index: usize) {
        self.cursor = index;
        let entry = self.entry(view);
        self.chosen = entry.map(|entry| entry.label.id.clone());
        self.suspended = entry
            .and_then(|entry| view.store.load(&entry.key, Slot::Resume, entry.label.state_version));
    }

    /// Where the cursor is to go: Left and Right by one, L and R by ten, Up and Down by initial.
    fn steered(&self, view: &View, reading: &Reading) -> usize {
        let entries = view.catalog.entries();
        let at = self.cursor;
        let initial = |index: usize| {
            entries.get(index).map(|entry| {
                entry
                    .path
                    .as_ref()
                    .map(|_| entry.label.title.english().to_lowercase().chars().next())
            })
        };
        let fresh = !reading.anyone.pressed.is_empty();
        let target = match reading.anyone.direction() {
            Some(Direction::Left) if at == 0 && fresh => entries.len(),
            Some(Direction::Right) if at == entries.len() && fresh => 0,
            Some(Direction::Left) => at.saturating_sub(1),
            Some(Direction::Right) => at + 1,
            Some(_) if entries.len() <= 2 * STRIDE => at,
            Some(Direction::Down) => (at..entries.len())
                .find(|&index| initial(index) != initial(at))
                .unwrap_or(entries.len()),
            Some(Direction::Up) => (0..at)
                .rev()
                .take_while(|&index| initial(index) == initial(at - 1))
                .last()
                .unwrap_or(0),
            None if reading.anyone.pressed(Button::L) => at.saturating_sub(STRIDE),
            None if reading.anyone.pressed(Button::R) => at + STRIDE,
            None => at.saturating_add_signed(reading.wheel as isize),
        };
        target.min(entries.len())
    }

    fn offset(&self) -> i32 {
        ui::ease_out(self.slid_from, 0, self.age, SLIDE)
    }

    fn place(&self, index: usize) -> Rect {
        let lift = if index == self.cursor { ui::ease_out(1, LIFT, self.age, SLIDE) } else { 0 };
        let x = (Frame::WIDTH - CARTRIDGE.w) / 2
            + (index as i32 - self.cursor as i32) * SPACING
            + self.offset();
        CARTRIDGE.moved((x, BOARD + 1 - CARTRIDGE.h - lift))
    }

    fn cartridge_at(&self, view: &View, at: Point) -> Option<usize> {
        let near =
            self.cursor.saturating_sub(2)..=view.catalog.entries().len().min(self.cursor + 2);
        near.into_iter()
            .find(|&index| self.place(index).contains(at))
            .or(CONSOLE.contains(at).then_some(self.cursor))
    }

    fn draw_header(&self, frame: &mut Frame, view: &View) {
        frame.blend(Rect::new(0, 0, Frame::WIDTH, 17), INK, 190);
        SPRITES.get("couch").draw(frame, (5, 3));
        let end = 31 + Text::new(CREAM).shadowed().draw(frame, (30, 5), "COUCH");
        Text::new(GOLD).shadowed().draw(frame, (end, 5), "CADE");
        let count = view.catalog.entries().len();
        if self.cursor < count {
            Text::new(MIST).centered().draw(
                frame,
                (Frame::WIDTH / 2, 5),
                &tr!("shelf-position", number = self.cursor + 1, count),
            );
        }
        Text::new(MIST).aligned(Align::Right).draw(
            frame,
            (Frame::WIDTH - 6, 5),
            &view.couch.time.to_string(),
        );
    }

    fn draw_caption(&self, frame: &mut Frame, view: &View) {
        let entry = self.entry(view);
        let (title, pitch) = entry
            .map_or((tr!("shelf-add-games"), tr!("shelf-add-games-pitch")), |entry| {
                (entry.label.title.words(), entry.label.pitch.words())
            });
        let title = &*title;
        let pitch = &*pitch;
        let heading = page::heading(CAPTION.w, title);
        heading.draw(frame, CAPTION.corner() + (0, 7 - heading.height() / 2), title);
        let words = Rect::new(CAPTION.x, CAPTION.y + 22, CAPTION.w, 18);
        let Some(entry) = entry.filter(|entry| entry.broken.is_none()) else {
            let cause = entry.and_then(|entry| entry.broken.as_ref()).map(Message::words);
            let (color, text) = cause.as_deref().map_or((CLOUD, pitch), |cause| (CORAL, cause));
            Text::new(color).shadowed().paragraph(frame, Rect { h: 40, ..words }, text);
            return;
        };
        let y = words.y
            + 2
            + Text::new(CLOUD).shadowed().fitted_into(words, pitch).paragraph(frame, words, pitch);
        let least = *entry.label.players.start();
        let most = *entry.label.players.end();
        let players = if least == most {
            tr!("shelf-players", count = most)
        } else {
            tr!("shelf-players-range", least, most)
        };
        let facts = [
            Some(("person", players)),
            records::headline(view.store.records(), entry).map(|record| ("trophy", record.words())),
        ];
        for (row, (icon, fact)) in (0..).zip(facts.into_iter().flatten()) {
            let icon = ui::icon(icon);
            icon.draw(frame, (CAPTION.x + 6 - icon.bounds().w / 2, y + row * 12 - 1));
            Text::new(MIST).shadowed().fitted(CAPTION.w - 17, &fact).draw(
                frame,
                (CAPTION.x + 17, y + row * 12),
                &fact,
            );
        }
    }

    fn draw_tv_picture(&self, frame: &mut Frame, view: &View) {
        if let Some(save) = &self.suspended {
            room::thumbnail(frame, (0, 0), &save.picture);
            let strip = Rect::new(0, Thumbnail::SIZE.h - 11, Thumbnail::SIZE.w, 11);
            frame.blend(strip, INK, 200);
            return Text::new(GOLD).draw_in(frame, strip, &format!("▶ {}", tr!("shelf-continue")));
        }
        let art = Rect::around(Thumbnail::SIZE.center(), Label::ART.w, Label::ART.h);
        frame.clear(self.entry(view).map_or(NIGHT, |entry| entry.label.shell.mix(INK, 190)));
        frame.within(art, |frame| match self.entry(view) {
            Some(entry) => (entry.label.art)(frame),
            None => room::plus(frame),
        });
        for line in 0..Thumbnail::SIZE.h / 2 {
            frame.blend(Rect::new(0, line * 2, Thumbnail::SIZE.w, 1), INK, 45);
        }
    }
}
