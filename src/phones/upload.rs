//! The two requests that send a batch: its list, which waits for the TV's answer, and its bytes.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use serde_json::json;
use tungstenite::http::StatusCode;

use super::batch::{self, Listed};
use super::http::{Request, Response};
use super::hub::{Hub, News};
use super::limits;
use super::refusal::Refusal;
use super::slot::Slot;
use super::wire::Wire;

/// How often a question looks for its answer.
const POLL: Duration = Duration::from_millis(40);

/// One request of a phone that has joined.
pub struct Upload<'a> {
    pub hub: &'a Hub,
    pub phone: usize,
    pub connection: u64,
}

impl Upload<'_> {
    /// Answers with what speaks against each file, and against sending the others.
    pub fn offer(&self, request: &Request, wire: &mut Wire) -> Response {
        if request.length > limits::LIST_BYTES {
            return Response::json(json!({ "refused": Refusal::TooMany, "files": [] }));
        }
        let Ok(list) =
            serde_json::from_reader::<_, Vec<Listed>>(std::io::BufReader::new(request.body(wire)))
        else {
            return Response::refusal(StatusCode::BAD_REQUEST);
        };
        let cores = self.hub.settings().cores;
        let sifted = self.check().and_then(|()| batch::sift(&list, &self.hub.folders.roms, &cores));
        let flaws = match sifted {
            Ok(flaws) => flaws,
            Err(refusal) => return Response::json(json!({ "refused": refusal, "files": [] })),
        };
        let good = list.into_iter().zip(&flaws).filter(|(_, flaw)| flaw.is_none());
        let files: Vec<Listed> = good.map(|(file, _)| file).collect();
        let refused = if files.is_empty() { None } else { self.reserve(files, wire).err() };
        Response::json(json!({ "refused": refused, "files": flaws }))
    }

    pub fn receive(&self, request: &Request, wire: &mut Wire) -> Response {
        let Some(files) = self.hub.slot().take_accepted(self.phone) else {
            return Response::refusal(StatusCode::FORBIDDEN);
        };
        self.hub.crowd().keep(self.connection);
        let size: u64 = files.iter().map(|file| file.size).sum();
        wire.allow(limits::STALL + Duration::from_secs(size / limits::LEAST_BYTES_A_SECOND));
        let outcome = if request.length == size {
            batch::receive(&files, request.body(wire), &self.hub.folders.roms, || self.check())
        } else {
            Err(Refusal::CutOff)
        };
        *self.hub.slot() = match outcome {
            Ok(()) => Slot::Free,
            Err(cause) => Slot::Failed { phone: self.phone, cause },
        };
        if outcome.is_ok() {
            self.hub.tell(News::Received(files.len()));
        }
        Response::json(json!({ "refused": outcome.err() }))
    }

    pub fn failure(&self) -> Response {
        Response::json(json!({ "refused": self.hub.slot().failure_of(self.phone) }))
    }

    /// Whether this phone may send files just now.
    fn check(&self) -> Result<(), Refusal> {
        if !self.hub.guests().knows(self.phone) {
            return Err(Refusal::SentAway);
        }
        if self.hub.settings().wishes.takes_files { Ok(()) } else { Err(Refusal::ChildMode) }
    }

    fn reserve(&self, files: Vec<Listed>, wire: &mut Wire) -> Result<(), Refusal> {
        self.hub.slot().take()?;
        self.hub.crowd().keep(self.connection);
        let answer = self.ask(&files, wire);
        self.hub.tell(News::Withdrawn);
        *self.hub.slot() = match answer {
            Ok(()) => Slot::Accepted { phone: self.phone, files, at: Instant::now() },
            Err(_) => Slot::Free,
        };
        answer
    }

    fn ask(&self, files: &[Listed], wire: &mut Wire) -> Result<(), Refusal> {
        let (answer, answered) = mpsc::sync_channel(1);
        self.hub.tell(News::Asks { phone: self.phone, files: files.into(), answer });
        wire.allow(limits::QUESTION_TIME);
        wire.set_patience(POLL);
        while wire.is_waiting() && !wire.is_overdue() {
            self.check()?;
            if let Ok(is_accepted) = answered.try_recv() {
                return if is_accepted { Ok(()) } else { Err(Refusal::Declined) };
            }
        }
        Err(Refusal::Unanswered)
    }
}
