//! The room itself: the family on a podium, under the cabinet of cups and the board of records.

use super::hall::{self, FLOOR};
use super::table::{Standing, table};
use crate::cartridge::{Button, Control, Direction, Frame, Hint, Point, Rect, Ticks};
use crate::controls::Reading;
use crate::language::{Message, msg, player_name, tr};
use crate::screens::action::{Action, Destination};
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::page;
use crate::screens::room::{self, FAMILY};
use crate::screens::screen::Screen;
use crate::screens::view::View;
use crate::ui::palette::{BARK, CLOUD, CREAM, GOLD, INK, LEMON, RED, TAN};
use crate::ui::{self, Pose, Ramp, Text, sounds};

const CABINET: Rect = Rect::new(8, 20, 74, 66);
const BOARD: Rect = Rect::new(238, 20, 74, 66);
const BANNER: Rect = Rect::new(88, 22, 144, 46);
/// The steps of the podium: how many are in sight, their width, and the least and most height.
const STEPS: usize = 5;
const STEP: i32 = 60;
const LOWEST: i32 = 50;
const HIGHEST: i32 = 78;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Exhibit {
    Cabinet,
    Board,
    Step(usize),
}

pub struct TrophyRoom {
    table: Vec<Standing>,
    cursor: Exhibit,
    /// The first step in sight.
    first: usize,
    age: Ticks,
}

impl TrophyRoom {
    pub fn new(view: &View) -> Self {
        Self { table: table(view), cursor: Exhibit::Step(0), first: 0, age: Ticks::ZERO }
    }

    fn shown(&self) -> std::ops::Range<usize> {
        self.first..self.table.len().min(self.first + STEPS)
    }

    /// Its height follows the wins.
    fn step(&self, index: usize) -> Rect {
        let most = self.table.first().map_or(0, |leader| leader.won).max(1);
        let rise = i64::from(HIGHEST - LOWEST) * i64::from(self.table[index].won) / i64::from(most);
        let height = LOWEST + rise as i32;
        let left = (Frame::WIDTH - self.shown().len() as i32 * STEP) / 2;
        Rect::new(left + (index - self.first) as i32 * STEP, FLOOR + 14 - height, STEP, height)
    }

    fn exhibit_at(&self, at: Point) -> Option<Exhibit> {
        let with_its_player = |step: Rect| Rect { y: step.y - 30, h: step.h + 30, ..step };
        let steps = self.shown().map(|it| (with_its_player(self.step(it)), Exhibit::Step(it)));
        let mut exhibits = steps.chain([(CABINET, Exhibit::Cabinet), (BOARD, Exhibit::Board)]);
        exhibits.find(|(rect, _)| rect.contains(at)).map(|(_, spot)| spot)
    }

    fn next(&self, direction: Direction) -> Exhibit {
        let last = self.table.len() - 1;
        match (self.cursor, direction) {
            (Exhibit::Step(0), Direction::Left) | (Exhibit::Board, Direction::Left) => {
                Exhibit::Cabinet
            }
            (Exhibit::Step(index), Direction::Left) => Exhibit::Step(index - 1),
            (Exhibit::Step(index), Direction::Right) if index < last => Exhibit::Step(index + 1),
            (Exhibit::Step(_) | Exhibit::Cabinet, Direction::Right) => Exhibit::Board,
            (Exhibit::Step(index), Direction::Up) if self.step(index).x < Frame::WIDTH / 2 => {
                Exhibit::Cabinet
            }
            (Exhibit::Step(_), Direction::Up) => Exhibit::Board,
            (Exhibit::Cabinet, Direction::Down) => Exhibit::Step(self.first),
            (Exhibit::Board, Direction::Down) => Exhibit::Step(self.shown().end - 1),
            (stays, _) => stays,
        }
    }

    fn leads(&self, standing: &Standing) -> bool {
        standing.merit() > (0, 0)
            && Some(standing.merit()) == self.table.first().map(Standing::merit)
    }

    fn headline(&self) -> Message {
        match Vec::from_iter(self.table.iter().filter(|it| self.leads(it)))[..] {
            [] => msg!("trophies-nobody"),
            [leader] => msg!("trophies-leads", name = player_name(&leader.player.name)),
            _ => msg!("trophies-level"),
        }
    }

    fn draw_step(&self, frame: &mut Frame, index: usize) {
        let standing = &self.table[index];
        let step = self.step(index);
        let is_chosen = self.cursor == Exhibit::Step(index);
        let feet = Point::new(step.center().x, step.y + 1);
        if is_chosen {
            for row in 0..48 {
                frame.blend(
                    Rect::around(feet - (0, 48 - row), 22 + row * 3 / 4, 1),
                    LEMON,
                    10 + row as u8,
                );
            }
        }
        let ramp = if is_chosen { Ramp::GOLD } else { Ramp::PALE };
        ui::plate(frame, step, ramp);
        let pose = if is_chosen { Pose::Cheering } else { Pose::Waiting };
        ui::mascot(frame, feet, &standing.player, pose, self.age);
        if self.leads(standing) {
            FAMILY.get("crown").draw(frame, feet - (6, 43));
        }
        let band = Rect::new(step.x + 3, step.y + 3, step.w - 6, 12);
        ui::shapes::rounded(frame, band, 1, INK);
        let name = player_name(&standing.player.name).words();
        Text::new(Ramp::of(standing.player.hue).light)
            .fitted(band.w - 4, &name)
            .draw_in(frame, band, &name);
        let wins = standing.won.to_string();
        let middle = Rect::new(band.x, band.bottom(), band.w, step.h - 31);
        Text::new(INK).large().fitted(band.w, &wins).draw_in(frame, middle, &wins);
        let counts = [
            (ui::icon("trophy"), standing.cups as usize),
            (FAMILY.get("small_medal"), standing.medals),
        ];
        for (column, (icon, count)) in (0..).zip(counts) {
            let at = Point::new(step.x + 3 + column * 28, step.bottom() - 15);
            icon.draw(frame, at);
            let count = count.to_string();
            Text::new(INK).fitted(14, &count).draw(frame, at + (icon.bounds().w + 1, 2), &count);
        }
    }

