//! A column of rows with a cursor, worked by pad, keys and mouse.

use super::action::Action;
use crate::cartridge::{Button, Control, Direction, Frame, Hint, Player, Rect};
use crate::controls::Reading;
use crate::language::{Message, msg};
use crate::ui::palette::{CLOUD, GOLD, INK, MIST, STEEL};
use crate::ui::{self, Align, Ramp, Sprite, Text, sounds};

pub const ROW: i32 = 14;
/// The width of a slider, and of the number beside it.
const SLIDER: i32 = 66;
const NUMBER: i32 = 26;

#[derive(Clone, Default)]
pub enum Field {
    #[default]
    None,
    /// Shown at the right, not to be changed.
    Note(String),
    Choice(String),
    Slider {
        value: i32,
        low: i32,
        high: i32,
    },
}

#[derive(Default)]
pub enum Badge {
    #[default]
    None,
    Sprite(&'static Sprite),
    Emblem(Player),
}

#[derive(Default)]
pub struct Row {
    pub label: String,
    pub field: Field,
    pub badge: Badge,
}

impl Row {
    pub fn new(label: impl Into<Message>) -> Self {
        Self { label: label.into().words().to_string(), ..Self::default() }
    }

    pub fn with(self, field: Field) -> Self {
        Self { field, ..self }
    }

    pub fn badged(self, badge: Badge) -> Self {
        Self { badge, ..self }
    }

    /// The hints for a list whose cursor is on this row, where A otherwise does `verb`.
    pub fn hints(&self, verb: Message) -> Vec<Hint> {
        let mut hints = super::page::list_hints(verb);
        if matches!(self.field, Field::Choice(_) | Field::Slider { .. }) {
            hints[1] = Hint::new(Control::LeftRight, msg!("console-hint-change"));
        }
        hints
    }
}

/// What was done to the row under the cursor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowInput {
    Choose,
    /// To the value before or after.
    Turn(i32),
    /// A slider was dragged here.
    Set(i32),
}

pub struct List {
    area: Rect,
    cursor: usize,
    /// The first row that is shown.
    top: usize,
}

