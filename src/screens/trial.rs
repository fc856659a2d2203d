//! New controls are on trial: they go back to how they were unless they are used to do as the
//! screen says, which hammering on the buttons does not.

use std::cmp::Ordering;

use super::action::{Action, Destination};
use super::cursor::ScreenId;
use super::notice::Notice;
use super::page::Page;
use super::screen::Screen;
use super::view::View;
use crate::cartridge::{Button, Buttons, Frame, Hint, Hue, Pad, Rect, Ticks};
use crate::config::Edit;
use crate::controls::{InputDevice, Mode, Reading};
use crate::language::{Message, msg, tr};
use crate::ui::palette::{CLOUD, LIME, MIST};
use crate::ui::{self, Ramp, Text, sounds};

const PATIENCE: Ticks = Ticks::from_seconds(10);
/// What is pressed in turn. The last is then held, with nothing else.
const STEPS: [Button; 4] = [Button::Left, Button::Right, Button::Down, Button::A];
const HOLD: Ticks = Ticks::SECOND;
/// A wrong press starts the steps again, so often.
const MOST_SLIPS: u8 = 2;
const PAGE: Page = Page::around(260, 98);
const STEP: Rect = Rect::new(0, 0, 60, 34);

pub struct Trial {
    edits: Vec<Edit>,
    /// Whose controls they are, and for which cartridge alone.
    device: InputDevice,
    cartridge: Option<String>,
    left: Ticks,
    /// How many steps are done, and for how long the last has been held.
    done: usize,
    held: Ticks,
    slips: u8,
}

/// Puts the bindings that `edits` make in force, and asks whether to keep them.
pub fn begin(edits: Vec<Edit>, device: InputDevice, cartridge: Option<String>) -> [Action; 3] {
    [
        Action::TryBindings(edits.clone()),
        Action::SwallowHeld,
        Action::Open(Destination::Trial { edits, device, cartridge }),
    ]
}

impl Trial {
    pub fn new(edits: Vec<Edit>, device: InputDevice, cartridge: Option<String>) -> Self {
        Self { edits, device, cartridge, left: PATIENCE, done: 0, held: Ticks::ZERO, slips: 0 }
    }

    fn follow(&mut self, pad: &Pad) -> Option<Action> {
        let last = STEPS.len() - 1;
        let wanted = Buttons::from(STEPS[self.done]);
        if !(pad.pressed - wanted).is_empty() {
            self.slips += 1;
            self.done = 0;
            self.held = Ticks::ZERO;
            return Some(Action::Play(sounds::REFUSE));
        }
        if self.done == last && pad.held == wanted {
            self.held.count_up();
        } else {
            self.held = Ticks::ZERO;
        }
        (pad.pressed == wanted && self.done < last).then(|| {
            self.done += 1;
            self.left = PATIENCE;
            Action::Play(sounds::MOVE.pitched(2 * self.done as i8))
        })
    }

    fn draw_step(&self, frame: &mut Frame, view: &View, index: usize) {
        let card = STEP.moved(PAGE.body().corner() + (4 + index as i32 * (STEP.w + 4), 22));
        let ramp = match index.cmp(&self.done) {
            Ordering::Less => Ramp::of(Hue::Green),
            Ordering::Equal => Ramp::GOLD,
            Ordering::Greater => Ramp::GREY,
        };
        ui::plate(frame, card, ramp);
        let glyph = view.couch.controls.glyphs().of(self.device, STEPS[index].into());
        ui::glyph(frame, (card.center().x - ui::glyph_width(&glyph) / 2, card.y + 5), &glyph);
        let words =
            [msg!("trial-left"), msg!("trial-right"), msg!("trial-down"), msg!("trial-hold")];
        let words = words[index].words();
        let line = Rect::new(card.x + 2, card.y + 20, card.w - 4, 7);
        if index == self.done {
            frame.fill(
                Rect { w: line.w * self.held.0 as i32 / HOLD.0 as i32, ..line.inset(-1) },
                LIME,
            );
        }
        Text::new(ramp.ink()).fitted(line.w, &words).draw_in(frame, line, &words);
    }
}

impl Screen for Trial {
    fn id(&self) -> ScreenId {
        ScreenId::Confirm
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        let seat = self.device.seat();
        // A keyboard set that is only just being made has no A of its own yet.
        let is_new_set =
            self.device == InputDevice::Keys(seat) && !view.couch.controls.has_keys(seat);
        let pad = if is_new_set { &reading.anyone } else { &reading.pads[seat.index()] };
        let sound = self.follow(pad);
        if self.held >= HOLD {
            let keep = Action::EditConfig(self.edits.clone());
            vec![Action::Play(sounds::SCORE), keep, Action::SwallowHeld, Action::Back]
        } else if self.left.count_down()
            || reading.anyone.pressed(Button::B)
            || self.slips > MOST_SLIPS
        {
            self.on_menu()
        } else {
            Vec::from_iter(sound)
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("trial-title"));
        let body = PAGE.body();
        let sentence = tr!("trial-prompt");
        let line = Rect { y: body.y + 6, h: 7, ..body };
        Text::new(CLOUD).fitted(line.w, &sentence).draw_in(frame, line, &sentence);
        for index in 0..STEPS.len() {
            self.draw_step(frame, view, index);
        }
        ui::slider(
            frame,
            Rect::new(body.x + 20, body.y + 65, body.w - 40, 9),
            self.left.0 as i32,
            PATIENCE.0 as i32,
            Ramp::GOLD,
        );
        let countdown = tr!("trial-countdown", seconds = self.left.0.div_ceil(Ticks::SECOND.0));
        Text::new(MIST).draw_in(frame, Rect { y: body.y + 82, h: 7, ..body }, &countdown);
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        vec![Hint::new(Button::B, msg!("trial-undo"))]
    }

    fn on_menu(&mut self) -> Vec<Action> {
        let mut actions = self.abandon();
        actions.extend([
            Action::SwallowHeld,
            Action::Notify(Notice::ControlsReverted),
            Action::Back,
        ]);
        actions
    }

    fn abandon(&self) -> Vec<Action> {
        vec![Action::TryBindings(Vec::new())]
    }

    fn prompt(&self, _view: &View) -> Option<Message> {
        Some(msg!("trial-prompt"))
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn mode(&self) -> Mode {
        // Not as a menu, where controls that are bound to nothing would stand in for A.
        Mode { cartridge: self.cartridge.clone(), ..Mode::default() }
    }
}