    fn draw_cabinet(&self, frame: &mut Frame, view: &View) {
        let inside = hall::case(frame, CABINET, self.cursor == Exhibit::Cabinet);
        let mut cups = view.store.records().honours().cups().iter();
        for shelf in 1..=2 {
            let y = inside.y + shelf * 25;
            frame.fill(Rect::new(inside.x + 1, y, inside.w - 2, 2), TAN);
            for column in 0..3 {
                hall::cup(
                    frame,
                    FAMILY.get("cup"),
                    Point::new(inside.x + 12 + column * 21, y),
                    cups.next(),
                );
            }
        }
        hall::plaque(
            frame,
            Point::new(CABINET.center().x, CABINET.bottom()),
            CABINET.w,
            &tr!("trophies-cups"),
        );
    }

    fn draw_board(&self, frame: &mut Frame) {
        let inside = hall::case(frame, BOARD, self.cursor == Exhibit::Board);
        frame.fill(inside.inset(1), TAN);
        for (sheet, (x, y)) in (0..).zip([(4, 5), (25, 10), (45, 4)]) {
            let paper = Rect::new(inside.x + x, inside.y + y, 18, 34);
            frame.fill(paper.moved((1, 1)), BARK);
            frame.fill(paper, CREAM);
            for line in 0..6 {
                let length = 6 + ui::scatter(sheet * 7 + line as u32, 8);
                frame.fill(Rect::new(paper.x + 2, paper.y + 8 + line * 4, length, 1), BARK);
            }
            ui::shapes::disc(frame, (paper.center().x, paper.y + 2), 2, RED);
        }
        hall::plaque(
            frame,
            Point::new(BOARD.center().x, BOARD.bottom()),
            BOARD.w,
            &tr!("menu-records"),
        );
    }
}

impl Screen for TrophyRoom {
    fn id(&self) -> ScreenId {
        ScreenId::Records
    }

    fn tick(&mut self, _view: &View, reading: &Reading) -> Vec<Action> {
        self.age.count_up();
        if page::backs_out(reading) {
            return page::back();
        }
        let pointed = reading.pointer.pointing().and_then(|at| self.exhibit_at(at));
        let next = reading.anyone.direction().map(|way| self.next(way)).or(pointed);
        let mut actions = Vec::new();
        if let Some(next) = next.filter(|&next| next != self.cursor) {
            self.cursor = next;
            if let Exhibit::Step(index) = next {
                self.first = self.first.clamp((index + 1).saturating_sub(STEPS), index);
            }
            actions.push(Action::Play(sounds::MOVE));
        }
        if reading.anyone.pressed(Button::A) || pointed.and(reading.pointer.left_click()).is_some()
        {
            let destination = match self.cursor {
                Exhibit::Cabinet => Destination::PastCups,
                Exhibit::Board => Destination::Records(String::new()),
                Exhibit::Step(index) => {
                    Destination::PlayerPage(self.table[index].player.name.to_string())
                }
            };
            actions.extend([Action::Play(sounds::CONFIRM), Action::Open(destination)]);
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        hall::draw(frame);
        if self.table.len() < STEPS {
            room::plant(frame, Point::new(20, FLOOR + 8));
            room::plant(frame, Point::new(Frame::WIDTH - 20, FLOOR + 8));
        }
        self.draw_cabinet(frame, view);
        self.draw_board(frame);
        let banner = hall::case(frame, BANNER, false);
        let headline = self.headline().words();
        page::heading(banner.w - 6, &headline).draw_in(frame, Rect { h: 24, ..banner }, &headline);
        let basis = tr!("trophies-basis");
        let line = Rect::new(banner.x + 2, banner.y + 25, banner.w - 4, 7);
        Text::new(CLOUD).fitted(line.w, &basis).draw_in(frame, line, &basis);
        for index in self.shown() {
            self.draw_step(frame, index);
        }
        let more = [(self.first > 0, 2, "◀"), (self.shown().end < self.table.len(), 313, "▶")];
        for (_, x, arrow) in more.into_iter().filter(|(is_there, ..)| *is_there) {
            Text::new(GOLD).outlined().draw(frame, (x, FLOOR - 20), arrow);
        }
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        let verb = if let Exhibit::Step(_) = self.cursor {
            msg!("trophies-medals")
        } else {
            msg!("console-hint-open")
        };
        vec![
            Hint::new(Control::Dpad, msg!("console-hint-move")),
            Hint::new(Button::A, verb),
            page::back_hint(),
        ]
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(match self.cursor {
            Exhibit::Cabinet => Cursor::Row("Cups"),
            Exhibit::Board => Cursor::Row("Records"),
            Exhibit::Step(index) => Cursor::Named(self.table[index].player.name.to_string()),
        })
    }

    fn is_moving(&self) -> bool {
        self.age < Ticks::from_seconds(60)
    }
}
