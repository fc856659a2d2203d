//! One player's corner: what they have won in each game, and each medal with how to earn it.

use super::hall::{self, FLOOR};
use super::miniature::{MINIATURE, Miniature};
use super::table::{Standing, games, table};
use crate::cartridge::{Control, Frame, Hint, Label, Medal, Point, Progress, Rect, Ticks};
use crate::controls::Reading;
use crate::flow::handicap_stars;
use crate::language::{msg, player_name, tr};
use crate::screens::action::Action;
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::medal::{self, MEDAL};
use crate::screens::page;
use crate::screens::room::FAMILY;
use crate::screens::screen::Screen;
use crate::screens::view::View;
use crate::ui::palette::{BARK, CLOUD, CREAM, GOLD, INK, TAN};
use crate::ui::{self, Pose, Ramp, Text, shapes, sounds};

const CASE: Rect = Rect::new(82, 14, 234, 162);
const CAPTION: Rect = Rect::new(82, 178, 234, 46);
const PEDESTAL: Rect = Rect::new(6, 132, 70, FLOOR + 14 - 132);
const ROWS: usize = 6;
const ROW: i32 = 25;
/// The room for a game's medals, at the right of its row.
const MEDALS: i32 = 102;

pub struct PlayerPage {
    standing: Standing,
    miniatures: Vec<Miniature>,
    /// The game and the medal under the cursor, and the first game in sight.
    row: usize,
    column: usize,
    top: usize,
    age: Ticks,
}

impl PlayerPage {
    pub fn new(view: &View, name: &str) -> Option<Self> {
        let standing = table(view).into_iter().find(|standing| &*standing.player.name == name)?;
        let miniatures = games(view).map(Miniature::of).collect();
        Some(Self { standing, miniatures, row: 0, column: 0, top: 0, age: Ticks::ZERO })
    }

    fn medal<'a>(&self, view: &View<'a>) -> Option<(&'a Label, &'a Medal)> {
        let label = games(view).nth(self.row)?;
        Some((label, label.medals.get(self.column).or(label.medals.last())?))
    }

    fn line(&self, row: usize) -> Rect {
        Rect::new(CASE.x + 5, CASE.y + 5 + (row - self.top) as i32 * ROW, CASE.w - 10, ROW)
    }

    fn place(&self, row: usize, column: usize, label: &Label) -> Rect {
        let line = self.line(row);
        let pitch = (MEDALS / label.medals.len().max(1) as i32).min(MEDAL.w + 4);
        MEDAL.moved((line.right() - MEDALS + column as i32 * pitch, line.y + 7))
    }

    fn draw_game(&self, frame: &mut Frame, view: &View, row: usize, label: &Label) {
        let line = self.line(row);
        frame.fill(Rect::new(line.x, line.bottom() - 1, line.w, 1), BARK);
        if let Some(miniature) = self.miniatures.get(row) {
            miniature.draw(frame, line.corner() + (0, 1));
        }
        let words = line.corner() + (MINIATURE.w + 4, 3);
        let room = line.right() - MEDALS - words.x - 3;
        let title = label.title.words();
        let color = if row == self.row { GOLD } else { CREAM };
        Text::new(color).fitted(room, &title).draw(frame, words, &title);
        let mut records = view.store.records().of_player(&self.standing.player.name);
        if let Some((_, record)) = records.find(|(key, _)| *key == label.id) {
            let tally = tr!("trophies-tally", won = record.won, played = record.played);
            Text::new(TAN).fitted(room, &tally).draw(frame, words + (0, 11), &tally);
        }
        self.draw_medals(frame, view, row, label, &self.standing.progress(view, label));
    }

    fn draw_medals(
        &self,
        frame: &mut Frame,
        view: &View,
        row: usize,
        label: &Label,
        progress: &Progress,
    ) {
        for (column, medal) in label.medals.iter().enumerate() {
            let place = self.place(row, column, label);
            if row == self.row && self.medal(view).is_some_and(|(_, chosen)| chosen.id == medal.id)
            {
                shapes::disc(frame, place.center(), 9, CLOUD);
            }
            let is_earned = progress.has_medal(&medal.id);
            if is_earned {
                let ribbon = FAMILY.get("ribbon");
                frame.clipped(self.line(row), |frame| {
                    ribbon.draw_tinted(
                        frame,
                        place.corner() + (2, -9),
                        Ramp::of(self.standing.player.hue),
                    );
                });
            }
            medal::draw(frame, place.corner(), medal, is_earned);
        }
    }

    /// How the chosen medal is earned, and the stars in the game's levels.
    fn draw_caption(&self, frame: &mut Frame, view: &View, label: &Label, medal: &Medal) {
        let inside = hall::case(frame, CAPTION, false);
        medal::draw(frame, inside.corner() + (5, 11), medal, true);
        let mut room = inside.w - 30;
        if let Some(levels) = label.levels.first() {
            let progress = self.standing.progress(view, label);
            let stars: u32 = levels.ids.iter().map(|id| u32::from(progress.stars(id))).sum();
            let most = levels.ids.len() * usize::from(Progress::MOST_STARS);
            let words = format!("{} {stars}/{most}", levels.title.words());
            let text = Text::new(TAN).fitted(room / 2, &words);
            room -= text.width(&words) + 12;
            text.draw(frame, inside.corner() + (30 + room, 4), &words);
            FAMILY.get("star").draw(frame, (inside.right() - 10, inside.y + 4));
        }
        let title = medal.title.words();
        Text::new(GOLD).fitted(room, &title).draw(frame, inside.corner() + (26, 4), &title);
        let how = medal.how.words();
        let area = Rect::new(inside.x + 26, inside.y + 15, inside.w - 29, 19);
        Text::new(CLOUD).fitted_into(area, &how).paragraph(frame, area, &how);
    }

    fn draw_player(&self, frame: &mut Frame) {
        let Standing { player, won, cups, medals, is_guest, .. } = &self.standing;
        ui::plate(frame, PEDESTAL, Ramp::PALE);
        let feet = Point::new(PEDESTAL.center().x, PEDESTAL.y + 1);
        ui::mascot(frame, feet, player, Pose::Waiting, self.age);
        handicap_stars(frame, feet + (14, -9), player);
        let band = Rect::new(PEDESTAL.x + 3, PEDESTAL.y + 3, PEDESTAL.w - 6, 12);
        shapes::rounded(frame, band, 1, INK);
        let name = player_name(&player.name).words();
        Text::new(Ramp::of(player.hue).light).fitted(band.w - 4, &name).draw_in(frame, band, &name);
        let counts = [
            (FAMILY.get("crown"), tr!("trophies-wins", count = won)),
            (ui::icon("trophy"), tr!("trophies-cup-count", count = cups)),
            (
                FAMILY.get("small_medal"),
                tr!(
                    "trophies-medal-count",
                    count = medals,
                    whose = if *is_guest { "guests" } else { "own" }
                ),
            ),
        ];
        for (row, (icon, words)) in (0..).zip(counts) {
            let at = Point::new(band.x + 7, band.bottom() + 14 + row * 19);
            icon.draw(frame, at - icon.bounds().center());
            Text::new(INK).fitted(band.w - 16, &words).draw(frame, at + (9, -3), &words);
        }
    }
}

