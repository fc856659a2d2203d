//! A core's messages, thinned to what a player can read. Some cores send one on every frame.

use std::collections::VecDeque;

use super::super::message::Notice;

/// The least time between two notices, in frames.
const GAP: u64 = 120;
/// A notice is new again once the core has not sent it for this many frames.
const FORGOTTEN_AFTER: u64 = 600;
/// How many may wait. The oldest give way.
const MOST_WAITING: usize = 3;
const MOST_REMEMBERED: usize = 16;

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<Notice>,
    /// The latest notices, each with the frame on which it last came.
    recent: VecDeque<(Notice, u64)>,
    quiet_until: u64,
}

impl Notices {
    pub fn offer(&mut self, notice: Notice, frame: u64) {
        self.recent.retain(|(_, came)| frame - came < FORGOTTEN_AFTER);
        if let Some((_, came)) = self.recent.iter_mut().find(|(recent, _)| *recent == notice) {
            *came = frame;
            return;
        }
        push_bounded(&mut self.recent, (notice.clone(), frame), MOST_REMEMBERED);
        push_bounded(&mut self.waiting, notice, MOST_WAITING);
    }

    pub fn next(&mut self, frame: u64) -> Option<Notice> {
        if frame < self.quiet_until {
            return None;
        }
        let notice = self.waiting.pop_front()?;
        self.quiet_until = frame + GAP;
        Some(notice)
    }
}

fn push_bounded<T>(queue: &mut VecDeque<T>, item: T, most: usize) {
    if queue.len() == most {
        queue.pop_front();
    }
    queue.push_back(item);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(message: impl Fn(u64) -> String) -> usize {
        let mut notices = Notices::default();
        let shows = |&frame: &u64| {
            notices.offer(Notice::FromCore(message(frame)), frame);
            notices.next(frame).is_some()
        };
        (0..1200).filter(shows).count()
    }

    #[test]
    fn a_repeated_message_shows_once_and_a_stream_of_them_every_two_seconds() {
        assert_eq!(shown(|_| "No disk".into()), 1);
        assert_eq!(shown(|frame| format!("Frame {frame}")), 10);
    }
}
