//! The mouse, whose cursor shows only while it is in use.

use std::time::{Duration, Instant};

use sdl2::Sdl;
use sdl2::event::{Event as SdlEvent, WindowEvent};
use sdl2::keyboard::{KeyboardUtil, Mod};
use sdl2::mouse::{MouseButton, MouseUtil};

use super::video::Screen;
use crate::cartridge::Click;
use crate::controls::Event;

/// How long the cursor stays after the mouse was last used.
const LINGER: Duration = Duration::from_secs(4);
/// For this long after a window opens or changes its size, it is the window that moves.
const SETTLING: Duration = Duration::from_millis(250);

pub struct Mouse {
    cursor: MouseUtil,
    keys: KeyboardUtil,
    settled_at: Instant,
    shown_until: Option<Instant>,
}

impl Mouse {
    /// Hides the cursor.
    pub fn new(sdl: &Sdl) -> Self {
        let cursor = sdl.mouse();
        cursor.show_cursor(false);
        Self {
            cursor,
            keys: sdl.keyboard(),
            settled_at: Instant::now() + SETTLING,
            shown_until: None,
        }
    }

    /// What the console should hear of `event`.
    pub fn translate(&mut self, event: &SdlEvent, screen: &Screen) -> Vec<Event> {
        let moved = |x, y| {
            [
                Event::PointerMoved(screen.frame_point(x, y)),
                Event::PointerInPicture(screen.picture_spot(x, y)),
            ]
        };
        let events = match *event {
            SdlEvent::MouseMotion { x, y, .. } if Instant::now() >= self.settled_at => {
                moved(x, y).into()
            }
            SdlEvent::MouseButtonDown { x, y, mouse_btn, .. } => moved(x, y)
                .into_iter()
                .chain(self.click(mouse_btn).map(Event::PointerDown))
                .collect(),
            SdlEvent::MouseButtonUp { x, y, .. } => {
                moved(x, y).into_iter().chain([Event::PointerUp]).collect()
            }
            SdlEvent::MouseWheel { y, .. } if y != 0 => vec![Event::Wheel(y.saturating_neg())],
            SdlEvent::Window { win_event: WindowEvent::Leave, .. } => {
                return vec![Event::PointerMoved(None)];
            }
            SdlEvent::Window { win_event: WindowEvent::SizeChanged(..), .. } => {
                self.settled_at = Instant::now() + SETTLING;
                return Vec::new();
            }
            _ => return Vec::new(),
        };
        self.shown_until = Some(Instant::now() + LINGER);
        self.cursor.show_cursor(true);
        events
    }

    /// Hides the cursor when the mouse has rested long enough.
    pub fn tend(&mut self) {
        if self.shown_until.take_if(|until| Instant::now() > *until).is_some() {
            self.cursor.show_cursor(false);
        }
    }

    fn click(&self, button: MouseButton) -> Option<Click> {
        let is_shifted = self.keys.mod_state().intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD);
        match button {
            MouseButton::Left if is_shifted => Some(Click::Shift),
            MouseButton::Left => Some(Click::Left),
            MouseButton::Right => Some(Click::Right),
            MouseButton::Middle => Some(Click::Middle),
            _ => None,
        }
    }
}
