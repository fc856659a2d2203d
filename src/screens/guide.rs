//! Teaches the console a pad that no database knows, one button at a time, with no other device.

use super::action::Action;
use super::cursor::{Cursor, ScreenId};
use super::page::{self, Page};
use super::screen::Screen;
use super::trial;
use super::view::View;
use crate::cartridge::{Button, CouchSeat, Frame, Glyph, Hint, Hue, Rect, Ticks};
use crate::config::{Chord, Devices, Edit, Key, PadControl, Scope, Source};
use crate::controls::{Happening, InputDevice, Reading};
use crate::language::{Message, msg, tr};
use crate::ui::palette::{CLOUD, GOLD, INK, LIME, MIST, SLATE};
use crate::ui::{self, Ramp, Text, shapes, sounds};

/// How long a question waits before it is taken that the pad has no such button.
const PATIENCE: Ticks = Ticks::from_seconds(6);
const PAGE: Page = Page::around(290, 132);
const PAD: Rect = Rect::new(90, 76, 140, 58);

/// Each button, how it is asked for, and where it is in the picture of a pad.
static QUESTIONS: [(Button, Message, Rect); 12] = [
    (Button::Up, msg!("guide-up"), Rect::new(25, 12, 11, 12)),
    (Button::Down, msg!("guide-down"), Rect::new(25, 33, 11, 12)),
    (Button::Left, msg!("guide-left"), Rect::new(14, 23, 12, 11)),
    (Button::Right, msg!("guide-right"), Rect::new(35, 23, 12, 11)),
    (Button::A, msg!("guide-a"), Rect::new(104, 34, 12, 12)),
    (Button::B, msg!("guide-b"), Rect::new(116, 22, 12, 12)),
    (Button::X, msg!("guide-x"), Rect::new(92, 22, 12, 12)),
    (Button::Y, msg!("guide-y"), Rect::new(104, 10, 12, 12)),
    (Button::L, msg!("guide-l"), Rect::new(16, -7, 32, 9)),
    (Button::R, msg!("guide-r"), Rect::new(92, -7, 32, 9)),
    (Button::Start, msg!("guide-start"), Rect::new(72, 30, 15, 8)),
    (Button::Select, msg!("guide-select"), Rect::new(53, 30, 15, 8)),
];
/// A pad is no use without the first five, of which A is the last.
const ESSENTIAL: usize = 5;

pub struct Guide {
    seat: CouchSeat,
    model: String,
    /// One for each question so far; nothing for a button that the pad lacks.
    answers: Vec<Option<Source>>,
    left: Ticks,
}

impl Guide {
    pub fn new(view: &View, seat: CouchSeat) -> Self {
        let model =
            view.couch.controls.seats().get(seat).map(|pad| pad.model.clone()).unwrap_or_default();
        Self { seat, model, answers: Vec::new(), left: PATIENCE }
    }

    /// The button that was shown for A, as it looks on this pad, once questions can be skipped.
    fn skip_button(&self, view: &View) -> Option<Glyph> {
        Some(match (*self.answers.get(ESSENTIAL - 1)?)? {
            Source::Pad(PadControl::Button(_) | PadControl::Axis { .. }) => {
                Glyph::on_a_standard_pad(Button::A.into())
            }
            named => {
                view.couch.controls.glyphs().of_chord(InputDevice::Pad(self.seat), &named.into())
            }
        })
    }

    fn edits(&self) -> Vec<Edit> {
        let scope = Scope::new(None, Devices::PadModel(self.model.as_str().into()));
        let bind = |((button, ..), answer): (&(Button, _, _), &Option<Source>)| {
            Edit::bind(&scope, *button, answer.map(Chord::from).as_slice())
        };
        QUESTIONS.iter().zip(&self.answers).map(bind).collect()
    }
}

impl Screen for Guide {
    fn id(&self) -> ScreenId {
        ScreenId::Guide
    }