impl Screen for PlayerPage {
    fn id(&self) -> ScreenId {
        ScreenId::Player
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        self.age.count_up();
        if page::backs_out(reading) {
            return page::back();
        }
        let labels = Vec::from_iter(games(view));
        let before = (self.row, self.column);
        let step = reading.anyone.step();
        let row = self.row.saturating_add_signed((step.y + reading.wheel) as isize);
        self.row = row.min(labels.len().saturating_sub(1));
        let last = labels.get(self.row).map_or(0, |label| label.medals.len().saturating_sub(1));
        self.column = self.column.saturating_add_signed(step.x as isize).min(last);
        if let Some(at) = reading.pointer.pointing() {
            for (row, label) in labels.iter().enumerate().skip(self.top).take(ROWS) {
                if let Some(column) =
                    (0..label.medals.len()).find(|&it| self.place(row, it, label).contains(at))
                {
                    self.row = row;
                    self.column = column;
                }
            }
        }
        self.top = self.top.clamp((self.row + 1).saturating_sub(ROWS), self.row);
        Vec::from_iter(((self.row, self.column) != before).then_some(Action::Play(sounds::MOVE)))
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        hall::draw(frame);
        self.draw_player(frame);
        hall::case(frame, CASE, false);
        for (row, label) in games(view).enumerate().skip(self.top).take(ROWS) {
            self.draw_game(frame, view, row, label);
        }
        let more = [
            (self.top > 0, CASE.y + 1, "▲"),
            (games(view).count() > self.top + ROWS, CASE.bottom() - 8, "▼"),
        ];
        for (_, y, arrow) in more.into_iter().filter(|(is_there, ..)| *is_there) {
            Text::new(GOLD).outlined().draw(frame, (CASE.center().x - 3, y), arrow);
        }
        if let Some((label, medal)) = self.medal(view) {
            self.draw_caption(frame, view, label, medal);
        }
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        vec![Hint::new(Control::Dpad, msg!("console-hint-move")), page::back_hint()]
    }

    fn cursor(&self, view: &View) -> Option<Cursor> {
        self.medal(view).map(|(label, medal)| Cursor::Named(format!("{} {}", label.id, medal.id)))
    }

    fn is_moving(&self) -> bool {
        self.age < Ticks::from_seconds(60)
    }
}
