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
/// For this long after a window opens, moves or comes to the front, it is the window that moves.
const SETTLING: Duration = Duration::from_millis(250);

pub struct Mouse {
    cursor: MouseUtil,
    keys: KeyboardUtil,
    motion: Motion,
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
            motion: Motion::new(Instant::now()),
            shown_until: None,
        }
    }

    /// What the console should hear of `event`.
    pub fn translate(&mut self, event: &SdlEvent, screen: &Screen) -> Vec<Event> {
        if let SdlEvent::Window { win_event, .. } = event {
            self.motion.follow_window(win_event, Instant::now());
        }
        let moved = |x, y| {
            [
                Event::PointerMoved(screen.frame_point(x, y)),
                Event::PointerInPicture(screen.picture_spot(x, y)),
            ]
        };
        let events = match *event {
            SdlEvent::MouseMotion { x, y, .. } if self.motion.is_real((x, y), Instant::now()) => {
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

/// Tells a hand's motion from what the system reports when a window comes under a resting pointer.
struct Motion {
    last: Option<(i32, i32)>,
    /// The pointer has just come into the window, and the next report only says where.
    is_arriving: bool,
    settled_at: Instant,
    focused_at: Option<Instant>,
}

impl Motion {
    fn new(now: Instant) -> Self {
        Self { last: None, is_arriving: false, settled_at: now + SETTLING, focused_at: None }
    }

    fn follow_window(&mut self, event: &WindowEvent, now: Instant) {
        match event {
            WindowEvent::Enter => self.is_arriving = true,
            WindowEvent::FocusGained => self.focused_at = Some(now),
            WindowEvent::FocusLost => self.focused_at = None,
            WindowEvent::SizeChanged(..) | WindowEvent::Moved(..) => {
                self.settled_at = now + SETTLING
            }
            _ => {}
        }
    }

    fn is_real(&mut self, at: (i32, i32), now: Instant) -> bool {
        let has_moved = self.last.replace(at) != Some(at);
        let was_in_front = self.focused_at.is_some_and(|since| now >= since + SETTLING);
        let is_uncovered = std::mem::take(&mut self.is_arriving) && !was_in_front;
        has_moved && !is_uncovered && now >= self.settled_at
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_that_comes_under_the_pointer_is_no_motion_but_a_pointer_that_comes_in_is() {
        use WindowEvent::{Enter, FocusGained, FocusLost};
        let mut now = Instant::now();
        let mut motion = Motion::new(now);
        let mut is_real = |events: &[WindowEvent], at| {
            now += 2 * SETTLING;
            for event in events {
                motion.follow_window(event, now);
            }
            motion.is_real(at, now)
        };
        assert!(!is_real(&[Enter, FocusGained], (1, 1)));
        assert!(is_real(&[], (2, 1)));
        assert!(!is_real(&[Enter], (2, 1)));
        assert!(is_real(&[Enter], (9, 9)));
        assert!(!is_real(&[FocusLost, Enter], (5, 5)));
        assert!(!is_real(&[WindowEvent::Moved(3, 3)], (2, 2)));
    }
}
