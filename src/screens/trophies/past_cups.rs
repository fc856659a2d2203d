//! The open cabinet: each cup that was played, and how it ended.

use super::hall;
use crate::cartridge::{Control, Frame, Hint, Player, Point, Rect, Seat, Ticks};
use crate::controls::Reading;
use crate::language::{date, msg, player_name, tr};
use crate::screens::action::Action;
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::page;
use crate::screens::room::FAMILY;
use crate::screens::screen::Screen;
use crate::screens::view::View;
use crate::store::{Entrant, PastCup};
use crate::ui::palette::{CLOUD, GOLD, LEMON, TAN};
use crate::ui::{self, Pose, Ramp, Text, sounds};

const CASE: Rect = Rect::new(16, 16, 288, 112);
const RESULT: Rect = Rect::new(16, 140, 288, 76);
const COLUMNS: usize = 6;
const ROWS: usize = 2;
const NICHE: Rect = Rect::new(0, 0, 46, 50);

pub struct PastCups {
    count: usize,
    cursor: usize,
    /// The first shelf in sight.
    top: usize,
    age: Ticks,
}

impl PastCups {
    pub fn new(view: &View) -> Self {
        Self {
            count: view.store.records().honours().cups().len(),
            cursor: 0,
            top: 0,
            age: Ticks::ZERO,
        }
    }

    /// The places in sight, each with the index of its cup, if it has one yet.
    fn niches(&self) -> impl Iterator<Item = (usize, Rect)> {
        let place =
            |at: usize| ((at % COLUMNS) as i32 * NICHE.w + 6, (at / COLUMNS) as i32 * NICHE.h + 5);
        let shown = (self.top * COLUMNS..).take(ROWS * COLUMNS).enumerate();
        shown.map(move |(at, index)| (index, NICHE.moved(CASE.corner() + place(at))))
    }

    fn draw_result(&self, frame: &mut Frame, cup: &PastCup) {
        let inside = hall::case(frame, RESULT, false);
        hall::plaque(
            frame,
            Point::new(RESULT.center().x, RESULT.y),
            120,
            &date(&cup.date.to_string()).words(),
        );
        let width = inside.w / cup.entrants.len().clamp(1, Seat::COUNT) as i32;
        for (column, entrant) in (0..).zip(cup.entrants.iter().take(Seat::COUNT)) {
            let Entrant { name, hue, emblem, points, has_won } = entrant;
            let player = Player { hue: *hue, emblem: *emblem, ..Player::guest(Seat::ONE) };
            let line = Rect::new(inside.x + column * width + 2, inside.y + 44, width - 4, 7);
            let pose = if *has_won { Pose::Cheering } else { Pose::Waiting };
            ui::mascot(frame, Point::new(line.center().x, line.y - 4), &player, pose, self.age);
            let name = player_name(name).words();
            Text::new(Ramp::of(*hue).light).fitted(line.w, &name).draw_in(frame, line, &name);
            let points = tr!("trophies-points", points);
            let text = Text::new(if *has_won { GOLD } else { CLOUD }).fitted(line.w, &points);
            text.draw_in(frame, line.moved((0, Text::LINE)), &points);
        }
    }
}

impl Screen for PastCups {
    fn id(&self) -> ScreenId {
        ScreenId::Cups
    }

    fn tick(&mut self, _view: &View, reading: &Reading) -> Vec<Action> {
        self.age.count_up();
        if page::backs_out(reading) {
            return page::back();
        }
        let step = reading.anyone.step();
        let stepped = self.cursor.saturating_add_signed(
            step.x as isize + (step.y + reading.wheel) as isize * COLUMNS as isize,
        );
        let pointed =
            reading.pointer.pointing().and_then(|at| self.niches().find(|(_, it)| it.contains(at)));
        let next = pointed.map_or(stepped, |(index, _)| index).min(self.count.saturating_sub(1));
        if std::mem::replace(&mut self.cursor, next) == next {
            return Vec::new();
        }
        self.top = self.top.clamp((next / COLUMNS + 1).saturating_sub(ROWS), next / COLUMNS);
        vec![Action::Play(sounds::MOVE)]
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        hall::draw(frame);
        let inside = hall::case(frame, CASE, false);
        for shelf in 1..=ROWS as i32 {
            frame.fill(
                Rect::new(inside.x + 1, inside.y + shelf * NICHE.h - 2, inside.w - 2, 3),
                TAN,
            );
        }
        let cups = view.store.records().honours().cups();
        let sprite = FAMILY.get("cup").enlarged(2);
        for (index, niche) in self.niches() {
            let is_chosen = index == self.cursor && index < self.count;
            if is_chosen {
                frame.blend(Rect { h: niche.h - 3, ..niche }, LEMON, 70);
            }
            let foot = Point::new(niche.center().x, niche.bottom() - if is_chosen { 6 } else { 3 });
            hall::cup(frame, &sprite, foot, cups.get(index));
        }
        match cups.get(self.cursor) {
            Some(cup) => self.draw_result(frame, cup),
            None => {
                let words = tr!("trophies-no-cups");
                let note = hall::case(frame, Rect { h: 46, ..RESULT }, false).inset(8);
                Text::new(CLOUD)
                    .centered()
                    .fitted_into(note, &words)
                    .paragraph(frame, note, &words);
            }
        }
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        let moving = (self.count > 1).then(|| Hint::new(Control::Dpad, msg!("console-hint-move")));
        moving.into_iter().chain([page::back_hint()]).collect()
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        (self.count > 0).then(|| Cursor::Named(format!("Cup {}", self.count - self.cursor)))
    }

    fn is_moving(&self) -> bool {
        self.age < Ticks::from_seconds(60)
    }
}
