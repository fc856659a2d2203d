//! How the main loop waits for an event, and how other threads end that wait.

use std::ptr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use sdl2::event::{Event as SdlEvent, EventSender, EventType};
use sdl2::{EventPump, EventSubsystem, VideoSubsystem};

/// The video drivers that can wait for an event. With the others SDL looks for one every millisecond.
const WAITING_DRIVERS: [&str; 4] = ["x11", "wayland", "windows", "cocoa"];
/// How often a sleeping console looks for a key with those others, as on the bare display.
const KEY_POLL: Duration = Duration::from_millis(30);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Urgency {
    /// Ends a sleep.
    News,
    /// Also brings the next tick forward.
    Press,
}

struct Bell {
    events: EventSender,
    sleeper: Thread,
    /// Whether news was rung that the loop has not yet looked for. More of it need not ring.
    has_news: AtomicBool,
}

impl Bell {
    fn ring(&self, urgency: Urgency) {
        if urgency == Urgency::News && self.has_news.swap(true, Ordering::SeqCst) {
            return;
        }
        let event = SdlEvent::User {
            timestamp: 0,
            window_id: 0,
            type_: EventType::User as u32,
            code: urgency as i32,
            data1: ptr::null_mut(),
            data2: ptr::null_mut(),
        };
        // With a full queue there is no wait to end.
        self.events.push_event(event).ok();
        self.sleeper.unpark();
    }
}

pub struct Alarm {
    bell: Arc<Bell>,
    can_wait: bool,
}

impl Alarm {
    /// One that wakes this thread.
    pub fn new(events: &EventSubsystem, display: &VideoSubsystem) -> Self {
        let events = events.event_sender();
        Self {
            bell: Arc::new(Bell { events, sleeper: thread::current(), has_news: false.into() }),
            can_wait: WAITING_DRIVERS.contains(&display.current_video_driver()),
        }
    }

    /// What another thread calls to ring. It does nothing once the alarm is gone.
    pub fn ringer(&self) -> impl Fn(Urgency) + Send + Sync + use<> {
        let bell = Arc::downgrade(&self.bell);
        move |urgency| {
            if let Some(bell) = bell.upgrade() {
                bell.ring(urgency);
            }
        }
    }

    /// The same, for a thread that has only one kind of thing to tell.
    pub fn ringer_of(&self, urgency: Urgency) -> impl Fn() + Send + Sync + use<> {
        let ring = self.ringer();
        move || ring(urgency)
    }

    /// Call it before looking for what the other threads have left.
    pub fn rearm(&self) {
        self.bell.has_news.store(false, Ordering::SeqCst);
    }

    /// The first event that comes within `time`.
    pub fn sleep(&self, pump: &mut EventPump, time: Duration) -> Option<SdlEvent> {
        if self.can_wait {
            return pump.wait_event_timeout(time.as_millis() as u32);
        }
        let end = Instant::now() + time;
        loop {
            if let Some(event) = pump.poll_event() {
                return Some(event);
            }
            thread::park_timeout(end.checked_duration_since(Instant::now())?.min(KEY_POLL));
        }
    }
}

pub fn is_press(event: &SdlEvent) -> bool {
    match event {
        SdlEvent::KeyDown { repeat: false, .. } | SdlEvent::MouseButtonDown { .. } => true,
        SdlEvent::User { code, .. } => *code == Urgency::Press as i32,
        _ => false,
    }
}