impl List {
    pub fn new(area: Rect) -> Self {
        Self { area, cursor: 0, top: 0 }
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn go_to(&mut self, row: usize) {
        self.cursor = row;
        self.top = self.top.clamp((row + 1).saturating_sub(self.room()), row);
    }

    /// Steers through `count` rows that can only be chosen, and says whether one was.
    pub fn choose(&mut self, reading: &Reading, count: usize, actions: &mut Vec<Action>) -> bool {
        self.steer(reading, count, |_| Field::None, actions).is_some()
    }

    /// Steers through `count` rows, each with the `field` at its index.
    pub fn steer(
        &mut self,
        reading: &Reading,
        count: usize,
        field: impl Fn(usize) -> Field,
        actions: &mut Vec<Action>,
    ) -> Option<RowInput> {
        let last = count.checked_sub(1)?;
        let before = self.cursor.min(last);
        let hovered = reading
            .pointer
            .pointing()
            .and_then(|at| self.shown(count).find(|&index| self.rect(index).contains(at)));
        // A held direction stops at the end; only a fresh press goes round.
        let fresh = !reading.anyone.pressed.is_empty();
        self.go_to(match reading.anyone.direction() {
            Some(Direction::Up) if before == 0 && fresh => last,
            Some(Direction::Down) if before == last && fresh => 0,
            Some(Direction::Up) => before.saturating_sub(1),
            Some(Direction::Down) => last.min(before + 1),
            _ => hovered.unwrap_or(before).saturating_add_signed(reading.wheel as isize).min(last),
        });
        if self.cursor != before {
            actions.push(Action::Play(sounds::MOVE));
        }
        let input = self.input(&field(self.cursor), reading)?;
        actions.push(Action::Play(if input == RowInput::Choose {
            sounds::CONFIRM
        } else {
            sounds::MOVE.pitched(5)
        }));
        Some(input)
    }

    pub fn draw(&self, frame: &mut Frame, count: usize, row: impl Fn(usize) -> Row) {
        self.draw_rows(frame, count, row, Some(self.cursor));
    }

    /// The same while the cursor is elsewhere on the screen.
    pub fn draw_at_rest(&self, frame: &mut Frame, count: usize, row: impl Fn(usize) -> Row) {
        self.draw_rows(frame, count, row, None);
    }

    fn draw_rows(
        &self,
        frame: &mut Frame,
        count: usize,
        row: impl Fn(usize) -> Row,
        cursor: Option<usize>,
    ) {
        for index in self.shown(count) {
            draw_row(frame, self.rect(index), &row(index), Some(index) == cursor);
        }
        if count > self.room() {
            let track = Rect::new(self.area.right() + 1, self.area.y, 2, self.room() as i32 * ROW);
            let length = (track.h as usize * self.room() / count).max(4);
            let offset = (track.h as usize - length) * self.top.min(count - self.room())
                / (count - self.room());
            frame.fill(track, INK);
            frame.fill(Rect { y: track.y + offset as i32, h: length as i32, ..track }, GOLD);
        }
    }

    pub fn room(&self) -> usize {
        (self.area.h / ROW).max(1) as usize
    }

    fn shown(&self, count: usize) -> std::ops::Range<usize> {
        self.top..count.min(self.top + self.room())
    }

    fn rect(&self, index: usize) -> Rect {
        Rect { y: self.area.y + (index - self.top) as i32 * ROW, h: ROW, ..self.area }
    }

    fn input(&self, field: &Field, reading: &Reading) -> Option<RowInput> {
        let rect = self.rect(self.cursor);
        let pointer = &reading.pointer;
        let clicked = pointer.left_click().filter(|at| rect.contains(*at));
        let pressed = reading.anyone.pressed(Button::A);
        let sideways = reading
            .anyone
            .direction()
            .map(|direction| direction.offset().x)
            .filter(|&way| way != 0);
        match field {
            Field::None | Field::Note(_) => {
                (pressed || clicked.is_some()).then_some(RowInput::Choose)
            }
            Field::Choice(value) => {
                let on_left_arrow = |x: i32| (0..14).contains(&(choice_left(rect, value) + 6 - x));
                let by_mouse = clicked.map(|at| if on_left_arrow(at.x) { -1 } else { 1 });
                sideways.or(by_mouse).or(pressed.then_some(1)).map(RowInput::Turn)
            }
            Field::Slider { value, low, high } => {
                let track = slider(rect);
                let dragged = pointer
                    .pointing()
                    .filter(|at| pointer.held.is_some() && track.inset(-4).contains(*at));
                let along = |x: i32| {
                    low + (((x - track.x) * (high - low) + SLIDER / 2) / SLIDER)
                        .clamp(0, high - low)
                };
                sideways
                    .map(RowInput::Turn)
                    .or(dragged.map(|at| along(at.x)).filter(|new| new != value).map(RowInput::Set))
            }
        }
    }
}

fn slider(row: Rect) -> Rect {
    Rect::new(row.right() - NUMBER - SLIDER - 2, row.y + 2, SLIDER, 9)
}

fn value_text(row: Rect, value: &str) -> Text {
    Text::new(INK).aligned(Align::Right).fitted(row.w * 3 / 5 - 12, value)
}

/// Where the left arrow of a choice stands.
fn choice_left(row: Rect, value: &str) -> i32 {
    row.right() - value_text(row, value).width(value) - 20
}

fn draw_row(frame: &mut Frame, rect: Rect, row: &Row, chosen: bool) {
    if chosen {
        ui::plate(frame, Rect { y: rect.y - 1, h: ROW + 2, ..rect }, Ramp::GOLD);
    }
    let (strong, weak) = if chosen { (INK, INK) } else { (CLOUD, MIST) };
    let mut left = rect.x + 6;
    let y = rect.y + 3;
    match &row.badge {
        Badge::None => left -= 14,
        Badge::Sprite(sprite) => sprite.draw(frame, (left - 1, y - 1)),
        Badge::Emblem(player) => ui::emblem(frame, (left, y - 1), player),
    }
    let write_value = |frame: &mut Frame, right: i32, value: &str| {
        value_text(rect, value).colored(weak).draw(frame, (right, y), value)
    };
    let end = match &row.field {
        Field::None => rect.right(),
        Field::Note(note) => rect.right() - 6 - write_value(frame, rect.right() - 6, note),
        Field::Choice(value) => {
            let arrows = Text::new(if chosen { INK } else { STEEL });
            arrows.draw(frame, (choice_left(rect, value), y), "◀");
            arrows.draw(frame, (rect.right() - 9, y), "▶");
            write_value(frame, rect.right() - 13, value);
            choice_left(rect, value)
        }
        Field::Slider { value, low, high } => {
            ui::slider(
                frame,
                slider(rect),
                value - low,
                high - low,
                if chosen { Ramp::PALE } else { Ramp::GOLD },
            );
            write_value(frame, rect.right() - 6, &value.to_string());
            slider(rect).x
        }
    };
    Text::new(strong).fitted(end - left - 18, &row.label).draw(frame, (left + 14, y), &row.label);
}
