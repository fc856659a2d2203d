//! Asks whether the files that a phone would like to send may come into the library.

use crate::cartridge::{Button, Control, CouchSeat, Frame, Hint, Rect, Ticks, text};
use crate::controls::{InputDevice, Reading};
use crate::language::{Message, msg, player_name, tr};
use crate::screens::action::Action;
use crate::screens::cursor::{Cursor, ScreenId};
use crate::screens::list::{Badge, Field, List, ROW, Row};
use crate::screens::notice::Notice;
use crate::screens::page::{self, Page};
use crate::screens::phone_state::{Delivery, PhoneAction};
use crate::screens::room::{self, CARTRIDGE};
use crate::screens::screen::Screen;
use crate::screens::view::View;
use crate::ui::palette::CLOUD;
use crate::ui::{self, KeyGrid, Text, sounds};

const PAGE: Page = Page::around(290, 122);
/// Beside the cartridge: the question and the files. The two answers are below both.
const QUESTION: Rect = Rect::new(PAGE.body().x + CARTRIDGE.w + 12, PAGE.body().y + 3, 198, 18);
const FILES: Rect = Rect::new(QUESTION.x - 4, QUESTION.y + 24, QUESTION.w + 2, 5 * ROW);
const ANSWER: Rect = Rect::new(PAGE.body().x + 34, PAGE.body().bottom() - 18, 110, 18);
/// How long thumbs that were busy with a game are not taken at their word.
const SURPRISE: Ticks = Ticks::SECOND;

pub struct DeliveryScreen {
    files: List,
    answers: KeyGrid,
    /// Accept is the first.
    cursor: usize,
    deaf_for: Ticks,
}

impl DeliveryScreen {
    pub fn new(view: &View) -> Self {
        Self {
            files: List::new(FILES),
            answers: KeyGrid::new(ANSWER, 2, 2),
            cursor: 0,
            deaf_for: if view.session.is_some() { SURPRISE } else { Ticks::ZERO },
        }
    }

    /// Turns the list by a page.
    fn scroll(&mut self, way: i32, count: usize) {
        let step = way.signum() as isize * self.files.room() as isize;
        self.files
            .go_to(self.files.cursor().saturating_add_signed(step).min(count.saturating_sub(1)));
    }
}

/// The game goes on only when its players are ready again.
fn close(mut actions: Vec<Action>) -> Vec<Action> {
    actions.extend([Action::WaitForPress, Action::Back]);
    actions
}

/// Whether the sender has answered, though somebody else is there who could.
fn needs_another(view: &View, reading: &Reading, delivery: &Delivery) -> bool {
    let controls = view.couch.controls;
    let Some(own) = controls.seats().of(delivery.sender) else { return false };
    !controls.presses(reading, InputDevice::Pad(own)).is_empty()
        && CouchSeat::ALL.into_iter().any(|seat| seat != own && controls.is_occupied(seat))
}

fn row((name, bytes): &(String, u64)) -> Row {
    let size = match bytes.div_ceil(1 << 10) {
        size @ ..1000 => tr!("delivery-kilobytes", size),
        _ => tr!("delivery-megabytes", size = bytes.div_ceil(1 << 20)),
    };
    Row::new(text::printable(name))
        .badged(Badge::Sprite(ui::icon("page")))
        .with(Field::Note(size.to_string()))
}

fn question(view: &View, delivery: &Delivery) -> Message {
    let count = delivery.files.len();
    match view.couch.controls.seats().of(delivery.sender) {
        Some(seat) => {
            let name = player_name(&view.couch.sign_ins.person(seat).name);
            msg!("delivery-from-player", name, count)
        }
        None => msg!("delivery-from-phone", count),
    }
}

impl Screen for DeliveryScreen {
    fn id(&self) -> ScreenId {
        ScreenId::Delivery
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        let Some(delivery) = &view.phones.delivery else { return close(Vec::new()) };
        let mut actions = Vec::new();
        if !self.deaf_for.count_down() {
            return actions;
        }
        self.scroll(reading.anyone.step().y + reading.wheel.signum(), delivery.files.len());
        let is_chosen = page::steer(reading, &self.answers, &mut self.cursor, &mut actions);
        if !is_chosen && !page::backs_out(reading) {
            return actions;
        }
        let accepts = is_chosen && self.cursor == 0;
        if accepts && needs_another(view, reading, delivery) {
            let notice = Notice::Phones(msg!("delivery-not-your-own"));
            return vec![Action::Notify(notice), Action::Play(sounds::REFUSE)];
        }
        let sound = if accepts { sounds::CONFIRM } else { sounds::BACK };
        close(vec![Action::Phones(PhoneAction::Answer(accepts)), Action::Play(sound)])
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let Some(delivery) = &view.phones.delivery else { return };
        PAGE.draw(frame, &tr!("delivery-title"));
        room::blank_cartridge(frame, PAGE.body().corner() + (2, 6));
        let question = question(view, delivery).words();
        Text::new(CLOUD).fitted_into(QUESTION, &question).paragraph(frame, QUESTION, &question);
        self.files.draw_at_rest(frame, delivery.files.len(), |index| row(&delivery.files[index]));
        let labels = [tr!("delivery-accept"), tr!("delivery-decline")];
        for (index, (&rect, label)) in self.answers.keys().iter().zip(labels).enumerate() {
            ui::button(frame, rect, &label, index == self.cursor);
        }
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let decline = msg!("delivery-decline");
        let chosen = if self.cursor == 0 { msg!("delivery-accept") } else { decline.clone() };
        let mut hints = vec![Hint::new(Button::A, chosen), Hint::new(Button::B, decline)];
        if view.phones.delivery.as_ref().is_some_and(|it| it.files.len() > self.files.room()) {
            hints.push(Hint::new(Control::UpDown, msg!("console-hint-scroll")));
        }
        hints
    }

    fn on_menu(&mut self) -> Vec<Action> {
        close(self.abandon())
    }

    fn abandon(&self) -> Vec<Action> {
        vec![Action::Phones(PhoneAction::Answer(false))]
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        Some(Cursor::Row(if self.cursor == 0 { "Accept" } else { "Decline" }))
    }

    fn prompt(&self, view: &View) -> Option<Message> {
        view.phones.delivery.as_ref().map(|delivery| question(view, delivery))
    }
}