    fn tick(&mut self, view: &View, reading: &Reading) -> Vec<Action> {
        let own = |happening: &Happening| match *happening {
            Happening::Pressed(source, Some(pad))
                if view.couch.controls.seats().of(pad) == Some(self.seat) =>
            {
                Some(source)
            }
            _ => None,
        };
        let pressed = reading.happenings.iter().find_map(own);
        let may_skip = self.answers.len() >= ESSENTIAL;
        let timed_out = self.left.count_down();
        // From any device, so that nobody has to sit out another's guide.
        let is_menu = |happening: &Happening| {
            matches!(
                happening,
                Happening::Pressed(Source::Pad(PadControl::Mode) | Source::Key(Key::ESCAPE), _)
            )
        };
        let called_off = reading.happenings.iter().any(is_menu)
            || view.couch.controls.seats().is_waiting(self.seat);
        let answer = match pressed {
            _ if called_off || (timed_out && !may_skip) => return vec![Action::Back],
            Some(source) if !self.answers.contains(&Some(source)) => Some(source),
            Some(_) if may_skip => None,
            None if timed_out => None,
            _ => return Vec::new(),
        };
        let mut actions =
            vec![Action::Play(if answer.is_some() { sounds::CONFIRM } else { sounds::BACK })];
        self.answers.push(answer);
        self.left = PATIENCE;
        if self.answers.len() == QUESTIONS.len() {
            actions.push(Action::Back);
            actions.extend(trial::begin(self.edits(), InputDevice::Pad(self.seat), None));
        }
        actions
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        PAGE.draw(frame, &tr!("guide-title"));
        let line = |y: i32| Rect { y: PAGE.body().y + y, h: 7, ..PAGE.body() };
        let asked = self.answers.len();
        let ramp = |index: usize| match self.answers.get(index) {
            _ if index == asked => Ramp::GOLD,
            Some(Some(_)) => Ramp::of(Hue::Green),
            _ => Ramp::GREY,
        };
        frame.shifted(PAD.corner(), |frame| {
            let (shoulders, face): (Vec<_>, Vec<_>) =
                QUESTIONS.iter().enumerate().partition(|(_, (.., spot))| spot.y < 0);
            for (index, (.., spot)) in shoulders {
                ui::plate(frame, Rect { h: 14, ..*spot }, ramp(index));
            }
            for (margin, lift, color) in [(0, 0, INK), (1, 0, MIST), (2, 1, CLOUD)] {
                for x in [29, PAD.w - 30] {
                    shapes::disc(frame, (x, 29 - lift), 29 - margin, color);
                }
                frame.fill(Rect::new(29, margin - lift, PAD.w - 58, 52 - 2 * margin), color);
            }
            frame.fill(Rect::new(25, 23, 11, 11), SLATE);
            for (index, (.., spot)) in face {
                ui::plate(frame, *spot, ramp(index));
            }
        });
        Text::new(GOLD).draw_in(frame, line(84), &self.prompt(view).unwrap_or_default().words());
        ui::slider(
            frame,
            Rect::new(PAD.x, line(98).y, PAD.w, 9),
            self.left.0 as i32,
            PATIENCE.0 as i32,
            Ramp::new(LIME, LIME, LIME),
        );
        match self.skip_button(view) {
            Some(glyph) => {
                let sentence = tr!("guide-skip", button = page::GLYPH_MARK);
                page::sentence_with_glyph(frame, line(117), Text::new(MIST), &sentence, &glyph);
            }
            None => Text::new(MIST).draw_in(frame, line(117), &tr!("guide-stop")),
        }
    }

    fn hints(&self, _view: &View) -> Vec<Hint> {
        Vec::new()
    }

    fn prompt(&self, _view: &View) -> Option<Message> {
        QUESTIONS.get(self.answers.len()).map(|(_, asked, _)| asked.clone())
    }

    fn cursor(&self, _view: &View) -> Option<Cursor> {
        QUESTIONS.get(self.answers.len()).map(|(button, ..)| Cursor::Asked(*button))
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn is_listening(&self) -> bool {
        true
    }
}
