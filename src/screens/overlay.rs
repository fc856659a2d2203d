//! What the console says in passing over any screen. None of it covers what is written there: it
//! stands where the picture is free, or else for a moment in place of the hint bar.

use super::free_room::FreeRoom;
use super::hint_bar::HINT_BAR;
use super::notice::Tone;
use crate::cartridge::{CouchSeat, Frame, Hue, Player, Point, Rect};
use crate::ui::palette::{INK, WHITE};
use crate::ui::{self, Align, Ramp, Text};

const NOTICE: Text = Text::new(WHITE).centered();
const LINE_WIDTH: i32 = Frame::WIDTH - 24;

/// A notice, broken into lines.
pub struct NoticeCard {
    lines: Vec<String>,
    tone: Tone,
    /// Which part to show where there is no room for all of it.
    page: usize,
}

impl NoticeCard {
    pub fn new(words: &str, tone: Tone, page: usize) -> Self {
        Self { lines: NOTICE.wrap(words, LINE_WIDTH), tone, page }
    }

    /// Draws it, and says whether that is in place of the hint bar. News keeps off the field of a
    /// game that `is_playing`. Worse may stay for long, so it leaves the hints in sight if it can.
    pub fn draw(&self, frame: &mut Frame, room: &FreeRoom, is_playing: bool) -> bool {
        let width = self.lines.iter().map(|line| NOTICE.width(line)).max().unwrap_or(0) + 16;
        let height = self.lines.len() as i32 * Text::LINE + 6;
        let usual =
            Rect::new((Frame::WIDTH - width) / 2, room.bottom() - height - 1, width, height);
        let fits_the_foot = self.lines_at_the_foot(room) == self.lines.len();
        let prefers_the_foot =
            self.tone == Tone::News && fits_the_foot && (is_playing || !room.is_free(usual));
        let place = room.nearest(usual).filter(|_| !prefers_the_foot);
        match place {
            Some(place) => self.draw_as_plate(frame, place),
            None => self.draw_at_the_foot(frame, room),
        }
        place.is_none()
    }

    fn ramp(&self) -> Ramp {
        Ramp::of(if self.tone == Tone::News { Hue::Blue } else { Hue::Red })
    }

    fn draw_as_plate(&self, frame: &mut Frame, place: Rect) {
        ui::plate(frame, place, Ramp::new(INK, self.ramp().dark, self.ramp().mid));
        write(frame, place.y + 4, &self.lines);
    }

    fn draw_at_the_foot(&self, frame: &mut Frame, room: &FreeRoom) {
        let rows = self.lines_at_the_foot(room);
        let pages: Vec<&[String]> = self.lines.chunks(rows).collect();
        let strip = foot(rows);
        frame.fill(strip, self.ramp().dark);
        frame.fill(Rect { h: 1, ..strip }, self.ramp().mid);
        if let Some(lines) = pages.get(self.page % pages.len().max(1)) {
            write(frame, strip.y + 3, lines);
        }
        if pages.len() > 1 {
            let more = Text::new(self.ramp().light).aligned(Align::Right);
            more.draw(frame, (Frame::WIDTH - 3, HINT_BAR.y + 3), "▶");
        }
    }

    /// How many lines there is room for, from the hint bar's row upwards.
    fn lines_at_the_foot(&self, room: &FreeRoom) -> usize {
        (2..=self.lines.len()).take_while(|&rows| room.is_free(foot(rows))).last().unwrap_or(1)
    }
}

/// The usual place for a few words over a game that stands still, runs backwards or is a demo.
pub fn badge_place(words: &str) -> Rect {
    // Above the place where a pad that joins is shown.
    Rect::around((Frame::WIDTH / 2, Frame::STAGE.h - 31), NOTICE.width(words) + 18, 17)
}

/// The place for a badge that may stay for long, and so keeps out of the way.
pub fn corner_place(words: &str) -> Rect {
    let Rect { w, h, .. } = badge_place(words);
    Rect::new(Frame::WIDTH - w - 2, 2, w, h)
}

/// Says which seat a pad has just taken, at that seat's place along the bottom.
pub fn joined(frame: &mut Frame, room: &mut FreeRoom, seat: CouchSeat, player: &Player) {
    const WIDTH: i32 = 94;
    const HEIGHT: i32 = 17;
    let x = 1 + seat.index() as i32 * (Frame::WIDTH - 2 - WIDTH) / (CouchSeat::COUNT as i32 - 1);
    let usual = Rect::new(x, room.bottom() - HEIGHT - 1, WIDTH, HEIGHT);
    let place = room.take_near(usual);
    ui::plate(frame, place, Ramp::DARK);
    ui::icon("pad").draw(frame, place.corner() + (3, 4));
    ui::name_tag_within(frame, place.corner() + (18, 3), player, place.w - 21);
}

/// The strip at the bottom of the screen that holds so many lines.
fn foot(lines: usize) -> Rect {
    let h = HINT_BAR.h + (lines as i32 - 1) * Text::LINE;
    Rect { y: HINT_BAR.bottom() - h, h, ..HINT_BAR }
}

fn write(frame: &mut Frame, top: i32, lines: &[String]) {
    for (row, line) in (0..).zip(lines) {
        NOTICE.draw(frame, Point::new(Frame::WIDTH / 2, top + row * Text::LINE), line);
    }
}
