//! The end of play for today: night falls on the couch.

use crate::cartridge::{Button, Frame, Hint, Player, Point, Rect, Seat, Ticks};
use crate::controls::Reading;
use crate::language::{Message, msg, tr};
use crate::screens::action::{Action, CodePurpose, Destination};
use crate::screens::cursor::ScreenId;
use crate::screens::page;
use crate::screens::room::{self, FAMILY};
use crate::screens::screen::Screen;
use crate::screens::sign::picture_of;
use crate::screens::view::View;
use crate::session::{Limit, player_of};
use crate::ui::palette::{
    CLOUD, CORAL, DUSK, ICE, INK, LEMON, MAROON, MIST, NAVY, NIGHT, PINE, PLUM, RED, TEAL, WHITE,
};
use crate::ui::{self, MASCOTS, Ramp, Text, shapes, sounds};

/// Thumbs are still playing when it appears.
const DEAF_FOR: Ticks = Ticks(45);
const WINDOW: Rect = Rect::new(116, 56, 88, 66);
const COUCH: Point = Point::new(97, 144);
const FLOOR: i32 = 200;

#[derive(Default)]
pub struct TimeUp {
    age: Ticks,
}

/// What has ended the play, if it still holds.
fn limit(view: &View) -> Option<Limit> {
    let left = view.couch.time_left(view.store, view.session?, 0)?;
    (left.seconds == 0).then_some(left.limit)
}

fn draw_window(frame: &mut Frame, limit: Limit, age: Ticks) {
    ui::plate(frame, WINDOW.inset(-4), room::WOODEN);
    shapes::gradient(frame, WINDOW, &[INK, NAVY, PLUM]);
    for star in 0..22 {
        let at = (ui::scatter(star * 2, WINDOW.w), ui::scatter(star * 2 + 1, WINDOW.h));
        let twinkles = Ticks(age.0 + star * 31).phase(40, 6) == 0;
        frame.set(WINDOW.corner() + at, if twinkles { LEMON } else { MIST });
    }
    let picture = FAMILY.get(picture_of(limit)).enlarged(2);
    picture.draw(frame, WINDOW.center() - picture.bounds().center());
    frame.clipped(Rect::new(WINDOW.x - 9, WINDOW.bottom(), WINDOW.w + 18, 12), |frame| {
        room::plank(frame, WINDOW.bottom() + 1, 7);
    });
}

fn draw_couch(frame: &mut Frame) {
    let cushion = |frame: &mut Frame, x, y, w, h| {
        let rect = Rect::new(x, y, w, h).moved(COUCH);
        shapes::rounded(frame, rect, 3, INK);
        shapes::rounded(frame, rect.inset(1), 2, MAROON);
        shapes::rounded(frame, Rect { h: h - 6, ..rect.inset(1) }, 2, RED);
        frame.fill(Rect::new(rect.x + 4, rect.y + 2, w - 8, 1), CORAL);
    };
    frame.blend(Rect::new(-8, 60, 142, 4).moved(COUCH), INK, 110);
    for x in [4, 115] {
        ui::plate(frame, Rect::new(x, 52, 7, 10).moved(COUCH), room::WOODEN);
    }
    cushion(frame, 4, 40, 118, 16);
    for x in [8, 44, 80] {
        cushion(frame, x, 2, 38, 36);
        cushion(frame, x, 33, 38, 14);
    }
    for x in [-5, 114] {
        cushion(frame, x, 20, 17, 36);
    }
}

fn draw_blanket(frame: &mut Frame, width: i32) {
    let blanket = Rect::new((Frame::WIDTH - width) / 2, COUCH.y + 26, width, 24);
    shapes::rounded(frame, blanket, 3, INK);
    shapes::rounded(frame, blanket.inset(1), 2, TEAL);
    for x in (blanket.x + 5..blanket.right() - 4).step_by(8) {
        frame.blend(Rect::new(x, blanket.y + 5, 2, blanket.h - 6), PINE, 110);
    }
    for y in [10, 17] {
        frame.blend(Rect::new(blanket.x + 1, blanket.y + y, width - 2, 2), PINE, 110);
    }
    shapes::rounded(frame, Rect { h: 4, ..blanket.inset(1) }, 1, ICE);
}

fn draw_sleepers(frame: &mut Frame, sleepers: &[Player], age: Ticks) {
    draw_couch(frame);
    for (index, player) in (0..).zip(sleepers) {
        let x = Frame::WIDTH / 2 - 12 + (2 * index + 1 - sleepers.len() as i32) * 12;
        let breath = Ticks(age.0 + index as u32 * 25).phase(50, 2) as i32;
        let corner = Point::new(x, COUCH.y + 9 + breath);
        ui::plate(frame, Rect::new(x, COUCH.y + 6, 24, 22), Ramp::PALE);
        MASCOTS.get("blink").draw_tinted(frame, corner, Ramp::of(player.hue));
    }
    draw_blanket(frame, 24 * sleepers.len() as i32 + 18);
    for count in 0..=age.phase(45, 3) as i32 {
        let at = COUCH + (72 + 12 * sleepers.len() as i32 + count * 9, 4 - count * 6);
        FAMILY.get("snore").draw_silhouette(frame, at, WHITE);
    }
}

impl Screen for TimeUp {
    fn id(&self) -> ScreenId {
        ScreenId::TimeUp
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        self.age.count_up();
        if limit(view).is_none() {
            vec![Action::WaitForPress, Action::Back]
        } else if self.age < DEAF_FOR {
            Vec::new()
        } else if page::backs_out(reading) {
            vec![Action::Play(sounds::BACK), Action::Eject]
        } else if reading.anyone.pressed(Button::X) {
            let code = Destination::Code(CodePurpose::MoreTime);
            vec![Action::Play(sounds::CONFIRM), Action::Open(code)]
        } else {
            Vec::new()
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        room::wallpaper(frame);
        frame.fill(Rect::new(0, FLOOR, Frame::WIDTH, Frame::STAGE.h - FLOOR), DUSK);
        frame.fill(Rect::new(0, FLOOR - 5, Frame::WIDTH, 5), NIGHT.mix(INK, 120));
        room::plant(frame, Point::new(58, FLOOR + 8));
        FAMILY.get("teddy").enlarged(2).draw(frame, (244, FLOOR - 16));
        let people = view.session.map(|game| view.couch.people_in(game)).unwrap_or_default();
        let person = |(seat, it): (Seat, Option<_>)| it.map_or(Player::guest(seat), player_of);
        draw_sleepers(
            frame,
            &Vec::from_iter(Seat::ALL.into_iter().zip(people).map(person)),
            self.age,
        );
        frame.blend(Frame::STAGE, NAVY, 50);
        draw_window(frame, limit(view).unwrap_or(Limit::Minutes), self.age);
        let title = self.prompt(view).unwrap_or_default().words();
        page::heading(300, &title).draw_in(frame, Rect::new(0, 8, Frame::WIDTH, 20), &title);
        let saved = tr!("time-up-saved");
        let line = Rect::new(4, 34, Frame::WIDTH - 8, 7);
        Text::new(CLOUD).shadowed().fitted(line.w, &saved).draw_in(frame, line, &saved);
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        vec![
            Hint::new(Button::B, msg!("time-up-shelf")),
            Hint::new(Button::X, msg!("time-up-more")),
        ]
    }

    fn on_menu(&mut self) -> Vec<Action> {
        vec![Action::Eject]
    }

    fn prompt(&self, view: &View) -> Option<Message> {
        let is_bedtime = limit(view) == Some(Limit::Bedtime);
        Some(if is_bedtime { msg!("time-up-bedtime") } else { msg!("time-up-minutes") })
    }

    fn is_backdrop(&self) -> bool {
        true
    }

    fn is_moving(&self) -> bool {
        self.age < Ticks::from_seconds(60)
    }
}
